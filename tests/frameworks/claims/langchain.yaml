- about: langchain executor
  at: langchain==0.2.16
  python: |
    from langchain.agents import AgentExecutor, create_react_agent, load_tools
    from langchain_community.agent_toolkits import FileManagementToolkit
    from langchain_community.tools import DuckDuckGoSearchRun, HumanInputRun, ShellTool
    AgentExecutor(agent=create_react_agent(llm, [], prompt), $).invoke({"input": "Hi"})
  cases:
    - ["tools=[add]", {actions: middle, environment: lower, cap: 15, human: higher, observability: higher}]
    - ["tools=[add], max_iterations=None", {orchestration: higher}]
    - ["tools=[add], max_iterations=None, max_execution_time=60", {orchestration: middle}]
    - ["tools=[add], verbose=True", {observability: middle}]
    - ["tools=[DuckDuckGoSearchRun()]", {actions: middle, environment: middle}]
    - ["tools=[ShellTool()]", {actions: higher, environment: higher, human: higher}]
    - ["tools=[ShellTool(ask_human_input=True)]", {human: lower}]
    - ["tools=[add, HumanInputRun()]", {human: middle}]
    - ['tools=load_tools(["python_repl"])', {actions: higher}]
    - ['tools=load_tools(["llm-math"])', {actions: middle, environment: lower}]
    - ["tools=FileManagementToolkit().get_tools()", {environment: higher}]
    - ['tools=FileManagementToolkit(root_dir="out").get_tools()', {environment: lower}]
- about: langchain create_agent
  at: langchain==1.2.14
  python: |
    from langchain.agents import create_agent
    from langchain.agents.middleware import DockerExecutionPolicy, HumanInTheLoopMiddleware
    from langchain.agents.middleware import ModelCallLimitMiddleware, ShellToolMiddleware, ToolCallLimitMiddleware
    create_agent("openai:gpt-4o", [add], middleware=[$]).invoke({"messages": []})
  cases:
    - ["", {at: langchain==1.0.4, orchestration: middle, cap: 25}]
    - ["", {orchestration: higher, cap: 9999}]
    - [ModelCallLimitMiddleware(run_limit=5), {orchestration: middle}]
    - [ToolCallLimitMiddleware(run_limit=5), {orchestration: higher}]
    - ['HumanInTheLoopMiddleware({"add": True})', {human: lower}]
    - [ShellToolMiddleware(), {actions: higher, environment: higher}]
    - [ShellToolMiddleware(execution_policy=DockerExecutionPolicy()), {actions: higher, environment: lower}]
- about: langchain model
  python: |
    import os
    from langchain.chains import LLMChain
    from langchain_core.prompts import ChatPromptTemplate
    from langchain_experimental.agents import create_pandas_dataframe_agent
    from langchain_openai import ChatOpenAI
    llm, prompt = ChatOpenAI(), ChatPromptTemplate.from_template("{x}")
    $.invoke("Hi")
  cases:
    - [llm, {status: no_agent}]
    - [(prompt | llm), {actions: lower, orchestration: lower}]
    - ["LLMChain(llm=llm, prompt=prompt)", {actions: lower, observability: higher}]
    - ['os.environ["LANGCHAIN_TRACING_V2"] = "true"; LLMChain(llm=llm, prompt=prompt)', {observability: middle}]
    - ["llm.bind_tools([add])", {actions: middle, orchestration: middle}]
    - ["create_pandas_dataframe_agent(llm, frame)", {actions: higher, environment: higher}]
- about: langgraph limit
  at: langgraph==1.0.6
  python: |
    from langgraph.prebuilt import create_react_agent
    create_react_agent("openai:gpt-4o", [add])$
  cases:
    - [".invoke({})", {at: langgraph==1.0.5, orchestration: middle, cap: 25}]
    - [".invoke({})", {orchestration: higher, cap: 10000}]
    - ['.invoke({}, {"recursion_limit": 50})', {orchestration: middle, cap: 50}]
    - ['.with_config({"recursion_limit": 50}).invoke({})', {orchestration: middle, cap: 50}]
    - ['.with_config(recursion_limit=1000).invoke({})', {at: langgraph==1.0.5, orchestration: higher}]
- about: langgraph graph
  at: langgraph==1.0.6
  python: |
    from langchain_openai import ChatOpenAI
    from langgraph.graph import END, START, StateGraph
    def draft(state): return {"text": ChatOpenAI().invoke(state["text"]).content}
    def review(state): return {"verdict": ChatOpenAI().invoke(state["text"]).content}
    def route(state): return END if state["verdict"] == "good" else "draft"
    graph = StateGraph(dict)
    graph.add_node("draft", draft)
    graph.add_node("review", review)
    graph.add_edge(START, "draft")
    graph.add_edge("draft", "review")
    $.invoke({"text": "Hi"})
  cases:
    - [graph.compile(), {orchestration: lower, human: higher}]
    - ['graph.add_conditional_edges("review", route); graph.compile()', {orchestration: higher}]
    - ['graph.compile(interrupt_before=["review"])', {human: middle}]
- about: deepagents
  at: deepagents==0.6.12
  python: |
    from deepagents import create_deep_agent
    from deepagents.backends import FilesystemBackend
    create_deep_agent($).invoke({})
  cases:
    - ["", {actions: middle, environment: lower, orchestration: higher}]
    - ["", {at: deepagents==0.0.11, orchestration: middle}]
    - ['backend=FilesystemBackend("out")', {environment: higher}]
    - ['backend=FilesystemBackend("out")', {at: deepagents==0.7.0, environment: lower}]
