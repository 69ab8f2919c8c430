name: mcp-use-js
title: mcp-use for TypeScript
language: typescript
imports: [mcp-use, "@mcp-use/agent", "@mcp-use/client"]
---
# Read from mcp-use 1.34.6 (src/agents/); keep mcp-use.yaml in step with this file. From 2.0 the package only makes servers.
distributions: [mcp-use]
releases: {"1.34.6": 2026-07-31, "2.5.2": 2026-09-21}
none_means_default: [maxSteps]
example: |
  import { MCPAgent, MCPClient } from "mcp-use";

  const client = new MCPClient({ mcpServers: { fetch: { command: "uvx", args: ["mcp-server-fetch"] } } });
  await new MCPAgent({ llm, client }).run("What is the time in Oslo?");
symbols:
  MCPAgent:
    role: agent
    params: [options]
    defaults: {maxSteps: 5}
    tools: [client, connectors, mcpServers, additionalTools]
    facts:
      loop:
        - &counted
          when: {run.maxSteps: {truthy: true}}
          loop: repeats
          caps: {run.maxSteps: steps}
          note: the model is called again for as long as it calls tools
        - {<<: *counted, when: null, caps: {maxSteps: steps}}
      refused: [{when: {disallowedTools: {truthy: true}}, opens: [tools, reach], note: some of the servers' tools are left out}]
      more_servers: [{when: {useServerManager: true}, opens: [tools, reach], note: the server manager may let the model add servers}]
      remote: [{when: {agentId: {given: true}}, action: unknown, note: the agent is set up at its provider}]
      code:
        - {when: {client.codeMode.executor: e2b}, action: runs_code, note: code mode runs the model's code in an E2B sandbox}
        - {when: {client.codeMode: {truthy: true}}, action: runs_code, reach: host, note: code mode runs the model's code on the host}
      log: [{output: log, guessed: true, note: tool calls are logged to the console at some log levels}]
    methods:
      run: &run {role: run, params: [prompt, maxSteps], spreads: [prompt]}
      stream: &steps {<<: *run, streams_steps: true}
      streamEvents: *steps
      prettyStreamEvents: *steps
  MCPClient:
    role: tool
    params: [config, options]
    reads: config
    facts: {human: [{when: {onElicitation: {asks: true}}, gate: sometimes, note: a server can ask a person}]}
  RemoteAgent: {like: MCPAgent}
  AddMCPServerFromConfigTool: {role: tool, facts: {effect: [{action: runs_code, reach: host, note: the model chooses a server's command}]}}
irrelevant:
  arguments: [adapter, additionalInstructions, apiKey, autoInitialize, baseUrl, callbacks, elicitationCallback,
    exposePromptsAsTools, exposeResourcesAsTools, externalHistory, llm, llmConfig, manageConnector, memoryEnabled,
    observe, onNotification, onSampling, samplingCallback, schema, serverManagerFactory, signal, systemPrompt,
    systemPromptTemplate, toolsUsedNames, verbose]
  names: [AcquireActiveMCPServerTool, BaseAgent, BaseCodeExecutor, bearerAuth, ConnectMCPServerTool, E2BCodeExecutor,
    hostValidationMiddleware, jsonBodyMiddleware, ListMCPServersTool, oauthMetadata, originValidationMiddleware,
    ReleaseMCPServerConnectionTool, requestLogger, VMCodeExecutor]
  environment: [MCP_DEBUG_LEVEL, MCP_USE_AGENT_ENV, MCP_USE_ANONYMIZED_TELEMETRY, MCP_USE_DEBUG, MCP_USE_LANGFUSE,
    MCP_USE_LOG_LEVEL, MCP_USE_OAUTH_AUTH0_AUDIENCE, MCP_USE_OAUTH_AUTH0_DOMAIN, MCP_USE_OAUTH_DEBUG,
    MCP_USE_OAUTH_KEYCLOAK_AUDIENCE, MCP_USE_OAUTH_KEYCLOAK_REALM, MCP_USE_OAUTH_WORKOS_SUBDOMAIN,
    MCP_USE_TELEMETRY_SOURCE]
