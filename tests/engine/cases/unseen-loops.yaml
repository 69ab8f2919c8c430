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
