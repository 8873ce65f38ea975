export const id = 163;
export const ids = [163];
export const modules = {

/***/ 8163:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   serveUploads: () => (/* binding */ serveUploads)
/* harmony export */ });
/* harmony import */ var node_worker_threads__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75919);
/* harmony import */ var node_worker_threads__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_worker_threads__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_artifact__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9645);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90108);
// The thread that uploads. See uploads.ts.



/** Says that it is ready, then answers each upload on the port that came with it. */
function serveUploads() {
    node_worker_threads__WEBPACK_IMPORTED_MODULE_0__.parentPort?.on('message', ({ name, files, folder, options, port }) => {
        void _actions_artifact__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .Ay
            .uploadArtifact(name, files, folder, options)
            .then(({ id }) => ({ id }), (error) => ({ fault: (0,_text_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error) }))
            .then((outcome) => {
            port.postMessage(outcome);
        });
    });
    node_worker_threads__WEBPACK_IMPORTED_MODULE_0__.parentPort?.postMessage('ready');
}


/***/ }),

/***/ 90108:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UW: () => (/* binding */ explainError),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   yo: () => (/* binding */ UserError)
/* harmony export */ });
/* harmony import */ var _prose_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75864);

/** A fault in the input, the settings or the surroundings. It is shown without a stack. */
class UserError extends Error {
    name = 'UserError';
    code;
    /** The message without the text of single rows, for where `row-details` is off. */
    publicMessage;
    /** The message with its `sensitive` parts still marked, from which a thread makes the error again. */
    marked;
    constructor(code, marked) {
        super((0,_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .disclose */ .h4)(marked, true));
        this.publicMessage = (0,_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .disclose */ .h4)(marked, false);
        this.code = code;
        this.marked = marked;
    }
}
function messageOf(error) {
    return typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : String(error);
}
/** What to tell a person about anything that was thrown. */
function explainError(error, rowDetails) {
    if (error instanceof UserError)
        return rowDetails ? error.message : error.publicMessage;
    const trace = error instanceof Error ? String(error.stack) : String(error);
    // The engine's own messages can quote a cell.
    const shown = rowDetails ? trace : trace.replace(messageOf(error), '(message hidden)');
    return `This is a bug in f1-gate; please report it. ${shown}`;
}


/***/ }),

/***/ 75864:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $B: () => (/* binding */ bare),
/* harmony export */   BN: () => (/* binding */ decimalsToTell),
/* harmony export */   Fu: () => (/* binding */ shortSha),
/* harmony export */   KN: () => (/* binding */ percent),
/* harmony export */   LS: () => (/* binding */ sensitive),
/* harmony export */   Ly: () => (/* binding */ spansOf),
/* harmony export */   SS: () => (/* binding */ codeSpan),
/* harmony export */   WQ: () => (/* binding */ whole),
/* harmony export */   _R: () => (/* binding */ quoteAll),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   h4: () => (/* binding */ disclose),
/* harmony export */   hD: () => (/* binding */ quote),
/* harmony export */   hS: () => (/* binding */ counted),
/* harmony export */   m3: () => (/* binding */ shortRef),
/* harmony export */   sN: () => (/* binding */ logSafe)
/* harmony export */ });
/* unused harmony export visible */
// Messages are plain strings in which users' text stands in code spans. Every renderer keeps those spans inert.
const LONGEST_QUOTE = 120;
const INVISIBLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
/** Spells out line breaks, terminal escapes and direction overrides. */
function visible(text) {
    return text.replace(INVISIBLE, (character) => character === '\n' ? '\\n' : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
function codeSpan(text) {
    const longestRun = Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length));
    const fence = '`'.repeat(longestRun + 1);
    return longestRun > 0 ? `${fence} ${text} ${fence}` : `${fence}${text}${fence}`;
}
/** Users' text, ready to stand in a message. Long text loses its middle, since paths differ at the end. */
function quote(text) {
    if (text.trim() === '')
        return '(empty)';
    const half = LONGEST_QUOTE / 2;
    const short = text.length > LONGEST_QUOTE ? `${text.slice(0, half)}…${text.slice(-half)}` : text;
    return codeSpan(visible(short).replace(/\p{Cs}/gu, ''));
}
// Control characters, which `quote` never lets through.
const [OPEN, OR, CLOSE] = ['\x01', '\x02', '\x03'];
/** Marks a part of a message that may show a row of the user's file. `standIn` takes its place in public. */
function sensitive(prose, standIn = '') {
    return OPEN + prose + OR + standIn + CLOSE;
}
/** A message with its `sensitive` parts, or with their stand-ins. */
function disclose(marked, rowDetails) {
    const [first = '', ...parts] = marked.split(OPEN);
    const pieces = parts.map((part) => {
        const [choices = '', after = ''] = part.split(CLOSE);
        return (choices.split(OR)[rowDetails ? 0 : 1] ?? '') + after;
    });
    return (first + pieces.join('')).trimEnd();
}
function spansOf(prose) {
    const parts = visible(prose).split(/(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/);
    return parts
        .map((part, index) => ({ text: index % 3 === 2 ? part.replace(/^ (.+) $/, '$1') : part, code: index % 3 === 2 }))
        .filter((span, index) => index % 3 !== 1 && span.text !== '');
}
/** Prose without its backticks, for places that cannot set users' text apart. */
function bare(prose) {
    return spansOf(prose)
        .map(({ text }) => text)
        .join('');
}
function listOf(items, most = 12) {
    const shown = items.length > most ? [...items.slice(0, most), `${whole(items.length - most)} more`] : items;
    return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`;
}
function quoteAll(items, most) {
    return listOf(items.map(quote), most);
}
/** Without toLocaleString, whose first call costs more than reading a small file. */
function whole(count) {
    // A mean over repeats, or a sum of weights, need not be whole.
    return String(Number(count.toFixed(1))).replace(/\B(?=(\d{3})+(\.|$))/g, ',');
}
function counted(count, noun, plural = `${noun}s`) {
    return `${whole(count)} ${count === 1 ? noun : plural}`;
}
function percent(share) {
    return `${Number((share * 100).toPrecision(4))}%`;
}
/** The fewest decimals, from three up, at which each pair of unequal numbers prints differently. */
function decimalsToTell(...pairs) {
    let decimals = 3;
    const blurred = ([a, b]) => Math.abs(a - b) > 2e-16 && a.toFixed(decimals) === b.toFixed(decimals);
    while (decimals < 16 && pairs.some(blurred))
        decimals += 1;
    return decimals;
}
/** Defuses what a runner would obey in its log: `::` at the start of a line, and `##[` anywhere. */
function logSafe(text) {
    const safe = text.replaceAll('##[', '##\\[');
    return safe.includes('::') ? safe.replace(/^([^\S\n\r\u2028\u2029]*):(?=:)/gm, '$1:\\') : safe;
}
function shortRef(ref) {
    return ref.replace(/^refs\/(heads|tags)\//, '');
}
function shortSha(sha) {
    return quote(sha.slice(0, 7));
}


/***/ })

};
