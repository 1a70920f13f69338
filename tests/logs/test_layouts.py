"""The reader on each layout of stack and message."""

import pytest

from kb import Frame, logs
from tests.samples import WIDGET, traceback


def only(text):
    [failure] = logs.read(text).failures
    return failure


def functions(failure):
    return [frame.function for frame in failure.frames]


CPP_STACKS = {
    "error first": """\
[10:00:00] /x/tvm/dmlc-core/include/dmlc/logging.h:308: [10:00:00] src/w.cc:27: It broke

Stack trace returned 4 entries:
[bt] (0) /x/libtvm.so(_ZN4dmlc15LogMessageFatalD1Ev+0x29) [0x7f01]
[bt] (1) /x/libtvm.so(_ZN3tvm5InnerERKNS_4ExprE+0x10) [0x7f02]
[bt] (2) /x/libtvm.so(_ZN3tvm5OuterEv+0x10) [0x7f03]
[bt] (3) /x/libtvm.so(TVMFuncCall+0x5e) [0x7f04]
""",
    "linux": """\
tvm._ffi.base.TVMError: Traceback (most recent call last):
  [bt] (3) /x/libtvm.so(+0x1f00) [0x7f04]
  [bt] (2) /x/libtvm.so(tvm::Outer()+0x28) [0x7f03]
  [bt] (1) /x/libtvm.so(tvm::Inner(tvm::Expr const&)+0x4f) [0x7f02]
  [bt] (0) /x/libtvm.so(dmlc::LogMessageFatal::~LogMessageFatal()+0x43) [0x7f01]
  File "src/w.cc", line 27
TVMError: It broke
""",
    "macos": """\
  [bt] (2) 3   libtvm.dylib   0x0000000112be2938 tvm::Outer() + 56
  [bt] (1) 2   libtvm.dylib   0x0000000112347515 tvm::Inner(tvm::Expr const&) const + 469
  [bt] (0) 1   libtvm.dylib   0x0000000112116d6f dmlc::LogMessageFatal::~LogMessageFatal() + 111
  File "src/w.cc", line 27
TVMError: It broke
""",
    "numbered": """\
tvm._ffi.base.TVMError: Traceback (most recent call last):
  4: ffi_call
  3: 0x00007fb285ad940d
  2: tvm::Outer()
        at src/o.cc:3
  1: tvm::relay::ExprVisitor::VisitExpr(tvm::RelayExpr const&)
  0: tvm::Inner(tvm::Expr const&)
  File "src/w.cc", line 27
TVMError: It broke
""",
    "as python": """\
Traceback (most recent call last):
  File "python/tvm_ffi/cython/function.pxi", line 1038, in tvm_ffi.core.Function.__call__
  File "<unknown>", line 0, in tvm::Outer()
  File "src/w.cc", line 27, in virtual std::vector<int> tvm::Inner(const T&) [with T = int]
tvm.error.InternalError: It broke
""",
    "terminate": """\
terminate called after throwing an instance of 'tvm::runtime::InternalError'
  what():  [10:00:00] src/w.cc:27:
---------------------------------------------------------------
An error occurred during the execution of TVM.
For more information, please see: https://tvm.apache.org/docs/errors.html
---------------------------------------------------------------
  Check failed: (ok) is false: It broke
Stack trace:
  0: tvm::Inner(int)
  1: tvm::Outer()
Aborted (core dumped)
""",
}


@pytest.mark.parametrize("layout", CPP_STACKS)
def test_cpp_stack(layout):
    failure = only(CPP_STACKS[layout])
    assert (failure.message, failure.location) == ("It broke", "src/w.cc:27")
    assert functions(failure) == ["tvm::Outer", "tvm::Inner"]
    assert failure.severity == "fatal"


PYTHON_STACKS = {
    "carets": """\
Traceback (most recent call last):
  File "a.py", line 1, in outer
    x = inner()
        ^^^^^^^
  File "b.py", line 2, in inner
    raise ValueError("KeyError: not this")
ValueError: It broke
""",
    "pytest long": """\
=================== FAILURES ===================
___________________ outer ___________________

    def outer():
>       inner()

a.py:1:
_ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _

    def inner():
        if never:
            fail("KeyError: not this")
>       raise ValueError(text)
E       ValueError: It broke

b.py:2: ValueError
=========== short test summary info ===========
FAILED a.py::outer - ValueError: It br...
""",
    "pytest short": """\
___________________ outer ___________________
a.py:1: in outer
    inner()
b.py:2: in inner
    raise ValueError(text)
E   ValueError: It broke
""",
    "old ipython": """\
---------------------------------------------------------------------------
ValueError                                Traceback (most recent call last)
<ipython-input-2-4fbc9b21ba7b> in outer()
----> 1 inner()

~/b.py in inner(model, shape)
      1     msg = "KeyError: not this"
----> 2     raise ValueError(msg)
      3     # more

ValueError: It broke
""",
    "new ipython": """\
ValueError                                Traceback (most recent call last)
File ~/a.py:1, in outer()
----> 1 inner()

File ~/b.py:2, in inner(model)
----> 2     raise ValueError(msg)

ValueError: It broke
""",
    "worker": """\
Process Worker-1:
[rank0]: Traceback (most recent call last):
[rank0]:   File "a.py", line 1, in outer
[rank0]:     inner()
[rank0]:   File "b.py", line 2, in inner
[rank0]:     raise error
[rank0]: ValueError: It broke
""",
}


@pytest.mark.parametrize("layout", PYTHON_STACKS)
def test_python_stack(layout):
    paste = logs.read(PYTHON_STACKS[layout])
    [failure] = paste.failures
    assert (failure.type, failure.message) == ("ValueError", "It broke")
    assert [(f.function, f.line) for f in failure.frames] == [("outer", 1), ("inner", 2)]
    assert "not this" not in paste.loose


@pytest.mark.parametrize(
    "log",
    [
        '!!!!!!! Segfault encountered !!!!!!!\n  File "<unknown>", line 0, in tvm::inner(int)\n'
        '  File "Objects/call.c", line 214, in _PyObject_MakeTpCall\n'
        '  File "<unknown>", line 0, in tvm::outer()\nSegmentation fault (core dumped)\n',
        "Fatal Python error: Segmentation fault\n\nCurrent thread 0x7f (most recent call first):\n"
        '  File "b.py", line 2 in inner\n  File "a.py", line 1 in outer\n',
    ],
)
def test_a_crash_lists_its_innermost_frame_first(log):
    failure = only(log)
    assert failure.message == "Segmentation fault"
    assert [name.removeprefix("tvm::") for name in functions(failure)] == ["outer", "inner"]


@pytest.mark.parametrize(
    "log",
    [
        "TVMError: [11:28:52] E:\\tvm\\src\\w.cc:83: It broke\n"
        "Stack trace not available when DMLC_LOG_STACK_TRACE is disabled at compile time.",
        "libc++abi: terminating due to uncaught exception of type tvm::runtime::InternalError: "
        "[12:40:11] /x/w.cc:241: It broke",
        "tvm.error.RPCError: Error caught from RPC call:\n[10:00:00] /x/w.cc:9: It broke",
        "MeasureResult(costs=(RuntimeError('Traceback (most recent call last):\\n  0: tvm::F()\\n"
        '  File "w.cc", line 9\\nTVMError: It broke\\n\\n\'),), error_no=4)',
        "org.apache.tvm.Base$TVMError: InternalError: It broke\n"
        "\tat org.apache.tvm.Base.checkCall(Base.java:173)",
        "2024-08-09 16:42:45.557  7579-7579  TVM_RUNTIME  ai.mlc.app  A  "
        "/x/w.cc:2: TVMError: It broke",
        "Uncaught (in promise) LinkError: It broke",
        "InternalError: Check failed: (false) is false: [09:11:55] /x/w.h:80: InternalError: "
        "Check failed: (ok) is false: It broke",
        "RuntimeError : It broke",
        "[09:10:10] /x/w.cc:759: Fatal: It broke",
        "TVMError: The source maps are not populated for this module. Please use `AnnotateSpans` "
        "to attach source maps for error reporting.\nError: It broke",
        "When I build it I get TVMError: It broke",
    ],
)
def test_wrappers_come_off(log):
    assert only(log).message == "It broke"


@pytest.mark.parametrize(
    "spelling",
    [
        "a.b() != nullptr It broke: badly",
        "a.b() != nullptr: It broke: badly",
        "a.b() != nullptr == false: It broke: badly",
        "(a.b() != nullptr) is false: It broke: badly",
        "a.b() != nullptr (1 vs. 2) : It broke: badly",
    ],
)
def test_one_check_in_each_spelling(spelling):
    failure = only(f"TVMError: Check failed: {spelling}")
    assert (failure.check, failure.message) == ("a.b() != nullptr", "It broke: badly")


def test_a_compiler_s_output_is_part_of_the_message():
    failure = only(traceback("Compilation error:\nld: bad file\ncollect2: error: ld returned 1"))
    assert failure.message == "Compilation error:\nld: bad file\ncollect2: error: ld returned 1"


def test_a_cmake_error_runs_over_blank_lines():
    log = "CMake Error at a.txt:1 (f):\n  The folder\n\n    /x\n\n  is empty.\n\n-- Configuring"
    assert only(log).message.splitlines()[1:] == ["The folder", "/x", "is empty."]


@pytest.mark.parametrize("indent", ["  ", ""])
@pytest.mark.parametrize("text", ["Could NOT find Stove (missing: LID)", "Can not light the stove"])
def test_a_cmake_error_s_text_may_begin_like_a_question(indent, text):
    log = f"CMake Error at FindStove.cmake:2 (message):\n{indent}{text}\n\nCould you help me?"
    assert only(log).message.splitlines()[1:] == [text]


@pytest.mark.parametrize("width", [70, 80, 120])
def test_a_cmake_error_is_not_joined_to_a_line_as_wide_as_a_terminal(width):
    log = f"{'-- SOURCE: /':x<{width}}\nCMake Error at a.txt:1 (f):\n  It is cold."
    assert only(log).message == "CMake Error at a.txt:1 (f):\nIt is cold."


def test_a_dialog_s_title_is_not_the_main_failure():
    log = "Error: Chat failed\n\nStack trace:\norg.apache.tvm.Base$TVMError: It broke"
    assert logs.read(log).failures[0].message == "It broke"


@pytest.mark.parametrize("below", ["[ 42%] Building a.o", "make: *** [all] Error 1", "/x/y done"])
def test_other_output_is_not_part_of_the_message(below):
    assert logs.read(traceback("It broke.") + below).failures[0].message == "It broke."


def test_an_old_fatal_line_comes_before_a_warning_of_the_same_form():
    log = "[10:00:00] a.cc:1: not on\n[10:00:01] /x/dmlc/logging.h:308: [10:00:01] b.cc:2: It broke"
    assert logs.read(log).failures[0].message == "It broke"


def test_a_kernel_s_source_is_not_the_message():
    log = traceback('#include <a.h>\n\nextern "C" void f() {\n}\n\nCompilation error:\nnvcc: no')
    assert only(log).message == "Compilation error:\nnvcc: no"


@pytest.mark.parametrize(
    "error",
    [
        'k.cu(9): error: identifier "x" is undefined',
        "ptxas k.ptx, line 7; error   : Illegal modifier",
    ],
)
def test_nvcc_warnings_do_not_crowd_out_its_error(error):
    warnings = (
        'a.h(3): warning #550-D: variable "v" was set but never used\n  int v;\n      ^\n\n' * 90
    )
    log = traceback(f"#include <a.h>\n\nCompilation error:\n{warnings}{error}")
    assert only(log).message == f"Compilation error:\n{error}"


def test_nvcc_warnings_stay_when_no_error_follows():
    warning = "a.h(3): warning #550-D: unused"
    assert only(traceback(f"Compilation error:\n{warning}")).message.endswith(warning)


def test_an_ir_dump_is_left_out():
    log = traceback(
        "An error occurred in the schedule primitive 'split'.\n\nThe IR with diagnostic is:\n"
        "Access path: <root>\n# from tvm.script import ir as I\n    # tir.For#0\n"
        "    for i in range(4):\n    ^^^^^^^^^^^^^^^^^^\nError message: Bad factors"
    )
    assert only(log).message.splitlines()[1:] == ["Error message: Bad factors"]


def test_an_annotated_program_keeps_only_its_annotations():
    log = traceback(
        "\nError(s) have occurred. The program has been annotated with them:\n\nIn `main`:\n"
        "  %0 = negative(%x);\n  %1 = add(%0, %y) Incompatible broadcast type A and B; ;\n}"
    )
    assert only(log).message.splitlines()[1:] == [
        "%1 = add(%0, %y) Incompatible broadcast type A and B; ;"
    ]


DIAGNOSTICS = (
    "data types int8 and float32 do not match in BroadcastRel\n"
    + "The type inference pass was unable to infer a type for this expression.\n" * 2
)
DIAGNOSED = "one or more error diagnostics were emitted, please check diagnostic render for output."


@pytest.mark.parametrize(
    "log",
    [
        DIAGNOSTICS + traceback(DIAGNOSED, kind="DiagnosticError"),
        DIAGNOSTICS
        + "note: run with `TVM_BACKTRACE=1` environment variable to display a backtrace.",
        f"_____ test_a _____\na.py:1: in test_a\n    f()\nE   DiagnosticError: {DIAGNOSED}\n"
        f"------- Captured stderr call -------\n{DIAGNOSTICS}",
    ],
)
def test_the_first_diagnostic_counts(log):
    failure = only(log)
    assert failure.type == "DiagnosticError"
    assert failure.message == "data types int8 and float32 do not match in BroadcastRel"
    assert len(failure.diagnostics) == 2


def test_an_unlisted_diagnostic_still_comes_first():
    first = "my_op: the weight must have rank 2"
    assert only(first + "\n" + DIAGNOSTICS.partition("\n")[2]).message == first


@pytest.mark.parametrize(
    ("above", "is_message"), [("Rank 5 is not supported", True), ("Building the model", False)]
)
def test_only_a_complaint_above_the_rerun_note_is_the_message(above, is_message):
    failure = only(f"{above}\nnote: run with `TVM_BACKTRACE=1` environment variable")
    assert (failure.message == above) is is_message


def test_a_frame_broken_by_word_wrapping_is_mended():
    failure = only('File\n"/x/site-\npackages/a.py", line\n3, in\nbuild\n    f()\nKeyError: 1')
    assert failure.frames == (Frame("python", "build", "/x/site-packages/a.py", 3),)


def test_a_chain_starts_with_its_cause():
    link = "\nDuring handling of the above exception, another exception occurred:\n\n"
    failure = only(traceback("cause") + link + traceback("effect"))
    assert [each.message for each in failure.chain] == ["cause", "effect"]


def test_a_paste_that_is_cut_off_keeps_its_frames():
    failure = only(CPP_STACKS["numbered"].rpartition("TVMError: It")[0])
    assert (failure.type, failure.message, failure.frame) == ("TVMError", "", "tvm::Inner")


def test_what_ended_the_program_comes_first():
    log = (
        "[10:00:00] /x/w.cc:1: Warning: careful\n[10:00:01] /x/w.cc:2: Error: logged\n"
        "[10:00:02] /x/w.cc:3: Initializing task 1\n"
        + traceback("earlier")
        + traceback("last")
        + "Exception ignored in: <function A.__del__>\n"
        + traceback("at exit")
    )
    assert [(f.message, f.severity) for f in logs.read(log).failures] == [
        ("last", "fatal"),
        ("earlier", "fatal"),
        ("logged", "error"),
        ("at exit", "error"),
        ("careful", "warning"),
    ]


def test_pytest_failures_keep_their_order_and_repeats_count_once():
    report = PYTHON_STACKS["pytest short"]
    log = report + report.replace("It broke", "So did this") + report
    assert [f.message for f in logs.read(log).failures] == ["It broke", "So did this"]


def test_a_quote_of_the_message_is_no_second_failure():
    assert only(f"TVMError: {WIDGET}\nI see that here:\n{traceback()}").frame == "assemble"


def test_failures_that_differ_in_a_number_are_distinct():
    assert len(logs.read(traceback("code=-5") + traceback("code=-54")).failures) == 2


@pytest.mark.parametrize(
    ("text", "versions"),
    [
        ("TVM version: 0.13.0", ("0.13.0",)),
        ("**TVM version**: v0.8.dev0.", ("0.8.dev0",)),
        ("pip install apache-tvm==0.25.0.post1", ("0.25.0.post1",)),
        ("it worked on tvm 0.19 but not TVM 0.20", ("0.20",)),
        ("It worked with TVM 0.13.0.", ()),
        ("TVM 0.13.0 was fine. I upgraded from TVM 0.19.0 to TVM 0.26.0", ("0.26.0",)),
        ("This does not work with TVM 0.13.0", ("0.13.0",)),
        ("The tutorial is for TVM 0.8, and it was removed in TVM 0.20", ()),
        ("apache-tvm-ffi 0.1.12, tvm-ffi==0.1.9, tvm_ffi 0.1.2, /opt/tvm-0.6/x", ()),
        ("torch: 12.5 ms, tvm: 0.35 ms", ()),
    ],
)
def test_stated_versions(text, versions):
    stated = logs.read(text).releases
    assert tuple(each.version for each in stated if each.project == "tvm") == versions


def test_a_diagnostic_that_holds_a_stack_is_not_taken_for_a_hidden_message():
    failure = only("""\
error: Traceback (most recent call last):
  0: tvm::script::ir_builder::Widget(tvm::runtime::String)
  File "/x/tvm/src/script/widget.cc", line 65
ValueError: The widget has no size
 --> /x/kernel.py:10:9
    |
 10 |      def fill(A):
    |          ^^^^
note: run with `TVM_BACKTRACE=1` environment variable to display a backtrace.
""")
    assert failure.type == "DiagnosticError"
    assert failure.message.startswith("The widget has no size")
