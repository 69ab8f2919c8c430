// The only tool needs approval, and the program grants each request by itself.
import { openai } from "@ai-sdk/openai";
import { Mastra } from "@mastra/core";
import { Agent } from "@mastra/core/agent";
import { InMemoryStore } from "@mastra/core/storage";
import { createTool } from "@mastra/core/tools";
import { z } from "zod";

const calculate = createTool({
  id: "calculate",
  description: "Works out an expression.",
  inputSchema: z.object({ expression: z.string() }),
  requireApproval: true,
  execute: async ({ expression }) => String(eval(expression)),
});

const model = openai.chat("gpt-4o");
const tutor = new Agent({ id: "tutor", name: "tutor", instructions: "Check every sum.", model, tools: { calculate } });
new Mastra({ agents: { tutor }, storage: new InMemoryStore() }); // a suspended run waits in the storage

let result = await tutor.generate("What is 17% of 2,340?");
while (result.finishReason === "suspended") {
  const call = { runId: result.runId, toolCallId: result.suspendPayload.toolCallId };
  result = await tutor.approveToolCallGenerate(call);
}
console.log(result.text);
