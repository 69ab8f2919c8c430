name: claude-agent-sdk
title: Claude Agent SDK and Claude Code SDK
imports: [claude_agent_sdk, claude_code_sdk]
---
# Read from claude-agent-sdk 0.2.205 (types.py, _internal/transport/subprocess_cli.py). It drives Claude Code, whose
# settings are described in sdk.d.ts of the JavaScript package; keep claude-agent-sdk-js.yaml in step with this file.
# A deny rule comes first, then the mode and the allow rules, which approve and remove nothing. What is left goes to
# can_use_tool, and without one it is refused.
distributions: [claude-agent-sdk, claude-code-sdk]
releases: {"0.0.10": 2025-06-12, "0.1.0": 2025-09-28, "0.1.55": 2026-04-03, "0.2.163": 2026-09-30, "0.2.205": 2026-12-24}
example: |
  from claude_agent_sdk import query

  query(prompt="2 + 3?")
symbols:
  ClaudeSDKClient:
    role: agent
    params: [options]
    defaults:
      options.max_turns: null
      options.max_budget_usd: null
      options.permission_mode: {since: {"0": default, "0.2.163": auto}} # it bundles Claude Code 2.1.286
      options.setting_sources: {since: {"0": "user,project,local", "0.1.0": "", "0.1.55": "user,project,local"}}
    tools: [options.mcp_servers]
    loads: {project: .claude/settings.json, local: .claude/settings.local.json, servers: .mcp.json}
    facts:
      loop:
        - {when: {options.tools: {given: true}, has_tools: false}, unless: {options.tools: {truthy: true}}}
        - loop: repeats
          caps: {options.max_turns: steps, options.max_budget_usd: cost}
          note: the model is called again for as long as it calls tools
      shell:
        - when: {options.disallowed_tools: {lists: [Bash]}}
          unless: &other_shell {options.allowed_tools: {contains: [PowerShell, Monitor]}}
        - {when: {options.permissions.deny: {lists: [Bash]}}, unless: *other_shell}
        # A project's files are read only if the agent works in its folder.
        - when:
            <<: &here {options.setting_sources: {contains: [project]}, options.cwd: {given: false}}
            project.permissions.deny: {lists: [Bash]}
          unless: *other_shell
        - {when: &narrowed {options.tools: {given: true}}, unless: {options.tools: {contains: [Bash, PowerShell, Monitor, claude_code]}}}
        - &planning {when: {options.permission_mode: plan}, unless: {options.can_use_tool: {allows: [ExitPlanMode]}}}
        - &leaks
          when: {options.sandbox.enabled: true, options.sandbox.filesystem.disabled: true}
          action: runs_code
          reach: host
          note: Bash runs in a sandbox that leaves the host open
        - {<<: *leaks, when: {options.sandbox.enabled: true, options.sandbox.filesystem.allowWrite: {contains: [/, //, "~", ~/]}}}
        - {<<: *leaks, when: {options.sandbox.enabled: true, options.sandbox.network.allowUnixSockets: {contains: [/var/run/docker.sock, /run/docker.sock]}}}
        - {<<: *leaks, when: {options.sandbox.enabled: true, options.sandbox.network.allowAllUnixSockets: true}, guessed: true}
        - {<<: *leaks, when: {options.sandbox.enabled: true, options.sandbox.allowAppleEvents: true}, guessed: true}
        - &sandboxed
          when: {options.sandbox.enabled: true, options.sandbox.allowUnsandboxedCommands: false}
          unless: {options.sandbox.excludedCommands: {truthy: true}}
          action: runs_code
          note: Bash runs in an operating-system sandbox
        - <<: *sandboxed
          when: {<<: *here, project.sandbox.enabled: true, project.sandbox.allowUnsandboxedCommands: false, options.sandbox: {given: false}}
          unless: {project.sandbox.excludedCommands: {truthy: true}}
        # Any other sandbox lets the model take a command outside, where whatever approves Bash approves it.
        - &bash
          when: &bypassed {options.permission_mode: bypassPermissions}
          action: runs_code
          reach: host
          note: the built-in Bash tool runs commands on the host
        - {<<: *bash, when: &classified {options.permission_mode: auto}, unless: &no_mode {options.permission_mode: {given: false}}}
        - {<<: *bash, when: &switched {mode: [bypassPermissions, auto]}}
        - {<<: *bash, when: &set_aside {options.permissions.defaultMode: [bypassPermissions, auto], <<: *no_mode}}
        - {<<: *bash, when: {options.allowed_tools: {lists: [Bash]}}}
        - {<<: *bash, when: {options.allowed_tools: {lists: ["Bash(*)"]}}}
        - {<<: *bash, when: {options.permissions.allow: {lists: [Bash]}}}
        - {<<: *bash, when: {<<: *here, project.permissions.allow: {lists: [Bash]}}}
        - {<<: *bash, when: {options.can_use_tool: {allows: [Bash]}}, unless: &unasking {options.permission_mode: dontAsk}}
        - &some
          when: {options.allowed_tools: &shells {contains: [Bash, PowerShell, Monitor]}}
          action: runs_code
          reach: host
          guessed: true
          note: a rule allows commands on the host, which may run the model's code
        - {<<: *some, when: {options.permissions.allow: *shells}}
        - {<<: *some, when: {<<: &project {options.setting_sources: {contains: [project]}}, project.permissions.allow: *shells}}
        - {<<: *some, when: {<<: &local {options.setting_sources: {contains: [local]}}, local.permissions.allow: *shells}}
        - {<<: *bash, when: {options.agents: {contains: [bypassPermissions]}}, guessed: true}
        - {<<: *bash, when: &hooked {options.hooks.PreToolUse: {returns: [allow]}}, guessed: true} # perhaps only other tools
        - {<<: *bash, when: &answered {options.hooks.PermissionRequest: {returns: [allow]}}, guessed: true}
        - {<<: *bash, when: &prompted {options.permission_prompt_tool_name: {given: true}}, unless: *unasking, guessed: true}
        # Newer releases don't take these modes from a project's file.
        - {<<: *bash, when: &raised {<<: [*project, *no_mode], project.permissions.defaultMode: [bypassPermissions, auto]}, guessed: true}
        - {<<: *bash, when: &flagged {options.extra_args.permission-mode: [bypassPermissions, auto]}, guessed: true}
        - when: {options.permissions.defaultMode: &manual [default, manual, acceptEdits, plan, dontAsk]}
          unless: {options.sandbox.enabled: true}
        - {when: {<<: *here, project.permissions.defaultMode: [default, manual, plan, dontAsk]}, unless: {options.sandbox.enabled: true}}
        - {<<: *bash, when: *classified, guessed: true, note: "with no mode set, a classifier approves commands on the host where it is available"}
        - {<<: *sandboxed, when: {options.sandbox.enabled: true}, unless: {options.sandbox.autoAllowBashIfSandboxed: false}}
        - {<<: *sandboxed, when: {<<: *project, project.sandbox.enabled: true}, unless: null, guessed: true}
      write: # the sandbox holds only commands
        - when: {options.disallowed_tools: &writers {lists: [Write, Edit, NotebookEdit]}}
        - when: {options.permissions.deny: *writers}
        - when: {<<: *here, project.permissions.deny: *writers}
        - {when: *narrowed, unless: {options.tools: {contains: [Write, Edit, MultiEdit, NotebookEdit, claude_code]}}}
        - *planning
        - &notebooks
          when: {options.disallowed_tools: &both {lists: [Write, Edit]}, <<: *bypassed}
          action: writes_files
          reach: host
          guessed: true
          note: NotebookEdit is not denied, and changes the notebooks that the model chooses
        - {<<: *notebooks, when: {options.permissions.deny: *both, <<: *bypassed}}
        - {<<: *notebooks, when: {<<: [*here, *bypassed], project.permissions.deny: *both}}
        - {when: {options.disallowed_tools: *both}, unless: &twins {options.allowed_tools: {contains: [MultiEdit, NotebookEdit]}}}
        - {when: {options.permissions.deny: *both}, unless: *twins}
        - {when: {<<: *here, project.permissions.deny: *both}, unless: *twins}
        - &write {when: *bypassed, action: writes_files, reach: host, note: the built-in tools write where the model chooses}
        - {<<: *write, when: *classified, unless: *no_mode}
        - {<<: *write, when: *switched}
        - {<<: *write, when: *set_aside}
        - {<<: *write, when: {options.allowed_tools: &editors {contains: [Write, Edit, MultiEdit, NotebookEdit]}}}
        - {<<: *write, when: {options.permissions.allow: *editors}}
        - {<<: *write, when: {<<: *here, project.permissions.allow: *editors}}
        - {<<: *write, when: {options.can_use_tool: {allows: [Write, Edit, NotebookEdit]}}, unless: *unasking}
        - &edits {<<: *write, when: {options.permission_mode: acceptEdits}, guessed: true} # in the working folders only
        - {<<: *edits, when: {mode: acceptEdits}}
        - {<<: *edits, when: {options.permissions.defaultMode: acceptEdits, <<: *no_mode}}
        - {<<: *edits, when: {<<: [*project, *no_mode], project.permissions.defaultMode: acceptEdits}}
        - {<<: *edits, when: {<<: *project, project.permissions.allow: *editors}}
        - {<<: *edits, when: {<<: *local, local.permissions.allow: *editors}}
        - {<<: *edits, when: {options.agents: {contains: [bypassPermissions, acceptEdits]}}}
        - {<<: *edits, when: *hooked}
        - {<<: *edits, when: *answered}
        - {<<: *edits, when: *prompted, unless: *unasking}
        - {<<: *edits, when: *raised}
        - {<<: *edits, when: *flagged}
        - when: {options.permissions.defaultMode: *manual}
        - when: {<<: *here, project.permissions.defaultMode: *manual}
        - {<<: *edits, when: *classified}
      read:
        - when: {options.disallowed_tools: {lists: [Read, Grep, Glob]}}
        - {when: *narrowed, unless: {options.tools: {contains: [Read, Grep, Glob, LSP, claude_code]}}}
        - {action: reads_files, note: the built-in tools read the paths that the model chooses}
      web:
        - when: {options.disallowed_tools: {lists: [WebSearch, WebFetch]}}
        - {when: *narrowed, unless: {options.tools: {contains: [WebSearch, WebFetch, claude_code]}}}
        - &web {when: {options.allowed_tools: &browsers {contains: [WebSearch, WebFetch]}}, action: network, note: it can use the web}
        - {<<: *web, when: {options.permission_mode: [bypassPermissions, auto]}}
        - {<<: *web, when: {options.permissions.allow: *browsers}}
        - {<<: *web, when: {<<: *project, project.permissions.allow: *browsers}}
        - {<<: *web, when: {options.can_use_tool: {allows: [WebSearch, WebFetch]}}}
      others: # BUILTIN_TOOL_NAMES
        - when: {options.tools: {contains: [Artifact, ClaudeDesign, Projects, PushNotification, RemoteTrigger, SendFeedback, SendUserFile]}}
          action: sends
          note: a built-in tool sends to an outside service
        - when: {options.tools: {contains: [Skill, TodoWrite, TaskCreate, TaskUpdate, CronCreate, ScheduleWakeup, Workflow, EnterWorktree]}}
          action: computes
          reach: confined
          note: a built-in tool keeps the session's own state
      helpers:
        - when: {options.disallowed_tools: {lists: [Agent]}}
        - when: {options.disallowed_tools: {lists: [Task]}} # its older name
        - {when: *narrowed, unless: {options.tools: {contains: [Agent, Task, claude_code]}}}
        - when: {options.agents: {truthy: true}} # each has its own loop, below
        - &helpers
          when: {options.allowed_tools: {contains: [Agent, Task]}}
          loop: repeats
          caps: {options.max_budget_usd: cost}
          guessed: true
          note: max_turns doesn't count the turns of the sub-agents that the model starts
        - {<<: *helpers, when: {options.tools: {contains: [Agent, Task]}}}
      restarts:
        - &restarts
          when: {options.allowed_tools: &timers {contains: [Workflow, CronCreate, ScheduleWakeup, SetGoal]}}
          opens: [cap]
          note: a built-in tool lets the model start further turns
        - {<<: *restarts, when: {options.tools: *timers}}
      human:
        - {when: {options.hooks.PreToolUse: {asks: true}}, gate: sometimes, note: a hook asks a person before a tool runs}
        - when: {options.permission_mode: [bypassPermissions, dontAsk]}
        - when: {options.permissions.defaultMode: [bypassPermissions, dontAsk], <<: *no_mode}
        - {when: {options.hooks.PermissionRequest: {asks: true}}, gate: sometimes, note: a hook asks a person about the calls that need approval}
        - when: {<<: *narrowed, options.allowed_tools: {lists: [Bash]}, has_tools: false} # the rule shadows the callback
          unless: {options.tools: {contains: [Write, Edit, MultiEdit, NotebookEdit, WebSearch, WebFetch, AskUserQuestion, claude_code]}}
        - when:
            <<: *narrowed
            options.can_use_tool: {asks: true}
            options.permission_mode: default
            options.allowed_tools: &empty {truthy: false}
            options.permissions: *empty
            options.sandbox.enabled: *empty
            options.hooks: *empty
            project.permissions.allow: *empty
            local.permissions.allow: *empty
          unless: {options.tools: {contains: [Read, Grep, Glob, LSP, Agent, Task, Skill, TodoWrite, claude_code]}}
          gate: always
          note: can_use_tool asks a person, and every tool needs approval
        - {when: {options.can_use_tool: {asks: true}}, gate: sometimes, note: can_use_tool asks a person about the calls that need approval}
        - {when: *prompted, opens: [approval], note: "an MCP tool answers the permission prompts, and may ask a person"}
      hooks:
        - when: *bypassed
        - when: {<<: *project, project.hooks: {contains: [PreToolUse, PermissionRequest]}}
          opens: [tools]
          note: a hook in the project's settings may approve any tool
      additions:
        - {when: {options.extra_args: {truthy: true}}, opens: [tools, cap, approval], note: extra_args passes any flag to Claude Code}
        - {when: {options.plugins: {truthy: true}}, opens: [tools], note: "a plug-in may bring tools, hooks and sub-agents"}
        - {when: {options.skills: {truthy: true}}, opens: [tools], note: a skill may approve tools}
        - when: {<<: *project, servers.mcpServers: {truthy: true}}
          unless: {options.strict_mcp_config: true}
          opens: [tools]
          note: the servers of .mcp.json may be loaded
        - {when: {transport: {given: true}}, opens: [tools], note: "a transport of the application's own starts Claude Code, with its own flags"}
    methods:
      query: {role: run}
      receive_response: {role: run, streams_steps: true}
      receive_messages: {role: run, streams_steps: true}
      set_permission_mode: {params: [mode]}
  query: {like: ClaudeSDKClient, params: [prompt, options], starts: true, streams_steps: true}
  ClaudeAgentOptions: {reads: settings}
  ClaudeCodeOptions: {like: ClaudeAgentOptions}
  AgentDefinition:
    defaults: {maxTurns: null}
    tools: [mcpServers]
    facts:
      loop:
        - when: {parent.disallowed_tools: {lists: [Agent]}}
        - when: {parent.disallowed_tools: {lists: [Task]}}
        - {when: {parent.tools: {given: true}}, unless: {parent.tools: {contains: [Agent, Task, claude_code]}}}
        - {when: {tools: {given: true}}, unless: {tools: {truthy: true}}, loop: once, note: the model chooses a sub-agent}
        - loop: repeats
          caps: {maxTurns: steps, parent.max_budget_usd: cost}
          note: "a sub-agent has a loop of its own, which max_turns doesn't count"
  HookMatcher: {}
  tool: {role: tool}
  SdkMcpTool: {role: tool}
  create_sdk_mcp_server: {role: tool}
irrelevant:
  # task_budget only advises the model. A sub-agent's permissionMode is read through `agents`, and its other rules only
  # narrow its parent's. add_dirs widens writes that are already taken to reach the host.
  arguments: [add_dirs, annotations, append_system_prompt, ask_when_auto_mode_cannot_check, background, betas, cli_path,
    client_app, continue_conversation, debug_stderr, description, disallowedTools, effort, enable_file_checkpointing, env,
    fallback_model, fork_session, forward_subagent_text, handler, include_hook_events, include_partial_messages,
    initialPrompt, input_schema, load_timeout_ms, matcher, max_buffer_size, max_thinking_tokens, mcp_tools, memory, model,
    name, on_failure, output_format, permissionMode, prompt, resume, resume_drops_turn, resume_session_at, session_id,
    session_store, session_store_flush, stderr, system_prompt, task_budget, thinking, timeout, user, verbatim_prompts,
    version, wait_for_background_agents]
