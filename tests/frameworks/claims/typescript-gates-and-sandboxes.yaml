- about: mastra approval of a tool
  at: "@mastra/core==1.85.0"
  typescript: |
    import { execSync } from "node:child_process";
    import { Agent } from "@mastra/core/agent";
    import { TokenLimiter, ToolSearchProcessor } from "@mastra/core/processors";
    import { askUserTool, createCodeModeTool, createTool, taskWriteTool, webFetchTool } from "@mastra/core/tools";
    import { LocalSandbox } from "@mastra/core/workspace";
    import { E2BSandbox } from "@mastra/e2b";
    const execute = ({ line }) => execSync(line);
    const gated = createTool({ id: "gated", requireApproval: true, execute });
    const sum = createTool({ id: "sum", requireApproval: true, execute: add });
    await new Agent({ model, $ }).generate("Hi");
  cases:
    - ["inputProcessors: [new ToolSearchProcessor({ tools: { gated } })]",
       {at: "@mastra/core==1.28.0", actions: higher, environment: higher, human: higher}]
    - ["inputProcessors: [new ToolSearchProcessor({ tools: { gated } })]", {at: "@mastra/core==1.29.0", actions: higher, human: lower}]
    - ["tools: { gated }", {at: "@mastra/core==1.28.0", human: lower}]
    - ["inputProcessors: [new TokenLimiter(9)]", {actions: lower, guessed: []}]
    - ["tools: { sh: createTool({ execute, requireApproval: ({ line }) => line.length > 9 }) }", {at: "@mastra/core==1.25.0", human: higher}]
    - ["tools: { sh: createTool({ execute, requireApproval: ({ line }) => line.length > 9 }) }", {human: middle}]
    - ["tools: { sh: createTool({ execute, requireApproval: () => false }) }", {human: higher}]
    - ["tools: { sh: createTool({ execute }) }, defaultOptions: { requireToolApproval: true }", {human: lower}]
    - ["tools: { sh: createTool({ execute }) }, defaultOptions: { requireToolApproval: false }", {human: higher}]
    - ["tools: { run: createCodeModeTool({ tools: { sum }, sandbox: new LocalSandbox() }) }", {actions: higher, environment: higher, human: higher}]
    - ["tools: { run: createCodeModeTool({ tools: { sum }, sandbox: new E2BSandbox() }) }", {actions: higher, environment: middle}]
    - ["tools: { askUserTool, webFetchTool }", {environment: middle, human: middle}]
    - ["tools: { taskWriteTool }", {environment: lower, human: higher}]
    - ["browser", {actions: middle, environment: middle, cap: 5}]
- about: mastra caps
  at: "@mastra/core==1.85.0"
  typescript: |
    import { Agent } from "@mastra/core/agent";
    import { createDurableAgent } from "@mastra/core/agent/durable";
    import { createCodingAgent } from "@mastra/core/coding-agent";
    import { createTool } from "@mastra/core/tools";
    import { hasToolCall, stepCountIs } from "ai";
    const tools = { add: createTool({ execute: add }) };
    await $;
  cases:
    - ['new Agent({ model, tools, defaultOptions: { stopWhen: hasToolCall("add") } }).generate("Hi")', {orchestration: higher}]
    - ['new Agent({ model, tools, defaultOptions: { stopWhen: hasToolCall("add") } }).generate("Hi", { maxSteps: 8 })', {orchestration: middle, cap: 8}]
    - ['new Agent({ model, tools, defaultOptions: { stopWhen: stepCountIs(7) } }).generate("Hi")', {orchestration: middle, cap: 7}]
    - ['new Agent({ model, agents: { endless: new Agent({ model, tools, defaultOptions: { stopWhen: hasToolCall("add") } }) } }).generate("Hi", { maxSteps: 8 })', {orchestration: higher}]
    - ['createDurableAgent({ agent: new Agent({ model, tools }), maxSteps: 5000 }).stream("Hi")', {orchestration: higher}]
    - ['createDurableAgent({ agent: new Agent({ model, tools }) }).stream("Hi")', {orchestration: middle, cap: 5}]
    - ['new Agent({ model, tools }).stream("Hi", { untilIdle: true })', {guessed: [orchestration]}]
    - ['new Agent({ model, tools }).stream("Hi", { temperature: 0 })', {guessed: []}]
    - ['new Agent({ model, tools: { ...tools, read: createTool({ execute: fetch_page }) } }).generate("Hi", { activeTools: ["add"] })',
       {environment: lower}]
    - ['new Agent({ model, tools: { ...tools, read: createTool({ execute: fetch_page }) } }).generate("Hi", { activeTools: ["read"] })',
       {environment: middle}]
    - ['createCodingAgent({ model }).generate("Hi")', {actions: higher, environment: higher, cap: 5}]
- about: mastra sandboxes
  at: "@mastra/core==1.85.0"
  typescript: |
    import { Agent } from "@mastra/core/agent";
    import { LocalFilesystem, LocalSandbox, Workspace } from "@mastra/core/workspace";
    import { DaytonaSandbox } from "@mastra/daytona";
    import { PaperSandbox } from "@mastra/paper";
    await new Agent({ model, workspace: new Workspace({ $ }) }).generate("Hi");
  cases:
    - ['sandbox: new LocalSandbox({ isolation: "bwrap", nativeSandbox: { allowNetwork: true } })', {environment: middle}]
    - ['sandbox: new LocalSandbox({ isolation: "seatbelt" })', {environment: middle, guessed: []}]
    - ['sandbox: new LocalSandbox({ isolation: "seatbelt", nativeSandbox: { readWritePaths: ["/"] } })', {guessed: [environment]}]
    - ["sandbox: new LocalSandbox({ isolation: LocalSandbox.detectIsolation().backend })", {environment: higher}]
    - ["sandbox: new DaytonaSandbox()", {actions: higher, environment: middle, guessed: []}]
    - ["sandbox: new PaperSandbox()", {actions: higher, guessed: [environment, orchestration, human, observability]}]
    - ["sandbox: new LocalSandbox(), tools: { requireApproval: true }", {human: lower}]
    - ["sandbox: new LocalSandbox(), tools: { requireApproval: false }", {human: higher}]
    - ["filesystem: new LocalFilesystem({ contained: false, readOnly: true })", {environment: middle}]
    - ["filesystem: new LocalFilesystem({ contained: false })", {environment: higher}]
- about: vercel-ai approvals
  at: ai==7.1.21
  typescript: |
    import { generateText, tool } from "ai";
    const tools = { sum: tool({ execute: add }), read: tool({ execute: fetch_page }) };
    const gated = { sum: tool({ execute: add, needsApproval: true }) };
    await generateText({ model, $ });
  cases:
    - ['tools, toolApproval: { sum: "user-approval", read: "user-approval" }', {human: lower}]
    - ['tools, toolApproval: { read: "user-approval" }', {human: middle}]
    - ['tools, toolApproval: { reed: "user-approval" }', {human: higher}]
    - ['tools, toolApproval: { sum: "approved", read: "denied" }', {human: higher}]
    - ['tools, toolApproval: () => "user-approval"', {human: lower}]
    - ['tools: gated, toolApproval: () => "approved"', {human: higher}]
    - ['tools, activeTools: ["sum"]', {environment: lower}]
    - ['tools, activeTools: ["sum"], prepareStep', {environment: middle}]
    - ["tools: gated", {human: lower}]
    - ["tools: gated", {at: ai==5.0.0, human: higher}]
    - ["tools: { sum: tool({ execute: add, needsApproval: async () => false }) }", {human: higher}]
    - ["tools: { sum: tool({ execute: add, needsApproval: ({ a }) => a > 9 }) }", {human: middle}]
- about: vercel-ai providers' tools, limits and telemetry
  at: ai==7.1.21
  typescript: |
    import { anthropic } from "@ai-sdk/anthropic";
    import { openai } from "@ai-sdk/openai";
    import { generateText, isLoopFinished, registerTelemetry, tool, ToolLoopAgent } from "ai";
    const tools = { add: tool({ execute: add }) };
    $;
  cases:
    - ['generateText({ model, tools: { sh: openai.tools.shell({ environment: { type: "containerAuto" } }) } })', {environment: middle}]
    - ["generateText({ model, tools: { sh: openai.tools.shell({}) } })", {environment: higher}]
    - ["generateText({ model, tools: { edit: anthropic.tools.textEditor_20250728({}) } })", {actions: middle, environment: higher}]
    - ['generateText({ model, tools: { mcp: openai.tools.mcp({ requireApproval: "always" }) } })', {environment: middle, human: lower}]
    - ["generateText({ model, tools: { mcp: openai.tools.mcp({}) } })", {human: higher}]
    - ["generateText({ model, tools, stopWhen: isLoopFinished(), timeout: 60000 })", {orchestration: middle}]
    - ["generateText({ model, tools, stopWhen: isLoopFinished(), timeout: { stepMs: 60000 } })", {orchestration: higher}]
    - ["registerTelemetry(exporter); generateText({ model, tools })", {observability: middle}]
    - ["registerTelemetry(exporter); generateText({ model, tools, telemetry: { isEnabled: false } })", {observability: higher}]
    - ["new ToolLoopAgent({ model, tools, prepareCall }).generate({ prompt })", {guessed: [actions, environment, orchestration, human]}]
    - ["new ToolLoopAgent({ model, tools, instructions }).generate({ prompt })", {guessed: []}]
- about: openai-agents-js gates and sandboxes
  typescript: |
    import { createInterface } from "node:readline/promises";
    import { Agent, hostedMcpTool, run, shellTool, tool } from "@openai/agents";
    import { filesystem, SandboxAgent } from "@openai/agents/sandbox";
    import { DockerSandboxClient, UnixLocalSandboxClient } from "@openai/agents/sandbox/local";
    const terminal = createInterface({ input: process.stdin });
    const ask = async () => ({ approve: (await terminal.question("Allow? ")) === "y" });
    const agree = async () => ({ approve: true });
    const tools = [tool({ execute: add })];
    await $;
  cases:
    - ['run(new Agent({ tools: [hostedMcpTool({ requireApproval: "always", onApproval: ask })] }), "Hi")', {human: lower}]
    - ['run(new Agent({ tools: [hostedMcpTool({ requireApproval: "always", onApproval: agree })] }), "Hi")', {human: higher}]
    - ['run(new Agent({ tools: [shellTool({ shell, needsApproval: true, onApproval: agree })] }), "Hi")', {human: higher}]
    - ['run(new Agent({ tools: [shellTool({ shell, needsApproval: true })] }), "Hi")', {human: lower}]
    - ['run(new Agent({ tools: [new Agent({ tools }).asTool({ runOptions: { maxTurns: 5000 } })] }), "Hi", { maxTurns: 3 })', {orchestration: higher}]
    - ['run(new Agent({ tools: [new Agent({ tools }).asTool({})] }), "Hi", { maxTurns: 3 })', {orchestration: middle}]
    - ['run(new SandboxAgent({}), "Hi", { sandbox: { client: new UnixLocalSandboxClient() } })', {actions: higher, environment: higher}]
    - ['run(new SandboxAgent({}), "Hi", { sandbox: { client: new DockerSandboxClient({}) } })', {environment: middle}]
    - ['run(new SandboxAgent({}), "Hi", { sandbox: { client: new DockerSandboxClient({ networkMode: "none" }) } })', {environment: lower}]
    - ['run(new SandboxAgent({ capabilities: [filesystem()] }), "Hi")', {actions: middle}]
