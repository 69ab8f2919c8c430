name: atomic-agents
title: Atomic Agents
imports: [atomic_agents]
---
# Read from atomic-agents 1.1.11 (agents/base_agent.py) and 2.15.0 (agents/atomic_agent.py).
# An agent makes one call and fills in a schema. The application calls any tool and writes any loop, so those are read as its own code.
distributions: [atomic-agents]
releases: {"1.1.11": 2025-07-09, "2.15.0": 2026-10-21}
example: |
  from atomic_agents import AgentConfig, AtomicAgent

  AtomicAgent(AgentConfig(client=client)).run(question)
symbols:
  AtomicAgent:
    role: agent
    params: [config]
    methods:
      run: &run {role: run, params: [user_input]}
      run_async: *run
      run_stream: *run
      run_async_stream: *run
      stream_response_async: *run
      get_response: *run
  BaseAgent: {like: AtomicAgent}
  fetch_mcp_tools*: {role: tool}
irrelevant:
  arguments: [config, response_model, user_input]
  names: [BaseTool]
