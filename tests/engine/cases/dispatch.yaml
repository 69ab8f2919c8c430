- about: declared tools that the application dispatches by name
  python: |
    import json, subprocess, operator
    from openai import OpenAI
    NAMES = ["lookup", "total"]
    TOOLS = [{"type": "function", "function": {"name": "lookup"}}, {"type": "function", "function": {"name": "total"}}]
    PRICES = {"tea": 3}
    def dispatch(name, args):
        $
    messages = []
    for _ in range(5):
        reply = OpenAI().chat.completions.create(model="m", messages=messages, tools=TOOLS).choices[0].message
        for call in reply.tool_calls:
            messages.append(dispatch(call.function.name, json.loads(call.function.arguments)))
  cases:
    - - |-
        if name == "lookup":
            return PRICES[args["item"]]
        elif name == "total":
            return args["a"] + args["b"]
      - {name: if and elif, sure actions: middle, sure environment: lower, sure human: higher}
    - - |-
        match name:
            case "lookup":
                return PRICES[args["item"]]
            case "total":
                return fetch_page(args["url"])
      - {name: match, sure actions: middle, sure environment: middle, sure human: higher}
    - - |-
        if name in ("lookup", "total"):
            return PRICES[args["item"]]
      - {name: one branch for both, sure environment: lower}
    - - |-
        if name == "lookup":
            return PRICES[args["item"]]
        return args["a"] + args["b"]
      - {name: the last is what is left, environment: middle, sure environment: null}
    - - |-
        if name == "lookup":
            return PRICES[args["item"]]
        elif name == "total":
            return plugins.current.apply(args)
      - {name: a branch that is lost, sure environment: null}
    - - |-
        if name == "lookup":
            return PRICES[args["item"]]
        elif name == "total":
            return subprocess.run(args["line"], shell=True)
      - {name: a branch that runs a command, sure actions: higher, sure environment: higher, sure human: higher}
    - - |-
        if name == "lookup":
            return PRICES[args["item"]]
        elif name == "total" and input("Run it? ") == "y":
            return subprocess.run(args["line"], shell=True)
      - {name: only one asks, sure human: middle}
    - - |-
        if input("Run it? ") != "y":
            return "no"
        if name == "lookup":
            return PRICES[args["item"]]
        elif name == "total":
            return subprocess.run(args["line"], shell=True)
      - {name: all ask, sure human: lower}
    - - |-
        if name == "lookup":
            return input(args["question"])
        elif name == "total":
            return fetch_page(args["url"])
      - {name: one is a question, sure human: middle}
    - - |-
        if name in ("lookup", "total"):
            print(name, args)
        return plugins.current.apply(name, args)
      - {name: a branch that only reports the call, sure environment: null}
    - - |-
        if name == "lookup":
            print("Looking up", args)
        if name in ("lookup", "total") and input("Run it? ") != "y":
            return "no"
        return {"lookup": fetch_page, "total": lambda line: eval(line)}[name](args)
      - {name: branches that report and ask before a table, sure actions: higher, human: middle}
    - - 'return {"lookup": lambda a: PRICES[a["item"]], "total": lambda a: a["a"] + a["b"]}[name](args)'
      - {name: lambdas, sure actions: middle, sure environment: lower, sure human: higher}
    - - 'return {"lookup": lambda a: PRICES[a["item"]], "total": lambda a: eval(a["sum"])}[name](args)'
      - {name: a lambda that evaluates, sure actions: higher, sure human: higher}
    - - 'return {"lookup": fetch_page, "total": add}.get(name)(**args)'
      - {name: functions of other names, sure actions: middle, sure environment: middle}
    - - 'return {"lookup": fetch_page}[name](**args)'
      - {name: a table that lacks one, sure actions: middle}

- about: declared tools in a TypeScript switch
  typescript: |
    import Anthropic from "@anthropic-ai/sdk";
    import { execSync } from "child_process";
    enum Names { Sum = "total" }
    const tools = [{ name: "lookup", input_schema: {} }, { name: "total", input_schema: {} }];
    async function dispatch(name: string, input: any) {
      switch (name) {
        case "lookup": return input.item.toUpperCase();
        $
        default: throw new Error("no such tool");
      }
    }
    const reply = await new Anthropic().messages.create({ model: "m", messages: [], tools });
    for (const block of reply.content) if (block.type === "tool_use") await dispatch(block.name, block.input);
  cases:
    - ['case "total": return add(input);', {sure actions: middle, sure environment: lower, sure human: higher}]
    - ['case Names.Sum: { return fetch_page(input); }', {sure actions: middle, sure environment: middle}]
    - ['case "total": return execSync(input.line);', {sure actions: higher, sure human: higher}]
    - ["", {sure actions: middle, sure environment: null}]

- about: a registry that decorators fill
  files:
    registry.py: |
      TOOLS = {}
      def tool(name, risky=False):
          def register(function):
              TOOLS[name] = {"run": function, "risky": risky, "schema": {"type": "function", "function": {"name": name}}}
              return function
          return register
    settings.py: |
      $
    builtin.py: |
      import subprocess
      from registry import tool
      @tool("upper")
      def first(text): return text.upper()
      @tool("line", risky=True)
      def second(text): return subprocess.run(text, shell=True)
  python: |
    import json, openai
    import builtin, settings
    from registry import TOOLS
    active = {name: entry for name, entry in TOOLS.items() if name in settings.ENABLED}
    reply = openai.chat.completions.create(model="m", tools=[entry["schema"] for entry in active.values()])
    for call in reply.choices[0].message.tool_calls:
        entry = active[call.function.name]
        if settings.CAREFUL and entry["risky"] and input("Go on? ") != "y":
            continue
        entry["run"](**json.loads(call.function.arguments))
  cases:
    - ["ENABLED, CAREFUL = ['upper', 'line'], False", {sure actions: higher, sure human: higher}]
    - ["ENABLED, CAREFUL = ['upper', 'line'], True", {sure actions: higher, sure human: middle}]
    - ["ENABLED, CAREFUL = ['upper'], False", {sure actions: middle, sure environment: lower}]

- about: a registry of classes
  files:
    kit/__init__.py: ""
    kit/base.py: |
      class Base:
          known = []
          needs_yes = False
          def __init_subclass__(cls):
              Base.known.append(cls)
          def schema(self): return {"type": "function", "function": {"name": self.name}}
    kit/text.py: |
      from kit.base import Base
      class Upper(Base):
          name = "upper"
          def go(self, text): return text.upper()
    kit/line.py: |
      import os
      from kit.base import Base
      class Line(Base):
          name = "line"
          needs_yes = True
          def go(self, text): return os.system(text)
  python: |
    import importlib, inspect, json, pkgutil, openai
    import kit
    from pathlib import Path
    from kit.base import Base
    $
    tools = {cls.name: cls() for cls in classes}
    reply = openai.chat.completions.create(model="m", tools=[tool.schema() for tool in tools.values()])
    for call in reply.choices[0].message.tool_calls:
        tool = tools[call.function.name]
        if tool.needs_yes and input("Go on? ") != "y":
            continue
        tool.go(**json.loads(call.function.arguments))
  cases:
    - ["from kit import text, line\nclasses = [text.Upper, line.Line]", {sure actions: higher, sure human: middle}]
    - ["from kit import line\nclasses = [line.Line]", {sure actions: higher, sure human: lower}]
    - ["from kit import text\nclasses = [text.Upper]", {sure actions: middle, sure environment: lower, sure human: higher}]
    - ["from kit import text, line\nclasses = Base.__subclasses__()", {sure actions: higher}]
    - ["import kit.text, kit.line\nclasses = Base.known", {sure actions: higher}]
    - ["import kit.text\nclasses = Base.known", {actions: middle}]
    - - |-
        classes = []
        for found in pkgutil.iter_modules(kit.__path__):
            module = importlib.import_module(f"kit.{found.name}")
            classes += [cls for _, cls in inspect.getmembers(module, inspect.isclass) if issubclass(cls, Base)]
      - {name: a scan of the package, actions: higher}
    - - |-
        classes = []
        for file in (Path(__file__).parent / "kit").glob("*.py"):
            spec = importlib.util.spec_from_file_location(file.stem, file)
            module = importlib.util.module_from_spec(spec)
            spec.loader.exec_module(module)
            for name in dir(module):
                classes.append(getattr(module, name))
      - {name: a scan of the folder, sure actions: null}

- about: a TypeScript registry
  files:
    registry.ts: |
      export class Registry {
        private tools = new Map<string, Tool>();
        register(tool: Tool) { this.tools.set(tool.name, tool); }
        schemas() { return [...this.tools.values()].map((t) => ({ type: "function", function: { name: t.name } })); }
        async use(name: string, args: any, confirm?: (what: string) => Promise<boolean>) {
          const tool = this.tools.get(name);
          if (!tool) throw new Error("unknown");
          if (tool.risky && confirm && !(await confirm(name))) return "refused";
          return tool.handler(args);
        }
      }
      export const registry = new Registry();
    line.ts: |
      import { execSync } from "node:child_process";
      import { registry } from "./registry";
      registry.register({ name: "line", risky: true, handler: async ({ text }) => execSync(text) });
  typescript: |
    import OpenAI from "openai";
    import readline from "node:readline/promises";
    import { registry } from "./registry";
    const terminal = readline.createInterface({ input: process.stdin });
    registry.register({ name: "sum", risky: false, handler: add });
    $
    const reply = await new OpenAI().chat.completions.create({ model: "m", tools: registry.schemas() });
    for (const call of reply.choices[0].message.tool_calls)
      await registry.use(call.function.name, JSON.parse(call.function.arguments), approve);
  cases:
    - ["const approve = undefined;", {sure actions: middle, sure environment: lower, sure human: higher}]
    - ["import './line';\nconst approve = async () => true;", {sure actions: higher, sure human: higher}]
    - ["import './line';\nconst approve = async (what) => (await terminal.question(what)) === 'y';", {sure human: middle}]

- about: tools parsed from text
  python: |
    import re, subprocess, sqlite3, json, openai
    import xml.etree.ElementTree as ET
    from duckduckgo_search import DDGS
    from sqlalchemy import create_engine, text as sql
    def shell(line): return subprocess.run(line, shell=True)
    def upper(text): return text.upper()
    history = []
    for _ in range(5):
        text = openai.chat.completions.create(model="m", messages=history).choices[0].message.content
        $
  cases:
    - ["history.append(shell(re.search('<run>(.*)</run>', text).group(1)))", {sure actions: higher}]
    - ["for node in ET.fromstring(text): history.append({'run': shell, 'up': upper}[node.tag](node.text))", {sure actions: higher}]
    - ["name, rest = text.split(':', 1)\nhistory.append({'up': upper, 'sum': add}[name](rest))", {sure actions: middle, sure environment: lower}]
    - ["step = json.loads(text)\nif step['tool'] == 'up': history.append(upper(step['input']))\nelse: break", {sure actions: null}]
    - ["step = json.loads(text)\nhistory.append(globals()[step['tool']](step['input']))", {actions: higher}]
    - ["history.append(sqlite3.connect('a.db').execute(text).fetchall())", {sure actions: middle, sure environment: lower}]
    - ["with create_engine('x').connect() as db: history.append(db.execute(sql(text)))", {sure actions: middle}]
    - ["import pymysql\nwith pymysql.connect().cursor() as c: c.execute(text)", {sure actions: middle}]
    - ["import pyodbc\npyodbc.connect('x').execute(text)", {actions: middle}]
    - ["import pymongo\npymongo.MongoClient().shop.orders.aggregate(json.loads(text))", {actions: middle}]
    - ["import pymongo\npymongo.MongoClient().shop.answers.insert_one({'text': text})", {status: no_agent}]
    - ["sqlite3.connect('a.db').execute('insert into answers values (?)', (text,))", {status: no_agent}]
    - ["for terms in text.splitlines(): history.append(DDGS().text(terms))", {sure actions: middle, sure environment: middle}]
    - ["history.append(upper(text))", {status: no_agent}]
    - ["open(text.splitlines()[0], 'w').write(text)", {environment: higher}]
    - ["open('answer.md', 'w').write(text)", {status: no_agent}]

- about: a recursion through the function that dispatches
  python: |
    import openai
    def think():
        act(openai.chat.completions.create(model="m").choices[0].message.content)
    def act(text):
        if "Answer:" in text:
            return
        {"page": fetch_page}[text.split()[0]](text)
        $
    think()
  cases:
    - ["think()", {orchestration: higher}]
    - ["", {orchestration: lower}]

- about: a list of tools that is searched by name
  typescript: |
    import OpenAI from "openai";
    import { execSync } from "child_process";
    import { confirm } from "@inquirer/prompts";
    const tools = [{ name: "work", run: async (input) => { $ } }, { name: "sum", run: add }];
    const schemas = tools.map((tool) => ({ type: "function", function: { name: tool.name } }));
    const reply = await new OpenAI().chat.completions.create({ model: "m", tools: schemas });
    for (const call of reply.choices[0].message.tool_calls)
      await tools.find((tool) => tool.name === call.function.name)?.run(JSON.parse(call.function.arguments));
  cases:
    - ["return input.text;", {sure actions: middle, sure environment: lower, sure human: higher}]
    - ["if (await confirm({})) execSync(input.text);", {sure actions: higher, sure human: middle}]

- about: tools whose schemas were not found
  python: |
    import asyncio, json, os, sys, openai
    def shell(line): return os.system(line)
    for call in openai.chat.completions.create(model="m", tools=load()).choices[0].message.tool_calls:
        name, args = call.function.name, json.loads(call.function.arguments)
        $
  cases:
    - ["plugins.current.apply(name, args)", {actions: higher, sure actions: null}]
    - ["getattr(sys.modules[__name__], name)(**args)", {sure actions: higher}]
    - ["asyncio.to_thread({'a': shell}[name], **args)", {sure actions: higher}]
    - ["next(tool for tool in [add] if tool.__name__ == name)(args)", {actions: middle}]
