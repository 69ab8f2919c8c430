name: letta-js
title: Letta for TypeScript
language: typescript
imports: ["@letta-ai/letta-client"]
---
# Read from @letta-ai/letta-client 1.12.1 (resources/agents/), and the server's defaults from letta 0.16.0 (constants.py).
# Keep letta.yaml in step with this file.
distributions: ["@letta-ai/letta-client"]
releases: {"1.12.1": 2026-06-02}
example: |
  import { Letta } from "@letta-ai/letta-client";

  const client = new Letta();
  const agent = await client.agents.create({ model: "openai/gpt-4o" });
  await client.agents.messages.create(agent.id, { input: "Remember that I live in Oslo." });
symbols:
  Letta:
    params: [options]
    methods:
      agents.create:
        role: agent
        params: [options]
        takes_inputs: true
        defaults: {include_base_tools: true, run.max_steps: 50}
        facts:
          loop: &loops [{loop: repeats, caps: {run.max_steps: steps}, note: the model is called again for as long as it calls tools}]
          memory: [{when: {include_base_tools: true}, action: computes, reach: confined, note: the model edits its own memory}]
          code: [{when: {tools: {contains: [run_code, run_code_with_tools]}}, action: runs_code, note: the model's code runs in a sandbox}]
          web: [{when: {tools: {contains: [web_search, fetch_webpage]}}, action: network, note: it calls the internet}]
          others:
            - &others {when: {tool_ids: {truthy: true}}, action: unknown, note: its tools are kept and run by the server}
            - {<<: *others, when: {toolIds: {truthy: true}}} # before 1.0
            - <<: *others
              when: {tools: {truthy: true}}
              unless: {tools: {only: [run_code, run_code_with_tools, web_search, fetch_webpage]}}
          human: [{when: {tool_rules: {contains: [requires_approval]}}, gate: sometimes, guessed: true, note: some calls wait for approval}]
          log: &logs [{output: log, guessed: true, note: the server keeps each message and tool call}]
      messages.create: &message
        role: agent
        starts: true
        streams_steps: true
        params: [id, options]
        takes_inputs: true
        defaults: {run.max_steps: 50}
        facts:
          loop: *loops
          remote: [{action: computes, reach: confined, opens: [tools, reach, approval], note: the agent is set up at its server}]
          log: *logs
      messages.stream: *message
      messages.createStream: *message
      messages.createAsync: *message
  LettaClient: {like: Letta}
  "@letta-ai/letta-client": {like: Letta}
irrelevant:
  arguments: [apiKey, baseURL, defaultHeaders, defaultQuery, environment, fetch, fetchOptions, logger, logLevel,
    maxRetries, project, projectID, timeout]
  names: [Tools]
