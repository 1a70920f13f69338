"""The stages of each project's work, from `stages_of/<project>.toml`."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from kb import precompiled
from kb.model.diagnosis import Stage


class StageRule(NamedTuple):
    """How a stage is recognised. Of several that fit, the first counts."""

    stage: Stage
    frames: str
    """A pattern for the `file function` of a frame."""
    output: str | None = None
    """A pattern for what only this stage prints, at or around the error."""
    direct: bool = False
    """In this stage the project does just what the user's line says, so a bad call is theirs."""
    example: str | None = None
    """A script that does what `stage.helps` recommends. CI runs it on the newest wheel."""
    packages: tuple[str, ...] = ()
    """What the example needs."""


class ProjectStages(NamedTuple):
    """A project's stages, and patterns whose one group is an operator's name, the surest first."""

    stages: list[StageRule]
    operators: list[str]


@cache
def of(project: str) -> ProjectStages:
    """Return a project's stages. It need not have any."""
    path = Path(__file__).with_name("stages_of") / f"{project}.toml"
    data = precompiled.toml(path.read_text(encoding="utf-8")) if path.exists() else {}
    rules = []
    for each in data.get("stages", ()):
        stage = Stage(each.pop("name"), each.pop("maker", None), each.pop("helps", None))
        rules.append(StageRule(stage, **each))
    return ProjectStages(rules, data.get("operators", []))
