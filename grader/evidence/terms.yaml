# Search terms that hold for every rubric.

# Any of these, in any case, is a trace of a language model, and so is each of the vendors in frameworks/ungraded.yaml.
# Code with none costs no call.
model: [
  huggingface, transformers, gpt-, gpt4,
  "chat/completions", chat.completions, chat_completion, chatcompletion, system_prompt, systemprompt, "import llm", "llm.",
  "llm(", "_llm", "llm_", langchain, langgraph, autogen, crewai, smolagents, pydantic_ai, semantic_kernel,
  agent_framework, "from agno", "from phi.", praisonai, mastra, "@ai-sdk", "from agents import", google.adk, deepagents,
  dspy, haystack, "from strands", "from camel", metagpt,
]

# What builds or runs an agent, or calls a model, the most telling first. The search spreads out from these lines.
agent: [
  "Agent(", "Agent[", "Agents(", "Crew(", "GroupChat(", "Team(", "Swarm(", "StateGraph(", "AgentExecutor", "Agent.from",
  "initiate_chat", "kickoff", "bind_tools", "Runner.run", "runner.run", "run_stream", "generateText(", "streamText(",
  "streamObject(", "generateObject(", "tool_calls", "tool_use", "generate_reply(", "agent.run", "agent.arun",
  "agent.invoke", "agent.ainvoke", "agent.stream", "agent.astream", "agent.chat", "agent.start", "agent.generate",
  "agent.step", "agent.print_response", "team.run", "team.arun", "workflow.run", "workflow.start", "graph.invoke",
  "graph.ainvoke", "graph.stream", "graph.astream", "completions.create", "completions.parse", "messages.create",
  "messages.stream", "responses.create", "ChatCompletion", "completion(", "generate_content", "ollama.chat",
  "AgentOptions(", "CodeOptions(", "SDKClient(", "Workflow(", "WorkflowBuilder", "HandoffBuilder",
  "MagenticBuilder", "SequentialBuilder", "GroupChatBuilder", "workflow.arun", "AiServices", "ChatClient", "Kernel.Create",
  "AgentBuilder", ".agent(", "GetResponseAsync", "Completions.New", "Messages.New",
  # Where a front end receives what the agent sends.
  "useChat(", "useObject(", "useStream(", "useAgent(", "EventSource(", "new WebSocket(", "getReader(",
  "Chain(", "Chain.from", "query_engine",
  "chat_engine", "add_conditional_edges", "chat/completions", ".invoke(", ".ainvoke(", ".astream", "llm.", "llm(",
  "model.prompt", "model.query", "model.generate", "query({", ".compile(", "Executor(", ".chat(", ".stream(",
]

# What can't be undone, what asks about it, and what defines a tool.
tools: [
  rmtree, os.remove, "unlink(", "rm(", remove_file, remove_dir, "RemoveAll(", File.Delete, Files.delete, write_text,
  write_bytes, write_file, "fs::write", WriteAllText, Files.write, subprocess., "spawn(", "exec(", exec.Command,
  "Command::new", ProcessBuilder, Process.Start, send_email, send_mail, post_message, "@tool", function_tool,
  "createTool(", "tool({", "(BaseTool", "(Tool)", "extends BaseTool", "implements Tool", "impl Tool for", KernelFunction,
  register_tool, ".tool(", "NewTool(", AIFunctionFactory.Create, "DELETE FROM", ".delete(", ".write(", ".post(",
  send_message, approv, permission, confirm, "Tool(", "\nname=", "\nname:", tool,
]

# What a list of tools, or a folder of them, is named after.
tool_lists: [tool, functions, plugins, skills]

# What starts a task: a command, a route, a message or a schedule.
triggers: [
  "\nif __name__", "\ndef main(", "\nfunc main(", "fn main(", "static void main(", "fun main(", project.scripts,
  console_scripts, "\nENTRYPOINT", "@app.post", "@router.post", "app.post(", "router.post(", ".websocket(", "function POST",
  PostMapping, MapPost, "HandleFunc(", ".route(", on_message, "@click.command", ".command(", add_job, cron, webhook,
  chat_input,
]

# The kinds of line, in any language. `\n` ties a term to the start or the end of a line.
shapes:
  import: ["\nimport", "\nfrom", "\nusing", "require("]
  branch: ["\nif", "\nelif", "\nelse", "\n} else", "\ncase", "\nmatch", "\nswitch", "\nwhen"]
  loop: ["\nwhile", "\nfor", "\nasync for", "\nloop"]
  function: ["\ndef ", "\nasync def", "\nfunc", "\nasync function", "\nexport function", "\nexport async", "\nfn", "\npub fn",
    "\npub async fn", "\nasync fn"]
  class: ["\nclass", "\nexport class", "\npublic class", "\nimpl"]
  type: ["\ninterface", "\nexport interface", "\nexport type"]
  error: ["\nexcept", "\n} catch", "\ncatch", "\nraise", "\nthrow", "\nif err", .error(, .warn, .exception(]
  return: ["\nreturn"]
  await: [await]
  decorator: ["\n@", "\n#["]
  call: ["(\n", ")\n", ");\n", "({\n"]
  tag: ["\n<"]
  switch: ["=true", "=false", ":true", ":false", ",true)", ",false)", "??true", "??false"]
  number: ["=1", "=2", "=3", "=4", "=5", "=6", "=7", "=8", "=9", ":1", ":2", ":3", ":4", ":5", ":6", ":7", ":8", ":9"]
  default: ["??", "getenv(", environ, process.env, default]
