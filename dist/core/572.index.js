export const id = 572;
export const ids = [572];
export const modules = {

/***/ 5572:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   sheetOf: () => (/* binding */ sheetOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var read_excel_file_universal__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2865);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(108);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5864);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5826);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4414);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9559);
// A sheet is handed on as CSV, so that its titles, header and total are treated alike.







const FILLED_CELL = /<(?:\w+:)?c r="([A-Z]{1,3})(\d+)"[^<>/]*>/g;
const ROWS_A_CHUNK = 1000;
function columnNumber(letters) {
    return Array.from(letters).reduce((number, letter) => number * 26 + parseInt(letter, 36) - 9, 0);
}
/** The library checks no size, and fills the rectangle up to a sheet's farthest cell. */
async function checkSize(name, parts) {
    let [size, cells] = [0, 0];
    for await (const part of parts) {
        let [width, height, tail] = [0, 0, ''];
        for await (const chunk of part.chunks) {
            (0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .checkHeldSize */ .xM)(name, 'excelBytes', (size += chunk.length));
            const text = tail + Buffer.from(chunk).toString('latin1');
            for (const [, letters, row] of text.matchAll(FILLED_CELL))
                [width, height] = [Math.max(width, columnNumber(letters)), Math.max(height, Number(row))];
            tail = text.slice(-100);
        }
        cells += width * height;
    }
    if (cells <= _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.excelCells)
        return;
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('past-limit', `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(name)} spans more than the limit of ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_5__/* .whole */ .WQ)(_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.excelCells)} cells. Delete stray cells far from the table, or save it as CSV.`);
}
/** A row stays on one line, so that errors give its number. */
function* asCsv(rows) {
    const quoted = (cell) => `"${(0,_table_js__WEBPACK_IMPORTED_MODULE_4__/* .cellText */ .Ie)(cell)
        .replaceAll('"', '""')
        .replace(/[\r\n]+/g, ' ')}"`;
    for (let from = 0; from < rows.length; from += ROWS_A_CHUNK) {
        const lines = rows.slice(from, from + ROWS_A_CHUNK).map((row) => `${row.map(quoted).join(',')}\n`);
        yield Buffer.from(lines.join(''));
    }
}
/** `parts` are the entries of the zip that `file` is. */
async function sheetOf(name, file, parts, notes) {
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .checkHeldSize */ .xM)(name, 'excelBytes', (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).size);
    await checkSize(name, parts);
    // An id may have more digits than a double holds.
    const parseNumber = (text) => (/^-?\d+$/.test(text) ? text : Number(text));
    const sheets = await (0,read_excel_file_universal__WEBPACK_IMPORTED_MODULE_6__/* ["default"] */ .A)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file), { parseNumber }).catch((error) => {
        throw (0,_source_js__WEBPACK_IMPORTED_MODULE_3__/* .damaged */ .qM)(name, 'Excel', error);
    });
    const [first, another] = sheets.filter(({ data }) => data.filter((row) => row.some((cell) => cell !== null)).length > 1);
    if (another)
        notes.push(`Of ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(name)}, only the first sheet with rows was read${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_5__/* .sensitive */ .LS)(`: ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(first.sheet)}`)}.`);
    return { name, chunks: asCsv(first?.data ?? []) };
}


/***/ })

};
