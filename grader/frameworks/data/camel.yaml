name: camel
title: CAMEL
imports: [camel]
markers: [Agent, RolePlaying, Workforce, Toolkit, FunctionTool, Interpreter, _FUNCS]
---
# Read from camel-ai 0.2.1, 0.2.40 and 0.2.90.
distributions: [camel-ai]
releases: {"0.2.1": 2024-09-15, "0.2.36": 2025-03-21, "0.2.58": 2025-05-11, "0.2.64": 2025-06-11,
           "0.2.90": 2026-03-22}
example: |
  from camel.agents import ChatAgent

  def add(a: int, b: int) -> int:
      return a + b

  ChatAgent(tools=[add]).step("2 + 3?")
symbols:
  ChatAgent: # agents/chat_agent.py
    role: agent
    params: [system_message, model]
    defaults: {max_iteration: null}
    tools: [tools, external_tools]
    facts:
      loop:
        - {when: {has_tools: true, single_iteration: true}, loop: once, note: "the model chooses among tools, in one step"}
        - &repeats
          when: {has_tools: true}
          loop: repeats
          caps: {max_iteration: steps, step_timeout: seconds}
          note: the model is called again for as long as it calls tools
    methods: {step: &run {role: run}, astep: *run}
  MCPAgent: # agents/mcp_agent.py
    like: ChatAgent
    facts: {servers: [{action: unknown, guessed: true, note: it uses MCP servers}], loop: [{<<: *repeats, when: null}]}
  RepoAgent: &prompted {like: ChatAgent}
  CriticAgent: *prompted
  DeductiveReasonerAgent: *prompted
  KnowledgeGraphAgent: *prompted
  MultiHopGeneratorAgent: *prompted
  ProgrammableChatAgent: *prompted
  RoleAssignmentAgent: *prompted
  SearchAgent: *prompted
  TaskCreationAgent: *prompted
  TaskPlannerAgent: *prompted
  TaskPrioritizationAgent: *prompted
  TaskSpecifyAgent: *prompted
  EmbodiedAgent: # agents/embodied_agent.py
    like: ChatAgent
    facts:
      code:
        - when: {code_interpreter: {given: true}}
        - {when: {tool_agents: {truthy: true}}, action: runs_code, note: a restricted interpreter runs code that calls tools}
        - &host {action: runs_code, reach: host, note: the model's code runs on the host}
      human:
        - when: {code_interpreter: {given: true}}
        - &confirms {unless: {tool_agents: {truthy: true}}, gate: always, note: each run waits for confirmation}
  RolePlaying: # societies/role_playing.py
    like: ChatAgent
    tools: [assistant_agent_kwargs.tools, user_agent_kwargs.tools]
    facts:
      human:
        - when: {with_critic_in_the_loop: true, critic_role_name: human}
          gate: sometimes
          note: a person picks each message, after its tools have run
  Workforce: # societies/workforce/workforce.py
    role: team
    facts:
      choice: [{loop: once, note: a planner splits the task and assigns its parts}]
      recovery: [{opens: [cap], note: a task that fails may be planned or split again}]
      new_workers:
        - when: {new_worker_agent: {given: true}}
        - when: {new_worker_agent_kwargs: {given: true}}
        - {<<: *host, when: {version: ">=0.2.58"}, note: the workers that it creates run code on the host}
        - {action: network, note: the workers that it creates search the web}
    tools: [new_worker_agent_kwargs.tools, coordinator_agent_kwargs.tools, task_agent_kwargs.tools]
    methods: {process_task: *run, process_task_async: *run}

  SubprocessInterpreter: # interpreters/
    role: tool
    params: [require_confirm]
    defaults: {require_confirm: true}
    facts: {effect: [*host], human: [{<<: *confirms, unless: null, when: {require_confirm: true}}]}
  JupyterKernelInterpreter: {like: SubprocessInterpreter}
  DockerInterpreter: &apart
    like: SubprocessInterpreter
    facts: {effect: [&sandboxed {action: runs_code, note: "code runs in a sandbox, with its network open"}]}
  E2BInterpreter: *apart
  MicrosandboxInterpreter: *apart
  BaseInterpreter: {role: tool, facts: {effect: [{action: runs_code, reach: unknown, note: the application's interpreter runs code}]}}
  InternalPythonInterpreter:
    role: tool
    facts:
      effect:
        - &unsafe {<<: *host, when: {unsafe_mode: true}}
        - &imports {<<: *host, when: {import_white_list: {contains: [os, subprocess, sys, shutil, pathlib, importlib, builtins]}}}
        - &restricted {action: runs_code, reach: confined, note: code runs in a restricted interpreter}
      given:
        - &imported {when: {import_white_list: {truthy: true}}, opens: [reach], note: the code may use what it imports}
        - {when: {action_space: {truthy: true}}, opens: [reach], note: the code may call what it is given}

  FunctionTool: &wraps {role: tool} # toolkits/
  OpenAIFunction: *wraps
  BaseToolkit: *wraps
  MCPToolkit: *wraps
  MCPClient: *wraps
  CodeExecutionToolkit: # from 0.2.64 it also has execute_command, which ignores the restrictions and the confirmation
    role: tool
    params: [sandbox]
    defaults: {sandbox: {since: {"0": internal_python, "0.2.36": subprocess}}, require_confirm: false}
    facts:
      effect:
        - {<<: *sandboxed, when: {sandbox: [docker, e2b, microsandbox]}}
        - {<<: *host, unless: {sandbox: internal_python}}
        - {<<: *host, when: {version: ">=0.2.64"}, note: execute_command runs the model's commands on the host}
        - *unsafe
        - *imports
        - *restricted
      given: [{<<: *imported, when: {sandbox: internal_python, import_white_list: {truthy: true}}}]
      human:
        - when: {sandbox: internal_python}
        - when: {require_confirm: true, version: ">=0.2.64"}
          gate: sometimes
          note: code waits for confirmation, but shell commands don't
        - {<<: *confirms, unless: null, when: {require_confirm: true}}
  TerminalToolkit: # safe_mode and allowed_commands only filter a command's text
    role: tool
    facts: {effect: [{when: {use_docker_backend: true}, action: runs_code, note: commands run in Docker}, *host]}
  PyAutoGUIToolkit: {role: tool, facts: {effect: [{<<: *host, note: the model operates the host's mouse and keyboard}]}}
  SymPyToolkit: {role: tool, facts: {effect: [{<<: *host, note: SymPy evaluates the model's text as Python}]}}
  HybridBrowserToolkit:
    role: tool
    facts:
      effect:
        - {when: {enabled_tools: {contains: [browser_console_exec]}}, action: runs_code, note: JavaScript runs in the page}
        - {action: network, note: the model drives a browser}
  FileToolkit: &writes {role: tool, facts: {effect: [{action: writes_files, reach: host, note: the model chooses the path}]}}
  FileWriteToolkit: *writes
  ExcelToolkit: *writes
  PPTXToolkit: *writes
  NetworkXToolkit: *writes
  MemoryToolkit: *writes
  EarthScienceToolkit: *writes
  MarkItDownToolkit: &reads {role: tool, facts: {effect: [{action: reads_files, note: the model chooses the path}]}}
  ScreenshotToolkit: *reads
  ImageAnalysisToolkit: *reads
  AudioAnalysisToolkit: *reads
  VideoAnalysisToolkit: *reads
  RetrievalToolkit: *reads
  JinaRerankerToolkit: *reads
  SQLToolkit: {role: tool, facts: {effect: [{action: queries, reach: confined, note: the model writes SQL}]}}
  GmailToolkit: &sends {role: tool, facts: {effect: [{action: sends, note: it sends messages or posts}]}}
  OutlookMailToolkit: *sends
  IMAPMailToolkit: *sends
  ResendToolkit: *sends
  SlackToolkit: *sends
  DingtalkToolkit: *sends
  LarkToolkit: *sends
  WeChatOfficialToolkit: *sends
  WhatsAppToolkit: *sends
  TwitterToolkit: *sends
  LinkedInToolkit: *sends
  GithubToolkit: *sends
  GoogleCalendarToolkit: *sends
  SearchToolkit: &online {role: tool, facts: {effect: [{action: network, note: it calls an outside service}]}}
  ArxivToolkit: *online
  AskNewsToolkit: *online
  AsyncAskNewsToolkit: *online
  BrowserToolkit: *online
  AsyncBrowserToolkit: *online
  Crawl4AIToolkit: *online
  OpenAIAgentToolkit: *online
  DalleToolkit: *online
  OpenAIImageToolkit: *online
  HuggingFaceToolAgent: *online
  DappierToolkit: *online
  DataCommonsToolkit: *online
  GoogleMapsToolkit: *online
  GoogleScholarToolkit: *online
  HeadlessBrowserSearchToolkit: *online
  ImageGenToolkit: *online
  MeshyToolkit: *online
  MinerUToolkit: *online
  NotionToolkit: *online
  OpenBBToolkit: *online
  PubMedToolkit: *online
  PulseMCPSearchToolkit: *online
  RedditToolkit: *online
  SearxNGToolkit: *online
  SemanticScholarToolkit: *online
  StripeToolkit: *online
  VertexAIVeoToolkit: *online
  VideoDownloaderToolkit: *online
  WeatherToolkit: *online
  WebFetchToolkit: *online
  WolframAlphaToolkit: *online
  SEARCH_FUNCS: *online
  WEATHER_FUNCS: *online
  DALLE_FUNCS: *online
  MathToolkit: &own {role: tool, facts: {effect: &computes [{action: computes, reach: confined, note: it stays inside}]}}
  ThinkingToolkit: *own
  TaskPlanningToolkit: *own
  TodoToolkit: *own
  AgentCommunicationToolkit: *own
  ContextSummarizerToolkit: *own
  MATH_FUNCS: *own
  HumanToolkit: {role: tool, facts: {effect: *computes, human: [{gate: sometimes, note: the model can ask a person}]}}
  ACIToolkit: &any {role: tool, facts: {effect: [{action: unknown, guessed: true, note: its tools come from elsewhere}]}}
  KlavisToolkit: *any
  ZapierToolkit: *any
  OpenAPIToolkit: *any
  OrigeneToolkit: *any
  EdgeOnePagesMCPToolkit: *any
  GoogleDriveMCPToolkit: *any
  MinimaxMCPToolkit: *any
  NotionMCPToolkit: *any
  PlaywrightMCPToolkit: *any
  BohriumToolkit: {role: tool, facts: {effect: [{action: runs_code, note: it submits jobs to a remote cluster}]}}
  WebDeployToolkit: {role: tool, facts: {effect: [{action: writes_files, reach: host, note: it copies and serves any folder}]}}
  NoteTakingToolkit: &notes
    role: tool
    facts: {effect: [{action: writes_files, reach: host, guessed: true, note: the model's name for it is joined to a folder}]}
  PlanningWorktreeToolkit: *notes
  SkillToolkit: {role: tool, facts: {effect: [{action: reads_files, reach: confined, note: it reads the project's skills}]}}
  AgentToolkit: {role: tool, facts: {effect: [{action: computes, reach: confined, note: sub-agents get the same tools and cap}]}}
holders: [agents, assistant_agent, user_agent, children, coordinator_agent, task_agent, new_worker_agent, code_interpreter]
irrelevant:
  arguments: [access_token, add_branding_tag, additional_args, agent, agent_id, allow_builtins, allowed_commands,
    allowed_skills, api_host, api_key, api_url, app_id, app_secret, args, assistant_msg, assistant_role_name,
    audio_reasoning_model, author_identifier, auto_retriever, background, backup_enabled, base_path, base_url,
    browser_log_to_file, cache_dir, callbacks, categories, cdp_keep_current_page, cdp_url, channel, chunk_size,
    client_info, clients, clone_current_env, collection_name, command_or_url, config, config_dict, config_path,
    connect_over_cdp, connection_idle_timeout, cookie_json_path, cookies_path, credentials_path, critic_criteria,
    critic_kwargs, database_path, database_type, default_encoding, default_model, default_start_url, default_timeout,
    default_variable, delay, description, device, docker_container_name, dom_content_loaded_timeout, download_dir,
    download_directory, download_timeout, enable_formula, enable_other_runtimes, enable_snapshot_clean, enable_table,
    env, exclude_domains, execution_timeout, extend_sys_msg_meta_dicts, extend_task_specify_meta_dict,
    failure_handling_config, frame_interval, full_visual_mode, func, function_calling_available, get_response,
    github_auth_token, graceful_shutdown_timeout, graph_type, headers, headless, history_window, imap_port, imap_server,
    input_message, install_dependencies, interactive, is_author_name, is_ocr, lang, language, layout_model,
    linked_account_owner_id, local_config, local_config_path, location, log_dir, logger_color, logo_path,
    mask_tool_output, max_context_tokens, max_message_history, max_retries, max_task_num, memory, message_window_size,
    microsandbox_config, mode, model, model_id, model_name, name, namespace, navigation_timeout, need_terminal,
    network_idle_timeout, notion_token, objective, on_request_usage, openai_tool_schema, output_dir, output_language,
    output_schema, output_storage_uri, page_stability_timeout, password, pause_event, per_client_timeout,
    plan_file_name, planning_agent_model, print_stderr, print_stdout, project_id, proxy_http, proxy_https,
    prune_tool_calls_from_memory, quality, raise_error, read_only, refresh_token_file_path, registry_configs, remote,
    remote_server_ip, remote_server_port, repo_name, repo_paths, request_timeout, response_format, response_terminators,
    retries, retry_attempts, retry_delay, role_name, safe_mode, safe_search, sandbox_name, scheduling_strategy,
    screenshot_timeout, screenshots_dir, searxng_host, server_url, servers, session_id, session_logs_dir, share_memory,
    shell_sessions, short_timeout, similarity, size, skip_failed, smtp_port, smtp_server, stealth, stop_event,
    stream_accumulate, stream_callback, strict, style, summarize_threshold, summary_prompt_template,
    summary_window_ratio, switch_process_cwd, synthesize_output, synthesize_output_format, synthesize_output_model,
    synthesize_schema, synthesize_schema_max_retries, synthesize_schema_model, sys_msg_generator_kwargs, system_message,
    tag_text, tag_url, task, task_planner_agent_kwargs, task_prompt, task_specify_agent_kwargs, task_specify_prompt,
    task_timeout_seconds, task_type, time_range, timeout, token_limit, tool_execution_timeout,
    toolkits_to_register_agent, top_k, transcribe_model, url, use_api, use_audio_transcription, use_feishu,
    use_free_proxies, use_ocr, use_shell_mode, use_structured_output_handler, user_data_dir, user_role_name, username,
    vector_retriever, verbose, viewport_limit, wait, web_agent_model, with_task_planner, with_task_specify, word_limit,
    working_dir, working_directory, yaml_path]
  names: [AbstractProgrammableAgent, ActionExecutor, BaseAgent, BaseToolAgent, BatchProcessor,
    FunctionRiskToolkit, IgnoreRiskToolkit, NexusTool, PlaywrightLLMAgent, RegisteredAgentToolkit, sync_funcs_to_async,
    UserDataProcessor]
  environment: [MCP_CONNECT_CONCURRENCY]
