name: semantic-kernel-dotnet
title: Semantic Kernel for .NET
language: csharp
imports: [Microsoft.SemanticKernel]
---
# Read from dotnet-1.80.0: FunctionCallsProcessor.cs, TerminationStrategy.cs and GroupChatManager.cs.
distributions: [Microsoft.SemanticKernel]
searches: ['"Microsoft.SemanticKernel" extension:csproj']
releases: {"1.0.1": 2023-12-18, "1.80.0": 2026-08-18}
example: |
  using Microsoft.SemanticKernel;

  kernel.Plugins.AddFromType<Maths>();
  await kernel.InvokePromptAsync("2 + 3?", new(new() { FunctionChoiceBehavior = FunctionChoiceBehavior.Auto() }));

  class Maths
  {
      [KernelFunction]
      public int Add(int a, int b) => a + b;
  }
symbols:
  FunctionChoiceBehavior.Auto:
    role: agent
    tools: ["*"]
    defaults: {MaximumAutoInvokeAttempts: 128}
    facts:
      loop:
        - loop: repeats
          caps: {MaximumAutoInvokeAttempts: steps}
          note: the model is called again for as long as it calls functions
  AutoInvokeKernelFunctions: {like: FunctionChoiceBehavior.Auto}
  FunctionChoiceBehavior.Required:
    role: agent
    tools: ["*"]
    facts: {loop: [{loop: once, note: functions are offered in the first request only}]}
  FunctionCallingStepwisePlanner: {like: FunctionChoiceBehavior.Required, facts: {loop: [{loop: once, note: a planner picks the steps}]}}
  HandlebarsPlanner: {like: FunctionCallingStepwisePlanner}
  SequentialPlanner: {like: FunctionCallingStepwisePlanner}
  ActionPlanner: {like: FunctionCallingStepwisePlanner}
  StepwisePlanner: {like: FunctionCallingStepwisePlanner}
  ChatCompletionAgent: {role: agent}
  AzureAIAgent: {role: agent}
  OpenAIAssistantAgent: {role: agent}
  AgentGroupChat:
    role: team
    defaults: {MaximumIterations: 99}
    facts: {loop: [{loop: repeats, caps: {MaximumIterations: steps}, note: the agents take turns}]}
  GroupChatOrchestration:
    role: team
    defaults: {MaximumInvocationCount: null}
    facts: {loop: [{loop: repeats, caps: {MaximumInvocationCount: steps}, note: a manager picks the next agent}]}
  MagenticOrchestration: {like: GroupChatOrchestration}
  HandoffOrchestration: {role: team, facts: {loop: [{loop: repeats, note: the agents hand the task to each other}]}}
  SessionsPythonPlugin: {role: tool, facts: {does: [{action: runs_code, note: the code runs in an Azure session}]}}
  CodeInterpreterToolDefinition: {role: tool, facts: {does: [{action: runs_code, note: the code runs at the model's provider}]}}
  WebSearchEnginePlugin: {role: tool, facts: {does: [{action: network}]}}
  ImportPluginFromOpenApiAsync: {like: WebSearchEnginePlugin}
