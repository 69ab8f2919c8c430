- about: mcp-agent
  files:
    mcp_agent.config.yaml: &servers |
      mcp:
        servers:
          fetch: {command: uvx, args: [mcp-server-fetch]}
          shell: {command: npx, args: ["@wonderwhy-er/desktop-commander"]}
  python: |
    from mcp_agent.agents.agent import Agent
    from mcp_agent.workflows.llm.augmented_llm_openai import OpenAIAugmentedLLM
    async def main():
        async with Agent(name="a", $) as agent:
            llm = await agent.attach_llm(OpenAIAugmentedLLM)
            await llm.generate_str("Hi")
  cases:
    - ["", {sure actions: lower, orchestration: lower}]
    - ['server_names=["fetch"]', {sure actions: middle, environment: middle, cap: 10, human: higher, observability: middle}]
    - ['server_names=["fetch", "shell"]', {actions: higher}]
    - ['server_names=["absent"]', {sure actions: null}]
    - ["server_names=chosen()", {actions: higher}]
    - ["functions=[add], human_input_callback=ask", {human: middle}]
- about: fast-agent
  at: fast-agent-mcp==0.3.23
  files: {fastagent.config.yaml: *servers}
  python: |
    from fast_agent import FastAgent, RequestParams
    fast = FastAgent("App")
    @fast.agent($)
    async def main():
        async with fast.run() as agent:
            await agent("Hi")
  cases:
    - ["", {sure actions: lower, orchestration: lower}]
    - ['servers=["fetch"]', {sure actions: middle, cap: 20, human: higher}]
    - ['servers=["fetch"]', {at: fast-agent-mcp==0.10.48, orchestration: higher}]
    - ['servers=["shell"], request_params=RequestParams(max_iterations=6)', {actions: higher, cap: 6}]
    - ["shell=True, human_input=True", {environment: higher, human: middle}]
    - ["image_gen=True", {environment: higher, orchestration: middle}]
    - ["image_gen=False", {sure environment: lower}]
    - ["", {at: fast-agent-mcp==0.12.0, actions: higher, orchestration: higher, sure orchestration: null}]
    - ["function_tools=[add]", {at: fast-agent-mcp==0.12.0, actions: higher, sure actions: null, environment: lower}]
    - ["function_tools=[add]", {at: fast-agent-mcp==0.10.48, sure actions: middle}]
- about: fast-agent calls tools from code
  at: fast-agent-mcp==0.12.0
  files: {fast-agent.yaml: "ptc: {enabled: $}"}
  python: |
    from fast_agent import FastAgent
    fast = FastAgent("App")
    @fast.agent(function_tools=[add])
    async def main():
        async with fast.run() as agent:
            await agent("Hi")
  cases:
    - ["true", {sure actions: higher, environment: lower}]
    - ["false", {sure actions: middle}]
