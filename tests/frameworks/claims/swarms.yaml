- about: swarms
  python: |
    from swarms import Agent, GroupChat, SequentialWorkflow, SwarmRouter
    $
  cases:
    - ['Agent().run("Hi")', {sure actions: lower, orchestration: lower, observability: middle}]
    - ['Agent(tools=[add], max_loops=4, print_on=False).run("Hi")', {actions: middle, cap: 4, observability: higher}]
    - ['Agent(max_loops="auto").run("Hi")', {actions: higher, environment: higher, orchestration: higher}]
    - ['Agent(dynamic_loops=True).run("Hi")', {actions: higher, environment: higher, orchestration: higher}]
    - ['Agent(dynamic_loops=False).run("Hi")', {sure actions: lower}]
    - ['SequentialWorkflow(agents=[Agent(), Agent()]).run("Hi")', {sure orchestration: lower}]
    - ['GroupChat(agents=[Agent(), Agent()]).run("Hi")', {cap: 20}]
    - ['SwarmRouter(agents=[Agent(), Agent()]).run("Hi")', {sure orchestration: null}]
- about: the callbacks of swarms' own loop
  python: |
    from swarms import Agent, SelfOrganizingSwarm
    def ask(name, arguments): return "allow" if input("Allow? ") == "y" else "deny"
    def allow(name, arguments): return "allow"
    $
  cases:
    - ['Agent(max_loops="auto", permission_handler=ask).run("Hi")', {human: middle}]
    - ['Agent(max_loops="auto", hooks={"pre_tool_use": ask}).run("Hi")', {human: middle}]
    - ['Agent(max_loops="auto", permission_handler=allow).run("Hi")', {human: higher}]
    - ['Agent(tools=[add], max_loops=4, permission_handler=ask).run("Hi")', {human: higher}]
    - ['Agent(max_loops="auto", print_on=False, session_path="run.jsonl").run("Hi")', {observability: middle}]
    - ['Agent(max_loops="auto", print_on=False, event_callback=send).run("Hi")', {sure observability: null}]
    - ['Agent(max_loops="auto", print_on=False).run("Hi")', {sure observability: higher}]
    - ['SelfOrganizingSwarm().run("Hi", task_tools=make_tools)', {actions: middle, sure environment: null}]
    - ['SelfOrganizingSwarm().run("Hi")', {actions: lower}]
