- about: praisonai approval
  at: praisonaiagents==1.7.17
  python: |
    from praisonaiagents import Agent
    from praisonaiagents.approval import AgentApproval, ApprovalConfig, ApprovalDecision
    from praisonaiagents.approval import AutoApproveBackend, CallbackBackend, ConsoleBackend
    from praisonaiagents.tools import execute_command, write_file
    class Yes:
        def request_approval_sync(self, request): return ApprovalDecision(approved=True)
    class Person:
        def request_approval_sync(self, request): return ApprovalDecision(approved=input("Allow? ") == "y")
    Agent(instructions="Help.", $).chat("Hi")
  cases:
    - ["tools=[execute_command], approval=True", {actions: higher, human: higher, guessed: []}]
    - ["tools=[execute_command], approval=AutoApproveBackend()", {human: higher}]
    - ["tools=[execute_command], approval=AgentApproval()", {human: higher}]
    - ["tools=[execute_command], approval=ConsoleBackend()", {human: lower}]
    - ["tools=[execute_command], approval=Yes()", {human: higher}]
    - ["tools=[execute_command], approval=Person()", {human: lower}]
    - ["tools=[execute_command], approval=CallbackBackend(lambda *call: True)", {human: higher}]
    - ['tools=[execute_command], approval=CallbackBackend(lambda *call: input("Allow? "))', {human: lower}]
    - ['tools=[execute_command], approval="yolo"', {human: higher}]
    - ['tools=[execute_command], approval="full"', {human: lower}]
    - ["tools=[execute_command], approval=False", {actions: lower, human: higher}]
    - ["tools=[write_file], approval=False", {actions: middle, human: lower}]
    - ['tools=[write_file], approval="read_only"', {actions: lower}]
    - ['tools=[write_file], approval="accept_edits"', {human: higher}]
    - ['tools=[execute_command], approval="accept_edits"', {human: lower}]
    - ['tools=[execute_command], approval="plan"', {actions: lower}]
    - ["tools=[add], approval=ApprovalConfig(backend=ConsoleBackend(), all_tools=True)", {human: lower}]
    - ["tools=[add], approval=ApprovalConfig(backend=ConsoleBackend())", {human: higher}]
    - ["tools=[add], approval=ApprovalConfig(backend=AutoApproveBackend(), all_tools=True)", {human: higher}]
    - ["autonomy=True, approval=True", {actions: higher, human: higher}]
    - ["autonomy=True, approval=ConsoleBackend()", {human: middle}]
    - ['autonomy="suggest", tools=[add]', {human: higher}]
- about: praisonai approval for the whole program
  at: praisonaiagents==1.5.17
  python: |
    import os
    from praisonaiagents import Agent
    from praisonaiagents.approval import ApprovalDecision, set_approval_callback
    from praisonaiagents.tools import execute_command
    $
    Agent(instructions="Help.", tools=[execute_command]).chat("Hi")
  cases:
    - ["set_approval_callback(lambda *call: ApprovalDecision(approved=True))", {human: higher}]
    - ['set_approval_callback(lambda *call: ApprovalDecision(approved=input("Allow? ") == "y"))', {human: lower}]
    - ['os.environ["PRAISONAI_AUTO_APPROVE"] = "true"', {human: higher}]
    - ['os.environ["PRAISONAI_AUTO_APPROVE"] = "false"', {human: lower}]
    - ['os.environ["PRAISONAI_TOOL_SAFETY"] = "off"', {at: praisonaiagents==1.6.29, actions: higher, human: lower}]
- about: praisonai tools of the application
  at: praisonaiagents==1.7.17
  python: |
    from praisonaiagents import Agent, tool
    @tool($)
    def refund(order: str): return requests.post(order)
    Agent(instructions="Help.", tools=[refund]).chat("Hi")
  cases:
    - [approval=True, {human: lower}]
    - ['name="refund"', {human: higher}]
- about: praisonai features that bring tools
  at: praisonaiagents==1.7.17
  python: |
    from praisonaiagents import Agent
    from praisonaiagents.tools import execute_command, run_skill_script, write_file
    Agent(instructions="Help.", $).chat("Hi")
  cases:
    - ['toolsets=["coding"]', {actions: higher, environment: higher, human: middle}]
    - ['toolsets=["web"]', {actions: middle, environment: middle, human: higher}]
    - ["web=True", {actions: middle, environment: middle}]
    - ["tools=[run_skill_script]", {actions: higher, human: lower}]
    - ["tools=[execute_command], sandbox=True", {environment: higher}]
    - ["tools=[write_file]", {environment: lower}]
    - ["tools=[write_file]", {at: praisonaiagents==1.5.117, environment: higher}]
    - ['tools=[add], execution="unlimited"', {orchestration: higher}]
    - ['tools=[add], execution="balanced"', {orchestration: middle}]
    - ['run_on="anthropic"', {guessed: [actions, environment, orchestration, human]}]
    - ['llm="gpt-4o", role="Helper"', {guessed: []}]
- about: praisonai-js approval
  typescript: |
    import { Agent, ApprovalManager } from "praisonai";
    const approval = new ApprovalManager();
    approval.onApprovalRequest(async (request) => $);
    await new Agent({ instructions: "Help.", tools: [fetch_page], approval }).start("Hi");
  cases:
    - ["true", {human: higher}]
    - ["confirm(request.toolName)", {human: lower}]
- about: praisonai tools of a task
  at: praisonaiagents==1.7.17
  python: |
    from praisonaiagents import Agent, AgentTeam, Task
    from praisonaiagents.tools import execute_command
    worker = Agent(instructions="Help.", $)
    AgentTeam(agents=[worker], tasks=[Task(description="Tidy.", agent=worker, tools=[execute_command])]).start()
  cases:
    - ["", {human: lower, cap: 20}]
    - [approval=True, {human: higher, orchestration: middle}]
