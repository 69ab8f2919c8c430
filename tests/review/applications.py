"""A small real application, and a run in which the model disputes its orchestration."""

from grader import grade
from tests.support.model_server import ModelServer

SECRET = "hunter2hunter2"
APP = """
from autogen import AssistantAgent, GroupChat, GroupChatManager
from limits import ROUNDS

writer = AssistantAgent("writer")
critic = AssistantAgent("critic")
chat = GroupChat(agents=[writer, critic], messages=[], max_round=ROUNDS)
writer.initiate_chat(GroupChatManager(chat), message="Write a poem.")
"""
APPLICATION = {
    "app.py": APP,
    "limits.py": "ROUNDS = 12\n",
    "requirements.txt": "pyautogen==0.2.35\n",
    "other.py": "def helper():\n    return unrelated\n",
    ".env": f"DB_PASSWORD={SECRET}\n",
}


def disputed(target, answers=None, needs=()):
    """Returns the model's prompts. It runs in this process, since each command would take seconds to import litellm."""
    agreed = {"actions": "lower", "environment": "lower", "human_in_the_loop": "higher", "observability": "middle"}
    with ModelServer() as server:
        server.answers, server.cite = agreed | (answers or {"orchestration": "higher"}), "max_round=ROUNDS"
        server.needs = list(needs)
        grade(target, model="openai/scripted", api_base=server.url)
        return server.prompts
