name: langgraph
title: LangGraph
imports: [langgraph, langgraph_supervisor, langgraph_swarm, langgraph_codeact]
---
# Read from langgraph 1.3.6 and langgraph-prebuilt 1.2.0.
distributions: [langgraph]
releases: {"0.0.8": 2024-01-08, "0.2.0": 2024-08-07, "0.3.9": 2025-03-13, "1.0.0": 2025-10-17, "1.0.6": 2026-01-12,
           "1.1.4": 2026-03-31, "1.3.6": 2026-12-22}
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
        - {when: {interrupt_before: &acting {contains: [tools, action, "*"]}}, gate: always,
           note: &pauses the graph pauses before its tools run}
        - {when: {run.interrupt_before: *acting}, gate: always, note: *pauses}
        - {when: {interrupt_before: {truthy: true}}, gate: sometimes, note: the graph pauses before some nodes}
        - {when: {run.interrupt_before: {truthy: true}}, gate: sometimes, note: the graph pauses before some nodes}
        - {when: {interrupt_after: {truthy: true}}, gate: sometimes, note: the graph pauses after some nodes}
        - {when: {run.interrupt_after: {truthy: true}}, gate: sometimes, note: the graph pauses after some nodes}
        - {when: {interrupt_before_nodes: {truthy: true}}, gate: sometimes, note: the graph pauses before some nodes}
        - {when: {interrupt_after_nodes: {truthy: true}}, gate: sometimes, note: the graph pauses after some nodes}
      default_limit:
        - when: {env.LANGGRAPH_DEFAULT_RECURSION_LIMIT: {given: true}, version: ">=0.3.9"}
          unless: {run.config.recursion_limit: {given: true}}
          opens: [cap]
          note: LANGGRAPH_DEFAULT_RECURSION_LIMIT changes the default limit
      print:
        - {when: {debug: true}, output: log, note: debug prints each step}
        - {when: {run.debug: true}, output: log, note: debug prints each step}
        - {when: {run.print_mode: {truthy: true}}, output: log, note: print_mode prints each step}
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
      stream_events: *steps
      astream_log: *steps
      with_config: {params: [config], spreads: [config]}
  StateGraph: # graph/state.py
    like: Pregel
    role: graph
    methods:
      add_node: {shape: node, params: [name, action]}
      add_edge: {shape: edge, params: [source, target]}
      set_entry_point: {shape: edge, params: [target]}
      set_conditional_entry_point: {shape: branch, params: [router, targets]}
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
  create_tool_calling_executor: {like: create_react_agent}
  create_function_calling_executor: {like: create_react_agent}
  create_supervisor: {like: Pregel, role: team, params: [agents], tools: [tools]}
  create_swarm: {like: Pregel, role: team, params: [agents]}
  create_handoff_tool: {} # these only steer
  create_forward_message_tool: {}
  RemoteGraph: # pregel/remote.py
    like: Pregel
    role: agent
    facts: {remote: [{opens: [tools, cap, approval], note: "the graph runs on a server, and its code is not here"}]}
  create_codeact:
    like: Pregel
    role: agent
    params: [model, tools, eval_fn]
    tools: [tools, eval_fn]
holders: [agents, nodes]
irrelevant:
  arguments: [add_handoff_back_messages, add_handoff_messages, afunc, agent_name, agent_runnable, api_key, assistant_id,
    auto_validate, awrap_tool_call, branches, cache, cache_policy, callbacks, channels, checkpoint_during, checkpointer,
    client, compiled, condition, conditional_edge_mapping, config_schema, config_type, configurable, context,
    context_schema, control, default_active_agent, defer, description, destinations, distributed_tracing, durability, edges,
    end_key, error_handler, exclude_names, exclude_tags, exclude_types, explode_args, func, handle_tool_errors,
    handoff_tool_prefix, headers, include_agent_name, include_names, include_tags, include_types, input, input_channels,
    input_model, input_schema, invalid_tool_msg_template, key, managed, max_concurrency, messages_key, messages_modifier, metadata,
    model, node, node_error_handler_map, output, output_channels, output_keys, output_mode, output_schema,
    parallel_tool_calls, params, path, path_map, post_model_hook, pre_model_hook, prompt, recurse, response_format, retry,
    retry_policy, run_id, run_name, saver, schemas, start_key, state_modifier, state_schema, step_timeout, store,
    stream_channels, stream_eager, stream_mode, stream_transformers, subgraphs, supervisor_name, sync_client, tags, then,
    timeout, trace, trace_policy, transformers, trigger_to_nodes, url, version, waiting_edges, wrap_tool_call]
  names: [AsyncBackgroundExecutor, BackgroundExecutor]
