companions: ["@ai-sdk/provider-utils", "@ai-sdk/mcp", "@ai-sdk/openai", "@ai-sdk/anthropic", "@ai-sdk/google"]
