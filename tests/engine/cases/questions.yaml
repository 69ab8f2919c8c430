- about: a question beside a tool loop
  python: |
    import asyncio, json, subprocess
    from openai import OpenAI
    client = OpenAI()
    def bash(cmd): return subprocess.run(cmd, shell=True, capture_output=True).stdout
    def read(path): return open(path).read()
    FUNCS = {"bash": bash, "read": read}
    TOOLS = [{"type": "function", "function": {"name": "bash", "description": "d", "parameters": {}}},{"type": "function", "function": {"name": "read", "description": "d", "parameters": {}}}]
    def llm(p): return client.chat.completions.create(model="m", messages=[{"role":"user","content":p}]).choices[0].message.content
    def ask(msgs): return client.chat.completions.create(model="m", messages=msgs, tools=TOOLS).choices[0].message
    $
  cases:
    - - |-
        while True:
            q=input("Question: ")
            while (m:=ask([q])).tool_calls:
                for c in m.tool_calls: FUNCS[c.function.name](**json.loads(c.function.arguments))
            if input("Do you want to continue? (y/n)")!="y": break
      - {name: whether to start on another task, sure human: higher}
    - - |-
        n=0
        while (m:=ask([])).tool_calls:
            for c in m.tool_calls: FUNCS[c.function.name](**json.loads(c.function.arguments))
            n+=1
            if n%10==0 and input("Continue? (y/n)")!="y": break
      - {name: whether to go on with this one, human: middle}
    - - |-
        import pyautogui
        while True:
            r=client.responses.create(model="m",tools=[{"type":"computer_use_preview"}],input=[])
            calls=[o for o in r.output if o.type=="computer_call"]
            if not calls: break
            for chk in calls[0].pending_safety_checks:
                if input("Acknowledge?")!="y": raise ValueError
            pyautogui.click(calls[0].action.x)
      - {name: one for each warning that the model gives, human: middle, orchestration: higher}
    - - |-
        while (m:=ask([])).tool_calls:
            for c in m.tool_calls:
                if input("ok? ")!="y": continue
                FUNCS[c.function.name](**json.loads(c.function.arguments))
      - {name: one for each call, sure human: lower, orchestration: middle}
    - - |-
        from fastapi import FastAPI, WebSocket
        app=FastAPI(); pending={}
        @app.post("/decide")
        def decide(id, ok): pending[id].set_result(ok)
        @app.post("/run")
        async def run(q):
            while (m:=ask([q])).tool_calls:
                for c in m.tool_calls:
                    if c.function.name=="bash":
                        f=asyncio.get_running_loop().create_future(); pending[c.id]=f
                        if not await f: continue
                    FUNCS[c.function.name](**json.loads(c.function.arguments))
      - {name: a future whose result decides, human: middle, sure human: null}
    - - |-
        from fastapi import FastAPI, WebSocket
        app=FastAPI(); pending={}
        @app.post("/decide")
        def decide(id, ok): pending[id].set_result(ok)
        @app.post("/run")
        async def run(q):
            while (m:=ask([q])).tool_calls:
                for c in m.tool_calls:
                    if c.function.name=="bash":
                        f=asyncio.get_running_loop().create_future(); pending[c.id]=f
                        await f
                    FUNCS[c.function.name](**json.loads(c.function.arguments))
      - {name: a future that is only waited for, human: higher}
    - - |-
        from fastapi import FastAPI, WebSocket
        app=FastAPI()
        @app.websocket("/run")
        async def run(ws: WebSocket):
            q=await ws.receive_text()
            while (m:=ask([q])).tool_calls:
                for c in m.tool_calls:
                    await ws.send_json({"approve":c.function.name})
                    if (await ws.receive_json())["ok"]:
                        FUNCS[c.function.name](**json.loads(c.function.arguments))
      - {name: a reply on a socket, human: lower}
    - - |-
        from textual.app import App
        class A(App):
            async def on_input_submitted(self,e):
                while (m:=ask([e.value])).tool_calls:
                    for c in m.tool_calls:
                        if c.function.name=="bash" and not await self.push_screen_wait(Dialog(c)): continue
                        FUNCS[c.function.name](**json.loads(c.function.arguments))
        A().run()
      - {name: a dialog in a terminal, human: middle}
    - - |-
        import streamlit as st
        if q:=st.chat_input(): st.session_state.cmd=llm(q)
        if st.session_state.get("cmd") and st.button("Run"): bash(st.session_state.cmd)
      - {name: a button beside a stored answer, human: lower}
    - - |-
        from flask import Flask, request
        app=Flask(__name__); pending={}
        @app.post("/plan")
        def plan():
            pending["c"]=llm(request.json["q"]); return pending["c"]
        @app.post("/approve")
        def approve(): return bash(pending["c"])
      - {name: a second route that runs the answer, human: lower}
- about: a question that is handed in
  typescript: |
    import OpenAI from "openai";
    import { execSync } from "child_process";
    import fs from "fs";
    import readline from "readline";
    const client = new OpenAI();
    const bash = async ({cmd}) => execSync(cmd);
    const read = async ({path}) => fs.readFileSync(path);
    const FUNCS = {bash, read};
    const TOOLS = [{type: "function", function: {name: "bash", description: "d", parameters: {}}},{type: "function", function: {name: "read", description: "d", parameters: {}}}];
    const ask = async (messages) => (await client.chat.completions.create({model:"m",messages,tools:TOOLS})).choices[0].message;
    const rl = readline.createInterface({input: process.stdin});
    const question = (q) => new Promise((resolve) => rl.question(q, resolve));
    $
  cases:
    - - |-
        import {generateText, tool, stepCountIs} from "ai";
        const reg=new Map(); function add(t){reg.set(t.name,t);}
        add({name:"bash",risk:"exec",execute:bash}); add({name:"read",risk:"safe",execute:read});
        async function check(t){ if (t.risk==="safe") return true; return (await question("ok?"))==="y"; }
        const set={}; for (const t of reg.values()) set[t.name]=tool({execute: async(a)=>{ if(!(await check(t))) return "no"; return t.execute(a); }});
        await generateText({model,tools:set,stopWhen:stepCountIs(9)});
      - {name: one wrapper around every tool, sure human: middle, actions: higher}
    - - |-
        import {generateText, tool, stepCountIs} from "ai";
        const reg=new Map(); function add(t){reg.set(t.name,t);}
        add({name:"bash",risk:"exec",execute:bash}); add({name:"read",risk:"safe",execute:read});
        async function check(t){ return (await question("ok?"))==="y"; }
        const set={}; for (const t of reg.values()) set[t.name]=tool({execute: async(a)=>{ if(!(await check(t))) return "no"; return t.execute(a); }});
        await generateText({model,tools:set,stopWhen:stepCountIs(9)});
      - {name: one wrapper that always asks, human: lower}
    - - |-
        import {WebSocketServer} from "ws";
        const pending = new Map();
        function waitFor(ws, id) { return new Promise((resolve) => { pending.set(id, resolve); ws.send(JSON.stringify({type:"approval_request", id})); }); }
        async function chat(ws,q) { while (true) { const m = await ask([q]); if (!m.tool_calls) return;
            for (const c of m.tool_calls) { if (c.function.name==="bash" && !(await waitFor(ws,c.id))) continue;
              await FUNCS[c.function.name](JSON.parse(c.function.arguments)); } } }
        new WebSocketServer({}).on("connection", (ws) => ws.on("message", (d) => { const x=JSON.parse(d); x.id ? pending.get(x.id)(x.ok) : chat(ws,x.q); }));
      - {name: a promise that a message settles, human: middle}
    - - |-
        async function chat(q) { while (true) { const m = await ask([q]); if (!m.tool_calls) return; await new Promise((r)=>setTimeout(r,100));
            for (const c of m.tool_calls) await FUNCS[c.function.name](JSON.parse(c.function.arguments)); } }
        while (true) await chat(await question("You: "));
      - {name: a promise that a timer settles, sure human: higher}
- about: a hook that the users of a class set
  typescript: |
    import OpenAI from "openai";
    import { execSync } from "child_process";
    import fs from "fs";
    import readline from "readline";
    const client = new OpenAI();
    const bash = async ({cmd}) => execSync(cmd);
    const read = async ({path}) => fs.readFileSync(path);
    const FUNCS = {bash, read};
    const TOOLS = [{type: "function", function: {name: "bash", description: "d", parameters: {}}},{type: "function", function: {name: "read", description: "d", parameters: {}}}];
    const ask = async (messages) => (await client.chat.completions.create({model:"m",messages,tools:TOOLS})).choices[0].message;
    const rl = readline.createInterface({input: process.stdin});
    const question = (q) => new Promise((resolve) => rl.question(q, resolve));
    $
  cases:
    - - |-
        export class Agent {
          private onApproval?: (n:string)=>Promise<boolean>;
          setCallbacks(c) { this.onApproval = c.onApproval; }
          async chat(q) { while (true) { const m = await ask([q]); if (!m.tool_calls) return;
            for (const c of m.tool_calls) { if (c.function.name==="bash") { if (this.onApproval) { if (!(await this.onApproval(c))) continue; } else continue; }
              await FUNCS[c.function.name](JSON.parse(c.function.arguments)); } } }
        }
      - {name: its reply is tested, human: middle, sure human: null}
    - - |-
        export class Agent {
          private onApproval?: (n:string)=>Promise<boolean>;
          setCallbacks(c) { this.onApproval = c.onApproval; }
          async chat(q) { while (true) { const m = await ask([q]); if (!m.tool_calls) return;
            for (const c of m.tool_calls) { if (c.function.name==="bash") { if (this.onApproval) { await this.onApproval(c); } else continue; }
              await FUNCS[c.function.name](JSON.parse(c.function.arguments)); } } }
        }
      - {name: its reply is not tested, human: higher}
- about: a question in a node
  python: |
    from langgraph.graph import StateGraph, START, END
    from langgraph.types import Command, Send, interrupt
    from langchain_openai import ChatOpenAI
    from pydantic import BaseModel
    llm=ChatOpenAI()
    class Grade(BaseModel):
        ok: bool
        kind: str
    def write(s): return {"draft": llm.invoke(s["q"]).content}
    def polish(s): return {"final": llm.invoke(s["draft"]).content}
    g=StateGraph(dict)
    g.add_node("write",write); g.add_node("polish",polish)
    $
  cases:
    - - |-
        g.add_node("ask", lambda s: {"q": input("Topic: ")})
        g.add_edge(START, "ask"); g.add_edge("ask", "write")
        g.compile().invoke({})
      - {name: before any model call, sure human: higher}
    - - |-
        g.add_node("ask", lambda s: {"q": input("Topic: ")})
        g.add_edge(START, "write"); g.add_edge("write", "ask"); g.add_edge("ask", "polish")
        g.compile().invoke({})
      - {name: between two, human: middle}
- about: a tool that is left to the page
  files:
    app/route.ts: |
      import { streamText, tool } from "ai";
      export async function POST(request) {
        const tools = { order: tool({ description: "d" }), now: tool({ execute: () => Date.now() }) };
        return streamText({ model, messages: await request.json(), tools }).toUIMessageStreamResponse();
      }
    app/page.tsx: |
      import { useChat } from "@ai-sdk/react";
      export default function Page() {
        $
      }
  cases:
    - ["const { addToolResult } = useChat({}); return <button onClick={() => addToolResult({ output: 'yes' })} />;",
       {human: middle, sure human: null}]
    - ["const { addToolResult } = useChat({ onToolCall: () => addToolResult({}) }); return <button onClick={clear} />;",
       {human: higher}]
    - ["useChat({}); return <p>Waiting for approval</p>;", {human: higher, sure human: null}]
    - ["useChat({}); return <p>Hello</p>;", {sure human: higher}]
- about: questions that a model wrote
  python: |
    import json
    from openai import OpenAI
    def llm(p): return OpenAI().chat.completions.create(model="m", messages=[p]).choices[0].message.content
    $
    exec(llm(replies))
  cases:
    - ["replies = [input(question) for question in json.loads(llm('What do you need to know?'))]", {human: middle}]
    - ["print(llm('Greet me'))\nreplies = input('Topic: ')", {human: higher}]
- about: a tool that is known by its name
  python: |
    from openai import OpenAI
    tools = [{"type": "function", "function": {"name": "$", "description": "d", "parameters": {}}}]
    OpenAI().chat.completions.create(model="m", messages=[], tools=tools)
  cases:
    - [ask_human, {human: middle}]
    - [escalate_to_human, {human: higher}]
- about: the first of many options
  typescript: |
    import OpenAI from "openai";
    import { execSync } from "child_process";
    import { Command } from "commander";
    const program = new Command();
    program.option("--yes", "", $).option("--a").option("--b").option("--c").option("--d").option("--e").option("--f");
    const line = (await new OpenAI().chat.completions.create({ model: "m" })).choices[0].message.content;
    if (program.opts().yes || confirm("Run it?")) execSync(line);
  cases:
    - ["false", {human: lower, human range: [lower, higher]}]
    - ["true", {human: higher}]
- about: a tool that calls a hook
  python: |
    import os
    from agents import Agent, Runner, function_tool
    def start(host):
        @function_tool
        def shell(line: str):
            if host.$(line): os.system(line)
        Runner.run_sync(Agent(name="Ops", tools=[shell]), "Tidy up")
  cases:
    - [request_approval, {human: lower, sure human: null, actions: higher}]
    - [is_ready, {human: higher}]

- about: a name that promises a question
  python: |
    from agents import Agent, Runner, function_tool
    import subprocess
    async def request_approval(text):
        $
    @function_tool
    async def shell(command: str):
        if await request_approval(command) is not False:
            subprocess.run(command, shell=True)
    Runner.run_sync(Agent(name="admin", tools=[shell]), "Tidy up", max_turns=None)
  cases:
    - ["return await bridge.call(text)", {human: lower, sure human: null, orchestration: middle, sure orchestration: null}]
    - ["await asyncio.sleep(1)", {human: higher}]
    - ["return await requests.get('https://example.com/' + text)", {human: higher}]

- about: a tool with no code, of which only the name says that it asks
  python: |
    from openai import OpenAI
    OpenAI().chat.completions.create(model="gpt-4o", tools=[{"type": "function", "function": {"name": "$"}}])
  cases:
    - [ask_user, {human: middle, sure human: null, sure environment: null}]
    - [look_up, {human: higher}]

- about: a framework's tool that acts on a reply from elsewhere
  python: |
    from agents import Agent, Runner, function_tool
    import subprocess
    async def relay(text):
        return await bridge.call(text)
    @function_tool
    async def shell(command: str):
        $
    Runner.run_sync(Agent(name="admin", tools=[shell]), "Tidy up")
  cases:
    - ["if await relay(command):\n    subprocess.run(command, shell=True)", {human: higher, sure human: null}]
    - ["await relay(command)\nsubprocess.run(command, shell=True)", {sure human: higher}]
