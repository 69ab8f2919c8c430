name: pi
title: pi
language: typescript
imports: ["@mariozechner/pi-agent-core", "@mariozechner/pi-coding-agent", "@earendil-works/pi-agent-core",
  "@earendil-works/pi-coding-agent"]
---
# Read from pi-agent-core (agent.js, agent-loop.js) and pi-coding-agent (core/sdk.js) 0.73.1, and 1.11.0 under their new scope.
# pi has no cap on steps, no sandbox and no approval of its own.
distributions: ["@earendil-works/pi-agent-core", "@earendil-works/pi-coding-agent", "@mariozechner/pi-agent-core",
  "@mariozechner/pi-coding-agent"]
releases: {"0.73.1": 2026-05-07, "1.11.0": 2026-12-21, "1.12.0": 2026-12-25}
example: |
  import { createAgentSession } from "@mariozechner/pi-coding-agent";

  const { session } = await createAgentSession();
  await session.prompt("2 + 3?");
symbols:
  Agent:
    role: agent
    params: [options]
    tools: [initialState.tools]
    facts:
      loop: [&works {when: {has_tools: true}, loop: repeats, note: the model is called again for as long as it calls tools}]
      human: &asks [{when: {beforeToolCall: {asks: true}}, gate: always, note: beforeToolCall asks a person}]
      turns: &turns
        - &decides {when: {shouldStopAfterTurn: {given: true}}, opens: [cap], note: a function can end the loop}
        - {<<: *decides, when: {finishTurn: {given: true}}}
      more_tools: &more_tools
        - &swaps {when: {prepareNextTurn: {given: true}}, opens: [tools], note: a function can hand the model other tools}
        - {<<: *swaps, when: {prepareNextTurnWithContext: {given: true}}}
    methods:
      prompt: &run {role: run, takes_inputs: true}
      continue: *run
      setTools: {params: [tools], tools: [tools]}
      subscribe: {params: [listener]}
  agentLoop:
    role: agent
    starts: true
    streams_steps: true
    params: [prompts, context, options]
    tools: [context.tools]
    facts: {loop: [*works], human: *asks, turns: *turns, more_tools: *more_tools}
  agentLoopContinue: {like: agentLoop, params: [context, options]}
  createAgentSession:
    role: agent
    params: [options]
    tools: [customTools]
    facts:
      loop:
        - when: {has_tools: false, noTools: [all, builtin], tools: {truthy: false}}
        - when: {has_tools: false, tools: {given: true}}
          unless: {tools: {truthy: true}}
        - {<<: *works, when: null}
      shell:
        - &shell {when: {tools: {contains: [bash]}}, action: runs_code, reach: host, note: the model's commands run on the host}
        - when: {excludeTools: {lists: [bash]}}
        - {<<: *shell, when: &usual {tools: {given: false}, noTools: {given: false}}}
      files:
        - &writes {when: {tools: {contains: [write, edit]}}, action: writes_files, reach: host, note: the model chooses the path}
        - {<<: *writes, when: *usual}
        - {when: {tools: {contains: [read, grep, find, ls]}}, action: reads_files, note: the model chooses the path}
      others:
        - when: {tools: {truthy: true}}
          unless: {tools: {only: [bash, write, edit, read, grep, find, ls, bashTool, writeTool, readTool]}}
          opens: [tools, reach]
          note: some of its tools are not pi's own
      extensions: [{when: {resourceLoader: {given: true}}, opens: [tools, approval], note: an extension may bring tools and hold calls back}]
    methods: {prompt: *run, sendUserMessage: *run, steer: *run, followUp: *run, subscribe: {params: [listener]}}
  createAgentSessionFromServices: {like: createAgentSession, facts: {extensions: [{opens: [tools, approval], note: an extension may bring tools and hold calls back}]}}
  main: # the whole command line, with the arguments that it is given
    role: agent
    starts: true
    params: [args, options]
    facts:
      loop: [{<<: *works, when: null}]
      shell: [{<<: *shell, when: null}]
      files: [{<<: *writes, when: null}]
      arguments: [{opens: [tools, reach, approval, steps], note: its arguments and extensions can change its tools and its mode}]
  defineTool: {role: tool, params: [options]}
  bashTool:
    role: tool
    params: [cwd, options]
    facts:
      effect:
        - {when: {operations: {given: true}}, action: runs_code, reach: host, guessed: true, note: the application runs the model's commands}
        - {<<: *shell, when: null}
  codingTools: {like: bashTool}
  createBashTool*: {like: bashTool}
  createCodingTool*: {like: bashTool}
  writeTool: {role: tool, facts: {effect: [{<<: *writes, when: null}]}}
  editTool: {like: writeTool}
  createWriteTool*: {like: writeTool}
  createEditTool*: {like: writeTool}
  readTool: {role: tool, facts: {effect: [{action: reads_files, note: the model chooses the path}]}}
  grepTool: {like: readTool}
  findTool: {like: readTool}
  lsTool: {like: readTool}
  readOnlyTools: {like: readTool}
  createRead*Tool*: {like: readTool}
  createGrepTool*: {like: readTool}
  createFindTool*: {like: readTool}
  createLsTool*: {like: readTool}
irrelevant:
  arguments: [afterToolCall, agentDir, annotations, authStorage, constrainedSampling, convertToLlm, cwd, defaultActive,
    description, directCallError, execute, executionMode, exposure, followUpMode, getApiKey, getFollowUpMessages,
    getSteeringMessages, identity, label, maxRetryDelayMs, missingToolError, model, modelRegistry, modelRuntime, name,
    namespace, onPayload, onProviderStreamEvent, onResponse, outputSchema, parameters, prepareArguments, prepareLoadout,
    prepareRequest, promptGuidelines, promptSnippet, reachesTools, renderCall, renderResult, renderShell, scopedModels,
    services, sessionId, sessionManager, sessionStartEvent, settingsManager, steeringMode, streamFn, thinkingBudgets,
    thinkingLevel, toolExecution, transformContext, transport]
  names: [wrapRegisteredTool, wrapRegisteredTools]
  environment: [AWS_EXECUTION_ENV, POWERSHELL_TELEMETRY_OPTOUT, SHELL]
