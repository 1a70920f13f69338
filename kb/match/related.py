"""Offer the nearest entries for a failure that no signature explains."""

from dataclasses import replace
from itertools import islice

from indexer import Query
from kb.logs.origin import stack_text
from kb.match.applies import can_apply
from kb.match.nearest import Nearest
from kb.match.unmarked import QUERY_LENGTH
from kb.match.user_setup import UserSetup
from kb.model.diagnosis import Finding, Match
from kb.model.failure import Failure, Paste

_RELATED = 3
_SEARCHED_FAILURES = 10
_LINKS, _FRAMES = 5, 30


def with_nearest(
    findings: list[Finding], paste: Paste, nearest: Nearest, setup: UserSetup, top: int
) -> list[Finding]:
    """Add nearest entries where they are needed. Only then is the model loaded."""

    def needs_them(position: int, finding: Finding) -> bool:
        error = finding.error
        # Beside a main failure, a stray line is not worth loading the model for.
        ended = error and error.severity == "fatal" and error.message and error.frames
        matters = position == 0 or (ended and position < _SEARCHED_FAILURES)
        return bool(matters and (top or not (finding.matches or finding.no_failure)))

    return [
        _related(finding, paste, nearest, setup, top) if needs_them(at, finding) else finding
        for at, finding in enumerate(findings)
    ]


def query_for(finding: Finding, paste: Paste) -> Query:
    """Return the failure in short, with the lines and frames around it; or a question's words."""
    around = (
        f"{link.before[-1500:]}\n{link.text[:3000]}\n{link.after[:1000]}\n"
        + stack_text(link.frames[-_FRAMES:])
        for link in (finding.error.chain[:_LINKS] if finding.error else ())
    )
    return Query(finding.query or paste.text.strip()[:QUERY_LENGTH], "\n".join(around))


def _related(
    finding: Finding, paste: Paste, nearest: Nearest, setup: UserSetup, top: int
) -> Finding:
    error = finding.error
    near = nearest.search(query_for(finding, paste), is_question=error is None)
    fitting = (pair for pair in near if can_apply(pair[0], finding, setup))
    found = list(islice(fitting, max(top, _RELATED)))
    can_relate = not (finding.matches or finding.no_failure) and not (
        error and (error.library or _says_nothing(error))
    )
    related = can_relate and any(neighbour.close for _, neighbour in found)
    listed = {match.entry for match in finding.matches}
    matches = tuple(
        Match(entry, n.score, "nearest", n.evidence, version=setup.advice(entry))
        for position, (entry, n) in enumerate(found)
        if entry not in listed and (position < top or (related and n.close))
    )
    verdict = "related" if related else finding.verdict
    return replace(finding, verdict=verdict, matches=finding.matches + matches)


def _says_nothing(error: Failure) -> bool:
    """Say whether a failure is a bare crash or exception, which is like every other of its kind."""
    return not (error.frame or error.check) and (error.type == "Signal" or not error.message)
