name: convex-agent
title: Convex Agent
language: typescript
imports: ["@convex-dev/agent"]
---
# Read from @convex-dev/agent 0.7.11 (client/index.d.ts, client/start.js). It calls the AI SDK, whose stop conditions it takes.
distributions: ["@convex-dev/agent"]
releases: {"0.7.11": 2026-11-20}
borrows: [vercel-ai]
example: |
  import { Agent, createTool } from "@convex-dev/agent";

  const add = async (ctx, { a, b }) => a + b;
  const agent = new Agent(components.agent, { name: "Adder", tools: { add: createTool({ execute: add }) } });
  await agent.generateText(ctx, { threadId }, { prompt: "2 + 3?" });
symbols:
  Agent:
    role: agent
    params: [component, options]
    tools: [tools]
    facts:
      loop:
        - when: {has_tools: false}
        - &stops {when: {run.stopWhen: {given: true}}, loop: repeats, note: the model is called again until stopWhen holds}
        - {<<: *stops, when: {stopWhen: {given: true}}}
        - &counted {when: {run.maxSteps: {truthy: true}}, loop: repeats, caps: {run.maxSteps: steps}, note: the model is called again for as long as it calls tools}
        - {<<: *counted, when: {maxSteps: {truthy: true}}, caps: {maxSteps: steps}}
        - {loop: once, note: "the model chooses among tools, in one step"}
      more_tools: [{when: {run.prepareStep: {given: true}}, opens: [tools], note: prepareStep can hand the model other tools}]
      saved:
        - when: {storageOptions.saveMessages: none}
        - {when: {has_tools: true}, output: log, note: the thread keeps each message and tool call}
    methods:
      # A thread's methods take the request first, and the agent's take it third.
      generateText: &run {role: run, params: [first, thread, options, saving], spreads: [first], tools: [tools]}
      streamText: {<<: *run, streams_steps: true}
      generateObject: *run
      streamObject: *run
      asTextAction: {role: run, params: [options]}
      asObjectAction: {role: run, params: [options]}
  createTool:
    role: tool
    params: [options]
    defaults: {needsApproval: false}
    facts:
      human:
        - when: {needsApproval: false}
        - {when: {needsApproval: true}, gate: always, note: each call waits for approval}
        - {gate: sometimes, note: a function picks the calls that wait for approval}
  hasSuccessfulToolCall: {}
irrelevant:
  arguments: [abortSignal, args, callSettings, contextHandler, contextOptions, contextSchema, ctx, customCtx,
    description, embeddingModel, enum, execute, handler, inputExamples, inputSchema, instructions, languageModel,
    maxOutputTokens, maxRetries, messages, metadata, model, name, onError, onFinish, onInputAvailable, onInputDelta,
    onInputStart, onStepFinish, outputSchema, prompt, promptMessageId, providerOptions, rawRequestResponseHandler,
    schema, stream, strict, system, temperature, textEmbeddingModel, threadId, title, toModelOutput, toolChoice,
    usageHandler, userId]
