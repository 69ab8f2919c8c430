- about: agency-swarm
  at: agency-swarm==1.11.0
  files:
    tools/Run.py: |
      import subprocess
      from agency_swarm.tools import BaseTool
      class Run(BaseTool):
          command: str
          def run(self):
              return subprocess.run(self.command, shell=True)
  python: |
    from agency_swarm import Agency, Agent, BaseTool, WebSearchTool
    class Page(BaseTool):
        url: str
        def run(self):
            return fetch_page(self.url)
    class Calculate(BaseTool):
        expression: str = "1"
        def run(self):
            return eval(self.expression)
    Agency(Agent(name="a", $)).get_response_sync("Hi")
  cases:
    - ["", {actions: lower, orchestration: lower}]
    - ["tools=[Page]", {actions: middle, environment: middle, orchestration: higher, observability: middle}]
    - ["tools=[Page]", {at: agency-swarm==0.7.2, observability: higher}]
    - ["tools=[Calculate]", {sure actions: higher, environment: higher}]
    - ["tools=[WebSearchTool()]", {actions: middle, environment: middle}]
    - ['tools_folder="./tools"', {sure actions: null}]
