companions: ["@mastra/mcp", "@mastra/rag"]
