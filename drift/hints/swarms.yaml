arguments_only: true # the patterns in its data leave its many other kinds of swarm and agent open
