"""How the failures that the runners find are counted."""

import json
from pathlib import Path

from benchmarks.finding.score import Answer, failure_of, row

ROOT = Path(__file__).parents[1]


def answer(failure, right, found, held_out=False):
    return Answer("models", failure, held_out, right, found)


def test_an_entry_from_the_held_out_part_counts_only_for_all_failures():
    answers = [answer("a", "old", "old", True), answer("b", "new", "new", True)]
    assert row("models", answers, ["new"]) == "| models | 0 of 0 | 1 of 2 | 2 of 2 |"


def test_a_failure_with_no_entry_stays_in_the_denominator():
    answers = [answer("a", None, None), answer("b", None, "other"), answer("c", "c", "c")]
    assert row("models", answers, []) == "| models | 1 of 3 | 0 of 0 | 1 of 3 |"


def test_a_failure_in_both_parts_counts_once_and_needs_every_log_right():
    answers = [answer("a", "a", None, True), answer("a", "a", "a")]
    assert row("models", answers, []) == "| models | 1 of 1 | 0 of 1 | 0 of 1 |"


def test_the_first_label_counts_and_a_case_without_one_is_its_own_failure():
    labels = {"narrow": {"cases": ["pad_edge*"]}, "wide": {"cases": ["pad*"]}}
    cases = ["pad_edge_1", "pad_wrap", "conv"]
    assert [failure_of(case, labels) for case in cases] == ["narrow", "wide", "conv"]


def test_the_labels_and_the_split_name_entries_that_exist():
    labels = json.loads((ROOT / "benchmarks/finding/labels.json").read_text())
    split = json.loads((ROOT / "benchmarks/finding/held_out.json").read_text())
    named = {label.get("entry") for source in labels.values() for label in source.values()}
    entries = {path.name for path in (ROOT / "entries").iterdir()}
    assert (named - {None}) | set(split["entries_from_held_out"]) <= entries
