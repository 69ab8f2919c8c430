elsewhere:
  OpenAIAssistant: only in older releases
