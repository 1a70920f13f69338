"""`kb search`."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Callable
from functools import partial

from kb import projects
from kb.cli.inputs import STDIN, are_files, opened
from kb.cli.parser import entry_roots
from kb.cli.summary import add_to_summary, summary_file
from kb.errors import InputError
from kb.knowledge_base import KnowledgeBase
from kb.model.diagnosis import Diagnosis
from kb.render import terminal
from kb.render.answer import answer
from kb.render.links import site_url
from kb.render.screen import Screen, complain, inert_json, note


def search(options: Namespace) -> int:
    """Diagnose each input. One that is bad does not hide the others' results."""
    if options.tvm_version is not None:
        projects.named().check_version(options.tvm_version)
    summary = summary_file() if options.summary else None
    base = KnowledgeBase(entry_roots(options), model=options.model, notify=note)
    install = None
    if options.python:
        from kb.environment.install import Install

        install = Install.probe(options.python)
        if not (install.releases or options.tvm_version):
            note(f"{options.python} has no TVM whose version can be read; see `kb env`.")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy's others would only spin.
    ask = partial(base.search, tvm_version=options.tvm_version, top=options.top, install=install)
    names = options.names or [STDIN]
    question = not are_files(names)
    names = [" ".join(names)] if question else names
    screen = Screen()
    code = 0
    for position, name in enumerate(names):
        try:
            diagnosis = _diagnose(ask, name, question=question)
        except InputError as error:
            sys.stdout.flush()
            complain(str(error))
            code = 2
            if options.json and len(names) > 1:  # Keeps the lines in step with the inputs.
                from kb.model.json_form import SCHEMA

                print(
                    json.dumps(
                        {"schema": SCHEMA, "input": name, "findings": [], "error": str(error)}
                    )
                )
            continue
        code = max(code, 0 if diagnosis.answered else 1)
        if summary:
            subject = "standard input" if name == STDIN else name
            add_to_summary(summary, subject, answer(diagnosis, site_url(), verbose=options.verbose))
        if options.json:
            print(inert_json(json.dumps(diagnosis.to_json(name))), flush=True)
            continue
        if len(names) > 1:
            screen.line("\n" * bool(position) + f"==> {name} <==", "bold")
        if options.report:
            from kb.render.report import report  # Late, since it reads Markdown.

            screen.line(report(diagnosis, install))
        else:
            terminal.draw(screen, answer(diagnosis, site_url(), verbose=options.verbose))
    return code


def _diagnose(ask: Callable[..., Diagnosis], name: str, *, question: bool) -> Diagnosis:
    if question:
        if not name.strip():
            raise InputError("the question is empty")
        return ask(name, question=True)
    with opened(name) as stream:
        if stream.isatty():
            note("Or: kb search log.txt, or: python build.py 2>&1 | kb search")
        return ask(stream)
