skip: ["mcp_agent/cli/*", "mcp_agent/data/*"] # its command, and the samples that it copies
