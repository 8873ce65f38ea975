export const id = 513;
export const ids = [513];
export const modules = {

/***/ 9513:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   lineUp: () => (/* binding */ lineUp)
/* harmony export */ });
/* harmony import */ var _assess_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9479);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3916);
/* harmony import */ var _evaluate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5771);
/* harmony import */ var _gate_verdict_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6432);
/* harmony import */ var _prose_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1544);
/* harmony import */ var _read_read_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(401);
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
async function lineUp(given, onProgress) {
    const settings = { ...given, rules: [], allowTestSetChange: false };
    const paths = settings.predictions;
    if (paths.length < 2)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('`compare` needs two or more prediction files, one for each model.');
    (0,_settings_parse_js__WEBPACK_IMPORTED_MODULE_5__/* .requirePositiveClass */ .tS)(settings);
    const results = [];
    let first = null;
    for (const pattern of paths) {
        const run = await (0,_read_read_run_js__WEBPACK_IMPORTED_MODULE_4__/* .readRun */ .c)(await (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_2__/* .requestFor */ .pU)(settings, [pattern], onProgress));
        const totals = (0,_snapshot_snapshot_js__WEBPACK_IMPORTED_MODULE_6__/* .totalsOf */ .vA)(run);
        const result = (0,_assess_js__WEBPACK_IMPORTED_MODULE_0__/* .assess */ .n)(run, totals, { baseline: first, origin: '', notes: [] }, settings);
        if (first && ((0,_gate_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .hasFailed */ .WN)(result, 'test-set') || result.comparison?.basis === 'shared-rows')) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${(0,_prose_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)(pattern)} is not on the same test set as ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)(paths[0])}. Run \`check\` with \`--baseline\` to see how they differ.`);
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
    const notes = results.flatMap((result, at) => result.notes.map((note) => `${(0,_prose_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)(names[at])}: ${note}`));
    return {
        schema: 1,
        metric,
        positiveClass,
        rows: candidate.rows,
        models: models.sort((a, b) => b.value - a.value),
        trivial,
        notes,
    };
}


/***/ })

};
