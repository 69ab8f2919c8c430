name: google-adk-js
title: Google ADK for TypeScript
language: typescript
imports: ["@google/adk"]
---
# Read from @google/adk 2.0.0 (agents/run_config.js, tools/, code_executors/); keep google-adk.yaml in step with this file.
distributions: ["@google/adk"]
releases: {"2.0.0": 2026-08-21}
example: |
  import { FunctionTool, LlmAgent } from "@google/adk";

  const add = async ({ a, b }) => a + b;
  export const rootAgent = new LlmAgent({ name: "adder", tools: [new FunctionTool({ name: "add", execute: add })] });
holders: [agent, agents, app, rootAgent, subAgents, codeExecutor, plugins, requestProcessors, responseProcessors]
symbols:
  BaseAgent:
    role: team
    params: [options]
    defaults: {run.runConfig.maxLlmCalls: 500}
    methods: &runs
      runAsync: &steps {role: run, params: [options], streams_steps: true}
      runEphemeral: *steps
      runLive: *steps
  LlmAgent:
    like: BaseAgent
    role: agent
    tools: [tools]
    facts:
      loop:
        - when: {tools: {only: [GOOGLE_SEARCH, URL_CONTEXT]}, subAgents: {truthy: false}, codeExecutor: {given: false}}
          loop: once # the provider searches within one call
          note: the model chooses whether to search
        - &works
          when: {has_tools: true}
          loop: repeats
          caps: {run.runConfig.maxLlmCalls: steps}
          note: the model is called again for as long as it calls tools or transfers
        - {<<: *works, when: {subAgents: {truthy: true}}}
        - {<<: *works, when: {codeExecutor: {given: true}}}
      human:
        - {when: {beforeToolCallback: {asks: true}}, gate: always, note: a callback asks a person before each tool runs}
        - {when: {mode: task}, gate: sometimes, note: a task agent can ask the user before it finishes}
      live: [{when: {run.runConfig.supportCfc: true}, action: runs_code, note: supportCfc gives the agent the provider's code executor}]
  Agent: {like: LlmAgent}
  SequentialAgent: {like: BaseAgent}
  ParallelAgent: {like: BaseAgent}
  RoutedAgent: {like: BaseAgent, facts: {choice: [{loop: once, guessed: true, note: a function picks the agent}]}}
  LoopAgent:
    like: BaseAgent
    facts:
      loop:
        - {loop: repeats, caps: {maxIterations: steps, run.runConfig.maxLlmCalls: steps}, note: its agents take turns until one escalates}
  Workflow: {like: BaseAgent, facts: {routes: [{opens: [tools, cap], note: "its routes aren't followed, and may branch or go round"}]}}
  RemoteA2AAgent: {like: BaseAgent, facts: {remote: [{action: network, opens: [tools], note: it hands work to an agent elsewhere}]}}
  Runner: {params: [options], methods: *runs}
  InMemoryRunner: {like: Runner}
  App: {params: [options]}
  LoggingPlugin: {facts: {log: [{output: log, note: the plug-in logs each step}]}}
  SecurityPlugin:
    params: [options]
    facts: {human: [{when: {policyEngine: {given: true}}, opens: [tools, approval], note: a policy refuses calls or has them confirmed}]}

  FunctionTool:
    role: tool
    params: [options]
    defaults: {requireConfirmation: false}
    facts:
      human:
        - {when: {requireConfirmation: true}, gate: always, note: each call waits for approval}
        - when: {requireConfirmation: false}
        - {gate: sometimes, note: a function picks the calls that wait for approval}
  LongRunningFunctionTool:
    like: FunctionTool
    facts: {pause: [{opens: [approval], note: "the run pauses for a result, which may be a person's"}]}
  requestInputTool: {role: tool, facts: {human: [{gate: sometimes, note: the model can ask a person}]}}
  getUserChoiceTool: {like: requestInputTool}
  BasePlugin: {facts: {human: [{opens: [approval], note: it may have a tool call confirmed}]}}
  BaseTool: {role: tool}
  BaseToolset: {role: tool}
  AgentTool: {role: tool, params: [options], own_run: true}
  NodeTool: {role: tool}
  MCPToolset: {role: tool}
  MCPTool: {role: tool}
  AgentRegistrySingleMCPToolset: {role: tool}
  EXIT_LOOP: {}
  ExitLoopTool: {}
  FinishTaskTool: {}
  PRELOAD_MEMORY: {}
  PreloadMemoryTool: {}
  ExampleTool: {}
  GOOGLE_SEARCH: {role: tool, facts: {effect: [{action: network, note: it calls the internet}]}}
  GoogleSearchTool: {like: GOOGLE_SEARCH}
  URL_CONTEXT: {like: GOOGLE_SEARCH}
  UrlContextTool: {like: GOOGLE_SEARCH}
  ENTERPRISE_WEB_SEARCH: {like: GOOGLE_SEARCH}
  EnterpriseWebSearchTool: {like: GOOGLE_SEARCH}
  GOOGLE_MAPS_GROUNDING: {like: GOOGLE_SEARCH}
  GoogleMapsGroundingTool: {like: GOOGLE_SEARCH}
  LOAD_WEB_PAGE: {like: GOOGLE_SEARCH}
  OpenAPIToolset: {like: GOOGLE_SEARCH}
  createRestApiTool: {like: GOOGLE_SEARCH}
  RestApiTool: {like: GOOGLE_SEARCH}
  LOAD_MEMORY: {role: tool, facts: {effect: [{action: queries, reach: confined, note: it looks in the application's own data}]}}
  LOAD_ARTIFACTS: {like: LOAD_MEMORY}
  Load*Tool: {like: LOAD_MEMORY}
  "*SkillsTool": {like: LOAD_MEMORY}
  Vertex*Tool: {like: LOAD_MEMORY}
  SkillToolset:
    like: LOAD_MEMORY
    params: [skills, options]
    tools: [additionalTools]
    facts: {scripts: [{when: {allowInlineScripts: true}, action: runs_code, opens: [reach], note: the agent's executor runs the model's scripts}]}
  RunSkill*Tool: {role: tool, facts: {effect: &somewhere [{action: runs_code, opens: [reach], note: an executor of an unknown kind runs the model's code}]}}
  BaseCodeExecutor: {facts: {effect: *somewhere}}
  BuiltInCodeExecutor: {facts: {effect: [{action: runs_code, note: the provider runs the model's code}]}}
  AgentEngineSandboxCodeExecutor: {like: BuiltInCodeExecutor}
  UnsafeLocalCodeExecutor: {facts: {effect: [{action: runs_code, reach: host, note: the model's code runs on the host}]}}
irrelevant:
  arguments: [abortSignal, afterAgentCallback, afterModelCallback, afterRequestCallbacks, afterToolCallback, agentCard,
    appName, artifactService, beforeAgentCallback, beforeModelCallback, beforeRequestCallbacks, client, clientFactory,
    contextCompactors, credentialService, customMetadata, description, disallowTransferToParent,
    disallowTransferToPeers, dynamicEntry, edges, execute, generateContentConfig, globalInstruction, includeContents,
    inputSchema, instruction, isLongRunning, isolationScope, liveRequestQueue, liveSessionResumptionHandle,
    maxConcurrency, memoryService, messageSendConfig, model, name, newMessage, outputKey, outputSchema, parameters,
    parentAgent, registry, rerunOnResume, resumabilityConfig, retryConfig, router, scriptOutputDir, sessionId,
    sessionService, skipSummarization, stateDelta, stateSchema, timeout, userId, waitForOutput]
  names: ["*_PREPROCESSOR", "*_REQUEST_PROCESSOR", "*RequestProcessor", A2AAgentExecutor, A2ARemoteAgentRunProcessor,
    ActiveStreamingTool, AuthPreprocessor, BaseLlmResponseProcessor, CodeExecutionResponseProcessor,
    ConsolidateContextTool, convertToolsConfigToInteractionsFormat, determineAgentForResumption,
    GlobalInstructionPlugin, requireAgent, responseProcessor]
