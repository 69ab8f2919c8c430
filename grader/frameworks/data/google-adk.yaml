name: google-adk
title: Google ADK
imports: [google.adk]
documents:
  - {files: root_agent.yaml, marker: "name:", type_key: agent_class, root: LlmAgent}
---
# Read from google-adk 2.17.1.
distributions: [google-adk]
releases: {"0.1.0": 2025-04-09, "1.0.0": 2025-05-20, "1.14.0": 2025-09-10, "2.4.0": 2026-07-07, "2.5.0": 2026-07-16,
           "2.8.0": 2026-08-26, "2.17.1": 2026-12-17}
example: |
  from google.adk.agents import Agent

  def add(a: int, b: int) -> int:
      return a + b

  root_agent = Agent(name="adder", model="gemini-2.5-flash", tools=[add])
holders: [agent, root_agent, sub_agents, app, node, graph, code_executor, plugins, environment, before_tool_callback]
symbols:
  BaseAgent:
    role: team
    defaults: {run.run_config.max_llm_calls: 500} # agents/run_config.py
    facts:
      cap:
        - when: {env.ADK_MAX_LLM_CALLS: {given: true}, run.run_config.max_llm_calls: {given: false}, version: ">=2.8"}
          opens: [cap]
          note: ADK_MAX_LLM_CALLS replaces the default cap
    methods: &runs
      run: &steps {role: run, streams_steps: true}
      run_async: *steps
      run_live: *steps
      run_debug: {role: run, facts: {print: [{unless: {quiet: true}, output: log, note: run_debug prints each event}]}}
  LlmAgent: # agents/llm_agent.py
    like: BaseAgent
    role: agent
    tools: [tools]
    facts:
      loop:
        - when: {tools: {only: [google_search, url_context, enterprise_web_search, google_maps_grounding]}, sub_agents: {truthy: false}, code_executor: {given: false}}
          loop: once # the provider searches within one call
          note: the model chooses whether to search
        # Before 2.8.0 an AgentTool starts a runner of its own, with the default cap (tools/agent_tool.py).
        - &nested
          when: {<<: &apart {inside: [AgentTool], version: "<2.8"}, tools: {truthy: true}}
          loop: repeats
          caps: {parent.run_config.max_llm_calls: steps}
          note: "an agent that is a tool has a loop of its own, which the caller's cap doesn't bind"
        - {<<: *nested, when: {<<: *apart, sub_agents: {truthy: true}}}
        - {<<: *nested, when: {<<: *apart, code_executor: {given: true}}}
        - &works
          when: {has_tools: true}
          loop: repeats
          caps: {run.run_config.max_llm_calls: steps}
          note: the model is called again for as long as it calls tools or transfers
        - {<<: *works, when: {sub_agents: {truthy: true}}}
        - {<<: *works, when: {code_executor: {given: true}}}
      human: [{when: {mode: task}, gate: sometimes, note: a task agent can ask the user before it finishes}]
      live: [{when: {run.run_config.support_cfc: true}, action: runs_code, note: support_cfc gives the agent the provider's code executor}]
  Agent: {like: LlmAgent}
  SequentialAgent: {like: BaseAgent}
  ParallelAgent: {like: BaseAgent}
  Workflow: # workflow/_workflow.py
    like: BaseAgent
    facts: {routes: [{when: {edges: {given: true}}, opens: [tools, cap], note: "its routes aren't followed, and may branch or go round"}]}
  LoopAgent: # agents/loop_agent.py
    like: BaseAgent
    defaults: {max_iterations: null}
    facts:
      loop:
        - &rounds
          when: *apart
          loop: repeats
          caps: {max_iterations: steps, parent.run_config.max_llm_calls: steps}
          note: the loop goes on until an agent escalates
        - {<<: *rounds, when: null, caps: {max_iterations: steps, run.run_config.max_llm_calls: steps}}
  FunctionNode: # workflow/_function_node.py
    facts: {human: [{when: {require_confirmation: {truthy: true}}, gate: sometimes, note: a step waits for confirmation}]}
  RemoteA2aAgent: {like: BaseAgent, role: agent, facts: {effect: &web [{action: network, note: it calls an outside service}]}}
  RemoteAgent: {like: RemoteA2aAgent}
  ManagedAgent: # agents/_managed_agent.py
    like: BaseAgent
    role: agent
    tools: [tools]
    facts:
      effect: [{action: runs_code, guessed: true, note: the provider runs the agent in a sandbox of its own}]
      loop: [{loop: repeats, guessed: true, note: the provider runs the agent's loop}]
  AntigravityAgent: # labs/antigravity/
    like: BaseAgent
    role: agent
    facts:
      effect: [{action: unknown, note: its tools are those of the Antigravity SDK}]
      loop: [{loop: repeats, guessed: true, opens: [approval], note: the Antigravity SDK runs the agent's loop}]
  LangGraphAgent: {like: BaseAgent}
  config_agent_utils.from_config: {like: BaseAgent, facts: {file: [{opens: [tools, cap, approval], note: the agent is described in a file}]}}
  Runner: {methods: *runs} # runners.py
  InMemoryRunner: {like: Runner, params: [agent]}
  App: {}
  RunConfig: {}
  get_fast_api_app: # cli/fast_api.py
    role: switch
    facts:
      page: [{when: {web: true}, output: interface, guessed: true, note: ADK's web page shows each event}]
      trace:
        - &traces {when: {trace_to_cloud: true}, output: log, note: each step is traced to Google Cloud}
        - {<<: *traces, when: {otel_to_cloud: true}}
      plugins: [{when: {extra_plugins: {truthy: true}}, opens: [approval, steps], note: plugins are loaded by their names}]
      cap: [{when: {max_llm_calls: {given: true}}, opens: [cap], note: the server sets the cap of each run}]
  LoggingPlugin: {facts: {log: [{output: log, note: a plugin records each step}]}} # plugins/
  DebugLoggingPlugin: {like: LoggingPlugin}
  BigQueryAgentAnalyticsPlugin: {like: LoggingPlugin}
  AutoTracingPlugin: {like: LoggingPlugin}
  RecordingsPlugin: {like: LoggingPlugin}
  EnvironmentSimulationPlugin: {facts: {mocks: [{opens: [tools], note: a plugin answers some calls in place of their tools}]}}
  ReplayPlugin: {like: EnvironmentSimulationPlugin}

  FunctionTool: # tools/function_tool.py
    role: tool
    defaults: {require_confirmation: false}
    facts:
      human:
        - when: {require_confirmation: false} # also a function that only returns False
        - {when: {require_confirmation: true}, gate: always, note: each call waits for confirmation}
        - {when: {require_confirmation: {truthy: true}}, gate: sometimes, note: a function picks the calls that wait}
  McpToolset: # tools/mcp_tool/
    like: FunctionTool
    facts: {questions: [{when: {elicitation_callback: {asks: true}}, gate: sometimes, note: the server can ask a person}]}
  MCPToolset: {like: McpToolset}
  McpTool: {like: FunctionTool}
  MCPTool: {like: FunctionTool}
  RemoteMcpServer: &wraps {role: tool}
  "*ConnectionParams": *wraps
  "*ServerParams": *wraps
  LongRunningFunctionTool: *wraps
  AuthenticatedFunctionTool: *wraps
  GoogleTool: *wraps
  BaseTool: *wraps
  BaseAuthenticatedTool: *wraps
  BaseRetrievalTool: *wraps
  BaseToolset: *wraps
  LangchainTool: *wraps
  CrewaiTool: *wraps
  AgentTool: {role: tool, defaults: {run_config.max_llm_calls: 500}}
  GoogleSearchAgentTool: {like: AgentTool, facts: {effect: *web}}

  ExecuteBashTool: # tools/bash_tool.py
    role: tool
    facts:
      effect:
        - when: {policy.allowed_command_prefixes: {given: true}}
          unless: {policy.allowed_command_prefixes: {lists: ["*"]}}
          action: runs_code
          reach: host
          guessed: true
          note: "a policy allows some commands on the host, which may run the model's code"
        - &host {action: runs_code, reach: host, note: the model's code runs on the host}
      human: [{gate: always, note: each command waits for confirmation}]
  UnsafeLocalCodeExecutor: {facts: {effect: [*host]}} # code_executors/
  BaseCodeExecutor: {facts: {effect: [&somewhere {action: runs_code, reach: unknown, note: the application says where the model's code runs}]}}
  ContainerCodeExecutor:
    defaults: {network_enabled: {since: {"0": true, "2.4.0": false}}}
    facts:
      effect:
        - &sealed {when: {network_enabled: false}, action: runs_code, reach: confined, note: code runs in a container with no network}
        - &networked {action: runs_code, note: "code runs in a container, with its network open"}
  CloudRunSandboxCodeExecutor: # integrations/cloud_run/
    defaults: {allow_egress: false}
    facts: {effect: [{<<: *sealed, when: {allow_egress: false}}, *networked]}
  BuiltInCodeExecutor: {facts: {effect: [&remote {action: runs_code, note: the model's code runs in a remote sandbox}]}}
  VertexAiCodeExecutor: {like: BuiltInCodeExecutor}
  AgentEngineSandboxCodeExecutor: {like: BuiltInCodeExecutor}
  GkeCodeExecutor: {like: BuiltInCodeExecutor}
  built_in_code_execution: {role: tool, facts: {effect: [*remote]}}
  BuiltInCodeExecutionTool: {like: built_in_code_execution}

  LocalEnvironment: {} # environment/
  BaseEnvironment: {}
  E2BEnvironment: {} # integrations/
  DaytonaEnvironment: {like: E2BEnvironment}
  OpenSandboxEnvironment:
    like: E2BEnvironment
    facts: {network: [{when: {network_policy: {given: true}}, opens: [reach], note: a policy may close its network}]}
  AgentEngineEnvironment: {like: E2BEnvironment}
  EnvironmentToolset: # tools/environment/; it asks nobody
    role: tool
    params: [environment]
    facts:
      effect:
        - &local_shell {<<: *host, when: &local {environment: {made_by: [LocalEnvironment]}}}
        - &remote_shell {<<: *remote, when: &elsewhere {environment: {made_by: [E2BEnvironment]}}}
        - *somewhere
  ExecuteTool: {like: EnvironmentToolset}
  WriteFileTool:
    like: EnvironmentToolset
    facts:
      effect:
        - {when: {<<: *local, version: "<2.5"}, action: writes_files, reach: host, note: the model chooses the path}
        - {when: *local, action: writes_files, reach: confined, note: files stay inside the working folder}
        - {when: *elsewhere, action: writes_files, note: it writes in a remote sandbox}
        - {action: writes_files, reach: unknown, note: the application says where it writes}
  EditFileTool: {like: WriteFileTool}
  ReadFileTool:
    like: EnvironmentToolset
    facts:
      effect:
        - {when: {<<: *local, version: ">=2.5"}, action: reads_files, reach: confined, note: it reads in the working folder}
        - {action: reads_files, note: the model chooses the path}
  SkillToolset: # tools/skill_toolset.py; an executor that it is given counts by itself
    role: tool
    tools: [additional_tools]
    facts:
      effect:
        - *local_shell
        - *remote_shell
        - {<<: *somewhere, when: {environment: {given: true}}}
        - &own {action: queries, reach: confined, note: it uses the application's own data}
  RunSkillScriptTool: {role: tool, facts: {effect: [*somewhere]}}
  ComputerUseToolset: # tools/computer_use/
    role: tool
    facts:
      effect:
        - {when: {computer: {made_by: [AgentEngineSandboxComputer]}}, action: runs_code, note: the model operates a remote computer}
        - {action: runs_code, reach: unknown, note: the model operates a computer}
      human: [{opens: [approval], note: newer releases ask a person when the model calls an action risky}]
  ComputerUseTool: {like: ComputerUseToolset}
  AgentEngineSandboxComputer: {}

  google_search: {role: tool, facts: {effect: [{action: network, note: it searches the web}]}}
  url_context: {like: google_search}
  enterprise_web_search: {like: google_search}
  enterprise_web_search_tool: {like: google_search}
  google_maps_grounding: {like: google_search}
  GoogleSearchTool: {like: google_search}
  UrlContextTool: {like: google_search}
  EnterpriseWebSearchTool: {like: google_search}
  GoogleMapsGroundingTool: {like: google_search}
  create_google_search_agent: {role: agent, facts: {effect: *web}}
  load_web_page: &online {role: tool, facts: {effect: *web}}
  OpenAPIToolset: *online
  RestApiTool: *online
  APIHubToolset: *online
  ApplicationIntegrationToolset: *online
  IntegrationConnectorTool: *online
  GoogleApiTool: *online
  GoogleApiToolset: *online
  GoogleApiToolSet: *online
  CalendarToolset: *online
  YoutubeToolset: *online
  SlidesToolset: *online
  SheetsToolset: *online
  DocsToolset: *online
  GoogleMapsToolset: *online
  BigQueryToolset: *online
  BigtableToolset: *online
  BigtableParameterizedViewTool: *online
  SpannerToolset: *online
  SpannerAdminToolset: *online
  DataAgentToolset: *online
  MongoDbToolset: *online
  GCSToolset: *online
  GCSAdminToolset: *online
  LoadMcpResourceTool: *online
  GmailToolset: &sends {role: tool, facts: {effect: [{action: sends, note: it sends through an outside service}]}}
  PubSubToolset: *sends
  EventarcToolset: *sends
  LiveKitToolset: *sends
  ToolboxToolset: &served {role: tool, facts: {effect: [{action: network, guessed: true, note: its tools are those of a server}]}}
  ToolboxTool: *served
  AgentRegistrySingleMcpToolset: *served
  VertexAiSearchTool: &data {role: tool, facts: {effect: [*own]}}
  DiscoveryEngineSearchTool: *data
  VertexAiRagRetrieval: *data
  VertexAiLoadProfilesTool: *data
  FilesRetrieval: *data
  LlamaIndexRetrieval: *data
  load_memory: *data
  load_memory_tool: *data
  LoadMemoryTool: *data
  load_artifacts: *data
  load_artifacts_tool: *data
  LoadArtifactsTool: *data
  ListSkillsTool: *data
  SearchSkillsTool: *data
  LoadSkillTool: *data
  LoadSkillResourceTool: *data
  UnloadSkillTool: *data
  ModelConsultTool: {role: tool, facts: {effect: [{action: computes, reach: confined, note: it asks another model}]}}
  get_user_choice: {role: tool, facts: {effect: [*own], human: [{gate: sometimes, note: the model can ask a person}]}}
  get_user_choice_tool: {like: get_user_choice}
  request_input: {like: get_user_choice}
  exit_loop: {} # these only steer the flow, or add to the prompt
  transfer_to_agent: {}
  TransferToAgentTool: {}
  SetModelResponseTool: {}
  ExampleTool: {}
  preload_memory: {}
  preload_memory_tool: {}
  PreloadMemoryTool: {}
irrelevant:
  # Callbacks are followed like any hook. A tool_filter only narrows a toolset, whose gravest tool is counted.
  # generate_content_config has no say in ADK's own loop. The plug-ins here neither ask nor record.
  arguments: [a2a, a2a_client_factory, a2a_part_converter, a2a_request_meta_provider, abort_signal, access_token,
    action, actions, additional_headers, additional_scopes, advisor_instruction, after_agent_callback,
    after_model_callback, after_tool_callback, agent_card, agent_class, agent_config, agent_dir, agent_engine_name,
    agent_engine_resource_name, agent_id, agent_loader, agent_name, agent_names, agents_dir, allow_origins,
    allow_private_network_access, allowed_tools, api_client, api_key, api_name, api_url, api_version, apihub_client,
    apihub_resource_name, app_name, artifact_service, artifact_service_uri, auth_config, auth_credential, auth_scheme,
    auth_token_getters, auto_create_session, avatar_config, base_url, before_agent_callback, before_model_callback,
    behavior, bigquery_tool_config, bigtable_tool_settings, bind_host, binding_registry, bound_params,
    bypass_multi_tools_limit, client_id, client_secret, code_block_delimiters, config, config_path, connection,
    connection_config, connection_host, connection_name, connection_params, connection_service_name, connection_string,
    connection_string_env_var, connection_template_override, context_builder, context_cache_config, context_config,
    context_window_compression, continue_uri, cpu_limit, cpu_requested, credential_key, credential_service, credentials,
    credentials_config, credentials_identifier, ctx, custom_metadata, data_agent_tool_config, data_store_id,
    data_store_specs, database_name, dataset_id, default_llm_model, description, destination_resource_id,
    disable_invocation_cache, disallow_transfer_to_parent, disallow_transfer_to_peers, discovery_mode, discovery_url,
    docker_path, embedding_model, enable_affective_dialog, enable_live_context_updates, enable_spreadsheet_parsing,
    endpoint, entity, entity_operations, env_vars, errlog, error_retry_attempts, eval_storage_uri,
    events_compaction_config, examples, excluded_predefined_functions, execution_result_delimiters,
    executor_instruction, executor_type, explicit_vad_signal, express_mode, extra_scope_prefixes, filter,
    full_history_when_stateless, func, gcs_tool_settings, gemini_enterprise_app_name, genai_client,
    genai_part_converter, generate_content_config, get_session_config, global_instruction, header_provider, headers,
    history_config, host, http_options, httpx_client, httpx_client_factory, image, include_agent_instruction,
    include_contents, include_output_schema, include_plugins, include_session_state, include_system_instruction,
    include_thoughts_from_other_agents, include_tool_inventory, include_transfer_reason, input_audio_transcription,
    input_dir, input_schema, instruction, integration, invocation_id, is_long_running, kubeconfig_context,
    kubeconfig_path, labels, lazy_load_spec, lifecycle_config, lifespan, live_request_queue, location, logo_image_url,
    logo_text, max_args_length, max_concurrency, max_content_length, max_output_chars, max_output_tokens,
    max_parallel_workers, max_recorded_yields, max_repr_len, max_results, max_uses, max_walk_depth, mcp_server_id,
    mcp_session, mcp_session_manager, mcp_tool, mcp_toolset, mem_limit, mem_requested, memory_service,
    memory_service_uri, message_handler, metadata, model, model_input_context, mongo_client, name, namespace,
    new_message, node_input, on_model_error_callback, on_tool_error_callback, operation, optimize_data_file, options,
    output_audio_transcription, output_dir, output_key, output_path, output_schema, parallel_worker, parameter_binding,
    parent_context, planner, plugin_close_timeout, port, preserve_property_names, proactivity, process_artifact,
    process_artifact_names, progress_callback, project, project_id, propagate_grounding_metadata, pubsub_tool_config,
    query, rag_corpora, rag_resources, ready_timeout, realtime_input_config, registry, reload_agents, rerun_on_resume,
    resource_name, response_for_auth_required, response_modalities, response_scheduling, rest_api_tool,
    resumability_config, retriever, retry_config, sampling_callback, sampling_capabilities, sandbox_bin,
    sandbox_connection_config, sandbox_gateway_name, sandbox_id, sandbox_name, sandbox_resource_name,
    sandbox_snapshot_name, sandbox_template, sandbox_template_name, sandbox_ttl_seconds, sandbox_warmpool,
    save_input_blobs_as_artifacts, save_live_audio, save_live_blob, save_output_artifacts, screen_size, script_timeout,
    search_engine_id, search_engine_url, search_result_mode, secure_access, server_url, service_account,
    service_account_email, service_account_json, service_tier, session, session_db_kwargs, session_db_url, session_id,
    session_max_uses, session_resumption, session_service, session_service_uri, settings, should_parse_operation,
    similarity_top_k, simulator_engine, skills, skills_folder, skip_summarization, snapshot_id, spanner_tool_settings,
    spec_dict, spec_str, spec_str_type, speech_config, ssl_verify, state_delta, state_schema, stateful,
    static_instruction, streaming_mode, table_id, task_store_uri, telemetry, thinking_level, timeout, timeout_seconds,
    title, tool, tool_config, tool_context, tool_filter, tool_instructions, tool_list_cache_ttl_seconds, tool_name,
    tool_name_prefix, tool_names, tool_result_classifier, tool_settings, tool_thread_pool_config, toolset, toolset_name,
    tracer, transfer_reason, translation_config, trigger, trigger_auth_verifier, trigger_oidc_audience,
    trigger_oidc_service_accounts, trigger_sources, triggers, url, url_prefix, use_legacy, use_local_storage,
    use_mcp_resources, user_id, user_messages, vector_distance_threshold, verbose, vertexai_client,
    view_parameter_names, view_parameters, virtual_screen_size, wait_for_output, working_dir, workspace,
    yield_user_message]
  names: [A2aAgentExecutor, ActiveStreamingTool, adk_to_mcp_tool_type, BasePlugin, BatchProcessor,
    CompactionRequestProcessor, ContextCacheRequestProcessor, ContextFilterPlugin, ForceEscalationPlugin,
    GCPBatchLogRecordProcessor, get_root_agent, GlobalInstructionPlugin, GroundingPlugin, InteractionsRequestProcessor,
    ModelArmorPlugin, ModelConsultObservabilityPlugin, MultimodalToolResultsPlugin, ReflectAndRetryModelPlugin,
    ReflectAndRetryToolPlugin, request_processor, resolve_agent_reference, SandboxClient, SaveFilesAsArtifactsPlugin,
    ToolCallIntegrityPlugin]
  environment: [ADK_ALLOW_CONFIG_STDIO_MCP_SERVERS, ADK_ALLOW_REMOTE_AGENT_BUILDER, ADK_CAPTURE_MCP_HTTP_BODIES]
