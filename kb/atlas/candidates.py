"""Decide which of the places whose text fits a failure can have raised it."""

import re
from collections.abc import Sequence

from kb.atlas.clues import FileLine, SourceClues, frame_files
from kb.atlas.groups import Builds, CandidatePlace
from kb.atlas.messages import MessageFit
from kb.atlas.repository import Repository, SourceFile, is_cmake, is_cpp, is_python, short
from kb.atlas.timeline import union
from kb.model.failure import Frame

_DISTINCT = 14
"""How many letters make a message distinctive where no file or frame bears it out."""
_UNMISTAKABLE = 24
_BARE = 28
_PAST_STOCK = 32
_FROM_PYTHON = re.compile(
    r"^(?:\w+ ){0,3}\S+ (?:object )?has no attribute |^No module named |^name '\w+' is not defined"
    r"|^\S+\(\) got an unexpected keyword argument "
    r"|^(?:list|tuple|string) (?:assignment )?index out of range|^missing a required argument: "
)
"""Python prints these itself, though projects have copies of them."""


def by_message(
    clues: SourceClues,
    frame: Frame | None,
    files: Sequence[SourceFile],
    positions: Sequence[FileLine],
    builds: Builds,
    *,
    is_ours: bool,
) -> list[CandidatePlace]:
    """Return the places that explain most of the text. Those in the log's `files` come first."""
    in_files = [(file.repository, fit) for file in files for fit in clues.fits_in(file)]
    if there := _in_files(_fitting(clues, in_files, positions), files):
        if frame and frame.function:
            there = [p for p in there if short(p.function) == short(frame.function)] or there
        # Another wording may have more of the text as literals, so line and date come first.
        at_line = union([position.period for position in positions])
        there = [p for p in there if p.period & at_line & builds[p.repository]] or there
        # A check with no text of its own may only pass on a message from elsewhere.
        if not clues.link.diagnostics and any(p.fit and p.fit.letters for p in there):
            return _heaviest(there)
    if (clues.location and not (is_ours or files)) or _FROM_PYTHON.search(clues.link.message):
        return _heaviest(there)
    places = _fitting(clues, clues.fits, positions)
    standing = [place for place in places if _stands(place, clues, frame, is_ours=is_ours)]
    in_cython = [] if frame or clues.location else _in_cython(places, clues)
    best = _heaviest([*there, *standing, *in_cython])
    return [place for place in in_cython if place in best] or best


def _fitting(
    clues: SourceClues,
    by_text: Sequence[tuple[Repository, MessageFit]],
    positions: Sequence[FileLine],
) -> list[CandidatePlace]:
    fits = {(repository, fit.id): fit for repository, fit in by_text}
    for position in positions:  # A short message has no key, and is found by its line alone.
        repository = position.file.repository
        for number in {n for each in position.versions for n in each.raised_at(position.line)}:
            if fit := clues.message.fit(repository, number):
                fits[repository, number] = fit
    return [CandidatePlace(p, *place, fit) for (p, _), fit in fits.items() for place in fit.places]


def _in_files(places: list[CandidatePlace], files: Sequence[SourceFile]) -> list[CandidatePlace]:
    shown = {(file.repository, file.number) for file in files}
    return [place for place in places if (place.repository, place.number) in shown]


def _in_cython(places: list[CandidatePlace], clues: SourceClues) -> list[CandidatePlace]:
    """Return the places in the innermost frame, if that is Cython's. It may only relay an error."""
    frame = next(reversed(clues.link.places), None)
    if not frame or not frame.file.endswith((".pxi", ".pyx")):
        return []
    same = [place for place in places if short(place.function) == short(frame.function)]
    return _in_files(same, frame_files(clues.repositories, frame)) if same else []


def _stands(
    place: CandidatePlace, clues: SourceClues, frame: Frame | None, *, is_ours: bool
) -> bool:
    """Say whether the text alone is enough to name a place that the log does not show."""
    fit, link, path = place.fit, clues.link, place.path
    assert fit
    if frame and not is_python(path):
        return False
    is_thrown_there = clues.is_thrown_in(path)
    is_marked = link.type or link.check or link.frames or clues.location or link.diagnostics
    # Nothing bears out a bare line, and many programs say "is not supported".
    if not (is_marked or is_thrown_there) and fit.letters < _BARE:
        return False
    if link.type and place.function.startswith(f"{link.type}.") and not (frame or link.frames):
        return fit.letters >= _DISTINCT  # The error's own class has the message.
    # The log names another file, so only a message that is passed on from elsewhere can be it.
    elsewhere = (clues.location or frame) and not link.diagnostics
    if not (is_cpp(path) or is_python(path) or is_thrown_there):
        is_other = link.frames or link.check or (is_cmake(path) and is_marked)
        return fit.letters >= _UNMISTAKABLE and fit.leads and not is_other
    if fit.weight >= _DISTINCT / 2 and any(place.function == f.function for f in link.frames):
        return True
    is_ours = is_ours or (clues.is_native and is_cpp(path) and not fit.missing)
    if fit.checked and not elsewhere:
        alone = is_ours and (fit.checked >= _DISTINCT or clues.message.is_empty)
        return bool(fit.letters) or alone or fit.checked >= _UNMISTAKABLE
    if is_ours and not elsewhere and fit.is_all:
        return True
    # Other libraries print the same stock phrases, around values or after words of their own.
    is_stock = (
        fit.is_inside or fit.longest < _DISTINCT or (fit.missing and fit.letters <= _UNMISTAKABLE)
    )
    if is_stock and not (is_ours or is_thrown_there) and fit.letters < _PAST_STOCK:
        return False
    least = _UNMISTAKABLE if elsewhere or not is_ours else _DISTINCT
    return fit.letters >= least and (fit.leads or fit.letters >= 2 * _UNMISTAKABLE)


def _heaviest(places: list[CandidatePlace]) -> list[CandidatePlace]:
    best = max((place.fit.weight for place in places if place.fit), default=0)
    return [place for place in places if place.fit and place.fit.weight == best]
