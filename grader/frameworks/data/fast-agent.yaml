name: fast-agent
title: fast-agent
imports: [fast_agent, mcp_agent.core.fastagent] # before 0.3 its package was mcp_agent
---
# Read from fast-agent-mcp 0.2.58, 0.3.23, 0.4.54, 0.10.48 and 0.12.0 (core/direct_decorators.py, constants.py, config.py).
distributions: [fast-agent-mcp]
releases: {"0.2.58": 2025-08-31, "0.3.23": 2025-11-09, "0.4.54": 2026-02-18, "0.10.48": 2026-10-27,
           "0.12.0": 2027-01-03}
example: |
  from fast_agent import FastAgent

  fast = FastAgent("Adder")

  def add(a: int, b: int) -> int:
      return a + b

  @fast.agent(function_tools=[add])
  async def main():
      async with fast.run() as agent:
          await agent("2 + 3?")
symbols:
  FastAgent:
    params: [name, config_path]
    methods:
      run: {role: run, facts: {place: [{when: {environment: {given: true}}, opens: [reach], note: its shell runs in this environment}]}}
      start_server: {role: run}
      tool: {tools: ["*"]}
      load_agents: &cards {role: agent, facts: {cards: [{opens: [tools, reach, cap, approval], note: its agents are described in cards}]}}
      load_agents_from_url: *cards
      agent: &agent
        role: agent
        params: [name, instruction]
        defaults: {request_params.max_iterations: {since: {"0": 20, "0.4.54": 99, "0.10.48": 9999}}}
        loads: {config: fastagent.config.yaml, newer_config: fast-agent.yaml}
        tools: [function_tools]
        picks_tools: {servers: [config.mcp.servers, newer_config.mcp.servers]}
        facts:
          loop:
            - &works
              when: {has_tools: true}
              loop: repeats
              caps: {request_params.max_iterations: steps}
              note: the model is called again for as long as it calls tools
            - {<<: *works, when: {shell: true}}
            - {<<: *works, when: {agents: {truthy: true}}}
            - {<<: *works, when: {human_input: true}}
            - {<<: *works, when: {image_gen: {truthy: true}}}
            - {<<: *works, when: {beside: [tool]}}
            - when: &code_off {config.ptc.enabled: false}
            - when: &newer_code_off {newer_config.ptc.enabled: false}
            - {<<: *works, when: &code_on {config.ptc.enabled: true}}
            - {<<: *works, when: &newer_code_on {newer_config.ptc.enabled: true}}
            - {<<: *works, when: &code_by_default {version: ">=0.12"}, guessed: true}
          shell: [{when: {shell: true}, action: runs_code, reach: host, note: the model's commands run on the host}]
          images: # tools/image_gen.py
            - {when: {image_gen: {truthy: true}}, action: writes_files, reach: host, note: images are saved where the model says}
          code: # ptc/, and llm/model_database.py, where most models have it from 0.12, even with no other tool
            - when: *code_off
            - when: *newer_code_off
            - &monty
              when: *code_on
              action: runs_code
              reach: confined
              note: "the model's Python runs in a sandbox, and calls its tools"
            - {<<: *monty, when: *newer_code_on}
            - {<<: *monty, when: *code_by_default, guessed: true}
          more_tools:
            - &more {when: {skills: {truthy: true}}, opens: [tools, reach], note: "skills, sub-agents and its harness bring further tools"}
            - {<<: *more, when: {subagents: {truthy: true}}}
            - {<<: *more, when: {self.skills_directory: {given: true}}}
            - {<<: *more, when: {harness_tools: true}}
          human: [{when: {human_input: true}, gate: sometimes, note: the model can ask a person}]
          shown:
            - when: {self.quiet: true}
            - when: {config.logger.show_tools: false, config.logger.show_chat: false}
            - {output: log, guessed: true, note: "each tool call is shown in the terminal, which may be an interactive session"}
      custom: {<<: *agent, params: [cls, name, instruction]}
      chain: &team {role: team, params: [name]}
      parallel: *team
      maker: *team
      router: {<<: *team, facts: {choice: [{loop: once, note: the model picks an agent}]}}
      orchestrator:
        <<: *team
        defaults: {plan_iterations: 5}
        facts: &plans {loop: [{loop: repeats, caps: {plan_iterations: steps}, note: a planner hands out steps until the task is done}]}
      iterative_planner: {<<: *team, facts: *plans}
      evaluator_optimizer:
        <<: *team
        defaults: {max_refinements: 3}
        facts: {loop: [{loop: repeats, caps: {max_refinements: steps}, note: an evaluator sends the answer back}]}
irrelevant:
  arguments: [api_key, child_timeout_sec, config_path, cumulative, cwd, default, description, elicitation_handler,
    environment_dir, evaluator, fan_in, fan_out, func, generator, history_merge_target, history_source, home, host,
    ignore_unknown_args, include_request, instance_scope, instruction, instruction_or_kwarg, isolated, k,
    managed_mcp_agent_names, match_strategy, max_display_instances, max_parallel, max_samples, min_rating, model, name,
    no_home, parse_cli_args, path, permissions_enabled, plan_type, port, prompts, red_flag_max_length,
    refinement_instruction, resources, save_trajectory, sequence, server_description, server_name, subagent_model,
    tool_description, tool_name_template, tools, transport, url, use_client_tools, use_history, worker, workspace]
