"""What an answer says, and in what order: the error, what to do, why, versions, the evidence."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from kb.model.diagnosis import Diagnosis, Finding, Match
from kb.model.front_matter import FOLLOW_ON
from kb.render import about_entries as entries
from kb.render import about_failures as failures
from kb.render.statements import Answer, Section, Statement

_IN_FULL = 5
_IN_SHORT = 8


def answer(
    diagnosis: Diagnosis,
    site: str | None = None,
    *,
    verbose: bool = False,
    most_listed: int = _IN_SHORT,
) -> Answer:
    """Explain the main finding and other fatal ones in full, and the rest in a line each."""
    main, *others = diagnosis.findings
    others = [finding for finding in others if verbose or not _is_noise(finding, main)]
    in_full = [finding for finding in others if _deserves_a_section(finding)][:_IN_FULL]
    rest = [finding for finding in others if not any(finding is each for each in in_full)]
    listed = _paragraph(_in_short(rest, diagnosis.omitted, site, most_listed))
    sections = [explain(finding, site, verbose=verbose) for finding in (main, *in_full)]
    if all(each.error and each.error.severity == "warning" for each in diagnosis.findings):
        sections[0] = _with_no_error(sections[0])
    return (*sections, *([Section(None, tuple(listed))] if listed else []))


def explain(
    finding: Finding,
    site: str | None,
    shown: Sequence[Match] | None = None,
    *,
    verbose: bool = False,
    asked: bool = False,
) -> Section:
    """Explain one finding, with its best matches or else with those in `shown`.

    `asked` says that the person has posted it already, and so needs no place to ask in.
    """
    offered = finding.standing or (finding.matches if finding.verdict == "related" else ())
    shown = offered if shown is None else shown
    best = finding.standing[0] if finding.standing else None
    # What history says comes first, unless an entry names a mistake that no change will mend.
    is_open = not best or best.entry.scope == "family" or bool(best.fitted_fix)
    may_be_mended = is_open or bool(best and best.entry.kind in ("bug", "limitation"))
    likely = [change for change in finding.changes if change.probable and is_open]
    possible = [c for c in finding.changes if c not in likely and (may_be_mended or verbose)]
    first = [*failures.changes(likely), *failures.missing(finding, of_model=True)]
    listed = [
        entries.explained(finding, match, at, site, first * (at == 0 and bool(best)))
        for at, match in enumerate(shown)
    ]
    if best:
        paragraphs = [[*_verdict(finding, len(offered) - len(shown)), *listed[0]], *listed[1:]]
    else:
        opening = [*failures.whose(finding), *first, *failures.missing(finding, of_model=False)]
        paragraphs = [[*opening, *failures.helps(finding)], *listed]
        if listed:
            paragraphs[1] = [*_verdict(finding, 0), *listed[0]]
    names = failures.missing(finding, of_model=False) if best else ()
    paragraphs += [
        [*failures.changes(possible), *(() if asked else failures.asking(finding))],
        [*names, *failures.origin(finding, verbose=verbose)],
        [*entries.passed_over(finding, shown, site, verbose=verbose)],
    ]
    error = (each for each in failures.error(finding) if each.text)
    statements = [*error, *(s for each in paragraphs for s in _paragraph(each))]
    return Section(finding, tuple(statements))


def _with_no_error(section: Section) -> Section:
    said = "This is only a warning. If the program failed, its error is not in this output."
    warning = tuple(takewhile(lambda each: not each.after_gap, section.statements))
    rest = section.statements[len(warning) :]
    return replace(section, statements=(*warning, Statement("", "text", said), *rest))


def _paragraph(statements: Iterable[Statement]) -> list[Statement]:
    said = [each for each in statements if each.text]
    return [replace(each, after_gap=at == 0) for at, each in enumerate(said)]


def _verdict(finding: Finding, left_out: int) -> Iterator[Statement]:
    if finding.ambiguous:
        more = f" ({left_out} less likely left out)" if left_out else ""
        yield Statement("Known", "text", f"It is one of these, likeliest first{more}:")
    elif finding.verdict == "related":
        yield Statement("Related", "text", "No entry is sure to fit. These are the closest:")


def _is_noise(finding: Finding, main: Finding) -> bool:
    """Say whether a finding only follows from the main one, or is a warning with no entry."""
    if not finding.error or _is_another_cell(finding, main):
        return False
    if finding.standing:
        entry = finding.standing[0].entry
        is_echo = not finding.error.frames and any(m.entry is entry for m in main.standing)
        return is_echo or FOLLOW_ON in entry.tags
    # An importer names the operator before it passes the error on, and the answer has said it.
    names_operator = main.operator and f"operator {main.operator}," in finding.error.message
    if names_operator and finding.error.severity == "error":
        return True
    return finding.error.is_wrapper or finding.error.severity == "warning"


def _is_another_cell(finding: Finding, main: Finding) -> bool:
    is_error = finding.error and finding.error.severity != "warning"
    return bool(is_error and finding.part and finding.part.cell and finding.part != main.part)


def _deserves_a_section(finding: Finding) -> bool:
    severity = finding.error.severity if finding.error else None
    in_cell = finding.part and finding.part.cell
    return bool(severity == "fatal" and (finding.matches or finding.changes or in_cell))


def _in_short(
    findings: list[Finding], omitted: int, site: str | None, most: int
) -> Iterator[Statement]:
    findings = sorted(findings, key=lambda finding: finding.verdict != "known")
    for position, finding in enumerate(findings[:most]):
        assert finding.error
        where = f"{finding.part.name}: " if finding.part else ""
        where += "Only a warning: " * (finding.error.severity == "warning")
        yield Statement(
            "" if position else "Also", "aside", where + failures.headline(finding.error)
        )
        for match in finding.standing[:1]:
            yield entries.mention("", match, site, "Perhaps: " if finding.ambiguous else "")
    if more := len(findings[most:]) + omitted:
        yield Statement("", "text", f"... and {more} more")
