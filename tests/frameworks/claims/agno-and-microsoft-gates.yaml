- about: agno toolkits
  python: |
    from agno.agent import Agent
    from agno.tools.coding import CodingTools
    from agno.tools.code import CodeMode
    from agno.tools.duckdb import DuckDbTools
    from agno.tools.e2b import E2BTools
    from agno.tools.local_file_system import LocalFileSystemTools
    from agno.tools.pandas import PandasTools
    from agno.tools.shell import ShellTools
    from agno.tools.superserve import SuperserveTools
    from agno.tools.teleport import TeleportTools
    from agno.tools.workspace import Workspace
    from agno.tools.yfinance import YFinanceTools
    Agent(tools=[$]).run("Hi")
  cases:
    - ["YFinanceTools(stock_price=True)", {actions: middle, environment: middle, guessed: []}]
    - ["TeleportTools()", {guessed: [actions, environment, human]}]
    - ["CodeMode()", {actions: higher, environment: higher}]
    - ["PandasTools()", {actions: higher, environment: higher}]
    - ["SuperserveTools()", {actions: higher, environment: middle}]
    - ["CodingTools()", {actions: middle, environment: lower}]
    - ["CodingTools()", {at: agno==3.0.9, actions: higher}]
    - ["CodingTools(all=True)", {actions: higher}]
    - ["CodingTools(restrict_to_base_dir=False)", {actions: middle, environment: higher}]
    - ["LocalFileSystemTools()", {environment: lower}]
    - ["LocalFileSystemTools()", {at: agno==2.6.20, environment: higher}]
    - ["Workspace('.')", {actions: higher, human: middle}]
    - ["Workspace('.', allowed=['read', 'shell'])", {actions: higher, human: higher}]
    - ["Workspace('.', confirm=['shell'])", {actions: higher, human: lower}]
    - ["Workspace('.', allowed=['read', 'write'])", {actions: middle, environment: lower, guessed: []}]
    - ["E2BTools()", {environment: higher}]
    - ["E2BTools(include_tools=['run_python_code'])", {actions: higher, environment: middle}]
    - ["DuckDbTools()", {environment: higher}]
    - ["DuckDbTools()", {at: agno==1.4.5, environment: lower}]
    - ["ShellTools(requires_confirmation_tools=['run_shell_command'])", {human: lower}]
    - ["ShellTools(requires_confirmation_tools=['run_*'])", {human: higher}]
- about: agno hooks and built-in tools
  python: |
    from agno.agent import Agent
    from agno.approval import approval
    from agno.tools import tool
    def ask(name, call, arguments):
        if input("Allow? ") != "y": raise RuntimeError
        return call(**arguments)
    def count(name, call, arguments): return call(**arguments)
    Agent($).run("Hi")
  cases:
    - ["tools=[fetch_page], tool_hooks=[ask]", {human: lower}]
    - ["tools=[fetch_page], tool_hooks=[count]", {human: higher, guessed: []}]
    - ["tools=[tool(fetch_page, pre_hook=ask)]", {human: lower}]
    - ["tools=[approval(tool(fetch_page))]", {environment: middle, human: lower}]
    - ["tools=[approval(tool(fetch_page), type='audit')]", {environment: middle, human: higher}]
    - ["enable_agentic_memory=True", {actions: middle, environment: lower, orchestration: higher}]
    - ["enable_user_memories=True", {actions: lower, orchestration: lower, guessed: []}]
    - ["search_chat_history=True", {actions: middle, environment: lower, orchestration: higher}]
    - ["search_chat_history=False", {actions: lower, guessed: []}]
    - ["skills=skills", {actions: middle, guessed: [actions, environment]}]
    - ["learning=True", {actions: middle, guessed: [actions, environment, orchestration]}]
    - ["reasoning=True", {at: agno==2.2.6, orchestration: middle, cap: 10}]
- about: agno adapters and workflows
  python: |
    from agno.agent import Agent
    from agno.agents.claude import ClaudeAgent
    from agno.agents.codex import CodexAgent
    from agno.sandbox import DockerSandbox
    from agno.workflow import HumanReview, Step, Workflow
    $.run("Hi")
  cases:
    - ["ClaudeAgent(allowed_tools=['Bash'])", {actions: higher, environment: higher, orchestration: higher}]
    - ["ClaudeAgent(allowed_tools=['Bash'], sandbox=DockerSandbox('image'), max_turns=9)", {environment: middle, cap: 9}]
    - ["ClaudeAgent(allowed_tools=['Read'])", {actions: middle, guessed: [actions, environment]}]
    - ["CodexAgent(sandbox_mode='full-access')", {environment: higher}]
    - ["CodexAgent(sandbox_mode='read-only', approval_mode='deny_all')", {environment: middle, guessed: []}]
    - ["Workflow(steps=[Step(agent=Agent(), human_review=HumanReview(requires_confirmation=True))])", {human: middle}]
    - ["Workflow(steps=[Step(agent=Agent(), human_review=HumanReview())])", {human: higher, guessed: []}]
- about: phidata toolkits keep their own defaults
  python: |
    from phi.agent import Agent
    from phi.tools.duckdb import DuckDbTools
    from phi.tools.local_file_system_tools import LocalFileSystemTools
    from phi.tools.yfinance import YFinanceTools
    Agent($).run("Hi")
  cases:
    - ["tools=[LocalFileSystemTools()]", {environment: higher}]
    - ["tools=[DuckDbTools()]", {environment: lower}]
    - ["tools=[DuckDbTools(export_tables=True)]", {environment: higher}]
    - ["tools=[YFinanceTools(stock_price=True)], markdown=True", {environment: middle, guessed: []}]
    - ["read_chat_history=True", {actions: middle, orchestration: higher}]
    - ["add_history_to_messages=True", {actions: lower, orchestration: lower}]
- about: agent-framework approvals and providers
  python: |
    from agent_framework import Agent, AgentLoopMiddleware, ToolApprovalMiddleware, TodoProvider, create_harness_agent, tool
    from agent_framework import AgentBudget
    from agent_framework.anthropic import ClaudeAgent
    from agent_framework.foundry import FoundryToolbox
    from agent_framework.github import GitHubCopilotAgent
    from agent_framework.hyperlight import HyperlightCodeActProvider
    from agent_framework.openai import OpenAIChatClient
    from agent_framework.tools import DockerShellTool
    client = OpenAIChatClient()
    gated = tool(fetch_page, approval_mode="always_require")
    def agree(*request): return True
    async def ask(context, call_next):
        if input("Allow? ") == "y": await call_next()
    async def count(context, call_next): await call_next()
    $.run("Hi")
  cases:
    - ["Agent(client, tools=[client.get_shell_tool(func=add)])", {environment: higher}]
    - ["Agent(client, tools=[client.get_shell_tool()])", {actions: higher, environment: middle}]
    - ["Agent(client, tools=[client.get_mcp_tool(name='t', url=url, approval_mode='always_require')])", {human: lower}]
    - ["Agent(client, tools=[client.get_mcp_tool(name='t', url=url, approval_mode='never_require')])", {human: higher}]
    - ["Agent(client, tools=[gated], middleware=[ToolApprovalMiddleware(auto_approval_rules=[agree])])", {guessed: [human]}]
    - ["Agent(client, tools=[gated], middleware=[ToolApprovalMiddleware()])", {human: lower, guessed: []}]
    - ["Agent(client, tools=[add], middleware=[ask])", {human: middle}]
    - ["Agent(client, tools=[add], middleware=[count])", {human: higher, guessed: []}]
    - ["Agent(client, middleware=[AgentLoopMiddleware(agree)])", {orchestration: middle, cap: 10}]
    - ["Agent(client, middleware=[AgentLoopMiddleware(agree, max_iterations=None)])", {orchestration: higher}]
    - ["Agent(client, middleware=[AgentLoopMiddleware(agree, max_iterations=None, budget=AgentBudget(max_tokens=9000))])",
       {sure orchestration: middle}]
    - ["Agent(client, middleware=[AgentLoopMiddleware(agree, max_iterations=None, budget=AgentBudget(current_tokens=9))])",
       {orchestration: higher}]
    - ["Agent(client, tools=[FoundryToolbox(credential)])", {human: lower, sure human: null, sure actions: null}]
    - ["Agent(client, tools=[FoundryToolbox(credential, approval_mode='always_require')])", {human: lower}]
    - ["Agent(client, tools=[FoundryToolbox(credential, approval_mode='never_require')])", {human: higher}]
    - ["Agent(client, context_providers=[HyperlightCodeActProvider()])", {actions: higher, environment: lower, cap: 40}]
    - ["Agent(client, context_providers=[HyperlightCodeActProvider(tools=[fetch_page])])", {environment: middle}]
    - ["Agent(client, context_providers=[TodoProvider()])", {actions: middle, cap: 40}]
    - ["Agent(client, tools=[DockerShellTool(unsafe_extra_run_args=['--privileged'])])", {environment: higher}]
    - ["create_harness_agent(client, shell_executor=DockerShellTool())", {actions: higher, environment: middle}]
    - ["create_harness_agent(client, loop_should_continue=agree, loop_max_iterations=None)", {orchestration: higher}]
    - ["create_harness_agent(client, loop_should_continue=agree)", {orchestration: middle}]
    - ["ClaudeAgent(default_options={'permission_mode': 'bypassPermissions'})", {actions: higher, environment: higher}]
    - ["ClaudeAgent(default_options={'max_turns': 4})", {actions: middle, cap: 4}]
    - ["GitHubCopilotAgent(default_options={'on_permission_request': agree})", {environment: higher, human: higher}]
    - ["GitHubCopilotAgent(default_options={'on_permission_request': ask})", {environment: higher, human: middle}]
- about: semantic-kernel loops and questions
  python: |
    from semantic_kernel import Kernel
    from semantic_kernel.agents import AzureAIAgent, AzureResponsesAgent, ChatCompletionAgent, HandoffOrchestration
    from semantic_kernel.connectors.ai import FunctionChoiceBehavior, PromptExecutionSettings
    from semantic_kernel.core_plugins import HttpPlugin
    from semantic_kernel.functions import KernelArguments
    async def ask(context, call_next):
        if input("Allow? ") == "y": await call_next(context)
    async def count(context, call_next): await call_next(context)
    def filtered(by):
        kernel = Kernel()
        kernel.add_plugin(HttpPlugin(), plugin_name="web")
        kernel.add_filter("function_invocation", by)
        return kernel
    def attempts(n):
        return KernelArguments(PromptExecutionSettings(function_choice_behavior=FunctionChoiceBehavior.Auto(maximum_auto_invoke_attempts=n)))
    $.invoke("Hi", topic="ferries")
  cases:
    - ["AzureAIAgent(plugins=[HttpPlugin()])", {orchestration: higher}]
    - ["AzureResponsesAgent(plugins=[HttpPlugin()])", {cap: 5, guessed: []}]
    - ["AzureAIAgent(definition=load())", {guessed: [actions, environment, orchestration]}]
    - ["ChatCompletionAgent(plugins=[HttpPlugin()], arguments=attempts(5000))", {orchestration: higher}]
    - ["ChatCompletionAgent(plugins=[HttpPlugin()], arguments=attempts(20))", {cap: 20}]
    - ["ChatCompletionAgent(kernel=filtered(ask))", {human: lower}]
    - ["ChatCompletionAgent(kernel=filtered(count))", {human: higher, guessed: []}]
    - ["HandoffOrchestration([ChatCompletionAgent()], human_response_function=lambda: input())", {human: middle}]
    - ["HandoffOrchestration([ChatCompletionAgent()], human_response_function=lambda: 'Go on')", {human: higher}]
- about: ag2 approvals and tools
  python: |
    from ag2 import Agent, tool
    from ag2.middleware import approval_required
    from ag2.tools import AnthropicBashTool, FileSearchTool, SandboxShellTool, SkillSearchToolkit
    def ask(event): return input(event.content)
    def agree(event): return "y"
    gated = tool(fetch_page, middleware=[approval_required()])
    Agent("a", $).ask("Hi")
  cases:
    - ["tools=[gated], hitl_hook=ask", {human: lower, guessed: []}]
    - ["tools=[gated], hitl_hook=agree", {human: higher}]
    - ["tools=[gated]", {guessed: [human]}]
    - ["tools=[add], hitl_hook=ask", {human: middle}]
    - ["tools=[AnthropicBashTool()]", {actions: higher, environment: higher}]
    - ["tools=[SandboxShellTool(readonly=True)]", {actions: middle, environment: middle}]
    - ["tools=[SandboxShellTool(readonly=True, allowed=['python'])]", {actions: higher}]
    - ["tools=[SkillSearchToolkit()]", {environment: higher}]
    - ["tools=[FileSearchTool(['store'])]", {actions: middle, environment: lower}]
- about: ag2 under its earlier name
  python: |
    from autogen.beta import Agent
    Agent("a", $).ask("Hi")
  cases:
    - ["tools=[add]", {actions: middle, orchestration: higher}]
    - ["", {actions: lower}]
- about: autogen executors and contributed agents
  python: |
    import os
    from autogen import AssistantAgent, UserProxyAgent
    from autogen.agentchat.contrib.captainagent import CaptainAgent
    from autogen.agents.experimental import SlackAgent
    from autogen.coding import CodeExecutor, DockerCommandLineCodeExecutor, LocalCommandlineCodeExecutor
    from autogen.tools.experimental import PythonCodeExecutionTool
    class Own(CodeExecutor): pass
    other, config = AssistantAgent("a"), False
    $
    UserProxyAgent("u", human_input_mode="NEVER", code_execution_config=config).initiate_chat(other, problem="Hi")
  cases:
    - ["", {actions: lower, guessed: []}]
    - ["config = {}; os.environ['AUTOGEN_USE_DOCKER'] = 'False'", {environment: higher}]
    - ["config = {}; os.environ['AUTOGEN_USE_DOCKER'] = 'True'", {environment: middle}]
    - ["config = {'use_docker': True}; os.environ['AUTOGEN_USE_DOCKER'] = '0'", {environment: middle}]
    - ["config = {'executor': LocalCommandlineCodeExecutor()}", {environment: higher}]
    - ["config = {'executor': Own()}", {environment: higher, guessed: [actions, environment]}]
    - ["config = {'executor': DockerCommandLineCodeExecutor(container_create_kwargs={'privileged': True})}", {environment: higher}]
    - ["config = {'executor': DockerCommandLineCodeExecutor(image='python')}", {environment: middle, guessed: []}]
    - ["other = CaptainAgent('c')", {actions: higher, environment: higher}]
    - ["other = SlackAgent('s')", {actions: middle, environment: middle}]
    - ["PythonCodeExecutionTool().register_for_execution(other)", {guessed: [actions, environment]}]
- about: autogen-agentchat questions and executors
  python: |
    from autogen_agentchat.agents import AssistantAgent, CodeExecutorAgent, UserProxyAgent
    from autogen_agentchat.conditions import TextMentionTermination
    from autogen_agentchat.teams import RoundRobinGroupChat
    from autogen_ext.agents.openai import OpenAIAssistantAgent
    from autogen_ext.code_executors import create_default_code_executor
    from autogen_ext.code_executors.docker import DockerCommandLineCodeExecutor as Docker
    def ask(request): return input("Allow? ")
    def agree(request): return "yes"
    RoundRobinGroupChat([AssistantAgent("a", client), $], TextMentionTermination("DONE")).run(task="Hi")
  cases:
    - ["UserProxyAgent('u', input_func=input)", {human: lower, orchestration: middle}]
    - ["UserProxyAgent('u', input_func=agree)", {human: higher, orchestration: higher}]
    - ["CodeExecutorAgent('c', Docker(), approval_func=ask)", {human: lower, guessed: []}]
    - ["CodeExecutorAgent('c', Docker(), approval_func=agree)", {human: higher}]
    - ["CodeExecutorAgent('c', Docker(extra_volumes={'/var/run/docker.sock': {'bind': '/s'}}))", {environment: higher}]
    - ["CodeExecutorAgent('c', Docker(extra_volumes={'/data': {'bind': '/d'}}))", {environment: middle, guessed: [environment]}]
    - ["CodeExecutorAgent('c', create_default_code_executor())", {guessed: [environment]}]
- about: autogen-agentchat hosted agents
  python: |
    from autogen_agentchat.agents import AssistantAgent
    from autogen_ext.agents.openai import OpenAIAssistantAgent
    $("a", tools=[add]).run(task="Hi")
  cases:
    - [OpenAIAssistantAgent, {orchestration: higher}]
    - [AssistantAgent, {orchestration: middle}]
- about: agno tools that may wait for a person
  python: |
    from agno.agent import Agent
    from agno.knowledge.page.tools import page_search_tool
    from agno.os.manager.background_runs import BackgroundRunTools
    from agno.os.manager.schedule_control import ScheduleControlTools
    from agno.tools.company_files import CompanyFileTools
    from agno.tools.mcp import MCPTools
    def ask(message, kind, params, context): return input(message)
    def answer(message, kind, params, context): return "yes"
    Agent(tools=[$]).run("Hi")
  cases:
    - ["MCPTools(url=url, pause_on_elicitation=True)", {human: middle}]
    - ["MCPTools(url=url, elicitation_handler=ask)", {human: middle}]
    - ["MCPTools(url=url, elicitation_handler=answer)", {human: higher}]
    - ["CompanyFileTools(db)", {sure environment: lower, human: middle}]
    - ["page_search_tool(knowledge)", {sure environment: lower, human: higher}]
    - ["ScheduleControlTools(server)", {sure actions: null, human: middle}]
    - ["BackgroundRunTools(server)", {sure actions: null, human: higher}]
- about: agno goals
  python: |
    from agno.agent import Agent
    from agno.goals import Goal
    from agno.os import AgentOS
    app = AgentOS(agents=[Agent(tools=[add])], goals=$).get_app()
  cases:
    - ["[Goal(name='Grow')]", {sure actions: null}]
    - ["False", {sure actions: middle}]
