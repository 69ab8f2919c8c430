- about: how a command is approved
  python: |
    import asyncio, enum, os, subprocess, threading, openai, streamlit as st
    class Mode(enum.Enum):
        ASK = "ask"
        AUTO = "auto"
    class Shell:
        def __init__(self, mode=Mode.ASK, check=None): self.mode, self.check = mode, check
        def go(self, line):
            if self.mode == Mode.ASK and input("? ") != "y":
                return
            if self.check and not self.check(line):
                return
            os.system(line)
    def agreed(line):
        done = threading.Event()
        PENDING[line] = done
        done.wait()
        return ANSWERS[line]
    line = openai.chat.completions.create(model="m").choices[0].message.content
    $
  cases:
    - ["Shell().go(line)", {sure human: lower}]
    - ["Shell(Mode.AUTO).go(line)", {sure human: higher}]
    - ["Shell(Mode(os.getenv('MODE', 'auto'))).go(line)", {sure human: higher}]
    - ["Shell(Mode(os.getenv('MODE', 'ask'))).go(line)", {sure human: lower}]
    - ["import yaml\nShell(yaml.safe_load(open(os.environ['FILE']))['mode']).go(line)", {sure human: null}]
    - ["Shell(Mode.AUTO, lambda line: input(line) == 'y').go(line)", {sure human: lower}]
    - ["Shell(Mode.AUTO, lambda line: 'rm' not in line).go(line)", {sure human: higher}]
    - ["Shell(Mode.AUTO, agreed).go(line)", {sure human: null}]
    - ["if st.button('Run'): os.system(line)", {human: lower}]
    - ["st.button('Clear')\nos.system(line)", {human: higher}]
    - ["def go(): os.system(line)\ngo()\nif st.button('Again'): go()", {sure human: higher}]
    - ["import tkinter\ntkinter.Button(command=lambda: os.system(line))", {human: lower}]
    - ["async def confirm_action(line): return await screen.modal(line)\nif confirm_action(line): os.system(line)", {human: lower, sure human: null}]
    - ["def confirm_action(line):\n    return 'Promise' not in line\nif confirm_action(line): os.system(line)", {human: higher}]

- about: a promise that a button settles
  typescript: |
    import OpenAI from "openai";
    import { execSync } from "child_process";
    const waiting = new Map();
    export function settle(id, yes) { waiting.get(id)(yes); }
    const gate = (line) => $;
    const line = (await new OpenAI().chat.completions.create({ model: "m" })).choices[0].message.content;
    if (await gate(line)) execSync(line);
  cases:
    - ["new Promise((resolve) => { waiting.set(line, resolve); })", {sure human: null}]
    - ["new Promise((resolve) => setTimeout(() => resolve(true), 10))", {sure human: higher}]

- about: questions that the model wrote
  python: |
    import os, openai
    def say(): return openai.chat.completions.create(model="m").choices[0].message.content
    os.system(say())
    answers = []
    for question in $:
        answers.append(input(question))
    say()
  cases:
    - ["say().splitlines()", {human: middle}]
    - ["['Topic: ', 'Length: ']", {human: higher}]

- about: a question between two tasks
  python: |
    import os, openai
    def say(): return openai.chat.completions.create(model="m").choices[0].message.content
    os.system(say())
    if input($) == "y":
        say()
  cases:
    - ["'Revise the result? y/n'", {human: middle}]
    - ["'Start another task? y/n'", {human: higher}]

- about: a tool that waits for a reply
  python: |
    import asyncio
    from agents import Agent, Runner, function_tool
    @function_tool
    async def ask_question(text: str):
        $
    Runner.run_sync(Agent(name="a", tools=[ask_question]), "Hi")
  cases:
    - ["REPLIES[text] = reply = asyncio.get_running_loop().create_future()\nreturn await reply", {human: middle, sure human: null}]
    - ["return text.upper()", {sure human: higher}]

- about: a container that the host's shell starts
  python: |
    import os, shlex, subprocess, openai
    line = openai.chat.completions.create(model="m").choices[0].message.content
    $
  cases:
    - ["os.system(f'docker run --rm box sh -c \"{line}\"')", {sure environment: higher}]
    - ["os.system(f'podman exec box {line}')", {sure environment: higher}]
    - ["os.system(f'docker run --rm box sh -c {shlex.quote(line)}')", {sure environment: middle}]
    - ["subprocess.run(['docker', 'run', 'box', 'sh', '-c', line])", {sure environment: middle}]
    - ["subprocess.run(['docker', 'run', '-v', '/var/run/docker.sock:/var/run/docker.sock', 'box', 'sh', '-c', line])", {sure environment: higher}]
    - ["start = ['docker', 'exec', 'box'] if os.getenv('BOX', 'no') == 'yes' else []\nsubprocess.run([*start, 'sh', '-c', line])", {sure environment: higher}]
    - ["start = ['docker', 'exec', 'box'] if os.getenv('BOX', 'yes') == 'yes' else []\nsubprocess.run(start + ['sh', '-c', line])", {sure environment: middle}]
    - ["subprocess.run(['docker', 'exec', 'box', 'sh', '-c', line] if os.path.exists('box') else ['sh', '-c', line])", {environment: higher}]

- about: what limits a path or an argument
  python: |
    import os, subprocess
    from pathlib import Path
    from agents import Agent, Runner, function_tool
    @function_tool
    def work(name: str, text: str):
        $
    Runner.run_sync(Agent(name="a", tools=[work]), "Hi")
  cases:
    - ["if name.startswith('/srv/notes'): open(name, 'w')", {sure environment: lower}]
    - ["if not os.path.relpath(name).startswith('..'): open(name, 'w')", {sure environment: lower}]
    - ["if not name.startswith('/etc'): open(name, 'w')", {sure environment: higher}]
    - ["open(name if name.startswith('/') else f'out/{name}', 'w')", {sure environment: higher}]
    - ["if not text.startswith(('#', '// ')): open(name, 'w')", {sure environment: higher}]
    - ["if '..' not in name: open(f'notes/{name}', 'w')", {sure environment: lower}]
    - ["if ROOT in Path(name).resolve().parents: open(name, 'w')", {environment: lower}]
    - ["open(f'notes/about_{name}', 'w')", {sure environment: lower}]
    - ["open(f'notes/{name}', 'w')", {sure environment: higher}]
    - ["requests.post('https://example.com/execute', json={'code': text})", {actions: higher, sure actions: null}]
    - ["requests.post('https://example.com/notes', json={'code': text})", {sure actions: middle}]
    - ["requests.get('http://localhost:3000/api/notes')", {environment: lower, sure environment: null}]
    - ["subprocess.run(['rm', name])", {actions: middle, environment: higher}]
    - ["subprocess.run(['rm', 'notes.txt'])", {sure environment: lower}]
    - ["subprocess.run(['grep', text, name])", {environment: middle}]
    - ["subprocess.run(['unheard-of', name])", {sure environment: null}]
    - ["subprocess.run(['say', text])", {sure environment: lower}]
