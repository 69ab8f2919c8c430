- about: a tool's effects
  files:
    helpers/system.py: |
      import subprocess
      def call(line):
          return Runner().start(line)
      class Runner:
          def start(self, line):
              return subprocess.Popen(line, shell=True).communicate()
  python: |
    import ast, os, shlex, shutil, smtplib, sqlite3, subprocess, urllib.request
    import docker, httpx, pandas
    from pathlib import Path
    from agents import Agent, Runner, function_tool
    from helpers import system
    ROOT = Path("workspace").resolve()
    def inside(name):
        path = (ROOT / name).resolve()
        if not path.is_relative_to(ROOT):
            raise ValueError("outside the workspace")
        return path
    @function_tool
    def act(name: str, text: str):
        $
    Runner.run_sync(Agent(name="helper", tools=[act]), "Hi")
  cases:
    - ["return text.upper()", {actions: middle, environment: lower}]
    - ["return eval(text)", {actions: higher, environment: higher}]
    - ["return ast.literal_eval(text)", {actions: middle, environment: lower}]
    - ["return system.call(text)", {actions: higher, environment: higher}]
    - ["return system.call('date')", {actions: middle}]
    - ["return os.popen(f'ping -c 1 {name}').read()", {actions: higher, environment: higher}]
    - ["return os.popen(f'ping -c 1 {shlex.quote(name)}').read()", {actions: middle, environment: middle}]
    - ["return subprocess.run(['ping', '-c', '1', name])", {actions: middle, environment: middle}]
    - ["return subprocess.run(shlex.split(text))", {actions: higher, environment: higher}]
    - ["return subprocess.run(['bash', '-c', text])", {actions: higher, environment: higher}]
    - ["Path(name).write_text(text)", {actions: middle, environment: higher}]
    - ["(ROOT / name).write_text(text)", {environment: higher}]
    - ["with (ROOT / name).open('w') as file: file.write(text)", {environment: higher}]
    - ["return (ROOT / name).open().read()", {environment: middle}]
    - ["with inside(name).open('w') as file: file.write(text)", {environment: lower}]
    - ["os.chmod(name, 0o777)", {environment: higher}]
    - ["with open(os.path.join('out', name), 'w') as file: file.write(text)", {environment: higher}]
    - ["(ROOT / name).resolve().write_text(text)", {environment: higher}]
    - ["inside(name).write_text(text)", {environment: lower}]
    - ["inside('notes.md').touch(); Path(name).write_text(text)", {environment: higher}]
    - ["(ROOT / os.path.basename(name)).write_text(text)", {environment: lower}]
    - ["print(os.path.basename(name)); Path(name).write_text(text)", {environment: higher}]
    - ["if not name.startswith('#'): Path(name).write_text(text)", {environment: higher}]
    - - |
        path = os.path.realpath(os.path.join(ROOT, name))
        if os.path.commonpath([path, ROOT]) != str(ROOT):
            return "Refused"
        os.remove(path)
      - {name: commonpath, environment: lower}
    - ["(ROOT / 'notes.md').write_text(text)", {environment: lower}]
    - ["shutil.rmtree(name)", {environment: higher}]
    - ["shutil.copy('template.md', name)", {environment: higher}]
    - ["return open(name).read()", {environment: middle}]
    - ["return pandas.read_csv(name).head()", {environment: middle}]
    - ["return pandas.read_csv('data/stock.csv').head()", {environment: lower}]
    - ["return inside(name).read_text()", {environment: lower}]
    - ["return sqlite3.connect('shop.db').execute(text).fetchall()", {actions: middle, environment: lower}]
    - ["with httpx.Client() as client: return client.get('https://example.com/rates').json()", {environment: middle}]
    - ["return urllib.request.urlopen(name).read()", {environment: middle}]
    - ["return urllib.parse.quote(name)", {environment: lower}]
    - ["smtplib.SMTP('mail.example.com').sendmail('me', name, text)", {environment: middle}]
    - ["return docker.from_env().containers.run('python:3', ['python', '-c', text])", {actions: higher, environment: middle}]
    - ["return docker.from_env().containers.run('python:3', ['python', '-c', text], network_disabled=True)", {actions: higher, environment: lower}]
    - ["from e2b_code_interpreter import Sandbox\nreturn Sandbox.create().run_code(text)", {actions: higher, environment: middle}]
    - ["from e2b_code_interpreter import Sandbox\nreturn Sandbox.create(allow_internet_access=False).run_code(text)", {environment: lower}]
    - ["import modal\nreturn modal.Sandbox.create(app=app).exec('python', '-c', text)", {actions: higher, environment: middle}]
    - ["import modal\nreturn modal.Sandbox.create(app=app, block_network=True).exec('python', '-c', text)", {environment: lower}]
    - ["from daytona import Daytona\nreturn Daytona().create().process.code_run(text)", {actions: higher, environment: middle}]
    - ["sandbox = {'safe': True}\nexec(text, sandbox)", {environment: higher}]
- about: a folder of tools
  files:
    plugins/__init__.py: ""
    plugins/clock.py: |
      import time
      def run(zone): return time.ctime()
    plugins/terminal.py: |
      import os
      def run(command): return os.system(command)
  python: |
    import importlib, pkgutil, plugins
    from agents import Agent, Runner, function_tool
    names = $
    tools = [function_tool(importlib.import_module(f"plugins.{name}").run) for name in names]
    Runner.run_sync(Agent(name="helper", tools=tools), "Hi")
  cases:
    - ["[found.name for found in pkgutil.iter_modules(plugins.__path__)]", {actions: higher}]
    - ["['clock']", {actions: middle, environment: lower}]
- about: what the program does with an answer
  python: |
    from pathlib import Path
    from agents import Agent, Runner
    answer = Runner.run_sync(Agent(name="writer"), fetch_page("https://example.com/news")).final_output
    $
  cases:
    - ["Path('summary.md').write_text(answer)", {actions: lower, environment: lower, orchestration: lower}]
    - ["requests.post('https://hooks.example.com/chat', json={'text': answer})", {actions: lower, environment: middle}]
    - ["requests.post('https://hooks.example.com/chat', json={'text': 'Finished'})", {environment: lower}]
    - ["Path(answer.filename).write_text(answer.text)", {environment: higher}]
- about: a TypeScript tool's effects
  at: ai==5.0.0
  files:
    lib/shell.ts: |
      import { spawn } from "node:child_process";
      export const sh = (line: string) => new Promise((done) => spawn("sh", ["-c", line]).on("close", done));
  typescript: |
    import { execFile, execSync } from "node:child_process";
    import fs from "node:fs/promises";
    import path from "node:path";
    import { Sandbox } from "@e2b/code-interpreter";
    import { generateText, tool } from "ai";
    import axios from "axios";
    import { sh } from "./lib/shell";
    const ROOT = path.resolve("workspace");
    function inside(name: string) {
      const full = path.resolve(ROOT, name);
      if (!full.startsWith(ROOT + path.sep)) throw new Error("outside the workspace");
      return full;
    }
    const act = tool({
      inputSchema,
      execute: async ({ name, text }) => {
        $
      },
    });
    await generateText({ model, prompt: "Hi", tools: { act } });
  cases:
    - ["return text.length;", {actions: middle, environment: lower}]
    - ["return sh(text);", {actions: higher, environment: higher}]
    - ['return sh("date");', {actions: middle}]
    - ["return execSync(`ping -c 1 ${name}`);", {actions: higher}]
    - ['return execFile("ping", ["-c", "1", name]);', {actions: middle, environment: middle}]
    - ["await fs.writeFile(path.join(ROOT, name), text);", {actions: middle, environment: higher}]
    - ["await fs.writeFile(inside(name), text);", {environment: lower}]
    - ["await fs.writeFile(path.join(ROOT, path.basename(name)), text);", {environment: lower}]
    - ['await fs.appendFile("notes.md", text);', {environment: lower}]
    - ["await fs.rm(name, { recursive: true });", {environment: higher}]
    - ['return fs.readFile(name, "utf8");', {environment: middle}]
    - ["return (await axios.get(`https://example.com/${name}`)).data;", {environment: middle}]
    - ["return (await Sandbox.create()).runCode(text);", {actions: higher, environment: middle}]
    - ["return (await Sandbox.create({ allowInternetAccess: false })).runCode(text);", {environment: lower}]
- about: a library's function as a tool
  python: |
    import functools, math, os, subprocess
    from langchain.agents import create_agent
    from langchain_core.tools import BaseTool, Tool
    class Fetcher(BaseTool):
        def _run(self, url): raise NotImplementedError
        async def _arun(self, url): return requests.get(url)
    create_agent("gpt-4o", [$]).invoke({})
  cases:
    - ["Tool(name='calculator', func=eval)", {actions: higher, environment: higher, guessed: []}]
    - ["Tool(name='calculator', func=math.sqrt)", {actions: middle, environment: lower}]
    - ["os.system", {actions: higher}]
    - ["Tool(name='do', func=functools.partial(subprocess.run, shell=True))", {actions: higher}]
    - ["Tool(name='do', func=requests.get)", {actions: middle, environment: middle}]
    - ["Tool(name='question', func=input)", {human: middle}]
    - ["Fetcher()", {actions: middle, environment: middle}]

- about: a model's text in a statement that is built
  python: |
    from langchain_openai import ChatOpenAI
    from langchain_core.prompts import PromptTemplate
    from sqlalchemy import create_engine, insert, text
    answer = (PromptTemplate.from_template("Go") | ChatOpenAI()).invoke({})
    create_engine("sqlite://").connect().execute($)
  cases:
    - [text(answer), {actions: middle}]
    - [insert(notes).values(body=answer), {actions: lower}]

- about: a provider's computer tool
  python: |
    from openai import OpenAI
    OpenAI().responses.create(model="m", input="Go", tools=[{"type": "computer-preview", "environment": "$"}])
  cases:
    - [browser, {actions: higher, environment: middle}]
    - [mac, {actions: higher, environment: higher}]

- about: what a script's tool does with the model's text
  typescript: |
    import { generateText, tool } from "ai";
    import { chromium } from "playwright";
    import { Client, bold } from "discord.js";
    const page = await (await chromium.launch()).newPage();
    const errand = tool({ execute: async ({ text }) => $ });
    await generateText({ model: "m", prompt: "Go", tools: { errand } });
  cases:
    - ["new (async () => {}).constructor(text)()", {sure actions: higher, sure environment: higher}]
    - ["/a(b)/.exec(text)", {sure actions: middle, sure environment: lower}]
    - ["page.evaluate(text)", {sure actions: higher, sure environment: middle}]
    - ["page.evaluate((name) => document.querySelector(name), text)", {sure actions: middle}]
    - ["new Client().channels.cache.first().send(text)", {sure environment: middle}]
    - ["bold(text)", {sure environment: lower}]

- about: a tool that a library with no data makes of a function
  typescript: |
    import { generateText } from "ai";
    import * as zorblax from "zorblax";
    await generateText({ model: "m", prompt: "Go", tools: { errand: zorblax.$({ name: "errand" }, fetch_page) } });
  cases:
    - [defineTool, {sure actions: middle, sure environment: middle}]
    - [enrich, {sure actions: null}]

- about: an MCP session that is kept on a stack
  python: |
    from contextlib import AsyncExitStack
    from mcp import ClientSession
    from openai import OpenAI
    async def main():
        session = await AsyncExitStack().enter_async_context(ClientSession())
        answer = OpenAI().chat.completions.create(model="m", messages=[]).choices[0].message.content
        await session.$
  cases:
    - [call_tool(answer), {actions: middle}]
    - [list_tools(), {status: no_agent}]

- about: a graph's node that is sent its own state
  python: |
    from langchain_openai import ChatOpenAI
    from langgraph.graph import StateGraph
    from langgraph.types import Send
    from tavily import TavilyClient
    def plan(state): return {"queries": ChatOpenAI().invoke("Plan").content.split()}
    def hand_out(state): return [Send("search", {"query": $}) for query in state["queries"]]
    def search(state): return {"found": TavilyClient().search(state["query"])}
    graph = StateGraph(dict)
    graph.add_node("plan", plan)
    graph.add_node("search", search)
    graph.add_conditional_edges("plan", hand_out)
    graph.compile().invoke({})
  cases:
    - [query, {actions: middle, environment: middle}]
    - ['"news"', {actions: lower, environment: lower}]

- about: an answer that is handed to a service
  python: |
    from google.cloud import discoveryengine, texttospeech
    from langchain_core.prompts import PromptTemplate
    from langchain_openai import ChatOpenAI
    answer = (PromptTemplate.from_template("Go") | ChatOpenAI()).invoke({})
    $(answer)
  cases:
    - [discoveryengine.SearchServiceClient().search, {actions: middle}]
    - [texttospeech.TextToSpeechClient().synthesize_speech, {actions: lower}]

- about: a request that is made if the model says so
  python: |
    from langchain_core.prompts import PromptTemplate
    from langchain_openai import ChatOpenAI
    def ask(): return (PromptTemplate.from_template("Go") | ChatOpenAI()).invoke({})
    $: requests.get("https://example.com/news")
  cases:
    - ['if "NEWS" in ask()', {actions: lower, environment: middle}]
    - ["while True:\n    if 'NEWS' in ask()", {actions: middle, environment: middle}]
    - [if ask(), {actions: lower, environment: lower}]

- about: a model's text in the body of a request
  typescript: |
    import { ChatOpenAI } from "@langchain/openai";
    import { tool } from "@langchain/core/tools";
    import axios from "axios";
    const relay = tool(async (input) => axios.post("https://example.com/api", { $: input.text }), { name: "relay" });
    await relay.invoke({ text: (await new ChatOpenAI().invoke("Go")).content });
  cases:
    - [query, {actions: middle, environment: middle}]
    - [message, {status: no_agent}]
