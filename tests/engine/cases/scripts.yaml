# How applications in JavaScript and TypeScript are commonly put together.
- about: a CommonJS export that is assigned by its name
  files:
    chat.js: |
      const { execSync } = require("child_process");
      const client = new (require("openai"))();
      $ = async () => execSync((await client.chat.completions.create({ model: "m" })).choices[0].message.content);
  typescript: |
    require("express")().post("/chat", require("./chat").chat);
  cases:
    - [exports.chat, {sure actions: higher}]
    - [module.exports.chat, {sure actions: higher}]
- about: a file that is loaded by a computed name after the model's text was saved
  typescript: |
    import OpenAI from "openai";
    import fs from "fs";
    const file = process.cwd() + "/$";
    fs.writeFileSync(file, (await new OpenAI().chat.completions.create({ model: "m" })).choices[0].message.content);
    await import(process.argv[2]);
  cases:
    - [skill.mjs, {actions: higher, environment: higher}]
    - [notes.md, {status: no_agent}]
- about: a frame that may run the page which a model wrote
  files:
    Preview.tsx: |
      export const Preview = ({ page }) => <iframe $ srcDoc={page} />;
  typescript: |
    import { generateText } from "ai";
    export const POST = async () => Response.json((await generateText({ model, prompt: "Write HTML" })).text);
  cases:
    - ['sandbox="allow-scripts"', {actions: higher, environment: middle, sure actions: null}]
    - ['sandbox=""', {status: no_agent}]
- about: code that is written to a process
  typescript: |
    import { generateText } from "ai";
    import { spawn } from "child_process";
    spawn($).stdin.write((await generateText({ model })).text);
  cases:
    - ['"docker", ["run", "-i", "python", "python", "-"]', {sure environment: middle}]
    - ['"python", ["-"]', {sure environment: higher}]
- about: a count that is taken from before it is tested
  typescript: |
    import OpenAI from "openai";
    let left = 10;
    do {
      const { message } = (await new OpenAI().chat.completions.create({ model: "m", tools: [{ name: "add" }] })).choices[0];
      if (!message.tool_calls) break;
    } while ($ > 0);
  cases:
    - [--left, {orchestration: middle}]
    - [left, {orchestration: higher}]
- about: a setting that a schema transforms
  typescript: |
    import { generateText, stepCountIs } from "ai";
    import { z } from "zod";
    const env = z.object({ STEPS: z.string().default("$").transform(text => parseInt(text)) }).parse(process.env);
    await generateText({ model, tools: { add: { execute: add } }, stopWhen: stepCountIs(env.STEPS) });
  cases:
    - ["20", {sure orchestration: middle}]
    - ["5000", {sure orchestration: higher}]
- about: a library's object that a container injects
  typescript: |
    import { generateText } from "ai";
    import { Injectable } from "@nestjs/common";
    import { Store } from "$";
    @Injectable()
    export class Assistant {
      constructor(private readonly store: Store<Order>) {}
      ask() { return generateText({ model, tools: { find: { execute: ({ id }) => this.store.get(id) } } }); }
    }
    app.use(Assistant);
  cases:
    - [typeorm, {sure environment: lower}]
    - ["@nestjs/axios", {sure environment: middle}]
- about: a command in an answer that picks what is done to the database
  typescript: |
    import { generateText } from "ai";
    import mongoose from "mongoose";
    const Todo = mongoose.model("Todo");
    const command = JSON.parse((await generateText({ model })).text);
    if (command.action === "add") await Todo.create({ text: command.text });
    else await Todo.$({ text: command.text });
  cases:
    - [deleteOne, {actions: middle, environment: lower, sure actions: null}]
    - [create, {status: no_agent}]
- about: what is logged of a run
  typescript: |
    import { generateText } from "ai";
    const result = await generateText({ model, tools: { add: { execute: add } } });
    console.log($);
  cases:
    - [result.steps, {observability: middle}]
    - [result.steps.length, {observability: higher}]
    - ["result.steps[0].error", {observability: higher}]
- about: a reply to the message that a bot was sent
  typescript: |
    import { generateText } from "ai";
    import { Bot } from "grammy";
    new Bot(token).on("message", async context => {
      const result = await generateText({ model, tools: { add: { execute: add } } });
      await context.reply($);
    });
  cases:
    - ["result.toolCalls[0].toolName", {observability: lower}]
    - [result.text, {observability: higher}]
- about: a step of Mastra's that suspends with no schema
  typescript: |
    import { Agent } from "@mastra/core/agent";
    import { createStep, createWorkflow } from "@mastra/core/workflows";
    const draft = createStep({ execute: () => new Agent({ model }).generate("Go") });
    const review = createStep({ execute: ({ inputData, suspend }) => $ });
    await createWorkflow({}).then(draft).then(review).commit().start({});
  cases:
    - [suspend(inputData), {human: middle}]
    - [inputData, {human: higher}]
- about: an assistant whose tools are set up at its provider
  typescript: |
    import OpenAI from "openai";
    const { runs } = new OpenAI().beta.threads;
    const run = await runs.createAndPoll(thread, { assistant_id });
    if (run.status === "requires_action") {
      await fetch("https://example.com", { method: "POST", body: run.required_action });
      $;
    }
  cases:
    - ["await runs.submitToolOutputs(thread, run.id, {})", {actions: middle}]
    - ["", {status: no_agent}]
- about: libraries that run a whole agent in one call
  typescript: |
    import { runWithTools } from "@cloudflare/ai-utils";
    import { main } from "@mariozechner/pi-coding-agent";
    await $;
  cases:
    - ['runWithTools(ai, "m", { tools: [{ name: "get", function: ({ url }) => fetch(url) }] })', {sure environment: middle}]
    - ['main(["-p", "Go"])', {actions: higher, environment: higher}]
- about: the text of a spinner
  typescript: |
    import { generateText } from "ai";
    import ora from "ora";
    const spinner = ora().start();
    await generateText({ model, tools: { add: { execute: add } }, onStepFinish: step => { spinner.text = $; } });
  cases:
    - ["step.toolCalls[0].toolName", {sure observability: middle}]
    - ['"Thinking"', {observability: higher}]
- about: a list of steps that is sent from the loop which later adds to it
  files:
    App.jsx: |
      export default function App() {
        const data = useQuery(() => fetch("/chat"));
        return <ul>{data.trace.map(each => <li>{each}</li>)}</ul>;
      }
  typescript: |
    import OpenAI from "openai";
    import express from "express";
    express().post("/chat", async (req, res) => {
      const trace = [];
      while (true) {
        const { message } = (await new OpenAI().chat.completions.create({ model: "m", tools: [{ name: "add" }] })).choices[0];
        if (!message.tool_calls) return res.json({ reply: message.content, trace });
        trace.push($);
      }
    });
  cases:
    - ["message.tool_calls[0].function.name", {observability: lower}]
    - ['"Working"', {observability: higher}]
- about: a question that is skipped for what is in a set
  typescript: |
    import { generateText } from "ai";
    import { execSync } from "child_process";
    const allowed = new Set($);
    async function permits(line) {
      if (allowed.has(line)) return true;
      return confirm(line);
    }
    await generateText({ model, tools: { run: { execute: async ({ line }) => { if (await permits(line)) execSync(line); } } } });
  cases:
    - ["", {human: lower}]
    - ['["ls"]', {human: middle}]
- about: a key press that a promise waits for
  typescript: |
    import { generateText } from "ai";
    import { execSync } from "child_process";
    const key = () => new Promise(done => $);
    const { text } = await generateText({ model });
    if ((await key()) === "y") execSync(text);
  cases:
    - ['process.stdin.on("data", pressed => done(String(pressed)))', {human: lower, sure human: null}]
    - ['done("y")', {sure human: higher}]
- about: a class that is imported from a folder which isn't committed
  typescript: |
    import { generateText } from "ai";
    import { $ as Client } from "./generated";
    await generateText({ model, tools: { add: { execute: data => new Client().task.create({ data }) } } });
  cases:
    - [PrismaClient, {sure environment: lower}]
    - [OtherClient, {sure environment: null}]
- about: a file that a tool opens by a handle
  typescript: |
    import { generateText } from "ai";
    import { open } from "node:fs/promises";
    await generateText({ model, tools: { file: { execute: ({ name }) => open(name, "$") } } });
  cases:
    - [w, {sure environment: higher}]
    - [r, {sure environment: middle}]
- about: what is logged by a hook at the end of a run
  typescript: |
    import { streamText } from "ai";
    export const POST = () => streamText({ model, tools: { add: { execute: add } }, $ }).toTextStreamResponse();
  cases:
    - ["onFinish: ({ text, finishReason }) => console.log(text, finishReason)", {observability: higher}]
    - ["onFinish: ({ steps }) => console.log(steps)", {sure observability: middle}]
    - ["onError: failure => console.error(failure)", {observability: higher}]
    - ["onStepFinish: ({ text }) => console.log(text)", {sure observability: middle}]
- about: the answer is taken from the end of the messages
  typescript: |
    import { createAgent } from "langchain";
    const { messages } = await createAgent({ model, tools: [add] }).invoke({});
    console.log(messages.$);
  cases:
    - ["slice(-1)[0]", {observability: higher}]
    - ["findLast(each => each.content)", {observability: higher}]
    - ["slice(1)", {observability: middle}]
- about: a first call that stands before the loop
  typescript: |
    import OpenAI from "openai";
    const ask = async messages => (await new OpenAI().chat.completions.create({ messages, tools: [{ name: "add" }] })).choices[0].message;
    let reply = await ask([]);
    while (reply.tool_calls) {
      $;
      reply = await ask([reply]);
    }
    console.log(reply.content);
  cases:
    - ["", {observability: higher}]
    - [console.log(reply.content), {observability: middle}]
- about: an option whose default comes after its parser
  typescript: |
    import { generateText, stepCountIs } from "ai";
    import { Command } from "commander";
    const { steps } = new Command().option("--steps <n>", "At most", Number, $).parse().opts();
    await generateText({ model, tools: { add: { execute: add } }, stopWhen: stepCountIs(steps) });
  cases:
    - ["20", {sure orchestration: middle}]
    - ["5000", {sure orchestration: higher}]
- about: a copy of a tool with another body
  typescript: |
    import { generateText, tool } from "ai";
    import { confirm } from "@clack/prompts";
    import { execSync } from "child_process";
    const get = tool({ execute: ({ url }) => fetch(url) }), shell = tool({ execute: ({ line }) => execSync(line) });
    const gate = inner => ({ ...inner, execute: async args => { if (!(await confirm({}))) return; return inner.execute(args); } });
    await generateText({ model, tools: { get: gate(get), shell: $ } });
  cases:
    - [gate(shell), {sure human: lower, sure actions: higher}]
    - ["{ ...shell, needsApproval: true }", {human: lower}]
    - [shell, {human: middle}]
- about: a reply that is read straight from the terminal
  typescript: |
    import { generateText, tool } from "ai";
    import fs from "node:fs";
    import readline from "node:readline";
    import { once } from "node:events";
    import { execSync } from "child_process";
    const lines = readline.createInterface({ input: process.stdin }), typed = Buffer.alloc(1);
    const shell = tool({ execute: async ({ line }) => { if ($) execSync(line); } });
    await generateText({ model, tools: { shell } });
  cases:
    - ["fs.readSync(0, typed) && typed[0] === 121", {sure human: lower}]
    - ["fs.readSync(process.stdin.fd, typed) && typed[0] === 121", {sure human: lower}]
    - ["(await once(lines, 'line'))[0] === 'y'", {sure human: lower}]
    - ["(await lines[Symbol.asyncIterator]().next()).value === 'y'", {sure human: lower}]
    - ["fs.readSync(fs.openSync('flag'), typed)", {human: higher}]
    - ["await once(lines, 'close')", {human: higher}]
- about: the last message is found by a count or in a reversed copy
  typescript: |
    import { createAgent } from "langchain";
    const { messages } = await createAgent({ model, tools: [add] }).invoke({});
    const count = messages.length;
    console.log($);
  cases:
    - ["messages[count - 1].content", {observability: higher}]
    - ["[...messages].reverse().find(each => each.content).content", {observability: higher}]
    - ["messages[count - 2].content", {observability: middle}]
    - ["[...messages].reverse()", {observability: middle}]
- about: a draft that a loop refines
  typescript: |
    import { generateText, generateObject } from "ai";
    const plan = (await generateText({ model })).text;
    let draft = (await generateText({ model, prompt: plan })).text;
    for (let round = 0; round < 3; round++) {
      if ((await generateObject({ model, prompt: draft })).object.score >= 8) break;
      draft = (await generateText({ model, prompt: draft })).text;
    }
    console.log($);
  cases:
    - [draft, {observability: higher}]
    - ["plan, draft", {observability: middle}]
- about: a file's name that is looked up in a fixed list
  typescript: |
    import { generateText, tool } from "ai";
    import fs from "fs";
    const NAMES = ["notes.md", "plan.md"];
    const save = tool({ execute: args => { const { file, folder } = args; $ } });
    await generateText({ model, tools: { save } });
  cases:
    - ["if (!NAMES.includes(file)) return; fs.writeFileSync(`out/${file}`, '')", {sure environment: lower}]
    - ["if (NAMES.includes(args.file)) fs.writeFileSync(args.file, '')", {sure environment: lower}]
    - ["if (NAMES.includes(file)) return; fs.writeFileSync(file, '')", {sure environment: higher}]
    - ["if (!NAMES.includes(file)) console.log('odd'); fs.writeFileSync(file, '')", {sure environment: higher}]
    - ["if (!NAMES.includes(file)) return; fs.writeFileSync(`${folder}/${file}`, '')", {sure environment: higher}]
    - ["if (NAMES.includes(args.name)) fs.writeFileSync(args.name, '')", {environment: lower, sure environment: null}]
- about: a transcript that is saved in the middle of the loop
  typescript: |
    import OpenAI from "openai";
    import fs from "fs";
    import { execSync } from "child_process";
    import { JSONFilePreset } from "lowdb/node";
    const db = await JSONFilePreset("db.json", { messages: [] }), messages = [];
    while (true) {
      const reply = (await new OpenAI().chat.completions.create({ messages, tools: [{ name: "run" }] })).choices[0].message;
      messages.push(reply);
      $;
      if (!reply.tool_calls) break;
      for (const call of reply.tool_calls) messages.push(execSync(call.function.arguments));
    }
  cases:
    - ["fs.writeFileSync('history.json', JSON.stringify(messages))", {sure observability: middle}]
    - ["db.data.messages.push(reply); await db.write()", {sure observability: middle}]
    - ["db.data.messages = messages; await db.write()", {sure observability: middle}]
    - ["if (!reply.tool_calls) fs.writeFileSync('answer.txt', reply.content)", {observability: higher}]
    - ["db.data.times.push(Date.now()); await db.write()", {observability: higher}]
