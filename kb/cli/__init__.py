"""The `kb` command. Each layer's error becomes one line here, once."""

import atexit
import gc
import os
import sys

_ERROR = 2
_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main(arguments: "list[str] | tuple[str, ...] | None" = None) -> int:
    """Run a command and return its exit code. Only a command's own result is 1."""
    gc.set_threshold(100_000)  # Imports make many objects and little garbage.
    atexit.register(gc.freeze)  # Collecting them on the way out would be time spent for nothing.
    try:
        # Imported in here, so that Ctrl-C at start-up is handled too.
        from kb import precompiled

        precompiled.use()
        from kb.cli.dispatch import dispatch

        return dispatch(arguments)
    except KeyboardInterrupt:
        return _stop("interrupted", _INTERRUPTED)
    except MemoryError:
        return _stop("out of memory; pass the part of the log around the error")
    except BrokenPipeError:  # As after `| head`, which has all that it wants.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    except OSError as error:
        return _stop(f"{error.filename or 'cannot write the result'}: {error.strerror or error}")
    except Exception as error:
        if os.environ.get("TVM_KB_DEBUG"):
            raise
        return _stop(f"a fault in tvm-kb: {error!r}; TVM_KB_DEBUG=1 shows where")


def run() -> None:
    """Be the whole process. After a search, leave without taking each object apart first."""
    code = main()
    if sys.argv[1:2] == ["search"] and code in (0, 1) and "torch" not in sys.modules:
        os._exit(code)  # Its output is flushed, and it leaves nothing open.
    sys.exit(code)


def _stop(reason: str, code: int = _ERROR) -> int:
    if sys.stderr:
        print("kb:", "".join(filter(str.isprintable, reason[:500])), file=sys.stderr)
    return code
