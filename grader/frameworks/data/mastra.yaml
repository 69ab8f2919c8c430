name: mastra
title: Mastra
language: typescript
imports: ["@mastra/*"]
---
# Read from @mastra/core 0.24.9, 1.16.0 and 1.85.0, the changelog of 1.33.0, and @mastra/mcp 2.11.0.
distributions: ["@mastra/core"]
releases: {"0.24.9": 2025-12-19, "1.0.4": 2026-01-20, "1.26.0": 2026-04-22, "1.29.0": 2026-04-28, "1.85.0": 2026-11-18}
none_means_default: [maxSteps]
example: |
  import { Agent } from "@mastra/core/agent";
  import { createTool } from "@mastra/core/tools";

  const add = async ({ a, b }) => a + b;
  await new Agent({ model, tools: { add: createTool({ execute: add }) } }).generate("2 + 3?");
symbols:
  Agent: # dist/agent/
    role: agent
    params: [options]
    own_run: true # a sub-agent gets a call of its own, without the outer maxSteps
    defaults: {run.maxSteps: 5, goal.maxRuns: 50}
    tools: [tools, goal.tools]
    facts:
      loop:
        - when:
            has_tools: false
            agents: {given: false}
            workflows: {given: false}
            workspace: {given: false}
            browser: {given: false}
            knowledge: {given: false}
            skills: {given: false}
          unless: {beside: [Workspace, SkillsProcessor]}
        - when: {version: ">=1", run.agents: {truthy: true}, defaultOptions.maxSteps: {given: false}}
          unless: {beside: [network]}
          loop: repeats
          note: the outer model chooses this sub-agent's maxSteps, and no defaultOptions.maxSteps limits its choice
        - &counted
          when: {run.maxSteps: {given: true}}
          loop: repeats
          caps: {run.maxSteps: steps}
          note: the model is called again for as long as it calls tools
        - {<<: *counted, when: {parent.maxSteps: {given: true}}, caps: {parent.maxSteps: steps}} # createDurableAgent
        - {<<: *counted, when: {defaultOptions.maxSteps: {given: true}}, caps: {defaultOptions.maxSteps: steps}}
        - <<: *counted
          when: {defaultGenerateOptions.maxSteps: {given: true}}
          caps: {defaultGenerateOptions.maxSteps: steps}
        - {<<: *counted, when: {defaultStreamOptions.maxSteps: {given: true}}, caps: {defaultStreamOptions.maxSteps: steps}}
        - <<: *counted
          when: {defaultVNextStreamOptions.maxSteps: {given: true}}
          caps: {defaultVNextStreamOptions.maxSteps: steps}
        - <<: *counted
          when: {beside: [generateLegacy], defaultGenerateOptionsLegacy.maxSteps: {given: true}}
          caps: {defaultGenerateOptionsLegacy.maxSteps: steps}
        - <<: *counted
          when: {beside: [streamLegacy], defaultStreamOptionsLegacy.maxSteps: {given: true}}
          caps: {defaultStreamOptionsLegacy.maxSteps: steps}
        - <<: *counted
          when: {beside: [network], defaultNetworkOptions.maxSteps: {given: true}}
          caps: {defaultNetworkOptions.maxSteps: steps}
        - &stops {when: {run.stopWhen: {given: true}}, loop: repeats, note: the model is called again until stopWhen holds}
        - {<<: *stops, when: {defaultOptions.stopWhen: {given: true}}}
        - {<<: *stops, when: {defaultVNextStreamOptions.stopWhen: {given: true}}}
        - {<<: *counted, when: null}
      goal: [{when: {goal: {given: true}}, loop: repeats, caps: {goal.maxRuns: steps},
         note: a judge sends the agent back to work}]
      more_steps:
        - {when: {run.untilIdle: {truthy: true}}, opens: [cap], note: each background task that ends starts the agent again}
        - {when: {version: ">=1", agents: {truthy: true}}, opens: [cap], note: the model can choose a sub-agent's maxSteps}
        - when: {run.maxSteps: {given: true}}
        - &goes_on {when: {run.onIterationComplete: {given: true}}, opens: [cap], note: a check can keep the loop going}
        - {<<: *goes_on, when: {run.isTaskComplete: {given: true}}}
      more_tools:
        - &swaps {when: {run.prepareStep: {given: true}}, opens: [tools], note: prepareStep can hand the model other tools}
        - {<<: *swaps, when: {defaultOptions.prepareStep: {given: true}}}
      active:
        - when: {run.activeTools: {given: true}, run.prepareStep: {given: false}}
          gate: denies
          spares: run.activeTools
          note: only activeTools are offered
      browser: [{when: {browser: {given: true}}, action: network, note: the model drives a browser}]
      knowledge: [{when: {knowledge: {given: true}}, action: queries, reach: confined,
         note: it searches the application's knowledge}]
      skills: [{when: {skills: {truthy: true}}, action: reads_files, reach: confined, note: it reads the files of its skills}]
      channels: [{when: {channels: {given: true}}, action: sends, note: its answers are posted to a chat service}]
      human:
        - &asks {when: {run.requireToolApproval: true}, gate: always, note: each call waits for approval}
        - when: {run.requireToolApproval: false}
        - &picks
          when: {run.requireToolApproval: {truthy: true}}
          gate: sometimes
          note: a function picks the calls that wait for approval
        - {<<: *asks, when: {defaultOptions.requireToolApproval: true}}
        - when: {defaultOptions.requireToolApproval: false}
        - {<<: *picks, when: {defaultOptions.requireToolApproval: {truthy: true}}}
      memory: [{when: {memory: {given: true}, has_tools: true}, output: log, note: memory saves each message and tool call}]
    methods: &runs
      generate: &run {role: run, params: [messages, options], tools: [toolsets, clientTools]}
      generateLegacy: *run
      generateVNext: *run
      stream: &steps {<<: *run, streams_steps: true}
      streamLegacy: *steps
      streamVNext: *steps
      network: *steps
      streamUntilIdle: {<<: *steps, facts: {more_steps: [{opens: [cap],
         note: each background task that ends starts the agent again}]}}
  createCodingAgent: # dist/coding-agent/
    like: Agent
    facts:
      shell: [{when: {workspace: {given: false}}, action: runs_code, reach: host, note: its default workspace is the host}]
      own_loop: [{<<: *counted, when: {workspace: {given: false}, run.stopWhen: {given: false}}}]
      own_stop: [{<<: *stops, when: {run.stopWhen: {given: true}, run.maxSteps: {given: false}, workspace: {given: false}}}]
  createDurableAgent: {params: [options], methods: *runs} # dist/agent/durable/
  createEventedAgent: {like: createDurableAgent}
  DurableAgent: {like: createDurableAgent}
  EventedAgent: {like: createDurableAgent}
  A2AAgent: {facts: {remote: [{action: network, opens: [tools], note: it hands work to an agent elsewhere}]}}
  assembleAgentFromFsEntry: &assembled
    like: Agent
    facts: {assembled: [{opens: [tools, cap, approval], note: its settings are put together at run time}]}
  createWorkflowBuilderAgent: *assembled
  toolLoopAgentToMastraAgent: {params: [agent], methods: *runs}
  AgentController: # dist/agent-controller/
    role: team
    params: [options]
    defaults: {run.maxSteps: 1000}
    tools: [tools]
    facts:
      loop: [{<<: *counted, when: null}]
      modes: [{opens: [tools, approval], note: "a session's mode, sub-agents and permission rules decide what runs"}]
    methods: {sendMessage: {role: run, params: [options]}}
  Harness: {like: AgentController}
  Mastra: # dist/mastra/
    role: switch # its server starts the agents that it is given
    params: [options]
    facts:
      trace:
        - {when: {observability: {given: true}}, output: log, note: observability records each step}
        - {when: {telemetry.enabled: true}, output: log, note: telemetry records each step}
      editor: [{when: {editor: {given: true}}, opens: [tools], note: the editor stores changes to the agents' tools}]
    methods: *runs # on the agent that getAgent returns
  createWorkflow: # dist/workflows/
    role: chain
    params: [options]
    own_run: true
    methods:
      start: {role: run, params: [options]}
      startAsync: {role: run, params: [options]}
      stream: {role: run, params: [options], streams_steps: true}
      branch: {facts: {choice: [{loop: once, guessed: true, note: a result picks the next step}]}}
      dountil: &repeats {facts: {loop: [{loop: repeats, guessed: true, note: a step repeats until its condition changes}]}}
      dowhile: *repeats
  createStep:
    params: [options]
    facts:
      human:
        - &suspends {when: {resumeSchema: {given: true}}, gate: sometimes, note: the step suspends for a person's reply}
        - {<<: *suspends, when: {suspendSchema: {given: true}}}
  ToolSearchProcessor: {params: [options], tools: [tools]} # dist/processors/
  SkillsProcessor: {facts: {skills: [{action: reads_files, reach: confined, note: it reads the files of its skills}]}}
  SkillSearchProcessor: {like: SkillsProcessor}
  BaseProcessor: {facts: {more_tools: [{opens: [tools], note: a processor can hand the model other tools}]}}
  PhaseFilteredProcessor: {params: [processors]}
  TokenCostControl: {params: [options], facts: {budget: [{unless: {strategy: warn}, limit: {maxCost: cost}}]}}
  CostGuardProcessor: {like: TokenCostControl}

  createTool: # dist/tools/
    role: tool
    params: [options]
    defaults: {requireApproval: false}
    facts:
      human:
        - when: {inside: [ToolSearchProcessor], version: "<1.29.0"} # the approval was dropped on this path
        - when: {inside: [createCodeModeTool]} # the model's program calls `execute` directly
        - when: {requireApproval: false}
        - when: {requireApproval: a function, version: "<1.26.0"} # a function was ignored
        - {<<: *asks, when: {requireApproval: true}}
        - {<<: *picks, when: {requireApproval: {truthy: true}}}
  Tool: {like: createTool}
  MCPClient:
    role: tool
    params: [options]
    facts: {human: [{<<: *picks, when: {servers: {contains: [requireToolApproval]}}, guessed: true,
       note: a server's calls wait for approval}]}
  MCPConfiguration: {like: MCPClient}
  createVectorQueryTool: {role: tool, facts: {effect: [{action: queries, reach: confined, note: it searches an index}]}}
  createGraphRAGTool: {like: createVectorQueryTool}
  webFetchTool: {role: tool, facts: {effect: [{action: network, note: it calls the internet}]}}
  webSearchTool: {like: webFetchTool}
  createBedrockKBTool: {like: webFetchTool}
  OpenAPIToolset: {like: webFetchTool}
  createNotificationInboxTool: {like: createVectorQueryTool}
  createDocumentChunkerTool: {role: tool, facts: {effect: [{action: computes, reach: confined, note: it splits a document}]}}
  createRunCommandTool: {role: tool, facts: {effect: [{action: runs_code, reach: host, note: commands run on the host}]}}
  task*Tool: {role: tool, facts: {effect: [{action: computes, reach: confined, note: it keeps the agent's task list}]}}
  askUserTool: {role: tool, facts: {human: [{gate: sometimes, note: the model can ask a person}]}}
  submitPlanTool: {like: askUserTool}
  createCodeModeTool:
    role: tool
    params: [options, transport]
    tools: [tools]
    facts:
      effect:
        - when: {sandbox: {made_by: [LocalSandbox]}, sandbox.isolation: none}
          action: runs_code
          reach: host
          note: the model's program runs on the host
        - &isolated {when: {sandbox: {made_by: [E2BSandbox]}}, action: runs_code, note: the model's code runs in a sandbox}
        - &somewhere {action: runs_code, opens: [reach], note: the model's code runs in a sandbox of an unknown kind}
  createCodeMode: {like: createCodeModeTool}

  Workspace: # dist/workspace/
    params: [options]
    facts:
      shell: [{<<: *somewhere, when: {sandbox: {given: true}}, unless: {sandbox: {made_by: [LocalSandbox, E2BSandbox]}}}]
      files:
        - when: {filesystem: {given: true}}
          unless: {filesystem: {made_by: [LocalFilesystem, S3Filesystem]}}
          action: writes_files
          opens: [reach]
          note: the model writes to a file system of an unknown kind
      browser: [{when: {browser: {given: true}}, action: network, note: the model drives a browser}]
  executeCommand*Tool: {role: tool, facts: {effect: [*somewhere]}} # a workspace's tools, given one by one
  writeFileTool: &writes
    role: tool
    facts: {effect: [{action: writes_files, reach: confined, opens: [reach], note: it changes the workspace}]}
  applyPatchTool: *writes
  deleteFileTool: *writes
  editFileTool: *writes
  indexContentTool: *writes
  killProcessTool: *writes
  mkdirTool: *writes
  readFileTool: &reads
    role: tool
    facts: {effect: [{action: reads_files, reach: confined, opens: [reach], note: it reads the workspace}]}
  fileStatTool: *reads
  getProcessOutputTool: *reads
  grepTool: *reads
  listFilesTool: *reads
  lspInspectTool: *reads
  searchTool: *reads
  MastraSandbox: {facts: {shell: [*somewhere]}}
  FactorySandbox: {like: MastraSandbox}
  LocalSandbox:
    params: [options]
    defaults: {isolation: none, nativeSandbox.allowNetwork: false}
    facts:
      shell:
        - {when: {isolation: none}, action: runs_code, reach: host, note: "isolation is none, so commands run on the host"}
        - when: {isolation: bwrap, nativeSandbox.allowNetwork: false}
          action: runs_code
          reach: confined
          note: commands run in a sandbox with no network
        - {<<: *isolated, when: {isolation: [bwrap, seatbelt]}} # seatbelt lets them read every file
        - {action: runs_code, reach: host, guessed: true, note: "the isolation is chosen at run time, and may be none"}
      holes:
        - &hole {when: {nativeSandbox.readWritePaths: {truthy: true}}, opens: [reach], note: the sandbox's rules are widened}
        - {<<: *hole, when: {nativeSandbox.readOnlyPaths: {truthy: true}}}
        - {<<: *hole, when: {nativeSandbox.bwrapArgs: {truthy: true}}}
        - {<<: *hole, when: {nativeSandbox.seatbeltProfilePath: {given: true}}}
      human: &workspace_approval # each tool's own entry overrides the general one
        - {<<: *asks, when: {parent.tools.requireApproval: true}, guessed: true}
        - {<<: *picks, when: {parent.tools: {contains: [requireApproval]}}, guessed: true, note: some calls wait for approval}
  E2BSandbox: {facts: {shell: [{<<: *isolated, when: null}], human: *workspace_approval}}
  E2BDesktopSandbox: {like: E2BSandbox}
  BlaxelSandbox: {like: E2BSandbox}
  DaytonaSandbox: {like: E2BSandbox}
  ModalSandbox: {like: E2BSandbox}
  RailwaySandbox: {like: E2BSandbox}
  LocalFilesystem:
    params: [options]
    defaults: {contained: true, readOnly: false}
    facts:
      files:
        - {when: {contained: true, readOnly: true}, action: reads_files, reach: confined, note: only basePath can be read}
        - {when: {readOnly: true}, action: reads_files, note: "contained is off, so any path can be read"}
        - {when: {contained: true}, action: writes_files, reach: confined, note: files stay inside basePath}
        - {action: writes_files, reach: host, note: "contained is off, so any path can be written"}
      holes: [{when: {allowedPaths: {truthy: true}}, opens: [reach], note: paths outside basePath are allowed}]
      human: *workspace_approval
  S3Filesystem: {facts: {files: [{action: writes_files, note: files are kept by an outside service}], human: *workspace_approval}}
  GCSFilesystem: {like: S3Filesystem}
holders: [agent, agentControllers, agents, errorProcessors, filesystem, harnesses, inputProcessors, modes, mounts,
  outputProcessors, processors, sandbox, signals, subagents, transport, workflows, workspace]
irrelevant:
  arguments: [abortSignal, actor, autoIndexPaths, autoResumeSuspendedTools, autoSync, background, backgroundTaskPolicy,
    backgroundTasks, basePath, beforeApproval, bm25, bundler, cache, checkpointName, checkpointsDirectory,
    checkSkillFileMtime, classifiers, cleanupTimeoutMs, clientInfo, closeOnSuspend, completion, computeStateSignal,
    config, content, context, customModelCatalogProvider, defaultModeId, defaultWorkspaceBasePath, delegation, deployer,
    description, disableBackgroundTasks, disableBuiltinTools, durable, eagerToolExecution, embedder, enum, env,
    environment, errorProcessorDefaults, evals, events, execute, executionEngine, experimental_activeTools,
    experimental_continueSteps, experimental_generateMessageId, experimental_output, experimental_prepareStep,
    experimental_providerMetadata, experimental_repairText, experimental_repairToolCall, experimental_telemetry,
    experimental_toolCallStreaming, experimental_transform, experimentalTransform, files, filter, format,
    frequencyPenalty, gateways, generate, generateLegacy, getBackgroundTasksConfig, getDescription, getInstructions,
    getMemory, getModel, hasOwnMemory, headers, heartbeatHandlers, hideSignals, hooks, id, idGenerator,
    includeBreakdown, includeRawChunks, includeResolvedTools, initialState, injectCatalog, inputData, inputExamples,
    inputSchema, instructions, instructionsMd, intervalHandlers, legacy_workflows, logger, loggerOptions, loggerVNext,
    lsp, mastra, maxIdleMs, maxProcessorRetries, maxRetries, maxTokens, mcp, mcpMetadata, mcpServers, memoryOptions,
    message, messages, metadata, methodType, metrics, mode, model, modelAuthChecker, modelSettings,
    modelUseCountProvider, modelUseCountTracker, name, notifications, omConfig, onAbort, onChunk, onDestroy, onError,
    onFinish, onInit, onInputAvailable, onInputDelta, onInputStart, onMount, onOutput, onStart, onStepFinish, onStop,
    onSuspended, onUncaughtError, onViolation, operationTimeout, options, output, outputEncoding, outputOptions,
    outputSchema, outputValidation, perStep, presencePenalty, processAPIError, processDataParts, processInput,
    processInputStep, processInputStream, processLLMRequest, processLLMResponse, processorIndex, processOutputResult,
    processOutputStep, processOutputStream, processToolResult, prompt, providerOptions, providesSkillDiscovery, pubsub,
    rawConfig, recovery, registerProcessHooks, renderOnly, requestContext, requestContextSchema, resolveModel,
    resolveSubagentModel, resourceId, resumeGenerate, resumeStream, retries, retryConfig, returnScorerData, routing,
    runId, runtimeContext, sandboxCacheKey, savePerStep, schedule, scheduler, schedules, schema, schemaDescription,
    schemaName, scope, scopes, scorers, search, searchIndexName, seed, seedCheckpointName, server, serverless,
    serverMiddleware, shouldCache, shouldPersistSnapshot, skillsFormat, skillSource, spanAttributes, spanName, spanType,
    stateId, stateSchema, stepOwner, steps, stopSequences, storage, storageVersion, stream, streamLegacy, strict,
    structuredOutput, studio, surfaceInstructions, suspendSchema, system, temperature, textExtensions, threadId,
    threadLock, timeout, title, toModelOutput, toolCallConcurrency, toolCallStreaming, toolCategoryResolver, toolChoice,
    topK, topP, tracing, tracingContext, tracingOptions, transform, ttl, tts, type, typegen, vectors, vectorStore,
    versions, voice, warnAtPercent, webhook, window, workers, workingDirectory, writableStream]
  names: [agentLoopTermination, AgentsMDInjector, BatchPartsProcessor, BrowserContextProcessor, ChatChannelProcessor,
    ClassifierProcessor, createBackgroundWorkSignalProcessor, CyberRefusalHandler, executionFailureTermination,
    FileUploadProcessor, getRoutingAgent, GoalStateProcessor, LanguageDetector, LanguageDetectorInputProcessor,
    makeCoreTool, makeCoreToolV5, makeProcessorCoreTool, MemoryInputFilter, MemoryProcessor, MessageHistory,
    ModelSelectionProcessor, ModerationInputProcessor, ModerationProcessor, PIIDetector, PIIDetectorInputProcessor,
    PrefillErrorHandler, PromptInjectionDetector, PromptInjectionDetectorInputProcessor, ProviderHistoryCompat,
    rebuildRunToolsFromMastra, RegexFilterProcessor, resolveTool, ResponseCache, SemanticRecall, StepExecutor,
    StreamErrorRetryProcessor, StructuredOutputProcessor, SystemPromptScrubber, TaskStateProcessor, TokenLimiter,
    TokenLimiterProcessor, ToolCallFilter, UnicodeNormalizer, UnicodeNormalizerInputProcessor, UnsupportedFileHandler,
    WorkflowEventProcessor, workflowTermination, WorkingMemory, WorkspaceInstructionsProcessor]
  environment: [MASTRA_AGENT_THREAD_LEASE_LOST_TOOL_GRACE_MS, MASTRA_AUTO_REFRESH_PROVIDERS, MASTRA_WINDOWS_SHELL]
