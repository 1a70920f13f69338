"""Which model embeds the texts, and which encoder runs it."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from indexer import hub
from indexer.encoders import Encoder, OnnxEncoder, SentenceEncoder
from indexer.errors import ModelUnavailableError

Notify = Callable[[str], None]

DEFAULT = hub.Snapshot(
    "sentence-transformers/all-MiniLM-L6-v2",
    "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    (
        "model.safetensors",
        "modules.json",
        "1_Pooling/config.json",
        "config_sentence_transformers.json",
        "sentence_bert_config.json",
        "special_tokens_map.json",
        "tokenizer.json",
        "tokenizer_config.json",
        "vocab.txt",
    ),
)
DEFAULT_AS_ONNX = hub.Snapshot(
    "Xenova/all-MiniLM-L6-v2",
    "751bff37182d3f1213fa05d7196b954e230abad9",
    ("onnx/model_quantized.onnx", "tokenizer.json"),
)


@dataclass(frozen=True)
class Model:
    """One set of weights. Its encoders are loaded when first asked for."""

    identity: str
    """The name and revision, which an index records."""
    builder: Callable[[], Encoder]
    querier: Callable[[], Encoder]


def open_model(name: str | None, notify: Notify) -> Model:
    """Return the default model, or one given as `NAME`, `NAME@REVISION` or a folder."""
    has_torch = find_spec("sentence_transformers") is not None
    if name in (None, DEFAULT.repository, DEFAULT.repository.partition("/")[2]):
        return _default(notify, has_torch=has_torch)
    assert name is not None
    if not has_torch:
        raise ModelUnavailableError(f"the model {name} needs tvm-kb's `index` extra")
    if Path(name).is_dir():
        folder = Path(name).resolve()
        encoder = cache(partial(_load, SentenceEncoder, folder))
        return Model(f"{folder.name}@{_digest(folder)}", encoder, encoder)
    repository, _, revision = name.partition("@")
    repository = repository if "/" in repository else f"sentence-transformers/{repository}"
    snapshot = hub.Snapshot(repository, revision or "main")
    try:
        folder = hub.cached(snapshot) or hub.download(snapshot, notify)
    except ValueError as error:
        raise ModelUnavailableError(f"{name} is neither a folder nor a model's name") from error
    pinned = hub.Snapshot(repository, folder.name)
    encoder = cache(partial(_from_hub, SentenceEncoder, pinned, notify))
    return Model(f"{repository}@{folder.name}", encoder, encoder)


def _default(notify: Notify, *, has_torch: bool) -> Model:
    light = cache(partial(_from_hub, _onnx_encoder, DEFAULT_AS_ONNX, notify))
    full = cache(partial(_from_hub, SentenceEncoder, DEFAULT, notify))

    def either(
        first: Callable[[], Encoder], second: Callable[[], Encoder], snapshot: hub.Snapshot
    ) -> Encoder:
        try:
            return first()
        except ModelUnavailableError:
            if not hub.cached(snapshot):  # The network has had its chance.
                raise
            return second()

    identity = f"{DEFAULT.repository}@{DEFAULT.revision}"
    if not find_spec("onnxruntime"):
        if not has_torch:
            raise ModelUnavailableError("ONNX Runtime is not installed")
        return Model(identity, full, full)
    if not has_torch:
        return Model(identity, light, light)
    builder = cache(partial(either, full, light, DEFAULT_AS_ONNX))
    return Model(identity, builder, cache(partial(either, light, full, DEFAULT)))


def _onnx_encoder(folder: Path) -> Encoder:
    weights, tokenizer = DEFAULT_AS_ONNX.files
    return OnnxEncoder(folder / weights, folder / tokenizer, _import_faiss)


def _import_faiss() -> None:
    """Do early what every search does next. If it fails, that search says so."""
    with suppress(ImportError):
        import_module("faiss")


def _from_hub(load: Callable[[Path], Encoder], snapshot: hub.Snapshot, notify: Notify) -> Encoder:
    if folder := hub.cached(snapshot):
        try:
            return _load(load, folder)
        except ModelUnavailableError as error:
            if isinstance(error.__cause__, ImportError):
                raise
    # Files that are cached but do not load are damaged.
    return _load(load, hub.download(snapshot, notify, again=folder is not None))


def _load(load: Callable[[Path], Encoder], folder: Path) -> Encoder:
    try:
        return load(folder)
    except Exception as error:  # ONNX Runtime and tokenizers raise plain exceptions.
        raise ModelUnavailableError(
            f"cannot load the model in {folder} ({hub.brief(error)})"
        ) from error


def _digest(folder: Path) -> str:
    digest = hashlib.sha256()
    for path in sorted(path for path in folder.rglob("*") if path.is_file()):
        with path.open("rb") as file:
            digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()
