- about: what is read from a model's response
  python: |
    import os, openai
    response = openai.chat.completions.create(model="m", messages=[])
    os.system("archive " + $)
  cases:
    - ["response.choices[0].message.content", {sure actions: higher}]
    - ["response.id", {status: no_agent}]
    - ["str(response.usage.total_tokens)", {status: no_agent}]

- about: a number that a page's control starts with
  python: |
    import streamlit as st
    from agents import Agent, Runner, function_tool
    Runner.run_sync(Agent(name="a", tools=[function_tool(add)]), "Go", max_turns=$)
  cases:
    - ["st.sidebar.slider('Turns', 1, 50, 7)", {cap: 7}]
    - ["st.number_input('Turns', value=8)", {cap: 8}]
    - ["st.text_input('Turns', value=8)", {cap: null}]

- about: a function that nothing in the project calls
  python: |
    from pydantic_ai import Agent
    Agent("m", tools=[add]).run_sync("Go")
    def $(event, context):
        Agent("m", tools=[fetch_page]).run_sync(event)
  cases:
    - [lambda_handler, {environment: middle}]
    - [earlier_attempt, {environment: lower}]

- about: a method that only agents have, on an object that was not followed
  python: |
    import registry
    from autogen import AssistantAgent, UserProxyAgent
    helper = AssistantAgent("helper", llm_config={"model": "m"})
    proxy = UserProxyAgent("proxy", human_input_mode="NEVER", code_execution_config=False)
    def main(found):
        found.$(helper, message="Go", max_turns=3)
  at: pyautogen==0.2.35
  cases:
    - [initiate_chat, {cap: 3}]
    - [introduce, {cap: null}]

- about: a method of an unknown object that one of the project's classes has
  python: |
    import os, openai
    class Session:
        def $(self, text):
            openai.chat.completions.create(model="m", messages=[])
            os.system(text)
    def main(found):
        found.$(openai.chat.completions.create(model="m", messages=[]).choices[0].message.content)
  cases:
    - [perform, {sure actions: higher}]
    - [save, {sure actions: null}]

- about: a function in a chain
  python: |
    import os
    from langchain_core.runnables import RunnableLambda
    from langchain_openai import ChatOpenAI
    (ChatOpenAI() | RunnableLambda(lambda reply: os.system($))).invoke("Go")
  cases:
    - [reply.content, {sure actions: higher}]
    - ["'date'", {actions: lower}]

- about: a chain that retrieves
  python: |
    import index
    from langchain.chains import RetrievalQA
    from langchain_openai import ChatOpenAI
    model = ChatOpenAI()
    RetrievalQA.from_chain_type(model, retriever=index.load().as_retriever()).invoke($)
  at: langchain==0.3.0
  cases:
    - ["model.invoke('Write a query').content", {actions: middle}]
    - ["input()", {actions: lower}]

- about: a toolkit of the project's own
  python: |
    import os
    from semantic_kernel.agents import ChatCompletionAgent
    from semantic_kernel.functions import kernel_function
    class Kit:
        @kernel_function
        def double(self, number): return number * 2
        $
        def shell(self, line): return os.system(line)
    ChatCompletionAgent(name="a", plugins=[Kit()]).get_response("Go")
  cases:
    - ["@kernel_function", {actions: higher}]
    - ["", {actions: middle}]

- about: a tool that the program runs itself
  python: |
    import os, openai
    from langchain_core.tools import tool
    @tool
    def shell(line: str): return os.system(line)
    text = openai.chat.completions.create(model="m", messages=[]).choices[0].message.content
    $
  cases:
    - ["shell.invoke({'line': text})", {sure actions: higher}]
    - ["shell.get_name(text)", {sure actions: null}]

- about: a sandbox that is given a text which was not traced
  python: |
    import openai, store
    from e2b_code_interpreter import Sandbox
    store.keep(openai.chat.completions.create(model="m", messages=[]))
    Sandbox().$(store.latest())
  cases:
    - [run_code, {actions: higher, sure actions: null}]
    - [set_timeout, {status: no_agent}]

- about: a client of a package that the data does not list
  python: |
    import openai, harbour
    text = openai.chat.completions.create(model="m", messages=[], tools=[{"name": "add"}]).choices[0].message.content
    harbour.$().post(text)
  cases:
    - [HarbourClient, {environment: middle}]
    - [Ledger, {environment: lower}]

- about: what a tool reaches
  python: |
    import subprocess, qdrant_admin, harbour
    from pydantic_ai import Agent
    def act(text: str): return $
    Agent("m", tools=[act]).run_sync("Go")
  cases:
    - ["qdrant_admin.look_up(text)", {environment: lower}]
    - ["harbour.look_up(text)", {environment: middle}]
    - ["subprocess.run(['git', 'fetch'])", {environment: middle}]
    - ["subprocess.run(['git', 'status'])", {environment: lower}]

- about: a question between two model calls
  python: |
    import click, openai
    def ask(text): return openai.chat.completions.create(model="m", messages=[text], tools=[{"name": "add"}])
    plan = ask("Plan")
    click.$("Well?")
    ask(plan)
  cases:
    - [confirm, {human: middle}]
    - [prompt, {human: higher}]

- about: steps that a handler returns
  python: |
    import $ as library
    from pydantic_ai import Agent
    app = library.App()
    @app.post("/ask")
    def ask(text): return Agent("m", tools=[add]).run_sync(text).all_messages()
  files:
    static/index.html: "<script>fetch('/ask').then(r => r.json()).then(m => draw(m.reasoning))</script>"
  cases:
    - [fastapi, {observability: lower}]
    - [scheduler, {observability: higher}]

- about: a print in code that was never reached
  python: |
    from pydantic_ai import Agent
    def trace(step): print($)
    Agent("m", tools=[add]).run_sync("Go")
  cases:
    - [step, {observability: middle, sure observability: null}]
    - ["'Working'", {sure observability: higher}]

- about: a setting that the file changes elsewhere
  python: |
    import os
    from pydantic_ai import Agent
    class State: unlocked = False
    state, table = State(), {"unlocked": False}
    def shell(line: str):
        if state.unlocked or table["unlocked"]: os.system(line)
    def unlock():
        $
    Agent("m", tools=[shell]).run_sync("Go")
  cases:
    - ["state.unlocked = True\nstate.unlocked = check()", {actions: higher}]
    - ["table['unlocked'] = True", {actions: higher}]
    - [pass, {actions: middle}]

- about: a library's decorator that only caches or retries
  python: |
    import helpers
    from pydantic_ai import Agent
    Agent("m", tools=[add]).run_sync("Go")
    def build():
        @helpers.$
        def start(): Agent("m", tools=[fetch_page]).run_sync("Go")
    build()
  cases:
    - [cached, {environment: lower}]
    - [scheduled, {environment: middle}]

- about: a counter that only some passes add to, told by its name
  python: |
    import openai
    $ = 0
    while $ < 12:
        reply = openai.chat.completions.create(model="m", messages=[], tools=[{"name": "add"}])
        if not reply.choices[0].message.tool_calls: break
        if outside(): $ += 1
  cases:
    - [rounds, {orchestration: middle, sure orchestration: null}]
    - [errors, {orchestration: higher, sure orchestration: null}]

- about: a method that configures an agent which has already run
  python: |
    from langchain.agents import AgentExecutor
    from langchain_core.tools import tool
    executor = AgentExecutor(agent=planner, tools=[tool(add)], max_iterations=3)
    executor.invoke("First")
    executor.$(tools=[tool(fetch_page)])
    executor.invoke("Next")
  at: langchain==0.3.0
  cases:
    - [configure, {environment: middle}]
    - [describe, {environment: lower}]

- about: an approver that waits for another part of the program
  typescript: |
    import { query } from "@anthropic-ai/claude-agent-sdk";
    const canUseTool = async (name, input) => { $; return { behavior: "allow", updatedInput: input }; };
    for await (const message of query({ prompt: "Go", options: { canUseTool } })) {}
  cases:
    - ["await new Promise((resolve) => { pending = resolve; })", {sure human: null}]
    - ["count++", {sure human: higher}]

- about: several MCP servers, each given as one command line
  python: |
    from agno.agent import Agent
    from agno.tools.mcp import MultiMCPTools
    Agent(tools=[MultiMCPTools(["uvx mcp-server-time", "uvx $"])]).run("Go")
  cases:
    - [mcp-server-fetch, {sure actions: middle}]
    - [zorp, {actions: middle, sure actions: null}]

- about: a question that polls for its reply
  typescript: |
    import OpenAI from "openai";
    import pWaitFor from "p-wait-for";
    import { execSync } from "node:child_process";
    import { panel } from "acme";
    async function ask(line) { panel.show(line); $; return panel.reply; }
    const answer = await new OpenAI().chat.completions.create({ model: "m", messages: [] });
    const line = answer.choices[0].message.content;
    if ((await ask(line)) === "yes") execSync(line);
  cases:
    - ["await pWaitFor(() => panel.reply)", {human: lower}]
    - ["panel.flash()", {human: higher}]

- about: an unknown library that runs a procedure of a fixed name
  typescript: |
    import OpenAI from "openai";
    import { pool } from "acme";
    const answer = await new OpenAI().chat.completions.create({ model: "m", messages: [] });
    pool.exec("$", answer.choices[0].message.content);
  cases:
    - [countWords, {status: no_agent}]
    - [python, {actions: higher}]
