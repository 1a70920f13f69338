"""Long logs, and that no text makes the reader raise."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kb import logs
from kb.logs.condense import condense
from kb.logs.symbols import short_name
from kb.text import printable, redact
from tests.logs.test_layouts import CPP_STACKS, DIAGNOSTICS, PYTHON_STACKS
from tests.samples import IF_LOG, WIDGET, traceback

LINES = "".join([*CPP_STACKS.values(), *PYTHON_STACKS.values(), DIAGNOSTICS, IF_LOG]).split("\n")
FILLER = "[ 42%] Building CXX object CMakeFiles/objs.dir/src/file.cc.o\n"


@pytest.mark.parametrize("lines_before", [0, 17_189, 17_190, 34_379, 40_000, 70_000])
def test_an_error_anywhere_in_a_long_log_is_read_whole(lines_before):
    paste = logs.read(FILLER * lines_before + IF_LOG + FILLER * (70_000 - lines_before))
    assert paste.failures[0].frames == logs.read(IF_LOG).failures[0].frames
    assert len(paste.text) < 300_000


def test_repeats_do_not_push_a_later_error_out_of_a_long_log():
    noise = traceback("again") * 10_000
    messages = {f.message for f in logs.read(noise + traceback() + noise).failures}
    assert {"again", WIDGET} <= messages


@pytest.mark.slow
def test_of_very_many_failures_the_first_and_the_last_are_read():
    many = "".join(traceback(f"part {chr(0x4E00 + n)} broke.") for n in range(15_000))
    paste = logs.read(traceback("first.") + many + traceback("last."))
    assert [failure.message for failure in paste.failures[:2]] == ["last.", "first."]
    assert len(paste.text) <= 2**20 + 5


def test_warnings_do_not_push_an_error_out():
    noise = "".join(f"a.cc:1: warning: unused {chr(0x4E00 + n)}\n{FILLER * 9}" for n in range(4000))
    assert logs.read(noise + traceback() + noise).failures[0].message == WIDGET


def test_a_short_text_is_not_condensed():
    assert condense(["one\n", "two"]) == "one\ntwo"


def test_too_many_failures_are_counted():
    paste = logs.read("".join(traceback(f"number {n}.") for n in range(130)))
    assert (len(paste.failures), paste.omitted) == (100, 30)


@settings(max_examples=300)
@given(st.lists(st.one_of(st.sampled_from(LINES), st.text(max_size=20))), st.sampled_from("\n "))
def test_any_text_can_be_read(lines, separator):
    for failure in logs.read(separator.join(lines)).failures:
        assert failure.message == printable(failure.message)


@given(st.text("_ZNKSIELUlCDB0123456789tvm<>():", max_size=60))
def test_any_symbol_can_be_shortened(tail):
    assert " " not in short_name("_ZN" + tail) + short_name(tail)


def test_redact():
    text = '/home/ann/x "C:\\Users\\Bo\\y" /Users/cy/z /root/w /opt/root/v'
    assert (
        redact(text) == '/home/user/x "C:\\Users\\user\\y" /Users/user/z /home/user/w /opt/root/v'
    )


@pytest.mark.parametrize(
    ("line", "check", "message"),
    [
        ("check failed a.size() == n (3 vs. 4)", "a.size() == n", ""),
        ("Error: Check failed: b != 0 : Divide by zero", "b != 0", "Divide by zero"),
        ("Check failed: v < 1 << (n - 1) (9 vs. 8) : Too large", "v < 1 << (n - 1)", "Too large"),
        ("ValueError: K shape check failed: a != b", None, "K shape check failed: a != b"),
    ],
)
def test_a_check_is_read_as_people_retype_it(line, check, message):
    [failure] = logs.read(line).failures
    assert (failure.check, failure.message) == (check, message)


def test_words_that_only_say_a_check_failed_are_no_failure():
    assert not logs.read("check failed for two of the files").failures


def test_the_loggers_own_line_is_not_where_a_check_failed():
    frame = '  File "/t/logging.h", line 337, in tvm::runtime::detail::LogFatal::Entry::Finalize()'
    [failure] = logs.read(f"{frame}\nInternalError: Check failed: (a) is false:").failures
    assert failure.location is None


@pytest.mark.parametrize(
    ("above", "count"), [("", 1), ("I get this:\n", 1), ("The lid is stuck on the jar\n", 0)]
)
def test_a_line_above_a_javascript_stack_is_a_failure_unless_it_ends_a_message(above, count):
    log = f"{above}The jar has been put away\n    at Shelf.take (index.js?v=1:59:17)"
    assert len(logs.read(log).failures) == count
