companions: [langchain-core, langchain-classic, langchain-community, langchain-experimental, langchain-anthropic,
             langchain-openai, langchain-mcp-adapters, langchain-tavily, langchain-exa, langchain-daytona, langchain-modal,
             langchain-runloop]
elsewhere:
  GoogleGenerativeAI: a model client in langchain-google-genai
  ChatGroq: a model client in langchain-groq
  ChatMistralAI: a model client in langchain-mistralai
  SessionsPythonREPLTool: in langchain-azure-dynamic-sessions
  DaytonaDataAnalysisTool: in langchain-daytona-data-analysis
  PyodideSandboxTool: in langchain-sandbox
  create_*_agent: stands for other packages' agents, which it marks as unknown
  create_*_chain: stands for other packages' chains, which it marks as unknown
