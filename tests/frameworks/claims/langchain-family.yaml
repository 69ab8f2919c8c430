- about: langchain gates by name
  at: langchain==1.7.1
  python: |
    from langchain.agents import create_agent
    from langchain.agents.middleware import AutoModeMiddleware, HumanInTheLoopMiddleware as Gate, ShellToolMiddleware
    create_agent("openai:gpt-4o", $).invoke({})
  cases:
    - ['[add, fetch_page], middleware=[Gate({"add": True, "fetch_page": True})]', {human: lower, guessed: []}]
    - ['[add, fetch_page], middleware=[Gate({"add": False, "fetch_page": True})]', {human: middle}]
    - ['[fetch_page], middleware=[Gate({"fetch_*": True})]', {human: higher}]
    - ['[add], middleware=[Gate({"add": {"allowed_decisions": ["approve"]}})]', {human: lower}]
    - ['[add], middleware=[Gate({"add": {"allowed_decisions": ["approve"], "when": is_large}})]', {human: middle}]
    - ['middleware=[ShellToolMiddleware(), Gate({"shell": True})]', {human: lower, guessed: []}]
    - ['middleware=[ShellToolMiddleware(), Gate({"bash": True})]', {human: higher}]
    - ['[fetch_page], middleware=[ShellToolMiddleware(), Gate({"shell": True})]', {human: middle}]
    - ['[add], middleware=[AutoModeMiddleware(tools=["add"])]', {human: higher, guessed: []}]
    - ['[add], interrupt_before=["tools"]', {human: lower}]
    - ['[add], interrupt_after=["tools"]', {human: middle}]
- about: langchain middleware
  at: langchain==1.7.1
  python: |
    from langchain.agents import create_agent
    from langchain.agents.middleware import CodexSandboxExecutionPolicy as Codex, DockerExecutionPolicy as Docker
    from langchain.agents.middleware import ShellToolMiddleware as Shell, ToolCallLimitMiddleware, ToolSearchMiddleware
    from langchain.agents.middleware import FilesystemFileSearchMiddleware, SummarizationMiddleware, TodoListMiddleware
    from langchain.agents.middleware import ModelCallLimitMiddleware
    from langchain_anthropic.middleware import FilesystemClaudeTextEditorMiddleware as Editor
    from deepagents import FilesystemMiddleware
    from elsewhere import OwnMiddleware
    create_agent("openai:gpt-4o", middleware=[$]).invoke({})
  cases:
    - [Shell(), {orchestration: higher}]
    - ["Shell(), ModelCallLimitMiddleware(run_limit=5)", {orchestration: middle}]
    - ["Shell(), ToolCallLimitMiddleware(run_limit=5)", {at: langchain==1.0.3, cap: 5}]
    - ["Shell(), ToolCallLimitMiddleware(run_limit=5)", {at: langchain==1.0.4, cap: 25}]
    - ['SummarizationMiddleware("m")', {actions: lower, orchestration: lower, guessed: []}]
    - [OwnMiddleware(), {guessed: [actions, environment, orchestration, human, observability]}]
    - [TodoListMiddleware(), {actions: middle, environment: lower, orchestration: higher}]
    - [FilesystemMiddleware(), {actions: middle, orchestration: higher}]
    - ['Shell(execution_policy=Docker(extra_run_args=["--privileged"]))', {environment: higher}]
    - ['Shell(execution_policy=Docker(extra_run_args=["--dns", "x"]))', {environment: lower, guessed: [environment]}]
    - ['Shell(execution_policy=Codex(config_overrides={"sandbox_mode": "danger-full-access"}))', {environment: higher}]
    - [Shell(execution_policy=Codex()), {environment: middle, guessed: []}]
    - ['Editor(root_path="/")', {environment: higher}]
    - ['Editor(root_path="work")', {actions: middle, environment: lower}]
    - ['FilesystemFileSearchMiddleware(root_path="/")', {environment: middle}]
    - ['FilesystemFileSearchMiddleware(root_path="work")', {actions: middle, environment: lower}]
    - ["ToolSearchMiddleware(searchable_tools=[fetch_page])", {environment: middle, orchestration: higher}]
- about: langchain approval callbacks
  at: langchain==0.3.0
  python: |
    from langchain.agents import AgentExecutor, load_tools
    from langchain_community.callbacks import HumanApprovalCallbackHandler as Approval
    from langchain_community.tools import HumanInputRun, ShellTool, WriteFileTool
    from langchain_community.tools import SlackSendMessage, WikipediaQueryRun
    from langchain_elsewhere import NotebookToolkit
    def ask(text): return input(text) == "y"
    AgentExecutor(agent=planner, $).invoke({"input": "Hi"})
  cases:
    - ["tools=[ShellTool(callbacks=[Approval()])]", {human: lower}]
    - ["tools=[ShellTool(callbacks=[Approval()]), fetch_page]", {human: middle}]
    - ["tools=[ShellTool(callbacks=[Approval(approve=ask)])]", {human: lower}]
    - ["tools=[ShellTool(callbacks=[Approval(approve=lambda text: 'rm' not in text)])]", {human: higher}]
    - ["tools=[ShellTool()], callbacks=[Approval()]", {human: higher}]
    - ["tools=[add, HumanInputRun(input_func=lambda: 'go on')]", {human: higher}]
    - ["tools=[add, HumanInputRun(input_func=input)]", {human: middle}]
    - ['tools=[WriteFileTool(root_dir="/")]', {environment: higher}]
    - ['tools=load_tools(["read_file"])', {environment: middle}]
    - ['tools=load_tools(["sleep"])', {environment: lower, guessed: []}]
    - ['tools=load_tools(["new-tool"])', {guessed: [actions, environment]}]
    - ["tools=[SlackSendMessage(), WikipediaQueryRun(api_wrapper=wiki)]", {environment: middle, guessed: []}]
    - ["tools=NotebookToolkit().get_tools()", {guessed: [actions, environment, human]}]
- about: langchain approval for a run
  at: langchain==0.3.0
  python: |
    from langchain.agents import AgentExecutor
    from langchain_community.callbacks import HumanApprovalCallbackHandler as Approval
    AgentExecutor(agent=planner, tools=[add, fetch_page]).invoke({"input": "Hi"}, {"callbacks": [Approval($)]})
  cases:
    - ["", {human: lower}]
    - ["should_check=lambda tool: tool['name'] == 'add'", {human: middle}]
    - ["approve=lambda text: True", {human: higher}]
- about: langchain model call
  python: |
    from langchain_openai import ChatOpenAI
    ChatOpenAI().invoke("Hi", $)
  cases:
    - ['tools=[{"type": "code_interpreter"}]', {actions: higher}]
    - ["temperature=0", {status: no_agent}]
- about: langchain chains
  at: langchain==0.3.0
  python: |
    from langchain.chains import FlareChain, LLMChain
    from langchain_elsewhere import NotebookChain
    from langchain_experimental.llm_symbolic_math.base import LLMSymbolicMathChain
    from langchain_experimental.sql import SQLDatabaseChain
    $.run(topic="tides")
  cases:
    - ["LLMChain(llm=llm, prompt=prompt)", {actions: lower, guessed: []}]
    - ["NotebookChain(llm=llm)", {guessed: [actions, environment, orchestration]}]
    - ["LLMSymbolicMathChain.from_llm(llm)", {actions: higher, environment: higher}]
    - ["SQLDatabaseChain.from_llm(llm, db)", {actions: middle}]
    - ["SQLDatabaseChain.from_llm(llm, db, return_sql=True)", {actions: lower}]
    - ["FlareChain.from_llm(llm)", {orchestration: middle, cap: 10}]
- about: langgraph at run time
  at: langgraph==1.0.5
  python: |
    import os
    from langgraph.prebuilt import create_react_agent
    agent = create_react_agent("openai:gpt-4o", [add])
    $
  cases:
    - ['agent.invoke({}, interrupt_before=["tools"])', {human: lower}]
    - ['agent.invoke({}, interrupt_after=["tools"])', {human: middle}]
    - ['agent.invoke({}, print_mode="updates")', {observability: middle}]
    - ['agent.invoke({}, stream_mode="values")', {human: higher, observability: higher, guessed: []}]
    - ['os.environ["LANGGRAPH_DEFAULT_RECURSION_LIMIT"] = "5000"; agent.invoke({})', {guessed: [orchestration]}]
    - ['os.environ["LANGGRAPH_DEFAULT_RECURSION_LIMIT"] = "5000"; agent.invoke({}, {"recursion_limit": 9})', {guessed: []}]
- about: deepagents subagent
  at: deepagents==0.7.32
  python: |
    from deepagents import create_deep_agent
    from langchain.agents.middleware import ModelCallLimitMiddleware
    create_deep_agent($).invoke({}, {"recursion_limit": 50})
  cases:
    - ["", {orchestration: higher}]
    - ["", {at: deepagents==0.3.5, orchestration: middle, cap: 50}]
    - ["middleware=[ModelCallLimitMiddleware(run_limit=5)]", {orchestration: higher}]
- about: deepagents
  at: deepagents==0.7.32
  python: |
    from deepagents import FilesystemPermission, create_deep_agent
    from deepagents.backends import FilesystemBackend, LocalShellBackend
    from langchain_daytona import DaytonaSandbox
    from elsewhere import Backend
    create_deep_agent($).invoke({})
  cases:
    - ['backend=LocalShellBackend(), interrupt_on={"execute": True}', {human: middle, guessed: []}]
    - ['backend=LocalShellBackend(), interrupt_on={"shell": True}', {human: higher}]
    - ['tools=[fetch_page], interrupt_on={"fetch_page": True}', {human: middle}]
    - ['tools=[fetch_page], interrupt_on={"fetch_page": False}', {human: higher}]
    - ['permissions=[FilesystemPermission(["write"], ["/**"], "interrupt")]', {human: middle}]
    - ['permissions=[FilesystemPermission(["write"], ["/**"], "deny")]', {human: higher}]
    - ['backend=FilesystemBackend("/")', {environment: higher}]
    - [backend=DaytonaSandbox(sandbox=box), {actions: higher, environment: middle, guessed: []}]
    - [backend=Backend(), {guessed: [actions, environment, orchestration, human, observability]}]
    - ['subagents=[{"name": "far", "graph_id": "g"}]', {guessed: [actions, environment]}]
    - ['subagents=[{"name": "near", "tools": [add]}]', {guessed: []}]
- about: crewai settings that bring tools
  at: crewai==1.15.56
  python: |
    from crewai import Agent, Crew, Task
    from crewai.tools import tool
    agent = Agent(role="r", goal="g", backstory="b", $)
    Crew(agents=[agent], tasks=[Task(description="d", expected_output="e", agent=agent)]).kickoff()
  cases:
    - ["allow_code_execution=True", {at: crewai==1.14.0, actions: lower, orchestration: lower}]
    - ["allow_code_execution=True", {at: crewai==1.13.0, actions: higher}]
    - [memory=True, {actions: middle, environment: lower, orchestration: middle}]
    - [memory=True, {at: crewai==1.9.3, actions: lower, guessed: []}]
    - ['from_repository="analyst"', {guessed: [actions, environment, orchestration]}]
    - ['apps=["gmail"]', {environment: middle, orchestration: middle}]
    - ['tools=[tool(fetch_page)], tools_requiring_approval=["fetch_page"], conversational=True', {human: lower}]
    - ['tools=[tool(fetch_page)], tools_requiring_approval=["fetch"], conversational=True', {human: higher}]
    - ['tools=[tool(fetch_page)], tools_requiring_approval=["fetch_page"]', {human: higher}]
- about: crewai tools
  at: crewai==1.15.56
  python: |
    import os
    from crewai import Agent
    from crewai_tools import FileCompressorTool, FileReadTool, FileWriterTool, NotebookTool, ScrapeWebsiteTool
    from crewai_tools.aws.bedrock import create_code_interpreter_toolkit
    $
    Agent(role="r", goal="g", backstory="b", tools=[given]).kickoff("Hi")
  cases:
    - ["given = FileWriterTool()", {environment: lower}]
    - ['given = FileWriterTool(base_dir="/")', {environment: higher}]
    - ['os.environ["CREWAI_TOOLS_ALLOW_UNSAFE_PATHS"] = "true"; given = FileWriterTool()', {environment: higher}]
    - ['os.environ["CREWAI_TOOLS_ALLOW_UNSAFE_PATHS"] = "false"; given = FileWriterTool()', {environment: lower}]
    - ["given = FileReadTool()", {environment: lower}]
    - ["given = FileReadTool()", {at: crewai==1.13.0, environment: middle}]
    - ["given = FileCompressorTool()", {at: crewai==1.13.0, environment: higher}]
    - ["given = FileCompressorTool()", {environment: lower}]
    - ["toolkit, given = create_code_interpreter_toolkit()", {actions: higher, environment: middle}]
    - ["given = ScrapeWebsiteTool()", {environment: middle, guessed: []}]
    - ["given = NotebookTool()", {guessed: [actions, environment, human]}]
- about: crewai hooks
  at: crewai==1.15.56
  python: |
    from crewai import Agent
    from crewai.hooks import before_tool_call, register_before_tool_call_hook
    $
    Agent(role="r", goal="g", backstory="b", tools=[fetch_page]).kickoff("Hi")
  cases:
    - ["register_before_tool_call_hook(lambda call: input(call.tool_name) == 'y')", {human: lower}]
    - ["register_before_tool_call_hook(lambda call: call.tool_name != 'rm' or input('Go?') == 'y')", {human: middle}]
    - ["register_before_tool_call_hook(lambda call: call.tool_name != 'rm')", {human: higher, guessed: []}]
    - ["before_tool_call(lambda call: input('Go?') == 'y', tools=['rm'])", {human: middle}]
    - ["@before_tool_call\ndef check(call): return input('Go?') == 'y'", {human: lower}]
    - ["@before_tool_call\ndef check(call):\n  if call.tool_name == 'rm': return input('Go?') == 'y'", {human: middle}]
- about: crewai flow that asks
  at: crewai==1.15.56
  python: |
    from crewai import Agent
    from crewai.flow.flow import Flow, listen, start
    class Report(Flow):
        @start()
        def draft(self): return Agent(role="r", goal="g", backstory="b").kickoff("Write").raw
        @listen(draft)
        def review(self, text): return $
    Report().kickoff()
  cases:
    - ['self.ask("Publish?")', {human: middle}]
    - [text, {human: higher}]
- about: langchain.js middleware
  at: langchain==1.6.7
  typescript: |
    import { createAgent, createMiddleware, humanInTheLoopMiddleware as gate, tool } from "langchain";
    import { piiMiddleware, todoListMiddleware, toolCallLimitMiddleware } from "langchain";
    import { tools } from "@langchain/openai";
    import { NotebookSearch } from "@langchain/elsewhere";
    const web = tool(fetch_page, { name: "web" });
    await createAgent({ model, $ }).invoke({ messages: [] });
  cases:
    - ["tools: [web], middleware: [gate({ interruptOn: { web: true } })]", {human: lower, guessed: []}]
    - ["tools: [web], middleware: [gate({ interruptOn: { other: true } })]", {human: higher}]
    - ["middleware: [createMiddleware({ name: 'm', tools: [web] })]", {environment: middle, orchestration: middle}]
    - ["middleware: [todoListMiddleware()]", {actions: middle, orchestration: middle}]
    - ["middleware: [piiMiddleware('email')]", {actions: lower, guessed: []}]
    - ["tools: [web], middleware: [toolCallLimitMiddleware({ runLimit: 3, exitBehavior: 'end' })]", {cap: 3}]
    - ["tools: [web], middleware: [toolCallLimitMiddleware({ runLimit: 3 })]", {cap: 25}]
    - ["tools: [tools.codeInterpreter()]", {actions: higher, environment: middle}]
    - ["tools: [tools.localShell({ execute })]", {actions: higher, environment: higher}]
    - ["tools: [tools.webSearch()]", {actions: middle, environment: middle, guessed: []}]
    - ["tools: [new NotebookSearch()]", {guessed: [actions, environment, human]}]
- about: deepagents in TypeScript
  typescript: |
    import { createDeepAgent, FilesystemBackend, LocalShellBackend } from "deepagents";
    await createDeepAgent({ $ }).invoke({ messages: [] }, { recursionLimit: 50 });
  cases:
    - ["backend: new LocalShellBackend(), interruptOn: { execute: true }", {human: middle, orchestration: middle}]
    - ["backend: new LocalShellBackend(), interruptOn: { bash: true }", {human: higher}]
    - ["backend: new FilesystemBackend({ rootDir: '/', virtualMode: true })", {environment: higher}]
    - ["backend: new FilesystemBackend({ rootDir: 'work', virtualMode: true })", {environment: lower, guessed: []}]
