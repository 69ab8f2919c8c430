- about: copilotkit runtime
  typescript: |
    import { BuiltInAgent, CopilotRuntime, defineTool, LangGraphAgent } from "@copilotkit/runtime/v2";
    const tools = [defineTool({ name: "add", execute: add })];
    export const runtime = new CopilotRuntime({ $ });
  cases:
    - ["", {status: no_agent}]
    - ['actions: [{ name: "page", handler: fetch_page }]', {environment: middle, orchestration: higher}]
    - ["agents: { default: new BuiltInAgent({ tools }) }", {actions: middle, sure orchestration: middle}]
    - ["agents: { default: new BuiltInAgent({ tools, maxSteps: 12 }) }", {cap: 12}]
    - ["agents: { default: new LangGraphAgent({ deploymentUrl }) }", {status: graded, sure actions: null}]
- about: copilotkit page
  typescript: |
    import { useCopilotAction } from "@copilotkit/react-core";
    export default function Page() {
      useCopilotAction({ name: "add", $ });
    }
  cases:
    - ["handler: add", {actions: middle, environment: lower, orchestration: higher, human: higher}]
    - ["handler: fetch_page, followUp: false", {environment: middle, orchestration: middle}]
    - ["handler: add, render: Sum", {observability: lower}]
    - ["renderAndWaitForResponse: Question", {human: middle}]
