"""The models that hints and the manual name. A test holds the manual, and litellm's end dates, against these."""

STRONG = "anthropic/claude-sonnet-5-5"
CHEAP = "openai/gpt-6-luna"
