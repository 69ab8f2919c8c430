// The run is capped, and the helper is the lead's tool.
import { Agent, run, setOpenAIAPI, tool } from "@openai/agents";
import { z } from "zod";

const calculate = tool({
  name: "calculate",
  description: "Works out an expression.",
  parameters: z.object({ expression: z.string() }),
  execute: async ({ expression }) => String(eval(expression)),
});

setOpenAIAPI("chat_completions");
const helper = new Agent({ name: "helper", model: "gpt-4o", tools: [calculate] });
const delegate = helper.asTool({ toolName: "delegate", toolDescription: "Works something out." });
const lead = new Agent({ name: "lead", model: "gpt-4o", tools: [delegate] });

console.log((await run(lead, "What is 17% of 2,340?", { maxTurns: 4 })).finalOutput);
