# In a file that imports one of these packages, code with one of the package's words may call a model.
model_packages:
  openai: &openai [completions, ChatCompletion, Completion, createChatCompletion, createCompletion, responses, runs,
    assistants, getChatCompletions, streamChatCompletions]
  groq: *openai
  groq-sdk: *openai
  together: *openai
  together-ai: *openai
  zhipuai: *openai
  cerebras: *openai
  fireworks: *openai
  aisuite: *openai
  portkey_ai: *openai
  portkey-ai: *openai
  g4f: *openai
  "@azure/openai": *openai
  anthropic: &anthropic [create, stream, parse, tool_runner, toolRunner]
  "@anthropic-ai/sdk": *anthropic
  instructor: *anthropic
  litellm: &litellm [completion, acompletion, text_completion, responses, aresponses]
  any_llm: *litellm
  google.generativeai: &gemini [generate_content, generate_content_async, generate_content_stream, send_message,
    send_message_async, send_message_stream, generateContent, generateContentStream, sendMessage, sendMessageStream,
    generate_text, interactions]
  google.genai: *gemini
  vertexai: *gemini
  "@google/genai": *gemini
  "@google/generative-ai": *gemini
  ollama: &chat [chat, generate, complete]
  mistralai: *chat
  "@mistralai/mistralai": *chat
  cohere: *chat
  cohere-ai: *chat
  gpt4all: *chat
  vllm: *chat
  mlx_lm: *chat
  "@openrouter/sdk": *chat
  azure.ai: [complete, runs, create_agent]
  xai_sdk: [sample, stream, parse]
  lmstudio: &lmstudio [respond, respond_stream, act]
  "@lmstudio/sdk": *lmstudio
  ibm_watsonx_ai: [chat, generate, generate_text]
  qianfan: [do]
  genkit: [generate, generateStream]
  node-llama-cpp: [prompt]
  "@cloudflare/ai-utils": [runWithTools]
  "@aws-sdk/client-bedrock-runtime": [send]
  "@aws-sdk/client-bedrock-agent-runtime": [InvokeAgentCommand, InvokeInlineAgentCommand, invokeAgent, invokeInlineAgent]
  llama_cpp: [create_chat_completion, create_completion, Llama]
  huggingface_hub: [chat_completion, text_generation]
  "@huggingface/inference": [chatCompletion, chatCompletionStream, textGeneration]
  transformers: [generate, pipeline]
  llm: [prompt]
  dashscope: [Generation]
  replicate: [replicate]
  thinkgpt: [predict]
  chatgpt: [sendMessage]
# The same for a file that has this text.
model_traces:
  .completions.: [completions]
  .messages.create: [create]
  .responses.create: [responses]
  .generate_content: *gemini
  bedrock-runtime: [invoke_model, invoke_model_with_response_stream, converse, converse_stream]
  bedrock-agent-runtime: [invoke_agent, invoke_inline_agent]
  chat/completions: &requests [post, fetch, urlopen, Request, request, axios]
  v1/messages: *requests
  v1/responses: *requests
  api/generate: *requests
  ":11434": *requests
  api-inference.huggingface.co: *requests
  router.huggingface.co: *requests
  ":generateContent": *requests
  '[0]["message"]': *requests # the answer's shape, where the address is a setting
  'json()["response"]': [post]
  "json()['response']": [post]
  "[0]['message']": *requests
  "choices[0].message": [post, fetch]
  '"ollama", "run"': &commands [run, Popen, check_output]
  "'ollama', 'run'": *commands
  .selectChatModels(: [sendRequest] # VS Code
  .AI.run(: [AI]
  .doGenerate(: [doGenerate] # a model of one of the AI SDK's providers
  .doStream(: [doStream]
model_urls: [chat/completions, v1/messages, v1/completions, v1/responses, api/generate, "11434", generateContent,
  api-inference.huggingface.co, router.huggingface.co]

# Calls and commands that start an agent whose tools are set up at its provider.
hosted_agents: [invoke_agent, invoke_inline_agent, invokeAgent, invokeInlineAgent, InvokeAgentCommand, InvokeInlineAgentCommand]

# What makes the model go on after a tool's result, from a handler that is then called again: a message to OpenAI's
# Realtime API, and the streams of its Assistants API and of Azure's agents.
next_turns: ['"response.create"', "'response.create'", submit_tool_outputs_stream, submit_tool_outputs_to_stream,
  submitToolOutputsStream, submitToolOutputsToStream]

# Model calls, and switches on them, that run the tools and go on by themselves: the setting that caps that, and its default.
tool_loops:
  tool_runner: [max_iterations, null] # anthropic 2.25, lib/tools/_beta_runner.py
  toolRunner: [max_iterations, null] # @anthropic-ai/sdk 1.25, lib/tools/BetaToolRunner.ts
  enable_automatic_function_calling: [none, null] # google-generativeai 0.8, ChatSession._handle_afc
  act: [max_prediction_rounds, null] # lmstudio 1.5, sync_api.py
  runTools: [maxChatCompletions, 10] # openai 6.49 for JavaScript, lib/AbstractChatCompletionRunner.ts
  runWithTools: [maxRecursiveToolRuns, 1] # @cloudflare/ai-utils, by its README

# By how the callee is reached, without its brackets. * stands for any text but the last name; ? is an unknown object,
# and `text` a string or path. The first use that matches counts.
calls:
  model: ["*.completions.create", "*.completions.parse", "*.completions.stream", "*.ChatCompletion.create",
    "*.ChatCompletion.acreate", "*.Completion.create", "anthropic*.messages.create", "@anthropic*.messages.create",
    "[?]*.messages.create", "*.messages.stream", "*.responses.create", "*.responses.parse", "*.responses.stream",
    "*.runs.create", "*.runs.create_and_poll", "*.runs.stream", "*.runs.create_and_process", "*.assistants.create",
    "*.agents.create_agent", "*.submit_tool_outputs", "*.submit_tool_outputs_and_poll",
    "*.submit_tool_outputs_stream", "*.submitToolOutputs", "*.submitToolOutputsAndPoll", "*.submitToolOutputsStream",
    "*.runs.createAndPoll", "*.threads.create_and_run", "*.threads.create_and_run_poll", "*.threads.createAndRunPoll",
    "*.createChatCompletion",
    "litellm*.completion", "litellm*.acompletion", any_llm.completion, "ollama*.chat", "ollama*.generate",
    "*.generate_content", "*.generate_content_async", "*.generate_content_stream", "*.generateContent",
    "*.generateContentStream", "google*.send_message", "google*.send_message_async", "google*.send_message_stream",
    "vertexai*.send_message", "@google*.sendMessage", "@google*.sendMessageStream", "*.chat.complete", "mistralai*.chat",
    "*.chat.complete_async", "mistralai*.stream", "cohere*.chat", "cohere*.generate", "cohere*.chat_stream",
    "*.invoke_model", "*.converse", "*.converse_stream", "*.create_chat_completion", llama_cpp.Llama.__call__,
    "huggingface_hub*.chat_completion", "huggingface_hub*.text_generation", "transformers*.generate", "llm.*.prompt",
    "gpt4all*.generate", "vllm*.generate", "vllm*.chat", mlx_lm.generate, "azure.ai*.complete", "*.Generation.call",
    replicate.run, "instructor*.create", "@openrouter*.send", "*GPT*.predict", "*GPT*.sendMessage", "*LLM*.predict", "*LLM*.generate",
    "*LLM*.chat", "[?]*.llm.invoke", "[?]*.llm.ainvoke", "[?]*.model.invoke", "[?]*.model.ainvoke",
    "*.completions.with_raw_response.create", "*.Completion.acreate", "openai*.createCompletion", "*.completions.runTools",
    "@azure/openai*.getChatCompletions", "@azure/openai*.streamChatCompletions", "*anthropic*.messages.parse",
    "*.messages.tool_runner", "*.messages.toolRunner", litellm.text_completion, litellm.responses, litellm.aresponses,
    "*google*.interactions.create", google.generativeai.generate_text, "mistralai*.stream_async", replicate.stream,
    "*.invoke_model_with_response_stream", "@aws-sdk/client-bedrock-runtime*.send", "xai_sdk*.sample", "xai_sdk*.stream",
    "xai_sdk*.parse", "*lmstudio*.respond", "lmstudio*.respond_stream", "*lmstudio*.act", "ibm_watsonx_ai*.chat",
    "ibm_watsonx_ai*.generate", "ibm_watsonx_ai*.generate_text", qianfan.ChatCompletion.do, "genkit*.generate",
    "genkit*.generateStream", "node-llama-cpp*.prompt", "llama_cpp*.create_completion", transformers.pipeline.__call__,
    "@huggingface*.chatCompletion", "@huggingface*.chatCompletionStream", "@huggingface*.textGeneration", "*.AI.run",
    "*.with_structured_output.invoke", "*.with_structured_output.ainvoke", "*.withStructuredOutput.invoke",
    "vscode*.sendRequest", "@cloudflare/ai-utils.runWithTools", "*.doGenerate", "*.doStream"]
  evaluates: [exec, eval, builtins.exec, builtins.eval, Function, "vm.runInNewContext", "vm.runInContext", vm.Script,
    vm.runInThisContext, "code.*.runsource", "code.*.runcode", "code.*.push", "*.run_cell", "jupyter_client*.execute",
    "nbclient*.execute", timeit.timeit,
    sympy.sympify, "sympy*.parse_expr", "pandas*.eval", "*.PythonREPL.run", "*.exec_command",
    Object.getPrototypeOf.constructor, window.eval, globalThis.eval, "vm2*.run", rpy2.robjects.r,
    vm.compileFunction, js2py.eval_js, execjs.eval, execjs.compile, "*.run_line_magic", "*.run_cell_magic",
    applescript.run, run-applescript.runAppleScript, "matlab*.eval", "oct2py*.eval", "lupa*.execute", safe-eval,
    "python-shell*.runString", worker_threads.Worker]
  imports_file: ["importlib*.spec_from_file_location", importlib.import_module, importlib.reload, runpy.run_path,
    runpy.run_module, __import__, import, require, pytest.main]
  shell: [os.system, os.popen, subprocess.getoutput, subprocess.getstatusoutput, "asyncio*.create_subprocess_shell",
    child_process.exec, child_process.execSync, pexpect.run, pexpect.spawn, "pexpect*.sendline", "libtmux*.send_keys",
    execa.execaCommand, execa.execaCommandSync, execa.$, shelljs.exec, Bun.$, bun.$, zx.$, "vscode*.sendText", invoke.run,
    "fabric*.run", "fabric*.sudo", "asyncssh*.run", "netmiko*.send_command", "netmiko*.send_config_set", "node-ssh*.execCommand",
    "ssh2*.exec", "*.shellIntegration.executeCommand",
    delegator.run, sarge.run, "winrm*.run_ps", "winrm*.run_cmd", "ppadb*.shell", "adbutils*.shell",
    "netmiko*.send_command_timing", execa.execaShell, sudo-prompt.exec]
  spawns: [subprocess.run, subprocess.Popen, subprocess.call, subprocess.check_call, subprocess.check_output,
    "asyncio*.create_subprocess_exec", child_process.spawn, child_process.spawnSync, child_process.execFile,
    child_process.execFileSync, execa.execa, Bun.spawn, Bun.spawnSync, Deno.Command, Deno.run, os.execvp, pty.spawn,
    node-pty.spawn, execa.execaSync, cross-spawn, cross-spawn.sync, anyio.run_process, os.execv, os.execl, os.execlp,
    bun.spawn, bun.spawnSync,
    execa, execa.execaNode, child_process.fork, cross-spawn.spawn, tinyexec.x, nano-spawn, os.execve,
    os.spawnvp, anyio.open_process, trio.run_process, "ptyprocess*.spawn", "@actions/exec.exec",
    "@tauri-apps*.Command.create"]
  # A library's sandbox that no framework's data describes.
  runs_in_sandbox: ["[!?]*[sS]andbox*.run", "[!?]*[sS]andbox*.exec", "[!?]*[sS]andbox*.execute", "[!?]*[sS]andbox*.run_code",
    "[!?]*[sS]andbox*.runCode", "[!?]*[sS]andbox*.run_command", "[!?]*[sS]andbox*.runCommand",
    "[!?]*[sS]andbox*.execute_command", "[!?]*[sS]andbox*.executeCommand", "*.runPython", "*.runPythonAsync",
    "quickjs*.evalCode", "quickjs*.eval", "isolated-vm*.eval", "isolated-vm*.evalSync", "isolated-vm*.compileScript"]
  # Input to a running process.
  feeds: ["subprocess*.stdin.write", "subprocess*.communicate", "asyncio*.stdin.write", "asyncio*.communicate",
    "child_process*.stdin.write", "child_process*.stdin.end", "node-pty*.write"]
  opens: [open, fs.promises.open, fs/promises.open, fs.openSync, io.open, os.fdopen, aiofiles.open, codecs.open, text.open]
  writes_path: [os.makedirs, os.mkdir, "*.to_csv", "*.to_excel", "*.to_parquet", "*.savefig", "*.write_image", "*.write_html",
    "openpyxl*.save", "xlwings*.save", "docx*.save", "PIL*.save", "pptx*.save", "fpdf*.output", "*.save_as",
    "fs*.writeFile", "fs*.writeFileSync", "fs*.appendFile", "fs*.appendFileSync", "fs*.mkdir", "fs*.mkdirSync", Bun.write,
    "fs*.createWriteStream", "fs*.outputFile", "fs*.outputFileSync", Deno.writeTextFile, os.chmod, "*.extractall", "pandas*.to_json",
    cv2.imwrite, numpy.save, numpy.savetxt, soundfile.write, "pydub*.export", "gtts*.save", "qrcode*.save",
    "fitz*.save", "pymupdf*.save", "folium*.save", xlsxwriter.Workbook, "reportlab*.Canvas", "reportlab*.SimpleDocTemplate",
    "*.write_pdf", "*.write_videofile", "*.write_audiofile", "*.save_screenshot", "sharp*.toFile", "exceljs*.writeFile",
    "fs*.writeJson", "fs*.writeJsonSync", "fs*.outputJson", "fs*.ensureDir", "fs*.ensureDirSync", "fs*.ensureFile",
    "fs*.truncate", "fs*.chmod", "fs*.chmodSync", Deno.writeFile, Deno.writeTextFileSync, Deno.mkdir, bun.write,
    os.truncate, aiofiles.os.makedirs, shutil.make_archive, vscode.workspace.fs.writeFile]
  writes_own_path: [Bun.file.write, "*.write_text", "*.write_bytes", text.mkdir, text.touch, text.rename]
  writes_second_path: [xlsx.writeFile, shutil.copy, shutil.copy2, shutil.copyfile, shutil.copytree, shutil.move, os.rename, os.replace,
    "fs*.rename", "fs*.renameSync", "fs*.copyFile", "fs*.copyFileSync", urllib.request.urlretrieve,
    os.symlink, os.link, shutil.unpack_archive, "fs*.cp", "fs*.cpSync", "fs*.copy", "fs*.copySync",
    "fs*.move", "fs*.moveSync", "fs*.symlink", "fs*.symlinkSync", Deno.rename, Deno.copyFile]
  deletes_path: [os.remove, os.unlink, os.rmdir, shutil.rmtree, "fs*.unlink", "fs*.unlinkSync", "fs*.rm", "fs*.rmSync",
    "fs*.rmdir", "fs*.rmdirSync", "fs*.remove", "fs*.removeSync", Deno.remove, send2trash.send2trash,
    os.removedirs, aiofiles.os.remove, "fs*.emptyDir", rimraf, rimraf.rimraf, rimraf.sync, trash,
    vscode.workspace.fs.delete]
  deletes_own_path: ["*.unlink", text.rmdir]
  reads_path: [os.listdir, os.walk, os.scandir, glob.glob, pandas.read_csv, pandas.read_excel, pandas.read_json,
    pandas.read_parquet, "*.PdfReader", "*.PyPDFLoader", "*.TextLoader", fitz.open, pymupdf.open, pdfplumber.open,
    docx.Document, openpyxl.load_workbook, PIL.Image.open, "fs*.readFile", "fs*.readFileSync", "fs*.readdir", "fs*.readdirSync",
    Bun.file, Deno.readTextFile, "fs*.stat", "fs*.statSync",
    "fs*.createReadStream", "fs*.readJson", "fs*.readJsonSync", Deno.readFile, Deno.readDir, glob.iglob,
    cv2.imread, docx2txt.process, pptx.Presentation, pandas.ExcelFile, polars.read_csv, polars.read_parquet,
    "pdfminer*.extract_text", pdf2image.convert_from_path, pymupdf4llm.to_markdown, "markitdown*.convert",
    "docling*.convert", "*.PyMuPDFLoader", "*.CSVLoader", "*.Docx2txtLoader", "*.DirectoryLoader", "*.PDFLoader",
    fast-glob, fast-glob.sync, glob.globSync, globby.globby, vscode.workspace.fs.readFile]
  reads_own_path: ["*.read_text", "*.read_bytes", text.iterdir, text.glob, text.rglob]
  writes_content: ["open.write", "open.writelines", "*.open.write", os.fdopen.write, "tempfile*.write", json.dump, yaml.dump, pickle.dump,
    "csv*.writerow", "csv*.writerows", "fs*.createWriteStream.write"]
  sql: ["*.cursor.execute", "sqlite3*.execute", "sqlite3*.executescript", "sqlalchemy*.execute", "duckdb*.execute",
    "duckdb*.sql", "duckdb*.query", "psycopg*.execute", "asyncpg*.fetch", "asyncpg*.execute", pandas.read_sql,
    pandas.read_sql_query, "*.SQLDatabase.*.run", "pg.*.query", "@vercel/postgres*.query", "mysql*.query", "*.$queryRawUnsafe",
    "neo4j*.run", "*bigquery*.query", "[?]*.cur.execute", "[?]*.conn.execute", "*.db.run",
    "*.connect.execute", "aiosqlite*.execute", "polars*.read_database", "pyspark*.sql", "snowflake*.sql", "clickhouse*.query",
    "neo4j*.execute_query", "*.Neo4jGraph.query", "*SPARQLWrapper*.setQuery", "pymongo*.aggregate", "pymongo*.find",
    "mongodb*.aggregate", "mongodb*.find", "better-sqlite3*.prepare", "sqlite3*.all", "mysql*.execute", "postgres*.unsafe",
    "@neondatabase*.query", "@libsql*.execute", "drizzle-orm*.raw", "knex*.raw", "sequelize*.query", "*.$executeRawUnsafe",
    "typeorm*.query", "typeorm*.sql", "*.executeSql", "sqlmodel*.exec", "sqlmodel*.execute", "sqlalchemy*.exec_driver_sql",
    "pymysql*.execute", "pyodbc*.execute", "oracledb*.execute", "asyncpg*.fetchrow", "asyncpg*.fetchval", "databases*.fetch_all",
    "databricks*.execute", "kuzu*.execute", "rdflib*.query", "motor*.aggregate", "motor*.find", "mongoose*.aggregate",
    "sqlite*.all", "sqlite*.exec", "bun:sqlite*.query", "bun:sqlite*.prepare", "sql.js*.exec", "mssql*.query",
    "@planetscale*.execute", "@clickhouse*.query", "@electric-sql*.query", "@electric-sql*.exec", "duckdb*.all",
    "@duckdb*.run", "@duckdb*.query", "@neondatabase*.unsafe", "kysely*.raw", "*.Prisma.raw", "[?]*.DB.prepare"]
  # A stored procedure, which may be given a whole statement.
  procedure: ["*supabase*.rpc"]
  service: ["*.WikipediaRetriever.invoke", "*.ArxivRetriever.invoke", "*.PubMedRetriever.invoke", "*APIRetriever.invoke",
    "*.ExaSearchRetriever.invoke", "git.*.clone_from", "git.*.push", "git.*.pull", "git.*.fetch", "simple-git*.clone",
    "simple-git*.push", "simple-git*.pull", "simple-git*.fetch", chrome.tabs.create, chrome.tabs.update,
    chrome.scripting.executeScript, chrome.debugger.sendCommand]
  searches: ["*.similarity_search", "*.similarity_search_with_score", "*.get_relevant_documents", "*.as_retriever.invoke",
    "*.as_retriever.ainvoke", "chromadb*.query", "elasticsearch*.search", "opensearchpy*.search", "*.similaritySearch",
    "*.asimilarity_search", "*.similarity_search_with_relevance_scores",
    "*.max_marginal_relevance_search", "*.aget_relevant_documents", "*Retriever.invoke", "*Retriever.ainvoke",
    "*Retriever.from_documents.invoke", "*.as_retriever.retrieve", "*.as_retriever.aretrieve", "*.similaritySearchWithScore",
    "*.getRelevantDocuments", "*.asRetriever.invoke", "*.asRetriever.retrieve", "@elastic*.search", "meilisearch*.search"]
  http: [fetch, https.request, http.request, urllib.request.urlopen, urllib.request.Request, node-fetch, axios, got, ky]
  asks: [input, raw_input, "click.confirm", click.prompt, typer.confirm, typer.prompt, "rich*.ask", "rich*.input",
    "prompt_toolkit*.prompt", "prompt_toolkit*.prompt_async", "prompt_toolkit*.confirm", "questionary*.ask",
    "questionary*.ask_async", "inquirer*.prompt", "InquirerPy*.execute", aioconsole.ainput, sys.stdin.readline,
    chainlit.AskUserMessage,
    chainlit.AskActionMessage, "readline*.question", "@inquirer*.confirm", "@inquirer*.input", "@inquirer*.select",
    "@clack*.confirm", "@clack*.text", "@clack*.select", "tkinter*.askyesno", "*.InputRequiredEvent", confirm,
    prompt, "readline-sync.question", "readline-sync.keyInYN", click.getchar, msvcrt.getch, readchar.readkey, readchar.readchar,
    "tkinter*.askokcancel", "tkinter*.askquestion", "tkinter*.askstring", "*.QMessageBox.question", prompts, "enquirer*.prompt",
    "vscode*.showInputBox", "vscode*.showQuickPick", "*.request_human_input",
    "[?]*.request_confirmation", "questionary*.unsafe_ask", "questionary*.unsafe_ask_async", "InquirerPy*.execute_async",
    "prompt_toolkit*_dialog.run", sys.stdin.read, process.stdin.once, "readline*.once", prompt-sync.__call__, "enquirer*.run",
    "@inquirer/confirm", "@inquirer/input", "@inquirer/select", "@inquirer*.expand", readline-sync.keyInYNStrict,
    readline-sync.keyInSelect, readline-sync.keyIn, "consola*.prompt", window.confirm, window.prompt, "*.push_screen_wait",
    "*.awaitMessageComponent", "*.awaitReactions", "discord*.wait_for", "tkinter*.askyesnocancel", "@inquirer*.checkbox",
    "@clack*.multiselect", "@tauri-apps*.confirm", "@tauri-apps*.ask", "pyautogui*.confirm", "easygui*.ynbox", zx.question,
    "readline*.next"]
  # These ask a person if their first argument is the terminal.
  reads_stream: ["fs*.readSync", events.once, events.EventEmitter.once]
  # For a signal from another part of the program.
  waits: [threading.Event.wait, asyncio.Event.wait, anyio.Event.wait, asyncio.Future, "asyncio*.create_future",
    concurrent.futures.Future, Promise.withResolvers, "vscode*.showWarningMessage", "vscode*.showInformationMessage",
    "electron*.showMessageBox",
    "electron*.showMessageBoxSync", p-wait-for, p-wait-for.default]
  clicks: ["streamlit*.button", "streamlit*.form_submit_button"]
  serves_tool: ["*FastMCP.tool", "*FastMCP.add_tool", "*FastMCP.addTool", "mcp*.MCPServer.tool", "mcp*.Server.call_tool",
    "@modelcontextprotocol*.tool", "*.registerTool", "*.setRequestHandler"]
  connects_to_server: ["mcp*.StdioServerParameters", "mcp*.sse_client", "mcp*.streamablehttp_client", "mcp*.streamable_http_client",
    fastmcp.Client, "@modelcontextprotocol*.StdioClientTransport", "@modelcontextprotocol*.SSEClientTransport",
    "@modelcontextprotocol*.StreamableHTTPClientTransport"]
  calls_server: ["mcp*.call_tool", "[?]*.session.call_tool", fastmcp.Client.call_tool, "@modelcontextprotocol*.callTool"]
  # These ask by raising an error, which the framework catches.
  interrupts: ["langgraph*.interrupt", "langgraph*.NodeInterrupt", "@langchain/langgraph.interrupt", "[?]*.interrupt",
    "[?]*.suspend"]
  receives: ["*.receive_text", "*.receive_json", "*.recv", "*.receive", "speech_recognition*.listen", streamlit.chat_input,
    "*.accept", "*.get_updates", "*.getUpdates"]
  cleans: [shlex.quote, os.path.basename, path.basename, "*.secure_filename", "*.slugify", "hashlib*.hexdigest"]
  checks_path: ["*.startswith", "*.startsWith", "*.relative_to", "*.is_relative_to", os.path.commonpath,
    os.path.commonprefix]
  times_out: [asyncio.wait_for]
  logs: [print, pprint.pp, sys.stdout.write, sys.stderr.write, process.stdout.write, "*.info", "*.debug",
    console.log, console.dir, "rich*.print", "rich*.log", "rich*.print_json", "rich*.rule", click.echo, click.secho, typer.echo,
    typer.secho, termcolor.cprint, "*.pretty_print", "*[lL]ogg*.log", "*logg*.success", "*logg*.warning", "IPython*.display",
    "prompt_toolkit*.print_formatted_text", "[?]*.print", tqdm.tqdm.write, "*.pprint", icecream.ic,
    console.table, console.warn, console.error, ora, "ora*.start", "ora*.succeed", "consola*.start",
    "consola*.log", "consola*.success", process.stderr.write, "@clack*.log.step", "@clack*.log.message",
    "@clack*.note", "@clack*.spinner.start", "@clack*.spinner.message", "@clack*.spinner.stop", "@clack*.log.success",
    "ora*.text", console.group, "vscode*.appendLine"]
  draws: ["rich*.Panel", "rich*.Panel.fit", "rich*.Syntax", "rich*.Live.update", "rich*.add_row", boxen]
  shows: [jsx, "*.send_activity", "*.reply_text", "*.channel.send", react.useState.1, "*.query_one.write", "*.query_one.update",
    "*.query_one.mount"]
  emits: ["*.send_json", "*.send_text", "*websocket*.send", "*.emit", "*.StreamingResponse", "*.EventSourceResponse",
    flask.Response, flask.stream_with_context, Response, "*.writer.write",
    "*.toDataStreamResponse", "*.toUIMessageStreamResponse", "*.toAIStreamResponse", "*.toTextStreamResponse",
    "*.createUIMessageStreamResponse", "*.pipeDataStreamToResponse", "*.pipeUIMessageStreamToResponse",
    "*.mergeIntoDataStream", "*.toUIMessageStream", "*.webContents.send"]
  replies: [flask.jsonify, "*.JSONResponse", Response.json, "*.NextResponse.json", "*.res.json", flask.render_template,
    "*.TemplateResponse", django.shortcuts.render, "*.res.render"]
  nothing: [streamlit.error, streamlit.spinner, streamlit.download_button, streamlit.exception, "*.raise_for_status",
    "[?]*.warning", "[?]*.error", "[?]*.exception"]

# Any call into one of these packages.
packages:
  http: [requests, httpx, aiohttp, urllib3, http.client, axios, undici, curl_cffi, cloudscraper, requests_html,
    requests_oauthlib, requests_cache, pycurl, httplib2, node-fetch, cross-fetch,
    isomorphic-fetch, got, ky, ofetch, superagent, needle, request-promise, "@nestjs/axios"]
  service: [smtplib, imaplib, ftplib, socket, paramiko, googleapiclient, google.cloud, gspread, boto3, botocore, slack_sdk,
    slack, twilio, sendgrid, resend, stripe, tweepy, praw, github, gitlab, jira, atlassian, notion_client, tavily, serpapi,
    exa_py, duckduckgo_search, ddgs, googlesearch, wikipedia, wikipediaapi, arxiv, yfinance, newsapi, newspaper, feedparser,
    firecrawl, crawl4ai, trafilatura, playwright, selenium, pyppeteer, web3, ccxt, alpaca, finnhub, pycoingecko, geopy,
    googlemaps, amadeus, spotipy, pytube, yt_dlp, youtube_transcript_api, Bio.Entrez, pubchempy, scholarly, semanticscholar,
    azure.search, azure.storage, azure.communication, azure.mgmt, kubernetes, apify_client, composio, pyairtable, hubspot,
    simple_salesforce, zenpy, O365, msgraph, yagmail, webbrowser, wolframalpha, pyowm, linkup, mcp.ClientSession, nodemailer,
    googleapis, "@slack", "@octokit", octokit, "@notionhq", "@tavily", exa-js, "@mendable", puppeteer, "@aws-sdk", ethers,
    viem, "@solana", twitter-api-v2, "@sendgrid", "@linear", duck-duck-scrape, playwright-core, "@playwright",
    "@browserbasehq", puppeteer-core, puppeteer-extra,
    "@cloudflare/puppeteer", "@cloudflare/playwright", playwright-extra, patchright, selenium-webdriver,
    undetected_chromedriver, seleniumbase, helium, DrissionPage, nodriver, mechanicalsoup, scrapy, scrapegraph_py, scrapingbee,
    googlethis, google-sr, google-it, g-i-s, brave, brave-search, "@brave", baidusearch, serper, valyu,
    "@extractus", rss-parser, "@spider-cloud", apify-client, firecrawl-js, youtube-transcript, youtubei.js, ytdl-core, pytubefix,
    youtube_search, youtubesearchpython, gnews, GoogleNews, pytrends, pyalex, habanero, pymed, metapub, chembl_webresource_client,
    akshare, tushare, baostock, efinance, yahooquery, yahoo_fin, yahoo-finance2, alpha_vantage, polygon, "@polygon.io", openbb,
    fredapi, edgar, sec_api, finvizfinance, pandas_datareader, alpaca_trade_api, "@alpacahq", binance, kiteconnect, ib_insync,
    robin_stocks, MetaTrader5, cdp, "@coinbase", solana, web3.js, thirdweb, "@mysten", "@aptos-labs", "@hashgraph", near-api-js,
    plaid, razorpay, paypalrestsdk, "@paypal", square, shopify, "@shopify/shopify-api", woocommerce, python_weather, openmeteo_requests,
    openmeteo, meteostat, osmnx, overpy, openrouteservice, "@googlemaps", "@mapbox", deep_translator, googletrans, deepl,
    deepl-node, "@googleapis", "@google-cloud", google-spreadsheet, pydrive, pydrive2, gcsa, caldav, simplegmail, imapclient,
    imap_tools, imapflow, imap, poplib, aiosmtplib, exchangelib, "@microsoft/microsoft-graph-client", mailgun.js, mailjet_rest,
    postmark, "@mailchimp", sib_api_v3_sdk, agentmail, vonage, "@vonage", pywhatkit, telethon, pyrogram, atproto, "@atproto",
    mastodon, agent-twitter-client, asyncpraw, snoowrap, instagrapi, instaloader, linkedin_api, "@neynar", lark_oapi,
    "@larksuiteoapi", jira.js, jira-client, trello, asana, todoist_api_python, "@doist", airtable, "@hubspot", jsforce,
    "@gitbeaker", githubkit, "@actions/github", dropbox, cloudinary, "@vercel/blob", aws-sdk, aioboto3, "@azure/storage-blob",
    "@azure/search-documents", "@azure/communication-email", "@kubernetes", datadog_api_client, pagerduty, prometheus_api_client,
    shodan, whois, dns.resolver, nmap, speedtest, paho, mqtt, homeassistant_api, phue, arcadepy, "@arcadeai", "@composio",
    composio-core, fal_client, "@fal-ai", mineflayer, langchain_community.document_loaders.WebBaseLoader,
    langchain_community.document_loaders.ArxivLoader, langchain_community.document_loaders.YoutubeLoader,
    langchain_community.document_loaders.WikipediaLoader, langchain_community.document_loaders.RecursiveUrlLoader,
    langchain_community.document_loaders.AsyncHtmlLoader, langchain_community.document_loaders.UnstructuredURLLoader,
    langchain_community.document_loaders.FireCrawlLoader, langchain.document_loaders.WebBaseLoader,
    "@langchain/community/document_loaders/web", langchain/document_loaders/web, llama_index.readers.web]
  controls_desktop: [pyautogui, pynput, pydirectinput, pywinauto, "@nut-tree", robotjs,
    "@nut-tree-fork", "@jitsi/robotjs", keyboard.write, keyboard.press_and_release, uiautomation, autoit]
  shows: [streamlit, chainlit, gradio, panel, nicegui, mesop, flet, reflex, solara, dash, textual, tkinter, customtkinter,
    PyQt5, PyQt6, PySide6, PySide2, wx, kivy, ttkbootstrap, PySimpleGUI, FreeSimpleGUI, dearpygui, eel, taipy, marimo,
    aiogram, telebot, ipywidgets, discord, telegram, grammy, telegraf, ink, botbuilder,
    teams]
  # These compute, or keep the application's own data.
  nothing: [math, statistics, operator, pandas, numpy, scipy, sklearn, matplotlib, seaborn, plotly, altair, statsmodels, polars, pyarrow, torch, tensorflow,
    keras, xgboost, lightgbm, joblib, sympy, numexpr, networkx, nltk, spacy, textblob, sentence_transformers, tiktoken, faiss,
    lancedb, PIL, cv2, pytesseract, bs4, lxml, markdown, markdownify, html2text, yaml, toml, dotenv, dateutil, dateparser, pytz,
    pydantic, pydantic_settings, jsonschema, json5, json_repair, jinja2, tabulate, rich, colorama, termcolor, tqdm, typer, click,
    openpyxl, xlwings, docx, pptx, fpdf, reportlab, pypdf, PyPDF2, fitz, pymupdf, pdfplumber, rapidfuzz, fuzzywuzzy, thefuzz,
    rank_bm25, regex, chardet, psutil, aiofiles, anyio, tenacity, fastapi, flask, django, psycopg, psycopg2, asyncpg, duckdb,
    neo4j, peewee, mem0, graphrag, lightrag, rdkit, Bio, librosa, pydub, moviepy, pyttsx3, opentelemetry, simpleeval, asteval, pint, ta, git,
    zod, ai, "@ai-sdk", "@langchain", "@mastra", fs, path, url, crypto, lodash, date-fns, dayjs, mathjs, uuid, nanoid, chalk,
    cheerio, drizzle-orm, pg, next, react,
    pyomo, pulp, ortools, cvxpy, prophet, shapely, geopandas, pyproj, folium, wordcloud, skimage, imageio,
    xarray, numba, astropy, ephem, skyfield, chess, talib, pandas_ta, vaderSentiment, gensim, jieba, langdetect, textstat,
    unidecode, ftfy, emoji, inflect, humanize, babel, slugify, validators, email_validator, phonenumbers, pycountry, tldextract,
    arrow, pendulum, tzlocal, holidays, croniter, icalendar, faker, orjson, ujson, simplejson, xmltodict, tomli, ruamel,
    frontmatter, mistune, markdown2, markdown_it, bleach, html5lib, readability, pygments, tree_sitter, libcst, radon, pathspec,
    unidiff, Levenshtein, sqlparse, sqlglot, pydantic_core, typing_extensions, attrs, attr, cachetools, diskcache, backoff,
    filelock, platformdirs, keyring, cryptography, bcrypt, jwt, tokenizers, mss, pyperclip, magic, nest_asyncio,
    llama_index.core.evaluation, drizzle-zod, zod-to-json-schema, valibot, yup, joi, ajv, "@sinclair/typebox", jsonrepair,
    js-yaml, papaparse, csv-parse, fast-xml-parser, xml2js, gray-matter, marked, markdown-it, turndown, html-to-text,
    sanitize-html, dompurify, jsdom, linkedom, node-html-parser, pdf-parse, pdf-lib, mammoth, sharp, jimp, canvas, chart.js,
    moment, moment-timezone, luxon, date-fns-tz, chrono-node, cron-parser, ms, lodash-es, ramda, immer, zustand, decimal.js,
    big.js, bignumber.js, expr-eval, fuse.js, minisearch, natural, diff, minimatch, micromatch, ignore, mime, mime-types, semver,
    js-tiktoken, gpt-tokenizer, bs58, "@paralleldrive/cuid2", "@faker-js", jsonwebtoken, next-auth, picocolors, dedent,
    p-limit, p-retry, "@opentelemetry", process.cwd, os.homedir, os.tmpdir, "@mozilla/readability",
    "@openrouter/ai-sdk-provider", "@google-cloud/vertexai", google_auth_oauthlib, google.oauth2, google.auth,
    google-auth-library, azure.identity, "@azure/identity", msal, langchain_text_splitters, langchain.text_splitter, docling,
    RestrictedPython, twilio.twiml, nbformat, simple-git, vscode.Uri, RegExp]
  logs: [loguru, structlog, winston, pino, signale, bunyan, log4js, tslog, electron-log, wandb, mlflow, logfire]

# A handler of one of these errors catches an interrupt. LangGraph's errors.py derives GraphBubbleUp from Exception.
pause_errors: [BaseException, Exception, GraphBubbleUp, GraphInterrupt, NodeInterrupt]
# Calls that let a paused run go on, each with the argument that holds the reply, unless the call itself says yes.
resumes:
  Command: resume # LangGraph
  DeferredToolResults: approvals # Pydantic AI
  approve: null # the OpenAI Agents SDKs
  approveToolCall: null # Mastra
  approveToolCallGenerate: null
  confirm: null # Agno
  to_function_approval_response: approved # Agent Framework
# These methods, and runs with these arguments, go on after a pause with replies that were stored on objects.
continues: [continue_run, acontinue_run, deferred_tool_results]
# A framework's agent asks a person through these methods, which an application may replace.
asking_methods: [get_human_input, a_get_human_input]
# Among the events that a run streams, these types, classes and tests mark the final answer or its tokens.
answer_events: [is_final_response, isFinalResponse, ResultMessage, result, TaskResult, Response, FinalAnswerStep,
  AgentRunResultEvent, FinalResultEvent, WorkflowOutputEvent, StopEvent, AgentStream, ResponseTextDeltaEvent,
  ModelClientStreamingChunkEvent, text-delta, raw_response_event, RunContent, RunCompleted]

# Of JavaScript's own texts, lists, maps, numbers and dates. Python's are looked up in Python. Called on an object that
# is not known, these say nothing of an effect.
script_methods: [data, at, catch, charAt, concat, endsWith, entries, every, filter, finally, findIndex, flat, flatMap, forEach,
  getTime, has, includes, indexOf, map, padEnd, padStart, push, reduce, replaceAll, shift, slice, some, splice, startsWith,
  substring, test, then, toFixed, toISOString, toLocaleDateString, toLocaleString, toLowerCase, toString, toUpperCase, trim,
  unshift]

# Programs that never run what they are given. commands.yaml says what others do with their arguments.
data_programs: [piper, say, espeak, espeak-ng, festival, ffplay, ffmpeg, ffprobe, mpv, aplay, afplay, pplay, pbcopy, xclip, xsel,
  wl-copy, clip, less, more, cat, bat, glow, jq, grep, pandoc, soffice, libreoffice, pdftotext, tesseract, dot, echo, date]

served_tools:
  server_packages: [mcp.server, fastmcp, "@modelcontextprotocol/sdk/server"]
  server_classes: [FastMCP, McpServer, MCPServer, Server]
  registering_words: [add_tool, addTool, call_tool, registerTool, setRequestHandler]
  page_handlers: [onToolCall] # the AI SDK's useChat
  click_handlers: [onClick, "@click", "on:click", onclick]

# For a tool whose code is not in the project. The first pattern that is found counts.
named_tools:
  - {pattern: "^code_?(interpreter|execution)", effect: runs_code, known: true}
  - {pattern: "^(computer|bash|local_shell)(_?use\\w*|_\\d+|-preview)?$", effect: runs_code, reach: host, known: true}
  - {pattern: "^(web|google|url)_?(search|fetch|context|maps)", effect: network, known: true}
  - {pattern: "^(file_search|retrieval)$", effect: queries, reach: confined, known: true}
  - {pattern: "e2b|daytona|code-sandbox", effect: runs_code}
  - {pattern: "^(?!.*(to_?human|escalat|hand_?o|transfer|humanize)).*(human|ask_?user|user_?input)", effect: computes, reach: confined, asks: true}
  - {pattern: "repl(?!a|y|i)|shell|terminal|bash|interpreter|(run|exec\\w*)_?(code|python|command)|(code|python)_?exec|^(exec|execute|python)$", effect: runs_code, reach: host}
  - {pattern: "retriev|vector|sql|query_?engine|knowledge|memory|database", effect: queries, reach: confined}
  - {pattern: "calc|math|reason|think|todo|handoff|transfer|final_?answer|exit_loop", effect: computes, reach: confined}
  - {pattern: "send|mail|slack|post_|tweet", effect: sends}
  - {pattern: "search|scrap|crawl|brows|fetch|web|http|api|url|wiki|arxiv|tavily|serp|duck|weather|news|finance|github|mcp",
     effect: network}
