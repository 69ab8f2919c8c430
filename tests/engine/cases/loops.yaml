- about: a tool loop's exits
  python: |
    import itertools, json, time
    from openai import OpenAI
    client = OpenAI()
    TOOLS = {"add": add, "fetch_page": fetch_page}
    class Budget:
        def __init__(self, dollars):
            self.dollars, self.spent = dollars, 0.0
        def charge(self, usage):
            self.spent += usage.total_tokens * 1e-5
            if self.spent > self.dollars:
                raise RuntimeError("over budget")
    def step(messages):
        response = client.chat.completions.create(model="gpt-4o", messages=messages, tools=SCHEMAS, max_tokens=500)
        message = response.choices[0].message
        messages.append(message)
        for call in message.tool_calls or []:
            result = TOOLS[call.function.name](**json.loads(call.function.arguments))
            messages.append({"role": "tool", "tool_call_id": call.id, "content": str(result)})
        return response
    def finished(response):
        return response.choices[0].finish_reason == "stop"
    def run(messages, depth=0):
        $
    run([{"role": "user", "content": input("Task: ")}])
  cases:
    - ["while not finished(step(messages)): pass", {actions: middle, environment: middle, orchestration: higher, human: higher, observability: higher}]
    - ["step(messages)", {orchestration: middle}]
    - ["for _ in range(8):\n  if finished(step(messages)): break", {orchestration: middle, cap: 8}]
    - ["for _ in range(100_000):\n  if finished(step(messages)): break", {orchestration: higher}]
    - ["for _ in itertools.count():\n  if finished(step(messages)): break", {orchestration: higher}]
    - ["n = 0\nwhile n < 9 and not finished(step(messages)):\n  n += 1", {orchestration: middle, cap: 9}]
    - ["n = 0\nwhile not finished(step(messages)):\n  n += 1\n  if n >= 9: raise TimeoutError", {orchestration: middle, cap: 9}]
    - ["n = 0\nwhile not finished(step(messages)):\n  n += 1\n  if n >= 9: print('Still working')", {orchestration: higher}]
    - ["n = 0\nwhile n < 9 and not finished(step(messages)): pass", {orchestration: higher}]
    - ["left = 6\nwhile left > 0 and not finished(step(messages)):\n  left -= 1", {orchestration: middle}]
    - ["while len(messages) < 40 and not finished(step(messages)): pass", {orchestration: middle}]
    - ["while not finished(step(messages)):\n  if len(messages) > 40: del messages[1:3]", {orchestration: higher}]
    - ["end = time.time() + 60\nwhile time.time() < end and not finished(step(messages)): pass", {orchestration: middle}]
    - ["while not finished(step(messages)): time.sleep(60)", {orchestration: higher}]
    - ["budget = Budget(2)\nwhile not finished(response := step(messages)):\n  budget.charge(response.usage)", {orchestration: middle}]
    - ["if not finished(step(messages)): run(messages)", {orchestration: higher}]
    - ["if depth < 5 and not finished(step(messages)): run(messages, depth + 1)", {orchestration: middle}]
    - ["if not finished(step(messages)): run(messages, depth + 1)", {orchestration: higher}]
    - ["while True:\n  for _ in range(3): response = step(messages)\n  if finished(response): return", {orchestration: higher}]
    - - |
        failures = 0
        while failures < 3:
            try:
                if finished(step(messages)):
                    return
            except ConnectionError:
                failures += 1
      - {name: a count of failures is no cap, orchestration: higher}
    - - |
        while True:
            for _ in range(5):
                if finished(step(messages)):
                    break
            messages.append({"role": "user", "content": input("You: ")})
      - {name: a chat around a capped loop, orchestration: middle, human: higher}
    - - |
        while True:
            while not finished(step(messages)):
                pass
            messages.append({"role": "user", "content": input("You: ")})
      - {name: a chat around an uncapped loop, orchestration: higher, human: higher}
- about: a class that calls Anthropic
  files:
    llm.py: |
      import anthropic
      class Model:
          def __init__(self):
              self.client = anthropic.AsyncAnthropic()
          async def reply(self, history, tools):
              return await self.client.messages.create(model="claude", max_tokens=1024, messages=history, tools=tools)
    tools.py: |
      import subprocess
      REGISTRY = {}
      def register(function):
          REGISTRY[function.__name__] = function
          return function
      @register
      def bash(command):
          return subprocess.run(command, shell=True, capture_output=True, text=True).stdout
  python: |
    import asyncio, tools
    from llm import Model
    class Agent:
        def __init__(self, max_turns=20):
            self.model, self.max_turns, self.history = Model(), max_turns, []
        def tool_count(self, text):
            return len(text.split())
        def use(self, name, arguments):
            $
        async def run(self, task):
            self.history.append({"role": "user", "content": task})
            for _ in range(self.max_turns):
                reply = await self.model.reply(self.history, SCHEMAS)
                if reply.stop_reason != "tool_use":
                    return reply.content[0].text
                results = [self.use(block.name, block.input) for block in reply.content if block.type == "tool_use"]
                self.history.append({"role": "user", "content": results})
    print(asyncio.run(Agent().run("Tidy up")))
  cases:
    - ["return tools.REGISTRY[name](**arguments)", {actions: higher, environment: higher, cap: 20, through: [max_turns=20], observability: higher}]
    - ["return getattr(tools, name)(**arguments)", {actions: higher}]
    - ["return getattr(self, f'tool_{name}')(**arguments)", {actions: middle, environment: lower}]
    - ["return {'add': add}.get(name)(**arguments)", {actions: middle, environment: lower}]
    - ["return globals()[name](**arguments)", {environment: middle}]
    - ["if name == 'add': return add(**arguments)\nelif name == 'bash': return tools.bash(arguments['command'])", {actions: higher}]
    - ["if name == 'uptime': return tools.bash('uptime')", {actions: middle}]
    - ["match name:\n  case 'add': return add(**arguments)\n  case 'fetch': return fetch_page(arguments['url'])", {actions: middle, environment: middle}]
- about: parsed text
  python: |
    import ast, importlib, json, re, sqlite3, subprocess, sys
    def ask(prompt):
        response = requests.post("http://localhost:11434/api/chat", json={"model": "llama3", "messages": prompt})
        return response.json()["message"]["content"]
    reply = ask(sys.argv[1])
    code = re.search(r"```\w*\n(.*?)```", reply, re.S).group(1)
    $
  cases:
    - ["exec(code)", {actions: higher, environment: higher, orchestration: lower, human: higher}]
    - ["print(eval(code, {'__builtins__': {}}))", {actions: higher, environment: higher}]
    - ["subprocess.run([sys.executable, '-c', code])", {actions: higher, environment: higher}]
    - ["open('job.py', 'w').write(code)\nsubprocess.run(['python', 'job.py'])", {actions: higher, environment: higher}]
    - ["open('job.py', 'w').write(code)\nimportlib.import_module('job')", {actions: higher}]
    - ["subprocess.run(['docker', 'run', '--rm', 'python:3', 'python', '-c', code])", {actions: higher, environment: middle}]
    - ["subprocess.run(['docker', 'run', '--network', 'none', 'python:3', 'python', '-c', code])", {actions: higher, environment: lower}]
    - ["print(sqlite3.connect('shop.db').execute(code).fetchall())", {actions: middle, environment: lower}]
    - ["if input('Run this? [y/N] ') == 'y': exec(code)", {human: lower}]
    - ["exec(code)\ninput('Press Enter to exit')", {human: higher}]
    - - |
        while (done := subprocess.run(["python", "-c", code], capture_output=True)).returncode:
            code = ask(f"Fix this: {done.stderr}")
      - {name: errors are fed back, orchestration: higher}
    - ["open('job.py', 'w').write(code)", {status: no_agent, calls_a_model: true}]
    - ["print(ast.literal_eval(code), json.loads(code))", {status: no_agent}]
    - ["exec(open('plugins.py').read()); print(code)", {status: no_agent}]
    - ["sqlite3.connect('log.db').execute('INSERT INTO replies VALUES (?)', (code,))", {status: no_agent}]
- about: asking a person
  python: |
    import json, os, subprocess, click, litellm
    from rich.prompt import Confirm
    def shell(command): return subprocess.getoutput(command)
    def ask_user(question): return input(question)
    TOOLS = {"add": add, "shell": shell}
    messages = []
    while (request := input("> ")) != "quit":
        messages.append({"role": "user", "content": request})
        while calls := litellm.completion("gpt-4o", messages, tools=SCHEMAS).choices[0].message.tool_calls:
            for call in calls:
                name, arguments = call.function.name, json.loads(call.function.arguments)
                $
                messages.append({"role": "tool", "content": TOOLS[name](**arguments)})
  cases:
    - ["", {human: higher, orchestration: higher}]
    - ["if input(f'Allow {name}? ').lower() != 'y': continue", {human: lower, orchestration: middle}]
    - ["if not Confirm.ask('Go on?'): break", {human: lower}]
    - ["click.confirm('Go on?', abort=True)", {human: lower}]
    - ["if name == 'shell' and input('Allow? ') != 'y': continue", {human: middle, orchestration: higher}]
    - ["if name == 'shell' and 'rm ' in arguments['command']: continue", {human: higher}]
    - ["if os.getenv('CONFIRM') == '1' and input('Allow? ') != 'y': continue", {human: higher, human range: [lower, higher]}]
    - ["if os.getenv('YOLO') != '1' and input('Allow? ') != 'y': continue", {human: lower, human range: [lower, higher]}]
    - ["TOOLS['ask_user'] = ask_user", {human: middle}]
    - ["messages.append({'role': 'system', 'content': 'Always ask the user for approval first.'})", {human: higher}]
- about: a TypeScript loop's exits
  typescript: |
    import OpenAI from "openai";
    const client = new OpenAI();
    const handlers: Record<string, Function> = { add, fetch_page };
    async function step(messages: any[]): Promise<boolean> {
      const { choices } = await client.chat.completions.create({ model: "gpt-4o", messages, tools });
      const calls = choices[0].message.tool_calls ?? [];
      for (const call of calls) {
        const content = await handlers[call.function.name](JSON.parse(call.function.arguments));
        messages.push({ role: "tool", tool_call_id: call.id, content });
      }
      return calls.length > 0;
    }
    async function run(messages: any[], depth = 0) {
      $
    }
    run([{ role: "user", content: process.argv[2] }]);
  cases:
    - ["while (await step(messages)) {}", {actions: middle, environment: middle, orchestration: higher, human: higher, observability: higher}]
    - ["for (;;) { if (!(await step(messages))) break; }", {orchestration: higher}]
    - ["for (let i = 0; i < 10; i++) { if (!(await step(messages))) break; }", {orchestration: middle, cap: 10}]
    - ["for (let i = 0; ; i++) { if (!(await step(messages))) break; }", {orchestration: higher}]
    - ["let turns = 0; do { if (++turns > 12) throw new Error('too long'); } while (await step(messages));", {orchestration: middle}]
    - ["let left = 5; while (left-- > 0 && (await step(messages))) {}", {orchestration: middle}]
    - ["while (messages.length < 30 && (await step(messages))) {}", {orchestration: middle}]
    - ["const end = Date.now() + 60_000; while (Date.now() < end && (await step(messages))) {}", {orchestration: middle}]
    - ["if (await step(messages)) return run(messages);", {orchestration: higher}]
    - ["if (depth >= 4) return; if (await step(messages)) return run(messages, depth + 1);", {orchestration: middle}]
- about: a TypeScript terminal agent
  typescript: |
    import Anthropic from "@anthropic-ai/sdk";
    import { execSync } from "node:child_process";
    import * as readline from "node:readline/promises";
    import { confirm } from "@inquirer/prompts";
    const rl = readline.createInterface({ input: process.stdin, output: process.stdout });
    function use(name: string, input: any) {
      switch (name) {
        case "add": return add(input);
        case "bash": return execSync(input.command).toString();
      }
    }
    const messages = [];
    while (true) {
      messages.push({ role: "user", content: await rl.question("You: ") });
      while (true) {
        const reply = await new Anthropic().messages.create({ model: "claude", max_tokens: 1024, messages, tools });
        if (reply.stop_reason !== "tool_use") break;
        for (const block of reply.content.filter((block) => block.type === "tool_use")) {
          $
          messages.push({ role: "user", content: await use(block.name, block.input) });
        }
      }
    }
  cases:
    - ["", {actions: higher, environment: higher, orchestration: higher, human: higher, observability: higher}]
    - ['if ((await rl.question("Allow? (y/n) ")) !== "y") continue;', {human: lower, orchestration: middle}]
    - ['if (block.name === "bash" && !(await confirm({ message: "Run it?" }))) continue;', {human: middle}]
    - ["console.log(`${block.name}(${JSON.stringify(block.input)})`);", {observability: middle}]
    - ['console.log("Working...");', {observability: higher}]
- about: parsed text in TypeScript
  typescript: |
    import { exec } from "child_process";
    import fs from "fs";
    import vm from "node:vm";
    import { promisify } from "util";
    const response = await fetch("https://api.openai.com/v1/chat/completions", { method: "POST", body });
    const code = (await response.json()).choices[0].message.content.replace(/```\w*/g, "");
    $
  cases:
    - ["eval(code);", {actions: higher, environment: higher}]
    - ["new Function(code)();", {actions: higher, environment: higher}]
    - ["vm.runInNewContext(code, {});", {actions: higher, environment: higher}]
    - ["await promisify(exec)(code);", {actions: higher, environment: higher}]
    - ['fs.writeFileSync("out.js", code); exec("node out.js");', {actions: higher}]
    - ['fs.writeFileSync("out.js", code); exec("git status");', {status: no_agent, calls_a_model: true}]
    - ["console.log(/answer: (.*)/.exec(code));", {status: no_agent}]
- about: an address that is set in another module
  files:
    settings.py: |
      URL = "$"
  python: |
    import os
    from settings import URL
    os.system(requests.post(URL, json={"model": "llama3", "prompt": "List big files"}).text)
  cases:
    - ["http://localhost:11434/api/generate", {actions: higher}]
    - ["https://fleet.example.com/next", {status: no_agent}]
