import os
import subprocess
import sys

import tvm

WORKER = """
import sys
import tvm

tvm.get_global_func("runtime.disco.WorkerProcess")(1, 2, 1, *map(int, sys.argv[1:]))
"""


def disco(name):
    return tvm.get_global_func(f"runtime.disco.{name}")


answers, to_main = os.pipe()
from_main, commands = os.pipe()
ends = [from_main, to_main]
worker = subprocess.Popen([sys.executable, "-c", WORKER, *map(str, ends)], pass_fds=ends)
for end in ends:
    os.close(end)


@tvm.register_global_func("example.pool")
def pool(workers, groups, entrypoint):
    return lambda number: tvm.runtime.ShapeTuple([answers, commands]) if number else None


session = disco("SessionProcess")(2, 1, "example.pool", "")
disco("SessionSyncWorker")(session, 1)
assert worker.poll() is None
