- about: inngest-agent-kit agent
  typescript: |
    import { createAgent, createTool } from "@inngest/agent-kit";
    const tools = [createTool({ name: "fetch_page", handler: fetch_page })];
    $
  cases:
    - ['await createAgent({ name: "a" }).run("Hi");', {actions: lower, sure orchestration: lower, sure human: higher}]
    - ['await createAgent({ name: "a", tools }).run("Hi");', {environment: middle, sure orchestration: middle, cap: null}]
    - ['await createAgent({ name: "a", tools }).run("Hi", { maxIter: 7 });', {cap: 7, observability: higher}]
    - ['await createAgent({ name: "a", tools, history }).run("Hi");', {observability: middle}]
    - ['await createAgent({ name: "a", sandbox: true }).run("Hi");', {sure actions: null}]
- about: inngest-agent-kit network
  typescript: |
    import { createAgent, createNetwork, createTool } from "@inngest/agent-kit";
    const agent = createAgent({ name: "a", tools: [createTool({ name: "add", handler: add })] });
    await createNetwork({ name: "n", agents: [agent], $ }).run("Hi");
  cases:
    - ["", {sure orchestration: higher}]
    - ["maxIter: 0", {sure orchestration: higher}]
    - ["maxIter: 15", {sure orchestration: middle, cap: 15}]
    - ["router: ({ network }) => (network.state.data.done ? undefined : agent)", {orchestration: higher, sure orchestration: null}]
