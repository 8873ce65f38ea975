export const id = 513;
export const ids = [513];
export const modules = {

/***/ 9513:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   lineUp: () => (/* binding */ lineUp)
/* harmony export */ });
/* harmony import */ var _pipeline_assess_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6373);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(108);
/* harmony import */ var _pipeline_evaluate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3735);
/* harmony import */ var _gate_verdict_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5864);
/* harmony import */ var _read_read_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4965);
/* harmony import */ var _settings_parse_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6894);
/* harmony import */ var _snapshot_snapshot_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4330);
// `f1-gate compare`: each argument is one model.








/** The names without the folder and ending that all of them share. */
function shorten(paths) {
    const folder = /^.*[/\\]/.exec(paths[0])?.[0] ?? '';
    const ending = /\.[a-z.]+$/i.exec(paths[0])?.[0] ?? '';
    const start = paths.every((name) => name.startsWith(folder) && name !== folder) ? folder.length : 0;
    const end = paths.every((name) => name.endsWith(ending)) ? ending.length : 0;
    return paths.map((name) => name.slice(start, name.length - end));
}
function isOfOtherKind({ gates }) {
    const reasons = gates.flatMap(({ checks }) => checks.map(({ reason }) => reason));
    return reasons.includes('weighted-against-unweighted') || reasons.includes('sets-against-labels');
}
async function lineUp(settings, onProgress) {
    const paths = settings.predictions;
    if (paths.length < 2)
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('bad-setting', '`compare` needs two or more prediction files, one for each model.');
    const results = [];
    let first = null;
    for (const pattern of paths) {
        const run = await (0,_read_read_run_js__WEBPACK_IMPORTED_MODULE_4__/* .readRun */ .cI)(await (0,_pipeline_evaluate_js__WEBPACK_IMPORTED_MODULE_2__/* .requestFor */ .p)(settings, [pattern], onProgress));
        if (run.answers.kind === 'figures')
            throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('bad-setting', `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)(pattern)} holds only figures, and \`compare\` needs classes. Use \`check\`.`);
        (0,_settings_parse_js__WEBPACK_IMPORTED_MODULE_5__/* .requirePositiveClass */ .tS)(settings);
        const totals = (0,_snapshot_snapshot_js__WEBPACK_IMPORTED_MODULE_6__/* .totalsOf */ .vA)(run);
        const result = (0,_pipeline_assess_js__WEBPACK_IMPORTED_MODULE_0__/* .assess */ .n)({ run, totals }, { content: first, origin: '', basis: { how: 'file' }, notes: [] }, settings);
        if (first &&
            ((0,_gate_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .hasFailed */ .WN)(result, 'test-set') || result.comparison?.basis === 'shared-rows' || isOfOtherKind(result))) {
            throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('rows-differ', `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)(pattern)} is not on the same test set as ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)(paths[0])}. Run \`check\` with \`--baseline\` to see how they differ.`);
        }
        first ??= (0,_snapshot_snapshot_js__WEBPACK_IMPORTED_MODULE_6__/* .snapshotOf */ .eY)(run, totals);
        results.push(result);
    }
    const names = shorten(paths);
    const { metric, positiveClass, trivial, candidate } = results[0];
    const models = results.map(({ value, candidate: scores }, at) => ({
        name: names[at],
        value,
        accuracy: scores.accuracy,
        positive: scores.positive,
        scores,
    }));
    const notes = results.flatMap((result, at) => result.notes.map((note) => `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)(names[at])}: ${note}`));
    return {
        schema: 1,
        metric,
        positiveClass,
        rows: candidate.rows,
        models: models.sort((a, b) => (settings.direction === 'higher' ? b.value - a.value : a.value - b.value)),
        trivial,
        notes,
    };
}


/***/ })

};
