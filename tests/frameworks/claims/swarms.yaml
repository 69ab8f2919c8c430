- about: swarms
  python: |
    from swarms import Agent, GroupChat, SequentialWorkflow, SwarmRouter
    $
  cases:
    - ['Agent().run("Hi")', {sure actions: lower, orchestration: lower, observability: middle}]
    - ['Agent(tools=[add], max_loops=4, print_on=False).run("Hi")', {actions: middle, cap: 4, observability: higher}]
    - ['Agent(max_loops="auto").run("Hi")', {actions: higher, environment: higher, orchestration: higher}]
    - ['SequentialWorkflow(agents=[Agent(), Agent()]).run("Hi")', {sure orchestration: lower}]
    - ['GroupChat(agents=[Agent(), Agent()]).run("Hi")', {cap: 20}]
    - ['SwarmRouter(agents=[Agent(), Agent()]).run("Hi")', {sure orchestration: null}]
