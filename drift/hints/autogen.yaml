distributions: [autogen, ag2, pyautogen]
companions: [ag2==0.14.0, ag2==0.10.0, pyautogen==0.7.3]
# The first is described with AG2 1.x. Only CaptainAgent's own executor, which runs on the host, loads the second.
skip: [autogen/beta/*, autogen/agentchat/contrib/captainagent/tools/*]
