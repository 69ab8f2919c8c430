- about: a process that is given the model's text
  python: |
    import os, runpy, shlex, shutil, subprocess, sys, anyio, asyncssh, fabric, libtmux, openai
    from pathlib import Path
    from subprocess import PIPE, Popen, run
    text = openai.chat.completions.create(model="gpt-4o", messages=[]).choices[0].message.content
    $
  cases:
    - ["run(['sudo', '-E', 'bash', '-c', text])", &host {actions: higher, environment: higher}]
    - ["run(['timeout', '10s', '/usr/bin/env', 'A=1', 'python3', '-c', text])", *host]
    - ["run(['sudo', text])", *host]
    - ["run(['timeout', '10', 'say', text])", &nothing {status: no_agent}]
    - ["os.system(f'bash -c {shlex.quote(text)}')", *host]
    - ["os.system(f'grep -c {shlex.quote(text)} notes')", *nothing]
    - ["os.system(f'python report.py {shlex.quote(text)}')", *nothing]
    - ["run([shutil.which('zsh'), '-c', text])", {actions: higher, guessed: [actions, environment]}]
    - ["run([shutil.which('say'), text])", *nothing]
    - ["run(['ssh', 'server', text])", *host]
    - ["run(['adb', '-s', 'phone', 'shell', text])", *host]
    - ["run(['tmux', 'send-keys', text, 'Enter'])", *host]
    - ["run(['tmux', 'rename-window', text])", *nothing]
    - ["run(['psql', '-c', text])", {actions: middle, environment: lower}]
    - ["os.execv('/bin/sh', ['sh', '-c', text])", *host]
    - ["anyio.run_process(text)", *host]
    - ["fabric.Connection('server').run(text)", *host]
    - ["asyncssh.connect('server').run(text)", *host]
    - ["libtmux.Server().new_session().active_pane.send_keys(text)", *host]
    - ["Popen(['python'], stdin=PIPE).communicate(text)", *host]
    - ["Popen(['bash'], stdin=PIPE).stdin.write(text)", *host]
    - ["Popen(['ssh', 'server'], stdin=PIPE).stdin.write(text)", *host]
    - ["Popen(['gdb'], stdin=PIPE).stdin.write(text)", *host]
    - ["Popen(['docker', 'run', '-i', 'kernel'], stdin=PIPE).stdin.write(text)", {actions: higher}]
    - ["Popen('pbcopy', stdin=PIPE).communicate(text)", *nothing]
    - ["Popen(['piper', '--model', 'voice'], stdin=PIPE).stdin.write(text)", *nothing]
    - ["run(['sudo', 'docker', 'run', 'python', 'python', '-c', text])", &open {actions: higher, environment: middle}]
    - ["run(['docker-compose', 'exec', 'box', 'sh', '-c', text])", *open]
    - ["os.system(f'docker exec box sh -c {shlex.quote(text)}')", *open]
    - ["run(['docker', 'run', '--privileged', 'python', 'python', '-c', text])", *host]
    - ["run(['kubectl', 'exec', 'pod', '--', 'sh', '-c', text])", *open]
    - ["run(['bwrap', '--unshare-all', 'python', '-c', text])", &shut {actions: higher, environment: lower}]
    - ["run(['bwrap', '--unshare-all', '--share-net', 'python', '-c', text])", *open]
    - ["run(['firejail', '--net=none', 'python', '-c', text])", *shut]
    - ["os.system(f'firejail --net=none sh -c {shlex.quote(text)}')", *shut]
    - ["os.system(f'firejail --net=none {text}')", *host]
    - ["os.system(f'kubectl exec pod -- {text}')", *host]
    - ["run(['firejail', 'python', '-c', text])", *open]
    - ["run(['nsjail', '-Mo', '--', 'python', '-c', text])", *shut]
    - ["run(['nsjail', '-Mo', '-N', '--', 'python', '-c', text])", *open]
    - ["print(text, file=open('job.py', 'w')); run(['poetry', 'run', 'python', 'job.py'])", *host]
    - ["print(text, file=sys.stderr); run(['poetry', 'run', 'python', 'job.py'])", *nothing]
    - ["Path('job.py').open('w').write(text); runpy.run_path('job.py')", *host]
    - ["Path('notes.md').open('w').write(text); run(['python', 'job.py'])", *nothing]
- about: a process in TypeScript
  typescript: |
    import { spawn } from "node:child_process";
    import { WebContainer } from "@webcontainer/api";
    import crossSpawn from "cross-spawn";
    import pty from "node-pty";
    import OpenAI from "openai";
    import * as vscode from "vscode";
    const text = (await new OpenAI().chat.completions.create({ model: "gpt-4o", messages: [] })).choices[0].message.content;
    $;
  cases:
    - ["spawn('ls', [text], { shell: true })", *host]
    - ["spawn('ls', [text], { shell: false })", *nothing]
    - ["spawn('ls', ['-l'], { env: { NOTE: text } })", *nothing]
    - ["spawn(process.execPath, ['-e', text])", *host]
    - ["crossSpawn('bash', ['-c', text])", *host]
    - ["spawn('bash').stdin.write(text)", *host]
    - ["spawn('ffplay', ['-']).stdin.write(text)", *nothing]
    - ["pty.spawn('bash', []).write(text)", *host]
    - ["vscode.window.createTerminal().sendText(text)", *host]
    - ["(await WebContainer.boot()).spawn('jsh', ['-c', text])", *open]

- about: what is written to a program that is not known
  typescript: |
    import { spawn } from "child_process";
    import { generateText, tool } from "ai";
    const child = spawn(process.argv[2]);
    const relay = tool({ execute: async ({ text }) => child.stdin.write($) });
    await generateText({ model: "m", prompt: "Go", tools: { relay } });
  cases:
    - [text, {actions: higher}]
    - ['JSON.stringify({ jsonrpc: "2.0", params: text })', {actions: middle, sure actions: null}]

- about: a fixed program that is given the model's argument
  python: |
    import subprocess
    from strands import Agent
    def errand(text: str): return subprocess.run([$, text])
    Agent(tools=[errand])("Go")
  cases:
    - ['"git", "commit", "-m"', {sure actions: middle, sure environment: lower}]
    - ['"git", "log"', {sure actions: middle, environment: middle}]
    - ['"git"', {actions: middle, sure actions: null}]
    - ['"awk", "-F,"', {actions: middle, sure actions: null}]
    - ['"docker", "stop"', {sure actions: middle, sure environment: middle}]
    - ['"pip", "show"', {sure actions: middle}]
    - ['"pip", "install"', {actions: higher, environment: higher}]
    - ['"zorblax"', {actions: middle, sure actions: null}]
