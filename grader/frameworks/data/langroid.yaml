name: langroid
title: Langroid
imports: [langroid]
---
# Read from langroid 0.69.16 (agent/task.py, agent/chat_agent.py, agent/special/, agent/tools/).
distributions: [langroid]
releases: {"0.69.16": 2026-10-25}
example: |
  import langroid as lr

  class Add(lr.ToolMessage):
      request: str = "add"
      a: int
      b: int

      def handle(self):
          return self.a + self.b

  agent = lr.ChatAgent()
  agent.enable_message(Add)
  lr.Task(agent, interactive=False).run("2 + 3?")
holders: [agent]
symbols:
  Task: # the agent's model, its tools, its sub-tasks and the person take turns
    role: team
    params: [agent]
    defaults: {interactive: true, config.enable_loggers: true}
    facts:
      loop:
        - when: {single_round: true}
        - &turns
          when: {has_tools: true}
          loop: repeats
          caps: {run.turns: steps, run.max_cost: cost, run.max_tokens: tokens, run.max_time: seconds}
          note: they take turns until one says that the task is done
        - {<<: *turns, when: {beside: [TableChatAgent, SQLChatAgent, add_sub_task]}}
        - {<<: *turns, when: {llm_delegate: true}}
      human: # the person is asked after each message of the model's that calls no tool
        - when: {default_human_response: {given: true}}
        - &between {when: {interactive: true, has_tools: true}, gate: sometimes, note: a person is asked whenever the model calls no tool}
        - {<<: *between, when: {interactive: true, beside: [TableChatAgent, SQLChatAgent, add_sub_task]}}
        - {when: {interactive: true}, gate: always, note: a person answers each of the model's messages}
      log: [{output: log, note: each message is printed and written to the folder logs}]
    methods:
      run: &run {role: run, params: [msg, turns]}
      run_async: *run
      add_sub_task: {params: [task]}
  run_batch_task*: {role: run}
  ChatAgent:
    role: agent
    params: [config]
    methods:
      enable_message: {params: [message_class], tools: [message_class]}
      llm_response: &call {role: run, params: [message]}
      llm_response_async: *call
      llm_response_forget: *call
      llm_response_forget_async: *call
  DocChatAgent: {like: ChatAgent}
  LanceDocChatAgent: {like: ChatAgent}
  TableChatAgent:
    like: ChatAgent
    facts:
      code:
        - {when: {config.full_eval: true}, action: runs_code, reach: host, note: the model's expressions are evaluated on the host}
        - {action: runs_code, reach: host, guessed: true, note: "the model's expressions are checked, and evaluated on the host"}
  SQLChatAgent: {like: ChatAgent, facts: {queries: [{action: queries, reach: confined, note: the model's queries are run}]}}
  Neo4jChatAgent: {like: SQLChatAgent}
  ArangoChatAgent: {like: SQLChatAgent}
  CSVGraphAgent: {like: SQLChatAgent}
  RetrieverAgent: {like: ChatAgent}
  OpenAIAssistant: {like: ChatAgent, facts: {hosted: [{opens: [tools], note: the provider may run tools of its own}]}}
  Agent: {like: ChatAgent}

  ToolMessage: {role: tool, fields_are_arguments: true, body_named_by: request}
  XMLToolMessage: {like: ToolMessage}
  mcp_tool: {role: tool}
  get_mcp_tool*: {role: tool}
  get_tool*: {role: tool}
  "*SearchTool": {role: tool, facts: {effect: [{action: network, note: it searches the web}]}}
  RetrievalTool: {role: tool, facts: {effect: [{action: queries, reach: confined, note: it searches the documents}]}}
  RunQueryTool: {like: RetrievalTool}
  PandasEvalTool: {role: tool, facts: {effect: [{action: runs_code, reach: host, guessed: true, note: the model's expressions are evaluated}]}}
  ReadFileTool: {role: tool, facts: {effect: [{action: reads_files, reach: confined, opens: [reach], note: recent releases keep it in its folder}]}}
  ListDirTool: {like: ReadFileTool}
  WriteFileTool: {role: tool, facts: {effect: [{action: writes_files, reach: confined, opens: [reach], note: recent releases keep it in its folder}]}}
  TaskTool: {role: tool, facts: {loop: [{loop: repeats, note: the model starts agents of its own}]}}
  # These only steer the conversation.
  DoneTool: {}
  AgentDoneTool: {}
  DonePassTool: {}
  PassTool: {}
  ForwardTool: {}
  SendTool: {}
  AgentSendTool: {}
  RecipientTool: {}
  ResultTool: {}
  FinalResultTool: {}
  RewindTool: {}
irrelevant:
  arguments: [agent_name, allow_null_result, allow_restart, caller, cfg, content, default_return_type, dir_path,
    done_if_no_response, done_if_response, erase_substeps, expression, file_path, force, handle, id, include_defaults,
    intended_recipient, language, max_iterations, max_stalled_steps, message, model, msg, n, name, num_results,
    only_user_quits_root, prompt, purpose, query, request, require_recipient, restart, return_type, server, session_id,
    system_message, task, to, tool_name, tools, use, user_message]
  names: [AddRecipientTool, AnswerTool, AQLCreationTool, AQLRetrievalTool, ArangoSchemaTool, CypherCreationTool,
    CypherRetrievalTool, GetColumnDescriptionsTool, GetTableNamesTool, GetTableSchemaTool, GraphSchemaTool,
    LanceQueryPlanAgent, OpenAIToolSpec, PandasToKGTool, QueryPlanAnswerTool, QueryPlanCritic, QueryPlanFeedbackTool,
    QueryPlanTool, RelevanceExtractorAgent, SegmentExtractTool, SQLHelperAgent]
  environment: [LANGROID_MCP_CONNECT_BACKOFF_BASE, LANGROID_MCP_CONNECT_RETRIES, LANGROID_MCP_READ_TIMEOUT]
