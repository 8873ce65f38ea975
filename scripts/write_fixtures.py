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
write_layouts(FIXTURES / "written")
write_arrays(FIXTURES / "arrays")
write_unread(FIXTURES / "unread")
write_exact_values(FIXTURES / "exact-values.parquet")
