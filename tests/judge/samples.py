from grader.evidence.model import Evidence, FileLines, Line, Packet
from grader.scoring.agent_question import AGENT
from grader.scoring.rubric import load_rubric

QUESTIONS = (AGENT, *load_rubric().attributes)


def evidence_of(*texts, first_line=40, path="app/team.py", questions=QUESTIONS, extended=False):
    texts = texts or ("agent = Agent(tools=[search])", "agent.run(task)")
    lines = tuple(Line(number=number, text=text) for number, text in enumerate(texts, first_line))
    packet = Packet(attributes=tuple(questions), files=(FileLines(path=path, lines=lines),))
    return Evidence(packets=(packet,), extended=extended)


def many(count):
    return [evidence_of(f"agent = Agent(max_steps={number})") for number in range(count)]


def ask_all(judge, evidences):
    return [future.result() for future in [judge.submit(evidence) for evidence in evidences]]


def outcomes(judgement):
    return {opinion.level or opinion.missing for opinion in judgement.opinions.values()}
