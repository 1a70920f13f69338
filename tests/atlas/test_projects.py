"""Projects that bundle TVM, and TVM's Java and TypeScript, in small histories."""

import zipfile

import pytest

from kb import KnowledgeBase
from kb.atlas.build import build
from tests.atlas import history
from tests.samples import write_entry

GEMM = """namespace tvm {{
namespace tl {{
void Split(int rows) {{
  ICHECK(rows % {} == 0) << "The rows cannot be shared among the warps";
}}
}}
}}
"""
ROWS = "Check failed: (rows % 16 == 0) is false: The rows cannot be shared among the warps"
PATCH = 'void Turbo() { LOG(FATAL) << "Only the fork has a turbocharger"; }\n'
JAVA = """package org.apache.tvm;

public class Device extends Base implements Closeable {
  @SuppressWarnings("unused")
  public void open(String name) throws IOException {
    throw new IllegalStateException("The door " + name + " is rusted shut");
  }
}
"""
SCRIPT = """export class Cache<T> implements Disposable {
  // It's a comment, with a brace {
  async load(options: { url: string }): Promise<T> {
    throw new Error(`The shelf ${options.url} has no "room" for another jar`);
  }
}
"""


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("projects")
    tvm, commits = history.make_tvm(folder / "tvm")
    runtimes = {
        "jvm/core/src/main/java/org/apache/tvm/Device.java": JAVA,
        "web/src/cache.ts": SCRIPT,
    }
    tvm.commit("2020-11-01", runtimes)
    tvm.git("clone", "-q", ".", folder / "fork")
    fork = history.Repository(folder / "fork")
    fork.git("checkout", "-q", commits["0.6.0"])
    pin = fork.commit("2020-01-10", {"src/turbo.cc": PATCH})
    tile = history.Repository(folder / "tilelang")
    tile.pin(pin)
    tile.commit("2020-02-01", {"src/op/gemm.cc": GEMM.format(16)}, tag="v0.1.0")
    tile.pin(commits["move"])
    tile.commit("2020-07-01", {"src/op/gemm.cc": "\n" + GEMM.format(16)}, tag="v0.1.1")
    title = "[Bugfix] Let few rows be shared among the warps (#5)"
    tile.commit("2020-07-02", {"src/op/gemm.cc": GEMM.format(8)}, title)
    wheel = folder / "tilelang-0.1.2-py3-none-any.whl"
    with zipfile.ZipFile(wheel, "w") as archive:
        member = zipfile.ZipInfo("tilelang/src/op/gemm.cc", (2020, 8, 1, 0, 0, 0))
        archive.writestr(member, "\n\n\n" + GEMM.format(8))
    build(folder / "atlas.db", {"tvm": tvm.path, "tilelang": tile.path}, [wheel], [fork.path])
    return folder, pin


@pytest.fixture(autouse=True)
def _small_atlas(made, only_private, monkeypatch):
    monkeypatch.setenv("TVM_KB_ATLAS", str(made[0] / "atlas.db"))
    write_entry(only_private)


def find(log):
    return KnowledgeBase().search(log, signatures_only=True).findings[0]


def raised_at(path, line, message):
    return f'Traceback (most recent call last):\n  File "{path}", line {line}\nTVMError: {message}'


def test_a_projects_own_error_is_located_and_dated_with_its_tvm_and_its_fix():
    finding = find(raised_at("/w/tilelang/src/op/gemm.cc", 5, ROWS))
    assert finding.source.place == "tvm::tl::Split, src/op/gemm.cc:5 (TileLang 0.1.1)"
    assert finding.source.url.startswith("https://github.com/tile-ai/tilelang/blob/")
    assert str(finding.project_build).startswith("Probably TileLang 0.1.1, from source of 2020-07")
    assert finding.build.versions == ("0.8.dev",)
    [change] = finding.changes
    assert (change.repository, change.pr, change.release) == ("tile-ai/tilelang", 5, "0.1.2")


def test_a_release_that_only_a_wheel_has_is_dated():
    found = find(raised_at("/w/tilelang/src/op/gemm.cc", 7, ROWS.replace("16", "8"))).project_build
    assert (found.versions, found.or_later) == (("0.1.2",), True)


def test_a_bare_message_that_only_one_project_has_is_that_projects():
    finding = find(f"InternalError: {ROWS}")
    assert (finding.project, finding.source.repository) == ("tilelang", "tile-ai/tilelang")


@pytest.mark.parametrize("line", ["Model tiny is not supported", "tl: unsupported configuration"])
def test_a_bare_line_of_common_words_is_not_located(line, monkeypatch):
    monkeypatch.delenv("TVM_KB_ATLAS")
    assert find(f"MLCChat, mlc_llm\n{line}").source is None


def test_a_stack_in_tvm_is_never_given_to_another_project():
    source = find(raised_at("/w/tvm/src/gears/box.cc", 500, ROWS)).source
    assert source.place == "src/gears/box.cc:500 (TVM, as the log names it)"


def test_an_error_in_the_bundled_tvm_dates_the_project_by_its_pin():
    message = "This pedal is not connected to anything { at all"
    finding = find(raised_at("/w/tilelang/3rdparty/tvm/src/gears/box.cc", 21, message))
    assert (finding.source.repository, finding.source.function) == (
        "apache/tvm",
        "tvm::gears::Brake",
    )
    assert finding.build.versions == ("0.6.0",)
    assert finding.project_build.versions[0] == "0.1.0"
    assert "0.1.1" not in finding.project_build.versions


def test_a_line_that_only_the_fork_has_links_to_the_fork(made):
    message = "Only the fork has a turbocharger"
    source = find(raised_at("/w/tilelang/3rdparty/tvm/src/turbo.cc", 1, message)).source
    assert source.url == f"https://github.com/TileLang/tvm/blob/{made[1]}/src/turbo.cc#L1"
    assert source.history == "This check is in the copy of TVM that TileLang 0.1.0 bundles."


def test_a_bare_message_that_only_the_fork_has_is_located_there():
    source = find("ValueError: Only the fork has a turbocharger").source
    assert (source.repository, source.bundled) == ("TileLang/tvm", True)


def test_a_java_exception_is_located_and_dated():
    finding = find(
        "java.lang.IllegalStateException: The door left is rusted shut\n"
        "\tat org.apache.tvm.Device.open(Device.java:6)\n\tat app.Main.run(Main.java:3)\n"
    )
    assert (finding.source.function, finding.source.line) == ("Device.open", 6)
    assert finding.build.earliest == "2020-11-01"


def test_a_typescript_error_is_located():
    source = find('Error: The shelf /a/b has no "room" for another jar').source
    assert (source.path, source.function, source.line) == ("web/src/cache.ts", "Cache.load", 4)


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({}, "Errors: 0. Warnings: 0."),
        ({"line": 40}, "line 40 is not in Split"),
        ({"file": "tilelang/src/op/copy.cc"}, "0.1.1 has no src/op/copy.cc"),
        ({"file": "mlc-llm/cpp/engine.cc"}, "Errors: 0. Warnings: 0."),
    ],
)
def test_check_holds_an_entry_against_its_own_project_and_only_warns(kb, private, changes, problem):
    place = {"function": "Split", "file": "tilelang/src/op/gemm.cc", "line": 5, "release": "0.1.1"}
    versions = {"affected": [{"fixed": {"release": "0.1.2"}}]}
    cause = {"frames": [place | changes]}
    log = raised_at("/w/tilelang/src/op/gemm.cc", 9, "The widget has 3 sprockets left over")
    write_entry(private, project="tilelang", versions=versions, root_cause=cause, log=log)
    ran = kb("check")
    assert (ran.code, problem in ran.out) == (0, True)


def test_the_command_takes_other_checkouts_and_forks(kb, made, tmp_path):
    folder = made[0]
    inputs = [folder / "tvm", "--fork", folder / "fork", "--wheel", next(folder.glob("*.whl"))]
    inputs += ["--jobs", 1, "--output", tmp_path / "a.db", "--checkout"]
    assert kb("atlas", "build", *inputs, f"tilelang={folder / 'tilelang'}").code == 0
    assert (tmp_path / "a.db").read_bytes() == (folder / "atlas.db").read_bytes()
    for option, reason in (("tilelang", "PROJECT=DIR"), ("tile=x", "there is no project 'tile'")):
        ran = kb("atlas", "build", *inputs, option)
        assert (ran.code, reason in ran.err) == (2, True)
