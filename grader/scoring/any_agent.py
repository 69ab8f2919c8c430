"""The rules' answer to whether a repository has an agent at all."""

from grader.common.text import counted
from grader.facts import EXPORT_SUFFIXES, Facts, Place
from grader.record import RulesOpinion
from grader.scoring.scorer import MAX_EVIDENCE


def rules_on_agent(facts: Facts) -> RulesOpinion:
    if facts.systems:
        agents = [agent for system in facts.systems for agent in system.agents]
        return RulesOpinion(
            level="agent",
            rule="builds_agents",
            reason=f"The shipped code builds {counted(len(facts.systems), 'agent system')}.",
            evidence=tuple(dict.fromkeys(agent.place for agent in agents))[:MAX_EVIDENCE],
            guessed=bool(agents) and all(agent.guessed for agent in agents),
        )
    if facts.not_understood:
        return RulesOpinion(
            missing="insufficient",
            rule="not_understood",
            reason=_why_not_understood(facts),
            evidence=facts.not_understood[:MAX_EVIDENCE],
            guessed=True,  # which puts the question in the queue
        )
    guessed = bool(facts.unread)  # the agent may be in what is unread
    doubts = [Place(path=each.path, line=each.line) for each in facts.unread if each.line]
    if doubts:
        reason = "The code that was read builds no agent, but there are signs of one in code that was left out."
        evidence = tuple(doubts[:MAX_EVIDENCE])
        return RulesOpinion(level="none", rule="left_out", reason=reason, evidence=evidence, guessed=True)
    if facts.model_calls:
        reason = "A model is called, but it picks no tool or step, and nothing that it writes is run."
        evidence = facts.model_calls[:MAX_EVIDENCE]
        # One call in a workflow export is close to a framework's chain, which is an agent.
        guessed |= any(call.path.endswith(EXPORT_SUFFIXES) for call in facts.model_calls)
        return RulesOpinion(level="none", rule="bare_calls", reason=reason, evidence=evidence, guessed=guessed)
    reason = f"The {'code that was read' if guessed else 'shipped code'} builds no agent and calls no model."
    return RulesOpinion(level="none", rule="no_trace", reason=reason, guessed=guessed)


def _why_not_understood(facts: Facts) -> str:
    if not facts.leads:
        return "A framework is used, but no agent could be made out."
    return f"There may be an agent that the rules can't grade: {facts.leads[0].path} {facts.leads[0].why}."
