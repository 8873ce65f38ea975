"""Writes the predictions of four models for "nine against the rest".

The data is the UCI set of handwritten digits (Alpaydin and Kaynak, CC BY 4.0), which ships with scikit-learn.
"""

from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.datasets import load_digits
from sklearn.dummy import DummyClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier

MODELS = {
    "most-frequent": DummyClassifier(strategy="most_frequent"),
    "dummy": DummyClassifier(strategy="stratified", random_state=0),
    "tree": DecisionTreeClassifier(max_depth=2, random_state=0),
    "logistic": LogisticRegression(C=0.1, max_iter=1000),
}

images, digits = load_digits(return_X_y=True)
is_nine = digits == 9
train, test = train_test_split(np.arange(len(digits)), random_state=0)
labels = np.array(["not nine", "nine"])

for name, model in MODELS.items():
    model.fit(images[train], is_nine[train])
    predictions = {
        "id": test,
        "y_true": labels[is_nine[test].astype(int)],
        "y_pred": labels[model.predict(images[test]).astype(int)],
        "prob_nine": model.predict_proba(images[test])[:, 1].round(9),
    }
    pd.DataFrame(predictions).to_csv(Path(__file__).with_name(f"{name}.csv"), index=False)
