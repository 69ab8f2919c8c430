name: claude-code
title: Claude Code
language: shell
program: claude
---
# Read from sdk.d.ts of @anthropic-ai/claude-agent-sdk 0.3.358, from code.claude.com/docs/en/agent-sdk/permissions, and from
# anthropics/claude-code-action 1.0.200 and its history. Deny rules come first, then ask rules, the mode and allow rules.
distributions: ["@anthropic-ai/claude-code"]
releases: {"1.0.0": 2025-05-22, "2.1.286": 2026-09-30, "2.1.358": 2026-12-24}
searches: ['"anthropics/claude-code-action" path:.github/workflows', '"claude -p" language:Shell']
example: |
  claude -p "2 + 3?"
started:
  tools:
    Bash: {effect: runs_code, reach: host, takes_commands: true}
    PowerShell: &shell {effect: runs_code, reach: host, takes_commands: true, only_if_named: true}
    Monitor: *shell
    Edit: {effect: writes_files, reach: host, also_called: [MultiEdit, Replace]}
    Write: {effect: writes_files, reach: host}
    NotebookEdit: {effect: writes_files, reach: host, also_called: [NotebookEditCell], doubt: it changes only notebooks}
    Read: {effect: reads_files, default: allow, also_called: [View, NotebookRead]}
    Grep: {effect: reads_files, default: allow, also_called: [GrepTool]}
    Glob: {effect: reads_files, default: allow, also_called: [GlobTool]}
    LS: &reads {effect: reads_files, default: allow, only_if_named: true}
    LSP: *reads
    WebFetch: {effect: network, brings: web, also_called: [Fetch]}
    WebSearch: {effect: network, brings: web}
    Agent: &own {effect: computes, reach: confined, default: allow, only_if_named: true, also_called: [Task]}
    TodoWrite:
      <<: *own
      also_called: [TodoRead, TaskCreate, TaskUpdate, TaskGet, TaskList, TaskOutput, TaskStop, BashOutput, KillBash, KillShell,
        BatchTool, ToolSearch, EnterPlanMode, ExitPlanMode, AskUserQuestion, StructuredOutput, SendMessage]
    Skill: {<<: *own, also_called: [SlashCommand]}
    Workflow: {<<: *own, also_called: [CronCreate, ScheduleWakeup, SetGoal, EnterWorktree]}
    Artifact: &sends {effect: sends, default: allow, only_if_named: true}
    ClaudeDesign: *sends
    Projects: *sends
    PushNotification: *sends
    RemoteTrigger: *sends
    SendFeedback: *sends
    SendUserFile: *sends
  modes:
    bypassPermissions: {allow: ["*"]}
    auto: {allow: ["*"]} # a classifier approves, and that is not a person
    acceptEdits: {allow: [Edit, Write, NotebookEdit], working_folder_only: true}
    default: {also_called: [manual]}
    dontAsk: {never_asks: true}
    plan: {deny: [Bash, PowerShell, Monitor, Edit, Write, NotebookEdit], left_by: ExitPlanMode}
  presets:
    - sets: {default_mode: default, may_leave_sandbox: "true", sandbox_approves: "true", transcript: "true"}
    - {since: 2026-09-30, sets: {default_mode: auto}, doubt: "with no mode set, a classifier approves where it is available"}
  switches:
    -p --print: {headless: "true"}
    --dangerously-skip-permissions: {mode: bypassPermissions}
    --strict-mcp-config: {strict_servers: "true"}
    --no-session-persistence: {transcript: "false"}
    --verbose: {output_format: verbose}
    --bare: {hooks_off: "true", strict_servers: "true"}
    --chrome: {addition: a browser}
    ? >-
      -c --continue -r --resume -d --debug -w --worktree --allow-dangerously-skip-permissions --include-partial-messages
      --include-hook-events --replay-user-messages --fork-session --ide --no-chrome --disable-slash-commands --mcp-debug
      --enable-auto-mode --exclude-dynamic-system-prompt-sections
    : null
  flags:
    --permission-mode: mode
    --max-turns: max_turns
    --max-budget-usd: max_cost
    --settings: settings
    --setting-sources: sources
    --output-format: output_format
    --permission-prompt-tool: answering_tool
    --plugin-dir --agent: addition
    ? >-
      --model --fallback-model --effort --system-prompt --system-prompt-file --append-system-prompt --append-system-prompt-file
      --input-format --json-schema --session-id --agents --debug-file -n --name --max-thinking-tokens
    : null
  list_flags:
    --allowedTools --allowed-tools: allow
    --disallowedTools --disallowed-tools: deny
    --tools: only
    --mcp-config: server_files
    --add-dir --betas: null
  settings_files: {.claude/settings.json: project, .claude/settings.local.json: local}
  server_files: [.mcp.json]
  command_files: [".claude/commands/{}.md", ".claude/skills/{}/SKILL.md"]
  keys:
    permissions.allow: allow
    permissions.ask: ask
    permissions.deny: deny
    permissions.defaultMode: default_mode
    allowed-tools: allow
    hooks: hooks
    disableAllHooks: hooks_off
    mcpServers: servers
    disabledMcpjsonServers: not_servers
    sandbox.enabled: sandboxed
    sandbox.autoAllowBashIfSandboxed: sandbox_approves
    sandbox.allowUnsandboxedCommands: may_leave_sandbox
    sandbox.excludedCommands: outside_sandbox
    sandbox.filesystem.disabled: sandbox_opening
    sandbox.filesystem.allowWrite: sandbox_opening
    sandbox.network.allowUnixSockets: sandbox_opening
    sandbox.network.allowAllUnixSockets: sandbox_opening
    sandbox.allowAppleEvents: sandbox_opening
  actions:
    - uses: [anthropics/claude-code-action]
      before: 2025-08-25
      releases: &releases
        {"0": 2025-08-22, "1.0.0": 2025-08-25, "1.0.16": 2025-10-29, "1.0.65": 2026-03-01, "1.0.200": 2026-08-22}
      branches: &beta {beta: 2025-08-22, v0: 2025-08-22}
      checks_write_access: true
      servers: &servers # the others are its own, and offer parts of the first
        {github: &github github-mcp-server, github_comment: *github, github_inline_comment: *github, github_ci: *github, github_file_ops: *github}
      inputs: &old_inputs
        allowed_tools: allow
        disallowed_tools: deny
        max_turns: max_turns
        timeout_minutes: max_minutes
        mcp_config: server_files
        settings: settings
        allowed_bots: extra_bots
      presets:
        - sets:
            allow: >-
              Edit, Write, Bash(git add:*), Bash(git commit:*), Bash(git push:*), Bash(git rm:*),
              mcp__github_comment__update_claude_comment
            max_minutes: "30"
            prints_steps: "true"
    - uses: [anthropics/claude-code-action]
      releases: *releases
      checks_write_access: true
      steps_output: execution_file
      servers: *servers
      inputs: &inputs
        prompt: prompt
        claude_args: arguments
        settings: settings
        plugins: addition
        allowed_non_write_users: extra_users
        allowed_bots: extra_bots
        show_full_output: prints_steps
        display_report: {prints_steps: "true"}
      presets:
        - unless_given: [prompt]
          sets: &mentioned
            mode: acceptEdits
            allow: Bash(git add:*), Bash(git commit:*), Bash(git push:*), Bash(git rm:*), mcp__github_comment__update_claude_comment
        - {given: [track_progress], sets: *mentioned}
        - &printed {before: 2025-10-29, sets: {prints_steps: "true"}}
        - {before: 2026-03-01, unless_given: [display_report], sets: {prints_steps: "true"}} # in the job's summary
    - uses: &base [anthropics/claude-code-base-action, anthropics/claude-code-action/base-action]
      before: 2025-08-25
      branches: *beta
      inputs: *old_inputs
      presets: [{sets: {max_minutes: "10", prints_steps: "true"}}]
    - uses: *base
      steps_output: execution_file
      inputs: {<<: [*inputs, *old_inputs]}
      presets: [*printed]
