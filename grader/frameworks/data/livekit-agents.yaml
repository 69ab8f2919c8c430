name: livekit-agents
title: LiveKit Agents
imports: [livekit.agents]
---
# Read from livekit-agents 0.12.21, 1.0.0 and 1.9.0 (voice/agent_session.py, voice/agent_activity.py).
distributions: [livekit-agents]
releases: {"0.12.21": 2025-04-09, "1.0.0": 2025-04-10, "1.9.0": 2026-11-25}
example: |
  from livekit.agents import Agent, AgentSession, function_tool

  def add(a: int, b: int) -> int:
      return a + b

  AgentSession().start(Agent(instructions="Add numbers.", tools=[function_tool(add)]))
holders: [agent]
symbols:
  Agent: # each thing that the caller says is a new request
    role: agent
    defaults: {run.self.max_tool_steps: 3}
    tools: [tools, mcp_servers]
    tool_methods: [function_tool]
    facts:
      loop:
        - &works
          when: {has_tools: true}
          loop: repeats
          caps: {run.self.max_tool_steps: steps}
          note: the model is called again for as long as it calls tools
        - {<<: *works, when: {run.self.tools: {truthy: true}}}
        - {<<: *works, when: {run.self.mcp_servers: {truthy: true}}}
    methods: {update_tools: {params: [tools], tools: [tools]}}
  AgentTask: {like: Agent}
  AgentSession:
    tools: [tools, mcp_servers]
    methods:
      start: {role: run, params: [agent]}
      update_agent: {role: run, params: [agent]}
      generate_reply: {tools: [tools]}
  VoicePipelineAgent: # 0.12.21, pipeline/pipeline_agent.py
    role: agent
    defaults: {max_nested_fnc_calls: 1}
    facts: {loop: [{<<: *works, caps: {max_nested_fnc_calls: steps}}]}
    methods: {start: {role: run, params: [room, participant]}}
  VoiceAssistant: {like: VoicePipelineAgent}
  MultimodalAgent: {like: VoicePipelineAgent, facts: {loop: [{<<: *works, caps: {}}]}}
  FunctionContext: {tool_methods: [ai_callable], methods: {ai_callable: {tools: ["*"]}}}
  function_tool: {role: tool}
  Toolset: {role: tool}
  AsyncToolset: {like: Toolset}
  ToolProxyToolset: {like: Toolset}
  ToolSearchToolset: {like: Toolset}
  ProviderTool: {role: tool}
  Get*Task: {role: agent, facts: {loop: [{loop: repeats, needs_person: [{}], note: it asks the caller until it has an answer}]}}
  "*WarmTransferTask": {role: agent, facts: {effect: [{action: sends, note: it rings a colleague and hands the call over}]}}
  MCPServer*: {role: tool}
  MCPToolset: {role: tool}
  EndCallTool: {role: tool, facts: {effect: [{action: computes, reach: confined, note: it ends the call}]}}
  send_dtmf_events: {role: tool, facts: {effect: [{action: sends, note: it presses keys in the call}]}}
irrelevant:
  arguments: [aec_warmup_duration, agent_false_interruption_timeout, allow_interruptions, auto_retry, before_llm_cb,
    before_tts_cb, call_description, capture_run, chat_ctx, conn_options, delete_room, description,
    discard_audio_if_uninterruptible, duplicate_scope, end_instructions, expressive, extra_description, f,
    false_interruption_timeout, flags, fnc_ctx, id, ignore_on_enter, input_modality, instructions, interrupt_min_words,
    interrupt_speech_duration, ivr_detection, keyterms_options, llm, loop, max_endpointing_delay, max_results,
    max_text_response_retries, mcp_server, min_consecutive_speech_delay, min_endpointing_delay,
    min_interruption_duration, min_interruption_words, model, name, noise_cancellation, on_duplicate, on_duplicate_call,
    on_tool_called, on_tool_completed, participant, plotting, preemptive_generation, preemptive_synthesis,
    preserve_function_call_history, query_description, raw_schema, record, resume_false_interruption, room,
    room_input_options, room_options, room_output_options, search_description, search_strategy,
    session_close_transcript_timeout, session_host, stt, stt_context_options, tool_choice, tool_handling, tool_options,
    transcription, transcription_timeout, tts, tts_text_transforms, turn_detection, turn_detector, turn_handling,
    use_tts_aligned_transcript, user_away_timeout, user_input, userdata, vad, video_sampler,
    will_synthesize_assistant_reply]
  names: [cancel_task, decline_card_capture, find_function_tools, FunctionTool, get_running_tasks, InferenceExecutor,
    InferenceProcExecutor, InlineTask, JobExecutor, MCPTool, Plugin, ProcJobExecutor, RawFunctionTool,
    restart_card_collection, TaskGroup, ThreadJobExecutor, Tool]
  environment: [LIVEKIT_AGENTS_LOOP_BLOCK_ERROR_MS, LIVEKIT_AGENTS_LOOP_BLOCK_WARN_MS, LIVEKIT_TELEMETRY_ALLOW_PII]
