name: gemini-cli
title: Gemini CLI
language: shell
program: gemini
---
# Read from gemini-cli-core 0.61.0 (policy/config.ts, policies/*.toml, chatRecordingService.ts), and from action.yml of
# google-github-actions/run-gemini-cli. The rule with the highest priority wins, and `tools.core` outranks the mode.
distributions: ["@google/gemini-cli"]
searches: ['"google-github-actions/run-gemini-cli" path:.github/workflows', '"gemini -p" language:Shell']
example: |
  gemini -p "2 + 3?"
started:
  tools:
    run_shell_command: {effect: runs_code, reach: host, takes_commands: true, also_called: [ShellTool]}
    write_file: {effect: writes_files, reach: host, in_sandbox: true, also_called: [WriteFileTool], doubt: &checked it stays in the working folder}
    replace: {effect: writes_files, reach: host, in_sandbox: true, also_called: [EditTool, edit], doubt: *checked}
    read_file: {effect: reads_files, default: allow, also_called: [ReadFileTool, read_many_files, ReadManyFilesTool]}
    grep_search: {effect: reads_files, default: allow, also_called: [GrepTool, search_file_content, grep]}
    glob: {effect: reads_files, default: allow, also_called: [GlobTool]}
    list_directory: {effect: reads_files, default: allow, also_called: [LSTool]}
    google_web_search: {effect: network, default: allow, brings: web, also_called: [WebSearchTool]}
    web_fetch: {effect: network, brings: web, also_called: [WebFetchTool]}
    save_memory: {effect: computes, reach: confined, default: allow, only_if_named: true, also_called: [MemoryTool, write_todos, activate_skill]}
  prefix_rules: true
  only_also_allows: true
  server_tool_prefix: mcp_
  server_tool_separator: _
  modes:
    yolo: {allow: ["*"]}
    auto_edit: {allow: [write_file, replace, web_fetch]}
    default: {}
    plan: {deny: [run_shell_command, write_file, replace]}
  presets:
    - sets: {default_mode: default, may_leave_sandbox: "false", sandbox_approves: "false"}
    - {since: 2025-08-18, sets: {transcript: "true"}}
  switches:
    -y --yolo: {mode: yolo}
    -s --sandbox: {sandboxed: "true"}
    -p --prompt: {headless: "true"}
    -d --debug: {prints_steps: "true"}
    -i --prompt-interactive -a --all-files --all_files -r --resume -w --worktree --skip-trust --checkpointing --raw-output: null
  flags:
    --approval-mode: mode
    -o --output-format: output_format
    --policy --admin-policy: rule_files
    -m --model --include-directories --session-id --sandbox-image: null
  list_flags:
    --allowed-tools: allow
    --allowed-mcp-server-names: only_servers
    -e --extensions: addition
  settings_files: {.gemini/settings.json: project}
  keys:
    tools.core: only
    coreTools: only
    tools.allowed: allow
    allowedTools: allow
    tools.exclude: deny
    excludeTools: deny
    tools.confirmationRequired: ask
    general.defaultApprovalMode: default_mode
    tools.sandbox: sandboxed
    sandbox: sandboxed
    GEMINI_SANDBOX: sandboxed
    tools.discoveryCommand: addition
    model.maxSessionTurns: max_turns
    maxSessionTurns: max_turns
    mcpServers: servers
    mcp.allowed: only_servers
    mcp.excluded: not_servers
    policyPaths: rule_files
    rule: rule_list
    hooks: hooks
  actions:
    - uses: [google-github-actions/run-gemini-cli]
      replaces_settings: true
      inputs: {settings: settings, extensions: addition, gemini_debug: {prints_steps: "true"}, upload_artifacts: {prints_steps: "true"}}
      presets: [{sets: {mode: yolo}}]
