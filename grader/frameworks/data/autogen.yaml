name: autogen
title: AutoGen 0.1, 0.2 and AG2 0.x
imports: [autogen]
---
# Read from pyautogen 0.1.14, 0.2.35 and 0.9, and ag2 0.14.0.
distributions: [pyautogen, ag2, autogen, autogen-agentchat]
releases: {"0.1.1": 2023-09-21, "0.2.0": 2023-11-25, "0.2.8": 2024-01-23, "0.2.10": 2024-02-02, "0.2.15": 2024-02-25,
           "0.2.35": 2024-08-21, "0.8.7": 2025-04-17, "0.9": 2025-04-28, "0.14.1": 2026-06-30}
none_means_default: [max_consecutive_auto_reply]
flags: [code_execution_config, use_docker, browser_config, max_round, max_consecutive_auto_reply, human_input_mode,
        reply_func, "initiate_chat*", "display_*", "LocalCommandLineCodeExecutor*", execute the function]
example: |
  from autogen import AssistantAgent, UserProxyAgent

  UserProxyAgent("user").initiate_chat(AssistantAgent("assistant", llm_config={"model": "gpt-4o"}), message="Hi")
symbols:
  ConversableAgent: # agentchat/conversable_agent.py
    role: agent
    params: [name, system_message, is_termination_msg, max_consecutive_auto_reply, human_input_mode, function_map,
             code_execution_config, llm_config]
    defaults:
      human_input_mode: TERMINATE
      max_consecutive_auto_reply: 100
      code_execution_config: {since: {"0": true, "0.2.10": false}}
      code_execution_config.use_docker: {since: {"0": null, "0.2.8": true}} # code_utils.py
      llm_config.seed: 41 # its name in 0.1, oai/completion.py
      llm_config.cache_seed: {since: {"0": 41, "0.8.7": null}} # oai/client.py
    tools: [function_map, functions, llm_config.tools]
    facts:
      executor:
        - when: {code_execution_config: false}
        - when: {code_execution_config.executor: commandline-local}
          action: runs_code
          reach: host
          note: the local executor runs code blocks on the host
        - when: {code_execution_config.executor: {made_by: [Executor]}}
        - when: {code_execution_config.executor: {given: true}}
          action: runs_code
          reach: host
          guessed: true
          note: a code executor of an unknown kind is configured
        - when: {code_execution_config.use_docker: false}
          action: runs_code
          reach: host
          note: code blocks are run on the host, with Docker off
        - when: {code_execution_config.use_docker: {given: false}, env.AUTOGEN_USE_DOCKER: &docker_off ["0", "false", "no", f],
                 version: ">=0.2.8"}
          action: runs_code
          reach: host
          note: AUTOGEN_USE_DOCKER turns Docker off, so code blocks run on the host
        - when: {code_execution_config.use_docker: [null]}
          unless: {depends_on: [docker]}
          action: runs_code
          reach: host
          note: use_docker is unset and the docker package isn't required, so code blocks run on the host
        - action: runs_code
          note: code blocks are run in Docker, with its network open
      human:
        - when: {human_input_mode: ALWAYS}
          gate: always
          note: human_input_mode is ALWAYS
        - when: {human_input_mode: TERMINATE, inside: [GroupChat]} # the manager ends the chat first
        - when: {human_input_mode: TERMINATE, run.self.is_termination_msg: true}
        - when: {human_input_mode: TERMINATE, run.self.human_input_mode: ALWAYS, code_execution_config: false}
        - when: {human_input_mode: TERMINATE, beside: [initiate_chat]}
          gate: sometimes
          note: human_input_mode is TERMINATE, so a person is asked when the chat would end
        - unless: {code_execution_config: false}
          gate: never
          note: the agent that runs code has human_input_mode NEVER
      choice:
        - when: {has_tools: true}
          loop: once
          note: the model chooses among tools
      joined:
        - when: {seen: [register_for_llm, register_for_execution, register_tool, add_to_agent]}
          opens: [tools, reach]
          note: a tool registers itself with an agent
      cache:
        - when: {llm_config: {truthy: true}, version: "<0.2"}
          unless: {llm_config.seed: [null]}
          output: log
          note: model replies are cached on disk
        - when: {llm_config: {truthy: true}, version: ">=0.2"}
          unless: {llm_config.cache_seed: [null]}
          output: log
          note: model replies are cached on disk
    methods:
      initiate_chat: &chat
        role: run
        takes_inputs: true
        params: [recipient, clear_history, silent]
        defaults: {max_turns: null, silent: false}
        facts:
          loop:
            - when: {recipient: {made_by: [GroupChatManager]}}
            - when: {self: {made_by: [GroupChatManager]}}
            - when: {max_turns: 1}
            - when: {self.is_termination_msg: true}
            - when: {self.max_consecutive_auto_reply: 0}
            - when: {self.max_consecutive_auto_reply: 1, self.code_execution_config: false, has_tools: false}
            - loop: repeats
              caps: {max_turns: steps, self.max_consecutive_auto_reply: steps, recipient.max_consecutive_auto_reply: steps}
              needs_person: [{self.human_input_mode: ALWAYS}, {recipient.human_input_mode: ALWAYS}]
              note: two agents reply to each other until one stops
          print: &prints
            - when: {silent: false}
              output: log
              note: AutoGen prints every message
      a_initiate_chat: *chat
      initiate_chats: &chats
        role: run
        params: [chat_queue]
        defaults: {silent: false}
        facts: &queue
          loop:
            - when: {chat_queue.recipient: {made_by: [GroupChatManager]}}
            - when: {chat_queue.max_turns: 1}
            - loop: repeats
              caps: {chat_queue.max_turns: steps, self.max_consecutive_auto_reply: steps,
                     chat_queue.recipient.max_consecutive_auto_reply: steps}
              needs_person: [{self.human_input_mode: ALWAYS}]
              note: each chat of the queue goes on until one agent stops
          print: *prints
      a_initiate_chats: *chats
      register_nested_chats: {params: [chat_queue, trigger], facts: *queue}
      run: &run
        role: run
        params: [recipient]
        defaults: {max_turns: null, silent: false, user_input: false}
        tools: [tools]
        facts:
          loop:
            - when: {max_turns: 1}
            - loop: repeats
              caps: {max_turns: steps, self.max_consecutive_auto_reply: steps}
              needs_person: [{user_input: true}]
          human: [{when: {user_input: true}, gate: always}]
          executor:
            - when: {executor_kwargs.code_execution_config: {truthy: true}}
              action: runs_code
              reach: host
              guessed: true
              note: the run's own executor runs code blocks
          print: *prints
      a_run: *run
      run_iter: *run
      a_run_iter: *run
      run_chat: {role: run, streams_steps: true}
      generate_reply: {role: run}
      a_generate_reply: {role: run}
      generate_oai_reply: {role: run}
      send: &send {role: run, params: [message, recipient], defaults: {silent: false}, facts: {print: *prints}}
      a_send: *send
      register_function: {params: [function_map], tools: [function_map]}
      register_for_llm: {tools: ["*"]}
      register_for_execution: {tools: ["*"]}
      register_reply: {params: [trigger, reply_func], ignores: [trigger]}
  AssistantAgent:
    like: ConversableAgent
    params: [name, system_message, llm_config]
    defaults: {human_input_mode: NEVER, code_execution_config: false}
  UserProxyAgent:
    like: ConversableAgent
    params: [name, is_termination_msg, max_consecutive_auto_reply, human_input_mode, function_map, code_execution_config]
    defaults: {human_input_mode: ALWAYS, code_execution_config: true}
    facts:
      human:
        - {when: {human_input_mode: ALWAYS}, gate: always, note: the user proxy has human_input_mode ALWAYS}
        - when: {human_input_mode: TERMINATE}
          gate: sometimes
          note: human_input_mode is TERMINATE, so a person is asked when the chat would end
        - {gate: never, note: the user proxy has human_input_mode NEVER}
  RetrieveUserProxyAgent: {like: UserProxyAgent, params: [name, human_input_mode]}
  QdrantRetrieveUserProxyAgent: {like: RetrieveUserProxyAgent}
  MathUserProxyAgent: {like: UserProxyAgent, defaults: {human_input_mode: NEVER}}
  GPTAssistantAgent: {like: AssistantAgent, tools: [function_map, llm_config.tools, assistant_config.tools]}
  WebSurferAgent:
    like: ConversableAgent
    defaults: {code_execution_config: false}
    facts:
      browser: [{action: network, note: a web surfer browses the internet}]
  SocietyOfMindAgent: {like: ConversableAgent, params: [name, chat_manager], defaults: {code_execution_config: false}}
  Agent: &talks {like: AssistantAgent} # agentchat/contrib/ and agents/
  LLMAgent: *talks
  A2UIAgent: *talks
  CompressibleAgent: *talks
  DocumentTriageAgent: *talks
  GroupToolExecutor: *talks
  RealtimeAgent: *talks
  RetrieveAssistantAgent: *talks
  SwarmAgent: *talks
  TeachableAgent: *talks
  TextAnalyzerAgent: *talks
  TimeReplyAgent: *talks
  TimeToolAgent: *talks
  CriticAgent: *talks
  QuantifierAgent: *talks
  SubCriticAgent: *talks
  SwarmableAgent: *talks
  SwarmableRealtimeAgent: *talks
  MultimodalConversableAgent: {like: ConversableAgent}
  LLaVAAgent: {like: ConversableAgent}
  CaptainUserProxyAgent: {like: MathUserProxyAgent}
  ReasoningAgent:
    like: AssistantAgent
    defaults: {max_depth: 4}
    facts: {search: [{loop: repeats, caps: {max_depth: steps}, note: it searches a tree of thoughts}]}
  CaptainAgent: # agentchat/contrib/captainagent/captainagent.py
    like: AssistantAgent
    defaults: {nested_config.max_turns: 5}
    facts:
      experts:
        - {when: {nested_config.autobuild_build_config.code_execution_config.use_docker: true}, action: runs_code,
           note: its experts run code in Docker}
        - {action: runs_code, reach: host, note: its experts run code on the host}
      choice: [{loop: repeats, caps: {nested_config.max_turns: steps}, note: it builds groups of experts}]
  DeepResearchAgent: &browses
    like: AssistantAgent
    facts: {effect: &online [{action: network, note: it calls the internet}], choice: &picks [{loop: once,
       note: the model chooses among tools}]}
  WikipediaAgent: *browses
  DocAgent: &ingests
    like: AssistantAgent
    facts: {effect: [{action: reads_files, note: it reads the files and addresses that the model chooses}], choice: *picks}
  DoclingDocIngestAgent: *ingests
  DiscordAgent: &posts
    like: AssistantAgent
    facts: {effect: &sends [{action: sends, note: it sends messages through an outside service}], choice: *picks}
  SlackAgent: *posts
  TelegramAgent: *posts
  LLamaIndexConversableAgent: &stands_in
    like: AssistantAgent
    facts: {inner: [{opens: [tools, reach, cap], note: it stands for an agent that is defined elsewhere}]}
  A2aRemoteAgent: *stands_in
  NlipRemoteAgent: *stands_in
  HTTPRemoteAgent: *stands_in
  GroupChat: # agentchat/groupchat.py
    role: team
    params: [agents, messages, max_round]
    defaults: {max_round: 10, speaker_selection_method: auto}
    facts:
      loop: [{loop: repeats, caps: {max_round: steps}, note: the group chat goes on until it is ended}]
      human: [{when: {speaker_selection_method: manual}, gate: always, note: a person picks each speaker}]
  GroupChatManager:
    like: AssistantAgent
    role: team
    params: [groupchat, name]
  register_function: {params: [f], tools: [f]}
  initiate_chats: *chats
  initiate_swarm_chat: &swarm # agentchat/contrib/swarm_agent.py
    role: run
    params: [initial_agent, messages, agents, user_agent]
    defaults: {max_rounds: 20, silent: false}
    facts:
      loop: [{loop: repeats, caps: {max_rounds: steps}, note: agents hand the task to each other}]
      print: *prints
  a_initiate_swarm_chat: *swarm
  run_swarm: *swarm
  a_run_swarm: *swarm
  initiate_group_chat: {like: initiate_swarm_chat, params: [pattern, messages, max_rounds]}
  a_initiate_group_chat: {like: initiate_group_chat}
  run_group_chat: {like: initiate_group_chat}
  a_run_group_chat: {like: initiate_group_chat}
  run_group_chat_iter: {like: initiate_group_chat}
  a_run_group_chat_iter: {like: initiate_group_chat}
  Pattern: &pattern {role: team} # agentchat/group/patterns/
  AutoPattern: *pattern
  DefaultPattern: *pattern
  RandomPattern: *pattern
  RoundRobinPattern: *pattern
  ManualPattern: {role: team, facts: {human: [{gate: always, note: a person picks each speaker}]}}
  Executor: # coding/
    facts:
      code: [{action: runs_code, note: "code blocks are run in a container or a remote sandbox, with its network open"}]
  LocalCommandLineCodeExecutor:
    like: Executor
    facts:
      code: [{action: runs_code, reach: host, note: the local executor runs code blocks on the host}]
  EmbeddedIPythonCodeExecutor: &local {like: LocalCommandLineCodeExecutor}
  LocalCommandlineCodeExecutor: *local
  LocalExecutorWithTools: *local
  LocalJupyterCodeExecutor: *local
  JupyterCodeExecutor:
    like: Executor
    params: [jupyter_server]
    facts:
      code:
        - {when: {jupyter_server: {made_by: [DockerJupyterServer]}}, action: runs_code, note: a kernel in Docker runs code}
        - {action: runs_code, reach: host, note: a Jupyter kernel on the host runs code blocks}
  DockerJupyterServer: {}
  DockerCommandLineCodeExecutor:
    like: Executor
    facts:
      code:
        - &escapes {when: {container_create_kwargs.privileged: true}, action: runs_code, reach: host,
           note: the container can control the host}
        - {<<: *escapes, when: {container_create_kwargs.volumes: {contains: [/var/run/docker.sock, "/var/run/docker.sock:/var/run/docker.sock"]}}}
        - {when: {container_create_kwargs.network_mode: none}, action: runs_code, reach: confined,
           note: code blocks are run in Docker with no network}
        - {action: runs_code, note: "code blocks are run in a container or a remote sandbox, with its network open"}
  RemyxCodeExecutor: {like: DockerCommandLineCodeExecutor}
  YepCodeCodeExecutor: {like: Executor}
  DaytonaCodeExecutor: {like: Executor}
  CodeExecutor: # the application's own
    like: Executor
    facts: {code: [{action: runs_code, reach: host, guessed: true, note: a code executor of an unknown kind is configured}]}
  execute_code: # code_utils.py
    role: tool
    facts:
      code:
        - {when: {use_docker: false}, action: runs_code, reach: host, note: "the model's code is run with Docker off"}
        - {when: {use_docker: {given: false}, env.AUTOGEN_USE_DOCKER: *docker_off}, action: runs_code, reach: host,
           note: "the model's code is run with Docker off"}
        - {action: runs_code, note: "the model's code is run in Docker, with its network open"}

  Tool: &tool # tools/
    role: tool
    methods: {register_for_llm: &joins {role: switch}, register_for_execution: *joins, register_tool: *joins}
  tool: *tool
  Toolkit: *tool
  ReliableTool: *tool
  PydanticAITool: *tool
  create_toolkit: {like: Tool, facts: {effect: [{action: unknown, note: what this MCP server's tools do is not known}]}}
  ToolsCapability: {methods: {add_to_agent: *joins}}
  PythonCodeExecutionTool: # tools/experimental/code_execution/, environments/
    like: Tool
    facts:
      code:
        - {when: {python_environment: {made_by: [DockerPythonEnvironment]}}, action: runs_code, note: code runs in Docker}
        - {action: runs_code, reach: host, note: code runs on the host}
  DockerPythonEnvironment: {facts: {mounts: [{when: {volumes: {truthy: true}}, opens: [reach],
     note: folders of the host are mounted}]}}
  ShellExecutor: {like: Tool, facts: {code: [{action: runs_code, reach: host, note: commands run on the host}]}}
  ApplyPatchTool: # tools/experimental/apply_patch/
    like: Tool
    facts:
      effect:
        - {when: {editor: {given: true}}, action: writes_files, reach: host, guessed: true,
           note: an editor applies the model's patches}
        - {action: writes_files, reach: confined, note: patches stay inside workspace_dir}
      human: [{when: {needs_approval: true, on_approval: {asks: true}}, gate: always, note: each patch waits for approval}]
  TimeTool: {like: Tool, facts: {effect: [{action: computes, reach: confined, note: it tells the time}]}}
  DiscordSendTool: &sending {like: Tool, facts: {effect: *sends}}
  SlackSendTool: *sending
  TelegramSendTool: *sending
  BrowserUseTool: &web {like: Tool, facts: {effect: *online}}
  Crawl4AITool: *web
  DeepResearchTool: *web
  DiscordRetrieveTool: *web
  DuckDuckGoSearchTool: *web
  GoogleDriveToolkit: *web
  GoogleSearchTool: *web
  PerplexitySearchTool: *web
  QuickResearchTool: *web
  SlackRetrieveRepliesTool: *web
  SlackRetrieveTool: *web
  TavilySearchTool: *web
  TelegramRetrieveTool: *web
  TinyFishFetchTool: *web
  TinyFishSearchTool: *web
  TinyFishTool: *web
  WikipediaPageLoadTool: *web
  WikipediaQueryRunTool: *web
  YoutubeSearchTool: *web
  FirecrawlTool: *web
  SearxngSearchTool: *web
  WebSearchPreviewTool: *web
  runtime_logging.start: {role: switch, facts: {log: [{output: log, note: runtime logging is on}]}}
holders: [agents, chat_manager, groupchat, initial_agent, pattern, user_agent]
irrelevant:
  arguments: [actions, admin_name, after_work, agent, agent_config_save_path, agent_kwargs, agent_lib,
    allow_repeat_speaker, allowed_commands, allowed_or_disallowed_speaker_transitions, allowed_paths,
    analyzer_llm_config, answer_approach, api_hash, api_id, api_key, api_style, api_token, api_url, api_version,
    arxiv_id, async_patches, audio_adapter, auto_remove, base_url, beam_size, bind_dir, bot_token, browser,
    browser_config, build_args, cache, caller, channel_id, channel_name, chat_id, chat_messages, cleanup_container,
    clear_history, client, client_config, code, collection_name, compress_config, config, container_name,
    container_name_prefix, container_startup_timeout, context_variables, credentials, custom_catalog,
    custom_catalog_rules, custom_image_name, dangerous_patterns, date_time_format, default_auto_reply, default_timeout,
    denied_commands, description, docker_env, dockerfile, download_folder, eligibility_policies, enable_clear_history,
    enable_command_filtering, enable_dynamic_validation, env_vars, environment, exclude, exclude_transit_message,
    execution_policies, extraction_model, filename, firecrawl_api_key, firecrawl_api_url, format_instructions, func,
    func_call_filter, func_or_tool, functions_module, grader_llm_config, ground_truth, group_after_work,
    group_manager_args, guild_name, handoffs, has_writing_instructions, ignore_async_in_sync_chat, image,
    include_rules_in_prompt, include_schema_in_prompt, instructions, interceptors, keep_container_running, kernel_name,
    lang, language, llama_index_agent, llm_strategy_kwargs, logger, logger_type, mask_llm_config,
    max_invalid_q_per_step, max_reconnects, max_retries, max_retries_for_selecting_speaker, max_tokens,
    max_tool_invocations, max_web_steps, message, messages, model, msg_to, name, network, num_results_per_query,
    observers, output_dir, output_prefix, overwrite_instructions, overwrite_tools, parameters_json_schema,
    parsed_docs_path, pip_packages, polling_interval, position, protocol_version, query_engine, question_message,
    realtime_agent, reason_config, remove_on_done, remove_other_reply_funcs, reply_func, reply_func_from_nested_chats,
    request_reply, requirements_file, reset_config, resource_download_folder, resources, response_delimiter,
    response_preparer, retrieve_config, retry_policy, return_agent_error, return_agent_success,
    role_for_select_speaker_messages, runner_llm_config, safeguard_llm_config, safeguard_policy, scope, search_api_key,
    search_context_size, search_domain_filter, search_engine_id, select_speaker_auto_llm_config,
    select_speaker_auto_model_client_cls, select_speaker_auto_multiple_template, select_speaker_auto_none_template,
    select_speaker_auto_verbose, select_speaker_message_template, select_speaker_prompt_template,
    select_speaker_transform_messages, selection_message, send_introductions, sender, serialize, session,
    silent_override, snapshot, speaker_transitions_type, stop_container, summarizer_llm_config, summary_args,
    summary_method, summary_prompt, swarm_manager_args, sync_execution, system_message,
    system_message_addition_for_result_validation, system_message_addition_for_tool_calling, system_message_update,
    target, tavily_api_key, teach_config, text_format, timeout, tinyfish_api_key, token, tool_lib, tool_list, top_k,
    truncate, update_agent_state_before_reply, url, use_async, use_internal_llm_tool_if_available, use_mcp_resources,
    use_mcp_tools, user_location, validate_responses, validation_retries, validator_llm_config, verbose,
    virtual_env_context, web_tool, web_tool_kwargs, web_tool_llm_config, work_dir, working_directory, workspace_dir,
    yield_on, youtube_api_key]
  names: ["*EventProcessor", "*EventProcessorProtocol", "*GraphCapability", "*GraphRagCapability", A2UIAgentExecutor,
    AgentCapability, AutogenAgentExecutor, BaseTelegramTool, check_type_1, check_type_2, create_group_manager,
    determine_next_agent, get_last_agent_speaker, GoogleToolkitProtocol, ImageGeneration, instrument_*, Teachability,
    TestAgent, VisionCapability]
