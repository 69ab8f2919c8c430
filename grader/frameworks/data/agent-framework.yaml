name: agent-framework
title: Microsoft Agent Framework
imports: [agent_framework, agent_framework_*]
documents:
  - {files: "*.y*ml", marker: "kind: Prompt", type_key: kind, types: {Prompt: Agent, Agent: Agent,
     code_interpreter: HostedCodeInterpreterTool, web_search: HostedWebSearchTool, openapi: HostedWebSearchTool,
     file_search: HostedFileSearchTool, mcp: HostedMCPTool}}
---
# Read from agent-framework-core 1.26.0 and 1.29.0, and their plug-in distributions. The Hosted… tools are of its previews.
distributions: [agent-framework-core, agent-framework]
releases: {"1.0.0b251001": 2025-10-01, "1.0.0": 2026-04-02, "1.26.0": 2026-11-12, "1.29.0": 2026-12-18}
example: |
  from agent_framework import Agent

  def add(a: int, b: int) -> int:
      return a + b

  Agent(client, tools=[add]).run("2 + 3?")
symbols:
  Agent: &agent # _agents.py, _tools.py
    role: agent
    params: [client, instructions]
    defaults: {client.function_invocation_configuration.max_iterations: 40}
    tools: [tools, default_options.tools]
    facts:
      loop:
        - &works
          when: {has_tools: true}
          loop: repeats
          caps: {client.function_invocation_configuration.max_iterations: steps,
                 client.function_invocation_configuration.max_function_calls: steps,
                 client.function_invocation_configuration.max_duration_seconds: seconds}
          note: the model is called again for as long as it calls tools
        - {<<: *works, when: &provided {context_providers: {made_by: [ToolProvider]}}}
      human: &intercepts [{when: {middleware: {asks: true}}, gate: sometimes, note: middleware asks a person}]
    methods: &runs
      run: {role: run, tools: [tools, options.tools]}
      run_stream: {role: run, tools: [tools], streams_steps: true}
      send_responses: {role: run}
      send_responses_streaming: {role: run, streams_steps: true}
      as_tool:
        role: tool
        own_run: true
        facts:
          human: &approval
            - &always {when: {approval_mode: always_require}, gate: always, note: approval_mode is always_require}
            - &named
              when: {approval_mode.always_require_approval: {truthy: true}}
              gate: sometimes
              guessed: true
              note: those of the server's tools that are named wait for approval
            - &by_default {<<: *named, when: {approval_mode.default: always_require}}
  ChatAgent: {like: Agent} # its name before 1.0.0
  BaseAgent: {like: Agent}
  RawAgent: {like: Agent}
  WorkflowAgent: {like: Agent}
  FunctionalWorkflowAgent: {like: Agent}
  FoundryAgent: &remote
    like: Agent
    facts: {remote: [{opens: [tools, reach, cap], note: its tools are defined in the service that runs it}]}
  RawFoundryAgent: *remote
  CopilotStudioAgent: *remote
  A2AAgent: *remote
  ClaudeAgent: # agent_framework_claude/_agent.py
    like: Agent
    params: [instructions]
    spreads: [default_options]
    facts:
      loop: [{loop: repeats, caps: {max_turns: steps, max_budget_usd: cost}, note: the agent works until it is done}]
      shell:
        - &bash
          when: {permission_mode: bypassPermissions}
          unless: {disallowed_tools: {lists: [Bash]}}
          action: runs_code
          reach: host
          note: commands run on the host
        - {<<: *bash, when: {allowed_tools: {lists: [Bash]}}}
        - {<<: *bash, when: {can_use_tool: {allows: [Bash]}}}
        - &edits
          when: {permission_mode: [bypassPermissions, acceptEdits]}
          action: writes_files
          reach: host
          opens: [tools]
          note: it edits the files that the model chooses
        - {<<: *edits, when: {allowed_tools: {contains: [Write, Edit, NotebookEdit]}}}
        - {action: reads_files, opens: [tools, reach], note: "it reads files, and settings elsewhere may allow more"}
      human:
        - when: {can_use_tool: {asks: true}}
          unless: {permission_mode: bypassPermissions}
          gate: sometimes
          note: a person is asked about tools that aren't allowed beforehand
  RawClaudeAgent: {like: ClaudeAgent}
  GitHubCopilotAgent: # agent_framework_github_copilot/_agent.py, which denies every request without a handler
    like: Agent
    params: [instructions]
    spreads: [default_options]
    facts:
      loop: [{loop: repeats, note: the agent works until it is done}]
      shell:
        - {when: {on_permission_request: {given: true}}, action: runs_code, reach: host, note: commands run on the host}
        - {opens: [tools, reach], note: only the tools that need no permission work}
      human: [{when: {on_permission_request: {asks: true}}, gate: sometimes, note: a person answers requests for permission}]
  RawGitHubCopilotAgent: {like: GitHubCopilotAgent}
  create_harness_agent: # _harness/_agent.py
    like: Agent
    defaults: {disable_web_search: false, loop_max_iterations: 10}
    facts:
      loop: [{<<: *works, when: null}]
      again:
        - {when: {loop_should_continue: {given: true}}, loop: repeats, caps: {loop_max_iterations: steps},
           note: &again the agent is run again until a test holds}
      web: [{when: {disable_web_search: false}, action: network, note: the harness has web search}]
      shell:
        - when: {shell_executor: {made_by: [LocalShellTool]}}
        - {when: {shell_executor: {given: true}}, action: runs_code, reach: host, guessed: true, note: it has a shell}
      files: [{when: {file_access_store: {given: true}}, action: writes_files, reach: confined,
         note: files stay inside its store}]
      human:
        - when: {file_access_store: {given: true}}
          unless: {file_access_disable_write_tool_approval: true, file_access_disable_readonly_tool_approval: true}
          gate: sometimes
          note: access to files waits for approval
      skills:
        - &skills {when: {skills_paths: {given: true}}, action: unknown, note: the model can run the scripts of its skills}
      rules:
        - &rules
          when: {auto_approval_rules: {truthy: true}}
          unless: {disable_tool_auto_approval: true}
          opens: [approval]
          note: rules approve some calls before a person is asked
  ToolApprovalMiddleware: {facts: {rules: [*rules]}} # _harness/_tool_approval.py
  AgentLoopMiddleware: # _harness/_loop.py
    defaults: {max_iterations: 10}
    facts:
      again:
        - loop: repeats
          caps: {max_iterations: steps, budget.max_tokens: tokens, budget.max_cost: cost, budget.max_duration: seconds}
          note: *again
  PolicyEnforcementFunctionMiddleware: # security.py
    facts: {human: [{when: {approval_on_violation: true}, gate: sometimes,
       note: a call that breaks the policy waits for approval}]}
  SecureAgentConfig: {like: PolicyEnforcementFunctionMiddleware}
  ToolProvider: {} # a context provider that brings tools
  TodoProvider: &notes
    like: ToolProvider
    facts: {effect: [{action: queries, reach: confined, note: the model has tools for the agent's own records}]}
  AgentModeProvider: *notes
  FileMemoryProvider: *notes
  BackgroundAgentsProvider: {like: ToolProvider, own_run: true}
  SkillsProvider: {like: ToolProvider, facts: {effect: [{<<: *skills, when: null, opens: [approval]}]}}
  FileAccessProvider: # _harness/_file_access.py
    like: ToolProvider
    facts:
      effect: [{action: writes_files, reach: confined, note: files stay inside its store}]
      human:
        - unless: {disable_write_tool_approval: true, disable_readonly_tool_approval: true}
          gate: sometimes
          note: access to files waits for approval
  MontyCodeActProvider: # agent_framework_monty/ and agent_framework_hyperlight/
    like: ToolProvider
    tools: &inner_tools [tools]
    facts: &code_act
      effect:
        - {when: {allowed_domains: {truthy: true}}, action: runs_code, note: code runs in a sandbox that reaches some domains}
        - {action: runs_code, reach: confined, note: code runs in a sandbox with no network}
      mounts: [{when: {file_mounts: {truthy: true}}, opens: [reach], note: folders of the host are mounted}]
      human: *approval
  HyperlightCodeActProvider: {like: MontyCodeActProvider}
  MontyExecuteCodeTool: {role: tool, tools: *inner_tools, facts: *code_act}
  HyperlightExecuteCodeTool: {like: MontyExecuteCodeTool}
  "*Client": # _clients.py
    role: model
    methods:
      get_response: {role: run, tools: [tools, options.tools]}
      get_streaming_response: {role: run, tools: [tools]}
      as_agent: &made
        <<: *agent
        params: []
        defaults: {self.function_invocation_configuration.max_iterations: 40}
        facts:
          loop:
            - &own_loop
              <<: *works
              caps: {self.function_invocation_configuration.max_iterations: steps,
                     self.function_invocation_configuration.max_function_calls: steps,
                     self.function_invocation_configuration.max_duration_seconds: seconds}
            - {<<: *own_loop, when: *provided}
          human: *intercepts
      create_agent: *made
      get_code_interpreter_tool: &hosted
        role: tool
        facts: {effect: [&by_provider {action: runs_code, note: the provider runs the model's code}]}
      get_shell_tool: # agent_framework_openai/ and agent_framework_anthropic/_chat_client.py
        role: tool
        facts:
          effect:
            - when: {func: {made_by: [LocalShellTool]}}
            - {when: {func: {given: true}}, action: runs_code, reach: host, guessed: true, note: a function runs the commands}
            - *by_provider
          human: *approval
      get_computer_tool: &computer
        role: tool
        facts: {effect: [{action: runs_code, reach: host, guessed: true, note: the model drives a computer}]}
      get_computer_use_tool: *computer
      get_web_search_tool: &web {role: tool, facts: {effect: [{action: network, note: it calls the internet}]}}
      get_file_search_tool: &index
        role: tool
        facts: {effect: [{action: queries, reach: confined, note: it searches the application's files}]}
      get_bing_grounding_tool: *web
      get_bing_custom_search_tool: *web
      get_browser_automation_tool: *web
      get_fabric_tool: *web
      get_sharepoint_tool: *web
      get_a2a_tool: *web
      get_azure_ai_search_tool: *index
      get_memory_search_tool: *index
      get_image_generation_tool: &image {role: tool, facts: {effect: [{action: computes, reach: confined,
         note: it draws an image}]}}
      get_mcp_tool: {role: tool, facts: {human: *approval}}
  HostedCodeInterpreterTool: *hosted
  HostedWebSearchTool: *web
  HostedFileSearchTool: *index
  HostedImageGenerationTool: *image
  create_vector_search_tool: *index
  create_get_tool: *index
  create_upsert_tool: *index
  create_delete_tool: *index
  tool: # _tools.py
    role: tool
    defaults: {approval_mode: never_require}
    facts: {human: *approval}
  ai_function: {like: tool}
  FunctionTool: {like: tool}
  AIFunction: {like: tool}
  BaseTool: {like: tool}
  HostedMCPTool: {like: tool}
  MCP*Tool: {like: tool}
  FoundryToolbox: # agent_framework_foundry/_toolbox.py
    like: tool
    facts:
      human:
        - when: {approval_mode: {given: false}}
          gate: always
          guessed: true
          note: each call waits for approval, unless the toolbox's own settings spare its tool
        - *always
        - *named
        - *by_default
  LocalShellTool: # agent-framework-tools, shell/
    like: tool
    defaults: {approval_mode: always_require}
    facts: {effect: [{action: runs_code, reach: host, note: commands run on the host}]}
  DockerShellTool:
    like: LocalShellTool
    defaults: {network: none}
    facts:
      flags: [{when: {unsafe_extra_run_args: {truthy: true}}, opens: [reach], note: further flags may open the container}]
      effect:
        - {when: {unsafe_extra_run_args: {contains: [--privileged]}}, action: runs_code, reach: host,
           note: the container is privileged}
        - {when: {network: none}, action: runs_code, reach: confined, note: commands run in Docker with no network}
        - {action: runs_code, note: "commands run in Docker, with its network open"}

  SequentialBuilder:
    role: team
    defaults: {max_iterations: 100} # _workflows/_const.py
    facts:
      human: [{when: {enable_plan_review: true}, gate: sometimes, note: a person reviews the plan}]
    methods:
      <<: *runs
      with_request_info: {facts: {human: [&pauses {gate: sometimes, note: the workflow pauses for a person}]}}
      with_plan_review: {params: [enable], facts: {human: [{<<: *pauses, unless: {enable: false}}]}}
      with_max_rounds: {params: [max_rounds]}
      set_max_rounds: {params: [max_rounds]}
      set_max_iterations: {params: [max_iterations]}
  ConcurrentBuilder: {like: SequentialBuilder}
  GroupChatBuilder: # _group_chat.py, _magentic.py
    like: SequentialBuilder
    defaults: {max_rounds: null, max_round_count: null}
    facts:
      loop:
        - loop: repeats
          caps: {max_rounds: steps, max_round_count: steps, max_iterations: steps}
          note: the group goes on until its manager stops it
  MagenticBuilder: {like: GroupChatBuilder}
  HandoffBuilder: # _handoff.py
    like: SequentialBuilder
    facts: {loop: [{loop: repeats, caps: {max_iterations: steps}, note: agents hand the task to each other}]}
  WorkflowBuilder: # _workflows/_workflow_builder.py
    like: SequentialBuilder
    params: [max_iterations]
    facts:
      loop:
        - &cycle
          when: {has_cycle: true, max_iterations: {given: true}}
          loop: repeats
          caps: {max_iterations: steps}
          note: the workflow has a cycle
        - {<<: *cycle, when: {has_cycle: true}, guessed: true} # an executor may count its own rounds
        - {when: {condition: {given: true}}, loop: once, note: &picks a result picks the next step}
    methods:
      add_edge: {shape: edge, params: [source, target, condition]}
      add_fan_out_edges: {shape: edge, params: [source, targets]}
      add_fan_in_edges: {shape: edge, params: [sources, target]}
      add_chain: {shape: edge, params: [executors]}
      add_switch_case_edge_group: {shape: edge, params: [source, cases], facts: &picked {choice: [{loop: once,
         note: *picks}]}}
      add_multi_selection_edge_group: {shape: edge, params: [source, targets], facts: *picked}
  Case: {params: [condition, target]}
  Default: {params: [target]}
  Executor: {}
  AgentExecutor: {}
  FunctionExecutor: {}
  WorkflowExecutor: {}
  RequestInfoExecutor: {facts: {human: [*pauses]}}
  handler: {}
  executor: {}
  configure_otel_providers: {role: switch, facts: {trace: [{output: log, note: OpenTelemetry records each step}]}}
  setup_observability: {like: configure_otel_providers}
  devui.serve: {role: run, facts: {show: [{output: interface, note: DevUI shows each step}]}}
holders: [background_agents, context_providers, entities, manager_agent, middleware, orchestrator_agent,
  participant_factories, participants, skills_provider]
irrelevant:
  arguments: [acknowledge_unsafe, additional_instructions, additional_properties, additional_tool_argument_names,
    after_compaction_strategy, agent, agent_card, agent_card_path, agent_identifier, agent_instructions, agent_name,
    agent_thread, agent_type, agent_version, agents, allow_direct_output, allow_non_foundry_endpoint, allow_preview,
    allow_untrusted_tools, always_load, applicationinsights_connection_string, arg_description, arg_name, auth_enabled,
    auth_interceptor, auth_token, authorization_token, auto_hide_untrusted, auto_open, backend, background,
    background_agents_instructions, background_agents_wait_timeout_seconds, base_url, before_compaction_strategy,
    block_on_violation, cache_refresh_interval, chain_only_agent_responses, chat_client, chat_message_store_factory,
    chat_options, checkpoint_id, checkpoint_storage, clean_env, client_id, client_kwargs, client_session_settings,
    client_type, cloud, collection, compaction_strategy, confine_workdir, connection_id, container, container_name,
    context_filter, context_mode, context_provider, continuation_token, cors_origins, count, credential,
    custom_power_platform_cloud, custom_search_configuration, default_confidentiality, default_headers,
    default_integrity, default_mode, defer_discovery, description, disable_caching, disable_compaction,
    disable_file_memory, disable_load_skill_approval, disable_mode, disable_read_skill_resource_approval,
    disable_run_skill_script_approval, disable_todo, disable_workdir_reset_on_each_call, disable_write_tools,
    display_height, display_width, docker_binary, embeddings_options, embeddings_options_by_field, enable_audit_log,
    enable_console_exporters, enable_message_events, enable_policy_enforcement, enable_sensitive_data,
    ensure_trailing_user_turn, entities_dir, env, env_file_encoding, env_file_path, environment, environment_id,
    execution_timeout_seconds, exporters, expose_mode_get, expose_mode_set, file_access_disable_write_tools,
    file_access_session_scoped, file_ids, file_memory_store, filter, filters, final_answer_prompt, forwarded_kwargs,
    frequency_penalty, fresh_context, freshness, function_invocation_kwargs, generate_vectors, harness_instructions,
    header_provider, headers, history_provider, host, host_workdir, http_client, id, image, include_detailed_errors,
    include_vectors, index_asset_id, index_connection_id, index_name, inject_progress, input, input_model, inputs,
    instance_name, instruction_template, instructions, instrumentation_enabled, intermediate_output_from,
    intermediate_outputs, kind, load_prompts, load_tools, logit_bias, loop_next_message, loop_return_final_only,
    manager, manager_agent_factory, manager_factory, market, max_batch_size, max_context_window_tokens,
    max_discovery_items, max_discovery_pages, max_host_payload_size_bytes, max_invocation_exceptions, max_invocations,
    max_num_results, max_output_file_bytes, max_output_files, max_output_tokens, max_output_total_bytes,
    max_pending_approvals, max_reset_count, max_results, max_stall_count, max_stderr_bytes, max_stdout_bytes,
    max_tokens, mcp_client, memory, memory_store_name, message_labeler, messages, metadata, mode, mode_instructions,
    mode_provider, model, moderation, module, module_path, mount_readonly, name, next_message, on_command, orchestrator,
    orchestrator_name, otel_agent_provider_name, otel_provider_name, otel_semconv_stability_opt_in, otlp_compression,
    otlp_endpoint, otlp_headers, otlp_protocol, otlp_timeout, output, output_compression, output_executors,
    output_format, output_from, output_response, parse_prompt_results, parse_tool_results, partial_images,
    pending_approval_ttl, pids_limit, policy, port, presence_penalty, progress_ledger_prompt, project_client,
    project_connection_id, project_endpoint, propagate_request, propagate_session, quality, quarantine_chat_client,
    query_type, ranking_options, read_only_root, record_feedback, request_kwargs, request_timeout,
    require_per_service_call_history_persistence, require_script_approval, resource_attributes, resource_extensions,
    resource_limits, response_format, responses, result_mapper, result_parser, return_final_only,
    sampling_approval_callback, sampling_max_requests, sampling_max_tokens, schema, scope, scopes, script_extensions,
    script_runner, search, search_context_size, search_options, search_type, security_scope, seed, selection_func,
    service_name, service_version, session, session_scoped, session_state_key, set_lang, settings, shell,
    shell_environment_provider_options, should_continue, size, skill_paths, skills, skip, source_id, start_executor,
    static_headers, stop, store, stream, stream_callback, streaming, supported_protocol_bindings, task_ledger,
    task_ledger_facts_prompt, task_ledger_facts_update_prompt, task_ledger_full_prompt, task_ledger_plan_prompt,
    task_ledger_plan_update_prompt, task_options, temperature, tenant_id, terminate_on_close, termination_condition,
    thread, timeout, todo_provider, token, token_cache, token_scope, tokenizer, tool_choice, tool_description_format,
    tool_name_prefix, tool_result_content, top, top_k, top_p, tracing_enabled, type, type_, type_name, ui_enabled,
    update_delay, url, use_progressive_disclosure, user, user_location, username, vector_store_ids, views,
    vs_code_extension_port, wait_timeout_seconds, web_search_options, workdir, workflow, workflow_output,
    workspace_root]
  names: ["*HistoryProvider", A2AExecutor, agent_middleware, AgentBasedGroupChatOrchestrator, AgentMiddleware,
    AgentProtocol, BaseContextProvider, BaseGroupChatOrchestrator, chat_middleware, ChatMiddleware, CompactionProvider,
    ContextProvider, FoundryMemoryProvider, from_assistant_tools, function_middleware, FunctionMiddleware,
    get_current_middleware, get_security_tools, GroupChatOrchestrator, HandoffAgentExecutor, inspect_variable,
    LabelTrackingFunctionMiddleware, MagenticAgentExecutor, MagenticOrchestrator, MagenticOrchestratorExecutor,
    MessageInjectionMiddleware, normalize_tools, PerServiceCallHistoryPersistingMiddleware, quarantined_llm,
    ShellEnvironmentProvider, ShellExecutor, Supports*Tool, ToolProtocol, validate_tools]
  environment: [AGENT_FRAMEWORK_SHELL, FOUNDRY_AGENT_TOOLSET_FEATURES, TOOLBOX_NAME]
