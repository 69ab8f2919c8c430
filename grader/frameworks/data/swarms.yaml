name: swarms
title: Swarms
imports: [swarms]
---
# Read from swarms 16.0.3 and 19.0.0 (structs/agent.py, agents/autonomous_loop.py, structs/groupchat.py, structs/hiearchical_swarm.py).
distributions: [swarms]
releases: {"16.0.3": 2026-10-25, "19.0.0": 2027-01-01}
example: |
  from swarms import Agent

  def add(a: int, b: int) -> int:
      return a + b

  Agent(tools=[add]).run("2 + 3?")
holders: [agents, handoffs, director]
symbols:
  Agent:
    role: agent
    defaults: {max_loops: 1, print_on: true}
    tools: [tools]
    facts:
      loop:
        - &auto {when: {max_loops: auto}, loop: repeats, guessed: true, note: "the model goes on until it is done, with a backstop at most"}
        - {<<: *auto, when: {dynamic_loops: true}} # it sets max_loops to auto
        - &once {when: {has_tools: true, max_loops: 1}, loop: once, note: "the model chooses among tools, in one step"}
        - {when: {has_tools: true}, loop: repeats, caps: {max_loops: steps}, note: the model may call tools in each of its loops}
        - {<<: *once, when: {handoffs: {truthy: true}}}
      shell:
        - {when: {max_loops: auto, selected_tools: {given: true}}, unless: {selected_tools: {contains: [all, run_bash]}}, opens: [tools, reach],
           note: it has the built-in tools that are named}
        - &bash {when: {max_loops: auto}, action: runs_code, reach: host, guessed: true, note: recent releases give such an agent a shell on the host}
        - {<<: *bash, when: {dynamic_loops: true}}
      servers:
        - &server {when: {mcp_url: {given: true}}, action: unknown, note: what this MCP server's tools do is not known}
        - {<<: *server, when: {mcp_urls: {truthy: true}}}
        - {<<: *server, when: {mcp_config: {given: true}}}
        - {<<: *server, when: {mcp_configs: {truthy: true}}}
      schemas: [{when: {tools_list_dictionary: {truthy: true}}, opens: [tools], note: the program is handed the model's tool calls}]
      more_tools: [{when: {dynamic_tools: true}, opens: [tools], note: the model loads tools as it goes}]
      human: [{when: {interactive: true}, gate: sometimes, guessed: true, note: a person is asked after each loop}]
      permission: # only the loop of "auto" reads these settings, and its sub-agents don't inherit them
        - &permits {when: {max_loops: auto, permission_handler: {asks: true}}, gate: sometimes, note: a person is asked about built-in tools}
        - {<<: *permits, when: {max_loops: auto, hooks.pre_tool_use: {asks: true}}}
      record:
        - {when: {max_loops: auto, session_path: {given: true}}, output: log, note: the transcript is saved}
        - {when: {max_loops: auto, event_callback: {given: true}}, opens: [steps], note: a callback is handed each step}
      print: [{when: {print_on: true}, output: log, note: each answer and tool call is printed}]
    methods: &runs
      run: &run {role: run, takes_inputs: true}
      arun: *run
      __call__: *run
      batch_run: *run
      run_batch: *run
  SequentialWorkflow: {role: team, methods: *runs}
  ConcurrentWorkflow: {like: SequentialWorkflow}
  AgentRearrange: {like: SequentialWorkflow}
  MixtureOfAgents: {like: SequentialWorkflow}
  MajorityVoting: {like: SequentialWorkflow}
  MultiAgentRouter: {like: SequentialWorkflow, facts: {choice: [{loop: once, note: the model picks an agent}]}}
  HierarchicalSwarm:
    like: SequentialWorkflow
    defaults: {max_loops: 1}
    facts: {loop: [{loop: repeats, caps: {max_loops: steps}, note: the model picks which agents work next}]}
  GroupChat: {like: HierarchicalSwarm, defaults: {max_loops: 20}}
  SwarmRouter: &undescribed
    like: SequentialWorkflow
    facts:
      kind: [{opens: [tools, cap], note: how this kind of swarm runs its agents is not described}]
      members: [{when: {run.task_tools: {given: true}}, action: unknown, note: a function makes each member's tools}]
  "*Swarm*": *undescribed
  "*Workflow": *undescribed
  "*Agent": *undescribed
irrelevant:
  arguments: [add_collaboration_prompt, additional_consensus_agent_kwargs, agent_as_judge, agent_calls,
    agent_description, agent_name, agents_config, aggegrator_args, aggregator_agent, aggregator_model_name,
    aggregator_system_prompt, answer, auto_equip, auto_generate_prompt, auto_generate_prompts, auto_save, autosave,
    autosave_use_timestamp, batch_size, cache_config, capabilities, chairman_model, channel, collab_prompt,
    consensus_agent_description, consensus_agent_model_name, consensus_agent_name, consensus_agent_prompt,
    context_compression, context_length, conversation, correct_answer, council_judge_model_name, custom_exit_command,
    dashboard, description, director_feedback_on, director_model_name, director_name, director_settings,
    director_synthesis, director_system_prompt, director_temperature, director_top_p, drift_detection,
    drift_max_retries, drift_model, drift_threshold, dynamic_context_window, dynamic_temperature_enabled,
    execute, fallback_model_name, fallback_models, fallback_swarms, feedback_director_model_name, final_prompt, flow,
    heavy_swarm_max_loops, heavy_swarm_question_agent_model_name, heavy_swarm_swarm_show_output, heavy_swarm_timeout,
    heavy_swarm_variant, heavy_swarm_worker_model_name, id, idle_timeout, img, imgs, include_intermediates,
    judge_agent_model_name, layers, list_all_agents, list_base_models, llm, llm_api_key, llm_args, llm_base_url,
    load_state_path, long_term_memory, loop_interval, marketplace_prompt_id, max_agent_retries, max_concurrency,
    max_planning_attempts, max_reassignment_attempts, max_subtask_iterations, max_subtask_loops, max_tokens,
    max_workers, mcp_api_key, mcp_authorization_token, mcp_headers, mcp_oauth, mcp_timeout, mcp_transport,
    memory_system, message_id_on, messages, mode, model, model_name, multi_agent_collab_prompt,
    multi_agent_prompt_improvements, n, name, on_error, on_node_complete, output_schema, output_type,
    parallel_execution, persistent_memory, plan_enabled, planning_enabled, planning_prompt, preset_stopping_token,
    private_inputs, prompt_caching, publish_to_marketplace, random_models_on, react_on, rearrange_flow,
    reasoning_effort, reasoning_enabled, reasoning_prompt_on, recency_penalty, recency_window, retry_attempts, role,
    rules, safety_prompt_on, saved_state_path, score_only_bids, shared_memory_system, show_dashboard,
    show_tool_execution_output, skills_dir, skip_null_tasks, stopping_condition, stopping_func, stopping_token, stream,
    streaming_callback, streaming_on, swarm_type, system_prompt, tags, task, tasks, team_awareness, temperature,
    think_tool, thinking_tokens, threshold, time_enabled, tool_call_summary, tool_retry_attempts, tool_schema, top_p,
    transforms, use_cases, user_name, verbose, verifier, worker_tools, working_dir]
