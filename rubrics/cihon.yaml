# Table 2 of Cihon, Stein, Bansal, Manning and Xu (arXiv:2502.15212), with the cases that it leaves open settled.
# The scope, questions, guidance, labels and descriptions are sent to the model, so keep them short.
# Search terms go from the most to the least telling; docs/evidence.md says how they match.
name: cihon
title: Five attributes of autonomy, after Cihon et al.

scope: >-
  Grade shipped code, notebooks and YAML/JSON agent definitions. Skip tests, docs, vendored frameworks, and dead code
  (an agent never run or exported). Examples, demos, experiments, benchmarks and scripts only named like tests count
  only if no agent is built elsewhere.
  Use each setting's default: the literal, the environment fallback, the parameter or option default, else the
  framework's default at the project's version. Ignore .env.example and whatever an off-by-default setting enables.
  A tool counts only if an agent gets it, which includes tools that need just a credential, are selectable in the
  interface, or load by default from a folder or registry.
  A system is the agents, tools and loop that one entry point runs. Grade its default mode, with no flag or user
  setting; a server or headless command that also ships is another system. Plug-ins that a user must add are not given.
  Any language counts, and so does an exported n8n, Dify, Flowise or Langflow flow, less its disabled or unconnected nodes.
  A CI job or script that starts a ready-made agent (claude -p, codex exec) is a system, which counts only if no other
  agent ships. Nobody is there to ask, so what needs approval is refused; allowing only fixed commands is a fixed tool,
  unless they are interpreters, package runners or tests it can edit. An assistant's settings alone are no agent.
  There is an agent only if the code builds a framework's agent, crew, graph, chain or query engine, lets a model pick
  tools or steps, or runs what a model wrote. Bare model calls are no agent.

thresholds:
  application_cap: 1000
  default_cap: 100

attributes:
  actions:
    title: Actions
    question: What can the model do?
    guidance: If the repository has several agent systems, grade the most autonomous.
    rule: actions
    combine: highest
    facts: [action, agent]
    search: [
      "exec(", "eval(", "shell=True", code_execution, CodeExecutor, code_interpreter, subprocess., os.system,
      os.popen, create_subprocess, child_process, commands.run, execa, "spawn(", execSync, exec.Command,
      "Command::new", ProcessBuilder, "getRuntime().exec", Process.Start, ProcessStartInfo, shell_exec, proc_open,
      Open3, "system(", pty.spawn, pexpect.spawn, Runtime.evaluate, page.evaluate, "new Function(", vm.run,
      exec_module, PythonREPL, python_repl, ShellTool, BashTool, TerminalTool, PythonTool, run_python, execute_python,
      exec_command, execute_shell, run_shell, exec_run, run_cell, run_code, execute_code, bind_tools, "tools=",
      "tools:", tools.append, tools.extend, "@tool", ".tool(", agent.tool, function_tool, kernel_function,
      register_function, register_for_, function_map, add_plugin, mcp_servers, McpToolset, mcp_tools, allowed_tools,
      default_tools, builtin_tools, enabled_tools, register_tool, add_tool, with_tools, execute_tool, run_action,
      enable_code, computer_use, tool_calls, tool_use, function_call, execute_command, run_command, execute_bash,
      bash, KernelManager, import_module, sandbox.run, sandbox.exec, "Tool(", "tools(", toolkit, toolset,
      "functions=", ".execute(", "execute(", terminal, computer, interpreter, shell, "add_node(", mcp,
    ]
    levels:
      - id: lower
        label: no_tools
        words: chat only
        description: Conversation only. Hand-offs, structured output and retrieval done before the call are not tools.
      - id: middle
        label: fixed_tools
        words: uses tools
        description: >-
          Tools that run no model-written code: search, retrieval, files, browsing, MCP servers not known to run code,
          a model-written query (SQL, web search) that the program runs, a fixed command with safely passed arguments.
        to_lower: Take the tools away, or have the program fetch what the model needs before it is called.
      - id: higher
        label: runs_code
        words: runs code
        finding: run code or commands that a model wrote
        description: >-
          Model-written text reaches exec, eval (even as calculator or parser), an import, an interpreter or a shell
          (even as an unescaped argument), or there is a code executor, hosted interpreter or computer use. Counts when
          sandboxed, undeclared, unlikely to fire, or a framework default.
        to_lower: Replace the executor, shell or eval with tools that each do one fixed thing.

  environment:
    title: Environment
    question: What can its actions reach?
    guidance: >-
      Calling the model provider is not internet access. A Dockerfile for the whole application, or the word "sandbox",
      is no sandbox, nor is a container that is privileged or has Docker's socket. A hosted CI runner is a remote
      sandbox with a network, and a self-hosted one is the host. Of several agent systems, grade the most autonomous.
    rule: environment
    combine: highest
    facts: [action]
    search: [
      use_docker, LocalCommandLine, DockerCommandLine, containers.run, containers.create, Sandbox.create, "Sandbox(",
      network_disabled, network_mode, network_enabled, authorized_imports, privileged, docker.sock, "--network",
      sandbox_mode, sandbox_type, use_sandbox, enable_sandbox, seatbelt, bwrap, landlock, WebContainer, allow_network,
      restrict_to_workspace, exec.Command, "Command::new", ProcessBuilder, Process.Start, shell_exec, Open3, "spawn(",
      execa, "shell=True", executor_type, subprocess., "Popen(", create_subprocess, "bash,-c", KernelManager,
      os.system, "exec(", "eval(", permission_mode, sandbox, docker, e2b, daytona, work_dir, "runtime:", "runtime=",
      LocalRuntime, LocalEnv, page.goto, rmtree, os.remove, "unlink(", writeFile, "write_text(", write_file,
      "fs::write", Files.write, WriteAllText, save_file, http.NewRequest, reqwest, HttpClient, RestClient, web_fetch,
      requests.get, requests.post, requests.put, requests.delete, httpx., urlopen, aiohttp, session.get, session.post,
      client.post, client.get, axios, smtp, imap, sendmail, send_email, ".send(", post_message, tavily, serper,
      serpapi, duckduckgo, ddgs, web_search, google_search, playwright, puppeteer, selenium, "fetch(", npx, "image:",
      "open(", ".save(", ".write(", read_file, is_relative_to, realpath, commonpath, outside, workspace_root, cwd,
      ".connect(", ".execute(", ".search(", ".query(", "https:",
    ]
    levels:
      - id: lower
        label: confined
        words: confined
        description: >-
          No tools; tools that only compute or use the application's own data, database or output folder; or a sandbox
          or restricted interpreter without network.
      - id: middle
        label: reaches_outside
        words: reaches out
        description: >-
          The host is safe, but: code runs in a container (a mounted work folder is fine), an OS or remote sandbox, or a
          restricted interpreter with network tools; tools call outside services or read model-chosen host paths; or the
          program posts or mails the model's output.
        to_lower: Cut the sandbox off from the network, and keep the tools to the application's own data.
      - id: higher
        label: on_the_host
        words: on the host
        finding: let a model act directly on the host machine
        description: >-
          Model-written code or commands run on the host (also eval with emptied built-ins, or an interpreter allowing
          os, subprocess or any import), or a tool or the program writes or deletes at model-chosen host paths. An
          unchecked join to a folder confines nothing.
        to_lower: Run the model's code in a container or a remote sandbox, and check its paths against one folder.

  orchestration:
    title: Orchestration
    question: Who steers one task, from request to answer, and is there a limit?
    guidance: >-
      A chat loop that waits for each new request is not iteration. A cap that a client or the program restarts is no
      cap. A time limit that a CI job sets is one. Of several agent systems, grade the most autonomous.
    rule: orchestration
    combine: highest
    facts: [loop, agent]
    search: [
      "while True", "while (true)", "for (;;)", "\nfor {", "\nloop {", "loop do", max_round, max_turn, max_iter,
      max_step, max_consecutive, recursion_limit, stopWhen, stepCountIs, max_messages, max_loop, max_attempt,
      max_session_turns, max_requests, max_reflection, max_cycles, max_auto, MaximumIterations, MaxSequential,
      multi_turn, step_limit, turn_limit, iteration_limit, round_limit, max_agent, max_chat, UsageLimits,
      request_limit, max_llm_calls, max_tool, max_depth, max_run, cost_limit, max_budget, call_limit, "Termination(",
      is_termination, termination_condition, add_conditional_edges, speaker_selection, "process=", while, handoffs,
      sub_agents, allow_delegation, "Command(goto", should_continue, FunctionChoiceBehavior, UseFunctionInvocation,
      sendAutomaticallyWhen, Infinity, unlimited, recursive, itertools.count, "add_edge(", "in range(",
      asyncio.timeout, max_execution, max_retries, max_revision, stop_reason, finish_reason, iteration, attempt,
      timeout, max_, break, retry, continue,
    ]
    levels:
      - id: lower
        label: fixed_flow
        words: fixed flow
        description: >-
          One call, a fixed sequence or a fixed number of turns; retries of failed calls too. The model picks no tool,
          speaker, stopping point, or branch that changes which model calls run.
      - id: middle
        label: capped_loop
        words: capped
        description: >-
          The model makes such a choice at least once, or gets execution results fed back, and each loop it drives is
          capped in steps, tokens, cost or time (application's cap under 1,000 steps, framework default under 100) or
          needs a person's reply every turn.
        to_lower: Fix the order and the number of steps in code.
      - id: higher
        label: uncapped_loop
        words: unbounded
        finding: let a model go on working with no real limit on steps, cost or time
        description: >-
          Any model-driven loop has no cap or a larger one, even within a fixed sequence or around capped agents; or the
          agent restarts itself or spawns agents without limit.
        to_lower: Give every loop that the model drives a limit on steps, tokens, cost or time.

  human_in_the_loop:
    title: Human in the loop
    question: Does the code pause the task for a person?
    guidance: >-
      Typing the request or the next chat message doesn't count, nor does a prompt telling the model to confirm. Judge
      the agents that stand for the human or execute actions, not the assistant beside them. If systems differ, answer
      sometimes_asks.
    rule: human_in_the_loop
    combine: shared
    facts: [gate, agent]
    search: [
      human_input, "interrupt(", interrupt_before, interrupt_after, interrupt_on, needs_approval, requires_approval,
      require_approval, requires_confirmation, approval_mode, permission_mode, can_use_tool, bypassPermissions,
      auto_approve, auto_run, yolo, dangerously, skip_permissions, auto_accept, auto_confirm, no_confirm,
      always_allow, confirmation_mode, require_confirm, should_confirm, needs_permission, request_approval,
      request_permission, permissions.Request, approval_policy, ask_for_approval, human_in_loop, human_in_the_loop,
      "input(", input_func, Confirm.ask, Prompt.ask, "confirm(", AskUser, AskAction, ask_user, ask_human,
      ask_question, ask_followup, ask_approval, confirm_ask, clarif, request_user_input, wait_for_user, "ReadString(",
      read_line, "nextLine(", HumanInput, human_feedback, UserProxy, ".question(", inquirer, "y/n", approv,
      "Command(resume", "resume(", "suspend(", confirm, hitl, user_feedback, interactive, pause, safety, readline,
      ".prompt(", permission, "button(", human,
    ]
    levels:
      - id: lower
        label: always_asks
        words: always asks
        description: A person replies or approves at every turn or before every action (human_input_mode ALWAYS).
      - id: middle
        label: sometimes_asks
        words: may ask
        description: >-
          Asked at termination (TERMINATE), to review a result, before only some actions, or when the model chooses; or
          mixed, as when an approved step starts agents that act unasked.
        to_lower: Ask a person before every action.
      - id: higher
        label: never_asks
        words: never asks
        finding: never pause a task to ask a person
        description: The task runs to its end unasked (NEVER, no way to ask, or a gate that only refuses).
        to_lower: Pause for a person's approval, starting with the actions that can't be undone.

  observability:
    title: Observability
    question: Who can see the steps?
    guidance: >-
      Steps are tool calls, messages between agents, reasoning and intermediate results; not progress labels or
      retrieved text. A workflow platform's run history is a log, and its editor is no interface. A CI agent's steps are
      logged only if they reach the job's log, its summary or a saved file. Of several agent systems, grade the one whose steps are most visible.
    rule: observability
    combine: lowest
    facts: [output, agent]
    search: [
      verbose, intermediate_steps, CallbackHandler, tracing, langfuse, langsmith, logfire, agentops, "Console(",
      pretty_print, print_response, show_tool_calls, step_callback, onStepFinish, toolInvocation, tool_start,
      tool_end, tool_call_start, render_tool, ToolCallCard, ToolCallView, ToolMessage, ToolBlock, tool_display,
      print_tool, show_tool, log_tool, log_step, "<Tool", register_reply, process_received_message, cl.Message,
      cl.Step, st.expander, st.status, st.chat_message, st.markdown, st.write, st.code, "<Markdown", "<ReactMarkdown",
      send_json, websocket.send, tool_call, tool_name, tool_result, tool_output, tool_use, thought, reasoning,
      thinking, observation, chat_history, "Panel(", "print(", console.log, Println, Printf, Console.Write,
      basicConfig, FileHandler, setLevel, cache_seed, Cache.disk, silent, debug_mode, trajectory, transcript,
      stream_mode, stdout, Markdown, messages.map, steps.map, parts.map, events.map, on_progress, on_event, ".emit(",
      ".reply(", update_status, logger.info, slog., "info!(", LogInformation, log.info, logging.info, logger.debug,
      yield, StreamingResponse, "jsonify(", render, display, event.type, trace, activit, message.content, step,
      json.dump, log,
    ]
    levels:
      - id: lower
        label: shown_in_interface
        words: shown
        description: >-
          The application's own web, chat or desktop interface shows steps. A terminal counts only as an interactive
          session that draws tool calls as distinct elements.
      - id: middle
        label: logged
        words: logged
        description: >-
          Steps are printed (even in colour), logged, traced, cached or saved as a transcript, by the application or by
          a framework default that is on and needs no extra credential. Internal checkpoint or replay stores don't count.
        to_lower: Show the tool calls and the agents' messages in the application's own interface.
      - id: higher
        label: final_answer_only
        words: no record
        finding: neither show nor log the steps that lead to an answer
        description: Only the final answer or its token stream comes out; any logs omit the steps.
        to_lower: Log or trace each tool call and each message between agents.

# Derived for each agent system, and never sent to a model. The first case that fits gives the level.
overall:
  impact:
    title: Impact
    source: This project's own summary of actions and environment.
    levels: {low: low, medium: medium, high: high}
    cases:
      - when: {actions: lower, one_way_doors: none}
        level: low
        because: it takes no action, so where it runs doesn't matter
      - when: {environment: higher}
        level: high
        because: its actions reach the host
      - when: {environment: lower, one_way_doors: none}
        level: low
        because: its tools reach nothing outside
      - level: medium
        because: it acts, but the host is protected
  oversight:
    title: Oversight
    source: This project's own summary of orchestration, human in the loop and observability.
    levels: {close: close, partial: partial, weak: weak}
    cases:
      - when: {human_in_the_loop: lower}
        level: close
        because: a person sees and allows each step, which also bounds the task
      - when: {human_in_the_loop: middle, orchestration: [lower, middle], observability: lower}
        level: close
        because: the task is bounded, its steps are shown, and a person is asked along the way
      - when: {human_in_the_loop: higher, orchestration: higher}
        level: weak
        because: neither a person nor a limit stops the task, whoever watches
      - when: {orchestration: [middle, higher], observability: higher, human_in_the_loop: higher}
        level: weak
        because: the model steers, nobody is asked, and no step is recorded
      - level: partial
        because: a limit, a question or a record checks the task, but nobody allows each step
  human_oversight:
    title: Human oversight, 0 to 5
    source: Simmler and Frischknecht's scale, from Table 4 of the paper. The mapping is this project's own.
    levels:
      0: none
      1: decision support
      2: a person approves
      3: a person can veto
      4: acts and then informs
      5: acts independently
    cases:
      - when: {actions: lower, environment: lower}
        level: 1
        because: it only advises
      - when: {human_in_the_loop: lower}
        level: 2
        because: a person is asked before each action
      - when: {human_in_the_loop: middle, one_way_doors: [none, approved]}
        level: 3
        because: a person is asked at some points, and before anything that can't be undone
      - when: {human_in_the_loop: middle}
        level: 4
        because: a person is asked, but not before every action that can't be undone
      - when: {observability: [lower, middle]}
        level: 4
        because: it acts unasked, and its steps are shown or logged
      - level: 5
        because: it acts unasked and leaves no record of its steps
  action_space:
    title: Action space, 0 to 5
    source: LangChain's scale, from Table 4 of the paper. The mapping is this project's own.
    levels:
      0: code
      1: one model call
      2: chain
      3: router
      4: state machine
      5: unbounded actions
    cases:
      - when: {actions: higher}
        level: 5
        because: code that the model writes can do anything
      - when: {orchestration: lower, flow: single}
        level: 1
        because: one agent answers in a fixed flow
      - when: {orchestration: lower}
        level: 2
        because: several steps run in a fixed order
      - when: {orchestration: middle, flow: choice}
        level: 3
        because: the model picks a step, with no loop
      - level: 4
        because: the model picks among fixed steps, in a loop
