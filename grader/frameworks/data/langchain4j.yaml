name: langchain4j
title: LangChain4j
language: java
imports: [dev.langchain4j, io.quarkiverse.langchain4j]
---
# Read from 1.19.0: service/tool/ToolService.java, SupervisorAgentServiceImpl.java and LoopAgentServiceImpl.java,
# and from DefaultAiServices.java of earlier releases.
distributions: ["dev.langchain4j:langchain4j", "dev.langchain4j:langchain4j-bom"]
searches: ['"langchain4j" filename:pom.xml', '"langchain4j" filename:build.gradle']
releases: {"0.22.0": 2023-08-29, "0.34.0": 2024-09-05, "1.19.0": 2026-08-14}
example: |
  import dev.langchain4j.agent.tool.Tool;
  import dev.langchain4j.service.AiServices;

  class Main {
    @Tool
    int add(int a, int b) { return a + b; }

    Assistant assistant = AiServices.builder(Assistant.class).tools(new Main()).build();
  }
symbols:
  AiServices.builder:
    role: agent
    tools: [tools, toolProvider, ToolBox, McpToolBox]
    defaults: {maxSequentialToolsInvocations: {since: {"0": 10, "0.34.0": 100}}}
    facts:
      loop:
        - when: {has_tools: true}
          loop: repeats
          caps: {maxToolCallingRoundTrips: steps, maxSequentialToolsInvocations: steps}
          note: the model is called again for as long as it calls tools
  AiServices.create: {role: chain}
  AiService: {like: AiServices.builder, tools: [Tool, tools, toolProvider]} # Spring Boot gives it every bean's tools
  RegisterAiService: {like: AiServices.builder}
  AgenticServices.agentBuilder: {like: AiServices.builder}
  AgenticServices.supervisorBuilder:
    role: team
    defaults: {maxAgentsInvocations: 10}
    facts: {loop: [{loop: repeats, caps: {maxAgentsInvocations: steps}, note: a supervisor picks the next agent}]}
  SupervisorAgent: {like: AgenticServices.supervisorBuilder}
  AgenticServices.loopBuilder:
    role: team
    defaults: {maxIterations: null}
    facts: {loop: [{loop: repeats, caps: {maxIterations: steps}, note: its agents run until a condition holds}]}
  LoopAgent: {like: AgenticServices.loopBuilder}
  AgenticServices.sequenceBuilder: {role: team}
  ConversationalChain.builder: {role: chain}
  ConversationalRetrievalChain.builder: {role: chain}
  WebSearchTool.from: {role: tool, facts: {does: [{action: network}]}}
  Judge0JavaScriptExecutionTool: {role: tool, facts: {does: [{action: runs_code, note: the code runs at Judge0}]}}
  GraalVm*ExecutionTool: {role: tool, facts: {does: [{action: runs_code, reach: confined, guessed: true}]}}
  AgenticServices.humanInTheLoopBuilder: {role: switch, facts: {pause: [{gate: sometimes, note: a step asks a person}]}}
  logRequests: {role: switch, facts: {print: [{output: log, guessed: true, note: requests to the model are logged}]}}
  logResponses: {like: logRequests}
