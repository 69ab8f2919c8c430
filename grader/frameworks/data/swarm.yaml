name: swarm
title: OpenAI Swarm
imports: [swarm]
markers: [Swarm(, instructions, run_demo_loop]
---
# Read from openai/swarm (core.py, repl/repl.py), which has no release on PyPI.
example: |
  from swarm import Agent, Swarm

  def add(a: int, b: int) -> int:
      return a + b

  Swarm().run(Agent(functions=[add]), [{"role": "user", "content": "2 + 3?"}])
symbols:
  Agent:
    role: agent
    defaults: {run.max_turns: null}
    tools: [functions]
    facts:
      loop:
        - {when: {functions: {truthy: true}, run.execute_tools: false}, loop: once, note: the calls go back to the application}
        - when: {functions: {truthy: true}}
          loop: repeats
          caps: {run.max_turns: steps}
          note: the model is called again for as long as it calls functions
  Swarm:
    methods:
      run:
        role: run
        params: [agent, messages]
        facts: {print: [{when: {debug: true}, output: log, note: debug prints each step}]}
  run_demo_loop: {role: run, facts: {print: [{output: log, note: the demo loop prints each tool call}]}}
holders: [agent, starting_agent]
irrelevant:
  arguments: [client, context_variables, instructions, messages, model, model_override, name, parallel_tool_calls, stream,
    tool_choice]
