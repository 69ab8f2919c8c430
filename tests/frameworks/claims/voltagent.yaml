- about: voltagent agent
  typescript: |
    import { Agent, createTool, LocalSandbox, Memory, NodeFilesystemBackend, Workspace } from "@voltagent/core";
    import { hasToolCall } from "ai";
    const tools = [createTool({ name: "add", execute: add })];
    await new Agent({ name: "a", $ }).generateText("Hi");
  cases:
    - ["", {actions: lower, sure orchestration: lower}]
    - [tools, {actions: middle, cap: 5, sure human: higher, observability: higher}]
    - [tools, {at: "@voltagent/core==0.1.86", cap: 10}]
    - ["tools, maxSteps: 30", {cap: 30}]
    - ['tools, stopWhen: hasToolCall("add")', {orchestration: higher}]
    - ["tools, memory: new Memory({})", {observability: middle}]
    - ["tools, memory: false", {observability: higher}]
    - ['tools: [createTool({ name: "add", execute: add, needsApproval: true })]', {human: lower}]
    - ["workspace: new Workspace({})", {actions: middle, environment: lower, cap: 100, orchestration: higher}]
    - ["workspace: new Workspace({ sandbox: new LocalSandbox() })", {sure actions: higher, sure environment: higher}]
    - ["workspace: { sandbox: new LocalSandbox() }", {actions: higher, environment: higher}]
    - ['workspace: new Workspace({ sandbox: new LocalSandbox({ isolation: { provider: "bwrap" } }) })', {environment: middle}]
    - ["workspace: new Workspace({ filesystem: { backend: new NodeFilesystemBackend() } })", {environment: lower}]
    - ["workspace: new Workspace({ filesystem: { backend: new NodeFilesystemBackend({ contained: false, virtualMode: false }) } })",
       {environment: higher}]
