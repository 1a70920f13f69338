"""`kb atlas`."""

from argparse import Namespace
from pathlib import Path

from kb import projects
from kb.atlas import store
from kb.atlas.atlas import Atlas
from kb.atlas.copies import Copies
from kb.atlas.layout import layout_of, project_of, repository_names
from kb.catalog import catalog
from kb.errors import InputError
from kb.render.screen import Screen, note


def describe(_: Namespace) -> int:
    """Say what the atlas in use covers."""
    _print(store.location())
    return 0


def build(options: Namespace) -> int:
    """Build an atlas from checkouts."""
    from kb.atlas.build import build as build_atlas

    output = Path(options.output) if options.output else store.location()
    if output == store.BUNDLED and catalog.INSTALLED:
        raise InputError("say where the atlas goes, with --output FILE")
    checkouts = {projects.named().name: Path(options.path)}
    given = dict(map(_checkout, options.checkout))
    for name in repository_names():
        layout = layout_of(name)
        submodule = Path(options.path, layout.submodule)
        if path := given.get(name) or vars(options).get(layout.option):
            checkouts[name] = Path(path)
        elif layout.submodule and (submodule / ".git").exists():
            checkouts[name] = submodule
        elif layout.submodule:
            title = project_of(name).title
            left_out = f"There is no checkout of {title}, so its errors are left out"
            note(f"{left_out}; --{layout.option} PATH adds them.")
    wheels, forks = (list(map(Path, paths)) for paths in (options.wheel, options.fork))
    build_atlas(output, checkouts, wheels, forks, options.jobs)
    _print(output)
    if output.resolve() != store.location().resolve():
        note(f"To search with it, set TVM_KB_ATLAS={output.resolve()}")
    return 0


def _checkout(option: str) -> tuple[str, str]:
    name, _, path = option.partition("=")
    if not path:
        raise InputError(f"write --checkout as PROJECT=DIR, not {option!r}")
    if name not in (names := repository_names()):
        raise InputError(f"there is no project {name!r}; there are: {', '.join(names)}")
    return name, path


def _print(path: Path) -> None:
    atlas, screen = Atlas(path), Screen()
    found = atlas.base.store.format
    size = sum(file.stat().st_size for file in (path, *path.rglob("*")) if file.is_file())
    screen.line(f"{path}: format {found}, {size / 1e6:.1f} MB")
    for repository in atlas.repositories:
        timeline = repository.timeline
        end, releases = timeline[timeline.end], list(timeline.releases)
        commits = (timeline.main | timeline.branches).bit_count()
        text = f"{releases[0]} to {releases[-1]}, and {commits} commits"
        text += f" up to {end.commit[:10]} of {end.began}."
        if wheels := timeline.releases_in(timeline.wheel):
            text += f" From wheels, without the commits that lead to them: {', '.join(wheels)}."
        if repository.layout.bundles:
            known = timeline.length - Copies(repository).unknown.bit_count()
            text += f" The bundled {atlas.base.project.title} is known in {known} of its states."
        screen.field(repository.name, text)
