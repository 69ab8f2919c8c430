name: pipecat
title: Pipecat
imports: [pipecat, pipecat_flows]
---
# Read from pipecat-ai 0.0.80 and 1.19.0 (services/llm_service.py, pipeline/, flows/manager.py).
distributions: [pipecat-ai]
releases: {"0.0.80": 2025-08-13, "1.19.0": 2026-12-18}
example: |
  from pipecat.pipeline.pipeline import Pipeline
  from pipecat.pipeline.runner import PipelineRunner
  from pipecat.pipeline.task import PipelineTask
  from pipecat.services.openai.llm import OpenAILLMService

  async def add(params):
      await params.result_callback(params.arguments["a"] + params.arguments["b"])

  llm = OpenAILLMService()
  llm.register_function("add", add)
  PipelineRunner().run(PipelineTask(Pipeline([llm])))
symbols:
  "*LLMService": # each thing that the caller says is a new request
    role: agent
    tools: [tools]
    facts:
      loop: [&works {when: {has_tools: true}, loop: repeats, note: the model is called again after each tool's result}]
      log: [&logged {when: {has_tools: true}, output: log, note: "loguru prints each call and its arguments, at its default level"}]
    methods:
      register_function: {params: [function_name, handler], tools: [handler]}
      register_direct_function: {params: [handler], tools: [handler]}
  LLMContext:
    params: [messages, tools]
    tools: [tools, tools.standard_tools]
    facts:
      loop: [{<<: *works, unless: &registered {beside: [register_function, register_direct_function]}}]
      log: [{<<: *logged, unless: *registered}]
      hosted: [{when: {tools.custom_tools: {truthy: true}}, opens: [tools], note: the provider has tools of its own}]
    methods: {set_tools: {params: [tools], tools: [tools, tools.standard_tools]}}
  "*LLMContext": {like: LLMContext}
  LLMContextAggregatorPair: {params: [context]}
  ToolsSchema:
    params: [standard_tools, custom_tools]
  FunctionSchema: {params: [name, description, properties, required, handler]}
  FlowsFunctionSchema: {role: tool, takes_inputs: true}
  MCPClient: {role: tool, params: [server_params]}
  FlowManager:
    role: team
    tools: [global_functions]
    finds_tools: [llm] # each node gives the model functions of its own
    facts:
      loop: [{<<: *works, when: null}]
      log: [{<<: *logged, when: null}]
    methods: {initialize: {role: run}}
  LangchainProcessor: {facts: {other: [{opens: [tools, cap, approval], note: another framework's agent answers}]}}
  StrandsAgentsProcessor: {like: LangchainProcessor}
  AWSAgentCoreProcessor: {like: LangchainProcessor, role: agent}
  OpenClawGatewayService: {like: AWSAgentCoreProcessor}
  LLMWithBackend: {like: LangchainProcessor}
  IVRNavigator: {facts: {effect: [{action: sends, note: it presses keys in the call}]}}
  WebSearchTool: {role: tool, facts: {effect: [{action: network, note: the provider searches the web}]}}
  XSearchTool: {like: WebSearchTool}
  FileSearchTool: {role: tool, facts: {effect: [{action: queries, reach: confined, note: it searches the application's files}]}}
  McpTool: {role: tool}
  FunctionTool: {}
  LLMExtensionTool: {role: tool}
  Pipeline: {params: [processors]}
  ParallelPipeline: {}
  PipelineTask:
    params: [pipeline]
    facts: {trace: [{when: {enable_tracing: true}, output: log, note: each turn is traced}]}
  PipelineWorker: {like: PipelineTask}
  PipelineRunner: {methods: {run: {role: run, params: [task]}}}
  WorkerRunner: {like: PipelineRunner}
irrelevant:
  arguments: [active, add_tool_change_messages, additional_span_attributes, agent, agentArn, allowed_x_handles,
    announce_call_start, app_resources, assistant_params, auto_end, aws_access_key, aws_region, aws_secret_key,
    aws_session_token, backend, bridged, bus, cancel_on_idle_timeout, cancel_on_interruption,
    cancel_runner_on_idle_timeout, cancel_timeout_secs, cancellable_by_llm, capabilities, chain, check_dangling_tasks,
    clock, connect_timeout, connector, context, context_aggregator, context_strategy, context_to_payload_transformer,
    conversation_id, description, enable_direct_mode, enable_rtvi, enable_turn_tracking, enable_watchdog_logging,
    enable_watchdog_timers, exclude_frames, flow_config, force_gc, frontend, function_name, graph, graph_exit_node,
    handle_flush_frame, handle_sigint, handle_sigterm, idle_timeout_frames, idle_timeout_secs, initial_node, ivr_prompt,
    ivr_vad_params, llm, loop, max_message_size, max_num_results, messages, metadata, metrics, name, observers,
    parameters, params, password, pipeline, predictive_delegation, processor_unusable_policy, processors, properties,
    realtime_service_mode, reconnect_on_error, request_timeout, required, response_to_output_transformer, role,
    rtvi_observer_params, rtvi_processor, run_timeout, schema, scopes, server_params, session_key, settings,
    setup_timeout_secs, sink, source, start_callback, start_timeout_secs, task, task_manager, timeout_secs, token,
    tool_choice, tool_resources, tools_arguments, tools_filter, tools_output_filters, transcript_key, transport, tts,
    type, url, user_params, vector_store_ids, watchdog_timeout_secs, worker]
  names: ["*_service", "*_service_from_config", "*Aggregator", "*Filter", "*ImageGen*", "*Processor", "*Reader",
    "*Sink", "*Source", "*STT*", "*Transport", "*TTS*", "*VideoService", AIService, BasePipeline, FrameLogger,
    GoogleLLMOpenAIBetaService, LLMSwitcher, Mem0MemoryService, MoondreamService, PipecatToneTagger,
    PredictiveDelegation, SequentialMergePipeline, ServiceSwitcher, StatelessTextTransformer, SyncParallelPipeline,
    VisionService, VoicemailDetector]
  environment: [PIPECAT_ALLOWED_FILE_URL_NETWORKS, PIPECAT_ALLOWED_ORIGINS, PIPECAT_SMART_TURN_LOG_DATA]
