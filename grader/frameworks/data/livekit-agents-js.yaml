name: livekit-agents-js
title: LiveKit Agents for Node.js
language: typescript
imports: ["@livekit/agents"]
---
# Read from @livekit/agents 1.9.0 (voice/agent_session.js, voice/agent.d.ts); keep livekit-agents.yaml in step with this file.
distributions: ["@livekit/agents"]
releases: {"1.9.0": 2026-09-15}
example: |
  import { llm, voice } from "@livekit/agents";

  const add = async ({ a, b }) => a + b;
  const agent = new voice.Agent({ instructions: "Add numbers.", tools: { add: llm.tool({ execute: add }) } });
  await new voice.AgentSession({}).start({ agent });
holders: [agent]
symbols:
  Agent: # each thing that the caller says is a new request
    role: agent
    params: [options]
    defaults: {run.self.maxToolSteps: 3}
    tools: [tools]
    facts:
      loop:
        - when: {has_tools: false, run.self.tools: {truthy: false}}
        - &works
          when: {run.self.voiceOptions.maxToolSteps: {given: true}}
          loop: repeats
          caps: {run.self.voiceOptions.maxToolSteps: steps}
          note: the model is called again for as long as it calls tools
        - {<<: *works, when: null, caps: {run.self.maxToolSteps: steps}}
  AgentTask: {like: Agent}
  AgentSession:
    params: [options]
    tools: [tools]
    methods:
      start: {role: run, params: [options]}
      updateAgent: {role: run, params: [agent]}
  MultimodalAgent: # before 1.0
    role: agent
    params: [options]
    tools: [fncCtx]
    facts: {loop: [{<<: *works, when: {has_tools: true}, caps: {}}]}
    methods: {start: {role: run, params: [room, participant]}}
  tool: {role: tool, params: [options]}
  Toolset: {role: tool}
  AsyncToolset: {like: Toolset}
  ProviderTool: {role: tool}
irrelevant:
  arguments: [aecWarmupDuration, allowInterruptions, chatCtx, connOptions, description, execute, expressive, flags,
    forwardAudioIdleTimeout, id, inputOptions, instructions, keytermsOptions, llm, minConsecutiveSpeechDelay, name,
    onDuplicate, outputOptions, parameters, preemptiveGeneration, preserveFunctionCallHistory, record, room, stt,
    toolHandling, transcriptionTimeout, tts, ttsReadIdleTimeout, ttsTextTransforms, turnDetection, turnHandling,
    userAwayTimeout, userData, useTtsAlignedTranscript, vad]
  names: [Plugin]
