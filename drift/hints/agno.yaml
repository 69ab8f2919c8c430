companions: [agno==1.8.4, agno==2.9.0] # the last of each major release, for their arguments
