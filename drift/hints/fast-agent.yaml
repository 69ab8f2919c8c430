arguments_only: true # applications use only the decorators
skip: ["fast_agent/llm/provider/*", fast_agent/ptc/stubs.py] # model clients and prompt text, with f-strings of Python 3.12
