"""What puts an entry first when no signature matches, shown without the model."""

import pytest

from indexer.keywords import CoverageIndex, PhraseIndex
from kb import KnowledgeBase, logs
from tests.samples import PROSE, traceback, write_entry

pytestmark = pytest.mark.usefixtures("only_private", "_keywords_only")
PHRASES = [
    ["Function", "expects", "arguments, but", "were provided"],
    ["No module named 'kettle'"],
    ["No module named 'kettle.lid'"],
    ["Cannot open the tap"],
]


def nearest(text):
    return [match.entry.id for match in KnowledgeBase().search(text, top=2).findings[0].matches]


def test_a_phrase_scores_the_same_however_long_its_values_are():
    index = PhraseIndex.build(PHRASES)
    values = ", ".join(f"{at}: runtime.PackedFunc" for at in range(40))
    short, long = (
        f"Function f({x}) expects 9 arguments, but 8 were provided" for x in ("", values)
    )
    assert index.scores(short) == index.scores(long)
    assert index.scores(long)[0] > 0.5


@pytest.mark.parametrize(("module", "place"), [("kettle", 1), ("kettle.lid", 2)])
def test_the_longest_phrase_that_is_quoted_whole_wins(module, place):
    scores = PhraseIndex.build(PHRASES).scores(f"No module\nnamed `{module}`")
    assert scores.index(max(scores)) == place


def test_the_words_of_a_phrase_in_another_order_are_no_quotation():
    assert not any(PhraseIndex.build(PHRASES).scores("tap cannot the open"))


def test_the_very_spelling_counts_for_more_than_its_stem():
    same, stem, other = CoverageIndex.build(["tuned", "tuning", "kettle"]).scores("tuned")
    assert same > stem > other == 0


def test_a_message_that_is_cut_short_beats_one_that_only_has_its_words(private):
    message = "The kettle has more water than the tap can give to any cup in the house today"
    write_entry(private, "jumbled", signatures=[{"message": " ".join(message.split()[-2::-1])}])
    write_entry(private, "quoted", signatures=[{"message": message}])
    assert nearest(traceback(message.removesuffix(" today"))) == ["quoted", "jumbled"]


def test_of_two_like_entries_the_one_with_more_to_say_is_first(private):
    write_entry(private, "brief")
    write_entry(private, "wide", prose=PROSE.replace("Remove some.", "Oil it.\n\n" * 90))
    assert nearest("Why does my widget not build?") == ["wide", "brief"]


@pytest.mark.parametrize(
    ("message", "summary"),
    [
        ("/home/ann/env/lib/libtvm.so: no symbol boil", "libtvm.so: no symbol boil"),
        (r"Cannot load C:\Users\ann\build\tvm.dll", "Cannot load tvm.dll"),
        ("'tvm/runtime/registry.h' file not found", "'tvm/runtime/registry.h' file not found"),
        ("Range(0x86ceb70) has flag 0x10", "Range() has flag 0x10"),
    ],
)
def test_what_tells_only_of_a_machine_is_not_searched_for(message, summary):
    assert logs.read(f"TVMError: {message}").failures[0].summary == summary


def test_both_ends_of_a_long_message_are_searched_for():
    summary = logs.read(f"TVMError: Function f({'int, ' * 200}) wants 9").failures[0].summary
    assert (summary[:11], summary[-7:], len(summary) < 410) == ("Function f(", "wants 9", True)


@pytest.mark.parametrize(
    ("log", "offered"),
    [
        ("TVMError: The widget has sprockets", ["widget"]),
        (traceback("The widget has sprockets"), []),
    ],
    ids=["no stack", "a stack in TVM alone"],
)
def test_only_a_stack_rules_out_the_projects_that_run_tvm(private, log, offered):
    write_entry(private, project="tilelang")
    assert nearest(log) == offered


@pytest.mark.parametrize(
    "condition",
    [
        {"check": "kettle_level <= brim"},
        {"where": {"count": ["kettle_level", "brim"]}},
        {"also": ["kettle_level is {far} over the brim"]},
        {"frames": ["KettleLevel", "brim"]},
    ],
    ids=lambda condition: next(iter(condition)),
)
def test_all_that_a_signature_asks_of_a_log_is_searched(private, condition):
    signature = {"message": "The widget has {count} sprockets left over", **condition}
    write_entry(private, "other")
    write_entry(private, signatures=[signature])
    assert nearest("TVMError: brim < kettle_level") == ["widget"]
