arguments_only: true # applications use only the decorators
skip: ["fast_agent/llm/provider/*"] # model clients, one with f-strings of Python 3.12
