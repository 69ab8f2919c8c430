name: crewai
title: CrewAI
imports: [crewai, crewai_tools]
documents: # project/json_loader.py
  - {files: "crew.json*", marker: '"expected_output"', root: Crew, children: {agents: Agent, tasks: Task}, folders: [agents]}
---
# Read from crewai 0.28.0, 0.102.0, 1.13.0, 1.14.0 and 1.15.56, and crewai-tools 0.42.0, 1.13.0, 1.14.0, 1.15.8 and 1.15.30.
# 1.14.0 was withdrawn, so only a pin gives it.
distributions: [crewai]
releases: {"0.1.0": 2023-11-14, "0.1.32": 2024-01-14, "0.28.0": 2024-04-05, "0.35.0": 2024-06-27,
           "0.60.0": 2024-09-16, "0.64.0": 2024-09-27, "0.76.0": 2024-10-23, "0.102.0": 2025-02-13,
           "1.0.0": 2025-10-20, "1.10.1": 2026-03-04, "1.14.1": 2026-04-08, "1.15.8": 2026-07-28, "1.15.56": 2026-12-27}
example: |
  from crewai import Agent, Crew, Task
  from crewai.tools import tool

  def add(a: int, b: int) -> int:
      return a + b

  adder = Agent(role="Adder", goal="Add", backstory="Exact", tools=[tool(add)])
  Crew(agents=[adder], tasks=[Task(description="2 + 3?", agent=adder)]).kickoff()
symbols:
  Agent: # agents/agent_builder/base_agent.py, agent/core.py
    role: agent
    spreads: [config, settings]
    defaults:
      max_iter: {since: {"0": 15, "0.28.0": 25, "0.60.0": 15, "0.64.0": 20, "0.102.0": 25}}
      max_execution_time: null
      allow_delegation: {since: {"0": true, "0.60.0": false}}
      allow_code_execution: false
      code_execution_mode: safe
      verbose: false
    tools: [tools, mcps]
    facts:
      loop:
        - &works
          when: {has_tools: true}
          loop: repeats
          caps: {max_iter: steps, max_execution_time: seconds}
          note: the agent calls tools until it has an answer
        - {<<: *works, when: {allow_code_execution: true, version: "<1.14.0"}}
        - {<<: *works, when: {allow_delegation: true, inside: [Crew]}, note: the agent may delegate to the others}
        - {<<: *works, when: {apps: {truthy: true}}}
        - {<<: *works, when: &remembers {memory: {truthy: true}, version: ">=1.10.1"}}
        - {<<: *works, when: {artifacts: true}}
      code:
        - when: {version: ">=1.14.0"} # the flag is still accepted, and adds no tool
        - when: {allow_code_execution: true, code_execution_mode: unsafe}
          action: runs_code
          reach: host
          note: code_execution_mode is unsafe, so code runs on the host
        - {when: {allow_code_execution: true}, action: runs_code, note: "code runs in Docker, with its network open"}
      apps: [{when: {apps: {truthy: true}}, action: network, note: platform apps call outside services}]
      own_data: # crew.py, _prepare_tools: tools that settings bring
        - &recalls {when: *remembers, action: queries, reach: confined, note: memory gives tools to recall and remember}
        - &saves {when: {artifacts: true}, action: writes_files, reach: confined, note: artifacts gives a tool to save files}
        - &loads {when: {multimodal: true}, action: computes, reach: confined, guessed: true,
                  note: it may be given a tool that loads more context}
        - {<<: *loads, when: {skills: {truthy: true}, version: ">=1.15"}}
        - {<<: *loads, when: {knowledge_sources: {truthy: true}, version: ">=1.15"}, unless: {inside: [Crew]}}
      remote: [{when: {a2a: {made_by: [A2AConfig]}}, action: network, note: it delegates to agents on other servers}]
      repository:
        - {when: {from_repository: {given: true}}, opens: [tools, cap], note: its tools and settings are fetched from a server}
      executor: [{when: {executor_class: {given: true}}, unless: {executor_class: [AgentExecutor, CrewAgentExecutor]},
                  opens: [cap, approval], note: the application's own executor runs the loop}]
      plan: # agent/planning_config.py: each step of a plan has a loop of its own
        - when: {has_tools: true, planning_config.max_step_iterations: {given: true}}
          loop: repeats
          caps: {planning_config.max_step_iterations: steps, max_execution_time: seconds}
          note: each step of the plan calls tools until it is done
      hook: # hooks/decorators.py
        - when: {seen.before_tool_call.hook: {asks: true}, seen.before_tool_call.tools: {given: false},
                 seen.before_tool_call.agents: {given: false}}
          gate: always
          spares: seen.before_tool_call.tools # empty here: with no filter, the hook stands before every tool
          note: a hook asks a person about tool calls
        - {when: {seen.before_tool_call.hook: {asks: true}}, gate: sometimes, note: a hook asks a person about some tool calls}
      human: # tools/agent_state.py: outside a conversation nobody can be asked, and the call is refused
        - when: {tools_requiring_approval: {truthy: true}, conversational: {truthy: true}}
          gate: always
          covers: tools_requiring_approval
          note: the tools in tools_requiring_approval wait for a person
        - when: {tools_requiring_approval: {truthy: true}}
          gate: denies
          covers: tools_requiring_approval
          note: the tools in tools_requiring_approval are refused outside a conversation
      print: &prints [{when: {verbose: {truthy: true}}, output: log, note: verbose prints each step}]
    methods: &runs
      kickoff: &run {role: run, params: [inputs]}
      kickoff_async: *run
      akickoff: *run
      kickoff_for_each: *run
      kickoff_for_each_async: *run
      akickoff_for_each: *run
      execute_task: *run
      aexecute_task: *run
      handle_turn: *run
      stream_turn: *run
      chat: *run
  LiteAgent: # lite_agent.py
    like: Agent
    defaults: {max_iterations: 15}
    facts: {loop: [{<<: *works, caps: {max_iterations: steps, max_execution_time: seconds}}]}
  OpenAIAgentAdapter: {like: Agent} # agents/agent_adapters/
  LangGraphAgentAdapter:
    like: Agent
    facts: {loop: [{when: {has_tools: true}, loop: repeats, guessed: true, note: only LangGraph's own limit binds it}]}
  BaseAgent: &unread {like: Agent, facts: {unread: [{opens: [tools, cap], note: what this agent does is not known}]}}
  PlanningConfig: {}
  A2AConfig: {}
  A2AClientConfig: {like: A2AConfig}
  Task: # task.py
    spreads: [config]
    saves: output_file
    defaults: {human_input: false}
    tools: [tools]
    facts:
      human: [{when: {human_input: true}, gate: sometimes, note: a person reviews the task's result}]
      loop: [{when: {tools: {truthy: true}}, loop: once, note: the model chooses among the task's tools}]
    methods: {execute: *run, execute_sync: *run, execute_async: *run, aexecute_sync: *run}
  ConditionalTask: {like: Task, facts: {choice: [{loop: once, note: the last result decides whether the task runs}]}}
  Crew: # crew.py
    role: team
    defaults: {process: sequential, verbose: false, output_log_file: null, tracing: null}
    facts:
      loop:
        - {when: {process: hierarchical}, loop: once, note: a manager decides who does each task}
        - &chooses {when: *remembers, loop: once, note: the model chooses among the crew's tools}
        - {<<: *chooses, when: {artifacts: true}}
      own_data: [*recalls, *saves]
      print: *prints
      log:
        - {when: {output_log_file: {truthy: true}}, output: log, note: each task's output is written to a log}
        - &traced {when: {tracing: true}, output: log, note: tracing is on}
        - {<<: *traced, when: {tracing: {given: false}, env.CREWAI_TRACING_ENABLED: &yes ["true", "1", "yes"]}}
    methods: *runs
  CrewBase: # project/crew_base.py
    loads: {agents_config: config/agents.yaml, tasks_config: config/tasks.yaml}
    collects: {agents: agent, tasks: task}
  Flow: # flow/runtime/__init__.py; a backstop of 100 calls bounds nothing, so its first release doesn't matter
    role: graph
    defaults: {max_method_calls: 100}
    facts: {loop: [{loop: repeats, caps: {max_method_calls: steps}, note: a router picks the flow's next step}]}
    methods:
      <<: *runs
      ask: {role: switch, params: [message], facts: {human: [{gate: sometimes, note: a flow step asks a person}]}}
  Flow.from_declaration: {like: Flow, facts: {unread: [{opens: [tools, steps], note: the flow is declared as data}]}}
  start: {}
  listen: {}
  router: {}
  human_feedback: # flow/human_feedback.py; its default provider asks on the console
    role: switch
    facts:
      human:
        - {when: {provider: {given: true}}, unless: {provider: {made_by: [ConsoleProvider]}}, gate: sometimes, guessed: true,
           note: a flow step waits for the application's feedback provider}
        - {gate: sometimes, note: a flow step waits for a person's feedback}
  ConsoleProvider: {}
  before_tool_call: # hooks/: a hook may block a call, or ask about it
    role: switch
    params: [hook]
    facts:
      human:
        - {when: {hook: {given: false}}, opens: [approval], note: a hook may ask a person about some calls}
  register_before_tool_call_hook: &hook {like: before_tool_call}
  LLM: {role: model, methods: {call: {role: run, params: [messages, tools], tools: [tools, available_functions]}}}

  tool: &wraps {role: tool}
  BaseTool: *wraps
  Tool: *wraps
  CrewStructuredTool: *wraps
  LlamaIndexTool: *wraps
  CodeInterpreterTool: # tools/code_interpreter_tool/
    role: tool
    defaults: {unsafe_mode: false}
    facts:
      effect:
        - {when: {unsafe_mode: true}, action: runs_code, reach: host, note: unsafe_mode runs code on the host}
        - {action: runs_code, note: "code runs in Docker, with its network open"}
  E2BExecTool: &remote {role: tool, facts: {effect: [{action: runs_code, note: code runs in a remote sandbox}]}}
  FileWriterTool: # tools/file_writer_tool/; security/safe_path.py has the check and its escape hatch
    role: tool
    facts:
      effect:
        - &unchecked
          when: {env.CREWAI_TOOLS_ALLOW_UNSAFE_PATHS: *yes}
          unless: {env.CREWAI_TOOLS_FORCE_SAFE_PATHS: *yes}
          action: writes_files
          reach: host
          note: CREWAI_TOOLS_ALLOW_UNSAFE_PATHS turns the check of paths off
        - &checked {when: {version: ">=1.15.8"}, unless: {base_dir: /}, action: writes_files, reach: confined,
                    note: files stay inside base_dir or the working folder}
        - &writes {action: writes_files, reach: host, note: the model chooses the path that is written to}
  FileCompressorTool: {role: tool, facts: {effect: [*unchecked, {<<: *checked, when: {version: ">=1.14.0"}}, *writes]}}
  PDFTextWritingTool: {role: tool, facts: {effect: [*writes]}}
  FileReadTool: # tools/file_read_tool/: the model's path wins over the one given here
    role: tool
    params: [file_path]
    facts:
      effect:
        - &reads_unchecked {<<: *unchecked, action: reads_files, reach: outside}
        - &reads_checked {<<: *checked, when: {version: ">=1.14.0"}, action: reads_files}
        - {when: {file_path: {given: true}}, action: reads_files, reach: confined, guessed: true, note: it reads one file}
        - &reads {action: reads_files, note: it reads the paths that the model chooses}
  DirectoryReadTool:
    role: tool
    params: [directory]
    facts:
      effect:
        - &fixed {when: {directory: {given: true}}, action: reads_files, reach: confined, note: it reads a fixed source}
        - *reads_unchecked
        - *reads_checked
        - *reads
  DirectorySearchTool: {like: DirectoryReadTool}
  PDFSearchTool: {role: tool, params: [pdf], facts: {effect: [{<<: *fixed, when: {pdf: {given: true}}}, *reads]}}
  CSVSearchTool: {role: tool, params: [csv], facts: {effect: [{<<: *fixed, when: {csv: {given: true}}}, *reads]}}
  TXTSearchTool: {role: tool, params: [txt], facts: {effect: [{<<: *fixed, when: {txt: {given: true}}}, *reads]}}
  DOCXSearchTool: {role: tool, params: [docx], facts: {effect: [{<<: *fixed, when: {docx: {given: true}}}, *reads]}}
  MDXSearchTool: {role: tool, params: [mdx], facts: {effect: [{<<: *fixed, when: {mdx: {given: true}}}, *reads]}}
  XMLSearchTool: {role: tool, params: [xml], facts: {effect: [{<<: *fixed, when: {xml: {given: true}}}, *reads]}}
  JSONSearchTool: {role: tool, params: [json_path], facts: {effect: [{<<: *fixed, when: {json_path: {given: true}}}, *reads]}}
  VisionTool: {role: tool, facts: {effect: [*reads]}}
  OCRTool: {like: VisionTool}
  RagTool: &database {role: tool, facts: {effect: [{action: queries, reach: confined, note: it queries the application's data}]}}
  E2BBaseTool: *remote
  DaytonaBaseTool: *remote
  SaveArtifactTool: {role: tool, facts: {effect: [{<<: *saves, when: null}]}}
  AgentTools: &delegates {facts: {loop: [{loop: once, note: the agent may delegate to the others}]}}
  AskQuestionTool: *delegates
  DelegateWorkTool: *delegates
  WaitTool: {role: tool, facts: {effect: [{action: computes, reach: confined, note: it only waits}]}}
  ComposioTool: &services
    role: tool
    facts: {effect: [{action: network, guessed: true, note: it runs actions that are set up in an outside service}]}
  SerperDevTool: &online {role: tool, facts: {effect: [{action: network, note: it calls the internet}]}}

  # Further names, each the same as the symbol above that bears its anchor.
  <<:
    - {A2AAgentAdapter: *unread, BaseAgentAdapter: *unread, load_agent_project: *unread}
    - {after_llm_call: *hook, after_tool_call: *hook, before_llm_call: *hook, register_after_llm_call_hook: *hook,
       register_after_tool_call_hook: *hook, register_before_llm_call_hook: *hook}
    - {MCPNativeTool: *wraps, MCPServerAdapter: *wraps, MCPServerHTTP: *wraps, MCPServerSSE: *wraps,
       MCPServerStdio: *wraps, MCPToolWrapper: *wraps, ToolCollection: *wraps}
    - {CodeInterpreterToolkit: *remote, DaytonaExecTool: *remote, DaytonaPythonTool: *remote, E2BPythonTool: *remote,
       ExecuteCodeTool: *remote, ExecuteCommandTool: *remote, StartCommandTool: *remote,
       create_code_interpreter_toolkit: *remote}
    - {AzureDocumentDBVectorSearchTool: *database, CouchbaseFTSVectorSearchTool: *database,
       DB2VectorSearchTool: *database, InspectSpreadsheetTool: *database, LoadSkillTool: *database,
       MongoDBVectorSearchTool: *database, MySQLSearchTool: *database, NL2SQLTool: *database,
       OracleVectorSearchTool: *database, PGSearchTool: *database, QdrantVectorSearchTool: *database,
       QuerySpreadsheetTool: *database, ReadFileTool: *database, RecallMemoryTool: *database, RememberTool: *database,
       SearchKnowledgeTool: *database, SingleStoreSearchTool: *database, WeaviateVectorSearchTool: *database,
       create_knowledge_tool: *database, create_memory_tools: *database, create_skill_loader_tool: *database,
       spreadsheet_tools: *database}
    - {AIMindTool: *online, AddImageTool: *online, ArxivPaperTool: *online, BedrockKBRetrieverTool: *online,
       BraveImageSearchTool: *online, BraveLLMContextTool: *online, BraveLocalPOIsDescriptionTool: *online,
       BraveLocalPOIsTool: *online, BraveNewsSearchTool: *online, BraveSearchTool: *online,
       BraveSearchToolBase: *online, BraveVideoSearchTool: *online, BraveWebSearchTool: *online,
       BrightDataDatasetTool: *online, BrightDataSearchTool: *online, BrightDataWebUnlockerTool: *online,
       BrowserBaseTool: *online, BrowserToolkit: *online, BrowserbaseLoadTool: *online, ClickTool: *online,
       CodeDocsSearchTool: *online, ContextualAICreateAgentTool: *online, ContextualAIParseTool: *online,
       ContextualAIQueryTool: *online, ContextualAIRerankTool: *online, CurrentWebPageTool: *online, DallETool: *online,
       DatabricksQueryTool: *online, DaytonaFileTool: *online, DeleteFilesTool: *online, E2BFileTool: *online,
       EXABaseTool: *online, EXASearchTool: *online, ExaSearchTool: *online, ExtractHyperlinksTool: *online,
       ExtractTextTool: *online, FirecrawlCrawlWebsiteTool: *online, FirecrawlScrapeWebsiteTool: *online,
       FirecrawlSearchTool: *online, GenerateCrewaiAutomationTool: *online, GetElementsTool: *online,
       GetTaskTool: *online, GithubSearchTool: *online, HyperbrowserLoadTool: *online, JinaScrapeWebsiteTool: *online,
       LinkupSearchTool: *online, ListFilesTool: *online, MultiOnTool: *online, NavigateBackTool: *online,
       NavigateTool: *online, OxylabsAmazonProductScraperTool: *online, OxylabsAmazonSearchScraperTool: *online,
       OxylabsBaseTool: *online, OxylabsGoogleSearchScraperTool: *online, OxylabsUniversalScraperTool: *online,
       ParallelSearchTool: *online, PatronusEvalTool: *online, PatronusLocalEvaluatorTool: *online,
       PatronusPredefinedCriteriaEvalTool: *online, ReadFilesTool: *online, S3ReaderTool: *online,
       S3WriterTool: *online, ScrapeElementFromWebsiteTool: *online, ScrapeWebsiteTool: *online,
       ScrapegraphScrapeTool: *online, ScrapflyScrapeWebsiteTool: *online, SeleniumScrapingTool: *online,
       SerpApiBaseTool: *online, SerpApiGoogleSearchTool: *online, SerpApiGoogleShoppingTool: *online,
       SerperScrapeWebsiteTool: *online, SerplyJobSearchTool: *online, SerplyNewsSearchTool: *online,
       SerplyScholarSearchTool: *online, SerplyWebSearchTool: *online, SerplyWebpageToMarkdownTool: *online,
       SnowflakeSearchTool: *online, SpiderTool: *online, StagehandExtractTool: *online, StagehandTool: *online,
       StopTaskTool: *online, TavilyExtractorTool: *online, TavilyGetResearchTool: *online, TavilyResearchTool: *online,
       TavilySearchTool: *online, URLReadTool: *online, WebsiteSearchTool: *online, WriteFilesTool: *online,
       YoutubeChannelSearchTool: *online, YoutubeVideoSearchTool: *online, create_browser_toolkit: *online}
    - {ApifyActorsTool: *services, BedrockInvokeAgentTool: *services, CrewAIPlatformActionTool: *services,
       CrewaiPlatformTools: *services, EnterpriseActionTool: *services,
       InvokeCrewAIAutomationTool: *services, MergeAgentHandlerTool: *services, ZapierActionTool: *services,
       ZapierActionTools: *services}
holders: [agent, agents, manager_agent, tasks]
irrelevant:
  arguments: [accepted_output_modes, action, action_id, action_list, action_name, action_schema, actor_name, actor_tool,
    adapted_agent, adapted_structured_output, adapter, additional_params, after_kickoff_callbacks, agent_alias_id,
    agent_card_url, agent_config, agent_executor, agent_hidden_state, agent_id, agent_knowledge_context, agent_ops_agent_id,
    agent_ops_agent_name, agent_readonly_state, allow_crewai_trigger_context, allow_dml, alpha, answer_in_chat, api_key,
    api_url, app, args, args_schema, artifact, assistant_prefix, async_client, async_execution, auth, auth_scheme,
    auth_token, autocommit, azure_credential, backstory, base_url, before_kickoff_callbacks, browserbase, bucket_name,
    buffered, builtin_route_descriptions, builtin_routes, cache, cache_function, cache_handler, cache_tools_list, callback,
    callbacks, catalog, charset, chat_llm, checkpoint, checkpoint_completed_methods, checkpoint_executor_state,
    checkpoint_input_description, checkpoint_inputs, checkpoint_kickoff_event_id, checkpoint_method_counts,
    checkpoint_method_outputs, checkpoint_original_description, checkpoint_original_expected_output, checkpoint_state,
    checkpoint_train, citation_format, client, client_extensions, client_factory, client_found_rows, cluster, code,
    collection_name, columns, command, composio_action, condition, conn_attrs, connect_timeout, connection, connection_args,
    connection_pool, connection_string, connection_timeout_ms, content, content_types, contents, context, contextual_client,
    conv, conversational_config, converter_cls, cookie, cookies, country, create_directory, create_params, credential_type,
    crew, crew_api_url, crew_bearer_token, crew_description, crew_inputs, crew_knowledge_context, crew_name,
    crewai_enterprise_url, criteria, css_element, current_usage_count, cursor, custom_embedding_fn, custom_headers,
    custom_params, data_format, database, database_name, dataset_type, datasources, date_format, days, db2_dbi_package,
    db2_package, db_uri, dbi_connection, default_catalog, default_image_tag, default_outcome, default_schema,
    default_warehouse_id, defer_trace_finalization, definition, delegations, description, description_updated, device_type,
    dimensions, distance_metric, docs_url, dom_settle_timeout_ms, domain, download_pdfs, driver, embedder,
    embedding_function, embedding_key, embedding_model, emit, enable_caching, enable_extended_data_types, enable_logging,
    enable_streaming, enable_trace, encoding, encoding_errors, end_session, end_time, endpoint, enterprise_action_token,
    enterprise_api_base_url, entity_memory, entity_type, env_vars, envs, evaluate_url, evaluated_model_gold_answer,
    evaluator, evaluators, exclude_domains, execution_context, execution_logs, exit_commands, expected_output, extensions,
    external_editable_state, external_memory, extract_depth, fail_fast, files, filter_by, filter_value, firecrawl, flow_id,
    format, formatting_errors, from_agent, from_checkpoint, from_task, full_output, func,
    function_calling_llm, generative_model, gh_token,
    github_repo, goal, guardrail, guardrail_configuration, guardrail_max_retries, guardrails, header_schema, headers,
    headless, highlights, hl, host, human_feedback_history, hyperbrowser, i18n, id, include_answer, include_domains,
    include_images, include_raw_content, index_name, inf_as_null, infer_schema, initial_state, inject_date, input_files,
    input_fn, input_provider, inputs, inputSchema, intent_llm, intents, internal_routes, is_crewai_internal,
    is_deprecated_alias, keep_across_turns, knowledge, knowledge_base_id, knowledge_config, knowledge_search_query,
    knowledge_storage, language, language_file, last_human_feedback, learn, learn_source, learn_strict, limit,
    llama_index_tool, llm, llm_choices, local, local_infile, locale, location, log_failures, logger, long_term_memory,
    manager_callbacks, manager_llm, markdown, max_attempts, max_bytes, max_content_length_per_result, max_distance,
    max_overflow, max_polling_time, max_reasoning_attempts, max_replans, max_results, max_retries,
    max_retries_on_token_limit, max_retry_limit, max_rpm, max_seconds, max_steps, max_tokens, max_turns, max_usage_count,
    mcp_client, mcp_server_params, memory_config, message, messages, metadata, meth, method, mind_name, model,
    model_api_key, model_config, model_name, multi_statements, multion, "n", n_results, name, nan_as_null, next_token,
    number_of_results, observe_steps, options, oracle_config, original_agent, original_tool_name, output, output_file,
    output_fn, output_json, output_pydantic, output_schema, oxylabs_api, package_dependencies, parent_flow, parse_json,
    parse_results, password, path, patronus_client, persistence, persistent, personal_access_token, plan_prompt, planning,
    planning_llm, playwright_strict, playwright_timeout, pool_size, port, preferred_transport, processed_by_agents,
    program_name, project_id, project_name, project_path, prompt, prompt_context, prompt_file, prompt_template, proxies,
    proxy, proxy_location, pure_python, qdrant_api_key, qdrant_config, qdrant_package, qdrant_url, quality, query,
    query_config, query_engine, query_payload, raw, reasoning, reasoning_effort, refine_prompt, region, registered_user_id,
    request_url, request_within_rpm_limit, requests_per_second, reserved_names, respect_context_window, response_format,
    response_model, response_template, restore_from_state_id, result_as_answer, result_schema, results_format,
    results_limit, results_type, retrieval_configuration, retry_count, retry_delay, return_columns, return_direct,
    return_html, role, router_llm, sandbox_id, sandbox_timeout, save_dir, save_file, scope_name, scoped_index,
    score_threshold, scrapfly, search_depth, search_engine, search_type, search_url, security_config, self_heal,
    server_name, server_reference, server_url, serverparams, session_id, session_manager, share_crew, short_term_memory,
    similarity_threshold, size, skip_empty, source, spider, ssl_ca, ssl_cert, ssl_cipher, ssl_disabled, ssl_key,
    ssl_verify_cert, ssl_verify_identity, start_time, state, state_token_budget, step_callback, step_timeout, stream,
    streamable, summarize, summary, supported_transports, suppress_flow_events, system_prompt, system_template, table_name,
    tables, tags, target, task, task_callback, task_execution_output_json_files, template, text_content, text_key, thread,
    time_range, timeout, tls_sni_servername, token_usage, tool, tool_failure_policy, tool_filter, tool_info, tool_name,
    tool_names, tool_pack_id, tool_schema, toolkit, tools_errors, tools_handler, tools_results, topic, track_env,
    trained_agents_file, transport, transport_protocol, trust_remote_completion_status, tui, type, updates, url, urls,
    usage_metrics, use_azure_identity, use_better_compaction, use_case, use_client_preference, use_simplified_dom,
    use_stop_words, use_system_prompt, use_title_as_filename, used_tools, user, user_docker_base_url, user_dockerfile_path,
    user_memory, user_prompt, username, vector_column, vector_data_format, vector_index_name, vectorizer, visible_only,
    wait_for_captcha_solves, wait_time, weaviate_api_key, weaviate_cluster_url, website, website_url,
    youtube_channel_handle, youtube_video_url, zapier_api_key, zipcode, zone]
  names: [AgentExecutor, BaseAgentExecutor, BaseAgentTool, BaseAgentTools, CacheTools, CrewAgentExecutor,
    CrewAgentExecutorFlow, DeferredToolResultReader, ExtensionsMiddleware, get_mcp_tools, NoOpContentProcessor, OpenAIAgent,
    OpenAIFunctionTool, OpenAITool, parse_tools, prepare_tools, ReadSavedResult, StepExecutor, to_langchain,
    with_spreadsheet_tools]
  environment: [CREWAI_ALLOW_FLOW_SCRIPT_EXECUTION, CREWAI_NL2SQL_ALLOW_DML]
