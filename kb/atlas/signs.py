"""The signs that tie a later commit to a failure. `changes` weighs them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from math import hypot, log, log1p, sqrt
from typing import NamedTuple

from kb.atlas import terms
from kb.atlas.clues import SourceClues, frame_files, frame_positions
from kb.atlas.commits import Commits, Kind
from kb.atlas.dating import Estimate
from kb.atlas.repository import SourceFile, short
from kb.atlas.terms import Field
from kb.atlas.timeline import Period, first, last, span, union
from kb.model.history import Name, Source

_MOST_FUNCTIONS = 12
_NAMED_FUNCTIONS = 3
_SHORT_FUNCTION = 60
_MOST_TERMS = 24
_MOST_OPERATORS = 4
_MESSAGE = 400
_FIELDS = {each.value: name.lower() for name, each in Field.__members__.items()}
_TOO_COMMON = 0.1
"""A term that more than this share of all commits have says nothing."""
CIRCUMSTANCES = ("calls_itself_fix", "adds_test", "files", "months_later", "build_may_have_it")
"""The signs that every commit has, whatever ties it to the failure."""


class Tie(NamedTuple):
    """A function, an operator or a word that ties some commits to the failure."""

    sign: str
    name: str
    strengths: dict[int, float]
    """By each commit's state."""


class Suspect(NamedTuple):
    """One commit, with the strength of each sign that holds of it."""

    signs: dict[str, float]
    names: dict[str, list[str]]
    """The functions, operators or words by which each sign holds, the strongest first."""


@cache
def _signs_of(kind: Kind, files: int) -> tuple[float, float, float] | None:
    """Return the first three circumstances, or None if such a commit can have fixed nothing."""
    if not kind or (Kind.TIDYING in kind and Kind.FIX not in kind):
        return None
    return Kind.FIX in kind, Kind.TESTED in kind, log(files)


class Suspects:
    """The commits of one repository that a failure's build may lack, and that bear on it."""

    def __init__(
        self,
        build: Estimate,
        links: Sequence[SourceClues],
        source: Source | None,
        names: Sequence[Name],
    ) -> None:
        self.build, self.repository = build, build.repository
        self.commits = Commits(self.repository)
        self._links, self._source = links, source
        self.missing = [name for name in names if name.frontend]
        """The operators that the log calls unsupported."""

    @cached_property
    def period(self) -> Period:
        """The states that the build can be. It has the raising line, whatever else is unknown."""
        timeline, source, period = self.repository.timeline, self._source, self.build.possible
        number = source.message_id.rpartition(" ")[2] if source and source.message_id else None
        places = self.repository.message(int(number or 0))[3]
        printed = union([timeline.period(packed) for *_, packed in places])
        start = first(printed) if printed else 0
        return period & span(start, max(start, self._removal or timeline.length)) or period

    @cached_property
    def _removal(self) -> int | None:
        removed = self._source and self._source.removed
        return self.repository.timeline.find(removed.commit) if removed else None

    @cached_property
    def _since(self) -> int:
        return first(self.period) + 1

    @cached_property
    def ties(self) -> list[Tie]:
        """All that ties later commits to the failure."""
        return [*self._by_functions(), *self._by_operators(), *self._by_words()]

    @cached_property
    def circumstances(self) -> dict[int, tuple[float, ...]]:
        """The strengths of `CIRCUMSTANCES` for each tied commit that can be the fix, by state."""
        timeline, period = self.repository.timeline, self.period
        earliest, states = timeline.dates(period)[0].toordinal(), period.bit_count()
        days, facts, lacking = timeline.days, self.commits.facts, timeline.lacking
        built = days[last(period)]
        kept: dict[int, tuple[float, ...]] = {}
        for state in {state for tie in self.ties for state in tie.strengths}:
            if not (own := _signs_of(*facts(state))):
                continue
            began, before = days[state], lacking(state, period)
            # A merged branch has commits that are older than the build, though it lacks them.
            if not before or (began < earliest and timeline.branches >> state & 1):
                continue
            if before == period:
                waited, doubt = began - built, 0.0
            else:
                waited, doubt = began - days[last(before)], log(states / before.bit_count())
            kept[state] = (*own, log1p(waited / 30) if waited > 0 else 0.0, doubt)
        return kept

    def __getitem__(self, state: int) -> Suspect:
        """Return one of the commits in `circumstances`, with all its signs."""
        suspect = Suspect(defaultdict(float), defaultdict(list))
        for sign, name, strengths in self.ties:
            if state in strengths:
                suspect.signs[sign] += strengths[state]
                suspect.names[sign].append(name)
        suspect.signs.update(zip(CIRCUMSTANCES, self.circumstances[state], strict=True))
        return suspect

    def _shared(self, states: Sequence[int], sign: str, strength: float, name: str) -> Tie:
        """Return a tie that says the less the more commits share it."""
        later = [state for state in states if state >= self._since]
        # Of the commits that follow a known build, the first is the likeliest to mend it.
        shared = range(1, len(later) + 1) if self.is_dated else [len(later)] * len(later)
        return Tie(sign, name, {s: strength / sqrt(n) for s, n in zip(later, shared, strict=True)})

    @cached_property
    def is_dated(self) -> bool:
        """Whether a version or the log's lines say when the build is from."""
        return bool(self.build.stated or self.build.as_build())

    @cached_property
    def _stack(self) -> list[tuple[SourceFile, str]]:
        """The repository's own functions that the failure passes through, innermost first."""
        repository, source = self.repository, self._source
        raiser = source and source.path and repository.named(source.path)
        found = [(raiser, source.function or "")] if source and raiser else []
        frames = [frame for clues in self._links for frame in reversed(clues.link.frames[-40:])]
        for frame in dict.fromkeys(frames):
            if frame.language == "c++":
                homes = repository.homes(frame.function)
                files = [repository.file(n) for n, period in homes if period >> self._since - 1]
                found += [(file, frame.function) for file in files[:2]]
            elif frame.function:
                files = frame_files([repository], frame)
                for position in frame_positions(files, frame)[0]:
                    fitting = [each for each in position.versions if each.period & self.period]
                    found += [(position.file, each.function) for each in fitting[-1:]]
        own = (each for each in dict.fromkeys(found) if each[0].is_of(repository))
        return list(own)[:_MOST_FUNCTIONS]

    def _by_functions(self) -> Iterator[Tie]:
        for depth, (file, function) in enumerate(self._stack):
            touching = self.commits.touching(file.number)
            is_raiser = depth == 0 and bool(self._source)
            sign, strength = ("raiser", 1.0) if is_raiser else ("stack", 1 / sqrt(max(depth, 1)))
            states = touching.get(function, []) if function else []
            yield self._shared(states, sign, strength * self._brevity(file, function), function)
            # A commit that took the whole function away may only have moved it.
            if is_raiser and self._removal in states and self._removal >= self._since:
                yield Tie("removed_line", "", {self._removal: 1})
            if depth < 2:
                in_file = sorted({state for states in touching.values() for state in states})
                yield self._shared(in_file, "file", 1 / (depth + 1), file.path)

    def _brevity(self, file: SourceFile, function: str) -> float:
        """Return less than 1 for a long function, most of whose changes are about other lines."""
        versions = [each for each in file.versions_of(function) if each.period & self.period]
        return sqrt(_SHORT_FUNCTION / max([_SHORT_FUNCTION, *(each.length for each in versions)]))

    @cached_property
    def _operators(self) -> list[str]:
        """The operators that the log names."""
        link, layout = self._links[0].link, self.repository.layout
        message = f"{link.message[:_MESSAGE]}\n{link.text[:_MESSAGE]}"
        named = re.findall(layout.converting, f"{link.before[-2000:]}\n{message}")[-1:]
        return list(dict.fromkeys(named or re.findall(layout.operator, message)))[:_MOST_OPERATORS]

    def _holding(self, term: str) -> list[int]:
        return [state for state, _ in self.commits.holding(term, self._since)[1]]

    def _by_operators(self) -> Iterator[Tie]:
        for name in self.missing[: 3 * _MOST_OPERATORS]:
            for state in self._holding(terms.of_registration(name.frontend or "", name.name))[:1]:
                yield Tie("adds_operator", name.name, {state: 1})
        strength = 1.0
        for operator in self._operators:
            spellings = {operator, operator.rpartition(".")[2]}
            states = {s for each in spellings for s in self._holding(terms.of_converter(each))}
            yield self._shared(sorted(states), "converter", strength, operator)
            strength /= 2 if states else 1

    def _by_words(self) -> Iterator[Tie]:
        chain = [clues.link for clues in self._links]
        message = "\n".join(f"{link.check or ''} {link.message[:_MESSAGE]}" for link in chain)
        inner = self._stack[:_NAMED_FUNCTIONS]
        context = [
            *self._operators,
            *(re.split(r"::|\.", function)[-2:][0] for _, function in inner),
            *(short(function) for _, function in inner),
            *(file.path.rpartition("/")[2].partition(".")[0] for file, _ in inner),
        ]
        for group, text in (("message", message), ("context", " ".join(context))):
            for field, found, shares in self._shares(terms.words(text)):
                yield Tie(f"{group}_in_{field}", found, shares)
        for _, _, shares in self._shares({phrase: phrase for phrase in terms.phrases(message)}):
            yield Tie("quotes_message", "", shares)

    def _shares(self, words: dict[str, str]) -> Iterator[tuple[str, str, dict[int, float]]]:
        """Yield a field, a term, and its share of the text for each later commit that has it.

        A word counts once, by the rarest of its terms that the field has.
        """
        total = self.repository.timeline.length
        held = [(*self.commits.holding(t, self._since), t) for t in list(words)[:_MOST_TERMS]]
        held.sort(key=lambda each: each[0])
        weights: dict[str, float] = {}
        for count, _, term in held:
            weights.setdefault(words[term], log((total + 1) / (count + 1)))
        # A short text is no surer for being matched whole.
        whole = hypot(*weights.values(), log(total + 1))
        counted: dict[tuple[str, int], set[int]] = defaultdict(set)
        for count, later, term in held:
            if count > max(_TOO_COMMON * total, 10):
                break
            word, share = words[term], log((total + 1) / (count + 1)) / whole
            for bit, field in _FIELDS.items():
                if states := {s for s, fields in later if fields & bit} - counted[word, bit]:
                    counted[word, bit] |= states
                    yield field, terms.spelled(term, word), dict.fromkeys(states, share)
