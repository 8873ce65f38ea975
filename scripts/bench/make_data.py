"""Writes a baseline and a candidate for the benchmark.

usage: python make_data.py BASELINE CANDIDATE ROWS CLASSES {ordered|shuffled|heavy|weights|repeats|sets}

Heavy data is in order, with UUIDs for ids, scores of 17 digits, a long label and four times the positives.
The last three add log-normal weights, five seeds, or two more labels a row, joined by a pipe.
"""

import sys
import uuid

import numpy as np
import polars as pl

paths, rows, classes, style = sys.argv[1:3], int(sys.argv[3]), int(sys.argv[4]), sys.argv[5]
random = np.random.default_rng(rows + classes)
is_heavy = style == "heavy"
negative = "legitimate_payment" if is_heavy else "ok"
names = pl.Series(["fraud", negative] if classes == 2 else ["fraud"] + [f"class_{code}" for code in range(1, classes)])


def other_classes() -> np.ndarray:
    return random.integers(1, classes, rows)


truth = np.where(random.random(rows) < (0.4 if is_heavy else 0.1), 0, other_classes())
difficulty = random.normal(size=rows)
if is_heavy:
    entropy = random.bytes(16 * rows)
    ids = pl.Series([str(uuid.UUID(bytes=entropy[at : at + 16])) for at in range(0, len(entropy), 16)])
else:
    ids = "row-" + pl.Series(np.arange(rows)).cast(pl.String)

weights = random.lognormal(size=rows).round(2)
more_truths = [other_classes() for _ in range(2)]


def run(noise: float) -> pl.DataFrame:
    logit = np.where(truth == 0, 1.0, -2.0) + difficulty + noise * random.normal(size=rows)
    score = (1 / (1 + np.exp(-logit))).round(20 if is_heavy else 6)
    guess = np.where((truth != 0) & (random.random(rows) < 0.85), truth, other_classes())
    frame = pl.DataFrame(
        {
            "id": ids,
            "y_true": names[truth],
            "y_pred": names[np.where(score >= 0.5, 0, guess)],
            "score": score,
        }
    )
    if style == "sets":
        more_guesses = [np.where(random.random(rows) < 0.85, codes, other_classes()) for codes in more_truths]
        for column, more in (("y_true", more_truths), ("y_pred", more_guesses)):
            frame = frame.with_columns(pl.col(column) + "|" + names[more[0]] + "|" + names[more[1]])
    return frame


for path, noise in zip(paths, (0.5, 0.6)):
    frame = run(noise)
    if style == "weights":
        frame = frame.with_columns(sample_weight=weights)
    if style == "repeats":
        frame = pl.concat((run(noise) if seed else frame).with_columns(seed=seed) for seed in range(5))
    if style == "shuffled":
        frame = frame[random.permutation(rows)]
    if path.endswith(".parquet"):
        frame.to_pandas().to_parquet(path)
    else:
        (frame.write_csv if path.endswith(".csv") else frame.write_ndjson)(path)
