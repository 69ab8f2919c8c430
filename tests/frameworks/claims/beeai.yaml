- about: beeai
  python: |
    from beeai_framework.agents.lite import LiteAgent
    from beeai_framework.agents.react import ReActAgent
    from beeai_framework.agents.requirement import RequirementAgent
    from beeai_framework.agents.requirement.requirements.ask_permission import AskPermissionRequirement
    from beeai_framework.middleware.trajectory import GlobalTrajectoryMiddleware
    from beeai_framework.tools import tool
    from beeai_framework.tools.code import PythonTool, ShellTool
    tools = [tool(add)]
    $
  cases:
    - ['RequirementAgent(tools=tools).run("Hi")', {sure actions: middle, cap: 20, human: higher, observability: higher}]
    - ['RequirementAgent(tools=tools).run("Hi").middleware(GlobalTrajectoryMiddleware())', {observability: middle}]
    - ['ReActAgent(llm, tools).run("Hi")', {cap: 10}]
    - ['ReActAgent(llm, tools).run("Hi", max_iterations=4)', {cap: 4}]
    - ['LiteAgent(tools=tools).run("Hi")', {orchestration: higher}]
    - ['RequirementAgent(tools=[PythonTool(url)]).run("Hi")', {actions: higher, environment: middle}]
    - ['RequirementAgent(tools=[ShellTool()]).run("Hi")', {environment: higher}]
    - ['RequirementAgent(tools=tools, requirements=[AskPermissionRequirement()]).run("Hi")', {human: lower}]
    - ['RequirementAgent(tools=tools, requirements=[AskPermissionRequirement(always_allow=True)]).run("Hi")', {human: higher}]
- about: beeai-js
  typescript: |
    import { ReActAgent } from "beeai-framework/agents/react/agent";
    import { CalculatorTool } from "beeai-framework/tools/calculator";
    import { PythonTool } from "beeai-framework/tools/python/python";
    await new ReActAgent({ llm, $ }).run({ prompt: "Hi" });
  cases:
    - ["tools: [new CalculatorTool()]", {sure actions: middle, environment: lower, cap: 10}]
    - ["tools: [new PythonTool({})], execution: { maxIterations: 4 }", {actions: higher, environment: middle, cap: 4}]
- about: beeai's workflow
  python: |
    from beeai_framework.tools import tool
    from beeai_framework.workflows.agent import AgentWorkflow
    workflow = AgentWorkflow()
    workflow.add_agent(llm=llm, tools=[tool(add)]$)
    workflow.run(["Hi"])
  cases:
    - ["", {cap: 20}]
- about: beeai-js's agents that add to their defaults
  typescript: |
    import { RequirementAgent } from "beeai-framework/agents/requirement/agent";
    import { ToolCallingAgent } from "beeai-framework/agents/toolCalling/agent";
    import { CalculatorTool } from "beeai-framework/tools/calculator";
    const tools = [new CalculatorTool()];
    $
  cases:
    - ['new ToolCallingAgent({ tools }).run({ prompt: "Hi" })', {sure orchestration: middle, cap: 20}]
    - ['new ToolCallingAgent({ tools }).run({ prompt: "Hi" }, { execution: { totalMaxRetries: 50 } })', {cap: 50}]
    - ['new RequirementAgent({ tools, execution: { maxRetriesPerStep: 1 } }).run({ prompt: "Hi" })', {cap: 20}]
    - ['new RequirementAgent({ tools, execution: { maxIterations: 30 } }).run({ prompt: "Hi" })', {cap: 30}]
