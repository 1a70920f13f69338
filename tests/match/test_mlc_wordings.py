"""The wordings that MLC-LLM and WebLLM have had, and the like messages of other software."""

import pytest

from kb.catalog import catalog
from kb.diagnose import diagnose

CMAKE_FAILED = (
    "Traceback (most recent call last):\n"
    '  File "/home/user/mlc-llm/android/mlc4j/prepare_libs.py", line 68, in run_cmake_build\n'
    "subprocess.CalledProcessError: Command '['cmake', '--build', '.', '--target', "
    "'tvm4j_runtime_packed', '--config', 'release']' returned non-zero exit status 2."
)
NO_LIBRARY = (
    "Traceback (most recent call last):\n"
    '  File "/home/user/mlc-llm/python/mlc_llm/interface/jit.py", line 134, in _run_jit\n'
    "RuntimeError: Cannot find compilation output, compilation failed"
)
COMPILER_EXITED = (
    "subprocess.CalledProcessError: Command '['python', '-m', 'mlc_llm', 'compile', 'tiny', "
    "'--opt', 'O2', '--overrides', '', '--device', 'cuda:0']' returned non-zero exit status 1."
)
NO_QUANTIZATION = (
    '  File "/home/user/mlc_llm/interface/compile.py", line 160, in _compile\n'
    "    model, _ = args.model.quantize[args.quantization.kind](model_config, args.quantization)\n"
    "KeyError: 'ft-quant'"
)
FIRST_ATTEMPT = (
    "java.lang.UnsatisfiedLinkError: Couldn't find the resource libtvm4j.so\n"
    "\tat org.apache.tvm.Base.<clinit>(Base.java:69)"
)
NO_TOKENIZER = "make[2]: *** [build.make:71: tokenizers/release/libtokenizers_c.a] Error 101"
CACHE = "TypeError: Failed to execute 'add' on 'Cache': Request failed"


def standing(text):
    main = diagnose(text, catalog.load(), None, None).findings[0]
    return [match.entry.id for match in main.standing]


@pytest.mark.parametrize(
    ("text", "entry"),
    [
        ("Cannot find env function vm.builtin.ndarray_cache.clear", "mlc-builtin-missing"),
        ("Fail to find mlc_chat_config.json under dist/model.", "mlc-chat-config-not-found"),
        ('Cannot find tiny lib in preferred path "dist/tiny.so"', "mlc-model-lib-not-found"),
        ('Cannot find "ndarray-cache.json" for params: "dist"', "mlc-weight-index-missing"),
        ("Model lib tiny-q4f16_1 is not supported.", "mlc-model-lib-not-linked"),
        ("zsh: command not found: mlc_llm", "mlc-not-installed"),
        ("zsh: command not found: mlc_chat_cli", "mlc-chat-cli-removed"),
        ('Failed to load model: No URL found for model ID "x".', "webllm-model-id-unknown"),
        ("Please call `ChatModule.reload(model)` first.", "webllm-model-not-loaded"),
        ("Device lost, calling Instance.dispose(). Please initialize", "webllm-device-lost"),
        ("ArtifactOPFSCache failed to fetch: http://localhost/a.bin", "webllm-download-failed"),
        (f"Init error, {CACHE}", "webllm-download-failed"),
        (f"[System Initalize] Start to fetch params\n{CACHE}", "webllm-download-failed"),
        (CMAKE_FAILED, "mlc-android-native-build-failed"),
        (
            f"make: *** [Makefile:156: all] Error 2\n{CMAKE_FAILED}",
            "mlc-android-native-build-failed",
        ),
        (NO_LIBRARY, "mlc-jit-compile-failed"),
        ("FAILED: libtvm4j_runtime_packed.so", "mlc-android-native-build-failed"),
        (NO_TOKENIZER, "mlc-tokenizer-build-failed"),
        ("FAILED: tokenizers/release/libtokenizers_c.a", "mlc-tokenizer-build-failed"),
        ("Error! Cannot open libOpenCL!", "opencl-no-device"),
        ("maxBufferSize exceeds limit. requested=1024MB, limit=256MB.", "webllm-gpu-limit-too-low"),
        (
            "Check failed: (err.empty()) is false: Failed to parse JSON: syntax error at line 1 "
            "near: version https://git-lfs.github.com/spec/v1",
            "mlc-tokenizer-file-not-json",
        ),
        (
            "ImportError: cannot import name 'LLMEngine' from 'mlc_llm'",
            "mlc-engine-options-renamed",
        ),
        ("MinValueError: Make sure `max_tokens` > 0.", "webllm-sampling-setting-out-of-range"),
        ("Error: Cannot find function sample_with_top_p", "webllm-model-lib-lacks-function"),
        ("Cannot find required VM function `embed`.", "webllm-model-lib-lacks-function"),
        ("Invalid kv_cache ABI. Require either `prefill`", "webllm-model-lib-lacks-function"),
        (NO_QUANTIZATION, "mlc-quantization-not-for-model"),
        (COMPILER_EXITED, "mlc-jit-compile-failed"),
        ("mlc_chat_cli stops with VK_ERROR_INCOMPATIBLE_DRIVER", "vulkan-no-driver"),
        ("Make sure -2 < presence_penalty <= 2.", "webllm-sampling-setting-out-of-range"),
    ],
)
def test_a_wording_finds_its_entry(text, entry):
    assert standing(text) == [entry]


@pytest.mark.parametrize("follower", [CMAKE_FAILED, NO_LIBRARY, FIRST_ATTEMPT, NO_TOKENIZER])
def test_the_real_error_goes_before_one_that_points_to_it(follower):
    real = "Cargo is not found! Please install cargo."
    assert standing(f"{real}\n\n{follower}") == ["mlc-cargo-not-found"]
    assert standing(f"{follower}\n\n{real}") == ["mlc-cargo-not-found"]


@pytest.mark.parametrize(
    "text",
    [
        CACHE,
        "_pickle.UnpicklingError: invalid load key, 'v'.",
        "safetensors_rust.SafetensorError: Error while deserializing header: HeaderTooLarge",
        "RuntimeError: NCCL error: unhandled system error",
        'kernels.cu(160): error: namespace "thrust::cuda" has no member "par_nosync"',
        "load pipeline error: SC compilation failure\nThere is a call to an undefined label",
        "api_server.py: error: unrecognized arguments: --max-batch-size 4",
        "Event handler of 'message' event must be added on the initial evaluation of worker script",
        "TypeError: Cannot find function decode in object Utilities.",
        "Error: Cannot find function decode",
        "vkCreateInstance failed with VK_ERROR_INCOMPATIBLE_DRIVER",
        "run.sh: line 2: echo: write error: Broken pipe",
        "KeyError: 'awq'",
        "ReferenceError: caches is not defined",
        "TypeError: adapter.requestAdapterInfo is not a function",
        "D3D12 create command queue failed with DXGI_ERROR_DEVICE_REMOVED (0x887A0005)",
        "Module not found: Can't resolve 'perf_hooks' in '/app/node_modules/jsdom/lib'",
        "BindingError: Cannot pass non-string to std::string",
        "SyntaxError: Unexpected token '<', \"<!DOCTYPE \"... is not valid JSON",
        "CompileError: WebAssembly.instantiate(): expected magic word 00 61 73 6d, found 3c 21",
        "error[E0463]: can't find crate for `core`",
        "error: implicit autoref creates a reference to the dereference of a raw pointer",
        'CMake Error: CMake was unable to find a build program corresponding to "Ninja".',
        "java.lang.IllegalArgumentException: Unsupported class file major version 66",
        "fatal error: cuda_fp8.h: No such file or directory",
        "AttributeError: 'BertTokenizer' object has no attribute 'backend_tokenizer'",
        "RuntimeError: CUDA error: invalid device ordinal",
        "RuntimeError: radix_sort: failed on 1st step: cudaErrorNoKernelImageForDevice: no kernel",
        'gemm.cu(183): error: identifier "__hfma2" is undefined',
        'xcrun: error: unable to find utility "metal", not a developer tool or in PATH',
        "bash: emcc: command not found",
        "CMake Error at a.cmake:2 (message):\n  Could NOT find JNI (missing: JAVA_AWT_LIBRARY)",
        "ModuleNotFoundError: No module named 'tqdm'",
        "Exception: data did not match any variant of untagged enum ModelWrapper at line 9",
        "thread 'main' panicked at src/server.rs:121:85:\n"
        'called `Result::unwrap()` on an `Err` value: Error("expected value", line: 1, column: 1)',
    ],
)
def test_the_same_words_from_other_software_are_not_known(text):
    assert standing(text) == []


def test_a_key_that_a_model_config_lacks_is_no_unknown_model_type():
    stack = (
        "Traceback (most recent call last):\n"
        '  File "/home/user/mlc_llm/interface/jit.py", line 91, in _get_model_config\n'
        "    return MODELS[model_type].config.from_dict(model_config).asdict()\n"
    )
    inner = '  File "/home/user/mlc_llm/support/config.py", line 71, in from_dict\n'
    assert standing(f"{stack}KeyError: 'tiny'") == ["mlc-model-type-unknown"]
    assert "mlc-model-type-unknown" not in standing(f"{stack}{inner}KeyError: 'factor'")


def test_a_missing_jni_is_the_failure_only_where_cmake_stops_for_it():
    folder = "-- TVM_SOURCE_DIR: /home/user/mlc-llm/android/mlc4j/../../3rdparty/tvm\n"
    missing = "Could NOT find JNI (missing: JAVA_AWT_LIBRARY)\n"
    stopped = f"{folder}CMake Error at a.cmake:2 (message):\n  {missing}"
    went_on = f"{folder}-- {missing}-- Try to find jni directly from android env\n"
    other = "CMake Error at CMakeLists.txt:9 (add_jar):\n  The stove is cold.\n"
    assert standing(stopped) == ["mlc-android-jdk-not-found"]
    findings = diagnose(went_on + other, catalog.load(), None, None).findings
    assert [match for finding in findings for match in finding.standing] == []


@pytest.mark.parametrize(
    ("package", "expected"),
    [("ai.mlc.mlcchat", ["mlc-android-download-crashes-app"]), ("com.example.chat", [])],
)
def test_a_failed_download_is_known_by_the_app_below_a_long_stack(package, expected):
    frames = "".join(f"\tat okhttp.Call.step{n}(Call.java:{n + 1})\n" for n in range(40))
    log = (
        'java.net.UnknownHostException: Unable to resolve host "huggingface.co": No address\n'
        f"{frames}\tat {package}.AppViewModel.invoke(AppViewModel.kt:408)"
    )
    assert standing(log) == expected


@pytest.mark.parametrize(
    ("before", "expected"),
    [
        (
            "INFO huggingface_loader.py:188: Loading HF parameters from: a.bin",
            ["mlc-process-killed"],
        ),
        ("Loading checkpoint shards:  64%", []),
    ],
)
def test_a_killed_process_is_known_only_while_mlc_llm_holds_weights(before, expected):
    assert standing(f"{before}\nKilled") == expected


def test_a_notice_that_a_lower_limit_will_do_is_not_blamed_on_the_browser():
    notice = (
        "Requested maxStorageBufferBindingSize exceeds limit. requested=1024MB, limit=128MB. "
        "WARNING: Falling back to 128MB..."
    )
    assert standing(notice) == []
