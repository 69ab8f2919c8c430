name: llamaindex-ts
title: LlamaIndex.TS
language: typescript
imports: [llamaindex, "@llamaindex/*"]
---
# Read from llamaindex 0.3.17, 0.8.37 and 0.12.1, @llamaindex/core 0.6.22, workflow 1.1.24 and tools 0.1.12.
distributions: [llamaindex]
releases: {"0.3.17": 2024-06-11, "0.8.37": 2025-02-11, "0.12.1": 2025-12-02}
example: |
  import { agent } from "@llamaindex/workflow";
  import { tool } from "llamaindex";

  const add = async ({ a, b }) => a + b;
  await agent({ tools: [tool({ name: "add", execute: add })] }).run("2 + 3?");
holders: [agents, rootAgent]
symbols:
  agent: # workflow/src/agent/agent-workflow.ts, which takes a timeout and never applies it
    role: agent
    params: [options]
    defaults: {verbose: false}
    tools: [tools]
    facts:
      loop:
        - &works {when: {has_tools: true}, loop: repeats, note: the model is called again for as long as it calls tools}
        - {<<: *works, when: {canHandoffTo: {truthy: true}}}
      print: &prints
        - {when: {verbose: true}, output: log, note: verbose prints each step}
        - {when: {logger: {given: true}}, output: log, note: each step goes to the logger}
    methods:
      run: {role: run, params: [input, options]}
      runStream: {role: run, params: [input, options], streams_steps: true}
  FunctionAgent: {like: agent}
  multiAgent: {like: agent, role: team, facts: {loop: [{<<: *works, when: null}]}}
  AgentWorkflow: {like: multiAgent}
  AgentWorkflow.fromTools: {like: agent}
  LLMAgent: # core/src/agent/base.ts, where the cap is a constant
    role: agent
    params: [options]
    defaults: {MAX_TOOL_CALLS: 10, verbose: false}
    tools: [tools, toolRetriever]
    facts:
      loop: [{<<: *works, caps: {MAX_TOOL_CALLS: steps}}]
      print: *prints
    methods: &asks
      chat: &run {role: run, params: [options]}
      query: *run
      createTask: {role: run, streams_steps: true}
  ReActAgent: {like: LLMAgent}
  OpenAIAgent: {like: LLMAgent}
  OpenAIContextAwareAgent: {like: LLMAgent}
  AnthropicAgent: {like: LLMAgent}
  AnthropicContextAwareAgent: {like: LLMAgent}
  OllamaAgent: {like: LLMAgent}

  RetrieverQueryEngine: &engine {role: chain, methods: *asks}
  ContextChatEngine: {like: RetrieverQueryEngine, params: [options]}
  SimpleChatEngine: {like: ContextChatEngine}
  CondenseQuestionChatEngine: {like: ContextChatEngine}
  RouterQueryEngine:
    like: ContextChatEngine
    facts: {choice: [{loop: once, note: the model picks the engines to ask}]}
  SubQuestionQueryEngine: {like: RouterQueryEngine}
  VectorStoreIndex: {methods: {asQueryEngine: *engine, asChatEngine: *engine, queryTool: &lookup {role: tool,
    facts: {effect: [{action: queries, reach: confined, note: it searches an index}]}}, asQueryTool: *lookup}}
  SummaryIndex: {like: VectorStoreIndex}
  KeywordTableIndex: {like: VectorStoreIndex}
  LlamaCloudIndex: {like: VectorStoreIndex}

  tool: {role: tool, params: [fn, options], spreads: [fn]}
  FunctionTool: {like: tool}
  QueryEngineTool: *lookup
  mcp: {role: tool, params: [options]}
  interpreter: {role: tool, facts: {effect: [{action: runs_code, note: the model's code runs in an E2B sandbox}]}}
  AzureDynamicSessionTool: {role: tool, facts: {effect: [{action: runs_code, note: the model's code runs in a session at Azure}]}}
  wiki: {role: tool, facts: {effect: [{action: network, note: it calls the internet}]}}
  WikipediaTool: {like: wiki}
  weather: {like: wiki}
  duckduckgo: {like: wiki}
  imageGenerator: {like: wiki}
  OpenAPIActionTool: {like: wiki}
  getOpenAPIActionTools: {like: wiki}
  documentGenerator: {role: tool, facts: {effect: [{action: writes_files, reach: confined, note: it writes to its output folder}]}}
  fillMissingCells: {like: documentGenerator}
  extractMissingCells: {role: tool, facts: {effect: [{action: reads_files, note: the model chooses the path}]}}
  codeGenerator: {role: tool, facts: {effect: [{action: computes, reach: confined, note: a model writes a text}]}}
  codeArtifactGenerator: {like: codeGenerator}
  documentArtifactGenerator: {like: codeGenerator}
irrelevant:
  arguments: [additionalChatOptions, chatHistory, chatModel, chatOptions, clientName, clientVersion,
    condenseMessagePrompt, contextRole, contextSystemPrompt, description, llm, memory, message, model, name,
    nodePostprocessors, parameters, query, queryEngine, queryEngineTools, questionGen, responseFormat,
    responseSynthesizer, retriever, selector, serviceContext, state, stream, summarizer, systemPrompt, timeout,
    toolNamePrefix, url, useSSETransport]
  names: [MetadataReplacementPostProcessor]
