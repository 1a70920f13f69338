import tvm
from tvm import te

A = te.placeholder((64,), "int32", name="A")
B = te.compute((64,), lambda i: A[i] + 1, name="B")
mod = tvm.IRModule({"main": te.create_prim_func([A, B])})

# tvm.compile does not lower a Hexagon host, so the steps are called one by one.
dsp = tvm.target.Target("qcom/hexagon-v68")
lower, finish_host, _ = tvm.tirx.get_tir_pipeline("default")
mod = tvm.tirx.transform.BindTarget(tvm.target.Target(dsp, host=dsp))(mod)
module = tvm.get_global_func("target.build.hexagon")(finish_host()(lower(mod)), dsp)

assert module.kind == "hexagon"
