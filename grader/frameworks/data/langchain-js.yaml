name: langchain-js
title: LangChain.js
language: typescript
imports: [langchain, "@langchain/*"]
---
# Read from langchain 0.3.30 and 1.6.7, and from @langchain/ core 1.5.1, classic 1.0.50, community 1.1.29, openai 1.5.8
# and anthropic 1.6.6.
distributions: [langchain, "@langchain/core"]
releases: {"0.1.0": 2024-01-06, "0.3.0": 2024-09-13, "1.0.1": 2025-10-18, "1.6.7": 2026-11-18, "1.6.16": 2026-12-29}
none_means_default: [recursionLimit, maxIterations]
example: |
  import { createAgent, tool } from "langchain";

  const add = async ({ a, b }) => a + b;
  await createAgent({ model, tools: [tool(add, { name: "add" })] }).invoke({ messages: ["2 + 3?"] });
symbols:
  Chain:
    role: chain
    params: [options]
    defaults: {verbose: false}
    facts:
      print:
        - {when: {verbose: true}, output: log, note: verbose prints each step}
        - {when: {env.LANGCHAIN_TRACING_V2: "true"}, output: log, note: LangSmith tracing is on}
        - {when: {env.LANGSMITH_TRACING: "true"}, output: log, note: LangSmith tracing is on}
    methods: &runs
      invoke: &run {role: run, params: [input, config]}
      call: *run
      run: *run
      predict: *run
      batch: *run
      stream: *run
      streamEvents: &steps {role: run, params: [input, config], streams_steps: true}
      streamLog: *steps
      withConfig: {params: [options]}
  RunnableSequence: &fixed {like: Chain}
  MultiPromptChain: &routes {like: Chain, facts: {choice: [{loop: once, note: the model picks the chain that runs}]}}
  APIChain: {like: Chain, facts: {effect: &web [{action: network, note: it calls the internet}]}}
  createOpenAPIChain: {like: APIChain}
  AgentExecutor: # 0.3, agents/executor.js
    like: Chain
    role: agent
    defaults: {maxIterations: 15}
    tools: [tools]
    facts:
      loop: [{loop: repeats, caps: {maxIterations: steps}, note: the executor calls the model until it gives a final answer}]
    methods: {stream: *steps}
  initializeAgentExecutorWithOptions: {like: AgentExecutor, params: [tools, llm, options]}
  initializeAgentExecutor: {like: AgentExecutor, params: [tools, llm]}
  createConversationalRetrievalAgent: {like: AgentExecutor, params: [llm, tools, options]}
  ReactAgent: {like: createAgent}
  ChainStepExecutor: {}
  PlanAndExecuteAgentExecutor: {like: AgentExecutor}
  AutoGPT: {like: AgentExecutor, params: [llm, tools, options], defaults: {maxIterations: 100}}
  BabyAGI: {like: AgentExecutor, defaults: {maxIterations: 100}}
  createOpenApiAgent: {like: AgentExecutor, params: [llm, toolkit], facts: {effect: *web}}
  createAWSSfnAgent: {like: createOpenApiAgent}
  createSqlAgent:
    like: AgentExecutor
    params: [llm, toolkit]
    facts: {effect: &query [{action: queries, reach: confined, note: the model's query is run on the application's data}]}
  createVectorStoreAgent: {like: createSqlAgent}
  createVectorStoreRouterAgent: {like: createSqlAgent}
  createJsonAgent: {like: createSqlAgent}
  SqlDatabaseChain: {like: Chain, facts: {effect: *query}}
  GraphCypherQAChain: {like: SqlDatabaseChain}
  createAgent: # agents/ReactAgent.js, on LangGraph's limit
    like: Chain
    role: agent
    defaults: {run.config.recursionLimit: 25}
    tools: [tools]
    facts:
      loop:
        - {when: {has_tools: false}, unless: {middleware.givesTools: true}}
        - &calls
          when: {recursionLimit: {given: true}, run.config.recursionLimit: {given: false}}
          loop: repeats
          caps: {recursionLimit: steps}
          note: the model is called again for as long as it calls tools
        - {<<: *calls, when: null, caps: {run.config.recursionLimit: steps}}
    methods: {stream: *steps}
  createMiddleware: {params: [options], tools: [tools]} # agents/middleware/
  humanInTheLoopMiddleware: # interruptOn is looked up by a tool's exact name
    params: [options]
    facts:
      human:
        - {when: {interruptOn: {contains: [when]}}, gate: sometimes, note: a predicate picks the calls that wait for approval}
        - {when: {interruptOn: {given: true}}, gate: always, covers: interruptOn, note: the tools in interruptOn wait for approval}
        - {opens: [approval], note: the run's context may name tools that wait for approval}
  modelCallLimitMiddleware: {params: [options], facts: {cap: [{limit: &limits {runLimit: steps, threadLimit: steps}}]}}
  toolCallLimitMiddleware: # with exitBehavior "continue" the model only gets an error, and goes on
    params: [options]
    defaults: {exitBehavior: continue}
    facts: {cap: [{when: {exitBehavior: [end, error], toolName: {given: false}}, limit: *limits}]}
  todoListMiddleware:
    defaults: {givesTools: true} # so the agent that holds it loops
    facts: {state: [{action: computes, reach: confined, note: its tool uses the agent's own state}]}
  toolEmulatorMiddleware: {facts: {tools: [{opens: [reach], note: "a model imitates some tools, which then don't run"}]}}
  autoModeMiddleware: {} # a model judges each call, and no person is asked
  openAIAutoModeMiddleware: {like: autoModeMiddleware}
  ConsoleCallbackHandler: {facts: {print: [{output: log, note: a callback handler records each step}]}}
  LangChainTracer: {like: ConsoleCallbackHandler}

  BaseChatModel:
    role: model
    params: [options]
    methods:
      <<: *runs
      streamEvents: *run
      bindTools: {params: [tools], tools: [tools]}
      bind: {params: [options], tools: [tools], takes_inputs: true} # the rest go to the provider
      withConfig: {params: [options], tools: [tools], takes_inputs: true}
  initChatModel: &model {like: BaseChatModel}
  OpenAI: *model
  Ollama: *model
  AzureChatOpenAI: *model
  ChatGroq: *model
  ChatMistralAI: *model
  ChatPerplexity: *model
  ChatGoogle*: *model
  Chat[!GMPRS]*: *model # not ChatGeneration, ChatMessage, ChatPromptTemplate or ChatResult

  tool: {role: tool, params: [func, options]}
  Tool: &wraps {role: tool, params: [options]}
  StructuredTool: *wraps
  DynamicTool: *wraps
  DynamicStructuredTool: *wraps
  MultiServerMCPClient:
    role: tool
    params: [options]
    facts:
      hooks:
        - &hooked {when: {beforeToolCall: {given: true}}, opens: [approval], note: a hook may ask a person}
        - {<<: *hooked, when: {onElicitation: {given: true}}}
        - {<<: *hooked, when: {elicitation: {truthy: true}}}
  loadMcpTools: *wraps
  ChainTool: *wraps
  BaseToolkit: *wraps
  Toolkit: *wraps
  customTool: {like: tool}
  createRetrieverTool: &queries {role: tool, facts: {effect: *query}}
  Calculator: &computes {role: tool, facts: {effect: [{action: computes, reach: confined, note: it only computes}]}}
  PythonInterpreterTool: {role: tool, facts: {effect: [{action: runs_code, note: the model's Python runs in Pyodide}]}}
  tools.codeInterpreter: &hosted # @langchain/openai and @langchain/anthropic, dist/tools/
    role: tool
    facts: {effect: [{action: runs_code, note: code runs in a remote sandbox}]}
  tools.shell: &executes # the application's `execute` says where
    role: tool
    params: [options]
    facts: {effect: [{action: runs_code, reach: host, guessed: true, note: the application runs the model's commands}]}
  tools.toolSearch: &steers {} # these find tools that the agent already has
  WriteFileTool: # tools/fs.js
    role: tool
    params: [options]
    facts:
      effect:
        - &in_memory {when: {store: {made_by: [InMemoryFileStore]}}, action: writes_files, reach: confined,
                      note: files are kept in memory}
        - {action: writes_files, reach: host, note: the model chooses the path}
  ReadFileTool:
    like: WriteFileTool
    facts: {effect: [{<<: *in_memory, action: reads_files}, {action: reads_files, note: the model chooses the path}]}
  InMemoryFileStore: {}
  WatsonxTool: &unknown {role: tool, facts: {effect: [{action: unknown, guessed: true, note: the service says what it does}]}}
  WatsonxToolkit: *unknown
  GmailSendMessage: &sends {role: tool, facts: {effect: [{action: sends, note: it sends messages through an outside service}]}}
  SerpAPI: &online {role: tool, facts: {effect: *web}}

  # These plan the next step. The executor that holds them has the loop.
  createReactAgent: &plans {params: [options], tools: [tools]}
  loadAgent: {facts: {file: [{opens: [tools], note: the agent is loaded from a file}]}}

  # Other packages' agents and chains are named alike, and may do anything.
  "*Chain": &unread {like: Chain, facts: {unread: [{opens: [tools, cap], note: what this chain does is not known}]}}
  create*Agent: {<<: *unread, role: agent, tools: [tools]}

  # Further names, each the same as the symbol above that bears its anchor.
  <<:
    - {AnalyzeDocumentChain: *fixed, BaseChain: *fixed, ChatVectorDBQAChain: *fixed, ConstitutionalChain: *fixed,
       ConversationChain: *fixed, ConversationalRetrievalQAChain: *fixed, LLMChain: *fixed,
       MapReduceDocumentsChain: *fixed, OpenAIModerationChain: *fixed, RefineDocumentsChain: *fixed,
       RetrievalQAChain: *fixed, SequentialChain: *fixed, SimpleSequentialChain: *fixed, StuffDocumentsChain: *fixed,
       TransformChain: *fixed, VectorDBQAChain: *fixed, createExtractionChain: *fixed,
       createExtractionChainFromZod: *fixed, createHistoryAwareRetriever: *fixed, createOpenAIFnRunnable: *fixed,
       createRetrievalChain: *fixed, createSqlQueryChain: *fixed, createStructuredOutputChain: *fixed,
       createStructuredOutputChainFromZod: *fixed, createStructuredOutputRunnable: *fixed,
       createStuffDocumentsChain: *fixed, createTaggingChain: *fixed, createTaggingChainFromZod: *fixed,
       loadQAChain: *fixed, loadQAMapReduceChain: *fixed, loadQARefineChain: *fixed, loadQAStuffChain: *fixed,
       loadSummarizationChain: *fixed}
    - {LLMRouterChain: *routes, MultiRetrievalQAChain: *routes, MultiRouteChain: *routes}
    - {InfoSqlTool: *queries, ListTablesSqlTool: *queries, QueryCheckerTool: *queries, QuerySqlTool: *queries,
       SqlToolkit: *queries, VectorStoreQATool: *queries, VectorStoreRouterToolkit: *queries,
       VectorStoreToolkit: *queries, tools.fileSearch: *queries}
    - {JsonGetValueTool: *computes, JsonListKeysTool: *computes, JsonToolkit: *computes}
    - {SessionsPythonREPLTool: *hosted, tools.codeExecution_20250825: *hosted}
    - {tools.bash_20250124: *executes, tools.computerUse: *executes, tools.computer_20250124: *executes,
       tools.computer_20251124: *executes, tools.localShell: *executes}
    - {tools.applyPatch: *wraps, tools.memory_20250818: *wraps, tools.textEditor_20250728: *wraps}
    - {tools.toolSearchBM25_20251119: *steers, tools.toolSearchRegex_20251119: *steers}
    - {ConneryAction: *sends, ConneryToolkit: *sends, DiscordSendMessagesTool: *sends, IFTTTWebhook: *sends,
       ZapierNLARunAction: *sends, ZapierToolKit: *sends}
    - {AIPluginTool: *online, AWSLambda: *online, AWSSfnToolkit: *online, BingSerpAPI: *online, BraveSearch: *online,
       DadJokeAPI: *online, DallEAPIWrapper: *online, DataForSeoAPISearch: *online,
       DescribeExecutionAWSSfnTool: *online, DiscordChannelSearchTool: *online, DiscordGetGuildsTool: *online,
       DiscordGetMessagesTool: *online, DiscordGetTextChannelsTool: *online, DuckDuckGoSearch: *online,
       ExaFindSimilarResults: *online, ExaSearchResults: *online, GmailCreateDraft: *online, GmailGetMessage: *online,
       GmailGetThread: *online, GmailSearch: *online, GoogleCalendarCreateTool: *online,
       GoogleCalendarDeleteTool: *online, GoogleCalendarViewTool: *online, GoogleCustomSearch: *online,
       GooglePlacesAPI: *online, GoogleRoutesAPI: *online, OpenApiToolkit: *online, RequestsGetTool: *online,
       RequestsPostTool: *online, RequestsToolkit: *online, SERPGoogleScholarAPITool: *online,
       SERPGoogleTrendsTool: *online, SearchApi: *online, SearxngSearch: *online, SendTaskSuccessAWSSfnTool: *online,
       Serper: *online, StackExchangeAPI: *online, StagehandActTool: *online, StagehandExtractTool: *online,
       StagehandNavigateTool: *online, StagehandObserveTool: *online, StagehandToolkit: *online,
       StartExecutionAWSSfnTool: *online, TavilyCrawl: *online, TavilyExtract: *online, TavilyGetResearch: *online,
       TavilyMap: *online, TavilyResearch: *online, TavilySearch: *online, TavilySearchResults: *online,
       WebBrowser: *online, WikipediaQueryRun: *online, WolframAlphaTool: *online, tools.imageGeneration: *online,
       tools.mcp: *online, tools.mcpToolset_20251120: *online, tools.webFetch_20250910: *online,
       tools.webSearch: *online, tools.webSearch_20250305: *online}
    - {Agent: *plans, BaseMultiActionAgent: *plans, BaseSingleActionAgent: *plans, ChatAgent: *plans,
       ChatConversationalAgent: *plans, LLMSingleActionAgent: *plans, OpenAIAgent: *plans, RunnableAgent: *plans,
       StructuredChatAgent: *plans, XMLAgent: *plans, ZeroShotAgent: *plans, createOpenAIFunctionsAgent: *plans,
       createOpenAIToolsAgent: *plans, createStructuredChatAgent: *plans, createToolCallingAgent: *plans,
       createXmlAgent: *plans}
holders: [chains, defaultChain, destinationChains, executionChain, middleware, stepExecutor]
irrelevant:
  arguments: [additionalProperties, additionalToolNamePrefix, afterAgent, afterModel, afterToolCall, agent, agentArgs,
    agentType, aiName, aiRole, allowedTools, apiAnswerChain, apiDocs, apiKey, apiRequestChain, batch, beforeAgent,
    beforeModel, callbackManager, callbacks, callKeys, CallOptions, chain, checkpointer, classifier, combineDocsChain,
    combineDocumentChain, combineDocumentsChain, configurable, configuration, constitutionalPrinciples, context,
    contextSchema, creationChain, criteria, critiqueChain, cypherGenerationChain, database, db, defaultConfig,
    defaultRunName, defaultToolTimeout, description, descriptionPrefix, dialect, documentPrompt, documentSeparator,
    documentVariableName, earlyStoppingMethod, editNotice, enforceSingleFunctionUsage, ensureMapStep, extend, extras, first,
    func, functions, generatePrompt, getName, getNumTokens, graph, handleParsingErrors, handleToolRuntimeErrors, headers,
    humanMessage, includeAgentName, initialResponseName, inputKey, inputVariables, instructions, interruptMode, invoke, k,
    last, lc_id, lc_serializable, llm, llmChain, llmKwargs, logLevel, maxConcurrency, maxResults, maxRetries, maxTokens,
    mcpServers, memory, memoryKey, metadata, middle, model, name, omitSequenceTags, onConnectionError, onFailedAttempt,
    openAIApiKey, openAIOrganization, optional, outputHandling, outputKey, outputParser, outputSchema, outputVariables,
    parse, parseAsync, partial, passthrough, planner, predict, predictMessages, prefix, prefixToolNameWithServerName,
    prioritizationChain, prompt, properties, qaChain, questionGeneratorChain, refineLLMChain, rememberIntermediateSteps,
    rephrasePrompt, required, responseFormat, retriever, returnAll, returnDirect, returnGeneratedQuestion,
    returnIntermediateSteps, returnSourceDocuments, revisionChain, routerChain, runId, runnable, runName, safeParse,
    safeParseAsync, schema, serialize, servers, shape, signal, silentErrors, sqlOutputKey, stateSchema, stepContainer, stop,
    stream, streamMode, streamRunnable, streamTransformers, strict, systemMessage, systemPrompt, tags, textSplitter,
    throwError, throwOnLoadError, timeout, topK, tracePolicy, transform, trimOutputs, type, useStandardContentBlocks,
    vectorstore, verboseParsingErrors, version, wrapModelCall, wrapToolCall, zodSchema]
  names: [anthropicPauseTurnMiddleware, anthropicPromptCachingMiddleware, BaseStepExecutor,
    bedrockPromptCachingMiddleware, contextEditingMiddleware, dynamicSystemPromptMiddleware, FakeTool,
    formatToOpenAITool, GenerativeAgent, llmToolSelectorMiddleware, modelFallbackMiddleware, modelRefusalMiddleware,
    modelRetryMiddleware, modelRouterMiddleware, openAIModelRouterMiddleware, openAIModerationMiddleware, piiMiddleware,
    piiRedactionMiddleware, providerToolSearchMiddleware, summarizationMiddleware, toolErrorMiddleware,
    toolRetryMiddleware]
