"""One quoted line of TileLang or tvm-ffi finds its entry, and only the causes that can print it."""

import pytest

from kb.catalog import catalog
from kb.diagnose import diagnose

ERROR = "tvm.error.InternalError: "
CHECK = f"{ERROR}Check failed: "
NO_CUDA = (
    "RuntimeError: Could not find CUDA installation. Please set CUDA_HOME environment variable."
)
NO_TARGET = "ValueError: No CUDA or HIP or MPS available on this system."
LINES = {
    "ffi-cuda-toolkit-not-found": [NO_CUDA],
    "ffi-function-not-picklable": [
        "RuntimeError: Type `ffi.Module` does not support default constructor, so ToJSONGraph is "
        "not supported for this type",
        "TypeError: Type `Module` does not support deepcopy. The underlying C++ type is not "
        "copy-constructible.",
    ],
    "ffi-library-registers-twice": ["RuntimeError: Overriding demo.Pair, possible causes:"],
    "ffi-load-inline-torch-keywords": [
        "TypeError: load_inline() got an unexpected keyword argument 'verbose'"
    ],
    "ffi-rocm-chosen-for-cuda": [NO_CUDA.replace("CUDA_", "ROCM_").replace("CUDA", "ROCm")],
    "tilelang-argument-strides": ["ValueError: Expected parameter A to be a contiguous tensor"],
    "tilelang-buffer-given-two-layouts": [
        f"{ERROR}Get different layout for c",
        f"{CHECK}(target_layout->IsEqual(layout_map[sib].get())) is false: Get different layout "
        "for alias buffer rows (data-shared with tile)",
    ],
    "tilelang-const-not-in-any-shape": [
        "ValueError: Cannot find value for constexpr variable `half`",
        "Or provide the corresponding tensor argument `B_handle`.",
    ],
    "tilelang-execution-backend-invalid": ["AssertionError: Invalid execution backend. ctypes"],
    "tilelang-fragment-index-not-invertible": [
        f'{CHECK}(res->errors.empty()) is false: ["Could not normalize iterators"]'
    ],
    "tilelang-fragment-read-at-two-indices": [
        f"{CHECK}(StructuralEqual()(buffer_indices[op->buffer], op->indices)) is false: indices "
        "mismatch for buffer: tile"
    ],
    "tilelang-gemm-k-not-multiple-of-mma": [
        f"{CHECK}(block_k % 16 == 0) is false:",
        "AssertionError: block_K (48) must be divisible by micro_size_k (16) * k_pack (2)",
    ],
    "tilelang-gemm-keyword-removed": [
        "TypeError: gemm() got an unexpected keyword argument 'k_pack'"
    ],
    "tilelang-gemm-no-warp-partition": [f"{CHECK}(block_m % warp_m == 0) is false:"],
    "tilelang-gemm-shapes-differ": [
        "AssertionError: T.gemm_blockscaled K shape check failed: K_A = 64, K_B = 32"
    ],
    "tilelang-kernel-not-decorated": [
        "JITNoBuilderError: T.ClusterKernel() can only be used inside @tilelang.jit or "
        "@T.prim_func context. No Builder is available."
    ],
    "tilelang-language-name-too-new": [
        "AttributeError: module 'tilelang.language' has no attribute 'empty'"
    ],
    "tilelang-layout-conflict-in-parallel-loop": [
        f"{CHECK}(is_zero(diff)) is false: Layout infer conflict for acc_s acc_s_cast",
        f"{CHECK}(src_layout->IsEqual(dst_layout, true)) is false: Get different layout for acc_s "
        "and acc_s_cast",
    ],
    "tilelang-pass-config-removed": ["AttributeError: TL_DISABLE_FAST_MATH"],
    "tilelang-swizzle-rows-not-multiple-of-8": [f"{CHECK}(stride % 8 == 0) is false: stride=6"],
    "tilelang-tma-copy-not-possible": [
        f"{ERROR}T.tma_copy() cannot fall back to normal copy in LowerBulk: padded shared layout"
    ],
    "tilelang-tma-descriptor-rejected": [
        f"{ERROR}Invalid TMA im2col descriptor arguments for __tvm_tensormap_create_im2col:"
    ],
    "tilelang-variable-used-outside-its-block": [
        "RuntimeError: Use immutable variable `value` outside its defining region, did you forget "
        "**alloc_var**?"
    ],
}
CLANG = {
    "ffi-exported-twice": "redefinition of '__tvm_ffi_twice'",
    "ffi-inline-function-not-declared": (
        "use of undeclared identifier 'twice'\nTVM_FFI_DLL_EXPORT_TYPED_FUNC(twice, twice);"
    ),
    "ffi-parameter-type-unsupported": (
        "no member named 'TypeStr' in 'tvm::ffi::TypeTraits<float *>'"
    ),
    "ffi-stl-header-missing": (
        "no member named 'TypeStr' in 'tvm::ffi::TypeTraits<std::vector<long>>'"
    ),
    "ffi-tensor-arrow-removed": "member reference type 'tvm::ffi::TensorView' is not a pointer",
}
ADVICE = {
    'File "/venv/tilelang/contrib/nvcc.py", line 9, in compile_cuda\n'
    'RuntimeError: Compilation error:\nk.cu(30): error: identifier "inff" is undefined\n'
    "  largest[i] = bfloat16_t(-inff);": "is a `bfloat16`",
    "AssertionError: T.gemm N shape check failed for 2CTA: N_B = 256": "half as many columns",
    "AssertionError: local_buf C must be a fragment, but got shared.tmem": "tensor memory",
    f'{ERROR}T.copy prefer_instruction="tma" could not be honored: T.tma_copy() requires '
    "TMA-capable target and global<->shared copy pattern": "Remove `prefer_instruction",
}
CAUSES = [
    ("ModuleNotFoundError: No module named 'tilelang.language.v2'", "is older than", True),
    (NO_CUDA, "AMD", True),
    (f"tvm-ffi 0.1.9\n{NO_CUDA}", "AMD", False),
    (NO_TARGET, "toolkit is missing", True),
    (NO_TARGET, "sees no GPU", False),
    (f"{CHECK}(0) is false: Unsupported target for gemm: c -keys=cpu", "is the CPU", True),
]
OF_ANOTHER_CAUSE = [
    # Up to 0.1.9 a string may have options, so something else is wrong with this one.
    "AssertionError: Target gpu -arch=sm_80 is not supported. Supported targets include: `cuda`. "
    "Pass additional options after the base name, e.g. `cuda -arch=sm_80`.",
    "TypeError: autotune() got an unexpected keyword argument 'keys'",  # Triton prints it too.
]


@pytest.fixture(scope="module")
def standing():
    entries = catalog.load()
    return lambda text: diagnose(text, entries, None, None).findings[0].standing


@pytest.mark.parametrize(("name", "line"), [(n, x) for n, lines in LINES.items() for x in lines])
def test_one_line_finds_its_entry(standing, name, line):
    assert [match.entry.id for match in standing(line)] == [name]


@pytest.mark.parametrize(("name", "error"), CLANG.items())
def test_a_build_with_clang_finds_the_entry_of_one_with_gcc(standing, name, error):
    log = f"RuntimeError: ninja exited with status 1\nstdout:\nmain.cpp:8:38: error: {error}\n"
    assert [match.entry.id for match in standing(log)] == [name]


@pytest.mark.parametrize(("line", "advice"), ADVICE.items())
def test_a_special_case_gets_its_own_advice(standing, line, advice):
    [match] = standing(line)
    assert advice in match.advice


@pytest.mark.parametrize(("line", "words", "listed"), CAUSES)
def test_a_cause_is_listed_only_where_it_can_print_the_line(standing, line, words, listed):
    [match] = standing(line)
    assert any(words in each.cause for each in match.causes) == listed


@pytest.mark.parametrize("line", OF_ANOTHER_CAUSE)
def test_a_line_that_may_have_another_cause_is_not_known(standing, line):
    assert not standing(line)
