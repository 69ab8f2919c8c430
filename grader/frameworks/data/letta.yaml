name: letta
title: Letta
imports: [letta_client]
---
# Read from letta-client 1.12.1 (resources/agents/), and the server's defaults from letta 0.16.0 (constants.py).
# Keep letta-js.yaml in step with this file.
distributions: [letta-client]
releases: {"1.12.1": 2026-06-02}
example: |
  from letta_client import Letta

  client = Letta()
  agent = client.agents.create(model="openai/gpt-4o")
  client.agents.messages.create(agent_id=agent.id, input="Remember that I live in Oslo.")
symbols:
  Letta:
    methods:
      agents.create:
        role: agent
        takes_inputs: true
        defaults: {include_base_tools: true, run.max_steps: 50}
        facts:
          loop: &loops [{loop: repeats, caps: {run.max_steps: steps}, note: the model is called again for as long as it calls tools}]
          memory: [{when: {include_base_tools: true}, action: computes, reach: confined, note: the model edits its own memory}]
          code: [{when: {tools: {contains: [run_code, run_code_with_tools]}}, action: runs_code, note: the model's code runs in a sandbox}]
          web: [{when: {tools: {contains: [web_search, fetch_webpage]}}, action: network, note: it calls the internet}]
          others:
            - &others {when: {tool_ids: {truthy: true}}, action: unknown, note: its tools are kept and run by the server}
            - <<: *others
              when: {tools: {truthy: true}}
              unless: {tools: {only: [run_code, run_code_with_tools, web_search, fetch_webpage]}}
          human: [{when: {tool_rules: {contains: [requires_approval]}}, gate: sometimes, guessed: true, note: some calls wait for approval}]
          log: &logs [{output: log, guessed: true, note: the server keeps each message and tool call}]
      messages.create: &message
        role: agent
        starts: true
        streams_steps: true
        takes_inputs: true
        defaults: {run.max_steps: 50}
        facts:
          loop: *loops
          remote: [{action: computes, reach: confined, opens: [tools, reach, approval], note: the agent is set up at its server}]
          log: *logs
      messages.stream: *message
      messages.create_stream: *message
      messages.create_async: *message
  AsyncLetta: {like: Letta}
irrelevant:
  arguments: [api_key, base_url, default_headers, default_query, environment, http_client, max_retries, project,
    project_id, timeout]
  names: [Tool]
