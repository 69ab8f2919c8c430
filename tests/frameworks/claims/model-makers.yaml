- about: openai-agents
  python: |
    from agents import Agent, CodeInterpreterTool, RunConfig, Runner, WebSearchTool, function_tool, set_tracing_disabled
    plain, adder = Agent(name="plain"), Agent(name="adder", tools=[function_tool(add)])
    $
  cases:
    - ['Runner.run(plain, "Hi")', {actions: lower, orchestration: lower, observability: middle}]
    - ['Runner.run(Agent(name="a", handoffs=[plain]), "Hi")', {actions: lower, orchestration: middle}]
    - ['Runner.run(Agent(name="a", handoffs=[adder]), "Hi")', {actions: middle, cap: 10}]
    - ['Runner.run(adder, "Hi", max_turns=None)', {orchestration: higher}]
    - ['Runner.run(adder, "Hi", run_config=RunConfig(tracing_disabled=True))', {observability: higher}]
    - ['set_tracing_disabled(True); Runner.run(adder, "Hi")', {observability: higher}]
    - ['Runner.run(Agent(name="a", tools=[function_tool(add, needs_approval=True)]), "Hi")', {human: lower}]
    - ['Runner.run(Agent(name="a", tools=[function_tool(add, needs_approval=True), WebSearchTool()]), "")', {human: middle}]
    - ['Runner.run(Agent(name="a", tools=[CodeInterpreterTool()]), "Hi")', {actions: higher, environment: middle}]
- about: a package of the project's own called agents
  files:
    agents.py: |
      class Agent:
          def __init__(self, instructions): self.instructions = instructions
  python: |
    from agents import Agent
    Agent(instructions="Sell houses.")
  cases:
    - ["", {status: no_agent}]
- about: claude-agent-sdk
  at: claude-agent-sdk==0.2.160
  python: |
    from claude_agent_sdk import ClaudeAgentOptions, query
    query(prompt="Hi", options=ClaudeAgentOptions($))
  cases:
    - ["", {actions: middle, environment: middle, orchestration: higher, human: higher}]
    - ["tools=[]", {actions: lower, orchestration: lower}]
    - [max_budget_usd=2, {orchestration: middle}]
    - ['allowed_tools=["Bash"]', {actions: higher, environment: higher}]
    - ['allowed_tools=["Read"], permission_mode="bypassPermissions"', {actions: higher}]
    - ['disallowed_tools=["Bash"], permission_mode="bypassPermissions"', {actions: middle, environment: higher}]
    - ['allowed_tools=["Bash"], sandbox={"enabled": True, "allowUnsandboxedCommands": False}', {actions: higher, environment: middle}]
- about: claude-code-sdk
  python: |
    from claude_code_sdk import ClaudeCodeOptions, ClaudeSDKClient
    async def main():
        async with ClaudeSDKClient(options=ClaudeCodeOptions(allowed_tools=["Bash"], max_turns=$)) as client:
            await client.query("Hi")
    main()
  cases:
    - ["999", {actions: higher, orchestration: middle}]
    - ["1000", {orchestration: higher}]
- about: google-adk
  python: |
    from google.adk.agents import Agent, LoopAgent, SequentialAgent
    from google.adk.code_executors import BuiltInCodeExecutor, ContainerCodeExecutor, UnsafeLocalCodeExecutor
    from google.adk.tools import FunctionTool, google_search
    root_agent = $
  cases:
    - ['SequentialAgent(name="s", sub_agents=[Agent(name="a")])', {actions: lower, orchestration: lower}]
    - ['LoopAgent(name="l", sub_agents=[Agent(name="a")], max_iterations=3)', {orchestration: middle}]
    - ['Agent(name="a", tools=[add])', {orchestration: higher, cap: 500}]
    - ['Agent(name="a", tools=[google_search])', {actions: middle, environment: middle, orchestration: middle}]
    - ['Agent(name="a", tools=[FunctionTool(add, require_confirmation=True)])', {human: lower}]
    - ['Agent(name="a", code_executor=UnsafeLocalCodeExecutor())', {actions: higher, environment: higher}]
    - ['Agent(name="a", code_executor=BuiltInCodeExecutor())', {environment: middle}]
    - ['Agent(name="a", code_executor=ContainerCodeExecutor())', {at: google-adk==2.3.0, environment: middle}]
    - ['Agent(name="a", code_executor=ContainerCodeExecutor())', {at: google-adk==2.4.0, environment: lower}]
- about: google-adk runner
  python: |
    from google.adk.agents import Agent, RunConfig
    from google.adk.runners import Runner
    Runner(agent=Agent(name="a", tools=[add])).run(new_message="Hi", $)
  cases:
    - [run_config=RunConfig(max_llm_calls=500), {orchestration: middle}]
    - [run_config=RunConfig(), {orchestration: higher}]
- about: google-adk YAML
  files:
    root_agent.yaml: |
      name: redraft
      agent_class: LoopAgent
      $
  cases:
    - ["max_iterations: 4", {orchestration: middle, cap: 4}]
    - ["", {orchestration: higher}]
