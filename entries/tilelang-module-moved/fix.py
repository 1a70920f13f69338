from tilelang.cuda.intrinsics import TensorCoreIntrinEmitter

emitter = TensorCoreIntrinEmitter(
    a_dtype="float16", b_dtype="float16", warp_row_tiles=16, warp_col_tiles=16
)
assert emitter.micro_size_k == 16
