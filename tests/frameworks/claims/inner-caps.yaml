# Whose cap binds an inner agent, as the applications in conformance/apps show at run time.
- about: smolagents manager's max_steps
  python: |
    from smolagents import CodeAgent
    CodeAgent([], model, managed_agents=[CodeAgent([], model, max_steps=$)], max_steps=3).run("Hi")
  cases:
    - ["5000", {orchestration: higher}]
    - ["50", {orchestration: middle}]
- about: mastra sub-agent's maxSteps
  at: "@mastra/core==1.85.0"
  typescript: |
    import { Mastra } from "@mastra/core";
    import { Agent } from "@mastra/core/agent";
    import { createTool } from "@mastra/core/tools";
    const tools = { add: createTool({ execute: add }) };
    await $.generate("Hi", { maxSteps: 4 });
  cases:
    - ["new Agent({ model, agents: { helper: new Agent({ model, tools }) } })", {orchestration: higher}]
    - ["new Agent({ model, agents: { helper: new Agent({ model, tools, defaultOptions: { maxSteps: 7 } }) } })", {orchestration: middle}]
    - ['new Mastra({ agents: { helper: new Agent({ model, tools }) } }).getAgent("helper")', {orchestration: middle, cap: 4}]
