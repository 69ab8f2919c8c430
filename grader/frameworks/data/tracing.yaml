name: tracing
title: Tracing services and Chainlit's callback handlers
imports: [langfuse, agentops, weave, mlflow, openinference, openlit, traceloop, langtrace_python_sdk, opik, chainlit]
markers: [CallbackHandler, .init, Instrumentor, autolog, OpikTracer]
library: true
---
symbols:
  CallbackHandler:
    role: switch
    facts:
      trace:
        - when: {disable: true} # MLflow
        - when: {log_traces: false}
        - when: {enabled: false} # Traceloop, and Langfuse 2
        - when: {settings.disabled: true} # Weave
        - {output: log, note: the application sends each step to a tracing service}
      partial: [{when: {instrument_llm_calls: false}, opens: [steps], note: model calls are not traced}] # AgentOps
  agentops.init: &traces {like: CallbackHandler}
  weave.init: *traces
  openlit.init: *traces
  Traceloop.init: *traces
  langtrace.init: *traces
  OpikTracer: *traces
  crewai.autolog: *traces
  langchain.autolog: *traces
  llama_index.autolog: *traces
  openai.autolog: *traces
  "*Instrumentor": *traces
  LangchainCallbackHandler: &shows {facts: {show: [{output: interface, note: Chainlit shows each step in the chat}]}}
  AsyncLangchainCallbackHandler: *shows
  LlamaIndexCallbackHandler: {<<: *shows, role: switch}
irrelevant:
  arguments: [answer_prefix_tokens, api_endpoint, api_host, api_key, app_name, app_url, application_name, attributes,
    auto_init, auto_session, auto_start_session, autopatch_settings, batch, block_instruments, capture_db_parameters,
    capture_message_content, collect_gpu_stats, collect_system_metrics, controller_mode, custom_metrics_attributes,
    custom_remote_exporter, custom_span_attributes, debug, default_tags, disable_batch, disable_events,
    disable_for_unsupported_versions, disable_instrumentations, disable_logging, disable_metrics,
    disable_openai_agent_tracer, disable_tracing_for_functions, disabled_instrumentors, distributed_headers, endpoint,
    endpoint_is_traceloop, env_data_opt_out, environment, event_ends_to_ignore, event_starts_to_ignore, exclusive,
    exporter, exporter_endpoint, fail_safe, flush_at, flush_interval, force_stream_final_answer, global_attributes,
    global_postprocess_inputs, global_postprocess_output, graph, guard_fail_open, guards, headers, host, httpx_client,
    ignored_runs, image_uploader, instruments, log_level, log_session_replay_url, logging_exporter, logging_headers,
    mask, max_content_length, max_queue_size, max_retries, max_wait_time, metadata, metrics_exporter, metrics_headers,
    name, openlit_api_key, openlit_url, opik_client, opik_context_read_only_mode, otlp_endpoint, otlp_headers,
    parent_id_map, postprocess_inputs, postprocess_output, pricing_json, processor, project_name, propagator, provider,
    public_key, release, resource_attributes, run_tracer_inline, sample_rate, sampler, sdk_integration, secret_key,
    service_name, session_id, should_enrich_metrics, silent, skip_auto_end_session, skip_error_callback,
    skip_index_construction_trace, span_postprocess_callback, stateful_client, steps, stream_final_answer, tags,
    telemetry_enabled, thread_id, threads, timeout, to_ignore, to_keep, tokenizer, trace_context, trace_name,
    traceloop_sync_enabled, update_stateful_client, use_attributes, use_legacy_attributes, user_id, version,
    write_spans_to_console]
