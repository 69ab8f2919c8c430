name: tanstack-ai
title: TanStack AI
language: typescript
imports: ["@tanstack/ai"]
---
# Read from @tanstack/ai 1.11.0 (activities/chat/index.js, agent-loop-strategies.js, tools/tool-definition.d.ts).
distributions: ["@tanstack/ai"]
releases: {"1.11.0": 2026-12-01}
example: |
  import { chat, toolDefinition } from "@tanstack/ai";

  const add = toolDefinition({ name: "add" }).server(async ({ a, b }) => a + b);
  chat({ adapter, messages, tools: [add] });
holders: [middleware, subagents]
symbols:
  chat:
    role: model
    starts: true
    streams_steps: true
    params: [options]
    defaults: {maxIterations: 5}
    tools: [tools, mcp]
    facts:
      loop:
        - when: {has_tools: false}
        - {when: {agentLoopStrategy: {given: false}}, loop: repeats, caps: {maxIterations: steps}, note: the model is called again for as long as it calls tools}
        - &stops {when: {agentLoopStrategy: {made_by: [maxIterations, untilFinishReason]}}, loop: repeats, note: the model is called again until the strategy stops it}
        - {<<: *stops, when: null, guessed: true}
      pauses: [{when: {interrupts: {truthy: true}}, opens: [approval], note: the run may pause for a person}]
      print: [{when: {debug: {truthy: true}}, output: log, note: debug prints each step}]
  otelMiddleware: {facts: {trace: [{output: log, note: each step is traced}]}}
  defineChatMiddleware: {facts: {own: [{opens: [tools, approval], note: middleware can add tools and hold calls back}]}}
  defineAgent: {facts: {inner: [{opens: [tools, cap], note: a sub-agent has tools and a loop of its own}]}}
  maxIterations: {params: [count], facts: {limit: [{limit: {count: steps}}]}}
  untilFinishReason: {}
  combineStrategies: {}
  toolDefinition:
    role: tool
    params: [options]
    defaults: {needsApproval: false}
    facts:
      human:
        - when: {needsApproval: false}
        - {when: {needsApproval: true}, gate: always, note: each call waits for approval}
        - {gate: sometimes, note: a function picks the calls that wait for approval}
    methods:
      server: &body {role: tool, params: [execute], facts: {human: [{when: {self.needsApproval: true}, gate: always, note: each call waits for approval}]}}
      client: *body
irrelevant:
  arguments: [abortController, adapter, approvalSchema, context, description, execution, inputSchema, lazy,
    lazyToolsConfig, messages, metadata, modelOptions, name, outputSchema, parentRunId, parentSubagentRunId,
    promptCache, reasoning, repairToolInput, replay, resultMetadataSchema, resume, retry, runId, state, stream,
    subagentName, subagentRunId, systemPrompts, threadId, toolChoice, toolExecution, wrapFetch]
  names: ["*Capability", contentGuardMiddleware, mergeAgentTools, searchLazyTools, StreamProcessor, toolCacheMiddleware,
    withLocks]
