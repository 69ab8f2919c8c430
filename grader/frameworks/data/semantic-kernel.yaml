name: semantic-kernel
title: Semantic Kernel
imports: [semantic_kernel]
documents:
  - {files: "*.y*ml", marker: chat_completion_agent, type_key: type, types: {chat_completion_agent: ChatCompletionAgent}}
  - files: "*.y*ml"
    marker: "type: foundry_agent"
    type_key: type
    types: {foundry_agent: AzureAIAgent}
  - files: "*.y*ml"
    marker: _assistant
    type_key: type
    types: {openai_assistant: OpenAIAssistantAgent, azure_assistant: OpenAIAssistantAgent}
  - files: "*.y*ml"
    marker: _responses
    type_key: type
    types: {openai_responses: OpenAIResponsesAgent, azure_responses: OpenAIResponsesAgent}
---
# Read from semantic-kernel 1.45.0.
distributions: [semantic-kernel]
releases: {"1.0.0": 2024-05-21, "1.2.0": 2024-07-09, "1.22.0": 2025-02-28, "1.45.0": 2026-10-06}
example: |
  from semantic_kernel.agents import ChatCompletionAgent
  from semantic_kernel.core_plugins import MathPlugin

  ChatCompletionAgent(service=service, plugins=[MathPlugin()]).get_response("2 + 3?")
symbols:
  Kernel:
    role: model
    tools: [plugins]
    methods:
      add_plugin: {params: [plugin], tools: [plugin]}
      add_plugins: {params: [plugins], tools: [plugins]}
      add_function: {params: [plugin_name, function], tools: [function]}
      add_functions: {params: [plugin_name, functions], tools: [functions]}
      add_filter: # filters/kernel_filters_extension.py
        params: [filter_type, filter]
        facts:
          human:
            - when: {filter_type: [function_invocation, auto_function_invocation], filter: {asks: true}}
              gate: always
              note: a filter asks a person about each function call
      import_skill: {params: [plugin], tools: [plugin]}
      import_plugin_from_object: {params: [plugin], tools: [plugin]}
      add_plugin_from_openapi: {facts: {effect: &web [{action: network, note: it calls an outside service}]}}
      invoke: &run {role: run, takes_inputs: true}
      invoke_stream: *run
      invoke_prompt: *run
      invoke_prompt_stream: *run
      get_chat_message_content: *run # on the service that get_service returns
      get_chat_message_contents: *run
      get_streaming_chat_message_content: *run
      get_streaming_chat_message_contents: *run
  FunctionChoiceBehavior.Auto: # connectors/ai/function_choice_behavior.py
    defaults: {maximum_auto_invoke_attempts: 5}
    facts: {cap: [{limit: {maximum_auto_invoke_attempts: steps}}]}
  FunctionChoiceBehavior.Required: {like: FunctionChoiceBehavior.Auto, defaults: {maximum_auto_invoke_attempts: 1}}
  FunctionCallBehavior:
    like: FunctionChoiceBehavior.Auto
    defaults: {max_auto_invoke_attempts: 5}
    facts: {cap: [{limit: {max_auto_invoke_attempts: steps}}]}
  "*ExecutionSettings": {}
  KernelArguments: {params: [settings], takes_inputs: true}
  ChatCompletionAgent: # agents/chat_completion/chat_completion_agent.py
    role: agent
    defaults: {function_choice_behavior.maximum_auto_invoke_attempts: 5}
    tools: [plugins]
    facts:
      loop:
        - &calls
          when: {has_tools: true, arguments.settings.function_choice_behavior: {made_by: [FunctionChoiceBehavior.Auto]}}
          loop: repeats
          note: the model is called again for as long as it calls functions
        - {<<: *calls, when: {has_tools: true, run.function_choice_behavior: {given: true}},
           caps: {run.function_choice_behavior.maximum_auto_invoke_attempts: steps}}
        - {<<: *calls, when: {has_tools: true}, caps: {function_choice_behavior.maximum_auto_invoke_attempts: steps}}
    methods: &runs
      get_response: *run
      invoke: {<<: *run, streams_steps: true}
      invoke_stream: *run
  OpenAIResponsesAgent: # agents/open_ai/
    like: ChatCompletionAgent
    tools: [plugins, tools]
    facts:
      code:
        - &hosted {when: {enable_code_interpreter: true}, action: runs_code, note: the provider runs the model's code}
        - {<<: *hosted, when: {tools: {contains: [code_interpreter]}}}
    methods:
      configure_code_interpreter_tool: {role: tool, facts: {effect: [{<<: *hosted, when: null}]}}
      configure_web_search_tool: {role: tool, facts: {effect: *web}}
      configure_file_search_tool: {role: tool, facts: {effect: [{action: queries, reach: confined,
         note: it searches the application's files}]}}
      configure_computer_use_tool:
        role: tool
        facts: {effect: [{action: runs_code, reach: host, guessed: true, note: the model drives a computer}]}
  AzureResponsesAgent: {like: OpenAIResponsesAgent}
  OpenAIAssistantAgent: # assistant_thread_actions.py, where nothing counts the rounds
    like: OpenAIResponsesAgent
    facts:
      loop: [{<<: *calls, when: {has_tools: true}, caps: {run.max_completion_tokens: tokens, run.max_prompt_tokens: tokens}}]
      remote: [&remote {when: {definition: {given: true}}, opens: [tools, reach, cap],
         note: the service that runs it may give it tools}]
  AzureAssistantAgent: {like: OpenAIAssistantAgent}
  AzureAIAgent: # agents/azure_ai/agent_thread_actions.py
    like: OpenAIAssistantAgent
    facts: {human: [{when: {mcp_tool_approval_callback: {asks: true}}, gate: sometimes,
       note: a person approves calls of MCP tools}]}
  BedrockAgent: &elsewhere {like: ChatCompletionAgent, facts: {remote: [{<<: *remote, when: null}]}}
  BedrockAgentBase: *elsewhere
  CopilotStudioAgent: *elsewhere
  AutoGenConversableAgent: {like: ChatCompletionAgent, facts: {remote: [{opens: [cap],
     note: an AutoGen chat runs inside it}]}}
  Agent: {like: ChatCompletionAgent}
  "*ChatCompletion":
    role: model
    methods:
      get_chat_message_content: *run
      get_chat_message_contents: *run
      get_streaming_chat_message_content: *run
      get_streaming_chat_message_contents: *run
  FunctionCallingStepwisePlanner: # planners/function_calling_stepwise_planner/
    role: agent
    params: [service_id, options]
    defaults: {options.max_iterations: 15}
    facts: {loop: [{loop: repeats, caps: {options.max_iterations: steps}, note: the model plans one step after another}]}
    methods: *runs
  "*Planner": {role: agent, params: [kernel], facts: {choice: [{loop: once,
     note: the model plans the steps}]}, methods: *runs}

  AgentGroupChat: # agents/strategies/termination/
    role: team
    params: [agents, termination_strategy]
    defaults: {termination_strategy.maximum_iterations: 5}
    facts:
      loop:
        - when: {termination_strategy: {made_by: [TerminationStrategy]}}
          loop: repeats
          note: &chats the group chat goes on until its strategy ends it
        - {loop: repeats, caps: {termination_strategy.maximum_iterations: steps}, note: *chats}
    methods: *runs
  TerminationStrategy: {defaults: {maximum_iterations: 99}, facts: {cap: [{limit: {maximum_iterations: steps}}]}}
  DefaultTerminationStrategy: {like: TerminationStrategy, defaults: {maximum_iterations: 5}}
  KernelFunctionTerminationStrategy: {like: TerminationStrategy}
  AggregatorTerminationStrategy: {facts: {cap: [{opens: [cap], note: it has no count of its own}]}}
  SequentialOrchestration: {role: team, params: [members], methods: *runs} # agents/orchestration/
  ConcurrentOrchestration: {like: SequentialOrchestration}
  HandoffOrchestration:
    like: SequentialOrchestration
    facts:
      loop: [{loop: repeats, note: agents hand the task to each other}]
      human: [&asks {when: {human_response_function: {asks: true}}, gate: sometimes, note: a person can be asked}]
  GroupChatOrchestration:
    like: SequentialOrchestration
    params: [members, manager]
    defaults: {manager.max_rounds: null, manager.max_round_count: null}
    facts:
      loop:
        - when: {manager: {made_by: [RoundRobinGroupChatManager]}, manager.max_rounds: {given: true}}
        - loop: repeats
          caps: {manager.max_rounds: steps, manager.max_round_count: steps}
          note: the group goes on until its manager stops it
  MagenticOrchestration: {like: GroupChatOrchestration}
  GroupChatManager: # group_chat.py: only a subclass's should_request_user_input leads to the question
    facts: {human: [{<<: *asks, guessed: true}]}
  RoundRobinGroupChatManager: {like: GroupChatManager}
  MagenticManagerBase: {}
  StandardMagenticManager: {}

  kernel_function: {role: tool}
  KernelPlugin: {role: tool}
  MCP*Plugin: {role: tool}
  SessionsPythonTool: # core_plugins/sessions_python_tool/
    role: tool
    facts:
      effect: [{action: runs_code, note: code runs in a remote session}]
      files: [{when: {enable_dangerous_file_uploads: true}, action: reads_files, note: it uploads files of the host}]
  HttpPlugin: {role: tool, facts: {effect: *web}}
  WebSearchEnginePlugin: {like: HttpPlugin}
  MathPlugin: {role: tool, facts: {effect: [{action: computes, reach: confined, note: it only computes}]}}
  TextPlugin: {like: MathPlugin}
  TimePlugin: {like: MathPlugin}
  WaitPlugin: {like: MathPlugin}
  TextMemoryPlugin: {like: MathPlugin}
  ConversationSummaryPlugin: {like: MathPlugin}
holders: [agents, manager, members, termination_strategy]
irrelevant:
  arguments: [additional_instructions, additional_messages, agent, agent_alias, agent_model, agent_resource_role_arn,
    agent_response_callback, agent_variable_name, ai_model_id, allow_all_domains, allow_private_network_access,
    allowed_domains, allowed_download_directories, allowed_ports, allowed_upload_directories, auth_callback,
    auto_invoke, automatic_reset, bedrock_client, bedrock_runtime_client, cache, chat_completion_service, chat_history,
    class_init_arguments, clear_history, client, condition, connector, context_size, conversable_agent, credential,
    current_index, current_round, description, embeddings_kwargs, enable_kernel_functions, encoding, env_file_encoding,
    env_file_path, execution_settings, file_ids, filters, final_answer_prompt, foundation_model, func, function_name,
    handoffs, history, history_reducer, history_variable_name, http_client, id, include, input_text, input_transform,
    instruction_role, instructions, instructions_override, is_joining, kernel, max_num_results, max_output_tokens,
    max_reset_count, max_stall_count, max_turns, memory, message, messages, metadata, model, name,
    on_intermediate_message, on_new_message, openapi_document_path, openapi_parsed_spec, output_transform,
    parallel_tool_calls, parent_directory, plugin_name, polling_options, pool_management_endpoint,
    progress_ledger_prompt, prompt, prompt_execution_settings, prompt_template, prompt_template_config, question,
    ranker, reasoning, reasoning_effort, recipient, response_format, result_parser, return_function_results, return_key,
    return_plugin, runtime, score_threshold, selection_strategy, service, service_id, session_id, sessionState, silent,
    store_enabled, strategies, streaming_agent_response_callback, summary_args, summary_method, task, task_ledger,
    task_ledger_facts_prompt, task_ledger_facts_update_prompt, task_ledger_full_prompt, task_ledger_plan_prompt,
    task_ledger_plan_update_prompt, temperature, template_format, text, thread, thread_id, token_endpoint, top_p,
    truncation, truncation_strategy, user_location, vector_store_ids]
  names: ["*Actor", ActorBase, AgentActorBase, BaseAgent, MCPPluginBase, RoutedAgent, ToolSpec]
  environment: [TOKEN_CACHE_PATH_INTERACTIVE]
