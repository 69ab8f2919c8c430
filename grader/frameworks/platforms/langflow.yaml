# Read from lfx 1.13.0.
name: langflow
title: Langflow
flows_are_apps: true
runs_from_triggers: false
trigger: {who: signed_in, note: its API needs a key by default}
reference: '^\{\{(.{1,100})\}\}$'  # the reader writes an edge into its field in this way
embeds_code: true
runner: {reach: host, place: Langflow's server process}
records: [{channel: log, note: Langflow stores each component's input and output}]

brings:
  web: &web [URL, URLComponent, APIRequest, UnifiedWebSearch, "WebSearch*", NewsSearch, "RSSReader*", "Tavily*",
    "DuckDuckGo*", "Serp*", "SearchAPI*", SearchComponent, "SearXNG*", "GoogleSe*", "BingSearch*", "Exa[ST]*", "Wiki*",
    "ArXiv*", "Firecrawl*", "ScrapeGraph*", "Spider*", AgentQL, "Apify*", "YouTube*", "YahooFinance*", "Yfinance*",
    GitExtractorComponent, GitLoaderComponent]
  mail: ["*Gmail*", "*Outlook*"]
  uploads: [File]
built_in_tools:
  - {name: get_current_date, when: {add_current_date_tool: "true"}, type: CurrentDate}
  - {name: evaluate_expression, when: {add_calculator_tool: "true"}, type: CalculatorComponent}

nodes:
  - {types: [note], role: note}
  - {types: [ChatInput], role: trigger, who: signed_in, brings: chat, note: its API needs a key by default}
  - {types: [Webhook, InboundWebhookTrigger], role: trigger, who: signed_in, brings: web}
  - {types: [ScheduleTrigger], role: trigger, who: schedule}

  - {types: [CSVAgent], role: agent, effect: runs_code, reach: host, cap: &iterations {setting: max_iterations, default: 15},
     note: the model's Python is run in Langflow's server process}
  - {types: [SQLAgent], role: agent, effect: queries, reach: confined, cap: *iterations,
     note: "the model writes SQL, and the agent runs it"}
  - {types: [OpenAPIAgent], role: agent, effect: network, cap: *iterations, note: the model writes requests}
  - {types: [JsonAgent, VectorStoreAgent, VectorStoreRouterAgent], role: agent, effect: queries, reach: confined,
     cap: *iterations}
  - {types: [Agent, ToolCallingAgent, OpenAIToolsAgent, XMLAgent, ALTK Agent], role: agent, cap: *iterations}
  - {types: [CrewAIAgentComponent, SequentialTaskAgentComponent], role: agent, cap: {setting: max_iter, default: 25}}
  - {types: [A2AAgent, Cuga, AgentInitializer], role: agent, hides: [tools, cap], note: what this agent does is not known}
  - {types: [LLMMathChain], role: chain, effect: computes, reach: confined}
  - {types: [Smart Transform, SmartTransform, LambdaFilter, Smart Function], role: chain, effect: runs_code, reach: host,
     note: "the model writes a Python function, which is run in Langflow's server process"}
  - {types: ["*CrewComponent", ConversationChain, LLMChain, LLMCheckerChain, "RetrievalQA*", SQLGenerator], role: chain}
  - {types: [SmartRouter], role: model, branches: true}
  - {types: ["*Embedding*", "*Embedder*"]}
  - types: ["*Model", "*ModelComponent", "Chat[OAV]*[Ica]", "OpenRouter*", "StructuredOutput*", BatchRunComponent,
      LLMSelectorComponent, "GuardrailValidator*"]
    role: model

  - {types: [HumanInput], role: gate, branches: true}
  - {types: [ConditionalRouter], branches: true, cap: {setting: max_iterations, default: 10}}
  - {types: [DataConditionalRouter], branches: true}
  - {types: [LoopComponent], role: each}
  - {types: [RunFlow, SubFlow, FlowTool], role: subflow}
  - {types: ["MCP*"], role: server}

  - {types: ["PythonREPL*"], effect: runs_code, reach: host, acts_on: [python_code, code], otherwise: computes,
     note: the model's Python is run in Langflow's server process}
  - {types: [PythonFunction], code: {function_code: python}}
  - {types: [PythonCodeStructuredTool], code: {tool_code: python}}
  - {types: [SaveToFile], effect: writes_files, reach: host, acts_on: [file_name, file_path], otherwise: writes_files}
  - {types: [FileSystemTool], effect: writes_files, reach: confined, guessed: true}
  - {types: [Directory], effect: reads_files, acts_on: [path], otherwise: reads_files}
  - {types: [SQLComponent, SQLExecutor], effect: queries, reach: confined, looks_up: true}
  - types: ["AstraDB*", Chroma, LocalDB, FAISS, Pinecone, "Qdrant*", Weaviate, Milvus, pgvector, Cassandra, Elasticsearch,
      "OpenSearch*", "*VectorStore", "Knowledge*", MemoryBase, RetrieverTool]
    effect: queries
    reach: confined
  - {types: [APIRequest], when: {method: DELETE}, effect: deletes}
  - {types: [APIRequest], when: {method: POST|PUT|PATCH}, effect: sends}
  - {types: *web, effect: network, looks_up: true}
  # `called_as` is the name of one of a component's tools.
  - types: &services ["Composio*", GmailAPI, "Notion*", "AssemblyAI*", "WolframAlpha*", "GmailLoader*", "GoogleDrive*"]
    when: {called_as: '(?i)(\w+_)?(get|list|fetch|find|search)(_\w*)?'}
    effect: network
    looks_up: true
  - {types: *services, when: {called_as: '(?i).*(delete|remove|trash).*'}, effect: deletes}
  - {types: ["Composio*Gmail*", "Composio*Outlook*", "Composio*Slack*", GmailAPI], effect: sends}
  - {types: *services, effect: network}
  - {types: [BigQueryExecutor], effect: queries, looks_up: true}
  - types: [ChatOutput, TextInput, TextOutput, "Prompt*", Memory, StoreMessage, File, "Calculator*", CurrentDate,
      IDGenerator, Pass, Listen, Notify, SQLDatabase, VectorStoreInfo, "*TaskComponent", parser, "Parse*", OutputParser,
      SplitText, "*TextSplitter", CombineText, TypeConverterComponent, "*Operations", CreateData, CreateList, UpdateData,
      SelectData, "FilterData*", "*toData", DataToDataFrame, MergeDataComponent, AlterMetadata, JSONCleaner,
      RegexExtractorComponent, MockDataGenerator]
