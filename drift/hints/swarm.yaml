unpublished: it is only in the repository openai/swarm
