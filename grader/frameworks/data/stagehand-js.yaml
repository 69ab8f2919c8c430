name: stagehand-js
title: Stagehand for TypeScript
language: typescript
imports: ["@browserbasehq/stagehand"]
---
# Read from @browserbasehq/stagehand 2.5.2, 3.7.3 (handlers/v3AgentHandler.js, agent/*CUAClient.js) and 4.4.0, which has no agent().
distributions: ["@browserbasehq/stagehand"]
releases: {"2.5.2": 2025-10-08, "3.0.8": 2026-01-22, "4.4.0": 2026-11-04}
example: |
  import { Stagehand } from "@browserbasehq/stagehand";

  await new Stagehand({ env: "LOCAL" }).agent().execute("Find the time in Oslo.");
symbols:
  Stagehand:
    role: model
    params: [options]
    defaults: {verbose: 1}
    methods:
      act: &acts
        role: agent
        starts: true
        takes_inputs: true
        facts:
          browser: &drives [{action: network, note: the model drives a browser}]
          loop: [{loop: once, note: the model picks an action on the page}]
          again: [{opens: [cap], note: the application may act again for as long as a model says so}]
          log: &logs
            - when: {self.verbose: 0}
            - {output: log, note: each action is logged to the console}
      extract: &reads {role: model, starts: true}
      observe: *reads
      agent:
        role: agent
        params: [options]
        defaults: {run.maxSteps: {since: {"0": 10, "3.0.8": 20}}}
        tools: [tools]
        facts:
          browser: *drives
          loop: [{loop: repeats, caps: {run.maxSteps: steps}, note: the agent takes steps until it is done}]
          servers: [{when: {integrations: {truthy: true}}, action: unknown, note: what these MCP servers' tools do is not known}]
          human:
            - {when: {run.callbacks.onSafetyConfirmation: {asks: true}}, gate: sometimes, note: the provider's safety checks wait for a person}
          computer: [{when: {cua: true}, opens: [tools], note: a computer-use model works the browser's mouse and keys}]
          more_tools: [{when: {run.callbacks.prepareStep: {given: true}}, opens: [tools], note: prepareStep can hand the model other tools}]
          log: *logs
        methods: {execute: {role: run, params: [options]}}
  V3: {like: Stagehand}
irrelevant:
  arguments: [autoScreenshot, context, excludeTools, executionModel, highlightCursor, instruction, instructions,
    messages, mode, model, options, output, page, provider, signal, stream, systemPrompt, toolTimeout, useSearch,
    variables, waitBetweenActions]
  names: [WebMCPTool]
