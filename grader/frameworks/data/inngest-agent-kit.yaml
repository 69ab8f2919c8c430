name: inngest-agent-kit
title: Inngest AgentKit
language: typescript
imports: ["@inngest/agent-kit"]
---
# Read from @inngest/agent-kit 0.13.2 (src/agent.ts and src/network.ts, as bundled in dist/).
distributions: ["@inngest/agent-kit"]
releases: {"0.13.2": 2025-11-13}
example: |
  import { createAgent, createTool } from "@inngest/agent-kit";

  const add = async ({ a, b }) => a + b;
  await createAgent({ name: "Adder", tools: [createTool({ name: "add", handler: add })] }).run("2 + 3?");
holders: [agents, router, defaultRouter]
symbols:
  createAgent:
    role: agent
    params: [options]
    tools: [tools, mcpServers]
    facts:
      loop:
        - when: {has_tools: false}
        - &once {when: {inside: [createNetwork]}, loop: once, note: "the model chooses among tools, in one step"}
        - when: {run.maxIter: {truthy: true}}
          loop: repeats
          caps: {run.maxIter: steps}
          note: the model is called again for as long as it calls tools
        - {<<: *once, when: null}
      stream: &streams [{when: {run.streaming: {given: true}, has_tools: true}, opens: [steps], note: tool calls are published for a page}]
      history: &saved [{when: {history: {given: true}, has_tools: true}, output: log, note: each message and tool call is saved}]
    methods: &runs
      run: {role: run, params: [input, options]}
  Agent: {like: createAgent}
  createRoutingAgent: {like: createAgent}
  RoutingAgent: {like: createAgent}
  getDefaultRoutingAgent: {like: createAgent}
  createNetwork:
    role: team
    params: [options]
    defaults: {maxIter: 0}
    facts:
      loop:
        - &routes {when: {maxIter: {truthy: true}}, loop: repeats, caps: {maxIter: steps}, note: a router picks the next agent until it stops}
        - &counts {<<: *routes, when: {router: a function}, guessed: true} # the function may count the calls
        - {<<: *counts, when: {defaultRouter: a function}}
        - {<<: *counts, when: {run.router: a function}}
        - {<<: *routes, when: null}
      stream: *streams
      history: *saved
    methods: *runs
  Network: {like: createNetwork}
  createServer: {role: run, params: [options]}
  createTool: {role: tool, params: [options]}
irrelevant:
  arguments: [appId, assistant, client, data, defaultModel, defaultState, description, functions, handler, lifecycle,
    mcp, messages, model, name, network, networks, parameters, results, state, step, streamingContext, strict, system,
    threadId, tool_choice]
  names: [createStepWrapper]
