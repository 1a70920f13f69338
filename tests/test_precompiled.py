"""What is compiled at build time changes how long the command takes, and nothing else."""

import subprocess
import sys

import pytest

WORK = r"""
import dataclasses, re, sys
from kb import precompiled

def work():
    @dataclasses.dataclass(frozen=True)
    class Point:
        x: int
        y: str = "é"

    found = re.search(r"(?i)(?P<word>[\u2500-\u257fa-z]++) (\d+)", "- Abc 12")
    return Point(1), Point(1) == Point(2), found["word"], found[2], precompiled.toml("a = [1]")

precompiled.FILE = sys.argv[1]
"""
EXPECTED = "(work.<locals>.Point(x=1, y='é'), False, 'Abc', '12', {'a': [1]})"
WATCH = """
compiled = []
sys.addaudithook(lambda event, _: event == "compile" and compiled.append(event))
parse = re._parser.parse
re._parser.parse = lambda *given: compiled.append("pattern") or parse(*given)
"""


def python(code, file):
    command = [sys.executable, "-X", "utf8", "-c", WORK + code, file]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout.strip()


@pytest.fixture
def file(tmp_path):
    python("open(sys.argv[1], 'wb').write(precompiled.record(work))", tmp_path / "kept")
    return tmp_path / "kept"


def test_what_was_recorded_is_not_compiled_again(file):
    code = f"precompiled.use()\n{WATCH}\nprint(work(), compiled, 'tomllib' in sys.modules)"
    assert python(code, file) == f"{EXPECTED} [] False"


def test_what_was_not_recorded_is_compiled_as_usual(file):
    other = "re.sub('b+', '', 'abb'), dataclasses.make_dataclass('Z', ['z'])(3)"
    code = f"precompiled.use()\nprint({other}, precompiled.toml('b = 2'))"
    assert python(code, file) == "a Z(z=3) {'b': 2}"


@pytest.mark.parametrize("damage", ["missing", "cut short", "other text"])
def test_a_file_that_cannot_be_read_is_left_out(file, damage):
    content = file.read_bytes()
    file.unlink()
    if damage != "missing":
        file.write_bytes(content[: len(content) // 2] if damage == "cut short" else b"?" * 99)
    assert python("precompiled.use()\nprint(work())", file) == EXPECTED
