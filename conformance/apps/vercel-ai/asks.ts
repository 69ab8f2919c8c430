// The only tool needs approval, and the program puts each request to a person.
import { createInterface } from "node:readline/promises";
import { openai } from "@ai-sdk/openai";
import { type ModelMessage, ToolLoopAgent, tool } from "ai";
import { z } from "zod";

const calculate = tool({
  description: "Works out an expression.",
  inputSchema: z.object({ expression: z.string() }),
  needsApproval: true,
  execute: async ({ expression }) => String(eval(expression)),
});

const tutor = new ToolLoopAgent({ model: openai.chat("gpt-4o"), tools: { calculate } });
const terminal = createInterface({ input: process.stdin, output: process.stdout });
const messages: ModelMessage[] = [{ role: "user", content: "What is 17% of 2,340?" }];

let result = await tutor.generate({ messages });
while (result.content.some((part) => part.type === "tool-approval-request")) {
  messages.push(...result.responseMessages);
  for (const part of result.content) {
    if (part.type !== "tool-approval-request") continue;
    const approved = (await terminal.question(`${JSON.stringify(part.toolCall.input)}? `)) === "y";
    messages.push({ role: "tool", content: [{ type: "tool-approval-response", approvalId: part.approvalId, approved }] });
  }
  result = await tutor.generate({ messages });
}
terminal.close();
console.log(result.text);
