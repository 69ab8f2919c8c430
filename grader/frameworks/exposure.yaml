# How libraries start a project's code, in every indexed language. The first entry that fits counts.
entrances:
  - {kind: page, title: a Chainlit page, packages: [chainlit],
     marks: [on_message, on_chat_start, on_chat_resume, action_callback, on_audio_end]}
  - {kind: page, title: a Streamlit page, packages: [streamlit], serves_file: ["*"]}
  - {kind: page, title: a Gradio page, packages: [gradio, GradioUI], serves_file: [GradioUI],
     calls: [ChatInterface, Interface, click, submit, change, upload, then, success, "on"],
     opened_by: [share=True, "0.0.0.0", mount_gradio_app, GradioUI], closed_by: ["(auth=", " auth=", auth_dependency=]}
  - {kind: page, title: a web page, packages: [panel, nicegui, mesop, dash, solara, reflex], marks: [page, callback],
     calls: [ChatInterface, ChatFeed, button, on_click]}
  - {kind: chat, title: a Slack bot, packages: [slack_bolt, slack_sdk, "@slack/bolt", github.com/slack-go, com.slack.api],
     marks: [event, message, command, action, shortcut, user_message], functions: [_on_socket_request],
     calls: [event, message, command, action, shortcut, user_message, Assistant, Handle, HandleEvents]}
  - {kind: chat, title: a Telegram bot,
     packages: [telegram, aiogram, telebot, pyrogram, telethon, telegraf, grammy, node-telegram-bot-api, teloxide,
       github.com/go-telegram, github.com/go-telegram-bot-api, gopkg.in/telebot, org.telegram, Telegram.Bot],
     marks: [message, message_handler, callback_query, callback_query_handler, on_message, "on"],
     calls: [MessageHandler, CommandHandler, CallbackQueryHandler, register_message_handler, "on", onText, command, hears,
       RegisterHandler, WithDefaultHandler, Handle, repl, endpoint, StartReceiving],
     functions: [onUpdateReceived], serves_file: [get_updates, getUpdates, GetUpdatesChan]}
  - {kind: schedule, title: a timer, packages: [discord], marks: [loop]}
  - {kind: chat, title: a Discord bot,
     packages: [discord, nextcord, disnake, discord.js, github.com/bwmarrin/discordgo, serenity, net.dv8tion, Discord],
     marks: [command, slash_command, hybrid_command, listen, listener], calls: ["on", AddHandler],
     functions: [on_message, onMessageReceived, execute, message]}
  - {kind: chat, title: a chat bot,
     packages: [botbuilder, teams, "@microsoft/teams-ai", microsoft_agents, Microsoft.Bot, whatsapp-web.js, nio,
       "@whiskeysockets/baileys", matrix-js-sdk, wechaty, itchat, nonebot, lark_oapi, dingtalk_stream, twitchio],
     marks: [activity, message, msg_register, handle], functions: [on_message_activity, OnMessageActivityAsync, event_message],
     calls: ["on", onMessage, activity, add_event_callback, register_p2_im_message_receive_v1, register_callback_handler]}
  - {kind: route, title: a webhook, packages: [probot, "@octokit/webhooks", gidgethub], marks: [register], calls: ["on"]}
  - {kind: route, title: a socket, packages: [ws, socket.io, socketio, flask_socketio, websockets], marks: ["on", event],
     calls: ["on", serve]}
  - kind: route
    title: a route
    marks: [route, api_route, get, post, put, patch, delete, websocket, api_view, web_endpoint, fastapi_endpoint, http,
      on_request, Get, Post, Put, Patch, Sse, SubscribeMessage, GetMapping, PostMapping, PutMapping, RequestMapping,
      MessageMapping, GET, POST, HttpGet, HttpPost, HttpPut]
    calls: [get, post, put, patch, all, ws, route, add_api_route, add_url_rule, add_route, add_get, add_post, Route,
      WebSocketRoute, registerApiRoute, HandleFunc, Handle, GET, POST, PUT, Get, Post, MapGet, MapPost]
    needs_path: true
    functions: [do_GET, do_POST, ServeHTTP, doGet, doPost]
  - {kind: route, title: a route, packages: [django, rest_framework, flask_restful, flask_restx, tornado, channels],
     calls: [path, re_path], functions: [get, post, put, create, receive, receive_json, on_message]}
  - {kind: route, title: a route, packages: [http, https, "node:http", "@trpc/server", firebase-functions],
     calls: [createServer, mutation, subscription, onRequest, onCall]}
  - {kind: route, title: a route, files: ["*route.[jt]s", "*route.[jt]sx", "*+server.[jt]s", "*routes/*", "*api/*"],
     functions: [GET, POST, PUT, PATCH, action, loader, handler], calls: [defineEventHandler, defineLazyEventHandler]}
  - {kind: route, title: a server, files: ["*.[jt]s"], calls: [serve]} # Bun, Deno and Hono
  - {kind: route, title: an agent server, packages: ["@cloudflare/ai-chat", agents/ai-chat-agent], functions: [onChatMessage]}
  - {kind: route, title: a server action, packages: [use server], functions: ["*"]}
  - {kind: page, title: a web page, files: ["*app/page.[jt]sx", "*app/*/page.[jt]sx", "*pages/*.[jt]sx"], functions: ["*"]}
  - {kind: route, title: an agent server, packages: [agno, phi, langserve, google.adk, a2a, pydantic_ai, copilotkit],
     serves_file: [AgentOS, Playground, FastAPIApp, add_routes, get_fast_api_app, A2AStarletteApplication, to_a2a, to_ag_ui,
       to_web, add_fastapi_endpoint]}
  - {kind: schedule, title: a schedule,
     packages: [schedule, apscheduler, aiocron, fastapi_utils, node-cron, cron, croner, node-schedule, "@nestjs/schedule",
       github.com/robfig/cron, github.com/go-co-op/gocron, tokio_cron_scheduler, Hangfire, org.springframework.scheduling],
     marks: [repeat, scheduled_job, crontab, repeat_every, Cron, Interval, Scheduled],
     calls: [do, add_job, schedule, scheduleJob, CronJob, Cron, AddFunc, NewJob, Do, new_async, AddOrUpdate]}
  - {kind: schedule, title: a timer, calls: [setInterval], marks: [timer_trigger], functions: [scheduled]}
  - {kind: relay, title: a queue's worker, packages: [celery, dramatiq, huey, pika, bullmq, inngest, "@trigger.dev"],
     marks: [task, shared_task, actor], calls: [basic_consume, Worker, createFunction, task]}
  - {kind: relay, title: an MCP server's tool, packages: [mcp.server, fastmcp, "@modelcontextprotocol/sdk/server"],
     marks: [tool, call_tool], calls: [registerTool, setRequestHandler]}
  - {kind: relay, title: a cloud function, functions: [lambda_handler], marks: [entrypoint]}
  - {kind: command, title: the command line,
     packages: [click, typer, fire, cyclopts, argparse, commander, yargs, cac, cleye, github.com/spf13/cobra, github.com/urfave/cli],
     marks: [command, group, callback, default], calls: [Fire, set_defaults, action, command, cli]}
  - {kind: command, title: a desktop window, packages: [tkinter, customtkinter, PyQt5, PyQt6, PySide6, electron, vscode, tauri],
     marks: [command], calls: [Button, CTkButton, bind, connect, handle, registerCommand, createChatParticipant]}
  - {kind: command, title: a terminal session, packages: [textual], functions: ["on_*", "action_*"]}

# Python's and TypeScript's web frameworks. Their routes are known by their shape, in any file.
servers: [fastapi, starlette, flask, quart, sanic, litestar, aiohttp, bottle, express, hono, koa, fastify, elysia]
# Texts that start a server. A program that has one may hand its agent to a library, which then adds the routes.
serving: [uvicorn.run(, serve_forever(, start_server(, grpc.server(, grpc.aio.server(, createServer(, Bun.serve(, Deno.serve(,
  ListenAndServe, grpc.NewServer(, MustNewServer(, server.Start(, "axum::serve", "HttpServer::new", SpringApplication.run(,
  WebApplication.Create]
# A server that is given one of these addresses listens only on its own machine.
loopback: [127.0.0.1, localhost]
# A script that waits with one of these between readings is a poll.
pauses: [sleep, Sleep, Delay, idle, idle_check]

guards:
  # Of libraries: these turn away a caller who isn't signed in, or isn't listed.
  enforcing: [login_required, requires, jwt_required, auth_required, permission_required, staff_member_required, roles_required,
    LoginRequiredMixin, IsAuthenticated, IsAdminUser, requiresAuth, requireAuth, ClerkExpressRequireAuth, withApiAuthRequired,
    authenticate, bearerAuth, basicAuth, expressjwt, protect, AuthGuard, jwtVerify, BasicAuth, Authorize, RequireAuthorization,
    PreAuthorize, Secured, RolesAllowed, Authenticated, is_owner, has_role, has_any_role, has_permissions, filters.User,
    filters.Chat, Filters.user, Filters.chat, construct_event, constructEvent]
  # Calls and decorators that put something before all the routes of an application or a router.
  installers: [use, Use, add_middleware, middleware, before_request, addHook, FastAPI, APIRouter, Group,
    MapGroup, layer, route_layer, useGlobalGuards]
  # Calls that put something before one router.
  mounts: [include_router]
  # A file that makes an application of its own is not covered by what another file installs.
  applications: [FastAPI, Flask, Quart, Starlette, express]
  # Files whose code runs before a request, by convention.
  installing_files: [middleware.ts, middleware.js, proxy.ts, hooks.server.ts]
  # Settings that close a whole application.
  whole_application: [password_auth_callback, oauth_callback, header_auth_callback, 
    DEFAULT_PERMISSION_CLASSES, LoginRequiredMiddleware, ".authenticated()", FallbackPolicy, APP_GUARD, os_security_key]
  # What a caller who isn't signed in is told, and what one who isn't allowed is told.
  refusals: ["401", unauthorized, unauthorised, unauthenticated, notauthenticated, authenticationfailed, statusunauthorized,
    httpunauthorized, status401]
  denials: ["403", forbidden, statusforbidden, httpforbidden, responseforbidden, permissiondenied, "1008"]
  # Parts of the names under which a request carries its proof.
  credentials: [authorization, token, secret, signature, password, api_key, apikey, api-key, credentials, cookie, session,
    header, jwt, bearer, compare_digest, timingsafeequal, auth, user]
  # Tests that a caller is signed in, or knows a secret.
  signed_in: [is_authenticated, isAuthenticated, IsAuthenticated, is_logged_in, authentication_status, compare_digest,
    timingSafeEqual, check_password, hmac.Equal]
  session_lookups: [getServerSession, getSession, auth, currentUser, getUser, getAuth, getToken]
  # How chat and mail libraries name who sent a message. Case, dots and underscores don't matter.
  senders: [author, sender, from, fromid, fromuser, fromaddr, fromaddress, fromemail, userid, username, chatid, effectiveuser,
    effectivechat, eventuser, messageuser, channelid, guildid, authorid, senderid, authorassociation]
  # A list of allowed people has one of each in its name. Outside a chat or a mailbox, only such a list is taken for one.
  lists: [allow, whitelist, owner, admin, authorized, authorised, trusted]
  people: [id, ids, user, users, usernames, senders, chats, from, numbers, emails, owners, admins]
  # A test that has one of these words looks at how a call went, and not at who is calling.
  outcomes: [status, code, err, error, e, exc, response, resp, ok]
  exits: [return, raise, throw, continue, abort, stop, redirect]
  # Of a project's own names. They settle nothing: something so named, whose code shows no check, leaves the answer open.
  hints: [auth, authenticate, authenticated, authorize, authorized, authorised, login, jwt, protected, guard, guards, restricted,
    allowed, allowlist, whitelist, verify, permission, permissions, current]

# The first kind that fits counts.
texts:
  mail:
    words: [mail, mails, email, emails, gmail, inbox, mailbox, imap, imaplib, imapclient, imapflow, poplib, outlook, exchangelib]
    packages: [imaplib, imapclient, imap_tools, poplib, exchangelib, simplegmail, imapflow, imap, imap-simple, mailparser,
      github.com/emersion/go-imap, MailKit]
    signs: [".users().messages().list(", ".users().messages().get(", ".users.messages.list(", ".users.messages.get("]
    payloads: [stripped-text, body-plain, TextBody]
  issues:
    words: [issue, issues, ticket, tickets, github, gh, gitlab, octokit, jira, zendesk, zenpy, pulls]
    packages: [jira, zenpy, probot, "@octokit/webhooks", gidgethub]
    signs: [.get_issues(, .get_issue(, .get_pull(, .issues.get(, .issues.list, .pulls.get(]
    payloads: [X-GitHub-Event, x-github-event, X-Gitlab-Event, '["issue"]', "['issue']", .issue.body, '["pull_request"]',
      .pull_request.]
  chat:
    words: [slack, discord, telegram, whatsapp]
    signs: [.conversations_history(, .conversations.history(, /getUpdates, .get_updates(]
    payloads: [X-Slack-Signature, MessagingResponse(]
  web:
    words: [web, website, websites, webpage, webpages, internet, browser, browse, browsing, surfer, scrape, scraper, scraping,
      crawl, crawler, news, rss, curl, wget, tavily, serp, serper, serpapi, exa, duck, duckduckgo, ddgs, ddg, brave, bing,
      searx, searxng, googlesearch, customsearch, perplexity, linkup, jina, firecrawl, apify, wikipedia, wikipediaapi, arxiv,
      newsapi, newspaper, feedparser, trafilatura, playwright, puppeteer, pyppeteer, selenium, stagehand, reddit, praw, youtube,
      hackernews, tweets, websearch, webfetch, urls]
    packages: [feedparser, newspaper, trafilatura, bs4, cheerio, firecrawl, crawl4ai, tavily, duckduckgo_search, ddgs, serpapi,
      rss-parser, "@mendable/firecrawl-js", "@tavily/core", exa_py, exa-js]
    signs: [WebBaseLoader(, SimpleWebPageReader(, UnstructuredURLLoader(]
  uploads:
    words: [upload, uploads, uploaded, attachment, attachments]
    signs: [file_uploader(, UploadFile, request.files, request.FILES, AskFileMessage, message.elements, .attachments, upload.single(,
      upload.array(, req.file, MultipartFile, IFormFile, .FormFile(, accept_file=]
# A tool or a call with one of these in its name puts text out, and brings none in.
sending_words: [send, post, reply, create, write, draft, delete, update, add, publish, notify, notification, upload, close, smtp, save, put]
