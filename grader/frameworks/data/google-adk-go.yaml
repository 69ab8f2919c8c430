name: google-adk-go
title: Google ADK for Go
language: go
imports: [google.golang.org/adk]
---
# Read from v2.2.0: internal/llminternal/base_flow.go, agent/workflowagents/loopagent and tool/functiontool.
distributions: [google.golang.org/adk/v2, google.golang.org/adk]
searches: ['"google.golang.org/adk" filename:go.mod']
releases: {"0.1.0": 2025-11-06, "2.2.0": 2026-08-10}
example: |
  package main

  import (
  	"google.golang.org/adk/agent/llmagent"
  	"google.golang.org/adk/tool/functiontool"
  )

  func add(ctx tool.Context, pair Pair) (int, error) { return pair.A + pair.B, nil }

  func main() {
  	adder, _ := functiontool.New(functiontool.Config{Name: "add", Description: "Adds two numbers"}, add)
  	llmagent.New(llmagent.Config{Model: model, Tools: []tool.Tool{adder}})
  }
symbols:
  llmagent.New:
    role: agent
    tools: [Tools, Toolsets]
    facts:
      loop: [{when: {has_tools: true}, loop: repeats, note: the model is called again for as long as it calls tools}]
  loopagent.New:
    role: team
    defaults: {MaxIterations: null}
    facts: {loop: [{loop: repeats, caps: {MaxIterations: steps}, note: its agents run until one of them escalates}]}
  sequentialagent.New: {role: team}
  parallelagent.New: {role: team}
  geminitool.GoogleSearch: {role: tool, facts: {does: [{action: network}]}}
  full.NewLauncher:
    role: switch
    facts: {page: [{output: interface, guessed: true, note: the launcher's web page shows each event}]}
  RequestConfirmation: {role: switch, facts: {pause: [{gate: sometimes, note: a tool asks for confirmation}]}}
