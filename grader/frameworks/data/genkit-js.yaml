name: genkit-js
title: Genkit for JavaScript
language: typescript
imports: [genkit, "@genkit-ai/*"]
---
# Read from genkit and @genkit-ai/ai 1.0.4 and 1.42.0 (generate/action.ts, prompt.ts).
distributions: [genkit]
releases: {"1.0.4": 2025-02-07, "1.42.0": 2026-09-01}
none_means_default: [maxTurns]
example: |
  import { genkit } from "genkit";

  const ai = genkit({});
  const add = ai.defineTool({ name: "add" }, async ({ a, b }) => a + b);
  await ai.generate({ prompt: "2 + 3?", tools: [add] });
holders: [use]
symbols:
  genkit:
    role: model
    params: [options]
    methods:
      generate: &generate
        role: model
        starts: true
        params: [options]
        defaults: {maxTurns: 5}
        tools: [tools]
        facts:
          loop:
            - when: {has_tools: false}
            - {when: {returnToolRequests: true}, loop: once, note: the program is handed the model's tool calls}
            - &counted
              when: {run.maxTurns: {given: true}}
              loop: repeats
              caps: {run.maxTurns: steps}
              note: the model is called again for as long as it calls tools
            - {<<: *counted, when: null, caps: {maxTurns: steps}}
          code: [{when: {config.codeExecution: {truthy: true}}, action: runs_code, note: the provider runs the model's code}]
          search:
            - &searches {when: {config.googleSearchRetrieval: {given: true}}, action: network, note: the provider searches the web}
            - {<<: *searches, when: {config.googleSearch: {given: true}}}
            - {<<: *searches, when: {config.tools: {contains: [googleSearch, urlContext]}}}
          trace: &traced [{when: {seen: [enableFirebaseTelemetry]}, output: log, note: telemetry records each step}]
      generateStream: *generate
      definePrompt: &prompt
        <<: *generate
        starts: false
        methods:
          __call__: &run {role: run, params: [input, options], tools: [tools]}
          stream: *run
          send: *run
          sendStream: *run
      chat: {<<: *prompt, params: [first, options], spreads: [first]}
      defineAgent: {<<: *prompt, role: agent}
      prompt: &from_file
        <<: *prompt
        role: chain
        params: [name, options]
        facts: {file: [{opens: [tools, cap], note: its tools and maxTurns are in a .prompt file}]}
      definePromptAgent: {<<: *from_file, params: [options]}
      defineFlow: &flow
        role: chain
        params: [config, fn]
        wraps: fn
        facts: {trace: *traced}
        methods: {__call__: &start {role: run, takes_inputs: true}, run: *start, stream: *start}
      defineStreamingFlow: *flow
      defineCustomAgent: *flow
      run: {role: run, params: [name, fn], wraps: fn}
      retrieve: &apart {role: model} # what these are given is no part of later calls to the model
      index: *apart
      embed: *apart
      defineRetriever: *apart
      defineSimpleRetriever: *apart
      defineIndexer: *apart
      defineEmbedder: *apart
      defineEvaluator: *apart
      defineModel: *apart
      defineHelper: *apart
      defineTool: &tool {role: tool, params: [options, fn]}
      dynamicTool: *tool
      defineInterrupt: &interrupt
        role: tool
        params: [options]
        facts: {human: [{gate: sometimes, note: the model can pause for a person's reply}]}
  generateMiddleware: {facts: {own: [{opens: [tools, approval], note: middleware can add tools and hold calls back}]}}
  dataConnectTools: {}
  tool: *tool
  dynamicTool: *tool
  interrupt: *interrupt
  createMcpHost: {role: tool, params: [options]}
  createMcpClient: {like: createMcpHost}
  enableFirebaseTelemetry: {role: switch}
  enableGoogleCloudTelemetry: {like: enableFirebaseTelemetry}
irrelevant:
  arguments: [abortSignal, clientTransform, context, description, docs, input, inputJsonSchema, inputSchema, mcpServer,
    mcpServers, messages, metadata, model, multipart, name, onChunk, output, outputJsonSchema, outputSchema, prompt,
    promptInput, promptName, rawToolResponses, requestMetadata, resources, resume, roots, serverName, sessionId,
    stateSchema, stepName, store, streamingCallback, system, toolChoice, variant, version]
  names: [augmentWithContext, defineAgent, defineCustomAgent, definePromptAgent, downloadRequestMedia, fallback,
    genkitPlugin, modelArmor, retry, simulateConstrainedGeneration, simulateSystemPrompt, validateSupport]
