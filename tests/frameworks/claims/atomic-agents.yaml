- about: atomic-agents
  python: |
    from atomic_agents import AgentConfig, AtomicAgent, BaseTool
    class Calculator(BaseTool[Sum, Result]):
        def run(self, params):
            return eval(params.expression)
    answer = AtomicAgent[Question, Sum](config=AgentConfig(client=client)).run(question)
    $
  cases:
    - ["print(answer)", {sure actions: lower, orchestration: lower}]
    - ["Calculator().run(answer)", {actions: higher}]
