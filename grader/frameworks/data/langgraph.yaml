name: langgraph
title: LangGraph
imports: [langgraph, langgraph_supervisor, langgraph_swarm, langgraph_codeact]
---
# Read from langgraph 1.3.6 and langgraph-prebuilt 1.2.0.
distributions: [langgraph]
releases: {"0.0.8": 2024-01-08, "0.2.0": 2024-08-07, "1.0.0": 2025-10-17, "1.0.6": 2026-01-12, "1.1.4": 2026-03-31,
           "1.3.6": 2026-12-22}
none_means_default: [recursion_limit]
example: |
  from langgraph.prebuilt import create_react_agent

  def add(a: int, b: int) -> int:
      return a + b

  create_react_agent("openai:gpt-4o", [add]).invoke({"messages": ["2 + 3?"]})
symbols:
  Pregel:
    defaults:
      debug: false
      run.config.recursion_limit: {since: {"0": 25, "1.0.6": 10000, "1.1.4": 10007}} # _internal/_config.py
    facts:
      loop:
        - &own_limit
          when: {recursion_limit: {given: true}, run.config.recursion_limit: {given: false}}
          loop: repeats
          caps: {recursion_limit: steps}
          note: the graph goes on until it reaches its end
        - &run_limit
          loop: repeats
          caps: {run.config.recursion_limit: steps}
          note: the graph goes on until it reaches its end
      human:
        - {when: {interrupt_before: {contains: [tools, action]}}, gate: always, note: the graph pauses before its tools run}
        - {when: {interrupt_before: {truthy: true}}, gate: sometimes, note: the graph pauses before some nodes}
        - {when: {interrupt_after: {truthy: true}}, gate: sometimes, note: the graph pauses after some nodes}
      print:
        - {when: {debug: true}, output: log, note: debug prints each step}
        - {when: {run.debug: true}, output: log, note: debug prints each step}
        - {when: {env.LANGCHAIN_TRACING_V2: "true"}, output: log, note: LangSmith tracing is on}
        - {when: {env.LANGSMITH_TRACING: "true"}, output: log, note: LangSmith tracing is on}
    methods:
      invoke: &run {role: run, params: [input, config]}
      ainvoke: *run
      batch: *run
      abatch: *run
      stream: &steps {role: run, params: [input, config], streams_steps: true}
      astream: *steps
      astream_events: *steps
      astream_log: *steps
      with_config: {params: [config], spreads: [config]}
  StateGraph: # graph/state.py
    like: Pregel
    role: graph
    methods:
      add_node: {shape: node, params: [name, action]}
      add_edge: {shape: edge, params: [source, target]}
      set_entry_point: {shape: edge, params: [target]}
      add_conditional_edges: {shape: branch, params: [source, router, targets]}
  Graph: {like: StateGraph}
  MessageGraph: {like: StateGraph}
  ToolNode: {params: [tools], tools: [tools]}
  ToolExecutor: {like: ToolNode}
  create_react_agent: # prebuilt/chat_agent_executor.py
    like: Pregel
    role: agent
    params: [model, tools]
    tools: [tools]
    facts:
      loop: [{when: {has_tools: false}}, *own_limit, *run_limit]
  create_agent_executor: {like: create_react_agent}
  create_*_calling_executor: {like: create_react_agent}
  create_supervisor: {like: Pregel, role: team, params: [agents], tools: [tools]}
  create_swarm: {like: Pregel, role: team, params: [agents]}
  create_codeact:
    like: Pregel
    role: agent
    params: [model, tools, eval_fn]
    tools: [tools, eval_fn]
