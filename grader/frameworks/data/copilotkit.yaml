name: copilotkit
title: CopilotKit
language: typescript
imports: ["@copilotkit/runtime", "@copilotkit/react-core", "@copilotkitnext/*", "@ag-ui/*"]
markers: [copilotkit]
---
# Read from @copilotkit/runtime 1.10.6 and 1.85.0 (agent/index.mjs), react-core 1.83.0 and core (MAX_FOLLOW_UP_DEPTH).
distributions: ["@copilotkit/runtime", "@copilotkit/react-core"]
releases: {"1.10.6": 2025-10-09, "1.85.0": 2026-11-06}
example: |
  import { useFrontendTool } from "@copilotkit/react-core";

  const add = async ({ a, b }) => a + b;
  useFrontendTool({ name: "add", handler: add });
holders: [agents]
symbols:
  CopilotRuntime: # with no tools and no agents, it only relays a chat to the model
    role: model
    starts: true
    params: [options]
    tools: [actions, mcpServers]
    facts:
      loop:
        # Recent releases stop after 100 of these, which is only a backstop.
        - &resends {when: {actions: {truthy: true}}, loop: repeats, note: the page starts the model again after each tool's result}
        - {<<: *resends, when: {mcpServers: {truthy: true}}}
      remote:
        - &remote {when: {remoteEndpoints: {truthy: true}}, opens: [tools, cap, approval], note: a server brings further tools and agents}
        - {<<: *remote, when: {remoteActions: {truthy: true}}}
        - {<<: *remote, when: {langserve: {truthy: true}}}
        - {<<: *remote, when: {mcpApps: {truthy: true}}}
        - {<<: *remote, when: {channels: {truthy: true}}}
      pages:
        - {when: {openGenerativeUI: {truthy: true}}, action: runs_code, note: the model's scripts run in a frame of the page}
        - {when: {generativeUI: {truthy: true}}, opens: [tools, steps], note: the model composes parts of the page}
  BuiltInAgent:
    role: agent
    params: [options]
    defaults: {maxSteps: 1}
    tools: [tools, mcpServers, mcpClients]
    facts:
      loop:
        - when: {has_tools: false}
        - {when: {maxSteps: 1}, loop: once, note: "the model chooses among tools, in one step"}
        - {loop: repeats, caps: {maxSteps: steps}, note: the model is called again for as long as it calls tools}
      own: [{when: {factory: {given: true}}, opens: [tools, cap, approval], note: the application's function calls the model}]
      skills: [{when: {learnedSkills: {truthy: true}}, opens: [tools], note: "learned skills bring tools, and 10 steps"}]
      client: [{when: {overridableProperties: {truthy: true}}, opens: [tools], note: the page may change the agent's settings}]
  BasicAgent: {like: BuiltInAgent}
  "*Agent": {role: agent, facts: {remote: [{opens: [tools, reach, cap, approval], note: the agent runs on another server}]}}
  defineTool:
    role: tool
    params: [options]
    facts: {human: [{when: {interrupt: true}, gate: sometimes, note: the model can pause for a person's reply}]}

  # Each hook gives the page's agent one tool, whichever agent that is.
  useFrontendTool:
    role: model
    starts: true
    params: [tool]
    spreads: [tool]
    tools: [tool]
    facts:
      loop:
        - {when: {followUp: false}, loop: once, note: the tool's result ends the turn}
        - {when: {handler: {given: true}}, loop: repeats, note: the page starts the model again after each tool's result}
        - {loop: once, note: the model picks what the page shows}
      human:
        - &waits {when: {renderAndWaitForResponse: {given: true}}, gate: sometimes, note: the model can pause for a person's reply}
        - {<<: *waits, when: {renderAndWait: {given: true}}}
      shown:
        - &shown {when: {render: {given: true}}, output: interface, note: the chat shows the tool's call}
        - {<<: *shown, when: {renderAndWaitForResponse: {given: true}}}
        - {<<: *shown, when: {renderAndWait: {given: true}}}
        - {<<: *shown, when: {seen: [useRenderToolCall]}}
  useCopilotAction: {like: useFrontendTool}
  useHumanInTheLoop: {like: useFrontendTool, facts: {human: [{<<: *waits, when: null}]}}
  useRenderToolCall: {role: switch, facts: {shown: [{<<: *shown, when: null}]}}
  useRenderTool: {like: useRenderToolCall}
  useDefaultTool: {like: useRenderToolCall}
  useDefaultRenderTool: {like: useRenderToolCall}
irrelevant:
  arguments: [a2ui, afterRequestMiddleware, apiKey, available, beforeRequestMiddleware, capabilities, createMCPClient,
    debug, delegateAgentProcessingToServiceAdapter, description, disabled, execute, exposeMemoryRoutes,
    forwardDeveloperMessages, forwardHeaders, forwardSystemMessages, frequencyPenalty, generateThreadNames,
    heartbeatIntervalMs, identifyUser, intelligence, interruptMessage, interruptReason, licenseToken,
    lockHeartbeatIntervalSeconds, lockKeyPrefix, lockTtlSeconds, maxOutputTokens, maxReconnectMs, maxRejoinMs,
    maxRetries, memory, middleware, model, name, observability_c, onError, onStopGeneration, pairedAction, parameters,
    presencePenalty, prompt, providerOptions, runner, seed, sseKeepAliveIntervalSeconds, stopSequences, telemetryId,
    telemetryProperties, temperature, threads, toolChoice, topK, topP, type, urlDownload, webmcp, ɵlearning, ɵtelemetry]
  names: [convertToolDefinitionsToVercelAITools, convertToolsToVercelAITools, GenerativeUIMiddleware]
