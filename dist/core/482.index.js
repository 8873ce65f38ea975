export const id = 482;
export const ids = [482];
export const modules = {

/***/ 1482:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   lineUpDocument: () => (/* binding */ lineUpDocument)
/* harmony export */ });
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5864);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8101);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5594);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1463);
// Several models side by side, as `f1-gate compare` prints them.




const BAR_LENGTH = 20;
function lineUpDocument(lineUp) {
    const { models, trivial, metric } = lineUp;
    const all = [...models.map((model) => ({ ...model, name: (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(model.name) })), ...trivial];
    const table = (0,_sections_js__WEBPACK_IMPORTED_MODULE_1__/* .modelTable */ .Cn)(all, lineUp);
    const bar = (value) => '█'.repeat(Math.round(Math.max(0, value) * BAR_LENGTH)).padEnd(BAR_LENGTH, '░');
    const range = (values) => `from ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .rate */ .TS)(Math.min(...values))} to ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .rate */ .TS)(Math.max(...values))}`;
    const subject = (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .subjectOf */ .et)(lineUp);
    const spread = `${subject} runs ${range(models.map(({ value }) => value))} across these models, and accuracy ${range(models.map(({ accuracy }) => accuracy))}.`;
    return {
        tone: 'neutral',
        headline: `${all[0].name} leads, with ${subject} of ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .rate */ .TS)(all[0].value)}`,
        blocks: [
            {
                ...table,
                head: table.head.toSpliced(2, 0, ''),
                rows: table.rows.map((row, at) => row.toSpliced(2, 0, bar(all[at].value))),
            },
            ...(0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .bullets */ .e5)([...(metric === 'accuracy' ? [] : [spread]), ...lineUp.notes]),
        ],
        footer: [`${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(models.length, 'model')} on the same ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(lineUp.rows, 'row')}`],
    };
}


/***/ })

};
