name: mcp-agent
title: mcp-agent
imports: [mcp_agent]
---
# Read from mcp-agent 0.2.6 (agents/agent.py, workflows/, mcp/mcp_aggregator.py, config.py).
distributions: [mcp-agent]
releases: {"0.2.6": 2025-12-05}
example: |
  from mcp_agent.agents.agent import Agent
  from mcp_agent.workflows.llm.augmented_llm_openai import OpenAIAugmentedLLM

  def add(a: int, b: int) -> int:
      return a + b

  Agent(name="adder", functions=[add]).attach_llm(OpenAIAugmentedLLM).generate_str("2 + 3?")
holders: [agent, agents, available_agents, fan_in_agent, fan_out_agents, optimizer, evaluator]
symbols:
  MCPApp: {role: switch}
  Agent:
    role: agent
    defaults: {run.request_params.max_iterations: 10}
    loads: {config: mcp_agent.config.yaml}
    tools: [functions]
    picks_tools: {server_names: [config.mcp.servers]}
    facts:
      loop:
        - &works
          when: {has_tools: true}
          loop: repeats
          caps: {run.request_params.max_iterations: steps}
          note: the model is called again for as long as it calls tools
        - {<<: *works, when: &asks {human_input_callback: {given: true}}}
      human:
        - &question {when: *asks, gate: sometimes, note: the model can ask a person}
        - {<<: *question, when: {seen.MCPApp.human_input_callback: {given: true}}}
      log:
        - when: {config.logger.level: [warning, error]}
        - when: {config.logger.type: none}
        - {when: {has_tools: true}, output: log, note: each tool call is logged}
    methods: &runs
      generate: {role: run, params: [message, request_params], streams_steps: true}
      generate_str: &run {role: run, params: [message, request_params]}
      generate_structured: {role: run, params: [message, response_model, request_params]}
  "*AugmentedLLM": {like: Agent, params: [agent]}
  AgentSpec: {like: Agent}
  agent_from_spec: {like: Agent}
  create_agent: {like: Agent}
  create_llm: {like: Agent}
  RequestParams: {defaults: {max_iterations: 10}}
  ParallelLLM: {role: team, methods: *runs}
  create_parallel_llm: {like: ParallelLLM}
  EvaluatorOptimizerLLM:
    like: ParallelLLM
    defaults: {max_refinements: 3}
    facts: {loop: [{loop: repeats, caps: {max_refinements: steps}, note: an evaluator sends the answer back}]}
  create_evaluator_optimizer_llm: {like: EvaluatorOptimizerLLM}
  Orchestrator:
    like: ParallelLLM
    defaults: {run.request_params.max_iterations: 30}
    facts: {loop: [{<<: *works, when: null, note: a planner hands out steps until the task is done}]}
    methods: {execute: *run}
  create_orchestrator: {like: Orchestrator}
  DeepOrchestrator:
    like: Orchestrator
    facts: {workers: [{opens: [tools, reach, cap], note: "it makes agents of its own, with the application's servers"}]}
  create_deep_orchestrator: {like: DeepOrchestrator}
  "*LLMRouter":
    like: ParallelLLM
    facts: {choice: [{loop: once, note: the model picks an agent}]}
    methods: {route: *run, route_to_agent: *run, route_to_function: *run, route_to_server: *run}
  "*Swarm": {like: ParallelLLM, facts: {loop: [{<<: *works, when: null, guessed: true, note: agents hand the task to each other}]}}
  SwarmAgent: {like: Agent}
irrelevant:
  arguments: [agent_name, connection_persistence, context, default_request_params, description, elicitation_callback,
    fan_in, fan_out, fan_out_functions, icons, initialized, instruction, llm, llm_factory, maxTokens, mcp, message,
    messages, min_rating, model, model_selector, name, objective, overrides, parallel_tool_calls, plan_type, planner,
    provider, reasoning_effort, request, response_model, session_id, settings, signal_notification, spec, strict,
    synthesizer, temperature, tool_filter, top_k, type_converter, upstream_session, use_history, user]
  names: [AsyncioExecutor, create_agent_function_tool, create_transfer_to_agent_tool, DoneAgent, Executor,
    get_filtered_tools, NamespacedTool, TaskExecutor, TemporalExecutor]
  environment: [MCP_AGENT_MODELS_FILE, MCP_GATEWAY_REQUEST_TIMEOUT, MCP_GATEWAY_TIMEOUT, MCP_NOTIFY_TIMEOUT]
