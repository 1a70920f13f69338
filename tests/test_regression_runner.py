"""The parts of the runner of TVM's own tests that need no TVM."""

import pytest

from benchmarks.added_tests import without_other_tests
from benchmarks.finding.regressions import (
    may_reach_out,
    outcome_of,
    part_of,
    without_unused_imports,
)


def test_other_tests_are_blanked_and_lines_keep_their_numbers():
    kept = "def helper(): pass\ndef test_new():\n    helper()\n"
    source = "@slow(\n    1)\ndef test_old():\n    pass\n" + kept
    assert without_other_tests(source, ["test_new"]) == "\n" * 4 + kept


def test_a_quarter_of_the_pull_requests_is_set_aside():
    assert [part_of(pr) for pr in range(19840, 19844)] == ["held-out", "open", "open", "open"]


@pytest.mark.parametrize(
    ("log", "folder"),
    [
        ('File "/v/tvm/relax/op.py"\nValueError: bad axis', "raised"),
        ('File "/v/tvm/testing/utils.py"\nAssertionError: Not equal to tolerance', "wrong"),
        ('File "/v/tvm/ir/base.py", in assert_structural_equal\nValueError', "other-ir"),
        ('File "/v/onnx/checker.py"\nValidationError', "stopped-in-the-test"),
    ],
)
def test_only_an_error_from_tvm_counts_as_raised(log, folder):
    assert outcome_of("raised", log) == folder


def test_imports_that_no_test_uses_are_blanked_and_lines_keep_their_numbers():
    test = "def test_new(fixture):\n    tvm.build(relax)\n"
    source = (
        "from __future__ import annotations\nimport torchvision\nimport tvm.testing\n"
        "from tvm import (\n    relax,\n    rpc,\n)\nfrom helpers import fixture\n"
    )
    assert without_unused_imports(source + test) == (
        "from __future__ import annotations\n\nimport tvm.testing\n"
        "from tvm import relax\n\n\n\nfrom helpers import fixture\n" + test
    )


@pytest.mark.parametrize(
    ("path", "source", "skipped"),
    [
        ("relax/test_vm.py", "rpc.Server()", True),
        ("relax/test_vm.py", "download_testdata(address)", True),
        ("disco/test_session.py", "pass", True),
        ("relax/backend/adreno/test_ops.py", "pass", True),
        ("relax/test_vm.py", "build()  # as over RPC", False),
    ],
)
def test_a_file_that_may_reach_out_is_not_run(path, source, skipped):
    assert may_reach_out(f"tests/python/{path}", source) is skipped
