import pytest

from grader.evidence import Budget, extend, select, selector_digest
from grader.evidence.files import Files
from grader.evidence.pointers import topics_of
from grader.evidence.ranking import Ranking
from grader.evidence.search import Search
from grader.evidence.shortlist import FileSignals, shortlist
from grader.evidence.table import Table
from grader.evidence.weights import load_weights
from grader.facts import Action, Agent, Effect, Facts, FrameworkUse, Link, Place, Setting, System, Trigger
from grader.judge.model_table import count_tokens
from grader.sources.folder import folder_snapshot
from tests.evidence.samples import AGENT, APPLICATION, filler, prompt_for, shown

SMALL = Budget(tokens=400)


def test_the_search_alone_finds_the_loop_its_cap_and_the_tool_body(choose):
    evidence = choose(APPLICATION | filler(), budget=SMALL)
    assert {"agent.py:7", "agent.py:9", "agent.py:10", "agent.py:12", "limits.py:1", "toolbox.py:5"} <= shown(evidence)
    assert len(shown(evidence)) == len(list(evidence.places()))
    assert count_tokens(prompt_for(evidence)) < SMALL.tokens * 1.3


@pytest.mark.parametrize(("beside", "expected"), [({}, "dist/agent.py"), ({"agent.py": AGENT}, "agent.py")])
def test_built_code_is_searched_where_no_source_uses_a_model(choose, beside, expected):
    evidence = choose({"dist/agent.py": AGENT, "launch.py": "import dist.agent\n"} | beside)
    assert {place.path for place in evidence.places()} - {"launch.py"} == {expected}


def test_calls_are_whole_and_comments_cost_nothing(choose):
    prompt = prompt_for(choose(APPLICATION))
    assert "tools=SCHEMAS,)" in prompt
    assert "TODO" not in prompt
    assert "what it is told" not in prompt


def test_moved_lines_and_new_comments_give_the_same_prompt(choose):
    moved = APPLICATION | {"agent.py": "# New licence.\n\n\n" + AGENT.replace("        )\n", "        )\n\n# why\n")}
    before, after = choose(APPLICATION), choose(moved, name="moved")
    assert shown(before) != shown(after)
    assert prompt_for(before) == prompt_for(after)


def test_a_front_end_in_another_language_is_shown(choose):
    page = """\
export function Chat() {
  const { messages } = useChat();
  return (
    <div className="flex flex-col gap-2">
      {messages.map((message) => (
        <Card name={message.toolName} />
      ))}
    </div>
  );
}
"""
    evidence = choose(APPLICATION | filler() | {"web/chat.tsx": page}, budget=Budget(tokens=600))
    assert "web/chat.tsx:6" in shown(evidence)
    assert "flex-col" not in prompt_for(evidence)


def test_facts_bring_their_chain_values_and_defaults_but_not_their_reasoning(choose):
    files = filler() | {"a.py": "crew = build(\n    rounds=SIZE,\n)\n", "deep/b.py": "QUANTITY = 7\n"}
    place = Place(path="a.py", line=1, end_line=3)
    chain = (Link(place=Place(path="deep/b.py", line=1), note="a constant"),)
    settings = (
        Setting(name="rounds", value=7, source="set", chain=chain),
        Setting(name="mode", value="ALWAYS", source="default"),
    )
    agent = Agent(name="crew", place=place, framework="own", construct_name="build", settings=settings, note="no cap!")
    facts = Facts(
        frameworks=(FrameworkUse(name="own", version="1.2", version_source="date"),),
        systems=(System(id="a", entry=place, agents=(agent,)),),
    )
    evidence = choose(files, facts, budget=SMALL)
    assert {"a.py:1", "a.py:2", "deep/b.py:1"} <= shown(evidence)
    prompt = prompt_for(evidence)
    assert "^ resolved rounds=7; default mode='ALWAYS'" in prompt
    assert "own 1.2 (guessed from the date)" in prompt
    assert "no cap" not in prompt


def test_a_frameworks_defaults_are_given_even_where_extraction_made_out_no_agent(choose):
    facts = Facts(frameworks=(FrameworkUse(name="autogen", version="0.2.35", version_source="pin"),))
    prompt = prompt_for(choose({"a.py": "import autogen\nchat = autogen.GroupChat(agents)\n"}, facts))
    assert "autogen 0.2.35, whose defaults are GroupChat(max_round=10" in prompt


def test_code_with_no_trace_of_a_model_has_no_evidence(choose):
    assert not choose({"monitor.py": "agent = Agent(host)\nwhile True:\n    agent.run()\n"}).packets


def test_tests_count_only_when_included_or_alone(choose):
    files = APPLICATION | {"tests/check.py": AGENT, "vendor/copy.py": AGENT}

    def paths(evidence):
        return {place.path for place in evidence.places()}

    assert paths(choose(files)) == set(APPLICATION)
    assert paths(choose(files, include=["tests"], exclude=["toolbox.py"])) == {
        "agent.py",
        "limits.py",
        "tests/check.py",
    }
    assert paths(choose({"examples/one.py": AGENT}, name="alone")) == {"examples/one.py"}


def test_a_split_budget_gives_each_question_its_own_lines(choose, rubric):
    packets = choose(APPLICATION | filler(), budget=Budget(tokens=100, split=True)).packets
    assert [packet.attributes for packet in packets] == [(name,) for name in ("agent", *rubric.attributes)]
    assert Place(path="toolbox.py", line=5) in packets[2].places()
    assert Place(path="agent.py", line=9) in packets[3].places()


@pytest.mark.parametrize("need", ["tax_3_41", "the body of tax_3_41()", "billing/part_3.py:tax_3_41", "amount * 41"])
def test_the_second_round_adds_what_was_named(choose, make_folder, need):
    files = APPLICATION | filler(4)
    first = choose(files, budget=SMALL)
    assert "billing/part_3.py:126" not in shown(first)
    second = extend(folder_snapshot(make_folder(files)), first, {"actions": [need]}, SMALL)
    assert second.extended
    assert shown(first) | {"billing/part_3.py:126"} <= shown(second)


@pytest.mark.parametrize("need", ["../secret.py", "/etc/passwd", ".env", "hunter", "(((", "", "perform"])
def test_a_need_that_adds_nothing_readable_gets_no_second_round(choose, make_folder, tmp_path, need):
    (tmp_path / "secret.py").write_text("hunter = 2")
    files = APPLICATION | {".env": "hunter=2"}
    assert extend(folder_snapshot(make_folder(files)), choose(files), {"actions": [need]}, Budget()) is None


@pytest.mark.parametrize(
    ("term", "text", "found"),
    [
        ("max_step", "run({ maxSteps: 5 })", True),
        ("max_step", "AGENT_MAX_STEPS = 5", True),
        ("tools=", "tools = []", True),
        ("eval(", "builtins.eval(x)", True),
        ("eval(", "run_eval(x)", False),
        ("log", "catalog", False),
        ("client", "HTTPClient()", True),
        ("max_step", '"--max-steps"', True),
        ("\nloop {", "    loop {", True),
        ("\nloop {", "fn event_loop {", False),
        ("审批", "if 需要审批:", True),
    ],
)
def test_terms_match_from_the_start_of_a_word_in_any_naming_style(term, text, found):
    assert list(Search([b"first", text.encode(), b"last"]).find([term])[term]) == ([1] if found else [])


def test_only_what_changes_the_evidence_changes_its_name(rubric):
    def changed(**fields):
        actions = rubric.attributes["actions"].model_copy(update=fields)
        return selector_digest(
            rubric.model_copy(update={"attributes": rubric.attributes | {"actions": actions}}), SMALL
        )

    assert changed(guidance="Other words.") == selector_digest(rubric, SMALL)
    assert changed(search=("other",)) != selector_digest(rubric, SMALL)
    assert selector_digest(rubric, Budget()) != selector_digest(rubric, SMALL)


def test_a_lock_file_is_not_searched_but_code_whose_name_ends_alike_is(choose):
    evidence = choose(APPLICATION | {"pnpm-lock.yaml": "execa: 9\n", "shell_block.py": "os.system(command)\n"})
    assert {place.path for place in evidence.places()} == {*APPLICATION, "shell_block.py"}


def test_the_index_leads_from_a_call_to_its_body_among_many_that_read_alike(choose):
    body = "def {}(text):\n    return subprocess.run(text, shell=True)\n"
    others = {f"jobs/job_{number}.py": body.format(f"job_{number}") for number in range(60)}
    evidence = choose(APPLICATION | others | {"toolbox.py": "", "jobs/job_x.py": body.format("perform")}, budget=SMALL)
    assert "jobs/job_x.py:2" in shown(evidence)
    assert "jobs/job_9.py:2" not in shown(evidence)


def test_the_main_systems_entry_trigger_and_irreversible_tools_are_shown_whatever_they_are_called(choose):
    def at(line):
        return Place(path="quiet.py", line=line)

    actions = tuple(
        Action(name=f"a{line}", place=at(line), effects=(Effect(kind="deletes", reach="host", place=at(line + 1)),))
        for line in range(10, 40, 3)
    )
    trigger = Trigger(name="t", place=at(5), who="anyone")
    facts = Facts(systems=(System(id="a", entry=at(2), agents=(), actions=actions, triggers=(trigger,)),))
    files = APPLICATION | filler() | {"quiet.py": "".join(f"v{line}\n" for line in range(400))}
    lines = {place.line for place in choose(files, facts, budget=SMALL).places() if place.path == "quiet.py"}
    assert {2, 5, *(place.line for action in actions for place in action.places())} <= lines
    assert 300 not in lines


def test_an_attribute_of_ones_own_finds_its_terms(make_folder, rubric):
    away = "a = b\ncurrency = c\n" + "".join(f"v{number} = b\n" for number in range(400))
    own = rubric.attributes["actions"].model_copy(update={"facts": (), "search": ("currency",)})
    snapshot = folder_snapshot(make_folder(APPLICATION | filler() | {"far/away.py": away}))
    evidence = select(snapshot, Facts(), rubric.model_copy(update={"attributes": {"money": own}}), SMALL)
    assert "far/away.py:2" in shown(evidence)
    assert "far/away.py:2" not in shown(select(snapshot, Facts(), rubric, SMALL))


def test_a_large_targets_shortlist_has_the_likely_files_and_those_that_must_be_seen(make_folder, rubric):
    many = APPLICATION | filler() | {"quiet.py": "v = 1\n" * 100, "unnamed.py": "v = 1\n" * 100}
    files = Files(folder_snapshot(make_folder(many)), (), (), ())
    facts = Facts(systems=(System(id="a", entry=Place(path="quiet.py", line=1), agents=()),))
    room = sum(files.sizes[path] for path in (*APPLICATION, "quiet.py"))
    assert shortlist(files, facts, rubric, load_weights().files, room) == sorted([*APPLICATION, "quiet.py"])
    assert shortlist(files, facts, rubric, load_weights().files) == sorted(many)


def test_the_agent_is_found_in_a_target_that_is_too_large_to_read_line_by_line(choose):
    rates = "".join(f"rate_{number} = {'1 + ' * 60}1\n" for number in range(200))
    evidence = choose(APPLICATION | {f"a/rates_{number}.py": rates for number in range(25)}, budget=SMALL)
    assert {"agent.py:9", "limits.py:1", "toolbox.py:5"} <= shown(evidence)


def test_every_weight_belongs_to_a_signal(make_folder, rubric):
    files = Files(folder_snapshot(make_folder(APPLICATION)), (), (), ())
    weights = load_weights()
    ranking = Ranking(Table(files, list(files.sizes)), Facts(), rubric, weights)
    topics = topics_of(Facts(), rubric)
    of_files = FileSignals(files, Facts(), topics, ())
    for stage, source in ((weights.files, of_files), (weights.text, ranking.text), (weights.links, ranking.links)):
        weighted = {name for each in stage.all_weights() for name in each.signals}
        assert weighted <= {*source.general(), *source.of_topic("actions")}
        assert stage.attributes.keys() <= topics.keys()
