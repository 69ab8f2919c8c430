name: google-adk-java
title: Google ADK for Java
language: java
imports: [com.google.adk]
---
# Read from v1.8.0: agents/{LlmAgent,LoopAgent,RunConfig}.java and codeexecutors/.
distributions: ["com.google.adk:google-adk"]
searches: ['"google-adk" filename:pom.xml', '"google-adk" filename:build.gradle']
releases: {"0.1.0": 2025-05-20, "1.8.0": 2026-08-17}
example: |
  import com.google.adk.agents.LlmAgent;
  import com.google.adk.tools.FunctionTool;

  class Main {
    public static int add(int a, int b) { return a + b; }

    static LlmAgent ROOT_AGENT = LlmAgent.builder().tools(FunctionTool.create(Main.class, "add")).build();
  }
symbols:
  LlmAgent.builder:
    role: agent
    tools: [tools]
    defaults: {MaxLlmCalls: 500, maxSteps: null}
    facts:
      loop:
        - when: {has_tools: true}
          loop: repeats
          caps: {MaxLlmCalls: steps, maxSteps: steps}
          note: the model is called again for as long as it calls tools
  LoopAgent.builder:
    role: team
    defaults: {maxIterations: null}
    facts: {loop: [{loop: repeats, caps: {maxIterations: steps}, note: its agents run until one of them escalates}]}
  SequentialAgent.builder: {role: team}
  ParallelAgent.builder: {role: team}
  GoogleSearchTool: {role: tool, facts: {does: [{action: network}]}}
  BuiltInCodeExecutor: {role: tool, facts: {does: [{action: runs_code, note: the code runs at the model's provider}]}}
  BuiltInCodeExecutionTool: {like: BuiltInCodeExecutor}
  VertexAiCodeExecutor: {like: BuiltInCodeExecutor}
  ContainerCodeExecutor: {role: tool, facts: {does: [{action: runs_code, note: the code runs in a container}]}}
  AdkWebServer.start: {role: switch, facts: {page: [{output: interface, note: the web page shows each event}]}}
  LoggingPlugin: {role: switch, facts: {print: [{output: log, note: the plug-in logs each event}]}}
  requestConfirmation: {role: switch, facts: {pause: [{gate: sometimes, note: a tool asks for confirmation}]}}
