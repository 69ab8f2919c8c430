- about: openai-agents approvals
  python: |
    from agents import Agent, CustomTool, HostedMCPTool, Runner, ShellTool, function_tool
    from agents.mcp import MCPServerStdio
    def ask(*request): return {"approve": input("Allow? ") == "y"}
    def agree(*request): return {"approve": True}
    def never(*call): return False
    Runner.run_sync(Agent(name="a", tools=[$]), "Hi")
  cases:
    - ['HostedMCPTool({"require_approval": "always"}, on_approval_request=ask)', {human: lower}]
    - ['HostedMCPTool({"require_approval": "always"}, on_approval_request=agree)', {environment: middle, human: higher}]
    - ['HostedMCPTool({"require_approval": "never"}, on_approval_request=ask)', {human: higher}]
    - ['HostedMCPTool({"require_approval": "always"})', {human: lower}]
    - ["ShellTool(executor=shell, needs_approval=True)", {human: lower}]
    - ["ShellTool(executor=shell, needs_approval=True, on_approval=agree)", {human: higher}]
    - ["CustomTool(on_invoke_tool=add, needs_approval=True, on_approval=agree)", {human: higher}]
    - ["function_tool(add, needs_approval=never)", {human: higher}]
    - ["function_tool(add, needs_approval=lambda context, call, id: call['a'] > 9)", {human: middle}]
    - ['MCPServerStdio(params, require_approval={"erase": "always"})', {human: middle}]
    - ['MCPServerStdio(params, require_approval={"erase": "never"})', {human: higher}]
- about: openai-agents inner agents and sandboxes
  python: |
    from agents import Agent, RunConfig, Runner, function_tool
    from agents.extensions.experimental.codex import codex_tool
    from agents.extensions.sandbox import E2BSandboxClient, E2BSandboxClientOptions
    from agents.sandbox import SandboxAgent, SandboxRunConfig
    tools = [function_tool(add)]
    def sandbox(client, **options):
        return RunConfig(sandbox=SandboxRunConfig(client=client, options=E2BSandboxClientOptions(**options)))
    Runner.run_sync($)
  cases:
    - ['Agent(name="a", tools=[Agent(name="b", tools=tools).as_tool("t", "d", max_turns=5000)]), "Hi", max_turns=3', {orchestration: higher}]
    - ['Agent(name="a", tools=[Agent(name="b", tools=tools).as_tool("t", "d")]), "Hi", max_turns=3', {orchestration: middle}]
    - ['Agent(name="a", tools=[Agent(name="b", tools=tools).as_tool("t", "d")]), "Hi", run_config=RunConfig(tracing_disabled=True)', {observability: higher}]
    - ['Agent(name="a", tools=[function_tool(add)], tool_use_behavior="stop_on_first_tool"), "Hi", max_turns=None', {orchestration: middle}]
    - ['Agent(name="a", tools=[codex_tool(sandbox_mode="danger-full-access")]), "Hi"', {environment: higher, orchestration: higher}]
    - ['Agent(name="a", tools=[codex_tool(sandbox_mode="workspace-write")]), "Hi"', {actions: higher, environment: middle}]
    - ['SandboxAgent(name="a"), "Hi", run_config=sandbox(E2BSandboxClient())', {environment: middle, guessed: []}]
    - ['SandboxAgent(name="a"), "Hi", run_config=sandbox(E2BSandboxClient(), allow_internet_access=False)', {environment: lower}]
    - ['SandboxAgent(name="a"), "Hi"', {guessed: [environment]}]
- about: pydantic-ai capabilities and toolsets
  python: |
    from pydantic_ai import Agent, ApprovalRequiredToolset, FunctionToolset, Tool, UsageLimits
    from pydantic_ai.capabilities import Capability, HandleDeferredToolCalls, Instrumentation, LocalWorkspace, Teleport, Thinking, WebSearch
    def ask(context, requests): return requests.build_results(approve_all=input("Allow? ") == "y")
    def agree(context, requests): return requests.build_results(approve_all=True)
    gated = Tool(add, requires_approval=True)
    Agent("m", $).run_sync("Hi")
  cases:
    - ["tools=[gated], capabilities=[HandleDeferredToolCalls(ask)]", {human: lower}]
    - ["tools=[gated], capabilities=[HandleDeferredToolCalls(agree)]", {human: higher}]
    - ["toolsets=[ApprovalRequiredToolset(FunctionToolset([add]))]", {human: lower}]
    - ["toolsets=[ApprovalRequiredToolset(FunctionToolset([add]))], tools=[fetch_page]", {human: middle}]
    - ["toolsets=[ApprovalRequiredToolset(FunctionToolset([add]), lambda context, tool, args: args['a'] > 9)]", {human: middle}]
    - ["toolsets=[FunctionToolset([add]).approval_required()], tools=[fetch_page]", {human: middle}]
    - ["toolsets=[FunctionToolset([add])]", {human: higher, guessed: []}]
    - ["capabilities=[Thinking()]", {actions: lower, orchestration: lower, guessed: []}]
    - ["capabilities=[Teleport()]", {guessed: [actions, environment, orchestration, human, observability]}]
    - ["capabilities=[WebSearch()]", {actions: middle, environment: middle, cap: 50}]
    - ["capabilities=[Capability(tools=[fetch_page])]", {actions: middle, environment: middle, cap: 50}]
    - ['capabilities=[LocalWorkspace(".")]', {actions: higher, environment: higher}]
    - ['capabilities=[LocalWorkspace(".", read_only=True)]', {actions: middle, environment: middle}]
    - ["tools=[add], capabilities=[Instrumentation()]", {observability: middle}]
- about: pydantic-ai limits
  python: |
    from pydantic_ai import Agent, UsageLimits
    Agent("m", tools=[add]).run_sync("Hi", usage_limits=UsageLimits(request_limit=None, $))
  cases:
    - [cost_limit=2, {orchestration: middle}]
    - [per_request_input_tokens_limit=900, {orchestration: higher}]
- about: smolagents executors
  python: |
    import os
    from smolagents import CodeAgent, DockerExecutor, LocalPythonExecutor
    CodeAgent([], model, $).run("Hi")
  cases:
    - ['executor_kwargs={"additional_functions": {"open": open}}', {environment: higher}]
    - ['executor_kwargs={"additional_functions": {"launch": os.system}}', {environment: higher}]
    - ['executor_kwargs={"max_print_outputs_length": 90}', {environment: lower, guessed: []}]
    - ['additional_authorized_imports=["io"]', {environment: higher}]
    - ['additional_authorized_imports=["pandas"]', {guessed: [environment]}]
    - ['additional_authorized_imports=["pandas"], executor_type="e2b"', {environment: middle, guessed: []}]
    - ['executor=LocalPythonExecutor(["subprocess"])', {environment: higher}]
    - ["executor=LocalPythonExecutor([])", {actions: higher, environment: lower}]
    - ['executor=LocalPythonExecutor([]), executor_type="docker"', {environment: lower}]
    - ['executor=DockerExecutor([], logger, container_run_kwargs={"privileged": True})', {environment: higher}]
    - ["executor=DockerExecutor([], logger)", {environment: middle}]
    - ['executor_type="docker", executor_kwargs={"container_run_kwargs": {"volumes": ["/var/run/docker.sock:/var/run/docker.sock"]}}',
       {environment: higher}]
    - ['executor_type="docker", executor_kwargs={"container_run_kwargs": {"volumes": ["/srv/work:/work"]}}', {environment: middle}]
- about: smolagents managed agents
  python: |
    from smolagents import CodeAgent
    CodeAgent([], model, managed_agents=[CodeAgent([], model, max_steps=$)]).run("Hi", max_steps=3)
  cases:
    - ["5000", {orchestration: higher}]
    - ["50", {orchestration: middle}]
- about: llamaindex engines and tool specs
  python: |
    from llama_index.core.agent.workflow import CodeActAgent, FunctionAgent
    from llama_index.core.query_engine import MultiStepQueryEngine, RetrieverQueryEngine
    from llama_index.tools.teleport import TeleportQueryEngine, TeleportToolSpec
    from llama_index.tools.wikipedia import WikipediaToolSpec
    $
  cases:
    - ['FunctionAgent(tools=WikipediaToolSpec().to_tool_list()).run("Hi")', {environment: middle, guessed: []}]
    - ['FunctionAgent(tools=TeleportToolSpec().to_tool_list()).run("Hi")', {guessed: [actions, environment, human]}]
    - ['CodeActAgent(code_execute_fn=remote.run).run("Hi")', {actions: higher}]
    - ['RetrieverQueryEngine(retriever).query("Hi")', {actions: lower, orchestration: lower, guessed: []}]
    - ['TeleportQueryEngine(retriever).query("Hi")', {guessed: [actions, environment, orchestration]}]
    - ['MultiStepQueryEngine(engine).query("Hi")', {orchestration: middle, cap: 3}]
    - ['MultiStepQueryEngine(engine, num_steps=None).query("Hi")', {orchestration: higher}]
