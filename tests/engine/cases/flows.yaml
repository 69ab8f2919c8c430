- about: a chat whose passes also answer tool calls
  python: |
    import json, subprocess, sys
    from openai import OpenAI
    client = OpenAI()
    FUNCS = {"fetch_page": fetch_page, "add": add}
    TOOLS = [{"type": "function", "function": {"name": "fetch_page", "description": "d", "parameters": {}}}]
    def llm(p): return client.chat.completions.create(model="m", messages=[p]).choices[0].message.content
    $
  cases:
    - - |-
        msgs=[]; read=True
        while True:
            if read:
                msgs.append({"role":"user","content":input("You: ")})
            m = client.chat.completions.create(model="m", messages=msgs, tools=TOOLS).choices[0].message
            results=[]
            for c in m.tool_calls or []:
                results.append({"role":"tool","tool_call_id":c.id,"content":FUNCS[c.function.name](**json.loads(c.function.arguments))})
            if not results:
                read=True
                continue
            read=False
            msgs+=results
      - {name: a flag skips the request, sure orchestration: higher, human: higher}
    - - |-
        msgs=[]
        while True:
            if not msgs or msgs[-1]["role"] != "tool":
                msgs.append({"role":"user","content":input("You: ")})
            m = client.chat.completions.create(model="m", messages=msgs, tools=TOOLS).choices[0].message
            msgs.append(m)
            for c in m.tool_calls or []:
                msgs.append({"role":"tool","tool_call_id":c.id,"content":FUNCS[c.function.name](**json.loads(c.function.arguments))})
      - {name: the history skips the request, orchestration: higher}
    - - |-
        def user(): return [{"role":"user","content":input("You: ")}]
        msg=user()
        while True:
            m = client.chat.completions.create(model="m", messages=msg, tools=TOOLS).choices[0].message
            if m.tool_calls:
                msg=[{"role":"tool","tool_call_id":c.id,"content":FUNCS[c.function.name](**json.loads(c.function.arguments))} for c in m.tool_calls]
            else:
                msg=user()
      - {name: the request is read when no tool is called, orchestration: higher, sure human: higher}
    - - |-
        while True:
            msgs=[{"role":"user","content":input("You: ")}]
            m = client.chat.completions.create(model="m", messages=msgs, tools=TOOLS).choices[0].message
            if m.tool_calls:
                for c in m.tool_calls:
                    msgs.append({"role":"tool","tool_call_id":c.id,"content":FUNCS[c.function.name](**json.loads(c.function.arguments))})
                m = client.chat.completions.create(model="m", messages=msgs, tools=TOOLS).choices[0].message
            print(m.content)
      - {name: two calls for each request, sure orchestration: middle}
    - - |-
        while True:
            code=llm(input("> "))
            if not code: continue
            exec(code)
      - {name: one run for each request, sure orchestration: lower}
- about: a loop that starts from an earlier answer
  python: |
    import json, subprocess, sys
    from openai import OpenAI
    client = OpenAI()
    FUNCS = {"fetch_page": fetch_page, "add": add}
    TOOLS = [{"type": "function", "function": {"name": "fetch_page", "description": "d", "parameters": {}}}]
    def llm(p): return client.chat.completions.create(model="m", messages=[p]).choices[0].message.content
    $
  cases:
    - - |-
        msgs=[{"role":"user","content":input("You: ")}]
        def handle(r):
            for c in r.choices[0].message.tool_calls or []:
                msgs.append({"role":"tool","tool_call_id":c.id,"content":FUNCS[c.function.name](**json.loads(c.function.arguments))})
                return handle(client.chat.completions.create(model="m", messages=msgs, tools=TOOLS))
        handle(client.chat.completions.create(model="m", messages=msgs, tools=TOOLS))
      - {name: a recursion, sure orchestration: higher}
    - - |-
        def run(msgs, use_tools=True):
            m = client.chat.completions.create(model="m", messages=msgs, tools=TOOLS if use_tools else None).choices[0].message
            if use_tools and m.tool_calls:
                for c in m.tool_calls: msgs.append({"role":"tool","tool_call_id":c.id,"content":FUNCS[c.function.name](**json.loads(c.function.arguments))})
                return run(msgs, use_tools=False)
        run([input()])
      - {name: a recursion that turns the tools off, sure orchestration: middle}
    - - |-
        def run(msgs, use_tools=True):
            m = client.chat.completions.create(model="m", messages=msgs, tools=TOOLS if use_tools else None).choices[0].message
            if use_tools and m.tool_calls:
                for c in m.tool_calls: msgs.append({"role":"tool","tool_call_id":c.id,"content":FUNCS[c.function.name](**json.loads(c.function.arguments))})
                return run(msgs, use_tools=True)
        run([input()])
      - {name: a recursion that leaves them on, sure orchestration: higher}
    - - |-
        a = client.beta.assistants.create(model="m", tools=TOOLS)
        t = client.beta.threads.create()
        run = client.beta.threads.runs.create(thread_id=t.id, assistant_id=a.id)
        while True:
            run = client.beta.threads.runs.retrieve(thread_id=t.id, run_id=run.id)
            if run.status == "completed": break
            if run.status == "requires_action":
                out=[{"tool_call_id":c.id,"output":FUNCS[c.function.name](**json.loads(c.function.arguments))} for c in run.required_action.submit_tool_outputs.tool_calls]
                client.beta.threads.runs.submit_tool_outputs(thread_id=t.id, run_id=run.id, tool_outputs=out)
            time.sleep(1)
      - {name: a hosted run that is polled, sure orchestration: higher}
    - - |-
        a = client.beta.assistants.create(model="m", tools=TOOLS)
        run = client.beta.threads.runs.create_and_poll(thread_id="t", assistant_id=a.id)
        if run.status == "requires_action":
            out=[{"tool_call_id":c.id,"output":FUNCS[c.function.name](**json.loads(c.function.arguments))} for c in run.required_action.submit_tool_outputs.tool_calls]
            client.beta.threads.runs.submit_tool_outputs_and_poll(thread_id="t", run_id=run.id, tool_outputs=out)
      - {name: a hosted run that is answered once, orchestration: middle}
    - - |-
        from openai import AssistantEventHandler
        a = client.beta.assistants.create(model="m", tools=TOOLS)
        class H(AssistantEventHandler):
            def on_event(self, event):
                if event.event == "thread.run.requires_action":
                    out=[{"tool_call_id":c.id,"output":FUNCS[c.function.name](**json.loads(c.function.arguments))} for c in event.data.required_action.submit_tool_outputs.tool_calls]
                    with client.beta.threads.runs.submit_tool_outputs_stream(thread_id="t", run_id=event.data.id, tool_outputs=out, event_handler=H()) as s: s.until_done()
        with client.beta.threads.runs.stream(thread_id="t", assistant_id=a.id, event_handler=H()) as s: s.until_done()
      - {name: a hosted run with a handler, orchestration: higher}
    - - |-
        import google.generativeai as genai
        chat = genai.GenerativeModel("g", tools=[fetch_page]).start_chat(enable_automatic_function_calling=True)
        print(chat.send_message(input()).text)
      - {name: automatic function calling, sure orchestration: higher}
    - - |-
        import google.generativeai as genai
        chat = genai.GenerativeModel("g", tools=[fetch_page]).start_chat(enable_automatic_function_calling=False)
        print(chat.send_message(input()).text)
      - {name: no automatic function calling, orchestration: middle}
- about: a hosted run, and a limit that takes the tools away
  typescript: |
    import OpenAI from "openai";
    const client = new OpenAI();
    const FUNCS = { fetch_page };
    const TOOLS = [{ type: "function", function: { name: "fetch_page", description: "d", parameters: {} } }];
    $
  cases:
    - - |-
        const a = await client.beta.assistants.create({model:"m", tools: TOOLS});
        let run = await client.beta.threads.runs.createAndPoll("t", {assistant_id: a.id});
        while (run.status === "requires_action") {
          const out = await Promise.all(run.required_action.submit_tool_outputs.tool_calls.map(async (c) => ({tool_call_id: c.id, output: await FUNCS[c.function.name](JSON.parse(c.function.arguments))})));
          run = await client.beta.threads.runs.submitToolOutputsAndPoll("t", run.id, {tool_outputs: out});
        }
      - {name: a loop on the status, sure orchestration: higher}
    - - |-
        const a = await client.beta.assistants.create({model:"m", tools: TOOLS});
        const act = async (run) => {
          const out = await Promise.all(run.required_action.submit_tool_outputs.tool_calls.map(async (c) => ({tool_call_id: c.id, output: await FUNCS[c.function.name](JSON.parse(c.function.arguments))})));
          run = await client.beta.threads.runs.submitToolOutputsAndPoll("t", run.id, {tool_outputs: out});
          return status(run);
        };
        const status = async (run) => { if (run.status === "completed") return; else if (run.status === "requires_action") return act(run); };
        status(await client.beta.threads.runs.createAndPoll("t", {assistant_id: a.id}));
      - {name: a recursion on the status, sure orchestration: higher}
    - - |-
        async function run(messages, depth=0){ const m=(await client.chat.completions.create({model:"m",messages,tools: depth<5?TOOLS:undefined})).choices[0].message;
         if(!m.tool_calls) return; for (const c of m.tool_calls) messages.push({role:"tool",tool_call_id:c.id,content:await FUNCS[c.function.name](JSON.parse(c.function.arguments))}); return run(messages, depth+1);}
        run([]);
      - {name: no tools past a depth, orchestration: middle, cap: 5}
    - - |-
        async function run(messages, depth=0){ const m=(await client.chat.completions.create({model:"m",messages,tools: TOOLS})).choices[0].message;
         if(!m.tool_calls) return; for (const c of m.tool_calls) messages.push({role:"tool",tool_call_id:c.id,content:await FUNCS[c.function.name](JSON.parse(c.function.arguments))}); return run(messages, depth+1);}
        run([]);
      - {name: tools at any depth, orchestration: higher}
- about: what a plain answer decides
  python: |
    import json, subprocess, sys
    from openai import OpenAI
    client = OpenAI()
    FUNCS = {"fetch_page": fetch_page, "add": add}
    TOOLS = [{"type": "function", "function": {"name": "fetch_page", "description": "d", "parameters": {}}}]
    def llm(p): return client.chat.completions.create(model="m", messages=[p]).choices[0].message.content
    $
  cases:
    - - |-
        p=input()
        for attempt in range(3):
            code=llm(p)
            try:
                exec(code); break
            except Exception as e:
                p=f"fix {e}"
      - {name: code is rewritten until it runs, orchestration: middle, cap: 3}
    - - |-
        def go(p):
            code=llm(p)
            try: exec(code)
            except Exception as e: go(f"fix {e}")
        go(input())
      - {name: code is rewritten by recursion, orchestration: higher}
    - - |-
        while True:
            try:
                plan=json.loads(llm("x")); break
            except ValueError: continue
        exec(plan["code"])
      - {name: a malformed answer is asked for again, sure orchestration: lower}
    - - |-
        obs=""
        for i in range(20):
            obs=subprocess.getoutput(llm(obs))
      - {name: a number of commands with their results, orchestration: middle}
    - - |-
        for q in json.loads(llm(input())): r=fetch_page("https://s.io/?q="+q)
        print(llm(r))
      - {name: one search for each item, sure orchestration: lower}
    - - |-
        def a(q): return llm("a"+q)
        def b(q): return llm("b"+q)
        {"a":a,"b":b}[llm("route").strip()]("q")
      - {name: a table of prompts, orchestration: middle}
    - - |-
        d=json.loads(llm("pick"))
        def weather(c): return requests.get("https://w.io/"+c).text
        def news(c): return requests.get("https://n.io/"+c).text
        if d["tool"]=="weather": r=weather(d["arg"])
        elif d["tool"]=="news": r=news(d["arg"])
        print(llm(r))
      - {name: one of two tools, sure orchestration: middle}
    - - |-
        import sqlite3
        q=input(); sql=llm(q)
        if not sql.lower().startswith("select"): raise ValueError
        rows=sqlite3.connect("a").execute(sql).fetchall()
        if rows: print(llm(f"{q} {rows}"))
      - {name: a check before the only action, sure orchestration: lower}
    - - |-
        match json.loads(llm("route"))["kind"]:
            case "a": llm("a")
            case _: llm("b")
      - {name: a parsed field called kind, orchestration: middle}
- about: who decides the branches of a graph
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
        def route(s):
            if llm.with_structured_output(Grade).invoke(s["q"]).kind=="a": return "write"
            return "polish"
        g.add_conditional_edges(START, route)
        graph=g.compile()
      - {name: a router at the start that calls a model, sure orchestration: middle}
    - - |-
        g.set_conditional_entry_point(lambda s: llm.with_structured_output(Grade).invoke(s["q"]).kind, {"a":"write","b":"polish"})
        graph=g.compile()
      - {name: a conditional entry point, sure orchestration: middle}
    - - |-
        g.add_conditional_edges(START, lambda s: "polish" if len(s["messages"])>1 else "write"); g.add_edge("write","polish"); g.add_edge("polish",END)
        g.compile().invoke({"q":input()})
      - {name: a router at the start that counts messages, sure orchestration: lower}
    - - |-
        def c(s):
            if "yes" in llm.invoke(s["q"]).content: return {"next":"a"}
            return {"next":"b"}
        g.add_node("c",c); g.add_edge(START,"c")
        g.add_conditional_edges("c", lambda s: s["next"], {"a":"write","b":END})
        graph=g.compile()
      - {name: a label that a node picks, sure orchestration: middle}
    - - |-
        g.add_node("c",lambda s:{"ok":llm.with_structured_output(Grade).invoke(s["q"]).ok}); g.add_edge(START,"c")
        g.add_conditional_edges("c", lambda s: "write" if s["ok"] else END)
        graph=g.compile()
      - {name: a flag that ends the run, sure orchestration: middle}
    - - |-
        def first(s):
            try:
                s["x"]=llm.invoke(s["q"]).content
            except Exception as e: s["error"]=str(e)
            return s
        def route(s):
            if s.get("error"): return END
            return "write"
        g.add_node("first",first); g.add_edge(START,"first")
        g.add_conditional_edges("first", route); g.add_edge("write",END)
        g.compile().invoke({"q":input()})
      - {name: an error that ends the run, sure orchestration: lower}
    - - |-
        g.add_edge(START,"write")
        g.add_conditional_edges("write", lambda s: [Send("polish",{"draft":x}) for x in s["draft"].split()], ["polish"]); g.add_edge("polish",END)
        graph=g.compile()
      - {name: one node for each item, sure orchestration: lower}
    - - |-
        def a(s): return Command(goto=llm.with_structured_output(Grade).invoke(s["q"]).kind)
        g.add_node("a",a); g.add_edge(START,"a"); g.add_edge("write",END)
        graph=g.compile()
      - {name: a node that names the next, sure orchestration: middle}
    - - |-
        from typing import Literal
        g.add_node("pre",write); g.add_edge(START,"pre"); g.add_edge("pre","c")
        g.add_node("c",lambda s:{"kind":llm.with_structured_output(Grade).invoke(s["q"]).kind})
        def r(s)->Literal["write","polish"]: return s["kind"]
        g.add_conditional_edges("c", r); g.add_edge("write",END); g.add_edge("polish",END)
        graph=g.compile()
      - {name: targets that only a type lists, sure orchestration: middle}
    - - |-
        g.add_node("count",lambda s:{"n":s["n"]+1})
        g.add_edge(START,"write"); g.add_edge("write","count")
        g.add_conditional_edges("count", lambda s: END if s["n"]>=3 else "polish"); g.add_edge("polish","write")
        graph=g.compile()
      - {name: a number of rounds, sure orchestration: lower}
    - - |-
        def judge(s): return {"ok":llm.with_structured_output(Grade).invoke(s["draft"]).ok,"tries":s.get("tries",0)+1}
        def route(s):
            if s["ok"] or s["tries"]>=3: return END
            return "write"
        g.add_node("j",judge); g.add_edge(START,"write"); g.add_edge("write","j"); g.add_conditional_edges("j",route)
        graph=g.compile()
      - {name: rounds until a judge agrees, orchestration: middle, cap: 3}
    - - |-
        def do(s): return {"out":llm.invoke(s["draft"][s["i"]]).content,"i":s["i"]+1}
        g.add_node("do",do); g.add_edge(START,"write"); g.add_edge("write","do")
        g.add_conditional_edges("do",lambda s: "do" if s["i"]<len(s["draft"]) else "polish"); g.add_edge("polish",END)
        graph=g.compile()
      - {name: the steps of a plan in turn, sure orchestration: lower}
- about: the steps of a workflow
  python: |
    from llama_index.core.workflow import Workflow, step, Event, StartEvent, StopEvent, Context
    from llama_index.llms.openai import OpenAI
    llm=OpenAI()
    class A(Event): pass
    class B(Event): pass
    $
  cases:
    - - |-
        class W(Workflow):
            @step
            async def a(self, ctx: Context, ev: StartEvent) -> A:
                for q in str(await llm.acomplete(ev.q)).split(): ctx.send_event(A(q=q))
            @step
            async def b(self, ctx: Context, ev: A) -> StopEvent:
                evs=ctx.collect_events(ev,[A]*3)
                if evs is None: return None
                return StopEvent(result=await llm.acomplete(str(evs)))
        W().run(q="x")
      - {name: events that are sent and collected, sure orchestration: lower}
    - - |-
        class W(Workflow):
            @step
            async def a(self, ctx: Context, ev: StartEvent) -> A|B:
                if "yes" in str(await llm.acomplete(ev.q)): return A()
                return B()
            @step
            async def b(self, ev: A) -> StopEvent: return StopEvent(result=await llm.acomplete("a"))
            @step
            async def c(self, ev: B) -> StopEvent: return StopEvent(result=await llm.acomplete("b"))
        W().run(q="x")
      - {name: an event that the answer picks, sure orchestration: middle}
    - - |-
        class W(Workflow):
            @step
            async def a(self, ctx: Context, ev: StartEvent|B) -> A|StopEvent:
                if "done" in str(await llm.acomplete(ev.q)): return StopEvent()
                ctx.send_event(A())
            @step
            async def b(self, ev: A) -> B: return B(q=await llm.acomplete("a"))
        W(timeout=None).run(q="x")
      - {name: a cycle through a sent event, sure orchestration: higher}
- about: a limit in a tool
  python: |
    import json
    from openai import OpenAI
    class Pager:
        page = 0
        def more(self):
            self.page += 1
            return self.page < 5
    pager = Pager()
    FUNCS = {"more": pager.more, "add": add}
    while True:
        reply = OpenAI().chat.completions.create(model="m", messages=[], tools=SCHEMAS).choices[0].message
        call = reply.tool_calls[0].function
        if not $: break
  cases:
    - ["FUNCS[call.name](**json.loads(call.arguments))", {orchestration: higher}]
    - ["reply.tool_calls or not pager.more()", {orchestration: middle, cap: 5}]
