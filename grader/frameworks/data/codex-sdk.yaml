name: codex-sdk
title: Codex SDK for Python
imports: [openai_codex]
---
# Read from openai-codex 0.173.0 (api.py, _sandbox.py, _approval_mode.py). codex.yaml has its tools and modes.
distributions: [openai-codex]
releases: {"0.173.0": 2026-12-02, "0.179.0": 2026-12-17}
example: |
  from openai_codex import Codex

  Codex().thread_start().run("2 + 3?")
symbols:
  Codex:
    methods:
      thread_start: &thread
        role: agent
        drives: {agent: codex, options: {cwd: elsewhere, config.sandbox_mode: default_mode, config.mcp_servers: servers}}
        defaults: {approval_mode: auto_review}
        facts:
          loop: [{loop: repeats, note: the model is called again for as long as it calls tools}]
          unattended: [{sets: {headless: "true"}}]
          mode:
            - {when: {run.sandbox: full_access}, sets: {mode: danger-full-access}}
            - {when: {run.sandbox: workspace_write}, sets: {mode: workspace-write}}
            - {when: {sandbox: full_access}, sets: {mode: danger-full-access}}
            - {when: {sandbox: workspace_write}, sets: {mode: workspace-write}}
          review: [{when: {approval_mode: auto_review}, opens: [reach], note: another model may let a command out of the sandbox}]
          settings: [{when: {config: {truthy: true}}, opens: [tools, reach], note: these settings may change what is allowed}]
        methods:
          run: {role: run, params: [input]}
          turn: {role: run, params: [input], streams_steps: true}
      thread_resume: *thread
      thread_fork: *thread
  AsyncCodex: {like: Codex}
irrelevant:
  arguments: [base_instructions, developer_instructions, effort, ephemeral, include_turns, model, model_provider,
    output_schema, personality, service_name, service_tier, session_start_source, source, summary, thread_id,
    thread_source, turn_service_tier]
