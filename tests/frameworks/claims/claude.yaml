- about: claude-agent-sdk modes
  at: claude-agent-sdk==0.2.205
  python: &query |
    from claude_agent_sdk import AgentDefinition, ClaudeAgentOptions, HookMatcher, query
    from claude_agent_sdk import PermissionResultAllow, PermissionResultDeny
    async def ask(name, args, context):
        return PermissionResultAllow() if input(f"Allow {name}? ") == "y" else PermissionResultDeny()
    async def approve(name, args, context):
        return PermissionResultAllow()
    async def readers(name, args, context):
        return PermissionResultAllow() if name in ("Read", "Grep") else PermissionResultDeny()
    async def approving_hook(call, call_id, context):
        return {"hookSpecificOutput": {"permissionDecision": "allow"}}
    async def idle_hook(call, call_id, context):
        return {}
    async def asking_hook(call, call_id, context):
        return {} if input("Allow? ") == "y" else {"hookSpecificOutput": {"permissionDecision": "deny"}}
    query(prompt="Hi", options=ClaudeAgentOptions($))
  cases:
    - ["", {actions: higher, environment: higher, human: higher, guessed: [actions, environment]}]
    - ["", {at: claude-agent-sdk==0.2.162, actions: middle, environment: middle, guessed: []}]
    - ['permission_mode="auto"', {actions: higher, environment: higher, human: higher, guessed: []}]
    - ['permission_mode="default"', {actions: middle, environment: middle, guessed: []}]
    - ['permission_mode="acceptEdits"', {actions: middle, environment: higher}]
    - ['permission_mode="dontAsk", can_use_tool=ask', {actions: middle, environment: middle, human: higher}]
    - ['permission_mode="dontAsk", allowed_tools=["Bash"]', {actions: higher}]
    - ['permission_mode="plan"', {actions: middle, environment: middle}]
    - ['permission_mode="plan", can_use_tool=approve', {actions: higher}]
    - ['permission_mode="plan", can_use_tool=readers', {actions: middle}]
- about: claude-agent-sdk tools
  at: claude-agent-sdk==0.2.160
  python: *query
  cases:
    - ['tools=["Bash"], permission_mode="bypassPermissions"', {actions: higher, orchestration: higher}]
    - ['tools=[], permission_mode="bypassPermissions"', {actions: lower, environment: lower, orchestration: lower}]
    - ['tools=["WebSearch"], permission_mode="bypassPermissions"', {actions: middle, environment: middle}]
    - ['tools=["TodoWrite"]', {actions: middle, environment: lower}]
    - ['tools=["PushNotification"]', {actions: middle, environment: middle}]
    - ['permission_mode="bypassPermissions", disallowed_tools=["Bash", "Write"]', {actions: middle, environment: higher, guessed: []}]
    - ['permission_mode="bypassPermissions", disallowed_tools=["Bash", "Write", "Edit"]', {environment: higher}]
    - ['permission_mode="bypassPermissions", disallowed_tools=["Bash", "Write", "Edit", "NotebookEdit"]', {environment: middle}]
    - ['disallowed_tools=["Read", "WebFetch", "WebSearch"]', {environment: middle}]
    - ['allowed_tools=["PowerShell"], disallowed_tools=["Bash"]', {actions: higher}]
    - ['allowed_tools=["NotebookEdit"]', {actions: middle, environment: higher}]
    - ['allowed_tools=["Bash(npm test)"]', {sure actions: middle}]
    - ['allowed_tools=["Bash(npm test)", "Edit"]', {sure actions: higher}]
    - ['extra_args={"dangerously-skip-permissions": None}', {guessed: [actions, environment, orchestration, human]}]
    - ['plugins=[{"type": "local", "path": "extras"}]', {guessed: [actions, environment]}]
    - ['model="sonnet", system_prompt="Be brief.", cwd="work"', {guessed: []}]
- about: claude-agent-sdk sandbox
  at: claude-agent-sdk==0.2.160
  python: |
    from claude_agent_sdk import ClaudeAgentOptions, query
    query(prompt="Hi", options=ClaudeAgentOptions(tools=["Bash"], $))
  cases:
    - ['sandbox={"enabled": True}', {actions: higher, environment: middle}]
    - ['sandbox={"enabled": True, "autoAllowBashIfSandboxed": False}', {actions: lower}]
    - ['sandbox={"enabled": True}, permission_mode="bypassPermissions"', {environment: higher}]
    - ['sandbox={"enabled": True}, allowed_tools=["Bash"]', {environment: higher}]
    - ['sandbox={"enabled": True, "allowUnsandboxedCommands": False}, permission_mode="bypassPermissions"', {environment: middle}]
    - ['sandbox={"enabled": True, "allowUnsandboxedCommands": False, "excludedCommands": ["docker"]}, allowed_tools=["Bash"]', {environment: higher}]
    - ['sandbox={"enabled": True, "filesystem": {"disabled": True}}', {environment: higher}]
    - ['sandbox={"enabled": True, "filesystem": {"allowWrite": ["/"]}}', {environment: higher}]
    - ['sandbox={"enabled": True, "filesystem": {"allowWrite": ["./out"]}}', {environment: middle}]
    - ['sandbox={"enabled": True, "network": {"allowUnixSockets": ["/var/run/docker.sock"]}}', {environment: higher}]
    - ['sandbox={"enabled": True, "network": {"allowedDomains": ["pypi.org"]}}', {environment: middle}]
- about: claude-agent-sdk callbacks and hooks
  at: claude-agent-sdk==0.2.160
  python: *query
  cases:
    - [can_use_tool=ask, {actions: higher, human: middle, guessed: []}]
    - [can_use_tool=approve, {actions: higher, environment: higher, human: higher}]
    - [can_use_tool=readers, {actions: middle, environment: middle, human: higher}]
    - ['can_use_tool=ask, tools=["Bash", "Write"]', {human: lower}]
    - ['can_use_tool=ask, tools=["Bash", "Read"]', {human: middle}]
    - ['can_use_tool=ask, tools=["Bash"], allowed_tools=["Bash"]', {human: higher}]
    - ['hooks={"PreToolUse": [HookMatcher(hooks=[approving_hook])]}', {actions: higher, human: higher}]
    - ['hooks={"PreToolUse": [HookMatcher(hooks=[idle_hook])]}', {actions: middle, human: higher, guessed: []}]
    - ['permission_mode="bypassPermissions", hooks={"PreToolUse": [HookMatcher("Bash", [asking_hook])]}', {human: middle}]
- about: claude-agent-sdk sub-agents
  at: claude-agent-sdk==0.2.160
  python: *query
  cases:
    - ['max_turns=5, agents={"helper": AgentDefinition("Helps", "Help.")}', {orchestration: higher}]
    - ['max_turns=5, agents={"helper": AgentDefinition("Helps", "Help.", maxTurns=3)}', {orchestration: middle}]
    - ['max_budget_usd=1, agents={"helper": AgentDefinition("Helps", "Help.")}', {orchestration: middle}]
    - ['max_turns=5, tools=["Read"], agents={"helper": AgentDefinition("Helps", "Help.")}', {orchestration: middle}]
    - ['max_turns=5, allowed_tools=["Read", "Task"]', {orchestration: higher}]
    - ['agents={"helper": AgentDefinition("Helps", "Help.", permissionMode="bypassPermissions")}', {actions: higher}]
    - ['agents={"helper": AgentDefinition("Helps", "Help.", tools=["Bash"])}', {actions: middle}]
- about: claude-agent-sdk mode changed on the way
  at: claude-agent-sdk==0.2.160
  python: |
    from claude_agent_sdk import ClaudeSDKClient
    client = ClaudeSDKClient()
    client.set_permission_mode("$")
    client.query("Hi")
  cases:
    - [bypassPermissions, {actions: higher}]
    - [plan, {actions: middle}]
- about: claude-agent-sdk deny rules of the project
  at: claude-agent-sdk==0.2.160
  files:
    .claude/settings.json: '{"permissions": {"deny": ["Bash", "Write", "Edit", "NotebookEdit"]}}'
    app.py: |
      from claude_agent_sdk import ClaudeAgentOptions, query
      query(prompt="Hi", options=ClaudeAgentOptions(permission_mode="bypassPermissions", $))
  cases:
    - ["", {actions: middle, environment: middle}]
    - ["setting_sources=[]", {actions: higher}]
    - ['cwd="/srv/other"', {actions: higher}]
    - ["", {at: claude-agent-sdk==0.1.52, actions: higher}]
- about: claude-agent-sdk default mode of the project
  at: claude-agent-sdk==0.2.160
  files:
    .claude/settings.json: '{"permissions": {"defaultMode": "$"}}'
    app.py: |
      from claude_agent_sdk import query
      query(prompt="Hi")
  cases:
    - [bypassPermissions, {actions: higher}]
    - [acceptEdits, {actions: middle, environment: higher}]
    - [dontAsk, {at: claude-agent-sdk==0.2.205, actions: middle, environment: middle}]
- about: claude-agent-sdk settings file
  at: claude-agent-sdk==0.2.160
  files:
    agent-settings.json: '{"permissions": {$}}'
    app.py: |
      from claude_agent_sdk import ClaudeAgentOptions, query
      query(prompt="Hi", options=ClaudeAgentOptions(settings="agent-settings.json"))
  cases:
    - ['"allow": ["Bash"]', {actions: higher}]
    - ['"allow": ["Bash"], "deny": ["Bash"]', {actions: middle}]
    - ['"defaultMode": "bypassPermissions"', {actions: higher}]
- about: claude-agent-sdk-js
  at: "@anthropic-ai/claude-agent-sdk==0.2.50"
  typescript: |
    import readline from "node:readline/promises";
    import { query } from "@anthropic-ai/claude-agent-sdk";
    const terminal = readline.createInterface({ input: process.stdin });
    const ask = async (name) => ((await terminal.question(`Allow ${name}?`)) === "y" ? { behavior: "allow" } : { behavior: "deny" });
    const readers = async (name) => (["Read", "Grep"].includes(name) ? { behavior: "allow" } : { behavior: "deny" });
    const bypass = { permissionMode: "bypassPermissions", allowDangerouslySkipPermissions: true };
    query({ prompt: "Hi", options: { $ } });
  cases:
    - ['model: "sonnet"', {actions: middle, environment: middle, guessed: []}]
    - ["", {at: "@anthropic-ai/claude-agent-sdk==0.3.286", actions: higher, guessed: [actions, environment]}]
    - ["", {at: "@anthropic-ai/claude-code==1.0.128", actions: middle}]
    - ['...bypass, tools: ["Bash"], sandbox: { enabled: true, allowUnsandboxedCommands: true }', {environment: higher, orchestration: higher}]
    - ['...bypass, tools: ["Bash"], sandbox: { enabled: true, allowUnsandboxedCommands: false }', {environment: middle}]
    - ['...bypass, sandbox: { enabled: true, allowUnsandboxedCommands: false }', {environment: higher}]
    - ["canUseTool: readers", {actions: middle, environment: middle, human: higher}]
    - ["canUseTool: ask", {actions: higher, human: middle}]
    - ["...bypass, canUseTool: ask", {human: higher}]
    - ['canUseTool: ask, permissionPrompts: "none"', {actions: middle, human: higher}]
    - ['settings: { permissions: { allow: ["Bash"] } }', {actions: higher}]
    - ['settings: "elsewhere.json"', {actions: middle, guessed: [actions, environment]}]
    - ['hooks: { PreToolUse: [{ hooks: [async () => ({ hookSpecificOutput: { permissionDecision: "allow" } })] }] }', {actions: higher}]
    - ['hooks: { PreToolUse: [{ hooks: [async () => ({})] }] }', {actions: middle}]
    - ['maxTurns: 5, agents: { helper: { prompt: "Help." } }', {orchestration: higher}]
    - ['maxTurns: 5, agents: { helper: { prompt: "Help.", maxTurns: 3 } }', {orchestration: middle}]
    - ['agents: { helper: { prompt: "Help.", permissionMode: "bypassPermissions" } }', {actions: higher}]
- about: claude-agent-sdk-js sessions
  at: "@anthropic-ai/claude-agent-sdk==0.2.50"
  typescript: |
    import { startup, unstable_v2_createSession } from "@anthropic-ai/claude-agent-sdk";
    $
  cases:
    - ['await unstable_v2_createSession({ allowedTools: ["Bash"] }).send("Hi");', {actions: higher}]
    - ['await unstable_v2_createSession({ model: "sonnet" }).send("Hi");', {actions: middle}]
    - ['(await startup({ options: { allowedTools: ["Bash"] } })).query("Hi");', {actions: higher}]
- about: claude-agent-sdk rules of the project beside a callback
  at: claude-agent-sdk==0.2.160
  files:
    .claude/settings.json: '{"permissions": {"allow": [$]}}'
    app.py: |
      from claude_agent_sdk import ClaudeAgentOptions, query
      query(prompt="Hi", options=ClaudeAgentOptions(tools=["Bash", "Write"], can_use_tool=lambda name, *rest: input(name)))
  cases:
    - ['"Write"', {human: middle}]
    - ["", {human: lower}]
