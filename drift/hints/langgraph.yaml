companions: [langgraph-prebuilt, langgraph-supervisor, langgraph-swarm, langgraph-codeact]
