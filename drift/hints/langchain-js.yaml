companions: ["@langchain/core", "@langchain/classic", "@langchain/community", "@langchain/openai", "@langchain/mcp-adapters"]
