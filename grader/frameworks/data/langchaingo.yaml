name: langchaingo
title: LangChainGo
language: go
imports: [github.com/tmc/langchaingo]
---
# Read from v0.1.14: agents/initialize.go, agents/options.go and tools/.
distributions: [github.com/tmc/langchaingo]
searches: ['"github.com/tmc/langchaingo" filename:go.mod']
releases: {"0.1.0": 2023-12-12, "0.1.14": 2025-10-20}
example: |
  package main

  import (
  	"github.com/tmc/langchaingo/agents"
  	"github.com/tmc/langchaingo/tools"
  )

  func main() {
  	agents.NewExecutor(agents.NewOneShotAgent(llm, []tools.Tool{tools.Calculator{}}))
  }
symbols:
  agents.NewExecutor:
    role: agent
    tools: ["*"]
    defaults: {MaxIterations: 5}
    facts:
      loop: [{loop: repeats, caps: {MaxIterations: steps}, note: the executor calls the model until it answers}]
  agents.Initialize: {like: agents.NewExecutor}
  chains.NewLLMChain: {role: chain}
  chains.LLMChain: {role: chain}
  chains.NewConversation: {role: chain}
  chains.NewSequentialChain: {role: chain}
  chains.NewRetrievalQAFromLLM: {role: chain}
  chains.NewConversationalRetrievalQAFromLLM: {role: chain}
  chains.LoadStuffQA: {role: chain}
  chains.NewSQLDatabaseChain:
    role: chain
    facts: {sql: [{action: queries, reach: confined, note: the chain runs the model's SQL}]}
  tools.Calculator:
    role: tool
    facts: {does: [{action: runs_code, reach: confined, note: Starlark evaluates the model's expression}]}
  duckduckgo.New: {role: tool, facts: {does: [{action: network}]}}
  serpapi.New: {like: duckduckgo.New}
  wikipedia.New: {like: duckduckgo.New}
  scraper.New: {like: duckduckgo.New}
  perplexity.New: {like: duckduckgo.New}
  callbacks.LogHandler: {role: switch, facts: {print: [{output: log, note: the handler prints each action}]}}
