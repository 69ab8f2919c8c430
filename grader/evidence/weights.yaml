# How much each signal and word says that a line decides a grade. benchmarks/weights.py writes this file.
files:
  general:
    signals: {any kinds of term: 1.59, kinds of term: 1.49, terms for its size: 1.45, facts: 0.58, strongest term: 0.44,
      any terms: 0.32, file size: 0.32, folder with a fact: 0.31, file with a fact: 0.24, term in its path: 0.24,
      file of the main system: 0.19, agent terms: 0.06, any facts: -0.1, rare terms: -0.27, terms: -0.28, settings file: -0.4,
      front end: -0.51, folder depth: -0.58, demo: -1.54, shell script: -2.07}
    path_words: {config: 1.01, shell: 0.92, project: 0.7, tools: 0.67, cli: 0.59, agent: 0.57, main: 0.41,
      local: 0.4, session: 0.4, with: 0.4, route: 0.39, default: 0.38, terminal: 0.32, common: 0.32, factory: 0.31,
      python: 0.31, runner: 0.31, block: 0.3, hooks: 0.3, executor: 0.29, lib: 0.29, action: 0.28, handler: 0.26,
      agents: 0.26, yml: 0.26, service: 0.22, workflow: 0.22, yaml: 0.22, start: 0.21, panel: 0.21, src: 0.19,
      chat: 0.18, core: 0.18, manager: 0.16, claude: 0.15, react: 0.15, task: 0.14, components: 0.14, execution: 0.13,
      settings: 0.12, index: 0.11, router: 0.1, generator: 0.1, examples: 0.1, code: 0.1, base: 0.1, message: 0.1,
      plan: 0.09, services: 0.09, app: 0.08, search: 0.07, key: -0.05, next: -0.06, migrations: -0.06, log: -0.07,
      mjs: -0.09, shared: -0.09, actions: -0.09, server: -0.1, init: -0.1, version: -0.11, node: -0.12, mcp: -0.12,
      document: -0.13, git: -0.13, model: -0.13, report: -0.15, vscode: -0.16, tool: -0.17, utils: -0.17, error: -0.17,
      context: -0.18, mode: -0.18, text: -0.19, file: -0.2, memory: -0.2, html: -0.2, edit: -0.22, anthropic: -0.22,
      prompts: -0.23, run: -0.24, ini: -0.25, input: -0.25, stream: -0.27, provider: -0.28, custom: -0.28,
      web: -0.3, docker: -0.3, request: -0.31, debug: -0.33, helper: -0.33, loading: -0.34, auth: -0.35, process: -0.35,
      api: -0.37, types: -0.38, proxy: -0.38, vite: -0.38, providers: -0.42, form: -0.46, browser: -0.47, prompt: -0.54,
      test: -0.56, type: -0.56, pre: -0.57, client: -0.57, env: -0.58, scripts: -0.61, openai: -0.7, llm: -0.71,
      result: -2.72}
  attributes:
    actions:
      signals: {settings file: 0.29, strongest term: 0.28, model terms: 0.27, term in its path: 0.26, kinds of term: 0.1,
        file size: 0.07, file of the main system: -0.05, folder depth: -0.06, front end: -0.15, any terms: -0.16,
        agent terms: -0.24}
      path_words: {tools: 0.49, action: 0.33, agents: 0.29, config: 0.24, extension: 0.24, tool: 0.18, agent: 0.16,
        python: 0.16, main: 0.15, executor: 0.14, default: 0.13, src: -0.05, result: -0.07, cli: -0.1, base: -0.12,
        utils: -0.17, mcp: -0.24}
    agent:
      signals: {strongest term: 0.18, facts: 0.14, any facts: 0.12, model terms: 0.09, file size: 0.07}
    environment:
      signals: {facts: 0.27, file of the main system: 0.17, any kinds of term: 0.16, strongest term: 0.15,
        model terms: -0.05, terms for its size: -0.07, any facts: -0.12, front end: -0.18, settings file: -0.18,
        agent terms: -0.47}
      path_words: {settings: 0.57, tools: 0.46, python: 0.36, manager: 0.3, config: 0.16, tool: 0.12, action: 0.11,
        runner: 0.07, web: -0.05, utils: -0.06, client: -0.08, docker: -0.09, compose: -0.16}
    human_in_the_loop:
      signals: {terms for its size: 0.7, any terms: 0.4, settings file: 0.37, file with a fact: 0.2, file size: -0.07,
        model terms: -0.08, strongest term: -0.1}
      path_words: {agent: 0.31, agents: 0.21, src: 0.2, cli: 0.16, code: 0.13, index: 0.09, result: -0.06}
    observability:
      signals: {front end: 1.11, kinds of term: 0.54, file size: 0.26, agent terms: 0.07, terms: 0.05, settings file: -0.27,
        file with a fact: -0.28, folder with a fact: -0.32, model terms: -0.4, strongest term: -0.45}
      path_words: {tsx: 1.11, web: 0.6, messages: 0.55, src: 0.53, message: 0.46, view: 0.26, components: 0.24,
        app: 0.23, cli: 0.2, page: 0.12, event: 0.12, panel: 0.09, tools: -0.06, run: -0.09, dev: -0.09, tool: -0.17,
        json: -0.21, core: -0.28, agent: -0.45}
    orchestration:
      signals: {agent terms: 0.59, terms for its size: 0.45, strongest term: 0.3, model terms: 0.13, facts: 0.11,
        folder with a fact: 0.07, rare terms: 0.07, terms in folder: -0.07, any kinds of term: -0.19, folder depth: -0.2,
        any rare terms: -0.21}
      path_words: {workflow: 0.51, session: 0.49, core: 0.4, config: 0.35, plan: 0.19, chat: 0.16, loop: 0.12,
        agent: 0.08, cli: -0.05, tools: -0.06, code: -0.07, openai: -0.1, web: -0.18, open: -0.19, server: -0.21,
        tool: -0.48}
    the tools:
      signals: {demo: 0.16, folder depth: 0.15, settings file: 0.13, front end: 0.05, folder with a fact: -0.11,
        strongest term: -0.11, terms: -0.2, file size: -0.26, any terms: -0.28, kinds of term: -0.35}
      path_words: {llm: 0.14, tools: -0.06, ini: -0.07, init: -0.09, tool: -0.09, config: -0.19, agent: -0.19}
    the triggers:
      signals: {any terms: 0.19, any facts: 0.16, file size: 0.13, model terms: 0.06, facts: -0.09, strongest term: -0.19,
        kinds of term: -0.24, terms for its size: -0.41}
      path_words: {config: 0.07}
text:
  general:
    signals: {term that is rare in file: 2.15, strongest term: 1.27, switch: 1.18, term: 1.16, kinds of term in file: 1.15,
      any fact: 1.12, terms: 1.03, inside a fact: 0.89, call: 0.84, settings file: 0.75, default: 0.71, terms in its heads: 0.58,
      await: 0.56, loop: 0.52, lines under it: 0.4, fact: 0.36, terms beside it: 0.32, any terms nearby: 0.31,
      class: 0.3, any term: 0.29, facts in file: 0.29, term in its path: 0.27, topics in file: 0.25, term with a default: 0.25,
      file of the main system: 0.22, facts beside it: 0.2, agent term: 0.2, folder with a fact: 0.18, any facts nearby: 0.17,
      tag: 0.17, function: 0.16, importers: 0.12, model terms in file: 0.1, under a term: 0.09, term with a number: 0.08,
      branch: 0.07, depth: 0.07, terms nearby: -0.05, terms under it: -0.05, under loop: -0.12, number: -0.13,
      agent terms nearby: -0.14, terms in file: -0.14, rare terms in file: -0.21, under branch: -0.22, return: -0.28,
      front end: -0.29, file size: -0.29, under class: -0.3, folder depth: -0.31, length: -0.32, decorator: -0.56,
      copies: -0.66, term in a call: -0.7, not indented: -0.73, term with a switch: -0.9, type: -1.17, very long: -1.3,
      rare term: -1.47, shell script: -1.62, demo: -1.7, import: -1.84, under import: -1.97, error: -2.2, under a type or an error: -2.54}
    words: {enable: 0.87, query: 0.76, action: 0.75, command: 0.73, async_for: 0.68, exec: 0.67, tool: 0.64,
      run: 0.61, script: 0.6, bool: 0.6, self.process: 0.57, safe: 0.55, research: 0.54, runner: 0.53, eval: 0.53,
      send: 0.51, ask: 0.51, state: 0.49, click: 0.48, iterations: 0.48, agent: 0.47, approval: 0.46, search: 0.45,
      prompt(: 0.45, backend: 0.44, invocation: 0.43, run_command: 0.41, python: 0.41, block: 0.4, user: 0.4,
      default: 0.39, code: 0.38, while_self: 0.37, continue: 0.36, mode: 0.36, service: 0.35, feedback: 0.35,
      terminal: 0.35, full: 0.34, args: 0.34, executable: 0.33, invoke: 0.33, resp: 0.33, bash: 0.32, generate: 0.31,
      step: 0.31, new(: 0.31, limit: 0.3, conversation: 0.3, input: 0.29, new: 0.29, exec(: 0.29, chain: 0.29,
      globals: 0.29, not_self: 0.28, while: 0.28, int: 0.27, recursion_limit: 0.27, self.max: 0.26, goto: 0.26,
      recursion: 0.26, information: 0.25, while_not: 0.25, process: 0.24, decision: 0.24, task: 0.24, max_steps: 0.23,
      this: 0.22, event: 0.22, deep: 0.21, local: 0.21, work: 0.2, rounds: 0.2, push(: 0.2, manager: 0.19,
      cmd: 0.19, loop: 0.18, turns: 0.18, step(: 0.18, var: 0.17, default=: 0.17, config=: 0.17, allow: 0.16,
      func: 0.16, handler: 0.16, shell: 0.16, tools: 0.14, const_res: 0.14, panel: 0.13, builder: 0.13, enabled: 0.13,
      let: 0.12, handle: 0.12, executing: 0.12, config: 0.12, mode=: 0.11, generated: 0.11, round: 0.11, add: 0.1,
      question: 0.1, callback: 0.1, case: 0.1, run(: 0.09, name: 0.09, plan: 0.09, file_name: 0.08, assistant: 0.08,
      await_agent: 0.08, res: 0.08, options: 0.08, child: 0.08, output: 0.07, spawn: 0.07, invoke(: 0.07, with: 0.07,
      else_if: 0.06, activity: 0.06, root: 0.06, per: 0.06, call: 0.06, permission: 0.05, console.log: -0.05,
      dir: -0.06, path: -0.06, display: -0.06, create: -0.06, summary: -0.07, await_self: -0.07, get: -0.07,
      list: -0.07, stop: -0.09, dict: -0.1, calls: -0.11, page: -0.12, string: -0.12, server: -0.12, read: -0.12,
      item: -0.13, code_execution: -0.14, and: -0.15, you: -0.16, sys: -0.16, append(: -0.17, prompt: -0.17,
      stderr: -0.18, not: -0.19, tool_calls: -0.19, subprocess.run: -0.19, human_input: -0.2, key: -0.2, text: -0.2,
      'null': -0.21, message: -0.22, open: -0.22, current: -0.22, verbose: -0.24, time: -0.24, tool_call: -0.25,
      description: -0.25, history: -0.26, agents: -0.29, subprocess: -0.3, class: -0.32, execute(: -0.34, set: -0.36,
      for: -0.38, stdout: -0.39, api: -0.39, the: -0.44, log: -0.45, error: -0.49, def: -0.52, tool_name: -0.57,
      print(: -0.57, model: -0.72}
    path_words: {conf: 0.92, flow: 0.91, shell: 0.83, factory: 0.72, project: 0.64, tools: 0.61, block: 0.52,
      research: 0.52, agent: 0.5, function: 0.47, service: 0.45, cli: 0.44, ask: 0.42, main: 0.33, route: 0.32,
      start: 0.3, bash: 0.29, local: 0.28, terminal: 0.26, action: 0.25, monitor: 0.24, session: 0.23, hooks: 0.23,
      auto: 0.23, plan: 0.21, control: 0.21, frontend: 0.21, agents: 0.2, pages: 0.19, app: 0.18, default: 0.18,
      src: 0.18, code: 0.17, claude: 0.16, base: 0.15, task: 0.15, settings: 0.15, exec: 0.14, lib: 0.13, workflow: 0.13,
      chat: 0.11, language: 0.1, loop: 0.1, analysis: 0.09, system: 0.09, manager: 0.08, role: 0.07, vscode: -0.06,
      commands: -0.06, protocol: -0.06, search: -0.07, resource: -0.07, input: -0.07, google: -0.07, helper: -0.07,
      conversation: -0.07, database: -0.08, models: -0.09, server: -0.1, data: -0.1, markdown: -0.1, workflows: -0.11,
      generator: -0.11, node: -0.12, open: -0.12, helpers: -0.12, utils: -0.13, util: -0.14, types: -0.14,
      help: -0.15, run: -0.17, wrapper: -0.17, type: -0.17, configs: -0.17, apps: -0.18, prompt: -0.18, request: -0.18,
      context: -0.18, scripts: -0.19, multi: -0.2, source: -0.21, form: -0.22, web: -0.22, patch: -0.23, edit: -0.23,
      process: -0.24, api: -0.25, browser: -0.26, html: -0.26, client: -0.29, worker: -0.29, git: -0.3, processor: -0.31,
      for: -0.32, mcp: -0.32, providers: -0.33, auth: -0.34, pre: -0.38, model: -0.38, tool: -0.42, env: -0.44,
      doc: -0.44, test: -0.46, prompts: -0.46, script: -0.5, repo: -0.55, eval: -0.56, openai: -0.63, bench: -0.66,
      llm: -0.77, custom: -0.98}
  attributes:
    actions:
      signals: {model terms in file: 0.17, agent terms nearby: 0.15, inside a fact: 0.1, settings file: 0.1,
        class: -0.06, term with a default: -0.13, under loop: -0.13, length: -0.15, under class: -0.16, under branch: -0.17,
        front end: -0.17, term with a switch: -0.17, agent terms in file: -0.3, not indented: -0.41, branch: -0.76}
      words: {enable: 0.72, code: 0.7, bash: 0.69, script: 0.6, click: 0.52, run: 0.38, url: 0.35, write: 0.32,
        eval: 0.31, python: 0.3, search: 0.21, new: 0.2, cmd: 0.2, tool(: 0.16, bash_tool: 0.16, def: 0.14,
        const: 0.11, exec: 0.1, name: 0.1, executor: 0.09, default=: 0.08, self.process: 0.07, async_def: 0.06,
        dir: 0.06, directory: 0.06, code_execution: -0.09, log: -0.1, subprocess: -0.11, message: -0.11, use: -0.13,
        mcp: -0.23, call: -0.46}
      path_words: {tools: 0.61, extension: 0.32, agents: 0.31, shell: 0.26, exec: 0.22, default: 0.22, service: 0.17,
        conf: 0.13, extensions: 0.1, tsx: -0.06, utils: -0.09, run: -0.19}
    environment:
      signals: {term that is rare in file: 0.5, rare term: 0.19, facts beside it: 0.18, return: 0.17, facts in file: 0.16,
        any term: 0.13, importers: 0.11, terms in file: 0.11, inside a fact: 0.09, kinds of term in file: 0.07,
        file of the main system: 0.06, await: -0.05, under branch: -0.09, file size: -0.13, term: -0.14, number: -0.15,
        branch: -0.16, front end: -0.18, under loop: -0.3, agent terms in file: -0.31, terms: -0.34, not indented: -0.38}
      words: {local: 0.79, path: 0.58, args: 0.48, mcp: 0.44, executable: 0.39, container: 0.38, backend: 0.37,
        env: 0.33, full: 0.26, config: 0.24, url: 0.22, run(: 0.21, return: 0.2, exec: 0.12, cmd: 0.09, self.process: 0.09,
        child: 0.08, docker: 0.08, shell: 0.08, mode=: 0.06, process: 0.06, async: 0.06, code: 0.05, await: -0.05,
        check: -0.05, resp: -0.08, result: -0.14, execute(: -0.16, write: -0.18}
      path_words: {settings: 0.62, tools: 0.42, manager: 0.32, tool: 0.26, exec: 0.2, mcp: 0.06, python: 0.05,
        client: -0.06, utils: -0.16, worker: -0.25}
    human_in_the_loop:
      signals: {loop: 0.71, term: 0.57, any fact: 0.57, term with a switch: 0.52, any terms nearby: 0.33, branch: 0.31,
        settings file: 0.26, await: 0.24, any facts in file: 0.15, topics in file: 0.12, copies: 0.06, model terms in file: -0.06,
        terms nearby: -0.07, importers: -0.07, agent terms nearby: -0.07, file size: -0.15, rare terms in file: -0.18,
        inside a fact: -0.27, facts beside it: -0.36, facts in file: -0.55}
      words: {while: 0.56, approval: 0.42, max: 0.41, ask: 0.4, invoke: 0.38, execute: 0.37, decision: 0.37,
        use: 0.37, step: 0.37, call: 0.31, exec: 0.29, user: 0.28, await: 0.24, enabled: 0.22, question: 0.2,
        state: 0.19, safe: 0.19, max_steps: 0.18, auto: 0.17, in_range: 0.16, range(: 0.16, set: 0.14, res: 0.13,
        int: 0.12, task: 0.11, prompt(: 0.1, range: 0.08, result: 0.08, human: 0.07, per: 0.05, return: -0.06,
        file: -0.06, model: -0.08, user_proxy: -0.08, proxy: -0.11, human_input: -0.17, tools: -0.22, none: -0.22,
        code: -0.23}
      path_words: {agent: 0.25, workflow: 0.23, src: 0.18, code: 0.16, app: 0.13, feedback: 0.1, cli: 0.07,
        agents: 0.06, handler: -0.08, tool: -0.08, mcp: -0.18}
    observability:
      signals: {tag: 0.88, front end: 0.87, not indented: 0.61, kinds of term in file: 0.38, call: 0.37, lines under it: 0.25,
        file size: 0.21, depth: 0.2, under branch: 0.15, agent terms nearby: 0.11, demo: 0.11, term that is rare in file: 0.09,
        under loop: 0.08, rare terms in file: 0.07, any facts nearby: 0.07, facts in file: 0.07, facts beside it: 0.05,
        default: -0.06, file of the main system: -0.07, term with a default: -0.08, loop: -0.09, any facts in file: -0.12,
        under a term: -0.16, copies: -0.17, model terms in file: -0.25, folder with a fact: -0.37, any term: -0.65}
      words: {print: 0.71, call: 0.59, case: 0.58, command: 0.47, export: 0.46, start: 0.45, message: 0.42,
        func: 0.42, execution: 0.35, panel: 0.34, type: 0.31, event: 0.31, name: 0.3, msg: 0.23, info(: 0.22,
        json: 0.22, logger: 0.2, output: 0.2, activity: 0.2, thought: 0.19, stream: 0.19, payload: 0.18, else_if: 0.17,
        terminal: 0.16, format: 0.14, save: 0.14, action: 0.13, manager: 0.12, bool: 0.12, info: 0.11, map(: 0.11,
        handle: 0.09, conversation: 0.07, process: -0.05, work: -0.06, error: -0.07, async: -0.09, execute: -0.1,
        int: -0.17, result: -0.18, and: -0.19, config: -0.19, use: -0.21, not: -0.24, def: -0.3, const: -0.71}
      path_words: {tsx: 0.75, src: 0.68, web: 0.6, messages: 0.51, message: 0.49, pages: 0.4, app: 0.38, cli: 0.37,
        view: 0.28, interface: 0.27, components: 0.19, frontend: 0.14, component: 0.07, event: 0.05, provider: -0.06,
        client: -0.09, core: -0.15, agent: -0.49}
    orchestration:
      signals: {number: 0.88, agent terms in file: 0.37, branch: 0.34, default: 0.32, term: 0.29, term with a number: 0.28,
        agent term: 0.27, term with a default: 0.2, under loop: 0.2, folder with a fact: 0.12, await: 0.11,
        terms: 0.11, copies: 0.1, not indented: 0.06, file size: 0.05, topics in file: -0.08, call: -0.09,
        facts in file: -0.09, lines under it: -0.11, switch: -0.14, folder depth: -0.15, inside a fact: -0.15,
        term with a switch: -0.19, kinds of term in file: -0.24, term that is rare in file: -0.25, settings file: -0.31,
        depth: -0.48}
      words: {round: 0.58, plan: 0.43, agent: 0.4, iterations: 0.4, int: 0.34, should: 0.32, rounds: 0.3, step: 0.29,
        client: 0.28, research: 0.28, config: 0.28, tools: 0.23, self: 0.22, chat: 0.2, limit: 0.19, agent(: 0.18,
        while_not: 0.17, loop: 0.16, max: 0.15, if_self: 0.14, steps: 0.13, generate: 0.13, default: 0.13,
        resp: 0.12, self.max: 0.12, send: 0.11, await: 0.11, tool: 0.11, len: 0.11, response: 0.09, while_self: 0.07,
        continue: 0.07, while: 0.06, iteration: 0.05, with: -0.07, status: -0.09, exec: -0.15, model: -0.17,
        file: -0.17, def: -0.26, 'false': -0.43}
      path_words: {session: 0.55, workflow: 0.48, core: 0.33, plan: 0.3, flow: 0.21, analysis: 0.18, agent: 0.16,
        chat: 0.1, utils: 0.1, loop: 0.08, llama: 0.05, start: 0.05, agents: -0.05, server: -0.09, open: -0.18,
        integrations: -0.19, integration: -0.2, web: -0.29, tool: -0.53}
links:
  general:
    signals: {share: 1.34, in what likely lines call: 0.79, linked: 0.58, calls a likely function: 0.47, sets what a likely line uses: 0.47,
      small beside its function: 0.27, head of a loop: 0.25, small beside its neighbours: 0.24, small beside its parent: 0.2,
      comparison: 0.19, file's share of all topics: 0.12, function's share of all topics: 0.09, in an unused function: -0.18,
      in a function: -0.2, file's share: -0.29, large share: -0.35, head of a definition: -0.45}
  attributes:
    actions:
      signals: {function's share of all topics: 0.06, small beside its function: -0.23}
    environment:
      signals: {large share: 0.13, function's share of all topics: -0.06, share: -0.1}
    human_in_the_loop:
      signals: {head of a loop: 0.17, file's share: -0.07}
    observability:
      signals: {in an unused function: 0.21, linked: 0.08, sets what a likely line uses: -0.08, function's share of all topics: -0.11,
        calls a likely function: -0.11}
    orchestration:
      signals: {sets what a likely line uses: 0.05, head of a definition: -0.05, file's share: -0.07, small beside its neighbours: -0.19}
