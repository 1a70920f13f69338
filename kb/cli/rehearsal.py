"""`python -m kb.cli.rehearsal FOLDER` writes the file that `kb.precompiled` reads."""

import os
import sys

from kb import precompiled

_EVERY = 8
"""The first sample log of one entry in so many is searched."""


def _search() -> None:
    """Take the command's path, with the atlas, and without entries or a model."""
    import io

    import kb.cli.dispatch
    import kb.cli.search
    from kb.atlas import store
    from kb.atlas.atlas import Atlas
    from kb.catalog.catalog import BUNDLED, Catalog
    from kb.diagnose import diagnose
    from kb.render import terminal
    from kb.render.answer import answer
    from kb.render.screen import Screen

    kb.cli.parser.build_parser().parse_known_args(["search"])
    atlas, catalog, screen = Atlas(store.BUNDLED), Catalog.of(()), Screen(io.StringIO())
    for folder in sorted(BUNDLED.iterdir())[::_EVERY]:
        for log in sorted(folder.glob("logs/*"))[:1]:
            terminal.draw(screen, answer(diagnose(log.read_bytes(), catalog, atlas, None), None))


if __name__ == "__main__":
    content = precompiled.record(_search)
    with open(os.path.join(sys.argv[1], os.path.basename(precompiled.FILE)), "wb") as file:
        file.write(content)
