"""Say whose failure it is, in which stage and at which operator, and who made the failing call."""

import re
from dataclasses import replace
from itertools import takewhile
from typing import Literal

from kb import projects
from kb.logs.origin import is_users, stack_text
from kb.match.user_setup import UserSetup
from kb.model.diagnosis import Finding, Stage
from kb.model.failure import Failure, Paste
from kb.projects import stages

_MOST_FRAMES = 200


def in_context(finding: Finding, paste: Paste, setup: UserSetup) -> Finding:
    """Return the finding with all that the log shows of its circumstances."""
    finding = replace(finding, releases=tuple(setup.releases))
    if not finding.error or not (project := _project(finding, finding.error, paste)):
        return finding
    names = (project.name, *project.built_on)
    stage, caller = _stage(finding.error, names)
    operator = _operator(finding, finding.error, names)
    if projects.named().name not in names:  # Its users need not have TVM at all.
        finding = replace(finding, build=None)
    return replace(finding, project=project.name, stage=stage, caller=caller, operator=operator)


def _project(finding: Finding, error: Failure, paste: Paste) -> projects.Project | None:
    """Of the projects that the failure passes through, return the one that the user runs."""
    shown = {error.project, *(match.entry.project for match in finding.standing[:1])}
    if not error.project:
        shown.add(paste.project_of(error))
    raised_in = finding.source.repository if finding.source and finding.source.path else None
    return next((p for p in projects.every() if p.name in shown or p.owns(raised_in)), None)


def _stage(
    error: Failure, names: tuple[str, ...]
) -> tuple[Stage | None, Literal["user", "project"] | None]:
    frames = next((link.frames for link in error.chain if link.frames), ())[-_MOST_FRAMES:]
    inner = list(takewhile(lambda frame: not is_users(frame), reversed(frames)))
    has_user = len(inner) < len(frames) or any(map(is_users, error.chain[-1].frames[:3]))
    around = f"{error.before[-600:]}\n{error.text}\n{error.after[:300]}"
    # What the user's innermost line called comes first: a pass may call back into their code.
    for text, is_inner in ((stack_text(inner), True), (stack_text(frames), False)):
        for rule in (rule for name in names for rule in stages.of(name).stages):
            said = is_inner and rule.output and re.search(rule.output, around)
            if said or re.search(rule.frames, text):
                if is_inner and rule.stage.maker:
                    return rule.stage, "project"
                is_users_call = (has_user or said) and (rule.direct or not is_inner)
                return rule.stage, "user" if is_users_call else None
    return None, "user" if has_user else None


def _operator(finding: Finding, error: Failure, names: tuple[str, ...]) -> str | None:
    missing = dict.fromkeys(name.name for name in finding.names if name.frontend)
    if missing:
        return ", ".join(missing)[:200]
    raised_in = finding.source.function if finding.source else None
    text = "\n".join([error.before[-4000:], error.text, stack_text(error.frames), raised_in or ""])
    patterns = (pattern for name in names for pattern in stages.of(name).operators)
    return next((found[-1][:80] for each in patterns if (found := re.findall(each, text))), None)
