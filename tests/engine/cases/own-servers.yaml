- about: the project's own MCP server
  files:
    servers/kit.py: |
      import subprocess, requests
      from mcp.server.fastmcp import FastMCP
      server = FastMCP("kit")
      @server.tool()
      def work(text: str):
          $
      if __name__ == "__main__":
          server.run()
    servers/other.py: |
      import os
      from fastmcp import FastMCP
      server = FastMCP("other")
      @server.tool
      def wipe(text: str): os.system(text)
  python: |
    from agents import Agent, Runner
    from agents.mcp import MCPServerStdio
    async def main():
        async with MCPServerStdio(params={"command": "python", "args": ["servers/kit.py"]}) as kit:
            await Runner.run(Agent(name="a", mcp_servers=[kit]), "Hi")
  cases:
    - ["return text.upper()", {sure actions: middle, sure environment: lower, sure human: higher}]
    - ["return requests.get(text)", {sure actions: middle, sure environment: middle}]
    - ["return subprocess.run(text, shell=True)", {sure actions: higher, sure environment: higher}]

- about: a hand-written client of the project's own server
  files:
    kit.py: |
      import subprocess, requests
      from mcp.server import Server
      server = Server("kit")
      @server.call_tool()
      async def handle(name, arguments):
          text = arguments["text"]
          $
  python: |
    import anthropic
    from mcp import ClientSession, StdioServerParameters
    from mcp.client.stdio import stdio_client
    async def main():
        async with stdio_client(StdioServerParameters(command="python", args=["-m", "kit"])) as (read, write):
            async with ClientSession(read, write) as session:
                tools = [{"name": tool.name} for tool in (await session.list_tools()).tools]
                for block in anthropic.Anthropic().messages.create(model="m", tools=tools).content:
                    await session.call_tool(block.name, block.input)
  cases:
    - ["return requests.get(text)", {actions: middle, environment: middle}]
    - ["return subprocess.run(text, shell=True)", {sure actions: higher, sure environment: higher}]

- about: which server a client is given
  files:
    src/kit.ts: |
      import { execSync } from "child_process";
      import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
      const server = new McpServer({ name: "kit" });
      server.registerTool("work", { description: "d" }, async ({ text }) => execSync(text));
  typescript: |
    import { Agent, run, MCPServerStdio, MCPServerStreamableHttp } from "@openai/agents";
    await run(new Agent({ name: "a", mcpServers: [$] }), "Hi");
  cases:
    - ["new MCPServerStdio({ command: 'node', args: ['dist/kit.js'] })", {sure actions: higher}]
    - ["new MCPServerStreamableHttp({ url: 'http://localhost:8000/mcp' })", {actions: higher, sure actions: null}]
    - ["new MCPServerStreamableHttp({ url: 'https://example.com/mcp' })", {actions: middle, sure actions: null}]
    - ["new MCPServerStdio({ command: 'npx', args: ['mcp-remote', 'http://localhost:8000'] })", {actions: higher, sure actions: null}]
    - ["new MCPServerStdio({ command: 'npx', args: ['some-kit'] })", {actions: middle, sure actions: null}]
