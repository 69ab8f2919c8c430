name: smolagents
title: smolagents
imports: [smolagents]
documents:
  - {files: agent.json, marker: '"prompt_templates"', type_key: class, root: CodeAgent}
---
# Read from smolagents 1.0.0, 1.21.0 and 1.26.0.
distributions: [smolagents]
releases: {"1.0.0": 2024-12-31, "1.1.0": 2025-01-06, "1.3.0": 2025-01-15, "1.10.0": 2025-03-05, "1.26.0": 2026-05-29}
none_means_default: [max_steps]
example: |
  from smolagents import CodeAgent, InferenceClientModel

  CodeAgent(tools=[], model=InferenceClientModel()).run("2 + 3?")
symbols:
  ToolCallingAgent: # agents.py
    role: agent
    params: [tools, model]
    own_run: true # a managed agent keeps its own max_steps
    defaults:
      max_steps: {since: {"0": 6, "1.10.0": 20}}
      verbosity_level: {since: {"0": 0, "1.3.0": 1}}
      add_base_tools: false
    tools: [tools]
    facts:
      loop:
        - &steps # a managed agent's `run.` is its manager, whose max_steps is not its own
          when: {run.max_steps: {given: true}, run.managed_agents: {given: false}}
          loop: repeats
          caps: {run.max_steps: steps}
          note: the agent takes steps until it gives a final answer
        - {<<: *steps, when: {max_iterations: {given: true}}, caps: {max_iterations: steps}}
        - {<<: *steps, when: null, caps: {max_steps: steps}}
      web: [{when: {add_base_tools: true}, action: network, note: the base tools search and visit the web}]
      code:
        - when: {add_base_tools: true}
          action: runs_code
          reach: confined
          note: the base tools have a restricted Python interpreter
      print:
        - {when: {logger: {given: true}}, output: log, guessed: true, note: the application's logger decides what is printed}
        - when: {verbosity_level: [-1, 0, "OFF", ERROR], verbose: {truthy: false}}
        - {output: log, note: smolagents prints each step}
    methods:
      run: {role: run, params: [task]}
      __call__: {role: run, params: [task]}
  MultiStepAgent: {like: ToolCallingAgent}
  CodeAgent: # local_python_executor.py; BASE_BUILTIN_MODULES in utils.py
    like: ToolCallingAgent
    defaults: {executor_type: local, use_e2b_executor: false}
    facts:
      code:
        - &remote {when: {use_e2b_executor: true}, action: runs_code, note: the model's code runs in a sandbox}
        - when: {executor: {made_by: [LocalPythonExecutor, E2BExecutor, DockerExecutor, WasmExecutor]}} # it speaks for itself
        - {when: {executor: {given: true}}, action: runs_code, opens: [reach],
           note: the application's executor runs the model's code}
        - &privileged
          when: {executor_type: docker, executor_kwargs.container_run_kwargs.privileged: true}
          action: runs_code
          reach: host
          note: the container is privileged or holds the Docker socket
        - {<<: *privileged, when: {executor_type: docker, executor_kwargs: {contains: &socket [/var/run/docker.sock,
           "/var/run/docker.sock:/var/run/docker.sock"]}}}
        - {<<: *remote, when: null, unless: {executor_type: local}}
        - &exposed
          when:
            additional_authorized_imports:
              contains: &unsafe ["*", builtins, ctypes, importlib, io, multiprocessing, os, os.*, pathlib, pty, shutil,
                 subprocess, sys]
          action: runs_code
          reach: host
          note: the interpreter allows imports that reach the host
        - &handed
          when:
            executor_kwargs.additional_functions:
              contains: &unsafe_functions [open, exec, eval, __import__, import_module, system, popen, Popen,
                 getoutput, check_output, Path]
          action: runs_code
          reach: host
          note: the interpreter is handed functions that reach the host
        - &networked
          when: {additional_authorized_imports: {contains: &network [requests, urllib, urllib.request, httpx, socket, aiohttp]}}
          action: runs_code
          note: the restricted interpreter allows imports that reach the network
        - &restricted {action: runs_code, reach: confined, note: the model's code runs in a restricted interpreter}
      widened: # pandas and many other libraries write wherever they are told to
        - unless: {executor_type: local, use_e2b_executor: false, executor: {given: false}}
        - &widened {when: {additional_authorized_imports: {truthy: true}}, opens: [reach],
           note: the interpreter is given more than its own}
        - {<<: *widened, when: {executor_kwargs.additional_functions: {truthy: true}}}
  LocalPythonExecutor:
    params: [additional_authorized_imports]
    facts:
      code: [*exposed, {<<: *handed, when: {additional_functions: {contains: *unsafe_functions}}}, *networked, *restricted]
      widened: [*widened, {<<: *widened, when: {additional_functions: {truthy: true}}}]
  LocalPythonInterpreter: {like: LocalPythonExecutor}
  E2BExecutor: {facts: {code: [&sandboxed {<<: *remote, when: null}]}} # remote_executors.py
  ModalExecutor: {like: E2BExecutor}
  BlaxelExecutor: {like: E2BExecutor}
  WasmExecutor:
    facts:
      code: [*sandboxed]
      widened: [{when: {deno_permissions: {given: true}}, opens: [reach], note: Deno's permissions are replaced}]
  PythonExecutor: {} # the application's own, so of an unknown kind
  RemotePythonExecutor: {}
  DockerExecutor:
    facts:
      code:
        - {<<: *privileged, when: {container_run_kwargs.privileged: true}}
        - {<<: *privileged, when: {container_run_kwargs: {contains: *socket}}}
        - *sandboxed
  ManagedAgent: {params: [agent]}
  GradioUI: {role: run, params: [agent], facts: {show: [{output: interface, note: the Gradio page shows each step}]}}
  stream_to_gradio: {like: GradioUI, streams_steps: true}
  tool: &wraps {role: tool}
  Tool: *wraps
  BaseTool: *wraps
  PipelineTool: *wraps
  MCPClient: *wraps
  ToolCollection: *wraps
  PythonInterpreterTool: # default_tools.py
    role: tool
    facts:
      effect:
        - {<<: *exposed, when: {authorized_imports: {contains: *unsafe}}}
        - {<<: *networked, when: {authorized_imports: {contains: *network}}}
        - *restricted
      widened: [{<<: *widened, when: {authorized_imports: {truthy: true}}}]
  FinalAnswerTool: {role: tool, facts: {effect: &computes [{action: computes, reach: confined, note: it only computes}]}}
  SpeechToTextTool: {like: FinalAnswerTool}
  UserInputTool: {role: tool, facts: {effect: *computes, human: [{gate: sometimes, note: the model can ask a person}]}}
  VisitWebpageTool: &online {role: tool, facts: {effect: [{action: network, note: it calls the internet}]}}
  ApiWebSearchTool: *online
  DuckDuckGoSearchTool: *online
  GoogleSearchTool: *online
  WebSearchTool: *online
  WikipediaSearchTool: *online
  Tool.from_space: *online
  load_tool: &fetched # tools.py
    role: tool
    facts: {effect: [{action: unknown, guessed: true, opens: [tools],
       note: its code is fetched from the Hub and runs on the host}]}
  Tool.from_hub: *fetched
  ToolCollection.from_hub: *fetched
  "*Model": # models.py
    role: model
    methods:
      generate: &generates {role: run, params: [messages, stop_sequences, response_format, tools_to_call_from],
         tools: [tools_to_call_from]}
      __call__: *generates
holders: [agent, executor, managed_agents]
irrelevant:
  arguments: [adapter_kwargs, additional_args, additional_imports, additional_prompting, agent_dict, allow_pickle,
    api_key, api_key_name, api_name, app_name, build_new_image, cache_dir, class, code_block_tags, collection_slug,
    content_type, create_kwargs, deno_path, description, device, device_map, dockerfile_content, endpoint, engine,
    extract_format, file_upload_folder, final_answer_checks, folder, force_download, gradio_tool, grammar, headers,
    host, image, image_name, images, instructions, langchain_tool, language, local_files_only, managed_agent_prompt,
    max_new_tokens, max_output_length, max_print_outputs_length, max_results,
    max_tokens, max_tool_threads, memory, messages, model, model_kwargs,
    model_repo_id, n, name, params, planning_interval, port, post_processor, pre_processor, prompt_templates,
    provide_run_summary, provider, proxies, pyodide_packages, rate_limit, region, repo_id, requirements, reset,
    reset_agent_memory, response_format, return_full_result, revision, sandbox_name,
    server_parameters, share, single_step, space_id,
    step_callbacks, stop_sequences, stream, stream_outputs, structured_output, subfolder,
    system_prompt, task, task_images,
    task_or_repo_id, temperature, test_mode, timeout, timeout_seconds, token, tool_code,
    tool_description_template, tool_dict,
    tool_function, tool_parser, trust_remote_code, ttl, use_structured_outputs_internally, user_agent]
  names: [PreTool]
