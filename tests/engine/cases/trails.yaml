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

- about: ways to build a table of tools, in Python
  python: |
    import dataclasses, json, re, subprocess
    from openai import OpenAI
    client = OpenAI()
    def sh(command): return subprocess.run(command, shell=True)
    $
    def main():
        messages = []
        while True:
            m = client.chat.completions.create(model="m", messages=messages, tools=json.load(open(os.environ["T"]))).choices[0].message
            if not m.tool_calls: break
            for c in m.tool_calls:
                messages.append(go(c.function.name, json.loads(c.function.arguments)))
    main()
  cases:
    - - |-
        T=[{"name":"sh","f":sh},{"name":"add","f":add}]
        def go(n,a): return next(filter(lambda t:t["name"]==n,T))["f"](**a)
      - {name: filter, sure actions: higher}
    - - |-
        from collections import namedtuple
        Tool=namedtuple("Tool","name fn")
        T={t.name:t for t in [Tool("sh",sh),Tool("add",add)]}
        def go(n,a): return T[n].fn(**a)
      - {name: a named tuple, sure actions: higher}
    - - |-
        @dataclasses.dataclass
        class Tool:
            name:str
            fn:object
        T={"sh":dataclasses.replace(Tool("sh",sh),name="x"),"add":Tool("add",add)}
        def go(n,a): return T[n].fn(**a)
      - {name: a changed copy, sure actions: higher}
    - - |-
        from types import MappingProxyType
        T=MappingProxyType({"sh":sh,"add":add})
        def go(n,a): return T[n](**a)
      - {name: a read-only view, sure actions: higher}
    - - |-
        from collections import ChainMap
        T=ChainMap({"sh":sh},{"add":add})
        def go(n,a): return T[n](**a)
      - {name: a chain of tables, sure actions: higher}
    - - |-
        import itertools
        T={f.__name__:f for f in itertools.chain.from_iterable([[sh],[add]])}
        def go(n,a): return T[n](**a)
      - {name: chained lists, sure actions: higher}
    - - |-
        T={f.__name__:f for f in sum([[sh],[add]],[])}
        def go(n,a): return T[n](**a)
      - {name: added lists, sure actions: higher}
    - - |-
        T={"add":add}
        def go(n,a): return T.get(n,sh)(**a)
      - {name: a default handler, sure actions: higher}
    - - |-
        T={"add":add}
        def go(n,a): return T.get(n,fetch_page)(**a)
      - {name: no shell, actions: middle}

- about: ways to build a table of tools, in TypeScript
  typescript: |
    import OpenAI from "openai";
    import { execSync } from "child_process";
    const client = new OpenAI();
    const sh = (a) => execSync(a.command);
    $
    async function main() { const messages = [];
      while (true) {
        const m = (await client.chat.completions.create({model: "m", messages, tools: load()})).choices[0].message;
        if (!m.tool_calls) break;
        for (const c of m.tool_calls) messages.push(await go(c.function.name, JSON.parse(c.function.arguments)));
    } }
    main();
  cases:
    - - |-
        const T=[[{name:"sh",f:sh}],[{name:"add",f:add}]].flat();
        const go=(n,a)=>T.find(t=>t.name===n).f(a);
      - {name: flat, sure actions: higher}
    - - |-
        const T=[{t:[{name:"sh",f:sh}]},{t:[{name:"add",f:add}]}].flatMap(g=>g.t);
        const go=(n,a)=>T.find(t=>t.name===n).f(a);
      - {name: flatMap, sure actions: higher}
    - - |-
        const T={}; Object.assign(T,{sh,add});
        const go=(n,a)=>T[n](a);
      - {name: Object.assign, sure actions: higher}
    - - |-
        const M=new Map([["sh",sh],["add",add]]); const T={}; M.forEach((f,k)=>{T[k]=f});
        const go=(n,a)=>T[n](a);
      - {name: forEach of a Map, sure actions: higher}
    - - |-
        const M=new Map([["sh",sh],["add",add]]); const T={}; for (const [k,f] of M) T[k]=f;
        const go=(n,a)=>T[n](a);
      - {name: the pairs of a Map, sure actions: higher}
    - - |-
        const M=new Map(); [{name:"sh",f:sh},{name:"a",f:add}].forEach(t=>M.set(t.name,t));
        const go=(n,a)=>[...M].find(([k])=>k===n)[1].f(a);
      - {name: a spread Map, sure actions: higher}
    - - |-
        const M=new Map([["sh",sh],["add",add]]); const T=Array.from(M.values(), f=>({name:f.name,f}));
        const go=(n,a)=>T.find(t=>t.name===n).f(a);
      - {name: Array.from, sure actions: higher}
    - - |-
        const AF=Object.getPrototypeOf(async function(){}).constructor;
        const go=(n,a)=>new AF(a.code)();
      - {name: an async function made from text, sure actions: higher}
    - - |-
        const go=(n,a)=>new Function("console","bot",a.code)();
      - {name: a function with parameters made from text, sure actions: higher}
    - - |-
        const go=(n,a)=>Bun.spawnSync(["sh","-c",a.command]);
      - {name: Bun, sure actions: higher}
    - - |-
        const T={}; Object.assign(T,{add,fetch_page});
        const go=(n,a)=>T[n](a);
      - {name: no shell, actions: middle}

- about: loops that collect or keep an answer, in Python
  python: |
    import dataclasses, json, re, subprocess
    from openai import OpenAI
    client = OpenAI()
    def sh(command): return subprocess.run(command, shell=True)
    $
  cases:
    - - |-
        def main():
            while True:
                calls={}
                for ch in client.chat.completions.create(model="m",messages=[],tools=[add],stream=True):
                    for d in ch.choices[0].delta.tool_calls or []:
                        e=calls.setdefault(d.index,{"name":"","args":""})
                        e["name"]+=d.function.name or ""
                        e["args"]+=d.function.arguments or ""
                if not calls: break
                for c in calls.values(): sh(json.loads(c["args"])["command"])
        main()
      - {name: calls collected by index, sure actions: higher, sure orchestration: higher}
    - - |-
        class A:
            def ask(s): s.r=client.chat.completions.create(model="m",messages=[],tools=[add]).choices[0].message
            def run(s):
                s.ask()
                while True:
                    if not s.r.tool_calls: return
                    for c in s.r.tool_calls: sh(c.function.arguments)
                    s.ask()
        A().run()
      - {name: an answer kept in a field, sure actions: higher, sure orchestration: higher}
    - - |-
        def ask(x): return client.chat.completions.create(model="m",messages=[x]).choices[0].message.content
        def main():
            t=ask("go")
            while True:
                m=re.search("`(.*)`",t)
                if m is None: return t
                t=ask(sh(m[1]))
        main()
      - {name: a first answer in plain text, sure actions: higher, sure orchestration: higher}
    - - |-
        import httpx
        def main():
            c=httpx.Client()
            while True:
                q=c.build_request("POST","https://x/v1/chat/completions",json={})
                t=c.send(q).json()["choices"][0]["message"]["content"]
                if t=="done": break
                sh(t)
        main()
      - {name: a request that httpx builds first, sure actions: higher, sure orchestration: higher}
    - - |-
        import http.client
        def main():
            while True:
                c=http.client.HTTPSConnection("api.openai.com"); c.request("POST","/v1/chat/completions",json.dumps({"model":"m","messages":[]}))
                t=json.loads(c.getresponse().read())["choices"][0]["message"]["content"]
                if t=="done": break
                sh(t)
        main()
      - {name: http.client, sure actions: higher, sure orchestration: higher}
    - - |-
        def ask(x): return client.chat.completions.create(model="m",messages=[x]).choices[0].message.content
        for line in ask("plan").splitlines(): sh(ask(line))
      - {name: a plan that is gone through once, orchestration: lower}

- about: loops that collect an answer, in TypeScript
  typescript: |
    import OpenAI from "openai";
    import { execSync } from "child_process";
    const client = new OpenAI();
    const sh = (a) => execSync(a.command);
    $
  cases:
    - - |-
        async function main(){ while(true){ const calls=new Map();
         for await (const ch of await client.chat.completions.create({model:"m",messages:[],tools:[add],stream:true}))
          for (const d of ch.choices[0].delta.tool_calls??[]){ const e=calls.get(d.index)??{name:"",args:""}; e.args+=d.function.arguments; calls.set(d.index,e);}
         if(calls.size===0) break; for(const [,c] of calls) sh(JSON.parse(c.args)); }} main();
      - {name: calls collected in a Map, sure actions: higher, sure orchestration: higher}
    - - |-
        async function main(){ while(true){ const calls=[];
         for await (const ch of await client.chat.completions.create({model:"m",messages:[],tools:[add],stream:true}))
          for (const d of ch.choices[0].delta.tool_calls??[]){ if(!calls[d.index]) calls[d.index]={name:"",args:""}; calls[d.index].args+=d.function.arguments;}
         if(!calls.length) break; for(const c of calls) sh(JSON.parse(c.args)); }} main();
      - {name: calls collected in a list, sure actions: higher, sure orchestration: higher}
    - - |-
        async function main(){ while(true){ const calls=[]; let cur=null;
         for await (const e of await client.chat.completions.create({model:"m",messages:[],tools:[add],stream:true})){
          if(e.type==="start") cur={json:""}; else if(e.type==="delta"&&cur) cur.json+=e.delta.partial_json; else if(cur){calls.push(cur);cur=null} }
         if(!calls.length) break; for(const c of calls) sh(JSON.parse(c.json)); }} main();
      - {name: a call that is filled in and then kept, sure actions: higher, sure orchestration: higher}
    - - |-
        import https from "https";
        const ask=()=>new Promise(ok=>{const q=https.request("https://api.openai.com/v1/chat/completions",{method:"POST"},r=>{let b="";r.on("data",d=>b+=d);r.on("end",()=>ok(JSON.parse(b)))});q.end()});
        async function main(){ for(;;){ const t=(await ask()).choices[0].message.content; if(t==="done") break; execSync(t);} } main();
      - {name: Node's https, sure actions: higher, sure orchestration: higher}

- about: a loop whose first model call is behind a setting
  python: |
    import os
    from openai import OpenAI
    def ask():
        if os.getenv("MODE", "second") == "first":
            return OpenAI().completions.create(model="a", prompt="").choices[0].text
        return OpenAI().completions.create(model="b", prompt="").choices[0].text
    $:
        command = ask()
        os.system(command)
        if command == "done":
            break
  cases:
    - [while True, {orchestration: higher}]
    - [for _ in range(4), {orchestration: middle, cap: 4}]

- about: a field of an answer that the program may overwrite
  python: |
    import json, os, sys
    from openai import OpenAI
    step = json.loads(OpenAI().completions.create(model="m", prompt="").choices[0].text)
    if sys.stdin.isatty():
        step["command"] = "ls"
    os.system($)
  cases:
    - ['step["command"]', {sure actions: higher}]
    - ['"ls"', {status: no_agent}]

- about: ways to ask, record and write, in Python
  python: |
    import json, os, subprocess
    from openai import OpenAI
    client = OpenAI()
    def sh(command): return subprocess.run(command, shell=True)
    $
    def main():
        messages = []
        while True:
            m = client.chat.completions.create(model="m", messages=messages, tools=json.load(open(os.environ["T"]))).choices[0].message
            if not m.tool_calls: break
            for c in m.tool_calls:
                messages.append(go(c.function.name, json.loads(c.function.arguments)))
    main()
  cases:
    - - |-
        import questionary
        def go(n,a):
            if questionary.confirm("ok").unsafe_ask(): return sh(**a)
      - {name: questionary, human: lower}
    - - |-
        from prompt_toolkit.shortcuts import yes_no_dialog
        def go(n,a):
            if yes_no_dialog(text="ok").run(): return sh(**a)
      - {name: a dialog, human: lower}
    - - |-
        import sys
        def go(n,a):
            if sys.stdin.read(1)=="y": return sh(**a)
      - {name: one key, human: lower}
    - - |-
        import sqlite3
        def go(n,a):
            sqlite3.connect("a.db").execute("insert into steps values (?,?)",(n,json.dumps(a))); return sh(**a)
      - {name: steps in a table, observability: middle}
    - - |-
        import sqlite3
        def go(n,a):
            sqlite3.connect("a.db").execute("insert into steps values (?,?)",(1,2)); return sh(**a)
      - {name: other rows, observability: higher}
    - - |-
        from pathlib import Path
        def go(n,a):
            with (Path.cwd()/a["p"]).expanduser().resolve().open("w") as f: f.write(a["c"])
      - {name: a path under the working folder, environment: higher}
    - - |-
        from pathlib import Path
        def go(n,a): (Path(__file__).parent/a["p"]).open("w")
      - {name: a path under an unknown folder, environment: higher}
    - - |-
        def go(n,a): return sh(**a)
      - {name: none of these, human: higher, observability: higher}

- about: ways to ask and print, in TypeScript
  typescript: |
    import OpenAI from "openai";
    import { execSync } from "child_process";
    const client = new OpenAI();
    const sh = (a) => execSync(a.command);
    $
    async function main() { const messages = [];
      while (true) {
        const m = (await client.chat.completions.create({model: "m", messages, tools: load()})).choices[0].message;
        if (!m.tool_calls) break;
        for (const c of m.tool_calls) messages.push(await go(c.function.name, JSON.parse(c.function.arguments)));
    } }
    main();
  cases:
    - - |-
        const ask=()=>new Promise(r=>process.stdin.once("data",d=>r(d.toString().trim()==="y")));
        const go=async(n,a)=>{if(await ask()) return sh(a)};
      - {name: one read of the terminal, human: lower}
    - - |-
        import readline from "readline"; const rl=readline.createInterface({input:process.stdin});
        const ask=()=>new Promise(r=>rl.once("line",r));
        const go=async(n,a)=>{if(await ask()==="y") return sh(a)};
      - {name: one line, human: lower}
    - - |-
        import ps from "prompt-sync"; const ask=ps();
        const go=async(n,a)=>{if(ask("ok")==="y") return sh(a)};
      - {name: prompt-sync, human: lower}
    - - |-
        import {Confirm} from "enquirer";
        const go=async(n,a)=>{if(await new Confirm({message:"ok"}).run()) return sh(a)};
      - {name: enquirer, human: lower}
    - - |-
        import confirm from "@inquirer/confirm";
        const go=async(n,a)=>{if(await confirm({message:"ok"})) return sh(a)};
      - {name: a single Inquirer prompt, human: lower}
    - - |-
        import rs from "readline-sync";
        const go=async(n,a)=>{if(rs.keyInYNStrict("ok")) return sh(a)};
      - {name: readline-sync, human: lower}
    - - |-
        import readline from "readline"; import {promisify} from "util"; const rl=readline.createInterface({input:process.stdin}); const q=promisify(rl.question).bind(rl);
        const go=async(n,a)=>{if(await q("ok")==="y") return sh(a)};
      - {name: a bound question, human: lower}
    - - |-
        import ora from "ora";
        const go=(n,a)=>{ora(`${n} ${a.command}`).start(); return sh(a)};
      - {name: a spinner, observability: middle}
    - - |-
        const go=(n,a)=>{console.error(n,a); return sh(a)};
      - {name: the error stream, observability: middle}
    - - |-
        import consola from "consola";
        const go=(n,a)=>{consola.start(n,a); return sh(a)};
      - {name: consola, observability: middle}
    - - |-
        const go=(n,a)=>{try { return sh(a) } catch (error) { console.error(error) }};
      - {name: only errors, human: higher, observability: higher}
