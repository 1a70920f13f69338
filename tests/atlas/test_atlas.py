"""The atlas, built from a small history of the tests' own."""

import json
import sqlite3
import zlib
from contextlib import closing

import pytest

from kb import KnowledgeBase
from kb.atlas.build import build
from tests.atlas import history
from tests.samples import write_entry

NO_GEAR = "Check failed: gear < teeth_ (7 vs. 5) : The gearbox has no gear 7, so choose a lower one"
PEDAL = "This pedal is not connected to anything { at all"


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("atlas")
    tvm, commits = history.make_tvm(folder / "tvm")
    ffi, wheel = history.make_ffi(folder / "ffi"), history.make_wheel(folder)
    build(folder / "atlas.db", {"tvm": tvm.path, "tvm-ffi": ffi.path}, [wheel])
    return folder, commits


@pytest.fixture(autouse=True)
def _small_atlas(made, only_private, monkeypatch):
    monkeypatch.setenv("TVM_KB_ATLAS", str(made[0] / "atlas.db"))
    write_entry(only_private)


def find(log, **options):
    return KnowledgeBase().search(log, signatures_only=True, **options).findings[0]


def log_of(python=None, cpp=None, message=NO_GEAR, code="return shift(gear)", root="/w/tvm/python"):
    frame = f'  File "{root}/tvm/drive.py", line {python}, in drive\n    {code}\n' * bool(python)
    place = f'  File "/w/tvm/src/gears/box.cc", line {cpp}\n' * bool(cpp)
    return f"Traceback (most recent call last):\n{frame}{place}TVMError: {message}\n"


def test_a_message_is_located_and_followed_through_a_move():
    source = find(f"TVMError: {NO_GEAR}").source
    assert (source.function, source.path) == ("tvm::gears::Box::Shift", "src/engine/gearbox.cc")
    assert (source.line, source.first, source.last) == (9, "0.6.0", "0.9.0")
    assert (source.current, source.removed) == (True, None)


def test_the_link_is_to_the_line_in_the_users_own_version(made):
    source = find(log_of(cpp=9)).source
    commit = made[1]["0.6.0"]
    assert source.url == f"https://github.com/apache/tvm/blob/{commit}/src/gears/box.cc#L9"


def test_a_check_that_is_gone_names_its_commit_and_is_not_called_fixed(made):
    source = find(f"TVMError: {PEDAL}").source
    assert (source.function, source.last, source.current) == ("tvm::gears::Brake", "0.8.0", False)
    assert (source.removed.commit, source.removed.pr) == (made[1]["removal"], 34)
    assert "need not be a fix" in source.history


def test_a_shared_check_is_ambiguous_until_a_line_or_a_frame_decides():
    message = "Check failed: (oil != nullptr) is false:"
    source = find(f"TVMError: {message}").source
    assert (source.ambiguous, source.places, source.path) == (True, 2, None)
    assert find(log_of(cpp=23, message=message)).source.function == "tvm::gears::Brake"
    stack = f"TVMError: Traceback (most recent call last):\n  0: tvm::gears::Brake(int)\n{message}"
    assert find(stack).source.function == "tvm::gears::Brake"


@pytest.mark.parametrize(
    ("log", "via", "function"),
    [
        ("ValueError: No gear can reach 300 miles an hour", "message", "drive"),
        ("TVMError: Only the branch has this text", "message", "U"),
        (log_of(cpp=21, message=""), "line", "tvm::gears::Brake"),
        (
            "!!!!!!! Segfault encountered !!!!!!!\n  0: tvm::gears::Brake(int)",
            "frame",
            "tvm::gears::Brake",
        ),
        (
            'Traceback (most recent call last):\n  File "C:\\e\\tvm\\drive.py", line 15, in park\n'
            "    return slope.angle\nAttributeError: 'int' object has no attribute 'angle'",
            "line",
            "park",
        ),
    ],
)
def test_each_way_to_locate(log, via, function):
    source = find(log).source
    assert (source.via, source.function) == (via, function)


def test_of_two_wordings_that_fit_the_one_on_the_logged_line_is_taken():
    source = find("TVMError: [10:00:00] /w/src/horn.cc:2: The horn A is out of breath").source
    assert (source.line, source.first) == (2, "0.7.0")


def test_tvm_ffi_is_covered():
    source = find("TypeError: The function wants other arguments").source
    assert (source.repository, source.first) == ("apache/tvm-ffi", "0.1.0")


@pytest.mark.parametrize(
    "log",
    [
        f"dgl._ffi.base.DGLError: [10:00:00] /opt/dgl/src/gears/box.cc:9: {NO_GEAR}",
        f"Error: [10:00:00] C:\\dgl-0.5\\src\\gears\\box.cc:9: {NO_GEAR}",
        f"Error: [10:00:00] /opt/other/src/wheels.cc:9: {NO_GEAR}",
        'Traceback (most recent call last):\n  File "app.py", line 9, in drive\n    raise error\n'
        "ValueError: No gear can reach 300 miles an hour",
        "TVMError: The gearbox has no oil in it",
        "ValueError: not this",
    ],
)
def test_what_tvm_did_not_raise_is_not_located(log):
    finding = find(log)
    assert (finding.source, finding.build) == (None, None)


@pytest.mark.parametrize(
    ("python", "cpp", "versions", "earliest", "latest"),
    [
        (10, 11, ("0.7.dev",), "2020-02-01", "2020-03-01"),
        (11, 11, ("0.7.dev",), "2020-03-01", "2020-04-01"),
        (11, 13, ("0.7.dev", "0.7.0"), "2020-04-01", "2020-06-01"),
        (None, 11, ("0.7.dev",), "2020-02-01", "2020-04-01"),
    ],
)
def test_the_periods_of_the_frames_are_intersected(python, cpp, versions, earliest, latest):
    found = find(log_of(python, cpp)).build
    assert (found.versions, found.earliest, found.latest) == (versions, earliest, latest)


@pytest.mark.parametrize(("python", "cpp"), [(10, 13), (50, 11), (11, 500), (None, None)])
def test_a_patched_tree_or_a_bare_message_gets_no_date_but_is_located(python, cpp):
    finding = find(log_of(python, cpp))
    assert finding.build is None
    assert finding.source.function == "tvm::gears::Box::Shift"


def test_a_message_that_is_passed_on_is_dated_by_the_line_that_passes_it():
    finding = find(log_of(cpp=28))
    assert (finding.source.function, finding.build.latest) == (
        "tvm::gears::Box::Shift",
        "2020-04-01",
    )


def test_a_stated_version_or_one_in_a_path_narrows_the_estimate():
    assert find("TVM version: 0.7.0\n" + log_of(11, 13)).build.versions == ("0.7.0",)
    in_egg = log_of(11, 13, root="/env/tvm-0.7.dev1-py3.7-linux-x86_64.egg")
    assert find(in_egg).build.versions == ("0.7.dev",)
    assert find(log_of(10, 11), tvm_version="0.9").build.versions == ("0.7.dev",)


def test_the_wheel_adds_a_release_whose_cpp_is_unknown():
    log = (
        log_of(30, 15).replace("tvm/drive", "tvm/road/drive").replace("gears/box", "engine/gearbox")
    )
    found = find(log).build
    assert (found.versions, found.or_later) == (("0.10.0",), True)
    assert not find(log, tvm_version="0.10.0").build.or_later


def test_a_frame_in_tvm_ffi_rules_out_the_time_before_it():
    log = log_of().replace("TVMError", '  File "/e/tvm_ffi/module.py", line 3, in call\nTVMError')
    assert find(log).build.earliest >= "2020-06-01"


@pytest.mark.parametrize(
    ("affected", "said"),
    [
        ({"fixed": {"release": "0.8.0"}}, "an upgrade helps: 0.8.0 fixes it"),
        ({"removed": {"release": "0.8.0"}}, "no release fixes it"),
        ({"introduced": {"release": "0.9.0"}}, "outside these versions"),
    ],
)
def test_the_estimate_advises_on_upgrades_and_never_hides_a_match(kb, private, affected, said):
    signatures = [{"message": "The gearbox has no gear {gear}"}]
    write_entry(private, signatures=signatures, kind="bug", versions={"affected": [affected]})
    finding = find(log_of(10, 11))
    assert finding.verdict == "known"
    assert said in finding.matches[0].upgrade
    reply = kb("reply", stdin=log_of(10, 11)).out
    assert said in reply
    assert "src/gears/box.cc#L11" in reply
    assert "Probably TVM 0.7.dev" in reply


def test_a_limitation_is_not_said_to_outlast_an_upgrade(private):
    write_entry(private, signatures=[{"message": "The gearbox has no gear"}], kind="limitation")
    assert find(log_of(10, 11)).matches[0].upgrade.endswith("no fix is known.")


@pytest.mark.parametrize(
    ("error", "releases", "moved_to"),
    [
        (
            "AttributeError: module 'tvm' has no attribute 'park'",
            ("0.6.0", "0.7.0"),
            "tvm.road.park",
        ),
        (
            "ImportError: cannot import name 'park' from 'tvm' (/x)",
            ("0.6.0", "0.7.0"),
            "tvm.road.park",
        ),
        ("ModuleNotFoundError: No module named 'tvm.road'", ("0.8.0", "0.9.0", "0.10.0"), None),
        ("AttributeError: module \u2018tvm.road\u2019 has no attribute \u2018fly\u2019", (), None),
    ],
)
def test_a_missing_name_has_its_history(error, releases, moved_to):
    [name] = find(error).names
    assert (name.releases, name.moved_to) == (releases, moved_to)


def test_each_unsupported_operator_has_its_first_release():
    log = (
        'File "/w/tvm/relay/frontend/onnx.py", line 1, in from_onnx\n'
        "OpNotImplemented: The following operators are not supported for frontend ONNX: Wobble, Odd"
    )
    found = [(name.name, name.releases[:1]) for name in find(log).names]
    assert found == [("Wobble", ("0.7.0",)), ("Odd", ())]


def test_the_terminal_and_the_json_show_it(kb, monkeypatch):
    monkeypatch.setattr("kb.match.nearest.Nearest.search", lambda *_, **__: [])
    shown = kb("search", stdin=log_of(10, 11)).out
    assert "tvm::gears::Box::Shift, src/gears/box.cc:11 (0.7.dev)" in shown
    assert "Probably TVM 0.7.dev, from source of 2020-02-01 to 2020-03-01." in shown
    [finding] = json.loads(kb("search", "--json", stdin=log_of(10, 11)).out)["findings"]
    assert finding["source"].keys() >= {"path", "function", "first", "last"}
    assert finding["build"]["versions"] == ["0.7.dev"]


def test_gaps_and_drafts_use_the_location(kb, private, tmp_path):
    (tmp_path / "a.log").write_text(log_of(10, 11))
    (tmp_path / "b.log").write_text(log_of(cpp=9, message=NO_GEAR.replace("gear 7", "gear top")))
    [gap] = json.loads(kb("gaps", "--json", tmp_path / "a.log", tmp_path / "b.log").out)
    assert (gap["count"], gap["builds"]) == (2, ["0.6.0", "0.7.dev"])
    assert kb("import", tmp_path / "a.log", "--id", "gear").code == 0
    draft = (private / "gear/entry.md").read_text()
    assert 'function: "tvm::gears::Box::Shift"' in draft
    assert "# Probably TVM 0.7.dev" in draft


def place(**changes):
    known = {"function": "Box::Shift", "file": "src/gears/box.cc", "line": 9, "release": "0.6.0"}
    return {"root_cause": {"frames": [known | changes]}}


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        (place(), None),
        (place(release="0.30.0", line=500), None),
        (place(release="0.8.0"), "0.8.0 has no src/gears/box.cc; 0.6.0 to 0.7.0 do"),
        (place(line=21), "line 21 is not in Shift"),
        (place(release="0.6.5"), "there is no release 0.6.5"),
        ({"fixed": {"release": "0.8.0", "commit": "move", "pr": 12}}, None),
        ({"fixed": {"release": "0.8.0", "commit": "move", "pr": 13}}, "of pull request 12, not 13"),
        ({"fixed": {"release": "0.9.0", "commit": "move"}}, "is already in 0.8.0"),
        ({"fixed": {"release": "0.8.0", "commit": "removal"}}, "came after 0.8.0"),
    ],
)
def test_check_holds_an_entry_against_the_atlas(kb, made, private, fields, problem):
    if fixed := fields.get("fixed"):
        fields = {
            "versions": {"affected": [{"fixed": fixed | {"commit": made[1][fixed["commit"]]}}]}
        }
    write_entry(private, **fields)
    ran = kb("check")
    assert ran.code == bool(problem)
    assert (problem or "Errors: 0. Warnings: 0.") in ran.out


def test_check_warns_of_a_range_that_never_prints_the_message(kb, private):
    text = "This pedal is not connected to anything"
    versions = {"affected": [{"introduced": {"release": "0.9.0"}}]}
    write_entry(private, signatures=[{"message": text + " at all"}], versions=versions)
    assert "TVM has this message in 0.6.0 to 0.8.0" in kb("check").out


def test_the_command_builds_the_same_bytes_and_keeps_no_text(kb, made, tmp_path):
    folder, again = made[0], tmp_path / "again.db"
    inputs = [folder / "tvm", "--ffi", folder / "ffi", "--wheel", next(folder.glob("*.whl"))]
    ran = kb("atlas", "build", *inputs, "--output", again, "--jobs", 2)
    assert "the commits that lead to them: 0.10.0." in " ".join(ran.out.split())
    assert again.read_bytes() == (folder / "atlas.db").read_bytes()
    with closing(sqlite3.connect(again)) as database:
        held = b"".join(
            zlib.decompress(row[0]) for row in database.execute("SELECT data FROM parts")
        )
    assert b"Brake" in held
    assert [
        word for word in (b"pedal", b"miles", b"remark", b"slope", b"oil") if word in held
    ] == []


def test_a_bad_checkout_is_refused_and_the_old_atlas_kept(kb, made, tmp_path):
    untagged = history.Repository(tmp_path / "untagged")
    untagged.commit("2020-01-01", {"src/a.cc": ""})
    before = (made[0] / "atlas.db").read_bytes()
    for arguments, reason in (
        ([tmp_path / "nothing"], "cannot read the history"),
        ([untagged.path], "fetch the tags"),
        ([made[0] / "tvm", "--wheel", tmp_path / "a.whl"], "cannot read the wheel"),
        ([made[0] / "tvm", "--output", tmp_path / "no/atlas.db"], "cannot write"),
    ):
        ran = kb("atlas", "build", *arguments)
        assert (ran.code, reason in ran.err) == (2, True)
    assert (made[0] / "atlas.db").read_bytes() == before


@pytest.mark.parametrize("kept", [0, 100, 3000])
def test_a_damaged_atlas_costs_only_its_own_answers(kb, made, tmp_path, monkeypatch, kept):
    (tmp_path / "cut.db").write_bytes((made[0] / "atlas.db").read_bytes()[:kept])
    monkeypatch.setenv("TVM_KB_ATLAS", str(tmp_path / "cut.db"))
    ran = kb("search", stdin="TVMError: The widget has 3 sprockets left over")
    assert (ran.code, ran.err.count("Searching without the atlas")) == (0, 1)
