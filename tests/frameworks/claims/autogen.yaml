- about: autogen user proxy
  at: pyautogen==0.2.35
  python: |
    import autogen
    from autogen.coding import DockerCommandLineCodeExecutor, LocalCommandLineCodeExecutor
    assistant = autogen.AssistantAgent("assistant", llm_config={"model": "gpt-4o"})
    autogen.UserProxyAgent("user", $).initiate_chat(assistant, message="Hi")
  cases:
    - ["", {actions: higher, environment: middle, orchestration: middle, human: lower, observability: middle}]
    - ["", {at: pyautogen==0.2.7, environment: higher}]
    - [code_execution_config=False, {actions: lower, environment: lower}]
    - ['code_execution_config={"use_docker": False}', {environment: higher}]
    - ['code_execution_config={"executor": LocalCommandLineCodeExecutor()}', {environment: higher}]
    - ['code_execution_config={"executor": DockerCommandLineCodeExecutor()}', {environment: middle}]
    - ['human_input_mode="TERMINATE"', {human: middle}]
    - ['human_input_mode="NEVER"', {human: higher, orchestration: higher, cap: 100}]
    - ['human_input_mode="NEVER", max_consecutive_auto_reply=100', {orchestration: middle}]
- about: autogen conversable agent
  python: |
    from autogen import ConversableAgent
    one, other = ConversableAgent("one", llm_config={"model": "m"}), ConversableAgent("other", llm_config={"model": "m"})
    one.initiate_chat(other, message="Hi", $)
  cases:
    - ["", {at: pyautogen==0.2.9, actions: higher}]
    - ["", {at: pyautogen==0.2.10, actions: lower}]
    - [max_turns=1, {at: pyautogen==0.2.35, orchestration: lower}]
    - [silent=True, {at: pyautogen==0.2.35, observability: middle}]
    - [silent=True, {at: pyautogen==0.8.7, observability: higher}]
- about: agentchat team
  at: autogen-agentchat==0.7.5
  python: |
    from autogen_agentchat.agents import AssistantAgent, UserProxyAgent
    from autogen_agentchat.conditions import MaxMessageTermination, TextMentionTermination, TimeoutTermination
    from autogen_agentchat.teams import MagenticOneGroupChat, RoundRobinGroupChat, SelectorGroupChat
    a, b, done = AssistantAgent("a", client), AssistantAgent("b", client), TextMentionTermination("DONE")
    $.run(task="Hi")
  cases:
    - ["RoundRobinGroupChat([a, b], done)", {orchestration: higher, human: higher, observability: higher}]
    - ["RoundRobinGroupChat([a, b], done | MaxMessageTermination(7))", {orchestration: middle, cap: 7}]
    - ["RoundRobinGroupChat([a, b], done | TimeoutTermination(60))", {orchestration: middle}]
    - ["RoundRobinGroupChat([a, b], max_turns=4)", {orchestration: lower}]
    - ["RoundRobinGroupChat([a, UserProxyAgent('u')], done)", {orchestration: middle, human: lower}]
    - ["SelectorGroupChat([a, b], client, max_turns=4)", {orchestration: middle}]
    - ["SelectorGroupChat([a, UserProxyAgent('u')], client)", {orchestration: higher, human: middle}]
    - ["MagenticOneGroupChat([a, b], client)", {orchestration: middle, cap: 20}]
    - ["AssistantAgent('c', client, tools=[add])", {actions: middle, environment: lower, cap: 1}]
    - [a, {actions: lower, orchestration: lower}]
- about: agentchat MagenticOne
  python: |
    from autogen_ext.teams.magentic_one import MagenticOne
    MagenticOne(client, $).run(task="Hi")
  cases:
    - ["", {at: autogen-agentchat==0.7.1, environment: higher, human: higher}]
    - [hil_mode=True, {at: autogen-agentchat==0.7.2, environment: middle, human: middle}]
- about: agentchat component file
  files:
    team.json: |
      {"provider": "autogen_agentchat.teams.SelectorGroupChat", "config": {
        "participants": [{"provider": "autogen_agentchat.agents.AssistantAgent", "config": {"name": "a"}}],
        "termination_condition": {"provider": "autogen_agentchat.conditions.$}}}
  cases:
    - ['MaxMessageTermination", "config": {"max_messages": 9}', {orchestration: middle, cap: 9}]
    - ['StopMessageTermination", "config": {}', {orchestration: higher}]
- about: ag2 shell
  python: |
    from ag2 import Agent
    from ag2.extensions.docker import DockerEnvironment
    from ag2.tools import SandboxShellTool
    Agent("a", tools=[SandboxShellTool($)]).ask("Hi")
  cases:
    - ["", {environment: higher, orchestration: higher}]
    - [DockerEnvironment(), {actions: higher, environment: lower}]
    - ['DockerEnvironment(network_mode="bridge")', {environment: middle}]
- about: the cache of replies
  at: pyautogen==0.2.35
  python: |
    from autogen import AssistantAgent, UserProxyAgent
    helper = AssistantAgent("helper", llm_config={"model": "gpt-4o", $})
    UserProxyAgent("user").initiate_chat(helper, message="Hi", silent=True)
  cases:
    - ["'cache_seed': None", {observability: higher}]
    - ["'seed': None", {observability: middle}]
    - ["'seed': None", {at: pyautogen==0.1.14, observability: higher}]
    - ["'seed': 7", {at: pyautogen==0.1.14, observability: middle}]
