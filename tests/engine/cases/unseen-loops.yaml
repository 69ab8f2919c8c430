- about: a model behind a socket
  python: |
    import json, requests, websockets
    WEATHER = {"type": "function", "name": "weather", "description": "Tells the weather", "parameters": {"type": "object"}}
    def weather(city):
        return requests.get("https://weather.example/" + city).text
    async def talk(tools):
        async with websockets.connect("wss://voice.example") as session:
            await session.send(json.dumps({"type": "session.update", "session": {"tools": tools}}))
            async for text in session:
                event = json.loads(text)
                $
  cases:
    - - |
        if event["type"] == "function_call":
            result = globals()[event["name"]](**event["arguments"])
            await session.send(json.dumps({"type": "function_call_output", "output": result}))
      - {name: tool calls are answered, status: graded, actions: middle, environment: middle, orchestration: higher}
    - ["print(event['transcript'])", {status: no_agent}]
    - ["pass  # no function_call is answered yet", {status: no_agent}]
- about: tool calls that are another program's
  python: |
    import json
    $
    def count(transcript):
        return sum(part["type"] == "tool_use" for line in open(transcript) for part in json.loads(line)["content"])
  cases:
    - ["", {name: a viewer of transcripts, status: no_agent}]
    - - |
        from mcp.server.fastmcp import FastMCP
        server = FastMCP("transcripts")
        @server.tool()
        def calls(transcript: str):
            return count(transcript)
      - {name: an MCP server, status: no_agent}
    - - |
        from mcp import StdioServerParameters
        def server(settings):
            return StdioServerParameters(**settings)
      - {name: an MCP client, status: graded, actions: middle}
- about: a command that an earlier pass of the loop wrote
  python: |
    import openai, subprocess
    class Shell:
        def __init__(self):
            self.turns = []
        def last_command(self):
            return parse(self.turns)
        def execute(self, command):
            subprocess.run(command, shell=True)
        def work(self):
            while True:
                if not (request := input("> ")):
                    $
                else:
                    self.turns.append(openai.chat.completions.create(model="m", messages=request).choices[0])
    Shell().work()
  cases:
    - ["self.execute(self.last_command())", {status: graded, actions: higher, environment: higher}]
    - ["self.execute('clear')", {status: no_agent}]
- about: a model's address in one file, and its request in another
  files:
    cli.js: |
      import { chat } from "./chat.js";
      chat(process.env.HOST || "http://localhost:11434", process.argv[2]);
    model.js: |
      import axios from "axios";
      export async function prompt(host, model, messages) {
        return (await axios.post(`${host}/api/chat`, { model: model, messages: messages })).data.message.content;
      }
    chat.js: |
      import { execSync } from "node:child_process";
      import { prompt } from "./model.js";
      function runCommand(line) { return execSync(line); }
      export async function chat(host, messages) {
        $
      }
  cases:
    - ["while (true) messages.push(runCommand(await prompt(host, 'm', messages)));", {status: graded, actions: higher}]
    - ["console.log(await prompt(host, 'm', messages));", {status: no_agent}]
