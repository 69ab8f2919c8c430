name: genkit-go
title: Genkit for Go
language: go
imports: [github.com/firebase/genkit/go, github.com/genkit-ai/genkit/go]
---
# Read from go/v1.7.0: ai/generate.go and genkit/genkit.go.
distributions: [github.com/firebase/genkit/go]
searches: ['"github.com/firebase/genkit/go" filename:go.mod']
releases: {"1.0.0": 2025-09-09, "1.7.0": 2026-04-29}
example: |
  package main

  import (
  	"github.com/firebase/genkit/go/ai"
  	"github.com/firebase/genkit/go/genkit"
  )

  func main() {
  	add := genkit.DefineTool(g, "add", "Adds two numbers", func(ctx *ai.ToolContext, pair Pair) (int, error) {
  		return pair.A + pair.B, nil
  	})
  	genkit.Generate(ctx, g, ai.WithPrompt("2 + 3?"), ai.WithTools(add))
  }
symbols:
  genkit.Generate*:
    role: model
    tools: [WithTools]
    defaults: {MaxTurns: 5}
    facts:
      loop: [{loop: repeats, caps: {MaxTurns: steps}, note: the model is called again for as long as it calls tools}]
  genkit.DefinePrompt: {like: genkit.Generate*}
  genkit.LookupPrompt: {like: genkit.Generate*}
  ai.Generate: {like: genkit.Generate*}
  genkit.DefineFlow: {role: chain}
  genkit.DefineStreamingFlow: {role: chain}
  Interrupt: {role: switch, facts: {pause: [{gate: sometimes, note: a tool interrupts the run for a reply}]}}
  ai.InterruptWith: {like: Interrupt}
