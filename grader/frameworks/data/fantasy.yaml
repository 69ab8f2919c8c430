name: fantasy
title: Fantasy
language: go
imports: [charm.land/fantasy]
---
# Read from v0.41.2: agent.go.
distributions: [charm.land/fantasy]
searches: ['"charm.land/fantasy" filename:go.mod']
releases: {"0.41.2": 2026-08-19}
example: |
  package main

  import "charm.land/fantasy"

  func add(ctx context.Context, pair Pair, call fantasy.ToolCall) (int, error) { return pair.A + pair.B, nil }

  func main() {
  	adder := fantasy.NewAgentTool("add", "Adds two numbers", add)
  	fantasy.NewAgent(model, fantasy.WithTools(adder))
  }
symbols:
  fantasy.NewAgent:
    role: agent
    tools: [WithTools]
    defaults: {StepCountIs: null}
    facts:
      loop:
        - when: {has_tools: true}
          loop: repeats
          caps: {StepCountIs: steps}
          note: the model is called again for as long as it calls tools
