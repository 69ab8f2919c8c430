# What the tools of well-known MCP servers do. mcp_servers.py describes the fields.
# These were checked against their packages, and the others were not: filesystem 2026.8.31, git, memory 2026.8.31,
# desktop-commander 0.2.52, playwright 0.0.88, puppeteer 2025.5.12, chrome-devtools 1.17.0, context7 4.7.1, github 2025.4.8
# (the npm package, which has no switches), gitlab 3.5.3, atlassian (its switches), postgres 0.6.2, postgres-pro, sqlite,
# mongodb 3.3.0, supabase 0.13.0, slack 2025.4.25, notion 2.5.2, stripe 0.3.3 (its flags), aws and kubernetes 4.1.7.

only_tools: [includeTools, include_tools, enabled_tools, allowed_tools, allowedTools, allowed_tool_names, allowedToolNames,
  tool_filter, toolFilter, tool_names]
not_tools: [excludeTools, exclude_tools, disabled_tools, blocked_tool_names, blockedToolNames]
address_keys: [command, url, httpUrl, server_url, serverUrl, command_or_url]

servers:
  # Files and the application's own data
  filesystem:
    known_as: ["@modelcontextprotocol/server-filesystem", mcp/filesystem, mcp-server-filesystem]
    takes_folders: true
    tools:
      - {names: [read_*, list_*, get_*, search_files, directory_tree], effect: reads_files, reach: confined, changes: false}
      - {effect: writes_files, reach: confined}
  git:
    known_as: [mcp-server-git, mcp/git]
    tools:
      - {names: [git_status, git_diff*, git_log, git_show, git_branch], effect: reads_files, changes: false}
      - {effect: writes_files, reach: confined}
  memory: {known_as: ["@modelcontextprotocol/server-memory", mcp/memory], tools: &own_data [{effect: queries, reach: confined}]}
  sequential-thinking:
    known_as: ["@modelcontextprotocol/server-sequential-thinking", mcp/sequentialthinking]
    tools: &computes [{effect: computes, reach: confined}]
  time: {known_as: [mcp-server-time, mcp/time], tools: *computes}
  everything: {known_as: ["@modelcontextprotocol/server-everything", mcp/everything], tools: *computes}
  markitdown: {known_as: [markitdown-mcp], brings: web, tools: [{effect: network}]}

  # Shells and interpreters
  desktop-commander:
    known_as: ["@wonderwhy-er/desktop-commander", mcp/desktop-commander]
    tools:
      - {names: [read_*, list_*, get_*, "*search*"], effect: reads_files, changes: false}
      - {names: [write_*, edit_block, move_file, create_directory], effect: writes_files, reach: host}
      - &on_the_host {effect: runs_code, reach: host}
  shell: {known_as: [mcp-shell-server, mcp-shell, mcp-server-shell, mcp-server-commands, shell-mcp, wcgw], tools: [*on_the_host]}
  code-runner: {known_as: [mcp-server-code-runner], tools: [*on_the_host]}
  jupyter: {known_as: [jupyter-mcp-server, datalayer/jupyter-mcp-server], tools: [*on_the_host]}
  blender: {known_as: [blender-mcp], tools: [*on_the_host]}
  serena:
    known_as: [serena, serena-agent, serena-mcp-server]
    tools:
      - {names: [find_*, get_*, list_*, read_*, search_*], effect: reads_files, changes: false}
      - {names: [execute_shell_command], effect: runs_code, reach: host}
      - {effect: writes_files, reach: confined}
  e2b: {known_as: ["@e2b/mcp-server", e2b-mcp-server], tools: &in_a_sandbox [{effect: runs_code}]}
  run-python: {known_as: [mcp-run-python, "@pydantic/mcp-run-python", code-sandbox-mcp], tools: *in_a_sandbox}

  # Browsers and the web
  playwright:
    known_as: ["@playwright/mcp", mcr.microsoft.com/playwright/mcp, mcp/playwright]
    brings: web
    tools:
      - {names: [browser_run_code, browser_run_code_unsafe], effect: runs_code, reach: host,
         since: {version: 0.0.47, date: 2025-11-14}}
      - &browsing
        names: ["*navigate*", "*snapshot", "*screenshot", "*console*", "*network_request*", "*wait*", "*close*", "*resize*", list_*, get_*]
        effect: network
        changes: false
      - {effect: sends} # a click may submit a form
  puppeteer: {known_as: ["@modelcontextprotocol/server-puppeteer", mcp/puppeteer, puppeteer-mcp-server], brings: web,
    tools: &browser [*browsing, {effect: sends}]}
  playwright-automation: {known_as: ["@executeautomation/playwright-mcp-server"], brings: web, tools: *browser}
  chrome-devtools: {known_as: [chrome-devtools-mcp], brings: web, tools: *browser}
  browser-mcp: {known_as: ["@browsermcp/mcp"], brings: web, tools: *browser}
  browserbase: {known_as: ["@browserbasehq/mcp-server-browserbase", "@browserbasehq/mcp"], brings: web, tools: *browser}
  fetch: {known_as: [mcp-server-fetch, mcp/fetch, fetcher-mcp], brings: web, tools: &looks_up [{effect: network, changes: false}]}
  brave-search:
    {known_as: ["@modelcontextprotocol/server-brave-search", "@brave/brave-search-mcp-server", mcp/brave-search], brings: web, tools: *looks_up}
  duckduckgo: {known_as: [duckduckgo-mcp-server, mcp/duckduckgo], brings: web, tools: *looks_up}
  tavily: {known_as: [tavily-mcp, mcp.tavily.com], brings: web, tools: *looks_up}
  exa: {known_as: [exa-mcp-server, mcp.exa.ai], brings: web, tools: *looks_up}
  firecrawl: {known_as: [firecrawl-mcp, mcp.firecrawl.dev], brings: web, tools: *looks_up}
  perplexity: {known_as: ["@perplexity-ai/mcp-server", server-perplexity-ask], brings: web, tools: *looks_up}
  context7: {known_as: ["@upstash/context7-mcp", mcp.context7.com], brings: web, tools: *looks_up}
  deepwiki: {known_as: [mcp.deepwiki.com, mcp-deepwiki], brings: web, tools: *looks_up}
  airbnb: {known_as: ["@openbnb/mcp-server-airbnb"], brings: web, tools: *looks_up}
  maps: {known_as: ["@modelcontextprotocol/server-google-maps", "@amap/amap-maps-mcp-server", "@mapbox/mcp-server"], tools: *looks_up}
  documentation:
    known_as: [learn.microsoft.com/api, awslabs.aws-documentation-mcp-server, docs.mcp.cloudflare.com, "@mastra/mcp-docs-server",
      "@shopify/dev-mcp"]
    tools: *looks_up

  # Git hosts and trackers
  github:
    known_as: ["@modelcontextprotocol/server-github", ghcr.io/github/github-mcp-server, github-mcp-server, mcp/github,
      api.githubcopilot.com/mcp]
    brings: issues
    read_only: [--read-only, /readonly, GITHUB_READ_ONLY=1, GITHUB_READ_ONLY=true, X-MCP-Readonly=true]
    only_tools: [--tools, GITHUB_TOOLS, X-MCP-Tools]
    tools: &service
      - &deleting {names: ["*delete*", "*remove*", "*trash*"], effect: deletes}
      - &changing {names: ["*create*", "*update*", "*add_*", "*send*", "*write*", "*mark_*", "*merge*"], effect: sends}
      - &reading
        names: ["*_get*", "*_list*", "*_search*", "*_read*", "*_fetch*", "*_find*", "*_download*", "*_retrieve*", "*_history*",
          "*_replies*", "*_describe*"]
        effect: network
        changes: false
      - {effect: sends}
  gitlab:
    known_as: ["@zereight/mcp-gitlab", "@modelcontextprotocol/server-gitlab", gitlab.com/api]
    brings: issues
    read_only: [GITLAB_READ_ONLY_MODE=true, --read-only, GITLAB_PERMISSION_MODE=readonly, --permission-mode=readonly]
    tools: [*deleting, {names: [get_*, list_*, search_*], effect: network, changes: false}, {effect: sends}]
  azure-devops: {known_as: ["@azure-devops/mcp"], brings: issues, tools: *service}
  atlassian:
    known_as: [mcp-atlassian, ghcr.io/sooperset/mcp-atlassian, mcp.atlassian.com]
    brings: issues
    read_only: [--read-only, READ_ONLY_MODE=true]
    only_tools: [--enabled-tools, ENABLED_TOOLS]
    tools: *service
  linear: {known_as: [mcp.linear.app], brings: issues, tools: *service}
  asana: {known_as: [mcp.asana.com, "@roychri/mcp-server-asana"], brings: issues, read_only: [READ_ONLY_MODE=true], tools: *service}
  sentry: {known_as: ["@sentry/mcp-server", mcp.sentry.dev], brings: issues, tools: *service}

  # Databases
  postgres: {known_as: ["@modelcontextprotocol/server-postgres", mcp/postgres], tools: *own_data} # only in read-only transactions
  postgres-pro:
    known_as: [postgres-mcp, crystaldba/postgres-mcp]
    read_only: [--access-mode=restricted]
    tools: &database
      - {names: [list*, get_*, describe*, read_*, find, count, explain*, analyze*, collection_*, db_stats],
         effect: queries, reach: confined, changes: false}
      - {effect: deletes, reach: confined}
  sqlite: {known_as: [mcp-server-sqlite, mcp/sqlite], tools: *database}
  mysql: {known_as: ["@benborla29/mcp-server-mysql", mysql-mcp-server], tools: *own_data}
  mongodb: {known_as: [mongodb-mcp-server, mongodb/mongodb-mcp-server], read_only: [--readOnly, MDB_MCP_READ_ONLY=true], tools: *database}
  redis: {known_as: [redis-mcp-server, "@modelcontextprotocol/server-redis", mcp/redis], tools: *database}
  supabase:
    known_as: ["@supabase/mcp-server-supabase", mcp.supabase.com]
    read_only: [--read-only, read_only=true]
    tools: &hosted_database
      - {names: [list_*, get_*, describe_*, search_*, query_logs, generate_*], effect: queries, changes: false}
      - {effect: deletes}
  neon: {known_as: ["@neondatabase/mcp-server-neon", mcp.neon.tech], tools: *hosted_database}

  # Mail, chat and documents
  gmail:
    known_as: ["@gongrzhe/server-gmail-autoauth-mcp"]
    brings: mail
    tools: [*deleting, {names: [send_*], effect: sends}, *reading, {names: ["*draft*", "*modify*", "*label*"], effect: network}, {effect: sends}]
  google-workspace: {known_as: [workspace-mcp], brings: mail, read_only: [--read-only], tools: *service}
  microsoft-365: {known_as: ["@softeria/ms-365-mcp-server"], brings: mail, read_only: [--read-only, READ_ONLY=true], tools: *service}
  google-calendar: {known_as: ["@cocal/google-calendar-mcp"], brings: mail, tools: *service}
  google-drive: {known_as: ["@modelcontextprotocol/server-gdrive"], brings: uploads, tools: *looks_up}
  slack:
    known_as: ["@modelcontextprotocol/server-slack", slack-mcp-server, mcp.slack.com, mcp/slack]
    brings: chat
    tools: &posts [*changing, *reading, {effect: sends}]
  notion: {known_as: ["@notionhq/notion-mcp-server", mcp.notion.com, mcp/notion], tools: *service}
  airtable: {known_as: [airtable-mcp-server], tools: *service}
  hubspot: {known_as: ["@hubspot/mcp-server", mcp.hubspot.com], tools: *posts}
  zapier: {known_as: [mcp.zapier.com], tools: *service}

  # Payments
  # Stripe's server now ignores its flag --tools.
  stripe: {known_as: ["@stripe/mcp", mcp.stripe.com, mcp/stripe], tools: &payments [*reading, {effect: pays}]}
  paypal: {known_as: ["@paypal/mcp", mcp.paypal.com], tools: *payments}
  square: {known_as: [square-mcp-server, mcp.squareup.com], read_only: [DISALLOW_WRITES=true], tools: *payments}

  # Clouds
  aws: {known_as: [awslabs.aws-api-mcp-server], read_only: [READ_OPERATIONS_ONLY=true], tools: &cloud [*reading, {effect: deletes}]}
  azure: {known_as: ["@azure/mcp"], read_only: [--read-only], tools: *cloud}
  gcloud: {known_as: ["@google-cloud/gcloud-mcp"], tools: *cloud}
  cloudflare: {known_as: ["@cloudflare/mcp-server-cloudflare", bindings.mcp.cloudflare.com], tools: *service}
  heroku: {known_as: ["@heroku/mcp-server"], tools: *cloud}
  kubernetes:
    known_as: [kubernetes-mcp-server, mcp-server-kubernetes]
    read_only: [--read-only, ALLOW_ONLY_READONLY_TOOLS=true]
    tools: [{names: ["*exec*", pods_run, kubectl_generic], effect: runs_code}, *reading,
      {names: [kubectl_logs, explain_resource, ping], effect: network, changes: false}, {effect: deletes}]
