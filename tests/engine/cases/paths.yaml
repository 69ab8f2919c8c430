- about: a test of a path covers only the argument that it tests
  python: |
    from pathlib import Path
    from langchain.agents import create_agent
    def inside(name):
        if Path("/srv/work") not in Path(name).resolve().parents: raise ValueError(name)
    def save(source: str, target: str):
        $
        Path(target).write_text(source)
    create_agent("model", tools=[save]).invoke({})
  cases:
    - ['if not Path(source).resolve().is_relative_to("/srv/work"): return', {environment: higher, sure environment: null}]
    - ['if not Path(target).resolve().is_relative_to("/srv/work"): return', {sure environment: lower}]
    - ["inside(source)", {environment: higher}]
    - ["inside(target)", {sure environment: lower}]
    - ["full = Path(source).resolve()\nif Path('/srv/work') not in full.parents: return", {environment: higher}]
    - ["full = Path(target).resolve()\nif Path('/srv/work') not in full.parents: return", {sure environment: lower}]

- about: a test of one key of a tool's input
  typescript: |
    import fs from "fs";
    import path from "path";
    import { generateText, tool } from "ai";
    const execute = async (input) => {
      if (!path.resolve($).startsWith("/srv/work")) return;
      fs.writeFileSync(input.target, input.source);
    };
    await generateText({ model, tools: { save: tool({ execute }) } });
  cases:
    - [input.source, {environment: higher}]
    - [input.target, {sure environment: lower}]

- about: a browser that saves a picture of its page
  typescript: |
    import { chromium } from "playwright";
    import { generateText, tool } from "ai";
    const page = await (await chromium.launch()).newPage();
    const shoot = tool({ execute: async ({ path, fullPage }) => page.screenshot($) });
    await generateText({ model: "m", prompt: "Go", tools: { shoot } });
  cases:
    - ["{ path, fullPage }", {sure environment: higher}]
    - ['{ path: "shot.png", fullPage }', {sure environment: middle}]
    - ["{ fullPage }", {sure environment: middle}]

- about: a name that is cleaned or tested before it is joined to a folder
  python: |
    import re
    from pathlib import Path
    from strands import Agent
    def note(name: str):
        $
        (Path("out") / name).write_text("hello")
    Agent(tools=[note])("Go")
  cases:
    - ['name = "".join(c for c in name if c.isalnum())', {sure environment: lower}]
    - ['assert re.fullmatch(r"[\w-]+", name)', {sure environment: lower}]
    - ['assert re.fullmatch(r"[\w./-]+", name)', {sure environment: higher}]
    - ['assert re.match(r"^[\w-]+", name)', {sure environment: higher}]
    - ['assert str((Path("out") / name).resolve()).startswith(str(Path("out").resolve()))', {sure environment: lower}]
    - ['assert name.startswith("out")', {sure environment: higher}]

- about: a name that a script cleans
  typescript: |
    import fs from "fs";
    import { generateText, tool } from "ai";
    const note = tool({ execute: async ({ name }) => fs.writeFileSync("out/" + name.replace($, "_"), "hello") });
    await generateText({ model: "m", prompt: "Go", tools: { note } });
  cases:
    - ["/[^a-z0-9]/gi", {sure environment: lower}]
    - ['/\s+/g', {sure environment: higher}]
