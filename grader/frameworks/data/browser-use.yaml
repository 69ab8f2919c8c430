name: browser-use
title: Browser Use
imports: [browser_use]
---
# Read from browser-use 0.1.48, 0.9.7, 0.13.14 and 1.0.12 (agent/service.py).
distributions: [browser-use]
releases: {"0.1.48": 2025-05-15, "0.7.8": 2025-09-17, "0.9.7": 2025-11-18, "0.11.9": 2026-02-06,
           "0.13.14": 2026-10-26, "1.0.12": 2026-12-08}
example: |
  from browser_use import Agent

  Agent(task="Find the time in Oslo.").run()
symbols:
  Agent:
    role: agent
    params: [task, llm]
    defaults:
      run.max_steps: {since: {"0": 100, "0.11.9": 500, "1.0.12": 100}}
      run.timeout: {since: {"0": null, "1.0.12": 1700}}
    tools: [controller, tools]
    facts:
      browser: [{action: network, note: the agent drives a browser}]
      code:
        - &python # repl/session.py
          when: {version: ">=1"}
          action: runs_code
          reach: host
          note: the model's Python runs on the host
        - when: {tools.exclude_actions: {contains: &scripts [evaluate, execute_js]}} # tools/service.py
        - when: {controller.exclude_actions: {contains: *scripts}}
        - {when: {version: ">=0.7.8"}, action: runs_code, note: the model's JavaScript runs in the page}
      skills:
        - &skills {when: {skills: {truthy: true}}, action: unknown, reach: outside, guessed: true, note: it calls skills in the cloud}
        - {<<: *skills, when: {skill_ids: {truthy: true}}}
        - {<<: *skills, when: {skill_service: {given: true}}}
      loop:
        - loop: repeats
          caps: {run.max_steps: steps, run.timeout: seconds}
          note: the agent takes steps until it is done
      human:
        - &waits {when: {register_new_step_callback: {asks: true}}, gate: always, note: each step waits for a person}
        - {<<: *waits, when: {run.on_step_start: {asks: true}}}
        - {<<: *waits, when: {run.on_step_end: {asks: true}}}
      log: [{output: log, note: each goal and action is logged to the console}]
    methods:
      run: &run {role: run, params: [max_steps]}
      run_sync: *run
  beta.Agent: # beta/service.py
    like: Agent
    facts: {core: [{opens: [tools, reach], note: its tools are those of a compiled program}]}
  CodeAgent: # code_use/service.py
    like: Agent
    defaults: {max_steps: 100}
    facts:
      code: [{<<: *python, when: null}]
      loop:
        - &cells {when: {run.max_steps: {given: true}}, loop: repeats, caps: {run.max_steps: steps},
                  note: the agent runs cells until it is done}
        - {<<: *cells, when: null, caps: {max_steps: steps}}
  Controller: {role: tool, methods: {action: {tools: ["*"]}}}
  Tools: {like: Controller}
  CodeAgentTools: {like: Controller}
  register_gmail_actions: {role: tool, facts: {effect: [{action: network, note: it reads the user's mail}]}}
irrelevant:
  arguments: [access_token, allowed_domains, available_file_paths, browser, browser_context, browser_profile,
    browser_session, calculate_cost, cloud_sync, context, demo_mode, description, directly_open_url,
    display_files_in_done_text, domains, enable_memory, enable_planning, enable_signal_handler,
    extend_planner_system_message, extend_system_message, extraction_schema, fallback_llm, file_system,
    file_system_path, final_response_after_failure, flash_mode, generate_gif, gmail_service, ground_truth,
    highlight_actions, include_attributes, include_recent_events, include_tool_call_examples, initial_actions,
    injected_agent_state, is_planner_reasoning, judge, judge_context, judge_llm, llm, llm_screenshot_size, llm_timeout,
    loop_detection_enabled, loop_detection_window, max_actions_per_step, max_clickable_elements_length,
    max_context_chars, max_failures, max_history_items, max_input_tokens, max_validations, memory_config,
    message_compaction, message_context, mode, output_model, output_model_schema, override_system_message,
    page_extraction_llm, param_model, planner_interval, planner_llm, planning_exploration_limit,
    planning_replan_on_stall, pricing_url, reasoning, register_done_callback,
    register_external_agent_status_raise_error_callback, register_should_stop_callback, retry_delay, sample_images,
    save_conversation_path, save_conversation_path_encoding, save_playwright_script_path, sensitive_data, source,
    step_timeout, task, task_id, tool_calling_method, use_judge, use_thinking, use_vision, use_vision_for_planner,
    validate_output, vision_detail_level, web_search, workspace]
  names: [BrowserLoop, build_agent, ClickableElementProcessor, Compaction, HistoryTreeProcessor, Recording,
    StreamResponses]
  environment: [BROWSER_USE_ALLOWED_DOMAINS, BROWSER_USE_AUTO_LOGIN, BROWSER_USE_RUST_LAMINAR_MAX_TOOL_SPANS, IN_DOCKER]
