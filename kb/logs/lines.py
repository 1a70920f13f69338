"""The kinds of line that give a log its structure, other than frames and headlines."""

import re

from kb.logs.headline import EXCEPTION

TRACEBACK = re.compile(r"Traceback \(most recent call last\)")
OUTER_TYPE = re.compile(EXCEPTION)
TRAILING_STACK = re.compile(r"\s*(?:Stack trace(?::| returned)|(?:Current t|T)hread 0x[0-9a-f]+ )")
CHAINED = re.compile(r"\s*(?:During handling of the above exception|The above exception was)")
TERMINATED = re.compile(r"\s*terminate called (?:after throwing an instance of '(?:\w+::)*(\w+))?")
CRASH = re.compile(
    r"!{3,} .{0,40}Segfault.{0,20} !{3,}"
    r"|Fatal Python error: (?P<signal>Segmentation fault|Aborted|Illegal instruction|Bus error)"
    r"|(?:^\s*|\d +|: )(?P<shell>[Ss]egmentation fault|Illegal instruction|Bus error)"
    r"(?: \(core dumped\)|: \d+|\s*$|  )|signal:? (?:11 ?[(:] ?)?SIGSEGV"
    r"|(?P<killed>^\s*Killed(?:: 9)?$|\d Killed(?:: 9)?(?:  |$)|^zsh: killed |\bOOMKilled\b"
    r"|Out of memory: Killed process|\boom[-_]kill event"
    r"|\b(?:died with|signal|by)\W{1,12}(?:9 \()?SIGKILL)"
)
APP_CRASH = re.compile(
    r"FATAL EXCEPTION|Fatal signal \d|Abort message:|terminating \w+ (?:to )?unc"
)
"""What ends an Android app. A Java exception above it was caught, and only printed."""
DECORATION = re.compile(
    r"\s*(?:(?:[-=*_#+] ?){5,}$|['\"]$|backtrace:$|(?:\w{1,3} +[0-9a-f]{8,16}\s*){2,}$)"
)
"""A rule, or a crash dump's registers. Neither is part of the message above it."""
SURVIVED = re.compile(r"Exception ignored in|MeasureResult\(|^\s*(?:DEBUG|INFO|WARNING)\b")
"""What stands before a traceback that did not end the program."""
NOISE = re.compile(
    r"\s*(?:[\^~]+$|\.{3,}$|Aborted(?: \(core dumped\))?$|Abort trap|python-BaseException$"
    r"|Extension modules: |\[Previous line repeated"
    r"|Exception has occurred: \w+$|Process finished with exit code)"
)
SCRIPT_FRAME = re.compile(r"\s*at .{1,400}\.[cm]?[jt]sx?\b\S{0,200}:\d+:\d+\)?$")
"""A line of a JavaScript stack."""
RERUN_NOTE = re.compile(r"\s*note: run with `?TVM_BACKTRACE=1")
DIAGNOSTIC = re.compile(
    r"""(?:^|:[ ])\s*(?:
      The[ ]type[ ]inference[ ]pass[ ]was | The[ ]Relay[ ]type[ ]checker[ ]is
    | This[ ]usually[ ]occurs[ ]when[ ]an[ ]operator
    | Incompatible[ ]broadcast[ ]type | data[ ]types[ ]\S+[ ]and[ ]\S+[ ]?do[ ]not[ ]match
    | tensor[ ]type[ ]`?Tensor\[ | the[ ]function[ ]is[ ]provided[ ]too[ ]
    | \w*[Cc]onv\d[dD]\w*(?::[ ](?:requires|shape[ ]of|the[ ]first)|[ ]only[ ]support[ ]\w+[ ]lay)
    | Error[ ]unifying[ ] | The[ ]axis[ ]in[ ]bias_add | NLLLossRel: | Wrong[ ]axis[ ]\(
    | (?:concatenate|einsum)[ ]requires[ ]a[ ]tuple | Weight[ ]shape[ ]must[ ]be[ ]specified
    | Cannot[ ]do[ ]type[ ]inference[ ]on | [Tt]he[ ]variable[ ]\S+[ ]?is[ ]bound[ ]more
    )""",
    re.VERBOSE,
)
"""Relay prints a diagnostic with no prefix, so the frequent ones are known by how they begin."""
CODE = re.compile(
    r"\s*(?:raise |assert |except\b|msg \+?= |print\(|#|//|<< |>>> |[fr]?\"[^\"]*\"[,)]+$)"
    r"|.{0,80}(?:LOG\(\w+\)|CHECK\w*\(.*\)|THROW\(\w+\)) *<<"
)
PROSE = re.compile(
    r"\s*(?:I|I'm|I've|My|We|Hi|Hello|Dear|Thanks?|Any(?:one|body)?|How|Why|What|Is|Does|Do you"
    r"|Can|Could|Has|Here|There are|Code|Environment|Steps|Expected behavior|Actual behavior|cc)"
    r"[ ,:](?!= )|\s*(?:\$|#{1,4}|>>>) |(?:\(\S+\) )?[^\s@]{1,64}@[^\s:@]{1,80}[:\s].*[$#%] "
)
"""The start of a sentence that a person wrote, or of their next command."""
