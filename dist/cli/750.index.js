export const id = 750;
export const ids = [750];
export const modules = {

/***/ 2750:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  toHtml: () => (/* binding */ toHtml)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/prose.ts
var src_prose = __webpack_require__(1544);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(4031);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(5594);
;// CONCATENATED MODULE: ./src/report/html/markup.ts


function inline(prose) {
    const arrows = (html) => html.replace(/([▼▲])\s[\d.]+/g, (change, sign) => `<span class="${sign === '▼' ? 'down' : 'up'}">${change}</span>`);
    return (0,src_prose/* spansOf */.Ly)(prose)
        .map(({ text, code }) => (code ? `<code>${(0,report_escape/* escapeHtml */.Z)(text)}</code>` : arrows((0,report_escape/* escapeHtml */.Z)(text))))
        .join('');
}
/** A wide table scrolls on a phone, and can take the focus so that a keyboard scrolls it too. */
function scrolling(label, table) {
    return `<div class="scroll" tabindex="0" role="group" aria-label="${(0,report_escape/* escapeHtml */.Z)(label)}">${table}</div>`;
}

;// CONCATENATED MODULE: ./src/report/html/heat-map.ts



const LARGEST_MAP = 16;
function cell(count, rowTotal, isRight, name = '') {
    // The root makes a few errors in a large class visible.
    const share = Math.sqrt(count / (rowTotal || 1)).toFixed(2);
    const content = name ? `<b>${(0,src_prose/* whole */.WQ)(count)}</b><small>${name}</small>` : count > 0 ? (0,src_prose/* whole */.WQ)(count) : '';
    return `<td style="--hue:var(--${isRight ? 'accent' : 'bad'});--share:${share}">${content}</td>`;
}
function grid(kind, caption, titles, rows) {
    const head = titles.map((title) => `<th scope="col">${inline(title)}</th>`).join('');
    const body = rows
        .map((cells, row) => `<tr><th scope="row">${inline(titles[row])}</th>${cells.join('')}</tr>`)
        .join('');
    const table = `<table class="heat ${kind}"><thead><tr><th></th>${head}</tr></thead><tbody>${body}</tbody></table>`;
    return `<figure><figcaption>${caption}</figcaption>${scrolling('Confusion matrix', table)}</figure>`;
}
function heatMaps(result) {
    const { positive, confusion, classes } = (0,wording/* comparedScores */.rK)(result).candidate;
    const { labels, counts } = confusion;
    const axes = 'Rows are the truth and columns the prediction. Shading is the share of the row.';
    const maps = [];
    if (positive) {
        const { tp, fp, fn, tn } = positive;
        const other = labels.length === 2 ? (0,src_prose/* quote */.hD)(labels.find((label) => label !== result.positiveClass)) : 'the rest';
        maps.push(grid('two', axes, [(0,src_prose/* quote */.hD)(result.positiveClass), other], [
            [cell(tp, tp + fn, true, 'TP, found'), cell(fn, tp + fn, false, 'FN, missed')],
            [cell(fp, fp + tn, false, 'FP, false alarm'), cell(tn, fp + tn, true, 'TN')],
        ]));
    }
    if (!positive || labels.length > 2) {
        const errors = counts.map((row, at) => row.reduce((sum, count, other) => (other === at ? sum : sum + count + counts[other][at]), 0));
        const shown = [...labels.keys()]
            .sort((a, b) => errors[b] - errors[a])
            .slice(0, LARGEST_MAP)
            .sort((a, b) => a - b);
        const rows = shown.map((row) => shown.map((column) => cell(counts[row][column], counts[row].reduce((a, b) => a + b), row === column)));
        const cut = shown.length < classes.length
            ? `The ${shown.length} of ${(0,src_prose/* whole */.WQ)(classes.length)} classes with the most errors. `
            : '';
        maps.push(grid(shown.length > 6 ? 'many' : '', cut + axes, shown.map((at) => (0,src_prose/* quote */.hD)(labels[at])), rows));
    }
    return maps.join('');
}

// EXTERNAL MODULE: ./node_modules/d3-scale/dist/d3-scale.mjs + 4 modules
var d3_scale = __webpack_require__(5602);
// EXTERNAL MODULE: ./node_modules/d3-shape/dist/d3-shape.mjs + 1 modules
var d3_shape = __webpack_require__(6879);
// EXTERNAL MODULE: ./src/report/sections.ts
var sections = __webpack_require__(3844);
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
    const x = (0,d3_scale/* scaleLinear */.m4)([0, values.length - 1], [LEFT + 10, WIDTH - RIGHT]);
    const y = (0,d3_scale/* scaleLinear */.m4)([Math.min(...values) - 0.01, Math.min(1, Math.max(...values) + 0.01)], [200 - BOTTOM, TOP]).nice();
    const dots = points.map(({ commit, value }, at) => `<circle r="5" cx="${x(at)}" cy="${y(value)}"><title>${(0,report_escape/* escapeHtml */.Z)(commit)}: ${(0,wording/* rate */.TS)(value)}</title></circle>`);
    return `<figure>${plot(200, ['Recorded commits, then this run', title], y, [
        path('', values.map((value, at) => [x(at), y(value)])),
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
/** Every stop is worked out here, so the page holds no second definition of a metric. */
const SLIDER_SCRIPT = `
const slider = document.getElementById('slider');
const stops = JSON.parse(slider.dataset.stops);
slider.addEventListener('input', () => {
  const stop = stops[slider.value];
  for (const output of document.querySelectorAll('output')) output.textContent = stop[output.id];
  slider.setAttribute('aria-valuetext', stop.threshold);
  for (const axis of ['cx', 'cy']) document.getElementById('marker').setAttribute(axis, stop[axis]);
});
`;
function thresholdExplorer(result) {
    const { baseline, candidate } = (0,wording/* comparedScores */.rK)(result);
    const ranking = (candidate.ranking ?? result.candidate.ranking);
    const height = 320;
    const x = (0,d3_scale/* scaleLinear */.m4)([0, 1], [LEFT, WIDTH - RIGHT]);
    const y = (0,d3_scale/* scaleLinear */.m4)([0, 1], [height - BOTTOM, TOP]);
    const curve = (kind, of) => path(kind, of.curve
        .filter(({ tp, fp }) => tp + fp > 0)
        .map((point) => (0,sections/* ratesAt */.vP)(of, point))
        .map(({ recall, precision }) => [x(recall), y(precision)]));
    const rates = ranking.curve.map((point) => (0,sections/* ratesAt */.vP)(ranking, point));
    const stops = ranking.curve.map(({ threshold, tp, fp }, at) => {
        const { precision, recall, f1 } = rates[at];
        const counts = {
            tp: (0,src_prose/* whole */.WQ)(tp),
            fp: (0,src_prose/* whole */.WQ)(fp),
            fn: (0,src_prose/* whole */.WQ)(ranking.positives - tp),
            tn: (0,src_prose/* whole */.WQ)(ranking.negatives - fp),
        };
        return {
            threshold,
            ...counts,
            precision: (0,wording/* rate */.TS)(precision),
            recall: (0,wording/* rate */.TS)(recall),
            f1: (0,wording/* rate */.TS)(f1),
            cx: x(recall).toFixed(1),
            cy: y(precision).toFixed(1),
        };
    });
    // Start where the model is, or as near to it and to 0.5 as a stop gets.
    const distance = ({ tp, fp, threshold }) => Math.abs(tp - (candidate.positive?.tp ?? 0)) +
        Math.abs(fp - (candidate.positive?.fp ?? 0)) +
        Math.min(0.9, Math.abs(threshold - 0.5));
    const start = ranking.curve.reduce((best, point, at) => (distance(point) < distance(ranking.curve[best]) ? at : best), 0);
    const first = stops[start];
    const marks = [
        ...x
            .ticks(5)
            .map((tick) => `<text x="${x(tick)}" y="${height - BOTTOM + 18}" text-anchor="middle">${tick.toFixed(1)}</text>`),
        ...(baseline?.ranking ? [curve('before', baseline.ranking)] : []),
        curve('', ranking),
        `<circle id="marker" r="7" cx="${first.cx}" cy="${first.cy}"/>`,
    ];
    const readouts = Object.entries(READOUTS).map(([id, title]) => `<dt>${title}</dt><dd><output id="${id}" aria-live="off">${first[id]}</output></dd>`);
    return `<div class="explorer"><figure>${plot(height, ['Recall', 'Precision'], y, marks)}
<figcaption>Solid: this run.${baseline?.ranking ? ' Dashed: the baseline.' : ''}</figcaption></figure>
<div><label for="slider">Predict positive at a score of at least <b><output id="threshold">${first.threshold}</output></b></label>
<input id="slider" type="range" autocomplete="off" min="0" max="${stops.length - 1}" value="${start}" aria-valuetext="${first.threshold}" data-stops='${JSON.stringify(stops)}'>
<dl>${readouts.join('')}</dl></div></div><script>${SLIDER_SCRIPT}</script>`;
}

;// CONCATENATED MODULE: ./src/report/html/style.ts
const STYLE = `
:root { color-scheme: light dark;
  --page: light-dark(#ffffff, #0d1117); --ink: light-dark(#1f2328, #e6edf3); --soft: light-dark(#59636e, #9da7b1);
  --line: light-dark(#d1d9e0, #30363d); --fill: light-dark(#f0f3f6, #1c222b); --accent: light-dark(#0969da, #58a6ff);
  --good: light-dark(#1a7f37, #3fb950); --bad: light-dark(#cf222e, #f85149); --unsure: light-dark(#9a6700, #d29922); --neutral: var(--accent); }
* { box-sizing: border-box; }
body { margin: 0 auto; padding: 1.5rem 1rem; max-width: 58rem; background: var(--page); color: var(--ink); font: 16px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0 0 1rem; padding: .6rem 1rem; border-left: .35rem solid var(--tone); background: var(--fill); font-size: 1.35rem; }
h1 small { display: block; color: var(--tone); font-size: .8rem; letter-spacing: .06em; text-transform: uppercase; }
code { padding: .05em .3em; border-radius: .3em; background: color-mix(in srgb, var(--soft) 16%, transparent); font: .9em ui-monospace, monospace; }
details { margin-top: 1rem; padding-top: .8rem; border-top: 1px solid var(--line); }
summary { cursor: pointer; font-size: 1.1rem; font-weight: 600; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
.scroll { margin: 1rem 0; max-height: 36rem; overflow: auto; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; overflow-wrap: normal; }
th, td { padding: .3rem .7rem; border-bottom: 1px solid var(--line); text-align: right; }
thead th { position: sticky; top: 0; background: var(--page); color: var(--soft); font-size: .85rem; }
td:not(.words), thead th { white-space: nowrap; } .words { text-align: left; } .key { font-weight: 700; }
.down { color: var(--bad); } .up { color: var(--good); } .down, .up { font-size: .85em; white-space: nowrap; }
footer, caption, figcaption { color: var(--soft); font-size: .85rem; text-align: left; } footer { margin-top: 1.5rem; }
.heat td { min-width: 3rem; border: 2px solid var(--page); text-align: center; background: color-mix(in srgb, var(--hue) calc(var(--share) * 55%), var(--fill)); }
.heat th { border: 0; white-space: nowrap; } .heat thead th { text-align: center; } .heat small { display: block; }
.heat.two td { padding: .9rem .7rem; min-width: 6.5rem; } .heat.two b { font-size: 1.3rem; }
.heat.many { font-size: .8rem; } .heat.many td { min-width: 2rem; padding: .2rem; } .heat.many thead th { padding: .3rem 0; writing-mode: vertical-rl; text-align: right; }
figure { margin: 1rem 0; } svg { display: block; width: 100%; max-width: 30rem; height: auto; }
svg text { fill: var(--soft); font-size: 13px; } .grid { stroke: var(--line); }
.curve { fill: none; stroke: var(--accent); stroke-width: 2.5; } .curve.before { stroke: var(--soft); stroke-dasharray: 6 4; stroke-width: 2; }
circle { fill: var(--accent); stroke: var(--page); stroke-width: 2; }
.explorer { display: flex; flex-wrap: wrap; gap: 0 2rem; align-items: center; } .explorer > * { flex: 1 1 18rem; }
input { display: block; width: 100%; height: 2.5rem; accent-color: var(--accent); }
dl { display: grid; grid-template-columns: 1fr auto; gap: .2rem 1rem; font-variant-numeric: tabular-nums; } dd { margin: 0; font-weight: 600; text-align: right; }
`;

;// CONCATENATED MODULE: ./src/report/html/page.ts
// One self-contained page. Its words are the document's; only the figures are its own.







const FIGURES = { confusion: heatMaps, threshold: thresholdExplorer };
/** Sections worth less than this start folded. */
const WORTH_OPENING = 5;
function table({ head, rows, leftColumns, keyRow }) {
    const cells = (tag, row) => row
        .map((cell, column) => `<${tag}${column < leftColumns ? ' class="words"' : ''}>${inline(cell)}</${tag}>`)
        .join('');
    const body = rows.map((row, at) => `<tr${at === keyRow ? ' class="key"' : ''}>${cells('td', row)}</tr>`).join('\n');
    return scrolling('Table', `<table><thead><tr>${cells('th', head)}</tr></thead><tbody>${body}</tbody></table>`);
}
function section({ title, blocks, worth, figure }, result) {
    const drawing = figure && result ? FIGURES[figure](result) : '';
    return `<details${worth >= WORTH_OPENING ? ' open' : ''}><summary>${(0,report_escape/* escapeHtml */.Z)(title)}</summary>${drawing}${blocksOf(blocks, result)}</details>`;
}
function blocksOf(blocks, result) {
    const html = blocks.map((block) => {
        switch (block.kind) {
            case 'text':
                return `<p>${inline(block.text)}</p>`;
            case 'list':
                return `<ul>${block.items.map((item) => `<li>${inline(item)}</li>`).join('')}</ul>`;
            case 'table':
                return table(block);
            case 'chart':
                return historyPlot(block);
            case 'section':
                return section(block, result);
        }
    });
    return html.join('\n');
}
function toHtml({ tone, headline, blocks, footer }, result) {
    const script = (0,external_node_crypto_.createHash)('sha256').update(SLIDER_SCRIPT).digest('base64');
    const status = result?.status === 'pass' && tone === 'unsure' ? 'inconclusive' : result?.status.replace('-', ' ');
    return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${script}'">
<title>${(0,report_escape/* escapeHtml */.Z)((0,src_prose/* bare */.$B)(headline))}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
<h1 style="--tone:var(--${tone})">${status ? `<small>${status}</small>` : ''}${inline(headline)}</h1>
${blocksOf(blocks, result)}
</main>
<footer>${inline(footer.join(' · '))}</footer>
</body>
</html>
`;
}


/***/ })

};
