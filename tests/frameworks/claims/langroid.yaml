- about: langroid
  python: |
    import langroid as lr
    from langroid.agent.tools.orchestration import DoneTool
    class Page(lr.ToolMessage):
        request: str = "page"
        url: str
        def handle(self):
            return fetch_page(self.url)
    class Calculate(lr.ToolMessage):
        request: str = "calculate"
        expression: str
    class Helper(lr.ChatAgent):
        def calculate(self, message):
            return eval(message.expression)
    agent = Helper(lr.ChatAgentConfig())
    $
  cases:
    - ["lr.Task(agent).run()", {actions: lower, human: lower}]
    - ["agent.enable_message(DoneTool)\nlr.Task(agent, interactive=False).run()", {actions: lower, human: higher}]
    - ["agent.enable_message(Page)\nlr.Task(agent).run()", {sure environment: middle, orchestration: higher, human: middle}]
    - ["agent.enable_message([Page])\nlr.Task(agent, interactive=False).run('Hi', turns=8)", {actions: middle, cap: 8, human: higher}]
    - ["agent.enable_message(Calculate)\nlr.Task(agent).run()", {actions: higher, environment: higher}]
