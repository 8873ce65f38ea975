"""Tags synthetic support tickets, each with any number of four tags, and writes the predictions of two models."""

from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.datasets import make_multilabel_classification
from sklearn.linear_model import LogisticRegression
from sklearn.multiclass import OneVsRestClassifier

TAGS = np.array(["billing", "bug", "login", "urgent"])

words, has_tag = make_multilabel_classification(
    n_samples=2300, n_features=60, n_classes=len(TAGS), length=120, random_state=0
)
train, test = np.arange(2000), np.arange(2000, 2300)

# The second model's training data lost half of its "urgent" tags.
damaged = has_tag.copy()
damaged[::2, TAGS == "urgent"] = 0


def joined(rows):
    return ["|".join(TAGS[row == 1]) for row in rows]


for name, tags in {"baseline": has_tag, "candidate": damaged}.items():
    model = OneVsRestClassifier(LogisticRegression(max_iter=1000)).fit(words[train], tags[train])
    predictions = {"id": test, "y_true": joined(has_tag[test]), "y_pred": joined(model.predict(words[test]))}
    pd.DataFrame(predictions).to_csv(Path(__file__).with_name(f"{name}.csv"), index=False)
