name: opencode
title: opencode
language: shell
program: opencode
---
# Read from opencode.ai/docs/permissions, for both of its formats, and from cli/cmd/run.ts and the GitHub agent's
# assertPermissions. The last rule that matches wins, and an agent's rules come after the project's.
distributions: [opencode-ai]
searches: ['"opencode/github" path:.github/workflows', '"opencode run" language:Shell']
example: |
  opencode run "2 + 3?"
started:
  tools:
    bash: {effect: runs_code, reach: host, takes_commands: true, also_called: [shell]}
    edit: {effect: writes_files, reach: host, also_called: [patch, multiedit], doubt: outside the working folder it asks}
    read: {effect: reads_files}
    grep: {effect: reads_files}
    glob: {effect: reads_files}
    webfetch: {effect: network, brings: web}
    websearch: {effect: network, brings: web, only_if_named: true, also_called: [codesearch]}
    task:
      effect: computes
      reach: confined
      only_if_named: true
      also_called: [subagent, write, list, lsp, skill, todoread, todowrite, question, external_directory, doom_loop]
  order: last
  otherwise: allow
  server_tool_prefix: ""
  server_tool_separator: _
  modes:
    build: {}
    plan: {deny: [edit]}
  presets:
    - sets: {default_mode: build, transcript: "true", prints_steps: "true"}
  switches:
    run: {headless: "true"}
    --auto --dangerously-skip-permissions: {answered: "*"}
    -c --continue --share --fork --print-logs --thinking --pure: null
  flags:
    --agent: section
    --dir: elsewhere
    --attach --command: addition
    -m --model -s --session -f --file --format --title --port --variant --log-level --prompt: null
  settings_files: {opencode.json: project, opencode.jsonc: project, .opencode/opencode.json: project, .opencode/opencode.jsonc: project}
  sections: agent
  section_files: [".opencode/agent/{}.md", ".opencode/agents/{}.md"]
  keys:
    tools: rule_table
    permission: rule_table
    permissions: rule_list
    OPENCODE_PERMISSION: rule_table
    OPENCODE_CONFIG: settings
    OPENCODE_CONFIG_CONTENT: settings
    default_agent: section
    steps: max_turns
    maxSteps: max_turns
    mcp: servers
    plugin: addition
  actions:
    - uses: [sst/opencode/github, anomalyco/opencode/github]
      checks_write_access: true
      inputs: {agent: section}
