# What frameworks and libraries have in common. What only one of them means is in its own file, under data/.
# In a list that conventions.py types as patterns, each entry is a regular expression.

results:
  # Fields that hold the steps on the way to an answer.
  step_keys: ['tool_?[cC]alls?', 'tool_?[rR]esults', 'function_calls?', intermediate_steps, steps, 'new_?[iI]tems',
    raw_responses, tasks_output, '(all_|new_|inner_|chat_|_oai_)?messages(_json)?', chat_history, fullStream,
    'reasoning\w*', 'thoughts?', stream_events, logs, to_input_list]
  # Fields that hold the final answer or its tokens.
  answer_keys: [final_output, finalOutput, summary, result, last_message, output, textStream, delta, text_stream,
    toTextStreamResponse, pipeTextStreamToResponse]
  # Methods by which a list of messages is gone through from its end, where the answer is.
  from_the_end: [findLast, reverse, toReversed]
  # Fields of a tool call.
  call_keys: [input, arguments, args, function, name]
  # Fields beside an answer that the model did not write.
  bookkeeping_keys: ['usage\w*', '\w*_tokens', cost, id, '\w+_id', model, created, status, status_code, finish_reason,
    finishReason, totalUsage, '\w+Tokens', length, stem, suffix]
  # Methods that print the object that they are called on.
  printing_methods: [pretty_print]
  # What an approval callback returns to keep a tool from running.
  refusals: [deny, denied, reject, block]

runs:
  # Methods that configure an agent and don't start it.
  building_methods: [compile, build, clone, copy, '(with|add|set|bind|as|register|configure|from|create)(_.*|[A-Z].*)?']
  # Parts of method names that only a framework's agents have, so that the receiver may be guessed.
  telling_methods: [initiate_chat, kickoff, run_stream, astream, print_response]
  # Among the agents that have such a method, the likeliest to have been meant, by a part of their names.
  starters: [Proxy]
  # Endings of the classes that other packages extend under a longer name.
  extended_classes: [Executor]
  # A method that is handed on with one of these endings stands for its object.
  bound_methods: ['.run', '.arun', '.invoke', '.ainvoke', '.results']
  # Variables that a framework's command line loads and starts.
  exported_names: [root_agent, graph]
  # What a framework passes to a tool or a hook besides the model's text.
  plumbing_parameters:
    ['_?(\w*_)?(ctx|context|config|runtime|wrapper|deps|run_manager|cancellation_token|sender|recipient)']
  # A run's arguments that tools find under the same name in their context.
  shared_arguments: [deps, context]
  # Methods of a subclass or a handler that the framework calls during a run.
  hook_methods: ['_?(a_)?(receive|send|generate_\w*reply|run_code|run_\w*impl|forward|call|setup_listeners)',
    '_?(a_)?(execute|process|print|on|should|select|a?wrap|a?before|a?after)_\w+', '_?(a_)?handle[A-Z_]\w+']
  # Hooks that get the answer and no steps, by a part of their names.
  answer_hooks: [token, 'llm_?end']
  # Settings whose hook gets the whole run, with the answer in this field; or with none, only an error.
  end_hooks: {onFinish: text, onError: null}
  # Base classes whose subclasses are hooks, by a part of their names.
  handler_bases: [Callback, Handler, 'Hooks?', Listener, Middleware, Strategy, Plugin, Processor]
  # These supply a person's reply or a prompt, which the framework's own settings account for.
  not_hooks: [input_func, instructions, system_prompt, approval_func, can_use_tool, human_response_function]
  # Classes that wrap the functions of a chain, by a part of their names.
  hook_wrappers: [Runnable]
  # Calls that make a retriever.
  retrievers: ['[Rr]etriever\(']

graphs:
  # The decorators and events that start a flow, and the decorators of a step whose result names the next.
  first_steps: [start, StartEvent]
  routers: [router]
  # How a step sends an event without returning it. The group is the event's class.
  sent_events: ['send_event\(\s*(\w+)\(']
  # By how their names end: a result that names the next node, one that hands a node its own input, and the graph's end.
  commands: [Command()]
  hand_outs: [Send()]
  ends: [.END]

tools:
  # The method of a tool's class that does its work. The first that it has counts.
  body_methods: [_run, _arun, forward, run, run_async, execute, _execute, _call, __call__, call, invoke]
  # Decorators that make a toolkit's method a tool, by a part of their names.
  method_marks: [tool, function]
  # By these the program runs a tool itself.
  invoking_methods: [__call__, '_?a?(run|invoke|call|execute)(_async|_json)?', func, fn, coroutine]
  # Arguments that take a function which is not the tool's body.
  not_bodies: [needs_approval, needsApproval, handle_tool_error, failure_error_function, is_enabled, prepare]
  # The providers' classes that only describe a tool.
  declarations: ['^(google|vertexai|azure|openai|anthropic).*(\.Tool|Declaration|Param|Definition)\(\)$']
  # Keys that switch on a tool which the provider runs.
  hosted_keys: [codeExecution, code_execution, googleSearch, google_search, googleSearchRetrieval,
    google_search_retrieval, urlContext, url_context, googleMaps, google_maps, computerUse, computer_use]
  # Keys that describe a function's arguments to the model.
  schema_keys: [function, parameters, input_schema, inputSchema, schema, toolSpec]
  # Calls that give the tools which were plugged in, each with what shows that the project plugs in some itself.
  slots:
    getAITools: '(addMcpServer|mcp\.connect)\([^()]{0,200}(https?:|env\.|[A-Z]_URL)' # Cloudflare's agents
  # Arguments that give the name which the model is told.
  name_keys: [name, name_override, tool_name, toolName, id]
  # Classes that connect to an MCP server, by a part of their names.
  server_classes: [mcp, ServerParam]
  # Methods by which a built-in tool, an executor or a sandbox acts, by a part of their names.
  acting_methods: [run, exec, invoke, __call__, process, command, search, results, 'call_?tool']

services:
  # Methods and HTTP verbs that change something at the service.
  sending: [post, put, patch, send, create, publish, upload, reply, insert, update, tweet, comment, append]
  # Among those, what moves money, by its method or address.
  paying: [charge, payment, refund, payout, transfer, order, transaction]
  # Among those, what only looks something up.
  searching: [search, query, serp, graphql, scrape, crawl, lookup, retriev, '/ask\b']
  # The same, by a key of the request's body.
  searching_keys: [query, q, queries, search]
  # Providers of speech, which the program calls as it does any other model.
  speaking: [speech, elevenlabs, deepgram, assemblyai, cartesia, polly]
  # Packages that are an application's interface, but an outside service to its tools.
  messengers: [discord, telegram, aiogram, telebot, grammy, telegraf, botbuilder]
  # A browser's methods that run a script in its page.
  scripting_methods: [evaluate, evaluate_handle, evaluateHandle, execute_script, execute_async_script, executeScript, run_js]
  # A browser's methods that save a file where their `path` says.
  saving_methods: [screenshot, pdf, save_as, saveAs, storage_state, storageState]
  # Routes that run what they are sent.
  executing_routes: ['/(exec\w*|run[_-]?(code|python|command))\b', judge0]
  # Classes of an unlisted package that are taken for clients.
  clients: [Client, API, Api, '[a-z]Search', 'Loader\b.*(Web|URL)', WebBase, sdk]
  # Clients of the application's own stores and models, which are no outside service.
  own_data: [chroma, qdrant, mongo, redis, supabase, pinecone, weaviate, milvus, cosmos, prisma, convex, sql, embed,
    langfuse, genai, generativeai, motor, beanie, typeorm, sequelize, drizzle, knex, kysely, tortoise, tinydb, firestore,
    firebase, pocketbase, appwrite, upstash, '@vercel/kv', mem0, '^postgres', dexie, lowdb, elasticsearch, opensearch, zep_, vectorstore,
    neondatabase, lancedb, vectra, astra-db,
    '\.(find(Many|Unique|First|One|ById)\w*|(insert|create|update|delete)(One|Many)|countDocuments)\b', '\.objects\.']
  # Calls that build a statement from fixed parts, so that a model's text is only a value in it.
  statement_builders: ['\b(insert|update|delete|select)\(\)']
  # These read a response or set up a client.
  not_requests: [json, text, read, getresponse, close, decode, Session, Client, AsyncClient, ClientSession, append, extend,
    remove, pop, sort, items, keys, values, filter, map, some, slice, join, strip]
  # Calls that turn a request's body into JSON or a configuration object.
  encodings: ['(dumps|stringify|Config)\(\)$']
  # Packages that can start an agent whose tools are set up at its provider.
  agent_hosts: [boto3, aioboto3, '@aws-sdk']
  # What a handler that is registered with one of these returns is sent to a client.
  web_handlers: [fastapi, flask, quart, starlette, sanic, aiohttp, express, hono, 'entry\.(POST|GET)']

# What suggests that a model's answer reaches a call to which it wasn't followed. Whatever rests on these is a guess.
handing_on:
  # Before the call: its function answers a request, or takes a text from a queue or a session.
  routes: ['@\w+\.(post|route|websocket)\(', '\b(request|req)\.(json|get_json|body|form|POST)\b']
  stores: ['\.get\(\)', '\.get_nowait\(\)', '\.get\(timeout', '\.pop\(', '\.(session_state|user_session|user_data)\b']
  # In its file: a person's click may start it.
  buttons: ['[bB]utton\(', callback_query, CallbackQuery]
  # In the functions that call the model.
  asking_for_code: ['(python|javascript|bash|shell|terminal) (code|command|script)', '```(python|bash|sh)\b']
  asking_for_queries: ['\b(SQL|SQLite|PostgreSQL|MySQL|Cypher)\b']
  # In their file.
  asking_for_pages: ['\bHTML\b', '<!DOCTYPE', 'React (component|app|code)', '```(html|[jt]sx)']
  # What runs a page or a component in a browser's frame, and a frame in which no script runs.
  previews: ['\bsrc[dD]oc(=\{| = )', '<Sandpack(Provider)?\b', '<LiveProvider\b']
  scriptless_frames: ['\bsandbox="(?![^"]*allow-scripts)']
  # A statement that the project writes out before the call is not the model's.
  statements: ['["''`]\s*(SELECT|INSERT|UPDATE|DELETE|CREATE|PRAGMA|select|insert|update|delete|create) ']

# A tool's call that no data describes is judged by the whole words in its name. If it is given the model's text and has
# none of these, it may do anything.
unlisted_calls:
  # Anywhere in how the callee is reached.
  running_code: [run, arun, exec, execute, aexecute, executor, eval, spawn, popen, system, shell, bash, terminal, command,
    commands, cmd, script, code, python, repl, interpreter, interpret, kernel, sandbox, stdin, pty, ssh, container, docker,
    compile, invoke, ainvoke, call, tool, keyboard, mouse]
  # Among those, what likely does run the model's text. The words are joined by spaces.
  likely_runners: ['\b(exec|eval)$', '\b(run|exec|execute|eval) (code|python|js|script|command|shell|bash|cell)$',
    '\b(code|python|commands?|shell|interpreter|repl) (run|exec|execute)$', '\b(ba|z)sh$']
  # The others are looked for in the method's own name.
  writing_files: [save, write, dump, export, download, extract, unpack, copy, move, rename, remove, delete, unlink, mkdir,
    screenshot, file, files, dir, directory, folder, path]
  reaching_out: [fetch, request, search, scrape, crawl, browse, goto, navigate, click, fill, lookup, download, upload, send,
    post, publish, reply, react, reaction, notify, translate, geocode, synthesize, transcribe, client, api, http, url]
  staying_local: [set, state, parse, format, stringify, dump, json, dict, schema, validate, to, as, is, has, encode, decode,
    tokenize, normalize, sum, mean, count, solve, log, warn, span, stream, emit, save, write, store, put, insert, upsert,
    commit, schedule]
  # Packages that keep an application's own objects and state for it, by how their names start.
  hosting_packages: [agents, '@cloudflare/ai-chat', '@cloudflare/agents', 'cloudflare:workers', chatkit, '@nestjs/c']

questions:
  # Calls that ask for consent, by a part of their names.
  yes_or_no: [confirm, yesno, interrupt]
  # Arguments that offer an answer to edit or pick.
  suggestions: [default, initial, initialValue, choices, options]

commands:
  # Programs that run the code or the files that they are given.
  interpreters: ['i?python[\d.]*', py, executable, '(ba|z|fi)?sh', powershell, pwsh, cmd, node, execPath, deno, bun,
    npx, tsx, ruby, perl, php, lua, julia, Rscript, pytest, manim, blender, osascript, jupyter, uv, conda, streamlit,
    go, cargo, rustc, java, dotnet, gcc, 'g\+\+', make, npm]
  # Programs that start the rest of the line, and what they are given first.
  launchers: ['(\S*/)?(sudo|env|timeout|nice|nohup|stdbuf|wsl|poetry|pipenv|pdm|run)', '-\S+', '\d+s?', '\w+=\S*']
  # These hand their arguments to a shell, however they were quoted.
  remote_shells: ['ssh ', 'adb .*shell ', 'tmux .*(send|new)']
  # An option whose value is code. {} stands for a text that is not known.
  inline_code: [' (-l?c|-e|--eval|-Command) ["'']?\{\}']
  # How each sandbox is started, and what shuts its network.
  sandboxes:
    '(docker(-compose)?|podman|kubectl) .*\b(run|exec)\b': '--net(work)?[= ]none'
    'bwrap ': '^(?!.*--share-net).*--unshare-(all|net)'
    'firejail ': '--net=none'
    'nsjail ': '^(?!.*( -N |--disable_clone_newnet))'
    'sandbox-exec ': '\(deny network'
  # Options that give a container power over the host.
  host_powers: [' --privileged', 'docker\.sock:', '[ =]/:/']
