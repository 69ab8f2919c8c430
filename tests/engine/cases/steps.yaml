# Steps that reach an interface or a log across a gap in which no value can be followed.

- about: a page that draws one kind of message
  files:
    static/app.js: |
      const feed = new EventSource("/feed");
      $
  python: &server |
    import json
    from openai import OpenAI
    def work(bus):
        while True:
            reply = OpenAI().chat.completions.create(model="m", messages=[], tools=SCHEMAS).choices[0].message
            if not reply.tool_calls:
                return bus.put({"type": "done", "text": reply.content})
            for call in reply.tool_calls:
                bus.put({"type": "doing", "text": call.function.arguments})
                bus.put({"errand": call.function.name})
                add(**json.loads(call.function.arguments))
    work(Bus())
  cases:
    - ['feed.onmessage = (m) => { if (m.type === "doing") box.textContent = m.text; };', &guess {observability: lower, sure observability: null}]
    - ["feed.onmessage = (m) => { switch (m.type) { case 'doing': put(m.text); } };\nfunction put(t) { box.innerHTML += t; }", {<<: *guess}]
    - ['feed.onmessage = (m) => { if (m.type !== "doing") return; box.textContent = m.text; };', {<<: *guess}]
    - ['feed.addEventListener("doing", (m) => { box.textContent = m.data; });', {<<: *guess}]
    - ['feed.onmessage = ({ errand }) => { box.textContent = errand; };', {<<: *guess}]
    - ['const on = { doing: (m) => { box.textContent = m.text; } };', {<<: *guess}]
    - ['feed.onmessage = (m) => { if (m.type === "doing") box.textContent = "Working"; };', &unshown {observability: higher, sure observability: null}]
    - ['feed.onmessage = (m) => { if (m.type === "done") box.textContent = m.text; };', {<<: *unshown}]
    - ['feed.onmessage = (m) => { if (m.type === "doing") return; box.textContent = m.text; };', {<<: *unshown}]
- about: a window that drains what another process sends
  files:
    window.py: |
      $
  python: *server
  cases:
    - ["import tkinter\nfor m in inbox:\n    if m['type'] == 'doing': box.insert('end', m['text'])", {<<: *guess}]
    - ["import streamlit as st, requests\nst.write(requests.get(URL).json()['errand'])", {<<: *guess}]
    - ["import textual\nclass Feed:\n    def on_news(self, m):\n        match m.type:\n            case 'doing': self.log_box.write(m.text)", {<<: *guess}]
    - ["import streamlit as st, requests\nst.write(requests.get(URL).json()['text'])", {<<: *unshown}]
- about: an agent's messages that go by no library's word
  files:
    static/app.js: |
      new WebSocket("/feed").onmessage = (m) => { if (m.type === "$") box.textContent = m.text; };
  python: |
    from agents import Agent, Runner, set_tracing_disabled
    set_tracing_disabled(True)
    def work(bus):
        plan = Runner.run_sync(Agent(name="planner"), "Plan").final_output
        bus.put({"type": "draft", "text": plan})
        bus.put({"type": "report", "text": Runner.run_sync(Agent(name="writer"), plan).final_output})
    work(Bus())
  cases:
    - [draft, {<<: *guess}]
    - [report, {<<: *unshown}]
- about: an interface that gets its agent by a way that can't be followed
  files:
    window.py: |
      $
  python: &agent |
    from langgraph.prebuilt import create_react_agent
    graph = create_react_agent(model, [add])
  cases:
    - ["import streamlit as st\nfor m in st.session_state.past:\n    for call in m.tool_calls: st.code(call['args'])", {<<: *guess}]
    - ["import streamlit as st\nfor m in past():\n    if isinstance(m, ToolMessage): show(m)\ndef show(m): st.json(m.content)", {<<: *guess}]
    - ["import streamlit as st\nclass Hook:\n    def on_tool_start(self, tool, text): self.box.markdown(text)", {<<: *guess}]
    - ["import chainlit as cl\nasync def show(e):\n    if e['event'] == 'on_tool_end':\n        async with cl.Step() as step: step.output = e['data']", {<<: *guess}]
    - ["import gradio as gr\ndef chat(past):\n    for m in updates():\n        if m.type == 'tool': yield gr.ChatMessage(content=m.content)", {<<: *guess}]
    - ["import gradio as gr\ndef chat(text):\n    for m in updates():\n        if m.tool_calls: yield str(m.tool_calls)\ngr.ChatInterface(chat)", {<<: *guess}]
    - ["import slack_bolt\ndef reply(say):\n    for call in last().tool_calls: say(f'Using {call}')", {<<: *guess}]
    - ["import streamlit as st\nfor m in past():\n    if m.tool_calls: st.write('Working')\n    else: st.write(m.content)", {<<: *unshown}]
    - ["import streamlit as st\nfor m in past():\n    if m.type != 'tool': st.write(m.content)", {<<: *unshown}]
    - ["import streamlit as st\nst.write(len(last().tool_calls))", {<<: *unshown}]
    - ["import streamlit as st\nst.write(llm.invoke(last().tool_calls).content)", {<<: *unshown}]
    - ["import slack_bolt\ndef reply(say): say(last().content)", {<<: *unshown}]
- about: a chat in TypeScript
  files:
    bot.ts: |
      import { Client } from "discord.js";
      export async function relay(stream, message) {
        let text = "";
        for await (const chunk of stream) {
          switch (chunk.type) {
            case "tool-call": $; break;
            case "text-delta": text = chunk.text; break;
          }
          await message.edit(text);
        }
      }
  python: *agent
  cases:
    - ["text = `Using ${chunk.args}`", {<<: *guess}]
    - ['text = "Working"', {<<: *unshown}]
- about: templates
  files:
    templates/chat.html: |
      $
  python: *agent
  cases:
    - ["{% for call in message.tool_calls %}<p>{{ call }}</p>{% endfor %}", {sure observability: lower}]
    - ["<p *ngIf=\"part.type === 'tool_use'\">{{ part.name }}</p>", {sure observability: lower}]
    - ["<p x-if=\"part.role === 'tool'\" x-text=\"part.content\"></p>", {sure observability: lower}]
    - ["<p>{{ part.toolName }}</p>", {sure observability: lower}]
    - ["{% for file in message.files %}<p>{{ file }}</p>{% endfor %}", {<<: *unshown}]
- about: a page that picks out tool calls before it draws
  files:
    web/App.tsx: |
      import React from "react";
      export default function App({ parts, last }) {
        $
      }
  python: *agent
  cases:
    - ["const calls = parts.filter((p) => p.type === 'TOOL_CALL');\nreturn calls.map((c) => <b>{c.name}</b>);", {sure observability: lower}]
    - ["return last.kind === Kinds.ToolResult && <pre>{last.text}</pre>;", {sure observability: lower}]
    - ["const isCall = last.role === 'tool';\nreturn isCall ? <pre>{last.text}</pre> : null;", {sure observability: lower}]
    - ["const said = parts.filter((p) => p.role !== 'tool');\nreturn said.map((p) => <b>{p.text}</b>);", {sure observability: null}]
    - ["return <b>{last.toolCalls.length}</b>;", {sure observability: null}]
    - ["return <b key={last.toolCalls[0].id}>Working</b>;", {sure observability: null}]
- about: a ready-made chat
  files:
    web/App.tsx: |
      import { ChatSection } from "$";
  python: *agent
  cases:
    - ["@llamaindex/chat-ui", {<<: *guess}]
    - ["@mui/material", {observability: higher}]
- about: a function that Chainlit shows as a step
  python: |
    import json
    import chainlit as cl
    from openai import OpenAI
    $
    async def use(call): return add(**json.loads(call.function.arguments))
    @cl.on_message
    async def chat(asked):
        while True:
            reply = OpenAI().chat.completions.create(model="m", messages=[], tools=SCHEMAS).choices[0].message
            if not reply.tool_calls:
                return await cl.Message(reply.content).send()
            for call in reply.tool_calls:
                await use(call)
  cases:
    - ["@cl.step(type='tool')", {observability: lower}]
    - ["@cl.cache", {sure observability: higher}]
- about: the level of a log
  python: |
    import json, logging
    from openai import OpenAI
    log = logging.getLogger()
    for call in OpenAI().chat.completions.create(model="m", messages=[], tools=SCHEMAS).choices[0].message.tool_calls:
        add(**json.loads(call.function.arguments))
        $
  cases:
    - ["log.info(call)", {sure observability: middle}]
    - ["log.debug(call)", {observability: higher, observability range: [middle, higher]}]
    - ["log.setLevel(logging.DEBUG if loud else logging.INFO)\nlog.debug(call)", {observability: higher}]
    - ["logging.basicConfig(level=logging.DEBUG)\nlog.debug(call)", {observability: middle}]
    - ["log.setLevel(os.getenv('LOG_LEVEL', 'DEBUG'))\nlog.debug(call)", {observability: middle}]
    - ["from loguru import logger\nlogger.debug(call)", {sure observability: middle}]
- about: the last message of each update
  python: |
    from langgraph.prebuilt import create_react_agent
    for update in create_react_agent(model, [add]).stream({}, stream_mode="values"):
        last = update["messages"][-1]
        $
    print(last.content)
  cases:
    - ["last.pretty_print()", {observability: middle}]
    - ["print(last.content)", {observability: middle}]
    - ["print('Working')", {sure observability: higher}]
- about: an answer that decides on another call
  python: |
    from pydantic_ai import Agent
    verdict = Agent("m").run_sync("Is it spam?").output
    $
    if verdict == "unsure":
        Agent("m").run_sync("Look closer")
  cases:
    - ["print(verdict)", {observability: middle}]
    - ["", {observability: higher}]
- about: a tool's result as the answer
  python: |
    import json, streamlit as st
    from openai import OpenAI
    for call in OpenAI().chat.completions.create(model="m", messages=[], tools=SCHEMAS).choices[0].message.tool_calls:
        page = requests.get(**json.loads(call.function.arguments)).text
        st.write($)
  cases:
    - [page, {<<: *guess}]
    - ["call, page", {sure observability: lower}]
- about: a page that picks among one agent's messages
  python: |
    import streamlit as st, chainlit as cl
    from langgraph.prebuilt import create_react_agent
    agent = create_react_agent(model, [add])
    $
  cases:
    - ["for m, _ in agent.stream({}):\n    if isinstance(m, AIMessage): st.write(m.content)", {<<: *unshown}]
    - ["for m, _ in agent.stream({}):\n    if isinstance(m, ToolMessage): st.write(m.content)", {sure observability: lower}]
    - ["for e in agent.astream_events({}):\n    if e['event'] == 'on_chat_model_stream': st.write(e['data'])", {<<: *unshown}]
    - ["for e in agent.astream_events({}):\n    if e['event'] == 'on_tool_start': st.write(e['data'])", {sure observability: lower}]
    - ["for m, _ in agent.stream({}): st.write(m.content)", {<<: *guess}]
    - ["st.session_state.past = agent.invoke({})['messages']", {<<: *unshown}]
    - ["cl.user_session.set('past', agent.invoke({})['messages'])", {observability: higher}]
- about: a page that picks among a team's messages
  python: |
    import streamlit as st
    from autogen_agentchat.agents import AssistantAgent
    from autogen_agentchat.teams import RoundRobinGroupChat
    for m in RoundRobinGroupChat([AssistantAgent("a"), AssistantAgent("b")]).run_stream(task="Go"):
        if isinstance(m, $): st.write(m)
  cases:
    - [TextMessage, {sure observability: lower}]
    - [TaskResult, {observability: higher}]
- about: a run that is awaited or streamed
  python: |
    from llama_index.core.agent.workflow import FunctionAgent
    async def main():
        running = FunctionAgent(tools=[add]).run("Go")
        $
  cases:
    - ["print(await running)", {sure observability: higher}]
    - ["async for event in running.stream_events(): print(event)", {sure observability: middle}]
- about: a log of failures
  typescript: |
    import { generateText, tool } from "ai";
    async function execute({ url }) { $ }
    await generateText({ model, tools: { get: tool({ execute }) } });
  cases:
    - ["try { return await fetch(url); } catch { console.error('Failed', url); }", {observability: higher}]
    - ["try { console.error('Getting', url); return await fetch(url); } catch {}", {observability: middle}]
- about: a framework's own page, served by a command
  files:
    Dockerfile: |
      $
  python: |
    from google.adk.agents import Agent
    root_agent = Agent(name="a", tools=[add])
  cases:
    - ['CMD ["adk", "web", "--port", "80"]', {<<: *guess}]
    - ["CMD adk web", {<<: *guess}]
    - ["CMD adk api_server # or adk web", {sure observability: higher}]
- about: a framework's own page, served by a call
  python: |
    from google.adk.agents import Agent
    from google.adk.cli.fast_api import get_fast_api_app
    root_agent = Agent(name="a", tools=[add])
    app = get_fast_api_app(agents_dir=".", allow_origins=[], web=$)
  cases:
    - ["True", {observability: lower, guessed: [observability]}]
    - ["False", {observability: higher, guessed: []}]
- about: a window or a terminal session that is handed steps
  files:
    ui.py: |
      $
  python: |
    import json
    from openai import OpenAI
    class Doing: ...
    def work(bus):
        while True:
            reply = OpenAI().chat.completions.create(model="m", messages=[], tools=SCHEMAS).choices[0].message
            if not reply.tool_calls:
                return bus.put(Done(reply.content))
            for call in reply.tool_calls:
                print(call)
                bus.put(Doing(call.function.name))
                bus.put(("busy", call.function.arguments))
                bus.emit("working", call.function.name)
                add(**json.loads(call.function.arguments))
    work(Bus())
  cases:
    - ["import textual\nclass A:\n  def drain(self):\n    e = self.q.get()\n    if isinstance(e, Doing): self.query_one('#l').write(e.name)", {observability: lower}]
    - ["import textual\nclass A:\n  def on_doing(self, e): self.query_one('#l').write(e.name)", {observability: lower}]
    - ["import tkinter\nkind, text = q.get()\nif kind == 'busy': box.insert('end', text)", {observability: lower}]
    - ["import tkinter\nkind, text = q.get()\nif kind == 'done': box.insert('end', text)", {observability: middle}]
    - ["import prompt_toolkit\nfrom rich.panel import Panel\nwhile True:\n  e = q.get()\n  if isinstance(e, Doing): console.print(Panel(e.name))", {observability: lower}]
    - ["import curses\nfor e in q:\n  if isinstance(e, Doing): win.addstr(e.name)", {observability: lower}]
    - ["import nicegui\n@sio.on('working')\ndef f(d): nicegui.ui.label(d)", {observability: lower}]
    - ["import PyQt6\nclass W:\n  def f(self, e):\n    if isinstance(e, Doing): self.box.appendPlainText(e.name)", {observability: lower}]
- about: a page that is sent named events
  files:
    web/App.tsx: |
      import React, {useState} from "react";
      $
  typescript: |
    import OpenAI from "openai";
    async function work(out) {
      while (true) {
        const { message } = (await new OpenAI().chat.completions.create({ model: "m", messages, tools })).choices[0];
        if (!message.tool_calls) return message.content;
        for (const call of message.tool_calls) {
          console.log(call);
          out.write(`event: doing\ndata: ${JSON.stringify(call.function)}\n\n`);
          io.emit("busy", call.function);
          sendEvent(out, "going", call.function.name);
          await add(JSON.parse(call.function.arguments));
        }
      }
    }
    function sendEvent(out, type, data) { out.write(JSON.stringify({ type, data })); }
    work(x);
  cases:
    - ["export function A() { const [x, setX] = useState(); feed.addEventListener('doing', (e) => setX(e.data)); return <p>{x}</p>; }", {observability: lower}]
    - ["export function A({ e }) { return e.type === 'going' && <p>{e.data}</p>; }", {observability: lower}]
    - ["export function A({ e }) { return <p>{e.data}</p>; }", {observability: middle}]
- about: the steps in each framework's result
  python: |
    $
  cases:
    - ["import streamlit as st\nfrom autogen import AssistantAgent, UserProxyAgent\nr = UserProxyAgent('u').initiate_chat(AssistantAgent('a'), message='x')\nfor m in r.chat_history: st.write(m['content'])", {observability: lower}]
    - ["import streamlit as st\nfrom autogen import AssistantAgent, UserProxyAgent\nr = UserProxyAgent('u').initiate_chat(AssistantAgent('a'), message='x')\nfor m in r.chat_history:\n  if m['role'] == 'user': st.write(m['content'])", {observability: lower}]
    - ["import streamlit as st\nfrom langchain.agents import AgentExecutor\nr = AgentExecutor(agent=a, tools=[add], return_intermediate_steps=True).invoke({})\nif r['intermediate_steps']:\n  for a, o in r['intermediate_steps']: st.write(a.log)", {observability: lower}]
    - ["import streamlit as st\nfrom langchain.agents import AgentExecutor\nfor c in AgentExecutor(agent=a, tools=[add]).stream({}):\n  if 'actions' in c: st.write(c['actions'][0].tool)", {observability: lower}]
    - ["import streamlit as st\nfrom langgraph.prebuilt import create_react_agent\nfor c in create_react_agent(m, [add]).stream({}):\n  if 'tools' in c: st.write(c['tools']['messages'][0].content)", {observability: lower}]
    - ["import streamlit as st\nfrom smolagents import CodeAgent\na = CodeAgent(tools=[], model=m)\na.run('x')\nfor s in a.memory.steps:\n  if s.observations: st.code(s.observations)", {observability: lower}]
    - ["import streamlit as st\nfrom agents import Agent, Runner\nr = Runner.run_sync(Agent(name='m', tools=[add]), 'x')\nfor i in r.new_items:\n  if isinstance(i, ToolCallItem): st.write(i)", {observability: lower}]
    - ["import streamlit as st\nfrom pydantic_ai import Agent\nr = Agent('m', tools=[add]).run_sync('x')\nfor m in r.all_messages():\n  for p in m.parts:\n    if p.part_kind == 'tool-return': st.write(p.content)", {observability: lower}]
    - ["import streamlit as st\nfrom google.adk.agents import Agent\nfrom google.adk.runners import InMemoryRunner\nfor e in InMemoryRunner(Agent(name='a', tools=[add])).run(new_message='x'):\n  for p in e.content.parts:\n    if p.executable_code: st.code(p.executable_code.code)", {observability: lower}]
    - ["import streamlit as st\nfrom strands import Agent\na = Agent(tools=[add])\na('x')\nfor m in a.messages:\n  for c in m['content']:\n    if 'toolUse' in c: st.json(c['toolUse'])", {observability: lower}]
    - ["import streamlit as st, dspy\nr = dspy.ReAct('q->a', tools=[add])(q='x')\nst.json(r.trajectory)", {observability: lower}]
    - ["import streamlit as st\nfrom agno.agent import Agent\nfor c in Agent(tools=[add]).run('x', stream=True):\n  if c.event == 'ToolCallStarted': st.write(c.tool.tool_name)", {observability: lower}]
    - ["from langgraph.prebuilt import create_react_agent\nimport pymongo\nr = create_react_agent(m, [add]).invoke({})\npymongo.MongoClient().app.history.insert_one({'m': r['messages']})", {observability: middle}]
- about: a command that is read from a plain answer, and sent to a page
  files:
    static/app.js: |
      socket.on("shell", (m) => { box.textContent = m; });
      fetch("/state").then((state) => { box.innerHTML = state.history.map((line) => add(line)); });
      function add(line) { box.innerHTML += line; }
  python: |
    import flask, openai, subprocess
    app, past, lines = flask.Flask(__name__), [], []
    @app.post("/work")
    def work():
        while "DONE" not in (line := openai.responses.create(model="m", input=past).output_text):
            past.append(subprocess.getoutput(line))
            $
        return {"history": lines, "verdict": line}
  cases:
    - ["bus.emit('shell', line)", {<<: *guess}]
    - ["out.write(f'event: shell\\ndata: {line}')", {<<: *guess}]
    - ["lines.append(line)", {<<: *guess}]
    - ["bus.emit('shell', 'Working')", {observability: higher}]
- about: what a graph's node prints
  python: |
    import openai
    from langgraph.graph import StateGraph
    def ask(state): return openai.responses.create(model="m", input=state["mail"]).output_text
    def sort(state):
        kind = openai.responses.create(model="small", input=state["mail"]).output_text
        print($)
        return {"kind": kind}
    graph = StateGraph(dict).add_node("sort", sort).add_node("ask", ask).add_edge("sort", "ask")
    graph.set_entry_point("sort").compile().invoke({})
  cases:
    - [kind, {observability: middle}]
    - ["'Sorted'", {observability: higher}]
- about: an agent that Mastra's server starts
  typescript: |
    import { Agent } from "@mastra/core/agent";
    import { Mastra } from "@mastra/core";
    export const mastra = new Mastra({ agents: { poet: new Agent({ model, tools: { add } }) }, $ });
  cases:
    - ["observability: { default: { enabled: true } }", {observability: middle}]
    - ["", {observability: higher}]
- about: a page's store that keeps one kind of message
  files:
    web/App.tsx: |
      export const App = () => <Feed />;
    web/store.ts: |
      import { create } from "zustand";
      export const useStore = create((set) => ({ listen() { socket.on("$", (m) => set((old) => ({ feed: [...old.feed, m] }))); } }));
  python: *server
  cases:
    - [doing, {<<: *guess}]
    - [done, {<<: *unshown}]
- about: a query that a route gives to its page
  files:
    templates/index.html: |
      <pre>{{ statement }}</pre>{% for row in rows %}{% endfor %}
  python: |
    import flask, openai, sqlite3
    class Reply:
        def __init__(self, statement): self.statement = statement
    @flask.Flask(__name__).post("/ask")
    def ask():
        sql = openai.responses.create(model="m", input="Count").output_text
        sqlite3.connect("shop.db").execute(sql)
        return $
  cases:
    - ["flask.render_template('index.html', statement=sql)", {<<: *guess}]
    - ["Reply(sql)", {<<: *guess}]
    - ["flask.render_template('index.html', statement='Done')", {observability: higher}]
- about: other ways in which a tool call comes out
  python: |
    import argparse, json, openai
    parser = argparse.ArgumentParser()
    parser.add_argument("--loud", action="store_true")
    for call in openai.chat.completions.create(model="m", messages=[], tools=SCHEMAS).choices[0].message.tool_calls:
        add(**json.loads(call.function.arguments))
        $
  cases:
    - ["input(f'Keep {call}? ')", {sure observability: middle}]
    - ["import chainlit\nchainlit.AskActionMessage(content=f'Keep {call}?')", {observability: lower}]
    - ["from langfuse.openai import openai", {observability: middle, sure observability: null}]
    - ["input('Keep it? ')", {observability: higher}]
    - ["if parser.parse_args().loud: print(call)", {observability: higher}]
- about: the outputs of a crew's tasks
  python: |
    import streamlit as st
    from crewai import Agent, Crew, Task
    writer = Agent(role="writer")
    outline, article = Task(agent=writer), Task(agent=writer)
    Crew(agents=[writer], tasks=[outline, article]).kickoff()
    st.markdown($.output.raw)
  cases:
    - [outline, {observability: lower}]
    - [article, {observability: higher}]
- about: a search term whose results feed the answer
  python: |
    import openai
    def ask(text): return openai.responses.create(model="m", input=text).output_text
    term = ask("What should I look up?")
    report = ask(requests.get("https://example.com/search", params={"q": term}).text)
    print($)
  cases:
    - [term, {observability: middle}]
    - [report, {observability: higher}]
- about: a query that a graph's node prints
  python: |
    import openai, sqlite3
    from langgraph.graph import StateGraph
    def look_up(state):
        sql = openai.responses.create(model="m", input="Count").output_text
        print($)
        return {"rows": sqlite3.connect("shop.db").execute(sql)}
    StateGraph(dict).add_node("look_up", look_up).set_entry_point("look_up").compile().invoke({})
  cases:
    - [sql, {observability: middle}]
    - ["'Looking'", {observability: higher}]
- about: a command that is written to a file
  typescript: |
    import fs from "fs";
    import OpenAI from "openai";
    import { execSync } from "child_process";
    const line = (await new OpenAI().responses.create({ model: "m" })).output_text;
    fs.createWriteStream("$").write(line);
    execSync(line);
  cases:
    - [agent.log, {observability: middle}]
    - [catalog.sh, {observability: higher}]
