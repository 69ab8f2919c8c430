name: praisonai-js
title: PraisonAI for TypeScript
language: typescript
imports: [praisonai]
---
# Read from praisonai 1.0.19, and from MervinPraison/PraisonAI (src/praisonai-ts/src/) at 1.7.4 and after it. Releases up to
# 1.7.4 have no `autonomy` option; code that passes one is taken to be written for a release that has.
distributions: [praisonai]
releases: {"1.0.19": 2025-03-03}
example: |
  import { Agent } from "praisonai";

  const add = async ({ a, b }) => a + b;
  await new Agent({ instructions: "Add numbers.", tools: [add] }).start("2 + 3?");
holders: [agents, agent]
symbols:
  Agent: # agent/simple.ts, agent/features/autonomy.ts
    role: agent
    params: [options]
    defaults:
      maxIterations: {since: {"0": 5, "1.7.5": 20}}
      autonomy: null
      autonomy.maxIterations: 20
    tools: [tools, toolFunctions]
    facts:
      loop: # DoomLoopTracker trips on identical calls only, so doomLoopThreshold bounds nothing
        - when: {has_tools: false}
        - &works
          when: {autonomy: {truthy: true}, maxIterations: {given: false}}
          loop: repeats
          caps: {autonomy.maxIterations: steps}
          note: the model is called again for as long as it calls tools
        - {<<: *works, when: null, caps: {maxIterations: steps}}
      human:
        - when: {has_tools: false}
        - &asks {when: {approval: {asks: true}}, gate: always, note: approval is asked for every tool call}
        - when: {approval: {made_by: [ApprovalManager]}} # its handler asks nobody
        - {<<: *asks, when: {approval: {truthy: true}}}
        - &never {when: {autonomy: {contains: [full_auto]}}, gate: never, note: full_auto approves every call}
        - &edits {when: {autonomy: {contains: [auto_edit]}}, gate: sometimes, note: auto_edit asks for all but reads and edits}
        - &always {when: {autonomy: {contains: [suggest]}}, gate: always, note: suggest asks before every tool call}
        - {<<: *always, when: {autonomy: true}}
        - {<<: *always, when: {autonomy: {made_by: [AutonomyManager]}}}
        - <<: *always # an object with no level
          when: {autonomy: {contains: &keys [maxIterations, doomLoopThreshold, mode, maxEdits, requireConfirmation]}}
        - when: {autonomy: {given: true}} # false or an unknown word: off, and the team's level doesn't reach it
        - {<<: *never, when: {parent.autonomy: {contains: [full_auto]}}}
        - {<<: *edits, when: {parent.autonomy: {contains: [auto_edit]}}}
        - {<<: *always, when: {parent.autonomy: {contains: [suggest]}}}
        - {<<: *always, when: {parent.autonomy: true}}
        - {<<: *always, when: {parent.autonomy: {contains: *keys}}}
      key:
        - when: {autonomy.mode: [suggest, auto_edit, full_auto]}
          unless: {autonomy: {made_by: [AutonomyManager]}}
          notice: autonomy_mode_is_not_the_level
          note: the docs write the level as `mode`, which the source rejects; it is graded as if it were `level`
      print: [{when: {env.LOGLEVEL: debug}, output: log, note: tool calls are logged at the debug level}] # utils/logger.ts
    methods: &runs {start: &run {role: run}, chat: *run, execute: *run, stream: *run}
  AgentTeam: # agent/team.ts
    role: team
    params: [options]
    defaults: {process: sequential, verbose: true, autonomy: null}
    facts:
      choice: [{when: {process: hierarchical}, loop: once, note: a manager decides who does each task}]
      print: [{when: {verbose: true}, output: log, note: each member's result is printed}]
    methods: *runs
  PraisonAIAgents: {like: AgentTeam}
  Agents: {like: AgentTeam}
  AutonomyManager: {params: [options], defaults: {mode: suggest}} # cli/features/autonomy-mode.ts
  createAutonomyManager: {like: AutonomyManager}
  DoomLoopTracker: {}
  ApprovalManager: {params: [options]} # ai/tool-approval.ts
  Task: {params: [options]} # agent/types.ts
  BaseTool: {role: tool}
  tool: {role: tool, params: [options]}
  MCP: {role: tool}
  codeExecution: {role: tool, facts: {effect: [{action: runs_code, note: code runs in a remote sandbox}]}} # tools/builtins/
  codeMode: {role: tool, facts: {effect: [{action: runs_code, reach: host, note: "code runs in node:vm, in the process"}]}}
  createCodeExecutionTool: {like: codeExecution}
  bedrockCodeInterpreter: {like: codeExecution}
  createBedrockCodeInterpreterTool: {like: codeExecution}
  createCodeModeTool: {like: codeMode}
  tavily*: &online {role: tool, facts: {effect: [{action: network, note: it calls the internet}]}}
  exaSearch: *online
  perplexitySearch: *online
  firecrawl*: *online
  crw*: *online
  valyu*: *online
  bedrockBrowser*: *online
  parallelSearch: *online
  airweaveSearch: *online
  ArxivSearchTool: *online
  ArxivDownloadTool: *online
irrelevant:
  # What the agent is told, and where its history is kept.
  arguments: [autoPersist, autoRestore, backstory, cache, cacheTTL, db, defaultTimeout, dependencies, description,
    expected_output, goal, historyLimit, instructions, llm, manager_llm, markdown, name, outputSchema, outputSchemaName,
    pretty, role, runId, sessionId, stream, task, tasks, telemetry, threshold]
