export type Status = 'pass' | 'fail' | 'accepted' | 'no-baseline';
export type Direction = 'higher' | 'lower';
export type Basis = 'same-rows' | 'shared-rows' | 'unpaired';
export interface Rates {
    precision: number;
    recall: number;
    f1: number;
}
export interface Outcomes {
    tp: number;
    fp: number;
    fn: number;
    tn: number;
}
export interface ClassRates extends Rates {
    label: string;
    support: number;
}
export interface Ranking {
    rocAuc: number;
    averagePrecision: number;
    bestF1: number;
    /** Tuned on the test set, so `bestF1` flatters. */
    bestThreshold: number;
    /** The predictions are those of any threshold above the first score and up to the second. Absent if of none. */
    cutOff?: [number, number];
    positives: number;
    negatives: number;
    /** The rows, or their weight, at or above each of a few hundred round thresholds, lowest first. Can be empty. */
    curve: {
        threshold: number;
        tp: number;
        fp: number;
    }[];
}
export interface Calibration {
    brier: number;
    logLoss: number;
    ece: number;
    /** For each tenth of the scores that has rows: their mean score, and the share that is positive. */
    bins: {
        rows: number;
        score: number;
        rate: number;
    }[];
}
/** With weights, rates are weighted and counts are rows. With repeats, every number is the mean over them. */
export interface Scores {
    rows: number;
    accuracy: number;
    balancedAccuracy: number;
    mcc: number;
    /** Rows without a prediction. */
    missing: number;
    positive: (Rates & Outcomes) | null;
    classes: ClassRates[];
    macro: Rates;
    weighted: Rates;
    /** `counts[truth][prediction]`. Past 200 classes it keeps the 200 with the most errors. */
    confusion: {
        labels: string[];
        counts: number[][];
    };
    /** The most frequent mistakes. An empty `predicted` is a missing prediction. */
    mistakes: {
        truth: string;
        predicted: string;
        rows: number;
    }[];
    ranking: Ranking | null;
    /** Of the positive class against the rest. */
    calibration: Calibration | null;
}
/** Label sets have no confusion matrix, and their `accuracy` is the share of exact matches. */
export interface LabelSetScores extends Omit<Scores, 'balancedAccuracy' | 'mcc' | 'confusion'> {
    balancedAccuracy: null;
    mcc: null;
    confusion: null;
}
export type CountedScores = Scores | LabelSetScores;
/** What a scikit-learn or Rasa report can tell: rates, but no counts. */
export interface ReportedScores extends Omit<Scores, 'mcc' | 'missing' | 'positive' | 'confusion'> {
    mcc: null;
    missing: null;
    positive: Rates | null;
    confusion: null;
}
export interface Comparison {
    basis: Basis;
    /** Candidate rows compared. Zero for a file of figures. */
    rows: number;
    metric: string;
    baseline: number;
    candidate: number;
    delta: number;
    interval: [number, number] | null;
    /** The confidence level of `interval`. */
    level: number;
    fixed: number | null;
    broken: number | null;
    added: number | null;
    removed: number | null;
    relabelled: number | null;
    /** Both models on the rows they share, when the basis is `shared-rows` or the weights changed. */
    shared: {
        baseline: CountedScores;
        candidate: CountedScores;
    } | null;
    /** Why the rows are unpaired, and how to do better. */
    unpairedBecause: string | null;
}
/** What a check looked at, or why it could not be made. */
export type Reason = 'floor' | 'ceiling' | 'drop' | 'rise' | 'non-answers' | 'too-few-rows' | 'baseline-lacks-class' | 'baseline-lacks-slice' | 'baseline-lacks-counts' | 'baseline-lacks-scores' | 'baseline-lacks-figure' | 'baseline-too-few-rows' | 'scores-of-other-rows' | 'classes-renamed' | 'classes-gone' | 'slices-gone' | 'rows-removed' | 'rows-rewritten' | 'class-resized' | 'ids-differ' | 'weights-differ' | 'weighted-against-unweighted' | 'sets-against-labels' | 'rows-unpaired' | 'no-errors' | 'drift'
/** The commit that the change was built on has no result. */
 | 'no-base-result'
/** A drop from a later commit, which stands in for a base without a result. */
 | 'below-later-commit' | 'base-settings-unusable' | 'base-settings-unknown' | 'baseline-moved';
/** One thing that a gate looked at, such as one class in one slice. It has the fields that its reason calls for. */
export interface Check {
    outcome: 'passed' | 'excused' | 'failed' | 'not-judged';
    reason: Reason;
    metric?: string;
    /** The class. */
    label?: string;
    column?: string;
    /** The slice: a value of `column`. */
    slice?: string;
    /** The rule's condition, such as `golden=true`. */
    where?: string;
    baseline?: number;
    candidate?: number;
    delta?: number;
    limit?: number;
    /** The limit is a share of `baseline`. */
    relative?: boolean;
    /** `confidence` cannot excuse this change, for want of enough paired rows. */
    inexcusable?: boolean;
    /** Of rows or slices. */
    count?: number;
    classes?: string[];
    /** A few of the rows, by id. Only with `row-details`. */
    rows?: string[];
}
export interface Gate {
    /** `main` is the change in `metric`; `drop`, `rise`, `floor` and `ceiling` come from `rules`. */
    kind: 'main' | 'drop' | 'rise' | 'floor' | 'ceiling' | 'test-set' | 'non-answers' | 'drift' | 'baseline' | 'settings';
    rule: string;
    passed: boolean;
    /** It passed only because `confidence` excused a drop. */
    inconclusive: boolean;
    /** Up to 100 that decided it: those that failed, worst first, or else the closest. */
    checks: Check[];
    /** How many of its classes or slices were too small or too new to judge. */
    notJudged: number;
    message: string;
}
export interface Slice {
    column: string;
    value: string;
    rows: number;
    support: number;
    candidate: number;
    baseline: number | null;
}
/** Rows that were given one wrong label, or that had it as their truth. */
export interface Confused {
    /** Empty for no answer. Null for all the rest: answers that are no class, and classes past the first thirty. */
    label: string | null;
    rows: number;
    /** In the baseline. */
    was: number | null;
}
/** Where one class's errors are, on the rows compared. `hits` and the rows of `missedAs` add up to `support`. */
export interface ClassErrors {
    label: string;
    support: number;
    hits: number;
    /** What its rows were predicted as, the largest rise first. */
    missedAs: Confused[];
    /** The true classes of the rows that were wrongly predicted as it. */
    takenFrom: Confused[];
}
/** Rows that broke or were fixed, with the baseline's answer. */
export interface ChangedRows extends BrokenRows {
    rows: (BrokenRows['rows'][0] & {
        was: string;
    })[];
}
export interface BrokenRows {
    /** The names of the slices' columns, and of `show-columns`. */
    columns: string[];
    /** Label sets are joined by commas. With repeats, `predicted` is the first wrong answer. */
    rows: {
        id: string;
        truth: string;
        predicted: string;
        cells: string[];
    }[];
}
export interface ModelSummary {
    name: string;
    /** The gated metric. */
    value: number;
    accuracy: number;
    positive: Rates | null;
}
export interface Finding {
    id: string;
    text: string;
}
/** How the baseline was found. */
export interface BaselineOrigin {
    how: 'stored' | 'uploaded' | 'ancestor' | 'neighbours' | 'missing' | 'none' | 'file';
    /** The commit whose result was wanted. */
    base?: string;
    /** The tag or `baseline-ref` that names it. */
    baseName?: string;
    /** The commit whose result was used, or is only shown if the base's is `missing`. */
    commit?: string;
    /** The ref under which that was recorded, and how many hours ago. */
    ref?: string;
    hoursOld?: number;
    /** In commits, from `commit` to `base`. */
    distance?: number;
    /** The later of two `neighbours`. */
    later?: string;
    /** The id of the run that should have given the base's result. */
    run?: number;
    cause?: 'still-running' | 'ended' | 'no-upload' | 'no-run' | 'passed-over' | 'not-in-clone' | 'cannot-look' | 'stack-behind' | 'first-release' | 'new-file';
    /** The `baseline` setting. */
    file?: string;
    /** With `none`: the names that are recorded. */
    names?: string[];
}
export interface Remedy {
    action: 'add-label' | 'renew-label' | 'update-branch' | 're-run' | 're-run-base' | 'add-push-trigger' | 'grant-actions-read' | 'record-base' | 'set-paths' | 'fetch-store' | 'pass-recorded' | 'set-accept' | 'dispatch-accept' | 'meet-floor' | 'none-needed';
    label?: string;
    /** With `fetch-store`: what to run. */
    command?: string;
}
/** Everything that a report shows. In its messages, users' text stands between backticks. */
export interface Result {
    schema: 1;
    status: Status;
    name: string;
    positiveClass: string | null;
    metric: string;
    /** Which way of `metric` is better. */
    direction: Direction;
    /** The gated metric on all of the candidate's rows. */
    value: number;
    tolerance: number;
    /** Each row counts by its weight. */
    isWeighted: boolean;
    /** The gated metric in each repeat, on the rows compared. Null unless a side has several. */
    repeats: {
        baseline: number[];
        candidate: number[];
    } | null;
    /** On all of its own rows. Null for a file of figures. */
    candidate: CountedScores | ReportedScores | null;
    /** Likewise. */
    baseline: CountedScores | ReportedScores | null;
    /** Null when there is no baseline, or it cannot answer `metric`. */
    comparison: Comparison | null;
    gates: Gate[];
    /** From `metrics-file`, or from predictions that are a file of figures. */
    figures: {
        name: string;
        candidate: number | null;
        baseline: number | null;
    }[];
    slices: Slice[];
    /** For the classes that a failed gate names, then those whose F1 fell most or is lowest. */
    classErrors: ClassErrors[];
    /** Up to 100 rows that were right and are now wrong. Null without `row-details`. */
    brokenRows: BrokenRows | null;
    /** Models that ignore their input, always-the-majority first. */
    trivial: ModelSummary[];
    findings: Finding[];
    /** The gated metric at recent commits of the default branch, oldest first. */
    history: {
        commit: string;
        value: number;
    }[];
    /** Where the baseline came from, or why there is none. */
    origin: string;
    /** The same, as data. */
    basis: BaselineOrigin;
    /** How far the gated metric is below its branch's best, counting this change. Null where that is not followed. */
    slide: number | null;
    /** The settings that this change edits. */
    changedSettings: {
        name: string;
        from: string[];
        to: string[];
    }[];
    /** Ways to clear a failure, any one of which will do. */
    remedies: Remedy[];
    /** Why a failure was accepted, or how it could be. */
    acceptance: string | null;
    source: {
        files: string[];
        columns: {
            role: string;
            name: string;
        }[];
    };
    notes: string[];
    /** Notes that bear on how far the verdict can be trusted. */
    caveats: string[];
}
/** A run that ended without a verdict. */
export interface Failure {
    schema: 1;
    status: 'error';
    name: string;
    message: string;
}
/** A model that had no predictions to judge: it was not needed, or the change drops it from the config file. */
export interface Unjudged {
    schema: 1;
    status: 'skipped' | 'fail' | 'accepted';
    name: string;
    message: string;
}
export type ModelReport = Result | Failure | Unjudged;
/** The report of a config file with `models`. Its status is the worst of theirs. */
export interface Reports {
    schema: 1;
    status: ModelReport['status'];
    results: ModelReport[];
}
