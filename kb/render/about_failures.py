"""What an answer says of the failure itself, with or without an entry."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from kb import projects
from kb.model.diagnosis import Finding
from kb.model.failure import Failure
from kb.model.history import Change
from kb.render.statements import Form, Statement

_MOST_NAMES = 12
_SEARCH_WORDS = 8
_KILLED = (
    "The process was killed from outside, most often by the system for lack of memory. Look for "
    "`Out of memory` in the output of `dmesg`, and run fewer jobs at once or give it more memory."
)


def headline(error: Failure) -> str:
    """Return a failure in one line."""
    said = error.message or (f"Check failed: {error.check}" if error.check else "")
    if not error.text:
        said = "(the paste ends before the message)"
    elif not said and error.location:
        said = f"raised in {error.frame or 'C++'}; the paste does not have its message"
    kind = error.type if error.type != "Signal" else None
    return ": ".join(filter(None, (kind, " ".join(said.split()))))[:600]


def error(finding: Finding) -> Iterator[Statement]:
    """Yield the error, and where the log has it."""
    if failure := finding.error:
        form: Form = "warning" if failure.severity == "warning" else "error"
        yield Statement(form.title(), form, headline(failure))
        place = (failure.location or "").replace("\\", "/").rpartition("/")[2]
        frame = failure.frame if failure.frame != "<module>" else None
        part = finding.part.name if finding.part else None
        if where := ", ".join(filter(None, (part, frame, place))):
            yield Statement("", "aside", f"in {where}")
        yield Statement("Operator", "aside", finding.operator or "")


def whose(finding: Finding) -> Iterator[Statement]:
    """Yield what can be said of a failure that no entry explains."""
    label, failure = "Unknown" if finding.verdict == "unknown" else "Where", finding.error
    ours = projects.named().title
    if finding.is_script:
        yield Statement("Script", "prose", "This is code, not a log. Run `kb scan FILE` on it.")
    elif finding.no_failure:
        yield Statement("None", "text", "This output holds no failure that tvm-kb can find.")
    elif not failure:
        none = "No entry is close to this. Paste the error itself, or browse with `kb list`."
        yield Statement(label, "prose", none if finding.verdict == "unknown" else "")
    elif failure.type == "Signal" and failure.message == "Killed":
        yield Statement(label, "prose", _KILLED)
    elif failure.library:  # A name from the log, of word characters alone.
        said = f"This error is not {ours}'s: it was raised in {failure.library[:40]}."
        yield Statement(label, "text", said)
    elif not finding.project:
        yield Statement(
            label, "text", f"Nothing in this error or its stack shows it to be {ours}'s."
        )
    else:
        title, stage = projects.named(finding.project).title, finding.stage
        said = f"{title} failed while {stage.name}." if stage else f"This error concerns {title}."
        if stage and finding.caller == "project":
            said += f" The failing call is in its own {stage.maker}, not in your code."
        yield Statement(label, "text", said + " No entry explains it." * (label == "Unknown"))


def helps(finding: Finding) -> Iterator[Statement]:
    """Yield what usually helps at the failure's stage."""
    if finding.stage and finding.stage.helps:
        yield Statement("Try", "prose", finding.stage.helps)
    if any(not name.frontend and name.releases for name in finding.names):
        yield Statement("Try", "prose", "`kb scan FILE` lists all the missing names in your code.")


def changes(found: Sequence[Change]) -> Iterator[Statement]:
    """Yield each change with its first release, and the reason for showing it."""
    for change in found:
        name = f"PR {change.pr}" if change.pr else f"commit {change.commit[:10]}"
        release = f"first released in {change.release}" if change.release else "in no release yet"
        facts = f"{name} of {change.repository} ({change.date}), {release}"
        if change.probable:
            action = (
                f"Upgrade to {change.release} or later." if change.release else "Build from main."
            )
            yield Statement("Fixed?", "text", f"Probably fixed by {facts}. {action}", change.url)
        else:
            yield Statement("Change", "text", f"It may be fixed by {facts}.", change.url)
        yield Statement("", "logged", " ".join(change.evidence))


def missing(finding: Finding, *, of_model: bool) -> Iterator[Statement]:
    """Yield which releases have a model's unsupported operators, or else a missing Python name."""
    names = [name for name in finding.names if bool(name.frontend) == of_model]
    for position, name in enumerate(names[:_MOST_NAMES]):
        yield Statement("" if position else "Missing", "logged", name.text)
    for other in dict.fromkeys(each for name in names[:_MOST_NAMES] for each in name.others):
        yield Statement("", "text", str(other))


def asking(finding: Finding) -> Iterator[Statement]:
    """Yield where to search and to ask, if the answer leaves the user without a fix."""
    is_projects_call = finding.caller == "project" and any(
        match.entry.fix_edits_call for match in finding.standing[:1]
    )
    if not (finding.error and finding.project) or (finding.standing and not is_projects_call):
        return
    project = projects.named(finding.project)
    yield Statement("Search", "text", f"{project.title}'s tracker:", search_url(finding))
    post = "`kb search --report` prints a post to ask with, without personal paths. Post it at"
    yield Statement("Ask", "prose", f"{post} {project.ask}", project.ask)


def search_url(finding: Finding) -> str:
    """Return a search of the project's tracker for the error's plain words, without any path."""
    from urllib.parse import quote_plus

    assert finding.error
    said = finding.error.message.partition("\n")[0] or finding.error.check or finding.error.frame
    words = (word.strip("'\"`:,.()") for word in (said or "").split())
    kept = [word for word in words if re.fullmatch(r"[A-Za-z_]\w{0,40}(?:(?:::|\.)\w+)*", word)]
    query = quote_plus(" ".join(kept[:_SEARCH_WORDS]))
    return f"{projects.named(finding.project).url}/issues?q={query}"


def origin(finding: Finding, *, verbose: bool) -> Iterator[Statement]:
    """Yield the line that raised the failure, and the build that printed it."""
    if source := finding.source:
        yield Statement("Source", "text", source.place, source.url)
        # The commit that ended a line is most often a refactoring; `changes` has the likely fixes.
        yield Statement("", "text", (source if verbose else replace(source, removed=None)).history)
        if source.copies:
            also = f"The same message is also in {', '.join(source.copies)}."
            yield Statement("", "text", also)
    yield Statement("Build", "text", str(finding.project_build or finding.build or ""))
    # A failure of TVM may be raised in a library of its own, which bundles no TVM.
    label = "Its TVM" * (finding.project != projects.named().name)
    yield Statement(label, "text", str((finding.project_build and finding.build) or ""))
