- about: griptape
  python: |
    from griptape.structures import Agent, Pipeline
    from griptape.tasks import PromptTask
    from griptape.tools import BaseTool, CalculatorTool, ComputerTool, FileManagerTool
    from griptape.utils.decorators import activity
    class Page(BaseTool):
        @activity(config={})
        def page(self, params):
            return fetch_page(params["values"]["url"])
    $
  cases:
    - ['Agent().run("Hi")', {sure actions: lower, orchestration: lower, observability: middle}]
    - ['Agent(tools=[CalculatorTool()]).run("Hi")', {sure actions: middle, environment: lower, cap: 20}]
    - ['Agent(tools=[Page()]).run("Hi")', {sure environment: middle}]
    - ['Agent(tools=[ComputerTool()]).run("Hi")', {actions: higher, environment: middle}]
    - ['Pipeline(tasks=[PromptTask(tools=[FileManagerTool()], max_subtasks=5)]).run("Hi")', {environment: higher, cap: 5}]
