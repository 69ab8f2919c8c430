name: gpt-researcher
title: GPT Researcher
imports: [gpt_researcher]
---
# Read from gpt-researcher 0.16.1 (agent.py). The model writes a fixed number of searches, whose pages are scraped and summarised.
distributions: [gpt-researcher]
releases: {"0.16.1": 2026-09-26}
example: |
  from gpt_researcher import GPTResearcher

  GPTResearcher("Why is the sky blue?").conduct_research()
symbols:
  GPTResearcher:
    role: agent
    params: [query, report_type]
    defaults: {verbose: true}
    facts:
      search: [{action: network, note: the model's queries are searched for on the web}]
      servers: [{when: {mcp_configs: {truthy: true}}, action: unknown, note: what these MCP servers' tools do is not known}]
      loop: [{loop: once, guessed: true, note: the model's queries decide what is read and summarised}]
      log: [{when: {verbose: true}, output: log, note: each query and source is logged}]
    methods:
      conduct_research: &run {role: run}
      quick_search: *run
      write_report: *run
irrelevant:
  arguments: [agent, aggregated_summary, all_retrievers, complement_source_urls, config_path, context, custom_prompt,
    document_urls, documents, encoding, existing_headers, ext_context, headers, log_handler, max_subtopics,
    mcp_max_iterations, mcp_strategy, on_progress, parent_query, prompt_family, query, query_domains,
    relevant_written_contents, report_format, report_source, report_type, role, source_urls, subtopics, tone,
    vector_store, vector_store_filter, visited_urls, websocket]
