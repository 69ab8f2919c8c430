name: copilot-sdk
title: GitHub Copilot SDK for Python
imports: [copilot]
markers: [CopilotClient, define_tool]
---
# Read from github-copilot-sdk 1.0.28 (client.py); keep copilot-sdk-js.yaml in step with this file.
# The tools are those of a compiled program. A command or a write runs only if on_permission_request approves it.
distributions: [github-copilot-sdk]
releases: {"1.0.28": 2026-10-28}
example: |
  from copilot import CopilotClient, PermissionHandler

  session = CopilotClient().create_session(on_permission_request=PermissionHandler.approve_all)
  session.send_and_wait("2 + 3?")
symbols:
  CopilotClient:
    methods:
      create_session: &session
        role: agent
        params: [config]
        spreads: [config] # early releases take one dict
        tools: [tools, mcp_servers]
        facts:
          loop: [{loop: repeats, caps: {session_limits.max_ai_credits: cost}, note: the model is called again for as long as it calls tools}]
          shell:
            - &narrowed {when: {self.mode: empty}, opens: [tools, reach], note: it has only the built-in tools that are named}
            - &runs {when: {available_tools: {contains: [bash, powershell]}}, action: runs_code, reach: host, guessed: true, note: the model's commands run on the host}
            - {<<: *narrowed, when: {available_tools: {given: true}}}
            - {<<: *narrowed, when: {excluded_tools: {contains: [bash]}}}
            - {<<: *runs, when: {on_permission_request: approve_all, sandbox_config: {given: false}, cloud: {given: false}}, guessed: false}
            - {<<: *runs, when: {on_permission_request: {given: true}}}
            - {action: reads_files, opens: [tools, reach, approval], note: only the tools that need no permission are sure to work}
          human:
            - &asks {when: {on_permission_request: {asks: true}}, unless: {on_permission_request: approve_all}, gate: sometimes, note: a person answers requests for permission}
            - {<<: *asks, when: {hooks.on_pre_tool_use: {asks: true}}, unless: null}
            - &question {when: {on_user_input_request: {asks: true}}, gate: sometimes, note: the model can ask a person}
            - {<<: *question, when: {on_elicitation_request: {asks: true}}}
          additions:
            - &more {when: {custom_agents: {truthy: true}}, opens: [tools], note: "agents, skills and plug-ins may bring tools"}
            - {<<: *more, when: {plugin_directories: {truthy: true}}}
            - {<<: *more, when: {enable_config_discovery: true}}
            - {<<: *more, when: {agent_directories: {truthy: true}}}
          modes:
            - &mode {when: {autopilot: {given: true}}, opens: [tools, reach, approval], note: this setting changes what is allowed}
            - {<<: *mode, when: {managed_settings: {given: true}}}
            - {<<: *mode, when: {hook_directories: {truthy: true}}}
        methods:
          send: &run {role: run, takes_inputs: true}
          send_and_wait: *run
      resume_session: {<<: *session, params: [session_id, config]}
  define_tool: {role: tool}
  Tool: {role: tool}
irrelevant:
  arguments: [additional_directories, agent, allow_transcript_recovery, ask_user_variant, auth_client_id_metadata_url,
    base_directory, builtin_plugin_directories, canvas_handler, canvas_provider, canvases, capi, client_info,
    client_name, coauthor_enabled, commands, config_directory, connection, context_tier, continue_pending_work,
    create_session_fs_handler, custom_agents_local_only, default_agent, defer, description, diagnostics,
    disabled_mcp_servers, disabled_skills, embedding_cache_storage, enable_citations, enable_experimental_mode,
    enable_file_change_tracking, enable_file_hooks, enable_host_git_operations, enable_managed_settings,
    enable_mcp_apps, enable_on_demand_instruction_discovery, enable_session_store, enable_session_telemetry,
    enable_skills, enforce_managed_model_defaults, entra, env, excluded_builtin_agents, excluded_managed_settings,
    exp_assignments, extension_info, extension_launch_provider, extension_sdk_path, feature_flags,
    github_mcp_tool_config, github_token, github_token_provider, handler, image_generation,
    include_sub_agent_streaming_events, included_builtin_skills, infinite_sessions, installation_confirmation_handler,
    instruction_directories, interactive_user, is_terminal, large_output, log_level, manage_schedule_enabled,
    mcp_oauth_token_storage, memory, metadata, model, model_capabilities, models, name, namespace,
    on_auto_mode_switch_request, on_event, on_exit_plan_mode_request, on_github_telemetry, on_list_models,
    on_mcp_auth_request, open_canvases, organization_custom_instructions, overrides_built_in_tool, parameters,
    params_type, provider, providers, reasoning_effort, reasoning_summary, refresh_custom_instructions,
    request_canvas_renderer, request_extensions, request_handler, session_fs, session_id, session_idle_timeout_seconds,
    skill_directories, skill_provider, skip_custom_instructions, skip_embedding_retrieval, skip_permission, streaming,
    suppress_resume_event, system_message, telemetry, tool_search, trust_working_directory, use_logged_in_user,
    working_directory]
  names: [ToolSet]
