name: claude-agent-sdk
title: Claude Agent SDK and Claude Code SDK
imports: [claude_agent_sdk, claude_code_sdk]
---
# Read from claude-agent-sdk 0.2.205 (types.py, _internal/transport/subprocess_cli.py). It drives Claude Code, whose
# settings are described in sdk.d.ts of the JavaScript package; keep claude-agent-sdk-js.yaml in step with this file.
# claude-code.yaml has its tools, modes and rules. What these leave to ask about goes to can_use_tool.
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
    loads: {project: .claude/settings.json, local: .claude/settings.local.json}
    drives:
      agent: claude-code
      options:
        options.permission_mode: mode
        mode: mode
        options.allowed_tools: allow
        options.disallowed_tools: deny
        options.tools: only
        options.permissions: permissions
        options.sandbox: sandbox
        options.setting_sources: sources
        options.cwd: elsewhere
        options.strict_mcp_config: strict_servers
        options.permission_prompt_tool_name: answering_tool
    facts:
      loop:
        - {when: {options.tools: {given: true}, has_tools: false}, unless: {options.tools: {truthy: true}}}
        - loop: repeats
          caps: {options.max_turns: steps, options.max_budget_usd: cost}
          note: the model is called again for as long as it calls tools
      default mode:
        - when: {options.permission_mode: auto}
          unless: &mode_given {options.permission_mode: {given: true}}
          sets: {default_mode: auto}
          guessed: true
          note: with no mode set, a classifier approves where it is available
      sub-agents' mode:
        - when: {options.agents: {contains: [bypassPermissions]}}
          sets: {mode: bypassPermissions}
          guessed: true
          note: a sub-agent has this mode
        - {when: {options.agents: {contains: [acceptEdits]}}, sets: {mode: acceptEdits}, guessed: true, note: a sub-agent has this mode}
      flagged mode:
        - when: {options.extra_args.permission-mode: [bypassPermissions, auto]}
          sets: {mode: bypassPermissions}
          guessed: true
          note: it is passed on as a flag
      approving hooks:
        - &hooked
          when: {options.hooks.PreToolUse: {returns: [allow]}}
          sets: {allow: "*"}
          guessed: true
          note: a hook approves, though perhaps only other tools
        - {<<: *hooked, when: {options.hooks.PermissionRequest: {returns: [allow]}}}
      answers: [{when: {options.can_use_tool: {asks: true}}, sets: {attended: "true"}}]
      answers for Bash: [{when: {options.can_use_tool: {allows: [Bash]}}, sets: {answered: Bash}}]
      answers for Edit: [{when: {options.can_use_tool: {allows: [Edit]}}, sets: {answered: Edit}}]
      answers for Write: [{when: {options.can_use_tool: {allows: [Write]}}, sets: {answered: Write}}]
      answers for NotebookEdit: [{when: {options.can_use_tool: {allows: [NotebookEdit]}}, sets: {answered: NotebookEdit}}]
      answers for WebFetch: [{when: {options.can_use_tool: {allows: [WebFetch]}}, sets: {answered: WebFetch}}]
      answers for WebSearch: [{when: {options.can_use_tool: {allows: [WebSearch]}}, sets: {answered: WebSearch}}]
      answers for ExitPlanMode: [{when: {options.can_use_tool: {allows: [ExitPlanMode]}}, sets: {answered: ExitPlanMode}}]
      helpers:
        - when: {options.disallowed_tools: {lists: [Agent]}}
        - when: {options.disallowed_tools: {lists: [Task]}} # its older name
        - {when: &narrowed {options.tools: {given: true}}, unless: {options.tools: {contains: [Agent, Task, claude_code]}}}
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
        - {when: {options.permissions.defaultMode: [bypassPermissions, dontAsk]}, unless: *mode_given}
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
        - {when: {options.permission_prompt_tool_name: {given: true}}, opens: [approval], note: "an MCP tool answers the permission prompts, and may ask a person"}
      additions:
        - {when: {options.extra_args: {truthy: true}}, opens: [tools, cap, approval], note: extra_args passes any flag to Claude Code}
        - {when: {options.plugins: {truthy: true}}, opens: [tools], note: "a plug-in may bring tools, hooks and sub-agents"}
        - {when: {options.skills: {truthy: true}}, opens: [tools], note: a skill may approve tools}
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
