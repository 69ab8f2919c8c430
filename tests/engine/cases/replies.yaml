- about: the application replaces the method by which AutoGen asks
  python: |
    from autogen import AssistantAgent, UserProxyAgent
    class Proxy(UserProxyAgent):
        def get_human_input(self, prompt): return $
    Proxy("proxy", human_input_mode="ALWAYS").initiate_chat(AssistantAgent("coder"), message="Go")
  cases:
    - ['""', {sure human: higher}]
    - ['"exit"', {sure human: null}]
    - [input(prompt), {sure human: lower}]
    - [self.window.reply, {human: lower, sure human: null}]

- about: a reply that is stored on the paused run of Agno
  python: |
    from agno.agent import Agent
    from agno.tools import tool
    agent = Agent(tools=[tool(requires_confirmation=True)(add)])
    paused = agent.run("Go")
    for call in paused.tools_requiring_confirmation:
        call.confirmed = $
    agent.continue_run(run_response=paused)
  cases:
    - ["True", {sure human: null}]
    - ['input("Go on?") == "y"', {sure human: lower}]

- about: a reply that is stored on Pydantic AI's results
  python: |
    from pydantic_ai import Agent, DeferredToolResults, Tool
    agent = Agent("model", tools=[Tool(add, requires_approval=True)])
    paused, replies = agent.run_sync("Go"), DeferredToolResults()
    for call in paused.output.approvals:
        replies.approvals[call.tool_call_id] = $
    agent.run_sync(deferred_tool_results=replies)
  cases:
    - ["True", {sure human: null}]
    - ['input("Go on?") == "y"', {sure human: lower}]

- about: a function that picks the calls to be approved
  typescript: |
    import { generateText, tool } from "ai";
    const ASK = process.env.ASK === "1";
    await generateText({ model, tools: { add: tool({ needsApproval: ({ a }) => $, execute: add }) } });
  cases:
    - [ASK, {sure human: higher}]
    - [a > 100, {sure human: middle}]
