- about: strands-js agent
  typescript: |
    import { Agent, tool } from "@strands-agents/sdk";
    import { HumanInTheLoop } from "@strands-agents/sdk/vended-interventions/hitl";
    import { bash } from "@strands-agents/sdk/vended-tools/bash";
    const tools = [tool({ name: "add", callback: add })];
    await new Agent({ $ }).invoke("Hi");
  cases:
    - [tools, {sure actions: middle, sure orchestration: higher, human: higher, observability: middle}]
    - ["tools, printer: false", {observability: higher}]
    - ["tools: [bash]", {sure actions: higher, sure environment: higher}]
    - ["tools, interventions: [new HumanInTheLoop()]", {human: lower}]
    - ['tools, interventions: [new HumanInTheLoop({ allowedTools: ["add"] })]', {human: higher}]
- about: strands-js caps
  typescript: |
    import { Agent, Swarm, tool } from "@strands-agents/sdk";
    $
  cases:
    - ['await new Agent({ tools: [tool({ callback: add })] }).invoke("Hi", { limits: { turns: 6 } });', {cap: 6}]
    - ['await new Swarm({ nodes: [new Agent({}), new Agent({})] }).invoke("Hi");', {orchestration: higher}]
    - ['await new Swarm({ nodes: [new Agent({}), new Agent({})], maxSteps: 9 }).invoke("Hi");', {orchestration: middle, cap: 9}]
