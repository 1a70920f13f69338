"""Compile, once for each install, what a first search would otherwise compile."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Compile(BuildHookInterface):
    """Compiles entries into a temporary folder, so that a checkout never holds stale ones."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Add the compiled files. An editable install compiles its entries on first use."""
        self._scratch = tempfile.TemporaryDirectory()
        os.environ["TVM_KB_CACHE"] = f"{self._scratch.name}/cache"
        shipped = Path(self.root, "kb", "shipped")
        if version != "editable":
            shipped = Path(self._scratch.name, "shipped")
            self._entries(shipped)
            build_data["force_include"][str(shipped)] = "kb/shipped"
        command = [sys.executable, "-m", "kb.cli.rehearsal", str(shipped)]
        if subprocess.run(command, cwd=self.root, check=False).returncode:
            self.app.display_warning("Nothing was precompiled, so `kb` will start more slowly.")

    def _entries(self, shipped: Path) -> None:
        sys.path.insert(0, self.root)
        from kb import cache
        from kb.catalog import catalog
        from kb.catalog.shipped import ship
        from kb.match.nearest import Nearest

        cache.SHIPPED = shipped
        ship(catalog.load().entries)
        if not Nearest(catalog.load(), None, print).searcher.ship_words():
            raise OSError(f"cannot write the keyword indexes to {shipped}")
