name: agency-swarm
title: Agency Swarm
imports: [agency_swarm]
---
# Read from agency-swarm 0.7.2, which is built on OpenAI's Assistants, and 1.11.0 (agent/execution.py), built on the Agents SDK.
distributions: [agency-swarm]
releases: {"0.7.2": 2025-07-29, "1.11.0": 2026-08-03}
borrows: [openai-agents]
example: |
  from agency_swarm import Agency, Agent, function_tool

  def add(a: int, b: int) -> int:
      return a + b

  Agency(Agent(name="Adder", tools=[function_tool(add)])).get_response_sync("2 + 3?")
holders: [communication_flows, agency_chart]
symbols:
  Agent:
    role: agent
    defaults: {run.max_turns: null} # 1,000,000 from 1.0
    tools: [tools, mcp_servers]
    finds_tools: [tools_folder]
    facts:
      loop: [&works {when: {has_tools: true}, loop: repeats, caps: {run.max_turns: steps}, note: the model is called again for as long as it calls tools}]
      apis: [{when: {schemas_folder: {truthy: true}}, opens: [tools, reach], note: each schema in the folder becomes tools}]
      files: [{when: {files_folder: {truthy: true}}, opens: [tools], note: "a file in the folder brings file search, or the code interpreter"}]
      trace:
        - when: {version: "<1"}
        - when: {seen: [set_tracing_disabled]}
        - {output: log, note: "the Agents SDK's tracing is on, with each step's input and output"}
    methods:
      get_response: &run {role: run, params: [message]}
      get_response_stream: &steps {role: run, params: [message], streams_steps: true}
      add_tool: {params: [tool], tools: [tool]}
  Agency:
    role: team
    tools: [shared_tools, shared_mcp_servers]
    finds_tools: [shared_tools_folder]
    facts:
      loop:
        - &talks {when: {communication_flows: {truthy: true}}, loop: repeats, caps: {run.max_turns: steps}, note: agents send each other messages}
        - {<<: *talks, when: {shared_tools: {truthy: true}}}
        - {<<: *talks, when: {version: "<1"}, guessed: true} # the chart may have only one agent
    methods:
      get_response: *run
      get_response_sync: *run
      get_response_stream: *steps
      get_completion: {<<: *run, facts: {print: [{when: {verbose: true}, output: log, note: verbose prints each step}]}}
      get_completion_parse: *run
      get_completion_stream: *steps
      run_fastapi: {role: run}
      terminal_demo: &demo {role: run, facts: {shown: [{output: interface, note: its chat shows each message and tool call}]}}
      tui: *demo
      run_demo: *demo
      copilot_demo: *demo
      demo_gradio: *demo
  set_tracing_disabled: {role: switch}
  BaseTool: {role: tool, fields_are_arguments: true}
  CodeInterpreter: {role: tool, facts: {effect: [{action: runs_code, note: the provider runs the model's code}]}}
  FileSearch: {role: tool, facts: {effect: [{action: queries, reach: confined, note: it searches the application's files}]}}
  Retrieval: {like: FileSearch}
  IPythonInterpreter: {role: tool, facts: {effect: [{action: runs_code, reach: host, note: the model's code runs on the host}]}}
  PersistentShellTool: {like: IPythonInterpreter}
  LoadFileAttachment: {role: tool, facts: {effect: [{action: reads_files, note: the model chooses the path}]}}
  PresentFiles: {like: LoadFileAttachment}
  OpenClawAgent: {like: Agent, facts: {other: [{opens: [tools, reach, cap, approval], note: another agent's program answers}]}}
  ToolFactory.from_*: {role: tool}
  Devid:
    like: Agent
    facts: {shell: [{action: runs_code, reach: host, note: the model's commands run on the host}], loop: [{<<: *works, when: null}]}
  BrowsingAgent:
    like: Agent
    facts: {browser: [{action: network, note: the model drives a browser}], loop: [{<<: *works, when: null}]}
irrelevant:
  arguments: [additional_instructions, agency_context, agency_context_override, api_headers, api_key, api_params,
    api_path, app_token_env, async_mode, attachment_manager, attachments, base_url, cache_conversation_starters, code,
    command, context_override, conversation_starters, cors_origins, dark_mode, description, enable_agui,
    enable_realtime, event_handler, examples, file_ids, file_manager, file_search, files, files_folder_path,
    frontend_port, handoff_description, height, hooks, hooks_override, host, id, include_search_results,
    include_web_search_sources, input_guardrails, instructions, load_threads_callback, max_completion_tokens,
    max_prompt_tokens, mcp_config, message, message_files, metadata, model, model_settings, name, oauth_token_path,
    oauth_user_id_dependency, output_guardrails, output_type, overwrite, parallel_tool_calls, path, port, prompt,
    quick_replies, raise_input_guardrail_error, randomize_agent_voices, realtime_options, reasoning_effort,
    recipient_agent, refresh_from_id, reload, reset_tool_choice, response_format, return_app, run_config,
    run_config_override, save_threads_callback, selenium_config, send_message_tool_class, sender_name, server_name,
    server_port, settings_callbacks, settings_path, share, shared_files, shared_files_folder, shared_instructions,
    show_reasoning, supports_framework_tool_wiring, supports_outbound_communication, system_reminders, temperature,
    threads_callbacks, throw_input_guardrail_error, timeout, tool_choice, tool_resources, top_p, truncation_strategy,
    type, user_context, validation_attempts, verify_oauth_callback_user, voice, voice_random_seed, working_dir,
    yield_messages]
  names: [adapt_base_tool, AttachmentTool, convert_mcp_servers_to_tools, enable_hosted_mcp_tool_oauth, from_file,
    from_langchain_tool, from_langchain_tools, from_mcp, from_openapi_schema, get_executor, normalize_function_tool,
    RequestTracker, resolve_agent, resolve_hosted_tool_replacement, SendMessage, SendMessageAsyncThreading,
    SendMessageBase, SendMessageQuick, SendMessageSwarm]
  environment: [OPENCLAW_TOOL_MODE, PERSISTENT_SHELL_TIMEOUT, TOOL_THREAD_POOL_SIZE]
