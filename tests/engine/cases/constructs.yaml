- about: the ways by which Python can carry an answer
  python: |
    import collections, enum, functools, io, json, os, openai
    def ask(*_): return openai.chat.completions.create(model="gpt-4o", messages=[]).choices[0].message.content
    class Store:
        def __init__(self, **fields):
            self.__dict__.update(fields)
            self.kept = {}
        def __setitem__(self, key, value): self.kept[key] = value
        def __getitem__(self, key): return self.kept[key]
    class Notes(dict):
        def __setitem__(self, key, value): super().__setitem__(key, value)
    class Plan:
        def __iter__(self): yield ask()
    class Stream:
        def __iter__(self): return self
        def __next__(self): return ask()
    class Speed(enum.Enum):
        SLOW = "slow"
        FAST = "fast"
    $
  cases:
    - ["store = Store(); store['code'] = ask(); exec(store['code'])", &runs {actions: higher}]
    - ["store = Store(); store['code'] = 'pass'; store['note'] = ask(); exec(store['code'])", &nothing {status: no_agent}]
    - ["notes = Notes(); notes['code'] = ask(); exec(notes['code'])", *runs]
    - ["exec(Store(code=ask()).code)", *runs]
    - ["exec(Store(code='pass', note=ask()).code)", *nothing]
    - ["for line in Plan(): exec(line)", *runs]
    - ["for line in Stream(): exec(line)", *runs]
    - ["buffer = io.StringIO(); buffer.write(ask()); exec(buffer.getvalue())", *runs]
    - ["functools.reduce(lambda state, step: step(state), [ask, exec], '')", *runs]
    - ["functools.reduce(lambda state, step: step(state), [exec, ask], '')", *nothing]
    - ["hooks = collections.defaultdict(list); hooks['code'].append(exec)\nfor hook in hooks['code']: hook(ask())", *runs]
    - ["match json.loads(ask()):\n    case {'tool': 'python', 'code': code}: exec(code)", *runs]
    - ["match {'code': 'pass', 'note': ask()}:\n    case {'code': code}: exec(code)", *nothing]
    - ["match ask().split():\n    case ['run', *words] if words: exec(words[0])", *runs]
    - ["match 'run', ask():\n    case _, str(code) as whole: exec(code)", *runs]
    - ["match json.loads(ask()):\n    case Store(code=code): exec(code)", *runs]
    - ["match Speed.FAST:\n    case Speed.SLOW: print(ask())\n    case Speed.FAST: exec(ask())", *runs]
    - ["match Speed.SLOW:\n    case Speed.SLOW: print(ask())\n    case _: exec(ask())", *nothing]
    - ["match 'any':\n    case _ if os.path.exists('safe'): print(ask())\n    case other: exec(ask())", *runs]
- about: the ways by which a Python class can carry an answer
  python: |
    import threading, typing, openai, pydantic
    def ask(): return openai.chat.completions.create(model="gpt-4o", messages=[]).choices[0].message.content
    class Shell:
        def __enter__(self):
            self.run = exec
            return self
    class Single:
        def __new__(cls):
            cls.only = super().__new__(cls)
            cls.only.run = exec
            return cls.only
    class Worker(threading.Thread):
        def __init__(self, code): self.code = code
        def run(self): exec(self.code)
    class Pair(typing.NamedTuple):
        note: str
        code: str
    class Step(pydantic.BaseModel):
        code: str = ""
        def perform(self): exec(self.code)
    $
  cases:
    - ["with Shell() as shell: shell.run(ask())", *runs]
    - ["Shell().run(ask())", *nothing]
    - ["Single().run(ask())", *runs]
    - ["Worker(ask()).start()", *runs]
    - ["Worker(ask())", *nothing]
    - ["note, code = Pair('', ask()); exec(code)", *runs]
    - ["note, code = Pair(ask(), 'pass'); exec(code)", *nothing]
    - ["Step().model_copy(update={'code': ask()}).perform()", *runs]
    - ["for step in pydantic.TypeAdapter(list[Step]).validate_json(ask()): step.perform()", *runs]
- about: the ways by which Python takes an answer apart, or gets it back
  python: |
    import json, os, pathlib, re, subprocess, tempfile, openai
    from concurrent.futures import ThreadPoolExecutor, as_completed
    def ask(): return openai.chat.completions.create(model="gpt-4o", messages=[]).choices[0].message.content
    $
  cases:
    - - |
        blocks, lines = [], []
        for number, line in enumerate(ask().splitlines()):
            if line == "END":
                blocks.append(" ".join(lines))
                lines = []
            else:
                lines.append(line)
        for block in blocks: exec(block)
      - *runs
    - ["exec({'code': '', **json.loads(ask())}['code'])", *runs]
    - ["exec({**json.loads(ask()), 'code': ''}['code'])", *nothing]
    - ["fields = {'code': None}; key, value = ask().split(':'); fields[key] = value; exec(fields['code'])", *runs]
    - ["re.sub('<run>(.*)</run>', lambda found: exec(found[1]), ask())", *runs]
    - ["for done in as_completed({ThreadPoolExecutor().submit(ask): 'first'}): exec(done.result())", *runs]
    - ["for name in os.listdir():\n  if name == 'cache': break\nelse:\n  exec(ask())", *runs]
    - ["try:\n  code = open('cache').read()\nexcept OSError:\n  code = ask()\nexec(code)", *runs]
    - ["json.dump([ask()], open('plan.json', 'w')); os.system(json.load(open('plan.json'))[0])", *runs]
    - ["pathlib.Path('a.txt').write_text(ask()); os.system(pathlib.Path('a.txt').read_text())", *runs]
    - ["pathlib.Path('a.txt').write_text(ask()); os.system(pathlib.Path('b.txt').read_text())", *nothing]
    - ["handle, path = tempfile.mkstemp(); os.fdopen(handle, 'w').write(ask()); subprocess.run(['python', path])", *runs]
- about: a loop of plain answers
  python: |
    import openai
    def ask(text): return openai.chat.completions.create(model="gpt-4o", messages=[text]).choices[0].message.content
    tasks, history = ["Make a plan"], []
    $
  cases:
    - ["while tasks:\n  task = tasks.pop(0)\n  tasks.extend(ask(ask(task)).splitlines())", {orchestration: higher}]
    - ["while tasks:\n  task = tasks.pop(0)\n  history.append(ask(ask(task)))", *nothing]
    - ["tasks = [ask('Plan')]\nwhile tasks:\n  task = tasks.pop(0)\n  print(ask(ask(task)))", *nothing]
    - ["for _ in range(3):\n  history.append(text := ask(history))\n  if 'DONE' in text: break", {orchestration: middle}]
    - ["for _ in range(3):\n  history.append(text := ask(history))\n  valid = text.startswith('{')\n  if valid: break", *nothing]
- about: a method of the class that the answer is parsed into
  python: |
    import instructor, openai, pydantic
    class Step(pydantic.BaseModel):
        code: str
        def run(self): exec(self.code)
        def show(self): print(self.code)
    instructor.from_openai(openai.OpenAI()).chat.completions.create(model="gpt-4o", messages=[], response_model=Step).$()
  cases:
    - ["run", *runs]
    - ["show", *nothing]
- about: the ways by which TypeScript can carry an answer
  typescript: |
    import { EventEmitter } from "node:events";
    import OpenAI from "openai";
    const ask = async () => (await new OpenAI().chat.completions.create({ model: "gpt-4o", messages: [] })).choices[0].text;
    function perform(code) { eval(code); }
    class Session extends EventEmitter { async step() { this.emit("code", await ask()); } }
    namespace Runner { export function start(code) { eval(code); } }
    $;
  cases:
    - ["const session = new Session(); session.on('code', perform); session.step()", *runs]
    - ["const session = new Session(); session.on('script', perform); session.step()", *nothing]
    - ["perform(await new Promise((resolve) => { ask().then(resolve); }))", *runs]
    - ["perform(await new Promise(async (resolve) => { await ask(); resolve('1'); }))", *nothing]
    - ["perform.call(null, await ask())", *runs]
    - ["perform.apply(null, [await ask()])", *runs]
    - ["perform.call(await ask(), '1')", *nothing]
    - ["await [ask, perform].reduce(async (state, step) => step(await state), '')", *runs]
    - ["Runner.start(await ask())", *runs]
- about: the ways to count a loop's steps
  python: |
    import itertools, openai
    from rich.progress import track
    def ask(): return openai.chat.completions.create(model="gpt-4o", messages=[]).choices[0].message.content
    left = 12
    $
        left -= 1
        if (reply := ask()) == "done": break
        exec(reply)
  cases:
    - ["while left:", &twelve {orchestration: middle, cap: 12, guessed: []}]
    - ["while left > 0:", *twelve]
    - ["while True:", &endless {orchestration: higher}]
    - ["for number, _ in enumerate(range(12)):", *twelve]
    - ["for _ in track(range(12)):", *twelve]
    - ["for i in itertools.count():", *endless]
    - ["for i in itertools.count():\n    if i >= 12: break", *twelve]
- about: a function that calls itself with fewer steps left
  python: |
    import openai
    def work(remaining=5):
        if $: return
        reply = openai.chat.completions.create(model="gpt-4o", messages=[]).choices[0].message.content
        if "done" not in reply:
            exec(reply)
            work(remaining - 1)
    work()
  cases:
    - ["remaining == 0", {orchestration: middle, cap: 5}]
    - ["remaining <= 1", {orchestration: middle, cap: 5}]
    - ["remaining is None", *endless]
- about: the ways to ask before acting
  python: |
    import asyncio, os, click, openai
    from tkinter import messagebox
    command = openai.chat.completions.create(model="gpt-4o", messages=[]).choices[0].message.content
    if $: os.system(command)
  cases:
    - ["asyncio.run(asyncio.to_thread(input, 'Run it?')) == 'y'", {human: lower}]
    - ["asyncio.run(asyncio.to_thread(print, 'Run it?')) == 'y'", {human: higher}]
    - ["click.getchar() == 'y'", {human: lower}]
    - ["messagebox.askokcancel('Run it?', command)", {human: lower}]
    - ["messagebox.showinfo('Running', command)", {human: higher}]
- about: tools behind a decorator of the project's own
  python: |
    import os
    from langchain_core.tools import tool
    from langgraph.prebuilt import create_react_agent
    def checked(function):
        def wrapper(*args, **kwargs):
            if $: return "refused"
            return function(*args, **kwargs)
        return wrapper
    @tool
    @checked
    def remove(path: str): os.remove(path)
    @tool
    @checked
    def shell(line: str): os.system(line)
    create_react_agent("gpt-4o", [remove, shell]).invoke({})
  cases:
    - ["input('Allow?') != 'y'", {actions: higher, human: lower}]
    - ["'approved' not in kwargs", {actions: higher, human: higher}]
    - ["'approval' != 'given'", {actions: higher, human: higher, name: a wrapper that seems never to call it}]
- about: a request whose verb comes first
  python: |
    import openai, requests
    text = openai.chat.completions.create(model="gpt-4o", messages=[]).choices[0].message.content
    requests.request($, data=text)
  cases:
    - ["'POST', 'https://speech.example/say'", *nothing]
    - ["'POST', 'https://engine.example/search'", {actions: middle}]
- about: a graph whose nodes are added in another order than they run
  python: |
    from langchain_openai import ChatOpenAI
    from langgraph.graph import START, StateGraph
    graph = StateGraph(dict)
    graph.add_node("run", lambda state: exec(state["code"]))
    graph.add_node("write", lambda state: {"code": ChatOpenAI().invoke("Plot it").content})
    $
    graph.compile().invoke({"code": "pass"})
  cases:
    - ["graph.add_edge('write', 'run'); graph.add_edge(START, 'write')", *runs]
    - ["graph.add_edge('write', 'run'); graph.set_entry_point('write')", *runs]
    - ["graph.add_edge('run', 'write'); graph.add_edge(START, 'run')", {actions: lower}]
- about: the ways to record steps
  python: |
    import csv, json, pprint
    from agents import Agent, Runner, set_tracing_disabled
    from icecream import ic
    set_tracing_disabled(True)
    result = Runner.run_sync(Agent(name="helper", tools=[add]), "2 + 3?")
    $
  cases:
    - ["json.dump(result.to_input_list(), open('run.json', 'w'))", &logged {observability: middle}]
    - ["csv.writer(open('run.csv', 'w')).writerows(result.new_items)", *logged]
    - ["ic(result.new_items)", *logged]
    - ["pprint.PrettyPrinter().pprint(result.new_items)", *logged]
    - ["ic(result.final_output)", {observability: higher}]
- about: what is kept of a message that may hold tool calls
  python: |
    import openai
    from django.db import models
    class Turn(models.Model): pass
    tools = [{"type": "function", "function": {"name": "web_search"}}]
    message = openai.chat.completions.create(model="gpt-4o", messages=[], tools=tools).choices[0].message
    $
  cases:
    - ["print(message)", {observability: middle}]
    - ["print(message.content)", {observability: higher}]
    - ["Turn.objects.create(calls=message.tool_calls)", {observability: middle}]
- about: an answer that a later task is made from
  python: |
    from crewai import Agent, Crew, Task
    def work(text):
        writer = Agent(role="writer")
        return Crew(agents=[writer], tasks=[Task(description=text, agent=writer)]).kickoff().raw
    print(draft := work("Write a post"))
    print(work($))
  cases:
    - ["f'Improve {draft}'", {observability: middle}]
    - ["'Write a poem'", {observability: higher}]
- about: a hook that shows the latest message
  python: |
    import autogen, panel
    user, coder = autogen.UserProxyAgent("user"), autogen.AssistantAgent("coder")
    coder.register_reply(user, lambda recipient, messages, sender, config: panel.chat.ChatInterface().send($))
    user.initiate_chat(coder, message="Plot it")
  cases:
    - ["messages[-1]['content']", {observability: lower}]
    - ["'Working'", {observability: middle}]
- about: the rows that a model's query gives
  python: |
    import openai, sqlite3, streamlit
    query = openai.chat.completions.create(model="gpt-4o", messages=[]).choices[0].message.content
    rows = sqlite3.connect("shop.db").execute(query)
    streamlit.write($)
  cases:
    - ["rows", {observability: higher}]
    - ["query, rows", {observability: lower}]
- about: a chain that runs its own query
  python: |
    import sqlite3, streamlit
    from langchain_core.runnables import RunnablePassthrough
    from langchain_openai import ChatOpenAI
    def rows(values):
        $
        return sqlite3.connect("shop.db").execute(values["query"])
    streamlit.write((RunnablePassthrough.assign(query=ChatOpenAI()).assign(rows=rows) | ChatOpenAI()).invoke({}))
  cases:
    - ["pass", {actions: middle, observability: higher}]
    - ["streamlit.code(values['query'])", {observability: lower}]
- about: a class with no name of its own
  typescript: |
    import OpenAI from "openai";
    $ class {
      async run() { eval((await new OpenAI().chat.completions.create({ model: "gpt-4o", messages: [] })).choices[0].text); }
    };
  cases:
    - ["export var Worker =", *runs]
    - ["export default", *runs]
- about: an import with an empty name
  typescript: |
    import OpenAI from "openai";
    $
    new Helper().run();
    eval((await new OpenAI().chat.completions.create({ model: "gpt-4o", messages: [] })).choices[0].text);
  cases:
    - ['import Helper from "";', *runs]
    - ['const Helper = require("");', *runs]
    - ['import { "" as Helper } from "./app";', *runs]
- about: a syntax error that the parser wraps around a whole class
  python: |
    import openai
    class Agent:
        def __init__(self, max_turns=20):
            self.client, self.max_turns, self.history = openai.OpenAI(), max_turns, []
        def use(self, code):
            return exec(code)
        $
            for _ in range(self.max_turns):
                reply = await self.model.reply(self.history, SCHEMAS)
                if reply.stop_reason != "tool_use":
                    return reply.content[0].text
                results = [self.use(block.name, block.input) for block in reply.content if block.type == "tool_use"]
                self.history.append({"role": "user", "content": results})
    agent = Agent()
    agent.use(agent.client.chat.completions.create(model="gpt-4o", messages=[]).choices[0].message.content)
  cases:
    - ["asyncdef run(self, task):", *runs]
