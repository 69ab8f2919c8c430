name: rig
title: Rig
language: rust
imports: ["rig::", "rig_core::"]
---
# Read from v0.42.0: agent/builder.rs, agent/prompt_request and agent/run.
distributions: [rig-core, rig]
searches: ['"rig-core" filename:Cargo.toml']
releases: {"0.1.0": 2024-09-16, "0.42.0": 2026-08-17}
example: |
  use rig::{providers::openai, tool::Tool};

  impl Tool for Adder {
      const NAME: &'static str = "add";
      async fn call(&self, pair: Pair) -> Result<i32, Never> { Ok(pair.a + pair.b) }
  }

  fn main() {
      let agent = openai::Client::from_env().agent("gpt-4o").tool(Adder).build();
  }
symbols:
  agent:
    role: agent
    tools: [tool, tools, rmcp_tool, rmcp_tools, dynamic_tools, tool_server_handle]
    defaults: {max_turns: 1}
    facts:
      loop:
        - when: {has_tools: true}
          loop: repeats
          caps: {multi_turn: steps, max_depth: steps, max_turns: steps}
          note: the model is called again for as long as it calls tools
  AgentBuilder.new: {like: agent}
  extractor: {role: model}
  stream_to_stdout: {role: switch, facts: {print: [{output: log, guessed: true, note: the stream is printed}]}}
