"""Whether training the model helps: `python -m benchmarks.training FILE.jsonl...`.

sentence-transformers trains a Dense layer on top of the model, and then the model's last layer, on
the entries' own texts. A way of asking or a parsed log is paired with its entry, and a look-alike
entry is the hard negative. The reports are only measured, with the weights fitted anew each time.
"""

import random
import sys
from collections.abc import Callable, Iterator
from itertools import accumulate

import numpy as np
import torch
from sentence_transformers import SentenceTransformer
from sentence_transformers.sentence_transformer.losses import MultipleNegativesRankingLoss
from sentence_transformers.sentence_transformer.modules import Dense
from torch.nn.utils.rnn import pad_sequence

from benchmarks.reports import print_table
from benchmarks.systems import remembering
from benchmarks.weights import fit, found_within, queries_of, read_asked, right_of
from indexer import hub
from indexer.fusion import best_of_each
from indexer.models import DEFAULT
from kb import Entry
from kb.catalog.catalog import Catalog
from kb.match.nearest import texts_of

_BATCH, _STEPS, _LOOK_ALIKES, _TOKENS = 32, 80, 5, 96
Embed = Callable[[list[str]], torch.Tensor]


class _SplitModel:
    """The pinned model, with all but its last layer run only once for each text."""

    def __init__(self, texts: list[str]) -> None:
        self.model = SentenceTransformer(
            str(hub.cached(DEFAULT) or hub.download(DEFAULT, print)), device="cpu"
        )
        self.model.max_seq_length = _TOKENS
        self.last = self.model[0].auto_model.encoder.layer.pop(-1).eval()
        tokens = self.model.encode(texts, output_value="token_embeddings")
        self._tokens = dict(zip(texts, tokens, strict=True))

    def embed(self, texts: list[str]) -> torch.Tensor:
        rows = [self._tokens[text] for text in texts]
        mask = pad_sequence([torch.ones(len(row), 1) for row in rows], batch_first=True)
        states = self.last(pad_sequence(rows, batch_first=True), mask.log().mT[:, None])
        return (states * mask).sum(1) / mask.sum(1)


@torch.no_grad()
def _vectors(embed: Embed, texts: list[str]) -> dict[str, torch.Tensor]:
    texts = sorted(texts, key=len)
    rows = torch.cat([embed(texts[at : at + _BATCH]) for at in range(0, len(texts), _BATCH)])
    return dict(zip(texts, torch.nn.functional.normalize(rows), strict=True))


def _batches(entries: list[Entry], stock: Embed) -> Iterator[list[list[str]]]:
    """Yield columns of anchors, positives and hard negatives, with no entry twice as a positive."""
    causes = [texts_of(entry).short[1] for entry in entries]
    alike = (stock(causes) @ stock(causes).T).argsort(descending=True)[:, 1 : _LOOK_ALIKES + 1]
    anchors = [[*filter(str.strip, (*e.asks, *e.examples))] or [e.title] for e in entries]
    chance = random.Random(0)
    while True:
        chosen = chance.sample(range(len(entries)), _BATCH)
        yield [
            [chance.choice(anchors[at]) for at in chosen],
            [causes[at] for at in chosen],
            [causes[chance.choice(alike[at].tolist())] for at in chosen],
        ]


def _trained(entries: list[Entry], texts: list[str]) -> Iterator[tuple[str, dict]]:
    """Yield each model's name, and its vector of each text."""
    split = _SplitModel(texts)
    plain = _vectors(split.embed, texts)
    yield "As it is", plain

    def stock(some: list[str]) -> torch.Tensor:
        return torch.stack([plain[text] for text in some])

    def projected(some: list[str]) -> torch.Tensor:
        return dense({"sentence_embedding": stock(some)})["sentence_embedding"]

    size = len(plain[texts[0]])
    dense = Dense(size, size, False, torch.nn.Identity(), init_weight=torch.eye(size))
    loss = MultipleNegativesRankingLoss(split.model)
    parts = (
        ("A Dense layer", dense, projected, 1e-3),
        ("The last layer", split.last, split.embed, 1e-4),
    )
    for name, part, embed, rate in parts:
        optimizer = torch.optim.AdamW(part.parameters(), rate)
        for step, columns in zip(range(1, 2 * _STEPS + 1), _batches(entries, stock), strict=False):
            optimizer.zero_grad()
            loss.compute_loss_from_embeddings(list(map(embed, columns)), None).backward()
            optimizer.step()
            if step % _STEPS == 0:
                yield f"{name}, {step} steps", _vectors(embed, texts)


def main() -> None:
    """Print how each model does alone, and fused with the other scores."""
    entries, logs, questions = read_asked(sys.argv[1:])
    searcher = remembering(Catalog.of(entries), keywords_only=True).searcher
    items = [texts_of(entry).short for entry in entries]
    indexed, bounds = [text for item in items for text in item], [0, *accumulate(map(len, items))]
    tasks = []
    for asked, is_question in ((logs, False), (questions, True)):
        queries = queries_of(asked, is_question=is_question)
        words = np.array([searcher.scores(query)[1:] for query in queries]).swapaxes(1, 2)
        tasks.append(([query.text for query in queries], words, right_of(entries, asked)))
    rows = []
    for name, vectors in _trained(entries, sorted({*indexed, *tasks[0][0], *tasks[1][0]})):
        rows.append([name])
        matrix = torch.stack([vectors[text] for text in indexed])
        for (texts, words, right), count in zip(tasks, (1, 3), strict=True):
            cosines = ((matrix @ vectors[text]).tolist() for text in texts)
            meaning = np.array([best_of_each(each, bounds, 3) for each in cosines])
            scores = np.dstack([meaning, words])
            fused = scores @ fit(scores, right)
            rows[-1] += (found_within(count, each, right) for each in (meaning, fused))
    columns = ["Logs, first", "Fused", "Questions, first three", "Fused"]
    print_table(["Model", *columns], rows)


if __name__ == "__main__":
    main()
