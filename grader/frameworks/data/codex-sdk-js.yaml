name: codex-sdk-js
title: Codex SDK for TypeScript
language: typescript
imports: ["@openai/codex-sdk"]
---
# Read from @openai/codex-sdk 0.169.0 (dist/index.js), which starts `codex exec`. codex.yaml has its tools and modes.
distributions: ["@openai/codex-sdk"]
releases: {"0.169.0": 2026-11-13}
example: |
  import { Codex } from "@openai/codex-sdk";

  await new Codex().startThread().run("2 + 3?");
symbols:
  Codex:
    params: [options]
    methods:
      startThread: &thread
        role: agent
        params: [options]
        drives:
          agent: codex
          options:
            sandboxMode: mode
            workingDirectory: elsewhere
            additionalDirectories: sandbox_opening
            self.configOverrides: override
            self.config.sandbox_mode: default_mode
            self.config.mcp_servers: servers
        facts:
          loop: [{loop: repeats, note: the model is called again for as long as it calls tools}]
          unattended: [{sets: {headless: "true"}}]
          search:
            - {when: {webSearchEnabled: true}, sets: {allow: web_search}}
            - {when: {webSearchMode: [live, cached]}, sets: {allow: web_search}}
          settings: [{when: {self.config: {truthy: true}}, opens: [tools, reach], note: these settings may change what is allowed}]
        methods:
          run: {role: run, params: [input, options]}
          runStreamed: {role: run, params: [input, options], streams_steps: true}
      resumeThread: {<<: *thread, params: [id, options]}
irrelevant:
  # Nobody can answer `codex exec`, whatever approvalPolicy says.
  arguments: [apiKey, approvalPolicy, baseUrl, codexPathOverride, cyberAccessProgram, env, model, modelReasoningEffort,
    networkAccessEnabled, outputSchema, signal, skipGitRepoCheck, threadSource]
