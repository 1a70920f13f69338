"""Fit each match to this user, and hold what it says of versions to what is known."""

from collections.abc import Sequence
from dataclasses import replace

from kb import projects
from kb.match.applies import is_within, users_versions
from kb.match.templates import SearchableText, find
from kb.match.user_setup import UserSetup
from kb.model.diagnosis import Finding, Match
from kb.model.front_matter import PossibleCause
from kb.model.versions import VersionAdvice, advise, parse_version


def fitted(finding: Finding, setup: UserSetup) -> Finding:
    """Return the finding with the causes, the fix and the outlook that suit each of its matches."""
    return replace(finding, matches=tuple(_fit(m, finding, setup) for m in finding.matches))


def _fit(match: Match, finding: Finding, setup: UserSetup) -> Match:
    entry, versions = match.entry, users_versions(match.entry, finding, setup)
    causes = [each for each in entry.causes if _is_possible(each, finding, versions)]
    fixed_in = _fixed_case(match, versions)
    # A cause that the log itself points to goes first; and alone, if its case was fixed.
    shown = [each for each in causes if each.when]
    shown += [] if fixed_in else [each for each in causes if not each.when]
    match = replace(match, causes=tuple(shown), fixed_in=fixed_in)
    match = replace(match, fitted_fix=_other_fix(match, finding))
    if not match.fitted_fix:
        match = replace(match, pair=entry.pair_for(_newest_affected(match, versions)))
    if stated := match.version:
        if not stated.fits:
            return replace(match, for_your_version=str(stated))
        how = "is" if stated.status == "affected" else "may, depending on the commit, be"
        said = f"{stated.subject} {how} affected{_outlook(match, finding, stated)}"
        return replace(match, for_your_version=said)
    if not versions:
        return match
    placed = (advise(match.ranges or entry.versions, version) for version in versions)
    if affected := [advice for advice in placed if advice.fits]:
        outlook = _outlook(match, finding, affected[-1])
        upgrade = f"Your build seems affected{outlook}" if outlook != "." else None
    else:
        upgrade = "Your build seems to be outside these versions, so the cause may be another."
    return replace(match, upgrade=upgrade, for_your_version=upgrade or "")


def _newest_affected(match: Match, versions: Sequence[str]) -> str | None:
    """Return the version whose scripts are shown, of all that the user may have."""
    affected = [each for each in versions if advise(match.entry.versions, each).fits]
    return max(affected or versions, key=parse_version, default=None)


def _fixed_case(match: Match, versions: Sequence[str]) -> str | None:
    """Return the release that fixed the very case that the signature describes."""
    if not (match.stands and match.ranges):
        return None
    placed = [advise(match.ranges, version) for version in versions]
    fixes = [advice.fixed_in for advice in placed if advice.fits]
    return fixes[-1] if fixes else None if versions else match.ranges[-1].fixed


def _is_possible(cause: PossibleCause, finding: Finding, versions: Sequence[str]) -> bool:
    if cause.made_by and finding.caller and cause.made_by != finding.caller:
        return False
    if not is_within([span.releases for span in cause.affected], versions):
        return False
    if not (cause.when and finding.error):
        return True
    links = finding.error.chain[:3]
    parts = (
        part
        for link in links
        for part in (link.text, *link.diagnostics, link.before, link.after, link.frame or "")
    )
    around = SearchableText("\n".join(parts))
    return any(find(template, around) for template in cause.when)


def _other_fix(match: Match, finding: Finding) -> str | None:
    entry, stage = match.entry, finding.stage
    if entry.fix_edits_call and finding.caller == "project" and stage and finding.project:
        title = projects.named(finding.project).title
        helps = None if match.causes or match.fixed_in or match.advice else stage.helps
        return (
            f"{title}'s own {stage.maker} made the failing call, so it is not yours to change. "
            f"It is probably a bug in {title}, or a case that it lacks. {helps or ''}"
        ).strip()
    return entry.fix_under.get(finding.project or "")


def _was_fixed(cause: PossibleCause) -> bool:
    return any(span.releases.fixed for span in cause.affected)


def _outlook(match: Match, finding: Finding, advice: VersionAdvice) -> str:
    """Return the end of a sentence on an affected version: what later releases do about it."""
    entry = match.entry
    if advice.fixed_in and not match.ranges and not all(map(_was_fixed, match.causes)):
        return f"; {advice.fixed_in} fixes one cause of this message, which may not be yours."
    if advice.fixed_in:
        return f", and an upgrade helps: {advice.fixed_in} fixes it."
    # Another cause, or a later change that no entry records, may be this user's.
    is_this_cause = match.stands and entry.scope == "cause" and not finding.ambiguous
    may_be_fixed = finding.changes or match.fitted_fix or any(n.frontend for n in finding.names)
    if not is_this_cause or may_be_fixed or entry.kind not in ("bug", "limitation"):
        return f"; {advice.outlook}." if advice.removed_in else "."
    if advice.removed_in:
        return f"; no release fixes it, and {advice.outlook}."
    newest = projects.named(entry.releases_of).newest
    if newest in entry.tested and not match.ranges:
        return f"; the entry's example still fails on {newest}, the newest release."
    return "; no fix is known."
