companions: [deepagents==0.0.5, deepagents==0.0.11]
