"""TileLang's entries know the wordings of earlier releases, and leave its neighbours' errors."""

import pytest

from kb.catalog import catalog
from kb.diagnose import diagnose

CHECK = "tvm.error.InternalError: Check failed: "
OTHER_WORDINGS = {
    f"{CHECK}(N % kNPerWarp == 0) is false: N must be divisible by 8, but got 12": (
        "gemm-tile-not-multiple-of-mma"
    ),
    "AssertionError: block_K (8) must be >= micro_size_k (16)": "gemm-k-not-multiple-of-mma",
    f"{CHECK}(warp_n % 16 == 0) is false: warp_n=8": "gemm-no-warp-partition",
    f"{CHECK}(warp_n % 8 == 0) is false: warp_n=4": "gemm-no-warp-partition",
    "AssertionError: warp_row_tiles must be divisible by 16, got 24": "gemm-no-warp-partition",
    f"{CHECK}(0) is false: Unsupported target for gemm: hip -keys=hip,gpu -mcpu=gfx1100": (
        "gemm-target-unsupported"
    ),
    f"{CHECK}(min_reg_num < INT64_MAX) is false: no available layout found": "no-layout-found",
    "tvm.error.InternalError: loop_var_to_thread = i % 8 * 4 + j % 8 // 2contains inner varj": (
        "fragment-indexed-by-serial-loop"
    ),
    # Plain TVM has this check too, so it needs a sign of TileLang.
    '  File "/home/user/tilelang/engine/phase.py", line 9, in OptimizeForTarget\n'
    f"{CHECK}pipeline_stages.size() == original_order.size() (3 vs. 2) : PrimFunc": (
        "pipeline-annotation-length"
    ),
    "ValueError: No CUDA or HIP or MPS available on this system.": "no-gpu-to-detect-target",
    "RuntimeError: kernel copy input A dtype mismatch, expected float32": "argument-dtype",
    "RuntimeError: kernel copy input A ndim mismatch, expected 1; expected: 2, got: 1": (
        "argument-shape"
    ),
    "RuntimeError: kernel copy input A shape[0] violates packed ABI constraint": "argument-shape",
    "RuntimeError: kernel copy input A strides[0] violates packed ABI constraint": (
        "argument-strides"
    ),
    "RuntimeError: kernel copy input A device_type mismatch, expected cuda": "argument-device",
    "ValueError: Kernel expected 2 inputs, but 1 are provided.": "argument-count",
    'nvcc aborts with `identifier "__dfsqrt_rz" is undefined`.': "ieee-math-float64",
    "It stops at `condition is not a boolean: T.Ramp(i, 1, 2) < T.Broadcast(9, 2)`, every time": (
        "vector-index-bounds-check"
    ),
    "error: atomic_add() got an unexpected keyword argument 'return_prev'": "language-name-too-new",
    "AttributeError: module 'tilelang.language' has no attribute 'cumsum'": "language-name-too-new",
    '  File "/venv/tilelang/contrib/nvcc.py", line 9, in compile_cuda\n'
    "RuntimeError: kernel.cu:9:10: fatal error: curand_kernel.h: No such file or directory": (
        "cuda-headers-missing"
    ),
}

BESIDE_TILELANG = """\
[TileLang:tilelang.jit.kernel:INFO]: TileLang completes to compile kernel `main`
Traceback (most recent call last):
  File "/venv/lib/python3.12/site-packages/vllm/v1/worker/gpu_worker.py", line 9, in execute_model
    return run(batch)
  File "/venv/lib/python3.12/site-packages/{file}", line 20, in run
    return call(batch)
{error}
"""
NEIGHBOURS = [
    ("torch/_ops.py", "RuntimeError: mat1 and mat2 must have the same dtype"),
    ("torch/_ops.py", "AssertionError: A and B must have the same dtype"),
    ("torch/_ops.py", "ValueError: Expected parameter weight to be a contiguous tensor"),
    ("torch/_ops.py", "IndexError: Index -1 out of bounds 1"),
    ("torch/_ops.py", "AssertionError: M must be divisible by 16, but got 8"),
    ("torch/__init__.py", "ImportError: libcudnn.so.9: cannot open shared object file"),
    ("triton/runtime/jit.py", "OSError: could not get source code"),
    ("triton/runtime/autotuner.py", "TypeError: missing a required argument: 'BLOCK'"),
    ("triton/runtime/build.py", "OSError: libtinfo.so.5: cannot open shared object file"),
    ("triton/compiler/compiler.py", "NameError: name 'BLOCK' is not defined"),
    ("triton/compiler/compiler.py", "OSError: libz3.so.4: cannot open shared object file"),
    ("triton/runtime/build.py", "FileNotFoundError: No such file or directory: '/cuda/bin/nvcc'"),
    ("flash_attn/interface.py", "RuntimeError: Failed to initialize the TMA descriptor 1"),
    ("deep_gemm/jit.py", "TypeError: gemm() got an unexpected keyword argument 'k_pack'"),
    (
        "deep_gemm/jit.py",
        "RuntimeError: Instruction 'setmaxnreg.dec' not supported on .target 'sm_120'",
    ),
    (
        "flash_attn/interface.py",
        "RuntimeError: Attempting to use SM80_16x8x16_F32F16F16F32_TN without "
        "CUTE_ARCH_MMA_SM80_ENABLED",
    ),
]


@pytest.fixture(scope="module")
def standing():
    entries = catalog.load()

    def find(text):
        findings = diagnose(text, entries, None, None).findings
        return [match.entry.id for finding in findings for match in finding.standing]

    return find


@pytest.mark.parametrize(("line", "name"), OTHER_WORDINGS.items())
def test_a_wording_that_no_sample_log_has_finds_its_entry(standing, line, name):
    assert standing(line) == [f"tilelang-{name}"]


@pytest.mark.parametrize(("file", "error"), NEIGHBOURS)
def test_an_error_of_a_library_that_runs_beside_tilelang_finds_nothing(standing, file, error):
    assert standing(BESIDE_TILELANG.format(file=file, error=error)) == []


@pytest.mark.parametrize(
    ("file", "error", "name"),
    [
        ("eager/utils.py", "OSError: could not get source code", "tvmscript-source-unavailable"),
        (
            "overrides/buffer.py",
            "IndexError: Buffer A is 2-dimensional (shape=(8, 8)), but 1 index(es) were provided",
            "buffer-index-count",
        ),
    ],
)
def test_an_entry_of_tvm_knows_how_tilelang_fails(standing, file, error, name):
    frame = f'  File "/venv/lib/python3.12/site-packages/tilelang/language/{file}", line 9, in f'
    assert standing(f"Traceback (most recent call last):\n{frame}\n    g()\n{error}") == [name]
