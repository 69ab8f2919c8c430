# What the evaluator needs to know of libraries in order to follow values through them.
# In a list that program/idioms.py types as patterns, each entry is a regular expression.

# Calls that give the time, by how they start.
clocks: [time.time(), time.monotonic(), time.perf_counter(), datetime.datetime.now(), datetime.datetime.utcnow(),
  asyncio.get_event_loop().time(), asyncio.get_running_loop().time(), Date.now(), Date(), performance.now()]
# Fields around a model's answer. Comparing one of the first, or testing any, says only how the call went.
status_keys: [role, type, object, event, kind, subtype, status, status_code, statusCode, code, error, finish_reason,
  finishReason, stop_reason, stopReason, returncode, exit_code, exitCode]
reply_keys: [role, type, event, status, error, finish_reason, finishReason, stop_reason, stopReason, ok, body, data, value,
  choices, candidates, message, messages, delta, parts, content, text, output, output_text, response, result, results,
  raw, parsed, refusal, usage, reasoning, reasoning_content, tool_calls, toolCalls, function_call, stdout, stderr]
# Calls that run the function that they are given, as part of the same task.
runs_at_once: [Thread, Process, Timer, to_thread, submit, run_in_executor, run_sync, add_task, run_worker, start_soon,
  call_soon, call_soon_threadsafe, call_later, call_at, call_from_thread, run_in_threadpool, after, map, imap, apply,
  setTimeout, setImmediate, nextTick, queueMicrotask, requestAnimationFrame, then, dispatch, useDispatch]
# Objects whose events reach the listeners in the same program, by how their names start.
emitters: [events., events(), eventemitter, pyee., mitt(), EventTarget()]
# Their methods that add a listener.
listening_methods: ['on', once, addListener, add_listener, addEventListener]
# Their methods that call the listeners.
emitting_methods: [emit, dispatchEvent]
# Calls that give back the function that they are given.
function_wrappers: [make_async, sync_to_async, async_to_sync, asyncify, useCallback]
# Calls that run a function and give its result.
gives_result: [to_thread, run_in_executor, run_in_threadpool, run_sync, then]
# What stands for a result that is yet to come, by how its name ends.
futures: [.submit()]
# Base classes, by how their names end, whose `start` calls their `run`.
threads: [.Thread, .QThread, multiprocessing.Process]
# Calls whose second argument a store runs when their result is dispatched.
thunk_makers: [createAsyncThunk]
# Fields of a library's object that act when they are set, so that setting one is read as a call.
setters: ['ora\(.*\.text']
# Libraries' decorators that leave what a function does as it is.
transparent_decorators: [wraps, '.*cache.*', '.*contextmanager', 'retry.*', overload, deprecated, traceable, observe,
  on_exception]
# Methods that so many libraries have that a call on an unknown object says nothing of its class.
common_methods: [get, set, add, update, close, start, stop, format, load, save, read, write, send, put, join, items]
# Class methods that make an instance from data.
validating_methods: ['model_validate\w*', 'parse_(obj|raw)', 'from_(dict|json)']
# Functions that a runtime or a web framework calls by their names.
entry_functions: [main, cli, default, '(lambda_)?handler', GET, POST, PUT, create_app, 'on_\w+', 'do_\w+', 'action_\w+']
# Base classes, by how their names start, that call no public method of a subclass. Any other outside one may.
plain_bases: [abc, pydantic, typing, enum, object]
# Calls that read an environment variable, given its name and a fallback.
environment_getters: [os.getenv, os.environ.get, decouple.config, Deno.env.get]
# Base classes whose fields are read from environment variables of their names.
settings_bases: [BaseSettings]
# Calls that declare a field of a class, with its default.
field_makers: ['(pydantic|dataclasses|sqlmodel|attrs?)\.([\w.]+\.)?([Ff]ield|PrivateAttr|ib)']
# Calls that declare a parameter as a command's option or a request's, with its default.
option_makers: ['(typer|fastapi)\.(Option|Argument|Query|Body|Form)']
# Decorators that declare a command's option.
option_decorators: ['click.option()', 'rich_click.option()']
# Packages whose parser objects collect the options.
option_parsers: [argparse, commander]
# A parameter with this default gets the result of the function that it names.
injectors: [Depends]
# Controls whose fourth argument, or `value`, is the number that they start with.
number_widgets: ['streamlit\..*(slider|number_input)']
# Calls that parse a file of settings.
document_loaders: ['(json5?|yaml|ruamel\..*|toml\w*|JSON|js-yaml|omegaconf\.OmegaConf)\.(\w*loads?|parse)']
# Classes that a library generates into the project, mostly uncommitted, each with the package that it stands for.
generated_classes: {PrismaClient: '@prisma/client'}
# Packages whose schemas fill in defaults as they parse.
schema_packages: [zod]
# Calls that give back their first argument, or something as good as it.
passes_through: [contextlib.AsyncExitStack().enter_context,
  tqdm.tqdm, tqdm.auto.tqdm, rich.progress.track, '@anthropic-ai/sdk/helpers/beta/zod.betaZodTool',
  '@anthropic-ai/sdk/helpers/beta/json-schema.betaTool', openai/helpers/zod.zodFunction,
  openai/helpers/zod.zodResponsesFunction]
