name: stagehand
title: Stagehand
imports: [stagehand]
---
# Read from stagehand 0.5.5 (agent/agent.py, types/agent.py) and 4.3.0, which has no agent(). Keep stagehand-js.yaml in step.
distributions: [stagehand]
releases: {"0.5.5": 2025-10-24, "3.5.0": 2026-01-29, "4.3.0": 2026-10-20}
example: |
  from stagehand import Stagehand

  Stagehand().agent().execute("Find the time in Oslo.")
symbols:
  Stagehand:
    role: model
    params: [config]
    methods:
      act:
        role: agent
        starts: true
        takes_inputs: true
        facts:
          browser: &drives [{action: network, note: the model drives a browser}]
          loop: [{loop: once, note: the model picks an action on the page}]
          again: [{opens: [cap], note: the application may act again for as long as a model says so}]
          log: &logs
            - when: {self.verbose: 0}
            - when: {self.config.verbose: 0}
            - {output: log, note: each action is logged to the console}
      extract: &reads {role: model, starts: true}
      observe: *reads
      agent:
        role: agent
        defaults: {run.max_steps: 15}
        facts:
          browser: *drives
          loop: [&works {loop: repeats, caps: {run.max_steps: steps}, note: the agent takes steps until it is done}]
          log: *logs
        methods: {execute: {role: run, params: [options]}}
      execute: # the 3.x releases hand the task to a server
        role: agent
        starts: true
        takes_inputs: true
        facts:
          browser: *drives
          loop: [{<<: *works, caps: {execute_options.max_steps: steps}, guessed: true}]
  AsyncStagehand: {like: Stagehand}
irrelevant:
  arguments: [auto_screenshot, cache, context, ignore_locators, instruction, instructions, locator, model, options,
    page, schema, screenshot, timeout, variables, wait_between_actions]
  names: [Agent, WebMCPTool]
