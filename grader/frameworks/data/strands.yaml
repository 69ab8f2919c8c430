name: strands
title: Strands Agents
imports: [strands]
---
# Read from strands-agents 1.72.0. The tools of the same names in strands_tools are others: see strands-tools.yaml.
distributions: [strands-agents]
releases: {"0.1.0": 2025-05-16, "0.3.0": 2025-07-11, "1.0.0": 2025-07-15, "1.63.0": 2026-10-30, "1.72.0": 2026-12-31}
example: |
  from strands import Agent, tool

  def add(a: int, b: int) -> int:
      return a + b

  Agent(tools=[tool(add)])("2 + 3?")
holders: [nodes, entry_point, plugins, interventions, hooks, tool_executor, sandbox]
symbols:
  Agent: # agent/agent.py, types/agent.py
    role: agent
    params: [model, messages, tools]
    defaults: {callback_handler: PrintingCallbackHandler, load_tools_from_directory: {since: {"0": true, "0.3.0": false}}}
    tools: [tools]
    facts:
      loop:
        - &inner # a call's limits reach the agents under it from 1.63.0
          when: {version: "<1.63.0", parent.tools: {given: true}, tools: {truthy: true}}
          loop: repeats
          note: the model is called again for as long as it calls tools
        - &works
          <<: *inner
          when: {has_tools: true}
          caps: {run.limits.turns: steps, run.limits.output_tokens: tokens, run.limits.total_tokens: tokens, parent.node_timeout: seconds}
        - {<<: *works, when: {tools: {truthy: true}}} # agents given as tools
        - {<<: *works, when: {sandbox: {made_by: [DockerSandbox]}}}
        - {<<: *works, when: {plugins: {made_by: [Todos, AgentSkills]}}}
      folder:
        - {when: {load_tools_from_directory: true}, opens: [tools], note: every tool in the folder ./tools is loaded}
      print: [{when: {callback_handler: PrintingCallbackHandler}, output: log, note: the default handler prints each tool call}]
    methods:
      <<: &runs
        __call__: &run {role: run, takes_inputs: true}
        invoke_async: *run
        stream_async: {role: run, takes_inputs: true, streams_steps: true}
      structured_output: *run
      structured_output_async: *run
  BidiAgent: # bidi/agent/agent.py
    like: Agent
    params: [model, tools]
    defaults: {callback_handler: null}
    methods: {run: *run, start: *run, receive: {role: run, streams_steps: true}}
  config_to_agent: # experimental/agent_config.py
    like: Agent
    params: [config]
    spreads: [config]
    facts: {config: [{opens: [tools], note: its tools are named in a configuration}]}
  A2AAgent: {role: agent, facts: {effect: &web [{action: network, note: it calls an outside service}]}, methods: *runs}
  Swarm: # multiagent/swarm.py
    role: team
    params: [nodes]
    defaults: {max_handoffs: 20, max_iterations: 20, node_timeout: 300}
    facts:
      loop: [{loop: repeats, caps: {max_handoffs: steps, max_iterations: steps}, note: agents hand the task to each other}]
    methods: *runs
  GraphBuilder: # multiagent/graph.py
    role: team
    facts:
      loop:
        - when: {has_cycle: true}
          loop: repeats
          caps: {max_executions: steps, timeout: seconds}
          note: the graph has a cycle
        - {when: {condition: {given: true}}, loop: once, note: a result picks the next node}
    methods:
      <<: *runs
      add_edge: {shape: edge, params: [from_node, to_node, condition]}
      set_max_node_executions: {params: [max_executions]}
      set_execution_timeout: {params: [timeout]}
      set_node_timeout: {params: [node_timeout]}
  MultiAgentBase: {role: team, methods: *runs}
  Graph:
    role: team
    facts: {loop: [{loop: repeats, caps: {max_node_executions: steps, execution_timeout: seconds}, guessed: true, note: the graph may have a cycle}]}
    methods: *runs

  HumanInTheLoop: # vended_interventions/hitl/hitl.py
    params: [mode]
    defaults: {ask: interrupt}
    facts:
      human:
        - when: {allowed_tools: {only: ["*"]}}
        - {when: {ask: {asks: false}}, unless: {ask: [interrupt, stdio]}}
        - {when: {allowed_tools: {lists: ["*"]}}, gate: sometimes, note: the tools that are excepted from * wait for approval}
        - &judged {when: {mode: auto}, gate: sometimes, spares: allowed_tools, note: a classifier picks the calls that wait for approval}
        - {<<: *judged, when: {classifier: {truthy: true}}}
        - &waits {when: {ask: {asks: true}}, gate: always, spares: allowed_tools, note: each call waits for approval}
        - {<<: *waits, when: null}
      answer: [{when: {evaluate: {given: true}}, opens: [approval], note: "the application judges the answer, and may pass a refusal"}]
  # The application's own subclasses of these pause through `event.interrupt` or `Confirm`, which isn't followed.
  HookProvider: &may_ask {facts: {human: [{opens: [approval], note: it may pause a tool call for a person}]}}
  InterventionHandler: *may_ask
  SteeringHandler: *may_ask
  LLMSteeringHandler: {facts: {human: [{gate: sometimes, note: a model picks the calls that wait for a person}]}}
  CedarAuthorization: {facts: {policy: [{opens: [tools], note: "a policy refuses calls, and asks nobody"}]}, ignores: [tools]}
  DogwoodAuthorization: {like: CedarAuthorization}
  GoalLoop: # vended_plugins/goal/plugin.py
    defaults: {max_attempts: null, timeout: null}
    facts:
      loop:
        - loop: repeats
          caps: {max_attempts: steps, timeout: seconds, run.limits.turns: steps, run.limits.total_tokens: tokens}
          note: the agent starts again until its answer meets the goal
  Todos: {facts: {effect: &computes [{action: computes, reach: confined, note: it stays inside}]}}
  AgentSkills: {like: Todos}

  NotASandboxLocalEnvironment: {} # sandbox/; the default
  DockerSandbox: {facts: {effect: [{action: runs_code, note: the sandbox brings a shell of its own}]}}
  SshSandbox: {like: DockerSandbox}
  Sandbox: {facts: {effect: [{opens: [tools, reach], note: "the application's own sandbox may bring tools, and isolate them or not"}]}}
  PosixShellSandbox: {like: Sandbox}

  tool: {role: tool}
  PythonAgentTool: {role: tool}
  AgentTool: {role: tool}
  DecoratedFunctionTool: {role: tool}
  FunctionTool: {role: tool}
  MCPClient:
    role: tool
    facts: {human: [{when: {elicitation_callback: {asks: true}}, gate: sometimes, note: the server can ask a person}]}
  MCPAgentTool: {role: tool}
  # vended_tools/: none of these asks. They act in their own sandbox, else in the agent's, else on the host.
  shell:
    role: tool
    facts:
      effect:
        - &boxed {when: &own_box {sandbox: {made_by: [DockerSandbox]}}, action: runs_code, note: the model's code runs in a sandbox}
        - {<<: *boxed, when: &agents_box {sandbox: {given: false}, parent.sandbox: {made_by: [DockerSandbox]}}}
        - &bare {when: &custom {parent.sandbox: {made_by: [Sandbox]}}, action: runs_code, reach: host, guessed: true, note: the model's code runs on the host}
        - {<<: *bare, when: null, guessed: false}
  make_shell: {like: shell}
  bash: {like: shell}
  make_bash: {like: shell}
  python_repl: {like: shell}
  make_python_repl: {like: shell}
  write:
    role: tool
    facts:
      effect:
        - &inside {when: *own_box, action: writes_files, note: it writes in a sandbox}
        - {<<: *inside, when: *agents_box}
        - &anywhere {when: *custom, action: writes_files, reach: host, guessed: true, note: the model chooses the path}
        - {<<: *anywhere, when: null, guessed: false}
  make_write: {like: write}
  edit: {like: write}
  make_edit: {like: write}
  file_editor: {like: write}
  make_file_editor: {like: write}
  read: {role: tool, facts: {effect: [{action: reads_files, note: the model chooses the path}]}}
  make_read: {like: read}
  programmatic_tool_caller:
    role: tool
    facts: {effect: [{action: runs_code, reach: confined, note: "code runs in an interpreter that reaches only the agent's other tools"}]}
  make_programmatic_tool_caller: {like: programmatic_tool_caller}
  http_request: {role: tool, facts: {effect: *web}}
  make_http_request: {like: http_request}
  web_fetch: {like: http_request}
  make_web_fetch: {like: http_request}
  make_a2a_client: {like: http_request}
  make_mcp_router: {role: tool, facts: {effect: [{action: unknown, note: the model calls the tools of the servers that it picks}]}}
  notebook: {role: tool, facts: {effect: *computes}}
  make_notebook: {like: notebook}
  sleep: {like: notebook}
  make_sleep: {like: notebook}
  stop: {like: notebook}
  make_stop: {like: notebook}
  subagent: # the agents that it starts share the call's limits
    role: tool
    facts:
      effect: *computes
      inner:
        - {when: {builder: {given: true}}, opens: [tools, cap, approval], note: the application builds the agents that the model starts}
        - {when: {presets: {given: true}}, opens: [tools], note: a preset may give further tools to the agents that the model starts}
        - {when: {parent.interventions: {truthy: true}}, opens: [approval], note: the agents that the model starts may not ask}
  make_subagent: {like: subagent}
  swarm: {like: subagent}
  make_swarm: {like: subagent}
  graph: {like: subagent}
  make_graph: {like: subagent}
  handoff_to_user: {role: tool, facts: {effect: *computes, human: [{gate: sometimes, note: the model can ask a person}]}}
  make_handoff_to_user: {like: handoff_to_user}
  load_function_tool: &loaded {role: tool, facts: {effect: [{action: unknown, note: tools are loaded from a module}]}}
  scan_module_for_tools: *loaded
  load_tool*: *loaded # tools/loader.py
irrelevant:
  # enable_trust is an "always allow" answer. Filters and a sandbox's connection only narrow what is already counted.
  arguments: [a2a_client_factory, action_schema, agent_id, allow_unknown_hosts, allow_unsafe_ssh_options,
    allowed_endpoints, application_name, application_version, auth, auth_provider, auto_reconnect, aux_model,
    background_tasks, baggage_attributes, callback, cancel_signal, checkpointing, client, client_config,
    concurrent_invocation_mode, container, context, context_enricher, context_manager, context_providers,
    continue_on_error, conversation_manager, default_preset, default_timeout, description, edges, enable_trust,
    endpoint, entities, entry_points, evaluate_trust, func, goal, headers, host, id, idempotency_token, identity_file,
    inputs, inputSchema, instructions, invocation_context, invocation_state, judge, language, max_agents, max_bytes,
    max_concurrency, max_connections, max_content_chars, max_depth, max_duration, max_edges, max_media_bytes,
    max_message_length, max_nodes, max_notebook_size_bytes, max_parallel_tools, max_resource_files, mcp_client,
    mcp_tool, media, memory_manager, messages, meta, metadata, model, module, name, name_override, namespace, on_error,
    on_tools_changed, output_model, outputs, policies, port, prefix, preserve_context, principal, principal_resolver,
    progress_callback, prompt, prompt_mapper, record_direct_tool_call, reminder_interval,
    repetitive_handoff_detection_window, repetitive_handoff_min_unique_agents, reset_on_revisit, resume_prompt_template,
    retry_strategy, schema, servers, session_manager, skills, sort_tools, ssh_options, startup_timeout, state,
    state_key, storage, strict, structured_output_model, structured_output_prompt, system_prompt, task, tasks_config,
    tool_filters, tool_func, tool_name, tool_spec, tool_timeout, trace_attributes, transport_callable, typed_input, url,
    user, working_dir]
  names: [AgentBase, ConcurrentToolExecutor, ContextInjector, ContextManager, ContextOffloader, GenAIPricesEstimator,
    LocalAgent, mcp_instrumentation, MemoryManager, ModelRouter, MultiAgentPlugin, ParallelToolExecutorInterface,
    Plugin, SequentialToolExecutor, SessionAgent, StrandsA2AExecutor, StructuredOutputTool, ThreadPoolExecutorWrapper]
