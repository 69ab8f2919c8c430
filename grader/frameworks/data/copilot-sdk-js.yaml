name: copilot-sdk-js
title: GitHub Copilot SDK for TypeScript
language: typescript
imports: ["@github/copilot-sdk"]
---
# Read from @github/copilot-sdk 1.0.34 (types.d.ts); keep copilot-sdk.yaml in step with this file.
# The tools are those of a compiled program. A command or a write runs only if onPermissionRequest approves it.
distributions: ["@github/copilot-sdk"]
releases: {"1.0.34": 2026-11-14}
example: |
  import { approveAll, CopilotClient } from "@github/copilot-sdk";

  const session = await new CopilotClient().createSession({ onPermissionRequest: approveAll });
  await session.sendAndWait({ prompt: "2 + 3?" });
symbols:
  CopilotClient:
    params: [options]
    methods:
      createSession: &session
        role: agent
        params: [options]
        tools: [tools, mcpServers]
        facts:
          loop: [{loop: repeats, caps: {sessionLimits.maxAiCredits: cost}, note: the model is called again for as long as it calls tools}]
          shell:
            - &narrowed {when: {self.mode: empty}, opens: [tools, reach], note: it has only the built-in tools that are named}
            - &runs {when: {availableTools: {contains: [bash, powershell]}}, action: runs_code, reach: host, guessed: true, note: the model's commands run on the host}
            - {<<: *narrowed, when: {availableTools: {given: true}}}
            - {<<: *narrowed, when: {excludedTools: {contains: [bash]}}}
            - {<<: *runs, when: {onPermissionRequest: approveAll, sandboxConfig: {given: false}, cloud: {given: false}}, guessed: false}
            - {<<: *runs, when: {onPermissionRequest: {given: true}}}
            - {action: reads_files, opens: [tools, reach, approval], note: only the tools that need no permission are sure to work}
          human:
            - &asks {when: {onPermissionRequest: {asks: true}}, unless: {onPermissionRequest: approveAll}, gate: sometimes, note: a person answers requests for permission}
            - {<<: *asks, when: {hooks.onPreToolUse: {asks: true}}, unless: null}
            - &question {when: {onUserInputRequest: {asks: true}}, gate: sometimes, note: the model can ask a person}
            - {<<: *question, when: {onElicitationRequest: {asks: true}}}
          additions:
            - &more {when: {customAgents: {truthy: true}}, opens: [tools], note: "agents, skills and plug-ins may bring tools"}
            - {<<: *more, when: {pluginDirectories: {truthy: true}}}
            - {<<: *more, when: {enableConfigDiscovery: true}}
            - {<<: *more, when: {agentDirectories: {truthy: true}}}
          modes:
            - &mode {when: {permissionMode: {given: true}}, opens: [tools, reach, approval], note: this setting changes what is allowed}
            - {<<: *mode, when: {autopilot: {given: true}}}
            - {<<: *mode, when: {managedSettings: {given: true}}}
            - {<<: *mode, when: {hookDirectories: {truthy: true}}}
        methods:
          send: &run {role: run, takes_inputs: true}
          sendAndWait: *run
      resumeSession: {<<: *session, params: [id, options]}
  defineTool: {role: tool, params: [name, options]}
irrelevant:
  arguments: [additionalDirectories, agent, allowedModels, allowMultipleToolCalls, allowTranscriptRecovery,
    askUserVariant, authClientIdMetadataUrl, autoModeRecovery, baseDirectory, builtinPluginDirectories, canvases,
    canvasProvider, capi, clientInfo, clientName, coauthorEnabled, commands, configDirectory, connection, contextTier,
    continuePendingWork, createSessionFsProvider, customAgentsLocalOnly, defaultAgent, defer, description, diagnostics,
    disabledMcpServers, disabledSkills, embeddingCacheStorage, enableCitations, enableExperimentalMode,
    enableFileChangeTracking, enableFileHooks, enableHostGitOperations, enableManagedSettings, enableMcpApps,
    enableOnDemandInstructionDiscovery, enableSessionStore, enableSessionTelemetry, enableSkills,
    enforceManagedModelDefaults, entra, env, excludedBuiltinAgents, excludedManagedSettings, extensionInfo,
    extensionLaunchProvider, extensionSdkPath, featureFlags, githubMcpToolConfig, gitHubToken, gitHubTokenProvider,
    handler, idempotent, imageGeneration, includedBuiltinAgents, includedBuiltinSkills, includeSubAgentStreamingEvents,
    infiniteSessions, installationConfirmationHandler, instructionDirectories, interactiveUser, isTerminal, largeOutput,
    logLevel, manageScheduleEnabled, mcpOAuthTokenStorage, memory, metadata, model, modelCapabilities, models, name,
    namespace, network, onAutoModeSwitchRequest, onEvent, onExitPlanModeRequest, onGetTraceContext, onGitHubTelemetry,
    onListModels, onMcpAuthRequest, onShellAuthenticationRequest, openCanvases, organizationCustomInstructions,
    overridesBuiltInTool, parameters, provider, providers, reasoningEffort, reasoningSummary, refreshCustomInstructions,
    requestCanvasRenderer, requestExtensions, requestHandler, sessionFs, sessionId, sessionIdleTimeoutSeconds,
    skillDirectories, skillProvider, skipCustomInstructions, skipEmbeddingRetrieval, skipPermission, streaming,
    suppressResumeEvent, systemMessage, telemetry, title, toolSearch, trustWorkingDirectory, useLoggedInUser,
    workingDirectory]
  names: [ToolSet]
