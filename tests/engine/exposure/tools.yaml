- about: what a tool brings
  python: |
    import imaplib
    from github import Github
    from agents import Agent, Runner, function_tool
    @function_tool
    def look(q: str):
        return $
    Runner.run_sync(Agent(name="a", tools=[look]), input())
  cases:
    - [requests.get(q).text, {texts: [web]}]
    - ["requests.get(f'https://api.open-meteo.com/v1/{q}').json()", {texts: []}]
    - ["requests.post('https://google.serper.dev/search', json={'q': q}).json()", {texts: [web]}]
    - ["requests.get(f'https://api.github.com/repos/{q}/issues').json()", {texts: [issues]}]
    - ["Github().get_repo(q).get_issue(1).body", {texts: [issues]}]
    - ["imaplib.IMAP4_SSL(HOST).fetch(q, '(RFC822)')", {texts: [mail]}]
    - ["requests.post('https://slack.com/api/chat.postMessage', json={'text': q})", {texts: []}]
    - [len(q), {texts: []}]
- about: a framework's own tools
  python: |
    from agents import Agent, FileSearchTool, Runner, WebSearchTool
    Runner.run_sync(Agent(name="a", tools=[$]), input())
  cases:
    - [WebSearchTool(), {texts: [web]}]
    - [FileSearchTool(), {texts: []}]
- about: the name that the model calls a tool by
  python: |
    from langchain.agents import create_agent
    from langchain_core.tools import BaseTool, Tool
    class Reader(BaseTool):
        name = "read_page"
        def _run(self, url):
            return fetch_page(url)
    create_agent("openai:gpt-5", tools=[$]).invoke(input())
  cases:
    - [fetch_page, {tools: [fetch_page]}]
    - ["Tool(name='open_url', func=fetch_page)", {tools: [open_url]}]
    - [Reader(), {tools: [read_page]}]
- about: a tool's key in TypeScript
  typescript: |
    import { generateText, tool } from "ai";
    await generateText({ model, prompt, tools: { $: tool({ execute: fetch_page }) } });
  cases:
    - [browse, {tools: [browse], texts: [web]}]
