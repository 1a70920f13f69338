"""Whether an entry can apply to a failure's project, IR and version at all."""

import re
from collections.abc import Sequence

from kb import projects
from kb.logs.origin import stack_text
from kb.match.user_setup import UserSetup
from kb.model.diagnosis import Finding
from kb.model.entry import Entry
from kb.model.failure import Failure
from kb.model.versions import Range, advise, parse_version


def can_apply(entry: Entry, finding: Finding, setup: UserSetup) -> bool:
    """Say whether an entry that is merely near a finding may be offered for it."""
    if finding.error and not entry.signatures:  # It is about a wrong result, with no error.
        return False
    if not _can_be_of(entry.project, finding):
        return False
    if finding.error and is_of_another_ir(entry, finding.error, finding.project, setup):
        return False
    return is_within(entry.versions, users_versions(entry, finding, setup))


def _can_be_of(project: str, finding: Finding) -> bool:
    """Say whether a failure may have passed through a project."""
    if not finding.project or project in (
        finding.project,
        *projects.named(finding.project).built_on,
    ):
        return True
    # MLC-LLM and TileLang fail in TVM's words, and only a Python stack shows who called.
    links = finding.error.chain if finding.error else ()
    shows_caller = any(frame.language == "python" for link in links for frame in link.frames)
    return not shows_caller and finding.project in projects.named(project).built_on


def users_versions(entry: Entry, finding: Finding, setup: UserSetup) -> Sequence[str]:
    """Return the versions that the user may have of the entry's project: known, or estimated."""
    is_default = projects.named(entry.releases_of).default
    is_own = entry.releases_of == finding.project
    build = finding.build if is_default else finding.project_build if is_own else None
    return setup.versions_of(entry.releases_of) or (build.versions if build else ())


def is_within(ranges: Sequence[Range], versions: Sequence[str]) -> bool:
    """Say whether the ranges hold any of the versions, if there are any of either."""
    return not (ranges and versions) or any(advise(ranges, each).fits for each in versions)


def is_of_another_ir(entry: Entry, failure: Failure, project: str | None, setup: UserSetup) -> bool:
    """Say whether an entry needs an IR that the failure is not in, or that the user's TVM lacks."""
    compiler = projects.named()
    needed = compiler.irs.keys() & entry.tags
    if len(needed) != 1:
        return False
    [tag] = needed
    links = failure.chain
    text = "\n".join(f"{link.message[:2000]}\n{stack_text(link.frames)}" for link in links)
    shown = {name for name, ir in compiler.irs.items() if re.search(ir["signs"], text)}
    if shown:
        return tag not in shown
    if project and tag in projects.named(project).unused_irs:
        return True
    versions, removed = setup.versions_of(compiler.name), compiler.irs[tag].get("removed")
    is_gone = removed and all(parse_version(each) >= parse_version(removed) for each in versions)
    # An entry about the removal itself is for those very releases.
    return bool(versions and is_gone) and not is_within(entry.versions, versions)
