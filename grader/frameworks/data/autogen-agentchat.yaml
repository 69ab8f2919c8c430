name: autogen-agentchat
title: AutoGen AgentChat 0.4+
imports: [autogen_agentchat, autogen_ext, autogen_core]
documents:
  - {marker: autogen_agentchat., type_key: provider, settings_key: config}
  - marker: '"team_type"' # the first format of AutoGen Studio
    type_key: team_type
    children: {participants: AssistantAgent}
---
# Read from autogen-agentchat, autogen-ext and autogen-core 0.7.5.
distributions: [autogen-agentchat, autogen-ext, autogen-core]
releases: {"0.4.0": 2025-01-09, "0.4.6": 2025-02-11, "0.6.2": 2025-06-30, "0.7.2": 2025-08-07, "0.7.5": 2025-09-30}
example: |
  from autogen_agentchat.agents import AssistantAgent
  from autogen_agentchat.teams import RoundRobinGroupChat

  def add(a: int, b: int) -> int:
      return a + b

  RoundRobinGroupChat([AssistantAgent("adder", client, tools=[add])]).run(task="2 + 3?")
symbols:
  BaseChatAgent:
    role: agent
    methods: &runs
      run: {role: run}
      run_stream: {role: run, streams_steps: true}
      on_messages: {role: run}
      on_messages_stream: {role: run, streams_steps: true}
  AssistantAgent: # agents/_assistant_agent.py
    like: BaseChatAgent
    params: [name, model_client]
    defaults: {max_tool_iterations: 1}
    tools: [tools, workbench]
    facts:
      loop:
        - {when: {has_tools: true}, loop: repeats, caps: {max_tool_iterations: steps}, note: the model chooses among tools}
        - {when: {handoffs: {truthy: true}}, loop: once, note: the model chooses whom to hand over to}
  ToolUseAssistantAgent: {like: AssistantAgent, tools: [registered_tools]}
  CodingAssistantAgent: {like: BaseChatAgent}
  OpenAIAgent: # autogen_ext/agents/openai/
    like: AssistantAgent
    facts:
      code:
        - when: {tools: {contains: [code_interpreter]}}
          action: runs_code
          note: the provider's code interpreter runs the model's code
  OpenAIAssistantAgent:
    like: OpenAIAgent
    facts:
      loop: [{when: {has_tools: true}, loop: repeats, note: the service's run goes on for as long as the model calls tools}]
      remote:
        - &remote {when: {assistant_id: {given: true}}, opens: [tools, reach, cap],
           note: the service that runs it may give it tools}
        - {<<: *remote, when: {agent_id: {given: true}}}
  AzureAIAgent: {like: OpenAIAssistantAgent}
  UserProxyAgent: # agents/_user_proxy_agent.py
    like: BaseChatAgent
    facts:
      human:
        - &speaks {when: {inside: [RoundRobinGroupChat], input_func: {given: false}}, gate: always,
           note: a person speaks in every round}
        - {<<: *speaks, when: {inside: [RoundRobinGroupChat], input_func: {asks: true}}}
        - &has_turn {when: {input_func: {given: false}}, gate: sometimes,
           note: a person is asked when the user proxy is given the turn}
        - {<<: *has_turn, when: {input_func: {asks: true}}}
  CodeExecutorAgent: # agents/_code_executor_agent.py
    like: BaseChatAgent
    params: [name, code_executor]
    defaults: {max_retries_on_error: 0}
    facts:
      executor:
        - when: {code_executor: {made_by: [Executor]}}
        - {action: runs_code, reach: host, guessed: true, note: a code executor of an unknown kind is configured}
      human: [{when: {approval_func: {asks: true}}, gate: always, note: approval_func asks a person before code runs}]
      loop: [{when: {max_retries_on_error: {above: 0}}, loop: repeats, caps: {max_retries_on_error: steps}}]
  SocietyOfMindAgent: {like: BaseChatAgent, params: [name, team]}
  MessageFilterAgent: {like: BaseChatAgent}
  MagenticOneCoderAgent: {like: BaseChatAgent}
  MultimodalWebSurfer: # autogen_ext/agents/
    like: BaseChatAgent
    facts:
      browser: &browser [{action: network, note: a web surfer drives a browser}]
      loop: &picks [{loop: once, note: the model chooses among tools}]
  FileSurfer:
    like: BaseChatAgent
    facts:
      files: &files [{action: reads_files, note: a file surfer reads the paths that the model chooses}]
      loop: *picks
  VideoSurfer: {like: FileSurfer}

  BaseGroupChat: # teams/_group_chat/
    role: team
    params: [participants]
    defaults: {max_turns: null, termination_condition: null}
    facts:
      loop:
        - &team_loop
          loop: repeats
          caps: {max_turns: steps}
          note: the team goes on until its termination condition holds
    methods: *runs
  RoundRobinGroupChat:
    like: BaseGroupChat
    params: [participants, termination_condition, max_turns]
    facts:
      loop:
        - when: {max_turns: 1}
        - when: {termination_condition: {made_by: [Condition]}}
          <<: *team_loop
          needs_person: &with_person
            - {participants: {made_by: [UserProxyAgent]}, participants.input_func: {given: false}}
            - {participants.input_func: {asks: true}}
        - when: {termination_condition: {made_by: [MaxMessageTermination]}} # a fixed number of turns in a fixed order
        - when: {termination_condition: {given: false}, max_turns: {given: true}}
        - <<: *team_loop
          needs_person: *with_person
  SelectorGroupChat: {like: BaseGroupChat, params: [participants, model_client]}
  Swarm: {like: BaseGroupChat, params: [participants, termination_condition, max_turns]}
  GraphFlow:
    like: BaseGroupChat
    facts:
      loop:
        - {when: {has_cycle: true}, <<: *team_loop}
        - {when: {graph.condition: {given: true}}, loop: once, note: a message picks the next agent}
  DiGraphBuilder: {methods: {add_edge: {shape: edge, params: [source, target, condition]}}}
  MagenticOneGroupChat: {like: BaseGroupChat, params: [participants, model_client], defaults: {max_turns: 20}}
  MagenticOne: # autogen_ext/teams/magentic_one.py
    like: MagenticOneGroupChat
    params: [client, hil_mode]
    defaults: {hil_mode: false}
    facts:
      browser: *browser
      files: *files
      executor:
        - when: {code_executor: {made_by: [Executor]}}
        - {when: {version: ">=0.7.2"}, action: runs_code, guessed: true, opens: [reach],
           note: "code runs in Docker, or on the host without it"}
        - {action: runs_code, reach: host, note: with no code_executor the code runs on the host}
      human:
        - &proxy {when: {hil_mode: true, input_func: {given: false}}, gate: sometimes, note: hil_mode adds a user proxy}
        - {<<: *proxy, when: {hil_mode: true, input_func: {asks: true}}}
        - {when: {approval_func: {asks: true}}, gate: sometimes, note: approval_func asks a person before code runs}

  # conditions/_terminations.py
  MaxMessageTermination: {params: [max_messages], facts: {cap: [{limit: {max_messages: steps}}]}}
  Condition: {} # any that depends on what is said
  TokenUsageTermination:
    like: Condition
    params: [max_total_token, max_prompt_token, max_completion_token]
    facts: {cap: [{limit: {max_total_token: tokens, max_prompt_token: tokens, max_completion_token: tokens}}]}
  TimeoutTermination: {like: Condition, params: [timeout_seconds], facts: {cap: [{limit: {timeout_seconds: seconds}}]}}
  HandoffTermination:
    like: Condition
    params: [target]
    facts: {human: [{when: {target: user}, gate: sometimes, note: the model can hand the task to the person}]}
  OrTerminationCondition: {}
  AndTerminationCondition: {needs_all: true}
  TerminationCondition: &said {like: Condition}
  ExternalTermination: *said
  FunctionalTermination: *said
  FunctionCallTermination: *said
  SourceMatchTermination: *said
  StopMessageTermination: *said
  TextMentionTermination: *said
  TextMessageTermination: *said
  Console: {facts: {print: [{output: log, note: Console prints every message}]}, role: run} # ui/_console.py
  RichConsole: {like: Console}

  Executor: # autogen_ext/code_executors/
    facts:
      code: [&boxed {action: runs_code,
         note: "code blocks are run in a container or a remote sandbox, with its network open"}]
  LocalCommandLineCodeExecutor:
    like: Executor
    facts: {code: [{action: runs_code, reach: host, note: the local executor runs code blocks on the host}]}
  JupyterCodeExecutor: {like: LocalCommandLineCodeExecutor}
  DockerCommandLineCodeExecutor:
    like: Executor
    facts:
      code:
        - {when: {extra_volumes: {contains: [/var/run/docker.sock]}}, action: runs_code, reach: host,
           note: the container holds the host's Docker socket}
        - {<<: *boxed, when: {extra_volumes: {truthy: true}}, opens: [reach],
           note: code blocks are run in a container that mounts folders of the host}
        - *boxed
  DockerJupyterCodeExecutor: {like: Executor}
  ACADynamicSessionsCodeExecutor: {like: Executor}
  create_default_code_executor:
    like: Executor
    facts: {code: [{action: runs_code, opens: [reach], note: "code runs in Docker, or on the host without it"}]}
  CodeExecutor: # the application's own
    like: Executor
    facts: {code: [{action: runs_code, reach: host, guessed: true, note: a code executor of an unknown kind is configured}]}
  PythonCodeExecutionTool:
    role: tool
    params: [executor]
    facts:
      code:
        - when: {executor: {made_by: [Executor]}}
        - {action: runs_code, reach: host, guessed: true, note: a code executor of an unknown kind is configured}
  FunctionTool: {role: tool}
  BaseTool: {role: tool}
  BaseStreamTool: {role: tool}
  BaseToolWithState: {role: tool}
  KernelFunctionFromTool: {role: tool}
  Workbench: {role: tool}
  StaticStreamWorkbench: {role: tool}
  AgentTool: {role: tool, own_run: true}
  TeamTool: {role: tool, own_run: true}
  LangChainToolAdapter: {role: tool}
  StaticWorkbench: {role: tool}
  McpWorkbench: {role: tool}
  mcp_server_tools: {role: tool}
  "*McpToolAdapter": {role: tool}
  "*ServerParams": {role: tool}
  HttpTool: {role: tool, facts: {effect: [{action: network, note: an HTTP tool calls an outside service}]}}
  LocalSearchTool: &index {role: tool, facts: {effect: [{action: queries, reach: confined,
     note: the model searches an index}]}}
  GlobalSearchTool: *index
  AzureAISearchTool: *index
  BaseAzureAISearchTool: *index

  # autogen_core: the application writes the agents' handlers itself
  RoutedAgent: {role: agent}
  BaseAgent: {role: agent}
  ClosureAgent: {role: agent}
  message_handler: {}
  tool_agent_caller_loop:
    role: agent
    starts: true
    params: [caller, tool_agent_id, model_client, input_messages, tool_schema]
    tools: [tool_schema]
    facts: {loop: [{loop: repeats, note: the model is called again for as long as it calls tools}]}
  ToolAgent: {params: [description, tools], tools: [tools]}
  "*ChatCompletionClient":
    role: model
    methods:
      create: {role: run, params: [messages], tools: [tools]}
      create_stream: {role: run, params: [messages], tools: [tools]}
holders: [agent, participants, team, termination_condition, wrapped_agent]
irrelevant:
  arguments: [activation_condition, activation_group, agent_type, allow_repeated_speaker, animate_actions, api_version,
    args_type, auto_remove, base_path, bind_dir, browser_channel, browser_data_dir, cache_ttl_seconds, caller,
    caller_source, cancellation_token, candidate_func, cleanup_temp_files, client, closure, container_name, context,
    context_config, credential, custom_message_types, data_config, debug_dir, delete_tmp_files, deployment_name,
    description, device_requests, downloads_folder, embedder, embedding_model, embedding_provider, emit_team_events,
    enable_caching, endpoint, extra_create_args, extra_hosts, filter, final_answer_prompt, func, function_name,
    functions, functions_module, global_imports, group_chat_manager_class, group_chat_manager_name, headers, headless,
    host, image, include_agent_event, include_usage, index_name, init_command, input_messages, instruction,
    instructions, json_mode, json_output, json_schema, jupyter_server, kernel_name, langchain_tool, llm,
    mapreduce_config, match, max_consecutive_empty_chunk_tolerance, max_output_tokens, max_selector_attempts,
    max_stalls, memory, message_limit, messages, metadata, method, model, model_client, model_client_stream,
    model_client_streaming, model_context, name, no_inline_images, openai_api_key, openai_api_version, openai_endpoint,
    output_content_type, output_content_type_format, output_dir, output_stats, output_task_messages, path, playwright,
    plugin_name, polling_interval, pool_management_endpoint, port, project_client, query_type, reflect_on_tool_use,
    response_format, response_prompt, return_type, return_value_as_last_message, runtime, scheme, search_config,
    search_fields, select_fields, selector_func, selector_prompt, semantic_config_name, server_params, session,
    session_id, sources, start_page, state_type, stop_container, store, stream, strict, supported_languages,
    suppress_result_output, system_message, task, task_prompt, team_type, temperature, text, thread_id, timeout,
    to_resize_viewport, to_save_screenshots, token_encoder, tool, tool_agent_id, tool_call_summary_format,
    tool_call_summary_formatter, tool_choice, tool_overrides, tool_resources, top, top_p, truncation,
    unknown_type_policy, use_ocr, user_input_manager, vector_fields, virtual_env_context, work_dir]
  names: [Agent, ChatAgent, StreamTool, Tool]
