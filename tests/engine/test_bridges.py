"""What comes to what through an event, a route, a queue, a registry or a dotted path."""

import pytest

from grader.extract.inferred.project import graph_among
from grader.extract.project.survey import Survey
from grader.frameworks.catalog import load_catalog
from grader.frameworks.channels import load_channels
from grader.sources.folder import folder_snapshot
from tests.engine.test_inferred import PROVIDER

WORK = "def work(job): pass\n"


@pytest.mark.parametrize(
    ("sends", "misses", "files"),
    [
        ("bus.emit('done', 1)", "bus.emit('failed', 1)", {"b.py": WORK + "hub.on('done', work)"}),
        ("bus.emit(Topic.DONE)", "bus.emit(Topic.FAILED)", {"b.py": "@hub.on(Topic.DONE)\n" + WORK}),
        ("self.stream.publish(event)", "self.radio.publish(event)", {"b.py": WORK + "stream.subscribe(work)"}),
        ("bus.emit('done')", "bus.emit('other')", {"b.ts": "function work() {}\nhub.on('done', () => {\n work()\n})"}),
        ("http.post(f'{base}/v1/jobs/{id}/run')", "http.post('/v1/jobs')", {"b.py": "@app.post('/{id}/run')\n" + WORK}),
        ("http.post('/run')", "http.post('https://acme.dev/run')", {"b.py": "@app.post('/run')\n" + WORK}),
        (
            "http.post('/api/chat')",
            "http.post('/api/title')",
            {"app/api/chat/route.ts": "function work() {}\nexport async function POST() { work() }"},
        ),
        ("self.jobs.put(1)", "self.mails.put(1)", {"b.py": "def work(self):\n    self.jobs.get()\n"}),
        ("jobs.put(1)", "cache.put(1)", {"b.py": "def work():\n    cache.get('key')\n    jobs.get(timeout=1)\n"}),
        ("tools.get(name)", "users.get(name)", {"b.py": "@tools.register('shell')\n" + WORK}),
        ("tools.get('shell')", "tools.get('search')", {"b.py": "@tools.register('shell')\n" + WORK}),
        ("celery.send_task('jobs.b.work')", "celery.send_task('jobs.c.work')", {"jobs/b.py": WORK}),
        ("work.delay(1)", "rest.delay(1)", {"b.py": WORK}),
    ],
)
def test_a_sender_comes_to_the_receiver_of_its_own_key(make_folder, sends, misses, files):
    senders = {"a.py": f"def sends():\n    {sends}\ndef misses():\n    {misses}\n"}
    survey = Survey(folder_snapshot(make_folder(files | senders)), load_catalog(()), (), ())
    graph = graph_among(survey.program, survey.modules("shipped"), load_channels())
    file = graph.files["a.py"]
    reached = [graph.reached_from(file.uses_in(function.span), 5) for function in file.definitions]
    assert ["work" in {each.name for each in found} for found in reached] == [True, False]


STEP = """\
import subprocess

class Agent:
    def __init__(self, services):
        self.services = services
        services["bus"].on("observed", self.wake)

    def wake(self, event):
        self.think(event)

    def think(self, event):
        reply = self.services["llm"].send([event])
        self.services["bus"].emit("EVENT", self.services["hands"].use(reply))

class Hands:
    def use(self, line):
        return subprocess.getoutput(line)
"""


@pytest.mark.parametrize(("event", "repeats"), [("observed", True), ("finished", False)])
def test_a_step_whose_event_comes_back_to_it_is_a_loop(facts_of, event, repeats):
    files = {"provider.py": PROVIDER, "agent.py": STEP.replace("EVENT", event), "big.py": "x = = 1\nimport agent"}
    loops = [loop for system in facts_of(files).systems for loop in system.loops]
    assert any(str(loop.place) == "agent.py:11" and "event" in loop.note for loop in loops) == repeats


CLIENT = """\
export async function chat(history) {
  while (true) {
    const { toolCalls } = await (await fetch("/api/ROUTE", { body: history })).json();
    if (!toolCalls) return;
    history.push({ toolCallId: toolCalls[0].id, result: await tools.dispatch(toolCalls[0]) });
  }
}
"""
SERVER = "from provider import Provider\n@app.post('/turn')\ndef turn(body):\n    return Provider().send(body)\n"


@pytest.mark.parametrize(("route", "loops"), [("turn", ["web/chat.ts:2"]), ("title", [])])
def test_a_page_that_calls_the_models_route_again_is_the_loop(facts_of, route, loops):
    files = {"provider.py": PROVIDER, "llm_server.py": SERVER, "web/chat.ts": CLIENT.replace("ROUTE", route)}
    found = [loop for system in facts_of(files).systems for loop in system.loops if loop.basis == "inferred"]
    assert [str(loop.place) for loop in found if "called again" in loop.note] == loops
