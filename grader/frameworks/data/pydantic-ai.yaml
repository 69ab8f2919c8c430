name: pydantic-ai
title: Pydantic AI
imports: [pydantic_ai, pydantic_ai_harness, logfire]
markers: [pydantic_ai]
---
# Read from pydantic-ai-slim 0.0.20, 1.30.0 and 2.85.0, and pydantic-ai-harness 0.81.0.
distributions: [pydantic-ai, pydantic-ai-slim]
releases: {"0.0.1": 2024-10-29, "0.0.14": 2024-12-19, "1.0.0": 2025-09-05, "2.85.0": 2026-12-28}
example: |
  from pydantic_ai import Agent

  def add(a: int, b: int) -> int:
      return a + b

  Agent("openai:gpt-4o", tools=[add]).run_sync("2 + 3?")
symbols:
  Agent: # agent/__init__.py, usage.py
    role: agent
    params: [model]
    defaults:
      run.usage_limits.request_limit: {since: {"0": null, "0.0.14": 50}}
      instrument: null
    tools: [tools, toolsets, builtin_tools, mcp_servers]
    facts:
      loop:
        - &works
          when: {has_tools: true}
          loop: repeats
          caps:
            run.usage_limits.request_limit: steps
            run.usage_limits.tool_calls_limit: steps
            run.usage_limits.total_tokens_limit: tokens
            run.usage_limits.input_tokens_limit: tokens
            run.usage_limits.output_tokens_limit: tokens
            run.usage_limits.request_tokens_limit: tokens
            run.usage_limits.response_tokens_limit: tokens
            run.usage_limits.cost_limit: cost
            run.timeout: seconds
          note: the model is called again for as long as it calls tools
        - {<<: *works, when: {beside: [LocalWorkspace, WebSearchTool, MCP, ImageGenerationTool, Shell, CodeMode, FileSystem]}}
      overrides: [{when: {run.spec: {given: true}}, opens: [tools], note: the run's spec can add capabilities}]
      trace: [{when: {instrument: {truthy: true}}, output: log, note: instrumentation records each step}]
    methods: &runs
      run: &run {role: run, params: [user_prompt], tools: [toolsets, builtin_tools]}
      run_sync: *run
      run_stream: *run
      run_stream_sync: *run
      to_a2a: *run
      to_cli: *run
      to_cli_sync: *run
      iter: &steps {<<: *run, streams_steps: true}
      run_stream_events: *steps
      to_ag_ui: &shows {role: run, facts: {show: [{output: interface, note: the chat page shows each tool call}]}}
      to_web: *shows
      tool: &registers
        tools: ["*"]
        facts:
          human: &approval
            - &asks
              when: {requires_approval: true, parent.capabilities.handler: {asks: true}}
              gate: always
              note: each call waits for approval
            - &answers
              when: {requires_approval: true, beside: [HandleDeferredToolCalls]}
              gate: never
              guessed: true # it may hand a request on to the caller
              note: a handler answers the requests for approval
            - &required {<<: *asks, when: {requires_approval: true}}
            - &picks
              when: {inside: [ApprovalRequiredToolset], parent.approval_required_func: {given: true}}
              gate: sometimes
              note: a function picks the calls that wait for approval
            - &wrapped_answers {<<: *answers, when: {inside: [ApprovalRequiredToolset], beside: [HandleDeferredToolCalls]}}
            - &wrapped {<<: *asks, when: {inside: [ApprovalRequiredToolset]}}
            - &some {when: {beside: [approval_required]}, gate: sometimes, guessed: true,
               note: a toolset's calls wait for approval}
      tool_plain: *registers
      toolset: *registers
      system_prompt: {params: [system_prompt]}
      instructions: {params: [instructions]}
  Agent.from_spec: # agent/spec.py; a spec gives its capabilities by name
    like: Agent
    params: [spec]
    spreads: [spec]
    tools: [tools, toolsets]
    facts:
      loop: [*works, {<<: *works, when: {capabilities: {truthy: true}}}]
      workspace:
        - {when: {capabilities: {contains: [LocalWorkspace, WindowsWorkspace]}}, action: runs_code, reach: host,
           note: the local workspace runs processes on the host}
      web: [{when: {capabilities: {contains: [WebSearch, WebFetch, XSearch]}}, action: network, note: it calls the internet}]
      others: [{when: {capabilities: {contains: [MCP, NativeTool]}}, action: unknown, guessed: true, note: it has further tools}]
  Agent.from_file: {like: Agent.from_spec, params: [path], reads: path}
  AbstractAgent: {like: Agent}
  WrapperAgent: {params: [wrapped], methods: *runs} # durable_exec/
  DBOSAgent: {like: WrapperAgent}
  PrefectAgent: {like: WrapperAgent}
  TemporalAgent: {like: WrapperAgent}
  UsageLimits: {defaults: {request_limit: 50}}
  Agent.instrument_all: {role: switch, facts: {trace: [{output: log, note: instrumentation records each step}]}}
  instrument_pydantic_ai: {like: Agent.instrument_all}
  Instrumentation: {facts: {trace: [{output: log, note: instrumentation records each step}]}} # capabilities/
  Capability: {tools: [tools, toolsets], methods: {tool: *registers, tool_plain: *registers}}
  Toolset: {params: [toolset], tools: [toolset]}
  NativeTool: {params: [tool], tools: [tool]}
  NativeOrLocalTool: {tools: [native, local]}
  CombinedCapability: {params: [capabilities]}
  WrapperCapability: {params: [wrapped]}
  PrefixTools: {like: WrapperCapability}
  AbstractCapability: {facts: {more_tools: [{opens: [tools], note: the application's own capability can bring tools}]}}
  DynamicCapability: {like: AbstractCapability}
  Hooks: # its functions are followed
    facts: {human: [{when: {deferred_tool_calls: {given: true}}, opens: [approval],
       note: a hook answers the requests for approval}]}
  HandleDeferredToolCalls: {params: [handler]}
  RequestInput: {like: HandleDeferredToolCalls}
  MCP: {facts: {effect: [{action: network, note: an MCP server's tools reach its service}]}}
  LocalWorkspace: # capabilities/local_workspace.py, workspaces/
    defaults: {read_only: false}
    facts:
      effect:
        - {when: {read_only: true}, action: reads_files, note: the workspace reads the host's files and refuses commands}
        - {action: runs_code, reach: host, note: the local workspace runs processes on the host}
  WindowsWorkspace: {like: LocalWorkspace}
  LocalWorkspaceBackend: {like: LocalWorkspace}
  WindowsWorkspaceBackend: {like: LocalWorkspace}
  Shell: {facts: {effect: [{action: runs_code, opens: [reach], note: commands run in the run's workspace}]}} # the harness
  Coder: {like: Shell}
  CodeMode: {facts: {effect: [{action: runs_code, reach: confined, opens: [reach], note: the model's code runs in a sandbox}]}}
  FileSystem: {facts: {effect: [{action: writes_files, reach: confined, opens: [reach], note: it writes in the run's workspace}]}}

  Tool: # tools.py
    role: tool
    defaults: {requires_approval: false}
    facts: {human: *approval}
  FunctionToolset: # toolsets/
    like: Tool
    facts:
      human: # the setting may be that of one decorated tool only
        [{<<: *asks, guessed: true}, *answers, {<<: *required, guessed: true}, *picks, *wrapped_answers, *wrapped, *some]
    methods: {approval_required: {params: [approval_required_func]}}
  ApprovalRequiredToolset: {role: tool, params: [wrapped, approval_required_func]}
  "*MCPServer*": &toolset {like: FunctionToolset}
  "*Toolset": *toolset # what it does is told by what it wraps, or stays unknown
  tool_from_aci: &wraps {role: tool}
  tool_from_langchain: *wraps
  AbstractNativeTool: *wraps
  AbstractBuiltinTool: *wraps
  load_mcp_servers: *toolset
  load_mcp_toolsets: *toolset
  CodeExecutionTool: {role: tool, facts: {effect: [{action: runs_code, note: the provider runs the model's code}]}}
  ComputerTool: {role: tool, facts: {effect: [{action: runs_code, guessed: true, note: the model operates a computer}]}}
  FileSearchTool: {role: tool, facts: {effect: [{action: queries, reach: confined, note: it searches the application's files}]}}
  ImageGenerationTool: {role: tool, facts: {effect: [{action: computes, reach: confined, note: the provider's models do it}]}}
  ImageGeneration: &computes {like: ImageGenerationTool}
  image_generation_tool: *computes
  ImageGenerationSubagentTool: *computes
  AdvisorTool: *computes
  ToolSearchTool: {} # it finds the other tools
  MemoryTool: {} # the application's own tool called `memory` does the work
  WebSearchTool: {role: tool, facts: {effect: [{action: network, note: it calls the internet}]}}
  WebFetchTool: &online {like: WebSearchTool}
  UrlContextTool: *online
  XSearchTool: *online
  WebSearch: *online
  WebFetch: *online
  XSearch: *online
  ExaToolset: *online
  web_fetch_tool: *online
  duckduckgo_search_tool: *online
  tavily_search_tool: *online
  x_search_tool: *online
  exa_*_tool: *online
  Exa*Tool: *online # the functions behind those above, in common_tools/
  DuckDuckGoSearchTool: *online
  TavilySearchTool: *online
  WebFetchLocalTool: *online
  XSearchSubagentTool: *online
holders: [capabilities, workspace, wrapped]
irrelevant:
  arguments: [aci_function, action, activate, activity_config, after_model_request, after_node_run,
    after_output_process, after_output_validate, after_run, after_tool_execute, after_tool_validate, allow_local_urls,
    allowed_domains, allowed_hosts, allowed_tools, allowed_x_handles, annotations, api_key, args_validator, ask,
    aspect_ratio, authority, authorization_token, background, before_model_request, before_node_run,
    before_output_process, before_output_validate, before_run, before_tool_execute, before_tool_validate,
    blocked_domains, broker, caching, cancellation_token, capability_func, capability_namespace, client, compact,
    config_path, conversation, conversation_id, count_tokens_before_request, custom_capability_types,
    custom_provider_types, deactivate, debug, defer_loading, defer_model_check, deferred_tool_results, deps, deps_type,
    description, dimensions, display_size, docstring_format, duckduckgo_client, durable, dynamic, enable_citations,
    enable_image_understanding, enable_video_understanding, end_strategy, env, event, event_stream_handler,
    event_stream_handler_task_config, exception_handlers, exclude_domains, excluded_x_handles, external_web_access,
    fallback_image_model, fallback_model, fallback_subagent_model, file_store_ids, files, fmt, from_date, func,
    function, function_schema, headers, history_processors, html_source, id, image_model, include_answer,
    include_domains, include_find_similar, include_get_contents, include_instructions, include_output,
    include_return_schema, include_search, include_skills, infer_name, input_fidelity, instructions, kind,
    langchain_tool, lifespan, linked_account_owner_id, max_characters, max_concurrency, max_content_length,
    max_content_tokens, max_download_bytes, max_num_results, max_results, max_retries, max_tokens, max_tool_concurrency,
    max_uses, mcp_step_config, mcp_task_config, message_history, metadata, middleware, model, model_activity_config,
    model_request, model_request_error, model_settings, model_step_config, model_task_config, models, moderation, name,
    native_tool, node_run, node_run_error, num_results, on_change, on_shutdown, on_startup, optional, ordering,
    output_compression, output_format, output_process, output_process_error, output_retries, output_schema, output_type,
    output_validate, output_validate_error, parallel_execution_mode, partial_images, path_authority,
    per_request_headers, per_request_input_tokens_limit, per_run_step, powershell, prefectify_toolset_func, prefix,
    prepare, prepare_model_request, prepare_output_tools, prepare_tools, process_history, prog_name, provider,
    provider_factory, provider_settings, quality, require_parameter_descriptions, result_retries,
    result_tool_description, result_tool_name, result_type, retries, retrieval_mode, routes, run_context_type,
    run_error, run_event_stream, run_id, schema_generator, search_context_size, search_depth, sequential, settings,
    size, skills, storage, strategy, strict, system_prompt, takes_ctx, temporalize_toolset_func, time_range, to_date,
    tool_activity_config, tool_execute, tool_execute_error, tool_kind, tool_prefix, tool_task_config,
    tool_task_config_by_name, tool_timeout, tool_validate, tool_validate_error, toolset_activity_config, topic,
    ui_visibility, url, usage, user_id, user_location, user_prompt, validation_context, version, working_dir]
  names: [activate_capabilities, AgentPlugin, AnthropicCompaction, BaseDurabilityCapability, BatchModelRequests,
    bind_capabilities_tier, Caching, Citations, collect_leaves, CompactionThreshold, ContextState, DBOSDurability,
    DeferredCapabilityLoader, DefinitionGate, FileUnderstanding, find_durability, FunctionToolsetTool,
    HatchetDurability, IncludeToolReturnSchemas, InstrumentationCap, LangChainTool, leaf_capabilities,
    load_capability_from_nested_spec, LogfirePlugin, ModelFallback, ModelFromCredentials, ModelInstructions,
    NativeCompaction, OpenAICompaction, PendingMessageDrainCapability, PrefectDurability, PrepareOutputTools,
    PrepareTools, ProcessEventStream, ProcessHistory, PydanticAIPlugin, RaiseContentFilterError, ReinjectSystemPrompt,
    ResolvedDynamicCapability, ResolveModelId, RetryOnModelErrors, SelectModel, SetToolMetadata, TemporalDurability,
    Thinking, ToolSearch, ToolSearchCap, ToolsetTool, UpdateTools, UseThreadExecutor, wrap_capability_funcs]
  environment: [PYDANTIC_AI_GATEWAY_API_KEY, PYDANTIC_AI_GATEWAY_BASE_URL, PYDANTIC_AI_NO_BANNER,
    PYDANTIC_AI_NO_VERSION_CHECK, PYDANTIC_AI_REQUIRE_CONFORMANCE_EXTRAS]
