"""Each sentence of an answer needs its ground."""

import json

import pytest

from kb import KnowledgeBase, projects
from kb.model.diagnosis import Finding
from kb.model.history import Build
from kb.render.about_failures import origin
from tests.samples import PROSE, WIDGET, traceback, write_entry

pytestmark = pytest.mark.usefixtures("only_private", "_keywords_only")
MESSAGE = {"message": "The widget has {count} sprockets left over"}
FIXED = [{"fixed": {"release": "0.26.0"}}]
CAUSES = [
    {"cause": "You added one.", "check": "Count yours.", "fix": "Take it out.", "made_by": "user"},
    {"cause": "Three is odd.", "check": "It says 3.", "fix": "Use four.", "when": ["has 3"]},
    {
        "cause": "It miscounted.",
        "check": "None is there.",
        "fix": "Count again.",
        "affected": FIXED,
    },
]


def through(*files, message=WIDGET):
    frames = "".join(f'  File "{file}", line 9, in step\n    go()\n' for file in files)
    return f"Traceback (most recent call last):\n{frames}tvm.error.InternalError: {message}\n"


SITE = "/home/ann/venv/lib/python3.11/site-packages"
APP = "/home/ann/acme-secret/app.py"
BY_USER = through(APP, f"{SITE}/tvm/relax/op/binary.py")
BY_IMPORTER = through(APP, f"{SITE}/tvm/relax/frontend/onnx/a.py", f"{SITE}/tvm/relax/op/binary.py")
IN_TILELANG = through(APP, f"{SITE}/tilelang/engine/lower.py")


@pytest.fixture
def said(kb):
    return lambda log, *options: " ".join(kb("search", *options, stdin=log).out.split())


def found(log, **options):
    return KnowledgeBase().search(log, **options).findings[0]


@pytest.mark.parametrize(
    ("fields", "outlook"),
    [
        ({"kind": "bug"}, "is affected; no fix is known."),
        ({"kind": "bug", "versions": {"affected": FIXED}}, "an upgrade helps: 0.26.0 fixes it."),
        (
            {"kind": "bug", "signatures": [MESSAGE, MESSAGE | {"affected": FIXED}]},
            "0.26.0 fixes it.",
        ),
        (
            {"kind": "bug", "versions": {"affected": [{"removed": {"release": "0.26"}}]}},
            "no release fixes it, and 0.26 removed the feature.",
        ),
        (
            {
                "kind": "bug",
                "scope": "family",
                "versions": {"affected": [{"removed": {"release": "0.26"}}]},
            },
            "is affected; 0.26 removed the feature.",
        ),
        ({"kind": "bug", "scope": "family"}, "TVM 0.25 is affected."),
        (
            {"scope": "family", "causes": CAUSES, "versions": {"affected": FIXED}},
            "is affected; 0.26.0 fixes one cause of this message, which may not be yours.",
        ),
        (
            {"scope": "family", "causes": CAUSES[2:] * 2, "versions": {"affected": FIXED}},
            "an upgrade helps: 0.26.0 fixes it.",
        ),
        ({"kind": "usage"}, "TVM 0.25 is affected."),
    ],
)
def test_what_is_said_of_later_releases(private, fields, outlook):
    write_entry(private, **fields)
    assert found(traceback(), tvm_version="0.25").matches[0].for_your_version.endswith(outlook)


def test_a_case_that_was_fixed_leaves_the_general_signature_standing(private, said):
    write_entry(private, signatures=[MESSAGE, MESSAGE | {"affected": FIXED}])
    assert found(traceback(), tvm_version="0.27").verdict == "known"
    assert "upgrade" not in said(traceback(), "--tvm-version", "0.27")
    write_entry(private, signatures=[MESSAGE | {"affected": FIXED}])
    assert found(traceback(), tvm_version="0.27").verdict == "related"


def test_a_case_that_was_fixed_says_so_first_and_lists_no_other_cause(private, said):
    write_entry(private, scope="family", causes=CAUSES, signatures=[MESSAGE | {"affected": FIXED}])
    text = said(BY_USER, "--tvm-version", "0.25")
    assert text.index("This case is fixed in 0.26.0") < text.index("Use four")
    assert "Take it out" not in text


def test_a_version_from_the_text_is_said_to_be_so(private, said):
    write_entry(private, versions={"affected": FIXED})
    assert "TVM 0.25.0 (read from your text) is affected" in said(f"TVM 0.25.0\n{traceback()}")
    assert found(f"It worked with TVM 0.27.0.\n{traceback()}").matches[0].version is None


@pytest.mark.parametrize(
    ("log", "version", "fixes"),
    [
        (BY_USER, "0.25", ["Use four.", "Take it out.", "Count again."]),
        (BY_IMPORTER, "0.25", ["Use four.", "Count again."]),
        (BY_USER.replace("has 3", "has 8"), "0.27", ["Take it out."]),
    ],
    ids=["user", "importer", "newer"],
)
def test_a_family_lists_the_causes_that_fit(kb, private, said, log, version, fixes):
    write_entry(private, scope="family", causes=CAUSES)
    result = json.loads(kb("search", "--json", "--tvm-version", version, stdin=log).out)
    [match] = result["findings"][0]["matches"]
    assert (match["scope"], [cause["fix"] for cause in match["causes"]]) == ("family", fixes)
    text = said(log, "--tvm-version", version)
    assert "This message has several causes" in text
    assert {cause["fix"] for cause in CAUSES if cause["fix"] in text} == set(fixes)


def test_several_causes_are_never_announced_with_nothing_after(private, said):
    unfit = [CAUSES[1] | {"when": ["has 8"]}]
    write_entry(private, scope="family", causes=unfit)
    assert "This message has several causes. Too many sprockets." in said(BY_USER)
    write_entry(private, scope="family", causes=unfit, signatures=[MESSAGE | {"affected": FIXED}])
    text = said(BY_USER, "--tvm-version", "0.25")
    assert "This case is fixed in 0.26.0" in text
    assert "several causes" not in text


def test_one_cause_goes_before_a_family(private):
    write_entry(private, "broad", scope="family", frequency="common")
    write_entry(private, "narrow", frequency="rare", twins=["broad"])
    assert [match.entry.id for match in found(traceback()).standing] == ["narrow", "broad"]


def test_a_call_that_tvm_made_is_not_the_user_s_to_change(kb, private, said):
    write_entry(private, fix_edits_call=True)
    assert (found(BY_USER).caller, found(BY_IMPORTER).caller) == ("user", "project")
    assert all(
        part in said(BY_USER) for part in ("Remove some", "The call to build", "tvm.build(0)")
    )
    for text in (said(BY_IMPORTER), kb("reply", stdin=BY_IMPORTER).out):
        assert "own ONNX importer made the failing call" in text
        assert not any(
            part in text for part in ("Remove some", "The call to build", "tvm.build(0)")
        )
    assert "Remove some" not in found(BY_IMPORTER).to_json()["matches"][0]["fix"]


def test_the_user_s_own_code_under_a_pass_is_theirs(private):
    write_entry(private)
    log = through(APP, f"{SITE}/tvm/relax/frontend/onnx/a.py", APP, f"{SITE}/tvm/relax/op/b.py")
    assert found(log).caller == "user"


def test_the_fix_suits_the_install(private, said):
    write_entry(private, fix_under={"tilelang": "Reinstall TileLang."})
    assert (found(IN_TILELANG).project, found(BY_USER).project) == ("tilelang", "tvm")
    assert ("Reinstall" in said(IN_TILELANG), "Remove some" in said(IN_TILELANG)) == (True, False)
    assert "Reinstall" not in said(BY_USER)


def test_each_project_s_version_holds_for_its_own_entries(kb, private):
    write_entry(
        private, project="tilelang", versions={"affected": [{"fixed": {"release": "0.1.5"}}]}
    )
    assert found(IN_TILELANG, tvm_version="0.27").matches[0].version is None
    [match] = found(f"tilelang 0.1.9\n{IN_TILELANG}").matches
    assert (match.stands, match.version.project, match.version.status) == (
        False,
        "TileLang",
        "fixed",
    )
    assert kb("list", "--ids", "--project", "tilelang").out == "widget\n"
    assert kb("list", "--ids", "--tvm-version", "0.1").out == ""


def test_another_project_s_shared_message_is_not_known_in_a_log_of_tvm(private):
    write_entry(private, project="tilelang")
    assert (found(IN_TILELANG).verdict, found(BY_USER).verdict) == ("known", "related")


NEARLY = "The widget is broken and has too many sprockets"


@pytest.mark.parametrize("message", [WIDGET, NEARLY], ids=["signature", "nearest"])
def test_a_relay_entry_is_not_offered_to_relax_or_to_a_tvm_without_relay(private, message):
    write_entry(
        private, tags=["relay"], versions={"affected": [{"removed": {"release": "0.20.0"}}]}
    )
    assert found(f"TVMError: {message}").matches
    assert found(f"TVMError: {message}", tvm_version="0.27").matches == ()
    assert found(BY_USER.replace(WIDGET, message)).matches == ()


def test_an_unknown_failure_says_whose_it_is_and_what_to_try(private, said):
    write_entry(private)
    log = "Error converting operator Gear, with inputs: [x]\n" + BY_IMPORTER.replace(
        WIDGET, "A & B"
    )
    text = said(log)
    for part in ("Operator Gear", "TVM failed while importing an ONNX model", "shape_dict"):
        assert part in text
    assert "https://github.com/apache/tvm/issues?q=A+B " in text
    assert "github.com/tile-ai/tilelang/issues?q=" in said(IN_TILELANG.replace(WIDGET, "A kettle"))


@pytest.mark.parametrize(
    ("log", "sentence"),
    [
        (
            through(APP, f"{SITE}/vllm/engine.py").replace("tvm.error.", ""),
            "not TVM's: it was raised in",
        ),
        (
            through(APP).replace("tvm.error.", "").replace(WIDGET, "A kettle"),
            "Nothing in this error",
        ),
        ("UserWarning: slow\nKilled", "lack of memory"),
        ("[ 50%] Building a.o\n[100%] Built target a\n0 errors", "holds no failure"),
        ("import tvm\n\nx = tvm.nd.array([1])\nprint(x)", "Run `kb scan FILE`"),
    ],
    ids=["library", "user", "killed", "success", "script"],
)
def test_what_is_not_tvm_s_is_said_plainly(kb, private, log, sentence):
    write_entry(private)
    ran = kb("search", stdin=log)
    assert (ran.code, sentence in " ".join(ran.out.split()), "github" in ran.out) == (
        1,
        True,
        False,
    )


def test_a_log_of_tvm_ffi_alone_is_not_dated_as_tvm_s(private):
    write_entry(private)
    finding = found(through(APP, f"{SITE}/tvm_ffi/module.py").replace("tvm.error.", ""))
    assert (finding.project, finding.build) == ("tvm-ffi", None)


def test_an_error_that_only_passes_through_tvm_ffi_is_the_library_s(private):
    write_entry(private)
    files = (APP, "python/tvm_ffi/cython/function.pxi", f"{SITE}/flashinfer/data/csrc/norm.cu")
    finding = found(through(*files).replace("tvm.error.", ""))
    assert (finding.verdict, finding.project, finding.error.library) == (
        "unknown",
        None,
        "FlashInfer",
    )


def test_the_report_has_the_error_the_frames_and_the_version_but_no_personal_path(kb, private):
    write_entry(private)
    paths = r"/data/ann/acme/m.onnx, C:\Users\Ann Lee\acme\w.bin and /home/ann"
    log = BY_IMPORTER.replace(WIDGET, f"Cannot read {paths}")
    post = kb("search", "--report", "--tvm-version", "0.26", stdin=log).out
    for part in (
        "Cannot read .../m.onnx",
        "w.bin",
        "tvm/relax/op/binary.py:9",
        "- TVM 0.26",
    ):
        assert part in post
    assert not any(private in post for private in ("/ann", "Ann", "Lee", "acme"))


def test_scores_twins_and_follow_on_warnings_need_verbose(private, said):
    write_entry(private, signatures=[MESSAGE | {"decides": True}])
    write_entry(private, "twin", twins=["widget"])
    warns = {"signatures": [{"message": "The builder was left open"}], "tags": ["follow-on"]}
    write_entry(private, "left-open", **warns)
    log = f"{traceback()}[10:00:00] /tvm/src/b.cc:1: Warning: The builder was left open\n"
    noise = ("score", "Not this", "left open")
    assert [part for part in noise if part in said(log)] == []
    assert [part for part in noise if part in said(log, "--verbose")] == list(noise)


def test_a_variable_that_only_shows_the_backtrace_is_no_part_of_the_fix(private):
    write_entry(private, run={"repro": {"env": {"TVM_BACKTRACE": "1", "GEARS": "3"}}})
    diff = KnowledgeBase().entry("widget").diff
    assert [line for line in diff if "export" in line] == ["-$ export GEARS=3"]


def test_the_terminal_the_post_and_the_page_say_the_same_in_one_order(kb, private, said):
    from kb.render import html
    from kb.render.answer import answer

    write_entry(private, prose=PROSE.replace("Too many", "<b>Too many</b>"))
    page = html.draw(answer(KnowledgeBase().search(BY_USER)))
    parts = (WIDGET, "is broken", "Remove some", "Too many", "All releases", "kb show widget")
    for text in (said(BY_USER), kb("reply", stdin=BY_USER).out, page):
        places = [text.index(part) for part in parts]
        assert places == sorted(places)
    assert "<b>" not in page


def test_all_advice_for_a_stage_that_shows_code_has_an_example_to_run():
    from kb.projects import stages

    rules = [rule for project in projects.every() for rule in stages.of(project.name).stages]
    advised = [rule for rule in rules if rule.stage.helps and "`kb " not in rule.stage.helps]
    assert len(advised) > 5
    assert [rule.stage.name for rule in advised if not rule.example] == []


@pytest.mark.parametrize(("project", "label"), [("tilelang", "Its TVM"), ("tvm", "")])
def test_only_a_project_that_bundles_tvm_has_its_tvm(project, label):
    build = Build(("0.22.0",), "2025-08-18", "2025-10-01")
    finding = Finding("unknown", None, project=project, build=build, project_build=build)
    assert [each.label for each in origin(finding, verbose=False)] == ["Build", label]
