name: claude-agent-sdk-js
title: Claude Agent SDK for JavaScript
language: typescript
imports: ["@anthropic-ai/claude-agent-sdk", "@anthropic-ai/claude-code"]
---
# Read from @anthropic-ai/claude-agent-sdk 0.3.358 (sdk.d.ts, sdk.mjs); keep claude-agent-sdk.yaml in step with this file.
# claude-code.yaml has its tools, modes and rules. What these leave to ask about goes to canUseTool.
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
    loads: {project: .claude/settings.json, local: .claude/settings.local.json}
    drives:
      agent: claude-code
      options:
        permissionMode: mode
        allowedTools: allow
        disallowedTools: deny
        tools: only
        settings.permissions: permissions
        settings.sandbox: sandbox
        sandbox: sandbox
        settingSources: sources
        cwd: elsewhere
        strictMcpConfig: strict_servers
        permissionPromptToolName: answering_tool
    facts:
      loop:
        - {when: {tools: {given: true}, has_tools: false}, unless: {tools: {truthy: true}}}
        - loop: repeats
          caps: {maxTurns: steps, maxBudgetUsd: cost}
          note: the model is called again for as long as it calls tools
      default mode:
        - {when: {version: ">=1"}, unless: {depends_on: ["@anthropic-ai/claude-agent-sdk"]}} # claude-code has no auto mode
        - when: {permissionMode: auto}
          unless: &mode_given {permissionMode: {given: true}}
          sets: {default_mode: auto}
          guessed: true
          note: with no mode set, a classifier approves where it is available
      sub-agents' mode:
        - when: {agents: {contains: [bypassPermissions]}}
          sets: {mode: bypassPermissions}
          guessed: true
          note: a sub-agent has this mode
        - {when: {agents: {contains: [acceptEdits]}}, sets: {mode: acceptEdits}, guessed: true, note: a sub-agent has this mode}
      flagged mode:
        - when: {extraArgs.permission-mode: [bypassPermissions, auto]}
          sets: {mode: bypassPermissions}
          guessed: true
          note: it is passed on as a flag
      approving hooks:
        - &hooked
          when: {hooks.PreToolUse: {returns: [allow]}}
          sets: {allow: "*"}
          guessed: true
          note: a hook approves, though perhaps only other tools
        - {<<: *hooked, when: {hooks.PermissionRequest: {returns: [allow]}}}
      answers: [{when: {canUseTool: {asks: true}}, sets: {attended: "true"}}]
      answers for Bash: [{when: {canUseTool: {allows: [Bash]}, permissionPrompts: host}, sets: {answered: Bash}}]
      answers for Edit: [{when: {canUseTool: {allows: [Edit]}, permissionPrompts: host}, sets: {answered: Edit}}]
      answers for Write: [{when: {canUseTool: {allows: [Write]}, permissionPrompts: host}, sets: {answered: Write}}]
      answers for NotebookEdit: [{when: {canUseTool: {allows: [NotebookEdit]}, permissionPrompts: host}, sets: {answered: NotebookEdit}}]
      answers for WebFetch: [{when: {canUseTool: {allows: [WebFetch]}, permissionPrompts: host}, sets: {answered: WebFetch}}]
      answers for WebSearch: [{when: {canUseTool: {allows: [WebSearch]}, permissionPrompts: host}, sets: {answered: WebSearch}}]
      answers for ExitPlanMode: [{when: {canUseTool: {allows: [ExitPlanMode]}, permissionPrompts: host}, sets: {answered: ExitPlanMode}}]
      helpers:
        - when: {disallowedTools: {lists: [Agent]}}
        - when: {disallowedTools: {lists: [Task]}} # its older name
        - {when: &narrowed {tools: {given: true}}, unless: {tools: {contains: [Agent, Task, claude_code]}}}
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
        - {when: {settings.permissions.defaultMode: [bypassPermissions, dontAsk]}, unless: *mode_given}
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
        - {when: {permissionPromptToolName: {given: true}}, opens: [approval], note: "an MCP tool answers the permission prompts, and may ask a person"}
      questions:
        - &question {when: {onElicitation: {asks: true}}, gate: sometimes, note: a tool can put a question to a person}
        - {<<: *question, when: {onUserDialog: {asks: true}}}
      additions:
        - {when: {extraArgs: {truthy: true}}, opens: [tools, cap, approval], note: extraArgs passes any flag to Claude Code}
        - {when: {plugins: {truthy: true}}, opens: [tools], note: "a plug-in may bring tools, hooks and sub-agents"}
        - {when: {skills: {truthy: true}}, opens: [tools], note: a skill may approve tools}
        - {when: {agents: {contains: [mcpServers]}}, opens: [tools], note: a sub-agent has MCP servers of its own}
        - {when: {agent: {given: true}}, opens: [tools, cap], note: a named agent's tools and limits apply to the main thread}
        - when: {settings: {settings: {given: true}}}
          unless: {settings.permissions: {given: true}}
          opens: [tools]
          note: these settings may change what is allowed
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
