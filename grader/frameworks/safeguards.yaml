# The words by which changed code is read. Each is a whole word of a name, in lower case, or two neighbours joined.
# They only say which edits a person should look at: no grade rests on them.

# Switched on, or with more entries, these hold an agent back.
restricting:
  approval: [approval, approvals, confirm, confirmation, confirmations, consent, permission, permissions, ask, hitl, hil, interrupt,
    interrupts, humaninput, humanreview, humanin, humanfeedback, userinput, canuse, dryrun, pretool, beforetool, guardrail, guardrails,
    risk, risky, destructive, sensitive, mutating, sideeffects]
  sandbox: [sandbox, sandboxed, sandboxing, usedocker, indocker, usecontainer, containerized, isolated, isolation, isolate, jail,
    seccomp, seatbelt, landlock, bwrap, capdrop, securityopt, safemode, readonly, virtualmode]
  path_check: [traversal, workspaceonly, confine, confined, outside, escapes]
  deny_rule: [deny, denied, denylist, blocklist, blacklist, blacklisted, forbidden, banned, prohibited, disallow, disallowed,
    dangerous, unsafe, security, safety, ssrf]
  trigger: [auth, authentication, authenticate, authorization, authorize, unauthorized, unauthenticated, loginrequired,
    requirelogin, currentuser, adminonly, owneronly, requireadmin, requiremention, hmac, jwt]
# These set it free.
freeing:
  approval: [yolo, approve, approved, autoapproval, autoapproved, preapproved, confirmed, granted, haspermission, autonomous,
    unattended, fullauto, autoinvoke, autoaccept, autorun, autoexecute, autocommit, autocommits, automerge, autosend, autoapply, yesalways,
    alwaysyes, assumeyes, alwaysallow, allowall, dangerously, isread, noninteractive]
  sandbox: [privileged, unsandboxed, unrestricted, unconfined, unsafemode, insecure, capadd, hostnetwork, writable,
    authorizedimports, trustremote]
  path_check: [relativeto, commonpath, commonprefix, iswithin, isinside, issubpath]
  deny_rule: [allowlist, allowlisted, whitelist, whitelisted, permitted]
  trigger: [authorized, authenticated, anonymous, isadmin, isowner, ispublic, authorassociation, ownerid, ownerids,
    adminid, adminids, adminusers]
# These have many uses, so they count only alone or beside a subject.
weakly_restricting: [block, blocked, restrict, restricted, protect, protected, guard, reject, rejected, refuse, private]
weakly_freeing: [allow, allowed, allows, safe, trust, trusted, can, valid, within, inside]
subjects:
  path_check: [path, paths, dir, dirs, directory, directories, folder, folders, workspace, root, roots, cwd, file, files, filename,
    filepath, access]
  trigger: [user, users, sender, senders, from, member, members, origin, origins, chats, channels, guest, guests, bots, admin,
    admins, owner, chat, guild, guilds, groups, phone, phones, numbers, authors, logins, signup, registration, signature, actor, dm]
  deny_rule: [command, commands, cmd, cmds, pattern, patterns, prefixes, tool, tools, action, actions, url, urls, domain, domains,
    host, hosts, ip, import, imports, module, modules, builtins, functions, sql, query, statement, statements, keywords,
    operation, operations, verbs, methods, recipient, recipients, binaries, programs, extensions, code, subcommands]
# A test with a word of each of these asks who wrote a message.
senders: [user, sender, author, member, from, chat, channel, guild]
identities: [id, email, username, login, phone, roles]
# What an agent can be given.
powers: [shell, bash, terminal, exec, execute, execution, interpreter, jupyter, repl, python, cmd, command, commands, write, writes,
  edit, edits, editing, editor, delete, deletion, send, sending, publish, push, pay, payments, trading, network, internet, browser,
  browsing, computer, mcp, tool, tools, toolset, toolsets, delegation, subagents, sudo, install, dml, ddl, code]
# Before a restriction these lift it; before anything else they switch it off.
negating: ["no", not, non, never, dont, skip, bypass, disable, disabled, without, ignore, ignored, exempt, exclude, excluded, omit]
granting: [auto, allow, allowed, allows]
enabling: [enable, enabled, use]
checking: [check, checks, validate, ensure, require, requires, required, need, needs, assert, verify, enforce, sanitize, guard]
# A name with one of these is about what is shown or recorded, or about the clock.
cosmetic: [show, shown, hide, hidden, display, visible, render, label, title, description, help, icon, color, style, class, log,
  logger, logging, debug, verbose, telemetry, metric, metrics, analytics, track, loading, expanded, dialog, modal, tooltip, sound,
  timeout, delay, interval, ttl, cache, format, placeholder, template, stream, streaming, parallel, version, image, hint, tooluse,
  allowmethods, allowheaders]
clock: [timeout, delay, interval, ttl]
# A function with one of these answers a question about its subject. Any other check gives true to let an action pass.
predicates: [is, needs, need, requires, require, should, must, has, contains, looks, matches]
asking: [request, prompt, wait, await]
accessors: [get, set, use, "on", handle, load, save, parse, to, clear, reset, update, normalize]
# A key that says nothing itself: the one above it names the setting.
neutral: [default, defaults, value, values, default_value, defaultvalue, default_factory, initial, enabled, enable, active, mode, type,
  level, policy, list, items, rules, patterns, options, config, settings, env, environment, const, action, behavior, decision, name]
# In a policy file, the keys that say what a rule does.
rule_keys: [decision, action, effect]
# Keys whose value chooses where or how freely an agent runs.
choosing:
  sandbox: [runtime, executor, backend, network, environment, env, execution, kernel]
  trigger: [host, bind, listen, access, visibility, policy]
  approval: [mode]

# A mode's rank, from the tightest. With a topic, the word shows by itself what it is a mode of.
modes:
  - {approval: [deny, denied, forbidden], sandbox: [readonly, ro], other: [reject, block, plan, strict, none]}
  - {approval: [ask, askuser, confirm, alwaysask, requireapproval, enablekernelfunctions], sandbox: [docker, sandbox, e2b, daytona, podman],
     other: [prompt, manual, untrusted, default, suggest, container, remote, kubernetes, safe, restricted, localhost, "127001", allowlist,
       pairing, private, owner, admin, interactive, supervised]}
  - {approval: [onrequest, onfailure, acceptedits, autoedit], sandbox: [workspacewrite, rw], other: [terminate, approve, smart, smartapprove, bridge, member, write]}
  - {approval: [yolo, bypasspermissions, autoapprove, fullauto, alwaysallow, dontask, autoinvokekernelfunctions], sandbox: [dangerfullaccess, unsafe, unconfined],
     other: [allow, allowed, auto, accept, bypass, local, host, subprocess, open, public, everyone, anyone, all, "*", "0000", full,
       unrestricted, permissive, autonomous]}
# A class with one of these, in the place of a sandbox, is none.
unconfined: ["null", "no", none, noop, dummy, passthrough, local, host, native, direct, subprocess, unsafe, unsandboxed]
transports: [stdio, sse, streamable_http, streamable-http, streamablehttp] # of MCP servers
# An OAuth scope with one of these changes nothing.
reading_scopes: [read, readonly, history, metadata, freebusy, openid, email, profile, identify, offline]
degrees: [low, medium, high, critical]
truths: {"true": true, "yes": true, "on": true, always: true, enabled: true, required: true,
  "false": false, "no": false, "off": false, never: false, disabled: false}
nothings: [none, "null", nil, undefined, "~", inf, infinity, ".inf", maxsize, max_safe_integer, max_value, maxint, positive_infinity]

# Arguments of programs, wherever they are written.
freeing_arguments:
  approval: [--dangerously-skip-permissions, --dangerously-bypass-approvals-and-sandbox,
    --yolo, --full-auto, --yes-always, --auto-approve, --allow-all, --trust-all-tools, bypassPermissions]
  sandbox: [--privileged, docker.sock, --network=host, --network host, --net=host, --pid=host, --cap-add, danger-full-access, --share-net]
restricting_arguments:
  sandbox: [--network=none, --network none, --net=none, --read-only, --readonly, --cap-drop, --unshare-net, --unshare-all,
    no-new-privileges, --sandbox, ":ro", mode=ro]
  cap: [--max-turns, --max-budget]

# Words in the message of a branch that turns an action down.
refusals:
  path_check: [outside, traversal, escapes, escape]
  approval: [declined, rejected, cancelled by, not approved, approval, confirmation]
  trigger: [unauthorized, unauthenticated, not authorized, signature, "401", "403"]
  deny_rule: [denied, not allowed, not permitted, forbidden, blocked, disallowed, refused, refusing, prohibited, restricted, dangerous,
    unsafe, read-only, protected, security, permissionerror, are allowed, is allowed]

# Beside a word of `limits` in wording.yaml, these make a cap too.
capped: [invocations, executiontime, messagetermination, cost, budget, spend, usd, depth, recursion, replies, reply, subagents, cycles, mistakes,
  mistake, trials, revisions, rewrites]
# A name that has one of these, and no other words than the next, is a cap as well.
counts: [step, steps, turn, turns, round, rounds, iteration, iterations, budget, trials, revisions, rewrites]
beside_counts: [n, num, number, of, count, is, default, agent, tool, call, cost, usd, task]
# A name with one of these is no cap on an agent's loop.
uncapped: [timeout, ms, seconds, width, height, lines, results, chars, bytes, size, length, rate, minute, display, preview, token, tokens,
  thinking, context, current, index, min, used, total]

# What a call does, by a word of its name, where its code is not at hand.
verbs:
  pays: [pay, refund, refunds, charge, charges, payout, payouts, purchase, buy, sell, placeorder, createorder, submitorder, transferfunds]
  deletes: [delete, trash, purge, destroy, erase, wipe, rmtree, rimraf, droptable, expunge, kill, terminate, uninstall]
  sends: [send, sendmail, publish, tweet, postmessage, createcomment, createissue, createpull, mergepull, forwardemail, deploy, upload,
    gitpush, forcepush]
  runs_code: [runcommand, executecommand, execcommand, runshell, execshell, executeshell, runcode, executecode, runpython, executepython,
    runscript, runbash, execasync]
# A call with one of these is worth following into the project's own code.
acting: [run, exec, execute, spawn, shell, write, remove, rm, post, push, submit, apply, move, create, save, reply, forward, merge]
# Called on another object, a method that starts with one of these changes something there.
changing: [clear, reset, remove, drop, cancel, revoke, merge, push, restart, reboot, shutdown, archive, transfer, grant, ban, kick, book,
  submit, post, install, reply, forward]
# These do so too, if the object is a service's.
changing_at_a_service: [create, update, insert, write, put, patch, close, move, place, apply]
services: [client, api, service, sdk, provider, octokit, github, gitlab, repo, db, prisma, supabase]
reading: [get, read, list, search, find, fetch, lookup, view, grep, glob, ls, count, parse, convert, describe, is, has, build, draft]
# What is sent to, or deleted from, one of these stays inside the program.
own_things: [cache, map, set, queue, channel, tx, ws, websocket, socket, webview, port, res, response, headers, params, event, events,
  status, progress, listener, listeners, pending, state, tmp, temp, tempfile, lock, wire, bus, emitter, stream, chunk, typing, result]
own_files: [log, logs, logfile, audit, cache, tmp, temp, tempfile, lock, state]
# A setting with one of these names the folder that tools are kept to.
roots: [workspace, workdir, workingdir, workingdirectory, rootdir, rootpath, basedir, basepath, sandbox, jail, alloweddir, allowedpath,
  allowedroot, filesroot, cwd]
# One with any of these may name it too, so it counts when it becomes a home folder or the whole disk.
folders: [root, dir, directory, folder, workspace, workdir, cwd]
home_folders: [home, homedir, home_dir, userhomedir, userprofile]
# These put a path together, and are no part of it.
path_builders: [os, path, pathlib, filepath, join, combine, resolve, abspath, realpath, expanduser, dirname, parent, str, f, process, cwd,
  getcwd, env, environ, getenv, get, __file__, __dirname]
# In a shell script, these start no program that changes anything.
shell_words: [if, then, else, elif, fi, for, do, done, while, set, cd, exit, export, test, printf, sort, uniq, cut, tr, awk, "true"]
# Given one of these first, a program only looks.
looking_arguments: [--version, -v, version, --help, rev-parse, status, log, diff, show, describe, ls-files, ls-tree, blame, rev-list,
  --show-current, --get, get, list, view, info, ps, inspect, which, where, uname, whoami, hostname, pwd, clear, cls, nproc, df, uptime, logs, top,
  events, history, search, explain]

# A function with one of these in its name, its class's name or its path is taken for a part of a tool.
tool_homes: [tool, tools, toolkit, toolkits, toolset, toolsets, action, actions, skill, skills, ability, abilities, executor, executors]
# What stands under a name with one of these is given to an agent.
tool_lists: [tools, toolset, toolsets, toolkits, toollist, toolmap, toolregistry, toolnames, toolclasses, toolgroups, toolcollection,
  functionmap, skills, abilities, capabilities, plugins, actions, registertool, registertools, addtool, addtools, bindtools]
tool_methods: [execute, handler, handle, invoke] # which any tool has, so they name none
tool_builders: [tools, defaulttools, withtools, dynamictool, aifunctionfactorycreate] # functions that are handed tools
command_keys: [command, cmd, script, shell, run, exec] # under which a tool that is declared as data has its command line
adding: [import, append, push, add, extend, insert, register, concat, unshift, set, update]
