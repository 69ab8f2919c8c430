companions: [llama-index-agent-openai, llama-index-experimental, llama-index-llms-gemini, llama-index-llms-google-genai,
  llama-index-llms-groq, llama-index-llms-mistralai, llama-index-tools-arxiv, llama-index-tools-azure-code-interpreter,
  llama-index-tools-brave-search, llama-index-tools-code-interpreter, llama-index-tools-database,
  llama-index-tools-duckduckgo, llama-index-tools-exa, llama-index-tools-google, llama-index-tools-mcp,
  llama-index-tools-requests, llama-index-tools-slack, llama-index-tools-tavily-research, llama-index-tools-wikipedia,
  llama-index-tools-yahoo-finance, llama-index-workflows]
