name: openhands-sdk
title: OpenHands SDK
imports: [openhands.sdk, openhands.tools, openhands.workspace]
---
# Read from openhands-sdk and openhands-tools 1.58.2 and 1.73.1 (conversation/, security/confirmation_policy.py, preset/default.py).
distributions: [openhands-sdk]
releases: {"1.58.2": 2026-10-25, "1.73.1": 2026-12-18}
example: |
  from openhands.sdk import Conversation
  from openhands.tools.preset.default import get_default_agent

  conversation = Conversation(agent=get_default_agent(llm))
  conversation.send_message("2 + 3?")
  conversation.run()
holders: [agent]
symbols:
  Agent:
    role: agent
    defaults: {run.self.max_iteration_per_run: 500}
    tools: [tools, mcp_config.mcpServers]
    facts:
      loop:
        - loop: repeats
          caps: {run.self.max_iteration_per_run: steps, run.self.max_budget_per_run: cost}
          note: the model is called again until it finishes
      filter: [{when: {filter_tools_regex: {given: true}}, opens: [tools, reach], note: some of its tools are left out}]
      risk:
        - when: {include_security_risk_prediction: false, beside: [ConfirmRisky]}
          opens: [approval]
          note: the model rates no action's risk, so all of them may wait for approval, or none
  get_default_agent:
    like: Agent
    params: [llm, cli_mode]
    facts:
      shell: &shell
        - {when: &apart {beside: [DockerWorkspace]}, action: runs_code, note: the model's commands run in a sandbox}
        - &bare {when: {run.self.workspace.host: {given: true}}, action: runs_code, reach: host, guessed: true, note: the model's commands run on the host}
        - {<<: *bare, when: null, guessed: false}
  Conversation:
    params: [agent]
    defaults: {visualizer: DefaultConversationVisualizer}
    facts:
      print: [{when: {visualizer: DefaultConversationVisualizer}, unless: {visualize: false}, output: log, note: each action is printed}]
      saved: [{when: {persistence_dir: {given: true}}, output: log, note: each event is saved}]
      additions:
        - &more {when: {plugins: {truthy: true}}, opens: [tools, approval], note: plug-ins and hooks may bring tools and hold calls back}
        - {<<: *more, when: {hook_config: {given: true}}}
        - {<<: *more, when: {client_tools: {truthy: true}}}
    methods:
      run: {role: run}
      arun: {role: run}
      set_confirmation_policy: {params: [policy]}
  LocalConversation: {like: Conversation}
  RemoteConversation: {like: Conversation}
  AlwaysConfirm: {facts: {human: [{gate: always, note: each action waits for approval}]}}
  ConfirmRisky: {facts: {human: [{gate: sometimes, note: risky actions wait for approval}]}}
  NeverConfirm: {}
  DockerWorkspace:
    facts:
      mounts:
        - &mounts {when: {volumes: {truthy: true}}, opens: [reach], note: folders of the host are mounted}
        - {<<: *mounts, when: {extra_bind_mounts: {truthy: true}}}
        - {<<: *mounts, when: {local_agent_server_mode: true}, note: the agent's server is the local one}
  DockerDevWorkspace: {like: DockerWorkspace}
  ApptainerWorkspace: {like: DockerWorkspace}
  APIRemoteWorkspace: {like: DockerWorkspace}
  OpenHandsCloudWorkspace: {like: DockerWorkspace}
  Workspace: {}
  get_default_tools: {role: tool, facts: {effect: *shell}}
  Tool: # it names a tool, and the workspace is where that acts
    role: tool
    facts:
      effect:
        - {when: {name: &shells [TerminalTool, BashTool, terminal], <<: *apart}, action: runs_code, note: the model's commands run in a sandbox}
        - {<<: *bare, when: {name: *shells, run.self.workspace.host: {given: true}}}
        - {<<: *bare, when: {name: *shells}, guessed: false}
        - {when: {name: &editors [FileEditorTool, ApplyPatchTool, file_editor], <<: *apart}, action: writes_files, note: it writes in a sandbox}
        - {when: {name: *editors}, action: writes_files, reach: host, note: the model chooses the path}
        - {when: {name: [GlobTool, GrepTool, glob, grep]}, action: reads_files, note: the model chooses the path}
        - {when: {name: [BrowserToolSet, browser_tool_set]}, action: network, note: the model drives a browser}
        - {when: {name: [TaskTrackerTool, task_tracker]}, action: computes, reach: confined, note: it keeps a task list}
        - {action: unknown, note: this tool is not described}
irrelevant:
  arguments: [agent_context, agent_server_port, api_key, api_key_provider, api_timeout, auth_scheme, base_image,
    blocking, cache_dir, callbacks, cipher, cleanup_image, cli_mode, cloud_api_key, cloud_api_url, condenser,
    confirm_unknown, conversation_id, critic, delete_on_close, detach_logs, disable_mount_locations, enable_browser,
    enable_docker_compat, enable_gpu, enable_sub_agents, extra_ports, file_store, finish_tool_response_schema,
    forward_env, health_check_timeout, host_port, image_pull_policy, include_action_summary, include_default_tools,
    init_timeout, keep_alive, llm, max_connections, mcp_startup_budget, mcp_tool_provider, mount_dir, network,
    observability_metadata, observability_parent_span_context, observability_span_name, observability_tags, params,
    pause_on_close, persona, platform, policy, poll_interval, profile_store_dir, prompt_cache_key, read_timeout,
    resource_factor, runtime_api_key, runtime_api_url, runtime_class, runtime_conversation_id, sandbox_id,
    sandbox_spec_id, secrets, security_policy_filename, server_image, session_id, sif_file, startup_wait_timeout,
    stream_callbacks, stuck_detection, stuck_detection_thresholds, system_prompt, system_prompt_filename,
    system_prompt_kwargs, tags, target, target_type, threshold, timeout, token_callbacks, tool_concurrency_limit,
    use_fakeroot, user_id, working_dir]
