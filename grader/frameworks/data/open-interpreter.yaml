name: open-interpreter
title: Open Interpreter
imports: [interpreter]
markers: [import interpreter, import_module(, .chat(, OpenInterpreter, AsyncInterpreter]
---
# Read from open-interpreter 0.4.3 (core/core.py, core/respond.py, terminal_interface/terminal_interface.py).
distributions: [open-interpreter]
releases: {"0.4.3": 2024-10-26}
example: |
  from interpreter import interpreter

  interpreter.chat("2 + 3?")
symbols:
  OpenInterpreter:
    role: agent
    defaults: {auto_run: false, conversation_history: true, run.display: true}
    facts:
      code: [{action: runs_code, reach: host, note: the model's code runs on the host}]
      loop:
        - loop: repeats
          caps: {llm.max_budget: cost}
          needs_person: [&asked {auto_run: false, run.display: true}]
          note: the model is called again for as long as it writes code
      human: # only the display asks
        - {when: *asked, gate: always, note: each piece of code waits for approval}
        - when: {auto_run: false, run.stream: true}
          opens: [approval]
          note: the program is told of each piece of code before it runs, and may ask
      again: [{when: {loop: true, auto_run: false}, opens: [cap], note: "after an answer with no code, the model is called again unasked"}]
      computer: [{when: {os: true}, opens: [approval], note: OS mode works the screen and the keyboard}]
      shown:
        - {when: {run.display: true, run.message: {given: false}}, output: interface, note: its terminal session shows the code and its output}
        - {when: {run.display: true}, output: log, note: the code and its output are printed}
        - {when: {conversation_history: true}, output: log, note: the conversation is saved}
    methods:
      chat: &chat {role: run, params: [message, display, stream], streams_steps: true}
  AsyncInterpreter:
    like: OpenInterpreter
    facts: {server: [{opens: [approval], note: its server asks the client for approval}]}
  interpreter.chat:
    like: OpenInterpreter
    starts: true
    streams_steps: true
    takes_attributes: true
    params: [message, display, stream]
irrelevant:
  arguments: [always_apply_user_message_template, blocking, code_output_sender, code_output_template, computer,
    contribute_conversation, conversation_filename, conversation_history_path, custom_instructions, debug,
    disable_telemetry, empty_code_output_template, import_computer_api, import_skills, in_terminal_interface,
    interpreter, loop_breakers, loop_message, max_output, messages, multi_line, offline, plain_text_display,
    safe_mode, shrink_images, skills_path, speak_messages, sync_computer, system_message, user_message_template,
    verbose]
  names: [interpreter]
  environment: [SHELL]
