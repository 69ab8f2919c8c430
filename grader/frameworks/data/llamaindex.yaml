name: llamaindex
title: LlamaIndex
imports: [llama_index, workflows]
markers: [llama_index, StartEvent]
---
# Read from llama-index-core 0.12.52 and 0.14.26, llama-index-agent-openai, and the llama-index-tools-* of each listed spec.
distributions: [llama-index-core, llama-index]
releases: {"0.9.0": 2023-11-15, "0.10.0": 2024-02-12, "0.12.12": 2025-01-20, "0.12.47": 2025-07-07,
           "0.13.0": 2025-07-31, "0.14.26": 2026-11-13}
none_means_default: [max_iterations]
example: |
  from llama_index.core.agent.workflow import FunctionAgent

  def add(a: int, b: int) -> int:
      return a + b

  FunctionAgent(tools=[add]).run("2 + 3?")
symbols:
  FunctionAgent: # agent/workflow/base_agent.py
    role: agent
    defaults:
      run.max_iterations: {since: {"0": null, "0.12.47": 20}}
      timeout: null
      verbose: false
    tools: [tools, tool_retriever]
    facts:
      loop:
        - &works
          when: {has_tools: true}
          loop: repeats
          caps: {run.max_iterations: steps, timeout: seconds}
          note: the model is called again for as long as it calls tools
        - {<<: *works, when: {can_handoff_to: {truthy: true}}}
      print: &prints [{when: {verbose: true}, output: log, note: verbose prints each step}]
    methods:
      run: {role: run}
  ReActAgent: # the workflow agent, or with from_tools the older one
    like: FunctionAgent
    methods: &asks
      chat: &run {role: run}
      achat: *run
      stream_chat: *run
      astream_chat: *run
      query: *run
      aquery: *run
      chat_repl: *run
  CodeActAgent:
    like: FunctionAgent
    params: [code_execute_fn]
    tools: [tools, tool_retriever, code_execute_fn]
    facts: {code: [{action: runs_code, reach: confined, opens: [reach], note: code_execute_fn runs the model's code}]}
  AgentWorkflow: {like: FunctionAgent, role: team, params: [agents], facts: {loop: [{<<: *works, when: null}]}}
  AgentWorkflow.from_tools_or_functions: {like: FunctionAgent, params: [tools_or_functions], tools: [tools_or_functions]}
  ReActAgent.from_tools: # 0.12.52, agent/react/base.py
    role: agent
    params: [tools]
    defaults: {max_iterations: 10, verbose: false}
    tools: [tools, tool_retriever]
    facts:
      loop: [{<<: *works, caps: {max_iterations: steps}}]
      print: *prints
    methods: {<<: *asks, as_agent: {}}
  ReActAgentWorker: {like: ReActAgent.from_tools}
  MultimodalReActAgentWorker: {like: ReActAgent.from_tools}
  StructuredPlannerAgent:
    like: ReActAgent.from_tools
    params: [agent_worker, tools]
    facts: {loop: [{loop: repeats, note: the model revises its plan for as long as tasks are left}]}
  ParallelAgentRunner: {like: AgentRunner}
  AgentRunner: {like: ReActAgent.from_tools}
  FunctionCallingAgent: # 0.12.52, agent/function_calling/
    like: ReActAgent.from_tools
    defaults: {max_function_calls: 5}
    facts: {loop: [{<<: *works, caps: {max_function_calls: steps}}]}
  FunctionCallingAgentWorker: {like: FunctionCallingAgent}
  OpenAIAgent: {like: FunctionCallingAgent}
  OpenAIAgentWorker: {like: FunctionCallingAgent}
  "*RetrieverOpenAIAgent": {like: FunctionCallingAgent}
  BaseOpenAIAgent: {like: FunctionCallingAgent}
  OpenAIAssistantAgent:
    like: ReActAgent.from_tools
    tools: [tools, openai_tools]
    facts: {loop: [{<<: *works, caps: {}}]}
  BaseAgent: &own_agent
    role: agent
    tools: [tools]
    facts: {own: [{opens: [tools, cap], note: its tools and its loop are the application's own}]}
    methods: *asks
  BaseAgentRunner: *own_agent
  BasePlanningAgentRunner: *own_agent
  BaseVoiceAgent: *own_agent
  create_llama*_agent: *own_agent
  BaseWorkflowAgent: {like: FunctionAgent}
  Workflow: # workflows/workflow.py in llama-index-workflows 2.26.1
    role: graph
    defaults: {timeout: 45}
    facts:
      loop: [{loop: repeats, caps: {timeout: seconds}, note: a step picks the next by the event that it returns}]
      print: *prints
    methods: {run: {role: run, streams_steps: true, takes_inputs: true}}
  step: {}
  InputRequiredEvent: {role: switch, facts: {human: [{gate: sometimes, note: a step waits for a person's reply}]}}

  QueryEngine: &engine {role: chain, methods: *asks}
  RouterQueryEngine: {like: QueryEngine, facts: {choice: [{loop: once, note: the model picks the engine that answers}]}}
  SubQuestionQueryEngine: {like: RouterQueryEngine}
  RetrieverRouterQueryEngine: *engine
  ToolRetrieverRouterQueryEngine: *engine
  MultiStepQueryEngine: # query_engine/multistep_query_engine.py
    like: QueryEngine
    defaults: {num_steps: 3}
    facts: {loop: [&refines {loop: repeats, caps: {num_steps: steps}, note: the model decides whether to ask again}]}
  FLAREInstructQueryEngine: # query_engine/flare/base.py
    like: QueryEngine
    defaults: {max_iterations: 10}
    facts: {loop: [{<<: *refines, caps: {max_iterations: steps}}]}
  Retry*QueryEngine: {like: QueryEngine, defaults: {max_retries: 3}, facts: {loop: [{<<: *refines, caps: {max_retries: steps}}]}}
  NLSQLTableQueryEngine:
    like: QueryEngine
    facts:
      effect: &query [&query_claim {action: queries, reach: confined, note: the model's query is run on the application's data}]
  "*SQL*QueryEngine": &queries {like: NLSQLTableQueryEngine}
  NLStructStoreQueryEngine: *queries
  JSONQueryEngine: *queries
  JSONalyzeQueryEngine: *queries
  KnowledgeGraphQueryEngine: *queries
  PandasQueryEngine:
    like: QueryEngine
    facts: {effect: &python [{action: runs_code, reach: host, note: the model's Python runs on the host}]}
  PolarsQueryEngine: {like: PandasQueryEngine}
  QueryPipeline: {role: chain, methods: {run: &inputs {role: run, takes_inputs: true}, arun: *inputs}}
  BaseQueryEngine: *engine
  CitationQueryEngine: *engine
  ComposableGraphQueryEngine: *engine
  CustomQueryEngine: {<<: *engine, takes_inputs: true} # its fields are the application's own
  RetrieverQueryEngine: *engine
  SimpleMultiModalQueryEngine: *engine
  TransformQueryEngine: *engine
  "*QueryEngine": {like: QueryEngine, facts: {effect: [{opens: [tools],
     note: an engine of an unknown kind may run what the model writes}]}}
  "*ChatEngine": *engine
  load_index_from_storage: &index # indices/base.py
    methods:
      as_query_engine: *engine
      as_chat_engine:
        <<: *engine
        params: [chat_mode]
        defaults: {chat_mode: {since: {"0": best, "0.13.0": condense_plus_context}}}
        facts:
          tool:
            - when: &agent_modes {chat_mode: [best, react, openai]}
              action: queries
              reach: confined
              note: this chat mode is an agent that searches the index
          loop: [{when: *agent_modes, loop: once, note: the model chooses whether to search}]
  SQLStructStoreIndex: &tables # indices/struct_store/sql.py
    methods:
      as_query_engine:
        <<: *engine
        params: [llm, query_mode]
        facts: {effect: [{when: {query_mode: [sql, SQL]}}, *query_claim]}
  GPTSQLStructStoreIndex: *tables
  "*Index": *index
  set_global_handler: {role: switch, facts: {trace: [{output: log, note: a global handler records each step}]}}
  LlamaDebugHandler: {like: set_global_handler}

  FunctionTool: &wraps {role: tool}
  BaseTool: *wraps
  AsyncBaseTool: *wraps
  BaseToolAsyncAdapter: *wraps
  adapt_to_async_tool: *wraps
  OnDemandLoaderTool: *wraps
  BaseToolSpec: *wraps
  McpToolSpec: *wraps
  BasicMCPClient: *wraps
  "*get_tools_from_mcp_url": *wraps
  QueryEngineTool: {role: tool, facts: {effect: *query}}
  EvalQueryEngineTool: {like: QueryEngineTool}
  LlamaIndexTool: {like: QueryEngineTool}
  LlamaToolkit: {like: QueryEngineTool}
  QueryPlanTool: {like: QueryEngineTool}
  RetrieverTool: {like: QueryEngineTool}
  DatabaseToolSpec: {like: QueryEngineTool}
  CodeInterpreterToolSpec: {role: tool, facts: {effect: *python}} # a subprocess, in tools/code_interpreter/base.py
  AzureCodeInterpreterToolSpec: {role: tool, facts: {effect: [{action: runs_code, note: code runs in a remote session}]}}
  ArxivToolSpec: &online {role: tool, facts: {effect: [{action: network, note: it calls an outside service}]}}
  BraveSearchToolSpec: *online
  DuckDuckGoSearchToolSpec: *online
  ExaToolSpec: *online
  GoogleCalendarToolSpec: *online
  GoogleSearchToolSpec: *online
  RequestsToolSpec: *online
  TavilyToolSpec: *online
  WikipediaToolSpec: *online
  YahooFinanceToolSpec: *online
  GmailToolSpec: &sends {role: tool, facts: {effect: [{action: sends, note: it can send messages}]}}
  SlackToolSpec: *sends
  "*ToolSpec": *wraps # what it does is told by what it wraps, or stays unknown
  OpenAI: &model
    role: model
    methods:
      complete: *run
      acomplete: *run
      stream_complete: *run
      chat: *run
      achat: *run
      stream_chat: *run
      astream_chat: *run
      predict: *run
      predict_and_call: &calls {role: run, params: [tools], tools: [tools]}
      apredict_and_call: *calls
      chat_with_tools: *calls
      achat_with_tools: *calls
  AzureOpenAI: *model
  OpenAILike: *model
  Anthropic: *model
  Ollama: *model
  Groq: *model
  Gemini: *model
  GoogleGenAI: *model
  MistralAI: *model
holders: [agent_worker, agents, chain, custom_query_engines, module_dict, modules, other_query_tool, query_engine,
  query_engine_tools, sql_query_tool, tool, vector_query_tool]
irrelevant:
  arguments: [accept_event_subclasses, allow_parallel_tool_calls, allowed_tools, alpha, analyzer, api_key, args,
    assistant, async_callback, async_fn, auth, authorized_user_info, batch, callback, callback_manager,
    chat_content_qa_template, chat_content_refine_template, chat_history, checkpoint_callback,
    citation_chat_content_qa_template, citation_chat_content_refine_template, citation_chunk_overlap,
    citation_chunk_size, citation_qa_template, citation_refine_template, client, code_act_system_prompt,
    cols_retrievers, command_or_url, conditional_dict, context, context_prompt, context_query_kwargs,
    context_str_prefix, credentials_path, creds, ctx, dag, dbname, default_tool_choice, delete_task_on_finish,
    description, description_prefix, df, disable_validation, domain_headers, done_output_parser, earliest_date,
    early_stopping, early_stopping_method, embed_model, engine, env,
    error_on_no_tool_call, error_on_tool_error, eval_mode, evaluator, event_ends_to_ignore,
    event_starts_to_ignore, failed_tool_output_template, file_dict, filters, fn, fn_schema, formatted, formatter, func,
    function_call, generate_chat_message_fn, global_partial_params, graph, graph_query_synthesis_prompt,
    graph_response_answer_prompt, handle_reasoning_failure_fn, handoff_output_prompt, handoff_prompt, head, headers,
    host, http_client, image_qa_template, include_resources, index, index_cls, index_configs, index_id, index_kwargs,
    index_struct, index_summary, init_task_state_kwargs, initial_plan_prompt,
    initial_state, initial_tool_choice, instruct_prompt,
    instruction_parser, instruction_str, instructions, instructions_prefix, interface, is_cloud, json_path_prompt,
    json_schema, json_value, jsonalyze_prompt, key, latest_date, links, list_of_dict, llm, loader, local_save_path,
    logger, lookahead_answer_inserter, markdown_response, max_characters, max_lookahead_query_tasks, max_results,
    memory, memory_cls, message, messages, metadata, metadata_mode, multi_modal_llm,
    multimodal, name, node_postprocessors,
    node_to_query_engine_fn, nodes, num, num_concurrent_runs, num_workers, objects,
    output_cls, output_kwargs, output_parser,
    output_processor, pandas_prompt, partial_dict, partial_params, partial_params_by_tool, pass_context, password,
    plan_refine_prompt, polars_prompt, pool_management_endpoint, port, prefix,
    prefix_messages, prev_chunks, print_trace_on_end,
    prompt, query_str_kwargs_key, query_task_output_parser, query_transform, question_gen,
    react_chat_formatter, reasoning_key,
    recursive, ref_doc_id_column, refine_synthesis_prompt, refine_template, refresh_schema, request_options,
    resolve_input_errors, resource_manager,
    response_mode, response_synthesis_prompt, response_synthesizer, retriever, retry_policy, return_direct,
    return_sources, return_values_direct, root_agent, rows_retrievers, run_id, run_retrieve_sleep_time, runtime,
    sampling_callback, sanitize_input, schema_extract_prompt, scheme, scratchpad_key,
    select_multi, selector, serializer, service_account_key,
    service_account_key_path, service_context, service_manager, session_id, show_progress, similarity_top_k,
    simple_template, skip_graph_checks, slack_token, sparse_top_k, sql_context_container, sql_database, sql_only,
    sql_parser, sse_read_timeout, ssl, start_event, state, state_prompt, stepwise, stop_fn, storage_context,
    str_or_query_bundle, streaming, structured_output_fn, summarizer, summary_template, synthesize_response,
    system_prompt, table, table_name, table_retriever, tables, text_qa_template,
    text_splitter, text_to_sql_prompt, thread_id,
    timeout_seconds, token_path, tool_call_logs_callback, tool_call_parser, tool_choice, tool_metadata,
    tool_required, transform_metadata, transformations, uri, use_async, use_query_str_in_loader, user,
    user_msg, vector_store_query_mode, workflow,
    workflow_name, ws, ws_url]
  names: [BaseVoiceAgentInterface, ChatPromptTemplate, get_function_by_name, get_function_tool, InputComponent,
    MetadataReplacementPostProcessor, PromptTemplate, stop_after_attempt, stop_after_delay, stop_all, stop_any,
    stop_before_delay, stop_never, StopCondition]
