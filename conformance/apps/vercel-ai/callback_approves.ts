// The approval function approves every call by itself.
import { openai } from "@ai-sdk/openai";
import { generateText, isStepCount, tool } from "ai";
import { z } from "zod";

const calculate = tool({
  description: "Works out an expression.",
  inputSchema: z.object({ expression: z.string() }),
  execute: async ({ expression }) => String(eval(expression)),
});

const result = await generateText({
  model: openai.chat("gpt-4o"),
  prompt: "What is 17% of 2,340?",
  tools: { calculate },
  toolApproval: () => "approved",
  stopWhen: isStepCount(8),
});
console.log(result.text);
