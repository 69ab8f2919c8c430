name: praisonai
title: PraisonAI
imports: [praisonaiagents, praisonai]
documents:
  - {files: "*.y*ml", marker: "framework: praisonai", root: AgentTeam, children: {roles: Agent, agents: Agent}}
---
# Read from praisonaiagents 1.7.17.
distributions: [praisonaiagents]
releases: {"0.0.29": 2025-01-10, "0.0.97": 2025-06-04, "0.9.1": 2026-01-08, "0.10.0": 2026-01-08,
           "0.11.5": 2026-01-12, "0.13.22": 2026-01-27, "1.5.17": 2026-02-28, "1.5.118": 2026-04-08, "1.6.29": 2026-04-22,
           "1.6.81": 2026-06-27, "1.6.162": 2026-08-01, "1.7.2": 2026-08-28, "1.7.5": 2026-09-10, "1.7.17": 2026-10-26}
example: |
  from praisonaiagents import Agent

  def add(a: int, b: int) -> int:
      return a + b

  Agent(instructions="Add numbers.", tools=[add]).start("2 + 3?")
holders: [agents, agent, handoffs, hooks, middleware, on_tool_call]
symbols:
  PraisonAI: # the wrapper, which runs the crew that a YAML file describes
    role: team
    methods: {run: {role: run}, main: {role: run}}
    facts:
      print: [{output: log, guessed: true, note: the crew prints its steps}]
      tools: [{action: unknown, guessed: true, note: its tools are named in a YAML file}]
      loop: [{loop: once, guessed: true, note: the model chooses among tools}]
  AgentsGenerator: {like: PraisonAI, methods: {generate_crew_and_kickoff: {role: run}}}
  Agent: # agent/agent.py, config/feature_configs.py, config/presets.py, agent/autonomy.py
    role: agent
    defaults:
      max_iter: 20
      execution.max_iter: 20
      autonomy: null
      approval: null
      allow_code_execution: false
      verbose: {since: {"0": true, "0.11.5": false}}
    tools: [tools, autonomy.default_tools]
    facts:
      loop:
        - &works
          when: {execution.max_steps: {given: true}}
          loop: repeats
          caps: {execution.max_steps: steps, execution.max_budget: cost, execution.max_execution_time: seconds}
          note: the model is called again for as long as it calls tools
        - {<<: *works, when: {execution: unlimited, has_tools: true}, caps: {}, note: the preset allows 1000 steps}
        - {<<: *works, when: {autonomy.max_iterations: {given: true}}, caps: {autonomy.max_iterations: steps, autonomy.max_budget_usd: cost, autonomy.max_tokens: tokens}}
        - {<<: *works, when: {execution.max_iter: {given: true}}, caps: {execution.max_iter: steps, execution.max_budget: cost, execution.max_execution_time: seconds}}
        - &counted {<<: *works, when: {has_tools: true}, caps: {max_iter: steps}}
        - {<<: *counted, when: {tools: {truthy: true}}} # agents given as tools
        - {<<: *counted, when: {toolsets: {truthy: true}}}
        - {<<: *counted, when: {autonomy: {truthy: true}}}
        - {<<: *counted, when: {autonomy: {given: false}, parent.autonomy: {truthy: true}}}
        - {<<: *counted, when: {handoffs: {truthy: true}}}
        - {<<: *counted, when: {execution.code_execution: true}}
        - {<<: *counted, when: {self_reflect: true}}
        - {<<: *counted, when: {reflection: {truthy: true}}}
        - {<<: *counted, when: {web: {truthy: true}}}
        - {<<: *counted, when: {skills: {truthy: true}}}
        - {when: {planning: {truthy: true}}, loop: once, note: the model plans the steps}
      implied: # tools/profiles.py
        - when: {has_tools: true}
        - when: {autonomy.enabled: false}
        - &implied
          when: &autonomous {autonomy: {truthy: true}, version: ">=1.5.17"}
          action: runs_code
          reach: host
          note: "autonomy with no tools adds file, shell and web tools"
        - {<<: *implied, when: &led {autonomy: {given: false}, parent.autonomy: {truthy: true}, version: ">=1.5.17"}}
      code: # `sandbox` holds only what the application itself runs
        - when: {version: "<1.7.5"} # the flag adds no tool before this
        - &code {when: {execution.code_execution: true}, action: runs_code, reach: host, note: code runs on the host}
        - {<<: *code, when: {allow_code_execution: true}}
      toolsets: # toolsets.py
        - {<<: *code, when: {toolsets: {contains: [code, system, development, coding]}}}
        - {when: {toolsets: {only: [files]}}, action: writes_files, reach: confined, note: files stay inside the working directory}
        - {when: {toolsets: {only: [web, files, scraping, research, safe]}}, action: network, note: it calls the internet}
        - {when: {toolsets: {truthy: true}}, action: unknown, note: it is given a toolset that is not built in}
      web: [{when: {web: {truthy: true}}, action: network, note: it searches and fetches the web}]
      skills:
        - when: {env.PRAISONAI_DISABLE_SKILL_TOOLS: ["1", "true"]}
        - {<<: *code, when: {skills: {truthy: true}, env.PRAISONAI_ENABLE_SKILL_TOOLS: ["1", "true"]}, guessed: true, note: it runs the scripts of its skills}
        - {when: {skills: {truthy: true}}, action: reads_files, reach: confined, opens: [tools], note: "it reads skills, and may run their scripts"}
        - {when: {self_improve: {truthy: true}}, action: writes_files, reach: confined, note: it writes skills of its own}
      elsewhere: # agent/placement.py, runtime/
        - &handed {when: {run_on: {given: true}}, opens: [tools, cap, approval], note: another runtime runs the agent's turn}
        - {<<: *handed, when: {backend: {given: true}}}
        - {<<: *handed, when: {cli_backend: {given: true}}}
        - {<<: *handed, when: {runtime: {truthy: true}}}
        - &placed {when: {tools_run_on: {given: true}}, opens: [tools], note: "shell, file and code tools run in the place that tools_run_on names"}
        - {when: {tool_config.allow_global_tools: true}, opens: [tools], note: the model may call any tool in the program's registry}
        - {when: {env.PRAISONAI_PLUGINS: {given: true}}, opens: [tools, approval], note: a plug-in may bring tools and hooks}
        - {when: {policy: {given: true}}, opens: [tools, approval], note: a policy decides about tool calls}
      # Of the tools that the agent brings itself. Those that it is given say for themselves whether they wait.
      human: # approval/registry.py, agent/tool_execution.py
        - &auto_env {when: {env.PRAISONAI_AUTO_APPROVE: ["true", "1", "yes"], version: ">=0.13.22"}}
        - when: {approval: &bypass [bypass, bypass_permissions, bypass-permissions, yolo, full_auto, full-auto]}
        - when: {approval.permission_mode: *bypass}
        - &all {when: {approval.all_tools: true, approval.backend: {made_by: [ConsoleBackend]}}, gate: always, note: every call waits for approval}
        - {<<: *all, when: {approval.all_tools: true, approval.backend: {asks: true}}}
        - &dangerous {when: {<<: *autonomous, has_tools: false, beside: [ConsoleBackend]}, gate: sometimes, note: dangerous tools wait for approval}
        - when: {approval: true} # it approves everything; an object counts as true too
          unless: {approval: {asks: true}}
        - when: {autonomy: {contains: [full_auto]}, approval: {truthy: false}}
        - when: {autonomy: {given: false}, parent.autonomy: {contains: [full_auto]}, approval: {truthy: false}}
        - {<<: *dangerous, when: {<<: *autonomous, has_tools: false}}
        - {<<: *dangerous, when: {<<: *led, has_tools: false}}
        - {<<: *dangerous, when: {execution.code_execution: true, version: ">=1.7.5"}}
        - {<<: *dangerous, when: {allow_code_execution: true, version: ">=1.7.5"}}
        - {<<: *dangerous, when: {toolsets: {contains: [code, system, development, coding, files, scraping, research]}}}
      rules:
        - {when: {approval.permissions: {truthy: true}}, opens: [tools, approval], note: "permission rules allow, refuse or ask about tools"}
        - {when: {seen: [add_approval_requirement]}, opens: [approval], note: the program names further tools that wait for approval}
      print: &prints # config/presets.py
        - when: {output: silent}
        - {when: {output: {given: true}}, output: log, note: the output setting prints each step}
        - {when: {verbose: {truthy: true}}, output: log, note: verbose prints each step}
        - when: {verbose: {given: true}}
        - {when: {beside: [start]}, output: log, guessed: true, note: start() prints each step when there is a terminal}
    methods:
      start: &run {role: run}
      astart: *run
      run: *run
      arun: *run
      chat: *run
      achat: *run
      execute: *run
      aexecute: *run
      iter_stream: *run
      launch: *run
      run_autonomous: &autonomously {role: run, defaults: {max_iterations: 20}, facts: {loop: &repeats [{loop: repeats, caps: {max_iterations: steps}}]}}
      run_autonomous_async: *autonomously
      run_until: &until {role: run, defaults: {max_iterations: 5}, facts: {loop: *repeats}}
      run_until_async: *until
      run_goal: &goal {role: run, defaults: {max_turns: 20}, facts: {loop: [{loop: repeats, caps: {max_turns: steps}}]}}
      run_goal_async: *goal
  AutoAgents: {like: Agent}
  ContextAgent: {like: Agent, facts: {own: [{opens: [tools], note: this kind of agent brings tools of its own}]}}
  create_context_agent: {like: ContextAgent}
  RouterAgent: {like: Agent}
  create_routing_agent: {like: Agent}
  ImageAgent: {like: Agent}
  LiteAgent: {like: Agent}
  AutoRagAgent: {like: Agent}
  DeepResearchAgent: # agent/deep_research_agent.py
    role: agent
    tools: [mcp_servers]
    defaults: {enable_web_search: true, enable_code_interpreter: false}
    facts:
      loop: [{loop: once, note: the provider researches within one call}]
      web:
        - &searches {when: {enable_web_search: true}, action: network, note: it searches the web}
        - {<<: *searches, when: {run.web_search: true}}
      code:
        - &hosted {when: {enable_code_interpreter: true}, action: runs_code, note: the provider runs the model's code}
        - {<<: *hosted, when: {run.code_interpreter: true}}
    methods: {research: *run, aresearch: *run}
  CodeAgent: &special # each has a loop and tools of its own, which the data doesn't describe
    role: agent
    facts: {own: [{opens: [tools, cap, approval, steps], note: the data doesn't say what this kind of agent does}]}
    methods: {start: *run, run: *run, chat: *run, execute: *run}
  FastContextAgent: *special
  PlanningAgent: *special
  A2UIAgent: *special
  RealtimeAgent: *special
  PromptExpanderAgent: *special
  QueryRewriterAgent: *special
  AgentTeam: # agents/agents.py
    role: team
    params: [agents, tasks]
    defaults: {process: sequential, max_iter: 10, autonomy: null, verbose: false}
    facts:
      loop:
        - &picks
          when: {process: [hierarchical, workflow], execution.max_iter: {given: true}}
          loop: repeats
          caps: {execution.max_iter: steps}
          note: a model picks the next task
        - {<<: *picks, when: {process: [hierarchical, workflow], execution: unlimited}, caps: {}, note: the preset allows 100 rounds}
        - {<<: *picks, when: {process: [hierarchical, workflow]}, caps: {max_iter: steps}}
      plan: [{when: {planning: {truthy: true}}, loop: once, note: the model plans the steps}]
      elsewhere: [*handed, *placed]
      print: *prints
    methods: {start: *run, astart: *run, run: *run, launch: *run, run_all_tasks: *run, arun_all_tasks: *run, start_for_each: *run}
  PraisonAIAgents: {like: AgentTeam}
  Agents: {like: AgentTeam}
  AgentManager: {like: AgentTeam}
  AgentFlow: {like: AgentTeam, params: [steps], methods: {arun: *run}} # workflows/workflows.py
  Workflow: {like: AgentFlow}
  Pipeline: {like: AgentFlow}
  route: {facts: {choice: [{loop: once, note: a result picks the next step}]}}
  Route: {like: route}
  when: {like: route}
  if_: {like: route}
  If: {like: route}
  repeat: {params: [step, until, max_iterations], defaults: {max_iterations: 10}, facts: {loop: *repeats}}
  Repeat: {like: repeat}
  parallel: {}
  Parallel: {}
  loop: {}
  Loop: {}
  handoff: {}
  Handoff: {}
  Task: # task/task.py
    defaults: {human_input: false}
    tools: [tools]
    facts:
      loop:
        - {<<: *works, when: {has_tools: true, agent.execution.max_iter: {given: true}}, caps: {agent.execution.max_iter: steps}}
        - {<<: *works, when: {has_tools: true, agent: {made_by: [Agent]}}, caps: {agent.max_iter: steps}}
      human: [{when: {human_input: true}, gate: sometimes, note: a person reviews the task's result}]
  AutonomyConfig: {}
  ExecutionConfig: {}
  OutputConfig: {}
  ToolConfig: {}
  HooksConfig: {}

  ApprovalConfig: {} # approval/protocols.py, approval/backends.py
  AutoApproveBackend: {}
  AgentApproval: {} # a model answers
  CallbackBackend: {}
  ConsoleBackend: {}
  set_approval_callback: {role: switch, params: [callback_fn]} # approval/__init__.py
  add_approval_requirement: {role: switch}
  remove_approval_requirement: {role: switch}
  get_approval_registry: {role: switch}
  set_computer_approval: {role: switch, params: [callback]} # tools/computer_tools.py

  BaseTool: {role: tool}
  MCP: {role: tool}
  "*MCPTool": {role: tool} # one tool of a server, by its transport
  require_approval:
    role: tool
    facts:
      human:
        - &planning {when: {parent.approval: [plan, dont_ask, no_ask, reject], version: ">=1.6.162"}, gate: denies, note: this mode refuses it without asking}
        - *auto_env
        - &bypassed {when: {parent.approval: *bypass}}
        - &in_bypass {when: {parent.approval.permission_mode: *bypass}}
        - &waits {when: {parent.approval: {made_by: [ConsoleBackend]}}, gate: always, note: a dangerous tool waits for approval}
        - &console {<<: *waits, when: {parent.approval.backend: {made_by: [ConsoleBackend]}}}
        - &own_backend {<<: *waits, when: {parent.approval: {asks: true}}}
        - &no_backend {<<: *waits, when: {parent.approval: {made_by: [ApprovalConfig]}, parent.approval.backend: {given: false}}}
        - &approves {when: {parent.approval: true}} # True, or any back end that asks nobody
        - &unattended {when: {parent.autonomy: {contains: [full_auto]}, parent.approval: {truthy: false}}}
        - &team {when: {run.self.autonomy: {contains: [full_auto]}, parent.autonomy: {given: false}, parent.approval: {truthy: false}}}
        - &task {when: {parent.agent.approval: {truthy: true}}, opens: [approval], note: the task's agent says who approves}
        - &unwatched {when: {parent.agent.autonomy: {contains: [full_auto]}}}
        - &called {<<: *waits, when: {seen.set_approval_callback.callback_fn: {asks: true}}}
        - &silent {when: {seen: [set_approval_callback]}}
        - &rewired {when: {seen: [get_approval_registry, remove_approval_requirement]}, opens: [approval], note: the program changes who approves}
        - &by_default {<<: *waits, when: {version: ">=0.0.97"}}
  tool: # tools/decorator.py
    role: tool
    facts:
      human: [{when: {approval: {truthy: false}, requires_approval: {truthy: false}}}, *planning, *auto_env, *bypassed, *in_bypass, *waits, *console, *own_backend, *no_backend, *approves, *unattended, *team,
         *task, *unwatched, *called, *silent, *rewired, *by_default]
  FunctionTool: {like: tool}
  Dangerous: # DEFAULT_DANGEROUS_TOOLS
    role: tool
    facts:
      human:
        [&read_only {when: {parent.approval: [safe, read_only]}, gate: denies, note: the preset refuses it without asking}, *planning,
         *auto_env, *bypassed, *in_bypass, *waits, *console, *own_backend, *no_backend, *approves, *unattended, *team,
         *task, *unwatched, *called, *silent, *rewired, *by_default]
  Destructive: # PERMISSION_PRESETS["default"]; PRAISONAI_TOOL_SAFETY=off lifts the refusal, and leaves the question
    role: tool
    facts:
      human:
        - *read_only
        - *planning
        - &refused
          when: {parent.approval: {given: false}, version: ">=1.6.29,<1.6.81"}
          unless: {env.PRAISONAI_TOOL_SAFETY: ["off", full, none, "0", "false"]}
          gate: denies
          note: it is refused without asking
        - {<<: *refused, when: {parent.approval: false, version: ">=1.6.29"}}
        - {<<: *refused, when: {parent.approval: default, version: ">=1.6.29"}, unless: null}
        - {<<: *refused, when: {parent.approval: {made_by: [ApprovalConfig]}, parent.approval.permissions: {given: false}, version: ">=1.7.2"}}
        - *auto_env
        - *bypassed
        - *in_bypass
        - *waits
        - *console
        - *own_backend
        - *no_backend
        - *approves
        - *unattended
        - *team
        - *task
        - *unwatched
        - *called
        - *silent
        - *rewired
        - *by_default

  execute_command: {like: Destructive, facts: {effect: &host [{action: runs_code, reach: host, note: it runs on the host}]}}
  execute_code: {like: execute_command}
  kill_process: {like: execute_command}
  execute_code_with_tools: {like: require_approval, facts: {effect: *host}}
  run_skill_script: {like: execute_code_with_tools}
  evaluate: {like: Dangerous, facts: {effect: *host}} # the calculator of older releases calls eval
  ShellTools: &ungated {role: tool, facts: {effect: *host, human: [{opens: [approval], note: some of its methods wait for approval}]}}
  PythonTools: *ungated
  CalculatorTools: *ungated
  SkillTools: *ungated
  create_skill_tools: *ungated
  CodeInterpreterTool: {role: tool, facts: {effect: [{action: runs_code, note: the provider runs the model's code}]}} # tools/hosted.py
  computer_click: # tools/computer_tools.py
    role: tool
    facts:
      effect: [{action: runs_code, reach: host, note: the model operates the host's mouse and keyboard}]
      human:
        - {when: {seen.set_computer_approval.callback: {asks: true}}, gate: always, note: each action waits for approval}
        - when: {seen: [set_computer_approval]}
        - {gate: denies, guessed: true, note: "with no approval callback, it is refused"}
  computer_move: {like: computer_click}
  computer_type: {like: computer_click}
  computer_key: {like: computer_click}
  computer_scroll: {like: computer_click}

  write_file: # tools/file_tools.py, tools/edit_tools.py
    role: tool
    facts:
      effect: &writes
        - {when: &unchecked {version: "<1.5.118"}, action: writes_files, reach: host, note: the model chooses the path}
        - {action: writes_files, reach: confined, note: files stay inside the working directory}
      human:
        [*read_only, *planning, {when: {parent.approval: [accept_edits, auto_edit], version: ">=1.6.162"}},
         *auto_env, *bypassed, *in_bypass, *waits, *console, *own_backend, *no_backend, *approves, *unattended, *team,
         *task, *unwatched, *called, *silent, *rewired, *by_default]
  edit_file: {like: write_file}
  apply_patch: {like: write_file}
  copy_file: {like: Destructive, facts: {effect: *writes}}
  move_file: {like: copy_file}
  delete_file:
    like: Destructive
    facts:
      effect:
        - {when: *unchecked, action: deletes, reach: host, note: the model chooses the path}
        - {action: deletes, reach: confined, note: files stay inside the working directory}
  ast_grep_rewrite: {like: require_approval, facts: {effect: [{action: writes_files, reach: host, note: the model chooses the path}]}}
  FileTools: &files {role: tool, facts: {effect: *writes, human: [{opens: [approval], note: some of its methods wait for approval}]}}
  EditTools: *files
  create_edit_tools: *files
  read_file:
    role: tool
    facts:
      effect:
        - {when: *unchecked, action: reads_files, note: the model chooses the path}
        - {action: reads_files, reach: confined, note: it reads in the working directory}
  list_files: {like: read_file}
  get_file_info: {like: read_file}
  grep: {like: read_file}
  glob: {like: read_file}
  ast_grep_search: &looks {role: tool, facts: {effect: [{action: reads_files, note: it reads about the host}]}}
  ast_grep_scan: *looks
  list_processes: *looks
  get_system_info: *looks
  computer_screenshot: *looks

  execute_query: {like: Dangerous, facts: {effect: [{action: queries, reach: unknown, note: DuckDB runs the model's SQL}]}}
  scrape_page: {like: Dangerous, facts: {effect: &web [{action: network, note: it calls the internet}]}}
  crawl: {like: scrape_page}
  github_create_branch: {like: Destructive, facts: {effect: &sends [{action: sends, note: it sends through an outside service}]}}
  github_commit_and_push: {like: github_create_branch}
  github_create_pull_request: {like: github_create_branch}
  send_email: &sender {role: tool, facts: {effect: *sends}}
  reply_email: *sender
  smtp_send_email: *sender
  send_message: *sender
  duckduckgo: &online {role: tool, facts: {effect: *web}}
  internet_search: *online
  search_web: *online
  web_search: *online
  searxng*: *online
  tavily*: *online
  TavilyTools: *online
  exa: *online
  exa_*: *online
  ExaTools: *online
  ydc*: *online
  YouTools: *online
  crawl4ai*: *online
  Crawl4AITools: *online
  web_crawl: *online
  crawl_web: *online
  extract_links: *online
  extract_text: *online
  SpiderTools: *online
  jira_*: *online
  list_emails: *online
  read_email: *online
  smtp_read_inbox: *online
  WebSearchTool: *online
  OpenAPIToolset: *online
  ArxivTools: *online
  search_arxiv: *online
  WikipediaTools: *online
  wiki_*: *online
  NewspaperTools: *online
  YFinanceTools: *online
  get_stock_*: *online
  yf_tools: *online
  search_memory: &own {role: tool, facts: {effect: [{action: queries, reach: confined, note: it uses the application's own data}]}}
  store_memory: *own
  search_learning: *own
  store_learning: *own
  session_search: *own
  SessionTools: *own
  create_session_tools: *own
  TodoTools: *own
  create_todo_tools: *own
  todo_*: *own
  artifact_*: *own
  ClaudeMemoryTool: *own
  FileSearchTool: *own
  clarify: {role: tool, facts: {effect: [{action: computes, reach: confined}], human: [{gate: sometimes, note: the model can ask a person}]}}
  ClarifyTool: {like: clarify}
  create_subagent_tool: &delegates {role: tool, facts: {effect: [{action: unknown, opens: [cap, approval], note: the model starts other agents}]}}
  delegate_task: *delegates
  DelegationTools: *delegates
  create_delegation_tools: *delegates
  HostedMCPTool: &unknown {role: tool, facts: {effect: [{action: unknown, note: the data doesn't say what this built-in tool does}]}}
  CSVTools: *unknown
  DuckDBTools: *unknown
  ExcelTools: *unknown
  JSONTools: *unknown
  PandasTools: *unknown
  XMLTools: *unknown
  YAMLTools: *unknown
  MongoDBTools: *unknown
  connect_mongodb: *unknown
  SourcegraphTools: *unknown
  Tools: *unknown
  send_a2ui_messages: *unknown
irrelevant:
  # allow_delegation adds no tool, every code_mode is the host, and a plan's approval asks nobody. Filters and further
  # limits only narrow what is already counted. The agents named here make one call, with no tools.
  arguments: ["y", abbreviations, access_token, action, actions_trace, adapter, adapter_registry, agent_callback,
    agent_config, agent_factory, agent_file, agent_resolver, agent_type, agent_yaml, allow_delegation, allowed_agents,
    allowed_tools, amount, api_base, api_key, api_url, api_version, approver_agent, args, around_message_id,
    artifact_retention_days, artifact_store, artifacts, async_execution, attachments, auth, auth_token, auto,
    auto_analyze, auto_approve_plan, auto_escalate, auto_memory, auto_save, availability, background, backstory,
    base_path, base_url, bcc, blocked_tools, body, brave_extra_snippets, bridge, browser_type, budget_action, button,
    cache, caching, cancel_token, case_insensitive, catalog_id, category, cc, checkpoints, citations, clear_context,
    cli_config, code, code_execution_mode, code_mode, code_sandbox_mode, code_tools, code_tools_allow, command,
    command_or_string, compaction_strategy, completion_checker, completion_promise, condition, config, config_list,
    connection_string, content, context, context_compaction, context_id, context_lines, context_policy, contextId, cors,
    create_directory, criteria, database, database_name, db, debug, default, default_agent_config, default_format,
    default_llm, default_permission_mode, dependencies, depends_on, description, detect_cycles, direction, disabled_tools,
    doom_loop_detection, doom_loop_threshold, dry_run, durable, dynamic_schema_overrides, editor_output, else_steps,
    else_task, embedder, embedder_config, enable_artifacts, enable_checkpoints, enable_file_search, end_line,
    end_published_date, escalation_enabled, escalation_threshold, exa_full_text, exclude_domains, expected_hash,
    expected_output, fail_on_callback_error, fail_on_memory_error, fallback_model, fallback_models, file_ids, file_path,
    file_search, file_search_stores, filepath, folder, force, force_retrieval, formatters, framework, from_csv,
    from_file, func, function_calling_llm, glob, globals_dict, goal, goal_criteria, guardrail, guardrails, handler,
    header_provider, headers, headless, history, host, human_review_prompt, hybrid, id, identity, images,
    include_domains, include_metadata, init, input, input_file, input_filter, input_guardrails, input_text, input_type,
    inputs, instructions, interrupt_controller, is_start, is_urgent, journal_path, json_output, judge_model, key,
    knowledge, knowledge_config, knowledge_sources, lang, language, learn, level, limit, llm, llm_config, llm_fn,
    locals_dict, log_level, loop_over, loop_state, loop_var, manager_llm, markdown, max_agents, max_concurrent,
    max_consecutive_failures, max_context_tokens, max_depth, max_file_size, max_files, max_identical_actions,
    max_length, max_lines, max_num_results, max_output_size, max_parallel, max_queries, max_reasoning_steps,
    max_reflect, max_response_bytes, max_results, max_retries, max_retry_limit, max_rpm, max_time_seconds,
    max_tool_calls, max_tool_calls_per_turn, max_wait_time, max_workers, memory, memory_config, memory_type, message,
    message_id, message_steering, metadata, metrics, min_reflect, mode, model, model_router, models, name, new_string,
    next_tasks, now, num_results, observe, old_string, on_budget_exceeded, on_error, on_failure, on_handoff,
    on_iteration, on_job_complete, on_step, on_step_complete, on_step_error, on_step_start, on_task_complete,
    on_task_start, on_workflow_complete, on_workflow_start, output_config, output_continuation, output_direction,
    output_file, output_guardrails, output_json, output_limit, output_max_lines, output_pydantic, output_style,
    output_variable, over, parallel, parallel_tool_calls, patch, path, pattern, planning_llm, planning_reasoning,
    planning_tools, policy_hook, poll_interval, port, post_edit_diagnostics, post_edit_format,
    pre_compaction_memory_flush, prefs, primary_model, priority, project_path, prompt, prompt_caching, prompt_template,
    protocol, provider, providers, quality_check, query, rag, rag_config, rate_limiter, read_only, realtime, reasoning,
    reasoning_effort, reasoning_steps, redact_secrets, reflect_llm, registry, replace_all, replacement,
    require_approval, require_approval_for_shell, require_approval_for_writes, rerank, rerun, resolvable_agents,
    respect_context_window, response_format, response_template, responseMode, restart_safe, result, resumability,
    resume, resume_run_id, retain_full_context, retries, retrieval_config, retrieval_policy, retry,
    retry_backoff_factor, retry_count, retry_delay, retry_initial_delay, retry_jitter, retry_policy, return_dict,
    return_outcome, risk_level, role, roles, root, router, routes, routing, routing_strategy, rule_file, rules, sandbox,
    sandbox_mode, script_path, search_context_size, search_depth, searxng_url, seed, server_label, server_url, session,
    session_id, should_run, show_parameters, simple_output, skills_dirs, skip_on_failure, skip_retrieval, snapshot_dir,
    spec_dict, spec_str, spec_url, start_line, start_published_date, state, state_model, status, status_trace, step,
    step_callback, step_statuses, steps, store, stream, strict_validation, style, subject, summary_mode, surface_id,
    system_template, target, task, task_callback, task_description, task_id, task_name, task_type, tasks,
    tavily_raw_content, temperature, template, templates, text, then_steps, then_task, thinking_budget, threshold,
    timeout, timeout_seconds, to, to_model_output, tool_choice, tool_description_override, tool_filter, tool_name,
    tool_name_override, tool_name_prefix, tool_output_limit, tool_policy_mode, tool_resolver, tool_search, tool_timeout,
    tool_timeout_executor, tool_timeout_workers, top_k, topic, track_changes, truncate_long_responses, trusted_sources,
    type, until, urls, use_litellm, use_system_prompt, user_id, var_name, variables, vector_store_ids,
    verification_hooks, version, when, window, working_directory, workspace, workspace_path, workspace_root, x]
  names: ["*Protocol", AgentExecutorInterface, AsyncAgentExecutorInterface, AsyncPraisonAgentExecutor, AudioAgent,
    counter_tool, CounterTool, create_tool_call_executor, echo_tool, EchoTool, EmbeddingAgent, FunctionPlugin,
    get_middleware, greet, InProcessTurnExecutor, list_numbers, LoggingPlugin, math_tool, MathTool, MetricsPlugin,
    OCRAgent, ParallelExecutor, ParallelToolCallExecutor, PassThroughMiddleware, Plugin, PraisonAgentExecutor,
    reverse_string, RuntimeToolResultMiddleware, safe_divide_tool, SafeDivideTool, SequentialToolCallExecutor,
    SpawnedSubAgent, StructuredWorkflowExecutor, ToolCallExecutor, VideoAgent, VisionAgent]
  environment: [ALLOW_LOCAL_CRAWL, FAST_CONTEXT_MAX_TURNS, HERMES_ONLY_TOOLS, MCP_SSE_ALLOWED_ORIGINS,
    PRAISONAI_ALLOW_LOCAL_TOOLS, PRAISONAI_ALLOW_LOOP_BLOCKING, PRAISONAI_ALLOW_MODEL_REQUESTS,
    PRAISONAI_ALLOW_PLUGIN_DISCOVERY, PRAISONAI_ALLOW_PROJECT_PLUGINS, PRAISONAI_ALLOW_TEMPLATE_TOOLS,
    PRAISONAI_APPROVAL_MODE, PRAISONAI_AUTO_INSTRUMENT, PRAISONAI_GIT_ALLOW_UNSAFE_BRANCH, PRAISONAI_NO_PLUGINS,
    PRAISONAI_SHELL_ENV_ALLOWLIST, PRAISONAI_STRICT_TOOLS, PRAISONAI_TOOL_OUTPUT_RETENTION_HOURS,
    PRAISONAI_TOOL_TIMEOUT_WORKERS, SEARXNG_URL_ALLOWLIST, SHELL, SKILL_WRITE_APPROVAL]
