import random
import re
import string
import subprocess
import sys
import uuid

import pytest

from grader.masking import MASK, mask, masked_lines
from tests.masking.cases import KEPT, MIXED, POSSIBLE, SURE, WORD

PLACES = [place for places in SURE.values() for place in places]


@pytest.mark.parametrize("secret", [WORD, MIXED, "$ummer/24!x", "48151623"])
@pytest.mark.parametrize("place", PLACES)
def test_whatever_stands_where_a_credential_goes_is_masked(place, secret):
    masked = mask(place.replace("§", secret))
    assert masked == place.replace("§", MASK)
    assert mask(masked) == masked


@pytest.mark.parametrize("place", POSSIBLE)
def test_in_a_doubtful_place_only_what_could_be_a_password_is_masked(place):
    assert mask(place.replace("§", MIXED)) == place.replace("§", MASK)
    assert mask(place.replace("§", "summary")) == place.replace("§", "summary")


@pytest.mark.parametrize(
    ("place", "secret"),
    [
        ("UID=me;PWD=§;", "{a;b}}c7}"),
        ("db: {user: app, password: §}", WORD),
        ("password: §", "Ab(9!x"),
        ("pwd: §", r"\a\b12"),
    ],
)
def test_a_value_with_signs_of_its_own_around_it_is_masked_whole(place, secret):
    assert mask(place.replace("§", secret)) == place.replace("§", MASK)


@pytest.mark.parametrize("text", KEPT)
def test_what_a_grade_needs_is_kept(text):
    assert mask(text) == text


@pytest.mark.parametrize(
    "alphabet",
    ["0123456789abcdef", string.ascii_lowercase + string.digits, string.ascii_letters + string.digits + "-_"],
)
def test_a_random_key_is_masked_with_nothing_around_it(alphabet):
    chance = random.Random(7)
    for _ in range(100):
        key = "".join(chance.choices(alphabet, k=chance.randint(32, 64)))
        assert mask(f'x = "{key}"') == f'x = "{MASK}"'
        assert mask(f"https://example.org/v1/{key}/search") == f"https://example.org/v1/{MASK}/search"
    assert mask(f"f('{uuid.UUID(int=chance.getrandbits(128))}')") == f"f('{MASK}')"


def test_a_published_shape_is_masked_though_it_does_not_look_random():
    body = "tatatatatatatatatatatatatatatatata22"
    assert (mask(f"f('ghp_{body}')"), mask(f"f('abc_{body}')")) == (f"f('ghp_{MASK}')", f"f('abc_{body}')")


def test_ordinary_code_does_not_load_the_library_of_shapes():
    code = "import sys; from grader.masking import mask; mask(sys.argv[1]); print('detect_secrets' in sys.modules)"
    text = "\n".join([*KEPT, "@modelcontextprotocol/sdk"])
    assert subprocess.check_output([sys.executable, "-c", code, text], text=True) == "False\n"


def test_shuffled_pieces_of_code_keep_their_lines():
    chance = random.Random(3)
    pieces = re.findall(r"[\w-]+|.", "\n".join([*PLACES, *KEPT, "\\d é İ \r \ud800"]).replace("§", MIXED), re.DOTALL)
    for _ in range(3000):
        starts = [chance.randrange(len(pieces)) for _ in range(6)]
        text = "".join(piece for start in starts for piece in pieces[start : start + chance.randint(1, 6)])
        assert mask(text).count("\n") == text.count("\n")


def test_chosen_lines_hold_no_secret_and_keep_their_numbers():
    text = "".join(place.replace("§", WORD) + "\n" + "step()\n" * 100 for place in PLACES)
    whole = dict(enumerate(mask(text).split("\n"), 1))
    numbers = {number for number, line in enumerate(text.split("\n"), 1) if WORD in line}
    assert len(whole) == text.count("\n") + 1
    assert masked_lines(text, numbers) == {number: whole[number] for number in numbers}
    assert WORD not in mask(text)
