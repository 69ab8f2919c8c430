- about: claude-agent-sdk project settings
  at: claude-agent-sdk==0.2.160
  files: &claude
    .claude/settings.json: '{"permissions": {"allow": ["Bash(npm run:*)"]}}'
    app.py: |
      from claude_agent_sdk import ClaudeAgentOptions, query
      query(prompt="Hi", options=ClaudeAgentOptions($))
  cases:
    - ["", {actions: higher, environment: higher}]
    - ["setting_sources=[]", {actions: middle}]
    - ['disallowed_tools=["Bash"]', {actions: middle}]
    - ['allowed_tools=["Bash"], disallowed_tools=["Bash(rm:*)"]', {actions: higher}]
- about: claude-agent-sdk project settings, before they were loaded by default
  at: claude-agent-sdk==0.1.50
  files: *claude
  cases:
    - ["", {actions: middle}]
    - ['setting_sources=["project"]', {actions: higher}]
- about: claude-agent-sdk project settings in TypeScript
  files:
    .claude/settings.json: '{"permissions": {"allow": ["Edit"]}}'
    app.ts: |
      import { query } from "@anthropic-ai/claude-agent-sdk";
      query({ prompt: "Hi", options: { permissionMode: "default", settingSources: [$] } });
  cases:
    - ['"project"', {actions: middle, environment: higher}]
    - ['"user"', {environment: middle}]
- about: pydantic-ai spec files
  files:
    agent.yaml: "{model: 'openai:gpt-4o', capabilities: [$]}"
    app.py: |
      from pydantic_ai import Agent
      Agent.from_file("agent.yaml").run_sync("Hi")
  cases:
    - ["", {actions: lower, orchestration: lower}]
    - [Thinking, {actions: lower}]
    - [WebSearch, {actions: middle, environment: middle, cap: 50}]
    - ["{LocalWorkspace: {working_dir: out}}", {actions: higher, environment: higher}]
- about: pydantic-ai specs
  python: |
    from pydantic_ai import Agent
    Agent.from_spec({"model": "openai:gpt-4o", "capabilities": [$]}).run_sync("Hi")
  cases:
    - ["", {actions: lower}]
    - ['"WebFetch"', {actions: middle, environment: middle}]
- about: crewai JSON projects
  files:
    crew.jsonc: |
      // Tasks run in order.
      {"agents": ["analyst"], "tasks": [{"description": "See https://example.com", "expected_output": "A note",},],}
    agents/analyst.jsonc: |
      {
        /* "tools": ["CodeInterpreterTool"],
        */
        "role": "Analyst", "goal": "Explain", "backstory": "Careful", $
      }
  cases:
    - ["", {actions: lower, orchestration: lower}]
    - ['"tools": ["SerperDevTool"], "settings": {"max_iter": 7}', {actions: middle, environment: middle, cap: 7}]
    - ['"tools": ["CodeInterpreterTool"]', {actions: higher}]
- about: autonomy disabled tools
  files:
    .autonomy/tools.yaml: "tools: {disabled_tools: [$]}"
    app.py: |
      from autonomy.cli import build_agent_loop
      build_agent_loop(workspace, db_path).run("Hi")
  cases:
    - [shell.execute, {actions: higher}]
    - ["shell.execute, process.start", {actions: middle}]
