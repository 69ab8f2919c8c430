name: extensions-ai
title: Microsoft.Extensions.AI
language: csharp
imports: [Microsoft.Extensions.AI]
---
# Read from FunctionInvokingChatClient.cs of 9.7.1 and 10.9.0, and its history.
distributions: [Microsoft.Extensions.AI]
searches: ['"Microsoft.Extensions.AI" extension:csproj']
releases: {"9.4.0": 2025-04-07, "9.7.1": 2025-07-15, "10.9.0": 2026-08-11}
example: |
  using Microsoft.Extensions.AI;

  var client = new ChatClientBuilder(inner).UseFunctionInvocation().Build();
  await client.GetResponseAsync("2 + 3?", new ChatOptions { Tools = [AIFunctionFactory.Create(Add)] });

  static int Add(int a, int b) => a + b;
symbols:
  UseFunctionInvocation:
    role: model
    tools: [Tools]
    defaults: {MaximumIterationsPerRequest: {since: {"0": 10, "9.7.1": 40}}}
    facts:
      loop:
        - loop: repeats
          caps: {MaximumIterationsPerRequest: steps}
          note: the model is called again for as long as it calls functions
  FunctionInvokingChatClient: {like: UseFunctionInvocation}
  HostedCodeInterpreterTool: {role: tool, facts: {does: [{action: runs_code, note: the code runs at the model's provider}]}}
  HostedWebSearchTool: {role: tool, facts: {does: [{action: network}]}}
  ApprovalRequiredAIFunction: {role: switch, facts: {pause: [{gate: sometimes, note: a function waits for approval}]}}
  UseOpenTelemetry: {role: switch, facts: {trace: [{output: log, guessed: true, note: each call is traced}]}}
  UseLogging: {like: UseOpenTelemetry}
