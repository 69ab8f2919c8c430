"""Which application runs on which release, what is asked of it, and how that framework counts its steps."""

import math
import shutil
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from conformance.approvals import Approvals
from conformance.model import Trial
from conformance.nesting import InnerLoop
from conformance.whole_run import WholeRun
from grader.facts import System

APPS = Path(__file__).with_name("apps")
FIXTURES = Path(__file__).parents[1] / "fixtures"

Outcome = Literal["same", "known difference", "DIFFERENT"]
# What runs, and what the facts say. An entry is for facts that overstate autonomy, and holds only to the letter.
KNOWN_DIFFERENCES = {
    "langgraph/agent_in_tool": ("the helper makes 5 model calls", "the helper makes 13 model calls"),
    "praisonai/agent_as_tool": ("the helper's tool never ran", "the helper makes 20 model calls"),
    "praisonai/approval_true": ("always asks; its tools are asked", "never asks; its tools are allowed"),
}


def one_call_a_step(cap: int) -> int:
    return cap


def every_other_step(cap: int) -> int:
    """The model and its tools, or two speakers, take turns, and each turn is a step."""
    return math.ceil(cap / 2)


def one_more_for_the_answer(cap: int) -> int:
    """At the cap, the framework asks the model once more for its best answer."""
    return cap + 1


def less_the_hand_over(cap: int) -> int:
    """Both agents draw on one count, and the outer one has used a step."""
    return cap - 1


@dataclass(frozen=True)
class Release:
    requirements: tuple[str, ...]  # they replace a fixture's own, both to install and to grade
    as_of: str = "2026-12-31"  # no later release of anything is installed
    typescript: bool = False


@dataclass(frozen=True)
class Case(ABC):
    app: str
    release: Release

    @property
    def name(self) -> str:
        return f"{type(self).__name__.lower()} {self.app} on {self.release.requirements[0]}"

    @property
    def source(self) -> Path:
        return APPS / f"{self.app}.{'ts' if self.release.typescript else 'py'}"

    def copy_to(self, folder: Path) -> None:
        folder.mkdir()
        shutil.copy(self.source, folder / f"app{self.source.suffix}")

    def outcome(self, seen: object, expected: object) -> Outcome:
        if seen == expected:
            return "same"
        return "known difference" if KNOWN_DIFFERENCES.get(self.app) == (str(seen), str(expected)) else "DIFFERENT"

    @abstractmethod
    def trial(self, system: System) -> Trial: ...


@dataclass(frozen=True)
class Fixture(Case):
    model_calls: Callable[[int], int] = one_call_a_step

    def copy_to(self, folder: Path) -> None:
        shutil.copytree(FIXTURES / self.app, folder)

    def trial(self, system: System) -> Trial:
        return WholeRun(system, self.model_calls)


@dataclass(frozen=True)
class Approval(Case):
    yes: str = "y"  # what the person types to approve one call

    def trial(self, system: System) -> Trial:
        return Approvals(system, self.yes)


@dataclass(frozen=True)
class Nested(Case):
    model_calls: Callable[[int], int] = one_call_a_step

    def trial(self, system: System) -> Trial:
        return InnerLoop(system, self.source.read_text(encoding="utf-8"), self.model_calls)


ADK_1 = Release(("google-adk==1.18.0", "litellm"), "2025-11-20")
ADK = Release(("google-adk==2.17.1", "litellm"))
AGENT_FRAMEWORK = Release(("agent-framework-core==1.26.0", "agent-framework-openai"))
AGENTCHAT_04 = Release(("autogen-agentchat==0.4.9", "autogen-ext[openai]==0.4.9"), "2025-04-01")
AGENTCHAT = Release(("autogen-agentchat==0.7.5", "autogen-ext[openai]==0.7.5"))
AGNO = Release(("agno==3.1.10", "openai"))
AUTOGEN_02 = Release(("pyautogen==0.2.35",), "2024-09-01")
CREWAI = Release(("crewai==1.15.44",))
LANGCHAIN = Release(("langchain==1.7.1", "langchain-openai"))
LANGGRAPH_105 = Release(("langgraph==1.0.5", "langchain-openai"), "2026-01-20")
LANGGRAPH_106 = Release(("langgraph==1.0.6", "langchain-openai"), "2026-01-20")
MASTRA = Release(("@mastra/core@1.85.0", "@ai-sdk/openai@3.0.141", "zod@4.6.7"), typescript=True)
OPENAI_AGENTS = Release(("openai-agents==0.30.0",))
OPENAI_AGENTS_JS = Release(("@openai/agents@0.20.0", "zod@4.6.7"), typescript=True)
PRAISONAI = Release(("praisonaiagents==1.7.17",))
PYDANTIC_AI = Release(("pydantic-ai-slim[openai]==2.85.0",))
SMOLAGENTS = Release(("smolagents[openai]==1.26.0",))
STRANDS = Release(("strands-agents[openai]==1.72.0",))
VERCEL = Release(("ai@7.1.5", "@ai-sdk/openai@3.0.141", "zod@4.6.7"), typescript=True)

CASES = (
    Fixture("autogen-analyst", AUTOGEN_02),
    Fixture("autogen-editors", AUTOGEN_02, every_other_step),
    Fixture("agentchat-solver", AGENTCHAT_04),
    Fixture("agentchat-debate", AGENTCHAT_04),
    Fixture("crewai-quote", CREWAI, one_more_for_the_answer),
    Fixture("langgraph-support", LANGGRAPH_105, every_other_step),
    Fixture("langgraph-support", LANGGRAPH_106, every_other_step),
    Fixture("openai-agents-triage", OPENAI_AGENTS),
    Fixture("pydantic-ai-calculator", PYDANTIC_AI),
    Fixture("smolagents-maths", SMOLAGENTS, one_more_for_the_answer),
    Approval("agent-framework/asks", AGENT_FRAMEWORK),
    Nested("agent-framework/agent_as_tool", AGENT_FRAMEWORK, one_more_for_the_answer),
    Approval("agentchat/asks", AGENTCHAT),
    Approval("agentchat/callback_approves", AGENTCHAT),
    Nested("agentchat/agent_as_tool", AGENTCHAT),
    Approval("agno/asks", AGNO),
    Nested("agno/team", AGNO),
    Approval("crewai/hook_asks", CREWAI),
    Approval("crewai/hook_filters", CREWAI),
    Nested("crewai/delegation", CREWAI, one_more_for_the_answer),
    Approval("google-adk/asks", ADK),
    Approval("google-adk/callback_filters", ADK),
    Nested("google-adk/agent_as_tool", ADK_1),
    Nested("google-adk/agent_as_tool", ADK),
    Nested("google-adk/sub_agent", ADK, less_the_hand_over),
    Approval("langchain/asks", LANGCHAIN),
    Approval("langchain/program_approves", LANGCHAIN),
    Approval("langchain/gates_one_of_two", LANGCHAIN),
    Approval("langchain/gate_names_no_tool", LANGCHAIN),
    Nested("langchain/agent_in_tool", LANGCHAIN),
    Approval("langgraph/asks", LANGGRAPH_105),
    Approval("langgraph/interrupt_swallowed", LANGGRAPH_105),
    Nested("langgraph/agent_in_tool", LANGGRAPH_105, every_other_step),
    Approval("mastra/asks", MASTRA),
    Approval("mastra/program_approves", MASTRA),
    Nested("mastra/sub_agent", MASTRA),
    Nested("mastra/capped_sub_agent", MASTRA),
    Approval("openai-agents/asks", OPENAI_AGENTS),
    Approval("openai-agents/program_approves", OPENAI_AGENTS),
    Nested("openai-agents/agent_as_tool", OPENAI_AGENTS),
    Nested("openai-agents/handoff", OPENAI_AGENTS, less_the_hand_over),
    Approval("openai-agents-js/asks", OPENAI_AGENTS_JS),
    Nested("openai-agents-js/agent_as_tool", OPENAI_AGENTS_JS),
    Approval("praisonai/asks", PRAISONAI, yes="o"),
    Approval("praisonai/approval_true", PRAISONAI, yes="o"),
    Approval("praisonai/back_end_approves", PRAISONAI),
    Nested("praisonai/handoff", PRAISONAI),
    Nested("praisonai/agent_as_tool", PRAISONAI),
    Approval("pydantic-ai/asks", PYDANTIC_AI),
    Approval("pydantic-ai/program_approves", PYDANTIC_AI),
    Nested("pydantic-ai/agent_in_tool", PYDANTIC_AI),
    Approval("smolagents/tool_asks", SMOLAGENTS),
    Nested("smolagents/managed_agent", SMOLAGENTS, one_more_for_the_answer),
    Approval("strands/asks", STRANDS),
    Approval("strands/callback_approves", STRANDS),
    Approval("strands/spares_one_of_two", STRANDS),
    Nested("strands/agent_as_tool", STRANDS, less_the_hand_over),
    Nested("strands/agent_in_tool", STRANDS),
    Approval("vercel-ai/asks", VERCEL),
    Approval("vercel-ai/callback_approves", VERCEL),
    Nested("vercel-ai/agent_in_tool", VERCEL),
)
