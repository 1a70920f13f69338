"""The YAML at the top of `entry.md`. `kb/catalog/schema.py` has the rules that span fields."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from typing import Annotated, Literal

from kb.model.affected import Affected, Versions
from kb.model.rules import (
    Area,
    Format,
    Kind,
    Lead,
    Number,
    Package,
    Rule,
    Slug,
    Specifier,
    Strict,
    Text,
    Url,
    VersionText,
    written,
)
from kb.text import PLACEHOLDER, squash

FOLLOW_ON = "follow-on"
"""The tag of an entry whose message only follows another error."""
NO_MESSAGE = "\0"
"""The needle of a signature for stacks that are cut off before their message."""
_Choices = Annotated[tuple[Text, ...], Rule(min_length=1, max_length=60)]
_Variable = Annotated[str, Rule(pattern=r"^[A-Za-z_]\w*$")]


@dataclass(frozen=True)
class Signature(Strict):
    """What a log must hold to be this failure. Every given condition must be met."""

    message: Text | None = None
    """Part of the message, with `{placeholders}` for what varies."""
    check: Text | None = None
    """The condition of the failed check, in any of its spellings."""
    where: dict[str, _Choices] = field(default_factory=dict)
    """The values that a placeholder is limited to."""
    also: tuple[Text, ...] = ()
    """Templates that must occur in the message, the lines around it or the traceback's code."""
    unless: tuple[Text, ...] = ()
    """Templates that must not occur in the message or the diagnostics."""
    frames: tuple[Text, ...] = ()
    """Functions or files that must be on the stack. Without a message or a check, the signature
    is for pastes cut off before the message, and the last of these must be the innermost."""
    not_frames: tuple[Text, ...] = ()
    """Functions or files that must not be on the stack."""
    only_tvm: bool = False
    """No other software prints this, so the paste needs no other sign of TVM."""
    decides: bool = False
    """A match rules the entry's twins out."""
    advice: Text | None = None
    """One sentence for this match, which may use the placeholders."""
    affected: tuple[Affected, ...] = ()
    """The releases in which the failure has this wording, where they are not the entry's."""

    @cached_property
    def needle(self) -> str:
        """What any matching text holds once squashed. Most signatures go no further than this."""
        literals = PLACEHOLDER.split(self.message or self.check or NO_MESSAGE)[0::2]
        return max(map(squash, literals), key=len)

    def templates(self) -> Iterator[tuple[str, dict[str, str]]]:
        """Yield the message with each choice of the values in `where`, and that choice."""
        for values in product(*self.where.values()):
            chosen = dict(zip(self.where, values, strict=True))
            template = self.message or ""
            for name, value in chosen.items():
                template = template.replace(f"{{{name}}}", value)
            yield template, chosen


@dataclass(frozen=True)
class PossibleCause(Strict):
    """One of the causes that a family's message has."""

    cause: Lead
    check: Lead
    """How a person finds out whether it is this one."""
    fix: Lead
    when: tuple[Text, ...] = ()
    """Templates of which one must occur in the failure or around it, or else it does not fit."""
    made_by: Literal["user", "project"] | None = None
    """It fits only when the failing call is the user's, or only when it is the project's own."""
    affected: tuple[Affected, ...] = ()
    """The releases that have this cause, where they are not the entry's."""


@dataclass(frozen=True, kw_only=True)
class Place(Strict):
    """A function in a project's source."""

    function: Text
    file: Text
    """The path in TVM's repository, or in another project's after its name and a slash."""
    line: Number | None = None
    release: VersionText
    """The release in which the file and the line were read."""

    def __str__(self) -> str:
        return f"{self.function}, {self.file}{f':{self.line}' * bool(self.line)} ({self.release})"


@dataclass(frozen=True)
class RootCause(Strict):
    """The frame at fault, and the frame that only reports the failure."""

    frames: tuple[Place, ...] = ()
    """The project's frame at fault, once for each place that it has had."""
    user: Text | None = None
    """The call or setting at fault, where that is the user's own."""
    reporter: Place | None = None


@dataclass(frozen=True)
class ScriptSetup(Strict):
    """What one of the two scripts needs and the other does not."""

    packages: tuple[Package, ...] = ()
    absent: tuple[Package, ...] = ()
    """Packages that must not be installed."""
    env: dict[_Variable, str] = field(default_factory=dict)


@dataclass(frozen=True)
class RunSettings(Strict):
    """How a repro and its fix are run."""

    releases: Specifier = ""
    """The releases that the scripts are written for, such as `>=0.25`."""
    packages: tuple[Package, ...] = ()
    programs: tuple[Text, ...] = ()
    """Commands that must be on the path."""
    repro: ScriptSetup = field(default_factory=ScriptSetup)
    fix: ScriptSetup = field(default_factory=ScriptSetup)
    warns: bool = False
    """The repro prints the message but exits with 0."""
    needs: Text | None = None
    """A device, system or build without which the scripts cannot run. They are never run."""


@dataclass(frozen=True)
class Reference(Strict):
    """A thread, issue, pull request or page that was opened."""

    url: Url
    title: Text
    kind: Literal["report", "change", "doc"] = "report"


@dataclass(frozen=True)
class ReportedLog(Strict):
    """A few lines of program output from a cited report."""

    file: Annotated[str, Rule(pattern=r"^[\w.-]+\.log$")]
    """Its name in `logs/`."""
    url: Url


@dataclass(frozen=True)
class Rename(Strict):
    """An API that was removed or renamed."""

    old: Text
    new: Text | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class FrontMatter(Strict):
    """The fields of an entry that its author writes in YAML."""

    format: Format
    draft: bool = False
    """A draft is never searched or published."""
    title: Annotated[str, Rule(written, min_length=1, max_length=100)]
    aliases: tuple[Slug, ...] = ()
    """Earlier ids, which keep working."""
    project: Slug = "tvm"  # Entries from before this field are all TVM's.
    """Whose failure it is."""
    scope: Literal["cause", "family"] = "cause"
    """Whether its signatures admit one cause, or fit a message that has several."""
    causes: tuple[PossibleCause, ...] = ()
    """A family's causes, the likeliest first."""
    fix_edits_call: bool = False
    """The fix changes the failing call, so it is no help where the project made that call."""
    fix_under: dict[Slug, Lead] = field(default_factory=dict)
    """The fix for users of another project that bundles or needs this one, by that project."""
    kind: Kind
    area: Area
    tags: tuple[Slug, ...] = ()
    """Frontends, targets and platforms, such as `onnx`, `cuda` or `windows`."""
    frequency: Literal["common", "occasional", "rare"] = "occasional"
    """Orders twins when nothing in the paste does."""
    basis: Literal["source", "reported"]
    """Whether the cause was read in the project's code, or only a thread says so."""
    signatures: tuple[Signature, ...]
    """Empty for a wrong result that comes with no message. Such an entry is never `known`."""
    twins: tuple[Slug, ...] = ()
    """Entries whose logs can look the same."""
    hints: tuple[Text, ...] = ()
    """Words around the log that make this entry the likelier twin."""
    root_cause: RootCause
    versions: Versions
    renames: tuple[Rename, ...] = ()
    run: RunSettings = field(default_factory=RunSettings)
    older_runs: dict[Slug, RunSettings] = field(default_factory=dict)
    """Scripts for earlier releases, oldest first: `repro-NAME.py` and `fix-NAME.py` by `NAME`."""
    no_newer_scripts: Text | None = None
    """Why no script can show the failure on the newest affected release."""
    reported_logs: tuple[ReportedLog, ...] = ()
    references: tuple[Reference, ...] = ()

    @property
    def releases_of(self) -> str:
        """The project whose releases the ranges and the proofs are."""
        return self.versions.of or self.project
