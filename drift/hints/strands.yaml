companions: [strands-agents-tools]
