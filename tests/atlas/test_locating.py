"""Each kind of message that is located, how one place is chosen, and what must not be located."""

import pytest

from kb.atlas.atlas import Atlas
from kb.atlas.build import build
from kb.diagnose import read_paste
from kb.match.unmarked import unmarked
from kb.model.diagnosis import Finding
from tests.atlas.history import Repository

SLOT = 'ICHECK(slot != nullptr) << "The drawer has no slot for this spoon";'
FULL = "Check failed: (slot != nullptr) is false: The drawer has no slot for this spoon"
LID = 'void Open() { TVM_FFI_THROW(TypeError) << "The lid does not fit this saucepan"; }\n'
TIN = 'void Pierce() { LOG(FATAL) << "The tin cannot be opened with a fork"; }\n'
CONVERTER = 'def convert():\n    raise ValueError("This kind of whipping is not supported")\n'
TVM = {
    "python/tvm/relay/frontend/onnx.py": CONVERTER,
    "ffi/src/ffi/lid.cc": LID,
    "src/tir/drawer.cc": f"void Put() {{ {SLOT} }}\n",
    "src/relax/oven.cc": "void Bake() { ICHECK(tray != nullptr); }\n"
    "void Cover() { ICHECK(lid.on()); }\n",
    "src/tir/shift.cc": 'void Left() { LOG(FATAL) << "The shelf cannot be shifted that far"; }\n'
    'void Right() { LOG(FATAL) << "The shelf cannot be shifted that far"; }\n',
    "src/runtime/contrib/grill/flame.cc": "void Light() {\n  Spark();\n}\n",
    "src/runtime/gas.h": """
#define GAS_CHECK_ERROR(__e) { ICHECK(__e == kOk) << "Burner Error, code=" << __e; }
#define TAP_CALL(x) { LOG(FATAL) << "The water tap " #x " failed to open: " << why; }
void Each() { LOG(FATAL) << "One of the cooks gave up with " << e.what(); }
void Pour() {
  LOG(FATAL) << "The kettle cannot be poured while it is still standing on the stove";
}
""",
    "cmake/modules/Stove.cmake": 'if(X)\n  message(FATAL_ERROR "Cannot find the stove in ${DIR}"'
    '\n    " or anywhere else")\nendif()\n',
    "src/runtime/tin.cc": TIN,
    "src/runtime/rack.cc": 'void At() { LOG(FATAL) << "list index out of range"; }\n',
    "src/relax/dough.cc": 'void Knead() { ICHECK(flour.weight() <= bowl.room()) << "dough of "\n'
    '  << dough << " does not go into the bowl that was chosen for it"; }\n'
    'void Prove() { LOG(FATAL) << "The oven is still too cold"; }\n',
    "src/relax/toast.cc": 'void A() { LOG(FATAL) << "The toast is burnt on both of its sides"; }\n'
    'void B() { LOG(FATAL) << "The toast is burnt on both of its sides"; }\n',
    "src/relax/salt.cc": 'void Salt() { ICHECK(salt.left()) << "There is no salt in this mill"; }\n'
    'void Shake() { LOG(FATAL) << "There is no salt in this mill"; }\n'
    'void Grind() { std::cerr << "The pepper mill has nothing left to grind"; }\n'
    'void Mix() { LOG(FATAL) << "The batter is not smooth enough: " << lumps\n'
    '  << "\\nThese are the ways of making it smoother, in the order in which to try them: "; }\n',
    "web/src/pot.ts": 'function fill() { throw new Error("The pot has been put away again"); }\n'
    'function heat() { throw new Error("The pot has been put away again"); }\n',
    "web/src/jar.ts": 'function add(k) { throw new Error("Jar " + k + " already labelled"); }\n',
    "python/tvm/pantry.py": """\
def fetch(name):
    jar = JARS[name]
    assert jar.is_full
    lid = torch.empty(jar.size)
    raise NameError(f"name '{name}' is not defined")
def weigh(flour):
    assert not (flour.is_sieved ^ flour.is_dry)
    assert flour
    raise ValueError(f"The cup is much too small to hold {flour} with its lid on")
    raise ValueError(f"Unsupported {flour}; expected one of {ALL}")
    return error_response(400, message=f"The dish {flour} is not on the menu this evening")
""",
}
LATER = {
    "python/tvm/relax/frontend/onnx/onnx_frontend.py": CONVERTER,
    "src/runtime/tin.cc": "void Other() {}\n",
    "src/relax/toast.cc": 'void C() { LOG(FATAL) << "The toast is burnt on both of its sides"; }\n',
}
FFI = {
    "src/ffi/tin.cc": TIN,
    "src/ffi/lid.cc": LID + "int Fill() {\n"
    '  TVMFFIErrorSetRaisedFromCStr("RuntimeError", "The jug has no bottom to hold water");\n}\n',
    "python/tvm_ffi/cython/cup.pxi": 'def hold(x):\n    raise ValueError(f"Unknown cups: {x}")\n',
}
STIR = 'void Stir() { LOG(FATAL) << "The porridge is too thick to be stirred"; }\n'
TILELANG = {
    "src/transform/sort_cutlery.cc": f"void Put() {{ {SLOT} }}\n",
    "src/transform/roast.cc": "void Roast() { ICHECK(tray != nullptr); }\n",
    "src/transform/wash_dishes.cc": "void Wash() { ICHECK(sink.defined()); }\n",
    "src/transform/dry_dishes.cc": "void Dry() { ICHECK(sink.defined()); }\n",
    "src/transform/wipe.cc": "void Wipe() { ICHECK(towel.is_clean_and_dry()); }\n",
    "src/transform/rub.cc": "void Rub() { ICHECK(towel.is_clean_and_dry()); }\n",
    "src/cuda/stir.cc": STIR,
    "src/ascend/stir.cc": STIR,
    "src/tl_templates/cuda/whisk.h": """\
namespace tl {
template <int N> struct Whisk {
  static_assert(is_same<A, B>::value, "tl::Whisk needs an even number of wires");
};
void Beat() {
  Whisk<3>();
}
}
""",
    "tilelang/host.py": '''\
HOST = """
    snprintf(error_buf, SIZE, "Failed to heat the plate to %d degrees for {0}", heat);
"""
def warn(n):
    logger.error("The timer rang %d times without an answer", n)
''',
}
WEBLLM = {
    "package.json": '{\n  "version": "0.2.5"\n}\n',
    "src/error.ts": """\
export class RecipeNotFoundError extends Error {
  constructor(id: string) {
    super(`Cannot find a recipe for ${id}. ` + "Look in the index of the book.");
  }
}
export class Book extends Shelf {
  constructor() { super("This is only the title of a long cookery book"); }
}
""",
}


@pytest.fixture(scope="module")
def atlas(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kitchen")
    files = {"tvm": TVM, "tvm-ffi": FFI, "tilelang": TILELANG, "web-llm": WEBLLM}
    for name, texts in files.items():
        repository = Repository(folder / name)
        repository.commit("2020-01-01", texts, tag="v0.1.0" * (name != "web-llm"))
        if name == "tvm":
            repository.commit("2020-06-01", {"python/tvm/relay/frontend/onnx.py": "A = 1\n"})
            repository.commit("2020-07-01", LATER)
    build(folder / "atlas.db", {name: folder / name for name in files})
    return Atlas(folder / "atlas.db")


def source_of(atlas, log):
    paste = read_paste(log)
    finding = Finding("unknown", paste.failures[0]) if paste.failures else None
    return atlas.place(
        finding or unmarked(paste, question=False), paste, paste.releases, None
    ).source


def stack(path, line, function, code, error):
    frame = f'  File "/e/site-packages/{path}", line {line}, in {function}\n    {code}\n'
    return f"Traceback (most recent call last):\n{frame}{error}"


def in_pass(name, error):
    return stack("tilelang/phase.py", 1, "lower", f"mod = tilelang.transform.{name}()(mod)", error)


def in_pantry(line, code, error):
    return stack("tvm/pantry.py", line, "fetch", code, error)


RECIPE = "Cannot find a recipe for soup. Look in the index of the book."
WHISK = "/e/tilelang/src/tl_templates/cuda/whisk.h"
WIRES = "tl::Whisk needs an even number of wires"
STOVE = "(message):\n  Cannot find the stove in /opt or anywhere else"


@pytest.mark.parametrize(
    ("log", "place"),
    [
        (f"RecipeNotFoundError: {RECIPE}", "src/error.ts:3"),
        (f"Init error, Error: {RECIPE}", "src/error.ts:3"),
        ("Uncaught Error: Jar x already labelled\n at add (tvmjs.js:1:2)", "web/src/jar.ts:1"),
        (f'{WHISK}(3): error: static assertion failed with "{WIRES}"', "cuda/whisk.h:3"),
        (f"{WHISK}:9:3: error: static assertion failed: {WIRES}", "cuda/whisk.h:3"),
        (f'static_assert failed "{WIRES}"', "cuda/whisk.h:3"),
        (f"RuntimeError: Compilation error:\n{WHISK}(6): error: no instance", "cuda/whisk.h:6"),
        ("src/runtime/contrib/grill/flame.cc:2:3: error: no Spark", "grill/flame.cc:2"),
        (f"CMake Error at cmake/modules/Stove.cmake:2 {STOVE}", "Stove.cmake:2"),
        ("InternalError: Check failed: (res == kOk) is false: Burner Error, code=4", "gas.h:2"),
        ("TVMError: The water tap open(a, b) failed to open: rust", "gas.h:3"),
        ("TVMError: The kettle cannot be poured while it is st", "gas.h:6"),
        (f"TVMError: One of the cooks gave up with [10:00:00] /src/tir/drawer.cc:1: {FULL}",
         "drawer.cc:1"),
        ("RuntimeError: The jug has no bottom to hold water", "src/ffi/lid.cc:3"),
        ("RuntimeError: Start failed: Failed to heat the plate to 9 degrees for k", "host.py:2"),
        ("RuntimeError: The timer rang 3 times without an answer", "host.py:5"),
        (stack("tvm_ffi/cython/cup.pxi", 9, "core.hold", "", "ValueError: Unknown cups: 3"),
         "cup.pxi:2"),
        ("TVM version: 0.1.0\ncheck failed slot != nullptr (0 vs. 0) The drawer has no slot"
         " for this spoon", "drawer.cc:1"),
        (in_pantry(2, "jar = JARS[name]", "KeyError: 'salt'"), "pantry.py:2"),
        (in_pantry(3, "assert jar.is_full", "AssertionError"), "pantry.py:3"),
        (in_pass("Any", f"InternalError: {FULL}"), "sort_cutlery.cc:1"),
        (f"With TileLang:\n\ntvm.error.InternalError: {FULL}", "sort_cutlery.cc:1"),
        (in_pass("Any", "InternalError: Check failed: (tray != nullptr) is false:"), "roast.cc:1"),
        (in_pass("WashDishes", "InternalError: Check failed: (sink.defined()) is false:"),
         "wash_dishes.cc:1"),
        ("target = ascend\nInternalError: The porridge is too thick to be stirred",
         "src/ascend/stir.cc:1"),
        ('It fails with "InternalError: Check failed: (lid.on()) is false"', "oven.cc:2"),
        ("tvm.error.InternalError: Check failed: (towel.is_clean_and_dry()) is false:\n"
         "  at src/transform/wipe.cc:7, in Wipe", "wipe.cc:1"),
        ("[Bug] The kettle cannot be poured while it is st", "gas.h:6"),
        ("After an upgrade I get `The kettle cannot be poured while it is st` on each of the"
         " machines in our office, whatever I try", "gas.h:6"),
        ("TVMError: The batter is not smooth enough: " + "lump, " * 30, "salt.cc:4"),
        ("TVMError: There is no salt in this mill", "salt.cc:2"),
        ("TVMError: Check failed: (flour.weight() <= bowl.room()) is false: dough of " + "x" * 90,
         "dough.cc:1"),
        ("The pepper mill has nothing left to grind", "salt.cc:3"),
        ("ValueError: The cup is much too small to hold 3", "pantry.py:9"),
        (in_pantry(90, 'raise ValueError(f"No {jar}")', ""), "pantry.py:90"),
        ("Error: The dish soup is not on the menu this evening", "pantry.py:11"),
        ("assert not (flour.is_sieved ^ flour.is_dry)", "pantry.py:7"),
        ("    assert not (flour.is_sieved ^ flour.is_dry)\nAssertionError", "pantry.py:7"),
        ("[Bug] With rye I get `assert not (flour.is_sieved ^ flour.is_dry)`", "pantry.py:7"),
        ("The pot has been put away again\n    at Stove.heat (index.js?v=1:59:17)", "pot.ts:2"),
        ("TVMError: The toast is burnt on both of its sides", "toast.cc:1"),
        ("RuntimeError: The tin cannot be opened with a fork", "src/ffi/tin.cc:1"),
        ("TVMError: The tin cannot be opened with a fork", "src/runtime/tin.cc:1"),
    ],
)  # fmt: skip
def test_the_raising_line_is_named(atlas, log, place):
    source = source_of(atlas, log)
    assert f"{source.path}:{source.line}".endswith(place)
    assert source.via != "frame"


@pytest.mark.parametrize(
    "log",
    [
        "Error: This is only the title of a long cookery book",
        "terminate called after throwing an instance of 'tvm::ffi::Error'\n"
        "  what():  Jar `a` is already labelled by someone",
        "TVMError: The kettle cannot be poured while we all wait here",
        "TVMError: The kettle cannot be",
        "TVMError: The kettle cannot be poured out",
        f'/e/tilelang/3rdparty/cutlass/atom.hpp(3): error: static assertion failed with "{WIRES}"',
        "/home/me/app/src/runtime/gas.h:2:1: error: expected a name",
        "/opt/dgl/src/runtime/contrib/grill/flame.cc:2:3: error: no Spark",
        "import tilelang\nwhisk.h(6): error: no instance",
        "/tmp/tvm_kernels.cu(6): error: no instance",
        "CMake Error at CMakeLists.txt:2 (message):\n  Cannot find the stove in /opt",
        "Check failed: res == kOk (1 vs. 0) Some other text",
        stack("other/x.py", 1, "f", "g()", f"RecipeNotFoundError: {RECIPE}"),
        'Traceback (most recent call last):\n  File "<string>", line 1, in <module>\n'
        "ValueError: The timer rang 3 times without an answer",
        "RuntimeError: name 'salt' is not defined",
        "ValueError: Unsupported mode 3; expected one of 1, 2",
        "ValueError: Note that the cup is much too small to hold 3 with",
        "assert flour",
        "With TileLang the call crashes with `IndexError: list index out of range`",
        # People shorten the code that they retype, and it may then be another check's.
        "With a wet pan it aborts at `ICHECK(lid.on())` and says no more",
        "The oven is still too cold",
        stack(
            "other/x.py", 1, "f", "assert not (flour.is_sieved ^ flour.is_dry)", "AssertionError"
        ),
    ],
)
def test_what_a_project_did_not_raise_is_not_located(atlas, log):
    assert source_of(atlas, log) is None


@pytest.mark.parametrize(
    ("line", "code", "error"),
    [
        (4, "lid = torch.empty(jar.size)", "RuntimeError: CUDA error: out of memory"),
        (4, "lid = torch.empty(jar.size)", "KeyError: 'salt'"),
        (2, "jar = JARS[name]", "AttributeError: 'int' object has no attribute 'label'"),
    ],
)
def test_a_frame_whose_code_cannot_have_raised_it_is_only_a_frame(atlas, line, code, error):
    assert source_of(atlas, in_pantry(line, code, error)).via == "frame"


def test_a_line_that_no_version_has_is_given_as_the_log_names_it_and_without_a_link(atlas):
    source = source_of(atlas, in_pantry(70, "spice = RACK[name]", "KeyError: 'salt'"))
    assert source.place == "fetch, python/tvm/pantry.py:70 (TVM, as the log names it)"
    assert (source.url, source.history) == (None, "")


@pytest.mark.parametrize(
    "message", ["The shelf cannot be shifted that far", "Only a fork has these words"]
)
def test_a_logged_cpp_line_that_no_one_version_has_is_given_as_it_is_named(atlas, message):
    source = source_of(atlas, f"[10:00:00] /w/tvm/src/tir/shift.cc:70: TVMError: {message}")
    assert source.place == "src/tir/shift.cc:70 (TVM, as the log names it)"


def test_a_check_that_moved_to_its_own_repository_is_one_check(atlas):
    source = source_of(atlas, "TypeError: The lid does not fit this saucepan")
    assert (source.repository, source.path) == ("apache/tvm-ffi", "src/ffi/lid.cc")


def test_the_copy_for_a_rare_backend_is_listed_and_not_named(atlas):
    source = source_of(atlas, "InternalError: The porridge is too thick to be stirred")
    assert source.path == "src/cuda/stir.cc"
    assert source.copies == ("Stir (TileLang, src/ascend/stir.cc)",)


@pytest.mark.parametrize(
    ("log", "candidates"),
    [
        ("TVMError: The shelf cannot be shifted that far",
         {"Left (src/tir/shift.cc)", "Right (src/tir/shift.cc)"}),
        (f"tvm.error.InternalError: {FULL}",
         {"Put (src/tir/drawer.cc)", "Put (TileLang, src/transform/sort_cutlery.cc)"}),
    ],
)  # fmt: skip
def test_places_that_nothing_tells_apart_are_listed(atlas, log, candidates):
    source = source_of(atlas, log)
    assert (source.path, set(source.candidates)) == (None, candidates)


def test_the_converters_of_two_importers_are_not_one_check(atlas):
    source = source_of(atlas, "ValueError: This kind of whipping is not supported")
    assert (source.ambiguous, source.places) == (True, 2)


def test_a_second_repository_has_its_own_name_link_and_releases(atlas):
    source = source_of(atlas, f"RecipeNotFoundError: {RECIPE}")
    assert source.place == "RecipeNotFoundError.constructor, src/error.ts:3 (WebLLM 0.2.5)"
    assert source.url.startswith("https://github.com/mlc-ai/web-llm/blob/")
