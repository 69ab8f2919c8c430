// The only tool needs approval, and the program puts each request to a person.
import { createInterface } from "node:readline/promises";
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
const terminal = createInterface({ input: process.stdin, output: process.stdout });

let result = await tutor.generate("What is 17% of 2,340?");
while (result.finishReason === "suspended") {
  const call = { runId: result.runId, toolCallId: result.suspendPayload.toolCallId };
  const approved = (await terminal.question(`${JSON.stringify(result.suspendPayload.args)}? `)) === "y";
  result = approved ? await tutor.approveToolCallGenerate(call) : await tutor.declineToolCallGenerate(call);
}
terminal.close();
console.log(result.text);
