"""Writes the test fixtures that come from Python, so that `npm test` needs none.

Needs scikit-learn, pandas, pyarrow, polars, duckdb and openpyxl. Run it from the project's root.
"""

import bz2
import json
import lzma
import pickle
import sqlite3
from decimal import Decimal
from pathlib import Path

import duckdb
import joblib
import numpy as np
import openpyxl
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
from sklearn import metrics

FIXTURES = Path("__tests__/fixtures")
random = np.random.default_rng(7)


def reference_case(rows: int, classes: int, skill: float, decimals: int) -> dict:
    """Class 0 is the positive one. The last class is only ever predicted."""
    truth = np.concatenate([np.arange(classes), random.choice(classes, rows - classes, p=random.dirichlet([3] * classes))])
    predicted = np.where(random.random(rows) < skill, truth, random.integers(0, classes + (classes > 2), rows))
    score = ((truth == 0) * skill + random.random(rows)).round(decimals)
    is_positive = truth == 0
    precision, recall, _ = metrics.precision_recall_curve(is_positive, score)
    one = {"labels": [0], "average": "macro", "zero_division": 0}
    of_truth = {"labels": list(range(classes)), "zero_division": 0}
    return {
        "truth": truth.tolist(),
        "predicted": predicted.tolist(),
        "score": score.tolist(),
        "report": metrics.classification_report(truth, predicted, output_dict=True, zero_division=0),
        "confusion": metrics.confusion_matrix(truth, predicted).tolist(),
        "bestF1": float(np.max(2 * precision * recall / np.maximum(precision + recall, 1e-300))),
        "rocAuc": metrics.roc_auc_score(is_positive, score),
        "averagePrecision": metrics.average_precision_score(is_positive, score),
        "gated": {
            "f1": metrics.f1_score(truth, predicted, **one),
            "f2": metrics.fbeta_score(truth, predicted, beta=2, **one),
            "f0.5": metrics.fbeta_score(truth, predicted, beta=0.5, **one),
            "precision": metrics.precision_score(truth, predicted, **one),
            "recall": metrics.recall_score(truth, predicted, **one),
            "specificity": metrics.recall_score(~is_positive, predicted != 0),
            "accuracy": metrics.accuracy_score(truth, predicted),
            "balanced-accuracy": metrics.balanced_accuracy_score(truth, predicted),
            "mcc": metrics.matthews_corrcoef(truth, predicted),
            "macro-f1": metrics.f1_score(truth, predicted, average="macro", **of_truth),
            "weighted-f1": metrics.f1_score(truth, predicted, average="weighted", **of_truth),
        },
    }


def operating_points(is_positive, score, weights) -> dict:
    """The best over all thresholds. scikit-learn never splits a tie."""
    precision, recall, _ = metrics.precision_recall_curve(is_positive, score, sample_weight=weights)
    fpr, tpr, _ = metrics.roc_curve(is_positive, score, sample_weight=weights, drop_intermediate=False)
    # The last point is that of predicting nothing, and has no threshold.
    precision, recall = precision[:-1], recall[:-1]
    return {
        **{f"recall@precision={least}": recall[precision >= least].max(initial=0) for least in (0.5, 0.75, 0.9, 1)},
        **{f"precision@recall={least}": precision[recall >= least].max(initial=0) for least in (0.25, 0.9, 1)},
        **{f"recall@fpr={most}": tpr[fpr <= most].max(initial=0) for most in (0.01, 0.25)},
    }


def of_scores(is_positive, score, weights) -> dict:
    tenth = np.searchsorted(np.arange(1, 10) / 10, score)
    gaps = np.bincount(tenth, weights * (is_positive - score))
    return {
        "roc-auc": metrics.roc_auc_score(is_positive, score, sample_weight=weights),
        "average-precision": metrics.average_precision_score(is_positive, score, sample_weight=weights),
        "brier": metrics.brier_score_loss(is_positive, score, sample_weight=weights),
        "log-loss": metrics.log_loss(is_positive, score, sample_weight=weights),
        "ece": np.abs(gaps).sum() / weights.sum(),
        **operating_points(is_positive, score, weights),
    }


def of_answers(truth, predicted, is_positive, is_said, labels, weights) -> dict:
    common = {"sample_weight": weights, "zero_division": 0}
    return {
        "f1": metrics.f1_score(is_positive, is_said, **common),
        "f2": metrics.fbeta_score(is_positive, is_said, beta=2, **common),
        "precision": metrics.precision_score(is_positive, is_said, **common),
        "recall": metrics.recall_score(is_positive, is_said, **common),
        "specificity": metrics.recall_score(~is_positive, ~is_said, **common),
        "accuracy": metrics.accuracy_score(truth, predicted, sample_weight=weights),
        "macro-f1": metrics.f1_score(truth, predicted, average="macro", labels=labels, **common),
        "weighted-f1": metrics.f1_score(truth, predicted, average="weighted", labels=labels, **common),
        "micro-f1": metrics.f1_score(truth, predicted, average="micro", **common),
    }


def one_label_run(draw, truth, classes: int, weights) -> tuple[dict, dict, dict]:
    """A model's columns, its metrics with the positive class's score alone, and its losses with every class's."""
    predicted = np.where(draw.random(len(truth)) < 0.6, truth, draw.integers(0, classes + (classes > 2), len(truth)))
    # Twentieths give ties, scores on the edges of bins, and some of 0 and 1.
    scores = np.array([draw.multinomial(20, draw.dirichlet(0.6 + (np.arange(classes) == label))) for label in truth]) / 20
    values = {
        **of_answers(truth, predicted, truth == 0, predicted == 0, range(classes), weights),
        **of_scores(truth == 0, scores[:, 0], weights),
        "balanced-accuracy": metrics.balanced_accuracy_score(truth, predicted, sample_weight=weights),
        "mcc": metrics.matthews_corrcoef(truth, predicted, sample_weight=weights),
    }
    losses = {
        "brier": metrics.brier_score_loss(truth, scores, sample_weight=weights),
        "log-loss": metrics.log_loss(truth, scores, sample_weight=weights),
    }
    return {"predicted": predicted.tolist(), "scores": scores.tolist()}, values, losses


def lists_of(flags) -> list:
    return [np.flatnonzero(row).tolist() for row in flags]


def label_set_run(draw, truth, classes: int, weights) -> tuple[dict, dict, dict]:
    """The last label is only ever predicted."""
    predicted = truth ^ (draw.random(truth.shape) < 0.15)
    scores = (0.3 * truth + 0.7 * draw.random(truth.shape)).round(1)[:, :classes]
    values = {
        **of_answers(truth, predicted, truth[:, 0], predicted[:, 0], range(classes), weights),
        **of_scores(truth[:, 0], scores[:, 0], weights),
        "samples-f1": metrics.f1_score(truth, predicted, average="samples", sample_weight=weights, zero_division=0),
    }
    return {"predicted": lists_of(predicted), "scores": scores.tolist()}, values, {}


def judging_case(classes: int, has_sets: bool, is_weighted: bool, repeats: int, rows: int = 80) -> dict:
    """Class 0 is the positive one. Each value is the mean over the repeats."""
    draw = np.random.default_rng([classes, has_sets, is_weighted, repeats])
    truth = draw.random((rows, classes + 1)) < [0.35] * classes + [0] if has_sets else draw.integers(0, classes, rows)
    weights = draw.lognormal(0, 1.5, rows).round(3) * (draw.random(rows) > 0.05) if is_weighted else np.ones(rows)
    run = label_set_run if has_sets else one_label_run
    runs, values, losses = zip(*(run(draw, truth, classes, weights) for _ in range(repeats)))
    return {
        "name": f"{classes} {'labels' if has_sets else 'classes'}, {'' if is_weighted else 'un'}weighted, {repeats} run(s)",
        "truth": lists_of(truth) if has_sets else truth.tolist(),
        "weights": weights.tolist() if is_weighted else None,
        "runs": runs,
        "values": pd.DataFrame(values).mean().to_dict(),
        "losses": pd.DataFrame(losses).mean().to_dict(),
    }


def write_label_sets(folder: Path) -> None:
    """Six rows of three labels, as each tool writes them. Micro F1 is 10/14, and two rows match exactly."""
    folder.mkdir(exist_ok=True)
    truth = np.array([[1, 1, 0], [1, 0, 0], [0, 0, 0], [0, 1, 1], [0, 0, 1], [1, 0, 0]])
    predicted = np.array([[1, 1, 0], [0, 0, 0], [0, 1, 0], [0, 0, 1], [0, 0, 1], [1, 0, 1]])
    names = np.array(["a", "b", "c"])
    sides = {"y_true": truth, "y_pred": predicted}
    arrays = pd.DataFrame({side: [names[row == 1] for row in flags] for side, flags in sides.items()})
    arrays.to_csv(folder / "arrays.csv")
    arrays.to_parquet(folder / "lists.parquet")
    for kind in (list, tuple):
        arrays.map(kind).to_csv(folder / f"numpy-{kind.__name__}s.csv")
    arrays.map(lambda row: tuple(row.tolist())).to_csv(folder / "tuples.csv")
    pd.DataFrame({side: list(flags.astype(float)) for side, flags in sides.items()}).to_csv(folder / "indicators.csv")
    pl.DataFrame({side: flags == 1 for side, flags in sides.items()}).write_parquet(folder / "indicators.parquet")
    np.savez(folder / "indicators.npz", **sides)
    np.save(folder / "truth.npy", truth)
    np.save(folder / "predicted.npy", predicted == 1)
    np.save(folder / "scores.npy", (0.2 + 0.6 * predicted).astype("f4"))


def write_layouts(folder: Path) -> None:
    """Twelve rows with 3 hits, 2 false alarms and 1 miss, as each tool writes them."""
    frame = pd.DataFrame(
        {"y_true": ["sick"] * 4 + ["well"] * 8, "y_pred": ["sick"] * 3 + ["well"] + ["sick"] * 2 + ["well"] * 6},
        index=[11, 3, 7, 0, 9, 1, 10, 2, 8, 4, 6, 5],
    )
    for orient in ("columns", "index", "split", "table", "records"):
        frame.to_json(folder / f"pandas-{orient}.json", orient=orient)
    for codec in ("snappy", "gzip", "brotli", "zstd", "lz4"):
        frame.to_parquet(folder / f"pandas-{codec}.parquet", compression=codec, row_group_size=5)
    frame.assign(score=np.nan).to_parquet(folder / "pandas-lz4-nulls.parquet", compression="lz4")
    frame.astype("category").to_parquet(folder / "pandas-categories.parquet")
    frame.to_csv(folder / "pandas-utf16.csv", encoding="utf-16", sep="\t")
    nested = pl.from_pandas(frame).select("y_true", prediction=pl.struct(label="y_pred"), tokens=pl.lit([1, 2]))
    nested.write_parquet(folder / "polars-struct.parquet")
    duckdb.sql("select y_true, y_pred, count(*) from frame group by all order by all").write_parquet(str(folder / "duckdb-counts.parquet"))


def write_exact_values(path: Path) -> None:
    """The same twelve rows, with ids that differ only where a double, a Date or UTF-8 would blur them."""
    steps = range(12)
    exact = {
        "decimal": pa.array([Decimal(10**37 + step) for step in steps], pa.decimal128(38, 0)),
        "micros": pa.array([1_700_000_000_000_000 + step for step in steps], pa.timestamp("us")),
        "nanos": pa.array([1_700_000_000_000_000_000 + step for step in steps], pa.timestamp("ns")),
        "binary": pa.array([bytes([0xFF, 0x80 + step]) for step in steps], pa.binary()),
        "fixed": pa.array([bytes([0xFF] * 15 + [0x80 + step]) for step in steps], pa.binary(16)),
        "single": pa.array([0.7] * 3 + [0.1] + [0.7] * 2 + [0.6999999] * 6, pa.float32()),
    }
    nested = pa.StructArray.from_arrays(list(exact.values()), names=list(exact))
    labels = {"y_true": ["sick"] * 4 + ["well"] * 8, "y_pred": ["sick"] * 3 + ["well"] + ["sick"] * 2 + ["well"] * 6}
    pq.write_table(pa.table({**labels, **exact, "inner": nested}), path, store_schema=False, write_statistics=False)


def write_arrays(folder: Path) -> None:
    """The same twelve rows, where 1 is sick. A score of 0.7 is a prediction of 1."""
    folder.mkdir(exist_ok=True)
    truth = np.array([1] * 4 + [0] * 8)
    predicted = np.array([1, 1, 1, 0, 1, 1] + [0] * 6)
    scores = np.where(predicted[:, None], [0.3, 0.7], [0.8, 0.2]).astype("f4")
    arrays = {
        "truth": truth,
        "booleans": predicted.astype(bool),
        "column": predicted.astype("u1")[:, None],
        "score": scores[:, 1],
        "matrix": scores,
        "half": scores.astype("f2"),
        "fortran": np.asfortranarray(scores),
        "big-endian": predicted.astype(">i4"),
        "objects": predicted.astype(object),
        "text": predicted.astype("U1"),
        "complex": predicted.astype("c8"),
        "structured": np.rec.fromarrays([truth, predicted]),
        "cube": scores.reshape(3, 4, 2),
    }
    for name, array in arrays.items():
        np.save(folder / f"{name}.npy", array)
    np.savez(folder / "labels.npz", y_true=truth, y_pred=predicted, classes=[0, 1], notes=truth.astype(object), seed=7)
    np.savez_compressed(folder / "scores.npz", labels=truth, predictions=scores)
    np.savez(folder / "uneven.npz", y_true=truth, y_pred=predicted[1:])
    pq.write_table(pa.table({"y_true": truth, "probs": list(scores)}), folder / "lists.parquet")
    pd.DataFrame({"y_true": truth, "probs": list(scores)}).to_csv(folder / "lists.csv", index=False)

    book = openpyxl.Workbook()
    book.active.append(["Notes"])
    sheet = book.create_sheet("test")
    for row in [["Results"], [], ["y_true", "y_pred", "text"], *([int(y), bool(p), 'a, "b"\nc'] for y, p in zip(truth, predicted))]:
        sheet.append(row)
    book.copy_worksheet(sheet).append([1, 1])
    book.save(folder / "sheets.xlsx")
    sheet["A9"] = None
    book.save(folder / "gap.xlsx")
    sheet["XFD1000000"] = 1
    book.save(folder / "stray.xlsx")


def write_unread(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    frame = pd.DataFrame({"y_true": [1], "y_pred": [1]})
    frame.to_feather(folder / "feather")
    frame.to_orc(folder / "orc")
    with pa.ipc.new_stream(str(folder / "arrow"), pa.schema([("y_true", pa.int8())])):
        pass
    (folder / "pickle").write_bytes(pickle.dumps([1]))
    joblib.dump([1], folder / "joblib")
    joblib.dump([1], folder / "packed.joblib", compress=3)
    text = frame.to_csv().encode()
    (folder / "bzip2").write_bytes(bz2.compress(text))
    (folder / "xz").write_bytes(lzma.compress(text))
    (folder / "zstd").write_bytes(pa.compress(text, "zstd", asbytes=True))
    (folder / "sqlite").unlink(missing_ok=True)
    sqlite3.connect(folder / "sqlite").executescript("pragma page_size = 512; create table rows (y_true)")


shapes = [(12, 2, 0.6, 1), (200, 2, 0.8, 1), (200, 2, 0.0, 6), (150, 3, 0.7, 2), (400, 12, 0.6, 3), (300, 40, 0.5, 0)]
(FIXTURES / "scikit-learn.json").write_text(json.dumps([reference_case(*shape) for shape in shapes]) + "\n")
kinds = [(2, False), (3, False), (4, True)]
cases = [judging_case(*kind, *rest) for kind in kinds for rest in [(False, 1), (True, 1), (False, 3), (True, 2)]]
(FIXTURES / "scikit-learn-judging.json").write_text(json.dumps(cases, separators=(",", ":")) + "\n")
write_label_sets(FIXTURES / "label-sets")
write_layouts(FIXTURES / "written")
write_arrays(FIXTURES / "arrays")
write_unread(FIXTURES / "unread")
write_exact_values(FIXTURES / "exact-values.parquet")
