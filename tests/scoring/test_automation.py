from grader.facts import Action, Agent, Effect, Facts, Place, System, Unread
from grader.scoring.rubric import DEFAULT_RUBRIC, load_rubric
from grader.scoring.scorer import score

AT = Place(path="a.py", line=1)
AGENT = Agent(name="agent", place=AT, framework="custom", construct_name="loop")
SHELL = Action(name="shell", place=AT, effects=(Effect(kind="runs_code", reach="host", place=AT),))
PRODUCT = System(id="product", entry=AT, agents=(AGENT,))
JOB = System(id="job", entry=AT, agents=(AGENT,), actions=(SHELL,), automation=True)


def scored(*systems, **others):
    return score(Facts(systems=systems, **others), load_rubric(DEFAULT_RUBRIC))


def test_automation_is_listed_beside_a_product_but_does_not_give_the_grade():
    result = scored(PRODUCT, JOB)
    assert result.grades["actions"].level == "lower"
    assert [system.grades["actions"].level for system in result.systems] == ["lower", "higher"]


def test_automation_alone_gives_the_grade():
    opinion = scored(JOB).grades["actions"]
    assert (opinion.level, opinion.guessed) == ("higher", False)


def test_the_grade_of_automation_is_a_guess_while_another_agent_may_ship():
    for doubt in ({"not_understood": (AT,)}, {"unread": (Unread(path="a.py", why="is too large"),)}):
        result = scored(JOB, **doubt)
        assert all(opinion.guessed and "a.py" in opinion.reason for opinion in result.grades.values())
        assert not result.systems[0].grades["actions"].guessed
