import random

import pytest

from grader.common.stats import cohen_kappa, corrected_share, fleiss_kappa, wilson_interval


@pytest.mark.parametrize(
    ("successes", "total", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (20, 20, (0.8389, 1)), (0, 0, (0, 1))],
)
def test_wilson_interval(successes, total, interval):
    assert wilson_interval(successes, total) == pytest.approx(interval, abs=1e-4)


def test_cohen_kappa():
    pairs = [("y", "y")] * 20 + [("y", "n")] * 5 + [("n", "y")] * 10 + [("n", "n")] * 15
    assert cohen_kappa(pairs) == pytest.approx(0.4)


def test_fleiss_kappa_ignores_items_with_one_rater():
    # Observed agreement is 2/3, and chance agreement 1/2.
    assert fleiss_kappa(["aaa", "aab", "abb", "bbb", "a"]) == pytest.approx(1 / 3)


def test_kappa_is_undefined_without_variety():
    assert [cohen_kappa([]), cohen_kappa([("a", "a")]), fleiss_kappa([]), fleiss_kappa(["aa", "aa"])] == [None] * 4


def coverage(total, checked, share, miss_rate, false_rate, trials=600):
    """How often the corrected interval, and Wilson's of the machine's share, hold the list's true share."""
    draw = random.Random(total * checked)
    corrected = naive = 0
    for _ in range(trials):
        truth = [draw.random() < share for _ in range(total)]
        machine = [is_hit != (draw.random() < (miss_rate if is_hit else false_rate)) for is_hit in truth]
        errors = [truth[index] - machine[index] for index in draw.sample(range(total), checked)]
        found = corrected_share(sum(machine), total, checked, errors.count(1), errors.count(-1))
        low, high = wilson_interval(sum(machine), total)
        corrected += found.low <= sum(truth) / total <= found.high
        naive += low <= sum(truth) / total <= high
    return corrected / trials, naive / trials


@pytest.mark.parametrize(
    "study",
    [
        (50, 10, 0.5, 0.4, 0.02),
        (50, 45, 0.5, 0.3, 0.0),
        (300, 15, 0.05, 0.0, 0.05),
        (300, 30, 0.4, 0.25, 0.03),
        (500, 100, 0.1, 0.05, 0.1),
        (500, 40, 0.9, 0.04, 0.0),
    ],
)
def test_corrected_intervals_cover_the_truth_where_naive_ones_do_not(study):
    corrected, naive = coverage(*study)
    assert corrected >= 0.93 and naive < 0.8


def test_a_corrected_share_moves_by_the_audits_net_error_and_says_what_would_halve_it():
    found = corrected_share(300, 1000, 50, missed=7, false=2)
    assert found.estimate == pytest.approx(0.4)
    larger = 50 + found.more_to_halve
    later = corrected_share(300, 1000, larger, round(larger * 8 / 52) - 1, round(larger * 3 / 52) - 1)
    assert later.high - later.low == pytest.approx((found.high - found.low) / 2, rel=0.05)


def test_a_list_that_was_checked_whole_is_known_exactly():
    assert corrected_share(3, 10, 10, missed=2, false=0) == (0.5, 0.5, 0.5, 0)
