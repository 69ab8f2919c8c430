- about: openhands-sdk
  python: |
    from openhands.sdk import Agent, Conversation, Tool
    from openhands.sdk.security.confirmation_policy import AlwaysConfirm
    from openhands.tools.task_tracker import TaskTrackerTool
    from openhands.tools.terminal import TerminalTool
    from openhands.workspace import DockerWorkspace
    shell = Agent(llm=llm, tools=[Tool(name=TerminalTool.name)])
    conversation = $
    conversation.run()
  cases:
    - ["Conversation(agent=shell)", {sure actions: higher, sure environment: higher, cap: 500, human: higher, observability: middle}]
    - ["Conversation(agent=shell, workspace=DockerWorkspace(), max_iteration_per_run=30)", {environment: middle, cap: 30}]
    - ["Conversation(agent=shell, visualizer=None)\nconversation.set_confirmation_policy(AlwaysConfirm())", {human: lower, observability: higher}]
    - ["Conversation(agent=Agent(llm=llm, tools=[Tool(name=TaskTrackerTool.name)]))", {actions: middle, environment: lower}]
    - ['Conversation(agent=Agent(llm=llm, tools=[Tool(name="Deploy")]))', {sure actions: null}]
- about: openhands-sdk without risk ratings
  python: |
    from openhands.sdk import Agent, Conversation, Tool
    from openhands.sdk.security.confirmation_policy import ConfirmRisky
    from openhands.tools.terminal import TerminalTool
    conversation = Conversation(agent=Agent(llm=llm, tools=[Tool(name=TerminalTool.name)], include_security_risk_prediction=$))
    conversation.set_confirmation_policy(ConfirmRisky())
    conversation.run()
  cases:
    - ["True", {sure human: middle}]
    - ["False", {sure human: null}]
