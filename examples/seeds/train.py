"""Trains small random forests for "nine against the rest", five times each, and stacks each one's runs in a file.

The data is the UCI set of handwritten digits (Alpaydin and Kaynak, CC BY 4.0), which ships with scikit-learn.
"""

from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.datasets import load_digits
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

# "retrained" differs from "baseline" only in its seeds. "shallow" is a worse model.
TRAININGS = {
    "baseline": (range(5, 10), None),
    "retrained": (range(0, 5), None),
    "shallow": (range(10, 15), 5),
}

images, digits = load_digits(return_X_y=True)
is_nine = (digits == 9).astype(int)
train, test = train_test_split(np.arange(len(digits)), random_state=0)

for name, (seeds, depth) in TRAININGS.items():
    runs = []
    for seed in seeds:
        model = RandomForestClassifier(n_estimators=25, max_depth=depth, random_state=seed)
        predicted = model.fit(images[train], is_nine[train]).predict(images[test])
        runs.append(pd.DataFrame({"seed": seed, "id": test, "y_true": is_nine[test], "y_pred": predicted}))
    pd.concat(runs).to_csv(Path(__file__).with_name(f"{name}.csv"), index=False)
