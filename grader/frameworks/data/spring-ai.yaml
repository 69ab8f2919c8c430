name: spring-ai
title: Spring AI
language: java
imports: [org.springframework.ai, com.alibaba.cloud.ai]
---
# Read from v2.0.1: model/tool/DefaultToolCallingManager.java, which has no limit in earlier releases.
distributions: ["org.springframework.ai:spring-ai-bom", "org.springframework.ai:spring-ai"]
searches: ['"spring-ai" filename:pom.xml', '"spring-ai" filename:build.gradle']
releases: {"0.8.0": 2024-02-26, "2.0.1": 2026-08-11}
example: |
  import org.springframework.ai.chat.client.ChatClient;
  import org.springframework.ai.tool.annotation.Tool;

  class Main {
    @Tool(description = "Adds two numbers")
    int add(int a, int b) { return a + b; }

    String answer(ChatClient client) { return client.prompt("2 + 3?").tools(this).call().content(); }
  }
symbols:
  prompt:
    role: model
    tools: [tools, defaultTools, toolCallbacks, defaultToolCallbacks, toolNames, defaultToolNames, functions,
      defaultFunctions, withFunction, withFunctions, withFunctionCallbacks]
    defaults: {maxTotalToolCalls: {since: {"0": null, "2.0.1": 150}}}
    facts:
      loop: [{loop: repeats, caps: {maxTotalToolCalls: steps}, note: the model is called again for as long as it calls tools}]
  Prompt: {like: prompt}
  ReactAgent.builder: {like: prompt, role: agent}
  QuestionAnswerAdvisor: {role: chain}
  QuestionAnswerAdvisor.builder: {role: chain}
  RetrievalAugmentationAdvisor.builder: {role: chain}
  StateGraph: {role: graph}
  SimpleLoggerAdvisor:
    role: switch
    facts: {print: [{output: log, guessed: true, note: the advisor logs requests and replies}]}
  SimpleLoggerAdvisor.builder: {like: SimpleLoggerAdvisor}
