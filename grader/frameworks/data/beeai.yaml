name: beeai
title: BeeAI Framework
imports: [beeai_framework]
---
# Read from beeai-framework 0.1.85 (agents/*/agent.py, agents/requirement/requirements/ask_permission.py, tools/).
distributions: [beeai-framework]
releases: {"0.1.85": 2026-09-28, "0.1.87": 2026-12-04}
example: |
  from beeai_framework.agents.requirement import RequirementAgent
  from beeai_framework.tools import tool

  def add(a: int, b: int) -> int:
      return a + b

  RequirementAgent(llm="openai:gpt-4o", tools=[tool(add)]).run("2 + 3?")
holders: [requirements, middlewares]
symbols:
  RequirementAgent:
    role: agent
    defaults: {run.max_iterations: 20}
    tools: [tools]
    facts:
      loop:
        - when: {has_tools: false}
        - &works
          when: {run.execution.max_iterations: {given: true}}
          loop: repeats
          caps: {run.execution.max_iterations: steps}
          note: the model is called again for as long as it calls tools
        - {<<: *works, when: {execution.max_iterations: {given: true}}, caps: {execution.max_iterations: steps}}
        - {<<: *works, when: null, caps: {run.max_iterations: steps}}
      log: [{when: {seen: [GlobalTrajectoryMiddleware]}, output: log, note: the trajectory middleware prints each step}]
    methods: {run: {role: run, params: [input]}}
  ToolCallingAgent: {like: RequirementAgent, defaults: {run.max_iterations: 10}}
  ReActAgent: {like: ToolCallingAgent, params: [llm, tools]}
  LiteAgent: {like: RequirementAgent, defaults: {run.max_iterations: null}}
  RAGAgent: {like: LiteAgent, role: chain}
  AgentWorkflow:
    role: team
    methods:
      add_agent:
        tools: [tools]
        defaults: {execution.max_iterations: 20}
        facts: {loop: [{<<: *works, when: {has_tools: true}, caps: {execution.max_iterations: steps}}]}
      run: {role: run, params: [inputs]}
  "*Agent": # the adapters' agents, which run elsewhere
    role: agent
    facts: {remote: [{action: network, opens: [tools, reach, cap, approval], note: it hands work to an agent elsewhere}]}
    methods: {run: {role: run}}
  AskPermissionRequirement:
    params: [include]
    facts:
      human:
        - when: {always_allow: true}
        - {when: {handler: {given: true}}, unless: {handler: {asks: true}}}
        - &some {when: {include: {truthy: true}}, gate: sometimes, note: some tools wait for approval}
        - {<<: *some, when: {exclude: {truthy: true}}}
        - {gate: always, note: each call waits for approval}
  ConditionalRequirement: {ignores: [only_after, only_before, force_after]} # it only orders the calls
  GlobalTrajectoryMiddleware: {role: switch}

  tool: {role: tool}
  Tool: {role: tool}
  MCPTool: {role: tool}
  HandoffTool: {role: tool, params: [target], own_run: true}
  LangChainTool: {role: tool}
  ThinkTool: {role: tool, facts: {effect: [{action: computes, reach: confined, note: the model takes notes}]}}
  VectorStoreSearchTool: {role: tool, facts: {effect: [{action: queries, reach: confined, note: it searches an index}]}}
  OpenMeteoTool: {role: tool, facts: {effect: [{action: network, note: it calls the internet}]}}
  WikipediaTool: {like: OpenMeteoTool}
  OpenAPITool: {like: OpenMeteoTool}
  "*SearchTool": {like: OpenMeteoTool}
  PythonTool: {role: tool, facts: {effect: [{action: runs_code, note: a code interpreter service runs the model's code}]}}
  SandboxTool: {role: tool, facts: {effect: [{action: network, note: the application's own function runs in a code interpreter service}]}}
  ShellTool: {role: tool, facts: {effect: [{action: runs_code, reach: host, note: the model's commands run on the host}]}}
  FileEditTool: {role: tool, facts: {effect: [{action: writes_files, reach: host, note: the model chooses the path}]}}
  FileReadTool: {role: tool, facts: {effect: [{action: reads_files, note: the model chooses the path}]}}
  GrepTool: {like: FileReadTool}
  GlobTool: {like: FileReadTool}
irrelevant:
  arguments: [a2a_context, agent_stack_context, backstory, clear_context, client, code_interpreter_url,
    consecutive_allowed, context, context_id, custom_checks, description, documents_threshold, emitter,
    emitter_priority, enabled, exclude_none, excluded, expected_output, extra_instructions, final_answer_as_tool,
    force_at_step, force_prevent_stop, formatter, headers, hide_disallowed, httpx_client, included, input, input_schema,
    inputs, instructions, language, llm, match_nested, max_invocations, max_retries_per_step, memory, meta, method,
    min_invocations, name, notes, number_of_retrieved_documents, only_success_invocations, open_api_schema, options,
    path, prefix_by_type, preprocess, pretty, priority, propagate_inputs, reason, remember_choices, reranker, response,
    role, save_intermediate_steps, schema, session, signal, smart_parsing, storage, stream, streaming, target, task_id,
    templates, tool, tool_call_checker, tool_output, total_max_retries, url, vector_store, with_context]
  names: [BaseA2AAgentExecutor, BaseA2AExecutor, BeeAIDocumentProcessor, create_tool_trajectory_middleware,
    DocumentProcessor, filter_tools_by_tool_choice, LLMDocumentReranker, ReActAgentExecutor, RunMiddlewareProtocol,
    StreamToolCallMiddleware, ToolCallingAgentExecutor]
  environment: [BEEAI_DDG_TOOL_PROXY, BEEAI_DDG_TOOL_PROXY_VERIFY, BEEAI_OPEN_METEO_TOOL_PROXY, EVAL_LOG_LLM_CALLS]
