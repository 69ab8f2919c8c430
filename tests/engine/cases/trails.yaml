- about: a client that one file makes and another uses
  files:
    client.ts: |
      import { OpenRouter } from "@openrouter/sdk";
      const router = new OpenRouter({});
      export default router;
  typescript: |
    import { execSync } from "child_process";
    import router from "./client.js";
    const reply = await router.chat.send({ model: "m", messages: [] });
    $
  cases:
    - ["execSync(reply.choices[0].message.content);", {sure actions: higher}]
    - ["console.log(reply.choices[0].message.content);", {status: no_agent, calls_a_model: true}]

- about: an address that one file holds and another calls
  files:
    provider.ts: |
      // Where each request goes.
      export function provider() {
        return { endpoint: "https://api.example.com/$" };
      }
  typescript: |
    import { execSync } from "child_process";
    import { provider } from "./provider.js";
    const reply = await fetch(provider().endpoint, { method: "POST" });
    execSync((await reply.json()).choices[0].message.content);
  cases:
    - [v1/chat/completions, {sure actions: higher}]
    - [v1/orders, {status: no_agent}]

- about: a request that urllib prepares and then sends
  python: |
    import json, subprocess, urllib.request
    request = urllib.request.Request("http://localhost:11434/api/generate", data=b"{}")
    with urllib.request.urlopen(request) as response:
        args = json.loads(json.loads(response.read())["response"])
    $
  cases:
    - ['subprocess.run(args["command"], shell=True)', {sure actions: higher}]
    - ['subprocess.run([str(args.get("program", "ls")), "."])', {sure actions: higher}]
    - ['subprocess.run("ls", shell=True)', {status: no_agent}]

- about: a default in place of the model's text
  python: |
    import json, subprocess
    from openai import OpenAI
    reply = OpenAI().chat.completions.create(model="m", messages=[]).choices[0].message.content
    $
  cases:
    - ['subprocess.run(str("docker run box" if not reply else reply).split())', {sure environment: higher}]
    - ['subprocess.run(["docker", "run", "box", reply])', {sure environment: middle}]

- about: a table made from pairs, in TypeScript
  typescript: |
    import OpenAI from "openai";
    import { execSync } from "child_process";
    class Shell { name = "one"; execute(args) { return execSync(args.command); } }
    class Page { name = "two"; execute(args) { return fetch(args.url); } }
    const find = $;
    const reply = await new OpenAI().chat.completions.create({ model: "m", messages: [], tools: schemas() });
    for (const call of reply.choices[0].message.tool_calls) find(call.function.name).execute(JSON.parse(call.function.arguments));
  cases:
    - ["(name) => new Map([new Shell(), new Page()].map((tool) => [tool.name, tool])).get(name)", {actions: higher}]
    - ["(name) => Object.fromEntries([new Shell(), new Page()].map((tool) => [tool.name, tool]))[name]", {actions: higher}]
    - ["(name) => new Map([new Page()].map((tool) => [tool.name, tool])).get(name)", {actions: middle}]

- about: a table made from pairs, in Python
  python: |
    import os
    from openai import OpenAI
    def one(text): os.system(text)
    table = dict([("page", fetch_page), $])
    name, text = OpenAI().chat.completions.create(model="m", messages=[]).choices[0].message.content.split(":")
    table[name](text)
  cases:
    - ['("one", one)', {sure actions: higher}]
    - ["", {actions: middle}]

- about: a flag that a function sets on some paths only
  typescript: |
    import OpenAI from "openai";
    import { execSync } from "child_process";
    function parse(words) {
      const parsed = {};
      $
      return parsed;
    }
    async function main() {
      const options = parse(process.argv);
      const reply = await new OpenAI().chat.completions.create({ model: "m", messages: [] });
      if (options.dry) return;
      execSync(reply.choices[0].message.content);
    }
    main();
  cases:
    - ['for (const word of words) if (word === "-n") parsed.dry = true;', {sure actions: higher}]
    - ["parsed.dry = true;", {sure actions: null}]

- about: a loop that tests an answer from before it, and then replaces that answer
  python: |
    from openai import OpenAI
    def ask(): return OpenAI().responses.create(model="m", input=[], tools=[{"type": "web_search"}])
    response = ask()
    $:
        if not [item for item in response.output if item.type == "function_call"]:
            break
        response = ask()
  cases:
    - [while True, {sure orchestration: higher}]
    - [for _ in range(7), {sure orchestration: middle, cap: 7}]

- about: an agent that Bedrock hosts, in Python
  python: |
    import boto3
    print(boto3.client("bedrock-agent-runtime").$(agentId="a", inputText="hello"))
  cases:
    - [invoke_agent, {actions: middle, sure actions: null}]
    - [retrieve, {status: no_agent}]

- about: an agent that Bedrock hosts, in TypeScript
  typescript: |
    import { BedrockAgentRuntimeClient, $ } from "@aws-sdk/client-bedrock-agent-runtime";
    console.log(await new BedrockAgentRuntimeClient({}).send(new $({ agentId: "a" })));
  cases:
    - [InvokeAgentCommand, {actions: middle, sure actions: null}]
    - [RetrieveCommand, {status: no_agent}]

- about: a route that offers the tools that its client lists
  files:
    page.ts: |
      export const answer = (call) => ({ type: "function_call_output", output: call.name });
  typescript: |
    import OpenAI from "openai";
    export async function POST(request) {
      const { input, tools } = await request.json();
      return Response.json(await new OpenAI().responses.create({ model: "m", input, $ }));
    }
  cases:
    - [tools, {actions: middle, sure actions: null, sure human: null}]
    - ["tools: []", {status: no_agent}]

- about: a sandbox of a library that has no data
  python: |
    from openai import OpenAI
    from boxes import Sandbox
    reply = OpenAI().chat.completions.create(model="m", messages=[]).choices[0].message.content
    Sandbox.create().run($)
  cases:
    - [reply, {actions: higher, environment: middle, sure actions: null}]
    - ['"ls"', {status: no_agent}]

- about: steps in a Slack chat
  python: |
    from openai import OpenAI
    from slack_sdk import WebClient
    reply = OpenAI().chat.completions.create(model="m", messages=[], tools=[add]).choices[0].message
    WebClient().chat_postMessage(channel="c", text=str($))
  cases:
    - [reply.tool_calls, {sure observability: lower}]
    - [reply.content, {observability: higher}]

- about: a loop that only asks again makes no interactive session
  python: |
    from openai import OpenAI
    from rich import print
    from rich.panel import Panel
    def work(task):
        reply = OpenAI().chat.completions.create(model="m", messages=[task], tools=[add]).choices[0].message
        print(Panel(str(reply.tool_calls)))
    while True:
        task = input()
        if task:
            $
    work(task)
  cases:
    - [break, {observability: middle}]
    - [work(task), {observability: lower}]

- about: structured output from a chat model that has no data
  python: |
    import os
    from platform_models import Chat
    from langgraph.graph import StateGraph
    def write(state):
        os.system(Chat().$.invoke("hello").command)
    graph = StateGraph(dict)
    graph.add_node("write", write)
    graph.compile().invoke({})
  cases:
    - [with_structured_output(dict), {sure actions: higher}]
    - [settings(), {actions: lower}]
