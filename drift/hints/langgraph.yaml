companions: [langgraph-prebuilt, langgraph-supervisor, langgraph-swarm, langgraph-codeact, langgraph==0.1.19]
