- about: a file name that the model chooses
  python: |
    import re
    from agents import Agent, Runner, function_tool
    UNSAFE = re.compile(r'$')
    @function_tool
    def save(title: str):
        open("notes/" + UNSAFE.sub("", title), "w").write("done")
    Runner.run_sync(Agent(name="a", tools=[save]), "Hi")
  cases:
    - ['[<>:"/\\|?*]', {environment: lower}]
    - ['[^\w-]', {environment: lower}]
    - ['[<>:"|?*]', {environment: higher}]
    - ['\s+', {environment: higher}]
