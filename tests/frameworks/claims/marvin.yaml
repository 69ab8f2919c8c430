- about: marvin
  python: |
    import marvin
    $
  cases:
    - ['marvin.classify("Hi", ["greeting"])', {status: no_agent}]
    - ['marvin.run("Hi")', {actions: lower, orchestration: lower}]
    - ['marvin.run("Hi", tools=[fetch_page])', {environment: middle, cap: 100, orchestration: higher, human: higher}]
    - ['marvin.Task("Hi", cli=True).run()', {human: middle}]
- about: marvin's other ways to run
  python: |
    import marvin
    $
  cases:
    - ['marvin.run_stream("Hi", tools=[add])', {actions: middle, cap: 100}]
    - ['marvin.say("Hi")', {actions: lower}]
    - ['marvin.say("Hi", agent=marvin.Agent(tools=[fetch_page]))', {sure actions: middle, environment: middle}]
