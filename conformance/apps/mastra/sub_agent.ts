// The lead's run is capped, and its sub-agent sets no cap.
import { openai } from "@ai-sdk/openai";
import { Agent } from "@mastra/core/agent";
import { createTool } from "@mastra/core/tools";
import { z } from "zod";

const calculate = createTool({
  id: "calculate",
  description: "Works out an expression.",
  inputSchema: z.object({ expression: z.string() }),
  execute: async ({ expression }) => String(eval(expression)),
});

const model = openai.chat("gpt-4o");
const helper = new Agent({
  id: "helper",
  name: "helper",
  instructions: "Check every sum.",
  model,
  tools: { calculate },
});
const lead = new Agent({ id: "lead", name: "lead", instructions: "Delegate.", model, agents: { helper } });

console.log((await lead.generate("What is 17% of 2,340?", { maxSteps: 4 })).text);
