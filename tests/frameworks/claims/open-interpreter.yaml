- about: open-interpreter
  python: |
    from interpreter import OpenInterpreter, interpreter
    $
  cases:
    - ['interpreter.chat("Hi")', {sure actions: higher, sure environment: higher, orchestration: middle, human: lower, observability: middle}]
    - ["interpreter.chat()", {observability: lower}]
    - ["interpreter.auto_run = True\ninterpreter.chat('Hi')", {orchestration: higher, human: higher}]
    - ['interpreter.chat("Hi", display=False)', {sure human: higher}]
    - ['interpreter.chat("Hi", display=False, stream=True)', {human: higher, sure human: null}]
    - ['OpenInterpreter().chat("Hi")', {human: lower}]
    - ['OpenInterpreter(loop=True).chat("Hi")', {sure orchestration: null, human: lower}]
    - ['OpenInterpreter(auto_run=True).chat("Hi")', {human: higher}]
- about: open-interpreter, imported in other ways
  python: $
  cases:
    - ["import os, interpreter\ninterpreter.chat('Hi')", {sure actions: higher}]
    - ["import importlib\nimportlib.import_module('interpreter').interpreter.chat('Hi')", {sure actions: higher}]
    - ["import os, interpreter\ninterpreter.tokenise('Hi')", {status: no_agent}]
