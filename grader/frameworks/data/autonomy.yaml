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
        - {when: {run.interactive: false}, gate: never, note: "interactive is off, so risky actions are refused unasked"}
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
    facts:
      shell: # even with interactive off, a command that starts like a safe one (cat, sed, find) runs
        - when: {tools.disabled_tools: {lists: &commands [shell.execute, process.start]}}
        - &shell
          when: &unset {tools.enabled_toolsets: {given: false}}
          action: runs_code
          reach: host
          note: the terminal toolset runs commands on the host
        - {<<: *shell, when: {tools.enabled_toolsets: {contains: [terminal]}}}
      files:
        - &files {when: *unset, action: writes_files, reach: confined, note: its file tools stay inside the workspace}
        - {<<: *files, when: {tools.enabled_toolsets: {contains: &local [file, project, memory, search, skills, database]}}}
      browser:
        - &browser {when: *unset, action: network, note: the browser toolset drives a browser}
        - {<<: *browser, when: {tools.enabled_toolsets: {contains: [browser]}}}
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
    facts:
      shell:
        - when: {toolsets.disabled_tools: {lists: *commands}}
        - {<<: *shell, when: &default {toolsets.enabled_toolsets: {given: false}}}
        - {<<: *shell, when: {toolsets.enabled_toolsets: {contains: [terminal]}}}
      files:
        - {<<: *files, when: *default}
        - {<<: *files, when: {toolsets.enabled_toolsets: {contains: *local}}}
      browser:
        - {<<: *browser, when: *default}
        - {<<: *browser, when: {toolsets.enabled_toolsets: {contains: [browser]}}}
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
