# How steps reach an interface. The calls that print, show and send are in libraries.yaml, with the toolkits.
# In a list that interfaces.py types as patterns, each entry is a regular expression.

# Packages that make a terminal an interactive session, and others that only draw in one.
sessions: [prompt_toolkit, textual, urwid, curses, ink, blessed, "@opentui/core", "@opentui/react", "@opentui/solid",
  "@mariozechner/pi-tui"]
terminals: [rich, boxen]
# A script that imports one of these is part of a page, whatever its suffix.
views: [react, preact, solid-js, lit, vue, "@angular/core"]
# Besides the toolkits, these make a chat the application's interface.
chat_packages: [slack_bolt, "@slack/bolt", node-telegram-bot-api, pyrogram, telethon, nextcord, disnake, hikari,
  whatsapp-web, "@whiskeysockets/baileys", matrix-js-sdk, nio, linebot, "@line/bot-sdk", "@microsoft/teams-ai"]
# The components of these packages draw the tool calls of a chat by themselves.
step_components: ["@llamaindex/chat-ui", "@llamaindex/server", "@assistant-ui/react-ui", "@openai/chatkit-react"]
# In a file that imports one of these packages, these decorators and wrapped clients send the steps to a tracing service.
tracers: [langfuse, "@langfuse/openai", opik, lmnr, braintrust]
tracing: ['@(opik\.)?(observe|track|traced)\b', 'langfuse\.openai', '(observeOpenAI|wrapOpenAI|wrap_openai|track_openai)\(']
# The files that are pages, or the scripts of pages.
page_paths: ['\.(tsx|jsx|html|vue|svelte)$', '(static|frontend|public|ui)/(js/)?[\w-]+\.js$', '(^|/)renderer\.js$']
# If one of these files starts the application with one of these commands, a framework's own page shows the steps.
start_files: ['(^|/)(Dockerfile|Procfile|(docker-)?compose\.ya?ml|(entrypoint|start|run)[\w-]*\.sh)$']
step_servers: [adk web, '"adk", "web"']
# A page that has none of these texts gets nothing from a program. The last ones are those of templates.
clients: ["fetch(", axios, XMLHttpRequest, ".ajax(", WebSocket, EventSource, socket., useChat, useStream, useAgent,
  useActions, useSWR, useQuery, useMutation, useActionState, ipcRenderer, window.api., window.electron, addListener, onmessage, '"message"',
  "'message'", hx-, "{% "]
# With one of these, a page that is written in Python calls its server.
http_clients: [requests, httpx, aiohttp, websockets, websocket, sseclient, socketio, langgraph_sdk]

# Methods that send something to a client, whatever the object is.
senders: [send, write, writeSSE, enqueue, postMessage, publish, send_str, sendall, group_send]
# Calls that put a message in a Slack or Telegram chat, by a part of how they are reached.
chats: [.chat_stream(), .chatStream(), .chat_postMessage, .chat_update, .chat.postMessage, .chat.update, .editMessageText,
  .edit_message_text, node-telegram-bot-api]
# The same, by the method of a message or an event that a chat's library hands to a handler.
chat_methods: [reply, editReply, followUp, replyWithHTML, replyWithMarkdown]
# Methods that leave something for another part of the program.
queue_methods: [put, put_nowait, next, dispatch, broadcast, sendMessage, dispatchEvent, xadd, rpush, lpush, json]
# These hand values to code that may run at any time, so the order in which it is followed proves nothing.
relays: [Queue, SimpleQueue, EventEmitter, EventTarget, Signal, pyqtSignal, create_memory_object_stream]
# In a file that imports a toolkit or a chat's package, these put text before the user, whatever the object is.
widget_methods: [markdown, write, write_stream, code, text, caption, success, expander, stream_token, insert, configure,
  setText, setHtml, setPlainText, appendPlainText, appendHtml, insertPlainText, insertHtml, addItem, AppendText, mount, addstr,
  send, reply, say, answer, edit, editReply, followUp, edit_text, reply_text, send_message, sendMessage, sendActivity]
# A page draws what is put in a store of one of these packages, by one of these calls.
store_packages: [zustand, pinia, vuex, jotai, nanostores, mobx, valtio, "@reduxjs/toolkit", svelte]
store_methods: [set, setState, update, push]
# These toolkits draw what a handler yields.
drawing_yields: [gradio]
# The methods by which a database's client adds a record.
saving_methods: [insert, insert_one, insert_many, insertOne, insertMany, create, createMany, upsert, values,
  rpush, lpush]
# Packages that save a plain object to a file.
file_databases: [lowdb]
# What is put in these parts of a toolkit is kept for the session, and is not drawn by that.
stores: [.session_state, .user_session, .app.storage]
# What puts text on a page. An element of JSX is read as a call of `jsx`.
dom: [jsx, innerHTML, textContent, innerText, insertAdjacentHTML, createTextNode]
# In a toolkit's file, these send what is printed to a widget.
redirects: ['sys\.stdout *= *+(?!sys\.|io\.TextIOW|codecs)', 'redirect_stdout\(']

# These calls write nothing until the level is lowered, as the texts after them do. Loguru and `console` start lowered.
debug_calls: ['^(?!loguru|structlog|(\?\.)?console).*\.(debug|trace)$']
debug_levels: ['[lL]evel["'']?\s?[(=:]\s?[\w.]{0,20}["'']?(DEBUG|debug|trace)\b(?!["'']? if )', 'LEVEL["''], ?["'']DEBUG',
  'LEVEL (\?\?|\|\|) ["'']debug']

# In the next two lists of steps, `tool_call` also stands for `toolCall`, `ToolCall`, `TOOL_CALL` and `tool-call`.
# The fields hold steps, or are functions that test for one, are given one or take its view.
# The types are the kinds, roles and classes of the messages, parts and events that are a step.
library_steps:
  fields: [tool_calls, tool_invocation, tool_invocations, tool_name, function_call, function_calls, function_response,
    is_tool_ui_part, is_tool_or_dynamic_tool_ui_part, make_assistant_tool_ui, use_assistant_tool_ui, use_copilot_action,
    use_render_tool_call, use_render_tool, use_default_tool, intermediate_steps, tool_call_chunks]
  types: [tool, tool_call, tool_use, tool_result, function_call, function_call_output, computer_call, dynamic-tool,
    tool_call_item, tool_call_output_item, on_tool_start, on_tool_end, ToolMessage, ToolCallRequestEvent,
    ToolCallExecutionEvent, TOOL_CALL_START, TOOL_CALL_RESULT, ToolUseBlock, ToolResultBlock, BetaToolUseBlock,
    ToolCallResult, ToolCallPart, ToolReturnPart, FunctionToolCallEvent, FunctionToolResultEvent, ToolCallStarted,
    ToolCallCompleted, FunctionCallContent, FunctionResultContent, tool_called, server_tool_use, mcp_call,
    response.function_call_arguments.done]
  type_prefixes: [tool-] # Vercel's AI SDK
  not_variables: [tool_name] # a list of the available tools has this too
# What projects like to call them. Whatever rests on one of these is a guess.
usual_steps:
  fields: [tool_name, tool_call, tool_use, tool_uses, tool_result, tool_results, tool_input, tool_output, tool_args, tool_kwargs,
    tools_used, current_tool_use, get_function_calls, get_function_responses, on_tool_start, on_tool_end, on_tool_call,
    on_agent_action, handle_tool_start, handle_tool_end, step_callback, thought, thoughts, action_input,
    observation, observations, executable_code, code_execution_result, trajectory]
  update_keys: [tools, actions] # as in `if "tools" in update`
  types: [tool_start, tool_end, tool_output, tool_response, tool_execution, ActionStep, AgentAction]

# Beside a step in a message, the fixed text under one of these keys says what kind of message it is.
tag_keys: [type, event, kind, event_type, eventType, action]
# So many messages have these keys that a page which reads one may not be reading a step.
common_keys: [content, text, message, messages, data, payload, value, body, detail, details, response, result, results,
  output, input, answer, reply, name, title, label, description, id, type, role, status, error, url, path, query, args,
  delta, chunk, parts, items, metadata, state, success, timestamp, time, date, count, total, index, key, model, user]
# What these give is a model's answer, even if they were given steps.
answering_calls: [create, parse_response, completion, acompletion, chat, invoke, ainvoke, stream, astream, run, run_sync,
  run_streamed, generate, generate_content, generateContent, generateText, streamText, send_message, sendMessage, converse]

# Words that projects like to use in a page that renders steps, in lower case. Each list is one sign, and makes a guess.
page_signs:
  - ['tool[-_]?(?:call|use|invocation|result|name|start|input|output|uipart)']
  - ['tool(?<=["''`]tool)["''`_-]']
  - ['agent(?:_?(?:name|message|step|output|log)|(?<=\.agent)\b)']
  - [reasoning]
  - [thought]
  - ['steps\??\.(?:map|foreach|length)']
  # A list of events that is shown whole.
  - ['\.(?:map|foreach)(?:(?<=events\.map)|(?<=logs\.map)|(?<=events\.foreach)|(?<=iterations\.foreach))(?!.{0,80}\.type ==)']
  - ['action(?:(?<=["'']action)["'']|(?<=\.action)\b)']
# In a language that is only indexed, a name with one of these parts, in any case, is taken to hold a tool call.
tool_call_parts: [toolcall, tool_call, toolname, tool_name, toolresult, tool_result, tooluse, tool_use]
# What projects like to call the code that draws a tool call in a terminal. It makes a guess.
step_views: ['(def|function) _?(render|print|show|display|draw|format)_?tool',
  '(class|function|const) (Tool\w*|Code)(Block|Panel|Widget|View|Display)']
