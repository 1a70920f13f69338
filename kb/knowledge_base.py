"""The public face of `diagnose`, with the entries, the atlas and the model of this machine."""

import os
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from kb.atlas import store
from kb.atlas.atlas import Atlas
from kb.catalog import catalog
from kb.diagnose import diagnose
from kb.inputs import Log
from kb.match.nearest import Nearest
from kb.model.diagnosis import Diagnosis
from kb.model.entry import Entry

if TYPE_CHECKING:
    from kb.environment.install import Install


def _log(note: str) -> None:
    import logging

    logging.getLogger("kb").warning(note)


class KnowledgeBase:
    """The bundled entries and any private ones. Keep one to search many logs.

    `entries` are folders of private entries. `model` is another sentence-transformers model,
    by name or folder. `notify` gets one-line notes, which otherwise go to the `kb` logger.
    """

    def __init__(
        self,
        entries: Iterable[str | os.PathLike[str]] | str | os.PathLike[str] = (),
        *,
        model: str | None = None,
        notify: Callable[[str], None] = _log,
    ) -> None:
        folders = [entries] if isinstance(entries, str | os.PathLike) else entries
        self._catalog = catalog.load(folders)
        self._atlas = Atlas(store.location(), notify)
        self._nearest = Nearest(self._catalog, model, notify)

    @property
    def entries(self) -> Sequence[Entry]:
        """Every entry, in the order of their ids."""
        return self._catalog.entries

    def entry(self, name: str) -> Entry:
        """Return the entry with this id or alias."""
        return self._catalog.get(name)

    def search(
        self,
        log: Log,
        *,
        tvm_version: str | None = None,
        top: int = 0,
        question: bool = False,
        signatures_only: bool = False,
        install: "Install | None" = None,
    ) -> Diagnosis:
        """Diagnose a log, a whole post, a question, or an exception with its chain.

        `top` also lists that many nearest entries, however far they are. `question` says that
        text with no failure in it is a person's words; otherwise that is guessed. `signatures_only`
        skips the search for nearest entries, and so never loads the model.
        `install` is the TVM that printed the log.
        """
        return diagnose(
            log,
            self._catalog,
            self._atlas,
            None if signatures_only else self._nearest,
            tvm_version=tvm_version,
            top=top,
            question=question,
            install=install,
        )
