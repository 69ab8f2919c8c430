name: langgraph-js
title: LangGraph.js and deepagents
language: typescript
imports: ["@langchain/langgraph", "@langchain/langgraph-supervisor", "@langchain/langgraph-swarm", deepagents]
---
# Read from @langchain/langgraph 1.7.5 and deepagents 1.16.2.
distributions: ["@langchain/langgraph"]
releases: {"0.2.0": 2024-09-03, "1.0.0": 2025-10-18, "1.7.5": 2026-11-17, "1.8.2": 2026-12-22}
none_means_default: [recursionLimit]
example: |
  import { createReactAgent } from "@langchain/langgraph/prebuilt";
  import { tool } from "@langchain/core/tools";

  const add = async ({ a, b }) => a + b;
  await createReactAgent({ llm, tools: [tool(add, { name: "add" })] }).invoke({ messages: ["2 + 3?"] });
symbols:
  Pregel:
    defaults: {run.config.recursionLimit: 25} # dist/pregel/utils/config.js
    facts:
      loop:
        - &own_limit
          when: {recursionLimit: {given: true}, run.config.recursionLimit: {given: false}}
          loop: repeats
          caps: {recursionLimit: steps}
          note: the graph goes on until it reaches its end
        - &run_limit {<<: *own_limit, when: null, caps: {run.config.recursionLimit: steps}}
      human:
        - {when: {interruptBefore: &acting {contains: [tools, action, "*"]}}, gate: always,
           note: &pauses the graph pauses before its tools run}
        - {when: {run.config.interruptBefore: *acting}, gate: always, note: *pauses}
        - {when: {interruptBefore: {truthy: true}}, gate: sometimes, note: the graph pauses before some nodes}
        - {when: {run.config.interruptBefore: {truthy: true}}, gate: sometimes, note: the graph pauses before some nodes}
        - {when: {interruptAfter: {truthy: true}}, gate: sometimes, note: the graph pauses after some nodes}
        - {when: {run.config.interruptAfter: {truthy: true}}, gate: sometimes, note: the graph pauses after some nodes}
      trace:
        - {when: {run.config.debug: true}, output: log, note: debug prints each step}
        - {when: {env.LANGCHAIN_TRACING_V2: "true"}, output: log, note: LangSmith tracing is on}
        - {when: {env.LANGSMITH_TRACING: "true"}, output: log, note: LangSmith tracing is on}
    methods:
      invoke: &run {role: run, params: [input, config]}
      batch: *run
      stream: &steps {role: run, params: [input, config], streams_steps: true}
      streamEvents: *steps
      compile: {params: [options]}
      withConfig: {params: [options]}
  StateGraph:
    like: Pregel
    role: graph
    methods:
      addNode: {shape: node, params: [name, action]}
      addEdge: {shape: edge, params: [source, target]}
      addConditionalEdges: {shape: branch, params: [source, router, targets]}
  Graph: {like: StateGraph}
  MessageGraph: {like: StateGraph}
  ToolNode: {params: [tools], tools: [tools]}
  ToolExecutor: {params: [options], tools: [tools]}
  createReactAgent:
    like: Pregel
    role: agent
    params: [options]
    tools: [tools]
    facts: {loop: [{when: {has_tools: false}}, *own_limit, *run_limit]}
  createSupervisor: {like: Pregel, role: team, params: [options], tools: [tools]}
  createSwarm: {like: createSupervisor}
  createHandoffTool: {} # it only steers
  RemoteGraph:
    like: Pregel
    role: agent
    facts: {remote: [{opens: [tools, cap, approval], note: "the graph runs on a server, and its code is not here"}]}
  createDeepAgent: # the task tool passes the run's limit on to subagents
    like: createReactAgent
    defaults: {run.config.recursionLimit: 10000}
    tools: [tools, subagents.tools]
    facts:
      loop: [*own_limit, *run_limit]
      files: &files [{action: writes_files, reach: confined, note: the file tools are always given}]
      remote: [{when: {subagents: {contains: [graphId]}}, opens: [tools], note: a subagent runs on a server}]
      human: # by exact name; the model always has other tools, such as task, that run unasked
        - when: {interruptOn: {contains: [ls, read_file, write_file, edit_file, delete, glob, grep, execute, task, write_todos]}}
          gate: sometimes
          note: &named the tools that are named wait for approval
        - {when: {subagents.interruptOn: {truthy: true}}, gate: sometimes, note: *named}
        - {when: {interruptConfig: {truthy: true}}, gate: sometimes, note: *named}
      named: [{when: {interruptOn: {truthy: true}, has_tools: true}, gate: always, covers: interruptOn, note: *named}]
  createFilesystemMiddleware: {params: [options], defaults: {givesTools: true}, facts: {files: *files}}
  createSubAgent: {like: createReactAgent}
  createSubAgentMiddleware:
    params: [options]
    tools: [defaultTools, subagents.tools]
    defaults: {givesTools: true}
    facts:
      human: [{when: {defaultInterruptOn: {truthy: true}}, gate: sometimes, note: *named}]
  createSkillsMiddleware: {params: [options], tools: [tools], ignores: [backend]}
  createAsyncSubAgentMiddleware: {facts: {remote: [{opens: [tools], note: a subagent runs on a server}]}}
  registerHarnessProfile:
    role: switch
    facts: {profile: [{opens: [tools, cap], note: "a profile adds or removes tools, middleware and the subagent"}]}
  StateBackend: {}
  StoreBackend: {}
  CompositeBackend: {}
  adaptSandboxProtocol: {}
  createCompletionCallbackMiddleware: {facts: {sends: [{action: network, note: the result is sent to another run}]}}
  ContextHubBackend: {facts: {files: [{action: network, note: files are kept in LangSmith's hub}]}}
  FilesystemBackend:
    params: [options]
    defaults: {virtualMode: false}
    facts:
      files:
        - {when: {rootDir: /}, action: writes_files, reach: host, note: "rootDir is /, so any path can be written"}
        - {when: {virtualMode: true}, action: writes_files, reach: confined, note: files stay inside rootDir}
        - {action: writes_files, reach: host, note: "virtualMode is off, so any path can be written"}
      human:
        - {when: {parent.interruptOn: {contains: [write_file, edit_file]}}, gate: sometimes, note: *named}
      rules:
        - {when: {virtualMode: false, parent.permissions: {truthy: true}}, opens: [reach], note: permissions may confine it}
  LocalShellBackend:
    facts:
      shell: [{action: runs_code, reach: host, note: the backend runs commands on the host}]
      human: &executes
        - {when: {parent.interruptOn.execute.when: {given: true}}, gate: sometimes, note: *named}
        - {when: {parent.interruptOn: {contains: [execute]}}, gate: always, note: *named}
  BaseSandbox:
    facts: {shell: [{action: runs_code, guessed: true, note: the backend runs commands in a sandbox}], human: *executes}
  LangSmithSandbox: {like: BaseSandbox, facts: {shell: [{action: runs_code, note: the backend runs commands in a remote sandbox}]}}
holders: [agents, backend, defaultMiddleware, generalPurposeMiddleware, middleware, subagents]
irrelevant:
  arguments: [addHandoffBackMessages, addHandoffMessages, agentName, builtinTools, cache, cachePolicy, callbacks, channels,
    checkpointDuring, checkpointer, checkpointSaver, configurable, context, contextSchema, control, customToolDescriptions,
    defaultActiveAgent, defaultModel, defer, description, durability, encoding, ends, executionInfo, generalPurposeAgent,
    grepMaxCount, handleToolErrors, heartbeat, humanMessageTokenLimitBeforeEvict, includeAgentName, inheritEnv,
    initialFiles, input, inputKeys, instructions, invalidToolMsgTemplate, llm, maxConcurrency, maxFileSizeMb,
    maxOutputBytes, memory, messageModifier, metadata, mode, model, namespace, offloadBinaryContent, output, outputKeys,
    outputMode, parentSystemPrompt, postModelHook, preModelHook, prompt, responseFormat, retryPolicy, runId, runName,
    serverInfo, signal, skills, sources, stateModifier, stateSchema, store, streamMode, streamTransformers, subgraphs,
    supervisorName, systemPrompt, tags, taskDescription, timeout, toolTokenLimitBeforeEvict, transformers, version]
  names: [createAgentMemoryMiddleware, createMemoryMiddleware, createPatchToolCallsMiddleware,
    createSummarizationMiddleware, createTaskTool, createUnsupportedContentMiddleware, editFile, ls, readFile, writeFile,
    writeTodos]
