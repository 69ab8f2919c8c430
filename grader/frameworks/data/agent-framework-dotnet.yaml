name: agent-framework-dotnet
title: Microsoft Agent Framework for .NET
language: csharp
imports: [Microsoft.Agents.AI]
---
# Read from dotnet-1.17.0: ChatClientExtensions.cs and Workflows/GroupChatManager.cs. An agent's loop is that of
# Microsoft.Extensions.AI.
distributions: [Microsoft.Agents.AI]
searches: ['"Microsoft.Agents.AI" extension:csproj']
releases: {"1.0.0": 2026-04-02, "1.17.0": 2026-08-04}
example: |
  using Microsoft.Agents.AI;

  var agent = client.AsAIAgent(tools: [AIFunctionFactory.Create(Add)]);
  await agent.RunAsync("2 + 3?");

  static int Add(int a, int b) => a + b;
symbols:
  ChatClientAgent:
    role: agent
    tools: [tools, Tools]
    defaults: {MaximumIterationsPerRequest: 40}
    facts:
      loop:
        - when: {has_tools: true}
          loop: repeats
          caps: {MaximumIterationsPerRequest: steps}
          note: the model is called again for as long as it calls functions
  AsAIAgent: {like: ChatClientAgent}
  CreateAIAgent: {like: ChatClientAgent}
  CreateAIAgentAsync: {like: ChatClientAgent}
  BuildAIAgent: {like: ChatClientAgent}
  AddAIAgent: {like: ChatClientAgent}
  WorkflowBuilder: {role: graph}
  AgentWorkflowBuilder.BuildSequential: {role: team}
  AgentWorkflowBuilder.BuildConcurrent: {role: team}
  AgentWorkflowBuilder.CreateGroupChatBuilderWith:
    role: team
    defaults: {MaximumIterationCount: 40}
    facts: {loop: [{loop: repeats, caps: {MaximumIterationCount: steps}, note: a manager picks the next agent}]}
  AgentWorkflowBuilder.CreateHandoffBuilderWith:
    role: team
    facts: {loop: [{loop: repeats, guessed: true, note: the agents hand the task to each other}]}
  MapDevUI: {role: switch, facts: {page: [{output: interface, guessed: true, note: DevUI shows each step}]}}
