name: phidata
title: phidata
imports: [phi]
---
# Read from phidata 2.7.10. Its toolkits went on into Agno, and are described there.
distributions: [phidata]
releases: {"2.0.0": 2023-09-11, "2.5.0": 2024-10-15, "2.7.10": 2025-01-27}
borrows: [agno]
example: |
  from phi.agent import Agent

  def add(a: int, b: int) -> int:
      return a + b

  Agent(tools=[add]).run("2 + 3?")
symbols:
  Agent: # agent/agent.py, model/base.py
    role: agent
    defaults: {tool_call_limit: null, show_tool_calls: false, search_knowledge: true, debug_mode: false, monitoring: false,
               reasoning_max_steps: 10}
    tools: [tools]
    facts:
      loop:
        - &works
          when: {has_tools: true}
          loop: repeats
          caps: {tool_call_limit: steps}
          note: the model is called again for as long as it calls tools
        - {<<: *works, when: {team: {truthy: true}}}
        - {<<: *works, when: {knowledge: {given: true}, search_knowledge: true}}
        - {<<: *works, when: {knowledge_base: {given: true}, search_knowledge: true}}
        - {<<: *works, when: {read_chat_history: true}}
        - {<<: *works, when: {read_tool_call_history: true}}
        - {<<: *works, when: {update_knowledge: true}}
        - {<<: *works, when: {use_tools: true}}
      reasoning:
        - {when: {reasoning: true}, loop: repeats, caps: {reasoning_max_steps: steps}, note: it reasons until it is done}
      knowledge:
        - &searches
          when: {knowledge: {given: true}, search_knowledge: true}
          action: queries
          reach: confined
          note: the model searches the knowledge base
        - {<<: *searches, when: {knowledge_base: {given: true}, search_knowledge: true}}
      records:
        - &keeps {when: {read_chat_history: true}, action: queries, reach: confined,
           note: the model has tools for the agent's own records}
        - {<<: *keeps, when: {read_tool_call_history: true}}
        - {<<: *keeps, when: {update_knowledge: true}}
        - {<<: *keeps, when: {use_tools: true}}
      print:
        - {when: {debug_mode: true}, output: log, note: debug_mode prints each step}
        - {when: {monitoring: true}, output: log, note: monitoring sends each run to the platform}
        - {when: {show_tool_calls: true, has_tools: true}, output: log, note: show_tool_calls adds them to the response}
        - {when: {storage: {given: true}, has_tools: true}, output: log, note: "each run is saved, with its tool calls"}
    methods: &runs
      run: &run {role: run}
      arun: *run
      chat: *run
      print_response: *run
      aprint_response: *run
      cli_app: *run
  Assistant: {like: Agent, defaults: {search_knowledge: false}} # assistant/assistant.py
  PythonAgent:
    like: Agent
    facts:
      loop: &always [{<<: *works, when: null}]
      effect: [{action: runs_code, reach: host, note: the model's code runs on the host}]
  PythonAssistant: {like: PythonAgent}
  DuckDbAgent: # agent/duckdb.py
    like: Agent
    defaults: {export_tables: true, save_files: true}
    facts:
      loop: *always
      effect: &sql [{action: queries, reach: confined, note: the model's SQL is run}]
      export:
        - &exports {when: {export_tables: true}, action: writes_files, reach: host, note: the model chooses a file's path}
        - {<<: *exports, when: {save_files: true}}
  DuckDbAssistant: {like: DuckDbAgent}
  Workflow: {role: chain, takes_inputs: true, methods: {<<: *runs, run: {role: run, takes_inputs: true}}}
  get_agent_by_id:
    like: Agent
    facts: {inner: [{opens: [tools, reach, cap], note: it stands for an agent that is defined elsewhere}]}

  # These differ from Agno's newest, or have another name there.
  Tool: {role: tool}
  ToolRegistry: {role: tool}
  DuckDbTools: &tables {role: tool, defaults: {export_tables: false}, facts: {effect: *sql, export: [*exports]}}
  PostgresTools: *tables
  LocalFileSystemTools: {role: tool, facts: {effect: [{<<: *exports, when: null}]}}
  AirflowToolkit: {role: tool, facts: {effect: [{action: runs_code, reach: host,
     note: Airflow imports the files that the model writes}]}}
  PhiTools: {role: tool, facts: {effect: [{action: unknown, note: it creates and starts workspaces}]}}
  MLXTranscribe: {role: tool, facts: {effect: [{action: reads_files, note: it reads the files that the model chooses}]}}
  Calculator: &sums {role: tool, facts: {effect: [{action: computes, reach: confined, note: it only computes}]}}
  Sleep: *sums
  TwitterToolkit: {role: tool, facts: {effect: [{action: sends, note: it sends messages through an outside service}]}}
  DuckDuckGo: &online {role: tool, facts: {effect: [{action: network, note: it calls the internet}]}}
  GoogleSearch: *online
  BaiduSearch: *online
  Searxng: *online
  HackerNews: *online
  Newspaper4k: *online
  Dalle: *online
  ArxivToolkit: *online
  AWSLambdaTool: *online
  CalCom: *online
  LinearTool: *online
  ModelsLabs: *online
  ZoomTool: *online
  FileTools: # tools/file.py
    role: tool
    defaults: {save_files: true}
    facts:
      effect:
        - {when: {save_files: true}, action: writes_files, reach: host, note: nothing keeps a file's name inside base_dir}
        - {action: reads_files, note: nothing keeps a file's name inside base_dir}
holders: [team]
irrelevant:
  arguments: [access_token, access_token_secret, account_id, add, add_chat_history_to_messages,
    add_chat_history_to_prompt, add_context, add_context_instructions, add_datetime_to_instructions,
    add_delegation_instructions, add_history_to_messages, add_knowledge_base_instructions, add_messages,
    add_name_to_instructions, add_references, add_references_to_prompt, add_to_eta, add_to_system_prompt,
    add_transfer_instructions, additional_context, additional_messages, agent_data, agent_id, agents, api_key,
    append_punctuations, article_length, assistant_data, audio, base_dir, bearer_token, build_default_system_prompt,
    build_default_user_prompt, cancel_booking, charting_libraries, chat_history_function, client_id, client_secret,
    clip_timestamps, compression_ratio_threshold, condition_on_previous_text, config, connection, console, consumer_key,
    consumer_secret, context, context_format, create_booking, create_issue, create_memories, create_tables, dags_dir,
    db_name, db_path, db_row, debug, decode_options, default_extension, description, divide, download_dir, emoji,
    enable_all, engines, event_type_id, exit_on, expected_output, exponentiate, extra_instructions, factorial,
    fetch_url, file_information, file_type, files, fixed_language, fixed_max_results, followups, function,
    get_available_slots, get_high_priority_issues, get_issue_details, get_top_stories, get_upcoming_bookings,
    get_user_assigned_issues, get_user_details, get_workflow_issues, guidelines, hallucination_silence_threshold,
    headers, host, images, include_summary, init_commands, initial_prompt, inspect_queries, instructions, introduction,
    is_prime, it, limit_tool_access, list_files, llm, logprob_threshold, map, markdown, max_wait_time, memory, message,
    messages, model, modifier, multiply, music, n, name, news, no_speech_threshold, num_history_messages,
    num_history_responses, output, output_model, parse_output, parse_response, password, path_or_hf_repo, pip_install,
    port, prepend_punctuations, prevent_hallucinations, prevent_prompt_injection, prevent_prompt_leakage, provider,
    proxies, proxy, quality, read_article, read_arxiv_papers, read_dag, read_files, read_files_in_base_dir, read_only,
    reasoning_agent, reasoning_min_steps, reasoning_model, references_format, references_function, region_name,
    reschedule_booking, resolve_context, respond_directly, response_model, retriever, role, run_code, run_data,
    run_files, run_id, run_input, run_name, run_queries, run_response, safe_globals, safe_locals, save_and_run,
    save_dag, save_output_to_file, save_response_to_file, science, search, search_arxiv, semantic_model, session_data,
    session_id, session_name, session_state, show_full_reasoning, show_message, show_reasoning, size, square_root,
    stream, stream_intermediate_steps, structured_outputs, style, subtract, summarize_tables, system_message_role,
    system_prompt, system_prompt_template, table_schema, target_directory, task, task_data, team_response_separator,
    telemetry, temperature, timeout, tool_choice, type, update_issue, update_memory_after_run, url,
    use_default_system_message, use_default_user_message, user, user_data, user_id, user_message_role, user_prompt,
    user_prompt_template, user_timezone, verbose, verify_ssl, videos, wait_for_completion, word_timestamps,
    workflow_data, workflow_id]
  names: [GoogleTools, OllamaTools]
  environment: [AIRFLOW__CORE__EXECUTOR]
