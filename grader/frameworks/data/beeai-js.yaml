name: beeai-js
title: BeeAI Framework for TypeScript
language: typescript
imports: [beeai-framework, bee-agent-framework]
---
# Read from beeai-framework 0.1.30 (agents/*/agent.js, tools/); keep beeai.yaml in step with this file.
distributions: [beeai-framework, bee-agent-framework]
releases: {"0.1.30": 2026-07-24}
example: |
  import { ReActAgent } from "beeai-framework/agents/react/agent";
  import { CalculatorTool } from "beeai-framework/tools/calculator";

  await new ReActAgent({ llm, memory, tools: [new CalculatorTool()] }).run({ prompt: "2 + 3?" });
holders: [requirements, middlewares]
symbols:
  ReActAgent:
    role: agent
    params: [options]
    defaults: {maxIterations: 10}
    tools: [tools]
    facts:
      loop:
        - when: {has_tools: false}
        - &works # any `execution` replaces the defaults whole
          when: {execution: {given: true}}
          loop: repeats
          caps: {execution.maxIterations: steps}
          note: the model is called again for as long as it calls tools
        - {<<: *works, when: {run.execution: {given: true}}, caps: {run.execution.maxIterations: steps}}
        - {<<: *works, when: null, caps: {maxIterations: steps}}
      log: [{when: {seen: [GlobalTrajectoryMiddleware]}, output: log, note: the trajectory middleware prints each step}]
    methods: {run: {role: run, params: [input, options], spreads: [input]}}
  BeeAgent: {like: ReActAgent}
  ToolCallingAgent: # it counts its steps against totalMaxRetries
    like: ReActAgent
    defaults: {execution.totalMaxRetries: 20}
    facts:
      loop:
        - when: {has_tools: false}
        - {<<: *works, when: {run.execution.totalMaxRetries: {given: true}}, caps: {run.execution.totalMaxRetries: steps}}
        - {<<: *works, when: null, caps: {execution.totalMaxRetries: steps}}
  RequirementAgent: # it adds `execution` to its defaults
    like: ReActAgent
    defaults: {execution.maxIterations: 20}
    facts:
      loop:
        - when: {has_tools: false}
        - {<<: *works, when: {run.execution.maxIterations: {given: true}}, caps: {run.execution.maxIterations: steps}}
        - {<<: *works, when: null}
  AgentWorkflow:
    role: team
    methods:
      addAgent: {params: [options], tools: [tools], facts: {loop: [{<<: *works, when: {has_tools: true}, caps: {execution.maxIterations: steps}, guessed: true}]}}
      run: {role: run}
  "*Agent": # the adapters' agents, which run elsewhere
    role: agent
    facts: {remote: [{opens: [tools, reach, cap, approval], note: this kind of agent is not described}]}
    methods: {run: {role: run}}
  ConditionalRequirement: {} # it only orders the calls
  GlobalTrajectoryMiddleware: {role: switch}

  DynamicTool: {role: tool, params: [options]}
  Tool: {role: tool}
  MCPTool: {role: tool}
  HandoffTool: {role: tool, own_run: true}
  LangChainTool: {role: tool}
  ThinkTool: {role: tool, facts: {effect: [{action: computes, reach: confined, note: it stays inside}]}}
  CalculatorTool: {like: ThinkTool}
  LLMTool: {like: ThinkTool}
  SimilarityTool: {like: ThinkTool}
  SQLTool: {role: tool, facts: {effect: [{action: queries, reach: confined, note: it looks in the application's own data}]}}
  ElasticSearchTool: {like: SQLTool}
  "*DatabaseTool": {like: SQLTool}
  OpenMeteoTool: {role: tool, facts: {effect: [{action: network, note: it calls the internet}]}}
  WikipediaTool: {like: OpenMeteoTool}
  ArXivTool: {like: OpenMeteoTool}
  OpenAPITool: {like: OpenMeteoTool}
  SearXNGTool: {like: OpenMeteoTool}
  WebCrawlerTool: {like: OpenMeteoTool}
  "*SearchTool": {like: OpenMeteoTool}
  PythonTool: {role: tool, facts: {effect: [{action: runs_code, note: a code interpreter service runs the model's code}]}}
  CustomTool: {role: tool, facts: {effect: [{action: network, note: the application's own function runs in a code interpreter service}]}}
irrelevant:
  # A name of one letter is the bundler's.
  arguments: [description, finalAnswerAsTool, handler, inputSchema, instructions, llm, memory, meta, name, notes,
    options, role, saveIntermediateSteps, stream, templates, toolCallChecker]
  names: ["?", BaseA2AAgentExecutor, beeaiToolToLCTool, filterToolsByToolChoice, FinalAnswerTool, Middleware,
    ReActAgentExecutor, StreamToolCallMiddleware, ToolCallingAgentExecutor]
  environment: [BEEAI_DDG_TOOL_PROXY]
