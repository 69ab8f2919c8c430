companions: ["@genkit-ai/ai", "@genkit-ai/mcp", "@genkit-ai/firebase", "@genkit-ai/google-cloud"]
