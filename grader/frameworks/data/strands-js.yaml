name: strands-js
title: Strands Agents for TypeScript
language: typescript
imports: ["@strands-agents/sdk"]
---
# Read from @strands-agents/sdk 1.16.0 and 1.19.0 (agent/agent.js, multiagent/); keep strands.yaml in step with this file.
distributions: ["@strands-agents/sdk"]
releases: {"1.19.0": 2026-09-22}
example: |
  import { Agent, tool } from "@strands-agents/sdk";

  const add = async ({ a, b }) => a + b;
  await new Agent({ tools: [tool({ name: "add", callback: add })] }).invoke("2 + 3?");
holders: [nodes, plugins, interventions, hooks, toolExecutor, sandbox]
symbols:
  Agent:
    role: agent
    params: [options]
    defaults: {printer: true}
    tools: [tools]
    facts:
      loop:
        - &works
          when: {has_tools: true}
          loop: repeats
          caps: {run.limits.turns: steps, run.limits.outputTokens: tokens, run.limits.totalTokens: tokens, parent.nodeTimeout: milliseconds}
          note: the model is called again for as long as it calls tools
        - {<<: *works, when: {tools: {truthy: true}}} # agents given as tools
        - {<<: *works, when: {sandbox: {truthy: true}}}
      print: [{when: {printer: true}, output: log, note: the default printer prints each tool call}]
    methods:
      <<: &runs
        invoke: {role: run, params: [input, options]}
        stream: {role: run, params: [input, options], streams_steps: true}
      asTool: {role: tool, params: [options], own_run: true}
      addHook: {params: [event, callback], facts: {human: [{when: {callback: {asks: true}}, gate: sometimes, note: a hook asks a person}]}}
  A2AAgent: {role: agent, facts: {effect: &web [{action: network, note: it calls an outside service}]}, methods: *runs}
  Swarm:
    role: team
    params: [options]
    defaults: {maxSteps: null}
    facts: {loop: [&hands {loop: repeats, caps: {maxSteps: steps, timeout: milliseconds}, note: agents hand the task to each other}]}
    methods: *runs
  Graph:
    like: Swarm
    facts: {loop: [{opens: [cap], note: "its edges aren't followed, and may branch or go round"}]}
  HumanInTheLoop:
    params: [options]
    defaults: {ask: interrupt}
    facts:
      human:
        - when: {allowedTools: {only: ["*"]}}
        - {when: {ask: {asks: false}}, unless: {ask: [interrupt, stdio]}}
        - {when: {allowedTools: {lists: ["*"]}}, gate: sometimes, note: the tools that are excepted from * wait for approval}
        - {when: {classifier: {truthy: true}}, gate: sometimes, spares: allowedTools, note: a classifier picks the calls that wait for approval}
        - {gate: always, spares: allowedTools, note: each call waits for approval}
      answer: [{when: {evaluate: {given: true}}, opens: [approval], note: "the application judges the answer, and may pass a refusal"}]
  InterventionHandler: {facts: {human: [{opens: [approval], note: it may pause a tool call for a person}]}}
  "*SteeringHandler": {like: InterventionHandler}
  CedarAuthorization: {facts: {policy: [{opens: [tools], note: "a policy refuses calls, and asks nobody"}]}, ignores: [tools]}
  GoalLoop:
    params: [options]
    facts: {loop: [{loop: repeats, caps: {maxAttempts: steps, timeout: milliseconds}, note: the agent starts again until its answer meets the goal}]}
  AgentSkills: {facts: {effect: &computes [{action: computes, reach: confined, note: it stays inside}]}}
  DockerSandbox: {facts: {effect: [{action: runs_code, note: the sandbox brings a shell of its own}]}}
  SshSandbox: {like: DockerSandbox}
  Sandbox: {facts: {effect: [{opens: [tools, reach], note: "the application's own sandbox may bring tools, and isolate them or not"}]}}
  PosixShellSandbox: {like: Sandbox}

  tool: {role: tool, params: [options]}
  Tool: {role: tool}
  FunctionTool: {like: tool}
  ZodTool: {like: tool}
  McpClient:
    role: tool
    params: [options]
    facts: {human: [{when: {elicitationCallback: {asks: true}}, gate: sometimes, note: the server can ask a person}]}
  bash: {role: tool, facts: {effect: [&bare {action: runs_code, reach: host, note: the model's commands run on the host}]}}
  shell:
    role: tool
    facts: {effect: [{when: &boxed {beside: [DockerSandbox]}, action: runs_code, note: the model's commands run in a sandbox}, *bare]}
  makeShell: {like: shell}
  makeBash: {like: shell}
  fileEditor:
    role: tool
    facts:
      effect:
        - {when: *boxed, action: writes_files, note: it writes in a sandbox}
        - {action: writes_files, reach: host, note: the model chooses the path}
  makeFileEditor: {like: fileEditor}
  httpRequest: {role: tool, facts: {effect: *web}}
  notebook: {role: tool, facts: {effect: *computes}}
  webFetch: {like: httpRequest}
  handoffToUser: {role: tool, facts: {effect: *computes, human: [{gate: sometimes, note: the model can ask a person}]}}
  makeHandoffToUser: {like: handoffToUser}
  makeNotebook: {like: notebook}
  stop: {like: notebook}
  sleep: {like: notebook}
  makeSleep: {like: notebook}
irrelevant:
  arguments: [applicationName, applicationVersion, appState, auth, authProvider, backgroundTasks, cancelSignal,
    checkpointing, contextManager, continueOnError, conversationManager, delegate, description,
    disableMcpInstrumentation, edges, enableTrust, evaluateTrust, goal, headers, id, inputSchema, invocationState,
    judge, logHandler, maxConcurrency, memoryManager, messages, model, modelState, name, prefix, preserveContext,
    repetitiveHandoffDetectionWindow, repetitiveHandoffMinUniqueAgents, resumePromptTemplate, retryStrategy,
    sessionManager, sources, start, storage, structuredOutputSchema, systemPrompt, tasksConfig, toolFilters,
    traceAttributes, transport, url]
  names: [A2AExecutor, ConcurrentToolExecutor, ContextInjector, ContextManager, ContextOffloader, ConversationManager,
    DefaultModelRetryStrategy, MemoryManager, ModelRetryStrategy, ModelRouter, NullConversationManager,
    SequentialToolExecutor, SessionManager, SlidingWindowConversationManager, SummarizingConversationManager]
