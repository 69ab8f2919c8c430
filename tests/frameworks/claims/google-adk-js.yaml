- about: google-adk-js
  typescript: |
    import { BuiltInCodeExecutor, FunctionTool, GOOGLE_SEARCH, InMemoryRunner, LlmAgent, UnsafeLocalCodeExecutor } from "@google/adk";
    const tools = [new FunctionTool({ name: "add", execute: add })];
    new InMemoryRunner({ agent: new LlmAgent({ name: "a", $ }) }).runAsync({ userId: "u", newMessage });
  cases:
    - ["", {sure actions: lower, sure orchestration: lower}]
    - [tools, {sure actions: middle, environment: lower, cap: 500, orchestration: higher, human: higher}]
    - ["tools: [GOOGLE_SEARCH]", {environment: middle, orchestration: middle}]
    - ['tools: [new FunctionTool({ name: "add", execute: add, requireConfirmation: true })]', {human: lower}]
    - ["codeExecutor: new BuiltInCodeExecutor()", {actions: higher, environment: middle}]
    - ["codeExecutor: new UnsafeLocalCodeExecutor()", {actions: higher, environment: higher}]
    - ["codeExecutor: new Unheard()", {sure actions: null}]
- about: google-adk-js loop
  typescript: |
    import { EXIT_LOOP, InMemoryRunner, LlmAgent, LoopAgent } from "@google/adk";
    const agent = new LoopAgent({ name: "l", subAgents: [new LlmAgent({ name: "a", tools: [EXIT_LOOP] })] });
    new InMemoryRunner({ agent }).runAsync({ $ });
  cases:
    - ["", {actions: lower, orchestration: higher}]
    - ["runConfig: { maxLlmCalls: 12 }", {orchestration: middle, cap: 12}]
