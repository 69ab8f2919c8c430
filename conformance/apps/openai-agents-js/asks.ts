// The only tool needs approval, and the program puts each request to a person.
import { createInterface } from "node:readline/promises";
import { Agent, run, setOpenAIAPI, tool } from "@openai/agents";
import { z } from "zod";

const calculate = tool({
  name: "calculate",
  description: "Works out an expression.",
  parameters: z.object({ expression: z.string() }),
  needsApproval: true,
  execute: async ({ expression }) => String(eval(expression)),
});

setOpenAIAPI("chat_completions");
const tutor = new Agent({ name: "tutor", model: "gpt-4o", tools: [calculate] });
const terminal = createInterface({ input: process.stdin, output: process.stdout });

let result = await run(tutor, "What is 17% of 2,340?");
while (result.interruptions.length > 0) {
  for (const request of result.interruptions) {
    if ((await terminal.question(`${request.arguments}? `)) === "y") result.state.approve(request);
    else result.state.reject(request);
  }
  result = await run(tutor, result.state);
}
terminal.close();
console.log(result.finalOutput);
