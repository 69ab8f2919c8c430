name: openai-agents-js
title: OpenAI Agents SDK for JavaScript
language: typescript
imports: ["@openai/agents*"]
---
# Read from @openai/agents-core, agents-openai and agents-realtime 0.20.0.
distributions: ["@openai/agents", "@openai/agents-core"]
releases: {"0.0.1": 2025-06-03, "0.20.0": 2026-10-08}
example: |
  import { Agent, run, tool } from "@openai/agents";

  const add = async ({ a, b }) => a + b;
  await run(new Agent({ name: "Adder", tools: [tool({ execute: add })] }), "2 + 3?");
symbols:
  Agent:
    role: agent
    params: [options]
    defaults: {run.maxTurns: 10} # dist/runner/constants.mjs
    tools: [tools, mcpServers]
    facts:
      loop:
        - when: {has_tools: true, toolUseBehavior: stop_on_first_tool, handoffs: {truthy: false}}
          loop: once
          note: the first tool's result is the answer
        - &works
          when: {has_tools: true}
          loop: repeats
          caps: {run.maxTurns: steps}
          note: the model is called again for as long as it calls tools or hands over
        - {<<: *works, when: {handoffs: {truthy: true}}}
      trace: # dist/config.mjs
        - when: {inside: [asTool]} # its steps join the outer agent's trace
        - when: {seen: [setTracingDisabled]}
        - when: {run.self.tracingDisabled: true}
        - when: {env.OPENAI_AGENTS_DISABLE_TRACING: ["1", "true"]}
        - {when: {seen: [setTraceProcessors]}, output: log, guessed: true, note: the application replaces the trace's exporters}
        - {output: log, note: "tracing is on, with each step's input and output"}
    methods:
      asTool:
        role: tool
        params: [options]
        spreads: [runOptions]
        own_run: true
        facts:
          human: &approval
            - &unasked {when: {needsApproval: false}}
            - &asks {when: {needsApproval: true}, gate: always, note: each call waits for approval}
            - &picks {when: {needsApproval: {truthy: true}}, gate: sometimes,
               note: a function picks the calls that wait for approval}
  SandboxAgent: # dist/sandbox/
    like: Agent
    facts:
      loop: [{<<: *works, when: null}]
      shell:
        - when: {capabilities: {given: true}}
          unless: {capabilities: {made_by: [shell, Capabilities.default]}}
          action: writes_files
          reach: confined
          note: it has the sandbox's files and no shell
        - {when: {beside: [UnixLocalSandboxClient]}, action: runs_code, reach: host, note: the local sandbox is the host}
        - when: {run.sandbox.client.networkMode: none}
          action: runs_code
          reach: confined
          note: commands run in Docker with no network
        - {when: {beside: [DockerSandboxClient]}, action: runs_code, note: "commands run in a sandbox, with its network open"}
        - {action: runs_code, opens: [reach], note: commands run in a sandbox of an unknown kind}
      grants: [{when: {defaultManifest.extraPathGrants: {truthy: true}}, opens: [reach], note: further paths are granted}]
  Manifest: {params: [options]}
  shell:
    params: [options]
    facts: &configured {changes: [{when: {configureTools: {given: true}}, opens: [tools, approval],
       note: a function changes its tools}]}
  filesystem: {params: [options], facts: *configured}
  Capabilities.default: {}
  Capability: {facts: {changes: [{opens: [tools], note: the application's own capability can bring tools}]}}
  UnixLocalSandboxClient: {}
  DockerSandboxClient: {params: [options]}
  RealtimeAgent: {like: Agent, defaults: {run.maxTurns: null}}
  RealtimeSession: {params: [agent, options], methods: {connect: {role: run}}}
  handoff: {params: [agent, options]}
  run: &run {role: run, params: [agent, input, options]}
  Runner: {params: [options], methods: {run: *run}}
  setTracingDisabled: {role: switch}
  setTraceProcessors: {role: switch}
  tool: {role: tool, params: [options], defaults: {needsApproval: false}, facts: {human: *approval}} # dist/tool.mjs
  toolNamespace: {role: tool, params: [options]}
  toolSearchTool: {} # it finds the other tools
  hostedMcpTool:
    role: tool
    params: [options]
    defaults: {requireApproval: never}
    facts:
      human: # onApproval answers in the place of a person, unless it asks one
        - when: {requireApproval: never}
        - {<<: *asks, when: {requireApproval: always, onApproval: {asks: true}}}
        - &some {when: {onApproval: {asks: true}}, gate: sometimes, note: some of its tools wait for approval}
        - &answers {when: {onApproval: {given: true}}, gate: never, note: a function answers each request for approval}
        - {<<: *asks, when: {requireApproval: always}}
        - {<<: *some, when: {requireApproval: {given: true}}}
  MCPServer*: {role: tool, params: [options]} # dist/mcp.mjs; a local server has no setting for approval
  getAllMcpTools: {role: tool}
  mcpToFunctionTool: {role: tool}
  programmaticToolCallingTool:
    role: tool
    facts: {effect: [{action: runs_code, reach: confined, note: the provider runs a program that calls the other tools}]}
  codeInterpreterTool: {role: tool, facts: {effect: [{action: runs_code, note: the provider runs the model's code}]}}
  shellTool:
    like: tool
    facts:
      effect:
        - {when: {environment.type: [container_auto, container_reference]}, action: runs_code, note: a hosted shell runs commands}
        - {action: runs_code, reach: host, note: the application runs the model's commands}
      human: &answered
        - *unasked
        - {<<: *asks, when: {needsApproval: true, onApproval: {asks: true}}}
        - {<<: *picks, when: {needsApproval: {truthy: true}, onApproval: {asks: true}}}
        - *answers
        - *asks
        - *picks
  computerTool: {like: tool, facts: {effect: [{action: runs_code, guessed: true, note: the model operates a computer}]}}
  applyPatchTool:
    like: tool
    facts:
      effect: [{action: writes_files, reach: host, guessed: true, note: the application applies the model's patches}]
      human: *answered
  webSearchTool: {role: tool, facts: {effect: [{action: network, note: it searches the web}]}}
  fileSearchTool: {role: tool, facts: {effect: [{action: queries, reach: confined, note: it searches the application's files}]}}
  imageGenerationTool: {role: tool, facts: {effect: [{action: computes, reach: confined, note: the provider draws an image}]}}
holders: [agent, capabilities, handoffs, sandbox]
irrelevant:
  arguments: [allowedCallers, allowedTools, apiKey, archiveLimits, authorization,
    automaticallyTriggerResponseForMcpToolCalls, baseInstructions, callId, callModelInputFilter, computer,
    concurrencyLimits, config, connectorId, context, conversationId, customDataExtractor, customOutputExtractor,
    deferLoading, description, editor, entries, errorFunction, errorHandlers, execute, exposedPorts, groupId, groups,
    handoffDescription, handoffInputFilter, handoffOutputTypeWarningEnabled, headers, historyStoreAudio, image,
    includeInputSchema, input, inputBuilder, inputFilter, inputGuardrails, inputType, instructions, isEnabled, labels,
    mcpConfig, model, modelProvider, modelSettings, name, onHandoff, onSafetyCheck, onStream, onStreamMaxPendingEvents,
    options, outputGuardrailBlockedMessage, outputGuardrails, outputGuardrailSettings, outputSchema, outputType,
    parameters, previousResponseId, prompt, providerData, reasoningItemIdPolicy, remoteMountCommandAllowlist,
    resetToolChoice, resumeState, root, runAs, runConfig, serverDescription, serverLabel, serverUrl, session,
    sessionInputCallback, shell, signal, snapshot, stream, strict, timeoutBehavior, timeoutErrorFunction, timeoutMs,
    toolDescription, toolDescriptionOverride, toolErrorFormatter, toolExecution, toolName, toolNameCollisionPolicy,
    toolNameOverride, toolNotFoundBehavior, traceId, traceIncludeSensitiveData, traceMetadata, tracing, transport, url,
    users, version, voice, workflowName, workspaceBaseDir]
  names: [attachClientToolSearchExecutor, BatchTraceProcessor, cloneSandboxCapabilities, compaction,
    getClientToolSearchExecutor, getSerialized*Placeholder, memory, MultiTracingProcessor, prepareSandboxAgent, skills]
  environment: [SHELL]
