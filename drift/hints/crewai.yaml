companions: [crewai-tools]
