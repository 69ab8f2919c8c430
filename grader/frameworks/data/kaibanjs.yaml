name: kaibanjs
title: KaibanJS
language: typescript
imports: [kaibanjs]
---
# Read from kaibanjs 0.23.1 (dist/bundle.mjs, dist/types/).
distributions: [kaibanjs]
releases: {"0.23.1": 2025-12-12}
example: |
  import { Agent, Task, Team } from "kaibanjs";

  const agent = new Agent({ name: "Poet" });
  await new Team({ agents: [agent], tasks: [new Task({ description: "Write a haiku.", agent })] }).start();
holders: [agent, agents, tasks]
symbols:
  Agent:
    role: agent
    params: [options]
    defaults: {maxIterations: 10}
    tools: [tools]
    facts:
      loop: [{loop: repeats, caps: {maxIterations: steps}, note: the model reasons and acts until it gives an answer}]
      workflow: [{when: {workflow: {given: true}}, opens: [tools, cap, approval], note: a workflow drives this agent}]
  Task:
    params: [options]
    facts: {human: [{when: {externalValidationRequired: true}, gate: sometimes, note: a person validates the task's result}]}
  Team:
    role: team
    params: [options]
    facts:
      log:
        - when: {logLevel: [warn, error, silent]}
        - {output: log, note: each task's progress and result are logged to the console}
    methods: {start: {role: run, takes_inputs: true}}
irrelevant:
  arguments: [allowParallelExecution, background, dependencies, description, env, expectedOutput, forceFinalAnswer,
    goal, id, inputs, insights, isDeliverable, llmConfig, llmInstance, memory, name, outputSchema, promptTemplates,
    referenceId, role, title, type]
