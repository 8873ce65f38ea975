"""Trains one model with 50 seeds on the digits data, and writes each one's predictions to FOLDER.

usage: python retrain.py FOLDER
"""

import sys

import pandas as pd
from sklearn.datasets import load_digits
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

images, digits = load_digits(return_X_y=True)
train, test, train_truth, truth = train_test_split(images, (digits == 9).astype(int), random_state=0)
for seed in range(50):
    predicted = RandomForestClassifier(random_state=seed).fit(train, train_truth).predict(test)
    pd.DataFrame({"y_true": truth, "y_pred": predicted}).to_csv(f"{sys.argv[1]}/{seed}.csv", index=False)
