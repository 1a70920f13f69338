import numpy as np
import tvm
from tvm import autotvm, relay, rpc
from tvm.contrib.graph_executor import GraphModule
from tvm.rpc.tracker import Tracker

x = relay.var("x", shape=(1, 16))
mod = tvm.IRModule.from_expr(relay.nn.dense(x, relay.const(np.ones((8, 16), "float32"))))

tracker = Tracker("127.0.0.1")
server = rpc.Server("127.0.0.1", key="cpu", tracker_addr=("127.0.0.1", tracker.port))
runner = autotvm.RPCRunner("cpu", "127.0.0.1", tracker.port, timeout=60, n_parallel=1)
measure = autotvm.measure_option(autotvm.LocalBuilder(timeout=60, n_parallel=1), runner)
for task in autotvm.task.extract_from_program(mod, params={}, target="llvm"):
    record = autotvm.callback.log_to_file("tuning.log")
    autotvm.tuner.GridSearchTuner(task).tune(2, measure, callbacks=[record])
server.terminate()
tracker.terminate()

with autotvm.apply_history_best("tuning.log"):
    built = relay.build(mod, target="llvm")

model = GraphModule(built["default"](tvm.cpu()))
model.run(x=np.ones((1, 16), "float32"))
np.testing.assert_allclose(model.get_output(0).numpy(), 16)
