"""Naming the commit that fixed a failure, in a small history of the tests' own."""

import pytest

from kb import KnowledgeBase
from kb.atlas.build import build
from tests.atlas.history import Repository
from tests.samples import write_entry

ONNX = "python/tvm/relax/frontend/onnx/onnx_frontend.py"
EXPORT = "python/tvm/relax/frontend/torch/exported_program_translator.py"
LIMIT = """        if slope.ndim > 1:
            raise ValueError("Unsupported slope of the ramp")
"""
HORN = 'void Honk() { LOG(FATAL) << "The horn is out of breath"; }\n'
BELL = 'void Ring() {{ ICHECK({}) << "The bell has lost its clapper"; }}\n'
LAMP = 'void Shine() {{ {}LOG(FATAL) << "The lamp has burnt its wick"; }}\n'


def frontend(limit=LIMIT, *more):
    table = "".join(f'        "{name}": {name},\n' for name in ("Ramp", *more))
    return (
        f"class Ramp:\n    def convert(slope):\n{limit}        return slope\n\n\n"
        f"def _get_convert_map():\n    return {{\n{table}    }}\n"
    )


RAMP = f"""Error converting operator Ramp, with inputs: [x]
Traceback (most recent call last):
  File "/w/tvm/{ONNX}", line 4, in convert
    raise ValueError("Unsupported slope of the ramp")
ValueError: Unsupported slope of the ramp
"""
UNSUPPORTED = (
    'File "/w/tvm/relax/frontend/onnx/onnx_frontend.py", line 1, in from_onnx\n'
    "OpNotImplemented: The following operators are not supported for frontend ONNX: "
)


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("changes")
    tvm = Repository(folder / "tvm")
    first = {
        ONNX: frontend(),
        EXPORT: 'def create_convert_map():\n    return {"lstm.input": 1}\n',
        "src/horn.cc": HORN,
        "src/bell.cc": BELL.format("size > 1"),
        "src/lamp.cc": LAMP.format(""),
    }
    tvm.commit("2020-01-01", first, tag="v0.6.0")
    test = {"tests/python/test_onnx.py": "def test_ramp_slope():\n    pass\n"}
    title = "Fix the slope of Ramp (#11)\n\nValueError: Unsupported slope of the ramp\nFixes #7"
    fix = tvm.commit("2020-01-05", {ONNX: frontend("")} | test, title)
    moved = {"src/horn.cc": None, "src/sound/horn.cc": HORN}
    tvm.commit("2020-01-06", moved, "Fix where the horn is out of breath (#12)")
    tvm.commit("2020-01-07", {"src/lamp.cc": LAMP.format("Trim(); ")}, "Fix the lamp's wick (#13)")
    tvm.commit("2020-01-08", {"src/lamp.cc": LAMP.format("")}, 'Revert "Fix it (#13)" (#14)')
    tvm.git("checkout", "-q", "-b", "release")
    bell = {"src/bell.cc": BELL.format("size > 0")}
    tvm.commit("2020-02-01", bell, "Fix the bell that lost its clapper (#15)", tag="v0.7.0")
    tvm.git("checkout", "-q", "main")
    tvm.commit("2020-01-20", bell, "Fix the bell that lost its clapper (#15)")
    tvm.commit("2020-02-10", {ONNX: frontend("", "Wobble")}, "Support Wobble (#16)", tag="v0.8.0")
    tvm.commit("2020-02-11", {ONNX: frontend("", "Wobble", "Twirl")}, "Support Twirl (#17)")
    build(folder / "atlas.db", {"tvm": tvm.path})
    return folder, fix


@pytest.fixture(autouse=True)
def _small_atlas(made, only_private, monkeypatch):
    monkeypatch.setenv("TVM_KB_ATLAS", str(made[0] / "atlas.db"))
    write_entry(only_private)


def find(log, version=None):
    return KnowledgeBase().search(log, signatures_only=True, tvm_version=version).findings[0]


@pytest.mark.parametrize("version", [None, "0.6.0"])
def test_the_fix_is_named_with_its_release_and_its_grounds(made, version):
    [change] = find(RAMP, version).changes
    assert (change.pr, change.commit, change.date) == (11, made[1], "2020-01-05")
    assert (change.release, change.probable) == ("0.7.0", True)
    assert change.url == "https://github.com/apache/tvm/pull/11"
    assert {
        "It removed or changed the line that raises this error.",
        "It changed Ramp.convert, which raises this error.",
        "It changed a converter or legalizer of Ramp.",
        "It refers to issue 7.",
    } <= set(change.evidence)


@pytest.mark.parametrize("version", ["0.7.0", "0.8.0", "0.30.0"])
def test_a_change_that_the_stated_version_has_is_not_offered(version):
    assert find(RAMP, version).changes == ()


def test_a_move_is_not_offered_whatever_it_calls_itself():
    finding = find("TVMError: The horn is out of breath", "0.6.0")
    assert (finding.source.function, finding.changes) == ("Honk", ())


def test_a_fix_that_was_taken_back_is_not_offered():
    finding = find("TVMError: The lamp has burnt its wick", "0.6.0")
    assert finding.source.function == "Shine"
    assert 13 not in [change.pr for change in finding.changes]


def test_a_release_whose_branch_took_a_later_commit_has_it():
    log = "TVMError: Check failed: (size > 1) is false: The bell has lost its clapper"
    assert [(each.pr, each.release) for each in find(log, "0.6.0").changes] == [(15, "0.7.0")]
    assert find(log, "0.7.0").changes == ()


@pytest.mark.parametrize(
    ("operator", "pr", "release"), [("Wobble", 16, "0.8.0"), ("Twirl", 17, None)]
)
def test_an_unsupported_operator_gets_the_commit_that_adds_it(operator, pr, release):
    change = find(UNSUPPORTED + operator).changes[0]
    assert (change.pr, change.release, change.probable) == (pr, release, True)
    assert change.evidence[0] == f"It added a converter for {operator}."


def test_an_operator_that_only_main_converts_is_not_denied():
    [name] = find(UNSUPPORTED + "Twirl").names
    assert name.text.endswith("has had a converter for it only in commits between releases.")


def test_an_operator_has_its_later_release_or_its_other_importer():
    wobble, lstm = find(UNSUPPORTED + "Wobble, LSTM").names
    assert (wobble.importer, wobble.since, wobble.others) == ("from_onnx", "0.8.0", ())
    assert (wobble.added_after("0.6.0"), wobble.added_after("0.8.0")) == ("0.8.0", None)
    assert lstm.since is None
    assert list(map(str, lstm.others)) == [
        "from_exported_program converts lstm.input in 0.6.0 and later."
    ]


@pytest.mark.parametrize(("pr", "shown"), [(11, [11]), (16, [])])
def test_an_entry_that_names_the_fix_is_not_contradicted(private, pr, shown):
    versions = {"affected": [{"fixed": {"release": "0.7.0", "pr": pr}}]}
    write_entry(
        private, signatures=[{"message": "Unsupported slope of the ramp"}], versions=versions
    )
    assert [change.pr for change in find(RAMP).changes] == shown


@pytest.mark.parametrize(("release", "shown"), [("0.7.0", [11]), ("0.8.0", [])])
def test_a_change_is_left_out_if_the_entry_knows_its_release_to_fail(private, release, shown):
    signatures = [{"message": "Unsupported slope of the ramp"}]
    versions = {"affected": [{"fixed": {"release": release}}]}
    write_entry(private, kind="bug", signatures=signatures, versions=versions)
    assert [change.pr for change in find(RAMP).changes] == shown


@pytest.mark.parametrize(("end", "shown"), [("fixed", [11]), ("removed", [])])
def test_no_change_fixed_what_lasted_until_its_feature_was_removed(private, end, shown):
    signatures = [{"message": "Unsupported slope of the ramp"}]
    versions = {"affected": [{end: {"release": "0.7.0"}}]}
    write_entry(private, kind="bug", signatures=signatures, versions=versions)
    assert [change.pr for change in find(RAMP).changes] == shown
