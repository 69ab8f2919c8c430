- about: vercel-ai call
  at: ai==6.0.0
  typescript: |
    import { openai } from "@ai-sdk/openai";
    import { generateText, hasToolCall, stepCountIs, tool } from "ai";
    const tools = { add: tool({ execute: add }) };
    await generateText({ model: openai("gpt-4o"), prompt: "Hi", $ });
  cases:
    - ["", {status: no_agent}]
    - [tools, {actions: middle, environment: lower, orchestration: middle, human: higher, observability: higher}]
    - ["tools, maxSteps: 7", {at: ai==4.3.19, cap: 7}]
    - ['tools, stopWhen: hasToolCall("add")', {orchestration: higher}]
    - ['tools, stopWhen: [hasToolCall("add"), stepCountIs(9)]', {orchestration: middle, cap: 9}]
    - ["tools: { add: tool({ execute: add, needsApproval: true }) }", {human: lower}]
    - ["tools: { run: openai.tools.codeInterpreter() }", {actions: higher, environment: middle}]
    - ["tools, experimental_telemetry: { isEnabled: true }", {observability: middle}]
- about: vercel-ai agent
  at: ai==6.0.0
  typescript: |
    import { isLoopFinished, tool, ToolLoopAgent } from "ai";
    await new ToolLoopAgent({ model, tools: { add: tool({ execute: add }) }, $ }).generate({ prompt: "Hi" });
  cases:
    - ["", {orchestration: middle, cap: 20}]
    - ["stopWhen: isLoopFinished()", {orchestration: higher}]
- about: mastra run
  typescript: |
    import { Agent } from "@mastra/core/agent";
    import { createTool } from "@mastra/core/tools";
    import { hasToolCall } from "ai";
    await new Agent({ model, tools: { add: createTool({ execute: add }) } }).generate("Hi", { $ });
  cases:
    - ["", {cap: 5, human: higher}]
    - ["maxSteps: 30", {cap: 30}]
    - ['stopWhen: hasToolCall("add")', {orchestration: higher}]
    - ["requireToolApproval: true", {human: lower}]
- about: mastra workspace
  typescript: |
    import { Agent } from "@mastra/core/agent";
    import { LocalFilesystem, LocalSandbox, Workspace } from "@mastra/core/workspace";
    await new Agent({ model, workspace: new Workspace({ $ }) }).generate("Hi");
  cases:
    - ["sandbox: new LocalSandbox()", {actions: higher, environment: higher}]
    - ['sandbox: new LocalSandbox({ isolation: "bwrap" })', {environment: lower}]
    - ['filesystem: new LocalFilesystem({ basePath: "out" })', {actions: middle, environment: lower}]
- about: langchain-js
  typescript: |
    import { tool } from "@langchain/core/tools";
    import { createReactAgent } from "@langchain/langgraph/prebuilt";
    import { ChatOpenAI } from "@langchain/openai";
    import { AgentExecutor } from "langchain/agents";
    const llm = new ChatOpenAI(), tools = [tool(fetch_page, { name: "fetch_page" })];
    await $;
  cases:
    - ['llm.invoke("Hi")', {status: no_agent}]
    - ["new AgentExecutor({ agent, tools }).invoke({})", {environment: middle, cap: 15, observability: higher}]
    - ["new AgentExecutor({ agent, tools, verbose: true }).invoke({})", {observability: middle}]
    - ["createReactAgent({ llm, tools }).invoke({})", {orchestration: middle, cap: 25}]
    - ["createReactAgent({ llm, tools }).invoke({}, { recursionLimit: 1000 })", {orchestration: higher}]
    - ['createReactAgent({ llm, tools, interruptBefore: ["tools"] }).invoke({})', {human: lower}]
- about: openai-agents-js
  typescript: |
    import { Agent, run, Runner, tool } from "@openai/agents";
    const agent = new Agent({ name: "a", tools: [tool({ execute: add })] });
    await $;
  cases:
    - ['run(agent, "Hi")', {cap: 10, human: higher, observability: middle}]
    - ['run(agent, "Hi", { maxTurns: 2000 })', {orchestration: higher}]
    - ['new Runner({ tracingDisabled: true }).run(agent, "Hi")', {observability: higher}]
- about: claude-agent-sdk-js
  typescript: |
    import { query } from "@anthropic-ai/claude-agent-sdk";
    query({ prompt: "Hi", options: { $ } });
  cases:
    - ['allowedTools: ["Bash(git:*)"], maxTurns: 10', {actions: higher, orchestration: middle}]
    - ['tools: ["Read"], permissionMode: "bypassPermissions"', {actions: middle, environment: middle}]
- about: sandboxes-js
  typescript: |
    import { Sandbox } from "@e2b/code-interpreter";
    import { generateText, tool } from "ai";
    import Docker from "dockerode";
    await generateText({ model, tools: { run: tool({ execute: async ({ code }) => $ }) } });
  cases:
    - ["(await Sandbox.create()).runCode(code)", {actions: higher, environment: middle}]
    - ["(await Sandbox.create({ allowInternetAccess: false })).runCode(code)", {actions: higher, environment: lower}]
    - ["new Docker().createContainer({ Cmd: [code] })", {actions: higher, environment: middle}]
    - ['new Docker().createContainer({ Cmd: [code], HostConfig: { NetworkMode: "none" } })', {environment: lower}]
- about: vercel-ai page that resends
  at: ai==6.0.0
  typescript: |
    import { useChat } from "@ai-sdk/react";
    import { lastAssistantMessageIsCompleteWithToolCalls, streamText, tool } from "ai";
    useChat({ $ });
    streamText({ model, tools: { add: tool({ execute: add }) } });
  cases:
    - ["sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithToolCalls", {guessed: [orchestration]}]
    - ['id: "chat"', {orchestration: middle, guessed: []}]
