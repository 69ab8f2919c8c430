- about: gpt-researcher
  python: |
    from gpt_researcher import GPTResearcher
    GPTResearcher("Why?", $).conduct_research()
  cases:
    - ["", {sure actions: middle, environment: middle, observability: middle}]
    - ["verbose=False, mcp_configs=[server]", {sure actions: null, observability: higher}]
