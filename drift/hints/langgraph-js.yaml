companions: ["@langchain/langgraph-supervisor", "@langchain/langgraph-swarm", deepagents]
