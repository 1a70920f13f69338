"""Turn the signatures that a paste meets into findings, and say which matches stand."""

from dataclasses import replace

from kb import projects
from kb.catalog.catalog import Catalog
from kb.match.applies import is_of_another_ir
from kb.match.signatures import Matcher, SignatureHit
from kb.match.user_setup import UserSetup
from kb.model.diagnosis import Finding, Match
from kb.model.failure import Failure, Paste
from kb.model.front_matter import FOLLOW_ON

_RULED_OUT = 0.9
"""The score of an entry whose message fits, but which does not stand."""
NO_SIGN = "only if this is from TVM: other software prints it too"


def by_signature(paste: Paste, catalog: Catalog, setup: UserSetup | None = None) -> list[Finding]:
    """Return a finding for each failure, the main one first. There may be none."""
    matcher = Matcher(catalog, paste)

    def judged(failure: Failure) -> Finding:
        return _finding(failure, matcher.hits(failure), paste, setup or UserSetup())

    findings = list(map(judged, paste.failures))
    seen = {(m.entry, _cell(finding)) for finding in findings for m in finding.matches}
    for finding in map(judged, matcher.bare_failures()):
        offered = {(match.entry, _cell(finding)) for match in finding.matches}
        if offered and seen.isdisjoint(offered):
            seen |= offered
            findings.append(finding)
    return _without_echoes(sorted(findings, key=_importance))


def _finding(failure: Failure, met: list[SignatureHit], paste: Paste, setup: UserSetup) -> Finding:
    project = paste.project_of(failure)
    met = [hit for hit in met if not is_of_another_ir(hit.entry, failure, None, setup)]
    if not met:
        return Finding("unknown", failure)
    # A message that other software prints too needs a sign of the entry's own project.
    shown = {each for name in (project, project and paste.project) if name for each in _under(name)}
    shown |= {each for hit in met if hit.signature.only_tvm for each in _under(hit.entry.project)}
    signed = {hit.entry for hit in met if shown & {hit.entry.project, hit.entry.releases_of}}
    hits = _one_for_each_entry(met, setup)
    possible = [h for h in hits if h.entry in signed and setup.allows(h.entry, h.ranges)]
    deciding = [hit for hit in possible if hit.signature.decides]
    # A later link of a chain only restates the cause in an earlier one.
    standing = deciding or [hit for hit in possible if hit.depth == possible[0].depth]
    standing.sort(key=lambda hit: hit.entry.scope == "family")
    ordered = [*standing, *(hit for hit in hits if hit not in standing)]
    matches = tuple(_match(hit, setup, hit in standing, hit.entry in signed) for hit in ordered)
    # Some warnings are printed with no level, or as errors; their entries know better.
    only_warns = failure.severity == "error" and all(p.run.warns for p in ordered[0].entry.pairs)
    error = replace(ordered[0].link, severity="warning" if only_warns else failure.severity)
    return Finding("known" if standing else "related", error, matches, len(standing) > 1)


def _under(name: str) -> list[str]:
    return [name, *projects.named(name).built_on]


def _one_for_each_entry(met: list[SignatureHit], setup: UserSetup) -> list[SignatureHit]:
    """Keep each entry's likeliest hit, with the ranges of its most specific one that can be."""
    hits = []
    for entry in dict.fromkeys(hit.entry for hit in met):
        own = [hit for hit in met if hit.entry is entry]
        possible = [hit for hit in own if setup.allows(entry, hit.ranges)] or own
        dated = next((hit for hit in possible if hit.ranges), possible[0])
        advice = possible[0].signature.advice or dated.signature.advice
        signature = replace(possible[0].signature, affected=dated.signature.affected, advice=advice)
        hits.append(
            replace(possible[0], signature=signature, values=dated.values | possible[0].values)
        )
    return hits


def _match(hit: SignatureHit, setup: UserSetup, stands: bool, is_signed: bool) -> Match:
    evidence = hit.evidence if is_signed else (NO_SIGN, *hit.evidence)
    if companion := hit.entry.versions.companion_against(setup.packages):
        evidence = (f"your {companion} is not affected", *evidence)
    return Match(
        entry=hit.entry,
        score=1.0 if stands else _RULED_OUT,
        via="signature",
        evidence=evidence,
        advice=hit.advice,
        version=setup.advice(hit.entry, hit.ranges),
        line=hit.line,
        stands=stands,
        ranges=hit.ranges,
    )


def _importance(finding: Finding) -> float:
    """Order by severity, but a wrapper or a stack with no message yields to a real message.

    So does a message whose entry says that the real error is elsewhere. It goes before wrappers.
    """
    error = finding.error
    assert error
    is_empty = not (error.text and (error.message or error.check or error.frames))
    if is_empty and not finding.matches:
        return 2 if error.severity == "fatal" else 4
    rank = {"fatal": 0, "error": 1, "warning": 3}[error.severity]
    if any(FOLLOW_ON in match.entry.tags for match in finding.standing[:1]):
        return max(rank, 1.5)
    return max(rank, 2) if error.is_wrapper and not finding.standing else rank


def _cell(finding: Finding) -> int | None:
    return finding.part.cell if finding.part else None


def _without_echoes(findings: list[Finding]) -> list[Finding]:
    """Drop a line without a stack that only leads to the entries of an earlier finding."""
    seen_in: dict[int | None, set[tuple[str, str | None]]] = {}
    kept = []
    for finding in findings:
        seen = seen_in.setdefault(_cell(finding), set())
        said = {(match.entry.id, match.advice) for match in finding.matches[:1]}
        assert finding.error
        if finding.error.severity == "warning":  # Its details make it no other failure.
            said = {(name, None) for name, _ in said}
        if not said or not said <= seen or finding.error.frames:
            kept.append(finding)
        seen.update((m.entry.id, advice) for m in finding.matches for advice in (m.advice, None))
    return kept
