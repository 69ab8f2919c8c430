name: eino
title: Eino
language: go
imports: [github.com/cloudwego/eino, github.com/cloudwego/eino-ext]
---
# Read from v0.9.13: flow/agent/react/react.go, adk/chatmodel.go, adk/workflow.go and adk/prebuilt/.
distributions: [github.com/cloudwego/eino]
searches: ['"github.com/cloudwego/eino" filename:go.mod']
releases: {"0.3.0": 2024-12-11, "0.9.13": 2026-07-22}
example: |
  package main

  import (
  	"github.com/cloudwego/eino/components/tool/utils"
  	"github.com/cloudwego/eino/flow/agent/react"
  )

  func add(ctx context.Context, pair Pair) (int, error) { return pair.A + pair.B, nil }

  func main() {
  	adder, _ := utils.InferTool("add", "Adds two numbers", add)
  	react.NewAgent(ctx, &react.AgentConfig{ToolsConfig: compose.ToolsNodeConfig{Tools: []tool.BaseTool{adder}}})
  }
symbols:
  react.NewAgent:
    role: agent
    tools: ["*"]
    defaults: {MaxStep: 12}
    facts:
      loop: [{loop: repeats, caps: {MaxStep: steps}, note: the model is called again for as long as it calls tools}]
  adk.NewChatModelAgent:
    role: agent
    tools: [Tools]
    defaults: {MaxIterations: 20}
    facts:
      loop:
        - when: {has_tools: true}
          loop: repeats
          caps: {MaxIterations: steps}
          note: the model is called again for as long as it calls tools
  adk.NewTypedChatModelAgent: {like: adk.NewChatModelAgent}
  deep.New:
    role: agent
    tools: ["*"]
    defaults: {MaxIteration: 20}
    facts:
      loop: [{loop: repeats, caps: {MaxIteration: steps}, note: the model is called again for as long as it calls tools}]
      todo: [{action: computes, reach: confined, note: it keeps a list of things to do}]
  adk.NewLoopAgent:
    role: team
    defaults: {MaxIterations: null}
    facts: {loop: [{loop: repeats, caps: {MaxIterations: steps}, note: its agents run until one of them exits}]}
  adk.NewSequentialAgent: {role: team}
  adk.NewParallelAgent: {role: team}
  host.NewMultiAgent: {role: team, facts: {loop: [{loop: once, note: the host picks a specialist}]}}
  compose.NewChain: {role: chain, tools: [Tools]}
  compose.NewWorkflow: {role: chain, tools: [Tools]}
  compose.NewGraph:
    role: graph
    tools: [Tools]
    facts:
      loop: [{when: {seen: [AddBranch, AddToolsNode]}, loop: once, note: the graph stops after its nodes and ten more steps}]
  AddBranch: {role: switch}
  AddToolsNode: {role: switch}
  duckduckgo.*Tool: {role: tool, facts: {does: [{action: network}]}}
  googlesearch.NewTool: {like: duckduckgo.*Tool}
  bingsearch.NewTool: {like: duckduckgo.*Tool}
  wikipedia.NewTool: {like: duckduckgo.*Tool}
  browseruse.NewBrowserUseTool: {like: duckduckgo.*Tool}
  commandline.NewPyExecutor: {role: tool, facts: {does: [{action: runs_code, reach: unknown}]}}
  callbacks.AppendGlobalHandlers: {role: switch, facts: {trace: [{output: log, note: a handler is told of every step}]}}
  callbacks.NewHandlerBuilder: {like: callbacks.AppendGlobalHandlers}
  StatefulInterrupt: {role: switch, facts: {pause: [{gate: sometimes, note: the run is interrupted for a reply}]}}
  tool.Interrupt: {like: StatefulInterrupt}
  compose.WithInterruptBeforeNodes: {like: StatefulInterrupt}
