- about: steps on their way to a window
  python: |
    import json, queue, threading
    import streamlit as st
    from openai import OpenAI
    updates = queue.Queue()
    def work(report):
        while True:
            message = OpenAI().chat.completions.create(model="m", messages=[], tools=SCHEMAS).choices[0].message
            if not message.tool_calls:
                return message.content
            for call in message.tool_calls:
                report(call.function.name)
                add(**json.loads(call.function.arguments))
    def drain():
        while True:
            st.code(updates.get())
    $
  cases:
    - ["threading.Thread(target=work, args=(updates.put,)).start()\ndrain()", {sure observability: lower}]
    - ["threading.Thread(target=drain).start()\nst.write(work(lambda step: updates.put(step)))", {observability: lower, sure observability: null}]
    - ["st.write(work(st.code))", {sure observability: lower}]
- about: a window beside an agent
  files:
    window.py: |
      $
  python: |
    import json
    from openai import OpenAI
    for call in OpenAI().chat.completions.create(model="m", messages=[], tools=SCHEMAS).choices[0].message.tool_calls:
        print(call.function.name, add(**json.loads(call.function.arguments)))
  cases:
    - ["import tkinter\ntkinter.Label(text=open('out.txt').read())", {observability: middle, sure observability: null}]
    - ["import ttkbootstrap", {observability: middle, sure observability: null}]
    - ["import prompt_toolkit", {observability: middle, sure observability: null}]
    - ["import textual\nclass ToolCallWidget: ...", {observability: lower, sure observability: null}]
    - ["import textual\ndef render_tool_call(call): ...", {observability: lower, sure observability: null}]
    - ["import rich\ndef render_tool_call(call): ...", {sure observability: middle}]
    - ["# import tkinter", {sure observability: middle}]
    - ["import sys, streamlit\nsys.stdout = Box()", {observability: lower}]
    - ["import sys, streamlit\nsys.stdout = sys.__stdout__", {observability: middle}]
- about: a module that is named like a toolkit
  files: {teams.py: "SIZE = 2"}
  python: |
    import json, $
    from openai import OpenAI
    for call in OpenAI().chat.completions.create(model="m", messages=[], tools=SCHEMAS).choices[0].message.tool_calls:
        print(call.function.name, add(**json.loads(call.function.arguments)))
  cases:
    - [teams, {sure observability: middle}]
    - [discord, {sure observability: null}]
- about: a Python server's ways to its page
  files:
    static/index.html: |
      <script>
      new EventSource("/chat").onmessage = ({ data }) => {
        const event = JSON.parse(data);
        if (event.kind === "doing") box.textContent += event.thought;
      };
      </script>
  python: |
    import asyncio, json
    from fastapi import FastAPI, WebSocket
    from fastapi.responses import StreamingResponse
    from sse_starlette.sse import EventSourceResponse
    from openai import OpenAI
    app = FastAPI()
    async def work(report):
        while True:
            message = OpenAI().chat.completions.create(model="m", messages=[], tools=SCHEMAS).choices[0].message
            if not message.tool_calls:
                return message.content
            for call in message.tool_calls:
                await report({"kind": "doing", "thought": call.function.name})
                add(**json.loads(call.function.arguments))
    async def ignore(step): ...
    async def drain(steps):
        while True:
            yield await steps.get()
    @app.get("/chat")
    async def chat(socket: WebSocket):
        $
  cases:
    - ["await work(socket.send_json)", {observability: lower}]
    - ["steps = asyncio.Queue()\nasyncio.create_task(work(steps.put))\nreturn EventSourceResponse(drain(steps))", {observability: lower}]
    - ["steps = asyncio.Queue()\nasyncio.create_task(work(lambda step: steps.put(step)))\nreturn StreamingResponse(drain(steps))", {observability: lower}]
    - ["return await work(ignore)", {sure observability: null}]
- about: a TypeScript server's ways to its page
  files:
    public/app.js: |
      new WebSocket("/chat").onmessage = ({ data }) => show(JSON.parse(data).thought);
  typescript: |
    import OpenAI from "openai";
    import express from "express";
    import { EventEmitter } from "node:events";
    import { WebSocketServer } from "ws";
    import { Server } from "socket.io";
    import { streamSSE } from "hono/streaming";
    async function work(report) {
      while (true) {
        const { message } = (await new OpenAI().chat.completions.create({ model: "m", messages, tools })).choices[0];
        if (!message.tool_calls) return message.content;
        for (const call of message.tool_calls) {
          report(JSON.stringify({ thought: call.function.name }));
          await add(JSON.parse(call.function.arguments));
        }
      }
    }
    $
  cases:
    - ['express().get("/chat", (asked, out) => work((step) => out.write(`data: ${step}`)));', {observability: lower}]
    - ['new WebSocketServer().on("connection", (peer) => work((step) => peer.send(step)));', {observability: lower}]
    - ['new Server().on("connection", (peer) => work((step) => peer.emit("step", step)));', {observability: lower}]
    - ['export const GET = (c) => streamSSE(c, (out) => work((data) => out.writeSSE({ data })));', {observability: lower}]
    - ['export const GET = () => new Response(new ReadableStream({ async start(out) { await work((step) => out.enqueue(step)); } }));', {observability: lower}]
    - ['export function activate(panel) { work((step) => panel.webview.postMessage(step)); } activate(view);', {observability: lower}]
    - ['const bus = new EventEmitter(); bus.on("step", (step) => peer.send(step)); work((step) => bus.emit("step", step));', {observability: lower}]
    - ['express().get("/chat", async (asked, out) => out.json(await work(() => {})));', {observability: higher}]
- about: what a page draws
  at: ai==5.0.0
  files:
    app/page.tsx: |
      import { useChat } from "@ai-sdk/react";
      export default function Page() {
        return useChat().messages.map((message) => message.parts.map((part) => {
          $
        }));
      }
  typescript: &route |
    import { streamText, tool } from "ai";
    export const POST = () => streamText({ model, tools: { add: tool({ execute: add }) } }).toUIMessageStreamResponse();
  cases:
    - ['if (part.type === "tool-add") return <pre>{part.output}</pre>;', {sure observability: lower}]
    - ['switch (part.type) { case "text": return null; case "dynamic-tool": return <Call call={part} />; }', {sure observability: lower}]
    - ['return part.type.startsWith("tool-") && part.output && <Call call={part} />;', {sure observability: lower}]
    - ['return isToolUIPart(part) ? <Call call={part} /> : null;', {sure observability: lower}]
    - ['return message.tool_calls?.length > 0 && <Calls of={message} />;', {sure observability: lower}]
    - ['return message.toolInvocations?.map((call) => <Call call={call} />);', {sure observability: lower}]
    - ['return <b>{part.toolName}</b>;', {sure observability: lower}]
    - ['if (part.type === "tool-add") return <i>Working</i>;', {sure observability: null}]
    - ['if (part.type === "tool-add") return null; return <p>{part.text}</p>;', {sure observability: null}]
    - ['return message.role !== "tool" && <p>{part.text}</p>;', {sure observability: null}]
    - ['return !message.toolInvocations && <p>{part.text}</p>;', {sure observability: null}]
    - ['return (message.role === "tool" || message.role === "user") && <p>{message.id}</p>;', {sure observability: null}]
    - ['return <p>{part.text}</p>;', {observability: higher, sure observability: null}]
    # A project's own words make a guess.
    - ['return <p>{part.toolResult}</p>;', &guess {observability: lower, sure observability: null}]
    - ['return <p>{part.agentName}</p>;', {<<: *guess}]
    - ['return <p>{part.reasoning}</p>;', {<<: *guess}]
    - ['return <p>{part.action}</p>;', {<<: *guess}]
    - ['return part.steps.map(draw);', {<<: *guess}]
    - ['return part.events.map(draw);', {<<: *guess}]
    - ['return part.kind === `tool` ? draw(part) : null;', {<<: *guess}]
- about: a component that draws tool calls
  at: ai==5.0.0
  files:
    components/call.tsx: |
      export const Call = ({ part }) => <b>{part.toolName}</b>;
    app/page.tsx: |
      $
  typescript: *route
  cases:
    - ['import { Call } from "@/components/call";', {sure observability: lower}]
    - ['import { Text } from "@/components/text";', {sure observability: null}]
- about: a page in a plain script
  at: ai==5.0.0
  files:
    web/src/App.js: |
      $
      export default ({ part }) => <b>{part.toolName}</b>;
  typescript: *route
  cases:
    - ['import React from "react";', {sure observability: lower}]
    - ['import { render } from "jsx-email";', {observability: middle}]
- about: a page beside an agent whose tools are built in
  files:
    web/App.tsx: |
      import React from "react";
      export default ({ part }) => $;
  python: |
    from claude_agent_sdk import query
    async def main():
        async for message in query(prompt="Tidy up"):
            print(message)
  cases:
    - ['part.type === "tool_use" && <b>{part.name}</b>', {sure observability: lower}]
    - ["<b>{part.text}</b>", {observability: middle, sure observability: null}]
- about: a page that asks for more than its route was seen to give
  files:
    static/app.js: fetch("/ask").then($);
  python: |
    from flask import Flask, jsonify
    from langgraph.prebuilt import create_react_agent
    @Flask(__name__).post("/ask")
    def ask():
        return jsonify(create_react_agent(model, [add]).invoke({})["messages"][-1].content)
  cases:
    - ["draw", {sure observability: higher}]
    - ["(reply) => draw(reply.reasoning)", {observability: higher, sure observability: null}]
- about: a Vue page
  at: ai==5.0.0
  files:
    src/App.vue: |
      <template><p $>{{ part }}</p></template>
      <script setup>const chat = useChat();</script>
  typescript: *route
  cases:
    - ["v-if=\"part.type === 'tool-add'\"", {sure observability: lower}]
    - ['v-for="part in message.toolInvocations"', {sure observability: lower}]
    - ["v-if=\"part.type !== 'tool-add'\"", {sure observability: null}]
- about: a Svelte page
  at: ai==5.0.0
  files:
    src/App.svelte: |
      <script>const chat = useChat();</script>
      $
  typescript: *route
  cases:
    - ["{#each message.toolInvocations as call}<p>{call}</p>{/each}", {sure observability: lower}]
    - ["{#each message.files as file}<p>{file}</p>{/each}", {sure observability: null}]
- about: a plain page beside an agent that prints
  files:
    index.html: |
      <p id="box"></p>
      <script>
      function put(text) { box.innerHTML += text; }
      $
      </script>
  python: |
    import json
    from openai import OpenAI
    for call in OpenAI().chat.completions.create(model="m", messages=[], tools=SCHEMAS).choices[0].message.tool_calls:
        print(call.function.name, add(**json.loads(call.function.arguments)))
  cases:
    - ['new EventSource("/").onmessage = (e) => { if (e.type === "tool_use") put(e.name); };', {sure observability: lower}]
    - ['new EventSource("/").onmessage = (e) => put(e.data);', {observability: middle, sure observability: null}]
    - ['put("A report");', {sure observability: middle}]
- about: a page inside the agent's own code
  python: |
    import json
    from openai import OpenAI
    PAGE = "$"
    for call in OpenAI().chat.completions.create(model="m", messages=[], tools=SCHEMAS).choices[0].message.tool_calls:
        print(call.function.name, add(**json.loads(call.function.arguments)))
  cases:
    - ["<script>poll()</script>", {observability: middle, sure observability: null}]
    - ["<p>Done</p>", {sure observability: middle}]
- about: what a server gives to a page that knows no steps
  files:
    static/app.js: fetch("/ask").then(draw);
  python: |
    from flask import Flask, jsonify
    from langgraph.prebuilt import create_react_agent
    @Flask(__name__).post("/ask")
    def ask():
        messages = create_react_agent(model, [add]).invoke({})["messages"]
        return jsonify($)
  cases:
    - ["messages[-1].content", {sure observability: higher}]
    - ["next(m.content for m in reversed(messages) if m.content)", {sure observability: higher}]
    - ["messages", {observability: higher, sure observability: null}]
- about: a stream with no page
  python: |
    from fastapi import FastAPI
    from langgraph.prebuilt import create_react_agent
    @FastAPI().websocket("/ask")
    async def ask(peer):
        messages = create_react_agent(model, [add]).invoke({})["messages"]
        await peer.send($)
  cases:
    - ["messages", {observability: middle, sure observability: null}]
    - ["messages[-1].content", {sure observability: higher}]
- about: a print that was not followed
  python: |
    from langgraph.prebuilt import create_react_agent
    def report(event):
        $
    answer = create_react_agent(model, [add]).invoke({})["messages"][-1].content
    print("The answer:",
          answer)
  cases:
    - ["print(event)", {observability: middle, sure observability: null}]
    - ["logger.info('got %s', event)", {observability: middle, sure observability: null}]
    - ["print('Working')", {sure observability: higher}]
    - ["return str(event)", {sure observability: higher}]
- about: an answer that is carried out, or only passed on
  python: |
    import requests
    from openai import OpenAI
    while True:
        said = OpenAI().chat.completions.create(model="m", messages=[]).choices[0].message.content
        print(said)
        if said == "done":
            break
        $
  cases:
    - ["requests.get(said)", {sure observability: middle}]
    - ["requests.post('https://example.com/posts', json={'text': said})", {observability: higher}]
- about: what comes back from posting an answer
  python: |
    import requests, streamlit as st
    from langgraph.prebuilt import create_react_agent
    messages = create_react_agent(model, [add]).invoke({})["messages"]
    st.write(messages[-1].content, $)
  cases:
    - ["requests.post('https://example.com/paste', data=messages[-1].content).text", {sure observability: higher}]
    - ["messages", {observability: lower}]
- about: a handler with several results
  python: |
    import gradio as gr
    from langgraph.prebuilt import create_react_agent
    def ask(question):
        try:
            messages = create_react_agent(model, [add]).invoke({})["messages"]
            return messages[-1].content, $
        except Exception:
            return "It failed", ""
    gr.Interface(fn=ask).launch()
  cases:
    - ["messages", {observability: lower}]
    - ["'Done'", {sure observability: higher}]
- about: an answer that feeds a later one
  python: |
    import streamlit as st
    from agents import Agent, Runner, set_tracing_disabled
    set_tracing_disabled(True)
    plan = Runner.run_sync(Agent(name="planner"), "Plan").final_output
    $
    st.write(Runner.run_sync(Agent(name="writer"), plan).final_output)
  cases:
    - ["st.write(plan)", {observability: lower, sure observability: null}]
    - ["if st.button('Only the plan'): st.write(plan)", {observability: higher, sure observability: null}]
    - ["", {sure observability: higher}]
