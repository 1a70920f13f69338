import tvm


def disco(name):
    return tvm.get_global_func(f"runtime.disco.{name}")


session = disco("SessionThreaded")(2, 1)
function = disco("SessionGetGlobalFunc")(session, "runtime.disco.worker_id")
results = disco("SessionCallPacked")(session, 0, 0, function)
worker = disco("DRefDebugGetFromRemote")(results, 1)
assert list(worker) == [1]
