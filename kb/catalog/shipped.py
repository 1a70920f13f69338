"""The bundled entries as a wheel holds them: compiled when it was built, and never changed."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Self

from kb import cache
from kb.catalog.compiled import EntryKeys
from kb.errors import CatalogError
from kb.model.entry import Entry

_KIND = "catalog"
_LIST = "_list"


def ship(entries: Sequence[Entry]) -> None:
    """Store the entries in the package."""
    compiled = {entry.id: json.dumps(entry.compiled()).encode() for entry in entries}
    digest = cache.key_of(b"".join(compiled.values()))
    compiled[_LIST] = json.dumps([digest, list(map(EntryKeys.of, entries))]).encode()
    if not all(cache.ship(_KIND, name, data) for name, data in compiled.items()):
        raise CatalogError(f"cannot write the compiled entries to {cache.SHIPPED}")


class ShippedFolder:
    """Stands for an `EntryFolder`, and looks at none of its files."""

    def __init__(self, root: Path, digest: str, keys: list[EntryKeys]) -> None:
        self.root, self._digest, self.keys = root, digest, keys
        self._loaded: dict[str, Entry] = {}

    @classmethod
    def open(cls, root: Path) -> Self | None:
        """Return the entries that were shipped for this folder, if any were."""
        if not (stored := cache.read(_KIND, _LIST)):
            return None
        digest, keys = json.loads(bytes(stored))
        return cls(root, digest, list(map(EntryKeys._make, keys)))

    def entry(self, name: str) -> Entry:
        """Return an entry that is listed in `keys`."""
        if name not in self._loaded:
            if not (stored := cache.read(_KIND, name)):
                raise CatalogError(f"the entry {name} is damaged; install tvm-kb again")
            entry = Entry.from_compiled(json.loads(bytes(stored)), self.root / name)
            self._loaded.setdefault(name, entry)
        return self._loaded[name]

    def fingerprint(self) -> str:
        """Return a key that differs between any two sets of entries."""
        return self._digest
