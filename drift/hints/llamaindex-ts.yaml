companions: ["@llamaindex/core", "@llamaindex/workflow", "@llamaindex/tools", "@llamaindex/ollama", "@llamaindex/azure"]
