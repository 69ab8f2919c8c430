name: deepagents
title: deepagents
imports: [deepagents]
---
# Read from deepagents 0.0.5, 0.0.11, 0.3.0 to 0.4.0, 0.5.0, 0.6.0, 0.6.12 and 0.7.32.
distributions: [deepagents]
releases: {"0.0.2": 2025-07-30, "0.1.0": 2025-10-17, "0.3.0": 2025-12-08, "0.3.1": 2025-12-23, "0.3.6": 2026-01-15,
           "0.5.0": 2026-04-07, "0.7.0": 2026-07-29, "0.7.32": 2026-10-23, "0.7.59": 2027-01-03}
none_means_default: [recursion_limit]
example: |
  from deepagents import create_deep_agent

  create_deep_agent().invoke({"messages": ["2 + 3?"]})
symbols:
  create_deep_agent: # graph.py
    role: agent
    params: [model, tools]
    defaults:
      recursion_limit: {since: {"0": 25, "0.1.0": 1000, "0.5.0": 9999}}
      general_purpose_subagent: true
      debug: false
    tools: [tools, subagents.tools]
    facts:
      loop:
        - when: {run.config.recursion_limit: {given: true}}
          loop: repeats
          caps: {run.config.recursion_limit: steps}
          note: &calls the model is called again for as long as it calls tools
        - {loop: repeats, caps: {recursion_limit: steps}, note: *calls}
      subagent: &subagent # middleware/subagents.py: create_agent binds a limit to it, unless the outer one is passed on
        - when: {version: ">=0.3.1,<0.3.6"}
        - when: {version: ">=0.3.0"}
          loop: repeats
          note: the task tool starts a subagent, which the outer limit doesn't bind
        - {when: {version: ">=0.1.0"}, opens: [cap], note: "with langchain 1.0.5 or later, the outer limit doesn't bind subagents"}
      remote: [{when: {subagents: {contains: [graph_id]}}, opens: [tools], note: a subagent runs on a server}]
      files: &files [{action: writes_files, reach: confined, note: the file tools are always given}]
      human: # by exact name; the model always has other tools, such as task, that run unasked
        - when: {interrupt_on: {contains: [ls, read_file, write_file, edit_file, delete, glob, grep, execute, task, write_todos]}}
          gate: sometimes
          note: &named the tools that are named wait for approval
        - {when: {subagents.interrupt_on: {truthy: true}}, gate: sometimes, note: *named}
        - {when: {permissions.mode: interrupt}, gate: sometimes, note: some paths wait for approval}
        - {when: {tool_configs: {truthy: true}}, gate: sometimes, note: *named}
        - {when: {interrupt_config: {truthy: true}}, gate: sometimes, note: *named}
      named: [{when: {interrupt_on: {truthy: true}, has_tools: true}, gate: always, covers: interrupt_on, note: *named}]
      print:
        - {when: {debug: true}, output: log, note: debug prints each step}
        - {when: {run.print_mode: {truthy: true}}, output: log, note: print_mode prints each step}
        - {when: {env.LANGCHAIN_TRACING_V2: "true"}, output: log, note: LangSmith tracing is on}
        - {when: {env.LANGSMITH_TRACING: "true"}, output: log, note: LangSmith tracing is on}
    methods:
      invoke: &run {role: run, params: [input, config]}
      ainvoke: *run
      stream: &steps {role: run, params: [input, config], streams_steps: true}
      astream: *steps
      stream_events: *steps
      astream_events: *steps
      with_config: {params: [config], spreads: [config]}
  async_create_deep_agent: {like: create_deep_agent}
  SubAgent: {tools: [tools]}
  CompiledSubAgent: {own_run: true}
  AsyncSubAgent: &remote {facts: {remote: [{opens: [tools], note: a subagent runs on a server}]}}
  AsyncSubAgentMiddleware: *remote
  SubAgentMiddleware: # middleware/subagents.py
    defaults: {gives_tools: true}
    tools: [default_tools, subagents.tools]
    facts:
      subagent: *subagent
      human: [{when: {default_interrupt_on: {truthy: true}}, gate: sometimes, note: *named}]
  FilesystemMiddleware: {defaults: {gives_tools: true}, facts: {files: *files}}
  SkillsMiddleware: {tools: [tools], ignores: [backend]}
  RubricMiddleware: {tools: [tools]}
  FilesystemPermission: {params: [operations, paths, mode]}
  register_harness_profile: # profiles/harness/
    role: switch
    facts: {profile: [{opens: [tools, cap], note: "a profile adds or removes tools, middleware and the subagent"}]}
  StateBackend: {}
  StoreBackend: {}
  ContextHubBackend: {facts: {files: [{action: network, note: files are kept in LangSmith's hub}]}}
  FilesystemBackend: # backends/filesystem.py
    params: [root_dir, virtual_mode]
    defaults: {virtual_mode: {since: {"0": false, "0.7.0": true}}}
    facts:
      files:
        - {when: {root_dir: /}, action: writes_files, reach: host, note: "root_dir is /, so any path can be written"}
        - {when: {virtual_mode: true}, action: writes_files, reach: confined, note: files stay inside root_dir}
        - {action: writes_files, reach: host, note: "virtual_mode is off, so any path can be written"}
      human:
        - {when: {parent.interrupt_on: {contains: [write_file, edit_file]}}, gate: sometimes, note: *named}
      rules:
        - {when: {virtual_mode: false, parent.permissions: {truthy: true}}, opens: [reach], note: permissions may confine it}
  LocalShellBackend: # backends/local_shell.py
    facts:
      shell: [{action: runs_code, reach: host, note: the backend runs commands on the host}]
      human: &executes
        - {when: {parent.interrupt_on.execute.when: {given: true}}, gate: sometimes, note: *named}
        - {when: {parent.interrupt_on: {contains: [execute]}}, gate: always, note: *named}
  BaseSandbox:
    facts: {shell: [{action: runs_code, guessed: true, note: the backend runs commands in a sandbox}], human: *executes}
  SandboxBackendProtocol: {like: BaseSandbox}
  LangSmithSandbox: {like: BaseSandbox, facts: {shell: [{action: runs_code, note: the backend runs commands in a remote sandbox}]}}
  CompositeBackend: {}
holders: [backend, default, default_middleware, grader_middleware, graph, middleware, routes, runnable, subagents]
irrelevant:
  arguments: [artifacts_root, async_subagents, build_grader_state, builtin_tools, cache, callbacks, checkpoint_during,
    checkpointer, client, config_schema, configurable, context, context_schema, control, custom_tool_descriptions,
    default_model, default_subagent_tools, description, durability, enable_capture_offload, exclude_names, exclude_tags,
    exclude_types, file_format, general_purpose_agent, grader_context_schema, grader_state_schema, graph_id,
    grep_exclude_dirs, grep_max_count, headers, human_message_token_limit_before_evict, identifier, include_names,
    include_tags, include_types, inherit_env, input, instructions, interrupt_after, interrupt_before, is_async, key,
    long_term_memory, max_concurrency, max_execute_timeout, max_file_size_mb, max_iterations, max_output_bytes, memory,
    metadata, model, name, namespace, notify_parent, offload_binary_content, on_evaluation, operations, output_keys, paths,
    post_model_hook, prepare_messages_for_grader, private_state_keys, profile, prompt, response_format, run_id, run_name,
    runtime, sandbox, skills, sources, state_schema, store, stream_mode, subgraphs, system_prompt, tags, task_description,
    timeout, tool_token_limit_before_evict, transformers, update_strategy, url, use_longterm_memory, version, webhook]
  names: [create_summarization_middleware, create_summarization_tool_middleware, edit_file, ls, MemoryMiddleware,
    PatchToolCallsMiddleware, PlanningMiddleware, read_file, SummarizationMiddleware, SummarizationToolMiddleware,
    UnsupportedContentMiddleware, write_file, write_todos]
  environment: [DEEPAGENTS_OPENROUTER_ALLOW_AZURE]
