- about: settings that are spread into a class from a table
  python: |
    import json, sys
    from autogen import AssistantAgent, ConversableAgent
    KINDS = {"assistant": AssistantAgent, "plain": ConversableAgent}
    def make(name, settings): return KINDS[name](functions=[], **settings)
    make(sys.argv[1], $).initiate_chat(make("assistant", {}), message="Go")
  cases:
    - ["json.loads(sys.argv[2])", {actions: lower, sure actions: null, sure environment: null, sure human: null}]
    - ['{"name": "poet"}', {sure actions: lower, sure environment: lower}]

- about: settings that are spread beside known tools
  python: |
    import json, sys
    from langchain.agents import create_agent
    create_agent("model", tools=[add], **$).invoke({})
  cases:
    - ["json.loads(sys.argv[1])", {sure actions: null, sure human: null}]
    - ['{"name": "adder"}', {sure actions: middle, sure human: higher}]

- about: options and middleware from elsewhere
  typescript: |
    import { generateText, tool, wrapLanguageModel, extractReasoningMiddleware } from "ai";
    import { preset, codeMode } from "@acme/kit";
    await generateText({ tools: { add: tool({ execute: add }) }, $ });
  cases:
    - ["...preset", {sure actions: null, sure human: null}]
    - ["...{ temperature: 0 }", {sure actions: middle, sure human: higher}]
    - ["model: wrapLanguageModel({ model, middleware: codeMode() })", {sure actions: null}]
    - ["model: wrapLanguageModel({ model, middleware: extractReasoningMiddleware() })", {sure actions: middle}]
