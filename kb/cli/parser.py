"""The commands and their options, as a table."""

import argparse
import os
from functools import partial
from typing import Any, NamedTuple, NoReturn

from kb import __version__
from kb.text import printable

Option = tuple[str, dict[str, Any]]


class Command(NamedTuple):
    """A command, and the `module:function` under `kb.cli` that runs it."""

    run: str
    summary: str
    options: list[Option]
    epilog: str | None = None


class _Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        # Without a width, argparse imports three compression libraries to ask the terminal.
        super().__init__(formatter_class=partial(argparse.HelpFormatter, width=78), **settings)

    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _option(usage: str, summary: str, **settings: Any) -> Option:
    """Read `--flag`, `--name VALUE`, `--name VALUE...` for one that repeats, or `name VALUE`."""
    name, _, metavar = usage.removesuffix("...").partition(" ")
    if usage.endswith("..."):
        settings |= {"action": "append", "default": []} if name[0] == "-" else {"nargs": "*"}
    settings |= {"metavar": metavar} if metavar else {"action": "store_true"}
    return name, {"help": summary, **settings}


def _number(usage: str, summary: str, default: int) -> Option:
    return _option(usage, summary, type=_positive, default=default)


def _input(usage: str, summary: str) -> Option:
    return _option(usage, f"{summary}; default is standard input", nargs="?", default="-")


def _exits(zero: str, one: str) -> str:
    return f"Exits with 0 when {zero}, 1 when {one}, 2 on an error."


_CORES = os.cpu_count() or 1
_ENTRIES = _option("--entries DIR...", "a folder of private entries (also TVM_KB_ENTRIES)")
_MODEL = _option("--model MODEL", "another sentence-transformers model (also TVM_KB_MODEL)")
_SHIP = _option("--ship", "also store the vectors in the package, to be committed")
_IDS = _option("names ID...", "default is all")
_JOBS = _number("--jobs N", "runs at once", _CORES)
_CONFIG = _option("--config FILE", "the bot's settings, in TOML")
_SUMMARY = _option("--summary", "also add the answer to the job summary of GitHub Actions")
_FOR = _option("--for PLATFORM", "discourse, the default, or github", dest="platform",
               choices=("discourse", "github"))  # fmt: skip
_SEARCH = [
    _option("names FILE|WORD...", "log files, or a question's words; default is standard input"),
    _option("--json", "print one line of JSON for each input"),
    _option("--verbose", "also print scores, ruled-out entries and follow-on warnings"),
    _option("--report", "print a post to ask for help with, in place of the answer"),
    _number("--top N", "also list the N nearest entries", 0),
    _option("--tvm-version V", "your TVM release, such as 0.13.0"),
    _option("--python PATH", "the interpreter that failed; its packages are taken into account"),
    _SUMMARY,
    _MODEL,
]
_RUN = [
    _option("words COMMAND", "the program and its arguments, after --", nargs=argparse.REMAINDER),
    _option("--json", "print the diagnosis as one line of JSON, also on standard error"),
    _SUMMARY,
]
_HOOKS = [
    _option("--python PATH", "the interpreter that has TVM; default is the one on the path"),
    _option("--into DIR", "write them to this folder, for PYTHONPATH, and not to the interpreter"),
    _option("--reply", "reply to a request on standard input; the hooks call this"),
]
_SCAN = [
    _option("names PATH", "Python files, notebooks, ONNX models, or folders of them", nargs="+"),
    _option("--to RELEASE", "the release to run on, such as 0.26; default is the newest"),
    _option("--json", "print one line of JSON for each finding"),
    _option("--diff", "show the safe rewrites"),
    _option("--fix", "make the safe rewrites, and report what is left"),
    _JOBS,
]
_SHOW = [
    _option("id ID", "an entry's id or alias"),
    _option("--json", "print the whole entry as JSON"),
    _option("--tvm-version V", "say whether this release is affected"),
]
_LIST = [
    _option("--json", "print one array of whole entries"),
    _option("--ids", "print only the ids"),
    _option("--project PROJECT", "only this project's, such as tilelang"),
    _option("--area AREA", "only this area, such as install or frontend"),
    _option("--kind KIND", "only this kind, such as bug or api-change"),
    _option("--tag TAG", "only this frontend, target or platform, such as onnx"),
    _option("--evidence LEVEL", "only reproduced, source or reported"),
    _option("--tvm-version V", "only what affects this release of TVM"),
]
_ENV = [
    _option("--python PATH", "the interpreter to ask; default is the one on the path"),
    _option("--json", "print one object"),
]
_NEW = [
    _option("id NAME", "a permanent id, of lower-case words joined by hyphens"),
    _input("log FILE", "the failure's log"),
]
_VERIFY = [
    _IDS,
    _option("--tvm V...", "a release of TVM with an official wheel; default is the newest"),
    _option("--release PROJECT=V...", "a release of any project, such as tilelang=0.1.16"),
    _option("--python PATH...", "an interpreter that has TVM"),
    _option("--install", "with --python, install the packages that a script lacks into the cache"),
    _option("--no-record", "leave proofs and logs as they are"),
    _number("--timeout SECONDS", "the limit for one script", 300),
    _JOBS,
]
_IMPORT = [
    _input("source FILE|URL", "a topic's URL, or its JSON, saved page or text"),
    _option("--id NAME", "the draft's id; default is made from the message"),
    _option("--url URL", "the thread's address, where the source lacks it"),
]
_GAPS = [
    _option("names FILE...", "log files"),
    _option("--state FILE", "the bot's state"),
    _option("--repository OWNER/NAME", "first read this GitHub repository's past issues"),
    _FOR,
    _option("--json", "print one array"),
    _CONFIG,
]
_REPLY = [
    _input("post FILE", "the post's Markdown"),
    _option("--related", "also offer related entries"),
    _option("--warnings", "also answer warnings"),
    _FOR,
    _CONFIG,
]
_BOT = [
    _option("--post", "send the replies; default is a dry run"),
    _option("--once", "do one round and exit, as for cron"),
    _option("--check", "only try the key and the account"),
    _FOR,
    _option("--repository OWNER/NAME", "the GitHub repository; default is GITHUB_REPOSITORY"),
    _option("--event FILE", "answer one event; default is GITHUB_EVENT_PATH", nargs="?", const=""),
    _CONFIG,
]
_SERVE = [
    _option("--host HOST", "default is %(default)s", default="127.0.0.1"),
    _option("--port PORT", "default is %(default)s", type=int, default=8000),
    _number("--workers N", "processes that answer; default is %(default)s", min(_CORES, 2)),
    _CONFIG,
]
_ATLAS_BUILD = [
    _option("path DIR", "the checkout"),
    _option("--ffi DIR", "a checkout of tvm-ffi; default is TVM's submodule"),
    _option("--checkout PROJECT=DIR...", "another project's checkout, such as tilelang=DIR"),
    _option("--fork DIR...", "a fork of TVM, with the commits that another project pins"),
    _option("--wheel FILE...", "a wheel that is newer than its project's checkout, or bundles TVM"),
    _option("--output FILE", "a file, or a folder that exists; default is the atlas in use"),
    _JOBS,
]
_SHELL = [_option("shell SHELL", "bash, zsh or fish", choices=("bash", "zsh", "fish"))]
_COMMANDS = {
    "search": Command("search:search", "diagnose a log, or answer a question", _SEARCH,
                      _exits("every input got an entry", "one did not")),
    "run": Command("run:run", "run a command, and diagnose it if it fails", _RUN,
                   "Exits as the command did. For example: kb run -- python build.py"),
    "scan": Command("scan:scan", "find what will fail in scripts and models, and mend it", _SCAN,
                    _exits("nothing is found or left", "something is")),
    "show": Command("browse:show", "print one entry", _SHOW),
    "list": Command("browse:list_entries", "list the entries", _LIST),
    "env": Command("env:env", "describe your TVM, its conflicts, and what it is known to hit", _ENV,
                   _exits("TVM, or without it another project, imports", "it does not")),
    "hooks": Command("hooks:hooks", "add the hooks for pytest and IPython to your Python", _HOOKS),
    "mcp": Command("mcp:serve", "serve an assistant over MCP, on standard input and output", []),
    "new": Command("curate:new", "start an entry from a log", _NEW,
                   "The entry goes into the last --entries folder, or else into the checkout's."),
    "check": Command("curate:check", "validate entries", [_IDS],
                     _exits("there is no problem", "there is")),
    "verify": Command("verify:verify", "prove entries on real TVM, without a sandbox", _VERIFY,
                      _exits("none failed", "one did or nothing could be run")),
    "import": Command("misses:import_thread", "start an entry from a forum thread", _IMPORT),
    "gaps": Command("misses:gaps", "group the failures that have no entry", _GAPS),
    "reply": Command("platforms:reply", "print the bot's reply to a post", _REPLY,
                     _exits("there is a reply", "there is none")),
    "bot": Command("platforms:bot", "answer a Discourse forum's posts, or GitHub issues", _BOT),
    "serve": Command("serve:serve", "serve the HTTP API and the webhook", _SERVE),
    "index": Command("setup:index", "fetch the model and embed the entries", [_MODEL, _SHIP]),
    "atlas": Command("atlas:describe", "describe or rebuild the atlas of TVM's errors", []),
    "schema": Command("curate:schema", "print the JSON Schema of an entry's front matter", []),
    "completion": Command("setup:completion", "print a shell's completion script", _SHELL,
                          'In ~/.bashrc: eval "$(kb completion bash)"'),
}  # fmt: skip
_BUILD = Command("atlas:build", "read a git checkout, with its history and tags", _ATLAS_BUILD)
_WITHOUT_ENTRIES = ("atlas", "build", "schema", "completion")


def build_parser(first_word: str = "") -> argparse.ArgumentParser:
    """Return the parser. `run` in its result names the command's function.

    If the first word on the command line is a command, the others are left out, to save time.
    """
    parser = _Parser(
        prog="kb",
        description="Find out what broke in Apache TVM, why, and how to fix it.",
        epilog="Start with: kb search < log.txt",
    )
    parser.add_argument("--version", action="version", version=f"tvm-kb {__version__}")
    parser.add_argument(_ENTRIES[0], dest="shared_entries", **_ENTRIES[1])
    commands = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND")
    for name, command in _COMMANDS.items():
        if name == first_word or first_word not in _COMMANDS:
            _add(commands, name, command)
    if "atlas" in commands.choices:
        _add(commands.choices["atlas"].add_subparsers(metavar="build"), "build", _BUILD)
    return parser


def _add(commands: Any, name: str, command: Command) -> None:
    run, summary, options, epilog = command
    description = f"{summary[0].upper()}{summary[1:]}."
    parser = commands.add_parser(name, help=summary, description=description, epilog=epilog)
    for flag, settings in options if name in _WITHOUT_ENTRIES else [*options, _ENTRIES]:
        parser.add_argument(flag, **settings)
    parser.set_defaults(run=run, model=os.environ.get("TVM_KB_MODEL") or None)


def entry_roots(options: argparse.Namespace) -> list[str]:
    """Return the folders of private entries, from the environment and the options."""
    listed = filter(None, os.environ.get("TVM_KB_ENTRIES", "").split(os.pathsep))
    return [*listed, *options.shared_entries, *options.entries]
