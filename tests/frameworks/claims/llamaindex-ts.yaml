- about: llamaindex-ts
  typescript: |
    import { interpreter, wiki } from "@llamaindex/tools";
    import { agent, multiAgent } from "@llamaindex/workflow";
    import { FunctionTool, ReActAgent, VectorStoreIndex } from "llamaindex";
    const tools = [FunctionTool.from(add, { name: "add" })];
    $
  cases:
    - ['await agent({ tools }).run("Hi");', {actions: middle, environment: lower, sure orchestration: higher, observability: higher}]
    - ['await agent({ tools, timeout: 60, verbose: true }).run("Hi");', {orchestration: higher, observability: middle}]
    - ['await agent({ tools: [wiki()] }).run("Hi");', {actions: middle, environment: middle}]
    - ['await agent({ tools: [interpreter({})] }).run("Hi");', {actions: higher, environment: middle}]
    - ['await multiAgent({ agents: [agent({}), agent({})] }).run("Hi");', {actions: lower, orchestration: higher}]
    - ['await new ReActAgent({ tools }).chat({ message: "Hi" });', {sure orchestration: middle, cap: 10}]
    - ['await (await VectorStoreIndex.fromDocuments([])).asQueryEngine().query({ query: "Hi" });', {actions: lower, orchestration: lower}]
