- about: an interrupt in a tool
  at: langgraph==1.0.8
  python: |
    import os
    from contextlib import suppress
    from langgraph.errors import GraphInterrupt
    from langgraph.prebuilt import create_react_agent
    from langgraph.types import interrupt
    def agreed(path):
        return interrupt(f"Erase {path}?") == "yes"
    def erase(path: str):
        $
        os.remove(path)
    create_react_agent("gpt-4o", [erase]).invoke({})
  cases:
    - ["if not agreed(path): return", {human: lower}]
    - ["try:\n  if not agreed(path): return\nexcept Exception:\n  pass", {human: higher}]
    - ["try:\n  if not agreed(path): return\nexcept:\n  print('skipped')", {human: higher}]
    - ["with suppress(Exception):\n  if not agreed(path): return", {human: higher}]
    - ["try:\n  if not agreed(path): return\nexcept KeyError:\n  pass", {human: lower}]
    - ["try:\n  if not agreed(path): return\nexcept Exception:\n  raise", {human: lower}]
    - ["try:\n  if not agreed(path): return\nexcept GraphInterrupt:\n  raise\nexcept Exception:\n  pass", {human: lower}]
    - ["try:\n  if input('Erase?') != 'y': return\nexcept Exception:\n  pass", {human: lower}]
- about: an interrupt in a TypeScript tool
  typescript: |
    import { rmSync } from "node:fs";
    import { tool } from "@langchain/core/tools";
    import { interrupt } from "@langchain/langgraph";
    import { createReactAgent } from "@langchain/langgraph/prebuilt";
    const erase = tool(async ({ path }) => {
      try { if (interrupt("Erase?") !== "yes") return; } catch (error) { $ }
      rmSync(path);
    }, { name: "erase" });
    await createReactAgent({ llm, tools: [erase] }).invoke({});
  cases:
    - ["console.error(error);", {human: higher}]
    - ["throw error;", {human: lower}]
- about: who resumes a paused graph
  at: langgraph==1.0.8
  python: |
    import os
    import streamlit as st
    from langgraph.prebuilt import create_react_agent
    from langgraph.types import Command, interrupt
    def erase(path: str):
        if interrupt(f"Erase {path}?") == "yes":
            os.remove(path)
    agent = create_react_agent("gpt-4o", [erase])
    result = agent.invoke({})
    while "__interrupt__" in result:
        $
  cases:
    - ["result = agent.invoke(Command(resume='yes'))", {human: higher}]
    - ["result = agent.invoke(Command(resume=input('Approve? ')))", {human: lower}]
    - ["if st.button('Approve'):\n  result = agent.invoke(Command(resume='yes'))", {human: lower}]
- about: who approves a paused run
  at: openai-agents==0.30.0
  python: |
    import os
    import click
    from agents import Agent, Runner, function_tool
    @function_tool(needs_approval=True)
    def erase(path: str):
        os.remove(path)
    agent = Agent(name="Cleaner", tools=[erase])
    result = Runner.run_sync(agent, "Tidy up")
    state = result.to_state()
    for pending in result.interruptions:
        $
    Runner.run_sync(agent, state)
  cases:
    - ["state.approve(pending)", {human: higher}]
    - ["if click.confirm(f'{pending}?'):\n  state.approve(pending)", {human: lower}]
    - ["if '.tmp' in pending.arguments:\n  state.approve(pending)\nelif input('Allow? ') == 'y':\n  state.approve(pending)", {human: middle}]
- about: an approver that can say yes before it asks
  python: |
    import subprocess
    from openai import OpenAI
    def approved(command):
        $
        return input(f"Run {command}? ") == "y"
    command = OpenAI().chat.completions.create(model="m", messages=[]).choices[0].message.content
    if approved(command):
        subprocess.run(command, shell=True)
  cases:
    - ["pass", {human: lower}]
    - ["if 'rm' not in command: return True", {human: middle}]
    - ["if 'rm' in command: return False", {human: lower}]
- about: a graph that is started again with no input
  at: langgraph==1.0.8
  python: |
    from langgraph.prebuilt import create_react_agent
    agent = create_react_agent("gpt-4o", [fetch_page], interrupt_before=["tools"])
    agent.invoke({}, config)
    $
  cases:
    - ["agent.invoke(None, config)", {human: higher}]
    - ["if input('Approve? ') == 'y': agent.invoke(None, config)", {human: lower}]
- about: one built-in tool's approval is not another's
  at: strands-agents==1.70.0
  python: |
    from strands import Agent
    from strands_tools import calculator, shell
    Agent(tools=[$])("Go")
  cases:
    - ["shell", {human: lower}]
    - ["shell, calculator", {human: middle}]
- about: a tool that pauses through what the framework passes it
  at: strands-agents==1.70.0
  python: |
    import os
    from strands import Agent, tool
    @tool(context=True)
    def erase(tool_context, path: str):
        $
        os.remove(path)
    Agent(tools=[erase])("Go")
  cases:
    - ["if tool_context.interrupt('erase', reason=path) != 'y': return", {human: lower}]
    - ["tool_context.kernel.interrupt()", {human: higher}]
- about: a list of commands that need no approval
  python: |
    import re, subprocess
    from openai import OpenAI
    SAFE = $
    line = OpenAI().responses.create(model="m", input="Go").output_text
    if not any(re.match(each, line) for each in SAFE):
        if input("Run it? y/n") != "y": raise SystemExit
    subprocess.getoutput(line)
  cases:
    - ["[]", {human: lower}]
    - ["['ls']", {human: middle}]
