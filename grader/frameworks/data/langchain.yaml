name: langchain
title: LangChain
imports: [langchain, langchain_*]
---
# Read from langchain 0.0.300, 0.1.0 and 1.7.1, langchain-core 1.9.8, langchain-classic 1.1.0, langchain-community 0.4.2,
# langchain-experimental 0.4.2, langchain-anthropic 1.9.3 and langchain-openai 1.8.11.
distributions: [langchain, langchain-classic, langchain-core]
releases: {"0.0.1": 2022-10-25, "0.1.0": 2024-01-06, "0.2.0": 2024-05-17, "0.3.0": 2024-09-13, "1.0.0": 2025-10-17,
           "1.0.4": 2025-11-06, "1.0.5": 2025-11-07, "1.2.14": 2026-03-31, "1.7.1": 2026-12-21}
none_means_default: [recursion_limit]
example: |
  from langchain.agents import create_agent

  def add(a: int, b: int) -> int:
      return a + b

  create_agent("openai:gpt-4o", [add]).invoke({"messages": ["2 + 3?"]})
symbols:
  Chain: # classic chains/base.py
    role: chain
    defaults: {verbose: false}
    facts:
      print:
        - {when: {verbose: true}, output: log, note: verbose prints each step}
        - &traced {when: {env.LANGCHAIN_TRACING_V2: "true"}, output: log, note: LangSmith tracing is on}
        - &smith {when: {env.LANGSMITH_TRACING: "true"}, output: log, note: LangSmith tracing is on}
    methods:
      invoke: &run {role: run, params: [input, config]}
      ainvoke: *run
      stream: *run
      astream: *run
      batch: *run
      abatch: *run
      __call__: &inputs {role: run, params: [input, config], takes_inputs: true}
      acall: *inputs
      run: *inputs
      arun: *inputs
      predict: *inputs
      apredict: *inputs
      apply: *run
      astream_events: &steps {role: run, params: [input, config], streams_steps: true}
      astream_log: *steps
      with_config: {params: [config], spreads: [config]}
  LLMChain: &fixed {like: Chain}
  RunnableWithMessageHistory: {}
  RunnableConfig: {}
  RunnableBranch: {facts: {choice: [{loop: once, guessed: true, note: a branch picks the chain that runs}]}}
  MultiPromptChain: {like: Chain, facts: {choice: [{loop: once, note: the model picks the chain that runs}]}}
  MultiRetrievalQAChain: {like: MultiPromptChain}
  LLMRouterChain: {like: MultiPromptChain}
  MultiRouteChain: {like: MultiPromptChain}
  FlareChain:
    like: Chain
    defaults: {max_iter: 10}
    facts: {loop: [{loop: repeats, caps: {max_iter: steps}, note: it retrieves and writes until the model is done}]}
  ToTChain:
    like: Chain
    defaults: {k: 10}
    facts: {loop: [{loop: repeats, caps: {k: steps}, note: it tries thoughts until one is final}]}
  SQLDatabaseChain:
    like: Chain
    facts:
      effect:
        - when: {return_sql: true}
        - &runs_query {action: queries, reach: confined, note: the model's query is run on the database}
  SQLDatabaseSequentialChain: &queries {like: SQLDatabaseChain}
  APIChain: {like: Chain, facts: {effect: &web [{action: network, note: it calls an outside service}]}}
  OpenAPIEndpointChain: {like: APIChain}
  get_openapi_chain: {like: APIChain}
  SimpleRequestChain: {like: APIChain}
  LLMMathChain: {like: Chain, facts: {effect: &sums [{action: computes, reach: confined, note: it only computes}]}}
  PALChain:
    like: Chain
    facts: {effect: &python [{action: runs_code, reach: host, note: the model's Python runs in the process}]}
  CPALChain: {like: PALChain}
  LLMSymbolicMathChain: {like: PALChain} # SymPy parses with eval, whatever allow_dangerous_requests is
  LLMBashChain:
    like: Chain
    facts: {effect: &shell [{action: runs_code, reach: host, note: the model's commands run in a shell on the host}]}

  AgentExecutor: # classic agents/agent.py
    like: Chain
    role: agent
    params: [agent, tools]
    spreads: [agent_executor_kwargs]
    defaults: {max_iterations: 15, max_execution_time: null, return_intermediate_steps: false}
    tools: [tools]
    facts:
      loop:
        - loop: repeats
          caps: {max_iterations: steps, max_execution_time: seconds}
          note: the executor calls the model until it gives a final answer
    methods: {stream: *steps, astream: *steps, iter: *steps}
  initialize_agent: {like: AgentExecutor, params: [tools, llm, agent]}
  load_agent: {like: create_react_agent, facts: {file: [{opens: [tools], note: the agent is loaded from a file}]}}
  load_agent_from_config: {like: load_agent}
  ChainExecutor: {}
  MRKLChain: {like: AgentExecutor, tools: [tools, chains]}
  ReActChain: {like: AgentExecutor, facts: {effect: *web}}
  SelfAskWithSearchChain: {like: ReActChain}
  create_conversational_retrieval_agent: {like: AgentExecutor, params: [llm, tools]}
  create_python_agent: {like: AgentExecutor, params: [llm, tool], tools: [tool]}
  create_pandas_dataframe_agent: {like: AgentExecutor, params: [llm, df], tools: [extra_tools], facts: {effect: *python}}
  create_csv_agent: {like: create_pandas_dataframe_agent}
  create_spark_dataframe_agent: {like: create_pandas_dataframe_agent}
  create_xorbits_agent: {like: create_pandas_dataframe_agent}
  create_sql_agent: {like: AgentExecutor, params: [llm, toolkit], tools: [toolkit, extra_tools],
                     facts: {effect: &query [*runs_query]}}
  create_spark_sql_agent: {like: create_sql_agent}
  create_vectorstore_agent: {like: create_sql_agent}
  create_vectorstore_router_agent: {like: create_sql_agent}
  create_json_agent: {like: create_sql_agent, facts: {effect: *sums}}
  create_openapi_agent: {like: create_sql_agent, facts: {effect: *web}}
  create_pbi_agent: {like: create_openapi_agent}
  create_pbi_chat_agent: {like: create_openapi_agent}
  PlanAndExecute: {like: Chain, role: team}
  load_agent_executor: {like: AgentExecutor, params: [llm, tools]}
  AutoGPT: # experimental autonomous_agents/
    like: AgentExecutor
    params: [ai_name, ai_role, memory, tools, llm]
    defaults: {human_in_the_loop: false}
    facts:
      loop: [{loop: repeats, needs_person: [{human_in_the_loop: true}], note: AutoGPT goes on until the model finishes}]
      human:
        - &feedback {when: {human_in_the_loop: true}, gate: always, note: a person gives feedback after each step}
        - {<<: *feedback, when: {feedback_tool: {made_by: [HumanInputRun]}}}
      print: [{output: log, note: AutoGPT prints each reply}]
  BabyAGI:
    like: AgentExecutor
    defaults: {max_iterations: null}
    facts: {print: [{output: log, note: BabyAGI prints each task and result}]}
  OpenAIAssistantRunnable:
    like: Chain
    role: agent
    tools: [tools]
    facts:
      code: [{when: {tools: {contains: [code_interpreter]}}, action: runs_code, note: a hosted interpreter runs code}]

  create_agent: # agents/factory.py
    like: Chain
    role: agent
    params: [model, tools]
    defaults:
      debug: false
      run.config.recursion_limit: {since: {"0": 25, "1.0.5": 10000, "1.2.14": 9999}}
    tools: [tools]
    facts:
      loop:
        - {when: {has_tools: false}, unless: {middleware.gives_tools: true}}
        - when: {recursion_limit: {given: true}, run.config.recursion_limit: {given: false}}
          loop: repeats
          caps: {recursion_limit: steps}
          note: &calls the model is called again for as long as it calls tools
        - {loop: repeats, caps: {run.config.recursion_limit: steps}, note: *calls}
      print: [{when: {debug: true}, output: log, note: debug prints each step}, *traced, *smith]
      human:
        - {when: {interrupt_before: {contains: [tools, "*"]}}, gate: always, note: &pauses the agent pauses before its tools run}
        - {when: {run.interrupt_before: {contains: [tools, "*"]}}, gate: always, note: *pauses}
        - {when: {interrupt_before: {truthy: true}}, gate: sometimes, note: &between the agent pauses between some steps}
        - {when: {interrupt_after: {truthy: true}}, gate: sometimes, note: *between}
        - {when: {run.interrupt_before: {truthy: true}}, gate: sometimes, note: *between}
        - {when: {run.interrupt_after: {truthy: true}}, gate: sometimes, note: *between}
      stream: [{when: {run.print_mode: {truthy: true}}, output: log, note: print_mode prints each step}]
    methods: {stream: *steps, astream: *steps, stream_events: *steps}

  # Middleware, from agents/middleware/. A deep agent's doesn't reach the subagent that it always has.
  AgentMiddleware: {tools: [tools]}
  wrap_tool_call: &decorates # what it decorates is followed, and its arguments are not
    role: switch
    facts: {tools: [{when: {tools: {truthy: true}}, opens: [tools], note: a middleware brings tools of its own}]}
  ModelCallLimitMiddleware:
    facts: {cap: [&deep {when: {parent.general_purpose_subagent: true}}, {limit: {run_limit: steps, thread_limit: steps}}]}
  ToolCallLimitMiddleware: # with exit_behavior "continue" the model only gets an error, and goes on
    defaults: {exit_behavior: {since: {"0": end, "1.0.4": continue}}}
    facts:
      cap:
        - *deep
        - {when: {exit_behavior: [end, error], tool_name: {given: false}}, limit: {run_limit: steps, thread_limit: steps}}
  HumanInTheLoopMiddleware: # interrupt_on is looked up by a tool's exact name
    params: [interrupt_on]
    facts:
      human:
        - {when: {interrupt_on: {contains: [when]}}, gate: sometimes, note: a predicate picks the calls that wait for approval}
        - when: {interrupt_on: {contains: [shell, bash]}, parent.tools: {truthy: false}, # the shell states its own gate
                 parent.middleware: {only: [HumanInTheLoopMiddleware, ShellToolMiddleware, ModelCallLimitMiddleware]}}
        - {gate: always, covers: interrupt_on, note: the tools named in interrupt_on wait for approval}
  ShellToolMiddleware: # shell_tool.py, _execution.py
    params: [workspace_root]
    defaults: {execution_policy.network_enabled: false, tool_name: shell, gives_tools: true}
    facts:
      shell:
        - &on_host
          when: {execution_policy.extra_run_args: {contains: [--privileged, --pid=host, "/:/host",
                                                              "/var/run/docker.sock:/var/run/docker.sock"]}}
          action: runs_code
          reach: host
          note: the sandbox is opened to the host
        - {<<: *on_host, when: {execution_policy.config_overrides: {contains: [danger-full-access]}}}
        - when: {execution_policy: {made_by: [DockerExecutionPolicy]}, execution_policy.network_enabled: false}
          action: runs_code
          reach: confined
          note: commands run in Docker with no network
        - when: {execution_policy: {made_by: [DockerExecutionPolicy, CodexSandboxExecutionPolicy]}}
          action: runs_code
          note: commands run in a sandbox
        - {action: runs_code, reach: host, note: the default execution policy runs commands on the host}
      human:
        - &gated {when: {tool_name: shell, parent.middleware.interrupt_on: {contains: [shell]}}, gate: always,
                  unless: {parent.middleware.interrupt_on.shell.when: {given: true}}, note: each command waits for approval}
        - {<<: *gated, when: {tool_name: bash, parent.middleware.interrupt_on: {contains: [bash]}},
           unless: {parent.middleware.interrupt_on.bash.when: {given: true}}}
      options:
        - {when: {execution_policy.extra_run_args: {truthy: true}}, opens: [reach], note: extra_run_args may open the container}
        - {when: {execution_policy.config_overrides: {truthy: true}}, opens: [reach], note: config_overrides may open the sandbox}
  HostExecutionPolicy: {}
  DockerExecutionPolicy: {}
  CodexSandboxExecutionPolicy: {}
  ClaudeBashToolMiddleware: {like: ShellToolMiddleware, defaults: {tool_name: bash}}
  FilesystemFileSearchMiddleware:
    defaults: &gives_tools {gives_tools: true} # so the agent that holds it loops
    facts:
      files:
        - {when: {root_path: /}, action: reads_files, note: "root_path is /, so any path can be searched"}
        - {action: reads_files, reach: confined, note: searches stay inside root_path}
  FilesystemClaudeTextEditorMiddleware: # langchain_anthropic/middleware/anthropic_tools.py
    defaults: *gives_tools
    facts:
      files:
        - {when: {root_path: /}, action: writes_files, reach: host, note: "root_path is /, so any path can be written"}
        - {action: writes_files, reach: confined, note: files stay inside root_path}
  FilesystemClaudeMemoryMiddleware: {like: FilesystemClaudeTextEditorMiddleware}
  TodoListMiddleware: &in_state
    defaults: *gives_tools
    facts: {state: [{action: computes, reach: confined, note: its tools use the agent's own state}]}
  ToolSearchMiddleware:
    tools: [searchable_tools]
    facts: {found: [{when: {retriever: {given: true}}, opens: [tools], note: a retriever finds the tools}]}
  LLMToolEmulator: {facts: {tools: [{opens: [reach], note: "a model imitates some tools, which then don't run"}]}}
  AutoModeMiddleware: {} # a model judges each call, and no person is asked
  OpenAIAutoModeMiddleware: {like: AutoModeMiddleware}
  DaytonaSandbox: &backend # for deepagents
    facts: {shell: [{action: runs_code, note: the backend runs commands in a remote sandbox}]}
  ModalSandbox: *backend
  RunloopSandbox: *backend

  set_verbose: {role: switch, params: [value], facts: {print: [{when: {value: true}, output: log, note: steps are printed}]}}
  set_debug: {like: set_verbose}
  set_llm_cache: {role: switch, params: [value], facts: {cache: [{when: {value: {made_by: [SQLiteCache]}}, output: log,
                                                                 note: model replies are cached on disk}]}}
  SQLiteCache: {}
  StdOutCallbackHandler: {facts: {print: [{output: log, note: a callback handler records each step}]}}
  FileCallbackHandler: {like: StdOutCallbackHandler}
  ConsoleCallbackHandler: {like: StdOutCallbackHandler}
  LangChainTracer: &records {like: StdOutCallbackHandler}
  StreamingStdOutCallbackHandler: # a chain's tokens are its answer, but an executor's are its reasoning
    facts: {print: [{when: {inside: [AgentExecutor]}, output: log, note: the model's reasoning is streamed to the console}]}
  StreamlitCallbackHandler: {facts: {show: [{output: interface, note: the page shows each thought and tool call}]}}

  BaseChatModel:
    role: model
    tools: [mcp_servers]
    methods:
      invoke: &call {role: run, params: [input, config], tools: [tools], takes_inputs: true} # the rest go to the provider
      <<: {ainvoke: *call, stream: *call, astream: *call, batch: *call, abatch: *call, __call__: *call, predict: *call,
           apredict: *call, predict_messages: *call, generate: *call, agenerate: *call, astream_events: *call,
           astream_log: *steps, acall: *inputs, run: *inputs, arun: *inputs, apply: *run}
      with_config: {params: [config], spreads: [config]}
      bind_tools: {params: [tools], tools: [tools], takes_inputs: true}
      bind_functions: {params: [functions], tools: [functions], takes_inputs: true}
      bind: {tools: [tools], takes_inputs: true}
  init_chat_model: &model {like: BaseChatModel}
  LLM: *model
  BaseLLM: *model
  OpenAI: *model
  AzureOpenAI: *model
  Anthropic: *model
  Ollama: *model
  Cohere: *model
  Bedrock: *model
  BedrockChat: *model
  VertexAI: *model
  GoogleGenerativeAI: *model
  LlamaCpp: *model
  GPT4All: *model
  CTransformers: *model
  HuggingFaceHub: *model
  HuggingFacePipeline: *model
  HuggingFaceEndpoint: *model
  ChatGroq: *model
  ChatMistralAI: *model
  ChatPerplexity: *model
  ChatMaritalk: *model
  ChatPremAI: *model
  ChatReka: *model
  QianfanChatEndpoint: *model
  BaseLanguageModel: *model
  ChatGoogle*: *model
  ChatS[anp]*: *model
  Chat[!GMPRS]*: *model # not ChatGeneration, ChatMessage, ChatPromptTemplate, ChatResult or ChatSession
  Azure*Chat*: *model
  "*LLM": *model
  llms.[A-Z]*: *model

  tool: &wraps {role: tool}
  Tool: *wraps
  BaseTool: *wraps
  StructuredTool: *wraps
  BaseToolkit: *wraps
  MultiServerMCPClient: &server
    role: tool
    facts: {hooks: [{when: {tool_interceptors: {truthy: true}}, opens: [approval], note: an interceptor may ask a person}]}
  load_mcp_tools: *server
  convert_mcp_tool_to_langchain_tool: *server
  MCPAdapter: *wraps
  as_langchain_tool: *wraps
  custom_tool: *wraps
  convert_runnable_to_tool: {role: tool, own_run: true}
  load_huggingface_tool: {role: tool, facts: {effect: [{action: unknown, guessed: true, note: its code comes from the Hub}]}}
  create_retriever_tool: &retrieves
    role: tool
    facts: {effect: [{action: queries, reach: confined, note: the model searches the application's own index}]}
  load_tools: # community agent_toolkits/load_tools.py
    role: tool
    params: [tool_names]
    facts:
      code:
        - when: {tool_names: {contains: [python_repl, terminal, shell, pal-math, pal-colored-objects]}}
          action: runs_code
          reach: host
          note: load_tools gives a REPL or a shell on the host
      human: [{when: {tool_names: {contains: [human]}}, gate: sometimes, note: the model can ask a person}]
      files: [{when: {tool_names: {contains: [read_file]}}, action: reads_files, note: read_file reads any path}]
      sends: [{when: {tool_names: {contains: [twilio]}}, action: sends, note: twilio sends text messages}]
      web:
        - when:
            tool_names:
              contains: [arxiv, awslambda, bing-search, dalle-image-generator, dataforseo-api-search,
                         dataforseo-api-search-json, ddg-search, eleven_labs_text2speech, golden-query, google-books,
                         google-finance, google-jobs, google-lens, google-scholar, google-search, google-search-results-json,
                         google-serper, google-serper-results-json, google-trends, google_cloud_texttospeech, graphql,
                         memorize, merriam-webster, metaphor-search, news-api, open-meteo-api, openweathermap-api,
                         podcast-api, pubmed, reddit_search, requests, requests_all, requests_delete, requests_get,
                         requests_patch, requests_post, requests_put, searchapi, searchapi-results-json, searx-search,
                         searx-search-results-json, serpapi, stackexchange, tmdb-api, wikipedia, wolfram-alpha]
          action: network
          note: load_tools gives tools that call the internet
        - {when: {tool_names: {contains: [llm-math, sleep, human]}}, action: computes, reach: confined, note: they only compute}
        - {action: unknown, guessed: true, note: load_tools gives tools whose names weren't found}
  PythonREPL: &repl {role: tool, facts: {effect: *python}}
  PythonREPLTool: *repl
  PythonAstREPLTool: *repl
  BashProcess: {role: tool, facts: {effect: *shell}}
  ShellTool: # community tools/shell/tool.py
    role: tool
    defaults: {ask_human_input: false}
    facts:
      effect: *shell
      human:
        - {when: {ask_human_input: true}, gate: always, note: each command waits for approval}
        - when: {callbacks.should_check: {given: true}}
        - {when: {callbacks.approve: {given: true}}, unless: {callbacks.approve: {asks: true}}}
        - {when: {callbacks: &approving {made_by: [HumanApprovalCallbackHandler]}}, gate: always, note: a callback asks first}
  HumanApprovalCallbackHandler: # community callbacks/human.py; its default asks on the console
    params: [approve, should_check]
    facts:
      human:
        - {when: {approve: {given: true}}, unless: {approve: {asks: true}}}
        - when: {parent.tools: {given: true}} # an executor's own callbacks are not passed to its tools
        - {when: {should_check: {given: true}}, gate: sometimes, note: a callback asks before the calls that should_check picks}
        - when: {inside: [ShellTool]}
        - &every_call {when: {run.callbacks: *approving}, gate: always, note: a callback asks before each tool call}
        - {<<: *every_call, when: {run.config.callbacks: *approving}}
        - {gate: sometimes, note: a callback asks before the calls of the tool that has it}
  AsyncHumanApprovalCallbackHandler: {like: HumanApprovalCallbackHandler}
  HumanInputRun: # community tools/human/tool.py
    role: tool
    facts:
      effect: *sums
      human:
        - {when: {input_func: {given: true}}, unless: {input_func: {asks: true}}}
        - {gate: sometimes, note: the model can ask a person}
  StdInInquireTool: {like: HumanInputRun}
  E2BDataAnalysisTool: &remote {role: tool, facts: {effect: [{action: runs_code, note: code runs in a remote sandbox}]}}
  BearlyInterpreterTool: *remote
  SessionsPythonREPLTool: *remote
  ExecPython: *remote
  ExecJavaScript: *remote
  DaytonaDataAnalysisTool: *remote
  PyodideSandboxTool: *remote
  WriteFileTool: # community tools/file_management/utils.py
    role: tool
    facts:
      effect:
        - &rooted {when: {root_dir: {given: true}}, unless: {root_dir: /}, action: writes_files, reach: confined,
                   note: files stay inside root_dir}
        - &anywhere {action: writes_files, reach: host, note: "no root_dir confines it, so any path can be written"}
  CopyFileTool: {like: WriteFileTool}
  MoveFileTool: {like: WriteFileTool}
  DeleteFileTool: {role: tool, facts: {effect: [{<<: *rooted, action: deletes}, {<<: *anywhere, action: deletes}]}}
  ReadFileTool:
    role: tool
    facts:
      effect:
        - {<<: *rooted, action: reads_files}
        - &reads {action: reads_files, note: "no root_dir confines it, so any path can be read"}
  ListDirectoryTool: {like: ReadFileTool}
  FileSearchTool: {like: ReadFileTool}
  FileManagementToolkit:
    role: tool
    facts:
      effect:
        - *rooted
        - when: {selected_tools: {truthy: true}}
          unless: {selected_tools: {contains: [write_file, file_delete, move_file, copy_file]}}
          <<: *reads
        - *anywhere
  SQLDatabaseToolkit: &database {role: tool, facts: {effect: *query}}
  JsonToolkit: &computes {role: tool, facts: {effect: *sums}}
  AINetworkToolkit: &pays {role: tool, facts: {effect: [{action: pays, note: it can transfer tokens}]}}
  AINTransfer: *pays
  UCFunctionToolkit: {role: tool, facts: {effect: [{action: unknown, guessed: true, note: it runs a catalog's functions}]}}
  GmailToolkit: &sends {role: tool, facts: {effect: [{action: sends, note: it sends messages through an outside service}]}}
  TavilySearch: &online {role: tool, facts: {effect: *web}}

  # These plan the next step. The executor that holds them has the loop.
  create_react_agent: &plans {params: [llm, tools], tools: [tools]}

  # Other packages' agents and chains are named alike, and may do anything.
  load_chain: &unread {like: Chain, facts: {unread: [{opens: [tools, cap], note: what this chain does is not known}]}}
  "*Chain": *unread
  create_*_chain: *unread
  create_*_agent: {<<: *unread, role: agent, params: [llm, tools], tools: [tools]}

  # Further names, each the same as the symbol above that bears its anchor.
  <<:
    - {APIRequesterChain: *fixed, APIResponderChain: *fixed, AnalyzeDocumentChain: *fixed,
       BaseCombineDocumentsChain: *fixed, BaseConversationalRetrievalChain: *fixed, BaseQAWithSourcesChain: *fixed,
       BaseRetrievalQA: *fixed, ChatVectorDBChain: *fixed, ConstitutionalChain: *fixed, ConversationChain: *fixed,
       ConversationalRetrievalChain: *fixed, EmbeddingRouterChain: *fixed, FallacyChain: *fixed, GraphQAChain: *fixed,
       HypotheticalDocumentEmbedder: *fixed, LLMCheckerChain: *fixed, LLMRequestsChain: *fixed,
       LLMSummarizationCheckerChain: *fixed, MapReduceChain: *fixed, MapReduceDocumentsChain: *fixed,
       MapRerankDocumentsChain: *fixed, OpenAIModerationChain: *fixed, PebbloRetrievalQA: *fixed,
       QAGenerateChain: *fixed, QAGenerationChain: *fixed, QAWithSourcesChain: *fixed, QuestionGeneratorChain: *fixed,
       ReduceDocumentsChain: *fixed, RefineDocumentsChain: *fixed, ResponseGenerationChain: *fixed, RetrievalQA: *fixed,
       RetrievalQAWithSourcesChain: *fixed, RouterChain: *fixed, RunnableSequence: *fixed, SequentialChain: *fixed,
       SimpleSequentialChain: *fixed, SmartLLMChain: *fixed, StuffDocumentsChain: *fixed, TaskCreationChain: *fixed,
       TaskExecutionChain: *fixed, TaskPlaningChain: *fixed, TaskPrioritizationChain: *fixed, TransformChain: *fixed,
       VectorDBQA: *fixed, VectorDBQAWithSourcesChain: *fixed, create_citation_fuzzy_match_chain: *fixed,
       create_citation_fuzzy_match_runnable: *fixed, create_data_generation_chain: *fixed,
       create_ernie_fn_chain: *fixed, create_ernie_fn_runnable: *fixed, create_extraction_chain: *fixed,
       create_history_aware_retriever: *fixed, create_openai_fn_chain: *fixed, create_openai_fn_runnable: *fixed,
       create_qa_with_sources_chain: *fixed, create_qa_with_structure_chain: *fixed, create_retrieval_chain: *fixed,
       create_sql_query_chain: *fixed, create_structured_output_chain: *fixed,
       create_structured_output_runnable: *fixed, create_stuff_documents_chain: *fixed, create_tagging_chain: *fixed,
       load_qa_chain: *fixed, load_qa_with_sources_chain: *fixed, load_query_constructor_chain: *fixed,
       load_query_constructor_runnable: *fixed, load_summarize_chain: *fixed}
    - {ArangoGraphQAChain: *queries, ElasticsearchDatabaseChain: *queries, FalkorDBQAChain: *queries,
       GraphCypherQAChain: *queries, GraphSparqlQAChain: *queries, GremlinQAChain: *queries, HugeGraphQAChain: *queries,
       KuzuQAChain: *queries, MemgraphQAChain: *queries, NebulaGraphQAChain: *queries,
       NeptuneOpenCypherQAChain: *queries, NeptuneSparqlQAChain: *queries, OntotextGraphDBQAChain: *queries,
       VectorSQLDatabaseChain: *queries}
    - {after_agent: *decorates, after_model: *decorates, before_agent: *decorates, before_model: *decorates,
       wrap_model_call: *decorates}
    - {StateClaudeMemoryMiddleware: *in_state, StateClaudeTextEditorMiddleware: *in_state,
       StateFileSearchMiddleware: *in_state}
    - {AimCallbackHandler: *records, ArgillaCallbackHandler: *records, ArizeCallbackHandler: *records,
       ArthurCallbackHandler: *records, ClearMLCallbackHandler: *records, CometCallbackHandler: *records,
       CometTracer: *records, ContextCallbackHandler: *records, FiddlerCallbackHandler: *records,
       FlyteCallbackHandler: *records, FunctionCallbackHandler: *records, InfinoCallbackHandler: *records,
       LLMonitorCallbackHandler: *records, LabelStudioCallbackHandler: *records, LoggingCallbackHandler: *records,
       MlflowCallbackHandler: *records, PromptLayerCallbackHandler: *records, SageMakerCallbackHandler: *records,
       TrubricsCallbackHandler: *records, WandbCallbackHandler: *records, WandbTracer: *records}
    - {FewShotSQLTool: *retrieves, VectorStoreQATool: *retrieves, VectorStoreQAWithSourcesTool: *retrieves,
       VectorStoreRouterToolkit: *retrieves, VectorStoreToolkit: *retrieves}
    - {CassandraDatabaseToolkit: *database, GetSchemaCassandraDatabaseTool: *database,
       GetTableDataCassandraDatabaseTool: *database, InfoSQLDatabaseTool: *database, InfoSparkSQLTool: *database,
       ListSQLDatabaseTool: *database, ListSparkSQLTool: *database, QueryCassandraDatabaseTool: *database,
       QueryCheckerTool: *database, QuerySQLCheckerTool: *database, QuerySQLDataBaseTool: *database,
       QuerySQLDatabaseTool: *database, QuerySparkSQLTool: *database, SparkSQLToolkit: *database}
    - {HuggingFaceInjectionIdentifier: *computes, JsonGetValueTool: *computes, JsonListKeysTool: *computes,
       SleepTool: *computes}
    - {ConneryAction: *sends, ConneryToolkit: *sends, GmailSendMessage: *sends, IFTTTWebhook: *sends,
       InfobipAPIWrapper: *sends, O365SendEvent: *sends, O365SendMessage: *sends, O365Toolkit: *sends,
       SlackScheduleMessage: *sends, SlackSendMessage: *sends, SlackToolkit: *sends, TwilioAPIWrapper: *sends,
       ZapierNLARunAction: *sends, ZapierToolkit: *sends}
    - {AINAppOps: *online, AINBaseTool: *online, AINOwnerOps: *online, AINRuleOps: *online, AINValueOps: *online,
       AIPluginTool: *online, AlphaVantageAPIWrapper: *online, AmadeusBaseTool: *online, AmadeusClosestAirport: *online,
       AmadeusFlightSearch: *online, AmadeusToolkit: *online, ApifyWrapper: *online, ArceeWrapper: *online,
       ArxivAPIWrapper: *online, ArxivQueryRun: *online, AskNewsAPIWrapper: *online, AskNewsSearch: *online,
       AzureAiServicesDocumentIntelligenceTool: *online, AzureAiServicesImageAnalysisTool: *online,
       AzureAiServicesSpeechToTextTool: *online, AzureAiServicesTextAnalyticsForHealthTool: *online,
       AzureAiServicesTextToSpeechTool: *online, AzureAiServicesToolkit: *online,
       AzureCognitiveServicesToolkit: *online, AzureCogsFormRecognizerTool: *online,
       AzureCogsImageAnalysisTool: *online, AzureCogsSpeech2TextTool: *online, AzureCogsText2SpeechTool: *online,
       AzureCogsTextAnalyticsHealthTool: *online, BalanceSheets: *online, BaseBrowserTool: *online,
       BaseGraphQLTool: *online, BingSearchAPIWrapper: *online, BingSearchResults: *online, BingSearchRun: *online,
       BraveSearch: *online, BraveSearchWrapper: *online, CashFlowStatements: *online, ClickTool: *online,
       ClickupAPIWrapper: *online, ClickupAction: *online, ClickupToolkit: *online,
       CogniswitchKnowledgeRequest: *online, CogniswitchKnowledgeSourceFile: *online,
       CogniswitchKnowledgeSourceURL: *online, CogniswitchKnowledgeStatus: *online, CogniswitchToolkit: *online,
       CurrentWebPageTool: *online, DallEAPIWrapper: *online, DataForSeoAPISearchResults: *online,
       DataForSeoAPISearchRun: *online, DataForSeoAPIWrapper: *online, DataheraldAPIWrapper: *online,
       DataheraldTextToSQL: *online, DriaAPIWrapper: *online, DuckDuckGoSearchAPIWrapper: *online,
       DuckDuckGoSearchResults: *online, DuckDuckGoSearchRun: *online, DuckDuckGoSearchTool: *online,
       EdenAiExplicitImageTool: *online, EdenAiObjectDetectionTool: *online, EdenAiParsingIDTool: *online,
       EdenAiParsingInvoiceTool: *online, EdenAiSpeechToTextTool: *online, EdenAiTextModerationTool: *online,
       EdenAiTextToSpeechTool: *online, EdenaiTool: *online, ElevenLabsText2SpeechTool: *online,
       ExaFindSimilarResults: *online, ExaSearchResults: *online, ExtractHyperlinksTool: *online,
       ExtractTextTool: *online, FinancialDatasetsAPIWrapper: *online, FinancialDatasetsToolkit: *online,
       GenericRequestsWrapper: *online, GetElementsTool: *online, GitHubAPIWrapper: *online, GitHubAction: *online,
       GitHubToolkit: *online, GitLabAPIWrapper: *online, GitLabAction: *online, GitLabToolkit: *online,
       GmailBaseTool: *online, GmailCreateDraft: *online, GmailGetMessage: *online, GmailGetThread: *online,
       GmailSearch: *online, GoldenQueryAPIWrapper: *online, GoldenQueryRun: *online, GoogleBooksAPIWrapper: *online,
       GoogleBooksQueryRun: *online, GoogleCloudTextToSpeechTool: *online, GoogleFinanceAPIWrapper: *online,
       GoogleFinanceQueryRun: *online, GoogleJobsAPIWrapper: *online, GoogleJobsQueryRun: *online,
       GoogleLensAPIWrapper: *online, GoogleLensQueryRun: *online, GooglePlacesAPIWrapper: *online,
       GooglePlacesTool: *online, GoogleScholarAPIWrapper: *online, GoogleScholarQueryRun: *online,
       GoogleSearchAPIWrapper: *online, GoogleSearchResults: *online, GoogleSearchRun: *online,
       GoogleSerperAPIWrapper: *online, GoogleSerperResults: *online, GoogleSerperRun: *online,
       GoogleTrendsAPIWrapper: *online, GoogleTrendsQueryRun: *online, GraphQLAPIWrapper: *online,
       HuggingFaceTextToSpeechModelInference: *online, IncomeStatements: *online, InfoPowerBITool: *online,
       JinaSearch: *online, JinaSearchAPIWrapper: *online, JiraAPIWrapper: *online, JiraAction: *online,
       JiraToolkit: *online, JsonRequestsWrapper: *online, LambdaWrapper: *online, ListPowerBITool: *online,
       MaxComputeAPIWrapper: *online, Memorize: *online, MerriamWebsterAPIWrapper: *online,
       MerriamWebsterQueryRun: *online, MetaphorSearchAPIWrapper: *online, MetaphorSearchResults: *online,
       MojeekSearch: *online, MojeekSearchAPIWrapper: *online, MultionCloseSession: *online,
       MultionCreateSession: *online, MultionToolkit: *online, MultionUpdateSession: *online, NLATool: *online,
       NLAToolkit: *online, NasaAPIWrapper: *online, NasaAction: *online, NasaToolkit: *online,
       NavigateBackTool: *online, NavigateTool: *online, NucliaUnderstandingAPI: *online, NutritionAI: *online,
       O365BaseTool: *online, O365CreateDraftMessage: *online, O365SearchEmails: *online, O365SearchEvents: *online,
       OpenAIDALLEImageGenerationTool: *online, OpenAPIToolkit: *online, OpenWeatherMapAPIWrapper: *online,
       OpenWeatherMapQueryRun: *online, OutlineAPIWrapper: *online, PlayWrightBrowserToolkit: *online,
       PolygonAPIWrapper: *online, PolygonAggregates: *online, PolygonFinancials: *online, PolygonLastQuote: *online,
       PolygonTickerNews: *online, PolygonToolkit: *online, PowerBIToolkit: *online, PubMedAPIWrapper: *online,
       PubmedQueryRun: *online, QueryPowerBITool: *online, RedditSearchAPIWrapper: *online, RedditSearchRun: *online,
       RememberizerAPIWrapper: *online, RequestsDeleteTool: *online, RequestsDeleteToolWithParsing: *online,
       RequestsGetTool: *online, RequestsGetToolWithParsing: *online, RequestsPatchTool: *online,
       RequestsPatchToolWithParsing: *online, RequestsPostTool: *online, RequestsPostToolWithParsing: *online,
       RequestsPutTool: *online, RequestsPutToolWithParsing: *online, RequestsToolkit: *online,
       SceneXplainAPIWrapper: *online, SceneXplainTool: *online, SearchAPIResults: *online, SearchAPIRun: *online,
       SearchApiAPIWrapper: *online, SearxSearchResults: *online, SearxSearchRun: *online, SearxSearchWrapper: *online,
       SemanticScholarAPIWrapper: *online, SemanticScholarQueryRun: *online, SerpAPIWrapper: *online,
       SlackBaseTool: *online, SlackGetChannel: *online, SlackGetMessage: *online, StackExchangeAPIWrapper: *online,
       StackExchangeTool: *online, SteamToolkit: *online, SteamWebAPIQueryRun: *online, SteamWebAPIWrapper: *online,
       SteamshipImageGenerationTool: *online, TavilyAnswer: *online, TavilyCrawl: *online, TavilyExtract: *online,
       TavilyGetResearch: *online, TavilyMap: *online, TavilyResearch: *online, TavilySearchAPIWrapper: *online,
       TavilySearchResults: *online, TextRequestsWrapper: *online, WikidataAPIWrapper: *online,
       WikidataQueryRun: *online, WikipediaAPIWrapper: *online, WikipediaQueryRun: *online,
       WolframAlphaAPIWrapper: *online, WolframAlphaQueryRun: *online, YahooFinanceNewsTool: *online,
       YouSearchAPIWrapper: *online, YouSearchTool: *online, YouTubeSearchTool: *online, ZapierNLAListActions: *online,
       ZapierNLAWrapper: *online, ZenGuardTool: *online}
    - {Agent: *plans, BaseMultiActionAgent: *plans, BaseSingleActionAgent: *plans, ChatAgent: *plans,
       ConversationalAgent: *plans, ConversationalChatAgent: *plans, LLMSingleActionAgent: *plans,
       OpenAIFunctionsAgent: *plans, OpenAIMultiFunctionsAgent: *plans, ReActDocstoreAgent: *plans,
       ReActTextWorldAgent: *plans, RunnableAgent: *plans, RunnableMultiActionAgent: *plans,
       SelfAskWithSearchAgent: *plans, StructuredChatAgent: *plans, XMLAgent: *plans, ZeroShotAgent: *plans,
       create_json_chat_agent: *plans, create_openai_functions_agent: *plans, create_openai_tools_agent: *plans,
       create_self_ask_with_search_agent: *plans, create_structured_chat_agent: *plans,
       create_tool_calling_agent: *plans, create_xml_agent: *plans}
holders: [bash_process, chains, default_chain, destination_chains, execution_chain, execution_policy, executor, middleware,
  process, python_repl, runnable]
irrelevant:
  arguments: [access_id, access_token, account, account_sid, action, action_id, active_branch, address, agent, agent_kwargs,
    agent_path, agent_type, ai_name, ai_plugin, ai_plugin_url, ai_prefix, ai_role, aiosession, allow_dangerous_code,
    allow_dangerous_requests, allow_dangerous_tools, allow_external, allowed_comparators, allowed_operations,
    allowed_operators, allowed_path_prefixes, allowed_prefixes, allowed_tools, alphavantage_api_key, analysis_options,
    answer_chain, answer_key, answer_prompt, api_answer_chain, api_base_url, api_docs, API_KEY, api_key, api_login,
    api_operation, api_password, api_request_chain, api_resource, api_response_chain, api_response_prompt, api_spec,
    api_title, api_url, api_url_prompt, api_wrapper, apify_api_token, apify_client, apify_client_async, apiKey, apiwrapper,
    app_id, app_name, aql_examples, aql_fix_chain, aql_fix_prompt, aql_generation_chain, aql_generation_prompt,
    arcee_api_key, arcee_api_url, arcee_api_version, are_all_true_prompt, arg_types, args_schema, arthur_login,
    arthur_model, arthur_password, arthur_url, artifacts_dir, arxiv_exceptions, ARXIV_MAX_QUERY_LENGTH, arxiv_search,
    as_agent, as_runnable, asknews_async, asknews_client_id, asknews_client_secret, asknews_sync, assistant_id, async_,
    async_browser, async_client, atransform, atransform_cb, attribute_info, audio_format, auth, auth_context_key,
    auth_token, auto_parameters, awslambda_tool_description, awslambda_tool_name, azure_ai_services_endpoint,
    azure_ai_services_key, azure_ai_services_region, azure_cogs_endpoint, azure_cogs_key, azure_cogs_region, backend,
    base_embeddings, base_prompt, base_url, base_url_efetch, base_url_esearch, binary, bing_search_url,
    bing_subscription_key, bound, branches, browser_content, c, cache, cache_schema,
    callback_manager, callbacks, can_jump_to, categories,
    causal_chain, chain, chain_type, chain_type_kwargs, chat_history_memory, check_assertions_prompt, check_every_ms,
    checker, checkpoint_during, checkpointer, chunks_per_source, citation_format, classifier, classifier_location,
    classifier_url, clickup_api_wrapper, client, code, code_validations,
    collapse_completed_thoughts, collapse_documents_chain,
    collapse_llm, collapse_max_retries, collapse_prompt, color, combine_available, combine_chain_kwargs, combine_docs_chain,
    combine_docs_chain_kwargs, combine_documents_chain, combine_prompt, command_timeout, complexity_metrics,
    condense_question_llm, condense_question_prompt, config_factories, configurable, confluence, connection, connections,
    connery_service, constitutional_principles, context, context_schema, continue_on_failure, contract_id, control,
    coroutine, country, cpu_time_seconds, cpus, create_assertions_prompt, create_draft_answer_prompt, create_process_group,
    criteria, critique_chain, critique_llm, critique_prompt, cs_token, custom_headers, custom_input_type, custom_metrics,
    custom_output_type, custom_prompt, custom_vocabulary, cwd, cypher_generation_chain, cypher_llm, cypher_llm_kwargs,
    cypher_prompt, cypher_query_corrector, data, database, database_path, dataherald_api_key, dataherald_client,
    dataset_name, db, db_connection_id, decider_chain, decider_prompt, default, default_chain_llm, default_headers,
    default_params, default_prompt, default_query, default_retriever, demos, description, description_prefix,
    destination_dir, devbox, df, diff, doc_analysis_client, doc_content_chars_max, docstore, document_contents,
    document_prompt, document_separator, document_variable_name, durability, early_stopping_method, edenai_api_key,
    edit_notice, email, embeddings, enable_limit, enable_ml, enable_prompt_gov, end_time, endpoint, endpoint_type,
    enforce_function_usage, enforce_single_function_usage, engine, engines, entity, entity_extraction_chain, entity_prompt,
    env_vars, error, error_on_invalid_docstring, exa_api_key, exa_base_url, exact_match, example_id, example_input_key,
    example_query_key, example_selector, examples, exclude_domains, exclude_names, exclude_paths, exclude_tags,
    exclude_types, expand_new_thoughts, experiment, experiment_name, extra, extra_instructions, extra_prompt_messages,
    extract_depth, extras, fallacy_critique_chain, fallacy_critique_prompt, fallacy_revision_chain, fallacy_revision_prompt,
    feature, fetch_params, fetch_schema_from_transport, file_extension, file_namer, file_naming_func, filename, files,
    financial_datasets_api_key, first, fix_invalid, folder_id, format, format_instructions, format_results, from_number,
    func, function, function_call, function_name, function_response_system,
    get_answer_expr, get_chat_history, get_col_comments,
    get_session_history, github, github_api_wrapper, github_app_id, github_app_private_key, github_base_branch,
    github_branch, github_repo_instance, github_repository, gitlab, gitlab_api_wrapper, gitlab_base_branch, gitlab_branch,
    gitlab_personal_access_token, gitlab_repo_instance, gitlab_repository, gitlab_url, gl, globals, goals, golden_api_key,
    google_api_key, google_books_api_key, google_cse_id, google_map_client, google_scholar_engine, gplaces_api_key,
    gql_client, gql_function, graph, graph_schema, graphql_endpoint, graphql_wrapper, gremlin_fix_chain, gremlin_fix_prompt,
    gremlin_generation_chain, gremlin_prompt, group, handle_parsing_errors, handle_tool_error, handle_tool_errors,
    handle_validation_error, headers, history, history_factory_config, history_messages_key, hl, http_client,
    huggingface_api_key, human_message, human_message_template, human_prefix, ideation_llm, ignore_indices, image,
    image_analysis_client, include_answer, include_df_in_prompt, include_domains, include_favicon,
    include_image_descriptions, include_images, include_indices, include_names, include_raw_content, include_release_tools,
    include_run_info, include_tags, include_task_in_prompt, include_types, include_usage, included_tools, infer_schema,
    infobip_api_key, infobip_base_url, initial_llm_chain, initial_response_name, injection_label, input, input_docs_key,
    input_key, input_keys_arg, input_list, input_messages_key, input_type, input_variables, inputs, instructions,
    instructions_key, interface, interrupt_mode, intervention_chain, io_serializer, is_async, jira, jira_api_token,
    jira_api_wrapper, jira_cloud, jira_instance_url, jira_oauth2, jira_username, job_type, json_agent, json_result_fields,
    json_result_types, json_spec, keys_to_include, knowledge_status_url, knowledgesource_file, knowledgesource_url, kwargs,
    lambda_client, lang, language, last, limit, limit_to_domains, list_assertions_prompt, list_id, llm, llm_chain,
    llm_chain_kwargs, llm_kwargs, load_all_available_meta, load_max_docs, loading, locals, log_level, log_missing_parent,
    log_system_params, logger, logical_fallacies, lr, ls_structured_output_format,
    map_prompt, max_aql_generation_attempts, max_breadth, max_checks,
    max_concurrency, max_depth, max_file_size_mb, max_fix_retries, max_generation_len, max_output_bytes, max_output_lines,
    MAX_QUERY_LENGTH, max_results, max_retries, max_retry, max_text_length, max_thought_containers, max_token_limit,
    max_tokens_limit, memory, memory_bytes, memory_key, memory_prompts, merriam_webster_api_key, message_formatter,
    messages, metadata, metadata_keys, metaphor_api_key, method, middle, min_prob,
    min_token_gap, mode, model, model_id, model_kwargs,
    model_name, model_repo_id, model_version, "n", n_hits, n_ideas, n_snippets_per_hit, name, name_or_callable,
    names_and_descriptions, narrative_chain, nasa_api_wrapper, native_format, network, ngql_generation_chain, ngql_prompt,
    nla_tools, notes, num_pad_tokens, num_results, num_web_results, number_of_head_rows, OAI_token, on_artifact, on_exit,
    on_stderr, on_stdout, open_api_url, openai_api_base, openai_api_key, openai_organization, openai_pre_1_0, openai_proxy,
    openweathermap_api_key, operation, operations, order_map, org, organization, outline_api_key, outline_instance_url,
    outline_search_endpoint, output_format, output_key, output_keys, output_messages_key, output_parser, output_schema,
    output_token_limit, output_type, output_variables, owm, owner, pandas_kwargs,
    parallel_tool_calls, param_mapping, params, params_schema,
    parent_container, parse, parse_docstring, password, path, pb_client, persistent, pitch, pl_id_callback, pl_tags,
    planner, platform, playwright_strict, playwright_timeout, plugin, polygon_api_key, polygon_api_wrapper, powerbi, prefix,
    profanity_filter, project, project_config, project_id, project_name, prompt, prompt_func, prompt_infos, prompt_key,
    prompts, providers, pydantic_model, python_globals, python_locals, qa_chain, qa_llm,
    qa_llm_kwargs, qa_prompt, quality, query,
    query_chain, query_checker_prompt, query_output_parser, query_prompt, query_suffix, query_type, question,
    question_generator, question_generator_chain, question_key, question_prompt, question_to_checked_assertions_chain,
    raise_error, rank_key, rate, raw_response, read_only_rootfs, redaction_rules, reddit_client, reddit_client_id,
    reddit_client_secret, reddit_user_agent, reduce_chain_kwargs, reduce_documents_chain, reduce_k_below_max_tokens,
    reduce_llm, refine_llm_chain, refine_prompt, region, remember_intermediate_steps, rememberizer_api_key, remote,
    remove_container_on_exit, rephrase_question, repo, request_chain, request_method, request_timeout, requests,
    requests_key, requests_wrapper, research_model, research_output_schema, resolver_llm, response_chain,
    response_content_type, response_format, response_if_no_docs_found, response_length, result_key_for_type,
    result_separator, results_separator, retriever_infos, return_all, return_aql_query, return_aql_result, return_direct,
    return_err_output, return_exceptions, return_final_only, return_generated_question, return_keys_arg,
    return_only_outputs, return_single, return_source_documents, return_sparql_query, return_type, return_urls,
    returned_fields, revised_answer_prompt, revised_summary_prompt, revision_chain, revision_prompt, router_chain,
    routing_keys, run_args, run_id, run_inline, run_map, run_name, runtime_revision_id, S2_MAX_QUERY_LENGTH, safesearch,
    sample_documents_in_index_info, sampling_rate, sandbox, sanitize_input, scenex_api_key, scenex_api_url, schema,
    schema_prompt, search_chain, search_depth, search_engine, search_kwargs, search_lang, search_tool_description,
    search_tool_name, search_type, search_wrapper, searchapi_api_key, searx_host, secret_access_key, select_domains,
    select_paths, semantic_context_key, semanticscholar_search, separator, sequential_chain, serp_api_key,
    serp_search_engine, serpapi_api_key, serper_api_key, server_name, session, session_cache, sessionId, shared_memory,
    shell_command, show_positions, shutdown_commands, silent_errors, siterestrict, size, sleep_time, source,
    sources_answer_key, space_id, SPACE_KEY, sparql_fix_chain, sparql_fix_prompt, sparql_generation_chain,
    sparql_generation_prompt, sparql_generation_select_chain, sparql_generation_update_chain, sparql_intent_chain,
    sparql_intent_prompt, sparql_query_key, sparql_select_prompt, sparql_update_prompt, speakers, spec, spec_url,
    speech_config, speech_language, spellcheck, sql_chain, sql_cmd_parser, start_time, start_with_retrieval,
    startup_commands, startup_timeout, state_key, state_schema, steam, steam_api_wrapper, steamship, step_container, stop,
    stop_sequence, store, stream_logs, stream_mode, stream_results, stream_runnable, strict, strip_newlines, strip_outputs,
    structured_output_format, subfeature, subgraphs, suffix, sync_browser,
    sync_polling_interval, system_message, system_message_prefix,
    system_message_suffix, system_prompt, system_tracking_interval, tabId, tags, target, task_creation_chain,
    task_execution_chain, task_id_counter, task_list, task_name, task_or_repo_id, task_prioritization_chain, task_type,
    tavily_api_key, tbs, team_id, template, template_tool_response, termination_timeout,
    text, text_analytics_client, text_length,
    text_splitter, thought_labeler, threshold, tiktoken_model_name, time, time_range, timeout, token, token_max,
    tool_choice, tool_description, tool_name_prefix, tool_type, tools_renderer, top_count,
    top_k, top_k_docs_for_context, top_k_results,
    top_n, topic, tot_controller, tot_memory, tot_strategy_class, trace_policy, tracking_uri, transform, transform_cb,
    transformers, trim_intermediate_steps, type, typescript_definition, ui_lang, unsecure, url, use_function_response,
    use_query_checker, use_ripgrep, use_threading, user, validate_cypher, vectorstore, vectorstore_cls, vectorstore_info,
    vectorstores, verbose_llm, verify, version, visible_only, vision_service, visual_features, visualizations, visualize,
    voice, voice_models, volume, warehouse_id, wiki_client, wikidata_mw, wikidata_props, wikidata_rest,
    with_streamed_output_list, wolfram_alpha_appid, wolfram_client, workspace, workspace_client, workspace_name,
    workspace_root, wrapper, ydc_api_key, zapier_description, zapier_nla_api_base, zapier_nla_api_key,
    zapier_nla_oauth_access_token, zapier_nla_wrapper, zenguard_api_key]
  names: [AIPlugin, AnthropicPauseTurnMiddleware, AnthropicPromptCachingMiddleware, AudioProcessor,
    BaseCassandraDatabaseTool, BaseExecutor, BaseRequestsTool, BaseSparkSQLTool, BaseSQLDatabaseTool, BaseVectorStoreTool,
    CaptionProcessor, CombineProcessor, ContextEditingMiddleware, ContextThreadPoolExecutor, dynamic_prompt, ExceptionTool,
    GenerativeAgent, ImageProcessor, InvalidTool, LLMToolSelectorMiddleware, ModelFallbackMiddleware,
    ModelRefusalMiddleware, ModelRetryMiddleware, ModelRouterMiddleware, OpenAIModelRouterMiddleware,
    OpenAIModerationMiddleware, OpenAIPromptCachingMiddleware, PIIMiddleware, ProviderToolSearchMiddleware, RunProcessor,
    SRTProcessor, SummarizationMiddleware, TaskExecutor, to_fastmcp, ToolErrorMiddleware, ToolRetryMiddleware, write_todos]
  environment: [RUNLOOP_SANDBOX_BLUEPRINT_NAME, UC_TOOL_CLIENT_EXECUTION_TIMEOUT]
