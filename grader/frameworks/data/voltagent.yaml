name: voltagent
title: VoltAgent
language: typescript
imports: ["@voltagent/core"]
---
# Read from @voltagent/core 0.1.86, 1.1.16 and 2.10.0 (src/agent/agent.ts and src/workspace/, as bundled in dist/).
distributions: ["@voltagent/core"]
releases: {"0.1.86": 2025-09-03, "1.1.16": 2025-09-22, "2.10.0": 2026-08-27}
none_means_default: [maxSteps]
example: |
  import { Agent, createTool } from "@voltagent/core";

  const add = async ({ a, b }) => a + b;
  await new Agent({ name: "Adder", tools: [createTool({ name: "add", execute: add })] }).generateText("2 + 3?");
holders: [agents, subAgents, subagents, workspace, sandbox, extensions, workflows]
symbols:
  Agent:
    role: agent
    params: [options]
    defaults: {maxSteps: {since: {"0": 10, "1.1.16": 5}}, workspace.maxSteps: 100} # 100 is the default beside a workspace
    tools: [tools, toolkits]
    facts:
      loop:
        - when: {has_tools: false, subAgents: {truthy: false}, workspace: {truthy: false}}
          unless: {beside: [Workspace, PlanAgent]}
        - &stops {when: {run.stopWhen: {given: true}}, loop: repeats, note: the model is called again until stopWhen holds}
        - {<<: *stops, when: {stopWhen: {given: true}}}
        - &counted
          when: {run.maxSteps: {given: true}}
          loop: repeats
          caps: {run.maxSteps: steps}
          note: the model is called again for as long as it calls tools
        - {<<: *counted, when: {maxSteps: {given: false}, beside: [Workspace]}, caps: {workspace.maxSteps: steps}}
        - {<<: *counted, when: {maxSteps: {given: false}, workspace: {truthy: true}}, caps: {workspace.maxSteps: steps}}
        - {<<: *counted, when: null, caps: {maxSteps: steps}}
      more_tools:
        - &swaps {when: {prepareStep: {given: true}}, opens: [tools], note: prepareStep can hand the model other tools}
        - {<<: *swaps, when: {run.prepareStep: {given: true}}}
        - {when: {toolRouting: {truthy: true}}, opens: [tools], note: the model searches a pool of further tools}
      human:
        - {when: {hooks.onToolStart: {asks: true}}, gate: always, note: a hook asks a person before each tool runs}
        - {when: {run.elicitation: {asks: true}}, gate: sometimes, note: a tool can put a question to a person}
        - {when: {workspaceToolkits: {contains: [needsApproval]}}, gate: sometimes, guessed: true, note: some calls wait for approval}
      trace:
        - when: {has_tools: false, subAgents: {truthy: false}, workspace: {truthy: false}}
        - &traced {when: {observability: {given: true}}, output: log, note: each step is traced}
        - {<<: *traced, when: {voltOpsClient: {given: true}}}
        - {<<: *traced, when: {beside: [VoltAgent]}, guessed: true, note: its server keeps traces for the console}
        - {when: {memory: {truthy: true}}, output: log, note: memory saves each message and tool call}
    methods:
      generateText: &run {role: run, params: [input, options], tools: [tools]}
      generateObject: &typed {role: run, params: [input, schema, options]}
      streamText: {<<: *run, streams_steps: true}
      streamObject: *typed
      addTools: {params: [tools], tools: [tools]}
      addItems: {params: [tools], tools: [tools]}
      toTool: {role: tool, params: [options], own_run: true}
  PlanAgent:
    like: Agent
    facts:
      plan: [{action: computes, reach: confined, note: it keeps a task list and files in memory}]
      backend: &elsewhere
        - when: {filesystem.backend: {given: true}}
          unless: {filesystem.backend: {made_by: [NodeFilesystemBackend, InMemoryFilesystemBackend]}}
          action: writes_files
          opens: [reach]
          note: the model writes to a file system of an unknown kind
  createSubagent: {params: [options]}
  VoltAgent: {role: run, params: [options]} # it serves its agents
  createWorkflowChain:
    role: chain
    params: [options]
    own_run: true
    facts: {human: [{when: {resumeSchema: {given: true}}, gate: sometimes, note: a step suspends for a person's reply}]}
    methods:
      run: {role: run, params: [input, options]}
      stream: {role: run, params: [input, options], streams_steps: true}
      andWhen: &picks {facts: {choice: [{loop: once, guessed: true, note: a result picks the next step}]}}
      andBranch: *picks
      andDoWhile: &repeats {facts: {loop: [{loop: repeats, guessed: true, note: a step repeats until its condition changes}]}}
      andDoUntil: *repeats
  createWorkflow: {like: createWorkflowChain}
  andAgent: {}
  andWhen: *picks
  andBranch: *picks
  andDoWhile: *repeats
  andDoUntil: *repeats

  createTool:
    role: tool
    params: [options]
    defaults: {needsApproval: false}
    facts:
      human:
        - when: {needsApproval: false}
        - {when: {needsApproval: true}, gate: always, note: each call waits for approval}
        - {when: {needsApproval: {truthy: true}}, gate: sometimes, note: a function picks the calls that wait for approval}
  tool: {like: createTool}
  Tool: {like: createTool}
  createToolkit: {role: tool, params: [options]}
  MCPConfiguration: {role: tool, params: [options]}
  MCPClient: {role: tool}
  createReasoningTools: {role: tool, facts: {effect: [{action: computes, reach: confined, note: the model takes notes}]}}
  createPlanningToolkit: {like: createReasoningTools}
  createRetrieverTool: {role: tool, facts: {effect: [{action: queries, reach: confined, note: it searches an index}]}}
  create*Toolkit: {role: tool, facts: {effect: [{action: unknown, note: it acts on a workspace}]}}

  Workspace:
    params: [options]
    facts:
      files: [{action: writes_files, reach: confined, note: the model changes the workspace's files}]
      backend: *elsewhere
      shell:
        - when: {sandbox: {given: true}}
          unless: {sandbox: {made_by: [LocalSandbox]}}
          action: runs_code
          opens: [reach]
          note: commands run in a sandbox of an unknown kind
      human: [{when: {toolConfig: {contains: [needsApproval]}}, gate: sometimes, guessed: true, note: some calls wait for approval}]
  LocalSandbox:
    params: [options]
    defaults: {isolation.provider: none, isolation.allowNetwork: false}
    facts:
      shell:
        - {when: {allowedCommands: {truthy: true}, isolation.provider: none}, action: runs_code, reach: host, guessed: true,
           note: the listed programs run on the host}
        - {when: {isolation.provider: none}, action: runs_code, reach: host, note: commands run on the host}
        - {when: {isolation.provider: [bwrap, sandbox-exec]}, action: runs_code, opens: [reach], note: commands run in a sandbox}
        - {action: runs_code, reach: host, guessed: true, note: "the isolation is chosen at run time, and may be none"}
  InMemoryFilesystemBackend: {}
  NodeFilesystemBackend:
    params: [options]
    defaults: {contained: true, virtualMode: true}
    facts:
      files:
        - {when: {contained: true}, action: writes_files, reach: confined, note: files stay inside rootDir}
        - {when: {virtualMode: true}, action: writes_files, reach: confined, opens: [reach], note: only a link leads out of rootDir}
        - {action: writes_files, reach: host, note: any path can be written}
irrelevant:
  arguments: [a2aServers, abortController, active, addInstructions, agent, agentConversationPersistence, agentMemory,
    authorization, autoStart, blockedCommands, checkDependencies, checkpointInterval, cleanupOnDestroy, context,
    contextLimit, conversationId, conversationPersistence, customEndpoints, defaultTimeoutMs, description,
    disableCheckpointing, enableSwaggerUI, env, eval, execute, executionId, experimental_output, feedback,
    generalPurposeAgent, guardrailAgent, historyMemory, id, inheritParentSpan, inheritProcessEnv, input,
    inputGuardrails, inputMiddlewares, instructions, logger, markdown, maxFileSizeMb, maxHistoryEntries,
    maxMiddlewareRetries, maxOutputBytes, maxOutputTokens, maxRetries, mcp, mcpServers, memoryOptions,
    messageMetadataPersistence, metadata, method, model, name, onFinish, operationTimeoutMs, options, output,
    outputGuardrails, outputMiddlewares, outputSchema, parameters, parametersSchema, parentAgentId,
    parentOperationContext, parentSpan, planning, port, providerOptions, purpose, replayFrom, requestHeaders, result,
    resumableStream, resumeFrom, retriever, retryConfig, rootDir, schema, scope, search, semanticMemory, server,
    serverless, servers, signal, skills, skipStateInit, stop, summarization, supervisorConfig, suspendController,
    suspendSchema, suspensionMode, systemPrompt, tags, task, telemetryExporter, temperature, toModelOutput, toolChoice,
    toolResultEviction, triggers, userContext, userId, voice, workflowMemory, workflowState, workspaceSkillsPrompt]
  names: [createInputMiddleware, createOutputMiddleware, default, LazyRemoteExportProcessor, RemoteLogProcessor,
    SpanFilterProcessor, StorageLogProcessor, WebSocketLogProcessor]
