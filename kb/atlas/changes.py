"""Rank the commits that may have fixed a failure, and say why each is shown.

A commit's score is the weighted sum of its signs. Scores compete with each other and with "no
commit fixed it", which scores 0, so each becomes a chance. `benchmarks.changes` fits the weights.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from math import exp
from operator import mul
from pathlib import Path

from kb.atlas.signs import CIRCUMSTANCES, Suspect, Suspects
from kb.model.diagnosis import Match
from kb.model.entry import Entry
from kb.model.history import Change
from kb.model.versions import advise, parse_version

WEIGHTS = Path(__file__).with_name("weights.json")
_SHOWN = 3
_LIKELY = 0.03
_LIKELY_THOUGH_UNDATED = 0.1
_NEAR_THE_FIRST = 0.1
_PROBABLE = 0.8
_GROUNDS = {
    "adds_operator": "It added a converter for {}.",
    "removed_line": "It removed or changed the line that raises this error.",
    "raiser": "It changed {}, which raises this error.",
    "stack": "Of the functions on the stack, it changed {}.",
    "converter": "It changed a converter or legalizer of {}.",
}
"""Only one of these lets a change be called the probable fix."""
_PLACES = {"title": "title", "body": "description", "test": "added test"}
_QUOTED = 0.8
_TELLING = 0.25


@cache
def _weights() -> dict[str, float]:
    return dict(json.loads(WEIGHTS.read_text(encoding="utf-8")))


def chances(suspects: Suspects, weights: Mapping[str, float]) -> list[tuple[float, int]]:
    """Return the chance of each commit that it is the fix, with its state, the likeliest first."""
    each = [weights[sign] for sign in CIRCUMSTANCES]
    scores = {
        state: weights["any"] + sum(map(mul, each, strengths))
        for state, strengths in suspects.circumstances.items()
    }
    for sign, _, strengths in suspects.ties:
        weight = weights.get(sign, 0)
        for state in strengths.keys() & scores.keys():
            scores[state] += weight * strengths[state]
    top = max([0, *scores.values()])
    whole = exp(-top) + sum(exp(score - top) for score in scores.values())
    return sorted(((exp(score - top) / whole, at) for at, score in scores.items()), reverse=True)


def likely_changes(suspects: Suspects, standing: Sequence[Match] = ()) -> tuple[Change, ...]:
    """Return the likely changes. An entry that knows the one cause has the last word."""
    entries = [match.entry for match in standing]
    is_one_cause = entries and all(entry.scope == "cause" for entry in entries)
    fixes = {span.fixed.pr for e in entries for span in e.versions.affected if span.fixed} - {None}
    is_defect = any(entry.kind in ("bug", "limitation") for entry in entries)
    own = [entry for entry in entries if entry.releases_of == suspects.repository.name]
    ranked = chances(suspects, _weights())
    # Each missing operator has a fix of its own, so these do not compete.
    added = {at for tie in suspects.ties if tie.sign == "adds_operator" for at in tie.strengths}
    adding = [each for each in ranked if each[1] in added]
    likely = [
        (chance, state)
        for chance, state in ranked
        if chance >= _LIKELY_THOUGH_UNDATED or (chance >= _LIKELY and _is_after(suspects[state]))
    ]
    likely = adding or [each for each in likely if each[0] >= _NEAR_THE_FIRST * ranked[0][0]]
    changes = [_change(suspects, state, chance) for chance, state in likely[:_SHOWN]]
    changes = [change for change in changes if change.evidence]
    if not is_one_cause:
        return tuple(changes)
    if fixes:
        return tuple(change for change in changes if change.pr in fixes)
    changes = [change for change in changes if not any(_outlasts(e, change) for e in own)]
    return tuple(change for change in changes if is_defect or change.probable)


def _outlasts(entry: Entry, change: Change) -> bool:
    """Say whether an entry's failure is known to happen still in the release of a change."""
    if not change.release or not (advice := advise(entry.versions, change.release)).fits:
        return False
    release = parse_version(change.release)
    return bool(advice.fixed_in) or any(parse_version(each) >= release for each in entry.tested)


def _is_after(suspect: Suspect) -> bool:
    """Say whether the build surely lacks a commit. One that lacks an operator lacks its commit."""
    return "adds_operator" in suspect.signs or not suspect.signs["build_may_have_it"]


def _change(suspects: Suspects, state: int, chance: float) -> Change:
    repository, suspect = suspects.repository, suspects[state]
    project, (commit, day, _, pr) = repository.project, repository.timeline[state]
    is_after = _is_after(suspect)
    is_grounded = any(map(suspect.signs.get, _GROUNDS))
    lacking = {name.name for name in suspects.missing} - set(suspect.names["adds_operator"])
    # Without a date, a message that two importers print may be from either's time.
    importers = {name.frontend for name in suspects.missing if name.releases}
    is_certain = is_after and not lacking and (suspects.is_dated or len(importers) < 2)
    evidence = list(_evidence(suspect))
    if evidence and suspect.signs["calls_itself_fix"]:
        evidence.append("It calls itself a fix.")
    if evidence and (issues := suspects.commits.issues(state)[:3]):
        evidence.append(f"It refers to issue {', '.join(map(str, issues))}.")
    if evidence and not is_after:
        evidence.append("The log does not show whether your build already has it.")
    return Change(
        repository=project.repository,
        pr=pr,
        commit=commit,
        date=str(day),
        release=repository.timeline.first_release_with(state),
        url=f"{project.url}/pull/{pr}" if pr else f"{project.url}/commit/{commit}",
        evidence=tuple(evidence),
        probable=chance >= _PROBABLE and is_grounded and is_certain,
    )


def _evidence(suspect: Suspect) -> Iterator[str]:
    signs, names = suspect.signs, suspect.names
    named = {sign: ", ".join(list(dict.fromkeys(names[sign]))[:3]) for sign in _GROUNDS}
    grounds = [text.format(named[sign]) for sign, text in _GROUNDS.items() if sign in signs]
    yield from grounds
    if "file" in signs and not grounds:
        yield f"It changed {names['file'][0]}, which is on the stack."
    if signs.get("quotes_message", 0) >= _QUOTED:
        yield "Its description quotes words of this error."
    for where, place in _PLACES.items():
        held = [sign for sign in signs if sign.endswith(f"_in_{where}")]
        if sum(signs[sign] for sign in held) >= _TELLING:
            words = list(dict.fromkeys(word for sign in held for word in names[sign]))
            yield f"Its {place} has words from the log: {', '.join(words[:4])}."
            break
