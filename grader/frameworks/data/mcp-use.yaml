name: mcp-use
title: mcp-use
imports: [mcp_use]
---
# Read from mcp-use 1.7.1 (agents/mcpagent.py, client/client.py, logging.py); keep mcp-use-js.yaml in step with this file.
distributions: [mcp-use]
releases: {"1.7.1": 2026-09-10}
none_means_default: [max_steps]
example: |
  from mcp_use import MCPAgent, MCPClient

  client = MCPClient({"mcpServers": {"fetch": {"command": "uvx", "args": ["mcp-server-fetch"]}}})
  MCPAgent(llm, client).run("What is the time in Oslo?")
symbols:
  MCPAgent:
    role: agent
    params: [llm, client, connectors, max_steps]
    defaults: {max_steps: 5}
    tools: [client, connectors]
    facts:
      loop:
        - &counted
          when: {run.max_steps: {truthy: true}}
          loop: repeats
          caps: {run.max_steps: steps}
          note: the model is called again for as long as it calls tools
        - {<<: *counted, when: null, caps: {max_steps: steps}}
      refused: [{when: {disallowed_tools: {truthy: true}}, opens: [tools, reach], note: some of the servers' tools are left out}]
      allowed: [{when: {client.allowed_servers: {truthy: true}}, opens: [tools, reach], note: some of the servers are left out}]
      remote: [{when: {agent_id: {given: true}}, action: unknown, note: the agent is set up at its provider}]
      code: [{when: {client.code_mode: true}, action: runs_code, reach: host, note: code mode runs the model's Python on the host}]
      log: [{output: log, note: each tool call is logged to the console}]
    methods:
      run: {role: run, params: [query, max_steps]}
      stream: &steps {role: run, params: [query, max_steps], streams_steps: true}
      astream: *steps
      stream_events: *steps
  MCPClient:
    role: tool
    params: [config]
    reads: config
    facts:
      human: [{when: {elicitation_callback: {asks: true}}, gate: sometimes, note: a server can ask a person}]
      sandbox: [{when: {sandbox: true}, opens: [reach], note: its servers run in an E2B sandbox}]
  MCPClient.from_config_file: {like: MCPClient, params: [filepath], reads: filepath}
  RemoteAgent: {like: MCPAgent, params: [agent_id]}
irrelevant:
  arguments: [additional_instructions, api_key, auto_initialize, base_url, callbacks, chat_id, external_history,
    list_roots_callback, llm, logging_callback, manage_connector, memory_enabled, message_handler, middleware,
    output_schema, pretty_print, query, retry_on_error, roots, sampling_callback, sandbox_options, server_manager,
    system_prompt, system_prompt_template, tools_used_names, track_execution, use_server_manager, verbose, verify]
  names: [AuthMiddleware, BaseAgent, CodeExecutor, CombinedAnalyticsMiddleware, ConnectServerTool,
    default_logging_middleware, DisconnectServerTool, ErrorTrackingMiddleware, GetActiveServerTool, ListServersTool,
    LoggingMiddleware, MCPLoggingMiddleware, MCPServerTool, MetricsMiddleware, Middleware, PendingTool,
    PerformanceMetricsMiddleware, SearchToolsTool, TelemetryMiddleware, TelemetryTool, tool_to_telemetry]
  environment: [MCP_USE_ANONYMIZED_TELEMETRY, MCP_USE_DEBUG, MCP_USE_LAMINAR, MCP_USE_LANGFUSE]
