export const id = 904;
export const ids = [904];
export const modules = {

/***/ 9904:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  decodeSnapshot: () => (/* binding */ decodeSnapshot)
});

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(8522);
// EXTERNAL MODULE: ./src/text/errors.ts
var errors = __webpack_require__(108);
// EXTERNAL MODULE: ./src/snapshot/corners.ts
var snapshot_corners = __webpack_require__(5034);
// EXTERNAL MODULE: ./src/snapshot/packing.ts
var packing = __webpack_require__(2923);
// EXTERNAL MODULE: ./src/snapshot/parts.ts
var parts = __webpack_require__(7374);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(7934);
;// CONCATENATED MODULE: ./src/snapshot/schema.ts
// The header of a snapshot, described in docs/snapshot-format.md. Every later release must still read it.

const number = dist/* number */.aig();
const schema_text = dist/* string */.YjP();
/** Checked in one step, since a matrix can have a million cells. */
const numbers = dist/* custom */.IeY((list) => Array.isArray(list) && list.every((item) => typeof item === 'number' && item >= 0));
const sets = dist/* object */.Ikc({ rows: number, total: number, exactMatches: number, rowF1: number, nonAnswers: number });
const cells = dist/* pipe */.FsL(dist/* object */.Ikc({
    truth: numbers,
    predicted: numbers,
    counts: numbers,
    weights: dist/* optional */.lqM(numbers),
    sets: dist/* optional */.lqM(sets),
}), dist/* check */.z6Y(({ truth, predicted, counts, weights = counts }) => [predicted, counts, weights].every(({ length }) => length === truth.length)));
const cellsOfFormat1 = dist/* pipe */.FsL(dist/* tuple */.PVZ([numbers, numbers, numbers]), dist/* transform */.pdi(([truth, predicted, counts]) => ({ truth, predicted, counts })), cells);
const losses = { brier: number, logLoss: number };
const calibration = dist/* object */.Ikc({
    ...losses,
    ece: number,
    bins: dist/* array */.YOg(dist/* object */.Ikc({ rows: number, score: number, rate: number })),
});
const ranking = dist/* object */.Ikc({
    rocAuc: number,
    averagePrecision: number,
    bestF1: number,
    bestThreshold: number,
    cutOff: dist/* optional */.lqM(dist/* tuple */.PVZ([number, number])),
    positives: number,
    negatives: number,
    curve: dist/* array */.YOg(dist/* object */.Ikc({ threshold: number, tp: number, fp: number })),
});
const repeat = dist/* object */.Ikc({
    cells,
    ranking: dist/* nullable */.mee(ranking),
    calibration: dist/* nullable */.mee(calibration),
    losses: dist/* nullable */.mee(dist/* object */.Ikc(losses)),
    slices: dist/* array */.YOg(dist/* tuple */.PVZ([schema_text, dist/* array */.YOg(dist/* tuple */.PVZ([schema_text, cells]))])),
});
const digests = dist/* tuple */.PVZ([dist/* nullable */.mee(schema_text), dist/* nullable */.mee(schema_text)]);
const context = dist/* object */.Ikc({
    workflow: schema_text,
    base: dist/* nullable */.mee(schema_text),
    baseRef: dist/* nullable */.mee(schema_text),
    baseFingerprint: dist/* nullable */.mee(schema_text),
    failed: dist/* boolean */.zMY(),
    slide: number,
});
const rates = { precision: number, recall: number, f1: number };
const summary = dist/* variant */.Oxt('kind', [
    dist/* object */.Ikc({ kind: dist/* literal */.euz('figures') }),
    dist/* object */.Ikc({
        kind: dist/* literal */.euz('report'),
        classes: dist/* array */.YOg(dist/* object */.Ikc({ label: schema_text, ...rates, support: number })),
        decimals: dist/* nullable */.mee(number),
        averages: dist/* partial */.OH3(dist/* object */.Ikc({ accuracy: number, macro: dist/* object */.Ikc(rates), weighted: dist/* object */.Ikc(rates) })),
    }),
]);
const common = {
    fingerprint: schema_text,
    figures: dist/* array */.YOg(dist/* tuple */.PVZ([schema_text, dist/* nullable */.mee(number)])),
    settings: dist/* nullable */.mee(dist/* record */.g1P(schema_text, dist/* array */.YOg(schema_text))),
    context: dist/* nullable */.mee(context),
};
const COUNTED = dist/* object */.Ikc({
    kind: dist/* literal */.euz('counted'),
    ...common,
    labels: dist/* array */.YOg(schema_text),
    positive: dist/* nullable */.mee(number),
    repeats: dist/* pipe */.FsL(dist/* array */.YOg(repeat), dist/* minLength */.BpQ(1)),
    ids: dist/* nullable */.mee(dist/* object */.Ikc({ counting: dist/* boolean */.zMY(), checksum: number })),
    weights: dist/* nullable */.mee(dist/* object */.Ikc({ byPosition: schema_text, byId: dist/* nullable */.mee(schema_text) })),
    digests,
});
const FORMAT_2 = dist/* variant */.Oxt('kind', [COUNTED, dist/* object */.Ikc({ kind: dist/* literal */.euz('summary'), ...common, summary })]);
const FORMAT_1 = dist/* object */.Ikc({
    labels: dist/* array */.YOg(schema_text),
    cells: cellsOfFormat1,
    ranking: dist/* nullable */.mee(dist/* object */.Ikc({ ...ranking.entries, positive: number })),
    ids: dist/* nullable */.mee(dist/* object */.Ikc({ counting: dist/* boolean */.zMY(), witness: number })),
    slices: dist/* array */.YOg(dist/* tuple */.PVZ([schema_text, dist/* array */.YOg(dist/* tuple */.PVZ([schema_text, cellsOfFormat1]))])),
    digests,
});
function fromFormat1({ labels, ids, digests, ...totals }) {
    return {
        kind: 'counted',
        fingerprint: '',
        figures: [],
        labels,
        positive: totals.ranking?.positive ?? null,
        repeats: [
            { ...totals, ranking: totals.ranking && dist/* parse */.qgA(ranking, totals.ranking), calibration: null, losses: null },
        ],
        weights: null,
        ids: ids && { counting: ids.counting, checksum: ids.witness },
        digests,
        settings: null,
        context: null,
    };
}
/** Throws unless the data is a header of that version. */
function parseHeader(version, data) {
    return version === 1 ? fromFormat1(dist/* parse */.qgA(FORMAT_1, data)) : dist/* parse */.qgA(FORMAT_2, data);
}

// EXTERNAL MODULE: ./src/snapshot/seal.ts
var seal = __webpack_require__(1387);
;// CONCATENATED MODULE: ./src/snapshot/decode.ts
// The stored form of a snapshot, in any version so far → a snapshot.







const LARGEST_HEADER = 1 << 28;
function loadCells({ truth, predicted, counts, weights, sets }, labelCount) {
    if ([truth, predicted].some((codes) => codes.some((code) => code >= labelCount)))
        throw new Error('a code has no label');
    return {
        kind: 'confusion',
        truth: new Uint16Array(truth),
        predicted: new Uint16Array(predicted),
        counts: new Float64Array(counts),
        weights: weights ? new Float64Array(weights) : null,
        sets,
    };
}
function openWithKeys([byPosition, byId], order, [keyBytes, packedTruth], areSets) {
    const keys = new Int32Array(new Uint8Array(keyBytes).buffer);
    const testSet = { keys, truth: (0,packing/* unpackLabels */.O)(packedTruth, keys.length / 2, areSets)[0] };
    const secrets = (0,seal/* secretsOf */.Fj)(testSet);
    const predicted = byId && (0,seal/* unseal */.Du)(byId, testSet, secrets)?.predicted;
    if (!predicted)
        throw new Error('the keys are of another test set');
    return {
        byPosition: byPosition && order?.length ? { ...byPosition, order: (0,seal/* decrypt */.Yc)(secrets, order) } : (byPosition ?? null),
        byId: { ...testSet, predicted },
    };
}
/** `name` says in messages which snapshot this is, and `remedy` what to do if it is damaged. */
function decodeSnapshot(bytes, name, remedy = 'Record it again.') {
    try {
        const { version, sections, rest } = (0,parts/* readPart */.on)(bytes, name);
        const json = (0,external_node_zlib_.inflateRawSync)(sections[0], { maxOutputLength: LARGEST_HEADER }).toString();
        const stored = parseHeader(version, JSON.parse(json));
        const figures = new Map(stored.figures);
        if (stored.kind === 'summary')
            return { ...stored, figures };
        const { repeats, digests, ...header } = stored;
        const corners = (0,snapshot_corners/* unpackCorners */.J)(sections[4]);
        const load = (stored) => loadCells(stored, header.labels.length);
        const sealed = digests.map((digest, at) => (digest === null ? null : { digest, sealed: sections[at + 1] }));
        return {
            ...header,
            figures,
            repeats: repeats.map(({ cells, slices, ...scores }, at) => ({
                confusion: load(cells),
                scores: { ...scores, corners: corners[at] ?? null },
                slices: new Map(slices.map(([column, values]) => [column, new Map(values.map(([key, part]) => [key, load(part)]))])),
            })),
            rows: null,
            ...(rest.length > 0
                ? openWithKeys(sealed, sections[3], (0,parts/* readPart */.on)(rest, name).sections, repeats[0].cells.sets !== undefined)
                : { byPosition: sealed[0] ?? null, byId: sealed[1] ?? null }),
        };
    }
    catch (error) {
        throw error instanceof errors/* UserError */.yo
            ? error
            : new errors/* UserError */.yo('damaged-file', `${name} is a cut-off or damaged snapshot. ${remedy}`);
    }
}


/***/ })

};
