# Words that model providers and other programs define.

# Code that has all the keys of one of these lists together builds a request to a model, whichever client then sends it.
request_keys: [[messages, model], [contents, model], [instructions, input, model, tools],
  [prompt, model, max_tokens], [prompt, model, stream]]
reads_tool_calls: [tool_calls, toolCalls, tool_use, function_call, functionCall, tool-call, ToolCalls, ToolUse, FunctionCall]
offers_tools: [tool_choice, toolChoice, addTool, function_declarations, functionDeclarations]
kernels: [jupyter_client, KernelManager, InteractiveShell]
# How the providers' requests name the result of a tool, and how libraries and programs also do.
tool_result_keys: [tool_call_id, tool_use_id, function_call_output, computer_call_output, functionResponse]
# The calls that give a hosted run its tools' results, after which it may ask for more, by how their names start.
tool_answers: [submit_tool_outputs, submitToolOutputs]
# With one of these, a page sets a tool's result: the AI SDK and assistant-ui.
page_replies: [addToolResult, addToolOutput, addResult]
tool_result_names: [toolCallId, tool_result, tool-result, function_response, ToolMessage, ToolCallID, ToolCallId, ToolResult,
  FunctionResponse, ToolChatMessage, FunctionResultContent, ToolExecutionResultMessage, ToolResponseMessage,
  executeToolCalls, FunctionCallOutput, ToolResponse]
# A tool is declared by one of these annotations, by one of these calls, or by a name and a description beside a schema.
tool_marks: [tool, Tool, function_tool, rig_tool, tool_plain, kernel_function, KernelFunction, SKFunction, ai_function]
tool_makers: [AIFunctionFactory.Create, FunctionTool.create, FunctionToolCallback.builder, FunctionCallbackWrapper.builder,
  KernelFunctionFactory.CreateFromMethod, Tool.define, functiontool.New]
making_methods: [Create, create, CreateFromMethod, builder, define, new, New] # these make a tool if their receiver names one
tool_schemas: [parameters, input_schema, inputschema, args_schema, paramsoneof, parametersjsonschema, parameterschema]
schema_words: [description, string, function, tool, tools, type, object, name] # next to "name", but no tool's name
# Started with something that isn't fixed, these run it.
interpreters: [bash, sh, zsh, cmd, powershell, pwsh, python, python3, ipython, node, deno, bun, tmux, osascript, cmd.exe,
  powershell.exe]
sandbox_programs: [docker, podman, bwrap, firejail, nsjail, sandbox-exec]
sandbox_packages: [docker, aiodocker, dockerode, e2b, e2b_code_interpreter, "@e2b/code-interpreter", daytona, daytona_sdk,
  "@daytonaio/sdk", "@vercel/sandbox", "@webcontainer/api", microsandbox, llm_sandbox, swerex, pyodide, landlock, seccompiler,
  bollard, github.com/docker/docker, com.github.dockerjava]
mcp_clients: [McpClient, McpSyncClient, McpToolProvider, McpToolset, MCPToolset, mcptoolset, mcp-go/client, mcp.NewClient,
  rmcp_tool, ToolCallbackProvider]
# As the default of a setting, these choose a sandbox.
sandbox_modes: [docker, container, e2b, daytona, microsandbox]
host_modes: [local, host, auto, default] # these don't, even if a file of that name can start one
# These test that a path stays inside a folder, whatever they are given: Go's `filepath.IsLocal` and `SecureJoin`.
confining_calls: [islocal, securejoin]

# Code that has none of these, in a text or in a name, is unlikely to ask in a part that wasn't followed.
signs_of_asking: [approv, confirmation, consent, human, ask_user, askuser, y/n, yes/no, addtoolresult, addtooloutput]
# How the tools start by which a model asks a person, in lower case.
asking_tools: [ask_user, ask_human, askuser, ask_followup, ask_clarif, ask_question, ask_expert, request_user_input,
  human_input, human_feedback]

# Words in a project's own names, by how they start. They only rank candidates, and what rests on them is a guess.
subjects: [llm, agent, tool, prompt, completion, sandbox, docker, kernel] # these choose the files that are indexed
side_files: [script, test, eval, bench, experiment, example]
developers_folders: [test, debug, devtools, evals, e2e] # whole words
stand_ins: [mock, fake, fixture]
tending_a_shell: [kill, stop, close, output, status, list] # whole words, as in `kill_shell`
running: [exec, run]
writing: [write, save, create, append, delete, remove, move]
paths: [path, filename, file_name, director, folder]
roots: [root, base, work, dir, cwd]
likely_loops: [tool, step, turn, action, iteration, agent]
likely_runners: [tool, shell, bash, terminal, command, cmd, exec, interpreter, python, repl]
unlikely_runners: [script, build, test, git, editor, ui, grep, install, update, hook, mcp, eval]
unlikely_loops: [retry, retries, attempt, backoff, chunk, page, batch, summar, compress, compact, embed]
limits: [max, limit]
steps: [iter, step, turn, round, loop, reflection, request, call, action]
not_steps: [retr, token, histor, summar, minute, second, concurren, parallel, length, size, char, byte, fail, error,
  consecutive, keep, recent, memory, display]
editing: [edit, patch, replace]
streaks: [consecutive, streak]
approvals: [approv, confirm, permission, consent]
refusals_too: [permission] # a check of rights has this word too, and asks nobody
asking: [ask, request, prompt, await, wait, confirm]
