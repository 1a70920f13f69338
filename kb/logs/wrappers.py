"""Messages that only say that something else failed. The cause is another failure in the log."""

import re

_WRAPPER = re.compile(
    r"""(?x)
      \A[^\n]{0,300}?(?:
        (?:returned|exited[ ]with)[ ](?:a[ ])?(?:non-zero[ ])?(?:\d+[ ])?(?:exit[ ])?(?:status|code)
      | (?:failed|completed|finished)[ ]with[ ](?:non-zero[ ])?exit[ ](?:code|status|value)
      | did[ ]not[ ](?:complete|run)[ ]successfully | exit(?:code|[ ]code)[ ]*: | died[ ]with
      | [Ss]ee[ ](?:the[ ])?(?:root[ ]cause|errors?|logs?|output)[ ](?:above|for[ ]details)
      | raised[ ]in[ ](?:a[ ])?subprocess:?\s*\Z | subprocess-exited-with-error
      | [Ff]ailed[ ](?:building|to[ ]build)[ ](?:installable[ ])?wheel
      | Could[ ]not[ ]build[ ]wheels
      | symbol\(s\)[ ]not[ ]found | aborted[ ]due[ ]to[ ]errors | build[ ]stopped
      | Compilation[ ]Failed![^\n]*\Z | \*\*\*[ ]\[.*\][ ]Error[ ]\d
      | Execution[ ]failed[ ]for[ ]task | returncode[ ]*[:=]
      | ,[ ]compilation[ ]failed\Z
      )"""
)
_WRAPPER_TYPES = ("CalledProcessError", "ChildFailedError", "ProcessExitedException")


def is_wrapper(kind: str | None, message: str) -> bool:
    """Say whether a failure only reports that a program which it ran has failed."""
    has_its_cause = re.search(r"\n.*(?:\berror\b *:|undefined reference)", message)
    return (kind in _WRAPPER_TYPES or bool(_WRAPPER.match(message))) and not has_its_cause
