- about: a file among the tests that is started as the application
  files:
    Dockerfile: $
    tests/bot.py: &bot |
      from agno.agent import Agent
      from agno.tools.shell import ShellTools
      Agent(tools=[ShellTools()]).run("Go")
  cases:
    - ['CMD ["python", "-m", "tests.bot"]', {sure actions: higher}]
    - [ENTRYPOINT python ./tests/bot.py, {sure actions: higher}]
    - [CMD pytest tests/bot.py, {status: no_agent}]
    - [RUN python tests/bot.py, {status: no_agent}]

- about: a vendored module that a script runs
  files:
    start.sh: $
    vendor/bot.py: *bot
  cases:
    - [python -m vendor.bot, {status: graded}]
    - [python -m http.server, {actions: null}]
