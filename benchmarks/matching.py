"""Precision and recall of the answer matcher.

    python benchmarks/matching.py PAIRS.tsv

The file's columns are answer_a, answer_b, same_cluster (yes or no) and sample_factor, which says
how many pairs each row stands for.
"""

import csv
import sys
from pathlib import Path

from deckkit.referee import compare_answers

with Path(sys.argv[1]).open(encoding="utf-8", newline="") as file:
    rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
judged = [
    (compare_answers(row["answer_a"], row["answer_b"]), row["same_cluster"] == "yes", row)
    for row in rows
]
positives = sum(int(row["sample_factor"]) for _, together, row in judged if together)
print(f"{len(rows):,} pairs")
for verdicts in (["same"], ["same", "close"]):
    chosen = [(together, int(row["sample_factor"])) for v, together, row in judged if v in verdicts]
    right = sum(count for together, count in chosen if together)
    precision = right / sum(count for _, count in chosen)
    print(f"{' or '.join(verdicts)}: precision {precision:.3f}, recall {right / positives:.3f}")
