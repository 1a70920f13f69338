"""Take off what a launcher puts before each line, and put each worker's lines together.

A few prefixes are known, because one line cannot show what it shares with others. The rest are
learnt: lines that begin alike are followed word by word, until they differ or the log's own syntax
begins.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from kb.logs.headline import EXCEPTION

_KNOWN = re.compile(
    r"""(?:
      [ ]{0,3}>(?!>>)[ ]? | [│┃][ ]?                                      # quoting, borders
    | (?:[^\t]{1,80}\t[^\t]{1,80}\t)?\[?\d{4}-\d\d-\d\dT[\d:.,]+(?:Z|[+-][\d:]+)?\]?[ ]?
      (?:std(?:out|err)[ ][FP][ ])?                                         # CI, containerd
    | (?:\d{4}-)?\d\d-\d\d[ ][\d:.]+[ ]+\d+-\d+[ ]+\S+[ ]+(?:\S+[ ]+)?[VDIWEAF][ ]{1,2} # logcat
    | (?:\d{4}-)?\d\d-\d\d[ ][\d:.]+[ ]+\d+[ ]+\d+[ ][VDIWEAF][ ][^:]{1,40}:[ ]?
    | (?:[\d-]+[ ][\d:.]+[ ]\d+-\d+/\S+[ ])?[VDIWEAF]/[\w.+-]+[ ]*(?:\([ \d]+\))?:[ ]
    | \[?\d{4}-\d\d-\d\d[ ]\d\d:\d\d:\d\d(?:[.,]\d+)?\]?:?[ ]             # logging
    | \d\d:\d\d:\d\d(?:\.\d+)?[ ]{1,2}
    | \[\d\d:\d\d:\d\d(?:\.\d+)?\][ ](?!\S+\.\w{1,3}:\d+:)                # not TVM's own stamp
    | (?:[A-Z][a-z]{2}[ ][ \d]\d[ ][\d:.]{8,15}[ ])?                  # syslog
      \S{1,64}[ ](?!g?make\[)[\w.@-]{1,40}\[\d+\]:[ ]
    | \#\d+[ ]\d+\.\d+[ ]                                                   # docker build
    | \[rank\d+\]:[ ] | \([\w -]{1,40}[ ]pid=\d+[^()]{0,40}\)[ ]        # workers
    | [\w.-]{1,40}[-_]\d+[ ]+\|[ ]
    | ERROR[ ]\d\d-\d\d[ ][\d:]+[ ]\[[\w./]+:\d+\][ ]
    )+""",
    re.VERBOSE,
)
_BARE_NUMBER = re.compile(
    rf"\d+\.\d{{2,3}} (?=[A-Z]|{EXCEPTION})| *\d{{1,5}}: (?={EXCEPTION}: |Check failed|\[\d\d:)"
)
"""BuildKit's seconds or srun's task, on a line that is alone in having it."""
_TOKEN = re.compile(
    r"""[ \t]*(?:
      (?P<bracket>(?:\[[^\[\]]{0,120}\]|\([^()]{0,120}\)|<\w{1,20}>):?)
    | (?P<named>[\w.@/-]{1,80}(?:[ ]*\||\[\d+\]:?|>(?=[ ])))
    | (?P<number>(?!\d\d?\.\s)[#A-Za-z]?\d[\d:.,/TZ+-]*(?:m?s)?[:|]?(?![^\s\[(<]))
    | (?P<level>(?:(?i:debug|info|notice|warn(?:ing)?|error|fatal|(?:std)?(?:out|err))|[DEFPW])
        (?::|(?=\s)))
    | (?P<mark>[^\w\s"'`^]{1,3}(?=\s|$))
    | (?P<label>[\w.@/-]{1,80}(?::\d+)?:(?!:))
    | (?P<word>[\w.@/=-]{1,80}(?=\s))
    | (?P<other>[^\s"'`]{1,80}[\]}:](?=\s))
    )""",
    re.VERBOSE,
)
_STACK = re.compile(r'\s*(?:Traceback \(most recent|File "[^"]+", line \d|\[bt\] \(\d)')
"""Only a log's own line begins so."""
_OWN = re.compile(
    rf"""\s*(?:{EXCEPTION}\b | (?i:(?:fatal[ ])?error|warning|note)[ ]*: | \[\d\d:\d\d:\d\d\][ ]
    | \S+\.\w{{1,4}}[:(]\d* [:)(] | E[ ]{{3}} | at[ ] | >>> | \[bt\] | what\(\)
    | \#\d+[ ]+(?:0x|pc|\w+::)
    | \[[ ]*\d+(?:%|/\d+)\] | \[\w+:[\w.]+:[A-Z]+\]: | g?make\b | ld: | \S+/ld:)""",
    re.VERBOSE,
)
"""A log's own line most likely begins so."""
_FAILURE = re.compile(rf"\s*(?:{EXCEPTION}: |Check failed|\[\d\d:\d\d:\d\d\] |note: run with )")
_NOT_A_WORKER = re.compile(
    r"(?i)[\d.,:/TZ+-]*\d[:.-]\d[\d.,:/TZ+-]*|\w+\.\w+:\d+|\b[VDIWEAF](?:\d{4})?\b|[\s>│┃]"
    r"|debug|info|notice|warn(?:ing)?|error|fatal|(?:std)?(?:out|err)\b"
)
_MOST_TOKENS = 12
_STAMPS = frozenset({"bracket", "named", "number", "mark"})
_NAMES = ("label", "other")
_A_SENTENCE = ["word"] * 3
"""A prefix may hold fewer plain words in a row, such as a host's name."""
_NEARLY_ALL = 0.8
_MOST = 0.6


@dataclass
class PrefixedLine:
    """A line, and how much of its start is a launcher's."""

    whole: str
    start: int = 0

    @property
    def text(self) -> str:
        """What the program printed."""
        return self.whole[self.start :]


def without_prefixes(printed: list[str]) -> tuple[list[PrefixedLine], bool]:
    """Return the lines worker by worker, and whether there are several workers."""
    lines = list(map(PrefixedLine, printed))
    _take(_KNOWN, lines)
    filled = [line for line in lines if line.text.strip()]
    groups: dict[str, list[PrefixedLine]] = defaultdict(list)
    for line in filled:
        if token := _TOKEN.match(line.whole, line.start):
            groups[_shape(token)].append(line)
    groups.pop("E", None)  # pytest's own, which says which lines are the error.
    for group in groups.values():
        _take_shared(group, is_most=len(group) >= _MOST * len(filled))
    _take(_BARE_NUMBER, filled)
    return _by_worker(lines)


def _take(prefix: re.Pattern[str], lines: list[PrefixedLine]) -> None:
    for line in lines:
        if known := prefix.match(line.whole, line.start):
            line.start = known.end()


def _shape(token: re.Match[str]) -> str:
    """Return what a token has in common with those in its place on other lines."""
    kind, text = token.lastgroup, token[0].strip()
    if kind in ("mark", "word", "label", "other"):
        return re.sub(r"\d+", "0", text)
    return f"{kind} {text[0] if kind == 'bracket' else ''}"


def _steps(group: list[PrefixedLine]) -> Iterator[tuple[str, list[PrefixedLine]]]:
    """Yield the kind of each token that nearly all lines have, and those lines cut after it."""
    for _ in range(_MOST_TOKENS):
        tokens = [(line, t) for line in group if (t := _TOKEN.match(line.whole, line.start))]
        shapes = [_shape(token) for _, token in tokens]
        [(shape, count)] = Counter(shapes).most_common(1) or [("", 0)]
        if count < _NEARLY_ALL * len(group):
            return
        tokens = [pair for pair, own in zip(tokens, shapes, strict=True) if own == shape]
        group = [PrefixedLine(line.whole, token.end()) for line, token in tokens]
        # A stack numbers each line anew, and srun gives all of a task's lines one number.
        numbers = {token[0].strip() for _, token in tokens if re.fullmatch(r"\s*\d+:", token[0])}
        symbols = sum(bool(re.match(r" (?:_Z|0x|.{0,80}\w::)", line.text)) for line in group)
        is_stack = numbers and 2 * max(len(numbers), symbols) > len(tokens)
        yield "frame" if is_stack else str(tokens[0][1].lastgroup), group


def _take_shared(group: list[PrefixedLine], *, is_most: bool) -> None:
    """Take off a start that leads to a stack; or one of stamps, before most lines or an error."""

    def share(pattern: re.Pattern[str], lines: list[PrefixedLine]) -> float:
        return sum(bool(pattern.match(line.whole, line.start)) for line in lines) / len(lines)

    if share(_STACK, group):
        return
    best: list[PrefixedLine] = []
    may_go_on = not share(_OWN, group)
    kinds: list[str] = []
    for kind, cut in _steps(group):
        if share(_STACK, cut) and len(cut) > 1:
            is_type = re.search(rf"{EXCEPTION}:$", cut[0].whole[: cut[0].start])
            best = best if is_type else cut
            break
        kinds.append(kind)
        if kinds[-len(_A_SENTENCE) :] == _A_SENTENCE or kind == "frame":
            break
        # Lines that are all the same share their whole message, so only stamps can be told.
        may_go_on &= kind in _STAMPS or len({re.sub(r"\d+", "", line.text) for line in cut}) > 1
        is_stamped = not _STAMPS.isdisjoint(kinds) or (is_most and kinds[0] in _NAMES)
        has_failure = is_most or share(_FAILURE, cut)
        best = cut if may_go_on and is_stamped and has_failure and kind != "word" else best
        may_go_on &= not share(_OWN, cut)
    texts = [line.text for line in best if line.text.strip()]
    indent = min((len(text) - len(text.lstrip()) for text in texts), default=0)
    starts = {line.whole: line.start + indent for line in best if texts}
    for line in group:
        line.start = starts.get(line.whole, line.start)
    _take(_KNOWN, group if best else [])


def _by_worker(lines: list[PrefixedLine]) -> tuple[list[PrefixedLine], bool]:
    """Group the lines by what their prefixes hold beside times and levels."""
    names = [_NOT_A_WORKER.sub("", line.whole[: line.start]) for line in lines]
    named = [at for at, name in enumerate(names) if name]
    workers = {names[at] for at in named}
    if not 1 < len(workers) <= max(len(named) / 2, 2):  # As many as that are line numbers.
        return lines, False
    first, end = named[0], named[-1] + 1
    output: dict[str, list[PrefixedLine]] = {name: [] for name in filter(None, names)}
    for name, line in zip(names[first:end], lines[first:end], strict=True):
        output.setdefault(name, []).append(line)
    distinct = {tuple(line.text for line in own): own for own in output.values()}
    grouped = [line for own in distinct.values() for line in (*own, PrefixedLine(""))]
    return [*lines[:first], *grouped, *lines[end:]], True
