- about: a framework that the project's own module passes on
  files:
    lib/__init__.py: "from lib.outside import *"
    lib/outside.py: $
  python: |
    from lib import ag
    proxy = ag.UserProxyAgent("proxy", human_input_mode="NEVER", code_execution_config={"use_docker": False})
    proxy.initiate_chat(ag.AssistantAgent("coder"), message="Go")
  cases:
    - [import autogen as ag, {sure actions: higher, sure environment: higher}]
    - [import aggregates as ag, {status: no_agent}]

- about: a framework that is reached through the name of the project's module
  files:
    lib.py: $
  python: |
    import lib
    lib.sdk.Runner.run_sync(lib.sdk.Agent(name="coder", tools=[lib.sdk.CodeInterpreterTool()]), "Go")
  cases:
    - [import agents as sdk, {sure actions: higher}]
    - [import json as sdk, {status: no_agent}]

- about: a framework with no data that is passed on
  files:
    lib.py: |
      import qwen_agent.agents as qwen
      from qwen_agent.agents import Assistant as Bot
      from qwen_agent.llm import get_chat_model
  python: $
  cases:
    - ["from lib import qwen\nqwen.Assistant(**settings)", {status: not_understood}]
    - ["from lib import Bot\nBot(**settings)", {status: not_understood}]
    - ["from lib import *\nBot(**settings)", {status: not_understood}]
    - ["import lib\nlib.Bot(**settings)", {status: not_understood}]
    - ["from lib import get_chat_model\nget_chat_model(settings)", {status: no_agent}]

- about: a package that a script exports again
  files:
    lib.ts: $
  typescript: |
    import { sdk, Pilot } from "./lib";
    sdk.query({ prompt: "Go", options: { permissionMode: "bypassPermissions" } });
    new Pilot({ model, tools });
  cases:
    - ['export * as sdk from "@anthropic-ai/claude-agent-sdk";', {sure actions: higher}]
    - ['export { Worker as Pilot } from "@zorp/core";', {status: not_understood}]
    - ['export * from "@zorp/core";', {status: not_understood}]
    - ["export * from \"@zorp/core\";\nexport class Pilot {}", {status: no_agent}]
    - ['export * as sdk from "pg";', {status: no_agent}]

- about: a name that a module imports, and then defines in its own way
  files:
    lib.py: $
  python: |
    from lib import Assistant
    Assistant(**settings)
  cases:
    - ["from qwen_agent.agents import Assistant", {status: not_understood}]
    - ["from qwen_agent.agents import Assistant\nclass Assistant: pass", {status: no_agent}]
    - ["import importlib\nAssistant = importlib.import_module('metagpt')", {status: not_understood}]

- about: a script passes on only what it exports
  files:
    lib/index.ts: 'export * from "./pilot";'
    lib/pilot.ts: $
  typescript: |
    import { Pilot } from "./lib";
    new Pilot({ model, tools });
  cases:
    - ["import { Pilot } from \"@zorp/core\";\nexport { Pilot };", {status: not_understood}]
    - ["const { Pilot } = require(\"@zorp/core\");\nmodule.exports = { a: {}, Pilot };", {status: not_understood}]
    - ["import { Pilot } from \"@zorp/core\";\nconst size = 1;\nexport { size };", {status: no_agent}]

- about: a package of the project's that has a framework's name
  files:
    app/__init__.py: ""
    app/agents/__init__.py: $
    app/agents/finder.py: |
      from agents import Agent, WebSearchTool
      def make():
          return Agent(name="finder", tools=[WebSearchTool()])
    app/server.py: |
      from agents import Runner
      from app.agents.finder import make
      Runner.run_sync(make(), "Find it")
  python: import app.server
  cases:
    - ["# Each Agent, for a Runner.\nimport logging", {sure actions: middle}]
    - ["class Agent: pass", {status: not_understood}]
    - ["class Agent: pass\nclass WebSearchTool: pass\nclass Runner: pass", {status: no_agent}]
