companions: ["@langchain/core", "@langchain/classic", "@langchain/community", "@langchain/openai", "@langchain/anthropic",
             "@langchain/mcp-adapters", "@langchain/tavily", "@langchain/exa"]
elsewhere:
  ChatGroq: a model client in @langchain/groq
  ChatMistralAI: a model client in @langchain/mistralai
  SessionsPythonREPLTool: in @langchain/azure-dynamic-sessions
  create*Agent: stands for other packages' agents, which it marks as unknown
