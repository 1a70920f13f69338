"""The figure on reports that are set aside, and the list of them."""

import json
from collections import Counter
from urllib.parse import urldefrag

from benchmarks.projects import measure
from benchmarks.reports import read_reports
from tests.samples import IF_LOG, ROOT

CHECK = "InternalError: Check failed: (eval_vec_) is false"


def test_entries_lines_and_false_answers_are_counted_by_project(base, tmp_path):
    rows = [
        {"project": "a", "log": IF_LOG, "entries": ["graph-executor-if"]},
        {"project": "a", "log": IF_LOG, "entries": []},
        {"project": "a", "log": "", "entries": ["graph-executor-if"]},
        {"project": "b", "log": CHECK, "entries": [], "source": "src/arith/int_set.cc"},
        {"project": "b", "log": CHECK, "entries": [], "source": "src/another.cc"},
    ]
    path = tmp_path / "reports.jsonl"
    path.write_text("\n".join(map(json.dumps, rows)))
    first, second, total = measure(base, read_reports(path))
    assert [*first[:4], first[5]] == ["a", "1/2 (50.0%)", "1/1 (100.0%)", "0/2 (0.0%)", "1"]
    assert second[:5] == ["b", "1/2 (50.0%)", "-", "1/2 (50.0%)", "1"]
    assert total[:2] == ["all", "2/4 (50.0%)"]


def rows_of(name):
    parts = json.loads((ROOT / "benchmarks" / name).read_text())
    return [(part, row) for part, rows in parts.items() for row in rows]


def test_no_entry_cites_a_report_that_is_set_aside(base):
    rows = [row for _, row in rows_of("held_out.json")]
    cited = {urldefrag(each.url).url for entry in base.entries for each in entry.references}
    labels = {name for row in rows for name in row.get("entries", ())}
    assert rows
    assert [row["url"] for row in rows if row["url"] in cited] == []
    assert labels <= {each.id for each in base.entries}


def test_a_test_report_has_a_number_that_is_set_aside_and_is_listed_nowhere_else():
    rows = rows_of("held_out.json")
    test = [row["url"] for part, row in rows if not part.startswith("development_")]
    listed = Counter(row["url"] for _, row in rows)
    questions = (ROOT / "benchmarks/questions_split.json").read_text()
    assert test
    assert [url for url in test if int(url.rpartition("/")[2]) % 4] == []
    assert [url for url in test if listed[url] > 1 or f'"{url}"' in questions] == []
