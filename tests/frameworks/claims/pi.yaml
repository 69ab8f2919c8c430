- about: pi session
  typescript: |
    import { createAgentSession, createReadOnlyTools, DefaultResourceLoader } from "@mariozechner/pi-coding-agent";
    const { session } = await createAgentSession({ $ });
    await session.prompt("Hi");
  cases:
    - ["", {sure actions: higher, sure environment: higher, sure orchestration: higher, sure human: higher}]
    - ['tools: ["read", "grep"]', {sure actions: middle, environment: middle}]
    - ['tools: ["read", "write"]', {actions: middle, environment: higher}]
    - ['tools: ["read", "bash"]', {actions: higher}]
    - ['tools: createReadOnlyTools(".")', {actions: middle, environment: middle}]
    - ['tools: ["deploy"]', {sure actions: null}]
    - ['noTools: "all"', {actions: lower, orchestration: lower}]
    - ["resourceLoader: new DefaultResourceLoader({})", {human: higher, sure human: null}]
- about: pi agent
  typescript: |
    import { Agent } from "@mariozechner/pi-agent-core";
    const tools = [{ name: "page", execute: async (id, { url }) => fetch_page({ url }) }];
    const agent = new Agent({ $ });
    await agent.prompt("Hi");
  cases:
    - ["initialState: { model }", {actions: lower, orchestration: lower}]
    - ["initialState: { tools }", {sure environment: middle, orchestration: higher, human: higher}]
    - ['initialState: { tools }, beforeToolCall: async () => ({ block: !confirm("Run it?") })', {human: lower}]
