# Read from flowise-components 3.1.4 and flowise 3.1.2.
name: flowise
title: Flowise
flows_are_apps: true
trigger: {who: anyone, brings: chat, note: its chat and API need no key until one is assigned}
reference: '\{\{\s?([\w-]{1,80})'
state: '\$flow\.(?:state|output)'
counter: '(?i)^\[\{.*\$flow\.state\.(?:messages\.length|\w{0,20}(?:count|attempt|iteration|retr[iy]|round))' # in a table of conditions
runner: {reach: outside, place: "Flowise's restricted interpreter, which has a network"}
records:
  - {when: {type: agentflow|team}, channel: log, note: Flowise keeps each node's output with the run}
  - {with_tools: true, channel: log, note: Flowise keeps the tool calls with each chat message}
  - {channel: final, guessed: true, note: "Flowise keeps the chat, and a chain's steps only with DEBUG set"}

brings:
  web: &web [serpAPI, serper, searchAPI, searXNG, googleCustomSearch, braveSearchAPI, braveSearchMCP, tavilyAPI, exaSearch,
    arxiv, webBrowser, webScraperTool, requestsGet, httpAgentflow, hosted search]
  mail: [gmail, microsoftOutlook]
  chat: [slackMCP, microsoftTeams]
  issues: [githubMCP, jiraTool]
built_in_tools:
  - {name: code_interpreter, when: {agentToolsBuiltInOpenAI: .*code_interpreter.*}, type: hosted code}
  - {name: code_execution, when: {agentToolsBuiltInGemini: .*codeExecution.*}, type: hosted code}
  - {name: code_execution, when: {agentToolsBuiltInAnthropic: .*code_execution.*}, type: hosted code}
  - {name: web_search, when: {agentToolsBuiltInOpenAI: .*web_search.*}, type: hosted search}
  - {name: google_search, when: {agentToolsBuiltInGemini: .*(googleSearch|urlContext).*}, type: hosted search}
  - {name: web_search, when: {agentToolsBuiltInAnthropic: .*web_(search|fetch).*}, type: hosted search}
tool_names: {calculator: calculator, requestsGet: requests_get, requestsPost: requests_post, requestsPut: requests_put,
  requestsDelete: requests_delete, arxiv: arxiv_search, serpAPI: search, serper: search}

# A part such as a chat model or a memory has its category as its type.
nodes:
  - {types: [stickyNote, stickyNoteAgentflow], role: note}
  - {types: [startAgentflow], when: {startInputType: "schedule.*"}, role: trigger, who: schedule}
  - {types: [startAgentflow, seqStart], role: trigger, who: anyone, brings: chat,
     note: its chat and API need no key until one is assigned}

  - {types: [agentAgentflow], role: agent}  # it calls itself again after each tool call, with no cap
  - {types: [csvAgent, airtableAgent], role: chain, effect: runs_code, guessed: true,
     note: "the model's Python is run by Pyodide, inside Flowise's server"}
  - {types: [openAIAssistant], role: agent, hides: [tools], note: the assistant's own tools are kept at OpenAI}
  - {types: [autoGPT], role: agent, repeats: true, cap: {setting: maxLoop, default: 5}}
  - {types: [babyAGI], role: agent, repeats: true, cap: {setting: taskLoop, default: 3}}
  - {types: [supervisor], role: agent, repeats: true, cap: {setting: recursionLimit, default: 100}}
  - {types: [seqConditionAgent, conditionAgentAgentflow], role: model, branches: true}
  - {types: ["*AgentLlamaIndex", "*Agent_LlamaIndex"], role: agent, hides: [cap], note: LlamaIndex runs its loop}
  - types: [toolAgent, conversationalAgent, conversationalRetrievalAgent, conversationalRetrievalToolAgent, xmlAgent,
      "reactAgent*", "mrklAgent*", openAIFunctionAgent, openAIToolAgent, mistralAIToolAgent, worker, seqAgent]
    role: agent
    cap: {setting: maxIterations, default: 15}
  - {types: [seqToolNode, subQuestionQueryEngine], role: chain}
  - {types: [sqlDatabaseChain, graphCypherQAChain], role: chain, effect: queries, reach: confined,
     note: "the model writes a query, and the chain runs it"}
  - {types: [getApiChain, openApiChain], role: chain, effect: network, note: the model writes a request}
  - {types: [postApiChain], role: chain, effect: sends, note: the model writes a request}
  - {types: [llmChain, conversationChain, multiPromptChain, "*QAChain", "*ChatEngine", queryEngine], role: chain}
  - {types: [llmAgentflow, seqLLMNode], role: model}

  - {types: [humanInputAgentflow], role: gate, branches: true}
  - {types: [conditionAgentflow, seqCondition, ifElseFunction], branches: true}
  - {types: [loopAgentflow], cap: {setting: maxLoopCount, default: 5}}
  - {types: [seqLoop], cap: {setting: recursionLimit, default: 100}}
  - {types: [iterationAgentflow], role: each}
  - {types: [executeFlowAgentflow, seqExecuteFlow, ChatflowTool, agentAsTool], role: subflow}
  - {types: [customMCP, customMcpServerTool, supergatewayMCP, pipedreamMCP], role: server}

  - {types: [customFunctionAgentflow], code: {customFunctionJavascriptFunction: javascript}}
  - {types: [customFunction, seqCustomFunction], code: {javascriptFunction: javascript}}
  - {types: [customTool], when: {customToolFunc: .+}, code: {customToolFunc: javascript}}
  - {types: [customTool], effect: unknown, reach: unknown, note: its code is kept outside the export}
  - {types: [codeInterpreterE2B, hosted code], effect: runs_code, note: the model's code is run in a remote sandbox}
  - {types: [writeFile], effect: writes_files, reach: host}
  - {types: [readFile], effect: reads_files}
  - {types: [retrieverTool, retrieverAgentflow, queryEngineToolLlamaIndex], effect: queries, reach: confined}
  - {types: [postgreSQLMCP, teradataMCP], effect: queries, reach: confined, looks_up: true}
  - types: [httpAgentflow]
    when: {url: '(?i).*(sandbox/run|/run[_-]?(code|python|command)\b|/execute[_-]?(code|python)|/piston/|judge0).*'}
    effect: runs_code
    note: the model's text is sent to a service that runs it
  - {types: [httpAgentflow], when: {method: DELETE}, effect: deletes}
  - {types: [httpAgentflow], when: {method: POST|PUT|PATCH}, effect: sends}
  - {types: [requestsDelete], effect: deletes}
  - {types: *web, effect: network, looks_up: true}
  - {types: [requestsPost, requestsPut, gmail, microsoftOutlook, microsoftTeams, slackMCP, githubMCP, awsSNS], effect: sends}
  - {types: [stripeAgentTool], effect: pays}
  - types: [googleCalendarTool, googleDocsTool, googleDriveTool, googleSheetsTool, jiraTool, openAPIToolkit, wolframAlpha,
      awsDynamoDBKVStorage, browserlessMCP, composio]
    effect: network
  - types: [calculator, currentDateTime, jsonPathExtractor, sequentialThinkingMCP, chainTool, directReplyAgentflow, seqEnd,
      seqState, getVariable, setVariable, Cache, Chat Models, Document Loaders, Embeddings, Graph, LLMs, Memory, Moderation,
      Output Parsers, Prompts, Record Manager, Response Synthesizer, Retrievers, Text Splitters, Vector Stores]
