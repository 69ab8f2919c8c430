# Read from the app, agent and workflow sources of Dify 1.x.
name: dify
title: Dify
flows_are_apps: true
trigger: {who: anyone, brings: chat, note: its web app needs no sign-in by default}
reference: '\{\{#([\w-]{1,80})\.|^([\w-]{1,80})$'  # in a text, or the first item of a selector
state: '\{\{#conversation\.|^conversation$'
runner: {reach: outside, place: "Dify's sandbox, which has a network"}
records:
  - {when: {mode: agent-chat}, with_tools: true, channel: interface, guessed: true,
     note: Dify's web app shows an agent's tool calls}
  - {channel: log, note: Dify keeps each node's input and output in its run history}

# A tool's type is `provider/tool`, with `api`, `workflow` or `mcp` as the provider of those that a workspace adds.
brings:
  web: &web [http-request, "google/*", "bing/*", "brave/*", "duckduckgo/*", "tavily/*", "searxng/*", "serper/*",
    "searchapi/*", "websearch/*", "bocha/*", "exa/*", "perplexity/*", "wikipedia/*", "arxiv/*", "pubmed/*", "jina*/*",
    "firecrawl/*", "webscraper/*", "spider/*", "youtube/*", "yahoo/*", "stackexchange/*", "*rss*/*"]
  issues: ["github/*", "gitlab/*", "jira/*"]
  uploads: [document-extractor]

nodes:
  - {types: [note], role: note}
  - {types: [start], role: trigger, who: anyone, brings: chat, note: its web app needs no sign-in by default}
  - {types: [trigger-webhook], role: trigger, who: anyone, brings: web}
  - {types: [trigger-schedule], role: trigger, who: schedule}
  - {types: [trigger-plugin, datasource], role: trigger}

  - {types: [agent-chat], role: agent, cap: {setting: agent_mode.max_iteration, default: 10}}  # 5 in early releases
  - types: [agent]
    when: {agent_strategy_name: "(?i).*(function_?calling|react)"}
    role: agent
    cap: &iterations {setting: agent_parameters.maximum_iterations.value, default: 3}
  - {types: [agent], role: agent, cap: *iterations, hides: [tools, cap], note: its strategy is a plug-in that is not known}
  - {types: [llm, parameter-extractor], role: model}
  - {types: [question-classifier], role: model, branches: true}

  - {types: [human-input], role: gate, branches: true}
  - {types: [if-else], branches: true}
  - {types: [loop], when: {break_conditions: .+}, branches: true, cap: {setting: loop_count, default: 10}}
  - {types: [loop], cap: {setting: loop_count, default: 10}}
  - {types: [iteration], role: each}
  - {types: ["workflow/*"], role: subflow}
  - {types: [mcp, "mcp/*", "mcp_*/*"], role: server}

  - {types: [code], when: {code_language: javascript}, code: {code: javascript}}
  - {types: [code], code: {code: python}}
  - {types: [code/simple_code, "e2b/*", "judge0ce/*", "daytona/*"], effect: runs_code,
     note: the model's code is run in a sandbox that has a network}
  - {types: [knowledge-retrieval], effect: queries, reach: confined}
  - {types: ["database/*", "db_query*/*", "*_db_query/*", "rookie_text2data/*"], effect: queries,
     reach: confined, looks_up: true}
  - types: [http-request]
    when: {url: '(?i).*(sandbox/run|/run[_-]?(code|python|command)\b|/execute[_-]?(code|python)|/piston/|judge0).*'}
    effect: runs_code
    note: the model's text is sent to a service that runs it
  - {types: [http-request], when: {method: "(?i)delete"}, effect: deletes}
  - {types: [http-request], when: {method: "(?i)post|put|patch", url: "(?i)(?!.*(search|serp|query)).*"}, effect: sends}
  - {types: *web, effect: network, looks_up: true}
  - {types: ["email/*", "*smtp*/*", "slack/*", "discord/*", "telegram/*", "twilio/*", "dingtalk/*", "wecom/*", "feishu/*",
      "feishu_message/*"], effect: sends}
  - {types: ["wolframalpha/*", "openweather/*", "gaode/*", "alphavantage/*", "api/*[sS]earch*"], effect: network,
     looks_up: true}
  - types: ["api/*", "github/*", "gitlab/*", "jira/*", "notion/*", "trello/*", "feishu_*/*", "lark_*/*", "dalle/*",
      "azuredalle/*", "stability/*", "stablediffusion/*", "comfyui/*", "siliconflow/*", "cogview/*", "google_translate/*",
      "deepl/*", "mineru/*"]
    effect: network
  - types: [answer, end, assigner, variable-assigner, variable-aggregator, template-transform, list-operator,
      document-extractor, knowledge-index, iteration-start, loop-start, loop-end, "time/*", "maths/*", "audio/*", "chart/*",
      "echarts/*", "json_process/*", "regex/*", "qrcode/*", "md_exporter/*", "excel_tools/*", "pdf_process/*", "mermaid_converter/*",
      "markitdown/*", "dify_extractor/*", "general_chunker/*", "parentchild_chunker/*"]
