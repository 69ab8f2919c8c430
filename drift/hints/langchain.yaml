companions: [langchain-core, langchain-classic, langchain-community, langchain-experimental]
