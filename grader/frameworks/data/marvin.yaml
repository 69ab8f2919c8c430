name: marvin
title: Marvin
imports: [marvin]
---
# Read from marvin 3.2.7 (settings.py, fns/run.py, tasks/task.py, agents/). Its typed helpers, such as `extract`, are bare calls.
distributions: [marvin]
releases: {"3.2.7": 2026-03-04}
example: |
  import marvin

  def add(a: int, b: int) -> int:
      return a + b

  marvin.run("2 + 3?", tools=[add])
holders: [agent, agents, actor, members, tasks]
symbols:
  Agent:
    role: agent
    defaults: {max_agent_turns: 100}
    tools: [tools, mcp_servers]
    facts:
      loop: [{when: {has_tools: true}, loop: repeats, caps: {max_agent_turns: steps}, note: the agent takes turns until the task is done}]
      memory: [{when: {memories: {truthy: true}}, action: queries, reach: confined, note: it stores and searches memories}]
      human: [{when: {cli: true}, gate: sometimes, note: the model can ask a person}]
      plan: [{when: {plan: true}, opens: [cap], note: the model adds tasks of its own}]
      print: [{when: {has_tools: true}, output: log, note: the default handler prints each tool call}]
    methods:
      run: &run {role: run, params: [instructions]}
      run_async: *run
      say: *run
      say_async: *run
  Task: {like: Agent, params: [instructions, result_type]}
  run: {like: Task, starts: true}
  run_async: {like: run}
  run_stream: {like: run, streams_steps: true}
  plan: # fns/plan.py
    like: run
    facts: {loop: [{loop: repeats, caps: {max_agent_turns: steps}, note: the model sets the tasks}]}
  plan_async: {like: plan}
  say: {like: run, params: [message, instructions, agent]}
  say_async: {like: say}
  Swarm: {like: Agent, role: team, facts: {loop: [{loop: repeats, caps: {max_agent_turns: steps}, note: agents hand the task to each other}]}}
  Team: {like: Swarm}
  cli: {role: tool, facts: {human: [{gate: sometimes, note: the model can ask a person}]}}
  run_tasks*: {role: run}
  Assistant: {like: Agent, facts: {hosted: [{opens: [tools, cap], note: "in Marvin 2, the provider runs the assistant"}]}}
irrelevant:
  arguments: [allow_fail, allow_skip, attachments, context, delegates, depends_on, description, handlers, instructions,
    message, model, model_settings, name, parent, prompt, prompt_template, raise_on_failure, result_type,
    result_validator, thread, verbose]
  names: [observable, ResultTool]
