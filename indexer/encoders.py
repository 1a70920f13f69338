"""Two ways to run an embedding model, behind one protocol."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

Vectors = NDArray[np.float32]
_MAX_TOKENS = 256


class Encoder(Protocol):
    """Turns texts into vectors of length one."""

    def encode(self, texts: Sequence[str]) -> Vectors:
        """Return one row for each text."""
        ...


class SentenceEncoder:
    """Any model, through sentence-transformers. It takes seconds to load."""

    def __init__(self, folder: Path) -> None:
        from sentence_transformers import SentenceTransformer
        from transformers.utils import logging

        logging.disable_progress_bar()
        self._model = SentenceTransformer(str(folder), device="cpu", local_files_only=True)

    def encode(self, texts: Sequence[str]) -> Vectors:
        """Return one row for each text."""
        rows = self._model.encode(list(texts), normalize_embeddings=True, show_progress_bar=False)
        return np.asarray(rows, dtype=np.float32)


class OnnxEncoder:
    """A mean-pooled BERT model, through ONNX Runtime and without torch.

    `meanwhile` is called while the weights load.
    """

    def __init__(
        self, weights: Path, tokenizer: Path, meanwhile: Callable[[], object] = lambda: None
    ) -> None:
        # Its own switch comes too late for the event that it sends as it starts.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime

        onnxruntime.set_default_logger_severity(3)
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # A short text is too little work to share.
        # Rewriting the graph takes as long as twenty queries would save.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        with ThreadPoolExecutor(1) as pool:  # ONNX Runtime loads without holding Python's lock.
            loading = pool.submit(
                onnxruntime.InferenceSession, weights, options, ["CPUExecutionProvider"]
            )
            from tokenizers import Tokenizer

            self._tokenizer = Tokenizer.from_file(str(tokenizer))
            meanwhile()
        self._session = loading.result()
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MAX_TOKENS)

    def encode(self, texts: Sequence[str]) -> Vectors:
        """Return one row for each text."""
        # One at a time: int8 scales are taken per batch, so a text's neighbours would move it.
        if len(texts) == 1:
            return self._encode_one(texts[0])[np.newaxis]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return np.stack(list(pool.map(self._encode_one, texts)))

    def _encode_one(self, text: str) -> Vectors:
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        inputs = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        mean = self._session.run(None, inputs)[0][0].mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean), dtype=np.float32)
