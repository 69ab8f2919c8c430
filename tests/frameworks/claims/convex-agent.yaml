- about: convex-agent
  typescript: |
    import { Agent, createTool, stepCountIs } from "@convex-dev/agent";
    const tools = { page: createTool({ execute: async (ctx, args) => fetch_page(args) }) };
    const agent = new Agent(components.agent, { name: "a", $ });
    const { thread } = await agent.createThread(ctx);
    await thread.generateText({ prompt: "Hi" });
  cases:
    - ["", {sure actions: lower, orchestration: lower, observability: higher}]
    - [tools, {environment: middle, orchestration: middle, cap: null, observability: middle}]
    - ["tools, stopWhen: stepCountIs(7)", {cap: 7}]
    - ["tools, maxSteps: 4", {cap: 4}]
