name: haystack
title: Haystack
imports: [haystack, haystack_integrations, haystack_experimental]
markers: [Agent, Pipeline, Generator, Tool, tool, Confirmation, Policy, Hook, LLM]
---
# Read from haystack-ai 2.0.0, 2.23.0, 2.31.0 and 3.4.1.
distributions: [haystack-ai]
releases: {"2.0.0": 2024-03-11, "2.23.0": 2026-01-27, "2.31.0": 2026-07-08, "3.4.1": 2026-10-21, "3.6.0": 2026-12-10}
example: |
  from haystack.components.agents import Agent
  from haystack.tools import tool

  def add(a: int, b: int) -> int:
      return a + b

  Agent(chat_generator=generator, tools=[tool(add)]).run(messages)
symbols:
  Agent: # components/agents/agent.py
    role: agent
    defaults: {max_agent_steps: 100}
    tools: [tools]
    facts:
      loop:
        - when: {has_tools: true}
          loop: repeats
          caps: {max_agent_steps: steps}
          note: the model is called again for as long as it calls tools
      print: [{when: {streaming_callback: {made_by: [print_streaming_chunk]}}, output: log, note: each step is printed}]
    methods: &runs {run: {role: run, tools: [tools]}, run_async: {role: run, tools: [tools]}}
  LLM: {role: chain, methods: *runs} # an Agent that takes no tools
  ConfirmationHook: {params: [confirmation_strategies]} # hooks/human_in_the_loop/; before 3.0 the Agent takes the strategies
  BlockingConfirmationStrategy:
    params: [confirmation_policy, confirmation_ui]
    facts:
      human:
        - when: {confirmation_policy: {made_by: [NeverAskPolicy]}}
        - &all # a tool's own strategy comes before that of "*"
          when: {confirmation_policy: &always {made_by: [AlwaysAskPolicy]}, parent.confirmation_strategies: {contains: ["*"]}}
          unless: {beside: [NeverAskPolicy, AskOncePolicy]}
          gate: always
          note: each call waits for confirmation
        - {<<: *all, when: {confirmation_policy: *always}, covers: parent.confirmation_strategies}
        - &some {when: {parent.confirmation_strategies: {contains: ["*"]}}, gate: sometimes, note: some calls wait for confirmation}
        - {<<: *some, when: null, covers: parent.confirmation_strategies}
      own_interface:
        - unless: {confirmation_ui: {made_by: [SimpleConsoleUI]}}
          opens: [approval]
          note: the application's own interface may ask nobody
  AlwaysAskPolicy: {}
  AskOncePolicy: {}
  NeverAskPolicy: {}
  SimpleConsoleUI: {}
  RichConsoleUI: {like: SimpleConsoleUI}
  TokenBudgetHook: {facts: {cap: [{limit: {max_total_tokens: tokens}}]}} # hooks/budget/
  Pipeline: # core/pipeline/base.py
    role: chain
    defaults: {max_runs_per_component: 100}
    facts:
      loop:
        - &cycle
          when: {has_cycle: true, max_runs_per_component: {given: true}}
          loop: repeats
          caps: {max_runs_per_component: steps}
          note: the pipeline has a cycle
        - {<<: *cycle, when: {has_cycle: true, max_loops_allowed: {given: true}}, caps: {max_loops_allowed: steps}}
        - {<<: *cycle, when: {has_cycle: true}, guessed: true} # a component may count its own rounds
    methods: {<<: *runs, connect: {shape: edge, params: [sender, receiver]}}
  AsyncPipeline: {like: Pipeline}
  ConditionalRouter: {facts: {choice: [{loop: once, guessed: true, note: a result picks the next component}]}}
  ToolInvoker: {params: [tools], tools: [tools], facts: {choice: [{loop: once, note: the model chooses among tools}]}}
  print_streaming_chunk: {}
  "*Generator": {role: model, tools: [tools], methods: *runs}
  tool: &wraps {role: tool}
  Tool: *wraps
  Toolset: *wraps
  SearchableToolset: *wraps
  ComponentTool: *wraps
  PipelineTool: *wraps
  AgentTool: {role: tool, params: [agent], own_run: true}
  SkillToolset: {role: tool, facts: {effect: [{action: reads_files, reach: confined, note: it reads the project's skills}]}}
  create_tool_from_function: *wraps
  MCPTool*: *wraps
  "*ServerInfo": *wraps
  "*WebSearch": {role: tool, facts: {effect: [{action: network, note: it searches the web}]}}
holders: [hooks, confirmation_strategies, confirmation_policy, agent, pipeline, component]
irrelevant:
  arguments: [add_final_message, async_function, break_point, catalog, chat_generator, chat_message_store,
    chat_message_store_kwargs, chunk, concurrency_limit, confirmation_strategy_context, connection_type_validation,
    console, convert_result_to_json_string, custom_filters, data, debug, debug_path, description,
    enable_streaming_callback_passthrough, exit_conditions, function, generation_kwargs, hallucination_score_config,
    hook_context, include_outputs_from, input_mapping, inputs_from_state, max_workers, memory_store,
    memory_store_kwargs, messages, metadata, modify_template, name, optional_variables, output_mapping,
    outputs_to_state, outputs_to_string, parameters, pipeline_snapshot, prompt, quality, raise_on_failure,
    raise_on_tool_invocation_failure, reject_template, required_variables, response_format, routes, search_threshold,
    search_tool_description, search_tool_name, search_tool_parameters_description, size, snapshot, snapshot_callback,
    state_schema, store, system_prompt, tool_concurrency_limit, tool_invoker_kwargs,
    tool_streaming_callback_passthrough, tools_strict, top_k, unsafe, user_feedback_template, user_prompt,
    validate_output_type]
  names: [AsyncExecutor, flatten_tools_or_toolsets]
  environment: [HAYSTACK_AUTO_TRACE_ENABLED, HAYSTACK_DESERIALIZATION_ALLOWLIST, HAYSTACK_UNSAFE_DESERIALIZATION]
