"""How often `changes` names a known fix: `python -m benchmarks.changes [OPTION] FILE.jsonl...`.

A case is a row of the files that has a `fix_pr`, or the log of an entry. `changes_split.json` says
which cases the weights are fitted on, and which are held out. Each is searched without a version,
and again with its release where that is certain. The ranking is measured without the entries,
since some of them name the fix.

    --fit     fit the weights, and write them to kb/atlas/weights.json
    --logs    print the cases as JSON lines
    --misses  also list what went wrong
"""

import json
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from benchmarks.reports import print_table, share
from kb import KnowledgeBase, projects
from kb.atlas import changes, store
from kb.atlas.atlas import Atlas
from kb.atlas.signs import CIRCUMSTANCES, Suspects
from kb.diagnose import read_paste
from kb.model.entry import Entry
from kb.model.history import Change
from kb.model.versions import Release, advise
from kb.render.answer import answer

_SPLIT = Path(__file__).with_name("changes_split.json")
_DENIAL = re.compile(r"\bno (?:release|upgrade)\b", re.IGNORECASE)
_AGAINST = ("any", "files", "months_later", "build_may_have_it")
"""The signs whose weight is at most 0. Every other sign can only speak for a commit."""
_EXPECTED = {"adds_operator": 8, "removed_line": 3, "raiser": 3, "stack": 2, "converter": 3}
_EXPECTED_OF_WORDS = 1
_RESTRAINT = 0.2
"""There are few cases, so a weight is held near what is expected of it until they say otherwise."""
_MISTAKE = 0.5
"""What a mistake counts for, since an entry answers most of them before any change does."""
_COLUMNS = ["Set", "Cases", "Searches", "Fix first", "In the first three", "`probable` right"]


@dataclass(frozen=True)
class Case:
    """A log, with the pull request that fixed it; or None, for a user's own mistake."""

    name: str
    source: str
    log: str
    fix_pr: int | None
    seen_on: str | None


@dataclass(frozen=True)
class Search:
    """One case, with or without its version."""

    case: Case
    version: str | None
    suspects: Suspects | None


def _file_cases(path: Path) -> Iterator[Case]:
    own = f"{projects.named().url}/"
    for row in map(json.loads, filter(None, path.read_text().split("\n"))):
        if row.get("fix_pr") and row.get("url", own).startswith(own):
            source = "report" if "url" in row else "test"
            yield Case(str(row["fix_pr"]), source, row["log"], row["fix_pr"], row.get("seen_on"))


def _entry_cases(entry: Entry) -> Iterator[Case]:
    """Yield an entry's oldest log that its range explains. A run's log is named by its release."""
    logs = dict(zip((Path(name).stem for name in entry.log_files), entry.logs, strict=True))
    fixes = [span.fixed for span in entry.versions.affected if span.fixed]
    for name, log in sorted(logs.items()) if entry.releases_of == projects.named().name else ():
        release = name if name in entry.tested else None
        fixed_in = advise(entry.versions, release).fixed_in if release else None
        own = [fix for fix in fixes if fix.release == fixed_in] if release else fixes
        if len(own) == 1 and own[0].pr:
            yield Case(str(own[0].pr), "entry", log, own[0].pr, release)
            return
        if release and not fixes and entry.kind in ("usage", "environment", "api-change"):
            yield Case(entry.id, "mistake", log, None, release)
            return


def read_cases(base: KnowledgeBase, paths: Sequence[Path]) -> list[Case]:
    """Return one case for each fix and each mistake, from the first place that has it."""
    cases: dict[str, Case] = {}
    for found in (*map(_file_cases, paths), *map(_entry_cases, base.entries)):
        for case in found:
            cases.setdefault(case.name, case)
    return list(cases.values())


def _searches(base: KnowledgeBase, atlas: Atlas, case: Case) -> Iterator[Search]:
    paste = read_paste(case.log)
    finding = base.search(case.log, signatures_only=True).findings[0]
    for version in dict.fromkeys((None, case.seen_on)):
        stated = [Release(atlas.base.name, version, "option")] if version else paste.releases
        yield Search(case, version, atlas.examine(finding, paste, stated, None)[1])


def _fit(searches: Sequence[Search]) -> dict[str, float]:
    """Return the weights under which the right answers are likeliest. A case counts once."""
    import numpy as np
    from scipy.optimize import minimize
    from scipy.special import logsumexp

    usable = [(each.case, each.suspects) for each in searches if each.suspects]
    signs = ["any", *sorted({*CIRCUMSTANCES, *(t.sign for _, s in usable for t in s.ties)})]
    expected = np.array([_EXPECTED.get(n, _EXPECTED_OF_WORDS * ("_in_" in n)) for n in signs])
    tables = []
    for case, suspects in usable:
        every = [suspects[state] for state in suspects.circumstances]
        rows = [[1, *(x.signs.get(n, 0) for n in signs[1:])] for x in every]
        prs = [suspects.repository.timeline[state].pr for state in suspects.circumstances]
        right = prs.index(case.fix_pr) if case.fix_pr and case.fix_pr in prs else len(rows)
        weight = (0.5 if case.seen_on else 1) * (1 if case.fix_pr else _MISTAKE)
        tables.append((np.array([*rows, [0] * len(signs)]), right, weight))

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        apart = np.array([0, *(weights - expected)[1:]])
        value, slope = _RESTRAINT * apart @ apart, 2 * _RESTRAINT * apart
        for rows, right, weight in tables:
            scores = rows @ weights
            whole = logsumexp(scores)
            value += weight * (whole - scores[right])
            slope += weight * (np.exp(scores - whole) @ rows - rows[right])
        return value, slope

    bounds = [(None, 0) if sign in _AGAINST else (0, None) for sign in signs]
    best = minimize(loss, np.zeros(len(signs)), jac=True, bounds=bounds).x
    return {sign: round(float(weight), 2) for sign, weight in zip(signs, best, strict=True)}


def _shown(search: Search) -> tuple[Change, ...]:
    return changes.likely_changes(search.suspects) if search.suspects else ()


def _row(title: str, searches: Sequence[Search]) -> list[str]:
    shown = [(search.case.fix_pr, _shown(search)) for search in searches]
    fixed = [(pr, [change.pr for change in found]) for pr, found in shown if pr]
    probable = [pr and found[0].pr == pr for pr, found in shown if found and found[0].probable]
    return [
        title,
        str(len({search.case for search in searches})),
        str(len(searches)),
        share(sum(prs[:1] == [pr] for pr, prs in fixed), len(fixed)),
        share(sum(pr in prs for pr, prs in fixed), len(fixed)),
        share(sum(map(bool, probable)), len(probable)),
        share(sum(bool(found) for _, found in shown), len(shown)),
    ]


def _denials(base: KnowledgeBase, search: Search) -> list[str]:
    diagnosis = base.search(search.case.log, tvm_version=search.version, signatures_only=True)
    statements = (each.text for section in answer(diagnosis) for each in section.statements)
    return list(filter(_DENIAL.search, statements))


def main() -> None:
    """Print a row for each part of the split, and for each source of the held-out cases."""
    options = {each for each in sys.argv[1:] if each.startswith("--")}
    base, atlas, split = KnowledgeBase(), Atlas(store.location()), json.loads(_SPLIT.read_text())
    cases = read_cases(base, [Path(each) for each in sys.argv[1:] if each not in options])
    parts = {part: [c for c in cases if c.name in map(str, names)] for part, names in split.items()}
    if "--logs" in options:
        for part, held in parts.items():
            print("\n".join(json.dumps(asdict(case) | {"split": part}) for case in held))
        return
    if lacking := {str(name) for names in split.values() for name in names} - {
        c.name for c in cases
    }:
        print(f"No log was given for {', '.join(sorted(lacking))}.", file=sys.stderr)
    sets = {
        p: [s for case in held for s in _searches(base, atlas, case)] for p, held in parts.items()
    }
    if "--fit" in options:
        changes.WEIGHTS.write_text(json.dumps(_fit(sets["fit"]), indent=1) + "\n")
    rows = [_row(part, searches) for part, searches in sets.items()]
    for source in ("test", "report", "entry", "mistake"):
        held_out = [search for search in sets["held out"] if search.case.source == source]
        rows.append(_row(f"held out: {source}", held_out))
    print_table([*_COLUMNS, "Any change shown"], rows)
    fixed = [search for searches in sets.values() for search in searches if search.case.fix_pr]
    denied = [(search, found) for search in fixed if (found := _denials(base, search))]
    print(f"Answers that deny a fix which exists: {share(len(denied), len(fixed))}")
    if "--misses" in options:
        for search, found in denied:
            print(f"{search.case.name} on {search.version} is denied: {found}")
        for part, search in ((part, each) for part, held in sets.items() for each in held):
            shown = [f"{change.pr}{'!' * change.probable}" for change in _shown(search)]
            if [each.rstrip("!") for each in shown[:1]] != [search.case.name] * bool(
                search.case.fix_pr
            ):
                print(f"{part}: {search.case.name} on {search.version} got {shown}")


if __name__ == "__main__":
    main()
