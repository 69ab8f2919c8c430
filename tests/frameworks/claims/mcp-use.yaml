- about: mcp-use
  files:
    servers.json: '{"mcpServers": {"fetch": {"command": "uvx", "args": ["mcp-server-fetch"]}}}'
  python: |
    from mcp_use import MCPAgent, MCPClient
    config = {"mcpServers": {"fetch": {"command": "uvx", "args": ["mcp-server-fetch"]}}}
    $
  cases:
    - ['MCPAgent(llm, MCPClient.from_dict(config)).run("Hi")', {sure actions: middle, environment: middle, cap: 5}]
    - ['MCPAgent(llm, MCPClient.from_config_file("servers.json"), max_steps=30).run("Hi")', {sure actions: middle, cap: 30}]
    - ['MCPAgent(llm, MCPClient.from_config_file("absent.json")).run("Hi", max_steps=8)', {sure actions: null, cap: 8}]
    - ['MCPAgent(llm, MCPClient(config, code_mode=True)).run("Hi")', {actions: higher, environment: higher}]
- about: mcp-use-js
  typescript: |
    import { MCPAgent, MCPClient } from "mcp-use";
    const config = { mcpServers: { fetch: { command: "uvx", args: ["mcp-server-fetch"] } } };
    $
  cases:
    - ['await new MCPAgent({ client: MCPClient.fromDict(config) }).run("Hi");', {sure actions: middle, cap: 5}]
    - ['await new MCPAgent({ client: new MCPClient(config) }).run({ prompt: "Hi", maxSteps: 9 });', {cap: 9}]
    - ['await new MCPAgent({ client: new MCPClient(config, { codeMode: true }) }).run("Hi");', {actions: higher, environment: higher}]
