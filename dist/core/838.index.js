export const id = 838;
export const ids = [838];
export const modules = {

/***/ 5838:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  toHtml: () => (/* binding */ toHtml)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/text/prose.ts
var text_prose = __webpack_require__(5864);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(4031);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(5594);
// EXTERNAL MODULE: ./src/report/class-tables.ts
var class_tables = __webpack_require__(2338);
;// CONCATENATED MODULE: ./src/report/html/markup.ts


function inline(prose) {
    const arrows = (html) => html.replace(/([▼▲])\s[\d.]+/g, (change, sign) => `<span class="${sign === '▼' ? 'down' : 'up'}">${change}</span>`);
    return (0,text_prose/* spansOf */.Ly)(prose)
        .map(({ text, code }) => code ? `<code>${(0,report_escape/* escapeHtml */.Z)(text).replace(/_(?=\p{L})/gu, '_<wbr>')}</code>` : arrows((0,report_escape/* escapeHtml */.Z)(text)))
        .join('');
}
/** A wide table scrolls on a phone, and can take the focus so that a keyboard scrolls it too. The script shows the hint. */
function scrolling(label, table) {
    return `<p class="hint" hidden>Scroll sideways for more →</p><div class="scroll" tabindex="0" role="group" aria-label="${(0,report_escape/* escapeHtml */.Z)(label)}">${table}</div>`;
}

;// CONCATENATED MODULE: ./src/report/html/heat-map.ts




const [MOST_ROWS, MOST_COLUMNS] = [16, 20];
const AXES = 'Rows are the truth and columns the prediction. Shading is the share of the row.';
function cell(count, rowTotal, isRight, note = '') {
    // The root makes a few errors in a large class visible.
    const share = Math.sqrt(count / (rowTotal || 1)).toFixed(2);
    const content = note ? `<b>${(0,text_prose/* whole */.WQ)(count)}</b><small>${note}</small>` : count > 0 ? (0,text_prose/* whole */.WQ)(count) : '';
    return `<td style="--hue:var(--${isRight ? 'accent' : 'bad'});--share:${share}">${content}</td>`;
}
function grid(kind, caption, columns, rows) {
    const head = columns.map((title) => `<th scope="col"><span>${inline(title)}</span></th>`).join('');
    const body = rows.map(([title, cells]) => `<tr><th scope="row">${inline(title)}</th>${cells.join('')}</tr>`).join('');
    const table = `<table class="heat ${kind}" aria-label="Confusion matrix"><thead><tr><td></td>${head}</tr></thead><tbody>${body}</tbody></table>`;
    return `<figure><figcaption>${caption}</figcaption>${scrolling('Confusion matrix', table)}</figure>`;
}
function twoByTwo(result, other) {
    const { baseline, candidate } = (0,wording/* comparedScores */.rK)(result);
    const [before, now] = [baseline?.positive, candidate.positive];
    if (!now || !('tp' in now))
        return '';
    const outcome = (name, total, note) => cell(now[name], total, name.startsWith('t'), before && 'tp' in before ? `${note}, was ${(0,text_prose/* whole */.WQ)(before[name])}` : note);
    const titles = [(0,text_prose/* quote */.hD)(result.positiveClass), (0,text_prose/* quote */.hD)(other)];
    return grid('two', AXES, titles, [
        [titles[0], [outcome('tp', now.tp + now.fn, 'found'), outcome('fn', now.tp + now.fn, 'missed')]],
        [titles[1], [outcome('fp', now.fp + now.tn, 'false alarms'), outcome('tn', now.fp + now.tn, 'right')]],
    ]);
}
/** The answers that took most rows from these classes. */
function busiest(rows) {
    const taken = new Map();
    for (const { label, rows: count } of rows.flatMap(({ missedAs }) => missedAs))
        if (label !== null)
            taken.set(label, (taken.get(label) ?? 0) + count);
    return [...taken.keys()].sort((a, b) => taken.get(b) - taken.get(a)).slice(0, MOST_COLUMNS);
}
function ofClasses(result) {
    const classes = (0,class_tables/* trueClasses */.Ly)(result).map(({ label }) => label);
    const isWhole = classes.length <= result.classErrors.length && classes.length <= MOST_ROWS;
    const rows = isWhole
        ? classes.map((label) => result.classErrors.find((item) => item.label === label))
        : result.classErrors.slice(0, MOST_ROWS);
    const columns = isWhole ? [...new Set([...classes, ...busiest(rows)])] : busiest(rows);
    const restOf = ({ missedAs }) => missedAs.reduce((sum, item) => (item.label !== null && columns.includes(item.label) ? sum : sum + item.rows), 0);
    const hasRest = rows.some((row) => restOf(row) > 0);
    const cellsOf = (row) => [
        ...(isWhole ? [] : [cell(row.hits, row.support, true)]),
        ...columns.map((label) => isWhole && label === row.label
            ? cell(row.hits, row.support, true)
            : cell(row.missedAs.find((item) => item.label === label)?.rows ?? 0, row.support, false)),
        ...(hasRest ? [cell(restOf(row), row.support, false)] : []),
    ];
    const cut = isWhole
        ? ''
        : `${rows.length} of ${(0,text_prose/* whole */.WQ)(classes.length)} classes, ${result.baseline ? 'those that fell most' : 'the weakest'} first, with all of their rows. `;
    const titles = [...(isWhole ? [] : ['right']), ...columns.map(wording/* answerName */.K), ...(hasRest ? ['others'] : [])];
    return grid(titles.length > 6 ? 'many' : '', cut + AXES, titles, rows.map((row) => [(0,text_prose/* quote */.hD)(row.label), cellsOf(row)]));
}
function heatMaps(result) {
    const { candidate } = (0,wording/* comparedScores */.rK)(result);
    if (result.classErrors.length === 0)
        return '';
    const other = candidate.classes.find(({ label }) => label !== result.positiveClass)?.label;
    const isTwo = candidate.classes.length === 2 && candidate.missing === 0 && result.positiveClass !== null;
    return isTwo ? twoByTwo(result, other) : ofClasses(result);
}

// EXTERNAL MODULE: ./node_modules/d3-scale/dist/d3-scale.mjs + 4 modules
var d3_scale = __webpack_require__(5602);
// EXTERNAL MODULE: ./node_modules/d3-shape/dist/d3-shape.mjs + 1 modules
var d3_shape = __webpack_require__(6879);
// EXTERNAL MODULE: ./src/report/score-sections.ts
var score_sections = __webpack_require__(853);
;// CONCATENATED MODULE: ./src/report/html/plots.ts






const [WIDTH, LEFT, RIGHT, TOP, BOTTOM] = [420, 52, 14, 12, 44];
function plot(height, [xTitle, yTitle], y, marks) {
    const rules = y
        .ticks(5)
        .map((tick) => `<line class="grid" x1="${LEFT}" x2="${WIDTH - RIGHT}" y1="${y(tick)}" y2="${y(tick)}"/><text x="${LEFT - 6}" y="${y(tick) + 4}" text-anchor="end">${y.tickFormat(5)(tick)}</text>`);
    return `<svg viewBox="0 0 ${WIDTH} ${height}" role="img" aria-label="${(0,report_escape/* escapeHtml */.Z)(`${yTitle} against ${xTitle}`)}">${rules.join('')}${marks.join('')}
<text x="${(LEFT + WIDTH - RIGHT) / 2}" y="${height - 6}" text-anchor="middle">${(0,report_escape/* escapeHtml */.Z)(xTitle)}</text>
<text transform="rotate(-90)" x="${-(height - BOTTOM + TOP) / 2}" y="12" text-anchor="middle">${(0,report_escape/* escapeHtml */.Z)(yTitle)}</text></svg>`;
}
function path(kind, points) {
    return `<path class="curve ${kind}" d="${(0,d3_shape/* line */.n8)().digits(1)(points) ?? ''}"/>`;
}
function historyPlot({ title, points }) {
    const values = points.map(({ value }) => value);
    const across = (0,d3_scale/* scaleLinear */.m4)([0, values.length - 1], [LEFT + 10, WIDTH - RIGHT]);
    const up = (0,d3_scale/* scaleLinear */.m4)([Math.min(...values) - 0.01, Math.max(...values) + 0.01], [200 - BOTTOM, TOP]).nice();
    const dots = points.map(({ commit, value }, at) => `<circle r="5" cx="${across(at)}" cy="${up(value)}"><title>${(0,report_escape/* escapeHtml */.Z)(commit)}: ${(0,wording/* rate */.TS)(value)}</title></circle>`);
    return `<figure>${plot(200, ['Recorded commits, then this run', title], up, [
        path('', values.map((value, at) => [across(at), up(value)])),
        ...dots,
    ])}</figure>`;
}
const READOUTS = {
    tp: 'Found (TP)',
    fn: 'Missed (FN)',
    fp: 'False alarms (FP)',
    tn: 'Rightly left (TN)',
    precision: 'Precision',
    recall: 'Recall',
    f1: 'F1',
};
const SQUARE = 320;
const x = (0,d3_scale/* scaleLinear */.m4)([0, 1], [LEFT, WIDTH - RIGHT]);
const y = (0,d3_scale/* scaleLinear */.m4)([0, 1], [SQUARE - BOTTOM, TOP]);
/** A plot of two shares. */
function squarePlot(titles, marks) {
    const ticks = x
        .ticks(5)
        .map((tick) => `<text x="${x(tick)}" y="${SQUARE - BOTTOM + 18}" text-anchor="middle">${tick.toFixed(1)}</text>`);
    return plot(SQUARE, titles, y, [...ticks, ...marks]);
}
function calibrationPlot(result) {
    const before = (0,wording/* pairedBaseline */.nO)(result)?.calibration?.bins ?? [];
    const now = (0,wording/* comparedScores */.rK)(result).candidate.calibration.bins;
    const points = (bins) => bins.map(({ score, rate: share }) => [x(score), y(share)]);
    const dots = now.map(({ rows, score, rate: share }) => `<circle r="5" cx="${x(score)}" cy="${y(share)}"><title>${(0,text_prose/* whole */.WQ)(rows)} rows: ${(0,wording/* rate */.TS)(share)} at ${(0,wording/* rate */.TS)(score)}</title></circle>`);
    const marks = [
        `<line class="grid" x1="${x(0)}" y1="${y(0)}" x2="${x(1)}" y2="${y(1)}"/>`,
        path('before', points(before)),
        path('', points(now)),
        ...dots,
    ];
    return `<figure>${squarePlot(['Mean score', 'Share that is positive'], marks)}
<figcaption>Each dot is a tenth of the range of scores. Honest probabilities lie on the diagonal.${before.length > 0 ? ' Dashed: the baseline.' : ''}</figcaption></figure>`;
}
function thresholdExplorer(result) {
    const { candidate } = (0,wording/* comparedScores */.rK)(result);
    const before = (0,wording/* rankingBefore */.wS)(result);
    const ranking = (candidate.ranking ?? result.candidate.ranking);
    const curve = (kind, of) => path(kind, of.curve
        .filter(({ tp, fp }) => tp + fp > 0)
        .map((point) => (0,score_sections/* ratesAt */.vP)(of, point))
        .map(({ recall, precision }) => [x(recall), y(precision)]));
    const rates = ranking.curve.map((point) => (0,score_sections/* ratesAt */.vP)(ranking, point));
    const stops = ranking.curve.map(({ threshold, tp, fp }, at) => {
        const { precision, recall, f1 } = rates[at];
        const counts = {
            tp: (0,text_prose/* whole */.WQ)(tp),
            fp: (0,text_prose/* whole */.WQ)(fp),
            fn: (0,text_prose/* whole */.WQ)(ranking.positives - tp),
            tn: (0,text_prose/* whole */.WQ)(ranking.negatives - fp),
        };
        return {
            threshold: (0,wording/* thresholdOf */.pI)(threshold),
            ...counts,
            precision: (0,wording/* rate */.TS)(precision),
            recall: (0,wording/* rate */.TS)(recall),
            f1: (0,wording/* rate */.TS)(f1),
            cx: x(recall).toFixed(1),
            cy: y(precision).toFixed(1),
        };
    });
    const now = candidate.confusion && candidate.positive;
    // Start where the model is, or as near to it and to 0.5 as a stop gets.
    const distance = ({ tp, fp, threshold }) => Math.abs(tp - (now?.tp ?? 0)) + Math.abs(fp - (now?.fp ?? 0)) + Math.min(0.9, Math.abs(threshold - 0.5));
    const start = ranking.curve.reduce((best, point, at) => (distance(point) < distance(ranking.curve[best]) ? at : best), 0);
    const first = stops[start];
    const marks = [
        ...(before ? [curve('before', before)] : []),
        curve('', ranking),
        `<circle class="marker" r="7" cx="${first.cx}" cy="${first.cy}"/>`,
    ];
    const readouts = Object.entries(READOUTS).map(([id, title]) => `<dt>${title}</dt><dd><output name="${id}" aria-live="off">${first[id]}</output></dd>`);
    return `<div class="explorer"><figure>${squarePlot(['Recall', 'Precision'], marks)}
<figcaption>Solid: this run.${before ? ' Dashed: the baseline.' : ''}</figcaption></figure>
<div><p>Predict positive at a score of at least <b><output name="threshold">${first.threshold}</output></b></p>
<input aria-label="Threshold" type="range" autocomplete="off" min="0" max="${stops.length - 1}" value="${start}" aria-valuetext="${first.threshold}" data-stops='${JSON.stringify(stops)}'>
<dl>${readouts.join('')}</dl></div></div>`;
}

;// CONCATENATED MODULE: ./src/report/html/script.ts
/** All that the page runs. Every stop of the slider is worked out beforehand, so it holds no definition of a metric. */
const SCRIPT = `
for (const explorer of document.querySelectorAll('.explorer')) {
  const slider = explorer.querySelector('input');
  const stops = JSON.parse(slider.dataset.stops);
  slider.addEventListener('input', () => {
    const stop = stops[slider.value];
    for (const output of explorer.querySelectorAll('output')) output.textContent = stop[output.name];
    slider.setAttribute('aria-valuetext', stop.threshold);
    for (const axis of ['cx', 'cy']) explorer.querySelector('.marker').setAttribute(axis, stop[axis]);
  });
}
const markCut = () => {
  for (const box of document.querySelectorAll('.scroll')) box.previousElementSibling.hidden = box.scrollWidth <= box.clientWidth + 1;
};
markCut();
addEventListener('resize', markCut);
const valueOf = (cell) => {
  const text = cell.textContent.trim().replace(/^[▼−]\\s?/, '-').replace(/^[▲+]\\s?/, '');
  const number = Number.parseFloat(text.replaceAll(',', '') || '0');
  return cell.querySelector('code') || !Number.isFinite(number) ? text : number;
};
for (const button of document.querySelectorAll('th button')) {
  button.addEventListener('click', () => {
    const head = button.closest('th');
    const sign = head.ariaSort === 'ascending' ? -1 : 1;
    for (const other of head.parentElement.children) other.ariaSort = null;
    head.ariaSort = sign > 0 ? 'ascending' : 'descending';
    const body = head.closest('table').tBodies[0];
    const keyed = [...body.rows].map((row) => [valueOf(row.cells[head.cellIndex]), row]);
    keyed.sort(([a], [b]) => sign * (a - b || String(a).localeCompare(b, 'en', { numeric: true })));
    for (const [, row] of keyed) body.append(row);
  });
}
`;

;// CONCATENATED MODULE: ./src/report/html/style.ts
const STYLE = `
:root { color-scheme: light dark;
  --page: light-dark(#ffffff, #0d1117); --ink: light-dark(#1f2328, #e6edf3); --soft: light-dark(#59636e, #9da7b1);
  --line: light-dark(#d1d9e0, #30363d); --fill: light-dark(#f0f3f6, #1c222b); --accent: light-dark(#0969da, #58a6ff);
  --good: light-dark(#1a7f37, #3fb950); --bad: light-dark(#cf222e, #f85149); --unsure: light-dark(#9a6700, #d29922); --neutral: var(--accent); }
* { box-sizing: border-box; }
body { margin: 0 auto; padding: 1.5rem 1rem; max-width: 58rem; background: var(--page); color: var(--ink); font: 16px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0 0 1rem; padding: .6rem 1rem; border-left: .35rem solid var(--tone); background: var(--fill); font-size: 1.35rem; }
h2 { margin: 2rem 0 .5rem; font-size: 1.15rem; }
h1 small { display: block; color: var(--tone); font-size: .8rem; letter-spacing: .06em; text-transform: uppercase; }
code { padding: .05em .3em; border-radius: .3em; background: color-mix(in srgb, var(--soft) 16%, transparent); font: .9em ui-monospace, monospace; }
section { margin-top: 1.5rem; border-top: 1px solid var(--line); } section section { border: 0; }
h2 { margin: .8rem 0; font-size: 1.15rem; } h3 { margin: .8rem 0; font-size: 1rem; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
.scroll { margin: .8rem 0; overflow-x: auto; } .hint { margin: .8rem 0 -.6rem; color: var(--accent); font-size: .85rem; text-align: right; }
table { border-collapse: separate; border-spacing: 0; font-variant-numeric: tabular-nums; overflow-wrap: normal; }
th, td { padding: .3rem .7rem; border-bottom: 1px solid var(--line); text-align: right; }
thead th { color: var(--soft); font-size: .85rem; }
tr > :first-child { position: sticky; left: 0; background: var(--page); }
th button { all: unset; cursor: pointer; } th button:focus-visible { outline: 2px solid var(--accent); }
th button::after { content: ' ↕'; } [aria-sort=ascending] button::after { content: ' ↑'; } [aria-sort=descending] button::after { content: ' ↓'; }
td:not(.words), thead th { white-space: nowrap; } .words { text-align: left; } .key { font-weight: 700; }
.down { color: var(--bad); } .up { color: var(--good); } .down, .up { font-size: .85em; white-space: nowrap; }
footer, caption, figcaption { color: var(--soft); font-size: .85rem; text-align: left; } footer { margin-top: 1.5rem; }
.heat tbody td { min-width: 3rem; border: 2px solid var(--page); text-align: center; background: color-mix(in srgb, var(--hue) calc(var(--share) * 55%), var(--fill)); }
.heat th { border: 0; white-space: nowrap; } .heat thead th { text-align: center; } .heat small { display: block; }
.heat.two tbody td { padding: .9rem .7rem; min-width: 6.5rem; } .heat.two b { font-size: 1.3rem; }
.heat.many { font-size: .8rem; } .heat.many tbody td { min-width: 2rem; padding: .2rem; } .heat.many thead th { padding: .3rem 0; vertical-align: bottom; } .heat.many thead span { writing-mode: vertical-rl; }
figure { margin: 1rem 0; } svg { display: block; width: 100%; max-width: 30rem; height: auto; }
svg text { fill: var(--soft); font-size: 13px; } .grid { stroke: var(--line); }
.curve { fill: none; stroke: var(--accent); stroke-width: 2.5; } .curve.before { stroke: var(--soft); stroke-dasharray: 6 4; stroke-width: 2; }
circle { fill: var(--accent); stroke: var(--page); stroke-width: 2; }
.explorer { display: flex; flex-wrap: wrap; gap: 0 2rem; align-items: center; } .explorer > * { flex: 1 1 18rem; }
input { display: block; width: 100%; height: 2.5rem; accent-color: var(--accent); }
dl { display: grid; grid-template-columns: 1fr auto; gap: .2rem 1rem; font-variant-numeric: tabular-nums; } dd { margin: 0; font-weight: 600; text-align: right; }
@media (max-width: 30rem) {
  body { padding: 1rem .7rem; font-size: 15px; } h1 { font-size: 1.15rem; } table { font-size: .85rem; } th, td { padding: .3rem .4rem; }
  tr > :first-child { width: 7rem; min-width: 5rem; max-width: 9rem; white-space: normal !important; }
  tr > :first-child code { overflow-wrap: anywhere; }
  td .down, td .up { display: block; }
}
`;

;// CONCATENATED MODULE: ./src/report/html/page.ts
// One self-contained page. Its words are the document's; only the figures are its own.









const FIGURES = { confusion: heatMaps, threshold: thresholdExplorer, calibration: calibrationPlot };
const WORTH_SORTING = 8;
function table({ title, head, rows, leftColumns, keyRow, closingRows = 0 }) {
    const kind = (column) => (column < leftColumns ? ' class="words"' : '');
    const heading = (cell) => rows.length > WORTH_SORTING && cell ? `<button>${inline(cell)}</button>` : inline(cell);
    const lines = rows.map((row, at) => `<tr${at === keyRow ? ' class="key"' : ''}>${row.map((cell, column) => `<td${kind(column)}>${inline(cell)}</td>`).join('')}</tr>`);
    const top = head.map((cell, column) => `<th scope="col"${kind(column)}>${heading(cell)}</th>`).join('');
    const foot = lines.splice(lines.length - closingRows).join('\n');
    return scrolling(title, `<table aria-label="${(0,report_escape/* escapeHtml */.Z)(title)}"><thead><tr>${top}</tr></thead><tbody>${lines.join('\n')}</tbody>${foot && `<tfoot>${foot}</tfoot>`}</table>`);
}
function section({ title, blocks, figure }, result, level) {
    const drawing = figure && result && (0,wording/* hasClasses */.Rq)(result) ? FIGURES[figure](result) : '';
    const rest = blocks.filter((block) => !(drawing && block.kind === 'table' && block.isDrawn));
    return `<section><h${level}>${(0,report_escape/* escapeHtml */.Z)(title)}</h${level}>${drawing}${blocksOf(rest, result, level + 1)}</section>`;
}
function blocksOf(blocks, result, top = 2) {
    const level = blocks.some(({ kind }) => kind === 'heading') ? top + 1 : top;
    const html = blocks.map((block) => {
        switch (block.kind) {
            case 'heading':
                return `<h${top}>${inline(block.text)}</h${top}>`;
            case 'text':
                return `<p>${block.lead ? `<b>${(0,report_escape/* escapeHtml */.Z)(block.lead)}:</b> ` : ''}${inline(block.text)}</p>`;
            case 'list':
                return `<ul>${block.items.map((item) => `<li>${inline(item)}</li>`).join('')}</ul>`;
            case 'table':
                return table(block);
            case 'chart':
                return historyPlot(block);
            case 'section':
                return section(block, block.result ?? result, level);
        }
    });
    return html.join('\n');
}
function toHtml({ tone, headline, blocks, footer }, result) {
    const script = (0,external_node_crypto_.createHash)('sha256').update(SCRIPT).digest('base64');
    const status = result?.status === 'pass' && tone === 'unsure' ? 'inconclusive' : result?.status.replace('-', ' ');
    return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${script}'">
<title>${(0,report_escape/* escapeHtml */.Z)((0,text_prose/* bare */.$B)(headline))}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
<h1 style="--tone:var(--${tone})">${status ? `<small>${status}</small>` : ''}${inline(headline)}</h1>
${blocksOf(blocks, result)}
</main>
<footer>${inline(footer.join(' · '))}</footer>
<script>${SCRIPT}</script>
</body>
</html>
`;
}


/***/ })

};
