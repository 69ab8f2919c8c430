distributions: [autogen, ag2, pyautogen]
