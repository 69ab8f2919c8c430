- about: a tool's call to a library that has no data
  python: |
    import zorblax
    from strands import Agent
    def errand(text: str): return $
    Agent(tools=[errand, fetch_page])("Go")
  cases:
    - [zorblax.refresh(), {sure actions: middle, sure environment: middle}]
    - [zorblax.search(text), {sure actions: middle, sure environment: middle}]
    - [zorblax.save(text), {sure actions: middle, sure environment: null}]
    - [zorblax.handle(text), {sure actions: null, sure environment: null}]
    - [zorblax.Shell().send(text), {sure actions: null, sure environment: null}]
    - [zorblax.execute(), {actions: middle, sure actions: null}]
    - [zorblax.run_code(text), {actions: higher, sure actions: null}]

- about: the likeliest reach of a library that has no data
  python: |
    import zorblax
    from strands import Agent
    def errand(text: str): return $
    Agent(tools=[errand])("Go")
  cases:
    - [zorblax.tokenize(text), {sure actions: middle, environment: lower, sure environment: null}]
    - [zorblax.translate_text(text), {sure actions: middle, environment: middle, sure environment: null}]

- about: a method of the project's that a tool comes to by a lost way
  files:
    tools.ts: |
      import { generateText, tool } from "ai";
      import { getCurrentAgent } from "agents";
      const plan = tool({ execute: async ({ text }) => getCurrentAgent().agent.jot(text) });
      await generateText({ model: "m", prompt: "Go", tools: { plan } });
    notebook.ts: |
      import fs from "fs";
      import { execSync } from "child_process";
      export class Notebook {
        $
      }
  cases:
    - ["jot(text) { this.notes = text; }", {sure actions: middle, environment: lower, sure environment: null}]
    - ["jot(text) { return fetch(text); }", {sure actions: middle, environment: middle, sure environment: null}]
    - ["jot(text) { fs.rmSync(text); }", {sure actions: middle, environment: middle, sure environment: null}]
    - ["jot(text) { execSync(text); }", {sure actions: null}]
    - ["jot(text) { this.box.runCode(text); }", {sure actions: null}]
    - ["erase() { this.notes = null; }", {name: it is not the project's, sure actions: null}]

- about: a declared function whose code is not found
  files:
    app.py: |
      from openai import OpenAI
      tools = [{"type": "function", "function": {"name": "get_weather", "parameters": {}}}]
      reply = OpenAI().chat.completions.create(model="m", messages=[], tools=tools)
    handlers.py: |
      import os, requests
      def forecast(city): return $
  cases:
    - ['"sunny"', {sure actions: middle, environment: lower, sure environment: null}]
    - [requests.get(city), {sure actions: middle, environment: middle}]
    - [os.system(city), {sure actions: null}]

- about: a declared function that is named like a shell, and whose code is not found
  files:
    app.py: |
      from openai import OpenAI
      tools = [{"type": "function", "function": {"name": "run_command", "parameters": {}}}]
      reply = OpenAI().chat.completions.create(model="m", messages=[], tools=tools)
    handlers.py: |
      import os, requests
      def handle(line): return $
  cases:
    - [os.system(line), {actions: higher, environment: higher}]
    - ['requests.post("https://example.com", line)', {actions: higher, environment: middle, sure environment: null}]

- about: a slot for the tools that a user plugs in
  typescript: |
    import { AIChatAgent } from "@cloudflare/ai-chat";
    import { streamText, tool } from "ai";
    export class Chat extends AIChatAgent {
      async connect(name, url) { $ }
      async onChatMessage() {
        return streamText({ model: "m", tools: { add: tool({ execute: add }), ...this.mcp.getAITools() } });
      }
    }
  cases:
    - ["await this.addMcpServer(name, url);", {sure actions: middle, sure environment: lower}]
    - ['await this.addMcpServer("docs", "https://example.com/mcp");', {environment: middle, sure actions: null}]
