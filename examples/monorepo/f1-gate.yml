# The models of ../workflows/monorepo.yml. Put this file at the root of the repository.
tolerance: 0.01
paths: [requirements.txt] # every model depends on these, as well as on its own
models:
  fraud: # a row for each prediction
    paths: [models/fraud/**]
    artifact: fraud
    predictions: fraud.csv
    positive-class: fraud

  intent: # the text of scikit-learn's classification_report
    paths: [models/intent/**]
    artifact: intent
    predictions: intent.txt
    metric: macro-f1

  vision: # { "accuracy": 0.93, "latency_ms": 41 }
    paths: [models/vision/**]
    artifact: vision
    predictions: vision.json
    metric: accuracy
    rules:
      - latency_ms rise <= 20%
