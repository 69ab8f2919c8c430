# The three attributes that Cihon et al. leave to future work, and the kind of repository. Their levels are this
# project's own. None has a rule, so only a model grades them.
extends: cihon
name: cihon-extended
title: Cihon et al.'s five attributes, with goals, interaction, fallbacks and kind

attributes:
  goal_setting:
    title: Goal setting
    question: Who decides what the agent works towards?
    guidance: >-
      Choosing a tool for the current step is not goal setting. Of several agent systems, grade the most autonomous.
    facts: [agent, loop]
    search: [planner, subtask, subgoal, todo, objective, task_queue, create_task, schedule, cron]
    levels:
      - id: lower
        label: given_goal
        words: given goal
        description: A person or the developer gives the task, and any parts of it.
      - id: middle
        label: sets_subgoals
        words: makes plans
        description: The model breaks the given task into a plan or subtasks that the code then works through.
        to_lower: Write the subtasks in code, or have a person supply them.
      - id: higher
        label: sets_goals
        words: own goals
        description: The model creates, schedules or rewrites goals that go beyond the request, or picks work unasked.
        to_lower: Tie every task to a person's request, and end the run when that request is answered.

  interaction:
    title: Interaction
    question: Which other agents does a system deal with?
    guidance: >-
      Ordinary tools and MCP servers are not agents. Of several agent systems, grade the most autonomous.
    facts: [agent]
    search: [handoff, delegat, subagent, sub_agents, GroupChat, a2a, agent_card, RemoteAgent]
    levels:
      - id: lower
        label: works_alone
        words: alone
        description: One agent, or agents that only pass output on in a fixed order. A user proxy is no second agent.
      - id: middle
        label: known_agents
        words: own team
        description: Agents converse, hand off or delegate, among those that this application defines.
        to_lower: Pass each agent's output to the next in a fixed order.
      - id: higher
        label: outside_agents
        words: open
        description: It discovers, calls or answers agents that others run, or defines new agents at run time.
        to_lower: Limit it to a list of agents that the application defines.

  fallbacks:
    title: Fallbacks
    question: What happens when a step fails or a limit is reached?
    guidance: >-
      Count framework defaults. Plain retries of a network call don't count. Of several agent systems, grade the most autonomous.
    facts: [loop, action]
    search: [fallback, max_retries, handle_parsing_errors, on_error, escalat, replan, "except Exception", "catch ("]
    levels:
      - id: lower
        label: stops
        words: stops
        description: The task ends with an error, or goes to a person.
      - id: middle
        label: fixed_fallback
        words: set backup
        description: The code switches to an alternative that the developer chose, such as another model or tool.
        to_lower: Stop, or hand the task to a person, when a step fails.
      - id: higher
        label: improvises
        words: improvises
        description: The error goes back to the model, which chooses another way with nobody asked.
        to_lower: Catch failures in code and choose the alternative there.

  kind:
    title: Kind
    question: Who configures the agents?
    guidance: Choosing the model, or typing a request, is not configuring an agent.
    facts: [agent]
    search: [create_agent, AgentConfig, workflow, builder, plugin, registry]
    levels:
      - id: application
        label: application
        words: application
        description: The developers fixed the agents and their tools for one purpose.
      - id: platform
        label: platform
        words: platform
        description: Its users define agents, tools or workflows, through an interface, configuration or a library.
