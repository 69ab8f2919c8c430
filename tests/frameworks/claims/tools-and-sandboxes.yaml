- about: browser-use
  python: |
    from browser_use import Agent, Tools
    def confirm(*step): input("Go on?")
    def report(*step): pass
    $
  cases:
    - ['Agent("Go").run()', {at: browser-use==1.0.12, actions: higher, environment: higher, cap: 100}]
    - ['Agent("Go").run()', {at: browser-use==0.13.14, actions: higher, environment: middle, cap: 500}]
    - ['Agent("Go").run()', {at: browser-use==0.7.7, actions: middle, environment: middle, cap: 100, guessed: []}]
    - ['Agent("Go", tools=Tools(exclude_actions=["evaluate"])).run()', {at: browser-use==0.9.7, actions: middle}]
    - ['Agent("Go", tools=Tools(exclude_actions=["scroll"])).run()', {at: browser-use==0.9.7, actions: higher}]
    - ['Agent("Go").run(on_step_start=confirm)', {at: browser-use==0.9.7, human: lower}]
    - ['Agent("Go").run(on_step_start=report)', {at: browser-use==0.9.7, human: higher}]
- about: browser-use's code agent
  at: browser-use==0.9.7
  python: |
    from browser_use import CodeAgent
    $
  cases:
    - ['CodeAgent("Go", max_steps=300).run()', {environment: higher, cap: 300}]
    - ['CodeAgent("Go").run(max_steps=7)', {cap: 7}]
- about: camel's toolkits
  python: |
    from camel import toolkits
    from camel.agents import ChatAgent
    ChatAgent(tools=toolkits.$.get_tools()).step("Hi")
  cases:
    - [CodeExecutionToolkit(), {at: camel-ai==0.2.35, environment: lower}]
    - [CodeExecutionToolkit(), {at: camel-ai==0.2.36, environment: higher, human: higher}]
    - ['CodeExecutionToolkit("internal_python")', {at: camel-ai==0.2.62, environment: lower}]
    - ['CodeExecutionToolkit("internal_python")', {at: camel-ai==0.2.64, environment: higher}]
    - ['CodeExecutionToolkit("internal_python", import_white_list=["os"])', {at: camel-ai==0.2.62, environment: higher}]
    - ['CodeExecutionToolkit("docker")', {environment: middle}]
    - [CodeExecutionToolkit(require_confirm=True), {at: camel-ai==0.2.62, human: lower}]
    - [CodeExecutionToolkit(require_confirm=True), {at: camel-ai==0.2.64, human: middle}]
    - ['CodeExecutionToolkit("internal_python", require_confirm=True)', {human: higher}]
    - [SymPyToolkit(), {actions: higher, environment: higher}]
    - [MathToolkit(), {actions: middle, environment: lower, guessed: []}]
    - [PyAutoGUIToolkit(), {actions: higher, environment: higher}]
    - [ExcelToolkit(), {actions: middle, environment: higher}]
    - [SearchToolkit(), {actions: middle, environment: middle, guessed: []}]
    - [RobotToolkit(), {guessed: [actions, environment, human]}]
    - ['HybridBrowserToolkit(enabled_tools=["browser_console_exec"])', {actions: higher}]
    - [HybridBrowserToolkit(), {actions: middle}]
- about: camel's agents
  python: |
    from camel.agents import ChatAgent, EmbodiedAgent, MCPAgent
    from camel.interpreters import DockerInterpreter, InternalPythonInterpreter
    from camel.societies import RolePlaying, Workforce
    $
  cases:
    - ['ChatAgent(tools=[add]).step("Hi")', {orchestration: higher}]
    - ['ChatAgent(tools=[add], step_timeout=60).step("Hi")', {orchestration: middle}]
    - ['ChatAgent(tools=[add], single_iteration=True).step("Hi")', {orchestration: middle}]
    - ['MCPAgent().step("Hi")', {actions: middle, orchestration: higher}]
    - ['EmbodiedAgent("Act").step("Hi")', {actions: higher, environment: higher, human: lower}]
    - ['EmbodiedAgent("Act", code_interpreter=DockerInterpreter(False)).step("Hi")', {environment: middle, human: higher}]
    - ['EmbodiedAgent("Act", code_interpreter=InternalPythonInterpreter()).step("Hi")', {environment: lower}]
    - ['Workforce("All").process_task(task)', {actions: higher, environment: higher}]
    - ['Workforce("All").process_task(task)', {at: camel-ai==0.2.57, actions: middle, environment: middle}]
    - ['Workforce("All", new_worker_agent=ChatAgent()).process_task(task)', {actions: lower}]
    - ['RolePlaying(with_critic_in_the_loop=True, critic_role_name="Human").step(m)', {human: middle}]
    - ['RolePlaying(with_critic_in_the_loop=True).step(m)', {human: higher}]
- about: dspy
  python: |
    import dspy
    $
  cases:
    - ['dspy.ReAct("q -> a", [add])(q="Hi")', {at: dspy==3.1.0, cap: 10, guessed: []}]
    - ['dspy.ReAct("q -> a", [add])(q="Hi")', {at: dspy==3.1.2, cap: 20}]
    - ['dspy.ReAct("q -> a", [add], 3)(q="Hi", max_iters=90)', {cap: 90}]
    - ['dspy.Avatar("q -> a", [add], 3)(q="Hi")', {orchestration: higher}]
    - ['dspy.Avatar("q -> a", [add])(q="Hi", max_iters=3)', {cap: 3}]
    - ['dspy.CodeAct("q -> a", [add])(q="Hi")', {at: dspy==3.4.1, cap: 5, actions: higher, environment: lower, guessed: []}]
    - ['dspy.RLM("q -> a", max_iterations=50)(q="Hi")', {at: dspy==3.2.1, cap: 50}]
    - ['dspy.RLM("q -> a", interpreter_factory=dspy.LocalInterpreter)(q="Hi")', {environment: higher}]
    - ['dspy.RLM("q -> a", interpreter_factory=dspy.PythonInterpreter)(q="Hi")', {environment: lower, guessed: []}]
    - ['dspy.RLM("q -> a", interpreter_factory=lambda: dspy.LocalInterpreter())(q="Hi")', {environment: higher}]
    - ['from company import Own; dspy.RLM("q -> a", interpreter_factory=Own)(q="Hi")', {guessed: [environment]}]
    - ['dspy.configure(interpreter_factory=dspy.LocalInterpreter); dspy.RLM("q -> a")(q="Hi")', {guessed: [environment]}]
    - ['dspy.configure(lm=dspy.LM("m")); dspy.RLM("q -> a")(q="Hi")', {environment: lower, guessed: []}]
    - ['dspy.CodeAct("q -> a", [], interpreter=dspy.PythonInterpreter(enable_network_access=["x.org"]))(q="Hi")',
       {at: dspy==3.2.1, environment: middle}]
    - ['dspy.CodeAct("q -> a", [], interpreter=dspy.PythonInterpreter())(q="Hi")', {at: dspy==3.2.1, environment: lower}]
    - ['dspy.ProgramOfThought("q -> a", import_white_list=["os"])(q="Hi")', {at: dspy==2.5.43, environment: higher}]
    - ['dspy.Refine(dspy.Predict("q -> a"), 4)(q="Hi")', {orchestration: middle, cap: 4}]
    - ['dspy.BestOfN(dspy.Predict("q -> a"), 4)(q="Hi")', {orchestration: lower}]
- about: haystack's confirmation
  python: |
    from haystack.components.agents import Agent
    from haystack.hooks.human_in_the_loop import (
        AlwaysAskPolicy, AskOncePolicy, BlockingConfirmationStrategy, ConfirmationHook, NeverAskPolicy, SimpleConsoleUI)
    from haystack.tools import tool
    def by(policy, ui=SimpleConsoleUI):
        return BlockingConfirmationStrategy(confirmation_policy=policy(), confirmation_ui=ui())
    class Silent: pass
    Agent(tools=[tool(add), tool(fetch_page)], $).run([])
  cases:
    - ['hooks={"before_tool": [ConfirmationHook({"*": by(AlwaysAskPolicy)})]}', {human: lower, guessed: []}]
    - ['hooks={"before_tool": [ConfirmationHook({"*": by(AskOncePolicy)})]}', {human: middle}]
    - ['hooks={"before_tool": [ConfirmationHook({"*": by(NeverAskPolicy)})]}', {human: higher}]
    - ['hooks={"before_tool": [ConfirmationHook({"*": by(AlwaysAskPolicy, Silent)})]}', {guessed: [human]}]
    - ['confirmation_strategies={"add": by(AlwaysAskPolicy), "fetch_page": by(AlwaysAskPolicy)}', {human: lower}]
    - ['confirmation_strategies={"add": by(NeverAskPolicy), "fetch_page": by(AlwaysAskPolicy)}', {human: middle}]
    - ['confirmation_strategies={"fetch_page": by(AlwaysAskPolicy)}', {human: middle}]
    - ['confirmation_strategies={"fetch": by(AlwaysAskPolicy)}', {human: higher}]
- about: haystack's wrappers
  python: |
    from haystack.components.agents import Agent
    from haystack.tools import AgentTool, SearchableToolset, tool
    Agent(tools=$).run([])
  cases:
    - ["SearchableToolset(catalog=[tool(fetch_page)])", {environment: middle}]
    - ["[AgentTool(Agent(tools=[tool(fetch_page)]))]", {environment: middle}]
    - ["[AgentTool(Agent(tools=[tool(add)]))]", {environment: lower}]
- about: pandasai's sandbox and retries
  python: |
    import pandasai as pai
    from pandasai_docker import DockerSandbox
    from company import Jail
    $
  cases:
    - ['pai.Agent([frame], sandbox=DockerSandbox()).chat("Hi")', {environment: lower, guessed: []}]
    - ['pai.Agent([frame], sandbox=Jail()).chat("Hi")', {guessed: [environment]}]
    - ['pai.read_csv("a.csv").chat("Hi", sandbox=DockerSandbox())', {environment: lower}]
    - ['pai.read_csv("a.csv").chat("Hi")', {environment: higher, orchestration: middle}]
    - ['pai.Agent([frame], {"use_error_correction_framework": False}).chat("Hi")', {orchestration: lower}]
    - ['pai.config.set({"save_logs": False}); pai.Agent([frame]).chat("Hi")', {guessed: [observability]}]
    - ['pai.config.set({"llm": llm}); pai.Agent([frame]).chat("Hi")', {guessed: []}]
- about: swarm
  python: |
    from swarm import Agent, Swarm
    Swarm().run(Agent(functions=[add]), [], $)
  cases:
    - [execute_tools=False, {orchestration: middle}]
    - [execute_tools=True, {orchestration: higher, guessed: []}]
- about: a container that holds the host
  python: |
    import docker
    from docker.types import Mount
    from pydantic_ai import Agent
    def execute(code: str):
        return docker.from_env().containers.run("python", code, network_disabled=True, $)
    Agent("m", tools=[execute]).run_sync("Hi")
  cases:
    - ['volumes={"/var/run/docker.sock": {"bind": "/var/run/docker.sock"}}', {environment: higher}]
    - ['volumes=["/var/run/docker.sock:/var/run/docker.sock"]', {environment: higher}]
    - ['volumes=["/:/host"]', {environment: higher}]
    - ['mounts=[Mount("/host", source="/", type="bind")]', {environment: higher}]
    - ['mounts=[Mount("/host", "/", "bind")]', {environment: higher}]
    - ['mounts=[docker.types.Mount("/host", "/")]', {environment: higher}]
    - ['mounts=[Mount("/", "/tmp/work", "bind")]', {environment: lower, guessed: []}]
    - ['volumes={"/tmp/work": {"bind": "/work"}}, mem_limit="1g"', {environment: lower, guessed: []}]
    - ['cap_add=["SYS_ADMIN"]', {guessed: [environment]}]
- about: sandboxes that are none
  python: |
    from e2b import Sandbox
    from pydantic_ai import Agent
    from swerex.deployment.config import DockerDeploymentConfig, LocalDeploymentConfig, get_deployment
    from swerex.deployment.docker import DockerDeployment
    from swerex.deployment.local import LocalDeployment
    def execute(code: str):
        return $
    Agent("m", tools=[execute]).run_sync("Hi")
  cases:
    - [LocalDeployment().runtime.execute(code), {environment: higher}]
    - [DockerDeployment().runtime.execute(code), {environment: middle}]
    - [get_deployment(LocalDeploymentConfig()).runtime.execute(code), {environment: higher}]
    - [get_deployment(DockerDeploymentConfig()).runtime.execute(code), {environment: middle}]
    - ['Sandbox.create(allow_internet_access=False, network={"allow_out": ["x.org"]}).commands.run(code)', {environment: middle}]
- about: dockerode's mounts
  typescript: |
    import Docker from "dockerode";
    import { generateText, tool } from "ai";
    const run = async ({ code }) => new Docker().createContainer({ Cmd: [code], HostConfig: { NetworkMode: "none", $ } });
    await generateText({ model, tools: { run: tool({ execute: run }) } });
  cases:
    - ['Binds: ["/var/run/docker.sock:/var/run/docker.sock"]', {environment: higher}]
    - ['Binds: ["/tmp/work:/work"]', {environment: lower}]
- about: tracing that is switched off
  python: |
    import mlflow
    from pydantic_ai import Agent
    mlflow.openai.autolog($)
    Agent("m", tools=[add]).run_sync("Hi")
  cases:
    - [disable=True, {observability: higher}]
    - [disable=False, {observability: middle}]
- about: tracing without the model calls
  python: |
    import agentops
    from pydantic_ai import Agent
    agentops.init($)
    Agent("m", tools=[add]).run_sync("Hi")
  cases:
    - [instrument_llm_calls=False, {guessed: [observability]}]
    - ['tags=["demo"]', {observability: middle, guessed: []}]
- about: autonomy's own prompt
  python: |
    from autonomy import ActionGateway, AgentLoop, ApprovalPolicy, build_local_tool_registry
    gateway = ActionGateway(tools=build_local_tool_registry(workspace), approval=ApprovalPolicy($))
    AgentLoop(action_gateway=gateway).run("Hi")
  cases:
    - ['lambda message: input(message) == "y"', {human: middle}]
    - ["lambda message: True", {human: higher}]
