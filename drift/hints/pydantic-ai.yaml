distributions: [pydantic-ai-slim, pydantic-ai]
