"""What is followed less far, in a large project or a much-used function, still counts."""

import pytest

from tests.frameworks.harness import findings

PADDING = "# This line makes the project a large one.\n" * 8000

LONG_FUNCTION = """\
import os, openai, outside
def main():
    mode = "off"
    if outside.asks():
        {name} = "on"
{filler}
    text = openai.chat.completions.create(model="m", messages=[]).choices[0].message.content
    if mode == "on":
        os.system(text)
"""


@pytest.mark.parametrize(("name", "level"), [("mode", "higher"), ("other", None)])
def test_what_a_skipped_branch_assigns_is_unknown(facts_of, name, level):
    source = LONG_FUNCTION.format(name=name, filler="        outside.work()\n" * 600)
    assert findings(facts_of({"app.py": source + PADDING})).get("sure actions") == level


MUCH_USED = """\
import os, openai
def ask(text):
    return openai.chat.completions.create(model="m", messages=[text]).choices[0].message.content
{earlier_calls}
for _ in range(6):
    command = ask("Next")
    if "done" in command:
        break
    os.system(command)
"""


@pytest.mark.parametrize("earlier_calls", [0, 40])
def test_a_function_that_has_used_up_its_steps_still_calls_the_model_in_a_loop(facts_of, earlier_calls):
    source = MUCH_USED.format(earlier_calls="ask('Again')\n" * earlier_calls)
    [system] = facts_of({"app.py": source + PADDING}).systems
    assert [(loop.basis, [cap.setting.value for cap in loop.caps]) for loop in system.loops] == [("proved", [6])]
