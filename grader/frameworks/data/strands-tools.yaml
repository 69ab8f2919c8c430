name: strands-tools
title: Strands Agents Tools
imports: [strands_tools]
library: true
---
# Read from strands-agents-tools 0.8.12. Each tool is in the module of its name.
distributions: [strands-agents-tools]
releases: {"0.1.0": 2025-05-16, "0.1.4": 2025-05-26, "0.2.2": 2025-07-24, "0.6.0": 2026-05-21, "0.8.0": 2026-06-03,
           "0.8.3": 2026-07-09, "0.8.12": 2026-11-02}
example: |
  from strands import Agent
  from strands_tools import calculator

  Agent(tools=[calculator])("2 + 3?")
symbols:
  Asks: # in the terminal
    role: tool
    facts:
      human:
        - &bypassed {when: {env.BYPASS_TOOL_CONSENT: "true", version: ">=0.1.4"}}
        - &developing {when: {env.DEV: "true", version: "<0.1.4"}}
        - &waits {gate: always, note: each call waits for consent}
  AsksToChange:
    role: tool
    facts: {human: [*bypassed, *developing, {gate: sometimes, note: calls that change something wait for consent}]}

  use_computer: {like: Asks, facts: {effect: &host [{action: runs_code, reach: host, note: the model's code runs on the host}]}}
  shell:
    role: tool
    facts:
      effect: *host
      human:
        - *bypassed
        - *developing
        - &unattended {when: {env.STRANDS_NON_INTERACTIVE: "true"}}
        - {when: {version: ">=0.2.2,<0.8.0"}, gate: sometimes, note: "a call waits for consent, unless the model passes non_interactive"}
        - *waits
  python_repl: {role: tool, facts: {effect: *host, human: [*bypassed, *developing, *unattended, *waits]}}
  load_tool:
    role: tool
    facts:
      effect: *host
      human:
        - {when: {env.STRANDS_DISABLE_LOAD_TOOL: "true"}, gate: denies, note: loading tools is switched off}
        - when: {version: "<0.8.3"}
        - *bypassed
        - *unattended
        - *waits
  cron: {role: tool, facts: {effect: *host, human: [{when: {version: "<0.6.0"}}, *bypassed, *waits]}}
  mcp_client: {role: tool, facts: {effect: [{action: runs_code, reach: host, note: the model chooses the command that starts a server}]}}
  MCPTool: {role: tool}
  calculator:
    role: tool
    facts:
      effect:
        - {when: {version: "<0.6.0"}, action: runs_code, reach: host, note: "the model's text goes to sympify, which calls eval"}
        - &computes {action: computes, reach: confined, note: it stays inside}

  file_write: {like: Asks, facts: {effect: &writes [{action: writes_files, reach: host, note: the model chooses the path}]}}
  editor: {like: AsksToChange, facts: {effect: *writes}}
  speak: {role: tool, facts: {effect: *writes}} # output_path
  bright_data: {like: speak}
  diagram: {role: tool, facts: {effect: [{action: writes_files, reach: confined, note: it writes in a folder of its own}]}}
  journal: {like: diagram}
  file_read: {role: tool, facts: {effect: [{action: reads_files, note: the model chooses the path}]}}
  image_reader: {like: file_read}
  environment:
    like: AsksToChange
    facts: {effect: [{action: reads_files, note: it reads and sets the variables of the process}]}

  AgentCoreCodeInterpreter: {role: tool, facts: {effect: [{action: runs_code, note: code runs in a remote sandbox}]}}
  CodeInterpreter: {role: tool, facts: {effect: [{action: runs_code, reach: unknown, note: the application runs the model's code}]}}
  http_request: {like: AsksToChange, facts: {effect: &web [{action: network, note: it calls an outside service}]}}
  use_aws: {like: http_request}
  generate_image: &online {role: tool, facts: {effect: *web}}
  generate_image_stability: *online
  nova_reels: *online
  chat_video: *online
  search_video: *online
  rss: *online
  tavily_*: *online
  tavily: *online
  exa_*: *online
  exa: *online
  use_browser: *online
  LocalChromiumBrowser: *online
  AgentCoreBrowser: *online
  A2AClientToolProvider: *online
  slack: {role: tool, facts: {effect: [{action: sends, note: it posts to Slack}]}}
  slack_send_message: {like: slack}

  retrieve: &own {role: tool, facts: {effect: &data [{action: queries, reach: confined, note: it uses the application's own data}]}}
  elasticsearch_memory: *own
  mongodb_memory: *own
  ElasticsearchMemoryTool: *own
  MongoDBMemoryTool: *own
  AgentCoreMemoryToolProvider: *own
  memory: {like: AsksToChange, facts: {effect: *data}}
  mem0_memory: {like: memory}
  Mem0MemoryTool: {like: memory}
  current_time: {role: tool, facts: {effect: [*computes]}}
  sleep: {like: current_time}
  stop: {like: current_time}
  batch: {like: current_time} # it calls the agent's other tools
  handoff_to_user: {like: current_time, facts: {human: [{gate: sometimes, note: the model can ask a person}]}}
  use_agent:
    like: current_time
    facts: {loop: [{loop: repeats, note: "it starts agents that have the same tools, and no cap"}]}
  use_llm: {like: use_agent}
  think: {like: use_agent}
  swarm: {like: use_agent}
  graph: {like: use_agent}
  agent_graph: {like: use_agent}
  workflow: {like: use_agent}
irrelevant:
  # How a service is reached, and what the framework hands to a tool.
  arguments: [actor_id, agent, agent_id, api_key, auto_create, bedrock_client, boto_client_config, boto_session,
    callback_handler, cloud_id, cluster_uri, collection_name, config, connection_id, context_options, database_name,
    embedding_model, es_url, httpx_client_args, identifier, index_name, inference_config, invocations, known_agent_urls,
    launch_options, mcp_tool, memory_id, messages, namespace, non_interactive_mode, persist_sessions, region,
    request_state, session_id, session_name, session_timeout, session_timeout_seconds, system_prompt, timeout, tool,
    tool_config, user_id, vector_index_name, webhook_token, webhook_url]
  names: [CommandExecutor, create_agent_with_model, detect_language, SwarmAgent, TaskExecutor, ThoughtProcessor]
  environment: [PYTHON_REPL_INTERACTIVE, SHELL_DEFAULT_TIMEOUT, STRANDS_BUDGET_TOKENS, STRANDS_CACHE_TOOLS,
    STRANDS_HTTP_ALLOW_INSECURE_SSL, STRANDS_MCP_TIMEOUT, STRANDS_SLACK_AUTO_REPLY, STRANDS_TOOL_CONSOLE_MODE]
