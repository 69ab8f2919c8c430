name: dspy
title: DSPy
imports: [dspy]
---
# Read from dspy 2.5.43, 2.6.27, 3.0.3, 3.2.1, 3.4.1 and 3.5.1 (predict/).
distributions: [dspy, dspy-ai]
releases: {"2.5.43": 2024-12-13, "2.6.27": 2025-06-03, "3.0.0": 2025-08-12, "3.1.2": 2026-01-19, "3.4.1": 2026-10-12,
           "3.5.1": 2026-12-18}
example: |
  import dspy

  def add(a: int, b: int) -> int:
      return a + b

  dspy.ReAct("question -> answer", tools=[add])(question="2 + 3?")
symbols:
  Module:
    role: chain
    methods: {__call__: &run {role: run, takes_inputs: true}, forward: *run, acall: *run, batch: *run}
  Predict: {like: Module, takes_inputs: true} # the rest are the model's settings
  TypedPredictor: {like: Predict}
  ChainOfThought: {like: Predict}
  MultiChainComparison: {like: Predict}
  BestOfN: {like: Module, params: [module, N]}
  Refine:
    like: BestOfN
    facts: {loop: [{loop: repeats, caps: {N: steps}, note: feedback on each try goes back to the model}]}
  ReAct:
    like: Module
    role: agent
    params: [signature, tools, max_iters]
    defaults: {max_iters: {since: {"0": 5, "3.0.0": 10, "3.1.2": 20}}}
    tools: [tools]
    facts:
      loop:
        - &per_call
          when: {run.max_iters: {given: true}, version: ">=2.6.27"}
          loop: repeats
          caps: {run.max_iters: steps}
          note: the model picks a tool at each step
        - &own_cap {<<: *per_call, when: null, caps: {max_iters: steps}}
  ReActV2: {like: ReAct}
  Avatar: {like: ReAct, facts: {loop: [{<<: *per_call, when: null}]}} # forward ignores the constructor's max_iters
  CodeAct:
    like: ReAct
    defaults: {max_iters: 5}
    facts:
      code: &code
        - &local
          when: {interpreter_factory: {made_by: [LocalInterpreter]}}
          action: runs_code
          reach: host
          note: LocalInterpreter runs the model's code on the host
        - {<<: *local, when: {import_white_list: {contains: [os, subprocess, sys, shutil]}}, note: the code may import os}
        - &deno {action: runs_code, reach: confined, note: the model's code runs in a sandbox with no network}
      interpreter: &interpreter
        - &other
          when: {interpreter_factory: {given: true}}
          unless: {interpreter_factory: {made_by: [PythonInterpreter, LocalInterpreter]}}
          opens: [reach]
          note: the application chooses the interpreter
        - {<<: *other, when: {interpreter: {given: true}}, unless: {interpreter: {made_by: [PythonInterpreter, LocalInterpreter]}}}
        - {<<: *other, when: {import_white_list: {truthy: true}}, unless: null, note: the code may use what it imports}
  ProgramOfThought:
    like: CodeAct
    params: [signature, max_iters]
    defaults: {max_iters: 3}
    facts: {loop: [*own_cap]}
  RLM:
    like: CodeAct
    params: [signature, max_iters]
    defaults: {max_iters: 20}
    facts: {loop: [{<<: *own_cap, when: {max_iterations: {given: true}}, caps: {max_iterations: steps}}, *own_cap]}
  Flex: # predict/flex/flex.py
    like: Module
    tools: [tools]
    facts:
      code: *code
      interpreter: *interpreter
      loop: [{when: {has_tools: true}, loop: repeats, opens: [cap], note: an optimizer writes the loop}]
  PythonInterpreter: # primitives/
    role: tool
    tools: [tools]
    facts:
      code:
        - {when: {deno_command: {given: true}}, action: runs_code, reach: unknown, note: the application sets Deno's permissions}
        - {when: {action_space: {truthy: true}}, action: runs_code, reach: unknown, note: the code may call what it is given}
        - {when: {enable_network_access: {truthy: true}}, action: runs_code, note: the sandbox can reach the network}
        - {when: {enable_write_paths: {truthy: true}}, action: runs_code, note: the sandbox can write to files of the host}
        - *deno
  LocalInterpreter: {role: tool, tools: [tools], facts: {code: [{<<: *local, when: null}]}}
  configure: # dsp/utils/settings.py
    role: switch
    takes_inputs: true
    facts: {interpreter: [{<<: *other, unless: {interpreter_factory: {made_by: [PythonInterpreter]}}}]}
  context: {like: configure}
  Tool: &wraps {role: tool}
  convert_langchain_tool: *wraps
  convert_mcp_tool: *wraps
  inspect_history: {role: switch, facts: {print: [{output: log, note: the model calls are printed}]}}
  LM: {role: model, methods: {__call__: *run}}
holders: [module]
irrelevant:
  arguments: [activated, arg_desc, arg_types, args, cache, callbacks, completions, config, demos, desc,
    disable_progress_bar, enable_env_vars, enable_read_paths, examples, execution_timeout, explain_errors, fail_count,
    file, func, history, history_processor, input_type, instructions, lm, logprobs, M, max_errors, max_llm_calls,
    max_output_chars, max_predictor_calls, max_retries, messages, n, name, new_signature, num_threads, output_fields,
    prompt, provide_traceback, rationale_field, rationale_field_type, rationale_type, result_mode,
    return_failed_examples, reward_fn, rollout_id, sandbox_cache, sandbox_packages, session, signature, straggler_limit,
    sub_lm, sync_files, temperature, threshold, timeout, tool, verbose, wrap_json]
  names: [CodeInterpreter, HostInterpreter, HostTool, ParallelExecutor]
  environment: [DSPY_SANDBOX_CACHE, GOOGLE_EXTERNAL_ACCOUNT_ALLOW_EXECUTABLES]
