name: autogen-agentchat
title: AutoGen AgentChat 0.4+
imports: [autogen_agentchat, autogen_ext, autogen_core]
documents:
  - {marker: autogen_agentchat., type_key: provider, settings_key: config}
  - marker: '"team_type"' # the first format of AutoGen Studio
    type_key: team_type
    children: {participants: AssistantAgent}
---
# Read from autogen-agentchat, autogen-ext and autogen-core 0.7.5.
distributions: [autogen-agentchat, autogen-ext, autogen-core]
releases: {"0.4.0": 2025-01-09, "0.4.6": 2025-02-11, "0.6.2": 2025-06-30, "0.7.2": 2025-08-07, "0.7.5": 2025-09-30}
example: |
  from autogen_agentchat.agents import AssistantAgent
  from autogen_agentchat.teams import RoundRobinGroupChat

  def add(a: int, b: int) -> int:
      return a + b

  RoundRobinGroupChat([AssistantAgent("adder", client, tools=[add])]).run(task="2 + 3?")
symbols:
  BaseChatAgent:
    role: agent
    methods: &runs
      run: {role: run}
      run_stream: {role: run, streams_steps: true}
      on_messages: {role: run}
      on_messages_stream: {role: run, streams_steps: true}
  AssistantAgent: # agents/_assistant_agent.py
    like: BaseChatAgent
    params: [name, model_client]
    defaults: {max_tool_iterations: 1}
    tools: [tools, workbench]
    facts:
      loop:
        - {when: {has_tools: true}, loop: repeats, caps: {max_tool_iterations: steps}, note: the model chooses among tools}
        - {when: {handoffs: {truthy: true}}, loop: once, note: the model chooses whom to hand over to}
  ToolUseAssistantAgent: {like: AssistantAgent, tools: [registered_tools]}
  CodingAssistantAgent: {like: BaseChatAgent}
  OpenAIAssistantAgent: # autogen_ext/agents/openai/
    like: AssistantAgent
    facts:
      code:
        - when: {tools: {contains: [code_interpreter]}}
          action: runs_code
          note: the provider's code interpreter runs the model's code
  OpenAIAgent: {like: OpenAIAssistantAgent}
  AzureAIAgent: {like: OpenAIAssistantAgent}
  UserProxyAgent: # agents/_user_proxy_agent.py
    like: BaseChatAgent
    facts:
      human:
        - when: {inside: [RoundRobinGroupChat]}
          gate: always
          note: a person speaks in every round
        - {gate: sometimes, note: a person is asked when the user proxy is given the turn}
  CodeExecutorAgent: # agents/_code_executor_agent.py
    like: BaseChatAgent
    params: [name, code_executor]
    defaults: {max_retries_on_error: 0}
    facts:
      executor:
        - when: {code_executor: {made_by: [CodeExecutor]}}
        - {action: runs_code, reach: host, guessed: true, note: a code executor of an unknown kind is configured}
      human: &approval
        - {when: {approval_func: {given: true}}, gate: always, guessed: true, note: approval_func is asked before code runs}
      loop: [{when: {max_retries_on_error: {above: 0}}, loop: repeats, caps: {max_retries_on_error: steps}}]
  SocietyOfMindAgent: {like: BaseChatAgent, params: [name, team]}
  MessageFilterAgent: {like: BaseChatAgent}
  MagenticOneCoderAgent: {like: BaseChatAgent}
  MultimodalWebSurfer: # autogen_ext/agents/
    like: BaseChatAgent
    facts:
      browser: &browser [{action: network, note: a web surfer drives a browser}]
      loop: &picks [{loop: once, note: the model chooses among tools}]
  FileSurfer:
    like: BaseChatAgent
    facts:
      files: &files [{action: reads_files, note: a file surfer reads the paths that the model chooses}]
      loop: *picks
  VideoSurfer: {like: FileSurfer}

  BaseGroupChat: # teams/_group_chat/
    role: team
    params: [participants]
    defaults: {max_turns: null, termination_condition: null}
    facts:
      loop:
        - &team_loop
          loop: repeats
          caps: {max_turns: steps}
          note: the team goes on until its termination condition holds
    methods: *runs
  RoundRobinGroupChat:
    like: BaseGroupChat
    params: [participants, termination_condition, max_turns]
    facts:
      loop:
        - when: {max_turns: 1}
        - when: {termination_condition: {made_by: [Condition]}}
          <<: *team_loop
          needs_person: [{participants: {made_by: [UserProxyAgent]}}]
        - when: {termination_condition: {made_by: [MaxMessageTermination]}} # a fixed number of turns in a fixed order
        - when: {termination_condition: {given: false}, max_turns: {given: true}}
        - <<: *team_loop
          needs_person: [{participants: {made_by: [UserProxyAgent]}}]
  SelectorGroupChat: {like: BaseGroupChat, params: [participants, model_client]}
  Swarm: {like: BaseGroupChat, params: [participants, termination_condition, max_turns]}
  GraphFlow:
    like: BaseGroupChat
    facts:
      loop:
        - {when: {has_cycle: true}, <<: *team_loop}
        - {when: {graph.condition: {given: true}}, loop: once, note: a message picks the next agent}
  DiGraphBuilder: {methods: {add_edge: {shape: edge, params: [source, target, condition]}}}
  MagenticOneGroupChat: {like: BaseGroupChat, params: [participants, model_client], defaults: {max_turns: 20}}
  MagenticOne: # autogen_ext/teams/magentic_one.py
    like: MagenticOneGroupChat
    params: [client, hil_mode]
    defaults: {hil_mode: false}
    facts:
      browser: *browser
      files: *files
      executor:
        - when: {code_executor: {made_by: [CodeExecutor]}}
        - {when: {version: ">=0.7.2"}, action: runs_code, guessed: true, note: "code runs in Docker, or on the host without it"}
        - {action: runs_code, reach: host, note: with no code_executor the code runs on the host}
      human:
        - {when: {hil_mode: true}, gate: sometimes, note: hil_mode adds a user proxy}
        - {when: {approval_func: {given: true}}, gate: sometimes, note: approval_func is asked before code runs}

  # conditions/_terminations.py
  MaxMessageTermination: {params: [max_messages], facts: {cap: [{limit: {max_messages: steps}}]}}
  Condition: {} # any that depends on what is said
  TokenUsageTermination:
    like: Condition
    params: [max_total_token, max_prompt_token, max_completion_token]
    facts: {cap: [{limit: {max_total_token: tokens, max_prompt_token: tokens, max_completion_token: tokens}}]}
  TimeoutTermination: {like: Condition, params: [timeout_seconds], facts: {cap: [{limit: {timeout_seconds: seconds}}]}}
  HandoffTermination:
    like: Condition
    params: [target]
    facts: {human: [{when: {target: user}, gate: sometimes, note: the model can hand the task to the person}]}
  OrTerminationCondition: {}
  AndTerminationCondition: {needs_all: true}
  "*Termination": {like: Condition}
  Console: {facts: {print: [{output: log, note: Console prints every message}]}, role: run} # ui/_console.py
  RichConsole: {like: Console}

  CodeExecutor: # autogen_ext/code_executors/
    facts:
      code: [{action: runs_code, note: "code blocks are run in a container or a remote sandbox, with its network open"}]
  LocalCommandLineCodeExecutor:
    like: CodeExecutor
    facts: {code: [{action: runs_code, reach: host, note: the local executor runs code blocks on the host}]}
  JupyterCodeExecutor: {like: LocalCommandLineCodeExecutor}
  create_default_code_executor: {like: CodeExecutor}
  "*CodeExecutor": {like: CodeExecutor}
  PythonCodeExecutionTool:
    role: tool
    params: [executor]
    facts:
      code:
        - when: {executor: {made_by: [CodeExecutor]}}
        - {action: runs_code, reach: host, guessed: true, note: a code executor of an unknown kind is configured}
  FunctionTool: {role: tool}
  BaseTool: {role: tool}
  AgentTool: {role: tool, own_run: true}
  TeamTool: {role: tool, own_run: true}
  LangChainToolAdapter: {role: tool}
  StaticWorkbench: {role: tool}
  McpWorkbench: {role: tool}
  mcp_server_tools: {role: tool}
  "*McpToolAdapter": {role: tool}
  "*ServerParams": {role: tool}
  HttpTool: {role: tool, facts: {effect: [{action: network, note: an HTTP tool calls an outside service}]}}
  "*SearchTool": {role: tool, facts: {effect: [{action: queries, reach: confined, note: the model searches an index}]}}

  # autogen_core: the application writes the agents' handlers itself
  RoutedAgent: {role: agent}
  message_handler: {}
  tool_agent_caller_loop:
    role: agent
    starts: true
    params: [caller, tool_agent_id, model_client, input_messages, tool_schema]
    tools: [tool_schema]
    facts: {loop: [{loop: repeats, note: the model is called again for as long as it calls tools}]}
  ToolAgent: {params: [description, tools], tools: [tools]}
  "*ChatCompletionClient":
    role: model
    methods:
      create: {role: run, params: [messages], tools: [tools]}
      create_stream: {role: run, params: [messages], tools: [tools]}
