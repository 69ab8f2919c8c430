name: griptape
title: Griptape
imports: [griptape]
---
# Read from griptape 1.13.0 (structures/, tasks/prompt_task.py, tasks/actions_subtask.py, tools/, configs/logging/).
distributions: [griptape]
releases: {"1.13.0": 2026-08-26}
none_means_default: [max_subtasks]
example: |
  from griptape.structures import Agent
  from griptape.tools import DateTimeTool

  Agent(tools=[DateTimeTool()]).run("What day is it?")
holders: [tasks]
symbols:
  Agent:
    role: agent
    defaults: {max_subtasks: 20}
    tools: [tools]
    facts:
      loop:
        - when: {tools: {truthy: false}}
        - {when: {reflect_on_tool_use: false}, loop: once, note: the first tools' results are the answer}
        - {loop: repeats, caps: {max_subtasks: steps}, note: the model is called again for as long as it calls tools}
      log: &logs [{output: log, note: each task and action is logged to the console}]
    methods: &runs
      run: {role: run, takes_inputs: true}
      run_stream: {role: run, takes_inputs: true, streams_steps: true}
  PromptTask: {like: Agent, params: [input]}
  ToolkitTask: {like: PromptTask}
  ToolTask: {like: PromptTask, tools: [tool], facts: {loop: [{loop: once, note: the model fills in one tool's arguments}]}}
  BranchTask: {facts: {choice: [{loop: once, guessed: true, note: a result picks the next task}]}}
  AssistantTask: {role: agent, facts: {remote: [{opens: [tools, reach, cap], note: the assistant is set up at its provider}]}}
  Pipeline: {role: team, facts: {log: *logs}, methods: *runs}
  Workflow: {like: Pipeline}
  Chat: {params: [structure], methods: {start: {role: run}}}
  Stream: {params: [structure], methods: {run: {role: run, takes_inputs: true}}}

  BaseTool: {role: tool}
  BaseGriptapeCloudTool: {like: BaseTool}
  MCPTool: {role: tool}
  StructureRunTool: {role: tool, own_run: true}
  LocalStructureRunDriver: {}
  CalculatorTool: {role: tool, facts: {effect: [{action: computes, reach: confined, note: numexpr works out the expression}]}}
  DateTimeTool: {role: tool, facts: {effect: [{action: computes, reach: confined, note: it stays inside}]}}
  PromptSummaryTool: {like: DateTimeTool}
  ExtractionTool: {like: DateTimeTool}
  QueryTool: {like: DateTimeTool}
  StructuredOutputTool: {}
  RagTool: {role: tool, facts: {effect: [{action: queries, reach: confined, note: it looks in the application's own data}]}}
  VectorStoreTool: {like: RagTool}
  SqlTool: {like: RagTool}
  WebSearchTool: {role: tool, facts: {effect: [{action: network, note: it calls the internet}]}}
  WebScraperTool: {like: WebSearchTool}
  RestApiTool: {like: WebSearchTool}
  GriptapeCloudToolTool: {role: tool, facts: {effect: [{action: unknown, reach: outside, note: the tool is set up at its provider}]}}
  EmailTool: {role: tool, facts: {effect: [{action: sends, note: it reads and sends mail}]}}
  ImageQueryTool: {role: tool, facts: {effect: [{action: reads_files, note: the model chooses the path}]}}
  AudioTranscriptionTool: {like: ImageQueryTool}
  "*ImageGenerationTool": {like: ImageQueryTool}
  TextToSpeechTool: {like: DateTimeTool}
  ComputerTool: {role: tool, facts: {effect: [{action: runs_code, note: "the model's code runs in Docker, with its network open"}]}}
  FileManagerTool:
    role: tool
    facts:
      effect:
        - when: {file_manager_driver: {made_by: [AmazonS3FileManagerDriver]}}
          action: writes_files
          note: files are kept by an outside service
        - {action: writes_files, reach: host, note: "the model chooses the path, which may be absolute"}
  AmazonS3FileManagerDriver: {}
  GriptapeCloudFileManagerDriver: {like: AmazonS3FileManagerDriver}
irrelevant:
  arguments: [allowlist, api_key, assistant_driver, audio_loader, audio_transcription_driver, base_url, bucket,
    bucket_id, child_ids, client, connection, container_workdir, context, conversation_memory,
    conversation_memory_strategy, create_futures_executor, create_structure, denylist, dependencies_install_directory,
    description, docker_client, dockerfile_path, email_loader, email_max_retrieve_count, encoding, engine_name, env,
    env_vars, event_types, exit_keywords, exiting_text, extra_schema_properties, extraction_engine, fail_fast,
    futures_executor, generate_assistant_subtask_template, generate_system_template, generate_user_subtask_template,
    handle_input, handle_output, headers, id, image_loader, imap_password, imap_url, imap_user, input, input_memory,
    install_dependencies_on_init, intro_text, loaders, local_workdir, logger_level, mailboxes, max_meta_memory_entries,
    meta_memory, module_name, name, off_prompt, on_after_run, on_before_run, on_run, output_dir, output_file,
    output_memory, output_schema, parent_ids, password, path, process_query_output, processing_text, prompt_driver,
    prompt_prefix, prompt_summary_engine, query_params, rag_engine, request_body_schema, request_headers,
    request_path_params_schema, request_query_params_schema, requirements_txt_path, response_body_schema,
    response_prefix, response_stop_sequence, rules, rulesets, schema_name, session, smtp_host, smtp_password, smtp_port,
    smtp_use_ssl, smtp_user, sql_loader, state, stream, structure, structure_run_driver, subtask, subtask_runners,
    subtasks, table_description, table_name, task_memory, text_chunker, text_to_speech_driver, tool_id, type, username,
    vector_store_driver, verbose, web_loader, web_search_driver, workdir]
