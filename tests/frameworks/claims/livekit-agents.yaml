- about: livekit-agents
  python: |
    from livekit.agents import Agent, AgentSession, function_tool
    class Assistant(Agent):
        def __init__(self):
            super().__init__(instructions="Help.")
        $
        async def page(self, context, url: str):
            return fetch_page(url)
    async def entrypoint(ctx):
        await AgentSession(llm="openai/gpt-4o").start(agent=Assistant(), room=ctx.room)
  cases:
    - ["", {sure actions: lower, sure orchestration: lower}]
    - ["@function_tool", {actions: middle, sure environment: middle, cap: 3, human: higher}]
    - ["@function_tool()", {actions: middle, cap: 3}]
- about: livekit-agents session
  python: |
    from livekit.agents import Agent, AgentSession, function_tool
    AgentSession($).start(Agent(instructions="Help."))
  cases:
    - ["tools=[function_tool(add)]", {actions: middle, cap: 3}]
    - ["tools=[function_tool(add)], max_tool_steps=8", {cap: 8}]
- about: livekit-agents before 1.0
  at: livekit-agents==0.12.21
  python: |
    from livekit.agents import llm
    from livekit.agents.pipeline import VoicePipelineAgent
    class Functions(llm.FunctionContext):
        @llm.ai_callable()
        def page(self, url: str):
            return fetch_page(url)
    VoicePipelineAgent($).start(room)
  cases:
    - ["", {actions: lower}]
    - ["fnc_ctx=Functions()", {environment: middle, cap: 1}]
- about: livekit-agents-js
  typescript: |
    import { llm, voice } from "@livekit/agents";
    const agent = new voice.Agent({ instructions: "Help.", tools: { page: llm.tool({ execute: fetch_page }) } });
    await new voice.AgentSession({ $ }).start({ agent });
  cases:
    - ["", {sure environment: middle, cap: 3}]
    - ["maxToolSteps: 8", {cap: 8}]
    - ["voiceOptions: { maxToolSteps: 6 }", {cap: 6}]
