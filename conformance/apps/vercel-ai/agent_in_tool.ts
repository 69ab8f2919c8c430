// The lead has a step limit, and its tool starts a helper with the default one.
import { openai } from "@ai-sdk/openai";
import { ToolLoopAgent, isStepCount, tool } from "ai";
import { z } from "zod";

const calculate = tool({
  description: "Works out an expression.",
  inputSchema: z.object({ expression: z.string() }),
  execute: async ({ expression }) => String(eval(expression)),
});
const helper = new ToolLoopAgent({ model: openai.chat("gpt-4o"), tools: { calculate } });

const delegate = tool({
  description: "Has the helper work something out.",
  inputSchema: z.object({ question: z.string() }),
  execute: async ({ question }) => (await helper.generate({ prompt: question })).text,
});
const lead = new ToolLoopAgent({ model: openai.chat("gpt-4o"), tools: { delegate }, stopWhen: isStepCount(4) });

console.log((await lead.generate({ prompt: "What is 17% of 2,340?" })).text);
