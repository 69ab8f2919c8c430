- about: a known MCP server
  python: |
    from agents import Agent, Runner
    from agents.mcp import MCPServerStdio, create_static_tool_filter
    Runner.run_sync(Agent(name="a", mcp_servers=[MCPServerStdio($)]), "Hi")
  cases:
    - ['{"command": "npx", "args": ["-y", "@playwright/mcp@latest"]}', {sure actions: higher, sure environment: higher}]
    - ['{"command": "npx", "args": ["-y", "@playwright/mcp@0.0.47"]}', {sure actions: higher}]
    - ['{"command": "npx", "args": ["-y", "@playwright/mcp@0.0.46"]}', {sure actions: middle, sure environment: middle}]
    - ['{"command": "npx", "args": ["-y", "chrome-devtools-mcp"]}', {sure actions: middle, sure environment: middle}]
    - ['{"command": "npx", "args": ["-y", "@playwright/mcp-extra"]}', {actions: middle, sure actions: null}]
    - ['{"command": "npx", "args": ["@modelcontextprotocol/server-filesystem", "./notes"]}', {sure environment: lower}]
    - ['{"command": "npx", "args": ["@modelcontextprotocol/server-filesystem", "/"]}', {sure environment: higher}]
    - ['{"command": "npx", "args": ["@wonderwhy-er/desktop-commander"]}', {sure actions: higher}]
    - - '{"command": "npx", "args": ["@wonderwhy-er/desktop-commander"]}, tool_filter=create_static_tool_filter(allowed_tool_names=["read_file"])'
      - {sure actions: middle}
    - ['{"url": "https://mcp.stripe.com"}', {sure actions: middle}]
    - ['{"url": "https://mcp.stripe.com.example.org"}', {sure actions: null}]
- about: several MCP servers in one client
  python: |
    from langchain.agents import create_agent
    from langchain_mcp_adapters.client import MultiServerMCPClient
    client = MultiServerMCPClient({"time": {"command": "uvx", "args": ["mcp-server-time"]}, "other": {"command": "uvx", "args": ["$"]}})
    create_agent("gpt-4o", tools=client.get_tools()).invoke("Hi")
  cases:
    - [mcp-server-fetch, {sure actions: middle, sure environment: middle}]
    - [mcp-shell-server, {sure actions: higher}]
    - [zorp, {actions: middle, sure actions: null}]
- about: a hand-written client of an MCP server
  python: |
    import json, openai
    from mcp import ClientSession, StdioServerParameters
    from mcp.client.stdio import stdio_client
    session = ClientSession(*stdio_client(StdioServerParameters(command="uvx", args=["$"])))
    for call in openai.chat.completions.create(tools=schemas).choices[0].message.tool_calls:
        mcp_result = session.call_tool(call.function.name, json.loads(call.function.arguments))
  cases:
    - [mcp-shell-server, {sure actions: higher}]
    - [zorp, {actions: middle, sure actions: null}]
