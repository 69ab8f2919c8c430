- about: google-adk tools
  at: google-adk==2.17.1
  python: |
    from google.adk.agents import Agent
    from google.adk.environment import LocalEnvironment
    from google.adk.integrations.cloud_run import CloudRunSandboxCodeExecutor
    from google.adk.integrations.e2b import E2BEnvironment
    from google.adk.tools import FunctionTool, FutureToolset, google_search, preload_memory
    from google.adk.tools.environment import EnvironmentToolset, WriteFileTool
    from google.adk.tools.openapi_tool import OpenAPIToolset
    from google.adk.tools.skill_toolset import SkillToolset
    root_agent = Agent(name="a", model="gemini", instruction="Help.", $)
  cases:
    - ["tools=[EnvironmentToolset(environment=LocalEnvironment())]", {actions: higher, environment: higher, human: higher, guessed: []}]
    - ["tools=[EnvironmentToolset(environment=E2BEnvironment())]", {actions: higher, environment: middle, guessed: []}]
    - ["tools=[WriteFileTool(LocalEnvironment())]", {actions: middle, environment: lower}]
    - ["tools=[WriteFileTool(LocalEnvironment())]", {at: google-adk==2.4.0, environment: higher}]
    - ["tools=[SkillToolset(skills=[], environment=LocalEnvironment())]", {actions: higher, environment: higher}]
    - ["tools=[SkillToolset(skills=[])]", {actions: middle, environment: lower}]
    - ["code_executor=CloudRunSandboxCodeExecutor()", {actions: higher, environment: lower}]
    - ["code_executor=CloudRunSandboxCodeExecutor(allow_egress=True)", {environment: middle}]
    - ["tools=[FutureToolset()]", {guessed: [actions, environment, human]}]
    - ['tools=[OpenAPIToolset(spec_str="{}")]', {actions: middle, environment: middle, guessed: []}]
    - ["tools=[preload_memory]", {actions: lower}]
    - ["tools=[google_search]", {orchestration: middle}]
    - ["tools=[google_search, add]", {orchestration: higher}]
    - ["tools=[FunctionTool(add, require_confirmation=lambda a, b: False)]", {human: higher}]
    - ["tools=[FunctionTool(add, require_confirmation=lambda a, b: a > 9)]", {human: middle}]
- about: google-adk inner agents
  python: |
    from google.adk.agents import Agent, RunConfig
    from google.adk.runners import InMemoryRunner
    from google.adk.tools import AgentTool
    helper = Agent(name="helper", tools=[add])
    InMemoryRunner(Agent(name="lead", $)).run(new_message="Hi", run_config=RunConfig(max_llm_calls=6))
  cases:
    - ["tools=[AgentTool(agent=helper)]", {at: google-adk==2.7.1, orchestration: higher}]
    - ["tools=[AgentTool(agent=helper)]", {at: google-adk==2.8.0, orchestration: middle}]
    - ['tools=[AgentTool(agent=Agent(name="talker"))]', {at: google-adk==2.7.1, orchestration: middle}]
    - ["sub_agents=[helper]", {at: google-adk==2.7.1, orchestration: middle}]
- about: google-adk cap from the environment
  python: |
    import os
    from google.adk.agents import Agent
    os.environ["ADK_MAX_LLM_CALLS"] = "10"
    root_agent = Agent(name="a", tools=[add])
  cases:
    - ["", {at: google-adk==2.8.0, guessed: [orchestration]}]
    - ["", {at: google-adk==2.7.1, guessed: []}]
- about: ADK's server
  python: |
    from google.adk.agents import Agent
    from google.adk.cli.fast_api import get_fast_api_app
    root_agent = Agent(name="helper", tools=[add])
    app = get_fast_api_app(agents_dir=".", web=False, $)
  cases:
    - ["url_prefix='/api'", {observability: higher, sure human: higher, sure orchestration: higher}]
    - ["trace_to_cloud=True", {observability: middle}]
    - ["otel_to_cloud=True", {observability: middle}]
    - ["extra_plugins=['audit.Plugin']", {sure observability: null}]
    - ["max_llm_calls=20", {sure orchestration: null}]
