companions: [claude-code-sdk]
