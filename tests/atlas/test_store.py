"""An atlas as a folder of parts."""

import shutil
from pathlib import Path

import pytest

from kb.atlas.atlas import Atlas
from kb.atlas.build import build
from kb.diagnose import read_paste
from kb.errors import AtlasError
from kb.model.diagnosis import Finding
from tests.atlas import history


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("parts")
    tvm, _ = history.make_tvm(folder / "tvm")
    (folder / "parts").mkdir()
    build(folder / "parts", {"tvm": tvm.path})
    return folder / "parts", tvm


def source_in(atlas):
    paste = read_paste("ValueError: No gear can reach 300 miles an hour")
    return atlas.place(Finding("unknown", paste.failures[0]), paste, (), None).source


def test_a_search_fetches_only_a_few_parts_and_each_once(made):
    asked = []

    def fetch(name):
        asked.append(name)
        return (made[0] / name).read_bytes()

    assert source_in(Atlas(fetch)).function == "drive"
    assert len(set(asked)) == len(asked) < 50


def test_an_atlas_of_format_2_still_opens():
    atlas = Atlas(Path(__file__).with_name("format-2.db"))
    assert (atlas.base.store.format, source_in(atlas).function) == (2, "drive")


def test_a_new_file_leaves_the_numbers_of_the_others(made, tmp_path):
    made[1].commit("2020-11-01", {"src/a.cc": "void A() {}"})
    again = shutil.copytree(made[0], tmp_path / "parts")
    build(again, {"tvm": made[1].path})
    assert Atlas(again).base.paths == [*Atlas(made[0]).base.paths, "/src/a.cc"]


@pytest.mark.parametrize(
    "damage", [lambda p: p.unlink(), lambda p: p.write_bytes(p.read_bytes()[:-9])]
)
def test_a_lost_or_cut_part_is_reported_and_not_taken_for_empty(made, tmp_path, damage):
    again, notes = shutil.copytree(made[0], tmp_path / "parts"), []
    damage(again / "tvm/keys")
    assert source_in(Atlas(again, notes.append)) is None
    assert ["is damaged" in note for note in notes] == [True]


@pytest.mark.parametrize("is_atlas", [False, True])
def test_a_folder_with_other_files_is_not_replaced(made, tmp_path, is_atlas):
    if is_atlas:
        shutil.copytree(made[0], tmp_path, dirs_exist_ok=True)
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(AtlasError, match="holds more than an atlas"):
        build(tmp_path, {"tvm": made[1].path})
    assert (tmp_path / "notes.txt").read_text() == "mine"
