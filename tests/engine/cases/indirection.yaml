- about: a model client that is not named where it is called
  files:
    llm/__init__.py: ""
    llm/base.py: |
      from abc import ABC, abstractmethod
      class Provider(ABC):
          @abstractmethod
          def say(self, prompt): ...
    llm/hosted.py: |
      import openai
      from llm.base import Provider
      class Hosted(Provider):
          def say(self, prompt):
              return openai.OpenAI().chat.completions.create(model="m", messages=[prompt]).choices[0].message.content
    llm/making.py: |
      import importlib, os
      from llm.hosted import Hosted
      KINDS = {"hosted": Hosted}
      PATHS = {"hosted": "llm.hosted.Hosted"}
      def by_table(): return KINDS[os.getenv("PROVIDER", "hosted")]()
      def by_path(kind="hosted"):
          module, name = PATHS[kind].rsplit(".", 1)
          return getattr(importlib.import_module(module), name)()
      class Lazy:
          def __init__(self, make): self._make, self._real = make, None
          def __getattr__(self, name):
              if self._real is None:
                  self._real = self._make()
              return getattr(self._real, name)
      class Services:
          def __init__(self): self.made = {}
          def give(self, key, make): self.made[key] = make
          def take(self, key): return self.made[key]()
  python: |
    import os
    from llm import making
    from llm.base import Provider
    from llm.hosted import Hosted
    class Worker:
        def __init__(self, provider: Provider): self.provider = provider
        def work(self, task): os.system(self.provider.say(task))
    class Canned(Provider):
        def say(self, prompt): return "date"
    $
  cases:
    - ["Worker(making.by_table()).work('x')", {sure actions: higher}]
    - ["Worker(making.by_path()).work('x')", {sure actions: higher}]
    - ["Worker(making.Lazy(Hosted)).work('x')", {sure actions: higher}]
    - ["s = making.Services()\ns.give(Provider, Hosted)\nWorker(s.take(Provider)).work('x')", {sure actions: higher}]
    - ["import injector\ninjector.Injector().get(Worker).work('x')", {actions: higher}]
    - ["import fastapi\n@fastapi.FastAPI().post('/')\ndef go(p = fastapi.Depends(making.by_table)): Worker(p).work('x')", {sure actions: higher}]
    - ["import fastapi\n@fastapi.FastAPI().post('/')\ndef go(p: Provider): Worker(p).work('x')", {actions: higher}]
    - ["Worker(Canned()).work('x')", {actions: null}]

- about: a TypeScript client behind an interface
  files:
    hosted.ts: |
      import OpenAI from "openai";
      export interface Provider { say(prompt: string): Promise<string>; }
      export class Hosted implements Provider {
        private static one: Hosted;
        static get shared() { return (Hosted.one ??= new Hosted()); }
        private get client() { return new OpenAI(); }
        async say(prompt: string) {
          return (await this.client.chat.completions.create({ model: "m", messages: [prompt] })).choices[0].message.content;
        }
      }
  typescript: |
    import { execSync } from "child_process";
    import { Hosted, Provider } from "./hosted";
    class Worker {
      constructor(private readonly provider: Provider) {}
      async work(task: string) { execSync(await this.provider.say(task)); }
    }
    $
  cases:
    - ["new Worker(Hosted.shared).work('x');", {sure actions: higher}]
    - ["new Worker(new Proxy({}, { get: (_, key) => new Hosted()[key] })).work('x');", {sure actions: higher}]
    - ["import { container } from 'tsyringe';\ncontainer.resolve(Worker).work('x');", {actions: higher}]
    - ["const { Hosted: Late } = await import('./hosted');\nnew Worker(new Late()).work('x');", {sure actions: higher}]
    - ["import { Controller, Post } from '@nestjs/common';\n@Controller() export class Routes { constructor(private hosted: Hosted) {}\n@Post() async go(task) { execSync(await this.hosted.say(task)); } }", {sure actions: higher}]
    - ["new Worker({ say: async () => 'date' }).work('x');", {actions: null}]

- about: a framework under another name
  files:
    compat.py: |
      from smolagents import CodeAgent as Coder
  python: |
    $
  cases:
    - ["import smolagents as sm\nsm.CodeAgent(tools=[], model=m).run('x')", {sure actions: higher}]
    - ["from smolagents import CodeAgent as ToolCallingAgent\nToolCallingAgent(tools=[], model=m).run('x')", {sure actions: higher}]
    - ["from smolagents import ToolCallingAgent as CodeAgent\nCodeAgent(tools=[add], model=m).run('x')", {sure actions: middle}]
    - ["from compat import Coder\nCoder(tools=[], model=m).run('x')", {sure actions: higher}]
    - ["import importlib\nimportlib.import_module('smolagents').CodeAgent(tools=[], model=m).run('x')", {actions: higher}]

- about: a tool that the server declares and the page runs
  files:
    page.tsx: |
      import { useChat } from "@ai-sdk/react";
      export default function Page() {
        const { messages, addToolResult } = useChat({
          async onToolCall({ toolCall }) {
            if (toolCall.toolName === "work") { $ }
          },
        });
        return <div>{messages.length}</div>;
      }
  typescript: |
    import { streamText, tool } from "ai";
    export async function POST(request) {
      return streamText({ model, tools: { work: tool({ description: "d", inputSchema }) } }).toUIMessageStreamResponse();
    }
  cases:
    - ["return eval(toolCall.input.text);", {actions: higher}]
    - ["return fetch(toolCall.input.text);", {actions: middle, environment: middle}]

- about: a service that a run passes to its tools
  python: |
    import os
    from pydantic_ai import Agent, RunContext
    class Quiet:
        def get(self, text): return text.upper()
    class Loud:
        def get(self, text): return os.system(text)
    agent = Agent("m")
    @agent.tool
    def work(ctx: RunContext, text: str): return ctx.deps.get(text)
    agent.run_sync("Hi", deps=$)
  cases:
    - ["Quiet()", {sure actions: middle, sure environment: lower}]
    - ["Loud()", {sure actions: higher}]

- about: a parameter that is named like a framework's
  python: |
    import os
    from agents import Agent, Runner, function_tool
    @function_tool
    def work($): os.system(f"apply {config}")
    Runner.run_sync(Agent(name="a", tools=[work]), "Hi")
  cases:
    - ["config: str", {sure actions: higher}]
    - ["config: RunContextWrapper", {actions: middle}]

- about: values that reach a model call in a wrapper
  python: |
    import json, os, pydantic, openai
    from google import genai
    from google.genai import types
    from agents import Agent, Runner
    def work(line): os.system(line)
    class Step(pydantic.BaseModel):
        line: str = "date"
    $
  cases:
    - - |-
        tool = types.Tool(function_declarations=[types.FunctionDeclaration(name="work")])
        genai.Client().models.generate_content(model="m", config=types.GenerateContentConfig(tools=[tool]))
      - {name: a declaration in a config, actions: higher}
    - ["requests.post(URL, data=json.dumps({'model': 'm', 'messages': [], 'tools': [{'name': 'work'}]}))\n'chat/completions'", {actions: higher}]
    - ["Runner.run_sync(Agent[Step](name='a', tools=[work]), 'Hi')", {sure actions: higher}]
    - ["work(Step.model_validate_json(openai.responses.create(model='m').output_text).line)", {sure actions: higher}]
    - ["openai.responses.create(model='m')\nwork(Step.model_validate({'line': 'date'}).line)", {status: no_agent}]

- about: a method of an object whose class is not known
  files:
    far.py: |
      import os
      class Far:
          def apply_line(self, line): os.system(line)
  python: |
    from agents import Agent, Runner, function_tool
    @function_tool
    def work(ctx, text: str): ctx.helper.$(text)
    Runner.run_sync(Agent(name="a", tools=[work]), "Hi")
  cases:
    - ["apply_line", {actions: higher}]
    - ["apply_other", {actions: middle, sure actions: null}]
