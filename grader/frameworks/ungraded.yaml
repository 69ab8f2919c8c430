# What shows that a project may have an agent which the rules can't grade. ungraded.py describes the fields.

# Who makes or serves language models, and their families of models. A name with a final dot counts only as a whole word.
# In the patterns below, VENDOR stands for any of them.
vendors:
  distinct: [openai, anthropic, chatgpt, genai, generativeai, generative-ai, vertexai, ollama, litellm, deepseek, openrouter,
    dashscope, zhipu, mixtral]
  # These are also other things' names, or are short enough to turn up by chance in encoded text.
  ambiguous: [claude, sonnet, gemini, bedrock, mistral, "cohere.", groq, llama, qwen, vllm]

words:
  agent: [agent, assistant, crew, swarm, interpreter, copilot, agentbuilder, team, society]
  model: [model, models, modelname, modelid, modelclient, modelconfig, llm, llms, llmconfig, llmcfg, llmclient, lm,
    chatmodel, languagemodel, provider, engine, brain]
  tools: [tools, toolkits, toolkit, toolsets, toolset, toollist, toolnames, functions, functionlist, skills, mcpservers,
    abilities]
  prompt: [llm, llms, llmconfig, llmcfg, llmclient, chatmodel, languagemodel, modelclient, instructions, instruction,
    systemprompt, systemmessage, sysprompt, persona, backstory, goal, tools, toolkits, functionlist, mcpservers]
  starts: [run, arun, runsync, runasync, chat, achat, ask, invoke, ainvoke, kickoff, stream, astream, generate, execute,
    solve, go, do, start, prompt, respond, reply, query, send, sendmessage, runtask, executetask]
  task: [task, prompt, query, question, message, messages, goal, objective, instruction, instructions, input, text]
  model_names: '(?i)VENDOR|\bgpt-?[3-9o]|\bllms?\b|_llm|llm_'

# Frameworks that have no data file, by what is imported. With names, only those count, since the rest are bare calls.
agent_packages:
  # Python
  qwen_agent: [Assistant, "*Agent", ReActChat, GroupChat, Router, "*DocQA", "*Writing"]
  metagpt: []
  agentscope: ["*Agent", "*pipeline", "*Pipeline", MsgHub]
  autogpt: []
  controlflow: []
  lagent: []
  letta: []
  memgpt: []
  llama_stack_client: ["*Agent"]
  openhands: []
  aider: []
  gptme: []
  gpt_engineer: []
  sweagent: []
  minisweagent: []
  taskweaver: []
  modelscope_agent: []
  ms_agent: []
  txtai: [Agent]
  upsonic: []
  agentlite: []
  motleycrew: []
  lavague: []
  skyvern: []
  nova_act: []
  notte_sdk: []
  any_agent: []
  agent_squad: []
  multi_agent_orchestrator: []
  julep: []
  superagi: []
  langflow: []
  lfx: []
  google.antigravity: []
  # TypeScript and JavaScript
  "@iqai/adk": []
  "@opencode-ai/sdk": []
  "@elizaos/core": [AgentRuntime, ElizaOS]
  "@ax-llm/ax": [AxAgent, agent]
  agent-squad: []
  multi-agent-orchestrator: []

programs:
  claude:
    packages: ["@anthropic-ai/claude-code"]
    starts: [-p, --print, --dangerously-skip-permissions, --permission-mode, --allowedTools, --allowed-tools, --max-turns]
    distinctive: true
  codex: {packages: ["@openai/codex"], starts: [exec, e, review, --full-auto, --yolo, --approval-mode, --sandbox, -q, --quiet,
    --dangerously-bypass-approvals-and-sandbox], distinctive: true}
  gemini: {packages: ["@google/gemini-cli"], starts: [-p, --prompt, -y, --yolo, --approval-mode], distinctive: true}
  qwen: {packages: ["@qwen-code/qwen-code"], starts: [-p, --prompt, -y, --yolo, --approval-mode]}
  aider: {packages: [aider-chat, paulgauthier/aider], starts: [-m, --message, --msg, --message-file, --yes, --yes-always],
    distinctive: true}
  opencode: {packages: [opencode-ai], starts: [run, -p, --prompt], distinctive: true}
  cursor-agent: {starts: [-p, --print, --force], distinctive: true}
  copilot: {packages: ["@github/copilot"], starts: [-p, --prompt, --allow-all-tools, --allow-tool, --allow-all]}
  goose: {starts: [run, session]}
  amp: {packages: ["@sourcegraph/amp"], starts: [-x, --execute, --dangerously-allow-all]}
  q: {starts: [chat]}
  kiro-cli: {starts: [chat]}
  droid: {starts: [exec]}
  crush: {packages: ["@charmland/crush"], starts: [run]}
  cline: {starts: [-y, --yolo, task], distinctive: true}
  auggie: {packages: ["@augmentcode/auggie"], starts: [-p, --print], distinctive: true}
  cn: {packages: ["@continuedev/cli"], starts: [-p, --print]}
  interpreter: {packages: [open-interpreter], starts: [-y, --auto_run, --os, --stdin]}
  openhands: {packages: [openhands-ai, openhands.core.main, openhands.resolver.resolve_issue], starts: [-t, --task, --headless],
    distinctive: true}
  sweagent: {starts: [run, run-batch]}
  gptme: {starts: [-n, --non-interactive, --no-confirm], distinctive: true}
  plandex: {starts: [tell, t, continue]}
# As a program's first argument, these only set it up or ask about it.
idle_arguments: [--version, -v, -V, version, --help, -h, help, mcp, mcp-server, config, configure, login, logout, auth,
  install, update, upgrade, doctor, plugin, plugins, extensions, completion, setup-token, migrate-installer, models,
  --list-models]

# CI actions and reusable workflows that run an agent, as patterns over `owner/name/path` in lower case.
actions:
  - "*/claude-code-*"
  - "*/claude-*action*"
  - "*/codex-action*"
  - "*/run-gemini-cli*"
  - "*/gemini-cli-action*"
  - "*/qwen-code-action*"
  - "*/opencode/github"
  - "*/aider-*"
  - "*/*-aider*"
  - "*/openhands*"
  - "*/goose-action*"
  - "*/droid-action*"
  - "*/pr-agent"
  - "*/warp-agent-action"
  - augmentcode/augment-agent
  - google-labs-code/jules-*
# Any other action counts if it is given one of the `task_inputs`, and a model's key or a name that says `agent` or the like.
model_keys: '(VENDOR|xai|cursor|copilot|llm|model|\bai)[\w-]{0,20}(key|token)|google_api_key'
task_inputs: [prompt, prompt_file, prompt_path, direct_prompt, system_prompt, task, instruction, instructions, goal]
# The keys of CI, compose, task and cluster files under which commands stand.
command_keys: [run, script, scripts, before_script, after_script, command, commands, cmd, cmds, entrypoint, args, entry,
  shell, bash, pwsh, powershell, exec, inlineScript, tasks]

# In the source or manifest of a language that is not analysed, in lower case: model libraries, hosts and routes.
model_code: [
  api.openai.com, openai.azure.com, api.anthropic.com, generativelanguage.googleapis.com, openrouter.ai/api, api.groq.com,
  api.mistral.ai, api.deepseek.com, api.cohere., api.x.ai, chat/completions, ":11434", ":generatecontent", anthropic-version,
  /v1/messages", /v1/responses, '"tool_calls"', '"tool_use"',
  openai_api_key, anthropic_api_key, gemini_api_key, bedrockruntime, bedrock-runtime, bedrockagentruntime,
  go-openai, openai-go, anthropic-sdk, go-anthropic, google.golang.org/genai, generative-ai-go, google.golang.org/adk,
  langchain, /ollama/, chatgpt, cloudwego/eino, firebase/genkit, trpc-agent-go, charm.land/fantasy,
  async-openai, async_openai, openai_api_rs, openai-api-rs, rig-core, "use rig::", "genai::", ollama-rs, ollama_rs, swiftide,
  spring-ai, springframework.ai, com.openai, com.anthropic, com.theokanning.openai, com.aallam.openai, com.google.genai,
  com.google.adk, ai.koog, com.embabel, io.agentscope,
  semantickernel, semantic-kernel, microsoft.extensions.ai, microsoft.agents.ai, azure.ai.openai, azure.ai.agents,
  using openai, 'include="openai"', using anthropic, anthropic.sdk, ollamasharp, using autogen,
  ruby-openai, ruby_llm, rubyllm, "openai::", "anthropic::", openai-php, prism-php, neuron-ai, 'neuronai\', llphant,
  import openai, swiftopenai, swiftanthropic, import foundationmodels, dart_openai, google_generative_ai, openai_ex, req_llm,
  library(ellmer), promptingtools, llama_decode, llama_cpp, llama-cpp, llamasharp, mistralrs,
]
