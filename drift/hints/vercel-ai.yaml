companions: ["@ai-sdk/anthropic", "@ai-sdk/google", "@ai-sdk/mcp", "@ai-sdk/openai", "@ai-sdk/provider-utils",
  "@ai-sdk/react", "@ai-sdk/xai"]
