companions: ["@openai/agents-core", "@openai/agents-openai", "@openai/agents-realtime"]
