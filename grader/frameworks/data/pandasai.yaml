name: pandasai
title: PandasAI
imports: [pandasai, pandasai_docker]
---
# Read from pandasai 1.5.20, 2.3.0 and 3.0.0.
distributions: [pandasai]
releases: {"0.1.0": 2023-04-29, "1.0": 2023-08-16, "2.0": 2024-02-29, "3.0.0": 2025-10-07}
example: |
  from pandasai import Agent

  Agent([frame]).chat("What is the total?")
symbols:
  Agent: # schemas/df_config.py, later config.py
    role: agent
    params: [dfs, config]
    defaults: {config.max_retries: 3, config.save_logs: true, config.verbose: false}
    facts:
      code:
        - &docker # pandasai_docker/docker_sandbox.py
          when: {sandbox: {made_by: [DockerSandbox]}}
          action: runs_code
          reach: confined
          note: the model's code runs in Docker with no network
        - {<<: *docker, when: {run.sandbox: {made_by: [DockerSandbox]}}}
        - &own {when: {sandbox: {given: true}}, action: runs_code, reach: unknown, note: the application's own sandbox runs the code}
        - {<<: *own, when: {run.sandbox: {given: true}}}
        - {action: runs_code, reach: host, note: the model's Python runs in the process}
      loop:
        - when: {config.use_error_correction_framework: false}
        - when: {run.use_error_correction_framework: false}
        - {loop: repeats, caps: {config.max_retries: steps}, note: errors go back to the model for another try}
      log:
        - {when: {config.verbose: true}, output: log, note: verbose prints the generated code}
        - when: {enable_logging: false, verbose: {truthy: false}} # before 1.0
        - {when: {config.save_logs: true}, output: log, note: the generated code is written to pandasai.log}
    methods:
      chat: &run {role: run}
      follow_up: *run
      run: *run
      __call__: *run
  SmartDataframe: {like: Agent}
  SmartDatalake: {like: Agent}
  PandasAI: {like: Agent, params: [llm]}
  pandasai.chat: {like: Agent, params: [query], starts: true}
  pandasai.DataFrame: {like: Agent}
  pandasai.read_csv: {like: Agent}
  pandasai.load: {like: Agent}
  DockerSandbox: {}
  config.set: # config.py
    role: switch
    params: [config_dict]
    facts: {log: [{when: {config_dict.save_logs: false}, opens: [steps], note: the global settings turn the log off}]}
holders: [pipeline, middlewares]
irrelevant:
  arguments: [anonymize_df, callback, columns, conversational, copy, custom_head, custom_whitelisted_dependencies, data,
    data_frame, dataset_path, description, df, dfs, dockerfile_path, dtype, enable_cache, enforce_privacy, filepath,
    image_name, index, is_conversational_answer, llm, logger, memory, memory_size, name, non_default_prompts,
    output_type, path, prompt, query, save_charts, save_charts_path, schema, show_code, vectorstore]
  names: [BaseCodeExecutor, ChartsMiddleware, CodeExecutor, Middleware, Sandbox, StreamlitMiddleware]
