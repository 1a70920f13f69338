"""An entry's page: the error, the versions, the look-alikes and the fix, then all the rest."""

import shlex
from itertools import islice

from indexer import Query
from kb import projects
from kb.catalog.catalog import Catalog
from kb.match.nearest import Nearest
from kb.model.entry import Entry
from kb.model.front_matter import RunSettings, ScriptSetup
from kb.render.error_box import ErrorBox, other_wordings, wordings
from kb.scan.upgrade import Upgrade
from kb.site import labels, releases
from kb.site.page import Content, render

_RELATED = 4


class EntryPages:
    """Writes the pages of one catalogue."""

    def __init__(self, catalog: Catalog, newest: Upgrade, edit_url: str | None) -> None:
        self._catalog = catalog
        self._newest = newest
        self._edit_url = edit_url
        self._nearest = Nearest(catalog, None, print, keywords_only=True)

    def content(self, entry: Entry, box: ErrorBox | None) -> Content:
        """Return the page."""
        twins = sorted(map(self._catalog.get, self._catalog.twins(entry)), key=lambda e: e.id)
        html = render(
            "entry.html",
            entry=entry,
            box=box,
            project=projects.named(entry.releases_of),
            title_of=lambda name: projects.named(name).title,
            labels=labels,
            releases=releases,
            setup=_setup,
            latest=self._newest.latest,
            wordings=wordings(entry),
            english=other_wordings(entry, box)[:2] if box and box.translated else [],
            log=entry.logs[entry.log_files.index(box.log_file)].strip("\n") if box else "",
            log_title=_log_title(entry, box.log_file.removeprefix("logs/")) if box else "",
            twins=twins,
            related=[other for other in self._related(entry) if other not in twins][:_RELATED],
            edit_url=self._edit_url,
        )
        return Content(entry.title, (box.text if box else entry.symptom)[:300], html)

    def _related(self, entry: Entry) -> list[Entry]:
        found = self._nearest.search(Query(f"{entry.title}\n{entry.symptom}"), is_question=True)
        return [other for other, near in islice(found, 12) if near.close and other.id != entry.id]


def _setup(run: RunSettings, own: ScriptSetup) -> str:
    """Return the shell commands that one script needs before it runs."""
    packages = [*run.packages, *own.packages]
    lines = [shlex.join(["pip", "install", *packages])] if packages else []
    lines += [shlex.join(["pip", "uninstall", *own.absent])] if own.absent else []
    lines += [f"export {name}={shlex.quote(value)}" for name, value in own.env.items()]
    return "\n".join(lines)


def _log_title(entry: Entry, name: str) -> str:
    if (release := name.removesuffix(".log")) in entry.tested:
        return f"The log on {projects.named(entry.releases_of).title} {release}"
    is_reported = any(log.file == name for log in entry.reported_logs)
    return "The log, as reported" if is_reported else "A sample log"
