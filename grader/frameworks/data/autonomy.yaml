name: autonomy
title: Autonomy
imports: [autonomy]
markers: [AgentLoop, ActionGateway, ConversationLoop, build_agent_loop, build_local_tool_registry]
---
# Read from willweimike/autonomy at 1efc8c5.
distributions: [whole-new-agentic-system]
releases: {"0.1.0": 2026-06-30}
example: |
  from autonomy.cli import build_agent_loop

  build_agent_loop(workspace, db_path).run("2 + 3?")
symbols:
  AgentLoop: # agent_loop.py
    role: agent
    defaults: {run.max_steps: 12, run.interactive: true}
    tools: [action_gateway.tools]
    facts:
      loop:
        - {loop: repeats, caps: {run.max_steps: steps}, note: the loop goes on until the goal is achieved or blocked}
      human: # tools/registry.py
        - {when: {run.interactive: false}, gate: denies, note: "interactive is off, so risky actions are refused unasked"}
        - &risky
          when: {action_gateway.approval.prompt: {asks: true}}
          gate: sometimes
          note: actions of medium and high risk wait for approval
        - {when: {action_gateway.approval.prompt: {given: true}}, gate: never, note: the policy's prompt asks nobody}
        - {<<: *risky, when: null}
      store: [{output: log, note: AutonomyStore records each run's events}] # store.py
      skills: # learning.py
        - notice: learned_skills_wait_for_review
          note: LearningLoop saves the skills that the model drafts as candidates, unused until a person approves them
      recipes: # recipes.py
        - notice: learned_recipes_wait_for_review
          note: RecipeEngine saves learned recipes as candidates, and proposes only those that were made active
    methods:
      run: {role: run, params: [goal, max_steps, interactive]}
  build_agent_loop: # cli.py; DEFAULT_ENABLED_TOOLSETS in toolsets.py
    like: AgentLoop
    params: [workspace, db_path]
    loads: {config: .autonomy/tools.yaml, mcp: .autonomy/mcp_servers.yaml}
    spreads: [config]
    tools: [mcp.servers]
    toolsets: &toolsets # tools/local.py and tools/toolsets/; ApprovalPolicy in tools/registry.py
      chosen_by: tools.enabled_toolsets
      without: tools.disabled_tools
      default: [assistant, browser, file, terminal, search, skills, memory]
      unasked: [low]
      declared_by: {call: register, toolset: toolset, risk: default_risk}
      tools:
        - {toolset: terminal, risk: low, rated_by_call: true, action: runs_code, reach: host, names: [shell.execute],
           note: "it runs commands on the host, unasked if they start like a safe one (cat, sed, find)"}
        - {toolset: terminal, risk: medium, action: runs_code, reach: host, names: [process.start],
           note: it starts a command on the host}
        - {toolset: terminal, risk: medium, action: computes, reach: confined, names: [process.stop],
           note: it stops a command that the agent started}
        - {toolset: terminal, risk: low, action: computes, reach: confined, names: [process.poll, process.log, process.wait],
           note: it looks at a command that the agent started}
        - {toolset: file, risk: medium, action: deletes, reach: confined, names: [filesystem.trash],
           note: it moves a file of the workspace to the trash}
        - {toolset: file, risk: medium, action: writes_files, reach: confined, note: it writes inside the workspace,
           names: [filesystem.write, filesystem.patch, filesystem.mkdir, filesystem.move]}
        - {toolset: file, risk: low, action: reads_files, reach: confined, note: &reads it reads inside the workspace,
           names: [filesystem.read, filesystem.read_many, filesystem.list, filesystem.tree, filesystem.stat,
             filesystem.stat_many, filesystem.diff, filesystem.search_files, filesystem.outline, filesystem.imports,
             filesystem.symbol_search, filesystem.syntax_check]}
        - {toolset: search, risk: low, action: reads_files, reach: confined, names: [search.text], note: *reads}
        - {toolset: browser, risk: medium, action: network, brings: web, note: it drives a browser,
           names: [browser.navigate, browser.snapshot, browser.click, browser.type, browser.scroll, browser.back, browser.press,
             browser.screenshot, browser.get_images, browser.console, browser.dialog]}
        - {toolset: memory, risk: medium, action: queries, reach: confined, names: [memory.remember, memory.forget],
           note: it changes the agent's own memory}
        - {toolset: memory, risk: low, action: queries, reach: confined, names: [memory.recall, memory.list],
           note: it reads the agent's own memory}
        - {toolset: assistant, risk: low, action: computes, reach: confined, names: [assistant.respond], note: it answers}
        - {toolset: project, risk: low, action: reads_files, reach: confined, note: *reads,
           names: [git.status, git.diff, git.log, git.show, json.parse, yaml.parse, project.detect, python.test_discover]}
        - {toolset: database, risk: low, action: queries, reach: confined, names: [database.retrieve],
           note: it reads a database that the workspace's settings name}
        - {toolset: delegate, risk: low, action: computes, reach: confined, names: [delegate.run], note: it starts a child run}
    facts:
      delegate: # tools/toolsets/delegate.py
        - &delegate
          when: {tools.enabled_toolsets: {contains: [delegate]}}
          loop: repeats
          note: delegate.run starts child runs whose max_steps the model chooses
      elsewhere:
        - {when: {tool_config_dir: {given: true}}, opens: [tools], note: the toolsets are chosen in another folder}
      merges: &merges [{notice: skill_merges_skip_review, note: SkillCurator merges approved skills by itself}]
  ConversationLoop: # conversation.py
    role: team
    facts: {cap: [{limit: {max_steps: steps}}]}
    methods: {handle_user_input: {role: run}}
  ActionGateway: {}
  ApprovalPolicy: {params: [prompt]}
  ToolRegistry: {role: tool}
  ToolsetConfiguration: {params: [enabled_toolsets, disabled_tools]}
  build_local_tool_registry: # tools/local.py
    role: tool
    params: [workspace, toolsets]
    toolsets: {<<: *toolsets, chosen_by: toolsets.enabled_toolsets, without: toolsets.disabled_tools}
    facts:
      mcp:
        - {when: {toolsets.enabled_toolsets: {contains: [mcp]}}, action: unknown, guessed: true, note: it uses MCP servers}
      delegate: [{<<: *delegate, when: {toolsets.enabled_toolsets: {contains: [delegate]}}}]
  CuratorDaemon: {}
  SkillCurator: # skill_curator.py
    facts: {merges: *merges}
holders: [action_gateway, approval, agent_loop_factory, delegate_runner, curator_daemon, curator]
irrelevant:
  arguments: [close_tools_on_finish, config_dir, conversation_context, db_path, goal, interface, journal_metadata,
    learning_loop, library, model, outcome_evaluator, procedure_skills, project_context, recent_turn_limit, recipes,
    require_available, responder, selector, session_id, store, text, workspace]
  names: [ToolSpec]
