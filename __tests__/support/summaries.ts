// The twelve rows of TWELVE, as each kind of summary.
export const TEXT_REPORT = `              precision    recall  f1-score   support

        sick       0.60      0.75      0.67         4
        well       0.86      0.75      0.80         8

    accuracy                           0.75        12
   macro avg       0.73      0.75      0.73        12
weighted avg       0.77      0.75      0.76        12
`;

const rates = (precision, recall, f1, support) => ({ precision, recall, 'f1-score': f1, support });

export const REPORT = {
  sick: rates(0.6, 0.75, 2 / 3, 4),
  well: rates(6 / 7, 0.75, 0.8, 8),
  accuracy: 0.75,
  'macro avg': rates(51 / 70, 0.75, 11 / 15, 12),
  'weighted avg': rates(27 / 35, 0.75, 34 / 45, 12),
};

const fields = Object.keys(REPORT.sick);
const grid = [
  ['', ...fields],
  ...Object.entries(REPORT).map(([label, row]) => [label, ...fields.map((field) => row[field] ?? row)]),
];
const asCsv = (rows) => rows.map((row) => `${row.join()}\n`).join('');

export const CSV_REPORT = asCsv(grid);
export const WIDE_REPORT = asCsv(grid[0].map((_, at) => grid.map((row) => row[at])));
export const MATRIX = ',sick,well\nsick,3,1\nwell,2,6\n';

export const SUMMARIES = {
  'a text report': TEXT_REPORT,
  'a CSV report': CSV_REPORT,
  'a transposed CSV report': WIDE_REPORT,
  'a JSON report': JSON.stringify(REPORT),
  'a nested report': JSON.stringify({ labels: ['sick', 'well'], seconds: 3, test: { report: REPORT } }, null, 1),
  'a matrix': MATRIX,
  'a matrix with sums': 'actual,well,sick,All\nsick,1,3,4\nwell,6,2,8\nAll,7,5,12\n',
  figures: JSON.stringify({ f1_score: 2 / 3, accuracy: 0.75, labels: ['sick', 'well'] }),
};
