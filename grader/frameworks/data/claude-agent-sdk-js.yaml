name: claude-agent-sdk-js
title: Claude Agent SDK for JavaScript
language: typescript
imports: ["@anthropic-ai/claude-agent-sdk", "@anthropic-ai/claude-code"]
---
# Read from @anthropic-ai/claude-agent-sdk 0.3.358 (sdk.d.ts, sdk.mjs); keep claude-agent-sdk.yaml in step with this file.
# A deny rule comes first, then the mode and the allow rules, which approve and remove nothing. What is left goes to
# canUseTool, and without one it is refused. A project's file can't raise the mode (filterEscalatingDefaultMode).
distributions: ["@anthropic-ai/claude-agent-sdk", "@anthropic-ai/claude-code"]
releases: {"0.1.0": 2025-09-29, "0.2.50": 2026-02-20, "0.2.119": 2026-04-23, "0.3.286": 2026-09-30, "0.3.358": 2026-12-24}
example: |
  import { query } from "@anthropic-ai/claude-agent-sdk";

  query({ prompt: "2 + 3?" });
symbols:
  query:
    role: agent
    starts: true
    streams_steps: true
    params: [request]
    spreads: [request, options]
    defaults:
      maxTurns: null
      maxBudgetUsd: null
      permissionMode: {since: {"0": default, "0.3.286": auto}}
      settingSources: {since: {"0": "", "0.2.119": "user,project,local"}}
      permissionPrompts: host
    tools: [mcpServers]
    loads: {project: .claude/settings.json, local: .claude/settings.local.json, servers: .mcp.json}
    facts:
      loop:
        - {when: {tools: {given: true}, has_tools: false}, unless: {tools: {truthy: true}}}
        - loop: repeats
          caps: {maxTurns: steps, maxBudgetUsd: cost}
          note: the model is called again for as long as it calls tools
      shell:
        - when: {disallowedTools: {lists: [Bash]}}
          unless: &other_shell {allowedTools: {contains: [PowerShell, Monitor]}}
        - {when: {settings.permissions.deny: {lists: [Bash]}}, unless: *other_shell}
        # A project's files are read only if the agent works in its folder.
        - when:
            <<: &here {settingSources: {contains: [project]}, cwd: {given: false}}
            project.permissions.deny: {lists: [Bash]}
          unless: *other_shell
        - {when: &narrowed {tools: {given: true}}, unless: {tools: {contains: [Bash, PowerShell, Monitor, claude_code]}}}
        - &planning {when: {permissionMode: plan}, unless: {canUseTool: {allows: [ExitPlanMode]}}}
        - &leaks
          when: {sandbox.enabled: true, sandbox.filesystem.disabled: true}
          action: runs_code
          reach: host
          note: Bash runs in a sandbox that leaves the host open
        - {<<: *leaks, when: {sandbox.enabled: true, sandbox.filesystem.allowWrite: {contains: [/, //, "~", ~/]}}}
        - {<<: *leaks, when: {sandbox.enabled: true, sandbox.network.allowUnixSockets: {contains: [/var/run/docker.sock, /run/docker.sock]}}}
        - {<<: *leaks, when: {sandbox.enabled: true, sandbox.network.allowAllUnixSockets: true}, guessed: true}
        - {<<: *leaks, when: {sandbox.enabled: true, sandbox.allowAppleEvents: true}, guessed: true}
        - &sandboxed
          when: {sandbox.enabled: true, sandbox.allowUnsandboxedCommands: false}
          unless: {sandbox.excludedCommands: {truthy: true}}
          action: runs_code
          note: Bash runs in an operating-system sandbox
        - <<: *sandboxed
          when: {<<: *here, project.sandbox.enabled: true, project.sandbox.allowUnsandboxedCommands: false, sandbox: {given: false}}
          unless: {project.sandbox.excludedCommands: {truthy: true}}
        # Any other sandbox lets the model take a command outside, where whatever approves Bash approves it.
        - &bash
          when: &bypassed {permissionMode: bypassPermissions}
          action: runs_code
          reach: host
          note: the built-in Bash tool runs commands on the host
        - {<<: *bash, when: &classified {permissionMode: auto}, unless: &no_mode {permissionMode: {given: false}}}
        - {<<: *bash, when: &set_aside {settings.permissions.defaultMode: [bypassPermissions, auto], <<: *no_mode, version: ">=0.3.286"}}
        - {<<: *bash, when: {allowedTools: {lists: [Bash]}}}
        - {<<: *bash, when: {allowedTools: {lists: ["Bash(*)"]}}}
        - {<<: *bash, when: {settings.permissions.allow: {lists: [Bash]}}}
        - {<<: *bash, when: {<<: *here, project.permissions.allow: {lists: [Bash]}}}
        - {<<: *bash, when: {canUseTool: {allows: [Bash]}, permissionPrompts: host}, unless: &unasking {permissionMode: dontAsk}}
        - &some
          when: {allowedTools: &shells {contains: [Bash, PowerShell, Monitor]}}
          action: runs_code
          reach: host
          guessed: true
          note: a rule allows commands on the host, which may run the model's code
        - {<<: *some, when: {settings.permissions.allow: *shells}}
        - {<<: *some, when: {<<: &project {settingSources: {contains: [project]}}, project.permissions.allow: *shells}}
        - {<<: *some, when: {<<: &local {settingSources: {contains: [local]}}, local.permissions.allow: *shells}}
        - {<<: *bash, when: {agents: {contains: [bypassPermissions]}}, guessed: true}
        - {<<: *bash, when: &hooked {hooks.PreToolUse: {returns: [allow]}}, guessed: true} # perhaps only other tools
        - {<<: *bash, when: &answered {hooks.PermissionRequest: {returns: [allow]}}, guessed: true}
        - {<<: *bash, when: &prompted {permissionPromptToolName: {given: true}}, unless: *unasking, guessed: true}
        - {<<: *bash, when: &flagged {extraArgs.permission-mode: [bypassPermissions, auto]}, guessed: true}
        - when: {settings.permissions.defaultMode: &manual [default, manual, acceptEdits, plan, dontAsk]}
          unless: {sandbox.enabled: true}
        - {when: {<<: *here, project.permissions.defaultMode: [default, manual, plan, dontAsk]}, unless: {sandbox.enabled: true}}
        - &older {when: {version: ">=1"}, unless: {depends_on: ["@anthropic-ai/claude-agent-sdk"]}} # claude-code has no auto mode
        - {<<: *bash, when: *classified, guessed: true, note: "with no mode set, a classifier approves commands on the host where it is available"}
        - {<<: *sandboxed, when: {sandbox.enabled: true}, unless: {sandbox.autoAllowBashIfSandboxed: false}}
        - {<<: *sandboxed, when: {<<: *project, project.sandbox.enabled: true}, unless: null, guessed: true}
      write: # the sandbox holds only commands
        - when: {disallowedTools: &writers {lists: [Write, Edit, NotebookEdit]}}
        - when: {settings.permissions.deny: *writers}
        - when: {<<: *here, project.permissions.deny: *writers}
        - {when: *narrowed, unless: {tools: {contains: [Write, Edit, MultiEdit, NotebookEdit, claude_code]}}}
        - *planning
        - &notebooks
          when: {disallowedTools: &both {lists: [Write, Edit]}, <<: *bypassed}
          action: writes_files
          reach: host
          guessed: true
          note: NotebookEdit is not denied, and changes the notebooks that the model chooses
        - {<<: *notebooks, when: {settings.permissions.deny: *both, <<: *bypassed}}
        - {<<: *notebooks, when: {<<: [*here, *bypassed], project.permissions.deny: *both}}
        - {when: {disallowedTools: *both}, unless: &twins {allowedTools: {contains: [MultiEdit, NotebookEdit]}}}
        - {when: {settings.permissions.deny: *both}, unless: *twins}
        - {when: {<<: *here, project.permissions.deny: *both}, unless: *twins}
        - &write {when: *bypassed, action: writes_files, reach: host, note: the built-in tools write where the model chooses}
        - {<<: *write, when: *classified, unless: *no_mode}
        - {<<: *write, when: *set_aside}
        - {<<: *write, when: {allowedTools: &editors {contains: [Write, Edit, MultiEdit, NotebookEdit]}}}
        - {<<: *write, when: {settings.permissions.allow: *editors}}
        - {<<: *write, when: {<<: *here, project.permissions.allow: *editors}}
        - {<<: *write, when: {canUseTool: {allows: [Write, Edit, NotebookEdit]}, permissionPrompts: host}, unless: *unasking}
        - &edits {<<: *write, when: {permissionMode: acceptEdits}, guessed: true} # in the working folders only
        - {<<: *edits, when: {settings.permissions.defaultMode: acceptEdits, <<: *no_mode}}
        - {<<: *edits, when: {<<: *project, project.permissions.allow: *editors}}
        - {<<: *edits, when: {<<: *local, local.permissions.allow: *editors}}
        - {<<: *edits, when: {agents: {contains: [bypassPermissions, acceptEdits]}}}
        - {<<: *edits, when: *hooked}
        - {<<: *edits, when: *answered}
        - {<<: *edits, when: *prompted, unless: *unasking}
        - {<<: *edits, when: *flagged}
        - when: {settings.permissions.defaultMode: *manual}
        - when: {<<: *here, project.permissions.defaultMode: *manual}
        - *older
        - {<<: *edits, when: *classified}
      read:
        - when: {disallowedTools: {lists: [Read, Grep, Glob]}}
        - {when: *narrowed, unless: {tools: {contains: [Read, Grep, Glob, LSP, claude_code]}}}
        - {action: reads_files, note: the built-in tools read the paths that the model chooses}
      web:
        - when: {disallowedTools: {lists: [WebSearch, WebFetch]}}
        - {when: *narrowed, unless: {tools: {contains: [WebSearch, WebFetch, claude_code]}}}
        - &web {when: {allowedTools: &browsers {contains: [WebSearch, WebFetch]}}, action: network, note: it can use the web}
        - {<<: *web, when: {permissionMode: [bypassPermissions, auto]}}
        - {<<: *web, when: {settings.permissions.allow: *browsers}}
        - {<<: *web, when: {<<: *project, project.permissions.allow: *browsers}}
        - {<<: *web, when: {canUseTool: {allows: [WebSearch, WebFetch]}, permissionPrompts: host}}
      others: # BUILTIN_TOOL_NAMES
        - when: {tools: {contains: [Artifact, ClaudeDesign, Projects, PushNotification, RemoteTrigger, SendFeedback, SendUserFile]}}
          action: sends
          note: a built-in tool sends to an outside service
        - when: {tools: {contains: [Skill, TodoWrite, TaskCreate, TaskUpdate, CronCreate, ScheduleWakeup, Workflow, EnterWorktree]}}
          action: computes
          reach: confined
          note: a built-in tool keeps the session's own state
      helpers:
        - when: {disallowedTools: {lists: [Agent]}}
        - when: {disallowedTools: {lists: [Task]}} # its older name
        - {when: *narrowed, unless: {tools: {contains: [Agent, Task, claude_code]}}}
        - when: {agents: {contains: [maxTurns]}}
          loop: once
          guessed: true
          note: "a sub-agent has a maxTurns of its own, and each is taken to have"
        - when: {agents: {truthy: true}}
          loop: repeats
          caps: {maxBudgetUsd: cost}
          note: "a sub-agent has a loop of its own, which maxTurns doesn't count"
        - &helpers
          when: {allowedTools: {contains: [Agent, Task]}}
          loop: repeats
          caps: {maxBudgetUsd: cost}
          guessed: true
          note: maxTurns doesn't count the turns of the sub-agents that the model starts
        - {<<: *helpers, when: {tools: {contains: [Agent, Task]}}}
      restarts:
        - &restarts
          when: {allowedTools: &timers {contains: [Workflow, CronCreate, ScheduleWakeup, SetGoal]}}
          opens: [cap]
          note: a built-in tool lets the model start further turns
        - {<<: *restarts, when: {tools: *timers}}
      human:
        - {when: {hooks.PreToolUse: {asks: true}}, gate: sometimes, note: a hook asks a person before a tool runs}
        - when: {permissionMode: [bypassPermissions, dontAsk], canUseTool: {asks: true}} # it is never called
        - when: {permissionMode: [bypassPermissions, dontAsk]}
        - when: {settings.permissions.defaultMode: [bypassPermissions, dontAsk], <<: *no_mode}
        - {when: {hooks.PermissionRequest: {asks: true}}, gate: sometimes, note: a hook asks a person about the calls that need approval}
        - when: {permissionPrompts: none}
        - when: {<<: *narrowed, allowedTools: {lists: [Bash]}, has_tools: false} # the rule shadows the callback
          unless: {tools: {contains: [Write, Edit, MultiEdit, NotebookEdit, WebSearch, WebFetch, AskUserQuestion, claude_code]}}
        - when:
            <<: *narrowed
            canUseTool: {asks: true}
            permissionMode: default
            allowedTools: &empty {truthy: false}
            settings.permissions: *empty
            sandbox.enabled: *empty
            hooks: *empty
            project.permissions.allow: *empty
            local.permissions.allow: *empty
          unless: {tools: {contains: [Read, Grep, Glob, LSP, Agent, Task, Skill, TodoWrite, claude_code]}}
          gate: always
          note: canUseTool asks a person, and every tool needs approval
        - {when: {canUseTool: {asks: true}}, gate: sometimes, note: canUseTool asks a person about the calls that need approval}
        - {when: *prompted, opens: [approval], note: "an MCP tool answers the permission prompts, and may ask a person"}
      questions:
        - &question {when: {onElicitation: {asks: true}}, gate: sometimes, note: a tool can put a question to a person}
        - {<<: *question, when: {onUserDialog: {asks: true}}}
      hooks:
        - when: *bypassed
        - when: {<<: *project, project.hooks: {contains: [PreToolUse, PermissionRequest]}}
          opens: [tools]
          note: a hook in the project's settings may approve any tool
      additions:
        - {when: {extraArgs: {truthy: true}}, opens: [tools, cap, approval], note: extraArgs passes any flag to Claude Code}
        - {when: {plugins: {truthy: true}}, opens: [tools], note: "a plug-in may bring tools, hooks and sub-agents"}
        - {when: {skills: {truthy: true}}, opens: [tools], note: a skill may approve tools}
        - when: {<<: *project, servers.mcpServers: {truthy: true}}
          unless: {strictMcpConfig: true}
          opens: [tools]
          note: the servers of .mcp.json may be loaded
        - {when: {agents: {contains: [mcpServers]}}, opens: [tools], note: a sub-agent has MCP servers of its own}
        - {when: {agent: {given: true}}, opens: [tools, cap], note: a named agent's tools and limits apply to the main thread}
        - &settings {when: {settings.sandbox: {given: true}}, opens: [tools], note: these settings may change what is allowed}
        - {<<: *settings, when: {settings: {settings: {given: true}}}, unless: {settings.permissions: {given: true}}}
        - {when: {toolAliases: {truthy: true}}, opens: [tools], note: an alias sends a tool's calls to another tool}
        - {when: {managedSettings: {truthy: true}}, opens: [tools], note: managed settings may restrict the tools}
        - {when: {projectConfigRoot: {given: true}}, opens: [tools], note: the project's settings come from another folder}
        - {when: {spawnClaudeCodeProcess: {given: true}}, opens: [reach], note: "the application starts Claude Code itself, perhaps elsewhere"}
  startup: {like: query, starts: false, methods: {query: {role: run, streams_steps: true, params: [prompt]}}}
  prewarm: {like: startup, methods: {claim: {role: run, streams_steps: true, params: [request], spreads: [request]}}}
  unstable_v2_prompt: {like: query, params: [prompt, options], streams_steps: false}
  unstable_v2_createSession:
    like: query
    starts: false
    params: [options]
    methods: {send: {role: run}, stream: {role: run, streams_steps: true}, receive: {role: run, streams_steps: true}}
  unstable_v2_resumeSession: {like: unstable_v2_createSession, params: [sessionId, options]}
  tool: {role: tool}
  createSdkMcpServer: {role: tool, params: [options]}
irrelevant:
  # taskBudget only advises the model. allowDangerouslySkipPermissions does nothing without the mode.
  # additionalDirectories widens writes that are already taken to reach the host.
  arguments: [abortController, additionalDirectories, agentProgressSummaries, allowDangerouslySkipPermissions, alwaysLoad,
    appendSystemPrompt, askWhenAutoModeCannotCheck, betas, continue, customSystemPrompt, debug, debugFile, effort,
    enableFileCheckpointing, env, executable, executableArgs, fallbackModel, forkSession, forwardSubagentText,
    includeHookEvents, includePartialMessages, initializeTimeoutMs, instructions, jsonSchema, loadTimeoutMs,
    maxThinkingTokens, mcpServersDelivery, model, name, outputFormat, pathToClaudeCodeExecutable, perTaskStopAffordance,
    persistSession, planModeInstructions, pluginDelivery, prompt, promptSuggestions, resume, resumeDropsTurn,
    resumeSessionAt, sessionId, sessionStore, sessionStoreFlush, settingsDelivery, sse, stderr, supportedDialogKinds,
    systemPrompt, taskBudget, thinking, timeout, title, toolConfig, verbatimPrompts, version, websocket]
  environment: [AWS_EXECUTION_ENV, CLAUDE_CODE_BRIDGE_MCP_CARRIER, CLAUDE_CODE_DISABLE_AUTO_MEMORY]
