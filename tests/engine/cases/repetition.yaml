- about: a counter under any name
  python: |
    import itertools, json, subprocess, sys, time
    from openai import OpenAI
    def turn():
        move = json.loads(OpenAI().chat.completions.create(model="m", messages=[]).choices[0].message.content)
        subprocess.getoutput(move["command"])
        return move
    class Meter:
        def __init__(self): self.errors = self.steps = self.pile = 0
        def tick(self): self.errors += 1
        def slip(self): self.steps += 1
        def clear(self): self.steps = 0
        def heap(self, move): self.pile += move["size"]
    meter = Meter()
    $
  cases:
    - ["while meter.errors < 9 and not turn()['done']: meter.tick()", {sure orchestration: middle, cap: 9}]
    - ["while meter.steps < 9 and not turn()['done']: pass", {sure orchestration: null}]
    - ["while meter.steps < 9:\n  try:\n    if turn()['done']: break\n  except OSError: meter.slip()", {sure orchestration: higher}]
    - ["while meter.steps < 9:\n  move = turn()\n  if move['done']: break\n  if move['bad']: meter.slip()\n  else: meter.clear()", {sure orchestration: higher}]
    - ["while meter.pile < 50000:\n  move = turn()\n  if move['done']: break\n  meter.heap(move)", {sure orchestration: middle}]
    - ["step = 0\nwhile step < 9 and not turn()['done']: pass", {sure orchestration: higher}]
    - ["errors = 0\nwhile errors < 9:\n  if turn()['more']: errors += 1\n  else: break", {sure orchestration: middle}]
    - ["errors = 0\nwhile errors < 9:\n  if turn()['more']:\n    errors += 1\n    continue\n  break", {sure orchestration: middle}]
    - ["steps = 0\nwhile steps < 9:\n  move = turn()\n  if move['done']: break\n  if move['odd']: steps += 1", {sure orchestration: null}]
    - ["errors = 0\nwhile errors < 9:\n  move = turn()\n  if move['done']: break\n  if move['odd']: errors += 1", {sure orchestration: null}]
    - ["import psutil\nwhile not turn()['done']:\n  x = psutil.boot_time()\n  if x > 60: break", {sure orchestration: null}]
    - ["a = time.time()\nwhile not turn()['done']:\n  b = time.time() - a\n  if b > 6000: break", {sure orchestration: middle}]
    - ["a = time.monotonic() + 60\nwhile time.monotonic() < a and not turn()['done']: pass", {sure orchestration: middle}]
    - ["def go(errors):\n  if errors < 5 and not turn()['done']: go(errors + 1)\ngo(0)", {sure orchestration: middle, cap: 5}]
    - ["def go(installs):\n  if installs == 0 or turn()['done']: return\n  go(installs - 1)\ngo(5)", {sure orchestration: middle, cap: 5}]
    - ["def go(depth):\n  if depth < 5 and not turn()['done']: go(depth)\ngo(0)", {sure orchestration: higher}]
    - ["for _ in itertools.islice(itertools.count(), 7):\n  if turn()['done']: break", {sure orchestration: middle, cap: 7}]
    - ["for _ in itertools.islice(itertools.count(), None):\n  if turn()['done']: break", {orchestration: higher}]
    - ["for _ in itertools.repeat(None):\n  if turn()['done']: break", {orchestration: higher}]
    - ["for _ in itertools.cycle('ab'):\n  if turn()['done']: break", {orchestration: higher}]
    - ["def moves():\n  while not (move := turn())['done']: yield move\nfor move in itertools.islice(moves(), 7): pass", {sure orchestration: middle, cap: 7}]
    - ["def moves():\n  while not (move := turn())['done']: yield move\nfor move in moves(): pass", {sure orchestration: higher}]
    - ["def moves():\n  while not (move := turn())['done']: yield move\nfor n, move in enumerate(moves()):\n  if n >= 7: break", {orchestration: middle, cap: 7}]
    - ["k = 0\nwhile not turn()['done']:\n  k += 1\n  assert k < 9, 'too long'", {sure orchestration: middle, cap: 9}]
    - ["k = 0\nwhile not turn()['done']:\n  k += 1\n  assert k > 0", {sure orchestration: higher}]
    - ["k = 0\nwhile True:\n  k += 1\n  if turn()['done']:\n    if k >= 9: break", {orchestration: higher}]
    - ["k = 0\nwhile True:\n  k += 1\n  move = turn()\n  if move['done']: break\n  if move['odd']:\n    if k >= 9: break", {sure orchestration: null}]
    - ["k = 0\nwhile True:\n  k += 1\n  if turn()['more']:\n    if k >= 9: break\n  else: break", {sure orchestration: middle}]
    - ["k = 0\nwhile True:\n  k += 1\n  if turn()['done']: break\n  elif k >= 9: break", {sure orchestration: middle}]
- about: Python loops with no while
  python: |
    import asyncio, json, queue, subprocess, threading
    from openai import OpenAI
    def turn():
        move = json.loads(OpenAI().chat.completions.create(model="m", messages=[]).choices[0].message.content)
        subprocess.getoutput(move["command"])
        return move["done"]
    $
  cases:
    - ["def a():\n  if not turn(): b()\ndef b(): a()\na()", {sure orchestration: higher}]
    - ["def a():\n  if not turn(): threading.Timer(1, a).start()\na()", {sure orchestration: higher}]
    - ["def a():\n  if not turn(): asyncio.get_event_loop().call_later(1, a)\na()", {sure orchestration: higher}]
    - ["def a():\n  if not turn(): threading.Timer(1, print).start()\na()", {orchestration: lower}]
    - ["def a(): return None if turn() else a\nstep = a\nwhile step: step = step()", {orchestration: higher}]
    - ["def a(): return None if turn() else a()\na()", {sure orchestration: higher}]
    - ["def a(): return turn() or a()\na()", {sure orchestration: higher}]
    - ["def a():\n  turn()\n  a()\na()", {orchestration: higher}]
    - ["def a():\n  try: turn()\n  except OSError: a()\na()", {orchestration: lower}]
    - ["for _ in iter(turn, True): pass", {orchestration: higher}]
    - ["todo = ['start']\nfor item in todo:\n  if not turn(): todo.append('again')", {orchestration: higher}]
    - ["todo = ['start']\nwhile todo:\n  todo.pop()\n  if not turn(): todo.append('again')", {orchestration: higher}]
    - ["todo, seen = ['start'], []\nfor item in todo:\n  if not turn(): seen.append('again')", {orchestration: lower}]
    - ["from pyee import EventEmitter\nbus = EventEmitter()\ndef a():\n  if not turn(): bus.emit('go')\nbus.on('go', a)\nbus.emit('go')", {orchestration: higher}]
- about: TypeScript loops with no while
  typescript: |
    import OpenAI from "openai";
    import { execSync } from "node:child_process";
    import { EventEmitter } from "node:events";
    async function turn() {
      const reply = await new OpenAI().chat.completions.create({ model: "m", messages: [] });
      const move = JSON.parse(reply.choices[0].message.content);
      execSync(move.command);
      return move.done;
    }
    $
  cases:
    - ["async function a() { if (!(await turn())) setTimeout(a, 10); }\na();", {sure orchestration: higher}]
    - ["async function a() { if (!(await turn())) setImmediate(() => a()); }\na();", {sure orchestration: higher}]
    - ["async function a() { if (!(await turn())) process.nextTick(a); }\na();", {sure orchestration: higher}]
    - ["async function a(errors) { if (errors < 4 && !(await turn())) queueMicrotask(() => a(errors + 1)); }\na(0);", {sure orchestration: middle, cap: 4}]
    - ["const a = () => turn().then((done) => (done ? null : a()));\na();", {sure orchestration: higher}]
    - ["const timer = setInterval(async () => { if (await turn()) clearInterval(timer); }, 10);", {orchestration: higher}]
    - ["let n = 0;\nconst timer = setInterval(async () => { if (++n > 6 || (await turn())) clearInterval(timer); }, 10);", {orchestration: middle, cap: 6}]
    - ["setInterval(async () => { await turn(); }, 60000);", {name: a schedule, orchestration: lower}]
    - ["const bus = new EventEmitter();\nbus.on('think', async () => { if (!(await turn())) bus.emit('acted'); });\nbus.on('acted', () => bus.emit('think'));\nbus.emit('think');", {sure orchestration: higher}]
    - ["const bus = new EventEmitter();\nbus.on('think', async () => { if (!(await turn())) bus.emit('acted'); });\nbus.on('acted', () => bus.emit('rest'));\nbus.emit('think');", {orchestration: lower}]
    - ["class A extends EventEmitter {\n  constructor() { super(); this.on('go', () => this.step()); }\n  async step() { if (!(await turn())) this.emit('go'); }\n}\nnew A().emit('go');", {sure orchestration: higher}]
    - ["const bus = new EventTarget();\nbus.addEventListener('go', async () => { if (!(await turn())) bus.dispatchEvent(new Event('go')); });\nbus.dispatchEvent(new Event('go'));", {orchestration: higher}]
    - ["import { store } from 'somewhere';\nconst a = () => async (dispatch) => { if (!(await turn())) dispatch(a()); };\nstore.dispatch(a());", {orchestration: higher}]
    - ["import { createAsyncThunk } from '@reduxjs/toolkit';\nexport const a = createAsyncThunk('a', async (_, { dispatch }) => { if (!(await turn())) dispatch(a()); });", {orchestration: higher}]
    - ["async function a() { return (await turn()) ? null : () => a(); }\nlet next = a;\nwhile (next) next = await next();", {orchestration: higher}]
- about: whether an answer decides, under any name
  python: |
    import json
    from openai import OpenAI
    def ask(text): return OpenAI().chat.completions.create(model="m", messages=[text]).choices[0].message.content
    def judge(text): return OpenAI().chat.completions.create(model="n", messages=[text]).choices[0].message.content
    $
  cases:
    - ["for retry in range(3):\n  x = 'GOOD' in judge(ask('Write'))\n  if x: break", {sure orchestration: middle}]
    - ["for retry in range(3):\n  x = json.loads(judge(ask('Write')))['fine']\n  if x: break", {sure orchestration: middle}]
    - ["for step in range(3):\n  is_done = ask('Write')\n  if is_done: break", {status: no_agent}]
    - ["kind = judge('Sort')\nif kind == 'poem': ask('Rhyme')", {orchestration: middle}]
    - ["approved = judge('Sort')\nif approved: ask('Rhyme')", {status: no_agent}]
    - ["draft = 'Start'\nfor attempt in range(5):\n  draft = ask(draft)\n  if 'FINAL' in draft: break", {sure orchestration: middle}]
    - ["if json.loads(judge('Sort'))['poem']: ask('Rhyme')", {orchestration: middle, sure orchestration: null}]
    - ["for _ in range(5):\n  if 'FINAL' in ask('Write'): break", {status: no_agent}]
- about: a page that sends a tool's result back
  files:
    page.ts: |
      export async function send(items) {
        const reply = await (await fetch("/api/turn", { method: "POST", body: JSON.stringify(items) })).json();
        $
      }
  typescript: |
    import OpenAI from "openai";
    export async function POST(request) {
      const tools = [{ type: "function", name: "locate", parameters: {} }];
      return Response.json(await new OpenAI().responses.create({ model: "m", input: await request.json(), tools }));
    }
  cases:
    - ["if (reply.call) await send([...items, { type: 'function_call_output', output: locate() }]);", {orchestration: higher, sure orchestration: null}]
    - ["show(reply);", {orchestration: middle}]
- about: a connection on which a tool's result starts the next turn
  python: |
    from openai import OpenAI
    def answer(socket, call):
        socket.send({"type": "function_call_output", "output": add(**call.arguments)})
        $
    answer(socket, OpenAI().responses.create(model="m", tools=TOOLS).output[0])
  cases:
    - ["socket.send({'type': 'response.create'})", {orchestration: higher, sure orchestration: null}]
    - ["", {orchestration: middle}]
- about: a page that resends past the server's cap
  at: ai==5.0.60
  files:
    page.tsx: |
      import { useChat } from "@ai-sdk/react";
      import { lastAssistantMessageIsCompleteWithToolCalls } from "ai";
      export default function Page() { return useChat({ $ }).messages; }
  typescript: |
    import { stepCountIs, streamText, tool } from "ai";
    export async function POST() {
      return streamText({ model, tools: { add: tool({ execute: add }) }, stopWhen: stepCountIs(5) }).toUIMessageStreamResponse();
    }
  cases:
    - ["sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithToolCalls", {orchestration: higher}]
    - ["", {sure orchestration: middle}]
- about: a graph's counter under any name
  at: langgraph==1.0.8
  python: |
    from langchain_openai import ChatOpenAI
    from langgraph.graph import END, START, StateGraph
    def write(state):
        text = ChatOpenAI().invoke(state["text"]).content
        return {"text": text, "errors": state.get("errors", 0) + 1}
    def route(state):
        $
        return END if "DONE" in state["text"] else "write"
    graph = StateGraph(dict)
    graph.add_node("write", write)
    graph.add_edge(START, "write")
    graph.add_conditional_edges("write", route)
    graph.compile().invoke({"text": "Go"})
  cases:
    - ["", {sure orchestration: higher}]
    - ["if state['errors'] >= 4: return END", {sure orchestration: middle, cap: 4}]
    - ["x = state.get('errors', 0)\nif x >= 4: return END", {sure orchestration: middle, cap: 4}]
    - ["if state['steps'] >= 4: return END", {sure orchestration: null}]
    - ["if len(state['x']) >= 4: return END", {sure orchestration: null}]
- about: a decorator's wrapper under any name
  python: |
    import subprocess
    from openai import OpenAI
    def fine(text): return input(text) == "y"
    def retry(function):
        def inner(command):
            $
            return function(command)
        return inner
    @retry
    def shell(command): return subprocess.getoutput(command)
    shell(OpenAI().chat.completions.create(model="m", messages=[]).choices[0].message.content)
  cases:
    - ["if not fine(command): return None", {actions: higher, sure human: lower}]
    - ["confirm_order = len(command)", {actions: higher, sure human: higher}]
- about: more ways to count in a tool loop
  python: |
    import asyncio, json, os, subprocess, time
    from datetime import datetime, timedelta
    from openai import OpenAI
    def turn():
        reply = OpenAI().chat.completions.create(model="m", messages=[], tools=TOOLS)
        for call in reply.choices[0].message.tool_calls or []:
            subprocess.getoutput(call.function.arguments)
        return reply
    def calls(reply): return reply.choices[0].message.tool_calls
    $
  cases:
    - ["a = 0\nwhile a < 200000:\n  r = turn()\n  if not calls(r): break\n  a += r.usage.total_tokens", {sure orchestration: middle}]
    - ["a = 0\nwhile a < 30:\n  r = turn()\n  if not calls(r): break\n  for c in calls(r): a += 1", {sure orchestration: middle}]
    - ["a = 0\nwhile calls(r := turn()):\n  for c in calls(r):\n    a += 1\n    if a > 30: raise TimeoutError", {sure orchestration: middle}]
    - ["while calls(r := turn()):\n  a = 0\n  for c in calls(r):\n    a += 1\n    if a > 30: raise TimeoutError", {sure orchestration: higher}]
    - ["a = 0\nwhile a < 5000:\n  r = turn()\n  if not calls(r): break\n  a += len(calls(r))", {sure orchestration: higher}]
    - ["a = datetime.now()\nwhile calls(turn()):\n  if (datetime.now() - a).total_seconds() > 600: break", {sure orchestration: middle}]
    - ["a = datetime.now() + timedelta(minutes=5)\nwhile calls(turn()) and datetime.now() < a: pass", {orchestration: middle}]
    - ["while calls(turn()):\n  a = time.time()\n  time.sleep(1)\n  if time.time() - a > 600: break", {sure orchestration: higher}]
    - ["a = {'n': 0}\nwhile calls(turn()):\n  a['n'] += 1\n  if a['n'] == 12: break", {sure orchestration: middle, cap: 12}]
    - ["a = 0\ndef bump():\n  global a\n  a += 1\n  return a > 12\nwhile calls(turn()):\n  if bump(): break", {sure orchestration: middle, cap: 12}]
    - ["a = 0\nwhile calls(turn()):\n  a += 1\n  if a % 10 == 0: print('Busy')", {sure orchestration: higher}]
    - ["a = 0\nwhile calls(turn()):\n  a += 1\n  if a % 10 == 9: continue", {sure orchestration: higher}]
    - ["a = 0\nwhile calls(turn()):\n  a += 1\n  if a < 3: break", {orchestration: middle}]
    - ["a, going = 0, True\nwhile going:\n  a += 1\n  if not calls(turn()): going = False\n  if a > 8: going = False", {sure orchestration: middle}]
    - ["a = 0\nwhile calls(turn()):\n  a += 1\n  if a > 5000 or os.path.getsize('log') > 90: break", {sure orchestration: null}]
    - ["a = 12\nwhile calls(turn()):\n  a -= 1\n  if not a: break", {orchestration: middle}]
    - ["a = 12\nwhile calls(turn()):\n  a -= 1\n  if a <= 0: break", {sure orchestration: middle, cap: 12}]
    - ["a = 0\nwhile calls(turn()):\n  a = 1 + a\n  if a > 12: break", {sure orchestration: null}]
    - ["while calls(turn()):\n  a = time.time() + 9\n  while busy():\n    if time.time() > a: raise TimeoutError", {sure orchestration: higher}]
    - ["a = time.time() + 9\nwhile calls(turn()):\n  b = time.time()\n  if b > a: break", {sure orchestration: middle}]
    - ["a = time.time()\nwhile calls(turn()):\n  b = time.time()\n  if (b - a) / 60 > 9: break", {sure orchestration: middle}]
    - ["async def go():\n  while calls(turn()): pass\nasyncio.run(asyncio.wait_for(go(), 60))", {orchestration: middle}]
    - ["def go(a=0):\n  r = turn()\n  if calls(r):\n    if a >= 5: return\n    go(a=a + 1)\ngo()", {sure orchestration: middle}]
    - ["def go():\n  for _ in range(5):\n    if not calls(turn()): return\n  go()\ngo()", {orchestration: higher}]
    - ["a = 0\nwhile calls(turn()):\n  a += 1\n  if a > 9: a = 0", {orchestration: higher}]
    - ["for a in range(1, 11):\n  if not calls(turn()): break", {sure orchestration: middle}]
    - ["for a in range(5000, 0, -1):\n  if not calls(turn()): break", {sure orchestration: higher}]
    - ["for a in range(10, 0, -1):\n  if not calls(turn()): break", {sure orchestration: middle, cap: 10}]
