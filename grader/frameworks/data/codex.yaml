name: codex
title: Codex CLI
language: shell
program: codex
---
# Read from developers.openai.com/codex (sandboxing, approvals), execpolicy/README.md, and action.yml of openai/codex-action.
# Commands run unasked in an operating-system sandbox. A rule or an approval lets one out of it, and the strictest rule wins.
distributions: ["@openai/codex"]
searches: ['"openai/codex-action" path:.github/workflows', '"codex exec" language:Shell']
example: |
  codex exec "2 + 3?"
started:
  tools:
    shell: {effect: runs_code, reach: host, takes_commands: true}
    apply_patch: {effect: writes_files, reach: host, in_sandbox: true}
    web_search: {effect: network, brings: web, only_if_named: true}
  prefix_rules: true
  servers_need_approval: false
  modes:
    danger-full-access: {allow: ["*"]}
    workspace-write: {sandboxed: true, allow: [apply_patch], also_called: [":workspace"]}
    read-only: {sandboxed: true, also_called: [":read-only"]}
  presets:
    - sets: {default_mode: read-only, may_leave_sandbox: "true", sandbox_approves: "true", transcript: "true", prints_steps: "true"}
  switches:
    exec e review: {headless: "true"}
    --full-auto: {mode: workspace-write}
    --yolo --dangerously-bypass-approvals-and-sandbox: {mode: danger-full-access}
    --search: {allow: web_search}
    --ephemeral: {transcript: "false"}
    --json --experimental-json: {output_format: stream-json verbose}
    --skip-git-repo-check --oss --last --uncommitted --ignore-user-config --ignore-rules --no-alt-screen: null
  flags:
    -s --sandbox: mode
    -c --config: override
    -p --profile: section
    --add-dir: sandbox_opening
    -C --cd: elsewhere
    ? >-
      -m --model -i --image -o --output-last-message --output-schema --color -a --ask-for-approval --base --commit --title
      --enable --disable --local-provider
    : null
  settings_files: {.codex/config.toml: project}
  rule_folder: .codex/rules
  sections: profiles
  keys:
    sandbox_mode: default_mode
    profile: section
    sandbox_workspace_write.writable_roots: sandbox_opening
    tools.web_search: {allow: web_search}
    web_search: {allow: web_search}
    mcp_servers: servers
  actions:
    - uses: [openai/codex-action]
      checks_write_access: true
      inputs: {sandbox: mode, codex-args: arguments, codex_args: arguments, allow-users: extra_users, allow-bots: extra_bots}
      presets: [{sets: {default_mode: workspace-write}}]
