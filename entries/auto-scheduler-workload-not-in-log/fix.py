import numpy as np
import tvm
from tvm import auto_scheduler, autotvm, relay
from tvm.contrib.graph_executor import GraphModule

x = relay.var("x", shape=(1, 16))
mod = tvm.IRModule.from_expr(relay.nn.dense(x, relay.const(np.ones((8, 16), "float32"))))

autotvm.GLOBAL_SCOPE.silent = True
tasks, _ = auto_scheduler.extract_tasks(mod, {}, "llvm")
few_candidates = {"sample_init_min_population": 4, "evolutionary_search_population": 8}
options = auto_scheduler.TuningOptions(
    num_measure_trials=2,
    builder=auto_scheduler.LocalBuilder(timeout=120, n_parallel=1),
    runner=auto_scheduler.LocalRunner(timeout=120),
    measure_callbacks=[auto_scheduler.RecordToFile("tuning.json")],
)
for task in tasks:
    task.tune(options, auto_scheduler.SketchPolicy(task, params=few_candidates))

config = {"relay.backend.use_auto_scheduler": True}
with auto_scheduler.ApplyHistoryBest("tuning.json"):
    with tvm.transform.PassContext(opt_level=3, config=config):
        built = relay.build(mod, target="llvm")

model = GraphModule(built["default"](tvm.cpu()))
model.run(x=np.ones((1, 16), "float32"))
np.testing.assert_allclose(model.get_output(0).numpy(), 16)
