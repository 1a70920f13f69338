"""An entry for many operators names the release that mends one case, and only for that case."""

import pytest

ONNX = "relax/frontend/onnx/onnx_frontend.py"
LACKS = "OpNotImplemented: The following operators are not supported for frontend ONNX: "
DTYPES = "requires all the input tensors to have the same dtype. However, the gamma has dtype x"
READ = "InternalError: Tensor dimension mismatch in read ndim = 1, indices.size=0"


def advice(base, file, message):
    log = (
        "Traceback (most recent call last):\n"
        f'  File "/home/user/tvm/python/tvm/{file}", line 9, in convert\n'
        f"    raise error\n{message}\n"
    )
    *_, family = base.search(log, signatures_only=True).findings[0].standing
    return family.advice


@pytest.mark.parametrize(
    ("file", "message", "expected"),
    [
        (ONNX, f"{LACKS}GroupNormalization", "0.26.0"),
        (ONNX, f"{LACKS}MatMulInteger", "0.24.0"),
        (ONNX, f"TypeError: Op(relax.nn.batch_norm) {DTYPES}", "0.26.0"),
        (ONNX, "ValueError: Dynamic Split not yet supported", "0.27.0"),
        ("topi/nn/rms_norm.py", READ, "not in your code"),
    ],
)
def test_a_known_case_is_named(base, file, message, expected):
    assert expected in advice(base, file, message)


@pytest.mark.parametrize(
    ("file", "message"),
    [
        (ONNX, f"{LACKS}LSTM"),
        (ONNX, f"{LACKS}GroupNormalization, LSTM"),
        (ONNX, f"{LACKS}MatMulIntegerToFloat"),
        (ONNX, f"TypeError: Op(relax.nn.layer_norm) {DTYPES}"),
        ("relax/block_builder.py", f"TypeError: Op(relax.nn.batch_norm) {DTYPES}"),
        ("te/tensor.py", READ),
    ],
)
def test_a_like_case_gets_no_such_advice(base, file, message):
    assert advice(base, file, message) is None


@pytest.mark.parametrize(
    ("name", "message"),
    [
        (
            "dynamic-shared-memory-over-limit",
            "RuntimeError: Failed to set the allowed dynamic shared memory size to 9 "
            "with error: no kernel image is available",
        ),
        ("keras-too-new", "ModuleNotFoundError: No module named 'keras.engine'"),
        ("numpy-too-new", "AttributeError: `np.NINF` was removed in the NumPy 2.0 release."),
    ],
)
def test_the_same_words_for_another_cause_are_not_known(base, name, message):
    frame = '  File "/home/user/app.py", line 9, in main\n    tvm.compile(load())\n'
    log = f"Traceback (most recent call last):\n{frame}{message}\n"
    [finding] = base.search(log, signatures_only=True).findings
    assert name not in [match.entry.id for match in finding.standing]


def test_the_importer_s_line_about_the_operator_is_not_a_second_error(kb, base):
    shown = kb("search", stdin=base.entry("relax-onnx-pad-axes-ignored").logs[-1]).out
    assert "Operator  Pad" in shown
    assert "Error converting operator" not in shown


@pytest.mark.parametrize(
    ("log", "second_cause"),
    [
        (
            'Traceback (most recent call last):\n  File "/x/tvm/relax/nn.py", line 9, in build\n'
            "    assert rx.analysis.well_formed(mod)\nAssertionError\n",
            "The module is malformed",
        ),
        ("RuntimeError: kernel main input A ndim expected 2, but got 918273", "DLPack capsule"),
    ],
)
def test_a_message_with_a_second_cause_lists_it(kb, log, second_cause):
    said = " ".join(kb("search", stdin=log).out.split())
    assert "several causes" in said
    assert second_cause in said


def test_the_importer_s_line_is_the_error_where_the_traceback_is_cut(base):
    log = (
        "Error converting operator Widget, with inputs: [x]\n"
        "Traceback (most recent call last):\n"
        f'  File "/home/user/tvm/python/tvm/{ONNX}", line 9, in convert\n'
        "    raise err\n"
    )
    [main, *_] = base.search(log, signatures_only=True).findings
    assert main.error.message.startswith("Error converting operator Widget")
