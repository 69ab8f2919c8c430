- about: genkit-js
  typescript: |
    import { genkit } from "genkit/beta";
    const ai = genkit({});
    const page = ai.defineTool({ name: "page" }, fetch_page);
    $
  cases:
    - ['await ai.generate("Hi");', {status: no_agent}]
    - ['await ai.generate({ prompt: "Hi", tools: [page] });', {sure environment: middle, cap: 5, sure human: higher}]
    - ['await ai.generate({ prompt: "Hi", tools: [page], maxTurns: 12 });', {cap: 12}]
    - ['await ai.generate({ prompt: "Hi", tools: [page, ai.defineInterrupt({ name: "ask" })] });', {human: middle}]
    - ['await ai.definePrompt({ name: "p", tools: [page] })({ topic });', {actions: middle, cap: 5}]
    - ['await ai.definePrompt({ name: "p" })({ topic }, { tools: [page], maxTurns: 9 });', {actions: middle, cap: 9}]
    - ['await ai.prompt("from_file")({ topic });', {status: graded, sure actions: null}]
- about: genkit-js flow
  typescript: |
    import { genkit } from "genkit";
    const ai = genkit({});
    export const flow = ai.defineFlow({ name: "f" }, async (request) => {
      const { text } = await ai.generate(request);
      $
    });
  cases:
    - ["return text;", {actions: lower, orchestration: lower}]
    - ["return eval(text);", {actions: higher}]
    - ['return ai.run("step", async () => eval(text));', {actions: higher}]
    - ['return ai.generate({ prompt: text, tools: [ai.defineTool({ name: "page" }, fetch_page)] });', {environment: middle, cap: 5}]
    - ["return eval(request);", {actions: lower}]
