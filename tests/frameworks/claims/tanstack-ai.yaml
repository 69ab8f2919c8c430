- about: tanstack-ai
  typescript: |
    import { chat, maxIterations, toolDefinition, untilFinishReason } from "@tanstack/ai";
    const tools = [toolDefinition({ name: "page" }).server(fetch_page)];
    chat({ adapter, messages, $ });
  cases:
    - ["", {status: no_agent}]
    - [tools, {sure environment: middle, cap: 5, human: higher}]
    - ["tools, agentLoopStrategy: maxIterations(12)", {cap: 12}]
    - ['tools, agentLoopStrategy: untilFinishReason(["stop"])', {orchestration: higher}]
    - ['tools: [toolDefinition({ name: "add", needsApproval: true }).server(add)]', {human: lower}]
