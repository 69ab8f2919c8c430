name: vercel-ai
title: Vercel AI SDK
language: typescript
imports: [ai, "@ai-sdk/*"]
---
# Read from ai 3.4.33, 4.3.19, 5.0.0, 6.0.347 and 7.1.21, and @ai-sdk/openai 4.0.145, anthropic 4.0.129,
# google 4.0.137, xai 5.0.43 and mcp 2.0.108.
distributions: [ai]
releases: {"3.0.0": 2024-02-29, "4.0.0": 2024-11-18, "5.0.0": 2025-07-31, "6.0.0": 2025-12-22, "7.0.0": 2026-06-25,
           "7.1.21": 2026-12-27, "7.1.24": 2027-01-02}
none_means_default: [maxSteps]
example: |
  import { generateText, tool } from "ai";

  const add = async ({ a, b }) => a + b;
  await generateText({ model, prompt: "2 + 3?", tools: { add: tool({ execute: add }) } });
symbols:
  generateText: # src/generate-text/generate-text.ts
    role: model
    starts: true
    params: [options]
    defaults: {maxSteps: 1}
    tools: [tools]
    facts:
      loop:
        - &no_tools {when: {has_tools: false}}
        - &stops
          when: {stopWhen: {made_by: [StopCondition]}}
          loop: repeats
          caps: {timeout: milliseconds, timeout.totalMs: milliseconds, run.timeout: milliseconds,
                 run.timeout.totalMs: milliseconds}
          note: the model is called again until stopWhen holds
        - &own_stop {<<: *stops, when: {stopWhen: {given: true}}, guessed: true}
        - &counted
          when: {maxSteps: {given: true}, version: "<5"} # later releases ignore it
          loop: repeats
          caps: {maxSteps: steps}
          note: the model is called again for as long as it calls tools
        - {<<: *counted, when: {maxToolRoundtrips: {truthy: true}}, caps: {maxToolRoundtrips: steps}}
        - {<<: *counted, when: {maxAutomaticRoundtrips: {truthy: true}}, caps: {maxAutomaticRoundtrips: steps}}
        - &once {loop: once, note: "the model chooses among tools, in one step"}
      human: # src/generate-text/resolve-tool-approval.ts; "approved" and "denied" are answers that no person gives
        - &asks {when: {toolApproval: user-approval}, gate: always, note: each call waits for approval}
        - <<: *asks
          when: {toolApproval: {contains: [user-approval]}}
          unless: {toolApproval: {contains: [approved, denied, not-applicable, a function]}}
          covers: toolApproval
        - &picks {when: {toolApproval: {contains: [user-approval]}}, gate: sometimes, note: some calls wait for approval}
        - {<<: *picks, when: {toolApproval: {contains: [a function]}}, guessed: true, note: a function decides on each call}
      active:
        - when: {activeTools: {given: true}, prepareStep: {given: false}} # prepareStep can switch the others back on
          gate: denies
          spares: activeTools
          note: only activeTools are offered
      servers: [{when: {providerOptions.anthropic.mcpServers: {truthy: true}}, action: network,
         note: the provider calls MCP servers}]
      trace: # src/telemetry/
        - &traced {when: {experimental_telemetry.isEnabled: true}, output: log, note: telemetry records each step}
        - when: {experimental_telemetry.isEnabled: false}
        - when: {telemetry.isEnabled: false}
        - {<<: *traced, when: {telemetry.integrations: {truthy: true}}}
        - {<<: *traced, when: {seen: [registerTelemetry]}}
  streamText: {like: generateText, streams_steps: true}
  experimental_streamTextLowMemory: {like: streamText}
  streamUI: {like: generateText}
  generateObject: {role: model, starts: true, params: [options]}
  streamObject: {like: generateObject}
  ToolLoopAgent: # src/agent/tool-loop-agent.ts
    like: generateText
    role: agent
    starts: false
    defaults: {maxSteps: {since: {"0": 1, "6.0.0": 20}}}
    facts:
      loop: [*no_tools, *stops, *own_stop, {<<: *counted, when: null}]
      per_call: [{when: {prepareCall: {given: true}}, opens: [tools, cap, approval], note: prepareCall can replace any setting}]
    methods:
      generate: {role: run, params: [options]}
      stream: &steps {role: run, params: [options], streams_steps: true}
      respond: *steps
  Experimental_Agent: {like: ToolLoopAgent}
  createAgentUIStreamResponse: *steps
  createAgentUIStream: *steps
  pipeAgentUIStreamToResponse: *steps
  registerTelemetry: {role: switch}
  useChat:
    role: switch
    params: [options]
    facts:
      resends:
        - when: {sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithApprovalResponses}
        - when: {sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithToolCalls}
          loop: repeats
          opens: [cap] # the page may talk to another route
          note: the page starts a new call whenever the last one ends with a tool's result
        - {when: {sendAutomaticallyWhen: {given: true}}, opens: [cap], note: the page starts a new call after a tool's result}
  StopCondition: {} # src/generate-text/stop-condition.ts
  stepCountIs: {like: StopCondition, params: [count], facts: {cap: [{limit: {count: steps}}]}}
  isStepCount: {like: stepCountIs}
  hasToolCall: {like: StopCondition}
  isLoopFinished: {like: StopCondition}
  tool:
    role: tool
    params: [options]
    facts:
      human:
        - when: {needsApproval: false}
        - when: {parent.toolApproval: [approved, not-applicable]} # the call's setting comes first
        - when: {needsApproval: {truthy: true}, parent.toolApproval: {contains: [approved, not-applicable, a function]}}
          gate: sometimes
          opens: [approval]
          note: toolApproval can overrule needsApproval
        - {<<: *asks, when: {needsApproval: true, version: ">=6.0.0a0"}} # earlier releases ignore it
        - {<<: *picks, when: {needsApproval: {truthy: true}, version: ">=6.0.0a0"},
           note: a function picks the calls that wait for approval}
  dynamicTool: {like: tool}
  tools.customTool: {like: tool}
  "*createMCPClient": {role: tool, params: [options]}
  "*MCPTransport": {role: tool, params: [options]}
  wrapLanguageModel: {params: [options]} # its middleware can change every request, and add tools
  toolSearch: {} # it finds the other tools
  tools.toolSearch*: {}
  tools.codeInterpreter: &hosted {like: tool, facts: {effect: [{action: runs_code, note: the provider runs the model's code}]}}
  tools.codeExecution*: *hosted
  tools.programmaticToolCalling: *hosted
  tools.localShell:
    like: tool
    facts: {effect: [&shell {action: runs_code, reach: host, guessed: true, note: the application runs the model's commands}]}
  tools.shell:
    like: tool
    facts:
      effect:
        - {when: {environment.type: [containerAuto, containerReference]}, action: runs_code, note: a hosted shell runs commands}
        - *shell
  tools.bash_*: {like: tools.localShell}
  tools.computer*: {like: tool, facts: {effect: [{action: runs_code, guessed: true, note: the model operates a computer}]}}
  tools.applyPatch: &edits
    like: tool
    facts: {effect: [{action: writes_files, reach: host, guessed: true, note: the application applies the model's edits}]}
  tools.textEditor_*: *edits
  tools.memory_*: {like: tool} # the application's `execute` keeps the files
  tools.fileSearch: {role: tool, facts: {effect: [{action: queries, reach: confined, note: it searches the application's files}]}}
  tools.vertexRagStore: {like: tools.fileSearch}
  tools.imageGeneration: &computes {role: tool, facts: {effect: [{action: computes, reach: confined,
     note: the provider's models do it}]}}
  tools.advisor_*: *computes
  tools.wait_*: *computes
  tools.videoRead: *computes
  tools.webSearch*: &online {role: tool, facts: {effect: [{action: network, note: it calls the internet}]}}
  tools.webFetch_*: *online
  tools.enterpriseWebSearch: *online
  tools.googleSearch: *online
  tools.googleMaps: *online
  tools.urlContext: *online
  tools.xSearch: *online
  tools.viewImage: *online
  tools.viewXVideo: *online
  tools.mcpServer: *online
  codeInterpreter: *hosted # providers also export their tools by themselves
  codeExecution: *hosted
  programmaticToolCalling: *hosted
  customTool: {like: tool}
  imageGeneration: *computes
  webSearch: *online
  xSearch: *online
  viewImage: *online
  viewXVideo: *online
  mcpServer: *online
  experimental_toolCaller: {role: tool, facts: {effect: [{opens: [tools],
     note: a tool that calls other tools may run the model's code}]}}
  tools.mcp:
    role: tool
    params: [options]
    defaults: {requireApproval: never}
    facts:
      effect: [{action: network, note: the provider calls an MCP server}]
      human: [{when: {requireApproval: never}}, {<<: *asks, when: {requireApproval: always}}, {<<: *picks, when: null}]
holders: [agent, experimental_sandbox, middleware]
irrelevant:
  arguments: [_internal, abortSignal, allowedTools, allowSystemInMessages, api, args, authorization, body,
    callOptionsSchema, chat, connectorId, consumeSseStream, container, contextSchema, convertDataPart, count,
    credentials, dataPartSchemas, deferLoading, description, enum, execute, experimental_activeTools,
    experimental_context, experimental_continueSteps, experimental_download, experimental_include,
    experimental_onFunctionCall, experimental_onLanguageModelCallEnd, experimental_onLanguageModelCallStart,
    experimental_onStart, experimental_onStepStart, experimental_onToolCall, experimental_onToolCallFinish,
    experimental_onToolCallStart, experimental_output, experimental_prepareRequestBody, experimental_prepareStep,
    experimental_providerMetadata, experimental_queue, experimental_refineToolInput, experimental_repairText,
    experimental_repairToolCall, experimental_steering, experimental_throttle, experimental_toolApprovalSecret,
    experimental_toolCallers, experimental_toolCallStreaming, experimental_toToolResultContent, experimental_transform,
    fetch, format, frequencyPenalty, generate, generateId, generateMessageId, headers, id, include, includeRawChunks,
    initial, initialInput, initialMessages, inputExamples, inputSchema, instructions, isProviderExecuted, keepAliveMs,
    keepLastMessageOnError, key, maxOutputTokens, maxRetries, maxTokens, messageMetadata, messageMetadataSchema,
    messages, metadata, mode, model, modelId, name, onAbort, onChunk, onData, onEnd, onError, onFinish,
    onInputAvailable, onInputDelta, onInputStart, onLanguageModelCallEnd, onLanguageModelCallStart, onResponse, onStart,
    onStepEnd, onStepError, onStepFinish, onStepStart, onToolCall, onToolExecutionEnd, onToolExecutionStart,
    onUIMessageStepEnd, onWarning, options, originalMessages, output, outputSchema, parameters, presencePenalty, prompt,
    providerId, providerMetadata, reasoning, redactToolErrors, repairText, repairToolCall, replay, response, resume,
    runtimeContext, schema, schemaDescription, schemaName, seed, sendExtraMessageFields, sendFinish, sendReasoning,
    sendSources, sendStart, serverDescription, serverLabel, serverUrl, status, statusText, stopSequences,
    streamProtocol, strict, supportsDeferredResults, system, temperature, text, throttle, title, toModelOutput,
    toolCallConcurrency, toolChoice, toolOrder, toolsContext, topK, topP, transport, type, uiMessages]
  names: [addToolInputExamplesMiddleware, defaultEmbeddingSettingsMiddleware, defaultInstructionsMiddleware,
    defaultSettingsMiddleware, extractJsonMiddleware, extractReasoningMiddleware, prepareTools, SerialJobExecutor,
    simulateStreamingMiddleware]
