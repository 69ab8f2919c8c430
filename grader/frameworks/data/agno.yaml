name: agno
title: Agno
imports: [agno]
---
# Read from agno 1.1.15, 1.4.5, 2.2.6, 3.1.10 and 3.3.7.
distributions: [agno]
releases: {"1.0.0": 2025-01-30, "1.1.15": 2025-03-21, "1.4.6": 2025-05-10, "2.0.0": 2025-09-09, "2.2.6": 2025-11-01,
           "2.6.21": 2026-07-02, "3.0.10": 2026-09-16, "3.1.10": 2026-10-23, "3.3.7": 2026-12-31}
example: |
  from agno.agent import Agent

  def add(a: int, b: int) -> int:
      return a + b

  Agent(tools=[add]).run("2 + 3?")
symbols:
  Agent: # agent/agent.py, models/base.py
    role: agent
    defaults:
      show_tool_calls: {since: {"0": false, "1.1.15": true, "2.0.0": false}}
      search_knowledge: true
      debug_mode: false
      reasoning_max_steps: 10
    tools: [tools]
    facts:
      loop:
        - when: {has_tools: true, tool_call_limit: {given: true}, version: "<=1.4.5"}
          loop: repeats
          caps: {tool_call_limit: steps}
          note: the model is called again for as long as it calls tools
        - &works
          when: {has_tools: true}
          loop: repeats
          note: the model is called again for as long as it calls tools, even past tool_call_limit
        - {<<: *works, when: {knowledge: {given: true}, search_knowledge: true}}
        - {<<: *works, when: {team: {truthy: true}}}
        - {<<: *works, when: {knowledge_retriever: {given: true}, search_knowledge: true}}
        - {<<: *works, when: {retriever: {given: true}, search_knowledge: true}}
        - {<<: *works, when: {skills: {truthy: true}}}
        - {<<: *works, when: {enable_agentic_memory: {truthy: true}}}
        - {<<: *works, when: {enable_agentic_state: {truthy: true}}}
        - {<<: *works, when: {enable_agentic_culture: {truthy: true}}}
        - {<<: *works, when: {filesystem: {truthy: true}}}
        - {<<: *works, when: {read_chat_history: {truthy: true}}}
        - {<<: *works, when: {search_chat_history: {truthy: true}}}
        - {<<: *works, when: {read_tool_call_history: {truthy: true}}}
        - {<<: *works, when: {search_past_sessions: {truthy: true}}}
        - {<<: *works, when: {search_session_history: {truthy: true}}}
        - {<<: *works, when: {update_knowledge: {truthy: true}}}
        - {<<: *works, when: {learning: {truthy: true}}, guessed: true}
      reasoning:
        - {when: {reasoning: true}, loop: repeats, caps: {reasoning_max_steps: steps}, note: it reasons until it is done}
      knowledge: # agent/_tools.py
        - &searches
          when: {knowledge: {given: true}, search_knowledge: true}
          action: queries
          reach: confined
          note: the model searches the knowledge base
        - {<<: *searches, when: {knowledge_retriever: {given: true}, search_knowledge: true}}
        - {<<: *searches, when: {retriever: {given: true}, search_knowledge: true}}
      records:
        - &keeps
          when: {enable_agentic_memory: {truthy: true}}
          action: queries
          reach: confined
          note: the model has tools for the agent's own records
        - {<<: *keeps, when: {enable_agentic_state: {truthy: true}}}
        - {<<: *keeps, when: {enable_agentic_culture: {truthy: true}}}
        - {<<: *keeps, when: {filesystem: {truthy: true}}}
        - {<<: *keeps, when: {read_chat_history: {truthy: true}}}
        - {<<: *keeps, when: {search_chat_history: {truthy: true}}}
        - {<<: *keeps, when: {read_tool_call_history: {truthy: true}}}
        - {<<: *keeps, when: {search_past_sessions: {truthy: true}}}
        - {<<: *keeps, when: {search_session_history: {truthy: true}}}
        - {<<: *keeps, when: {update_knowledge: {truthy: true}}}
        - {<<: *keeps, when: {learning: {truthy: true}}, guessed: true} # only some of its stores bring tools
      skills: [{when: {skills: {truthy: true}}, action: unknown, note: the model can run the scripts of its skills}]
      human: [&hooked {when: {tool_hooks: {asks: true}}, gate: always, note: a hook asks a person about each tool call}]
      print:
        - {when: {debug_mode: true}, output: log, note: debug_mode prints each step}
        - {when: {monitoring: true}, output: log, note: monitoring sends each run to the platform}
        - {when: {show_tool_calls: true, has_tools: true}, output: log, note: show_tool_calls adds them to the response}
        - {when: {db: {given: true}, has_tools: true}, output: log, note: "each run is saved, with its tool calls"}
        - {when: {storage: {given: true}, has_tools: true}, output: log, note: "each run is saved, with its tool calls"}
    methods: &runs
      run: &run {role: run}
      arun: *run
      continue_run: *run
      acontinue_run: *run
      print_response: &prints
        role: run
        facts: {print: [{when: {version: ">=2"}, output: log, note: print_response draws a panel of tool calls}]}
      aprint_response: *prints
      cli_app: *prints
      acli_app: *prints
      as_tool: {role: tool, own_run: true}
  Team: # team/team.py
    like: Agent
    role: team
    params: [members]
    defaults: {mode: coordinate, max_iterations: 10}
    facts:
      loop:
        - {when: {mode: tasks}, loop: repeats, caps: {max_iterations: steps}, note: the leader works through a task list}
        - {when: {mode: route}, loop: once, note: the leader picks the member that answers}
        - {when: {respond_directly: true}, loop: once, note: the leader picks the member that answers}
        - {loop: repeats, note: the leader delegates for as long as it likes}
  WorkflowAgent: {like: Agent, facts: {loop: [{loop: repeats, note: the model decides whether to run the workflow}]}}
  BaseExternalAgent: # agents/
    role: agent
    facts: {inner: [{opens: [tools, reach, cap, approval], note: it stands for an agent that is defined elsewhere}]}
    methods: *runs
  get_agent_by_id: {like: BaseExternalAgent}
  get_agents: {like: BaseExternalAgent}
  DSPyAgent: {like: BaseExternalAgent}
  LangGraphAgent: {like: BaseExternalAgent}
  RemoteAgent: &served {like: BaseExternalAgent, facts: {effect: [{action: network, note: it calls an agent on a server}]}}
  RemoteTeam: *served
  RemoteWorkflow: *served
  AntigravityAgent:
    like: BaseExternalAgent
    facts:
      inner: &unbounded [{loop: repeats, note: the agent works until it is done}]
      effect: [{action: runs_code, note: code runs in a remote sandbox}]
  ClaudeAgent: # nobody is there to approve, so what isn't allowed beforehand is refused
    like: BaseExternalAgent
    spreads: [options_kwargs]
    facts:
      inner: [{loop: repeats, caps: {max_turns: steps, max_budget_usd: cost}, note: the agent works until it is done}]
      shell:
        - &boxed {when: {sandbox: {made_by: [Sandbox]}}, action: runs_code, note: the whole agent runs in a sandbox}
        - &bash
          when: {permission_mode: bypassPermissions}
          unless: {disallowed_tools: {lists: [Bash]}}
          action: runs_code
          reach: host
          note: commands run on the host
        - {<<: *bash, when: {allowed_tools: {lists: [Bash]}}}
        - &edits
          when: {permission_mode: [bypassPermissions, acceptEdits]}
          action: writes_files
          reach: host
          opens: [tools]
          note: it edits the files that the model chooses
        - {<<: *edits, when: {allowed_tools: {contains: [Write, Edit, NotebookEdit]}}}
        - {action: reads_files, opens: [tools, reach], note: "it reads files, and settings elsewhere may allow more"}
      more:
        - &adds {when: {options: {given: true}}, opens: [tools, reach, cap, approval], note: its options may allow more}
        - {<<: *adds, when: {mcp_servers: {truthy: true}}}
        - {<<: *adds, when: {plugins: {truthy: true}}}
        - {<<: *adds, when: {setting_sources: {truthy: true}}}
  CodexAgent:
    like: BaseExternalAgent
    facts:
      inner: *unbounded
      shell:
        - *boxed
        - {when: {sandbox_mode: full-access}, action: runs_code, reach: host, note: commands run on the host}
        - {when: {approval_mode: deny_all, sandbox_mode: {given: true}}, action: runs_code, note: commands run in a sandbox}
        - {action: runs_code, opens: [reach], note: "commands run in a sandbox, which a reviewing model may let them leave"}
      more:
        - {<<: *adds, when: {mcp_servers: {truthy: true}}}
        - {<<: *adds, when: {config: {truthy: true}}}
        - {<<: *adds, when: {client_options: {truthy: true}}}
        - {<<: *adds, when: {thread_options: {truthy: true}}}
        - {<<: *adds, when: {thread_kwargs: {truthy: true}}}
        - {<<: *adds, when: {turn_options: {truthy: true}}}
        - {<<: *adds, when: {turn_kwargs: {truthy: true}}}
  Sandbox: {} # sandbox/
  DockerSandbox: {like: Sandbox}
  AgentCoreSandbox: {like: Sandbox}

  Workflow: # workflow/
    role: chain
    takes_inputs: true # before 2.0 a workflow is a subclass, with arguments of its own
    methods: {<<: *runs, run: &starts {role: run, takes_inputs: true}, arun: *starts}
  Step:
    facts:
      human:
        - &pauses {when: {requires_confirmation: true}, gate: sometimes, note: the workflow pauses for a person}
        - {<<: *pauses, when: {requires_user_input: true}}
        - {<<: *pauses, when: {requires_output_review: {truthy: true}}}
        - {<<: *pauses, when: {requires_iteration_review: true}}
      timeout: [{when: {on_timeout: approve}, opens: [approval], note: it goes on by itself when nobody answers}]
  HumanReview: {like: Step}
  Steps: {like: Step}
  Parallel: {like: Step}
  Router: {like: Step, facts: {choice: [{loop: once, guessed: true, note: a result picks the next step}]}}
  Condition: {like: Router}
  Loop:
    like: Step
    defaults: {max_iterations: 3}
    facts: {loop: [{when: {end_condition: {given: true}}, loop: repeats, caps: {max_iterations: steps}}]}
  Playground: {role: run, facts: {show: [{output: interface, note: the playground shows each tool call}]}}
  AgentOS: # os/app.py
    like: Playground
    facts:
      goals:
        - {when: {goals: {truthy: true}}, opens: [tools, reach, cap], note: its goals start agents that are made at run time}

  tool: # tools/function.py
    role: tool
    facts:
      human:
        - {when: {requires_confirmation: true}, gate: always, note: each call waits for confirmation}
        - {when: {requires_user_input: true}, gate: always, note: each call waits for a person's input}
        - *hooked
        - {<<: *hooked, when: {pre_hook: {asks: true}}}
      outside:
        - &handed {when: {external_execution: true}, opens: [tools, reach, approval], note: the caller runs it itself}
        - {<<: *handed, when: {external_execution_required_tools: {truthy: true}}}
  Function: {like: tool}
  approval: # approval/decorator.py
    role: tool
    tools: ["*"]
    facts: {human: [{unless: {type: audit}, gate: always, note: each call waits for approval}]}
  Toolkit: # tools/toolkit.py
    like: tool
    facts:
      human:
        - when: {requires_confirmation_tools: {truthy: true}}
          gate: sometimes
          guessed: true
          note: those of its functions that are named wait for confirmation
  MCPTools: # tools/mcp/mcp.py
    like: Toolkit
    facts:
      questions:
        - &elicits {when: {pause_on_elicitation: true}, gate: sometimes, note: the server can ask a person}
        - {<<: *elicits, when: {elicitation_handler: {asks: true}}}
  MultiMCPTools: {like: Toolkit}
  MCPToolbox: {like: Toolkit}
  command_mcp_tools: {like: Toolkit}
  GoogleToolkit: {like: Toolkit}
  ComponentTool: {role: tool, own_run: true}

  # Toolkits that run code. The others follow by their gravest effect; each is in the file of its name in tools/.
  ShellTools:
    like: Toolkit
    facts:
      effect: [&on_host {action: runs_code, reach: host, note: the model's code runs on the host}]
      human:
        - &confirms
          when: {requires_confirmation_tools: {lists: [run_shell_command]}}
          gate: always
          note: each call waits for confirmation
  PythonTools: &host {like: Toolkit, facts: {effect: [*on_host]}}
  CodeMode: *host
  DockerTools: *host # it can mount any folder of the host
  PandasTools: {like: Toolkit, facts: {effect: [{<<: *on_host, note: "the model calls any pandas function, eval too"}]}}
  AirflowTools: {like: Toolkit, facts: {effect: [{<<: *on_host, note: Airflow imports the files that the model writes}]}}
  CodingTools:
    like: Toolkit
    defaults: {enable_run_shell: {since: {"0": true, "3.0.10": false}}, restrict_to_base_dir: true}
    facts:
      effect:
        - {<<: *on_host, when: {enable_run_shell: true}}
        - {<<: *on_host, when: {all: true}}
        - &loose {when: {restrict_to_base_dir: false}, action: writes_files, reach: host, note: the model chooses the path}
        - &kept {action: writes_files, reach: confined, note: files stay inside its folder}
  Workspace:
    like: Toolkit
    params: [root, allowed, confirm]
    facts:
      effect:
        - {<<: *on_host, when: {allowed: {given: false}, confirm: {given: false}}}
        - {<<: *on_host, when: {allowed: {contains: [shell]}}}
        - {<<: *on_host, when: {confirm: {contains: [shell]}}}
        - {<<: *kept, when: {allowed: {only: &files [read, list, search, write, edit, move, delete]}, confirm: {given: false}}}
        - {<<: *kept, when: {allowed: {only: *files}, confirm: {only: *files}}}
        - {<<: *kept, opens: [tools, reach], note: "files stay inside its folder, unless its lists name the shell"}
      human:
        - {when: {allowed: {given: false}, confirm: {given: false}}, gate: sometimes,
           note: all but reading waits for confirmation}
        - {<<: *confirms, when: {confirm: {truthy: true}}, unless: {allowed: {truthy: true}}}
        - {when: {confirm: {truthy: true}}, gate: sometimes, note: some of its tools wait for confirmation}
  DaytonaTools: &remote {like: Toolkit, facts: {effect: [&in_sandbox {action: runs_code,
     note: code runs in a remote sandbox}]}}
  SuperserveTools: *remote
  AntigravityTools: *remote
  E2BTools:
    like: Toolkit
    facts:
      effect: [*in_sandbox]
      download:
        - when: {include_tools: {truthy: true}}
          unless: {include_tools: {contains: &downloads [download_file_from_sandbox, download_png_result, download_chart_data]}}
        - when: {exclude_tools: {lists: *downloads}}
        - {<<: *loose, when: {version: ">=2"}, note: it downloads to the host path that the model chooses}
        - {opens: [reach], note: it may download to a host path that the model chooses}
  FileTools:
    like: Toolkit
    defaults: {enable_save_file: true, save_files: true}
    facts:
      effect:
        - {<<: *kept, when: {version: ">=2.2.6"}}
        - &unchecked
          when: {enable_save_file: true, save_files: true}
          action: writes_files
          reach: host
          note: nothing keeps a file's name inside base_dir
        - {<<: *unchecked, when: {all: true}}
        - {action: reads_files, note: nothing keeps a file's name inside base_dir}
  LocalFileSystemTools:
    like: Toolkit
    defaults: {restrict_to_base_dir: {since: {"0": false, "2.6.21": true}}}
    facts: {effect: [*loose, *kept]}
  MorphTools: &writes {like: Toolkit, facts: {effect: [{<<: *loose, when: null}]}}
  MoviePyVideoTools: *writes
  RedshiftTools: *writes
  PostgresTools: &exports
    like: Toolkit
    defaults: {export_tables: {since: {"0": false, "2.0.0": true}}}
    facts:
      effect: [{action: queries, reach: confined, note: it queries the application's data}]
      export:
        - when: {include_tools: {truthy: true}}
          unless: {include_tools: {contains: [export_table_to_path]}}
        - when: {exclude_tools: {lists: [export_table_to_path]}}
        - {<<: *loose, when: {export_tables: true}, note: it exports tables to the path that the model chooses}
  DuckDbTools: *exports
  DoclingTools: &reads {like: Toolkit, facts: {effect: [{action: reads_files,
     note: it reads the files that the model chooses}]}}
  MLXTranscribeTools: *reads
  OpenCVTools: {like: Toolkit, facts: {effect: [{action: reads_files, note: it records from the host's camera}]}}
  SQLTools: &data {like: Toolkit, facts: {effect: [{action: queries, reach: confined,
     note: it queries the application's data}]}}
  AgentOSTools: *data
  CsvTools: *data
  KnowledgeTools: *data
  MemoryTools: *data
  MemoriTools: *data
  FileSystemTools: *data
  Neo4jTools: *data
  page_search_tool: *data
  CompanyFileTools: # its files lie in the application's database
    like: SQLTools
    facts: {human: &some_confirmed [{gate: sometimes, note: some of its tools wait for confirmation}]}
  CalculatorTools: &sums {like: Toolkit, facts: {effect: &computes [{action: computes, reach: confined,
     note: it only computes}]}}
  AdvisorTools: *sums
  ChartTools: *sums
  FileGenerationTools: *sums
  ReasoningTools: *sums
  SleepTools: *sums
  ThinkingTools: *sums
  VisualizationTools: *sums
  UserControlFlowTools: {role: tool, facts: {effect: *computes, human: [{gate: sometimes, note: the model can ask a person}]}}
  UserFeedbackTools: {like: UserControlFlowTools}
  WorkflowTools: {like: Toolkit, own_run: true}
  StudioTools: &starts_others
    like: Toolkit
    facts: {effect: [{action: unknown, opens: [cap], note: it starts agents that are defined elsewhere}]}
  CompanyTools: *starts_others
  SchedulerTools: *starts_others
  StudioTool: *starts_others
  StudioRunnerTools: *starts_others
  BackgroundRunTools: *starts_others
  CompanyTaskTools: {like: StudioTools, facts: {human: *some_confirmed}}
  ScheduleControlTools: {like: CompanyTaskTools}
  EvmTools: {like: Toolkit, facts: {effect: [{action: pays, note: it sends transactions on a blockchain}]}}
  EmailTools: &sends {like: Toolkit, facts: {effect: [{action: sends, note: it sends messages through an outside service}]}}
  AtomicMailTools: *sends
  AWSSESTool: *sends
  DiscordTools: *sends
  GmailTools: *sends
  PlivoTools: *sends
  RedditTools: *sends
  ResendTools: *sends
  SlackTools: *sends
  TelegramTools: *sends
  TwilioTools: *sends
  TwitterTools: *sends
  WebexTools: *sends
  WhatsAppTools: *sends
  XTools: *sends
  GithubTools: &removes {like: Toolkit, facts: {effect: [{action: deletes,
     note: it changes and deletes records of an outside service}]}}
  ClickUpTools: *removes
  GoogleCalendarTools: *removes
  GoogleSlidesTools: *removes
  Mem0Tools: *removes
  SalesforceTools: *removes
  TodoistTools: *removes
  ZoomTools: *removes
  WebSearchTools: &online {like: Toolkit, facts: {effect: [{action: network, note: it calls an outside service}]}}
  AdanosTools: *online
  AgentQLTools: *online
  AIMLAPITools: *online
  AnakinTools: *online
  ApifyTools: *online
  ArxivTools: *online
  AWSLambdaTools: *online
  AzureOpenAITools: *online
  BaiduSearchTools: *online
  BitbucketTools: *online
  BrandfetchTools: *online
  BraveSearchTools: *online
  BrightDataTools: *online
  BrowserbaseTools: *online
  CalComTools: *online
  CartesiaTools: *online
  ConfluenceTools: *online
  Crawl4aiTools: *online
  CustomApiTools: *online
  DalleTools: *online
  DesiVocalTools: *online
  DuckDuckGoTools: *online
  ElevenLabsTools: *online
  ExaTools: *online
  FalTools: *online
  FinanceTools: *online
  FinancialDatasetsTools: *online
  FirecrawlTools: *online
  GandrTools: *online
  GeminiTools: *online
  GiphyTools: *online
  GitlabTools: *online
  GoogleBigQueryTools: *online
  GoogleDriveTools: *online
  GoogleMapTools: *online
  GoogleSearch: *online
  GoogleSearchTools: *online
  GoogleSheetsTools: *online
  GroqTools: *online
  HackerNewsTools: *online
  JinaReaderTools: *online
  JiraTools: *online
  KeenableTools: *online
  KnowledgeManagementTools: *online
  LinearTools: *online
  LinkupTools: *online
  LLMsTxtTools: *online
  LumaLabTools: *online
  MiniMaxTools: *online
  ModelsLabTools: *online
  NanoBananaTools: *online
  NebiusTools: *online
  Newspaper4kTools: *online
  NewspaperTools: *online
  NotionTools: *online
  OpenAITools: *online
  OpenBBTools: *online
  OpenRouteServiceTools: *online
  OpenWeatherTools: *online
  OxylabsTools: *online
  ParallelTools: *online
  PerplexitySearch: *online
  PubmedTools: *online
  RedmineTools: *online
  ReplicateTools: *online
  ScavioTools: *online
  ScrapeGraphTools: *online
  SearchApiTools: *online
  Searxng: *online
  SearxngTools: *online
  SeltzTools: *online
  SerpApiTools: *online
  SerperTools: *online
  SerplyTools: *online
  ShopifyTools: *online
  SixtyDBTools: *online
  SmallestTools: *online
  SofyaTools: *online
  SpiderTools: *online
  SpotifyTools: *online
  TavilyTools: *online
  TrafilaturaTools: *online
  TrelloTools: *online
  TwelveLabsTools: *online
  UnsplashTools: *online
  ValyuTools: *online
  WaveSpeedTools: *online
  WebBrowserTools: *online
  WebsiteTools: *online
  WebTools: *online
  WikipediaTools: *online
  YFinanceTools: *online
  YouTools: *online
  YouTubeTools: *online
  ZendeskTools: *online
  ZepAsyncTools: *online
  ZepTools: *online
holders: [agent, agents, choices, else_steps, members, steps, team, teams, workflow, workflows]
irrelevant:
  arguments: [a2a_interface, a2a_protocol, access_key, access_key_id, access_token, access_token_secret, account_id,
    account_sid, actors, add, add_context, add_culture_to_context, add_datetime_to_context,
    add_datetime_to_instructions, add_dependencies_to_context, add_few_shot, add_history_to_context,
    add_history_to_messages, add_instructions, add_knowledge_to_context, add_learnings_to_context,
    add_location_to_context, add_location_to_instructions, add_member_tools_to_context,
    add_member_tools_to_system_message, add_memories_to_context, add_memory_references, add_messages,
    add_name_to_context, add_name_to_instructions, add_references, add_search_knowledge_instructions,
    add_session_state_to_context, add_session_summary_references, add_session_summary_to_context, add_slide,
    add_state_in_messages, add_table, add_team_history_to_members, add_text_box, add_to_eta, add_transfer_instructions,
    add_workflow_history, add_workflow_history_to_steps, add_zep_message, additional_context, additional_data,
    additional_input, additional_instructions, advisors, agent_directory, agent_id, agent_os, agentic_crawler,
    agentql_query, agents_list, air_pollution, allow_delete, allow_multiple_selections, allow_partial_failure,
    allow_paths, allow_restart, allow_shell, allow_update, allowed_commands, allowed_hosts, allowed_input_formats,
    allowed_subreddits, analyst_recommendations, analyze, analyze_model, annotations, answer, api_app, api_base_url,
    api_key, api_secret, api_token, api_url, api_version, apify_api_token, app_id, append_mcp_to_url,
    append_punctuations, apply_label, approval_type, approvals, archive_email, article_length, ask_all_advisors,
    aspect_ratio, assign_issue, async_mode, async_tools, attachment_dir, audio, auth, auth_id, auth_port, auth_token,
    auth_url, authorization, authorization_config, auto_create_sandbox, auto_delete_seconds, auto_enable, auto_ingest,
    auto_parameters, auto_provision_dbs, auto_register, auto_stop_interval, auto_suggest, azure_endpoint, backend,
    background, background_tasks, bar_chart, base_app, base_dir, base_url, bearer_token, bm25_threshold, boost_domains,
    bot_token, boto_session, bound_toolkit, brand, build_context, build_user_context, busy_wait, cache_callables,
    cache_dir, cache_results, cache_session, cache_ttl, calendar_id, callable_knowledge_cache_key,
    callable_members_cache_key, callable_tools_cache_key, cancel_booking, category, chat_id, check_availability,
    checkpoint, checkpoints, chunks_per_source, client, client_id, client_secret, clip_timestamps, close_issue,
    close_task, cluster_identifier, command, command_execution, command_timeout, commands, comment_on_issue, compaction,
    company, company_info, company_name, company_news, company_profile, component, components, compress_tool_results,
    compression_manager, compression_ratio_threshold, condition_on_previous_text, config_ttl, confirmation_message,
    connection, conscious_ingest, console, consumer_key, consumer_secret, content_category, context, continue_from,
    converter, corpora, cors, cors_allowed_origins, country, cpus, crawl, crawl_max_wait, crawl_poll_interval,
    crawl_timeout, create, create_agents, create_board, create_booking, create_branch, create_card,
    create_default_system_message, create_default_user_message, create_draft_email, create_duplicate_sheet,
    create_event, create_file, create_fresh, create_issue, create_list, create_post, create_presentation,
    create_pull_request, create_pull_request_comment, create_repository, create_review_request, create_sheet,
    create_tables, create_task, create_teams, create_workflows, credentials, credentials_dir, credentials_path, creds,
    creds_path, csvs, ctx, culture_manager, current_weather, custom_agent_description, custom_agent_instructions,
    custom_agent_name, cwd, dags_dir, database, database_connect, database_id, dataset, date_range, datetime_format,
    days, db_engine, db_name, db_path, db_resolver, db_url, db_user, debug, debug_level, decision_tools, decode_options,
    deduplicate, default_endpoint, default_extension, default_market, default_method, default_model_id,
    default_monitor_frequency, default_monitor_processor, default_num_history_runs, default_output_schema,
    default_payload, default_processor, default_sources, default_timeout, default_timezone, default_voice,
    default_voice_id, delay_between_retries, delegate_task_to_all_members, delegate_to_all_members, delegated_user,
    delete_custom_label, delete_event, delete_file, delete_presentation, delete_repository, delete_slide, delete_task,
    denied_tools, dependencies, depth, describe_table, description, description_fallback, descriptions,
    determine_input_for_members, dialect, disable_cache_fallback, divide, docker_binary, docs_enabled, domain,
    download_attachment, download_dir, download_file, download_result, drive_id, duckdb_connection, duckdb_kwargs,
    duplicate, duplicate_slide, earnings, edge, edit_issue, edit_pull_request_comment, email, embed_captions,
    embed_model, embed_poll_interval, embed_timeout, emoji, empty_index_message, enable_academic_search,
    enable_add_comment, enable_add_memory, enable_add_worklog, enable_add_zep_message, enable_agentic_context,
    enable_agentic_crawler, enable_agentic_knowledge_filters, enable_air_pollution, enable_all, enable_amazon,
    enable_analyst_recommendations, enable_analyze, enable_analyze_video, enable_answer, enable_attach_secret,
    enable_baidu_search, enable_brave_search, enable_cancel_booking, enable_capture_image, enable_capture_video,
    enable_channel_management, enable_close_session, enable_code_generation, enable_company_info, enable_company_news,
    enable_container_management, enable_convert_string_content, enable_convert_to_doctags, enable_convert_to_html,
    enable_convert_to_html_split_page, enable_convert_to_json, enable_convert_to_markdown, enable_convert_to_text,
    enable_convert_to_vtt, enable_convert_to_yaml, enable_crawl, enable_crawl_website, enable_create_bar_chart,
    enable_create_booking, enable_create_duplicate_sheet, enable_create_file, enable_create_histogram,
    enable_create_image, enable_create_issue, enable_create_line_chart, enable_create_page,
    enable_create_pandas_dataframe, enable_create_pie_chart, enable_create_record, enable_create_scatter_plot,
    enable_create_sheet, enable_crypto, enable_crypto_sentiment, enable_csv_generation, enable_current_weather,
    enable_custom_scrape_website, enable_delete_all_memories, enable_delete_file, enable_delete_memory,
    enable_delete_message, enable_delete_record, enable_describe_object, enable_describe_table, enable_detach_secret,
    enable_directions, enable_distance_matrix, enable_docx_generation, enable_download_directory, enable_download_file,
    enable_download_photo, enable_edit_file, enable_edit_message, enable_email_user, enable_embed_captions,
    enable_embed_text, enable_embed_video, enable_expand_url, enable_extract, enable_extract_batch,
    enable_extract_metadata_only, enable_extract_text, enable_fetch, enable_financial_statements, enable_find,
    enable_find_similar, enable_forecast, enable_generate_captions, enable_generate_image, enable_generate_media,
    enable_generate_sound_effect, enable_generate_speech, enable_generate_video, enable_geocoding,
    enable_get_all_memories, enable_get_article_text, enable_get_available_slots, enable_get_call_details,
    enable_get_channel_history, enable_get_channel_info, enable_get_channel_messages, enable_get_chat,
    enable_get_columns, enable_get_company_news, enable_get_company_profile, enable_get_contents, enable_get_file,
    enable_get_issue, enable_get_memories, enable_get_memory_stats, enable_get_merge_request, enable_get_page_content,
    enable_get_photo, enable_get_preview_url, enable_get_price_targets, enable_get_projects, enable_get_random_photo,
    enable_get_record, enable_get_report, enable_get_sandbox_info, enable_get_schema, enable_get_stock_price,
    enable_get_thread, enable_get_top_stories, enable_get_upcoming_bookings, enable_get_user_details,
    enable_get_user_info, enable_get_user_input, enable_get_video_captions, enable_get_video_data,
    enable_get_video_timestamps, enable_get_voices, enable_get_zep_memory, enable_google, enable_google_search,
    enable_grep, enable_historical_prices, enable_history, enable_html_generation, enable_html_to_text,
    enable_image_generation, enable_image_management, enable_image_to_image, enable_image_to_video,
    enable_income_statements, enable_instagram, enable_invoke_function, enable_json_generation,
    enable_key_financial_ratios, enable_list_calls, enable_list_channels, enable_list_csv_files, enable_list_files,
    enable_list_functions, enable_list_inbox, enable_list_issues, enable_list_labels, enable_list_merge_requests,
    enable_list_messages, enable_list_objects, enable_list_project_members, enable_list_projects,
    enable_list_relationships, enable_list_rooms, enable_list_sandboxes, enable_list_supported_parsers,
    enable_list_tables, enable_list_users, enable_list_versions, enable_list_voices, enable_localize_voice,
    enable_log_time, enable_lookup_number, enable_ls, enable_make_call, enable_make_request, enable_map, enable_mapping,
    enable_markdownify, enable_market_data, enable_market_sentiment, enable_mcp, enable_mcp_server,
    enable_message_management, enable_messaging, enable_monitor, enable_navigate_to, enable_network_management,
    enable_news, enable_open_page, enable_ownership_data, enable_paper_search, enable_pause_sandbox,
    enable_pdf_generation, enable_pin_message, enable_process_video, enable_query, enable_query_csv_file,
    enable_react_with_emoji, enable_read_article, enable_read_arxiv_papers, enable_read_csv_file, enable_read_dag_file,
    enable_read_file, enable_read_file_chunk, enable_read_files_in_base_dir, enable_read_sheet, enable_read_url,
    enable_record_conversation, enable_reddit, enable_register_inbox, enable_replace_file_chunk,
    enable_reschedule_booking, enable_research, enable_resume_sandbox, enable_run_command, enable_run_cypher,
    enable_run_dataframe_operation, enable_run_python_code, enable_run_shell_command, enable_run_sql_query,
    enable_run_workflow, enable_save_dag_file, enable_scrape, enable_scrape_markdown, enable_scrape_webpage,
    enable_scrape_website, enable_screenshot, enable_search, enable_search_arxiv, enable_search_by_brand,
    enable_search_by_identifier, enable_search_company_symbol, enable_search_content, enable_search_context,
    enable_search_engine, enable_search_files, enable_search_gifs, enable_search_google, enable_search_images,
    enable_search_issues, enable_search_memory, enable_search_messages, enable_search_news, enable_search_pages,
    enable_search_photos, enable_search_pubmed, enable_search_query, enable_search_scholar, enable_search_workspace,
    enable_search_youtube, enable_search_zendesk, enable_search_zep_memory, enable_searchscraper, enable_sec_filings,
    enable_send_animation, enable_send_audio, enable_send_document, enable_send_email, enable_send_image,
    enable_send_list_message, enable_send_location, enable_send_message, enable_send_message_thread, enable_send_photo,
    enable_send_reaction, enable_send_reply_buttons, enable_send_sms, enable_send_sticker, enable_send_template_message,
    enable_send_text_message, enable_send_transaction, enable_send_video, enable_session_summaries,
    enable_shutdown_sandbox, enable_shutdown_sandbox_by_id, enable_sleep, enable_smartscraper, enable_speech_generation,
    enable_stock_fundamentals, enable_stock_price, enable_stock_sentiment, enable_task, enable_tasks,
    enable_team_history, enable_technical_indicators, enable_text_to_speech, enable_think, enable_tiktok,
    enable_transcribe_audio, enable_transcription, enable_translate_audio, enable_trending, enable_txt_generation,
    enable_update_issue, enable_update_memory, enable_update_page, enable_update_record, enable_update_sheet,
    enable_upload_file, enable_user_memories, enable_volume_management, enable_walmart, enable_web_data_feed,
    enable_web_search, enable_web_search_with_linkup, enable_websocket, enable_write_file, enable_youtube,
    end_crawl_date, end_date, end_published_date, endpoint, engines, entrypoint, env, env_vars, evals, evaluator,
    event_stream, event_type_id, events_to_skip, exclude_component_ids, exclude_domains, exclude_patterns, exclude_text,
    execution_timeout, executor, exit_on, expand_recurring, expected_output, exponential_backoff, exponentiate,
    expose_base_directory, external_execution_silent, extra_data, extract_depth, extract_format, extract_timeout,
    factorial, fallback_config, fallback_models, fastapi_app, favor_precision, favor_recall, fetch_all_events,
    fetch_url, few_shot_examples, file_type, files, financials, find_available_slots, find_similar, fixed_language,
    fixed_max_results, followup_model, followups, forecast, fork, format, format_options, formats,
    forward_iteration_output, framework, freshness, from_email, fs, func, func_or_type, generate_captions,
    generate_image, generate_video, geocode_address, geocoding, get_active_tasks, get_article_text, get_available_slots,
    get_board_lists, get_branch_content, get_cards, get_channel_history, get_contents, get_directions,
    get_directory_content, get_distance_matrix, get_draft, get_elevation, get_emails_by_context, get_emails_by_date,
    get_emails_by_thread, get_emails_from_user, get_event, get_event_attendees, get_file_content,
    get_high_priority_issues, get_issue, get_issue_details, get_latest_emails, get_member_information_tool, get_message,
    get_page, get_presentation, get_presentation_metadata, get_projects, get_pull_request, get_pull_request_changes,
    get_pull_request_comments, get_pull_request_count, get_pull_request_with_details, get_pull_requests, get_repository,
    get_repository_languages, get_repository_stars, get_repository_with_stats, get_schema, get_screenshot,
    get_slide_text, get_slide_thumbnail, get_starred_emails, get_subreddit_info, get_subreddit_stats, get_task,
    get_teams_details, get_thread, get_timezone, get_top_posts, get_top_stories, get_trending_subreddits,
    get_unread_emails, get_upcoming_bookings, get_user_assigned_issues, get_user_details, get_user_info,
    get_video_captions, get_video_data, get_video_timestamps, get_workflow_issues, get_zep_memory, goal, graph,
    hallucination_silence_threshold, has_side_effects, header_provider, headers, headless, height, highlights,
    histogram, historical_prices, hitl_max_retries, hitl_timeout, host, human_review, iam, id, idle_ttl,
    ignore_assistant_messages, image, image_deployment, image_generation_model, image_model, image_n, image_quality,
    image_size, image_style, images, include_agents, include_all_components, include_answer, include_comments,
    include_domains, include_favicon, include_formatting, include_html, include_images, include_items_from_all_drives,
    include_links, include_post_metrics, include_summary, include_tables, include_teams, include_text, include_trashed,
    include_workflows, income_statements, infer, ingest_path, ingest_text, ingest_url, init_commands, initial_prompt,
    input, input_field, input_key, input_schema, insecure, insert_drive_video, insert_youtube_video, insider_trades,
    inspect_queries, instance_url, instructions, intelligent, interfaces, internal_service_token, internet_access,
    introduction, is_prime, it, iteration_review_message, key, key_financial_ratios, key_metrics, knowledge_base,
    knowledge_filters, label, label_issue, language, languages, lifespan, lifetime, limit, line_chart, line_separator,
    list_boards, list_branches, list_calendars, list_channels, list_csvs, list_custom_labels, list_drafts, list_events,
    list_files, list_issue_comments, list_issues, list_labels, list_limit, list_lists, list_presentations,
    list_pull_requests, list_relationships, list_repositories, list_rooms, list_spaces, list_tables, list_tasks,
    list_voices_enabled, livecrawl, livecrawl_formats, lm, location, login_hint, logprob_threshold, make_request,
    manager, map, mapping, mark_email_as_read, mark_email_as_unread, markdown, markdownify, master_space_id,
    max_age_seconds, max_batch_size, max_body_length, max_bytes, max_chars, max_chars_per_result, max_connections,
    max_content_length, max_crawl_urls, max_dispatch_depth, max_documents, max_fields, max_file_length, max_file_lines,
    max_file_size, max_image_bytes, max_images_per_cell, max_kernels, max_known_urls, max_length, max_lines,
    max_output_bytes, max_output_chars, max_pages, max_price, max_read_size, max_records, max_result_bytes, max_results,
    max_retries, max_snapshot_bytes, max_snippet_chars, max_tokens, max_tokens_per_page, max_tool_calls_from_history,
    max_tree_size, max_urls, max_variable_bytes, max_wait_time, mcp, mcp_auth, mcp_config, mcp_server, media_storage,
    memory, memory_manager, memory_mb, message, messages, metadata, metrics, model, model_id, moderation, modifier,
    modify_message_labels, modify_thread_labels, move_card, move_event, move_slides, multiply, music, n, name,
    namespace, network, news, no_speech_threshold, num_followups, num_history_messages, num_history_responses,
    num_history_runs, num_history_sessions, num_of_interactions_from_history, num_past_session_runs_in_search,
    num_past_sessions_to_search, num_results, num_team_history_runs, oauth_port, obb, offload_tool_results, offset,
    on_busy_kernel, on_error, on_reject, on_route_conflict, openbb_pat, optional_params, org_id, organization_id, os_id,
    output_dir, output_directory, output_field, output_format, output_key, output_model, output_model_prompt,
    output_review_message, output_schema, output_type, overwrite_db_session_state, owning_toolkit, page_fetcher,
    parameters, parse_html, parse_response, parser_model, parser_model_prompt, password, path_or_hf_repo,
    pdf_document_timeout, pdf_enable_ocr, pdf_enable_picture_classification, pdf_enable_picture_description,
    pdf_enable_remote_services, pdf_enable_table_structure, pdf_force_full_page_ocr, pdf_ocr_engine, pdf_ocr_lang,
    pdf_pipeline_options, persistent, phone_number_id, pids_limit, pie_chart, pip_install, poll_interval, port,
    post_hook, post_hooks, pow_timeout, pow_workers, pre_hooks, prepare_confirmation, prepend_punctuations,
    price_history, price_targets, private_key, process_video, profile, program, program_kwargs, project, project_id,
    protocol, protocol_mode, provider, proxies, proxy, proxy_config, pruning_threshold, public, published_only, python,
    qualifier, quality, query_csvs, queue, quick_add_event, quota_project_id, quote, raise_on_error, read,
    read_all_text, read_article, read_arxiv_papers, read_column_names, read_csvs, read_dag, read_file, read_files,
    read_files_in_base_dir, read_only, read_sheet, read_team_history, read_url, reasoning_agent, reasoning_min_steps,
    reasoning_model, receiver_email, recipient_waid, reddit_instance, references_format, refresh_connection,
    refresh_session_before_write, refresh_tools, regenerate, region, region_name, register, registry,
    relevance_threshold, remove_content, remove_label, render_heavy_js, reopen_issue, replace_original, replace_routes,
    reply_to_comment, reply_to_post, repo_slug, request_timeout, require_read_before_write, requirements,
    reschedule_booking, research, research_model, resolve_context, resolve_in_context, respond_to_event,
    response_format, response_model, results_expanded, retain_checkpoints, retries, reverse_geocode, role, root, router,
    row_limit, rpc_url, run_agents, run_code, run_context, run_cypher, run_files, run_hooks_in_background, run_id,
    run_queries, run_response, run_sql_query, run_teams, run_workflows, runtime_arn, runtime_host, runtime_port,
    safe_globals, safe_locals, safesearch, sample_rate, sandbox_changes, sandbox_env_vars, sandbox_id, sandbox_labels,
    sandbox_language, sandbox_management, sandbox_options, sandbox_os, sandbox_os_user, sandbox_public, sandbox_target,
    sanitize_arguments, save_and_run, save_dag, save_downloads, save_response_to_file, scatter_plot, scheduler,
    scheduler_base_url, scheduler_poll_interval, schedules, schema, science, scope, scopes, scrape, scrape_as_markdown,
    search, search_arxiv, search_code, search_depth, search_domain_filter, search_domains, search_emails,
    search_end_date, search_engine, search_events, search_files, search_issues_and_prs, search_language_filter,
    search_news, search_params, search_places, search_previous_sessions_history, search_query, search_query_content,
    search_recency_filter, search_repositories, search_result_format, search_scholar, search_start_date, search_symbols,
    search_threads, search_url, search_web, search_youtube, search_zep_memory, searchscraper, sec_filings,
    secret_access_key, secrets, security_token, selector, self_dispatch, send_draft, send_email, send_email_reply,
    send_media_to_model, send_message, send_message_thread, sender_email, sender_name, sender_passkey, serp_zone,
    server_params, server_params_list, server_url, service_account_path, session, session_id, session_name,
    session_state, session_summary_manager, session_token, set_background_image, set_default_branch, settings,
    share_member_interactions, shared, shell_timeout, shop_name, show_full_reasoning, show_member_responses,
    show_members_responses, show_message, show_preview, show_reasoning, show_reasoning_verbose, show_result,
    show_result_tools, show_results, show_step_details, show_time, size, skip_entrypoint_processing, skip_on_failure,
    skip_optional, skip_other_tool_calls, smartscraper, snapshot, snapshot_debounce, source_toolkit, sources,
    speech_format, speech_model, speech_speed, speech_voice, speed, spreadsheet_id, spreadsheet_range, square_root, ssl,
    star_email, start_crawl_date, start_date, start_published_date, startup_code, step_id, step_requirements,
    stock_fundamentals, stock_price, stop_after_call, stop_after_tool_call, stop_after_tool_call_tools, store_events,
    store_executor_outputs, store_history_messages, store_media, store_member_responses, store_tool_messages, stream,
    stream_events, stream_executor_events, stream_intermediate_steps, stream_member_events, strict,
    strict_input_validation, structured_outputs, style, subnet, subpages, subtract, success_criteria, summarize_tables,
    summary, summary_tools, supports_all_drives, system_message, system_message_role, system_prompt, table_schema,
    tables, tags_to_include_in_markdown, target_directory, target_language, task_timeout_seconds, team_data, team_id,
    team_response_separator, team_session_state, teams_list, technical_indicators, telemetry, temperature, template,
    text, text_length, text_length_limit, text_to_speech_enabled, text_to_speech_format, text_to_speech_model,
    text_to_speech_voice, think, thread_message_limit, time_range, timelimit, timeout, timeout_seconds,
    timezone_identifier, title, token, token_path, tool_call_mode, tool_choice, tool_name, tool_name_prefix, toolsets,
    topic, traces, tracing, transcription_language, transcription_model, transcription_poll_interval,
    transcription_timeout, translation_model, transport, trash_message, trash_thread, tts_model, tts_voice,
    unavailable_message, units, unstar_email, update, update_cultural_knowledge, update_draft, update_event,
    update_file, update_issue, update_memory_on_run, update_sheet, update_task, updated_tools, upload_file, uri, url,
    urls, urls_transports, use_autoprompt, use_instruction_tags, use_json_mode, use_pruning, use_search_context, user,
    user_agent, user_directory, user_id, user_input_fields, user_input_message, user_input_schema, user_isolation,
    user_location, user_message, user_message_role, user_timezone, user_token, username, uv_pip_install,
    validate_address, verbose, verify_ssl, version, versions, vertexai, video_aspect_ratio, video_duration,
    video_generation_model, video_model, video_poll_interval, video_resolution, video_timeout, videos, voice_id,
    voice_localize_enabled, wait_for_completion, wait_on_rate_limit, wait_until, web_data_feed, web_scraper,
    web_unlocker_zone, website_content_crawler, websocket, width, wiki_tools, with_metadata, word_timestamps,
    workflow_context, workflow_id, workflow_session_state, workflows_list, workspace, workspace_mb, yield_run_output,
    yield_run_response]
  names: [A2AExecutor, AgentProtocol, AgnoSpanFilterProcessor, AuthMiddleware, CompanyScheduleExecutor, FileSystemAgent,
    FixtureAgent, format_function_definitions, get_*reasoning_agent, GoogleAuth, initialize_agent, JWTMiddleware,
    MCPIdentityBridgeMiddleware, MCPRoutingMiddleware, NoAuthIdentityMiddleware, OllamaTools,
    OriginPolicyCORSMiddleware, RunAuthorizationMiddleware, ScheduleExecutor, TrailingSlashMiddleware,
    UnavailableExternalAgent, XAIAuth]
  environment: [AGNO_SANDBOX_TEST_RUNTIME, AGNO_SANDBOX_WORKSPACE, GOOGLE_OAUTH_NONINTERACTIVE]
