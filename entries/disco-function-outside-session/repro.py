import tvm


def disco(name):
    return tvm.get_global_func(f"runtime.disco.{name}")


session = disco("SessionThreaded")(2, 1)
worker = disco("worker_id")()
assert list(worker) == [1]
