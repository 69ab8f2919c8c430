name: ag2
title: AG2 1.x
imports: [ag2, autogen.beta]
---
# Read from ag2 1.2.1. Before 1.0.0 the same classes were in autogen.beta.
distributions: [ag2]
releases: {"1.0.0": 2026-07-27, "1.2.1": 2026-10-21}
example: |
  from ag2 import Agent

  def add(a: int, b: int) -> int:
      return a + b

  Agent("adder", "Add numbers.", tools=[add]).ask("2 + 3?")
symbols:
  Agent: # agent.py
    role: agent
    params: [name, prompt]
    tools: [tools]
    facts:
      loop:
        - &works {when: {has_tools: true}, loop: repeats, note: the tool loop has no counter}
        - {<<: *works, when: {tasks: {truthy: true}}}
        - {<<: *works, when: {knowledge: {truthy: true}}}
        - {<<: *works, when: {plugins: {made_by: [SkillPlugin, NetworkPlugin]}}}
      knowledge: [{when: {knowledge: {truthy: true}}, action: queries, reach: confined,
         note: the model uses its knowledge store}]
      human:
        - when: {hitl_hook: {asks: true}}
          unless: {tools.middleware: {made_by: [approval_required]}}
          gate: sometimes
          note: hitl_hook asks a person when a tool wants input
    methods:
      ask: &run {role: run, tools: [tools]}
      run: *run
      tool:
        tools: ["*"]
        facts:
          human: &approval # middleware/builtin/tools/approval.py, hitl.py
            - &waits
              when: {middleware: &gated {made_by: [approval_required]}, run.hitl_hook: {asks: true}}
              gate: always
              note: each call waits for approval
            - &answers {when: {middleware: *gated, run.hitl_hook: {given: true}}, gate: never,
               note: hitl_hook answers without asking anybody}
            - {<<: *waits, when: {middleware: *gated, parent.hitl_hook: {asks: true}}}
            - {<<: *answers, when: {middleware: *gated, parent.hitl_hook: {given: true}}}
            - {<<: *waits, when: {middleware: *gated}, guessed: true} # a transport may put the question
      hitl_hook: {params: [hitl_hook]}
      as_tool: {role: tool, own_run: true, facts: {human: *approval}}
  LiveAgent: {like: Agent}
  TaskConfig: {tools: [extra_tools]}
  Plugin: {tools: [tools]} # plugin.py
  NetworkPlugin: {facts: {effect: [{action: sends, opens: [cap], note: it talks to other agents over a network}]}}
  SkillPlugin: {facts: {effect: &skills [{action: unknown, note: the model can run the scripts of its skills}]}}
  tool: {role: tool, facts: {human: *approval}}
  approval_required: {}
  ApprovalRequired: {like: approval_required}
  subagent_tool: &inner {like: tool, own_run: true} # tools/subagents/
  SubagentTool: *inner
  background_agent_tool: *inner
  dynamic_agent: {<<: *inner, tools: [available_tools]}
  Tool: {like: tool}
  ClientTool: {like: tool}
  ToolSearchTool: {like: tool, tools: ["*"]}
  FunctionTool: {like: tool}
  Toolkit: {like: tool}
  MCPToolkit: {like: tool}
  MCPServerTool: {like: tool}
  SandboxShellTool: # tools/shell/tool.py, extensions/docker/
    like: tool
    params: [environment]
    defaults: {environment.network_mode: none}
    facts:
      effect:
        - when: {environment: {made_by: [DockerEnvironment]}, environment.network_mode: none}
          action: runs_code
          reach: confined
          note: it runs in Docker with no network
        - {when: {environment: {made_by: [DockerEnvironment, DaytonaEnvironment]}}, action: runs_code,
           note: it runs in a sandbox}
        - {when: {readonly: true, allowed: {given: false}}, action: reads_files, note: only commands that read are run}
        - {action: runs_code, reach: host, note: the local environment is the host}
  SandboxCodeTool: {like: SandboxShellTool} # tools/code/tool.py
  AnthropicBashTool: {like: SandboxShellTool}
  LocalEnvironment: {}
  LocalSandbox: {}
  DockerEnvironment: {}
  DockerSandbox: {like: DockerEnvironment}
  DaytonaEnvironment: {}
  DaytonaSandbox: &remote {like: DaytonaEnvironment}
  TenkiEnvironment: *remote
  TenkiSandbox: *remote
  CodeExecutionTool: {like: tool, facts: {effect: [{action: runs_code, note: the provider runs the model's code}]}}
  ShellTool: {like: CodeExecutionTool}
  SkillsTool: {like: CodeExecutionTool}
  SkillsToolkit: {like: tool, facts: {effect: *skills}}
  SkillSearchToolkit: {like: tool, facts: {effect: [{action: runs_code, reach: host,
     note: the model installs skills and runs their scripts}]}}
  FileSearchTool: &index {like: tool, facts: {effect: [{action: queries, reach: confined,
     note: it uses the application's data}]}}
  RetrievalTool: *index
  MemoryTool: *index
  ImageGenerationTool: {like: tool, facts: {effect: [{action: computes, reach: confined, note: it draws an image}]}}
  FilesystemToolkit:
    like: tool
    params: [base_path]
    defaults: {read_only: false}
    facts:
      effect:
        - {when: {read_only: true}, action: reads_files, reach: confined, note: it reads inside base_path}
        - {action: writes_files, reach: confined, note: it writes inside base_path}
  WebFetchTool: &online {like: tool, facts: {effect: [{action: network, note: it calls the internet}]}}
  ExaToolkit: *online
  FirecrawlToolkit: *online
  DuckDuckSearchTool: *online
  GoogleMapsTool: *online
  KeenableSearchToolkit: *online
  PerplexitySearchToolkit: *online
  SerplySearchToolkit: *online
  TavilySearchTool: *online
  TinyFishSearchToolkit: *online
  WebSearchTool: *online
  XquikSearchToolkit: *online
  XSearchTool: *online
  LoggingMiddleware: {facts: {log: [{output: log, note: middleware records each step}]}} # middleware/builtin/
  TelemetryMiddleware: {like: LoggingMiddleware}
  Middleware: {} # these two wrap another
  ConditionalMiddleware: {}
  TealTigerMiddleware: {facts: {policy: [{opens: [cap], note: its policies may stop the run}]}}
holders: [agent, middleware, observers, plugins]
irrelevant:
  arguments: [agent_name, allow_always, allowed_domains, allowed_tools, allowed_x_handles, answering, api_key, api_url,
    assembly, authorization_token, auto_parameters, auto_remove, background, base_path, base_url, blocked,
    blocked_domains, blocked_tools, budget_limit, capture_content, citations, cleanup, client, condition, config,
    cost_per_call, country, cpu_quota, create_options, cursor, days, default_headers, delegate, denied_message,
    dependencies, description, enable_image_understanding, enable_video_understanding, enable_widget, end_date,
    env_vars, exclude_domains, exclude_tools, excluded_x_handles, filters, format, formats, from_date, func, function,
    gl, headers, hl, host_path, http_timeout, ignore, image, image_links, include_answer, include_domains,
    include_favicon, include_images, include_raw_content, include_results, include_tools, knowledge_id, language,
    language_code, languages, latitude, limit, links, location, logger, longitude, max_characters, max_concurrency,
    max_content_tokens, max_duration, max_num_results, max_output, max_results, max_retries, max_tool_result_chars,
    max_uses, mem_limit, message, metadata_filter, middleware_cls, mode, model, model_name, msg, name, num, num_results,
    on_decision, on_receipt, only_main_content, output_compression, output_format, params, partial_images, path,
    policies, prompt, prompt_template, provider_name, proxy, proxy_location, published_after, quality, query_type,
    region, resources, response_inclusion, response_schema, runners, runtime, safesearch, schema, scrape_results,
    search_context_size, search_depth, server, server_label, server_url, since_time, site, size, snapshot,
    snippet_max_length, span_attributes, start_date, store_names, stream, strict, sync_to_thread, target, time_range,
    timeout, to_date, topic, tracer_provider, until_time, url_sources, use_cache, user, user_location, variables,
    vector_store_ids, verify, version, workdir, workspace_id]
  names: [A2UI*, ACPAgent, AG2Plugin, AgentExecutor, AppSandbox, AssemblerMiddleware, BaseMiddleware, build_ask_tool,
    build_tools, DescribableMiddleware, DescribedMiddleware, ExceptTools, HistoryLimiter, mcp_tool, MCPFunctionTool,
    MetricsMiddleware, NlipExecutor, OnlyTools, persistent_stream, resolve_tools, ResolvedTools, RetryMiddleware,
    run_task, Sandbox, SandboxBase, TokenLimiter, tool_to_api, ToolExecutor, TUIAgent]
