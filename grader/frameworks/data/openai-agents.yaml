name: openai-agents
title: OpenAI Agents SDK
imports: [agents]
markers: [instructions, Runner, function_tool, handoff, Tool, trace, tracing, MCPServer, RunConfig, Hooks]
---
# Read from openai-agents 0.30.0.
distributions: [openai-agents]
releases: {"0.0.2": 2025-03-11, "0.8.0": 2026-02-05, "0.16.0": 2026-05-07, "0.30.0": 2026-12-24}
example: |
  from agents import Agent, Runner, function_tool

  def add(a: int, b: int) -> int:
      return a + b

  Runner.run_sync(Agent(name="Adder", tools=[function_tool(add)]), "2 + 3?")
symbols:
  Agent: # agent.py, run_config.py
    role: agent
    params: [name]
    defaults: {run.max_turns: 10, run.run_config.tracing_disabled: false}
    tools: [tools, mcp_servers]
    facts:
      loop:
        - when: {has_tools: true, tool_use_behavior: stop_on_first_tool, handoffs: {truthy: false}}
          loop: once
          note: the first tool's result is the answer
        - &works
          when: {has_tools: true}
          loop: repeats
          caps: {run.max_turns: steps}
          note: the model is called again for as long as it calls tools or hands over
        - {<<: *works, when: {handoffs: {truthy: true}}}
      trace: # tracing/provider.py
        - when: {inside: [as_tool]} # its steps join the outer agent's trace
        - when: {seen: [set_tracing_disabled]}
        - when: {run.run_config.tracing_disabled: true}
        - when: {env.OPENAI_AGENTS_DISABLE_TRACING: ["1", "true"]}
        - {when: {seen: [set_trace_processors]}, output: log, guessed: true, note: the application replaces the trace's exporters}
        - {output: log, note: "tracing is on, with each step's input and output"}
    methods:
      as_tool:
        role: tool
        params: [tool_name, tool_description]
        own_run: true
        facts:
          human: &approval
            - &unasked {when: {needs_approval: false}}
            - &asks {when: {needs_approval: true}, gate: always, note: each call waits for approval}
            - &picks {when: {needs_approval: {truthy: true}}, gate: sometimes,
               note: a function picks the calls that wait for approval}
  RealtimeAgent: {like: Agent, defaults: {run.max_turns: null}} # realtime/runner.py has no cap
  RealtimeRunner: {params: [starting_agent], methods: {run: {role: run}}}
  SandboxAgent: # sandbox/capabilities/capabilities.py, sandbox/sandboxes/
    like: Agent
    facts:
      loop: [{<<: *works, when: null}]
      shell:
        - when: {capabilities: {given: true}}
          unless: {capabilities: {made_by: [Shell, Capabilities.default]}}
          action: writes_files
          reach: confined
          note: it has the sandbox's files and no shell
        - {when: {beside: [UnixLocalSandboxClient]}, action: runs_code, reach: host, note: the local sandbox is the host}
        - when: {run.run_config.sandbox.options.network_mode: none}
          action: runs_code
          reach: confined
          note: commands run in Docker with no network
        - when: {run.run_config.sandbox.options.allow_internet_access: false}
          action: runs_code
          reach: confined
          note: commands run in a sandbox with no network
        - {when: {beside: [DockerSandboxClient]}, action: runs_code, note: "commands run in a sandbox, with its network open"}
        - {action: runs_code, opens: [reach], note: commands run in a sandbox of an unknown kind}
      grants: # sandbox/manifest.py
        - &grants {when: {default_manifest.extra_path_grants: {truthy: true}}, opens: [reach], note: further paths are granted}
        - {<<: *grants, when: {run.run_config.sandbox.manifest.extra_path_grants: {truthy: true}}}
  Shell:
    facts: &configured {changes: [{when: {configure_tools: {given: true}}, opens: [tools, approval],
       note: a function changes its tools}]}
  Filesystem: {facts: *configured}
  Capabilities.default: {}
  Capability: {facts: {changes: [{opens: [tools], note: the application's own capability can bring tools}]}}
  BaseSandboxClient: {} # the application's own, so of an unknown kind
  ExecCommandTool: {like: function_tool, facts: {effect: [{action: runs_code, opens: [reach], note: commands run in a sandbox}]}}
  WriteStdinTool: {like: ExecCommandTool}
  SandboxApplyPatchTool: {like: CustomTool, facts: {effect: [{action: writes_files, reach: confined,
     note: it edits the sandbox's files}]}}
  ViewImageTool: {like: function_tool, facts: {effect: [{action: reads_files, reach: confined,
     note: it reads the sandbox's files}]}}
  A2AExecutor: # extensions/a2a/
    role: run
    params: [agent]
    facts:
      turns: [{when: {prepare: {given: true}}, opens: [cap], note: a function sets each run's options}]
      human: [{when: {approvals: {given: true}}, opens: [approval], note: a handler answers the requests for approval}]
  UnixLocalSandboxClient: {}
  DockerSandboxClient: {}
  BlaxelSandboxClient: {like: DockerSandboxClient} # extensions/sandbox/
  CloudflareSandboxClient: {like: DockerSandboxClient}
  DaytonaSandboxClient: {like: DockerSandboxClient}
  E2BSandboxClient: {like: DockerSandboxClient}
  ModalSandboxClient: {like: DockerSandboxClient}
  RunloopSandboxClient: {like: DockerSandboxClient}
  VercelSandboxClient: {like: DockerSandboxClient}
  SandboxRunConfig: {}
  "*SandboxClientOptions": {}
  RunConfig: {}
  handoff: {params: [agent]}
  realtime_handoff: {like: handoff}
  Runner.run: &run {role: run, params: [starting_agent, input]}
  Runner.run_sync: *run
  Runner.run_streamed: &steps {role: run, params: [starting_agent, input], streams_steps: true}
  Runner: {methods: {run: *run, run_sync: *run, run_streamed: *steps}}
  SingleAgentVoiceWorkflow: *run
  run_demo_loop: {role: run, facts: {print: [{output: log, note: the demo loop prints each tool call}]}}
  set_tracing_disabled: {role: switch, params: [disabled]}
  set_trace_processors: {role: switch}
  enable_verbose_stdout_logging: {role: switch, facts: {print: [{output: log, note: verbose logging prints each step}]}}
  RunHooks: {}
  AgentHooks: {}

  function_tool: {role: tool, defaults: {needs_approval: false}, facts: {human: *approval}} # tool.py
  tool: {like: function_tool} # decorators.py
  FunctionTool: {like: function_tool}
  tool_namespace: {role: tool}
  CustomTool:
    like: function_tool
    facts:
      human: # on_approval answers in the place of a person, unless it asks one
        - *unasked
        - {<<: *asks, when: {needs_approval: true, on_approval: {asks: true}}}
        - {<<: *picks, when: {needs_approval: {truthy: true}, on_approval: {asks: true}}}
        - &answers {when: {on_approval: {given: true}}, gate: never, note: a function answers each request for approval}
        - *asks
        - *picks
  MCPServer*: # mcp/server.py
    role: tool
    facts:
      human:
        - &never {when: {require_approval: [never, false]}}
        - &always {<<: *asks, when: {require_approval: always}}
        - &some {<<: *picks, when: {require_approval: {contains: [always, a function]}},
           note: some of its tools wait for approval}
        - when: {require_approval: {contains: [never]}}
        - {<<: *asks, when: {require_approval: true}}
  HostedMCPTool:
    role: tool
    params: [tool_config, on_approval_request]
    spreads: [tool_config]
    facts:
      human:
        - *never
        - {<<: *asks, when: {require_approval: always, on_approval_request: {asks: true}}}
        - {<<: *some, when: {on_approval_request: {asks: true}}}
        - {<<: *answers, when: {on_approval_request: {given: true}}}
        - *always
        - {<<: *some, when: {tool_config: {given: true}}, guessed: true} # the provider decides for the tools that aren't named
  ToolSearchTool: {} # it finds the other tools
  ProgrammaticToolCallingTool:
    role: tool
    facts: {effect: [{action: runs_code, reach: confined, note: the provider runs a program that calls the other tools}]}
  codex_tool: # extensions/experimental/codex/
    role: tool
    params: [options]
    facts:
      effect:
        - &unconfined {when: {sandbox_mode: danger-full-access}, action: runs_code, reach: host,
           note: Codex runs commands on the host}
        - {<<: *unconfined, when: {default_thread_options.sandbox_mode: danger-full-access}}
        - {when: {sandbox_mode: [read-only, workspace-write]}, action: runs_code, note: Codex runs commands in its sandbox}
        - {action: runs_code, opens: [reach], note: Codex runs commands as its own settings allow}
      loop: [{loop: repeats, note: "Codex works until it is done, and max_turns doesn't bind it"}]
  CodeInterpreterTool: {role: tool, facts: {effect: [{action: runs_code, note: the provider runs the model's code}]}}
  LocalShellTool:
    like: function_tool
    facts: {effect: [&shell {action: runs_code, reach: host, note: the application runs the model's commands}]}
  ShellTool:
    like: CustomTool
    facts:
      effect:
        - {when: {environment.type: [container_auto, container_reference]}, action: runs_code, note: a hosted shell runs commands}
        - *shell
  ComputerTool: {role: tool, facts: {effect: [{action: runs_code, guessed: true, note: the model operates a computer}]}}
  ApplyPatchTool:
    like: CustomTool
    facts: {effect: [{action: writes_files, reach: host, guessed: true, note: the application applies the model's patches}]}
  WebSearchTool: {role: tool, facts: {effect: [{action: network, note: it searches the web}]}}
  FileSearchTool: {role: tool, facts: {effect: [{action: queries, reach: confined, note: it searches the application's files}]}}
  ImageGenerationTool: {role: tool, facts: {effect: [{action: computes, reach: confined, note: the provider draws an image}]}}
holders: [agent, capabilities, client, handoffs, servers, starting_agent]
irrelevant:
  arguments: [allowed_callers, allowed_tools, api_key, api_url, archive_limits, authorization,
    auto_previous_response_id, base_instructions, base_url, bearer_token, call_model_input_filter, callbacks, codex,
    codex_options, computer, concurrency_limits, config, connector_id, context, conversation_id, custom_data_extractor,
    custom_output_extractor, cwd, default_turn_options, defer_loading, dependencies, description, description_override,
    disabled, docker_client, docstring_style, editor, error_handlers, exec_timeout_s, execution, executor,
    external_web_access, failure_error_function, filters, format, func, group_id, handoff_description,
    handoff_history_mapper, handoff_input_filter, headers, hooks, host_environment_allowlist, image, image_attachments,
    image_settings, include_input_schema, include_search_results, inherit_host_environment, input, input_builder,
    input_filter, input_guardrail_input_format, input_guardrails, input_mapper, input_queue, input_type, instructions,
    instrumentation, is_enabled, max_num_results, mcp_config, model, model_config, model_provider, model_settings, name,
    name_override, nest_handoff_history, on_handoff, on_invoke_tool, on_safety_check, on_stream,
    on_stream_max_pending_events, output_guardrail_blocked_message, output_guardrails, output_json_schema,
    output_mapper, output_schema, output_type, parameter_validation_mode, parameters, params_json_schema,
    persist_session, previous_response_id, processors, project_id, prompt, ranking_options, reasoning_item_id_policy,
    removal_service, request_timeout_s, reset_tool_choice, run_as, run_context_thread_id_key,
    run_handoff_input_guardrails, search_content_types, search_context_size, server_description, server_label,
    server_url, session, session_input_callback, session_settings, session_state, skip_git_repo_check, snapshot,
    span_data_max_chars, stream, strict_json_schema, strict_mode, team_id, thread_id, timeout, timeout_behavior,
    timeout_error_function, timeout_seconds, token, tool_description, tool_description_override, tool_error_formatter,
    tool_execution, tool_input_guardrails, tool_name, tool_name_collision_policy, tool_name_override,
    tool_not_found_behavior, tool_output_guardrails, trace_id, trace_include_sensitive_data, trace_metadata, tracing,
    use_docstring_info, use_run_context_thread_id, user, user_location, vector_store_ids, workflow_name,
    working_directory, workspace_scope]
  names: [A2AApprovalHandler, AgentBase, BatchTraceProcessor, build_litellm_json_tool_call, clone_capabilities,
    Compaction, ConvertedTools, default_processor, FilesystemToolSet, get_all_tools, initialize_computer_tools, Memory,
    prepare_sandbox_agent, prune_orphaned_tool_search_tools, resolve_enabled_function_tools,
    set_function_tool_failure_error_function, ShellToolSet, Skills, SynchronousMultiTracingProcessor, TracingProcessor]
  environment: [OPENAI_AGENTS_CODEX_SUBPROCESS_STREAM_LIMIT_BYTES, OPENAI_AGENTS_DONT_LOG_MODEL_DATA,
    OPENAI_AGENTS_DONT_LOG_TOOL_DATA, OPENAI_AGENTS_ENABLE_LITELLM_SERIALIZER_PATCH, OPENAI_AGENTS_MOUNT_ENDPOINT_URL,
    OPENAI_AGENTS_TRACE_INCLUDE_SENSITIVE_DATA]
