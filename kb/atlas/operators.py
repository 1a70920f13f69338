"""Which release of a frontend first converts an operator that a log calls unsupported."""

import re
from collections.abc import Iterator

from kb.atlas.commits import Commits
from kb.atlas.names import in_words
from kb.atlas.repository import Repository
from kb.atlas.terms import of_registration, plain_operator
from kb.atlas.timeline import runs
from kb.model.failure import Failure
from kb.model.history import Name, OtherImporter

_LIST = r"(?P<list>[\[{][^\]}]*|[^\n]*(?:(?<=,)\n[^\n]*)*)"
_MOST_OPERATORS = 50


def missing_operators(repository: Repository, failure: Failure) -> list[Name]:
    """Return each operator's history, in each frontend that the failure can be from."""
    message, layout = failure.message[:4000], repository.layout
    for pattern, frontends in layout.unsupported:
        if found := re.search(pattern.replace("{list}", _LIST).replace(" ", r"\s"), message):
            wanted = frontends or found["name"]
            break
    else:
        return []
    tables = repository.store.json(f"{repository.name}/operators")
    possible = [name for name in layout.frontends if re.search(f"(?:{wanted})$", name)]
    on_stack = {layout.frontend_of(frame.file) for frame in failure.frames}
    own = [name for name in possible if name in on_stack] or possible
    parts = re.split("[,\n]", re.sub(r"\bset\(|\bu'", "", found["list"]))  # Python 2's repr.
    listed = (re.search(r"[A-Za-z_][\w:.]*\w", part) for part in parts)
    names = []
    for operator in list(dict.fromkeys(each[0] for each in listed if each))[:_MOST_OPERATORS]:
        held = {name: tables.get(name, {}).get(operator, 0) for name in possible}
        shown = own
        if "|" in wanted:  # These name their operators differently, which tells them apart.
            shown = [n for n in own if held[n] or _was_added(repository, operator, n)] or own
        elif not any(map(held.get, own)):  # The other importer of that format may convert it.
            shown = [*own, *filter(held.get, possible)]
        names += [_history(repository, operator, name, held[name]) for name in shown]
    return names


def _history(repository: Repository, operator: str, frontend: str, held: int) -> Name:
    releases, ranges = in_words(repository, held)
    newest = list(repository.timeline.releases)[-1]
    # An importer may still reach it by another name, as after a decomposition.
    text = f"converts it in {ranges}" if held else f"has no converter of that name, up to {newest}"
    if not held and _was_added(repository, operator, frontend):
        text = "has had a converter for it only in commits between releases"
    since = _since(repository, held)
    return Name(
        operator,
        releases,
        f"{operator}: {frontend} frontend {text}.",
        frontend,
        importer=repository.layout.importers.get(frontend),
        since=since,
        others=() if since else tuple(_other_importers(repository, operator, frontend)),
    )


def _was_added(repository: Repository, operator: str, frontend: str) -> bool:
    return bool(Commits(repository).holding(of_registration(frontend, operator), 0)[0])


def _since(repository: Repository, held: int) -> str | None:
    """Return the start of the run of releases that lasts until the newest."""
    releases = list(repository.timeline.releases)
    return next((releases[start] for start, end in runs(held) if end == len(releases)), None)


def _other_importers(repository: Repository, operator: str, own: str) -> Iterator[OtherImporter]:
    plain, tables = plain_operator(operator), repository.store.json(f"{repository.name}/operators")
    newest = len(repository.timeline.releases) - 1
    for frontend, importer in repository.layout.importers.items():
        current = {name: held for name, held in tables.get(frontend, {}).items() if held >> newest}
        alike = [name for name in current if frontend != own and plain_operator(name) == plain]
        # Another overload of it, in the same spelling, is another operator.
        alike = [
            name for name in alike if name == operator or "." not in name or "." not in operator
        ]
        for name in sorted(alike, key=lambda name: (name != operator, len(name)))[:1]:
            yield OtherImporter(frontend, importer, name, _since(repository, current[name]) or "")
