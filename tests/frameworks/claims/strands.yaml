- about: strands vended tools
  at: strands-agents==1.72.0
  python: |
    from strands import Agent
    from strands.sandbox.docker import DockerSandbox
    from strands.sandbox.not_a_sandbox_local_environment import NotASandboxLocalEnvironment
    from strands.vended_tools import make_shell, notebook, programmatic_tool_caller, python_repl, read, shell, write
    Agent($)("Hi")
  cases:
    - ["tools=[shell]", {actions: higher, environment: higher, orchestration: higher, human: higher, guessed: []}]
    - ["tools=[python_repl]", {actions: higher, human: higher}]
    - ['tools=[shell], sandbox=DockerSandbox("box")', {actions: higher, environment: middle}]
    - ['tools=[make_shell(sandbox=DockerSandbox("box"))]', {environment: middle}]
    - ['tools=[make_shell(sandbox=NotASandboxLocalEnvironment())], sandbox=DockerSandbox("box")', {environment: higher}]
    - ['sandbox=DockerSandbox("box")', {actions: higher, environment: middle, orchestration: higher}]
    - ["sandbox=NotASandboxLocalEnvironment()", {actions: lower}]
    - ["tools=[write]", {actions: middle, environment: higher}]
    - ["tools=[read]", {environment: middle}]
    - ["tools=[notebook]", {environment: lower}]
    - ["tools=[programmatic_tool_caller, add]", {actions: higher, environment: lower}]
    - ["load_tools_from_directory=True", {guessed: [actions, environment, orchestration]}]
    - ['name="helper", system_prompt="Help."', {guessed: []}]
- about: strands approval
  at: strands-agents==1.72.0
  python: |
    from strands import Agent
    from strands.vended_interventions.hitl import HumanInTheLoop
    Agent(tools=[fetch_page, add], interventions=[HumanInTheLoop($)])("Hi")
  cases:
    - ["", {human: lower}]
    - ['ask="stdio"', {human: lower}]
    - ["ask=lambda prompt: input(prompt)", {human: lower}]
    - ['ask=lambda prompt: "yes"', {human: higher}]
    - ['allowed_tools=["add"]', {human: middle}]
    - ['allowed_tools=["add", "fetch_page"]', {human: higher}]
    - ['allowed_tools=["*"]', {human: higher}]
    - ['allowed_tools=["*", "!fetch_page"]', {human: middle}]
    - ['"auto"', {human: middle}]
- about: strands caps
  at: strands-agents==1.72.0
  python: |
    from strands import Agent
    from strands.multiagent import GraphBuilder, Swarm
    from strands.vended_plugins.goal import GoalLoop
    inner = Agent(tools=[add])
    $
  cases:
    - ['inner("Hi", limits={"turns": 5})', {orchestration: middle, cap: 5}]
    - ['inner("Hi", limits={"structured_output_attempts": 5})', {orchestration: higher}]
    - ['Agent(tools=[inner.as_tool()])("Hi", limits={"turns": 5})', {orchestration: middle}]
    - ['Agent(tools=[inner.as_tool()])("Hi", limits={"turns": 5})', {at: strands-agents==1.62.0, orchestration: higher}]
    - ['Swarm([inner])("Hi")', {orchestration: middle}]
    - ['Swarm([inner], node_timeout=None)("Hi")', {orchestration: higher}]
    - ['Agent(plugins=[GoalLoop("Be right.")])("Hi")', {orchestration: higher}]
    - ['Agent(plugins=[GoalLoop("Be right.", max_attempts=3)])("Hi")', {orchestration: middle}]
- about: strands-tools
  at: strands-agents-tools==0.8.12
  python: |
    import os
    from strands import Agent
    from strands_tools import calculator, cron, current_time, http_request, load_tool, mcp_client, shell, use_agent
    $
  cases:
    - ['Agent(tools=[shell])("Hi")', {human: lower}]
    - ['Agent(tools=[shell])("Hi")', {at: strands-agents-tools==0.7.0, human: middle}]
    - ["os.environ['STRANDS_NON_INTERACTIVE'] = 'true'\nAgent(tools=[shell])('Hi')", {human: higher}]
    - ["os.environ['BYPASS_TOOL_CONSENT'] = 'true'\nAgent(tools=[cron])('Hi')", {actions: higher, human: higher}]
    - ['Agent(tools=[cron])("Hi")', {human: lower}]
    - ['Agent(tools=[shell, calculator])("Hi")', {human: middle}]
    - ['Agent(tools=[load_tool])("Hi")', {human: lower}]
    - ['Agent(tools=[load_tool])("Hi")', {at: strands-agents-tools==0.8.2, human: higher}]
    - ['Agent(tools=[mcp_client])("Hi")', {actions: higher, environment: higher, human: higher}]
    - ['Agent(tools=[calculator])("Hi")', {actions: middle, environment: lower}]
    - ['Agent(tools=[calculator])("Hi")', {at: strands-agents-tools==0.5.3, actions: higher}]
    - ['Agent(tools=[http_request])("Hi")', {environment: middle, human: middle}]
    - ['Agent(tools=[use_agent])("Hi", limits={"turns": 5})', {orchestration: higher}]
    - ['Agent(tools=[current_time])("Hi", limits={"turns": 5})', {orchestration: middle}]
