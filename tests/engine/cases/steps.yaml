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
