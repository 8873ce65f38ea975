export const id = 858;
export const ids = [858];
export const modules = {

/***/ 35850:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ extremesOf)
/* harmony export */ });
function widen(ends, values, codes, yes, skipped) {
    for (let row = 0; row < values.length; row++) {
        if (codes[row] === skipped)
            continue;
        const first = 2 * Number(codes[row] !== yes);
        if (values[row] < ends[first])
            ends[first] = values[row];
        if (values[row] > ends[first + 1])
            ends[first + 1] = values[row];
    }
}
/** Of the values of the rows whose code is `yes`, and of the others but for those whose code is `skipped`. */
function extremesOf(values, codes, yes, skipped = -1) {
    const ends = Float64Array.of(Infinity, -Infinity, Infinity, -Infinity);
    widen(ends, values, codes, yes, skipped);
    return { lowestYes: ends[0], highestYes: ends[1], lowestNo: ends[2], highestNo: ends[3] };
}


/***/ }),

/***/ 93123:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   az: () => (/* binding */ hashPage),
/* harmony export */   nD: () => (/* binding */ sequenceOf),
/* harmony export */   qL: () => (/* binding */ matchKeys),
/* harmony export */   uK: () => (/* binding */ checksumOfOthers)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _packed_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80967);
/* harmony import */ var _typed_arrays_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78862);
// Ids are compared by hash. The hash is part of the snapshot format: never change it.



const { imul } = Math;
function scramble(word) {
    const once = imul(word ^ (word >>> 16), 0x85ebca6b);
    const twice = imul(once ^ (once >>> 13), 0xc2b2ae35);
    return twice ^ (twice >>> 16);
}
/**
 * Writes a 64-bit key for each cell of the page into `keys`, and the low bits of a second, independent hash into
 * `checks`. Returns the sum of the second hashes.
 */
function hashPage(bytes, keys, checks) {
    let sum = 0;
    for (let at = 0, key = 0; at < bytes.length; at++, key += 2) {
        let high = 0x243f6a88;
        let low = 0x13198a2e;
        let second = 0x299f31d0;
        for (let byte = bytes[at]; byte !== _packed_text_js__WEBPACK_IMPORTED_MODULE_1__/* .END_OF_CELL */ .lP; byte = bytes[++at]) {
            high = imul(high ^ byte, 0x2c1b3c6d);
            low = imul(low ^ byte, 0x297a2d39);
            second = imul(second ^ byte, 0x1b873593);
            high ^= high >>> 15;
            low = ((low ^ (low >>> 13)) + high) | 0;
            second ^= second >>> 14;
        }
        low = scramble(low);
        keys[key] = scramble(high ^ low);
        keys[key + 1] = low;
        second = scramble(second);
        checks[key >> 1] = second;
        sum = (sum + second) | 0;
    }
    return sum;
}
/** That sum for all rows but the ascending `kept`, in its low 16 bits. */
function checksumOfOthers(checks, kept) {
    let checksum = 0;
    for (let row = 0, next = 0; row < checks.length; row++) {
        if (kept[next] === row)
            next++;
        else
            checksum += checks[row];
    }
    return checksum;
}
/** A hash of some keys that depends on their order. */
function sequenceOf(keys) {
    return (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.crc32)((0,_typed_arrays_js__WEBPACK_IMPORTED_MODULE_2__/* .bytesOf */ .$$)(keys));
}
/** The key of one text, for names that a snapshot must recognise but not hold. */
function keyOf(text) {
    const key = new Int32Array(2);
    hashPage(Buffer.concat([Buffer.from(text), Uint8Array.of(_packed_text_js__WEBPACK_IMPORTED_MODULE_1__/* .END_OF_CELL */ .lP)]), key, new Uint16Array(1));
    return key.join();
}
/** Calls `onMatch` with the positions of each key that both lists have. Both are in ascending order. */
function matchKeys(keys, others, onMatch) {
    for (let at = 0, other = 0; at < keys.length && other < others.length;) {
        const order = keys[at] === others[other] ? keys[at + 1] - others[other + 1] : keys[at] - others[other];
        if (order === 0)
            onMatch(at >> 1, other >> 1);
        if (order <= 0)
            at += 2;
        if (order >= 0)
            other += 2;
    }
}


/***/ }),

/***/ 5304:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bq: () => (/* binding */ flatten),
/* harmony export */   CL: () => (/* binding */ sliceLabels),
/* harmony export */   Dv: () => (/* binding */ gatherLabels),
/* harmony export */   Nc: () => (/* binding */ setsOf),
/* harmony export */   Q2: () => (/* binding */ recodeLabels),
/* harmony export */   QO: () => (/* binding */ againstRest),
/* harmony export */   WB: () => (/* binding */ areSameAt),
/* harmony export */   Y5: () => (/* binding */ lengthOf),
/* harmony export */   _A: () => (/* binding */ isSets),
/* harmony export */   sB: () => (/* binding */ unflatten),
/* harmony export */   uo: () => (/* binding */ codesAt),
/* harmony export */   up: () => (/* binding */ hasCode)
/* harmony export */ });
/* unused harmony export sortSets */
/* harmony import */ var _typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78862);
// A column of class codes: one for each row, or a set for each row.

function isSets(labels) {
    return !ArrayBuffer.isView(labels);
}
function lengthOf(labels) {
    return isSets(labels) ? labels.starts.length - 1 : labels.length;
}
function codesAt(labels, row) {
    return isSets(labels)
        ? labels.codes.subarray(labels.starts[row], labels.starts[row + 1])
        : labels.subarray(row, row + 1);
}
function hasCode(labels, row, code) {
    if (!isSets(labels))
        return labels[row] === code;
    for (let at = labels.starts[row]; at < labels.starts[row + 1]; at++)
        if (labels.codes[at] === code)
            return true;
    return false;
}
/** One code a row, by whether its set holds `code`. */
function againstRest({ starts, codes }, code, has, lacks) {
    const single = new Uint16Array(starts.length - 1).fill(lacks);
    for (let at = codes.indexOf(code), row = 0; at >= 0; at = codes.indexOf(code, at + 1)) {
        while (starts[row + 1] <= at)
            row++;
        single[row] = has;
    }
    return single;
}
/** Both columns are of one kind. */
function areSameAt(a, b, row) {
    if (!isSets(a) || !isSets(b))
        return a[row] === b[row];
    const [from, other] = [a.starts[row], b.starts[row]];
    const size = a.starts[row + 1] - from;
    if (size !== b.starts[row + 1] - other)
        return false;
    for (let at = 0; at < size; at++)
        if (a.codes[from + at] !== b.codes[other + at])
            return false;
    return true;
}
function gatherSets({ starts, codes }, rows) {
    const picked = new Uint32Array(rows.length + 1);
    for (let at = 0; at < rows.length; at++)
        picked[at + 1] = picked[at] + starts[rows[at] + 1] - starts[rows[at]];
    const kept = new Uint16Array(picked[rows.length]);
    for (let at = 0, to = 0; at < rows.length; at++)
        for (let from = starts[rows[at]]; to < picked[at + 1];)
            kept[to++] = codes[from++];
    return { starts: picked, codes: kept };
}
/** The given rows, or the column itself for null. */
function gatherLabels(labels, rows) {
    return (rows === null ? labels : isSets(labels) ? gatherSets(labels, rows) : (0,_typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__/* .gather */ .kg)(labels, rows));
}
/** The rows from `from` up to `to`, as far as there are any. */
function sliceLabels(labels, from, to) {
    if (!isSets(labels))
        return labels.subarray(from, to);
    const starts = labels.starts.subarray(Math.min(from, lengthOf(labels)), to + 1);
    return {
        starts: from === 0 ? starts : starts.map((start) => start - starts[0]),
        codes: labels.codes.subarray(starts[0], starts.at(-1)),
    };
}
/** Sorts each row's codes in place. Sets are small, so an insertion sort is the quickest. */
function sortSets(sets) {
    const { starts, codes } = sets;
    for (let row = 0; row + 1 < starts.length; row++) {
        for (let at = starts[row] + 1; at < starts[row + 1]; at++) {
            const code = codes[at];
            let place = at;
            for (; place > starts[row] && codes[place - 1] > code; place--)
                codes[place] = codes[place - 1];
            codes[place] = code;
        }
    }
    return sets;
}
/** From lists in any order, without their zeros and without a code's second mention. */
function setsOf(starts, listed) {
    const { codes } = sortSets({ starts, codes: listed.slice() });
    const kept = new Uint32Array(starts.length);
    for (let row = 0, size = 0; row + 1 < starts.length; kept[++row] = size)
        for (let at = starts[row], last = 0; at < starts[row + 1]; at++)
            if (codes[at] !== last)
                codes[size++] = last = codes[at];
    return { starts: kept, codes: codes.subarray(0, kept.at(-1)) };
}
function recodeLabels(labels, table) {
    if (!isSets(labels))
        return (0,_typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__/* .recode */ .TJ)(labels, table);
    const codes = (0,_typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__/* .recode */ .TJ)(labels.codes, table);
    return codes === labels.codes ? labels : sortSets({ starts: labels.starts, codes });
}
/** As one list of codes, in which a zero ends each set. */
function flatten(labels) {
    if (!isSets(labels))
        return labels;
    const { starts, codes } = labels;
    const flat = new Uint16Array(codes.length + starts.length - 1);
    for (let row = 0; row + 1 < starts.length; row++)
        for (let at = starts[row]; at < starts[row + 1]; at++)
            flat[at + row] = codes[at];
    return flat;
}
function unflatten(flat) {
    const [starts, codes] = [new Uint32Array(flat.length + 1), new Uint16Array(flat.length)];
    let [rows, size] = [0, 0];
    for (let at = 0; at < flat.length; at++) {
        if (flat[at] === 0)
            starts[++rows] = size;
        else
            codes[size++] = flat[at];
    }
    return { starts: starts.slice(0, rows + 1), codes: codes.slice(0, size) };
}


/***/ }),

/***/ 80967:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ textAt),
/* harmony export */   $R: () => (/* binding */ packCells),
/* harmony export */   K9: () => (/* binding */ CellReader),
/* harmony export */   i1: () => (/* binding */ textsAt),
/* harmony export */   lP: () => (/* binding */ END_OF_CELL),
/* harmony export */   ri: () => (/* binding */ BETWEEN_COLUMNS)
/* harmony export */ });
// How ids and shown cells are kept. Neighbours often start alike, as paths and serial numbers do, so each cell is
// one byte for the length that it shares with the cell before, then the rest of its UTF-8, then END_OF_CELL.
/** Ends each cell of a page. It never occurs in UTF-8. */
const END_OF_CELL = 0xff;
/** Parts an id of several columns. */
const BETWEEN_COLUMNS = 0x1f;
const MOST_SHARED = 255;
/**
 * Packs cells that each end in END_OF_CELL, and returns the size. `packed` needs one more byte for each. A cell that
 * `isSpare` marks is left empty.
 */
function packCells(plain, packed, isSpare) {
    let size = 0;
    for (let at = 0, previous = 0, cell = 0; at < plain.length; cell++) {
        if (isSpare[cell] === 1) {
            while (plain[at] !== END_OF_CELL)
                at++;
            previous = at++;
            packed[size++] = 0;
            packed[size++] = END_OF_CELL;
            continue;
        }
        const start = at;
        const most = start === 0 ? 0 : Math.min(start - previous - 1, MOST_SHARED);
        while (at - start < most && plain[at] === plain[previous + at - start])
            at++;
        packed[size++] = at - start;
        while ((packed[size++] = plain[at++]) !== END_OF_CELL)
            ;
        previous = start;
    }
    return size;
}
/** Steps through the cells of a page. */
class CellReader {
    /** The row of the current cell. */
    row;
    at = 0;
    length = 0;
    packed;
    plain;
    constructor({ firstRow, bytes }) {
        this.row = firstRow - 1;
        this.packed = bytes;
        this.plain = new Uint8Array(bytes.length);
    }
    /** False at the end of the page. */
    next() {
        const { packed, plain } = this;
        let { at } = this;
        if (at === packed.length)
            return false;
        let length = packed[at++];
        while ((plain[length++] = packed[at++]) !== END_OF_CELL)
            ;
        this.at = at;
        this.length = length;
        this.row++;
        return true;
    }
    /** The current cell with its END_OF_CELL, until the next step. */
    cell() {
        return this.plain.subarray(0, this.length);
    }
}
function textOf(reader) {
    const { buffer, length } = reader.cell();
    const cell = Buffer.from(buffer, 0, length - 1).toString();
    return cell.replaceAll(String.fromCharCode(BETWEEN_COLUMNS), ', ');
}
function textAt(text, row) {
    const reader = new CellReader(text.findLast((page) => page.firstRow <= row));
    while (reader.row < row && reader.next())
        ;
    return textOf(reader);
}
/** The cells of many rows, in one pass over the pages. */
function textsAt(text, rows) {
    const order = Uint32Array.from({ length: rows.length }, (_, at) => at).sort((a, b) => rows[a] - rows[b]);
    const texts = new Array(rows.length);
    let [page, reader] = [-1, undefined];
    for (const at of order) {
        const last = page;
        while ((text[page + 1]?.firstRow ?? Infinity) <= rows[at])
            page++;
        if (page !== last)
            reader = new CellReader(text[page]);
        while (reader.row < rows[at] && reader.next())
            ;
        texts[at] = textOf(reader);
    }
    return texts;
}


/***/ }),

/***/ 98972:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ sortKeys)
/* harmony export */ });
/* harmony import */ var _typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78862);
// Sorts the hashes of ids, which finds duplicates and lets two runs be matched in one pass.
// Hashes are spread evenly, so their leading bits say where each belongs without a comparison.

const MOST_BUCKET_BITS = 10;
/** So few keys need no buckets. */
const BITS_IN_CACHE = 15;
const SIGN = 1 << 31;
/** The `bits` of a key that follow its first `skipped`. */
function slotOf(high, skipped, bits) {
    return ((high ^ SIGN) << skipped) >>> (32 - bits);
}
function countSlots(keys, skipped, bits, sizes) {
    for (let at = 0; at < keys.length; at += 2)
        sizes[slotOf(keys[at], skipped, bits) + 1]++;
}
/** Writes where each slot starts, and where the last ends. */
function slotStarts(keys, skipped, bits, starts) {
    countSlots(keys, skipped, bits, starts.fill(0));
    (0,_typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__/* .accumulate */ .Zj)(starts);
}
/** Swaps each key of a stretch into its bucket. What comes back waits for the next sweep, so no swap waits for another. */
function sweep({ keys, rows }, next, bits, from, to) {
    for (let at = from; at < to; at++) {
        const high = keys[2 * at];
        const low = keys[2 * at + 1];
        const row = rows[at];
        const place = next[slotOf(high, 0, bits)]++;
        keys[2 * at] = keys[2 * place];
        keys[2 * at + 1] = keys[2 * place + 1];
        rows[at] = rows[place];
        keys[2 * place] = high;
        keys[2 * place + 1] = low;
        rows[place] = row;
    }
}
/** Deals the keys, in place, into buckets small enough to sort within the cache. Returns where each starts. */
function deal(all, bits) {
    const starts = new Int32Array((1 << bits) + 1);
    slotStarts(all.keys, 0, bits, starts);
    const next = starts.slice();
    for (let open = [...next.keys()].slice(0, -1); open.length > 0;) {
        for (const bucket of open)
            sweep(all, next, bits, next[bucket], starts[bucket + 1]);
        open = open.filter((bucket) => next[bucket] < starts[bucket + 1]);
    }
    return starts;
}
function scatter(from, { keys, rows }, next, skipped, bits) {
    for (let at = 0; at < rows.length; at++) {
        const high = from.keys[2 * at];
        const place = next[slotOf(high, skipped, bits)]++;
        keys[2 * place] = high;
        keys[2 * place + 1] = from.keys[2 * at + 1];
        rows[place] = from.rows[at];
    }
}
/** An insertion sort, for keys that are nearly in order. */
function settle({ keys, rows }) {
    for (let at = 1; at < rows.length; at++) {
        const high = keys[2 * at];
        if (keys[2 * at - 2] < high)
            continue;
        const low = keys[2 * at + 1];
        const row = rows[at];
        let place = at;
        for (; place > 0 && keys[2 * place - 2] >= high; place--) {
            if (keys[2 * place - 2] === high && keys[2 * place - 1] <= low) {
                if (keys[2 * place - 1] === low)
                    return [rows[place - 1], row];
                break;
            }
            keys[2 * place] = keys[2 * place - 2];
            keys[2 * place + 1] = keys[2 * place - 1];
            rows[place] = rows[place - 1];
        }
        keys[2 * place] = high;
        keys[2 * place + 1] = low;
        rows[place] = row;
    }
    return undefined;
}
/** Sorts `keys` in place, and returns the row that each came from, or two rows that share one. */
function sortKeys(keys) {
    const rows = (0,_typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__/* .firstRows */ .C)(keys.length / 2);
    const sizeBits = 32 - Math.clz32(rows.length);
    const bucketBits = sizeBits <= BITS_IN_CACHE ? 0 : Math.min(MOST_BUCKET_BITS, sizeBits - 11);
    const slotBits = Math.max(1, sizeBits - bucketBits + 1);
    const starts = bucketBits > 0 ? deal({ keys, rows }, bucketBits) : Int32Array.of(0, rows.length);
    const next = new Int32Array((1 << slotBits) + 1);
    for (let at = 1; at < starts.length; at++) {
        const [start, end] = [starts[at - 1], starts[at]];
        const bucket = { keys: keys.subarray(2 * start, 2 * end), rows: rows.subarray(start, end) };
        slotStarts(bucket.keys, bucketBits, slotBits, next);
        scatter({ keys: bucket.keys.slice(), rows: bucket.rows.slice() }, bucket, next, bucketBits, slotBits);
        const duplicate = settle(bucket);
        if (duplicate)
            return duplicate.sort((a, b) => a - b);
    }
    return rows;
}


/***/ }),

/***/ 78862:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $$: () => (/* binding */ bytesOf),
/* harmony export */   C: () => (/* binding */ firstRows),
/* harmony export */   Eo: () => (/* binding */ withRoom),
/* harmony export */   Hu: () => (/* binding */ rowsWhere),
/* harmony export */   Mb: () => (/* binding */ rowsByCode),
/* harmony export */   S2: () => (/* binding */ firstOutside),
/* harmony export */   TE: () => (/* binding */ lookUp),
/* harmony export */   TJ: () => (/* binding */ recode),
/* harmony export */   XN: () => (/* binding */ sumOf),
/* harmony export */   Zj: () => (/* binding */ accumulate),
/* harmony export */   kg: () => (/* binding */ gather),
/* harmony export */   t7: () => (/* binding */ areEqual),
/* harmony export */   wA: () => (/* binding */ countCodes)
/* harmony export */ });
// Whole-column operations on typed arrays. The built-in `map` is several times slower on millions of rows.
function lookUp(codes, lookup, recoded = new Uint16Array(codes.length)) {
    for (let row = 0; row < codes.length; row++)
        recoded[row] = lookup[codes[row]];
    return recoded;
}
/** `table[code]` for each code, or `codes` itself if that changes none. */
function recode(codes, table) {
    return table.every((recoded, code) => recoded === code) ? codes : lookUp(codes, Uint16Array.from(table));
}
/** The given rows of a column, or the column itself for null. */
function gather(column, rows) {
    if (rows === null)
        return column;
    const picked = new column.constructor(rows.length);
    for (let at = 0; at < rows.length; at++)
        picked[at] = column[rows[at]];
    return picked;
}
/** The rows that hold each code. */
function rowsByCode(codes, codeCount) {
    const groups = Array.from(countCodes(codes, codeCount, null), (size) => new Uint32Array(size));
    const filled = new Uint32Array(codeCount);
    for (let row = 0; row < codes.length; row++)
        groups[codes[row]][filled[codes[row]]++] = row;
    return groups;
}
/** Where one code follows itself, adding integers takes half the time of adding floats. */
function countEach(codes, counts) {
    for (let row = 0; row < codes.length; row++)
        counts[codes[row]]++;
    return counts;
}
function countCodes(codes, codeCount, weights) {
    if (!weights)
        return Float64Array.from(countEach(codes, new Int32Array(codeCount)));
    const counts = new Float64Array(codeCount);
    for (let row = 0; row < codes.length; row++)
        counts[codes[row]] += weights[row];
    return counts;
}
function sumOf(values) {
    let sum = 0;
    for (const value of values)
        sum += value;
    return sum;
}
/** Replaces each count by the sum of those up to it. */
function accumulate(counts) {
    for (let at = 0, sum = 0; at < counts.length; at++)
        counts[at] = sum += counts[at];
}
/** The first row whose value is NaN or not from `least` to `most`, or -1. */
function firstOutside(values, least, most) {
    for (let row = 0; row < values.length; row++)
        if (!(values[row] >= least && values[row] <= most))
            return row;
    return -1;
}
function firstRows(rowCount) {
    const rows = new Uint32Array(rowCount);
    for (let row = 0; row < rowCount; row++)
        rows[row] = row;
    return rows;
}
function rowsWhere(rowCount, keeps) {
    const rows = new Uint32Array(rowCount);
    let kept = 0;
    for (let row = 0; row < rowCount; row++)
        if (keeps(row))
            rows[kept++] = row;
    return rows.subarray(0, kept);
}
function bytesOf(column) {
    return Buffer.from(column.buffer, column.byteOffset, column.byteLength);
}
function areEqual(a, b) {
    return bytesOf(a).equals(bytesOf(b));
}
/** Untouched pages cost no memory, so growing in large steps is cheap and leaves little garbage. */
function withRoom(column, length) {
    if (length <= column.length)
        return column;
    const larger = new column.constructor(Math.max(length, 4 * column.length));
    larger.set(column);
    return larger;
}


/***/ }),

/***/ 9402:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ classesOf),
/* harmony export */   v: () => (/* binding */ alignLabels)
/* harmony export */ });
/* harmony import */ var _model_labels_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43582);
/* harmony import */ var _model_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56092);
// Which classes of the baseline are which classes of the candidate.


function classesOf({ labels, classCount, positive, threshold }) {
    const rest = threshold !== null && positive !== null ? labels.indexOf((0,_model_run_js__WEBPACK_IMPORTED_MODULE_1__/* .restLabel */ .N)(labels[positive])) : -1;
    return { labels, classCount, positive, rest: rest < 0 ? null : rest };
}
/** `label-map` renames a class that today's truth lacks, but never merges two classes. */
function alignLabels(run, baselineLabels, support, { labelMap, caseSensitive }) {
    const labels = [...run.labels];
    const find = (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .labelFinder */ .$x)(run.labels, caseSensitive);
    const isClass = (code) => code !== undefined && code <= run.classCount;
    const codes = baselineLabels.map((label) => find(label));
    const findInBaseline = (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .labelFinder */ .$x)(baselineLabels, caseSensitive);
    for (const { from, to } of labelMap) {
        const [old, renamed] = [findInBaseline(from), find(to)];
        if (old === undefined || !support[old] || isClass(codes[old]) || !isClass(renamed))
            continue;
        if (!codes.some((code, at) => code === renamed && support[at]))
            codes[old] = renamed;
    }
    const fromBaseline = codes.map((code, at) => code ?? labels.push(baselineLabels[at]) - 1);
    const baselineSizes = new Float64Array(labels.length);
    fromBaseline.forEach((code, at) => (baselineSizes[code] += support[at]));
    return { ...classesOf(run), labels, fromBaseline, baselineSizes };
}


/***/ }),

/***/ 96011:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ isEdited),
  l: () => (/* binding */ matchRows)
});

// EXTERNAL MODULE: ./src/columns/labels.ts
var columns_labels = __webpack_require__(5304);
// EXTERNAL MODULE: ./src/columns/typed-arrays.ts
var typed_arrays = __webpack_require__(78862);
// EXTERNAL MODULE: ./src/metrics/tally.ts
var tally = __webpack_require__(13907);
// EXTERNAL MODULE: ./src/model/ids.ts
var model_ids = __webpack_require__(50995);
// EXTERNAL MODULE: ./src/model/rows.ts
var model_rows = __webpack_require__(73916);
// EXTERNAL MODULE: ./src/model/run.ts
var model_run = __webpack_require__(56092);
// EXTERNAL MODULE: ./src/snapshot/seal.ts
var seal = __webpack_require__(1387);
// EXTERNAL MODULE: ./src/snapshot/weights.ts
var snapshot_weights = __webpack_require__(46485);
// EXTERNAL MODULE: ./src/text/errors.ts
var errors = __webpack_require__(90108);
// EXTERNAL MODULE: ./src/text/prose.ts
var prose = __webpack_require__(75864);
// EXTERNAL MODULE: ./src/columns/id-keys.ts
var id_keys = __webpack_require__(93123);
// EXTERNAL MODULE: ./src/columns/packed-text.ts
var packed_text = __webpack_require__(80967);
;// CONCATENATED MODULE: ./src/compare/match-keys.ts
// Pairs rows by their ids, where the baseline's keys are at hand.








/** Four fifths of the baseline's rows, and of its positives, must be unchanged for the rest to count as edits. */
const isMostOf = (part, all) => part * 5 >= all * 4 - 1e-9;
const NAMED_ROWS = 5;
const ABSENT = 0xffffffff;
function join(own, stored) {
    const ids = (0,model_ids/* sortedIds */.mx)(own);
    if (stored.rows && (0,typed_arrays/* areEqual */.t7)(ids.rows, stored.rows) && (0,typed_arrays/* areEqual */.t7)(ids.keys, stored.keys))
        return { rows: null, inBaseline: null, rowOfKey: stored.rows };
    const places = new Uint32Array(ids.rows.length).fill(ABSENT);
    const rowOfKey = new Uint32Array(stored.keys.length / 2);
    (0,id_keys/* matchKeys */.qL)(ids.keys, stored.keys, (key, match) => {
        rowOfKey[match] = ids.rows[key];
        places[ids.rows[key]] = stored.rows ? stored.rows[match] : match;
    });
    const rows = places.includes(ABSENT) ? (0,typed_arrays/* rowsWhere */.Hu)(places.length, (row) => places[row] !== ABSENT) : null;
    return { rows, inBaseline: (0,typed_arrays/* gather */.kg)(places, rows), rowOfKey };
}
/** Each class's shared rows, less those whose truth changed. */
function countKept(truth, changed, labelCount) {
    const kept = (0,typed_arrays/* countCodes */.wA)((0,columns_labels/* flatten */.Bq)(truth), labelCount, null);
    for (const row of changed)
        for (const code of (0,columns_labels/* codesAt */.uo)(truth, row))
            kept[code]--;
    return kept;
}
/** Why too little is left of the baseline, given the rows of each class that kept their id and truth. */
function tooFewKept(rows, kept, { size, alignment }) {
    const { baselineSizes: sizes, positive } = alignment;
    const positives = sizes[positive ?? model_rows/* NO_ANSWER */.Dn];
    // Rows of a large class agree by chance, so each class has an equal say where none is singled out.
    const classes = [...sizes.keys()].filter((code) => (positives > 0 ? code === positive : sizes[code] > 0));
    const share = (0,typed_arrays/* sumOf */.XN)(classes.map((code) => kept[code] / sizes[code])) / classes.length;
    if (isMostOf(rows, size) && isMostOf(share, 1))
        return null;
    return { paired: false, cause: 'too-few-kept', hadIds: true, kept: { rows, of: size, share, positives } };
}
function describeRemoved({ snapshot, alignment, size }, stored, kept) {
    const isKept = new Uint8Array(size);
    for (const row of kept)
        isKept[row] = 1;
    const gone = (0,typed_arrays/* rowsWhere */.Hu)(size, (row) => isKept[row] === 0);
    const truth = (0,columns_labels/* recodeLabels */.Q2)((0,columns_labels/* gatherLabels */.Dv)(stored.truth, gone), alignment.fromBaseline);
    return {
        removedByClass: (0,typed_arrays/* countCodes */.wA)((0,columns_labels/* flatten */.Bq)(truth), alignment.labels.length, null).fill(0, model_rows/* NO_ANSWER */.Dn, model_rows/* NO_ANSWER */.Dn + 1),
        someRemoved: snapshot.idText?.length ? (0,packed_text/* textsAt */.i1)(snapshot.idText, gone.subarray(0, NAMED_ROWS)) : undefined,
    };
}
function matchByKeys(matching, ids, stored) {
    const { today, snapshot, alignment, size } = matching;
    const { rows, inBaseline, rowOfKey } = join(ids, stored);
    const shared = (labels) => (0,columns_labels/* recodeLabels */.Q2)((0,columns_labels/* gatherLabels */.Dv)(labels, inBaseline), alignment.fromBaseline);
    const [truth, oldTruth] = [(0,columns_labels/* gatherLabels */.Dv)(today[0].truth, rows), shared(stored.truth)];
    const matched = (0,columns_labels/* lengthOf */.Y5)(truth);
    const changed = (0,typed_arrays/* areEqual */.t7)((0,columns_labels/* flatten */.Bq)(truth), (0,columns_labels/* flatten */.Bq)(oldTruth))
        ? new Uint32Array()
        : (0,typed_arrays/* rowsWhere */.Hu)(matched, (row) => !(0,columns_labels/* areSameAt */.WB)(truth, oldTruth, row));
    if (changed.length > 0 || matched < size) {
        const unpaired = tooFewKept(matched - changed.length, countKept(truth, changed, alignment.labels.length), matching);
        if (unpaired)
            return unpaired;
    }
    const before = stored.predicted.map(shared);
    const now = changed.length > 0 ? today.map(({ predicted }) => (0,columns_labels/* gatherLabels */.Dv)(predicted, rows)) : [];
    const isRewritten = (row) => now.some((labels) => before.every((old) => !(0,columns_labels/* areSameAt */.WB)(labels, old, row)));
    const rewritten = changed.filter(isRewritten);
    const { weights } = today[0];
    return {
        paired: true,
        rows,
        before,
        inBaseline,
        added: ids.keys.length / 2 - matched,
        removed: size - matched,
        relabelled: changed.length,
        rewritten: rewritten.length,
        someRewritten: rewritten.subarray(0, NAMED_ROWS).map((at) => (rows ? rows[at] : at)),
        ...(matched < size && describeRemoved(matching, stored, inBaseline)),
        sameWeights: (weights && (0,snapshot_weights/* digestById */.r)(weights, { keys: stored.keys, rows: rowOfKey })) === (snapshot.weights?.byId ?? null),
    };
}
/** Two ids with one key would pair the wrong rows and hide a removal. A second hash of the whole set shows it. */
function checkIdChecksum({ rows, removed }, ids, expected) {
    if (removed > 0)
        return;
    const excess = ids.checksum - expected;
    if ((rows ? (excess - (0,id_keys/* checksumOfOthers */.uK)(ids.checks, rows)) & 0xffff : excess) === 0)
        return;
    throw new errors/* UserError */.yo('bad-id', 'A new id has the same 64-bit hash as one that was removed, so the rows cannot be paired safely. Rename the new id.');
}

;// CONCATENATED MODULE: ./src/compare/match.ts
// Which rows of the baseline are which rows of the candidate.











/** Whether the two test sets differ at all. */
function isEdited({ added, removed, relabelled }) {
    return added + removed + relabelled > 0;
}
function underBaselineCodes(truth, { labels, fromBaseline }) {
    const toBaseline = labels.map(() => model_rows/* NO_ANSWER */.Dn);
    for (let code = fromBaseline.length - 1; code >= 0; code--)
        toBaseline[fromBaseline[code]] = code;
    return (0,columns_labels/* recodeLabels */.Q2)(truth, toBaseline);
}
function pairLeadingRows({ today, alignment, size }, { predicted, corners }, sameWeights) {
    const all = (0,columns_labels/* lengthOf */.Y5)(today[0].truth);
    return {
        paired: true,
        rows: all > size ? (0,typed_arrays/* firstRows */.C)(size) : null,
        before: predicted.map((labels) => (0,columns_labels/* recodeLabels */.Q2)(labels, alignment.fromBaseline)),
        inBaseline: null,
        added: all - size,
        removed: 0,
        relabelled: 0,
        rewritten: 0,
        sameWeights,
        corners,
    };
}
/** The ids of the first `size` rows alone, still in order. */
function leadingIds({ keys, rows }, size) {
    if (size >= rows.length)
        return { keys, rows };
    const leading = { keys: new Int32Array(2 * size), rows: new Uint32Array(size) };
    for (let key = 0, kept = 0; key < rows.length; key++) {
        if (rows[key] >= size)
            continue;
        leading.keys[2 * kept] = keys[2 * key];
        leading.keys[2 * kept + 1] = keys[2 * key + 1];
        leading.rows[kept++] = rows[key];
    }
    return leading;
}
/** Without the baseline's keys, its digest still recognises its rows at the start of the candidate, in any order. */
function matchByDigest(matching, ids, stored) {
    const { today, snapshot, alignment, size } = matching;
    const { truth, weights } = today[0];
    const leading = leadingIds(ids, size);
    const opened = (0,seal/* unseal */.Du)(stored, {
        keys: leading.keys,
        truth: underBaselineCodes((0,columns_labels/* gatherLabels */.Dv)(truth, leading.rows), alignment),
    });
    if (!opened)
        return { paired: false, cause: 'no-keys', hadIds: true };
    const keyOfRow = new Uint32Array(size);
    for (let key = 0; key < size; key++)
        keyOfRow[leading.rows[key]] = key;
    const predicted = opened.predicted.map((labels) => (0,columns_labels/* gatherLabels */.Dv)(labels, keyOfRow));
    return pairLeadingRows(matching, { ...opened, predicted }, (weights && (0,snapshot_weights/* digestById */.r)(weights, leading)) === (snapshot.weights?.byId ?? null));
}
/** Only the first of two pooled runs would be compared, and it is usually the baseline itself. */
function checkNotPooled({ run: { ids }, today, size }) {
    const [first, second] = [0, size].map((from) => (0,columns_labels/* flatten */.Bq)((0,columns_labels/* sliceLabels */.CL)(today[0].truth, from, from + size)));
    if ((ids && !ids.counting) || !(0,typed_arrays/* areEqual */.t7)(first, second))
        return;
    throw new errors/* UserError */.yo('pooled-runs', `In \`predictions\`, the truths of the baseline's ${(0,prose/* counted */.hS)(size, 'row')} come twice, so two runs were pooled. Write the file afresh, and keep older files out of its folder. If the rows are new, give each an id and name it in \`id-column\`. If they are repeats, set \`repeat-column\`.`);
}
function openByPosition({ byPosition: stored }, truth) {
    if (!stored || 'sealed' in stored)
        return stored && (0,seal/* unseal */.Du)(stored, { keys: null, truth });
    return (0,typed_arrays/* areEqual */.t7)((0,columns_labels/* flatten */.Bq)(stored.truth), (0,columns_labels/* flatten */.Bq)(truth)) ? stored : null;
}
function matchByPosition(matching) {
    const { run, today, snapshot, alignment, size } = matching;
    const truth = underBaselineCodes((0,columns_labels/* sliceLabels */.CL)(today[0].truth, 0, size), alignment);
    const opened = openByPosition(snapshot, truth);
    if (!opened) {
        if (snapshot.ids?.counting === false)
            return { paired: false, cause: 'ids-dropped', hadIds: true };
        return { paired: false, cause: run.ids && snapshot.ids ? 'counting-ids' : 'no-ids' };
    }
    checkNotPooled(matching);
    const weights = today[0].weights?.subarray(0, size);
    return pairLeadingRows(matching, opened, (weights && (0,snapshot_weights/* digestByPosition */.x)(weights, truth)) === snapshot.weights?.byPosition);
}
/** The usual case: the same ids with the same truths in the same order, which takes no sort and no join. */
function matchInOrder(matching, ids) {
    const { today, snapshot, alignment, size } = matching;
    const { byPosition: stored, weights: digests } = snapshot;
    const { truth, weights } = today[0];
    if (size !== (0,columns_labels/* lengthOf */.Y5)(truth) || !stored || !('sealed' in stored) || digests?.byPosition === '')
        return null;
    const testSet = { keys: null, truth: underBaselineCodes(truth, alignment) };
    const opened = snapshot.ids?.counting === false && (0,seal/* unseal */.Du)({ ...stored, order: (0,seal/* orderOf */.mJ)(ids.keys, ids.rows) }, testSet);
    if (!opened)
        return null;
    const sameWeights = (weights && (0,snapshot_weights/* digestByPosition */.x)(weights, testSet.truth)) === (digests?.byPosition ?? null);
    return pairLeadingRows(matching, opened, sameWeights);
}
function matchRows(run, snapshot, alignment) {
    const [today, { confusion }] = [(0,model_run/* repeatsOf */.U)(run), snapshot.repeats[0]];
    const { byId, byPosition } = snapshot;
    if (!today[0])
        return { paired: false, cause: 'summary' };
    if ((0,columns_labels/* isSets */._A)(today[0].truth) !== (confusion.sets !== undefined))
        return { paired: false, cause: 'sets-against-labels' };
    if (today[0].kind === 'counts' || !(byPosition ?? byId))
        return { paired: false, cause: 'count-table', hadIds: snapshot.ids?.counting === false };
    const { ids } = run;
    const matching = { run, today: today, snapshot, alignment, size: (0,tally/* rowCount */.oW)(confusion) };
    if (!ids || !byId || (ids.counting && snapshot.ids.counting))
        return matchByPosition(matching);
    const match = matchInOrder(matching, ids) ??
        ('sealed' in byId ? matchByDigest(matching, (0,model_ids/* sortedIds */.mx)(ids), byId) : matchByKeys(matching, ids, byId));
    if (match.paired)
        checkIdChecksum(match, ids, snapshot.ids.checksum);
    return match;
}


/***/ }),

/***/ 46882:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ countedSide),
/* harmony export */   N: () => (/* binding */ classMask)
/* harmony export */ });
/* harmony import */ var _columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78862);
/* harmony import */ var _metrics_confusion_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1073);
/* harmony import */ var _metrics_score_totals_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56932);
/* harmony import */ var _metrics_scores_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93850);
/* harmony import */ var _metrics_tally_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13907);
/* harmony import */ var _model_rows_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73916);
// A side whose answers can be counted: rows, a count table, or the confusion matrix of a snapshot.






const masks = new WeakMap();
function classMask(classes) {
    const { labels, classCount, rest } = classes;
    if (!masks.has(classes))
        masks.set(classes, Uint8Array.from(labels.keys(), (code) => Number(code === rest || (code !== _model_rows_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_ANSWER */ .Dn && code <= classCount))));
    return masks.get(classes);
}
function countedSide(answers, classes, known = {}) {
    const { labels, positive } = classes;
    const counted = known.confusion ?? ((0,_model_rows_js__WEBPACK_IMPORTED_MODULE_2__/* .isPlain */ .$i)(answers) ? answers : (0,_metrics_confusion_js__WEBPACK_IMPORTED_MODULE_3__/* .confusionOf */ .w)(answers, classes));
    const tally = { ...(0,_metrics_tally_js__WEBPACK_IMPORTED_MODULE_4__/* .tallyOf */ .sv)(counted, labels.length), isClass: known.isClass ?? classMask(classes) };
    const sizes = (0,_metrics_tally_js__WEBPACK_IMPORTED_MODULE_4__/* .classSizes */ .Dq)(counted, labels.length);
    let cells;
    const confused = () => (cells ??= (0,_metrics_confusion_js__WEBPACK_IMPORTED_MODULE_3__/* .confusionOf */ .w)(counted, classes));
    let totals = known.scores;
    const scores = () => (totals ??= (0,_metrics_score_totals_js__WEBPACK_IMPORTED_MODULE_0__/* .scoreTotalsOf */ .dD)(answers, positive));
    const split = ({ codes, values }) => {
        if (answers.kind === 'confusion')
            return null;
        const groups = (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_5__/* .rowsByCode */ .Mb)((0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_5__/* .gather */ .kg)(codes, known.rows ?? null), values.length);
        const at = (code) => {
            const side = groups[code].length > 0 ? countedSide((0,_model_rows_js__WEBPACK_IMPORTED_MODULE_2__/* .pick */ .Up)(answers, groups[code]), classes, { slices: () => null }) : null;
            return side?.rows ? side : null;
        };
        return { at, gone: () => [] };
    };
    return {
        rows: (0,_metrics_tally_js__WEBPACK_IMPORTED_MODULE_4__/* .rowCount */ .oW)(counted),
        sizes,
        measure: (metric, code) => metric.measure({ tally, scores, figures: known.figures }, code),
        repeats: [answers],
        confusions: () => [confused()],
        isWeighted: (0,_model_rows_js__WEBPACK_IMPORTED_MODULE_2__/* .isWeighted */ .y0)(answers),
        weighsNothing: ({ covers }, code) => covers === 'all' ? tally.total === 0 : sizes[code] > 0 && tally.support[code] === 0,
        slices: known.slices ?? split,
        describe(rowDetails) {
            const confusion = confused();
            const shown = rowDetails ? labels : (0,_metrics_tally_js__WEBPACK_IMPORTED_MODULE_4__/* .maskRareAnswers */ .iW)(labels, confusion);
            const ofScores = rowDetails ? scores() : (0,_metrics_score_totals_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutRowDetails */ .Rm)(scores(), (0,_model_rows_js__WEBPACK_IMPORTED_MODULE_2__/* .isWeighted */ .y0)(answers), _model_rows_js__WEBPACK_IMPORTED_MODULE_2__/* .ENOUGH_ROWS */ .hf);
            return (0,_metrics_scores_js__WEBPACK_IMPORTED_MODULE_1__/* .scoresOf */ .x)(confusion, shown, positive !== null && sizes[positive] > 0 ? positive : null, ofScores);
        },
    };
}


/***/ }),

/***/ 17310:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y: () => (/* binding */ repeatedSide)
});

// EXTERNAL MODULE: ./src/columns/typed-arrays.ts
var typed_arrays = __webpack_require__(78862);
// EXTERNAL MODULE: ./src/metrics/confusion.ts
var confusion = __webpack_require__(1073);
// EXTERNAL MODULE: ./src/metrics/fraction.ts
var fraction = __webpack_require__(63891);
;// CONCATENATED MODULE: ./src/metrics/mean-scores.ts
/** Numbers are averaged, and objects field by field. Anything else is the first's. */
function meanOf(values) {
    const [first] = values;
    if (typeof first === 'number')
        return (values.every((value) => value === first) ? first : values.reduce((a, b) => a + b) / values.length);
    if (typeof first !== 'object' || Array.isArray(first))
        return first;
    if (values.some((value) => (value ?? null) === null))
        return null;
    return Object.fromEntries(Object.keys(first).map((key) => [key, meanOf(values.map((value) => value[key]))]));
}
/** `pooled` is the report of all their rows together, which lists every class and mistake that any has. */
function meanScores(repeats, pooled) {
    const mean = meanOf(repeats);
    const byLabel = repeats.map(({ classes }) => new Map(classes.map((item) => [item.label, item])));
    const classes = pooled.classes.map(({ label }) => meanOf(byLabel.map((found) => found.get(label) ?? { label, precision: 0, recall: 0, f1: 0, support: 0 })));
    const share = (rows) => rows / repeats.length;
    const confusion = pooled.confusion && {
        ...pooled.confusion,
        counts: pooled.confusion.counts.map((row) => row.map(share)),
    };
    return {
        ...mean,
        classes,
        confusion,
        mistakes: pooled.mistakes.map((item) => ({ ...item, rows: share(item.rows) })),
        // Each repeat has thresholds and bins of its own.
        ranking: mean.ranking && { ...mean.ranking, curve: [], cutOff: undefined },
        calibration: mean.calibration && { ...mean.calibration, bins: [] },
    };
}

// EXTERNAL MODULE: ./src/metrics/pooling.ts
var pooling = __webpack_require__(76955);
// EXTERNAL MODULE: ./src/metrics/score-totals.ts + 1 modules
var score_totals = __webpack_require__(56932);
// EXTERNAL MODULE: ./src/metrics/scores.ts
var scores = __webpack_require__(93850);
// EXTERNAL MODULE: ./src/metrics/tally.ts
var tally = __webpack_require__(13907);
;// CONCATENATED MODULE: ./src/compare/sides/repeated.ts
// Several runs of one model as one side, whose every metric is the mean of theirs.








function meanMeasure(measures) {
    const { length } = measures;
    return {
        ...measures[0],
        value: (0,typed_arrays/* sumOf */.XN)(measures.map(({ value }) => value)) / length,
        exact: () => (0,fraction/* times */.Hn)(measures.map(({ exact }) => exact()).reduce(fraction/* plus */.tY), [1n, BigInt(length)]),
        slack: Math.max(...measures.map(({ slack }) => slack)),
    };
}
function describe(parts, classes, rowDetails) {
    const confusions = parts.flatMap((part) => part.confusions());
    // One row can give a rare answer in every repeat, so each is masked as the first repeat has it.
    const labels = rowDetails ? classes.labels : (0,tally/* maskRareAnswers */.iW)(classes.labels, confusions[0]);
    const all = (0,pooling/* pooled */.I)(confusions, [...labels.keys()]);
    const { columns, counts } = (0,confusion/* groupRows */.f)([all.truth, all.predicted], all.counts, labels.length);
    const merged = { ...all, truth: columns[0], predicted: columns[1], counts, weights: null };
    const positive = classes.positive !== null && parts[0].sizes[classes.positive] > 0 ? classes.positive : null;
    const each = parts.map((part, at) => {
        const { ranking, calibration } = part.describe(rowDetails);
        return (0,scores/* scoresOf */.x)(confusions[at], labels, positive, { ...score_totals/* NO_SCORES */.Sw, ranking, calibration });
    });
    return meanScores(each, (0,scores/* scoresOf */.x)(merged, labels, positive, score_totals/* NO_SCORES */.Sw));
}
/** One part is returned as it is. */
function repeatedSide(parts, classes) {
    const [first] = parts;
    if (parts.length === 1)
        return first;
    return {
        ...first,
        parts,
        repeats: parts.flatMap(({ repeats }) => repeats),
        confusions: () => parts.flatMap((part) => part.confusions()),
        measure(metric, code) {
            const measures = parts.map((part) => part.measure(metric, code));
            return measures.every((measure) => measure !== null) ? meanMeasure(measures) : null;
        },
        slices(column) {
            const each = parts.map((part) => part.slices(column));
            if (!each.every((slices) => slices !== null))
                return null;
            const at = (code) => {
                const sides = each.map((slices) => slices.at(code));
                return sides.every((side) => side !== null) ? repeatedSide(sides, classes) : null;
            };
            return { at, gone: each[0].gone };
        },
        describe: (rowDetails) => describe(parts, classes, rowDetails),
    };
}


/***/ }),

/***/ 58706:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ countedBaseline),
/* harmony export */   c: () => (/* binding */ pairsWith)
/* harmony export */ });
/* harmony import */ var _columns_id_keys_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93123);
/* harmony import */ var _columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(78862);
/* harmony import */ var _metrics_pooling_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(76955);
/* harmony import */ var _metrics_score_totals_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56932);
/* harmony import */ var _metrics_tally_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(13907);
/* harmony import */ var _model_rows_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(73916);
/* harmony import */ var _model_run_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(56092);
/* harmony import */ var _snapshot_corners_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15034);
/* harmony import */ var _align_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9402);
/* harmony import */ var _match_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96011);
/* harmony import */ var _counted_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46882);
/* harmony import */ var _repeated_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(17310);
// A baseline that is a snapshot, or predictions in the form of one.












function storedSlices(stored, column, run, sideOf) {
    const keys = column.values.map((value, code) => [...new Set([value, ...column.spellings[code]])].map(_columns_id_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN));
    return {
        at(code) {
            const parts = keys[code].flatMap((key) => stored.get(key) ?? []);
            return parts.length > 0 ? sideOf(parts) : null;
        },
        *gone() {
            const sizes = (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_7__/* .countCodes */ .wA)(column.codes, keys.length, (0,_model_rows_js__WEBPACK_IMPORTED_MODULE_8__/* .countsOf */ .mQ)((0,_model_run_js__WEBPACK_IMPORTED_MODULE_9__/* .repeatsOf */ .U)(run)[0]));
            const present = new Set(keys.filter((_, code) => sizes[code] > 0).flat());
            for (const [key, part] of stored)
                if (!present.has(key))
                    yield sideOf([part]);
        },
    };
}
/** Each repeat's totals under shared codes. Scores of another class than today's positive one are of no use. */
function totalsOf({ repeats, positive, figures }, { fromBaseline, positive: today }) {
    const isSameClass = positive !== null && fromBaseline[positive] === today;
    return repeats.map(({ confusion, scores }) => ({
        figures,
        confusion: (0,_metrics_pooling_js__WEBPACK_IMPORTED_MODULE_10__/* .pooled */ .I)([confusion], fromBaseline),
        scores: isSameClass ? scores : { ..._metrics_score_totals_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_SCORES */ .Sw, losses: scores.losses },
    }));
}
/** The baseline on the rows that it shares with the candidate, against today's truth and with today's weights. */
function onSharedRows(snapshot, totals, match, run, alignment) {
    const { rows, inBaseline, removed, relabelled, sameWeights } = match;
    const { truth, weights } = (0,_model_rows_js__WEBPACK_IMPORTED_MODULE_8__/* .pick */ .Up)({ ...(0,_model_run_js__WEBPACK_IMPORTED_MODULE_9__/* .repeatsOf */ .U)(run)[0], scores: null, losses: undefined }, rows);
    const totalsHold = removed + relabelled === 0 && sameWeights;
    const corners = (0,_snapshot_corners_js__WEBPACK_IMPORTED_MODULE_2__/* .unpackCorners */ .J)(match.corners);
    const parts = match.before.map((predicted, at) => {
        const known = totals[at];
        const own = totalsHold && run.slices.length === 0 ? undefined : snapshot.rows?.[at];
        const scores = own?.scores && (known.scores.ranking ?? known.scores.calibration) ? (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_7__/* .gather */ .kg)(own.scores, inBaseline) : null;
        // Losses were worked out against the old truth.
        const losses = own?.losses && relabelled === 0 ? (0,_model_rows_js__WEBPACK_IMPORTED_MODULE_8__/* .pick */ .Up)(own, inBaseline).losses : undefined;
        const answers = { kind: 'rows', truth, predicted, weights, scores, losses };
        const stored = { ...known.scores, corners: known.scores.corners ?? (known.scores.ranking && corners[at]) ?? null };
        // Stored weights may be shares, and stored sets count unknown labels by the old truth.
        const confusion = totalsHold && !weights && !known.confusion.sets ? known.confusion : undefined;
        return (0,_counted_js__WEBPACK_IMPORTED_MODULE_5__/* .countedSide */ .M)(answers, alignment, {
            figures: known.figures,
            rows,
            confusion,
            scores: totalsHold ? stored : undefined,
        });
    });
    return (0,_repeated_js__WEBPACK_IMPORTED_MODULE_6__/* .repeatedSide */ .Y)(parts, alignment);
}
/** A snapshot is matched once to learn whether its keys are needed, and then again to be compared. */
const lastMatched = new WeakMap();
function matchedWith(run, snapshot, settings) {
    const last = lastMatched.get(snapshot);
    if (last?.run === run && last.settings === settings)
        return last;
    const { labels, repeats } = snapshot;
    const alignment = (0,_align_js__WEBPACK_IMPORTED_MODULE_3__/* .alignLabels */ .v)(run, labels, (0,_metrics_tally_js__WEBPACK_IMPORTED_MODULE_11__/* .classSizes */ .Dq)(repeats[0].confusion, labels.length), settings);
    const matched = { run, settings, alignment, match: (0,_match_js__WEBPACK_IMPORTED_MODULE_4__/* .matchRows */ .l)(run, snapshot, alignment) };
    lastMatched.set(snapshot, matched);
    return matched;
}
function pairsWith(run, snapshot, settings) {
    return snapshot.kind === 'counted' && matchedWith(run, snapshot, settings).match.paired;
}
function countedBaseline(snapshot, run, settings) {
    const { repeats } = snapshot;
    const { alignment, match } = matchedWith(run, snapshot, settings);
    const isClass = Uint8Array.from(alignment.baselineSizes, (rows, code) => Number(rows > 0 || code === alignment.rest));
    const sliceSide = (parts) => (0,_counted_js__WEBPACK_IMPORTED_MODULE_5__/* .countedSide */ .M)((0,_metrics_pooling_js__WEBPACK_IMPORTED_MODULE_10__/* .pooled */ .I)(parts, alignment.fromBaseline), alignment, { isClass });
    const totals = totalsOf(snapshot, alignment);
    const parts = totals.map((known, at) => {
        const slices = (column) => {
            const stored = repeats[at].slices.get((0,_columns_id_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(column.name));
            return stored ? storedSlices(stored, column, run, sliceSide) : null;
        };
        return (0,_counted_js__WEBPACK_IMPORTED_MODULE_5__/* .countedSide */ .M)(known.confusion, alignment, { ...known, slices, isClass });
    });
    const shared = match.paired ? onSharedRows(snapshot, totals, match, run, alignment) : undefined;
    return { alignment, own: (0,_repeated_js__WEBPACK_IMPORTED_MODULE_6__/* .repeatedSide */ .Y)(parts, alignment), shared, match };
}


/***/ }),

/***/ 28943:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NJ: () => (/* binding */ unless),
/* harmony export */   Ng: () => (/* binding */ connect),
/* harmony export */   Ro: () => (/* binding */ hasStatus),
/* harmony export */   hD: () => (/* binding */ ApiError)
/* harmony export */ });
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61351);
/* harmony import */ var _store_retry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14135);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90108);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75864);
// The REST client. It retries what is safe to retry, and turns refusals into advice.




const ATTEMPTS = 5;
const TIMEOUT_MS = 120_000;
const LONGEST_WAIT_MS = 300_000;
class ApiError extends _text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo {
    status;
    /** A fault of GitHub's or the network's, after which a write may or may not have happened. */
    unclear;
    constructor(message, status) {
        super('github', message);
        this.status = status;
        this.unclear = status >= 500;
    }
}
/** How long GitHub asks us to wait, if this is a rate limit. */
function rateLimitWait(error) {
    const { status, response } = error;
    const headers = response?.headers ?? {};
    if (status !== 403 && status !== 429)
        return undefined;
    if (Number(headers['retry-after']) >= 0)
        return Number(headers['retry-after']) * 1000;
    if (headers['x-ratelimit-remaining'] === '0')
        return Math.max(0, Number(headers['x-ratelimit-reset']) * 1000 - Date.now() || 0) + 1000;
    return status === 429 || /rate limit/i.test((0,_text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)) ? 60_000 : undefined;
}
function adviceFor(error, status, method, url) {
    if (rateLimitWait(error) !== undefined)
        return 'The rate limit is used up. Re-run the job later.';
    if (status >= 500)
        return 'GitHub or the network is having trouble. Re-run the job.';
    if (status === 401)
        return 'Check `token`.';
    if (/\blocked\b/i.test((0,_text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)))
        return 'Unlock the conversation.';
    if (status !== 403 && status !== 404)
        return '';
    const scope = url.includes('/actions/') ? 'actions' : /\/(issues|pulls)\b/.test(url) ? 'pull-requests' : 'contents';
    return (`This needs \`${scope}: ${method === 'GET' ? 'read' : 'write'}\`. ` +
        'Give the job `permissions: { actions: read, contents: write, pull-requests: write }`. A pull request from a fork is read-only whatever that says.');
}
/** No answer at all counts as a fault of the server's. */
function statusOf(error) {
    return error.status ?? 500;
}
/** Without `address`, it is the repository of this run. */
function connect(token, address) {
    if (token === undefined)
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('bad-setting', '`token` is empty. Leave it out to use the token of the workflow.');
    const octokit = (0,_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .getOctokit */ .Q)(token, address && { baseUrl: address.baseUrl });
    octokit.hook.wrap('request', async (send, options) => {
        const { repeatable = true, timeout = TIMEOUT_MS } = options.request;
        const when = (error) => {
            const wait = rateLimitWait(error);
            return wait === undefined ? statusOf(error) >= 500 && repeatable : wait <= LONGEST_WAIT_MS && wait;
        };
        try {
            return await (0,_store_retry_js__WEBPACK_IMPORTED_MODULE_2__/* .retry */ .L)({ attempts: ATTEMPTS, when }, async () => {
                // Later hooks hold on to this very object, so it is changed in place.
                options.request = { ...options.request, signal: AbortSignal.timeout(timeout) };
                const response = await send(options);
                // Octokit hands over a body that broke off as text, which would pass for an empty list.
                if (typeof response.data === 'string' && response.status !== 204)
                    throw new Error('the reply broke off');
                return response;
            });
        }
        catch (error) {
            const status = statusOf(error);
            const request = `${options.method} ${new URL(octokit.request.endpoint(options).url).pathname}`;
            const reply = `GitHub answered ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(request)} with ${status} ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)((0,_text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error).split(' - http')[0])}.`;
            const message = `${reply} ${adviceFor(error, status, options.method, request)}`.trim();
            // A rate limit can come as a 403, which callers would take for a missing permission.
            throw new ApiError(message, rateLimitWait(error) === undefined ? status : 429);
        }
    });
    return { rest: octokit.rest, paginate: octokit.paginate, repo: address?.repo ?? _actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.repo };
}
function hasStatus(error, ...statuses) {
    return error instanceof ApiError && statuses.includes(error.status);
}
/** Undefined where GitHub answers with one of `statuses`. */
async function unless(statuses, request) {
    try {
        return await request;
    }
    catch (error) {
        if (hasStatus(error, ...statuses))
            return undefined;
        throw error;
    }
}


/***/ }),

/***/ 68764:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BF: () => (/* binding */ impliedCommentName),
/* harmony export */   px: () => (/* binding */ COMMENT_NAME_FILE),
/* harmony export */   vt: () => (/* binding */ commentName)
/* harmony export */ });
/* harmony import */ var _settings_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69551);
/* harmony import */ var _settings_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66894);
/* harmony import */ var _settings_table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22221);
/* harmony import */ var _config_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61348);




/** Tells the fork poster the name, where the report does not. */
const COMMENT_NAME_FILE = 'comment-name.txt';
function commentName(name, config) {
    const file = (0,_config_file_js__WEBPACK_IMPORTED_MODULE_3__/* .configPath */ .eQ)(config);
    return (0,_settings_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .textsOf */ .CB)(name).length > 0 || file === _settings_config_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_CONFIG */ .PV ? (0,_config_file_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)({ name }) : file;
}
function impliedCommentName(report) {
    return 'results' in report ? _settings_table_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTINGS */ .yy.name.default : report.name;
}


/***/ }),

/***/ 47318:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ keepComment)
/* harmony export */ });
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90108);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54285);
/* harmony import */ var _store_retry_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14135);
/* harmony import */ var _store_slug_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34350);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28943);
/* harmony import */ var _live_pull_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13377);
/* harmony import */ var _runner_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19373);
// One comment for each name, updated in place.







const CREATE_ATTEMPTS = 4;
function upsert({ rest, repo }, number, body, search, found) {
    const update = async ({ id }) => (await rest.issues.updateComment({ ...repo, comment_id: id, body })).data;
    const when = (error) => error instanceof _api_js__WEBPACK_IMPORTED_MODULE_2__/* .ApiError */ .hD && error.unclear;
    return (0,_store_retry_js__WEBPACK_IMPORTED_MODULE_5__/* .retry */ .L)({ attempts: CREATE_ATTEMPTS, when }, async (attempt) => {
        const [existing] = attempt === 1 ? found : await search();
        if (existing)
            return update(existing);
        // A create whose reply was lost may have happened, so it is repeated only after looking again.
        const { data: created } = await rest.issues.createComment({
            ...repo,
            issue_number: number,
            body,
            request: { repeatable: false },
        });
        // Two runs can both create. The later one gives way.
        const [first] = await search();
        if (!first || first.id === created.id)
            return created;
        await rest.issues.deleteComment({ ...repo, comment_id: created.id });
        return update(first);
    });
}
function callsForComment({ mode, status }) {
    if (mode === 'never' || status === 'skipped')
        return false;
    return mode === 'always' || (status !== 'pass' && status !== 'no-baseline');
}
/** Returns the comment's address. A comment that cannot be posted is a warning, and never changes the verdict. */
async function keepComment(api, { pull, name, document, runUrl, pageUrl, models }, live = (0,_live_pull_js__WEBPACK_IMPORTED_MODULE_3__/* .livePull */ .k)(api, pull.number)) {
    if (models.every(({ mode }) => mode === 'never'))
        return undefined;
    const marker = `<!-- f1-gate:${(0,_store_slug_js__WEBPACK_IMPORTED_MODULE_6__/* .slugOf */ .t)(name)} -->\n`;
    const body = marker + (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .toMarkdown */ .l6)(document, { limit: _report_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .COMMENT_LIMIT */ .W$ - marker.length, runUrl, pageUrl });
    try {
        const marked = (comments) => comments.filter((item) => item.body?.startsWith(marker.trim()));
        const search = () => live.comments().then(marked);
        const look = live.look();
        const [{ head }, found] = await Promise.all([look.pull, look.comments.then(marked)]);
        if (head.sha !== pull.head) {
            (0,_runner_js__WEBPACK_IMPORTED_MODULE_4__/* .log */ .Rm)('The pull request has a newer head, so the comment is left to its run.');
            return undefined;
        }
        // Even with on-failure, an old failure must not stay up once it is fixed.
        const mayCreate = models.some(callsForComment);
        return mayCreate || found.length > 0 ? (await upsert(api, pull.number, body, search, found)).html_url : undefined;
    }
    catch (error) {
        if (!(error instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo))
            throw error;
        (0,_runner_js__WEBPACK_IMPORTED_MODULE_4__/* .warn */ .R8)(`The comment could not be posted; the report is in the job summary. ${error.message}`);
        return undefined;
    }
}


/***/ }),

/***/ 61348:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   XE: () => (/* binding */ namesAtBase),
/* harmony export */   Xg: () => (/* binding */ readConfig),
/* harmony export */   eQ: () => (/* binding */ configPath),
/* harmony export */   wX: () => (/* binding */ namesIn)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _settings_config_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69551);
/* harmony import */ var _settings_parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66894);
/* harmony import */ var _settings_table_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22221);
/* harmony import */ var _store_tracked_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67521);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(90108);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(75864);
// The config file as a commit has it, through the API, so that a gate job needs no checkout.







function configPath(setting) {
    return node_path__WEBPACK_IMPORTED_MODULE_0___default().posix.normalize(setting ?? _settings_config_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_CONFIG */ .PV);
}
async function configIn(repository, blob, file) {
    return (0,_settings_config_js__WEBPACK_IMPORTED_MODULE_1__/* .parseConfig */ .o4)((await repository.blob(blob)).toString(), file);
}
async function readConfig(repository, commit, setting) {
    const file = configPath(setting);
    const blob = await (0,_store_tracked_files_js__WEBPACK_IMPORTED_MODULE_4__/* .blobAt */ .hb)(repository, commit, file);
    if (blob === undefined && setting !== undefined)
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo('no-file', `\`config\` names ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(setting)}, but the commit ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_6__/* .shortSha */ .Fu)(commit)} has no such file. Commit it, and give its path from the root of the repository.`);
    return { path: file, blob, config: blob === undefined ? null : await configIn(repository, blob, file) };
}
function nameOf({ name }) {
    return (0,_settings_parse_js__WEBPACK_IMPORTED_MODULE_2__/* .parseTable */ .M$)({ name: _settings_table_js__WEBPACK_IMPORTED_MODULE_3__/* .SETTINGS */ .yy.name }, { name }).name;
}
/** Every model that the file gates, also where the input `name` picks one. */
function namesIn(config, { name }) {
    return (0,_settings_config_js__WEBPACK_IMPORTED_MODULE_1__/* .modelsOf */ .Wh)(config, config?.models ? {} : { name }).models.map(nameOf);
}
/** The models of the file as `base` has it. None if that is the same file, or no file, or one that gated nothing. */
async function namesAtBase(repository, base, file, given) {
    const blob = await (0,_store_tracked_files_js__WEBPACK_IMPORTED_MODULE_4__/* .blobAt */ .hb)(repository, base, file.path);
    if (blob === undefined || blob === file.blob)
        return [];
    try {
        return namesIn(await configIn(repository, blob, file.path), given);
    }
    catch (error) {
        // The change that repairs a broken file must be able to pass.
        if (error instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo && error.code === 'bad-setting')
            return [];
        throw error;
    }
}


/***/ }),

/***/ 85015:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LG: () => (/* binding */ labelEvent),
/* harmony export */   RB: () => (/* binding */ workflowPath),
/* harmony export */   Tm: () => (/* binding */ runAttempt),
/* harmony export */   Vp: () => (/* binding */ runUrl),
/* harmony export */   eF: () => (/* binding */ pullEvent),
/* harmony export */   j_: () => (/* binding */ readEvent),
/* harmony export */   sV: () => (/* binding */ finishedRun),
/* harmony export */   wP: () => (/* binding */ deletesRef)
/* harmony export */ });
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61351);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90108);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75864);
// What started this run, as plain data.



const payload = () => _actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.payload;
function pullEvent() {
    const { pull_request: pull, action } = payload();
    if (_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.eventName !== 'pull_request' || !pull)
        return undefined;
    return {
        number: pull.number,
        head: pull.head.sha,
        baseRef: `refs/heads/${pull.base.ref}`,
        base: pull.base.sha,
        pushedAt: action === 'synchronize' ? pull.updated_at : undefined,
    };
}
function labelEvent() {
    const { pull_request: pull, action, label } = payload();
    if (_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.eventName !== 'pull_request' || !pull || !label)
        return undefined;
    const { sha: head, ref: branch, repo } = pull.head;
    return { label: label.name, added: action === 'labeled', head, branch, isFork: repo?.id !== pull.base.repo.id };
}
/** Such a run tests the tip of the default branch, under the name of another ref. */
function deletesRef() {
    return _actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.eventName === 'push' && payload().deleted === true;
}
/** The path in `owner/repository/path@ref`. Both the path and the ref can hold an @. */
function workflowPath() {
    return /^[^/]+\/[^/]+\/(.+?\.ya?ml)@/.exec(process.env.GITHUB_WORKFLOW_REF ?? '')?.[1] ?? '';
}
function finishedRun() {
    return _actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.eventName === 'workflow_run' ? payload().workflow_run : undefined;
}
function runAttempt() {
    return _actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.runAttempt || 1;
}
function runUrl(id = _actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.runId) {
    return `${_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.serverUrl}/${process.env.GITHUB_REPOSITORY ?? ''}/actions/runs/${id}`;
}
/** GITHUB_REF is sometimes empty on `release`. */
function testedRef() {
    const { release } = payload();
    return _actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.eventName === 'release' && release ? `refs/tags/${release.tag_name}` : _actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.ref;
}
function triggerOf(ref, defaultRef) {
    const { eventName } = _actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._;
    const { merge_group: group, before } = payload();
    const pull = pullEvent();
    if (pull)
        return { kind: 'pull-request', pull };
    if (eventName === 'merge_group' && group) {
        const number = /\/pr-(\d+)-[^/]*$/.exec(group.head_ref)?.[1];
        return { kind: 'merge-queue', base: group.base_sha, baseRef: group.base_ref, pull: Number(number) || undefined };
    }
    if (deletesRef())
        return { kind: 'repeat', isProtected: false };
    if (['push', 'release', 'workflow_dispatch'].includes(eventName) && ref.startsWith('refs/tags/'))
        return { kind: 'release', tag: (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .shortRef */ .m3)(ref) };
    const isProtected = ref === defaultRef || process.env.GITHUB_REF_PROTECTED === 'true';
    if (eventName === 'push')
        return { kind: 'push', before: /^0*$/.test(before ?? '') ? undefined : before, isProtected };
    if (eventName === 'workflow_dispatch' || eventName === 'schedule')
        return { kind: 'repeat', isProtected };
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('bad-setting', `There is no baseline to choose for the event ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(eventName)}. Run on \`pull_request\`, \`merge_group\`, \`push\`, \`release\`, \`workflow_dispatch\` or \`schedule\`.`);
}
async function readEvent({ rest, repo }) {
    const [{ data: repository }, { data }] = await Promise.all([
        // A re-run repeats the old event, from when the repository may still have been private.
        rest.repos.get(repo),
        // This also proves that contents can be read, so that a later 404 means "absent" and not "hidden from this token".
        rest.git.getCommit({ ...repo, commit_sha: _actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.sha }),
    ]);
    const defaultRef = `refs/heads/${repository.default_branch}`;
    const ref = testedRef();
    return {
        trigger: triggerOf(ref, defaultRef),
        ref,
        defaultRef,
        isPrivate: repository.private,
        commit: { sha: data.sha, parents: data.parents.map(({ sha }) => sha), date: data.committer.date },
        run: { id: _actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.runId, attempt: runAttempt(), job: _actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.job },
        workflow: workflowPath(),
    };
}


/***/ }),

/***/ 60097:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ jobsOf),
/* harmony export */   t: () => (/* binding */ logStatus)
/* harmony export */ });
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80481);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_readline__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28943);
/* harmony import */ var _runner_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19373);
// Which jobs of a run are gates. The API does not say which action a step used, a step can have any name, and uploads
// can be off. But every gate ends its log with its status, and a log belongs to one job.




/** The runner puts the time before each line. */
const STATUS_LINE = /^\S+ f1-gate status: ([a-z-]+)$/;
function logStatus(status) {
    (0,_runner_js__WEBPACK_IMPORTED_MODULE_3__/* .log */ .Rm)(`f1-gate status: ${status}`);
}
/** Undefined if the job has no log. */
async function statusesIn({ rest, repo }, id) {
    const request = { ...repo, job_id: id, request: { parseSuccessResponseBody: false } };
    const reply = await (0,_api_js__WEBPACK_IMPORTED_MODULE_2__/* .unless */ .NJ)([404, 410], rest.actions.downloadJobLogsForWorkflowRun(request));
    if (!reply)
        return undefined;
    const statuses = [];
    for await (const line of (0,node_readline__WEBPACK_IMPORTED_MODULE_0__.createInterface)({ input: node_stream__WEBPACK_IMPORTED_MODULE_1__.Readable.from(reply.data) }))
        statuses.push(...(STATUS_LINE.exec(line)?.slice(1) ?? []));
    return statuses;
}
/** The jobs of a finished attempt. */
async function jobsOf(api, runId, attempt) {
    const { rest, repo, paginate } = api;
    const all = await paginate(rest.actions.listJobsForWorkflowRun, {
        ...repo,
        run_id: runId,
        filter: 'all',
        per_page: 100,
    });
    all.sort((a, b) => (b.run_attempt ?? 1) - (a.run_attempt ?? 1));
    const jobs = [];
    for (const job of all.filter((item) => (item.run_attempt ?? 1) === attempt && item.conclusion !== 'skipped')) {
        // A job that did not run again has a new id, and its log can stay with the old one.
        const earlier = all.filter((item) => item.name === job.name && (item.run_attempt ?? 1) < attempt);
        let statuses;
        for (const { id } of [job, ...earlier])
            statuses ??= await statusesIn(api, id);
        jobs.push({ id: job.id, name: job.name, failed: job.conclusion !== 'success', statuses: statuses ?? [] });
    }
    return jobs;
}


/***/ }),

/***/ 13377:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ livePull)
/* harmony export */ });
/* harmony import */ var _store_ahead_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19964);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28943);
// A pull request as it is now. The labels and the comment share one look at it, if they come close together.


/** After this long, the head may have moved or another run may have commented. */
const FRESH_MS = 5000;
function livePull({ rest, repo, paginate }, number) {
    let us;
    let last;
    /** Anyone can paste a marker, so the author must be us. An app's token cannot ask who it is. */
    async function comments() {
        us ??= (0,_api_js__WEBPACK_IMPORTED_MODULE_0__/* .unless */ .NJ)([403, 404], rest.users.getAuthenticated());
        const listed = paginate(rest.issues.listComments, { ...repo, issue_number: number, per_page: 100 });
        const [reply, all] = await Promise.all([us, listed]);
        const login = reply?.data.login;
        return all.filter(({ user }) => (login === undefined ? user?.type === 'Bot' : user?.login === login));
    }
    return {
        number,
        comments,
        look() {
            if (last && Date.now() - last.at < FRESH_MS)
                return last;
            const pull = rest.pulls.get({ ...repo, pull_number: number }).then(({ data }) => data);
            last = { at: Date.now(), pull, comments: comments() };
            void (0,_store_ahead_js__WEBPACK_IMPORTED_MODULE_1__/* .ahead */ .U)(Promise.all([last.pull, last.comments]));
            return last;
        },
    };
}


/***/ }),

/***/ 50623:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ep: () => (/* binding */ conclude),
/* harmony export */   W_: () => (/* binding */ lenient),
/* harmony export */   g5: () => (/* binding */ failureOf)
/* harmony export */ });
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54285);
/* harmony import */ var _report_models_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72622);
/* harmony import */ var _settings_parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66894);
/* harmony import */ var _settings_table_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22221);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(75864);
/* harmony import */ var _gate_jobs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60097);
/* harmony import */ var _runner_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(19373);







function failureOf(name, message) {
    return { schema: 1, status: 'error', name, message };
}
/** One setting of a model that may have a mistake in any. Where this one is wrong, it is its default. */
function lenient(written, key) {
    try {
        return (0,_settings_parse_js__WEBPACK_IMPORTED_MODULE_2__/* .parseTable */ .M$)(_settings_table_js__WEBPACK_IMPORTED_MODULE_3__/* .ACTION_SETTINGS */ .$R, { [key]: written[key] })[key];
    }
    catch {
        return (0,_settings_parse_js__WEBPACK_IMPORTED_MODULE_2__/* .parseTable */ .M$)(_settings_table_js__WEBPACK_IMPORTED_MODULE_3__/* .ACTION_SETTINGS */ .$R, {})[key];
    }
}
function failuresIn(report) {
    if (!(0,_report_models_js__WEBPACK_IMPORTED_MODULE_1__/* .isResult */ .aI)(report))
        return report.message;
    return report.gates
        .filter(({ passed }) => !passed)
        .map(({ message }) => message)
        .join(' ');
}
/** Annotates the run, and fails the step if any model calls for that. */
function conclude(outcomes) {
    for (const { written, report, unrecorded } of outcomes) {
        const { status, name } = report;
        const about = outcomes.length > 1 ? `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(name)}: ` : '';
        // One line for each model: a label can matter to one whose status is not the worst.
        (0,_gate_jobs_js__WEBPACK_IMPORTED_MODULE_4__/* .logStatus */ .t)(status);
        if (report.status === 'no-baseline')
            (0,_runner_js__WEBPACK_IMPORTED_MODULE_5__/* .warn */ .R8)(`${about}Nothing was compared. ${report.origin}.`);
        if (status === 'error')
            (0,_runner_js__WEBPACK_IMPORTED_MODULE_5__/* .failStep */ .vy)(about + failuresIn(report));
        if (status === 'fail')
            (lenient(written, 'failOnRegression') ? _runner_js__WEBPACK_IMPORTED_MODULE_5__/* .failStep */ .vy : _runner_js__WEBPACK_IMPORTED_MODULE_5__/* .warn */ .R8)(about + failuresIn(report));
        if (status === 'accepted')
            (0,_runner_js__WEBPACK_IMPORTED_MODULE_5__/* .warn */ .R8)(`${about}Accepted: ${failuresIn(report)}`);
        if (unrecorded === undefined)
            continue;
        (0,_runner_js__WEBPACK_IMPORTED_MODULE_5__/* .writeSummary */ .Sy)(`### ❌ ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)(about + unrecorded)}`);
        (0,_runner_js__WEBPACK_IMPORTED_MODULE_5__/* .setOutputs */ .n0)({ status: 'error' });
        (0,_runner_js__WEBPACK_IMPORTED_MODULE_5__/* .failStep */ .vy)(about + unrecorded);
    }
}


/***/ }),

/***/ 19869:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: () => (/* binding */ restRepository)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/store/repository.ts
var repository = __webpack_require__(57209);
// EXTERNAL MODULE: ./src/store/retry.ts
var retry = __webpack_require__(14135);
// EXTERNAL MODULE: ./src/github/api.ts
var github_api = __webpack_require__(28943);
;// CONCATENATED MODULE: ./src/github/remembered.ts
/** Asks once for each id. What failed or was not found is asked for again, since it may yet arrive. */
function remembered(ask, keeps = (value) => value !== undefined) {
    const answers = new Map();
    const answerFor = async (...ids) => {
        const key = ids.join();
        const answer = answers.get(key) ?? ask(...ids);
        answers.set(key, answer);
        if (!(await answer.then(keeps, () => false)))
            answers.delete(key);
        return answer;
    };
    return Object.assign(answerFor, {
        learn: (value, ...ids) => void answers.set(ids.join(), Promise.resolve(value)),
        forget: (...ids) => void answers.delete(ids.join()),
    });
}

;// CONCATENATED MODULE: ./src/github/repository.ts
// The repository through GitHub's REST API.





/** After a force push, GitHub may no longer know a commit. */
const GONE = [404, 422];
/** GitHub sometimes answers 422 for an object that it has only just made. */
const UNTIL_OBJECTS_ARRIVE = { attempts: 4, when: (error) => (0,github_api/* hasStatus */.Ro)(error, 422) };
/** Any part of a snapshot fits. */
const LARGEST_KEPT_BLOB = 2 ** 25;
/** A comparison lists no more. */
const MOST_COMPARED_FILES = 300;
function itemsOf(tree) {
    return tree.map(({ path, sha, type }) => ({ path, sha, type: type }));
}
async function listCommits({ rest, repo }, ref, most) {
    const listed = await (0,github_api/* unless */.NJ)(GONE, rest.repos.listCommits({ ...repo, sha: ref, per_page: most }));
    return (listed?.data ?? []).map(({ sha, parents, commit }) => ({
        sha,
        parents: parents.map((parent) => parent.sha),
        date: commit.committer?.date ?? '',
    }));
}
async function commitFiles({ rest, repo }, branch, parent, message, files) {
    const parents = parent === undefined ? [] : [parent.commit];
    const { data: tree } = await (0,retry/* retry */.L)(UNTIL_OBJECTS_ARRIVE, () => rest.git.createTree({
        ...repo,
        base_tree: parent?.tree,
        tree: files.map((file) => ({ ...file, mode: '100644', type: 'blob' })),
    }));
    const { data: { sha }, } = await (0,retry/* retry */.L)(UNTIL_OBJECTS_ARRIVE, () => rest.git.createCommit({ ...repo, message, tree: tree.sha, parents }));
    try {
        if (parent === undefined)
            await rest.git.createRef({ ...repo, ref: `refs/heads/${branch}`, sha });
        else
            await rest.git.updateRef({ ...repo, ref: `heads/${branch}`, sha, force: false });
        return { landed: true };
    }
    catch (error) {
        if ((0,github_api/* hasStatus */.Ro)(error, 409, 422))
            return { landed: false, refusal: error.message };
        throw error;
    }
}
async function blobAt({ rest, repo }, learn, ref, path) {
    const data = (await (0,github_api/* unless */.NJ)([404], rest.repos.getContent({ ...repo, ref, path })))?.data;
    if (!data || Array.isArray(data) || data.type === 'submodule')
        return undefined;
    if (data.type === 'file')
        learn.bytes(Buffer.from(data.content, 'base64'));
    return data.sha;
}
async function advanceSince({ rest, repo }, learn, commit, branch) {
    const request = { ...repo, basehead: `${commit}...refs/heads/${branch}` };
    const data = (await (0,github_api/* unless */.NJ)(GONE, rest.repos.compareCommitsWithBasehead(request)))?.data;
    if (data?.status === 'identical')
        return { tip: commit, files: [] };
    if (data?.status !== 'ahead' || data.commits.length !== data.total_commits)
        return undefined;
    const { commits, files } = data;
    if (!files || files.length >= MOST_COMPARED_FILES)
        return undefined;
    const parents = new Set(commits.flatMap((item) => item.parents.map(({ sha }) => sha)));
    const tip = commits.find(({ sha }) => !parents.has(sha));
    learn.treeOf(tip.sha, tip.commit.tree.sha);
    const items = [];
    for (const { filename: path, sha, status, patch } of files) {
        if (!sha || (status !== 'added' && status !== 'modified'))
            return undefined;
        items.push({ path, sha, type: 'blob' });
        // The patch of a file of one line holds all of it.
        const line = patch?.split('\n').find((text) => text.startsWith('+'));
        if (line)
            learn.bytes(Buffer.from(line.slice(1)));
    }
    return { tip: tip.sha, files: items };
}
/** Callers share the answers that it remembers, so they must not change them. */
function restRepository(api) {
    const { rest, repo } = api;
    const branchTip = async (branch) => (await (0,github_api/* unless */.NJ)([404], rest.git.getRef({ ...repo, ref: `heads/${branch}` })))?.data.object.sha;
    const seenTip = remembered(async (branch) => ({ commit: await branchTip(branch), at: Date.now() }));
    const treeOf = remembered(async (commit) => (await rest.git.getCommit({ ...repo, commit_sha: commit })).data.tree.sha);
    // Always base64: other media types are decoded as text.
    const blob = remembered(async (sha) => Buffer.from((await rest.git.getBlob({ ...repo, file_sha: sha })).data.content, 'base64'), (bytes) => bytes.length <= LARGEST_KEPT_BLOB);
    const learn = {
        // Bytes are kept under their own hash, so those of a file that came cut short are never taken for it.
        bytes(bytes) {
            blob.learn(bytes, (0,external_node_crypto_.createHash)('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex'));
        },
        treeOf(commit, tree) {
            treeOf.learn(tree, commit);
        },
    };
    return {
        commit: remembered(async (sha) => {
            const data = (await (0,github_api/* unless */.NJ)(GONE, rest.git.getCommit({ ...repo, commit_sha: sha })))?.data;
            return data && { sha: data.sha, parents: data.parents.map((parent) => parent.sha), date: data.committer.date };
        }),
        resolve: async (ref) => (await listCommits(api, ref, 1))[0]?.sha,
        branchTip,
        seenTip,
        advanceSince: (...query) => advanceSince(api, learn, ...query),
        history: remembered((sha) => listCommits(api, sha, repository/* HISTORY_PAGE */.L), (commits) => commits.length > 0),
        compare: remembered(async (base, head) => {
            // Only the first page lists the changed files, which is the slow part.
            const request = { ...repo, basehead: `${base}...${head}`, per_page: 1, page: 2 };
            const data = (await (0,github_api/* unless */.NJ)(GONE, rest.repos.compareCommitsWithBasehead(request)))?.data;
            return data && { mergeBase: data.merge_base_commit.sha, ahead: data.ahead_by };
        }),
        tree: remembered(async (sha) => {
            const { data } = await rest.git.getTree({ ...repo, tree_sha: sha });
            learn.treeOf(sha, data.sha);
            return itemsOf(data.tree);
        }),
        files: remembered(async (sha) => {
            const { tree, truncated } = (await rest.git.getTree({ ...repo, tree_sha: sha, recursive: 'true' })).data;
            return truncated ? undefined : itemsOf(tree).filter(({ type }) => type !== 'tree');
        }),
        blob,
        blobAt: remembered((commit, path) => blobAt(api, learn, commit, path), () => true),
        writeBlob: async (bytes) => (await rest.git.createBlob({ ...repo, content: bytes.toString('base64'), encoding: 'base64' })).data.sha,
        async commitFiles(branch, parent, message, files) {
            const base = parent === undefined ? undefined : { commit: parent, tree: await treeOf(parent) };
            return commitFiles(api, branch, base, message, files).finally(() => {
                seenTip.forget(branch);
            });
        },
    };
}


/***/ }),

/***/ 19373:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jt: () => (/* binding */ SUMMARY_LIMIT),
/* harmony export */   R8: () => (/* binding */ warn),
/* harmony export */   Rm: () => (/* binding */ log),
/* harmony export */   Sy: () => (/* binding */ writeSummary),
/* harmony export */   n0: () => (/* binding */ setOutputs),
/* harmony export */   pz: () => (/* binding */ inputsFor),
/* harmony export */   vh: () => (/* binding */ isEnterpriseServer),
/* harmony export */   vy: () => (/* binding */ failStep),
/* harmony export */   yy: () => (/* binding */ temporaryFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91659);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75864);
/* harmony import */ var _settings_table_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22221);
// Inputs, outputs, the log and the job summary.






/** A summary over 1 MiB is dropped whole, and a character can take three bytes. */
const SUMMARY_LIMIT = 340_000;
function inputsFor(table) {
    const read = (key, { shape }) => shape === 'list' ? _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .getMultilineInput */ .q3((0,_settings_table_js__WEBPACK_IMPORTED_MODULE_4__/* .flagName */ .GI)(key)) : _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .getInput */ .V4((0,_settings_table_js__WEBPACK_IMPORTED_MODULE_4__/* .flagName */ .GI)(key));
    return Object.fromEntries(Object.entries(table).map(([key, setting]) => [key, read(key, setting)]));
}
function setOutputs(outputs) {
    for (const [name, value] of Object.entries(outputs))
        _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .setOutput */ .uH(name, value ?? '');
}
function log(text) {
    _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .info */ .pq((0,_text_prose_js__WEBPACK_IMPORTED_MODULE_5__/* .logSafe */ .sN)(text));
}
function warn(message) {
    _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .warning */ .$e((0,_text_prose_js__WEBPACK_IMPORTED_MODULE_5__/* .logSafe */ .sN)(message));
}
function failStep(message) {
    _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .setFailed */ .C1((0,_text_prose_js__WEBPACK_IMPORTED_MODULE_5__/* .logSafe */ .sN)(message));
}
function writeSummary(markdown) {
    const file = process.env.GITHUB_STEP_SUMMARY;
    if (file)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(file, `${markdown}\n`);
}
/** Enterprise Server has no artifacts that can be written or read during a run. */
function isEnterpriseServer() {
    const { hostname } = new URL(process.env.GITHUB_SERVER_URL ?? 'https://github.com');
    return !/^github\.com$|\.(ghe\.com|localhost)$/.test(hostname);
}
/** Outside the workspace, and emptied by the runner when the job ends. */
function temporaryFolder() {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(process.env.RUNNER_TEMP ?? (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'f1-gate-'));
}


/***/ }),

/***/ 46074:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Sh: () => (/* binding */ actionSettings),
  Zw: () => (/* binding */ jobOf),
  s: () => (/* binding */ setUp),
  M4: () => (/* binding */ topLevel)
});

// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js
var github = __webpack_require__(61351);
// EXTERNAL MODULE: ./src/pipeline/together.ts
var together = __webpack_require__(91626);
// EXTERNAL MODULE: ./src/settings/config.ts
var settings_config = __webpack_require__(69551);
// EXTERNAL MODULE: ./src/settings/parse.ts
var parse = __webpack_require__(66894);
// EXTERNAL MODULE: ./src/settings/table.ts
var table = __webpack_require__(22221);
// EXTERNAL MODULE: ./src/store/ahead.ts
var ahead = __webpack_require__(19964);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/text/prose.ts
var prose = __webpack_require__(75864);
// EXTERNAL MODULE: ./src/github/api.ts
var github_api = __webpack_require__(28943);
;// CONCATENATED MODULE: ./src/github/labels.ts

/** The first run of a pull request that is opened with the label starts a moment after it was labelled. */
const OPENING_MS = 60_000;
const timeOf = (text = '') => Date.parse(text) || 0;
/** A commit's date can be any time before it was pushed, so its first run counts too. */
async function headArrival({ rest, repo }, head, openedAt) {
    const [commit, runs] = await Promise.all([
        rest.git.getCommit({ ...repo, commit_sha: head }),
        (0,github_api/* unless */.NJ)([403, 404], rest.actions.listWorkflowRunsForRepo({ ...repo, head_sha: head, event: 'pull_request', per_page: 100 })),
    ]);
    const firstRun = Math.min(...(runs?.data.workflow_runs ?? []).map((run) => Date.parse(run.created_at)));
    return Math.max(timeOf(commit.data.committer.date), Number.isFinite(firstRun) && firstRun > Date.parse(openedAt) + OPENING_MS ? firstRun : 0);
}
async function readLabels(api, own, number, matters, pushedAt) {
    const { rest, repo, paginate } = api;
    const pull = own?.number === number ? await own.look().pull : (await rest.pulls.get({ ...repo, pull_number: number })).data;
    const names = pull.labels.map(({ name }) => name).filter((name) => matters(name));
    if (names.length === 0)
        return [];
    const [events, arrived] = await Promise.all([
        paginate(rest.issues.listEvents, { ...repo, issue_number: number, per_page: 100 }),
        headArrival(api, pull.head.sha, pull.created_at),
    ]);
    const forcePushes = events.filter(({ event }) => event === 'head_ref_force_pushed').map((item) => item.created_at);
    const arrival = Math.max(arrived, ...[pushedAt, ...forcePushes].map((time) => timeOf(time)));
    const addedSince = events.flatMap((item) => item.event === 'labeled' && 'label' in item && Date.parse(item.created_at) >= arrival
        ? [item.label.name.toLowerCase()]
        : []);
    return names.map((name) => ({ name, lapsed: !addedSince.includes(name.toLowerCase()) }));
}

// EXTERNAL MODULE: ./src/github/snapshot-artifact.ts
var snapshot_artifact = __webpack_require__(65942);
;// CONCATENATED MODULE: ./src/github/ci.ts
// Runs, pull requests and tags through GitHub's REST API.






const PAGE = 100;
/** GitHub lists no more releases than this, and no more runs for a filter. */
const MOST_PAGES = 10;
function stateOf({ status, conclusion }) {
    if (status !== 'completed')
        return 'running';
    if (conclusion === 'success' || conclusion === 'skipped')
        return 'succeeded';
    return conclusion === 'cancelled' ? 'cancelled' : 'failed';
}
async function listRuns({ rest, repo }, workflow, filter, page = 1) {
    try {
        const { data } = await rest.actions.listWorkflowRuns({
            ...repo,
            workflow_id: external_node_path_default().posix.basename(workflow),
            ...('commit' in filter ? { head_sha: filter.commit } : filter),
            exclude_pull_requests: true,
            per_page: PAGE,
            page,
        });
        const runs = data.workflow_runs
            // A fork that was deleted is null.
            .filter((run) => run.head_repository?.id === run.repository.id)
            .map((run) => ({
            id: run.id,
            event: run.event,
            commit: run.head_sha,
            branch: run.head_branch ?? '',
            createdAt: run.created_at,
            state: stateOf(run),
        }));
        return { runs, hasMore: page < MOST_PAGES && page * PAGE < data.total_count };
    }
    catch (error) {
        if ((0,github_api/* hasStatus */.Ro)(error, 403))
            return null;
        if ((0,github_api/* hasStatus */.Ro)(error, 404))
            return { runs: [], hasMore: false };
        throw error;
    }
}
async function pullsOf({ rest, repo }, commit) {
    const request = { ...repo, commit_sha: commit, per_page: PAGE };
    const listed = await (0,github_api/* unless */.NJ)([422], rest.repos.listPullRequestsAssociatedWithCommit(request));
    return (listed?.data ?? []).map(({ number, head, base, state, merged_at: mergedAt }) => ({
        number,
        head: head.sha,
        baseBranch: base.ref,
        state: mergedAt ? 'merged' : state === 'open' ? 'open' : 'closed',
    }));
}
async function preReleases({ rest, repo }) {
    const tags = [];
    for (let page = 1; page <= MOST_PAGES; page++) {
        const { data } = await rest.repos.listReleases({ ...repo, per_page: PAGE, page });
        tags.push(...data.filter(({ prerelease }) => prerelease).map((release) => release.tag_name));
        if (data.length < PAGE)
            break;
    }
    return tags;
}
/** `scratch` is a folder for downloads, and `own` the pull request that this run comments on. */
function restCi(api, scratch, own) {
    const { rest, repo, paginate } = api;
    return {
        runs: (...query) => listRuns(api, ...query),
        workflowOf: async (id) => (await (0,github_api/* unless */.NJ)([403, 404], rest.actions.getWorkflowRun({ ...repo, run_id: id })))?.data.path,
        uploadedSnapshot: (id, name) => (0,snapshot_artifact/* downloadSnapshot */.F)(api, id, name, scratch),
        pullsOf: (commit) => pullsOf(api, commit),
        labels: (...query) => readLabels(api, own, ...query),
        tags: async (prefix) => (await paginate(rest.git.listMatchingRefs, { ...repo, ref: `tags/${prefix}` })).map(({ ref }) => (0,prose/* shortRef */.m3)(ref)),
        async recentTags() {
            const { data } = await rest.repos.listTags({ ...repo, per_page: PAGE });
            return data.map(({ name, commit }) => ({ name, commit: commit.sha }));
        },
        preReleases: () => preReleases(api),
        now: Date.now,
        sleep: (milliseconds, signal) => (0,promises_.setTimeout)(milliseconds, undefined, { signal }),
    };
}

// EXTERNAL MODULE: ./src/github/config-file.ts
var config_file = __webpack_require__(61348);
// EXTERNAL MODULE: ./src/github/event.ts
var github_event = __webpack_require__(85015);
// EXTERNAL MODULE: ./src/github/repository.ts + 1 modules
var github_repository = __webpack_require__(19869);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/pipeline/base-settings.ts
var base_settings = __webpack_require__(71471);
;// CONCATENATED MODULE: ./src/github/run-artifacts.ts
// This run's artifacts. However many models ask, they are listed once and each is downloaded once.



const DOWNLOADS_AT_ONCE = 4;
function runArtifacts(api, runId, scratch) {
    const load = (0,base_settings/* once */.Oo)(async () => {
        const tools = await Promise.all(/* import() */[__webpack_require__.e(663), __webpack_require__.e(616)]).then(__webpack_require__.bind(__webpack_require__, 4616));
        return { tools, listed: await tools.listArtifacts(api, runId) };
    });
    const inTurn = (0,p_limit/* default */.A)(DOWNLOADS_AT_ONCE);
    const roots = new Map();
    async function download(artifact) {
        const folder = external_node_path_default().join(scratch, `artifact-${artifact.id}`);
        await (await load()).tools.unpackArtifact(api, artifact, folder);
        return { path: folder, prefix: `${artifact.name}/` };
    }
    return {
        list: load,
        async has(pattern) {
            const { tools, listed } = await load();
            return tools.artifactsFitting(listed, pattern).length > 0;
        },
        async unpack(pattern) {
            const { tools, listed } = await load();
            const unpacked = [];
            for (const artifact of tools.chooseArtifacts(listed, pattern)) {
                if (!roots.has(artifact))
                    roots.set(artifact, inTurn(download, artifact));
                unpacked.push(await roots.get(artifact));
            }
            return unpacked;
        },
    };
}

// EXTERNAL MODULE: ./src/github/runner.ts
var runner = __webpack_require__(19373);
;// CONCATENATED MODULE: ./src/github/setup.ts
// What the models of a step share, and each one's own settings.












function actionSettings(written) {
    const inputs = (0,parse/* parseTable */.M$)(table/* ACTION_SETTINGS */.$R, (0,settings_config/* keysFor */.qm)(table/* ACTION_SETTINGS */.$R, written));
    return { ...inputs, upload: inputs.upload && !(0,runner/* isEnterpriseServer */.vh)(), record: (0,github_event/* deletesRef */.wP)() ? false : inputs.record };
}
/** The settings that belong to no one model. */
function topLevel({ config }, given) {
    return (0,settings_config/* modelsOf */.Wh)(config && { ...config, models: null }, given).models[0];
}
/** Asks for what the inputs alone say will be needed, without waiting for the config file. */
function startEarly(repository, artifacts, given) {
    const { command, artifact, storeBranch } = actionSettings(given);
    if (command !== 'gate')
        return;
    const isUnset = (key) => (0,parse/* textsOf */.CB)(given[key]).length === 0;
    if (isUnset('baseline'))
        void (0,ahead/* ahead */.U)(repository.seenTip?.(storeBranch));
    // With neither input the config file names the predictions, and those are mostly in artifacts.
    if ((artifact !== undefined || isUnset('predictions')) && !(0,runner/* isEnterpriseServer */.vh)())
        void (0,ahead/* ahead */.U)(artifacts.list());
}
async function setUp(api, given, config, scratch, pull) {
    const repository = (0,github_repository/* restRepository */.l)(api);
    const artifacts = runArtifacts(api, github/* context */._.runId, scratch);
    startEarly(repository, artifacts, given);
    const [event, file] = await (0,together/* together */.b)(() => (0,github_event/* readEvent */.j_)(api), () => (0,config_file/* readConfig */.Xg)(repository, github/* context */._.sha, config));
    const surroundings = { repository, ci: restCi(api, scratch, pull), event, configFile: file.path, warn: runner/* warn */.R8 };
    return { api, scratch, artifacts, surroundings, file, given, ...(0,settings_config/* modelsOf */.Wh)(file.config, given) };
}
function jobOf({ surroundings }, written) {
    const inputs = actionSettings(written);
    return {
        ...surroundings,
        inputs,
        settings: (0,parse/* parseSettings */.P$)((0,settings_config/* keysFor */.qm)(table/* SETTINGS */.yy, written), !surroundings.event.isPrivate),
    };
}


/***/ }),

/***/ 65942:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ downloadSnapshot),
/* harmony export */   e: () => (/* binding */ uploadSnapshot)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28943);
/* harmony import */ var _upload_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82915);
// A run's snapshot as an artifact, which serves the changes built on a commit that is not in the store.




const KIND = 'snapshot';
const FILE = 'model.snapshot';
function uploadSnapshot(uploads, model, { main, keys }) {
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(uploads.scratch, 'upload-'));
    const file = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, FILE);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, main);
    if (keys)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(file, keys);
    return uploads.upload({ name: uploads.nameFor(KIND, model), folder, files: [file], options: { compressionLevel: 0 } }, 'The snapshot could not be uploaded, so only the store can give this result to changes built on this commit.');
}
async function downloadSnapshot(api, runId, model, scratch) {
    const { listArtifacts, unpackArtifact } = await Promise.all(/* import() */[__webpack_require__.e(663), __webpack_require__.e(616)]).then(__webpack_require__.bind(__webpack_require__, 4616));
    const newest = ((await (0,_api_js__WEBPACK_IMPORTED_MODULE_2__/* .unless */ .NJ)([403, 404], listArtifacts(api, runId))) ?? [])
        .map((artifact) => ({ artifact, attempt: (0,_upload_names_js__WEBPACK_IMPORTED_MODULE_3__/* .attemptIn */ .XZ)(artifact.name, KIND, model) ?? 0 }))
        .filter(({ attempt }) => attempt > 0)
        .sort((a, b) => a.attempt - b.attempt)
        .at(-1)?.artifact;
    if (!newest || newest.expired)
        return undefined;
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(scratch, 'uploaded-'));
    try {
        await unpackArtifact(api, newest, folder);
    }
    catch (error) {
        if ((0,_api_js__WEBPACK_IMPORTED_MODULE_2__/* .hasStatus */ .Ro)(error, 404, 410))
            return undefined;
        throw error;
    }
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, FILE));
}


/***/ }),

/***/ 83858:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runStep: () => (/* binding */ runStep)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/settings/config.ts
var settings_config = __webpack_require__(69551);
// EXTERNAL MODULE: ./src/settings/parse.ts
var parse = __webpack_require__(66894);
// EXTERNAL MODULE: ./src/settings/table.ts
var table = __webpack_require__(22221);
// EXTERNAL MODULE: ./src/text/errors.ts
var errors = __webpack_require__(90108);
// EXTERNAL MODULE: ./src/github/api.ts
var github_api = __webpack_require__(28943);
// EXTERNAL MODULE: ./src/github/comment.ts
var github_comment = __webpack_require__(47318);
// EXTERNAL MODULE: ./src/github/comment-name.ts
var comment_name = __webpack_require__(68764);
// EXTERNAL MODULE: ./src/github/event.ts
var github_event = __webpack_require__(85015);
// EXTERNAL MODULE: ./src/metrics/fraction.ts
var fraction = __webpack_require__(63891);
// EXTERNAL MODULE: ./src/metrics/overall.ts
var overall = __webpack_require__(72792);
// EXTERNAL MODULE: ./src/model/rows.ts
var model_rows = __webpack_require__(73916);
;// CONCATENATED MODULE: ./src/compare/sides/side.ts
/** The number of rows that a metric is about: those of its class, or all. */
function supportFor({ rows, sizes }, { covers }, code) {
    return covers === 'all' ? rows : sizes[code];
}

;// CONCATENATED MODULE: ./src/compare/change.ts
// How a metric moved from the baseline to the candidate, or what keeps that from being told.




function breaksBound({ exact, slack }, kind, bound) {
    const beyond = kind === 'floor' ? (0,fraction/* minus */.Rd)((0,fraction/* decimal */._)(bound), exact()) : (0,fraction/* minus */.Rd)(exact(), (0,fraction/* decimal */._)(bound));
    return (0,fraction/* exceeds */.Or)(beyond, (0,fraction/* decimal */._)(slack));
}
/** Two rates that were rounded alike are compared as printed. Otherwise only the coarser one's rounding is excused. */
function roundingBetween({ decimals: a = Infinity }, { decimals: b = Infinity }) {
    return a === b ? 0 : 0.5 * 10 ** -Math.min(a, b);
}
function movementBetween(baseline, candidate) {
    const slack = (0,fraction/* decimal */._)(baseline.slack + candidate.slack + roundingBetween(baseline, candidate));
    const [before, after] = [baseline.exact(), candidate.exact()];
    const moves = { drop: (0,fraction/* minus */.Rd)(before, after), rise: (0,fraction/* minus */.Rd)(after, before) };
    return {
        baseline: baseline.value,
        candidate: candidate.value,
        delta: (0,fraction/* exceeds */.Or)((0,fraction/* magnitude */.VO)(moves.drop), slack) ? candidate.value - baseline.value : 0,
        goesPast: ({ kind, limit, relative }) => (0,fraction/* exceeds */.Or)((0,fraction/* minus */.Rd)(moves[kind], slack), relative ? (0,fraction/* times */.Hn)((0,fraction/* decimal */._)(limit), (0,fraction/* magnitude */.VO)(before)) : (0,fraction/* decimal */._)(limit)),
    };
}
/** The baseline's classes of at least this many rows that today's truth lacks. */
function goneClasses({ labels, classCount, baseline }, rows) {
    return labels.filter((_, code) => code > classCount && baseline.own.sizes[code] >= rows);
}
/** Paired rows take today's truth, on which a baseline that knew a class by another name would score 0. */
function renamingIn(sides, metric, code) {
    const { own, match, pair } = sides.baseline;
    if (metric.covers === 'class')
        return own.sizes[code] === 0 ? { reason: 'baseline-lacks-class' } : null;
    if (!match.paired || match.relabelled === 0 || metric === overall/* nonAnswers */.pb)
        return null;
    const classes = goneClasses(sides, 1);
    const hasNewClass = classes.length > 0 && pair.baseline.sizes.some((rows, other) => rows > 0 && own.sizes[other] === 0);
    return hasNewClass ? { reason: 'classes-renamed', classes } : null;
}
function whyUnmeasured({ baseline }, metric, code) {
    if (metric.needs === 'figures' || baseline.own.rows === 0)
        return 'baseline-lacks-figure';
    if (metric.needs === 'counts')
        return 'baseline-lacks-counts';
    return baseline.own.measure(metric, code) ? 'scores-of-other-rows' : 'baseline-lacks-scores';
}
const FEWEST_REPEATS = 3;
function isExcusable({ paired, baseline, candidate }, metric, code) {
    if (baseline.parts ?? candidate.parts)
        return baseline.repeats.length >= FEWEST_REPEATS && metric.needs !== 'figures';
    const sizes = metric === overall/* nonAnswers */.pb
        ? [candidate.rows]
        : metric.covers === 'class'
            ? [candidate.sizes[code]]
            : candidate.sizes.filter((rows) => rows > 0);
    return paired && metric.needs === 'counts' && sizes.every((rows) => rows >= model_rows/* ENOUGH_ROWS */.hf);
}
/** Unpaired sides each keep their own weights, and their own kind of labels. */
function mismatchIn({ paired, baseline, candidate }) {
    const [before, now] = [baseline.repeats[0], candidate.repeats[0]];
    if (before && now && (0,model_rows/* hasLabelSets */.W3)(before) !== (0,model_rows/* hasLabelSets */.W3)(now))
        return { reason: 'sets-against-labels' };
    return !paired && baseline.isWeighted !== candidate.isWeighted ? { reason: 'weighted-against-unweighted' } : null;
}
/** Apart, so that what it keeps for later is the interval's rows and not both sides' tallies. */
function deferred(intervals, metric, code) {
    return (level, among) => intervals(metric, code, level, among);
}
/** There must be a baseline. */
function changeIn(sides, { slice, pair }, metric, code, leastRows = model_rows/* ENOUGH_ROWS */.hf) {
    if (!pair)
        return renamingIn(sides, metric, code) ?? { reason: 'baseline-lacks-slice' };
    // Figures know nothing of classes or rows.
    if (metric.needs !== 'figures' && pair.baseline.rows > 0 && pair.candidate.rows > 0) {
        const obstacle = mismatchIn(pair) ?? renamingIn(sides, metric, code);
        if (obstacle)
            return obstacle;
        if (supportFor(pair.baseline, metric, code) < (slice ? leastRows : Number.MIN_VALUE))
            return { reason: 'baseline-too-few-rows' };
    }
    // A figure of that name cannot be matched with a class of the baseline that nobody named.
    if (metric.covers === 'class' && sides.positive === null && pair.candidate.rows === 0 && pair.baseline.rows > 0)
        return { reason: 'baseline-lacks-figure' };
    const [before, after] = [pair.baseline.measure(metric, code), pair.candidate.measure(metric, code)];
    if (!before || !after)
        return { reason: whyUnmeasured(sides, metric, code) };
    if (before.isOfAllClasses !== after.isOfAllClasses)
        return { reason: 'baseline-lacks-scores' };
    return {
        ...movementBetween(before, after),
        interval: deferred(pair.interval, metric, code),
        excusable: isExcusable(pair, metric, code),
    };
}

// EXTERNAL MODULE: ./src/model/ids.ts
var ids = __webpack_require__(50995);
// EXTERNAL MODULE: ./src/columns/labels.ts
var columns_labels = __webpack_require__(5304);
// EXTERNAL MODULE: ./src/metrics/spread.ts
var metrics_spread = __webpack_require__(96470);
// EXTERNAL MODULE: ./src/columns/typed-arrays.ts
var typed_arrays = __webpack_require__(78862);
// EXTERNAL MODULE: ./src/metrics/confusion.ts
var confusion = __webpack_require__(1073);
// EXTERNAL MODULE: ./src/metrics/tally.ts
var metrics_tally = __webpack_require__(13907);
// EXTERNAL MODULE: ./node_modules/d3-random/dist/d3-random.mjs
var d3_random = __webpack_require__(62479);
;// CONCATENATED MODULE: ./src/compare/student.ts
// Student's t distribution, which has a closed form for whole degrees of freedom.
/** The share that lies within ±√df·tan(angle). */
function shareWithin(angle, df) {
    const squared = Math.cos(angle) ** 2;
    let [term, sum] = [1, df === 1 ? 0 : 1];
    for (let step = 1 + (df % 2); step < df - 1; step += 2)
        sum += term *= (squared * step) / (step + 1);
    return df % 2 === 0 ? Math.sin(angle) * sum : (2 / Math.PI) * (angle + Math.sin(angle) * Math.cos(angle) * sum);
}
/** How many standard errors on either side hold this share. */
function twoSidedT(level, df) {
    let [low, high] = [0, Math.PI / 2];
    for (let step = 0; step < 60; step++) {
        const middle = (low + high) / 2;
        if (shareWithin(middle, df) < level)
            low = middle;
        else
            high = middle;
    }
    return Math.sqrt(df) * Math.tan(low);
}

;// CONCATENATED MODULE: ./src/compare/bootstrap.ts
// Redraws counts to see how far chance moves a figure made from them.




const SEED = 0.4217;
const [FEWEST_DRAWS, MOST_DRAWS] = [2000, 100_000];
/** Past this, drawing every cell takes seconds, and so many cells make the change all but normal. */
const MOST_CELLS = 5000;
/** The cells that all the intervals of one rule may draw between them. */
const MOST_CELLS_DRAWN = 20_000 * FEWEST_DRAWS;
const NUDGES = 100;
function repeat({ samples, change }, times, redraw) {
    const observed = samples.map((counts) => counts.slice());
    const sizes = samples.map(typed_arrays/* sumOf */.XN);
    const changes = new Float64Array(times);
    for (let time = 0; time < times; time++) {
        for (let sample = 0; sample < samples.length; sample++)
            redraw(samples[sample], observed[sample], sizes[sample]);
        changes[time] = change();
    }
    return changes;
}
/** Twenty draws should fall in each tail. */
function drawsFor(level) {
    return Math.min(MOST_DRAWS, Math.max(FEWEST_DRAWS, Math.round(40 / (1 - level))));
}
function middleOf(changes, level) {
    const tail = Math.floor(((1 - level) / 2) * (changes.length - 1));
    return [changes.sort()[tail], changes[changes.length - 1 - tail]];
}
/** A multinomial draw is a chain of binomial ones. */
function bootstrap(experiment, level, draws, random) {
    const binomial = d3_random/* randomBinomial */.z6.source(random);
    const changes = repeat(experiment, draws, (counts, observed, rows) => {
        for (let cell = 0, unseen = rows, undrawn = rows; cell < counts.length; cell++) {
            counts[cell] = undrawn === 0 ? 0 : binomial(undrawn, observed[cell] / unseen)();
            undrawn -= counts[cell];
            unseen -= observed[cell];
        }
    });
    return middleOf(changes, level);
}
/** Moves each count by half its standard deviation, up or down, to measure the spread of the change. */
function normalApproximation(experiment, level, random) {
    const centre = experiment.change();
    const { sqrt } = Math;
    const nudged = repeat(experiment, NUDGES, (counts, observed) => {
        for (let cell = 0; cell < counts.length; cell++)
            counts[cell] = observed[cell] + sqrt(observed[cell]) * (random() < 0.5 ? -0.5 : 0.5);
    });
    const spread = 2 * (0,metrics_spread/* standardDeviation */.F)([...nudged]);
    const reach = twoSidedT(level, NUDGES - 1) * spread;
    return [centre - reach, centre + reach];
}
/** `among` counts the intervals that share one budget of time. */
function intervalOf(experiment, level, among) {
    const cells = experiment.samples.reduce((sum, { length }) => sum + length, 0);
    const draws = drawsFor(level);
    const random = (0,d3_random/* randomLcg */.Ix)(SEED);
    return cells > MOST_CELLS || cells * draws * among > MOST_CELLS_DRAWN
        ? normalApproximation(experiment, level, random)
        : bootstrap(experiment, level, draws, random);
}

;// CONCATENATED MODULE: ./src/compare/count-interval.ts
// How far the luck of the test set could move a change: a seeded bootstrap over counts, not rows.





/** So few cost less to redraw than to look for in the rows. */
const FEW_LABELS = 10;
function markUsed(codes, isUsed) {
    for (let row = 0; row < codes.length; row++)
        isUsed[codes[row]] = 1;
}
function compact(baseline, candidate, paired, labelCount) {
    const columns = [baseline.truth, baseline.predicted, candidate.truth, candidate.predicted];
    const isUsed = new Uint8Array(labelCount).fill(Number(labelCount <= FEW_LABELS));
    if (labelCount > FEW_LABELS)
        for (const column of new Set(columns))
            markUsed(column, isUsed);
    const codes = [];
    const table = [];
    for (let code = 0; code < labelCount; code++) {
        table.push(codes.length);
        if (code === model_rows/* NO_ANSWER */.Dn || isUsed[code])
            codes.push(code);
    }
    const sampleOf = (answers) => ({
        truth: (0,typed_arrays/* recode */.TJ)(answers.truth, table),
        predicted: (0,typed_arrays/* recode */.TJ)(answers.predicted, table),
        counts: (0,model_rows/* countsOf */.mQ)(answers),
    });
    return { baseline: sampleOf(baseline), candidate: sampleOf(candidate), paired, codes };
}
/** For each class, counts rows by three bits: whether the truth, the first answer and the second answer are it. */
function countBits({ truth, predicted, counts }, second, labelCount) {
    const bits = new Float64Array(8 * labelCount);
    for (let row = 0; row < truth.length; row++) {
        const real = truth[row];
        const one = predicted[row];
        const other = second[row];
        const count = counts ? counts[row] : 1;
        bits[8 * real + 4 + 2 * Number(one === real) + Number(other === real)] += count;
        if (one !== real)
            bits[8 * one + 2 + Number(other === one)] += count;
        if (other !== real && other !== one)
            bits[8 * other + 1] += count;
    }
    const rows = counts ? (0,typed_arrays/* sumOf */.XN)(counts) : truth.length;
    for (let first = 0; first < bits.length; first += 8)
        bits[first] = rows - (0,typed_arrays/* sumOf */.XN)(bits.subarray(first, first + 8));
    return bits;
}
function bitsOf({ baseline, candidate, paired, codes }) {
    const before = countBits(baseline, (paired ? candidate : baseline).predicted, codes.length);
    return [before, paired ? before : countBits(candidate, candidate.predicted, codes.length)];
}
/** A metric of one class cannot tell the others apart, which leaves at most eight cells. */
function narrow({ paired, codes }, bits, code) {
    const column = (bit) => Uint16Array.from({ length: 8 }, (_, cell) => (cell >> bit) & 1);
    const first = 8 * codes.indexOf(code);
    const [before, after] = bits.map((counts) => counts.subarray(first, first + 8));
    return {
        paired,
        codes: [model_rows/* NO_ANSWER */.Dn, code],
        baseline: { truth: column(2), predicted: column(1), counts: before },
        candidate: { truth: column(2), predicted: column(0), counts: after },
    };
}
function experimentOf({ baseline, candidate, paired, codes }, ofTally, isClass) {
    const cellsOf = (...models) => {
        const { truth, counts } = models[0];
        const cells = (0,confusion/* groupRows */.f)([truth, ...models.map(({ predicted }) => predicted)], counts, codes.length);
        return cells.columns.slice(1).map((predicted) => ({ truth: cells.columns[0], predicted, counts: cells.counts }));
    };
    const [before, after] = paired ? cellsOf(baseline, candidate) : [...cellsOf(baseline), ...cellsOf(candidate)];
    const tally = { ...(0,metrics_tally/* emptyTally */.CK)(codes.length), isClass: Uint8Array.from(codes, (code) => isClass[code]) };
    const valueOf = ({ truth, predicted, counts }) => ofTally((0,metrics_tally/* retally */.iP)(tally, truth, predicted, counts), 1);
    return { samples: [...new Set([before.counts, after.counts])], change: () => valueOf(after) - valueOf(before) };
}
function countIntervals(baseline, candidate, paired, isClass) {
    const samples = compact(baseline, candidate, paired, isClass.length);
    let bits;
    return ({ covers, ofTally }, code, level, among) => {
        const cells = covers === 'class' ? narrow(samples, (bits ??= bitsOf(samples)), code) : samples;
        return intervalOf(experimentOf(cells, ofTally, isClass), level, among);
    };
}

// EXTERNAL MODULE: ./src/metrics/label-sets.ts
var label_sets = __webpack_require__(35461);
;// CONCATENATED MODULE: ./src/compare/content-order.ts
// An order of paired rows that depends on what they hold, so that shuffling a file cannot move an interval.


function mix(hash, value) {
    const mixed = Math.imul(hash ^ value, 0x9e3779b1) + 1;
    return mixed ^ (mixed >>> 15);
}
/** Answers that are no class count as one, because a snapshot may have lost their text. */
function mixIn(hashes, labels, unknown) {
    const { codes, starts } = (0,columns_labels/* isSets */._A)(labels) ? labels : { codes: labels, starts: null };
    for (let row = 0, at = 0; row < hashes.length; row++) {
        let hash = hashes[row];
        for (const end = starts ? starts[row + 1] : row + 1; at < end; at++)
            hash = mix(hash, Math.min(codes[at], unknown));
        hashes[row] = mix(hash, -1);
    }
}
/** One pass of a radix sort, whose time grows only with the number of rows. */
function sortBy(hashes, rows, shift) {
    const [next, sorted] = [new Uint32Array(0x10001), new Uint32Array(rows.length)];
    for (let row = 0; row < rows.length; row++)
        next[((hashes[row] >>> shift) & 0xffff) + 1]++;
    for (let digit = 1; digit < next.length; digit++)
        next[digit] += next[digit - 1];
    for (let at = 0; at < rows.length; at++)
        sorted[next[(hashes[rows[at]] >>> shift) & 0xffff]++] = rows[at];
    return sorted;
}
function orderByContent(baseline, { truth, predicted, weights }, classCount) {
    const hashes = new Uint32Array(new Float32Array(weights ?? new Float32Array((0,columns_labels/* lengthOf */.Y5)(truth))).buffer);
    for (const labels of [truth, baseline.predicted, predicted])
        mixIn(hashes, labels, classCount + 1);
    return sortBy(hashes, sortBy(hashes, (0,typed_arrays/* firstRows */.C)(hashes.length), 0), 16);
}

// EXTERNAL MODULE: ./src/compare/sides/counted.ts
var counted = __webpack_require__(46882);
;// CONCATENATED MODULE: ./src/compare/row-interval.ts
// The luck of the test set where rows differ in more than their cell: with weights, or label sets. Rows are dealt at
// random into groups, and the groups are resampled. Up to a thousand rows, each is a group of its own.









const [FEWEST_GROUPS, MOST_GROUPS] = [100, 1000];
/** How many labels the tallies of all groups may have between them. */
const MOST_TALLIED = 200_000;
/** The additions that all the intervals of one rule may make between them. */
const MOST_STEPS = 60_000_000;
/** One draw settles this many groups, by picking one of their subsets. */
const BLOCK = 4;
const SET_FIELDS = ['exactMatches', 'rowF1', 'nonAnswers'];
/** `order` lists every row. */
function deal(order, groupCount) {
    const random = (0,d3_random/* randomLcg */.Ix)(SEED);
    const rowCount = order.length;
    const codes = new Uint16Array(rowCount);
    for (let at = 0; at < rowCount; at++)
        codes[order[at]] = rowCount > groupCount ? random() * groupCount : at;
    return { count: Math.min(rowCount, groupCount), ofRow: codes };
}
/** A tally as lists of sums, for the classes from `from` up to `to`. */
function vectorOf({ total, sets, support, predicted, hits }, from, to) {
    const first = [total, ...(sets ? SET_FIELDS.map((field) => sets[field]) : [])];
    return [first, ...[support, predicted, hits].map((sums) => sums.subarray(from, to))];
}
function joined(parts) {
    const all = new Float64Array(parts.reduce((size, { length }) => size + length, 0));
    let at = 0;
    for (const part of parts)
        all.set(part, (at += part.length) - part.length);
    return all;
}
function tallyFrom(vector, hasSets, isClass) {
    const first = hasSets ? 1 + SET_FIELDS.length : 1;
    const size = (vector.length - first) / 3;
    const [support, predicted, hits] = [0, 1, 2].map((at) => vector.subarray(first + at * size, first + (at + 1) * size));
    const [total = 0, exactMatches = 0, rowF1 = 0, nonAnswers = 0] = vector;
    const sets = hasSets ? { rows: 0, total, exactMatches, rowF1, nonAnswers } : undefined;
    return { total, support: support, predicted: predicted, hits: hits, sets, isClass, isWhole: false };
}
function add(sums, group, sign = 1) {
    for (let at = 0; at < sums.length; at++)
        sums[at] += sign * group[at];
    return sums;
}
/** The sum of every subset of these groups. */
function subsetSums(groups) {
    const sums = [new Float64Array(groups[0].length)];
    for (const group of groups)
        sums.push(...sums.map((sum) => add(sum.slice(), group)));
    return sums;
}
/**
 * Each draw keeps each group on the toss of a coin. That spreads as a bootstrap does, but between equally good models
 * it holds its level however uneven the weights are, where a bootstrap is too narrow.
 */
function halfSamples(groups, changeOf, level) {
    const random = (0,d3_random/* randomLcg */.Ix)(SEED);
    const blocks = Array.from({ length: Math.ceil(groups.length / BLOCK) }, (_, at) => subsetSums(groups.slice(at * BLOCK, (at + 1) * BLOCK)));
    const sums = new Float64Array(groups[0].length);
    const changes = Float64Array.from({ length: drawsFor(level) }, () => {
        sums.fill(0);
        for (const subsets of blocks)
            add(sums, subsets[Math.floor(random() * subsets.length)]);
        return changeOf(sums);
    });
    return middleOf(changes, level);
}
/** Leaves out one group at a time, which is far quicker, and as good where there is so much to count. */
function jackknife(groups, changeOf, level) {
    const all = groups.reduce((sums, group) => add(sums, group), new Float64Array(groups[0].length));
    const df = groups.length - 1;
    const spread = (0,metrics_spread/* standardDeviation */.F)(groups.map((group) => changeOf(add(all.slice(), group, -1))));
    const reach = df > 0 ? (twoSidedT(level, df) * spread * df) / Math.sqrt(groups.length) : 0;
    return [changeOf(all) - reach, changeOf(all) + reach];
}
function rowIntervals(baseline, candidate, classes) {
    const labelCount = classes.labels.length;
    const groupCount = Math.max(FEWEST_GROUPS, Math.min(MOST_GROUPS, Math.floor(MOST_TALLIED / labelCount)));
    const dealt = deal(orderByContent(baseline, candidate, classes.classCount), groupCount);
    const [before, now] = [baseline, candidate].map((rows) => (0,model_rows/* isPlain */.$i)(rows)
        ? (0,metrics_tally/* talliesOf */.MP)(rows, labelCount, dealt)
        : (0,label_sets/* talliesOfSets */.R)(rows, labelCount, classes.classCount, dealt));
    const tallies = before.map((tally, group) => [tally, now[group]]);
    const isClass = (0,counted/* classMask */.N)(classes);
    return ({ covers, ofTally }, code, level, among) => {
        const [from, to] = covers === 'class' ? [code, code + 1] : [0, labelCount];
        const groups = tallies.map((both) => joined(both.flatMap((tally) => vectorOf(tally, from, to))));
        const valueOf = (sums) => ofTally(tallyFrom(sums, !(0,model_rows/* isPlain */.$i)(candidate), isClass), 0);
        const changeOf = (sums) => valueOf(sums.subarray(sums.length / 2)) - valueOf(sums.subarray(0, sums.length / 2));
        const steps = among * drawsFor(level) * Math.ceil(groups.length / BLOCK) * groups[0].length;
        return (steps > MOST_STEPS ? jackknife : halfSamples)(groups, changeOf, level);
    };
}

;// CONCATENATED MODULE: ./src/compare/interval.ts
// How far chance could move a change: the luck of training where there are repeats, and else that of the test set.







const [HAS, LACKS] = [1, 2];
function valuesOf(side, metric, code) {
    return (side.parts ?? [side]).flatMap((part) => part.measure(metric, code)?.value ?? []);
}
/** The candidate's own spread is left out, or one collapsed seed would excuse itself. */
function overRepeats(baseline, candidate) {
    return (metric, code, level) => {
        const [before, now] = [valuesOf(baseline, metric, code), valuesOf(candidate, metric, code)];
        if (before.length < 2 || metric.needs === 'figures')
            return null;
        const reach = twoSidedT(level, before.length - 1) * (0,metrics_spread/* standardDeviation */.F)(before) * Math.sqrt(1 / before.length + 1 / now.length);
        const delta = (0,metrics_spread/* mean */.i)(now) - (0,metrics_spread/* mean */.i)(before);
        return [delta - reach, delta + reach];
    };
}
/** One label of label sets is a class against the rest, and its counts are far quicker to redraw than the rows. */
function ofOneLabel(baseline, candidate) {
    return (metric, code, level, among) => {
        const truth = (0,columns_labels/* againstRest */.QO)(candidate.truth, code, HAS, LACKS);
        const [before, now] = [baseline, candidate].map((rows) => ({
            ...rows,
            truth,
            predicted: (0,columns_labels/* againstRest */.QO)(rows.predicted, code, HAS, LACKS),
        }));
        return countIntervals(before, now, true, Uint8Array.of(0, 1, 1))(metric, HAS, level, among);
    };
}
/** Nothing is worked out until it is asked for, and nothing twice. */
function overRows(baseline, candidate, paired, classes) {
    if (!baseline || !candidate)
        return () => null;
    const needsRows = [baseline, candidate].some((answers) => (0,model_rows/* isWeighted */.y0)(answers) || (0,model_rows/* hasLabelSets */.W3)(answers));
    let draw;
    const drawn = new Map();
    return (metric, code, level, among = 1) => {
        if (!metric.ofTally || (needsRows && !paired))
            return null;
        const isOfOneLabel = (0,model_rows/* hasLabelSets */.W3)(candidate) && !(0,model_rows/* isWeighted */.y0)(candidate) && metric.covers === 'class' && among === 1;
        const method = isOfOneLabel
            ? ofOneLabel(baseline, candidate)
            : (draw ??= needsRows
                ? rowIntervals(baseline, candidate, classes)
                : countIntervals(baseline, candidate, paired, (0,counted/* classMask */.N)(classes)));
        const key = [metric.name, code, level, among].join();
        if (!drawn.has(key))
            drawn.set(key, method(metric, code, level, among));
        return drawn.get(key);
    };
}
function intervalsBetween(baseline, candidate, paired, classes) {
    return (baseline.parts ?? candidate.parts)
        ? overRepeats(baseline, candidate)
        : overRows(baseline.repeats[0], candidate.repeats[0], paired, classes);
}

// EXTERNAL MODULE: ./src/compare/align.ts
var align = __webpack_require__(9402);
;// CONCATENATED MODULE: ./src/compare/flips.ts
// Which rows went from right to wrong, and which the other way.

/** Bits, since a row of label sets can have both. */
const [BROKE, FIXED] = [1, 2];
/** What most repeats had right and most now have wrong has broken. `was` and `is` are by how many right outnumbers wrong. */
function flipOf(was, is) {
    return was > 0 && is < 0 ? BROKE : was < 0 && is > 0 ? FIXED : 0;
}
/** By how many the repeats that gave `code` outnumber the others. */
function leadOf(repeats, row, code) {
    let lead = 0;
    for (const labels of repeats)
        lead += (0,columns_labels/* hasCode */.up)(labels, row, code) ? 1 : -1;
    return lead;
}
/** Likewise for the repeats that gave only classes. */
function leadOfKnown(repeats, row, classCount) {
    let lead = 0;
    for (const { starts, codes } of repeats)
        lead += starts[row + 1] > starts[row] && codes[starts[row + 1] - 1] > classCount ? -1 : 1;
    return lead;
}
/** Answers that are no class count as one label, because a snapshot may have lost their text. */
function flipOfSets(truth, sides, all, row, classCount) {
    const [before, now] = [sides[0], sides[1]];
    let flip = flipOf(leadOfKnown(before, row, classCount), leadOfKnown(now, row, classCount));
    for (const { starts, codes } of all) {
        for (let at = starts[row]; at < starts[row + 1] && codes[at] <= classCount; at++) {
            const was = leadOf(before, row, codes[at]);
            const is = leadOf(now, row, codes[at]);
            if (was !== is)
                flip |= (0,columns_labels/* hasCode */.up)(truth, row, codes[at]) ? flipOf(was, is) : flipOf(-was, -is);
        }
    }
    return flip;
}
/** The usual case, in a loop of its own. */
function flipsOfLabels(truth, before, now, flips) {
    for (let row = 0; row < truth.length; row++)
        if (before[row] !== now[row])
            flips[row] = before[row] === truth[row] ? BROKE : now[row] === truth[row] ? FIXED : 0;
    return flips;
}
/** For each of the rows that both sides answered. */
function flipsBetween(baseline, candidate, classCount) {
    const { truth } = candidate[0];
    const [before, now] = [baseline, candidate].map((repeats) => repeats.map(({ predicted }) => predicted));
    const [sides, all] = [
        [before, now],
        [...before, ...now],
    ];
    const [first, ...others] = all;
    const flips = new Uint8Array((0,columns_labels/* lengthOf */.Y5)(truth));
    if (!(0,columns_labels/* isSets */._A)(truth) && others.length === 1)
        return flipsOfLabels(truth, first, others[0], flips);
    for (let row = 0; row < flips.length; row++) {
        let same = 0;
        while (same < others.length && (0,columns_labels/* areSameAt */.WB)(first, others[same], row))
            same++;
        if (same === others.length)
            continue;
        flips[row] = (0,columns_labels/* isSets */._A)(truth)
            ? flipOfSets(truth, sides, all, row, classCount)
            : flipOf(leadOf(before, row, truth[row]), leadOf(now, row, truth[row]));
    }
    return flips;
}
function countFlips(flips) {
    let fixed = 0;
    let broken = 0;
    for (let row = 0; row < flips.length; row++) {
        broken += flips[row] & BROKE;
        fixed += flips[row] >> 1;
    }
    return { fixed, broken };
}

// EXTERNAL MODULE: ./src/compare/match.ts + 1 modules
var compare_match = __webpack_require__(96011);
// EXTERNAL MODULE: ./src/model/run.ts
var model_run = __webpack_require__(56092);
// EXTERNAL MODULE: ./src/compare/sides/repeated.ts + 1 modules
var repeated = __webpack_require__(17310);
// EXTERNAL MODULE: ./src/compare/sides/snapshot.ts
var snapshot = __webpack_require__(58706);
// EXTERNAL MODULE: ./src/metrics/figures.ts
var metrics_figures = __webpack_require__(39536);
// EXTERNAL MODULE: ./src/metrics/ratios.ts
var ratios = __webpack_require__(96609);
;// CONCATENATED MODULE: ./src/metrics/reported.ts

function reportedScores(report, positive) {
    const { classes, decimals, averages } = report;
    const printed = (average) => decimals === null ? undefined : averages[average];
    return {
        rows: classes.reduce((sum, { support }) => sum + support, 0),
        accuracy: (0,ratios/* reportedMean */.rw)(report, 'recall', ratios/* bySupport */.zK),
        balancedAccuracy: (0,ratios/* reportedMean */.rw)(report, 'recall', ratios/* equally */.qG),
        mcc: null,
        missing: null,
        positive: positive ? { precision: positive.precision, recall: positive.recall, f1: positive.f1 } : null,
        classes,
        macro: printed('macro') ?? (0,ratios/* meanRates */.HY)(classes, () => 1),
        weighted: printed('weighted') ?? (0,ratios/* meanRates */.HY)(classes, ratios/* bySupport */.zK),
        confusion: null,
        mistakes: [],
        ranking: null,
        calibration: null,
    };
}

// EXTERNAL MODULE: ./src/model/labels.ts
var labels = __webpack_require__(43582);
;// CONCATENATED MODULE: ./src/compare/sides/summary.ts
// A side that is only a classification report, or only figures.





/** A figure is about no class in particular, so it can stand only for the positive one. */
function figuresSide(figures, { labels, positive }) {
    return {
        rows: 0,
        sizes: new Float64Array(labels.length),
        measure: (metric, code) => metric.covers === 'all' || positive === null || code === positive ? (0,metrics_figures/* measureFigure */.BB)(metric, figures) : null,
        repeats: [],
        confusions: () => [],
        isWeighted: false,
        slices: () => null,
        describe: () => null,
    };
}
/** `codes` are the shared codes of its classes. */
function reportSide(given, codes, figures, { labels, positive }) {
    // The candidate's spellings, so that a report can set the two side by side.
    const classes = given.classes.map((item, at) => ({ ...item, label: labels[codes[at]] }));
    const byCode = new Map(classes.flatMap((item, at) => (item.support > 0 ? [[codes[at], item]] : [])));
    const sizes = Float64Array.from(labels.keys(), (code) => byCode.get(code)?.support ?? 0);
    const report = { ...given, classes, classAt: (code) => byCode.get(code) };
    return {
        rows: (0,typed_arrays/* sumOf */.XN)(sizes),
        sizes,
        measure: (metric, code) => metric.measure({ report, figures }, code),
        repeats: [],
        confusions: () => [],
        isWeighted: classes.some(({ support }) => !Number.isInteger(support)),
        slices: () => null,
        describe: () => reportedScores(report, byCode.get(positive ?? -1)),
    };
}
function summaryCandidate(summary, figures, classes) {
    if (summary.kind === 'figures')
        return figuresSide(figures, classes);
    const find = (0,labels/* labelFinder */.$x)(classes.labels, true);
    return reportSide(summary, summary.classes.map(({ label }) => find(label)), figures, classes);
}
function summaryBaseline({ summary, figures }, run, settings) {
    const classes = summary.kind === 'report' ? summary.classes : [];
    const alignment = (0,align/* alignLabels */.v)(run, classes.map(({ label }) => label), classes.map(({ support }) => support), settings);
    const own = summary.kind === 'report'
        ? reportSide(summary, alignment.fromBaseline, figures, alignment)
        : figuresSide(figures, alignment);
    return { alignment, own, match: { paired: false, cause: 'summary' } };
}

;// CONCATENATED MODULE: ./src/compare/sides/index.ts
// Every kind of side. To add one, write it and give it a line in each function here.






/** `rows` picks some of the candidate's rows, to which `totals` then do not apply. */
function candidateSide(run, totals, classes, rows = null) {
    const { figures } = run;
    const parts = (0,model_run/* repeatsOf */.U)(run).map((answers, at) => (0,counted/* countedSide */.M)((0,model_rows/* pick */.Up)(answers, rows), classes, { ...(rows ? { rows } : totals[at]), figures }));
    return parts.length > 0 ? (0,repeated/* repeatedSide */.Y)(parts, classes) : summaryCandidate(run.answers, figures, classes);
}
function baselineSide(baseline, run, settings) {
    if (baseline.kind === 'counted')
        return (0,snapshot/* countedBaseline */.S)(baseline, run, settings);
    return summaryBaseline(baseline, run, settings);
}

;// CONCATENATED MODULE: ./src/compare/side-by-side.ts
// The candidate beside its baseline, over all rows or slice by slice. Gates and reports read nothing else.






function pairOf(baseline, candidate, paired, classes) {
    let flips;
    return {
        baseline,
        candidate,
        paired,
        interval: intervalsBetween(baseline, candidate, paired, classes),
        flips: () => paired
            ? (flips ??= flipsBetween(baseline.repeats, candidate.repeats, classes.classCount))
            : null,
    };
}
/** A slide says nothing of another metric or class. */
function slideOf({ context, settings: texts }, today) {
    if (!context)
        return null;
    const isSame = ['metric', 'positive-class'].every((name) => texts?.[name]?.[0] === today.texts[name]?.[0]);
    return isSame ? context.slide : 0;
}
function side_by_side_setSideBySide(run, totals, baseline, settings) {
    const other = baseline && baselineSide(baseline, run, settings);
    // Pairing by id has shown that no id comes twice. Without it, that is still to be seen.
    if (run.ids && !run.ids.counting && !(other?.match.paired && baseline?.kind === 'counted' && baseline.ids))
        (0,ids/* sortedIds */.mx)(run.ids);
    const classes = other?.alignment ?? (0,align/* classesOf */.O)(run);
    const candidate = candidateSide(run, totals, classes);
    if (!other)
        return { ...classes, run, candidate, baseline: null };
    const { own, shared, match } = other;
    const today = match.paired && match.rows ? candidateSide(run, totals, classes, match.rows) : candidate;
    const pair = pairOf(shared ?? own, today, match.paired, classes);
    return { ...classes, run, candidate, baseline: { own, match, pair, slide: slideOf(baseline, settings) } };
}
function basisOf(match) {
    if (!match.paired)
        return 'unpaired';
    return (0,compare_match/* isEdited */.s)(match) ? 'shared-rows' : 'same-rows';
}
function allRows({ candidate, baseline }) {
    return { slice: null, own: candidate, pair: baseline?.pair ?? null };
}
/** One at a time, because a thousand slices of ten thousand classes would not fit in memory together. */
function* slicesBy(sides, column) {
    const { candidate, baseline } = sides;
    const pair = baseline?.pair;
    const [whole, before] = [candidate.slices(column), pair?.baseline.slices(column)];
    const shared = pair && pair.candidate !== candidate ? pair.candidate.slices(column) : undefined;
    for (const [code, value] of column.values.entries()) {
        const own = whole?.at(code);
        if (!own)
            continue;
        const [old, now] = [before?.at(code), shared ? shared.at(code) : own];
        yield {
            slice: { column: column.name, value },
            own,
            pair: old && now ? pairOf(old, now, pair.paired, sides) : null,
        };
    }
}

// EXTERNAL MODULE: ./src/metrics/definitions.ts + 1 modules
var definitions = __webpack_require__(12651);
;// CONCATENATED MODULE: ./src/gate/ruling.ts
const ORDER = ['failed', 'excused', 'passed', 'not-judged'];
/** How close to failing a check is, or how far past it. */
function severityOf({ reason, delta, candidate, limit }) {
    const sign = reason === 'rise' || reason === 'ceiling' ? -1 : 1;
    if (delta !== undefined)
        return -sign * delta;
    return limit === undefined ? Number.MAX_VALUE : sign * (limit - candidate);
}
/** A class or slice that is new has nothing to fall from, but a gate with nothing at all to judge must not pass. */
function rulingOn(kind, rule, checks) {
    const has = (outcome) => checks.some((check) => check.outcome === outcome);
    const passed = !has('failed') && (has('passed') || has('excused') || checks.length === 0);
    const ordered = checks.toSorted((a, b) => ORDER.indexOf(a.outcome) - ORDER.indexOf(b.outcome) || severityOf(b) - severityOf(a));
    return { kind, rule, passed, inconclusive: passed && has('excused'), checks: ordered };
}

;// CONCATENATED MODULE: ./src/gate/drift.ts
// Drops that each pass must not add up.





/** A slide is a sum of floats. */
const NOISE = 1e-9;
function limitOf({ maxDrift, tolerance, confidence }) {
    if (maxDrift !== undefined)
        return maxDrift === 'off' ? undefined : maxDrift;
    return tolerance > 0 && confidence === undefined ? 2 * tolerance : undefined;
}
/** How far the metric is below its branch's best. It sums each change's own effect, so a harder test set adds nothing. */
function drift_slideOf(sides, { metric, direction }) {
    const before = sides.baseline?.slide ?? null;
    if (before === null)
        return null;
    const change = changeIn(sides, allRows(sides), (0,definitions/* metricNamed */.SB)(metric), sides.positive ?? model_rows/* NO_ANSWER */.Dn);
    const delta = 'reason' in change ? 0 : direction === 'higher' ? change.delta : -change.delta;
    return { before, after: Math.max(0, before - delta), delta };
}
const driftGate = (sides, settings) => {
    const [limit, slide] = [limitOf(settings), drift_slideOf(sides, settings)];
    // With nothing to add to, a limit above the tolerance could only repeat the main gate.
    if (limit === undefined || !slide || (slide.before === 0 && limit >= settings.tolerance))
        return [];
    const outcome = slide.delta < 0 && slide.after > limit + NOISE ? 'failed' : 'passed';
    const check = {
        outcome,
        reason: 'drift',
        metric: settings.metric,
        baseline: slide.before,
        candidate: slide.after,
        limit,
    };
    return [rulingOn('drift', `max-drift ${limit}`, [check])];
};

;// CONCATENATED MODULE: ./src/compare/conditions.ts
// The rows that a rule's `where` keeps, in the form of a slice column.


/** The value of the rows that are left out. No cell is spelled so. */
const LEFT_OUT = '\0';
/** With `by`, the kept rows are split by that column too. */
function rowsMeeting({ equals, value }, column, by) {
    const keeps = column.values.map((other) => ((0,labels/* looseSpelling */.B5)(other) === (0,labels/* looseSpelling */.B5)(value)) === equals);
    if (by) {
        const codes = by.codes.map((code, row) => (keeps[column.codes[row]] ? code : by.values.length));
        return { name: `${by.name}${LEFT_OUT}`, values: [...by.values, LEFT_OUT], spellings: [...by.spellings, []], codes };
    }
    // An unpaired baseline's slices are found under these spellings.
    const spellings = column.values.flatMap((other, code) => (keeps[code] ? [other, ...column.spellings[code]] : []));
    return {
        name: column.name,
        values: [spellings[0] ?? value, LEFT_OUT],
        spellings: [spellings, []],
        codes: (0,typed_arrays/* recode */.TJ)(column.codes, keeps.map((kept) => Number(!kept))),
    };
}

// EXTERNAL MODULE: ./src/text/prose.ts
var text_prose = __webpack_require__(75864);
// EXTERNAL MODULE: ./src/settings/rule.ts
var rule = __webpack_require__(59711);
;// CONCATENATED MODULE: ./src/gate/unanswered.ts



/** Why the candidate has no value for a metric. It finishes the sentence "The rule …" of an error. */
function whyUnanswered(metric, { run }) {
    const { answers, figures, notes } = run;
    if (metric.needs !== 'figures' && answers.kind !== 'figures') {
        if (answers.kind === 'report')
            return 'needs more than a classification report holds. Pass the predictions themselves.';
        if (metric.needs === 'counts')
            return 'cannot be judged: multi-label data does not define this metric. Use `micro-f1` or `macro-f1`.';
        if (metric.better === 'lower')
            return `needs a probability from 0 to 1 for every row: of \`positive-class\`, or of every class. Write one, or set \`score-column\`. ${notes.join(' ')}`;
        return `needs a score for every row. Write one, or set \`score-column\`. ${notes.join(' ')}`;
    }
    const paths = (0,metrics_figures/* pathsFor */.sQ)(metric, figures);
    if (paths.length > 1)
        return `fits ${(0,text_prose/* quoteAll */._R)(paths)} alike. Name one of them in full.`;
    if (paths.length === 1)
        return `cannot be judged, because ${(0,text_prose/* quote */.hD)(paths[0])} is not a finite number. Check the step that writes it.`;
    const missing = `is about ${(0,text_prose/* quote */.hD)(metric.name)}, but there is no such figure`;
    return figures.size > 0
        ? `${missing}. The figures are ${(0,text_prose/* quoteAll */._R)([...figures.keys()], 30)}.`
        : `${missing} or metric. Set \`metrics-file\`, or check the spelling. ${rule/* BUILT_IN */.$A}.`;
}

;// CONCATENATED MODULE: ./src/gate/rules.ts
// Judges a rule for each of its classes in each of its slices. The main gate is a rule like any other.












function cannotJudge(rule, why) {
    return new errors/* UserError */.yo('cannot-judge', `The rule ${(0,text_prose/* quote */.hD)(rule.text)} ${why}`.trim());
}
function classesOf(rule, metric, sides, { caseSensitive }) {
    if (rule.label === null)
        return [metric.covers === 'all' ? model_rows/* NO_ANSWER */.Dn : (sides.positive ?? model_rows/* NO_ANSWER */.Dn)];
    const classes = sides.labels.slice(0, sides.classCount + 1);
    const code = (0,labels/* labelFinder */.$x)(classes, caseSensitive)(rule.label);
    if (code === undefined && rule.label !== '*')
        throw (0,labels/* unknownClass */.n6)(`In the rule ${(0,text_prose/* quote */.hD)(rule.text)}, ${(0,text_prose/* quote */.hD)(rule.label)}`, classes, sides.candidate.sizes);
    if (metric.needs === 'scores' && code !== sides.positive)
        throw cannotJudge(rule, 'cannot be judged: scores are read for `positive-class` only. Leave the class out.');
    return rule.label === '*' ? [...classes.keys()].slice(1) : [code];
}
/** What the rule could judge in the baseline and today's run lacks. */
function checkGone(rule, metric, codes, sides) {
    const classes = rule.label === '*' ? goneClasses(sides, model_rows/* ENOUGH_ROWS */.hf) : [];
    if (classes.length > 0)
        return [{ outcome: 'failed', reason: 'classes-gone', classes }];
    const column = rule.where ? undefined : sides.run.slices.find(({ name }) => name === rule.by);
    let count = 0;
    for (const side of (column && sides.baseline.pair.baseline.slices(column)?.gone()) ?? [])
        if (codes.some((code) => supportFor(side, metric, code) >= model_rows/* ENOUGH_ROWS */.hf))
            count++;
    return count > 0 ? [{ outcome: 'failed', reason: 'slices-gone', column: column.name, count }] : [];
}
function checkChanges(changes, bound, confidence) {
    const { kind, limit, relative } = bound;
    const among = changes.filter(([, change]) => change.excusable && change.goesPast(bound)).length;
    return changes.map(([subject, change]) => {
        const { baseline, candidate, delta } = change;
        const check = { ...subject, reason: kind, baseline, candidate, delta, limit, ...(relative && { relative }) };
        if (!change.goesPast(bound))
            return { ...check, outcome: 'passed' };
        if (confidence === undefined)
            return { ...check, outcome: 'failed' };
        if (!change.excusable)
            return { ...check, outcome: 'failed', inexcusable: true };
        const [low, high] = change.interval(confidence, among);
        return { ...check, outcome: (kind === 'drop' ? high < 0 : low > 0) ? 'failed' : 'excused' };
    });
}
function* subsetsOf({ by, where }, sides) {
    const [split, filter] = [by, where?.column].map((wanted) => sides.run.slices.find(({ name }) => name === wanted));
    if ((by !== null && !split) || (where && !filter))
        return;
    const column = where ? rowsMeeting(where, filter, split) : split;
    for (const subset of column ? slicesBy(sides, column) : [allRows(sides)])
        if (subset.slice?.value !== LEFT_OUT)
            yield subset;
}
function subjectOf({ metric, by, where }, label, { slice }) {
    return {
        metric,
        ...(label && { label }),
        ...(by !== null && { column: by, slice: slice.value }),
        ...(where && { where: `${where.column}${where.equals ? '=' : '!='}${where.value}` }),
    };
}
function checkBroken(subject, { pair }, limit) {
    const flips = pair?.flips();
    if (!flips)
        return { ...subject, outcome: 'not-judged', reason: 'rows-unpaired' };
    const { broken } = countFlips(flips);
    return { ...subject, outcome: broken > limit ? 'failed' : 'passed', reason: 'ceiling', candidate: broken, limit };
}
function nothingToJudge(rule, hasWeightless) {
    if (hasWeightless)
        return cannotJudge(rule, 'cannot be judged: its rows all weigh 0. Give them a weight, or set `weight-column` to `none`.');
    const why = rule.by === null
        ? 'no row meets its condition. Check the value.'
        : `no slice has ${model_rows/* ENOUGH_ROWS */.hf} rows of the class. Slice by a coarser column.`;
    return cannotJudge(rule, `cannot be judged: ${why}`);
}
/** Empty for a rule about a change, which waits for a first baseline. */
function judgeRule(rule, kind, sides, settings) {
    const metric = (0,definitions/* metricNamed */.SB)(rule.metric);
    const codes = classesOf(rule, metric, sides, settings);
    const isOfPairs = metric.needs === 'pairs';
    if (!isOfPairs && !sides.candidate.measure(metric, codes[0]))
        throw cannotJudge(rule, whyUnanswered(metric, sides));
    const leastRows = rule.by === null ? 0 : model_rows/* ENOUGH_ROWS */.hf;
    const checks = [];
    const changes = [];
    let measured = 0;
    let hasWeightless = false;
    for (const subset of subsetsOf(rule, sides)) {
        const { own } = subset;
        for (const code of codes) {
            if (codes.length > 1 && own.sizes[code] === 0)
                continue;
            const subject = subjectOf(rule, sides.labels[code], subset);
            // Any model scores 0 on rows that weigh nothing, so no drop there could show.
            const isWeightless = !isOfPairs && metric.needs !== 'figures' && own.weighsNothing?.(metric, code) === true;
            hasWeightless ||= isWeightless;
            const measure = isWeightless || supportFor(own, metric, code) < leastRows ? null : own.measure(metric, code);
            if (measure ?? isOfPairs)
                measured++;
            if (isOfPairs)
                checks.push(checkBroken(subject, subset, rule.limit));
            else if (!measure)
                checks.push({ ...subject, outcome: 'not-judged', reason: 'too-few-rows' });
            else if (rule.kind === 'floor' || rule.kind === 'ceiling') {
                const outcome = breaksBound(measure, rule.kind, rule.limit) ? 'failed' : 'passed';
                checks.push({ ...subject, outcome, reason: rule.kind, candidate: measure.value, limit: rule.limit });
            }
            else if (sides.baseline) {
                const change = changeIn(sides, subset, metric, code, leastRows);
                if ('reason' in change)
                    checks.push({ ...subject, outcome: 'not-judged', ...change });
                else
                    changes.push([subject, change]);
            }
        }
    }
    if (measured === 0)
        throw nothingToJudge(rule, hasWeightless);
    // Rows break in a change and not in a model, so such a rule can be accepted.
    if (isOfPairs)
        return sides.baseline ? [rulingOn('rise', rule.text, checks)] : [];
    if (rule.kind === 'floor' || rule.kind === 'ceiling')
        return [rulingOn(kind, rule.text, checks)];
    if (!sides.baseline)
        return [];
    const moves = checkChanges(changes, { ...rule, kind: rule.kind }, settings.confidence);
    return [rulingOn(kind, rule.text, [...checkGone(rule, metric, codes, sides), ...moves, ...checks])];
}
const mainGate = (sides, settings) => {
    const { metric, tolerance: limit } = settings;
    const kind = settings.direction === 'higher' ? 'drop' : 'rise';
    const rule = {
        text: `${metric} ${kind} <= ${limit}`,
        metric,
        label: null,
        kind,
        limit,
        relative: false,
        by: null,
        where: null,
    };
    return judgeRule(rule, 'main', sides, settings);
};
const ruleGates = (sides, settings) => settings.rules.flatMap((rule) => judgeRule(rule, rule.kind, sides, settings));

;// CONCATENATED MODULE: ./src/gate/non-answers.ts
// F1 cannot see a model that stops answering on negatives, so this gate does.







const SMALLEST_LIMIT = 0.01;
const nonAnswerGate = (sides, { metric, tolerance, confidence, rules }) => {
    const isReplaced = rules.some((rule) => rule.metric === overall/* nonAnswers */.pb.name);
    const pair = sides.baseline?.pair;
    // A summary does not tell.
    if (isReplaced || !pair?.baseline.repeats.length || pair.candidate.repeats.length === 0)
        return [];
    const change = changeIn(sides, allRows(sides), overall/* nonAnswers */.pb, model_rows/* NO_ANSWER */.Dn);
    if ('reason' in change)
        return [];
    const limit = Math.max(SMALLEST_LIMIT, (0,definitions/* metricNamed */.SB)(metric).range?.[1] === Infinity ? 0 : tolerance);
    const checks = checkChanges([[{}, change]], { kind: 'rise', limit }, confidence).map((check) => ({
        ...check,
        reason: 'non-answers',
    }));
    return [rulingOn('non-answers', 'missing or unknown predictions', checks)];
};

// EXTERNAL MODULE: ./src/columns/packed-text.ts
var packed_text = __webpack_require__(80967);
;// CONCATENATED MODULE: ./src/compare/changed-rows.ts
// The rows that broke or were fixed, with what a person needs to find each.




const LISTED_ROWS = 100;
/** Few enough that their objects die young. */
const ROWS_A_BATCH = 2000;
const LONGEST_CELL = 1000;
function idsOf({ ids }, rows) {
    const texts = ids ? (0,packed_text/* textsAt */.i1)(ids.text, rows) : [];
    return Array.from(rows, (row, at) => ((texts[at] ?? '') === '' ? `row ${row + 1}` : texts[at]));
}
/** With repeats, the first wrong answer if most are wrong. */
function answerAt(repeats, at) {
    if (repeats.length === 1)
        return repeats[0].predicted;
    const wrong = repeats.filter(({ truth, predicted }) => !(0,columns_labels/* areSameAt */.WB)(predicted, truth, at));
    return 2 * wrong.length > repeats.length ? wrong[0].predicted : repeats[0].truth;
}
function setText({ starts, codes }, row, labels) {
    let text = '';
    for (let at = starts[row]; at < starts[row + 1]; at++)
        text += (text && ', ') + labels[codes[at]];
    return text;
}
/** `picked` counts among the rows that both sides have. */
function describeRows({ run, labels, baseline }, picked) {
    const { match, pair } = baseline;
    const [before, now] = [pair.baseline.repeats, pair.candidate.repeats];
    const rows = match.paired && match.rows ? (0,typed_arrays/* gather */.kg)(match.rows, picked) : picked;
    const textOf = (column, at) => (0,columns_labels/* isSets */._A)(column) ? setText(column, at, labels) : labels[column[at]];
    const slices = run.slices.filter(({ name }) => !run.shown.some((column) => column.name === name));
    const shown = run.shown.map((column) => (0,packed_text/* textsAt */.i1)(column.text, column.rows ? (0,typed_arrays/* gather */.kg)(column.rows, rows) : rows));
    return {
        columns: [...slices, ...run.shown].map(({ name }) => name),
        rows: idsOf(run, rows).map((id, place) => ({
            id,
            truth: textOf(now[0].truth, picked[place]),
            was: textOf(answerAt(before, picked[place]), picked[place]),
            predicted: textOf(answerAt(now, picked[place]), picked[place]),
            cells: [
                ...slices.map(({ values, codes }) => values[codes[rows[place]]]),
                ...shown.map((texts) => texts[place]),
            ],
        })),
    };
}
/** Every row with that flip, a batch at a time, since there can be millions. Nothing unless the rows are paired. */
function* allChangedRows(sides, flip) {
    const flips = sides.baseline?.pair.flips();
    if (!flips)
        return;
    const picked = (0,typed_arrays/* rowsWhere */.Hu)(flips.length, (at) => (flips[at] & flip) > 0);
    for (let from = 0; from === 0 || from < picked.length; from += ROWS_A_BATCH)
        yield describeRows(sides, picked.subarray(from, from + ROWS_A_BATCH));
}
/** Missed positives come first, then false alarms, then rows of other classes. */
function firstBroken({ candidate }, flips, positive) {
    const now = candidate.repeats;
    const groups = [[], [], []];
    for (let at = 0; at < flips.length && groups[0].length < LISTED_ROWS; at++) {
        if (!(flips[at] & BROKE))
            continue;
        const [is, isSaid] = [(0,columns_labels/* hasCode */.up)(now[0].truth, at, positive), (0,columns_labels/* hasCode */.up)(answerAt(now, at), at, positive)];
        const group = groups[is === isSaid ? 2 : is ? 0 : 1];
        if (group.length < LISTED_ROWS)
            group.push(at);
        if (positive < 0 && group.length === LISTED_ROWS)
            break;
    }
    return new Uint32Array(groups.flat().slice(0, LISTED_ROWS));
}
function listBrokenRows(sides) {
    const flips = sides.baseline?.pair.flips();
    if (!flips)
        return null;
    const { columns, rows } = describeRows(sides, firstBroken(sides.baseline.pair, flips, sides.positive ?? -1));
    return {
        columns,
        rows: rows.map(({ id, truth, predicted, cells }) => ({
            id,
            truth,
            predicted,
            cells: cells.map((cell) => cell.slice(0, LONGEST_CELL)),
        })),
    };
}

;// CONCATENATED MODULE: ./src/gate/test-set.ts
// Changing the test set must not be a way to hide a drop.







const FLOAT32_NOISE = 1e-6;
/** Whether some class gets fewer rows right than before, and today's weights hide most of that. */
function weightsHideLoss({ baseline, candidate }, classes) {
    const recalls = ({ repeats }, view) => {
        const tallies = repeats.map((rows) => (0,metrics_tally/* tallyOf */.sv)(view((0,confusion/* confusionOf */.w)(rows, classes)), classes.labels.length));
        const meanHits = (code) => (0,typed_arrays/* sumOf */.XN)(tallies.map(({ hits }) => hits[code])) / tallies.length;
        return tallies[0].support.map((support, code) => (support > 0 ? meanHits(code) / support : 0));
    };
    const [byRows, byWeight] = [metrics_tally/* unweighted */.Zj, (confusion) => confusion].map((view) => {
        const now = recalls(candidate, view);
        return recalls(baseline, view).map((before, code) => before - now[code]);
    });
    return byRows.some((loss, code) => loss > FLOAT32_NOISE && byWeight[code] < loss / 2);
}
function pairedEdits(match, sides, rowDetails) {
    const { run, labels } = sides;
    const { added, removed, rewritten, sameWeights, removedByClass: sizes = [], someRemoved, someRewritten } = match;
    const classes = [...sizes.keys()].filter((code) => sizes[code] > 0).sort((a, b) => sizes[b] - sizes[a]);
    const edits = [
        {
            reason: 'rows-removed',
            count: removed,
            classes: classes.slice(0, 100).map((code) => labels[code]),
            ...(rowDetails && someRemoved && { rows: someRemoved }),
        },
        {
            reason: 'rows-rewritten',
            count: rewritten,
            ...(rowDetails && someRewritten && { rows: idsOf(run, someRewritten) }),
        },
    ];
    // Adding rows can change every weight, as it does balanced ones.
    const isSuspect = !sameWeights && removed === 0 && (added === 0 || weightsHideLoss(sides.baseline.pair, sides));
    const reweighted = isSuspect ? [{ reason: 'weights-differ' }] : [];
    return [...edits.filter(({ count }) => count > 0), ...reweighted];
}
function isFlawless(side) {
    return side.measure(overall/* accuracy */.y2, model_rows/* NO_ANSWER */.Dn)?.value === 1;
}
/** Unpaired rows can still show that their weights changed, by each class's share of them. */
function isReweighted({ baseline, candidate }, classes) {
    if (![baseline, candidate].every((side) => side.isWeighted && side.repeats.length > 0))
        return false;
    const [before, now] = [baseline, candidate].map(({ repeats }) => {
        const { support, total } = (0,metrics_tally/* tallyOf */.sv)((0,confusion/* confusionOf */.w)(repeats[0], classes), classes.labels.length);
        return support.subarray(1).map((weight) => weight / total);
    });
    return before.some((share, at) => Math.abs(share - now[at]) > FLOAT32_NOISE);
}
function unpairedEdits({ hadIds }, pair, classes) {
    const { labels } = classes;
    // A weighted report gives sums of weights, and rows give their number.
    const areAlike = !pair.candidate.isWeighted || pair.baseline.repeats.length > 0 === pair.candidate.repeats.length > 0;
    const edits = (areAlike ? labels : []).flatMap((label, code) => {
        const [baseline, candidate] = [pair.baseline.sizes[code], pair.candidate.sizes[code]];
        return Math.abs(baseline - candidate) <= Math.min(0.5, 1e-9 * baseline)
            ? []
            : [{ reason: 'class-resized', label, baseline, candidate }];
    });
    if (edits.length === 0 && hadIds)
        edits.push({ reason: 'ids-differ' });
    if (edits.length === 0 && isReweighted(pair, classes))
        edits.push({ reason: 'weights-differ' });
    if (isFlawless(pair.candidate) && !isFlawless(pair.baseline))
        edits.unshift({ reason: 'no-errors' });
    return edits;
}
const testSetGate = (sides, { allowTestSetChange, rowDetails }) => {
    const { baseline } = sides;
    if (!baseline || allowTestSetChange)
        return [];
    const { match, pair } = baseline;
    // Figures say nothing of their rows.
    if (pair.baseline.rows === 0 || pair.candidate.rows === 0)
        return [];
    const edits = match.paired ? pairedEdits(match, sides, rowDetails) : unpairedEdits(match, pair, sides);
    return [
        rulingOn('test-set', 'test set', edits.map((edit) => ({ ...edit, outcome: 'failed' }))),
    ];
};

;// CONCATENATED MODULE: ./src/gate/verdict.ts




const GATES = [mainGate, testSetGate, nonAnswerGate, driftGate, ruleGates];
function verdictOn(gates, hasBaseline) {
    return { status: gates.some(({ passed }) => !passed) ? 'fail' : hasBaseline ? 'pass' : 'no-baseline', gates };
}
function verdict_judge(sides, settings) {
    return verdictOn(GATES.flatMap((gate) => gate(sides, settings)), sides.baseline !== null);
}
function hasFailed({ gates }, kind) {
    return gates.some((gate) => gate.kind === kind && !gate.passed);
}

;// CONCATENATED MODULE: ./src/report/acceptance.ts

function remedySentence({ action, label = '', command = '' }, kind, { cause, commit = '' }) {
    const again = kind === 'merge-queue' ? 'queue the pull request again' : 're-run this job';
    const where = kind === 'push' ? ' to the pull request' : '';
    const goal = kind === 'release' ? 'To release all the same' : 'To accept this';
    const sentences = {
        'add-label': kind === 'laptop'
            ? `If this is meant, add the label ${(0,text_prose/* quote */.hD)(label)} to the pull request.`
            : `To accept this, add the label ${(0,text_prose/* quote */.hD)(label)}${where} and ${again}.`,
        'renew-label': `The label ${(0,text_prose/* quote */.hD)(label)} has lapsed, because a newer commit arrived. To accept this too, remove it, add it again and ${again}.`,
        'update-branch': cause === 'stack-behind'
            ? 'Update the branch that this one is stacked on, and then this one.'
            : `Updating the branch settles it${kind === 'merge-queue' ? `: ${again}` : ''}.`,
        're-run': cause === 'still-running'
            ? `When that run has ended, ${again}, or raise \`wait-minutes\`.`
            : `The entry ahead failed, and this one holds its change. Once it has left the queue, ${again}.`,
        're-run-base': `Re-run the base's run, and then ${again}.`,
        'add-push-trigger': 'Have the workflow run on pushes to the targeted branch, and then update this branch.',
        'grant-actions-read': 'Give this job the permission `actions: read`.',
        'record-base': 'Have the targeted branch recorded, by any push or by running its workflow by hand, and then update this branch.',
        'set-paths': 'With `paths` set to the files that the model depends on, an earlier result serves while none of them has changed.',
        'fetch-store': `If its run has ended since you last fetched, run ${(0,text_prose/* quote */.hD)(command)}.`,
        'pass-recorded': `To compare with the nearest recorded commit, pass ${(0,text_prose/* quote */.hD)(`--against ${commit.slice(0, 12)}`)}.`,
        'set-accept': `${goal}, set \`accept: true\` on the step for one ${kind === 'release' ? 'tag' : 'run'}.`,
        'dispatch-accept': `${goal}, run the workflow by hand on this ${kind === 'release' ? 'tag' : 'branch'}, with \`accept\` ticked.`,
        'meet-floor': 'A failed floor or ceiling cannot be accepted. Improve the model, or change the rule in a pull request.',
        'none-needed': 'This is now the baseline, so later changes are not held up. If it was not meant, revert it.',
    };
    return sentences[action];
}
function acceptanceSentence(acceptance, remedies, kind, origin) {
    if (!acceptance)
        return remedies.map((remedy) => remedySentence(remedy, kind, origin)).join(' ') || null;
    if ('input' in acceptance)
        return 'Accepted with `accept: true`.';
    return `Accepted with the label ${(0,text_prose/* quote */.hD)(acceptance.label)}${kind === 'pull-request' ? ', until the next push' : ` on pull request ${acceptance.pull}`}.`;
}
function droppedSince(drops) {
    const places = drops.map(({ commit, accepted, pull }) => `${(0,text_prose/* shortSha */.Fu)(commit)} (${accepted ? 'accepted' : 'not accepted'}${pull === null ? '' : `, pull request ${pull}`})`);
    return places.length > 0 ? [`Since the last release it fell at ${(0,text_prose/* listOf */.c3)(places, 5)}.`] : [];
}

// EXTERNAL MODULE: ./src/report/origin.ts
var report_origin = __webpack_require__(70118);
// EXTERNAL MODULE: ./src/store/entries.ts
var store_entries = __webpack_require__(27149);
// EXTERNAL MODULE: ./src/store/find.ts
var find = __webpack_require__(26286);
;// CONCATENATED MODULE: ./src/compare/class-errors.ts
// What each class is confused with, now and before.



const [WORST_CLASSES, MOST_NAMED, MOST_OTHERS] = [16, 200, 30];
const THE_REST = -1;
function errorsOf({ confusions }, wanted, { labels, classCount, rest }) {
    const errors = new Map(wanted.map((code) => [code, { hits: 0, missedAs: new Map(), takenFrom: new Map() }]));
    const isWanted = Uint8Array.from(labels.keys(), (code) => Number(errors.has(code)));
    const all = confusions();
    const add = (rows, code, count) => {
        const key = code > classCount && code !== rest ? THE_REST : code;
        rows?.set(key, (rows.get(key) ?? 0) + count);
    };
    for (const { truth, predicted, counts } of all) {
        for (const cell of (0,typed_arrays/* rowsWhere */.Hu)(counts.length, (at) => isWanted[truth[at]] + isWanted[predicted[at]] > 0)) {
            const [real, given, rows] = [truth[cell], predicted[cell], counts[cell] / all.length];
            const own = errors.get(real);
            if (real === given && own)
                own.hits += rows;
            if (real === given)
                continue;
            add(own?.missedAs, given, rows);
            add(errors.get(given)?.takenFrom, real, rows);
        }
    }
    return errors;
}
function listed(now, before, labels) {
    const all = [...now].map(([code, rows]) => ({
        label: labels[code] ?? null,
        rows,
        was: before ? (before.get(code) ?? 0) : null,
    }));
    const rise = ({ rows, was }) => rows - (was ?? 0);
    const named = all.filter(({ label }) => label !== null).sort((a, b) => rise(b) - rise(a) || b.rows - a.rows);
    const others = [...all.filter(({ label }) => label === null), ...named.splice(MOST_OTHERS)];
    const total = (of) => others.reduce((sum, item) => sum + of(item), 0);
    const rest = { label: null, rows: total(({ rows }) => rows), was: before ? total(({ was }) => was) : null };
    return [...named, ...(others.length > 0 ? [rest] : [])].sort((a, b) => rise(b) - rise(a));
}
/** The classes that failed gates name. The gates take turns, so that one with many does not crowd out another's. */
function namedBy(gates) {
    const named = gates
        .filter(({ passed }) => !passed)
        .flatMap(({ checks }) => checks.flatMap(({ label }, turn) => (label === undefined ? [] : { label, turn })))
        .sort((a, b) => a.turn - b.turn);
    return [...new Set(named.map(({ label }) => label))].slice(0, MOST_NAMED);
}
/** Empty where there is no confusion matrix. */
function classErrorsOf(sides, gates) {
    const { labels, classCount, positive } = sides;
    const [before, now] = [sides.baseline?.pair.baseline, sides.baseline?.pair.candidate ?? sides.candidate];
    const isCounted = (side) => side?.repeats[0] !== undefined && !(0,model_rows/* hasLabelSets */.W3)(side.repeats[0]);
    if (!isCounted(now))
        return [];
    const f1 = (0,definitions/* metricNamed */.SB)('f1');
    const ranked = Array.from({ length: classCount }, (_, at) => at + 1)
        .filter((code) => now.sizes[code] > 0)
        .map((code) => {
        const { value } = now.measure(f1, code);
        return { code, value, fall: before?.sizes[code] ? (before.measure(f1, code)?.value ?? value) - value : 0 };
    })
        .sort((a, b) => b.fall - a.fall || a.value - b.value)
        .map(({ code }) => code);
    const first = namedBy(gates).map((label) => labels.indexOf(label));
    const wanted = [...new Set([...first, ...ranked.slice(0, WORST_CLASSES), positive ?? model_rows/* NO_ANSWER */.Dn])].filter((code) => now.sizes[code] > 0);
    const [old, errors] = [isCounted(before) ? errorsOf(before, wanted, sides) : undefined, errorsOf(now, wanted, sides)];
    return [...errors].map(([code, { hits, missedAs, takenFrom }]) => ({
        label: labels[code],
        support: now.sizes[code],
        hits,
        missedAs: listed(missedAs, old?.get(code).missedAs, labels),
        takenFrom: listed(takenFrom, old?.get(code).takenFrom, labels),
    }));
}

;// CONCATENATED MODULE: ./src/compare/slices.ts



/** The metric in each slice, on the rows compared: those that got worse most first, then the worst. */
function listSlices(sides, metric, { listedSlices: columns, direction }) {
    const code = sides.positive ?? model_rows/* NO_ANSWER */.Dn;
    const slices = [];
    for (const column of sides.run.slices.filter(({ name }) => columns.includes(name))) {
        for (const { slice, own, pair } of slicesBy(sides, column)) {
            const side = pair?.candidate ?? own;
            const candidate = side.measure(metric, code)?.value;
            if (candidate === undefined)
                continue;
            const baseline = pair?.baseline.measure(metric, code)?.value ?? null;
            slices.push({ ...slice, rows: side.rows, support: supportFor(side, metric, code), candidate, baseline });
        }
    }
    const delta = ({ baseline, candidate }) => candidate - (baseline ?? candidate);
    return slices.sort((a, b) => (direction === 'higher' ? 1 : -1) * (delta(a) - delta(b) || a.candidate - b.candidate));
}

;// CONCATENATED MODULE: ./src/metrics/trivial.ts





function summarise(name, tally, metric, positive) {
    return {
        name,
        value: metric.ofTally(tally, positive ?? model_rows/* NO_ANSWER */.Dn),
        accuracy: overall/* accuracy */.y2.ofTally(tally, model_rows/* NO_ANSWER */.Dn),
        positive: positive === null ? null : (0,ratios/* ratesOf */.j1)((0,metrics_tally/* outcomesOf */.RK)(tally, positive)),
    };
}
/** What models that ignore their input would score on this truth. The random one gets its expected counts. */
function trivialModels(tally, labels, metric, positive) {
    if (!metric.ofTally || tally.sets)
        return [];
    const { total, support } = tally;
    const guessing = (name, share) => {
        const predicted = support.map((_, code) => total * share(code));
        const hits = support.map((size, code) => size * share(code));
        return summarise(name, { total, support, predicted, hits, isWhole: false }, metric, positive);
    };
    const majority = support.indexOf(Math.max(...support));
    return [
        ...[...new Set([majority, positive ?? majority])].map((answer) => guessing(`always answering ${(0,text_prose/* quote */.hD)(labels[answer])}`, (code) => Number(code === answer))),
        guessing('guessing at the class rates', (code) => support[code] / total),
    ];
}

// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
;// CONCATENATED MODULE: ./src/report/findings.ts
// Why the metric moved, in plain words. To add a finding, add an entry to FINDINGS.





/** Smaller moves in a rate are not worth a sentence. */
const NOTICEABLE = 0.01;
/** The two models' rates on the positive class, if both have them. */
function positivePair(result) {
    const { baseline, candidate } = (0,wording/* comparedScores */.rK)(result);
    return result.comparison && baseline?.positive && candidate.positive
        ? { before: baseline.positive, after: candidate.positive }
        : null;
}
function f1Fell(result) {
    const pair = positivePair(result);
    return pair !== null && result.comparison.delta !== 0 && pair.after.f1 < pair.before.f1;
}
/** Null unless F1 fell and both models have scores. */
function rankingsBehindDrop(result) {
    const [before, after] = [(0,wording/* rankingBefore */.wS)(result), (0,wording/* comparedScores */.rK)(result).candidate.ranking];
    if (!before || !after || !f1Fell(result))
        return null;
    return {
        before,
        after,
        figures: `average precision ${(0,wording/* rate */.TS)(after.averagePrecision)}, was ${(0,wording/* rate */.TS)(before.averagePrecision)}`,
        isWorse: after.averagePrecision <= before.averagePrecision - NOTICEABLE,
        canRecover: after.bestF1 >= positivePair(result).before.f1,
    };
}
/** Whether no one threshold gives both runs' predictions. */
function hasMoved({ before: { cutOff: was }, after: { cutOff: is } }) {
    return was !== undefined && is !== undefined && Math.max(was[0], is[0]) >= Math.min(was[1], is[1]);
}
function bestCut({ bestThreshold, bestF1 }) {
    return `A threshold of ${(0,wording/* thresholdOf */.pI)(bestThreshold)}, tuned on this test set, would give F1 ${(0,wording/* rate */.TS)(bestF1)}.`;
}
function neverPredicts({ candidate: { positive } }) {
    return positive !== null && 'tp' in positive && positive.tp + positive.fp === 0;
}
const FINDINGS = {
    'never-predicts': (result) => neverPredicts(result) &&
        `The model never predicts ${(0,text_prose/* quote */.hD)(result.positiveClass)}. Its F1 is 0 by definition, which is no fault of this tool.`,
    'no-better-than-trivial': (result) => {
        // Recall and specificity are perfect for a constant answer, so beating one shows nothing; F1 is asked instead.
        const byF1 = /^(recall|specificity)$/.test(result.metric);
        const scoreOf = (model) => byF1 ? model.positive.f1 : model.value;
        if (result.trivial.length === 0)
            return false;
        const best = result.trivial.reduce((a, b) => (scoreOf(b) > scoreOf(a) ? b : a));
        const hasRivalClass = result.candidate.classes.filter(({ support }) => support > 0).length > 1;
        return (hasRivalClass &&
            scoreOf({ value: result.value, positive: result.candidate.positive }) <= scoreOf(best) + 1e-12 &&
            `The model does no better than a trivial one: ${best.name} scores ${(0,wording/* rate */.TS)(scoreOf(best))} on ${(0,definitions/* metricNamed */.SB)(byF1 ? 'f1' : result.metric).title}.`);
    },
    'accuracy-hides-drop': (result) => {
        const { baseline, candidate } = (0,wording/* comparedScores */.rK)(result);
        if (!baseline || !f1Fell(result) || candidate.accuracy < baseline.accuracy)
            return false;
        const moved = candidate.accuracy > baseline.accuracy ? `rose from ${(0,wording/* rate */.TS)(baseline.accuracy)} to` : 'held at';
        return `Accuracy ${moved} ${(0,wording/* rate */.TS)(candidate.accuracy)} while F1 fell: a gate on accuracy would have missed this.`;
    },
    'trade-off': (result) => {
        const pair = positivePair(result);
        if (!pair)
            return false;
        const [precision, recall] = [pair.after.precision - pair.before.precision, pair.after.recall - pair.before.recall];
        if (precision * recall >= 0 || Math.min(Math.abs(precision), Math.abs(recall)) < NOTICEABLE)
            return false;
        return precision < 0
            ? 'Precision was traded for recall: the model finds more of the class, but more of its alarms are false.'
            : 'Recall was traded for precision: fewer of its alarms are false, but the model misses more of the class.';
    },
    'cut-off-moved': (result) => {
        const ranked = rankingsBehindDrop(result);
        return (ranked !== null &&
            !ranked.isWorse &&
            ranked.canRecover &&
            hasMoved(ranked) &&
            `The ranking is as good as before (${ranked.figures}); only the cut-off moved. ${bestCut(ranked.after)}`);
    },
    'ranking-held': (result) => {
        const ranked = rankingsBehindDrop(result);
        return (ranked !== null &&
            !ranked.isWorse &&
            ranked.canRecover &&
            !hasMoved(ranked) &&
            `The ranking is as good as before (${ranked.figures}), but the threshold no longer suits the scores. ${bestCut(ranked.after)}`);
    },
    'ranking-worse': (result) => {
        const ranked = rankingsBehindDrop(result);
        const remedy = ranked?.canRecover ? '' : ', so no threshold would undo this';
        return ranked?.isWorse === true && `The ranking itself got worse (${ranked.figures})${remedy}.`;
    },
    'positive-is-majority': ({ candidate: { classes, rows }, positiveClass }) => {
        const share = (classes.find(({ label }) => label === positiveClass)?.support ?? 0) / rows;
        return (share > 0.5 &&
            `${(0,text_prose/* quote */.hD)(positiveClass)} is the majority (${(0,text_prose/* percent */.KN)(share)} of rows), so its F1 is easy to keep high. Consider gating the rarer class.`);
    },
    'few-positives': (result) => {
        const pair = positivePair(result);
        const now = (0,wording/* comparedScores */.rK)(result).candidate;
        if (!pair || !now.confusion || result.isWeighted || result.repeats || result.comparison.delta === 0)
            return false;
        const { tp, fn, f1 } = now.positive;
        const moved = (rows) => Math.abs((0,ratios/* ratesOf */.j1)({ ...now.positive, tp: tp + rows, fn: fn - rows }).f1 - f1);
        const step = Math.max(tp > 0 ? moved(-1) : 0, fn > 0 ? moved(1) : 0);
        return (step >= Math.max(Math.abs(f1 - pair.before.f1) - 1e-12, 0.001) &&
            `With only ${(0,text_prose/* counted */.hS)(tp + fn, `${(0,text_prose/* quote */.hD)(result.positiveClass)} row`)}, a single one moves F1 by ${(0,wording/* rate */.TS)(step)}: as much as this change, or more.`);
    },
    'noisy-history': ({ history, comparison, gates }) => {
        if (!comparison || gates.some(({ kind, passed }) => kind === 'main' && passed))
            return false;
        const steps = history.slice(1).map(({ value }, at) => value - history[at].value);
        const falls = steps.filter((step) => step < 0).map((step) => -step);
        // One fall may be a regression that was accepted. Noise goes down repeatedly, and comes back up.
        const swing = Math.min(Math.max(0, ...falls), Math.max(0, ...steps));
        // A step between two runs has twice the variance of one. A larger step was a real change, and none is no retraining.
        const squares = steps.filter((step) => step !== 0).map((step) => Math.min(Math.abs(step), swing) ** 2);
        const tolerance = Math.ceil(3000 * Math.sqrt((0,typed_arrays/* sumOf */.XN)(squares) / squares.length / 2) - 1e-9) / 1000;
        return (falls.length > 1 &&
            swing >= Math.abs(comparison.delta) &&
            `Recent runs on the default branch moved up and down by ${(0,wording/* rate */.TS)(swing)}, as much as this change. If training is noisy, set \`tolerance: ${tolerance}\`, which is three standard deviations.`);
    },
};
function findingsIn(result, sameAs) {
    const same = sameAs === undefined
        ? []
        : [
            {
                id: 'same-as-older',
                text: `These predictions are the same as those of the older commit ${(0,text_prose/* shortSha */.Fu)(sameAs)}. Either this is a revert, or the job checked out the head and not the test merge.`,
            },
        ];
    if (!(0,wording/* hasClasses */.Rq)(result))
        return same;
    const found = Object.entries(FINDINGS).flatMap(([id, find]) => {
        const text = find(result);
        return text === false ? [] : [{ id, text }];
    });
    return [...same, ...found];
}

;// CONCATENATED MODULE: ./src/report/check-wording.ts
// One sentence, or part of one, for each thing that a gate can find.



const IF_RENAMED = 'If a class was renamed, set `label-map: old=new`';
/** Such as "F1 for `spam` where `region` is `south`". */
function titleOf({ metric, label, column, slice, where }) {
    const ofClass = label === undefined ? '' : ` for ${(0,text_prose/* quote */.hD)(label)}`;
    const inSlice = slice === undefined ? '' : ` where ${(0,text_prose/* quote */.hD)(column)} is ${(0,text_prose/* quote */.hD)(slice)}`;
    const among = where === undefined ? '' : ` ${inSlice ? 'and' : 'where'} ${(0,text_prose/* quote */.hD)(where)}`;
    return (0,definitions/* metricNamed */.SB)(metric).title + ofClass + inSlice + among;
}
/** Rates keep their zeros, but a latency of 40 needs none. */
function fixed(value, decimals = 3) {
    return Math.abs(value) > 1 ? String(Number(value.toFixed(decimals))) : value.toFixed(decimals);
}
const change = (check, confidence) => {
    const { outcome, reason, baseline, candidate, delta, limit, relative, inexcusable } = check;
    const size = Math.abs(delta);
    const decimals = (0,text_prose/* decimalsToTell */.BN)([baseline, baseline + delta], [size, relative ? limit * Math.abs(baseline) : limit]);
    if (delta === 0)
        return `${titleOf(check)} is unchanged at ${fixed(candidate)}.`;
    const moved = `${titleOf(check)} ${delta < 0 ? 'fell' : 'rose'} from ${fixed(baseline, decimals)} to ${fixed(candidate, decimals)}`;
    if (outcome === 'passed' && delta < 0 !== (reason === 'drop'))
        return `${moved}.`;
    const allowed = relative ? (0,text_prose/* percent */.KN)(limit) : limit;
    if (outcome === 'passed')
        return `${moved}, within the limit of ${allowed}.`;
    const far = `${moved}, by ${relative && baseline !== 0 ? (0,text_prose/* percent */.KN)(size / Math.abs(baseline)) : fixed(size, decimals)} against a limit of ${allowed}`;
    if (outcome === 'excused')
        return `${far}, but the ${(0,text_prose/* percent */.KN)(confidence)} interval reaches zero.`;
    return inexcusable
        ? `${far}. \`confidence\` excuses only counts of paired rows, with at least ${model_rows/* ENOUGH_ROWS */.hf} in the class, or a baseline of three repeats or more.`
        : `${far}.`;
};
const bound = (check) => {
    const { outcome, reason, candidate, limit } = check;
    const place = outcome === 'passed' ? 'which meets' : reason === 'floor' ? 'below' : 'above';
    return `${titleOf(check)} is ${check.metric === 'broken' ? (0,text_prose/* whole */.WQ)(candidate) : fixed(candidate, (0,text_prose/* decimalsToTell */.BN)([candidate, limit]))}, ${place} the ${reason} of ${limit}.`;
};
function namedRows({ rows, count }) {
    return rows?.length ? ` (${rows.length < count ? 'such as ' : ''}${(0,text_prose/* quoteAll */._R)(rows)})` : '';
}
function incomparable(why) {
    return (check) => `${titleOf(check)} cannot be compared with the baseline: ${why}.`;
}
const WORDINGS = {
    floor: bound,
    ceiling: bound,
    drop: change,
    rise: change,
    'non-answers'({ outcome, baseline, candidate, delta, limit }) {
        const [from, to] = [baseline, candidate].map((share) => (share * 100).toFixed((0,text_prose/* decimalsToTell */.BN)([delta, limit]) - 2));
        return `Predictions that are missing or no class of the truth went from ${from}% to ${to}% of rows; they may rise by ${(0,text_prose/* percent */.KN)(limit)}${outcome === 'excused' ? ', and this could be luck' : ''}.`;
    },
    'too-few-rows': (check) => `${titleOf(check)} has too few rows to judge.`,
    'baseline-lacks-class': incomparable(`it has no rows of this class. ${IF_RENAMED}`),
    'baseline-lacks-slice': incomparable('it has no such slice'),
    'baseline-lacks-counts': incomparable('a classification report lacks the counts for this metric'),
    'baseline-lacks-scores': incomparable('it has no scores for this class'),
    'baseline-lacks-figure': incomparable('it has no such figure, or several that fit'),
    'baseline-too-few-rows': incomparable('it has too few rows of this class'),
    'scores-of-other-rows': incomparable('rows were removed, relabelled or reweighted, and a snapshot keeps no scores of single rows. Use its predictions as `baseline`, or record it again'),
    'classes-renamed': (check, confidence) => incomparable(`its rows of ${(0,text_prose/* quoteAll */._R)(check.classes, 3)} now have a class that it lacks. ${IF_RENAMED}`)(check, confidence),
    'classes-gone': ({ classes }) => `The truth no longer has the baseline's ${(0,text_prose/* quoteAll */._R)(classes, 3)}. ${IF_RENAMED}.`,
    'slices-gone': ({ count, column }) => `${(0,text_prose/* counted */.hS)(count, 'slice')} of ${(0,text_prose/* quote */.hD)(column)} in the baseline ${count === 1 ? 'is' : 'are'} gone, so a drop there cannot be judged. Keep the values as they were, or give each row an id so that rows can be paired.`,
    'rows-removed': (check) => `${(0,text_prose/* counted */.hS)(check.count, 'row')} of the baseline ${check.count === 1 ? 'is' : 'are'} gone, of ${(0,text_prose/* quoteAll */._R)(check.classes, 3)}${namedRows(check)}`,
    'rows-rewritten': (check) => `in ${(0,text_prose/* counted */.hS)(check.count, 'row')} the truth and the prediction both changed${namedRows(check)}`,
    'class-resized': ({ label, baseline, candidate }) => `${(0,text_prose/* quote */.hD)(label)} went from ${(0,text_prose/* whole */.WQ)(baseline)} to ${(0,text_prose/* counted */.hS)(candidate, 'row')}`,
    'weights-differ': () => 'the same rows have other weights',
    'weighted-against-unweighted': incomparable('only one side has weights, and the rows cannot be paired'),
    'sets-against-labels': incomparable('only one side is multi-label'),
    'rows-unpaired': (check) => `${titleOf(check)} cannot be told, because these rows cannot be paired with the baseline's. Give each row an id.`,
    'ids-differ': () => "its rows no longer match the baseline's ids",
    'no-errors': () => 'no row is wrong any more, so the truth may be a copy of the predictions',
    drift({ outcome, metric, candidate, limit }) {
        const slide = `${(0,definitions/* metricNamed */.SB)(metric).title} is now ${candidate.toFixed((0,text_prose/* decimalsToTell */.BN)([candidate, limit]))} worse than the branch's best`;
        return outcome === 'failed'
            ? `Small drops have added up: ${slide}, and \`max-drift\` is ${limit}.`
            : `${slide}; \`max-drift\` is ${limit}.`;
    },
    'no-base-result': () => 'The base has no result.',
    'below-later-commit': (check) => check.delta === undefined
        ? `${titleOf(check)} cannot be compared with the later commit.`
        : `Against the later commit, ${change(check, undefined)}`,
    'base-settings-unusable': () => "These files cannot be read or judged with the base's settings.",
    'base-settings-unknown': () => "This change edits the workflows, and the baseline file cannot be read as its base read it, because the base's settings are unknown.",
    'baseline-moved': () => 'This change moves the baseline file, and no snapshot is stored to take its place.',
};
function describeCheck(check, confidence) {
    return WORDINGS[check.reason](check, confidence);
}

;// CONCATENATED MODULE: ./src/report/rulings.ts



const [TOLD_CHECKS, KEPT_CHECKS] = [3, 100];
function testSetMessage(checks) {
    if (checks.length === 0)
        return 'The test set did not change in a way that could hide a drop.';
    const edits = (0,text_prose/* listOf */.c3)(checks.map((check) => describeCheck(check)), 4);
    return `In the test set, ${edits}. If it changes by design, set \`allow-test-set-change\`.`;
}
/** The checks that decided a ruling: all that failed or were excused, or else the one that came closest. */
function decisive({ checks }) {
    const outcome = checks[0]?.outcome;
    if (outcome === 'failed' || outcome === 'excused')
        return checks.filter((check) => check.outcome === outcome);
    return checks.filter(({ reason }) => reason !== 'too-few-rows').slice(0, 1);
}
function notJudged({ checks }, rowDetails) {
    const skipped = checks.filter(({ outcome }) => outcome === 'not-judged');
    if (skipped.length === 0 || skipped.length === checks.length)
        return [];
    const hasClasses = new Set(checks.flatMap(({ label }) => label ?? [])).size > 1;
    const nameOf = ({ label, slice }) => [hasClasses || slice === undefined ? label : undefined, slice]
        .flatMap((name) => (name === undefined ? [] : (0,text_prose/* quote */.hD)(name)))
        .join(' in ');
    // A small slice's value can point to a single row.
    const mayName = rowDetails || skipped.every(({ slice }) => slice === undefined);
    return [`Not judged, as too small or new: ${mayName ? (0,text_prose/* listOf */.c3)(skipped.map(nameOf), 5) : (0,text_prose/* whole */.WQ)(skipped.length)}.`];
}
function asSentence(text) {
    return text.endsWith('.') ? text : `${text[0].toUpperCase()}${text.slice(1)}.`;
}
function openingOf({ kind, passed, checks }) {
    if (kind === 'settings' && !/^(base-settings-|baseline-moved)/.test(checks[0].reason))
        return ["This change edits the settings, and fails by its base's."];
    return passed && checks[0]?.outcome === 'not-judged'
        ? ['This is new, so it waits for a baseline that can answer it.']
        : [];
}
function messageOf(ruling, checks, { confidence, rowDetails, origin }) {
    if (ruling.kind === 'test-set')
        return testSetMessage(checks);
    if (ruling.kind === 'baseline' && origin.how === 'missing')
        return (0,report_origin/* whyMissing */.bi)(origin);
    return [
        ...openingOf(ruling),
        ...checks.slice(0, TOLD_CHECKS).map((check) => asSentence(describeCheck(check, confidence))),
        ...(checks.length > TOLD_CHECKS ? [`The same goes for ${(0,text_prose/* counted */.hS)(checks.length - TOLD_CHECKS, 'other')}.`] : []),
        ...notJudged(ruling, rowDetails),
    ].join(' ');
}
function gateOf(ruling, options) {
    const checks = decisive(ruling);
    return {
        ...ruling,
        checks: checks.slice(0, KEPT_CHECKS),
        notJudged: ruling.checks.filter(({ outcome }) => outcome === 'not-judged').length,
        message: messageOf(ruling, checks, options),
    };
}
const UNPAIRED_BECAUSE = {
    summary: 'a summary has no rows to pair. Predictions for each row would also show which rows broke, whether it could be luck, and whether the test set changed.',
    'count-table': 'a count table has no rows to pair. Pass the rows themselves to see which ones changed.',
    'sets-against-labels': 'only one of them is multi-label.',
    'no-ids': 'the truths are not in the same order, and there are no ids on both sides to match rows by. Write an `id` column that stays with each row.',
    'counting-ids': 'the truths are not in the same order, and the ids merely count the rows. If each stays with its row, name their column in `id-column` to make them ids.',
    'ids-dropped': 'the baseline has ids, and this run has none to match its rows by. Write the same ids again.',
    'no-keys': 'the test set changed, and the baseline holds no row keys to show how. Add new rows at the end only, or turn on `row-details`.',
};
/** Finishes the sentence "Each side is scored on its own rows, because …". */
function unpairedBecause({ cause, kept }) {
    if (cause !== 'too-few-kept')
        return UNPAIRED_BECAUSE[cause];
    const { rows, of, share, positives } = kept;
    const ofClasses = positives > 0
        ? `${(0,text_prose/* whole */.WQ)(Math.round(share * positives))} of its ${(0,text_prose/* counted */.hS)(positives, 'positive')}`
        : `${(0,text_prose/* percent */.KN)(share)} of the average class`;
    return `only ${(0,text_prose/* whole */.WQ)(rows)} of the baseline's ${(0,text_prose/* counted */.hS)(of, 'row')}, and ${ofClasses}, are still there with the same id and truth. Give each row an id that stays with it.`;
}

;// CONCATENATED MODULE: ./src/pipeline/assess.ts
// A run and its baseline → the result. Pure: compare, judge, and put into words.















const DISPLAY_LEVEL = 0.95;
const MOST_FIGURES = 1000;
function comparisonOf(sides, { metric, confidence, rowDetails }) {
    if (!sides.baseline)
        return null;
    const { match, pair } = sides.baseline;
    const measured = (0,definitions/* metricNamed */.SB)(metric);
    const change = changeIn(sides, allRows(sides), measured, measured.covers === 'all' ? model_rows/* NO_ANSWER */.Dn : (sides.positive ?? model_rows/* NO_ANSWER */.Dn));
    if ('reason' in change)
        return null;
    const { baseline, candidate, delta } = change;
    const [basis, level] = [basisOf(match), confidence ?? DISPLAY_LEVEL];
    const common = {
        basis,
        rows: pair.candidate.rows,
        metric,
        baseline,
        candidate,
        delta,
        interval: change.interval(level),
        level,
    };
    if (!match.paired) {
        const unknown = { fixed: null, broken: null, added: null, removed: null, relabelled: null, shared: null };
        return { ...common, ...unknown, unpairedBecause: unpairedBecause(match) };
    }
    const { added, removed, relabelled } = match;
    const describe = (side) => pair[side].describe(rowDetails);
    const shared = basis === 'shared-rows' || !match.sameWeights
        ? { baseline: describe('baseline'), candidate: describe('candidate') }
        : null;
    return { ...common, ...countFlips(pair.flips()), added, removed, relabelled, shared, unpairedBecause: null };
}
function repeatsIn({ candidate, baseline, positive }, metric) {
    const [before, now] = [baseline?.pair.baseline, baseline?.pair.candidate ?? candidate];
    if (!before?.parts && !now.parts)
        return null;
    const code = positive ?? model_rows/* NO_ANSWER */.Dn;
    return { baseline: before ? valuesOf(before, metric, code) : [], candidate: valuesOf(now, metric, code) };
}
function weightNotes({ baseline }) {
    const match = baseline?.match;
    if (!match?.paired || match.sameWeights || match.removed > 0 || match.added === 0)
        return [];
    return ["Rows were added, and the old ones weigh differently now. Both models are scored with today's weights."];
}
function figuresOf({ figures }, baseline) {
    return [...figures]
        .slice(0, MOST_FIGURES)
        .map(([name, candidate]) => ({ name, candidate, baseline: baseline?.figures.get(name) ?? null }));
}
function resultOf({ run, totals }, sides, verdict, found, settings) {
    const { candidate, baseline, positive } = sides;
    const { rowDetails } = settings;
    const metric = (0,definitions/* metricNamed */.SB)(settings.metric);
    const gates = verdict.gates.map((ruling) => gateOf(ruling, { ...settings, origin: found.basis }));
    const result = {
        schema: 1,
        status: verdict.status,
        name: settings.name,
        positiveClass: positive === null ? null : run.labels[positive],
        metric: metric.name,
        direction: settings.direction,
        value: candidate.measure(metric, positive ?? model_rows/* NO_ANSWER */.Dn).value,
        tolerance: settings.tolerance,
        isWeighted: candidate.isWeighted,
        repeats: repeatsIn(sides, metric),
        candidate: candidate.describe(rowDetails),
        figures: figuresOf(run, found.content),
        baseline: baseline?.own.describe(rowDetails) ?? null,
        comparison: comparisonOf(sides, settings),
        gates,
        slices: listSlices(sides, metric, settings).filter(({ rows }) => rowDetails || rows >= model_rows/* ENOUGH_ROWS */.hf),
        classErrors: classErrorsOf(sides, gates),
        brokenRows: rowDetails ? listBrokenRows(sides) : null,
        trivial: totals[0]
            ? trivialModels((0,metrics_tally/* tallyOf */.sv)(totals[0].confusion, run.labels.length), run.labels, metric, positive)
            : [],
        findings: [],
        history: found.history ?? [],
        origin: found.origin,
        basis: found.basis,
        slide: drift_slideOf(sides, settings)?.after ?? null,
        changedSettings: [],
        remedies: [],
        acceptance: null,
        source: run.source,
        notes: [...run.notes, ...found.notes, ...weightNotes(sides)],
        caveats: [...(found.caveats ?? []), ...weightNotes(sides)],
    };
    return { ...result, findings: findingsIn(result, found.sameAs) };
}
function assess(candidate, found, settings) {
    const sides = setSideBySide(candidate.run, candidate.totals, found.content, settings);
    return resultOf(candidate, sides, judge(sides, settings), found, settings);
}

;// CONCATENATED MODULE: ./src/pipeline/decision-result.ts
// A decision in CI → the result that reports show.






function dateOf({ entries, basis }) {
    return Date.parse(entries.find(({ commit }) => commit === basis.commit)?.date ?? '');
}
function historyOf({ event, settings }, decision) {
    const { sides, entries } = decision;
    const until = dateOf(decision);
    const past = entries.filter(({ commit, date }) => commit !== event.commit.sha && Date.parse(date) <= until);
    const positiveClass = sides.positive === null ? null : sides.labels[sides.positive];
    return (0,store_entries/* trendOf */.RS)(past, event.defaultRef, { metric: settings.metric, positiveClass });
}
function sameAs({ event }, decision) {
    const { entries, snapshot, baseline } = decision;
    if (!baseline?.bytes || baseline.content.fingerprint === snapshot.fingerprint)
        return undefined;
    const isOlder = ({ commit, date }) => commit !== event.commit.sha && Date.parse(date) < dateOf(decision);
    return entries.findLast((entry) => (0,store_entries/* isOnBranch */.sL)(entry) && entry.fingerprint === snapshot.fingerprint && isOlder(entry))
        ?.commit;
}
/** For a release that fell: where on the default branch that happened. */
function dropsBehind({ event }, decision) {
    if (event.trigger.kind !== 'release' || !(hasFailed(decision, 'main') || hasFailed(decision, 'drop')))
        return [];
    const [from, to] = [dateOf(decision), Date.parse(event.commit.date)];
    const drops = decision.entries.filter(({ ref, date }) => ref === event.defaultRef && Date.parse(date) > from && Date.parse(date) <= to);
    return droppedSince(drops.flatMap(({ commit, drop }) => (drop ? [{ commit, ...drop }] : [])));
}
function resultOfDecision(job, decision) {
    const { event, settings } = job;
    const { candidate, sides, basis, baseSettings, remedies, recorded } = decision;
    const caveats = [];
    if (event.trigger.kind === 'pull-request' && !(0,find/* isTestMerge */.Lq)(event))
        caveats.push('This commit is not a test merge, so the base named in the event was used, which can be stale.');
    if (baseSettings === 'unknown' && decision.baseline)
        caveats.push("This change edits the workflows or the config file, and its base's settings are unknown, so it was judged only by its own.");
    const origin = (0,report_origin/* originSentence */.yx)(basis, settings.name) + (recorded ? '; this run is recorded' : '');
    const acceptance = acceptanceSentence(decision.acceptance, remedies, event.trigger.kind, basis);
    return {
        ...resultOf(candidate, sides, decision, {
            content: decision.baseline?.content ?? null,
            origin,
            basis,
            notes: decision.notes,
            caveats,
            history: historyOf(job, decision),
            sameAs: sameAs(job, decision),
        }, settings),
        acceptance: acceptance && [...dropsBehind(job, decision), acceptance].join(' '),
        remedies,
        changedSettings: typeof baseSettings === 'string' ? [] : baseSettings.changed,
    };
}

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./src/metrics/score-totals.ts + 1 modules
var score_totals = __webpack_require__(56932);
// EXTERNAL MODULE: ./src/snapshot/corners.ts
var snapshot_corners = __webpack_require__(15034);
// EXTERNAL MODULE: ./src/snapshot/packing.ts
var packing = __webpack_require__(62923);
// EXTERNAL MODULE: ./src/snapshot/crypto.ts
var snapshot_crypto = __webpack_require__(35675);
// EXTERNAL MODULE: ./src/snapshot/parts.ts
var parts = __webpack_require__(97374);
// EXTERNAL MODULE: ./src/snapshot/seal.ts
var seal = __webpack_require__(1387);
// EXTERNAL MODULE: ./src/snapshot/snapshot.ts
var snapshot_snapshot = __webpack_require__(94330);
;// CONCATENATED MODULE: ./src/snapshot/encode.ts
// A snapshot → its stored form.











/** The keys part has not changed since then, so a store keeps sharing the ones that it has. */
const KEYS_VERSION = 1;
const NOTHING = new Uint8Array();
/** Without row details, weights are stored as shares of their sum, so that a cell of one row does not give its weight. */
function storeCells({ truth, predicted, counts, weights, sets }, rowDetails) {
    const unit = weights && !rowDetails ? (sets?.total ?? (0,typed_arrays/* sumOf */.XN)(weights)) || 1 : 1;
    return {
        truth: Array.from(truth),
        predicted: Array.from(predicted),
        counts: Array.from(counts),
        weights: weights ? Array.from(weights, (weight) => weight / unit) : undefined,
        sets: sets && {
            rows: sets.rows,
            total: sets.total / unit,
            exactMatches: sets.exactMatches / unit,
            rowF1: sets.rowF1 / unit,
            nonAnswers: sets.nonAnswers / unit,
        },
    };
}
function storeRepeat({ confusion, scores, slices }, rowDetails) {
    const { ranking, calibration, losses } = rowDetails
        ? scores
        : (0,score_totals/* withoutRowDetails */.Rm)(scores, confusion.weights !== null, model_rows/* ENOUGH_ROWS */.hf);
    return {
        cells: storeCells(confusion, rowDetails),
        ranking,
        calibration,
        losses,
        slices: [...slices].map(([column, values]) => [
            column,
            [...values]
                .filter(([, slice]) => rowDetails || (0,metrics_tally/* rowCount */.oW)(slice) >= model_rows/* ENOUGH_ROWS */.hf)
                .map(([key, slice]) => [key, storeCells(slice, rowDetails)]),
        ]),
    };
}
function sealRows({ ids, byPosition, byId }, corners) {
    const open = byId && 'truth' in byId ? byId : null;
    // Truths alone can be guessed, above all in a file that is sorted by class, so real ids go into every seal.
    const needsOrder = ids?.counting === false;
    const order = needsOrder && open?.rows ? (0,seal/* orderOf */.mJ)(open.keys, open.rows) : undefined;
    const first = byPosition && 'truth' in byPosition
        ? { ...(0,seal/* seal */.od)(byPosition, (0,seal/* secretsOf */.Fj)(byPosition, order), corners), order }
        : byPosition;
    const kept = needsOrder && !first?.order ? null : first;
    if (!open)
        return { byPosition: kept, byId: byId, order: NOTHING, inKeyOrder: null };
    const sorted = (0,snapshot_snapshot/* inKeyOrder */.Dm)(open);
    const secrets = (0,seal/* secretsOf */.Fj)(sorted);
    return {
        byPosition: kept,
        byId: (0,seal/* seal */.od)(sorted, secrets, corners),
        order: kept?.order ? (0,seal/* encrypt */.w)(secrets, kept.order) : NOTHING,
        inKeyOrder: sorted,
    };
}
function fingerprintOf(totals, answers = NOTHING) {
    return (0,snapshot_crypto/* sha256 */.sc)(JSON.stringify(totals), answers).toString('hex', 0, 16);
}
function mainPart(header, sealed = []) {
    return (0,parts/* writePart */.$X)([(0,external_node_zlib_.deflateRawSync)(JSON.stringify(header), { level: 1 }), ...sealed]);
}
function encodeSnapshot(snapshot, rowDetails) {
    if (snapshot.kind === 'counted')
        return encodeCounted(snapshot, rowDetails);
    const figures = [...snapshot.figures];
    // Figures beside a report, such as a latency, differ from run to run of one model.
    const fingerprint = fingerprintOf(snapshot.summary.kind === 'report' ? snapshot.summary : figures);
    return { fingerprint, main: mainPart({ ...snapshot, figures, fingerprint }), keys: null };
}
function encodeCounted(snapshot, rowDetails) {
    const { labels, positive, ids, weights, settings, context } = snapshot;
    const corners = (0,snapshot_corners/* packCorners */._)(snapshot.repeats.map(({ scores }) => scores.corners));
    // Each step of a weighted curve is one row's weight.
    const hidesCorners = weights !== null && !rowDetails;
    const { byPosition, byId, order, inKeyOrder: sorted } = sealRows(snapshot, hidesCorners ? corners : undefined);
    const repeats = snapshot.repeats.map((repeat) => storeRepeat(repeat, rowDetails));
    const totals = repeats.map(({ cells, ranking }) => [
        cells.truth,
        cells.predicted,
        cells.counts,
        ranking?.rocAuc.toPrecision(12),
    ]);
    const fingerprint = fingerprintOf(totals, (byId ?? byPosition)?.sealed);
    const header = {
        kind: 'counted',
        fingerprint,
        figures: [...snapshot.figures],
        labels: rowDetails ? labels : (0,metrics_tally/* maskRareAnswers */.iW)(labels, snapshot.repeats[0].confusion),
        positive,
        repeats,
        ids,
        // That by position is salted with the truth alone, which real ids must not depend on.
        weights: weights && { ...weights, byPosition: ids?.counting === false && !rowDetails ? '' : weights.byPosition },
        digests: [byPosition?.digest ?? null, byId?.digest ?? null],
        settings,
        context,
    };
    return {
        fingerprint,
        main: mainPart(header, [
            byPosition?.sealed ?? NOTHING,
            byId?.sealed ?? NOTHING,
            order,
            hidesCorners ? NOTHING : corners,
        ]),
        keys: rowDetails && sorted ? (0,parts/* writePart */.$X)([(0,typed_arrays/* bytesOf */.$$)(sorted.keys), (0,packing/* packLabels */.d)([sorted.truth])], KEYS_VERSION) : null,
    };
}

// EXTERNAL MODULE: ./src/store/base-result.ts + 2 modules
var base_result = __webpack_require__(90267);
// EXTERNAL MODULE: ./src/store/ancestry.ts
var ancestry = __webpack_require__(1876);
;// CONCATENATED MODULE: ./src/store/pulls.ts
// The pull requests whose labels count for a run.


const MOST_COMMITS = 50;
/** GitHub links a commit to the pull request that it merged some seconds late. */
const LINK_PAUSES_MS = [5000, 10_000, 15_000];
/** A commit from a merge queue is as old as its checks took. */
const FRESH_MS = 6 * 3_600_000;
async function pullsOfPush({ repository, ci, event }, since) {
    const { commit, ref } = event;
    const isMerged = (pull) => pull.state === 'merged' && pull.baseBranch === (0,text_prose/* shortRef */.m3)(ref);
    const isHead = (pull) => pull.state === 'open' && pull.head === commit.sha && ref !== event.defaultRef;
    let here = await ci.pullsOf(commit.sha);
    for (const pause of LINK_PAUSES_MS) {
        if (here.some((pull) => isMerged(pull) || isHead(pull)) || ci.now() - Date.parse(commit.date) > FRESH_MS)
            break;
        await ci.sleep(pause);
        here = await ci.pullsOf(commit.sha);
    }
    const [parent] = commit.parents;
    const line = since === undefined || parent === undefined
        ? []
        : (await (0,ancestry/* firstParentLine */.v6)(repository, parent, (sha) => sha === since, 1)).commits;
    // After a force push the baseline is not on this line, and the labels of old merges must not count.
    const between = line.at(-1)?.sha === since ? line.slice(0, -1).slice(0, MOST_COMMITS) : [];
    const earlier = (await Promise.all(between.map(({ sha }) => ci.pullsOf(sha)))).flat();
    const numbers = (pulls) => [...new Set(pulls.map(({ number }) => number))];
    return {
        merged: numbers([...here, ...earlier].filter(isMerged)),
        mergedHere: here.find(isMerged)?.number,
        open: numbers(here.filter(isHead)),
    };
}

// EXTERNAL MODULE: ./src/store/read.ts
var read = __webpack_require__(36233);
;// CONCATENATED MODULE: ./src/gate/history.ts

/** A floor or a ceiling is a promise about the model, and not about a change. */
function isBound({ kind }) {
    return kind === 'floor' || kind === 'ceiling';
}
const RULES = { baseline: "the base's result", settings: "the base's settings" };
function failedGate(kind, checks) {
    return rulingOn(kind, RULES[kind], checks.map((check) => ({ ...check, outcome: 'failed' })));
}
/** Why these rulings failed, where they did. */
function failuresIn(rulings) {
    return rulings
        .filter(({ passed }) => !passed)
        .flatMap(({ checks }) => checks[0]?.outcome === 'failed'
        ? checks.filter(({ outcome }) => outcome === 'failed')
        : checks.filter(({ reason }) => reason !== 'too-few-rows').slice(0, 1));
}
/** The nearest snapshot may be shown, but only what needs no baseline is judged. */
function withoutBaseResult(rulings) {
    return [failedGate('baseline', [{ reason: 'no-base-result' }]), ...rulings.filter(isBound)];
}
/** `main` is the main gate against a later commit. */
function againstLater(main) {
    const checks = failuresIn(main).map((check) => ({ ...check, reason: 'below-later-commit' }));
    return checks.length > 0 ? [failedGate('baseline', checks)] : [];
}
/** A rule that is new has nothing to fall from until a snapshot was made for it. */
function lettingNewRulesWait(rulings, isNew) {
    return rulings.map((ruling) => !ruling.passed && ruling.checks.every(({ outcome }) => outcome === 'not-judged') && isNew(ruling)
        ? { ...ruling, passed: true }
        : ruling);
}

// EXTERNAL MODULE: ./src/store/labels.ts
var store_labels = __webpack_require__(48042);
// EXTERNAL MODULE: ./src/store/tracked-files.ts
var tracked_files = __webpack_require__(67521);
;// CONCATENATED MODULE: ./src/pipeline/accept.ts
// Whether someone has accepted a failure, and if not, what would clear it.





const FOR_MISSING_RESULT = {
    'still-running': 're-run',
    ended: 're-run-base',
    'no-upload': 're-run-base',
    'no-run': 'add-push-trigger',
    'passed-over': 'record-base',
    'cannot-look': 'grant-actions-read',
    'stack-behind': 'update-branch',
};
const RECURRING = ['no-run', 'no-upload', 'cannot-look'];
/** What was looked up, or `fallback` with a warning if GitHub refused. */
async function orWarn({ warn }, lookUp, fallback) {
    try {
        return await lookUp;
    }
    catch (error) {
        if (!(error instanceof errors/* UserError */.yo))
            throw error;
        warn(`The pull request and its labels could not be looked up, so the failure stands. ${error.message}`);
        return fallback;
    }
}
async function byLabel(job, pulls, failure, pushedAt) {
    let lapsed;
    for (const pull of pulls) {
        const labels = await orWarn(job, job.ci.labels(pull, (name) => (0,store_labels/* accepts */.G3)({ name }, failure), pushedAt), []);
        const holding = labels.find((label) => !label.lapsed);
        if (holding)
            return { acceptance: { label: holding.name, pull }, remedies: [] };
        lapsed ??= labels[0]?.name;
    }
    return {
        acceptance: null,
        remedies: [
            lapsed === undefined
                ? { action: 'add-label', label: (0,store_labels/* labelFor */.gt)(failure) }
                : { action: 'renew-label', label: lapsed },
        ],
    };
}
/** Running by hand helps only if the workflow passes an input on to `accept`. */
async function byInput({ repository, event }) {
    const workflow = await (0,tracked_files/* trackedText */.kS)(repository, event.commit.sha, event.workflow);
    return {
        acceptance: null,
        remedies: [{ action: /\baccept:.{0,80}\binputs\./.test(workflow) ? 'dispatch-accept' : 'set-accept' }],
    };
}
function forBaseline({ event, inputs, settings }, failed, { origin }) {
    if (failed.some(({ kind }) => kind !== 'baseline'))
        return [];
    const action = (origin.cause && FOR_MISSING_RESULT[origin.cause]) ?? 'update-branch';
    // Only the default branch records a run that fails, so elsewhere a result depends on the upload.
    const leavesResult = inputs.upload || (origin.cause === 'ended' && (0,find/* targetedRef */.Kj)(event) === event.defaultRef);
    const remedies = action === 're-run-base' && !leavesResult ? [] : [{ action }];
    // `paths` can only vouch for a result that is recorded, and a cause that comes back is worth the setting.
    const mayUsePaths = settings.paths.length === 0 && origin.ref !== undefined && RECURRING.includes(origin.cause);
    return mayUsePaths ? [...remedies, { action: 'set-paths' }] : remedies;
}
/** `pulls` are those of a push. */
async function outcomeOf(job, gates, lookup, pulls) {
    const { event, inputs, settings } = job;
    const { trigger } = event;
    const failed = gates.filter(({ passed }) => !passed);
    if (failed.some(isBound))
        return { acceptance: null, remedies: [{ action: 'meet-floor' }] };
    const failure = {
        name: settings.name,
        acceptLabel: inputs.acceptLabel,
        isOnlyTestSet: failed.every(({ kind }) => kind === 'test-set'),
    };
    if (trigger.kind === 'pull-request' || trigger.kind === 'merge-queue') {
        if (lookup.isBehindFailure)
            return { acceptance: null, remedies: [{ action: 're-run' }] };
        const own = trigger.kind === 'pull-request' ? trigger.pull : { number: trigger.pull, pushedAt: undefined };
        const { acceptance, remedies } = await byLabel(job, own.number === undefined ? [] : [own.number], failure, own.pushedAt);
        return { acceptance, remedies: acceptance ? [] : [...forBaseline(job, failed, lookup), ...remedies] };
    }
    if (inputs.accept)
        return { acceptance: { input: 'accept' }, remedies: [] };
    if (!pulls)
        return byInput(job);
    const labelled = await byLabel(job, [...pulls.open, ...pulls.merged], failure);
    return labelled.acceptance !== null || pulls.open.length + pulls.merged.length > 0 ? labelled : byInput(job);
}

// EXTERNAL MODULE: ./src/pipeline/base-settings.ts
var base_settings = __webpack_require__(71471);
// EXTERNAL MODULE: ./src/store/releases.ts
var releases = __webpack_require__(34087);
// EXTERNAL MODULE: ./src/pipeline/reference.ts
var pipeline_reference = __webpack_require__(34991);
;// CONCATENATED MODULE: ./src/pipeline/file-reference.ts






async function commitToRead({ job: { repository, event }, change, search }, baselineRef) {
    if (baselineRef !== undefined)
        return (0,find/* resolveBaselineRef */.p6)(repository, baselineRef);
    const { trigger, commit } = event;
    const base = trigger.kind === 'release' ? (await (0,releases/* previousRelease */.F)(await search(), trigger.tag)).origin.base : change.base;
    return base ?? commit.sha;
}
/** The file is new in this change, so it cannot be the bar. */
async function inPlaceOfNewFile({ job, stored }, file, base) {
    const reference = await stored();
    if (reference.lookup.origin.how !== 'none')
        return reference;
    const holders = [job.event.workflow, job.configFile].filter((path) => path !== undefined && path !== '');
    const texts = await Promise.all(holders.map((path) => (0,tracked_files/* trackedText */.kS)(job.repository, base, path)));
    const namedOne = texts.some((text) => /(^|[\s{,])['"]?baseline['"]?:\s*\S/m.test(text));
    return {
        ...reference,
        lookup: { origin: { how: 'none', cause: 'new-file', base, file } },
        doubt: namedOne ? 'baseline-moved' : undefined,
    };
}
/** The base's version of a file in Git LFS cannot be had once a change has edited it. */
async function inPlaceOfUnreadable({ stored }, error) {
    const reference = error instanceof errors/* UserError */.yo && error.code === 'no-file' ? await stored() : undefined;
    if (!reference?.baseline)
        throw error;
    return { ...reference, notes: ["The base's baseline or truth file could not be read, so its snapshot was used."] };
}
async function fileReference(within, settings, baselineRef) {
    const { job, change, signal } = within;
    const { repository, event, files } = job;
    const file = settings.baseline;
    const moved = baselineRef === undefined ? await change.movedBase() : undefined;
    const commit = moved?.origin.base ?? (await commitToRead(within, baselineRef));
    const at = (sha, pattern) => (0,tracked_files/* trackedFiles */.O)(repository, sha, files.pathInRepository(pattern));
    const isNew = async (pattern) => commit !== event.commit.sha && (await at(event.commit.sha, pattern)).length > 0;
    const tracked = await at(commit, file);
    if (tracked.length === 0) {
        if (await isNew(file))
            return inPlaceOfNewFile(within, file, commit);
        const { notes, ...baseline } = await files.baseline(settings, null, signal);
        return { lookup: { origin: { how: 'file', file } }, baseline, notes };
    }
    const before = await change.baseSettings();
    const reading = typeof before === 'object' ? (0,base_settings/* withReadingOf */.mJ)(before.settings, settings) : settings;
    const truth = reading.truthFile === undefined ? [] : await at(commit, reading.truthFile);
    const pattern = files.pathInRepository(file);
    const loaded = await files
        .baseline(reading, { pattern, files: tracked, truth: truth.length > 0 ? truth : null }, signal)
        .catch((error) => inPlaceOfUnreadable(within, error));
    if ('lookup' in loaded)
        return loaded;
    const { notes, held, ...baseline } = loaded;
    const hasMovedTruth = held !== 'totals' && truth.length === 0 && reading.truthFile !== undefined && (await isNew(reading.truthFile));
    const isUnsure = typeof before === 'object' ? before.mayBeStale : before === 'unknown';
    return {
        lookup: { origin: { how: 'file', file, base: commit, commit }, isBehindFailure: moved?.isBehindFailure },
        baseline: (0,pipeline_reference/* withoutContext */.yr)(baseline),
        notes,
        doubt: isUnsure && (held === 'scores' || hasMovedTruth) ? 'base-settings-unknown' : undefined,
    };
}

// EXTERNAL MODULE: ./src/pipeline/row-keys.ts
var row_keys = __webpack_require__(79291);
;// CONCATENATED MODULE: ./src/pipeline/judge-change.ts
// Judges a run in CI: by its own settings, and by whatever else its place in history calls for.











const allPass = (rulings) => rulings.every(({ passed }) => passed);
function beside({ run, totals }, baseline, settings) {
    return side_by_side_setSideBySide(run, totals, baseline, settings);
}
function judgeAgainst(candidate, reference, settings) {
    const sides = beside(candidate, reference.baseline?.content ?? null, settings);
    const { gates } = verdict_judge(sides, settings);
    if (reference.lookup.origin.how === 'missing')
        return { sides, gates: withoutBaseResult(gates) };
    const holdsMain = allPass(gates.filter(({ kind }) => kind === 'main'));
    const later = reference.later && holdsMain
        ? againstLater(mainGate(beside(candidate, reference.later.content, settings), settings))
        : [];
    const doubts = reference.doubt ? [failedGate('settings', [{ reason: reference.doubt }])] : [];
    return { sides, gates: [...gates, ...later, ...doubts] };
}
/** `before` are the settings of the baseline. */
function withNewRulesWaiting(gates, before, today) {
    const isNewMetric = before.metric !== today.metric || before.positiveClass !== today.positiveClass;
    return lettingNewRulesWait(gates, ({ kind, rule }) => kind === 'main'
        ? isNewMetric
        : before.positiveClass !== today.positiveClass || !before.rules.some(({ text }) => text === rule));
}
async function readAsBefore({ files, settings: today }, settings, signal) {
    try {
        return await files.candidate(settings, signal);
    }
    catch (error) {
        // A column or a truth file may have been renamed along with its setting.
        if (!(error instanceof errors/* UserError */.yo) || !['unclear-columns', 'no-file'].includes(error.code))
            throw error;
        return files.candidate({ ...(0,base_settings/* withColumnsOf */.tO)(today, settings), truthFile: today.truthFile }, signal);
    }
}
/** The gate `settings`, for a change that passes by its own. `find` gives the baseline that the base's settings choose. */
async function judgeByBase(job, candidate, { settings }, find, signal, testSetFailed) {
    try {
        const asBefore = (0,base_settings/* readAlike */.Jh)(settings, job.settings) ? candidate : await readAsBefore(job, settings, signal);
        const reference = await (0,pipeline_reference/* keyedReference */.I2)(asBefore.run, await find(), settings);
        const failures = failuresIn(judgeAgainst(asBefore, reference, settings).gates.filter(({ kind }) => !testSetFailed || kind !== 'test-set'));
        return failures.length > 0 ? [failedGate('settings', failures)] : [];
    }
    catch (error) {
        if (!(error instanceof errors/* UserError */.yo) || error.code === 'github')
            throw error;
        return [failedGate('settings', [{ reason: 'base-settings-unusable' }])];
    }
}
/** A release may hold every change to the test set that the default branch has recorded since the last one. */
async function withRecordedTestSet(gates, candidate, { repository, event, store }, settings) {
    if (allPass(gates.filter(({ kind }) => kind === 'test-set')))
        return gates;
    const entries = store.index.entries.filter(({ ref }) => ref === event.defaultRef);
    const nearest = await (0,ancestry/* nearestOnLine */.Gl)(repository, entries, event.commit.sha, event.defaultRef);
    if (!nearest)
        return gates;
    const { content } = await (0,row_keys/* keyedFor */.C)(candidate.run, await (0,read/* loadSnapshot */.N2)(repository, nearest.entry), settings);
    const recorded = testSetGate(beside(candidate, content, settings), settings);
    return allPass(recorded) ? gates.flatMap((gate) => (gate.kind === 'test-set' ? recorded : gate)) : gates;
}

// EXTERNAL MODULE: ./src/store/paths.ts
var paths = __webpack_require__(4353);
// EXTERNAL MODULE: ./src/store/runs.ts
var runs = __webpack_require__(45551);
;// CONCATENATED MODULE: ./src/pipeline/needed.ts
// Which models a run must judge, and what is said of those that it does not.











function checkPaths({ repository, event, settings }) {
    return (0,paths/* checkPatterns */.uO)(settings.paths, (set) => (0,paths/* differ */.Tx)(repository, set, undefined, event.commit.sha));
}
/** Never waits for another run. */
async function isNeeded(job) {
    const { repository, event, settings, inputs, configFile } = job;
    if (settings.paths.length === 0)
        return true;
    await checkPaths(job);
    const base = await (0,find/* baseOfChange */.tm)(repository, event);
    if (base === undefined)
        return true;
    const search = { ...job, store: await (0,read/* openStore */.Ch)(repository, inputs.storeBranch, settings.name) };
    const set = (0,paths/* fileSetOf */.Gk)(settings.paths, [configFile, ...(await (0,runs/* trustedWorkflows */.q$)(search, (0,find/* targetedRef */.Kj)(event)))]);
    // For a push too: it may undo a change that is still to be recorded.
    if (await (0,paths/* differ */.Tx)(repository, set, base, event.commit.sha))
        return true;
    if (event.trigger.kind !== 'push')
        return false;
    // On this commit's own line, even after a force push, since that is where later changes will look.
    const earlier = search.store.index.entries.filter(({ commit }) => commit !== event.commit.sha);
    const recorded = await (0,ancestry/* nearestOnLine */.Gl)(repository, earlier, event.commit.sha, event.ref, event.defaultRef);
    return !recorded || (0,paths/* differ */.Tx)(repository, set, recorded.entry.commit, event.commit.sha);
}
function skipped({ settings, event }) {
    const message = event.trigger.kind === 'push'
        ? 'No file in `paths` has changed since the model was last recorded.'
        : 'This change touches no file in `paths`.';
    return { schema: 1, status: 'skipped', name: settings.name, message };
}
/** A model that leaves the config file leaves its gate, so that takes a label. `baseNames` are those of the base's file. */
async function droppedModels(job, baseNames, names, kind = job.event.trigger.kind) {
    const { repository, event, inputs } = job;
    const gone = baseNames.filter((name) => !names.includes(name));
    const base = gone.length > 0 ? await (0,find/* baseOfChange */.tm)(repository, event) : undefined;
    if (base === undefined)
        return [];
    const pulls = (0,base_settings/* once */.Oo)(async () => (event.trigger.kind === 'push' ? orWarn(job, pullsOfPush(job, base), null) : null));
    const origin = { how: 'none' };
    const reports = [];
    for (const name of gone) {
        if ((await (0,read/* openStore */.Ch)(repository, inputs.storeBranch, name)).index.entries.length === 0)
            continue;
        const gates = [failedGate('settings', [])];
        const { acceptance, remedies } = await outcomeOf({ ...job, settings: { name, paths: [] } }, gates, { origin }, await pulls());
        const advice = acceptanceSentence(acceptance, remedies, kind, origin);
        reports.push({
            schema: 1,
            status: acceptance ? 'accepted' : 'fail',
            name,
            message: `The gate \`settings\` failed: ${(0,text_prose/* quote */.hD)(name)} has a baseline, and this change drops or renames it in the config file. ${advice}`,
        });
    }
    return reports;
}

// EXTERNAL MODULE: ./src/pipeline/together.ts
var together = __webpack_require__(91626);
;// CONCATENATED MODULE: ./src/pipeline/gate-run.ts


















async function sourcesOf(job, signal) {
    const { repository, inputs } = job;
    let opened;
    const search = (0,base_settings/* once */.Oo)(async () => (opened = { ...job, store: await (0,read/* openStore */.Ch)(repository, inputs.storeBranch, job.settings.name) }));
    const stored = (0,base_settings/* once */.Oo)(async () => (0,pipeline_reference/* storedReference */.fk)(await search(), undefined, inputs.waitMinutes, signal));
    const change = await (0,base_settings/* changeOf */.C2)(job, stored);
    const find = async (settings, baselineRef) => {
        if (settings.baseline !== undefined)
            return fileReference({ job, change, search, stored, signal }, settings, baselineRef);
        return baselineRef === undefined ? stored() : (0,pipeline_reference/* storedReference */.fk)(await search(), baselineRef, 0, signal);
    };
    return { search, change, find, entries: () => opened?.store.index.entries ?? [] };
}
async function withHistory(job, candidate, reference, own, sources, signal) {
    const { settings, event } = job;
    if (event.trigger.kind === 'release' && reference.baseline?.bytes) {
        const texts = (0,pipeline_reference/* textsOf */.CB)(reference);
        const before = texts && (0,parse/* settingsFrom */.ms)(texts, settings);
        const gates = before
            ? withNewRulesWaiting(own, { ...before, metric: settings.metric, positiveClass: settings.positiveClass }, settings)
            : own;
        return withRecordedTestSet(gates, candidate, await sources.search(), settings);
    }
    const before = await sources.change.baseSettings();
    if (typeof before === 'string')
        return own;
    const gates = withNewRulesWaiting(own, before.settings, settings);
    // The label for the test set alone must not let a lowered bar through as well.
    if (gates.some(({ passed, kind }) => !passed && kind !== 'test-set'))
        return gates;
    const byBase = await judgeByBase(job, candidate, before, () => sources.find(before.settings, before.baselineRef), signal, hasFailed({ gates }, 'test-set'));
    return [...gates, ...byBase];
}
function snapshotFor(job, { run, totals }, sides, verdict, reference, base) {
    const { event, settings } = job;
    // A drop that was accepted or merged is the new normal.
    const startsAfresh = hasFailed(verdict, 'main') || hasFailed(verdict, 'drift');
    const context = {
        workflow: event.workflow,
        base: base ?? null,
        baseRef: base === undefined ? null : (0,find/* targetedRef */.Kj)(event),
        baseFingerprint: (0,base_result/* fingerprintOf */.a)(reference.lookup),
        failed: verdict.status === 'fail',
        slide: startsAfresh ? 0 : (drift_slideOf(sides, settings)?.after ?? 0),
    };
    return encodeSnapshot({ ...(0,snapshot_snapshot/* snapshotOf */.eY)(run, totals), settings: (0,base_settings/* jobTexts */.M7)(job), context }, settings.rowDetails);
}
async function decideWith(job, sources, signal) {
    const { settings, inputs, event } = job;
    const [, [candidate, found]] = await (0,together/* together */.b)(() => checkPaths(job), () => (0,together/* together */.b)(() => job.files.candidate(settings, signal), () => sources.find(settings, inputs.baselineRef)));
    const reference = await (0,pipeline_reference/* keyedReference */.I2)(candidate.run, found, settings);
    const { lookup, baseline, notes } = reference;
    if (inputs.requireBaseline && lookup.origin.how === 'none')
        throw new errors/* UserError */.yo('no-baseline', `\`require-baseline\` is set. ${(0,report_origin/* originSentence */.yx)(lookup.origin, settings.name)}.`);
    const { sides, gates: own } = judgeAgainst(candidate, reference, settings);
    const judged = verdictOn(await withHistory(job, candidate, reference, own, sources, signal), baseline !== null);
    const isRed = judged.status === 'fail';
    const pulls = isRed && event.trigger.kind === 'push' ? await orWarn(job, pullsOfPush(job, lookup.origin.commit), null) : null;
    const outcome = isRed ? await outcomeOf(job, judged.gates, lookup, pulls) : { acceptance: null, remedies: [] };
    const verdict = outcome.acceptance ? { ...judged, status: 'accepted' } : judged;
    return {
        ...verdict,
        ...outcome,
        candidate,
        sides,
        baseline,
        notes,
        basis: lookup.origin,
        baseSettings: await sources.change.baseSettings(),
        pulls,
        entries: sources.entries(),
        snapshot: snapshotFor(job, candidate, sides, verdict, reference, sources.change.base),
        recorded: false,
    };
}
async function decide(job) {
    // Ends any wait, and any thread, that an error leaves behind.
    const controller = new AbortController();
    try {
        return await decideWith(job, await sourcesOf(job, controller.signal), controller.signal);
    }
    finally {
        controller.abort();
    }
}

// EXTERNAL MODULE: ./node_modules/badge-maker/lib/index.js + 5 modules
var lib = __webpack_require__(68833);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(54285);
;// CONCATENATED MODULE: ./src/report/store-pages.ts
// The README and the badges of the baseline branch.





const BARS = '▁▂▃▄▅▆▇█';
/** Another name may have been recorded by a release that knows more metrics. */
function store_pages_titleOf(figure) {
    return (0,definitions/* findMetric */.GF)(figure.metric) ? (0,wording/* subjectOf */.et)(figure) : (0,text_prose/* quote */.hD)(figure.metric);
}
function badgeOf(figure) {
    const label = (0,text_prose/* bare */.$B)((0,wording/* underName */.i7)(figure.name, store_pages_titleOf(figure)));
    return (0,lib/* makeBadge */.O)({ label, message: (0,wording/* rate */.TS)(figure.value), color: 'blue' });
}
function sparkline(values) {
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return values
        .map((value) => BARS[Math.round((high > low ? (value - low) / (high - low) : 0.5) * (BARS.length - 1))])
        .join('');
}
function storeReadme(figures) {
    const rows = figures.map((figure) => {
        const { name, badge, value, trend, commit, date } = figure;
        const cells = [
            (0,text_prose/* quote */.hD)(name),
            store_pages_titleOf(figure),
            (0,wording/* rate */.TS)(value),
            (0,wording/* arrow */.UE)(value - (trend.at(-2) ?? value)),
            sparkline(trend),
            (0,text_prose/* quote */.hD)(commit.slice(0, 7)),
            date.slice(0, 10),
        ];
        return `| ${cells.map(markdown/* tableCell */.xR).join(' | ')} | ![badge](${badge}) |`;
    });
    return [
        '# f1-gate baselines',
        '',
        'f1-gate writes this branch. Do not edit or merge it. Deleting it deletes every baseline.',
        '',
        '| Name | Metric | Latest | Change | Trend | Commit | Date | Badge |',
        '|---|---|--:|--:|---|---|---|---|',
        ...rows,
        '',
    ].join('\n');
}
const STORE_PAGES = { badge: badgeOf, readme: storeReadme };

// EXTERNAL MODULE: ./src/store/slug.ts
var slug = __webpack_require__(34350);
;// CONCATENATED MODULE: ./src/store/record.ts




/** Entries that never merged would pile up. */
const MOST_QUEUE_ENTRIES = 200;
/** The API takes 40 MiB, and base64 adds a third. */
const LARGEST_PART = 28 * 2 ** 20;
/** A part ends in its own SHA-256. */
function checksumOf(part) {
    return part.subarray(-16).toString('hex');
}
/** Whether this run's snapshot should take the place of one that the commit already has under the same ref. */
function replaces(existing, { run, byPush }, stored, name) {
    if (existing.fingerprint === stored.fingerprint)
        return byPush && existing.main.checksum !== checksumOf(stored.main) && existing.run.id <= run.id;
    const isRival = existing.run.id === run.id && (existing.run.attempt === run.attempt || existing.run.job !== run.job);
    // Format 1 kept no fingerprint to tell a different result by.
    if (isRival && existing.fingerprint !== '') {
        throw new errors/* UserError */.yo('store', `Another job of this run recorded a different result under the name ${(0,text_prose/* quote */.hD)(name)}. Give each model its own \`name\`, or pool shards in one job.`);
    }
    return existing.run.id <= run.id;
}
function withEntry(entries, entry) {
    const isReplaced = ({ commit, ref }) => commit === entry.commit && (ref === entry.ref || (ref === store_entries/* QUEUE_REF */.U8 && entry.byPush));
    const all = [...entries.filter((other) => !isReplaced(other)), entry];
    const stale = new Set(all.filter(({ ref }) => ref === store_entries/* QUEUE_REF */.U8).slice(0, -MOST_QUEUE_ENTRIES));
    return all
        .filter((other) => !stale.has(other))
        .sort((a, b) => Date.parse(a.date) - Date.parse(b.date) || a.run.id - b.run.id);
}
function keysThatFit({ keys }) {
    return keys && keys.length <= LARGEST_PART ? keys : null;
}
/** Says what the store leaves out of a snapshot. */
function omissionsFrom(stored) {
    return stored.keys && !keysThatFit(stored)
        ? [
            'The row keys are too large for the API and were left out, so later runs can pair only this test set, or one with rows appended.',
        ]
        : [];
}
function addSnapshot(repository, name, fields, stored) {
    const { commit, ref } = fields;
    const keys = keysThatFit(stored);
    const uploaded = [];
    const upload = async (bytes, { entries }) => {
        const checksum = checksumOf(bytes);
        const known = [...uploaded, ...entries.flatMap((entry) => [entry.main, entry.keys])].find((part) => part?.checksum === checksum);
        const blob = known?.blob ?? (await repository.writeBlob(bytes));
        uploaded.push({ blob, checksum });
        return { blob, checksum };
    };
    return async (index) => {
        if (stored.main.length > LARGEST_PART)
            throw new errors/* UserError */.yo('past-limit', 'The snapshot is larger than the 28 MB that the API takes. Pass a count table instead.');
        const existing = index.entries.find((entry) => entry.commit === commit && entry.ref === ref);
        if (existing && !replaces(existing, fields, stored, name))
            return null;
        const [mainPart, keysPart] = await Promise.all([upload(stored.main, index), keys && upload(keys, index)]);
        const parts = { main: mainPart, keys: keysPart };
        const byPush = fields.byPush || existing?.byPush === true;
        const entry = {
            ...fields,
            byPush,
            drop: fields.drop ?? existing?.drop ?? null,
            fingerprint: stored.fingerprint,
            ...parts,
        };
        // A commit has an entry for each branch and tag, and the tip must hold the snapshot of each.
        const isSecond = index.entries.some((other) => other.commit === commit && other.ref !== ref && other.main.blob !== mainPart.blob);
        const file = isSecond ? `${commit}-${mainPart.checksum.slice(0, 8)}` : commit;
        return {
            message: `Record ${(0,slug/* slugOf */.t)(name)} at ${commit.slice(0, 7)}`,
            index: { ...index, entries: withEntry(index.entries, entry) },
            files: [
                { path: `snapshots/${(0,slug/* slugOf */.t)(name)}/${commit.slice(0, 2)}/${file}`, sha: parts.main.blob },
                ...(parts.keys ? [{ path: `${store_entries/* KEYS_FOLDER */.uv}/${parts.keys.checksum}`, sha: parts.keys.blob }] : []),
            ],
        };
    };
}
/** A tag that failed was not released, so the next one must not be measured against it. */
function noteTagOutcome(name, tag, failed) {
    return (index) => {
        if (index.failedTags.includes(tag) === failed)
            return null;
        const failedTags = failed ? [...index.failedTags, tag] : index.failedTags.filter((other) => other !== tag);
        return { message: `Note the outcome of a tag for ${(0,slug/* slugOf */.t)(name)}`, index: { ...index, failedTags }, files: [] };
    };
}

// EXTERNAL MODULE: ./src/store/ahead.ts
var ahead = __webpack_require__(19964);
// EXTERNAL MODULE: ./src/store/front-pages.ts
var front_pages = __webpack_require__(63455);
// EXTERNAL MODULE: ./src/store/retry.ts
var retry = __webpack_require__(14135);
;// CONCATENATED MODULE: ./src/store/turns.ts
// When to try again after a lost race. An attempt takes a second or two, and fails if any other lands meanwhile, so
// jobs must come back one at a time. They cannot talk, but they read the same list of models and the same clock.
/** Long enough for one attempt on GitHub. Where attempts are much quicker, turns shrink with them. */
const TURN_MS = 2500;
const ATTEMPTS_IN_A_TURN = 4;
/** A new model has no place in the list, and often arrives with a whole matrix of others. */
const TURNS_FOR_NEWCOMERS = 30;
/** To lose more often means that the rivals are not those on the list, such as other runs of the same model. */
const LOSSES_IN_ORDER = 2;
const MOST_TURNS = 64;
/** In milliseconds. */
function waitForTurn({ count, took, now, name, names }, random = Math.random) {
    const turn = Math.min(TURN_MS, ATTEMPTS_IN_A_TURN * Math.max(1, took));
    const place = names.indexOf(name);
    if (place >= 0 && count <= LOSSES_IN_ORDER) {
        const round = names.length * turn;
        return (place * turn - (now % round) + round) % round;
    }
    const turns = Math.max(place < 0 ? TURNS_FOR_NEWCOMERS : names.length, 2 ** (count - LOSSES_IN_ORDER));
    // Whole turns of the clock, so that an attempt can collide only with those of its own turn.
    return Math.ceil(random() * Math.min(turns, MOST_TURNS)) * turn - (now % turn);
}

;// CONCATENATED MODULE: ./src/store/write.ts
// Changes to the store are one commit each, and land by compare-and-swap. A job that dies leaves the branch as it was.








const ATTEMPTS = 40;
/** A refusal while the branch stands still is no race, though a stale read can look like one a few times. */
const ATTEMPTS_WITHOUT_RIVAL = 4;
/** A tip that was seen this recently is not read again. If it has moved, the write is refused and repeated. */
const TRUSTED_MS = 10_000;
class LostRace extends errors/* UserError */.yo {
    /** In milliseconds, or true for the usual pause. */
    wait;
    constructor(message, wait) {
        super('github', message);
        this.wait = wait;
    }
}
/** Undefined if nothing changes. A fault ends this model's edits, and keeps those before it. */
async function applyEdits(open, { name, dropsKeys, edits }, faults) {
    let edited;
    try {
        const store = await open;
        for (const edit of edits) {
            const update = await edit((edited?.store ?? store).index);
            if (update)
                edited = { store: { ...store, index: update.index }, dropsKeys, updates: [...(edited?.updates ?? []), update] };
        }
    }
    catch (error) {
        faults.set(name, error);
    }
    return edited;
}
function withoutKeys(store) {
    return {
        ...store,
        index: { ...store.index, entries: store.index.entries.map((entry) => ({ ...entry, keys: null })) },
    };
}
async function filesOf(repository, edited, { defaultRef, pages }) {
    const stores = edited.map(({ store, dropsKeys }) => (dropsKeys ? withoutKeys(store) : store));
    const { head } = stores[0];
    const staleKeys = head?.keysTree && edited.some(({ dropsKeys }) => dropsKeys) ? await repository.tree(head.keysTree) : [];
    const files = [
        ...(head?.paths.includes(store_entries/* VERCEL_FILE */.Hd.path) ? [] : [store_entries/* VERCEL_FILE */.Hd]),
        ...staleKeys.map(({ path }) => ({ path: `${store_entries/* KEYS_FOLDER */.uv}/${path}`, sha: null })),
        ...edited.flatMap(({ updates }) => updates.flatMap((update) => update.files)),
        ...stores.map(({ name, index }) => ({ path: (0,store_entries/* indexPath */.AV)(name), content: JSON.stringify(index) })),
        ...(await (0,front_pages/* frontPages */.K)(repository, stores, defaultRef, pages)),
    ];
    // The last of a path counts: models can share their keys, and one can be named vercel.
    return [...new Map(files.map((file) => [file.path, file])).values()];
}
function commitMessage(edited) {
    const lines = edited.map(({ updates }) => updates.at(-1).message);
    return lines.length === 1
        ? `${lines[0]} [skip ci]`
        : `Update ${lines.length} models [skip ci]\n\n${lines.join('\n')}`;
}
/** The branch as it is now. Only what has changed since `known` is read. */
async function catchUp(repository, branch, known, models) {
    const advance = known && (await repository.advanceSince?.(known.commit, branch));
    // The folders keep their old ids here, and only keys that must go are looked up by one.
    const needsFolder = models.some(({ dropsKeys }) => dropsKeys) && advance?.files.some(({ path }) => path.startsWith(`${store_entries/* KEYS_FOLDER */.uv}/`));
    if (!advance || needsFolder)
        return (0,read/* listingAt */.Ic)(repository, advance?.tip ?? (await repository.branchTip(branch)));
    const items = [...known.tree, ...advance.files.filter(({ path }) => !path.includes('/'))];
    return { commit: advance.tip, tree: [...new Map(items.map((item) => [item.path, item])).values()] };
}
async function editAll(repository, branch, listing, models, faults) {
    const marker = listing?.tree.find(({ path }) => path === store_entries/* MARKER_FILE */.cu);
    const [all] = await Promise.all([
        Promise.all(models.map((model) => applyEdits((0,read/* storeAt */.f6)(repository, branch, model.name, listing), model, faults))),
        marker && (0,ahead/* ahead */.U)(repository.blob(marker.sha)),
    ]);
    return all.filter((model) => model !== undefined);
}
/** Where the first attempt starts from. */
async function firstListing(repository, branch, models) {
    const { commit, at } = await (0,read/* seenTip */.BH)(repository, branch);
    const seen = await (0,read/* listingAt */.Ic)(repository, commit);
    if (Date.now() - at < TRUSTED_MS)
        return seen;
    // The edits write their blobs meanwhile, and keep them.
    const [now] = await Promise.all([
        catchUp(repository, branch, seen, models),
        editAll(repository, branch, seen, models, new Map()),
    ]);
    return now;
}
/** One commit for all the models. A fault of one model keeps no other out of it. */
async function updateStore(repository, destination, models) {
    const { branch, sleep } = destination;
    const faults = new Map();
    const refusedAt = [];
    let listing;
    let names;
    const attempt = async (count) => {
        faults.clear();
        listing = await (count === 1
            ? firstListing(repository, branch, models)
            : catchUp(repository, branch, listing, models));
        const edited = await editAll(repository, branch, listing, models, faults);
        if (edited.length === 0)
            return;
        const [parent, { store }] = [listing?.commit, edited[0]];
        const files = await filesOf(repository, edited, destination);
        const start = Date.now();
        const outcome = await repository.commitFiles(branch, parent, commitMessage(edited), files);
        if (outcome.landed)
            return;
        const refusals = refusedAt.push(parent) - refusedAt.indexOf(parent);
        if (refusals >= ATTEMPTS_WITHOUT_RIVAL)
            throw new errors/* UserError */.yo('github', `${outcome.refusal} The branch ${(0,text_prose/* quote */.hD)(branch)} could not be ${parent === undefined ? 'created' : 'updated'}. Exempt it from rulesets and protection rules, or set \`token\` to one that may bypass them.`);
        // The list grows as new models land, so it is kept as it was when the race began.
        names ??= await (0,front_pages/* recordedNames */.n)(repository, store);
        const now = Date.now();
        const wait = refusals > 1 || waitForTurn({ count, took: now - start, now, name: store.name, names });
        throw new LostRace(`${outcome.refusal} Other jobs kept writing first. Re-run this one.`, wait);
    };
    try {
        await (0,retry/* retry */.L)({ attempts: ATTEMPTS, when: (error) => error instanceof LostRace && error.wait, sleep }, attempt);
    }
    catch (error) {
        for (const { name } of models)
            if (!faults.has(name))
                faults.set(name, error);
    }
    return faults;
}

;// CONCATENATED MODULE: ./src/pipeline/record-decision.ts
// Which runs are recorded, and what the store then keeps of them.









function shouldRecord({ event, inputs: { record } }, { status, acceptance, pulls }) {
    const { trigger } = event;
    const failed = status === 'fail';
    if (trigger.kind === 'pull-request')
        return false;
    if (trigger.kind === 'merge-queue')
        return record !== false && !failed;
    if (record !== 'auto')
        return record;
    if (trigger.kind === 'release')
        return !failed;
    const isDefault = event.ref === event.defaultRef;
    if (trigger.kind === 'repeat')
        return (isDefault || trigger.isProtected) && !failed;
    // What has merged is the new normal. Left unrecorded, it would fail every later change.
    if (isDefault || (trigger.isProtected && pulls?.mergedHere !== undefined))
        return true;
    // A label on an open pull request lapses with the next push, so it must not make a lasting baseline.
    const isOnLoan = acceptance !== null && 'pull' in acceptance && pulls?.open.includes(acceptance.pull) === true;
    return trigger.isProtected && !failed && !isOnLoan;
}
function entryOf({ ci, event, settings }, decision) {
    const { trigger, commit, ref, run, workflow } = event;
    const { sides, acceptance, pulls } = decision;
    const fell = ['main', 'drop', 'rise', 'drift'].some((kind) => hasFailed(decision, kind));
    const pull = acceptance && 'pull' in acceptance ? acceptance.pull : (pulls?.mergedHere ?? null);
    return {
        commit: commit.sha,
        date: commit.date,
        ref: trigger.kind === 'merge-queue' ? store_entries/* QUEUE_REF */.U8 : trigger.kind === 'release' ? `refs/tags/${trigger.tag}` : ref,
        recorded: new Date(ci.now()).toISOString(),
        run,
        workflow,
        byPush: trigger.kind === 'push',
        drop: fell ? { accepted: acceptance !== null, pull } : null,
        metric: settings.metric,
        positiveClass: sides.positive === null ? null : sides.labels[sides.positive],
        value: sides.candidate.measure((0,definitions/* metricNamed */.SB)(settings.metric), sides.positive ?? model_rows/* NO_ANSWER */.Dn).value,
    };
}
function editsOf({ job, decision }, stepFails) {
    const { repository, event, settings, inputs } = job;
    const { name } = settings;
    const edits = [];
    if (event.trigger.kind === 'release' && inputs.record !== false)
        edits.push(noteTagOutcome(name, event.trigger.tag, stepFails || decision?.status === 'fail'));
    if (decision && shouldRecord(job, decision))
        edits.push(addSnapshot(repository, name, entryOf(job, decision), decision.snapshot));
    return { name, dropsKeys: !event.isPrivate && !settings.rowDetails, edits };
}
function asRecorded({ settings, inputs }, decision) {
    // A file or a ref that the user chose stays the baseline, whatever is recorded.
    const isNextBaseline = settings.baseline === undefined && inputs.baselineRef === undefined;
    const isSettled = isNextBaseline && decision.status === 'fail' && !decision.gates.some((gate) => isBound(gate) && !gate.passed);
    const remedies = isSettled ? [{ action: 'none-needed' }] : decision.remedies;
    return { ...decision, recorded: true, remedies, notes: [...decision.notes, ...omissionsFrom(decision.snapshot)] };
}
function recordingOf({ job, decision }, faults) {
    const fault = faults.get(job.settings.name);
    if (fault === undefined)
        return { decision: decision && shouldRecord(job, decision) ? asRecorded(job, decision) : decision };
    if (job.event.trigger.kind !== 'merge-queue' || !(fault instanceof errors/* UserError */.yo))
        return { decision, fault };
    job.warn(`This queue entry could not be recorded, so the one behind it will use its upload. ${fault.publicMessage}`);
    return { decision };
}
/**
 * Records the models of one step, in one commit for each `store-branch`. If one of them fails the step, as does whatever
 * `failsAnyway` stands for, its tag is released for none.
 */
async function recordEndings(endings, failsAnyway = false) {
    const stepFails = failsAnyway ||
        endings.some(({ job, decision }) => !decision || (decision.status === 'fail' && job.inputs.failOnRegression));
    const faults = new Map();
    for (const branch of new Set(endings.map(({ job }) => job.inputs.storeBranch))) {
        const here = endings.filter(({ job }) => job.inputs.storeBranch === branch);
        const models = here.map((ending) => editsOf(ending, stepFails)).filter(({ edits }) => edits.length > 0);
        if (models.length === 0)
            continue;
        const { repository, event, ci } = here[0].job;
        const destination = {
            branch,
            defaultRef: event.defaultRef,
            pages: STORE_PAGES,
            sleep: (milliseconds) => ci.sleep(milliseconds),
        };
        for (const [name, fault] of await updateStore(repository, destination, models))
            faults.set(name, fault);
    }
    return endings.map((ending) => recordingOf(ending, faults));
}

// EXTERNAL MODULE: ./src/github/config-file.ts
var config_file = __webpack_require__(61348);
// EXTERNAL MODULE: ./src/github/outcome.ts
var outcome = __webpack_require__(50623);
// EXTERNAL MODULE: ./src/github/runner.ts
var runner = __webpack_require__(19373);
// EXTERNAL MODULE: ./src/github/setup.ts + 3 modules
var github_setup = __webpack_require__(46074);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/read/files.ts
var read_files = __webpack_require__(21119);
;// CONCATENATED MODULE: ./src/read/overlap.ts
// A baseline that is among the predictions would be compared with itself.



/** A pipe has no real path. */
function realPathOf({ path, content }) {
    return content ? path : (0,external_node_fs_.realpathSync)(path);
}
/** Whether the two name the very same files. Any other overlap is refused, and that one too unless `mayBeSame`. */
function checkOverlap(predictions, baseline, mayBeSame) {
    const inBaseline = new Set(baseline.files.map(realPathOf));
    const shared = predictions.files.filter((file) => inBaseline.has(realPathOf(file))).map(({ name }) => name);
    if (shared.length === 0)
        return false;
    if (mayBeSame && [predictions, baseline].every(({ files }) => files.length === shared.length))
        return true;
    throw new errors/* UserError */.yo('pooled-runs', `Both \`predictions\` and \`baseline\` hold ${(0,text_prose/* quoteAll */._R)(shared, 3)}, which would be compared with itself. Narrow \`predictions\` to the new model's files, or keep the baseline elsewhere.`);
}

// EXTERNAL MODULE: ./src/read/formats/source.ts
var source = __webpack_require__(14414);
// EXTERNAL MODULE: ./src/read/summary/find.ts + 3 modules
var summary_find = __webpack_require__(90355);
// EXTERNAL MODULE: ./src/read/summary/run.ts
var summary_run = __webpack_require__(10314);
// EXTERNAL MODULE: ./src/read/summary/index.ts
var summary = __webpack_require__(77871);
;// CONCATENATED MODULE: ./src/read/stored-baseline.ts







function isSnapshotFile({ files }) {
    const [head = new Uint8Array()] = files.length === 1 ? (0,source/* readChunks */.zO)(files[0]) : [];
    return (0,parts/* isSnapshot */.LR)(head);
}
async function readSnapshot(file) {
    const { decodeSnapshot } = await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 99904));
    const upTo = (end) => ({ content: decodeSnapshot((0,source/* leadingBytes */.sD)(file, end), (0,text_prose/* quote */.hD)(file.name)) });
    const mainSize = (0,parts/* sizeOfPart */.Os)((0,source/* leadingBytes */.sD)(file, parts/* LONGEST_PART_HEAD */.SJ));
    const withKeys = mainSize < file.size ? () => Promise.resolve(upTo(file.size)) : undefined;
    return { ...upTo(mainSize), withKeys, notes: [], held: 'totals' };
}
/** A snapshot or a report, which need no settings and no truth. Undefined for anything else. */
async function readStoredBaseline(input) {
    const [file, another] = input.files;
    if (!file || another)
        return undefined;
    if (isSnapshotFile(input))
        return readSnapshot(file);
    const { summaries, isMixed } = await (0,summary/* sortOut */.$)(input, summary_find/* findReport */.kz);
    if (summaries.length !== 1 || isMixed)
        return undefined;
    const run = (0,summary_run/* baselineOfSummary */.b)(summaries[0], { labelMap: [], caseSensitive: true });
    return { content: (0,snapshot_snapshot/* snapshotOf */.eY)(run), notes: run.notes.map((note) => `Baseline: ${note}`), held: 'totals' };
}

// EXTERNAL MODULE: ./src/pipeline/tasks.ts + 42 modules
var tasks = __webpack_require__(58689);
;// CONCATENATED MODULE: ./src/pipeline/threads.ts
// Which threads read what. A large input gets a thread of its own where the network or the other side must go on
// meanwhile. The cores that are left help with its ranges and shards.


/** Below this many bytes, starting a thread takes longer than it saves. */
const WORTH_A_THREAD = 5_000_000;
function threadsWorthStarting({ input, truthInput }) {
    return Math.floor(((0,read_files/* sizeOf */.$d)(input) + (truthInput ? (0,read_files/* sizeOf */.$d)(truthInput) : 0)) / WORTH_A_THREAD);
}
/** The same code runs either way. */
async function perform(task, request, staffing, signal) {
    const most = threadsWorthStarting(request);
    const result = most === 0
        ? tasks/* TASKS */.n[task](request)
        : (await __webpack_require__.e(/* import() */ 31).then(__webpack_require__.bind(__webpack_require__, 3031))).onThreads(task, request, { ...staffing, most }, signal);
    return result;
}

;// CONCATENATED MODULE: ./src/pipeline/baseline-file.ts
// A baseline that is a file of predictions, in the form of a snapshot.



/** `request` names the baseline's files. */
function countBaseline(request, signal) {
    const own = { ...request, figuresInput: null, onProgress: undefined };
    return perform('baseline', own, { sharesCores: true, leadsHere: false }, signal);
}
/** `others` are the candidate's ids, if they are at hand. */
function baselineOf({ run, totals }, settings, others = null) {
    const notes = run.notes.map((note) => `Baseline: ${note}`);
    if (run.threshold !== null) {
        const subject = settings.threshold === undefined ? 'it was cut' : 'both sides were cut alike,';
        notes.push(`The baseline has only scores, so ${subject} at ${run.threshold}.`);
    }
    const held = run.source.columns.length === 0 ? 'totals' : run.threshold === null ? 'labels' : 'scores';
    return { content: (0,snapshot_snapshot/* snapshotOf */.eY)({ ...run, ids: run.ids && (0,ids/* sortedLike */.h$)(run.ids, others) }, totals), notes, held };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/pipeline/download.ts
// Copies files of a commit to the disk.





const LFS_POINTER = /^version https:\/\/git-lfs[^]*?^oid sha256:([\da-f]{64})\r?\nsize (\d+)/m;
const LARGEST_POINTER = 1024;
async function sha256Of(file) {
    const hash = (0,external_node_crypto_.createHash)('sha256');
    for await (const chunk of (0,external_node_fs_.createReadStream)(file))
        hash.update(chunk);
    return hash.digest('hex');
}
/** A commit holds only a pointer to a file in Git LFS, but the pointer proves whether the job has that very file. */
async function findPointedTo(name, oid, size, own) {
    for (const file of own)
        if (file.size === size && (await sha256Of(file.path)) === oid)
            return file.path;
    throw new errors/* UserError */.yo('no-file', `${(0,text_prose/* quote */.hD)(name)} is in Git LFS at the commit compared with, and this job does not have that version of it. If this change leaves the file alone, check it out with \`lfs: true\`. Otherwise remove \`baseline\`, so that recorded snapshots are used.`);
}
/** `ownFiles` gives the job's own files of the same setting. */
async function downloadFiles(repository, files, folder, ownFiles) {
    for (const file of files) {
        const target = external_node_path_default().join(folder, file.path);
        (0,external_node_fs_.mkdirSync)(external_node_path_default().dirname(target), { recursive: true });
        const bytes = await repository.blob(file.sha);
        const [, oid, size] = (bytes.length <= LARGEST_POINTER && LFS_POINTER.exec(bytes.toString())) || [];
        if (oid === undefined)
            (0,external_node_fs_.writeFileSync)(target, bytes);
        else
            (0,external_node_fs_.copyFileSync)(await findPointedTo(file.path, oid, Number(size), await ownFiles()), target);
    }
}

;// CONCATENATED MODULE: ./src/pipeline/workspace.ts
// Reads a job's files, and a baseline as a commit has it.









/** Both sides of one model, or one side of two. More at once would only add up their memory. */
const inTurn = (0,p_limit/* default */.A)(2);
/** False only if nothing at all is where the patterns point. */
async function hasAnyFile(patterns, roots) {
    const found = await Promise.allSettled(patterns.map((pattern) => (0,read_files/* findFiles */.lY)('predictions', [pattern], roots)));
    return found.some(({ status }) => status === 'fulfilled');
}
/** The files beside the predictions. A baseline may be in a commit only. */
async function otherInputs(locate, { truthFile, metricsFile, baseline }) {
    return {
        truthInput: truthFile === undefined ? null : await locate('truth-file', truthFile),
        figuresInput: metricsFile === undefined ? null : await locate('metrics-file', metricsFile),
        baseline: baseline === undefined ? null : await locate('baseline', baseline).catch(() => null),
    };
}
function workspaceOf(repository, places) {
    const { locate, predictions, scratch } = places;
    const sourceFiles = new Map();
    async function fromCommit(setting, files, given) {
        const folder = (0,external_node_fs_.mkdtempSync)(external_node_path_default().join(scratch, 'tracked-'));
        await downloadFiles(repository, files, folder, () => locate(setting, given).then((own) => own.files, () => []));
        return (0,read_files/* findFiles */.lY)(setting, [places.pathInRepository(given)], [{ path: folder, prefix: '' }]);
    }
    async function baselineInput(settings, tracked) {
        if (tracked)
            return fromCommit('baseline', tracked.files, settings.baseline);
        const input = await locate('baseline', settings.baseline);
        checkOverlap(await predictions(settings), input, false);
        return input;
    }
    async function truthOfBaseline({ truthFile }, tracked) {
        if (truthFile === undefined)
            return null;
        return tracked?.truth ? fromCommit('truth-file', tracked.truth, truthFile) : locate('truth-file', truthFile);
    }
    return {
        pathInRepository: (pattern) => places.pathInRepository(pattern),
        fileOf: (baseline) => (baseline.kind === 'summary' ? sourceFiles.get(baseline.summary) : undefined),
        async candidate(settings, signal) {
            const input = await predictions(settings);
            const { baseline, ...others } = await otherInputs(locate, settings);
            // A tracked baseline is read from a commit, so the job's copy of it may be the predictions, but not a part of them.
            if (baseline)
                checkOverlap(input, baseline, true);
            const staffing = { sharesCores: Boolean(baseline), leadsHere: false };
            return inTurn(() => perform('candidate', { input, ...others, settings }, staffing, signal));
        },
        async baseline(settings, tracked, signal) {
            const input = await baselineInput(settings, tracked);
            // A snapshot or a report needs no truth, which can be large.
            const stored = await readStoredBaseline(input);
            if (stored) {
                const file = input.files[0].path;
                if (stored.content.kind === 'summary' && /\.json$/i.test(file))
                    sourceFiles.set(stored.content.summary, file);
                return stored;
            }
            const truthInput = await truthOfBaseline(settings, tracked);
            const counted = await inTurn(() => countBaseline({ input, truthInput, figuresInput: null, settings }, signal));
            return baselineOf(counted, settings);
        },
    };
}

;// CONCATENATED MODULE: ./src/github/tracked-files.ts



/** The pattern from the root of the checkout, which need not be the workspace. */
function pathInRepository(pattern) {
    const target = external_node_path_default().resolve(pattern);
    let root = external_node_path_default().dirname(target);
    while (root.startsWith(process.cwd() + (external_node_path_default()).sep) && !(0,external_node_fs_.existsSync)(external_node_path_default().join(root, '.git')))
        root = external_node_path_default().dirname(root);
    return (0,read_files/* withSlashes */.sq)(external_node_path_default().relative(root.startsWith(process.cwd()) ? root : process.cwd(), target));
}

;// CONCATENATED MODULE: ./src/github/workspace.ts
// Where a job's files are: in the workspace, in this run's artifacts, or in a commit.





function without(input, other) {
    const paths = new Set(other?.files.map((file) => file.path));
    return { ...input, files: input.files.filter((file) => !paths.has(file.path)) };
}
function openWorkspace({ repository, artifacts, artifact, scratch }) {
    if (artifact !== undefined && (0,runner/* isEnterpriseServer */.vh)())
        throw new errors/* UserError */.yo('bad-setting', '`artifact` does not work on GitHub Enterprise Server, which lists artifacts only after their run has ended. Fetch the files with `actions/download-artifact@v3` in an earlier step, and name them in `predictions`.');
    /** From the workspace, or else the artifacts. */
    function locate(setting, pattern) {
        const here = (0,read_files/* findFiles */.lY)(setting, [pattern]);
        return artifact === undefined
            ? here
            : here.catch(async () => (0,read_files/* findFiles */.lY)(setting, [pattern], await artifacts.unpack(artifact)));
    }
    async function predictions(settings) {
        if (artifact === undefined)
            return (0,read_files/* findFiles */.lY)('predictions', settings.predictions);
        const areNamed = settings.predictions.length > 0;
        const all = await (0,read_files/* findFiles */.lY)('predictions', areNamed ? settings.predictions : ['.'], await artifacts.unpack(artifact));
        const { truthInput, figuresInput, baseline } = await otherInputs(locate, settings);
        const input = without(without(all, truthInput), figuresInput);
        if (input.files.length === 0)
            throw new errors/* UserError */.yo('no-file', 'The artifact holds only the truth or the figures. Upload the predictions too.');
        const others = areNamed ? input : without(input, baseline);
        // With nothing beside it, it is the new version of a baseline that git tracks. If not, reading the baseline says so.
        return others.files.length > 0 ? others : input;
    }
    return {
        ...workspaceOf(repository, { pathInRepository: pathInRepository, locate, predictions, scratch }),
        async hasPredictions({ predictions: patterns }) {
            if (artifact !== undefined && !(await artifacts.has(artifact)))
                return false;
            if (patterns.length === 0)
                return true;
            return hasAnyFile(patterns, artifact === undefined ? undefined : await artifacts.unpack(artifact));
        },
    };
}

;// CONCATENATED MODULE: ./src/github/gate-models.ts
















/** Enough of a job for the store to note that a tag failed. */
function bareEnding({ surroundings }, written) {
    try {
        return {
            job: { ...surroundings, inputs: (0,github_setup/* actionSettings */.Sh)(written), settings: (0,parse/* parseSettings */.P$)({ name: written.name }) },
            decision: null,
        };
    }
    catch {
        return undefined;
    }
}
async function isSkipped(job, artifacts) {
    const { files, settings, inputs } = job;
    if (settings.paths.length === 0)
        return false;
    // To know that there are predictions can take their download. The rest need not wait for it.
    void (0,ahead/* ahead */.U)(checkPaths(job));
    if (inputs.artifact !== undefined)
        void (0,ahead/* ahead */.U)((0,pipeline_reference/* fetchBaseline */.gX)(job, artifacts.has(inputs.artifact)));
    return !(await files.hasPredictions(settings)) && !(await isNeeded(job));
}
async function judgeModel(setup, written, upload) {
    const { artifacts } = setup;
    const name = (0,config_file/* nameOf */.Vb)(written);
    let rowDetails = false;
    try {
        const model = (0,github_setup/* jobOf */.Zw)(setup, written);
        const { repository, settings, inputs } = model;
        rowDetails = settings.rowDetails;
        if (setup.isMany)
            model.warn = (message) => {
                (0,runner/* warn */.R8)(`${(0,text_prose/* quote */.hD)(name)}: ${message}`);
            };
        const files = openWorkspace({ repository, artifacts, artifact: inputs.artifact, scratch: setup.scratch });
        const job = { ...model, files };
        if (await isSkipped(job, artifacts))
            return { written, report: skipped(job) };
        const decision = await decide(job);
        if (inputs.upload)
            upload(name, decision.snapshot);
        return { written, job, decision, ending: { job, decision } };
    }
    catch (error) {
        return { written, report: (0,outcome/* failureOf */.g5)(name, (0,errors/* explainError */.UW)(error, rowDetails)), ending: bareEnding(setup, written) };
    }
}
async function judgeDropped({ surroundings, file, given }) {
    const { repository, event } = surroundings;
    const written = (0,github_setup/* topLevel */.M4)(file, given);
    try {
        // Only a model that has a baseline can be dropped.
        if (!file.config && (await (0,read/* seenTip */.BH)(repository, (0,github_setup/* actionSettings */.Sh)(given).storeBranch)).commit === undefined)
            return [];
        const base = await (0,find/* baseOfChange */.tm)(repository, event);
        const before = base === undefined ? [] : await (0,config_file/* namesAtBase */.XE)(repository, base, file, given);
        const names = (0,config_file/* namesIn */.wX)(file.config, given);
        if (before.every((name) => names.includes(name)))
            return [];
        const reports = await droppedModels({ ...surroundings, inputs: (0,github_setup/* actionSettings */.Sh)(written) }, before, names);
        return reports.map((report) => ({ written, report }));
    }
    catch (error) {
        const message = `It could not be checked whether this change drops a model. ${(0,errors/* explainError */.UW)(error, false)}`;
        return [{ written, report: (0,outcome/* failureOf */.g5)(file.path.slice(-60), message) }];
    }
}
function gate_models_outcomeOf(judged, recorded, fault) {
    const { written } = judged;
    if ('report' in judged) {
        if (fault !== undefined)
            (0,runner/* warn */.R8)((0,errors/* explainError */.UW)(fault, false));
        return { written, report: judged.report };
    }
    const { job } = judged;
    const { name, rowDetails } = job.settings;
    const decision = recorded ?? judged.decision;
    const { baseline } = decision;
    try {
        return {
            written,
            report: resultOfDecision(job, decision),
            baseline: baseline ? { ...baseline, file: job.files.fileOf(baseline.content), rowDetails } : undefined,
            rows: rowDetails ? decision.sides : undefined,
            unrecorded: fault === undefined ? undefined : `The baseline could not be recorded. ${(0,errors/* explainError */.UW)(fault, false)}`,
        };
    }
    catch (error) {
        return { written, report: (0,outcome/* failureOf */.g5)(name, (0,errors/* explainError */.UW)(error, rowDetails)) };
    }
}
async function gateModels(setup, upload) {
    const judging = Promise.all(setup.models.map((written) => judgeModel(setup, written, upload)));
    const all = (await Promise.all([judging, judgeDropped(setup)])).flat();
    const endings = all.flatMap(({ ending }) => ending ?? []);
    const hasError = all.some((judged) => 'report' in judged && judged.report.status === 'error');
    const recordings = await recordEndings(endings, hasError);
    return all.map((judged) => {
        const recording = judged.ending && recordings[endings.indexOf(judged.ending)];
        return gate_models_outcomeOf(judged, recording?.decision, recording?.fault);
    });
}

// EXTERNAL MODULE: ./src/github/live-pull.ts
var live_pull = __webpack_require__(13377);
;// CONCATENATED MODULE: ./src/github/plan.ts
// `command: plan`: says which models a change needs, so that no other is trained.






async function needs(setup, model) {
    try {
        return await isNeeded((0,github_setup/* jobOf */.Zw)(setup, model));
    }
    catch (error) {
        if (!setup.isMany || !(error instanceof errors/* UserError */.yo) || error.code === 'github')
            throw error;
        // To fail here would keep every other model from being trained and judged. The gate fails instead.
        (0,runner/* warn */.R8)(`${(0,text_prose/* quote */.hD)((0,config_file/* nameOf */.Vb)(model))} counts as needed, because of an error. ${error.publicMessage}`);
        return true;
    }
}
async function plan(setup) {
    const names = setup.models.map(config_file/* nameOf */.Vb);
    const needed = await Promise.all(setup.models.map((model) => needs(setup, model)));
    for (const [at, name] of names.entries())
        (0,runner/* log */.Rm)(`${(0,text_prose/* quote */.hD)(name)} is ${needed[at] ? 'needed' : 'not needed'}.`);
    (0,runner/* setOutputs */.n0)({ models: JSON.stringify(names.filter((_, at) => needed[at])) });
}

// EXTERNAL MODULE: ./src/report/html/page.ts + 5 modules
var html_page = __webpack_require__(95838);
// EXTERNAL MODULE: ./src/report/models.ts + 6 modules
var models = __webpack_require__(72622);
// EXTERNAL MODULE: ./node_modules/get-east-asian-width/index.js + 3 modules
var get_east_asian_width = __webpack_require__(55322);
// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(57336);
var picocolors_default = /*#__PURE__*/__webpack_require__.n(picocolors);
;// CONCATENATED MODULE: ./src/report/text.ts



const MARKS = {
    good: ['✔', 'green'],
    bad: ['✘', 'red'],
    unsure: ['!', 'yellow'],
    neutral: ['•', 'blue'],
};
const text_LISTED_ROWS = 15;
const SCREEN_LINES = 30;
/** A terminal cannot fold, so it leaves out the sections that repeat or merely extend what it shows. */
const WORTH_A_TERMINAL = 4;
function widthOf(text) {
    let width = 0;
    for (const character of text)
        width += (0,get_east_asian_width/* eastAsianWidth */.Q1)(character.codePointAt(0));
    return width;
}
/** Users' text keeps its backticks where no colour sets it apart. */
function wrap(prose, paint, width, indent = '') {
    const mark = (text) => (paint.isColorSupported ? paint.cyan(text) : `\`${text}\``);
    const words = (0,text_prose/* spansOf */.Ly)(prose)
        .map(({ text, code }) => (code ? mark(text) : text.replaceAll(' ', '\0')))
        .join('')
        .split('\0');
    const lines = [{ text: '', width: 0 }];
    for (const word of words) {
        const size = widthOf(word.replace(/\p{Cc}\[\d+m/gu, '')) + 1;
        if (lines.at(-1).width > 0 && lines.at(-1).width + size + indent.length > width)
            lines.push({ text: '', width: 0 });
        lines.at(-1).text += `${word} `;
        lines.at(-1).width += size;
    }
    return lines.map(({ text }) => text.trimEnd()).join(`\n${indent}`);
}
function text_table({ head, rows, leftColumns, keyRow }, paint, most) {
    const cells = [head, ...rows.slice(0, most)].map((row) => row.map(text_prose/* bare */.$B));
    const widths = head.map((_, column) => Math.max(...cells.map((row) => widthOf(row[column] ?? ''))));
    const lines = cells.map((row, at) => {
        const padded = row.map((cell, column) => {
            const padding = ' '.repeat(widths[column] - widthOf(cell));
            const text = cell
                .replaceAll('\u00a0', ' ')
                .replace(/▼ [\d.]+/, paint.red)
                .replace(/▲ [\d.]+/, paint.green);
            return column < leftColumns ? text + padding : padding + text;
        });
        const line = `  ${padded.join('   ')}`.trimEnd();
        return at === 0 ? paint.dim(line) : at - 1 === keyRow ? paint.bold(line) : line;
    });
    return [...lines, ...(rows.length > most ? [paint.dim(`  … and ${rows.length - most} more`)] : [])].join('\n');
}
function blocksOf(blocks, paint, width, most) {
    return blocks.flatMap((block) => {
        switch (block.kind) {
            case 'heading':
                return paint.bold(wrap(block.text, paint, width));
            case 'text':
                return wrap(block.lead ? `${block.lead}: ${block.text}` : block.text, paint, width);
            case 'list':
                return block.items.map((item) => `- ${wrap(item, paint, width, '  ')}`).join('\n');
            case 'table':
                return text_table(block, paint, most);
            case 'chart':
                return [];
            case 'section':
                if (block.blocks.every(({ kind }) => kind === 'section'))
                    return blocksOf(block.blocks, paint, width, most);
                return block.worth < WORTH_A_TERMINAL
                    ? []
                    : `${paint.bold(block.title)}\n${blocksOf(block.blocks, paint, width, text_LISTED_ROWS).join('\n\n')}`;
        }
    });
}
function text_toText({ tone, headline, blocks, footer }, { colour, width } = { colour: false, width: 120 }) {
    const paint = picocolors_default().createColors(colour);
    const [mark, hue] = MARKS[tone];
    const title = paint.bold(paint[hue](`${mark} ${colour ? (0,text_prose/* bare */.$B)(headline) : wrap(headline, paint, Infinity)}`));
    const small = footer.length > 0 ? [paint.dim((0,text_prose/* bare */.$B)(footer.join(' · ')))] : [];
    const report = [title, ...blocksOf(blocks, paint, width, Infinity), ...small].join('\n\n');
    // The end is what stays on the screen.
    return report.split('\n').length > SCREEN_LINES ? `${report}\n${title}\n` : `${report}\n`;
}

;// CONCATENATED MODULE: ./src/github/report-artifacts.ts
// The report as artifacts: its page, which opens in a browser if it is not zipped, and the whole of report-dir.



/** Returns the page's address. */
async function uploadPage(uploads, model, page) {
    const name = `${uploads.nameFor('page', model)}.html`;
    const folder = (0,external_node_fs_.mkdtempSync)(external_node_path_default().join(uploads.scratch, 'upload-'));
    (0,external_node_fs_.writeFileSync)(external_node_path_default().join(folder, name), page);
    const id = await uploads.upload({ name, folder, files: [external_node_path_default().join(folder, name)], options: { skipArchive: true } }, 'report.html could not be uploaded, so the comment has no link to it.');
    return id === undefined ? undefined : `${(0,github_event/* runUrl */.Vp)()}/artifacts/${id}`;
}
function uploadReportDir(uploads, model, folder) {
    const files = (0,external_node_fs_.readdirSync)(folder).map((file) => external_node_path_default().join(folder, file));
    return uploads.upload({ name: uploads.nameFor('report', model), folder, files, options: { compressionLevel: 1 } }, '`report-dir` could not be uploaded.');
}

;// CONCATENATED MODULE: ./src/report/render.ts



const FORMATS = (/* unused pure expression or super */ null && (['text', 'markdown', 'json', 'html']));
function toJson(data) {
    // The same JSON, but a runner's log cannot take it for a command.
    return `${JSON.stringify(data, null, 2).replaceAll('##[', '#\\u0023[')}\n`;
}
/** `result` adds the figures that only HTML can draw. */
async function renderDocument(document, format, result, terminal) {
    if (format === 'html')
        return (await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 95838))).toHtml(document, result);
    return format === 'markdown' ? toMarkdown(document) : toText(document, terminal);
}
async function renderResult(report, format, terminal) {
    return format === 'json'
        ? toJson(report)
        : renderDocument(documentOfReport(report, format === 'html'), format, isResult(report) ? report : undefined, terminal);
}

// EXTERNAL MODULE: ./node_modules/papaparse/papaparse.js
var papaparse = __webpack_require__(28728);
var papaparse_default = /*#__PURE__*/__webpack_require__.n(papaparse);
;// CONCATENATED MODULE: ./src/report/rows-csv.ts
// Every row that broke, or that was fixed, as a file for a spreadsheet.

/** A spreadsheet would run such a cell. A plain number, such as the label -1, is harmless. */
const FORMULA = /^(?![+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d+)?$)(\s*[=+\-@]|[\t\r])/;
/** Without it, Excel does not read UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';
function lines(rows) {
    return rows.length > 0 ? `${papaparse_default().unparse(rows, { escapeFormulae: FORMULA, newline: '\n' })}\n` : '';
}
/** The text, piece by piece. */
function* rowsAsCsv(batches) {
    let isFirst = true;
    for (const { columns, rows } of batches) {
        if (isFirst)
            yield BYTE_ORDER_MARK + lines([['id', 'truth', 'baseline', 'candidate', ...columns]]);
        isFirst = false;
        yield lines(rows.map(({ id, truth, was, predicted, cells }) => [id, truth, was, predicted, ...cells]));
    }
}

;// CONCATENATED MODULE: ./src/github/report-dir.ts
// The folder that holds a run's whole report.













/** `stem` is the path without its extension. */
function saveBaseline(stem, { content, bytes: stored, file, rowDetails }) {
    if (content.kind === 'summary' && content.fingerprint === '' && file !== undefined) {
        (0,external_node_fs_.copyFileSync)(file, `${stem}.json`);
        return;
    }
    // What was stored while row details were on must lose them now that they are off.
    const bytes = rowDetails && stored ? stored : (0,parts/* joinParts */.nn)(encodeSnapshot(content, rowDetails));
    (0,external_node_fs_.writeFileSync)(`${stem}.snapshot`, bytes);
}
function saveRows(stem, sides, flip) {
    for (const text of rowsAsCsv(allChangedRows(sides, flip)))
        (0,external_node_fs_.appendFileSync)(`${stem}.csv`, text);
}
function writeReportDir({ report, document, page, commentName }, outcomes) {
    const folder = (0,runner/* temporaryFolder */.yy)();
    (0,external_node_fs_.writeFileSync)(external_node_path_default().join(folder, 'report.md'), (0,markdown/* toMarkdown */.l6)(document));
    (0,external_node_fs_.writeFileSync)(external_node_path_default().join(folder, 'report.json'), toJson(report));
    (0,external_node_fs_.writeFileSync)(external_node_path_default().join(folder, 'report.html'), page);
    if (commentName !== (0,comment_name/* impliedCommentName */.BF)(report))
        (0,external_node_fs_.writeFileSync)(external_node_path_default().join(folder, comment_name/* COMMENT_NAME_FILE */.px), commentName);
    for (const { baseline, rows, report: own } of outcomes) {
        const stem = (kind) => external_node_path_default().join(folder, (0,models/* isResult */.aI)(report) ? kind : `${kind}.${(0,slug/* slugOf */.t)(own.name)}`);
        if (baseline)
            saveBaseline(stem('baseline'), baseline);
        if (!rows)
            continue;
        saveRows(stem('broken'), rows, BROKE);
        saveRows(stem('fixed'), rows, FIXED);
    }
    return folder;
}

;// CONCATENATED MODULE: ./src/github/publish.ts








function headlineRates(scores) {
    return scores?.positive ?? scores?.macro ?? {};
}
function setFigures(result) {
    const { f1, precision, recall } = headlineRates(result.candidate);
    const lacksClass = result.positiveClass !== null && !result.baseline?.positive;
    (0,runner/* setOutputs */.n0)({
        f1,
        precision,
        recall,
        'baseline-f1': lacksClass ? undefined : headlineRates(result.baseline).f1,
        delta: result.comparison?.delta,
    });
}
/** Resolves once the page has its address. Other uploads go on. */
async function publish(outcomes, isMany, commentName, uploads) {
    const report = isMany || outcomes.length > 1 ? (0,models/* reportsOf */.tu)(outcomes.map((outcome) => outcome.report)) : outcomes[0].report;
    const result = (0,models/* isResult */.aI)(report) ? report : undefined;
    const page = (0,html_page.toHtml)((0,models/* documentOfReport */.TE)(report, true), result);
    // An error or a skip has no more to say on a page than in the comment.
    const hasMore = outcomes.some((outcome) => (0,models/* isResult */.aI)(outcome.report));
    const uploaded = uploads && hasMore ? uploadPage(uploads, commentName, page) : undefined;
    const document = (0,models/* documentOfReport */.TE)(report);
    // A lone error is logged as an annotation.
    if ('results' in report || report.status !== 'error')
        (0,runner/* log */.Rm)(text_toText(document));
    const folder = writeReportDir({ report, document, page, commentName }, outcomes);
    if (uploads)
        void uploadReportDir(uploads, commentName, folder);
    (0,runner/* setOutputs */.n0)({ status: report.status, 'report-dir': folder });
    if (result)
        setFigures(result);
    const pageUrl = await uploaded;
    (0,runner/* writeSummary */.Sy)((0,markdown/* toMarkdown */.l6)(document, { limit: runner/* SUMMARY_LIMIT */.Jt, runUrl: (0,github_event/* runUrl */.Vp)(), pageUrl }));
    return { document, pageUrl };
}

// EXTERNAL MODULE: ./src/github/snapshot-artifact.ts
var snapshot_artifact = __webpack_require__(65942);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:worker_threads"
var external_node_worker_threads_ = __webpack_require__(75919);
// EXTERNAL MODULE: ./src/github/upload-names.ts
var upload_names = __webpack_require__(82915);
;// CONCATENATED MODULE: ./src/github/uploads.ts
// Uploads artifacts from a thread. The library is slow to load, writes to the log, retries for over a minute and
// cannot be cancelled, but a thread loads it while we wait for the network, keeps its output and can be ended.







/** Long enough for the library's first retry, which comes after 8 seconds. */
const PATIENCE_MS = 12_000;
const SLOWEST_BYTES_PER_MS = 500;
function warningOf(failed) {
    const warnings = new Set(failed.map(({ warning }) => warning));
    const causes = new Set(failed.map(({ fault }) => fault));
    return `${[...warnings].join(' ')} The cause: ${(0,text_prose/* quoteAll */._R)([...causes])}. Re-run the job, or set \`upload: false\`.`;
}
function startUploads(attempt, scratch) {
    const started = [];
    const thread = new external_node_worker_threads_.Worker(process.argv[1], { stdout: true, stderr: true, execArgv: [] });
    thread.stdout.resume();
    thread.stderr.resume();
    const crashed = new Promise((resolve) => {
        thread.on('error', (error) => {
            resolve({ fault: (0,errors/* messageOf */.bD)(error) });
        });
    });
    const ready = Promise.race([new Promise((resolve) => thread.once('message', resolve)), crashed]);
    async function send(upload) {
        await ready;
        const size = upload.files.reduce((sum, file) => sum + (0,external_node_fs_.statSync)(file).size, 0);
        const limit = Math.round(PATIENCE_MS + size / SLOWEST_BYTES_PER_MS);
        const { port1, port2: port } = new external_node_worker_threads_.MessageChannel();
        thread.postMessage({ ...upload, port }, [port]);
        const answered = (0,external_node_events_.once)(port1, 'message', { signal: AbortSignal.timeout(limit) }).then(([outcome]) => outcome, () => ({ fault: `it did not succeed within ${Math.round(limit / 1000)} seconds` }));
        return Promise.race([answered, crashed]).finally(() => {
            port1.close();
        });
    }
    return {
        scratch,
        nameFor: (kind, model) => (0,upload_names/* uploadName */.Vr)(kind, model, attempt),
        async upload(upload, warning) {
            const sent = send(upload).then((outcome) => ({ ...outcome, warning }));
            started.push(sent);
            const outcome = await sent;
            return 'id' in outcome ? outcome.id : undefined;
        },
        async close() {
            const failed = (await Promise.all(started)).filter((outcome) => 'fault' in outcome);
            if (failed.length > 0)
                (0,runner/* warn */.R8)(warningOf(failed));
            await thread.terminate();
        },
    };
}

;// CONCATENATED MODULE: ./src/github/step.ts
// The action from start to end. It reports first and fails last.


















/** Parsed apart from the rest, so that a mistake in any other setting still reaches the comment. */
const COMMENT_SETTINGS = {
    name: table/* SETTINGS */.yy.name,
    config: table/* ACTION_SETTINGS */.$R.config,
    command: table/* ACTION_SETTINGS */.$R.command,
    token: table/* ACTION_SETTINGS */.$R.token,
    comment: table/* ACTION_SETTINGS */.$R.comment,
};
function reporterFor(given, scratch) {
    const { name, config, command, token } = (0,parse/* parseTable */.M$)(COMMENT_SETTINGS, (0,settings_config/* keysFor */.qm)(COMMENT_SETTINGS, given));
    const api = (0,github_api/* connect */.Ng)(token);
    const comment = (0,comment_name/* commentName */.vt)(given.name, config);
    // A step that only plans or re-runs has no verdict, and must not replace the gate's.
    const pull = command === 'gate' ? (0,github_event/* pullEvent */.eF)() : undefined;
    const live = pull && (0,live_pull/* livePull */.k)(api, pull.number);
    const mayUpload = command === 'gate' && !(0,github_event/* finishedRun */.sV)() && !(0,runner/* isEnterpriseServer */.vh)() && (0,outcome/* lenient */.W_)(given, 'upload');
    // It loads while the config file is fetched.
    const uploads = mayUpload ? startUploads((0,github_event/* runAttempt */.Tm)(), scratch) : undefined;
    return {
        name,
        uploads,
        live,
        async report(outcomes, isMany) {
            const isWanted = outcomes.some(({ written }) => (0,outcome/* lenient */.W_)(written, 'upload'));
            const models = outcomes.map(({ written, report }) => ({
                mode: (0,outcome/* lenient */.W_)(written, 'comment'),
                status: report.status,
            }));
            // It is under way while the page is uploaded.
            if (models.some(({ mode }) => mode !== 'never'))
                live?.look();
            const { document, pageUrl } = await publish(outcomes, isMany, comment, isWanted ? uploads : undefined);
            const url = pull && (await (0,github_comment/* keepComment */.X)(api, { pull, name: comment, document, runUrl: (0,github_event/* runUrl */.Vp)(), pageUrl, models }, live));
            (0,runner/* setOutputs */.n0)({ 'comment-url': url });
            (0,outcome/* conclude */.Ep)(outcomes);
        },
    };
}
async function gate(given, inputs, reporter, scratch) {
    const { uploads, live } = reporter;
    const setup = await (0,github_setup/* setUp */.s)((0,github_api/* connect */.Ng)(inputs.token), given, inputs.config, scratch, live);
    const outcomes = await gateModels(setup, (name, snapshot) => {
        if (uploads)
            void (0,snapshot_artifact/* uploadSnapshot */.e)(uploads, name, snapshot);
    });
    await reporter.report(outcomes, setup.isMany);
}
async function runCommand(given, reporter, scratch) {
    const inputs = (0,github_setup/* actionSettings */.Sh)(given);
    const api = (0,github_api/* connect */.Ng)(inputs.token);
    const finished = (0,github_event/* finishedRun */.sV)();
    if (inputs.command === 'rerun')
        return (await __webpack_require__.e(/* import() */ 681).then(__webpack_require__.bind(__webpack_require__, 44681))).rerunAfterLabel(api, given, inputs);
    if (inputs.command === 'plan')
        return plan(await (0,github_setup/* setUp */.s)(api, given, inputs.config, scratch));
    if (finished)
        return (await Promise.all(/* import() */[__webpack_require__.e(663), __webpack_require__.e(672), __webpack_require__.e(551)]).then(__webpack_require__.bind(__webpack_require__, 59551))).postReports(api, finished, inputs, scratch);
    return gate(given, inputs, reporter, scratch);
}
async function runStep() {
    const scratch = (0,runner/* temporaryFolder */.yy)();
    const given = (0,runner/* inputsFor */.pz)({ ...table/* SETTINGS */.yy, ...table/* ACTION_SETTINGS */.$R });
    let reporter;
    try {
        reporter = reporterFor(given, scratch);
        await runCommand(given, reporter, scratch);
    }
    catch (error) {
        const name = reporter?.name ?? table/* SETTINGS */.yy.name.default;
        const outcomes = [{ written: given, report: (0,outcome/* failureOf */.g5)(name, (0,errors/* explainError */.UW)(error, false)) }];
        if (reporter)
            await reporter.report(outcomes, false);
        else {
            await publish(outcomes, false, name, undefined);
            (0,outcome/* conclude */.Ep)(outcomes);
        }
    }
    finally {
        await reporter?.uploads?.close();
        // On Windows, a thread that is still stopping can hold a file for a moment.
        (0,external_node_fs_.rmSync)(scratch, { recursive: true, force: true, maxRetries: 5 });
    }
}


/***/ }),

/***/ 82915:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Az: () => (/* binding */ isOurUpload),
/* harmony export */   Vr: () => (/* binding */ uploadName),
/* harmony export */   XZ: () => (/* binding */ attemptIn)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _store_slug_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34350);
// The names of our own artifacts: f1-gate.KIND.SLUG.ATTEMPT.TOKEN. A slug holds no dot.


const OURS = /^f1-gate\.([a-z]+)\.([\w~-]+)\.(\d+)\.[\da-f]{6}(\.[a-z]+)?$/;
/** A run takes each name once, so a random token keeps two jobs of one model from colliding. */
function uploadName(kind, model, attempt) {
    return `f1-gate.${kind}.${(0,_store_slug_js__WEBPACK_IMPORTED_MODULE_1__/* .slugOf */ .t)(model)}.${attempt}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(3).toString('hex')}`;
}
function isOurUpload(name) {
    return OURS.test(name);
}
/** The attempt that uploaded it. Undefined for an artifact of any other kind or model. */
function attemptIn(name, kind, model) {
    const [, itsKind, slug, attempt] = OURS.exec(name) ?? [];
    return itsKind === kind && slug === (0,_store_slug_js__WEBPACK_IMPORTED_MODULE_1__/* .slugOf */ .t)(model) ? Number(attempt) : undefined;
}


/***/ }),

/***/ 89013:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nn: () => (/* binding */ logLossOf),
/* harmony export */   VF: () => (/* binding */ meanLosses),
/* harmony export */   _$: () => (/* binding */ calibrationOf)
/* harmony export */ });
const BINS = 10;
const SMALLEST_PRODUCT = 1e-250;
const ROWS_A_BLOCK = 256;
/** As scikit-learn clips it. */
function clipped(probability) {
    return probability > Number.EPSILON ? probability : Number.EPSILON;
}
function logLossOf(probabilityOfTruth) {
    return -Math.log(clipped(probabilityOfTruth));
}
/** Bins are closed above, at the edges that NumPy's linspace gives. */
function binOf(score) {
    const bin = (score * BINS) | 0;
    return bin - (Number(bin > 0) & Number(score <= bin * 0.1));
}
/** Adds to the Brier and log losses, and finds each row's bin. False for a score outside 0 to 1. */
function addLosses({ scores, truth, positive, weights }, losses, places) {
    let brier = 0;
    let logLoss = 0;
    let product = 1;
    for (let row = 0; row < scores.length; row++) {
        const score = scores[row];
        if (!(score >= 0 && score <= 1))
            return false;
        const outcome = Number(truth[row] === positive);
        const ofTruth = Math.abs(1 - outcome - score);
        brier += (weights ? weights[row] : 1) * (1 - ofTruth) * (1 - ofTruth);
        // One logarithm of many probabilities' product costs far less than one of each.
        if (weights)
            logLoss += weights[row] * logLossOf(ofTruth);
        else if ((product *= clipped(ofTruth)) < SMALLEST_PRODUCT) {
            logLoss -= Math.log(product);
            product = 1;
        }
        places[row] = 4 * binOf(score);
    }
    losses[0] += brier;
    losses[1] += logLoss - Math.log(product);
    return true;
}
/** Adds to each bin's rows, weight, scores and positives. */
function fillBins({ scores, truth, positive, weights }, places, bins) {
    for (let row = 0; row < scores.length; row++) {
        const first = places[row];
        const weight = weights ? weights[row] : 1;
        bins[first]++;
        bins[first + 1] += weight;
        bins[first + 2] += weight * scores[row];
        bins[first + 3] += weight * Number(truth[row] === positive);
    }
}
/** Two short loops over each block take half the time of one long loop over all rows. */
function* blocksOf({ scores, truth, positive, weights }) {
    for (let from = 0, to = ROWS_A_BLOCK; from < scores.length; from = to, to += ROWS_A_BLOCK) {
        yield {
            scores: scores.subarray(from, to),
            truth: truth.subarray(from, to),
            positive,
            weights: weights && weights.subarray(from, to),
        };
    }
}
/** The positive class against the rest. Null unless the scores are probabilities. */
function calibrationOf(scored) {
    const [sums, losses, places] = [new Float64Array(4 * BINS), new Float64Array(2), new Int32Array(ROWS_A_BLOCK)];
    for (const block of blocksOf(scored)) {
        if (!addLosses(block, losses, places))
            return null;
        fillBins(block, places, sums);
    }
    const bins = Array.from({ length: BINS }, (_, bin) => Array.from(sums.subarray(4 * bin, 4 * bin + 4))).filter(([, weight]) => weight > 0);
    const total = bins.reduce((sum, [, weight]) => sum + weight, 0);
    if (total === 0)
        return null;
    return {
        brier: losses[0] / total,
        logLoss: losses[1] / total,
        ece: bins.reduce((sum, [, , scores, positives]) => sum + Math.abs(scores - positives), 0) / total,
        bins: bins.map(([rows, weight, scores, positives]) => ({ rows, score: scores / weight, rate: positives / weight })),
    };
}
function meanOf(values, weights) {
    let [sum, total] = [0, 0];
    for (let row = 0; row < values.length; row++) {
        const weight = weights ? weights[row] : 1;
        sum += weight * values[row];
        total += weight;
    }
    return sum / (total || 1);
}
function meanLosses({ losses, weights }) {
    return losses ? { brier: meanOf(losses.brier, weights), logLoss: meanOf(losses.logLoss, weights) } : null;
}


/***/ }),

/***/ 1073:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ groupRows),
/* harmony export */   w: () => (/* binding */ confusionOf)
/* harmony export */ });
/* harmony import */ var _label_sets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35461);
/* harmony import */ var _model_rows_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73916);
/* harmony import */ var _columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78862);



const LARGEST_DENSE_TABLE = 1 << 21;
function keyAt({ first, second, third, base }, row) {
    const pair = first[row] * base + second[row];
    return third ? pair * base + third[row] : pair;
}
function addUp(rows, table) {
    const { first, weights } = rows;
    for (let row = 0; row < first.length; row++)
        table[keyAt(rows, row)] += weights ? weights[row] : 1;
}
function countDense(rows, size) {
    const table = new Float64Array(size);
    addUp(rows, table);
    return { keys: (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__/* .rowsWhere */ .Hu)(size, (key) => table[key] > 0), countOf: (key) => table[key] };
}
function countSparse(rows) {
    const table = new Map();
    for (let row = 0; row < rows.first.length; row++) {
        const key = keyAt(rows, row);
        const weight = rows.weights ? rows.weights[row] : 1;
        if (weight > 0)
            table.set(key, (table.get(key) ?? 0) + weight);
    }
    return { keys: Float64Array.from(table.keys()).sort(), countOf: (key) => table.get(key) ?? 0 };
}
/** The digit of each key that counts in `unit`s. */
function digitsOf(keys, unit, base) {
    const digits = new Uint16Array(keys.length);
    for (let cell = 0; cell < keys.length; cell++)
        digits[cell] = Math.floor(keys[cell] / unit) % base;
    return digits;
}
/** `Float64Array.from` takes several times as long. */
function countsAt(keys, countOf) {
    const counts = new Float64Array(keys.length);
    for (let cell = 0; cell < keys.length; cell++)
        counts[cell] = countOf(keys[cell]);
    return counts;
}
/** Groups two or three columns whose codes are below `base`. */
function groupRows(columns, weights, base) {
    const [first, second, third = null] = columns;
    const rows = { first, second, third, weights, base };
    const size = base ** columns.length;
    const isDense = size <= Math.min(LARGEST_DENSE_TABLE, 16 * first.length);
    const count = (of) => (isDense ? countDense(of, size) : countSparse(of));
    const { keys, countOf } = count(rows);
    return {
        columns: columns.map((_, at) => digitsOf(keys, base ** (columns.length - 1 - at), base)),
        counts: countsAt(keys, countOf),
        sumsOf: (other) => countsAt(keys, count({ ...rows, weights: other }).countOf),
    };
}
function confusionOf(answers, { labels, classCount }) {
    const labelCount = labels.length;
    if (answers.kind === 'confusion')
        return answers;
    if (!(0,_model_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .isPlain */ .$i)(answers))
        return (0,_label_sets_js__WEBPACK_IMPORTED_MODULE_2__/* .confusionOfSets */ .t)(answers, labelCount, classCount);
    const { columns, counts, sumsOf } = groupRows([answers.truth, answers.predicted], (0,_model_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .countsOf */ .mQ)(answers), labelCount);
    const weights = answers.kind !== 'counts' && answers.weights ? sumsOf(answers.weights) : null;
    return { kind: 'confusion', truth: columns[0], predicted: columns[1], counts, weights };
}


/***/ }),

/***/ 12651:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q2: () => (/* binding */ balancedAccuracy),
  FR: () => (/* binding */ directionOf),
  GF: () => (/* binding */ findMetric),
  SB: () => (/* binding */ metricNamed),
  Zv: () => (/* binding */ metricNames)
});

// EXTERNAL MODULE: ./src/metrics/figures.ts
var figures = __webpack_require__(39536);
// EXTERNAL MODULE: ./src/metrics/matthews.ts
var matthews = __webpack_require__(4394);
// EXTERNAL MODULE: ./src/metrics/metric.ts
var metrics_metric = __webpack_require__(52037);
;// CONCATENATED MODULE: ./src/metrics/of-scores.ts
// The metrics that are made from scores.

function ofScores(name, title, measure) {
    return {
        name,
        title,
        covers: 'class',
        needs: 'scores',
        measure({ scores }) {
            const found = scores && measure(scores());
            return typeof found === 'number' ? (0,metrics_metric/* inexact */.N)(found) : (found ?? null);
        },
    };
}
function ofLoss(name, title, loss, highest) {
    const metric = ofScores(name, title, ({ losses, calibration }) => losses ? { ...(0,metrics_metric/* inexact */.N)(losses[loss]), isOfAllClasses: true } : calibration?.[loss]);
    return { ...metric, covers: 'all', better: 'lower', needsProbabilities: true, range: [0, highest] };
}
const SCORE_METRICS = [
    ofScores('roc-auc', 'ROC AUC', ({ ranking }) => ranking?.rocAuc),
    ofScores('average-precision', 'Average precision', ({ ranking }) => ranking?.averagePrecision),
    ofLoss('brier', 'Brier score', 'brier', 2),
    ofLoss('log-loss', 'Log loss', 'logLoss', Infinity),
    {
        ...ofScores('ece', 'Calibration error', ({ calibration }) => calibration?.ece),
        better: 'lower',
        needsProbabilities: true,
    },
];
const RATES = {
    precision: ({ tp, fp }, at) => [tp[at], tp[at] + fp[at]],
    recall: ({ tp }, at) => [tp[at], tp.at(-1)],
    fpr: ({ fp, negatives }, at) => [fp[at], negatives],
};
const OPERATING_POINT = /^(recall@precision|precision@recall|recall@fpr)=(\d*\.?\d+)$/;
/** Sums of weights can miss a condition that they meet exactly. */
const NOISE = 1e-12;
function bestWhere(corners, goal, meets) {
    let [top, bottom] = [0, 1];
    for (let at = 0; at < corners.tp.length; at++) {
        const terms = goal(corners, at);
        if (terms[0] / terms[1] > top / bottom && meets(at))
            [top, bottom] = terms;
    }
    const isWhole = Number.isSafeInteger(top) && Number.isSafeInteger(bottom);
    return isWhole
        ? { value: top / bottom, exact: () => [BigInt(top), BigInt(bottom)], slack: 0 }
        : (0,metrics_metric/* inexact */.N)(top / bottom);
}
/** Such as `recall@precision=0.9`: the best over the thresholds that meet the condition, or 0 if none does. */
function operatingPoint(text) {
    const [, pair, given] = OPERATING_POINT.exec(text.replaceAll(' ', '')) ?? [];
    const bound = Number(given);
    if (pair === undefined || bound > 1)
        return undefined;
    const [goal, condition] = pair.split('@');
    const title = `${goal === 'recall' ? 'Recall' : 'Precision'} at ${condition === 'fpr' ? 'a false positive rate of' : condition} ${bound}`;
    return ofScores(`${pair}=${bound}`, title, ({ corners }) => {
        if (!corners)
            return undefined;
        return bestWhere(corners, RATES[goal], (at) => {
            const [top, bottom] = RATES[condition](corners, at);
            return condition === 'fpr' ? top / bottom <= bound + NOISE : top / bottom >= bound - NOISE;
        });
    });
}

// EXTERNAL MODULE: ./src/metrics/overall.ts
var overall = __webpack_require__(72792);
// EXTERNAL MODULE: ./src/metrics/ratios.ts
var ratios = __webpack_require__(96609);
;// CONCATENATED MODULE: ./src/metrics/definitions.ts





/** For a metric that label sets do not define. */
function ofSingleLabels(metric) {
    return {
        ...metric,
        measure: (statistics, code) => (statistics.tally?.sets ? null : metric.measure(statistics, code)),
    };
}
const balancedAccuracy = ofSingleLabels((0,ratios/* meanOf */.hm)('balanced-accuracy', 'Balanced accuracy', ratios/* recall */.I9, ratios/* equally */.qG));
const METRICS = [
    (0,ratios/* ofClass */.SM)('f1', 'F1', ratios.f1),
    (0,ratios/* ofClass */.SM)('precision', 'Precision', ratios/* precision */.Fz),
    (0,ratios/* ofClass */.SM)('recall', 'Recall', ratios/* recall */.I9),
    (0,ratios/* ofClass */.SM)('specificity', 'Specificity', ratios/* specificity */.jw),
    overall/* accuracy */.y2,
    balancedAccuracy,
    (0,ratios/* meanOf */.hm)('macro-f1', 'Macro F1', ratios.f1, ratios/* equally */.qG),
    (0,ratios/* meanOf */.hm)('weighted-f1', 'Weighted F1', ratios.f1, ratios/* bySupport */.zK),
    overall/* microF1 */.Wz,
    overall/* samplesF1 */.Zo,
    ofSingleLabels(matthews/* mcc */.o),
    overall/* nonAnswers */.pb,
    overall/* broken */.mw,
    ...SCORE_METRICS,
];
function findMetric(text) {
    const name = text.toLowerCase().replaceAll('_', '-');
    const beta = Number(/^f(\d{1,2}(?:\.\d{1,2})?)$/.exec(name)?.[1]);
    const listed = METRICS.find((metric) => metric.name === name);
    return (listed ?? operatingPoint(name) ?? (beta > 0 ? (0,ratios/* ofClass */.SM)(`f${beta}`, `F${beta}`, (0,ratios/* fBeta */.ry)(String(beta))) : undefined));
}
/** Any name that is not built in is the path of a figure. */
function metricNamed(name) {
    return findMetric(name) ?? (0,figures/* figureAt */.qY)(name);
}
/** A figure takes the direction of the built-in name that its path holds. Undefined if it holds none, or they differ. */
function directionOf(name) {
    const builtIn = findMetric(name);
    const held = builtIn ? [builtIn] : METRICS.filter((metric) => metric !== overall/* broken */.mw && (0,figures/* holdsName */.iP)(name, metric.name));
    const [direction, another] = new Set(held.map(({ better = 'higher' }) => better));
    return another === undefined ? direction : undefined;
}
function metricNames() {
    const examples = ['f2', 'recall@precision=0.9', 'precision@recall=0.9', 'recall@fpr=0.01'];
    return [...METRICS.map(({ name }) => name), ...examples].map((name) => `\`${name}\``).join(', ');
}


/***/ }),

/***/ 39536:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BB: () => (/* binding */ measureFigure),
/* harmony export */   iP: () => (/* binding */ holdsName),
/* harmony export */   qY: () => (/* binding */ figureAt),
/* harmony export */   sQ: () => (/* binding */ pathsFor)
/* harmony export */ });
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75864);
/* harmony import */ var _metric_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52037);


function wordsIn(text) {
    return text
        .replace(/([a-z\d])([A-Z])/g, '$1 $2')
        .toLowerCase()
        .split(/[^a-z\d]+/)
        .filter(Boolean);
}
/** Whether a path such as `test.f1_macro` holds a name such as `macro-f1`. */
function holdsName(path, name) {
    const [has, needs] = [wordsIn(path), wordsIn(name)];
    return needs.every((word) => has.includes(word)) || has.includes(needs.join(''));
}
/** The paths that a metric could mean: its very name, or else for a built-in one, every path that holds its words. */
function pathsFor({ name, needs }, figures) {
    if (figures.has(name))
        return [name];
    if (needs === 'figures')
        return [];
    const paths = [...figures.keys()];
    const spelled = paths.filter((path) => path.toLowerCase().replaceAll('_', '-') === name);
    return spelled.length > 0 ? spelled : paths.filter((path) => holdsName(path, name));
}
function measureFigure(metric, figures) {
    const [path, another] = figures ? pathsFor(metric, figures) : [];
    const value = path === undefined || another !== undefined ? null : figures.get(path);
    return value === null ? null : (0,_metric_js__WEBPACK_IMPORTED_MODULE_0__/* .inexact */ .N)(value);
}
function figureAt(path) {
    const metric = {
        name: path,
        title: (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(path),
        covers: 'all',
        needs: 'figures',
        range: [-Infinity, Infinity],
        measure: ({ figures }) => measureFigure(metric, figures),
    };
    return metric;
}


/***/ }),

/***/ 63891:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hn: () => (/* binding */ times),
/* harmony export */   Or: () => (/* binding */ exceeds),
/* harmony export */   Rd: () => (/* binding */ minus),
/* harmony export */   VO: () => (/* binding */ magnitude),
/* harmony export */   _: () => (/* binding */ decimal),
/* harmony export */   _B: () => (/* binding */ squareRoot),
/* harmony export */   tY: () => (/* binding */ plus)
/* harmony export */ });
// Exact arithmetic for verdicts: in floating point, 0.80 - 0.79 is more than 0.01.
/** The decimal that a person typed, not the binary float nearest to it. */
function decimal(value) {
    const [mantissa = '', exponent] = value.toExponential().split('e');
    const digits = BigInt(mantissa.replace('.', ''));
    const power = Number(exponent) - (mantissa.split('.')[1]?.length ?? 0);
    return power < 0 ? [digits, 10n ** BigInt(-power)] : [digits * 10n ** BigInt(power), 1n];
}
function plus([a, b], [c, d]) {
    return [a * d + c * b, b * d];
}
function minus(first, [c, d]) {
    return plus(first, [-c, d]);
}
function times([a, b], [c, d]) {
    return [a * c, b * d];
}
function magnitude([top, bottom]) {
    return [top < 0n ? -top : top, bottom];
}
function exceeds([a, b], [c, d]) {
    return a * d > c * b;
}
const ROOT_SCALE = 10n ** 40n;
/** Cut to 40 decimals, so equal fractions have equal roots. */
function squareRoot([top, bottom]) {
    const square = (top * ROOT_SCALE ** 2n) / bottom;
    let root = square;
    for (let next = (root + 1n) / 2n; next < root; next = (root + square / root) / 2n)
        root = next;
    return [root, ROOT_SCALE];
}


/***/ }),

/***/ 35461:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ talliesOfSets),
/* harmony export */   t: () => (/* binding */ confusionOfSets)
/* harmony export */ });
/* harmony import */ var _model_rows_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73916);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13907);


/** A list of sums starts with these four, and then has three outcomes for each label. */
const [TOTAL, EXACT, ROW_F1, NON_ANSWERS, FIRST_OUTCOME] = [0, 1, 2, 3, 4];
const [HIT, MISS, ALARM] = [0, 1, 2];
const PAST_LAST = 0x10000;
/** Both sets of a row are in order, so one pass over them finds every outcome. */
function countSets({ truth, predicted, weights }, classCount, groupOf, lists) {
    for (let row = 0, real = 0, given = 0; row + 1 < truth.starts.length; row++) {
        const sums = lists[groupOf ? groupOf[row] : 0];
        const weight = weights ? weights[row] : 1;
        const realEnd = truth.starts[row + 1];
        const givenEnd = predicted.starts[row + 1];
        const size = realEnd - real + givenEnd - given;
        if (givenEnd > given && predicted.codes[givenEnd - 1] > classCount)
            sums[NON_ANSWERS] += weight;
        let hits = 0;
        while (real < realEnd || given < givenEnd) {
            const a = real < realEnd ? truth.codes[real] : PAST_LAST;
            const b = given < givenEnd ? predicted.codes[given] : PAST_LAST;
            sums[FIRST_OUTCOME + (a === b ? 3 * a + HIT : a < b ? 3 * a + MISS : 3 * b + ALARM)] += weight;
            hits += Number(a === b);
            real += Number(a <= b);
            given += Number(b <= a);
        }
        sums[TOTAL] += weight;
        if (2 * hits === size)
            sums[EXACT] += weight;
        if (size > 0)
            sums[ROW_F1] += (weight * 2 * hits) / size;
    }
}
function sumsOf(rows, labelCount, classCount, groups) {
    const lists = Array.from({ length: groups?.count ?? 1 }, () => new Float64Array(FIRST_OUTCOME + 3 * labelCount));
    countSets(rows, classCount, groups?.ofRow ?? null, lists);
    return lists;
}
function totalsIn(sums, rows) {
    return {
        rows,
        total: sums[TOTAL],
        exactMatches: sums[EXACT],
        rowF1: sums[ROW_F1],
        nonAnswers: sums[NON_ANSWERS],
    };
}
/** Codes past `classCount` are no class of the truth. */
function confusionOfSets(rows, labelCount, classCount) {
    const sums = sumsOf(rows, labelCount, classCount)[0];
    const counted = rows.weights ? sumsOf({ ...rows, weights: null }, labelCount, classCount)[0] : sums;
    const cells = [...Array(3 * labelCount).keys()].filter((cell) => counted[FIRST_OUTCOME + cell] > 0);
    const codes = (without) => new Uint16Array(cells.map((cell) => (cell % 3 === without ? _model_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_ANSWER */ .Dn : Math.floor(cell / 3))));
    const inCells = (list) => new Float64Array(cells.map((cell) => list[FIRST_OUTCOME + cell]));
    return {
        kind: 'confusion',
        truth: codes(ALARM),
        predicted: codes(MISS),
        counts: inCells(counted),
        weights: rows.weights && inCells(sums),
        sets: totalsIn(sums, rows.truth.starts.length - 1),
    };
}
function talliesOfSets(rows, labelCount, classCount, groups) {
    return sumsOf(rows, labelCount, classCount, groups).map((sums) => {
        const tally = { ...(0,_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .emptyTally */ .CK)(labelCount), total: sums[TOTAL], sets: totalsIn(sums, 0) };
        for (let code = 0, at = FIRST_OUTCOME; code < labelCount; code++, at += 3) {
            tally.hits[code] = sums[at + HIT];
            tally.support[code] = sums[at + HIT] + sums[at + MISS];
            tally.predicted[code] = sums[at + HIT] + sums[at + ALARM];
        }
        return tally;
    });
}


/***/ }),

/***/ 4394:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ mcc)
/* harmony export */ });
/* harmony import */ var _fraction_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63891);
/* harmony import */ var _ratios_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96609);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13907);
// The Matthews correlation: a covariance over the root of two spreads.



/** Summed class by class, so that no large terms have to cancel. */
function ofTally(tally) {
    let [covariance, ofTruth, ofAnswers] = [0, 0, 0];
    for (let code = 0; code < tally.support.length; code++) {
        const { tp, fp, fn, tn } = (0,_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .outcomesOf */ .RK)(tally, code);
        covariance += tp * tn - fp * fn;
        ofTruth += (tp + fn) * (fp + tn);
        ofAnswers += (tp + fp) * (fn + tn);
    }
    // With fractional weights, a spread of nothing comes out as a speck.
    const speck = tally.isWhole ? 0 : 1e-14 * tally.total ** 2;
    return ofTruth > speck && ofAnswers > speck ? covariance / Math.sqrt(ofTruth * ofAnswers) : 0;
}
function exactly({ total, support, predicted, hits }) {
    const dot = (a, b) => a.reduce((sum, count, code) => sum + BigInt(count) * BigInt(b[code]), 0n);
    const square = BigInt(total) ** 2n;
    const covariance = BigInt(hits.reduce((sum, count) => sum + count, 0)) * BigInt(total) - dot(support, predicted);
    const spread = (square - dot(support, support)) * (square - dot(predicted, predicted));
    const [root, scale] = (0,_fraction_js__WEBPACK_IMPORTED_MODULE_2__/* .squareRoot */ ._B)([covariance ** 2n, spread || 1n]);
    return [covariance < 0n ? -root : root, scale];
}
const mcc = {
    name: 'mcc',
    title: 'MCC',
    covers: 'all',
    needs: 'counts',
    range: [-1, 1],
    ofTally,
    measure: ({ tally }) => (tally ? (0,_ratios_js__WEBPACK_IMPORTED_MODULE_0__/* .measureTally */ .P)(tally, ofTally(tally), () => exactly(tally)) : null),
};


/***/ }),

/***/ 52037:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ inexact)
/* harmony export */ });
/* harmony import */ var _fraction_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63891);

/** Sums of floats depend on their order, so a relative change under 1e-9 is none. */
function inexact(value, decimals) {
    return { value, exact: () => (0,_fraction_js__WEBPACK_IMPORTED_MODULE_0__/* .decimal */ ._)(value), slack: Math.abs(value) * 5e-10, decimals: decimals ?? undefined };
}


/***/ }),

/***/ 72792:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wz: () => (/* binding */ microF1),
/* harmony export */   Zo: () => (/* binding */ samplesF1),
/* harmony export */   mw: () => (/* binding */ broken),
/* harmony export */   pb: () => (/* binding */ nonAnswers),
/* harmony export */   y2: () => (/* binding */ accuracy)
/* harmony export */ });
/* harmony import */ var _columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78862);
/* harmony import */ var _model_rows_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73916);
/* harmony import */ var _metric_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52037);
/* harmony import */ var _ratios_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96609);
// Metrics of all rows that are no mean over classes.




function ofAll(name, title, terms) {
    const ofTally = (tally) => {
        const [top, bottom] = terms(tally);
        return top / (bottom || 1);
    };
    const measure = ({ tally }) => {
        if (!tally)
            return null;
        const [top, bottom] = terms(tally);
        return Number.isInteger(top)
            ? (0,_ratios_js__WEBPACK_IMPORTED_MODULE_0__/* .measureTally */ .P)(tally, ofTally(tally), () => [BigInt(top), BigInt(bottom || 1)])
            : (0,_metric_js__WEBPACK_IMPORTED_MODULE_1__/* .inexact */ .N)(ofTally(tally));
    };
    return { name, title, covers: 'all', needs: 'counts', ofTally, measure };
}
const exactMatches = ofAll('accuracy', 'Accuracy', ({ sets, hits, total }) => [
    sets?.exactMatches ?? (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_2__/* .sumOf */ .XN)(hits),
    total,
]);
const meanRecall = (0,_ratios_js__WEBPACK_IMPORTED_MODULE_0__/* .meanOf */ .hm)('accuracy', 'Accuracy', _ratios_js__WEBPACK_IMPORTED_MODULE_0__/* .recall */ .I9, _ratios_js__WEBPACK_IMPORTED_MODULE_0__/* .bySupport */ .zK);
/** A report has no counts, but for single labels accuracy is the recall weighted by support. */
const accuracy = {
    ...exactMatches,
    measure: (statistics, code) => (statistics.tally ? exactMatches : meanRecall).measure(statistics, code),
};
const microF1 = ofAll('micro-f1', 'Micro F1', ({ hits, support, predicted }) => [
    2 * (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_2__/* .sumOf */ .XN)(hits),
    (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_2__/* .sumOf */ .XN)(support) + (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_2__/* .sumOf */ .XN)(predicted.subarray(_model_rows_js__WEBPACK_IMPORTED_MODULE_3__/* .NO_ANSWER */ .Dn + 1)),
]);
const samplesF1 = ofAll('samples-f1', 'Samples F1', ({ sets, hits, total }) => [
    sets?.rowF1 ?? (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_2__/* .sumOf */ .XN)(hits),
    total,
]);
const nonAnswers = {
    ...ofAll('non-answers', 'The share of non-answers', ({ sets, predicted, isClass, total }) => [
        sets?.nonAnswers ?? predicted.reduce((sum, weight, code) => (isClass[code] ? sum : sum + weight), 0),
        total,
    ]),
    better: 'lower',
};
const broken = {
    name: 'broken',
    title: 'The number of rows that broke',
    covers: 'all',
    needs: 'pairs',
    better: 'lower',
    range: [0, Infinity],
    measure: () => null,
};


/***/ }),

/***/ 76955:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ pooled)
/* harmony export */ });
/* harmony import */ var _columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78862);

/** The cells of one or more matrices as one, under the codes that `table` gives. */
function pooled(parts, table) {
    const cells = (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__/* .sumOf */ .XN)(parts.map(({ counts }) => counts.length));
    const joined = (all, of) => {
        let from = 0;
        for (const part of parts) {
            all.set(of(part), from);
            from += part.counts.length;
        }
        return all;
    };
    const total = (field) => (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__/* .sumOf */ .XN)(parts.map(({ sets }) => sets[field]));
    return {
        kind: 'confusion',
        truth: (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__/* .recode */ .TJ)(joined(new Uint16Array(cells), ({ truth }) => truth), table),
        predicted: (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__/* .recode */ .TJ)(joined(new Uint16Array(cells), ({ predicted }) => predicted), table),
        counts: joined(new Float64Array(cells), ({ counts }) => counts),
        weights: parts[0].weights && joined(new Float64Array(cells), ({ weights }) => weights),
        sets: parts[0].sets && {
            rows: total('rows'),
            total: total('total'),
            exactMatches: total('exactMatches'),
            rowF1: total('rowF1'),
            nonAnswers: total('nonAnswers'),
        },
    };
}


/***/ }),

/***/ 96609:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fz: () => (/* binding */ precision),
/* harmony export */   HY: () => (/* binding */ meanRates),
/* harmony export */   I9: () => (/* binding */ recall),
/* harmony export */   P: () => (/* binding */ measureTally),
/* harmony export */   SM: () => (/* binding */ ofClass),
/* harmony export */   f1: () => (/* binding */ f1),
/* harmony export */   hm: () => (/* binding */ meanOf),
/* harmony export */   j1: () => (/* binding */ ratesOf),
/* harmony export */   jw: () => (/* binding */ specificity),
/* harmony export */   qG: () => (/* binding */ equally),
/* harmony export */   rw: () => (/* binding */ reportedMean),
/* harmony export */   ry: () => (/* binding */ fBeta),
/* harmony export */   zK: () => (/* binding */ bySupport)
/* harmony export */ });
/* harmony import */ var _fraction_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63891);
/* harmony import */ var _metric_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52037);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13907);



const precision = { top: ({ tp }) => tp, bottom: ({ tp, fp }) => tp + fp, rate: 'precision' };
const recall = { top: ({ tp }) => tp, bottom: ({ tp, fn }) => tp + fn, rate: 'recall' };
const specificity = { top: ({ tn }) => tn, bottom: ({ tn, fp }) => tn + fp, rate: null };
function fBeta(beta) {
    const scale = 10 ** (beta.split('.')[1]?.length ?? 0);
    const [onMisses, onAlarms] = [Math.round(Number(beta) * scale) ** 2, scale ** 2];
    return {
        top: ({ tp }) => (onMisses + onAlarms) * tp,
        bottom: ({ tp, fp, fn }) => (onMisses + onAlarms) * tp + onMisses * fn + onAlarms * fp,
        rate: beta === '1' ? 'f1' : null,
    };
}
const f1 = fBeta('1');
function ratioOf({ top, bottom }, outcomes) {
    return top(outcomes) / (bottom(outcomes) || 1);
}
function fractionOf({ top, bottom }, outcomes, weight = 1) {
    return [BigInt(weight) * BigInt(top(outcomes)), BigInt(bottom(outcomes) || 1)];
}
function ratesOf(outcomes) {
    return { precision: ratioOf(precision, outcomes), recall: ratioOf(recall, outcomes), f1: ratioOf(f1, outcomes) };
}
function meanRates(classes, weight) {
    const total = classes.reduce((sum, { support }) => sum + weight(support), 0) || 1;
    const mean = (rate) => classes.reduce((sum, item) => sum + weight(item.support) * item[rate], 0) / total;
    return { precision: mean('precision'), recall: mean('recall'), f1: mean('f1') };
}
/** Exact for whole counts, which fractional weights are not. */
function measureTally(tally, value, exact) {
    return tally.isWhole ? { value, exact, slack: 0 } : (0,_metric_js__WEBPACK_IMPORTED_MODULE_0__/* .inexact */ .N)(value);
}
function ofClass(name, title, ratio) {
    const ofTally = (tally, code) => ratioOf(ratio, (0,_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .outcomesOf */ .RK)(tally, code));
    return {
        name,
        title,
        covers: 'class',
        needs: 'counts',
        ofTally,
        measure({ tally, report }, code) {
            if (tally)
                return measureTally(tally, ofTally(tally, code), () => fractionOf(ratio, (0,_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .outcomesOf */ .RK)(tally, code)));
            const rates = report?.classAt(code);
            return rates && ratio.rate ? (0,_metric_js__WEBPACK_IMPORTED_MODULE_0__/* .inexact */ .N)(rates[ratio.rate], report.decimals) : null;
        },
    };
}
const equally = (support) => (support > 0 ? 1 : 0);
const bySupport = (support) => support;
/** A report's own macro average also covers answers that are no class, so it serves only where there are none. */
function reportedMean({ classes, decimals, averages }, rate, weight) {
    const macro = classes.every(({ support }) => support > 0) ? averages.macro : undefined;
    const weighted = (rate === 'recall' ? averages.accuracy : undefined) ?? averages.weighted?.[rate];
    const printed = decimals === null ? undefined : weight === bySupport ? weighted : macro?.[rate];
    return printed ?? meanRates(classes, weight)[rate];
}
/** Only the truth's classes have weight, so junk answers cannot move the mean. */
function meanOf(name, title, ratio, weight) {
    const ofTally = (tally) => {
        let [sum, total] = [0, 0];
        for (let code = 0; code < tally.support.length; code++) {
            const share = weight(tally.support[code]);
            if (share === 0)
                continue;
            sum += share * ratioOf(ratio, (0,_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .outcomesOf */ .RK)(tally, code));
            total += share;
        }
        return sum / (total || 1);
    };
    const exactly = (tally) => {
        let sum = [0n, 1n];
        let total = 0;
        tally.support.forEach((support, code) => {
            if (support > 0)
                sum = (0,_fraction_js__WEBPACK_IMPORTED_MODULE_2__/* .plus */ .tY)(sum, fractionOf(ratio, (0,_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .outcomesOf */ .RK)(tally, code), weight(support)));
            total += weight(support);
        });
        return [sum[0], sum[1] * BigInt(total || 1)];
    };
    return {
        name,
        title,
        covers: 'all',
        needs: 'counts',
        ofTally,
        measure({ tally, report }) {
            if (tally)
                return measureTally(tally, ofTally(tally), () => exactly(tally));
            return report && ratio.rate ? (0,_metric_js__WEBPACK_IMPORTED_MODULE_0__/* .inexact */ .N)(reportedMean(report, ratio.rate, weight), report.decimals) : null;
        },
    };
}


/***/ }),

/***/ 56932:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Sw: () => (/* binding */ NO_SCORES),
  dD: () => (/* binding */ scoreTotalsOf),
  Rm: () => (/* binding */ withoutRowDetails)
});

// EXTERNAL MODULE: ./src/columns/extremes.ts
var extremes = __webpack_require__(35850);
// EXTERNAL MODULE: ./src/columns/labels.ts
var columns_labels = __webpack_require__(5304);
// EXTERNAL MODULE: ./src/model/rows.ts
var rows = __webpack_require__(73916);
// EXTERNAL MODULE: ./src/metrics/calibration.ts
var calibration = __webpack_require__(89013);
// EXTERNAL MODULE: ./src/columns/typed-arrays.ts
var typed_arrays = __webpack_require__(78862);
;// CONCATENATED MODULE: ./src/metrics/ranking.ts

const CURVE_STEPS = 100;
function cellOf(score, lowest, scale, cells) {
    const cell = (score - lowest) * scale;
    return cell > 0 ? (cell < cells ? cell | 0 : cells - 1) : 0;
}
function countCells({ cuts, lowest, scale, starts }) {
    for (let cut = 0; cut < cuts.length; cut++)
        starts[cellOf(cuts[cut], lowest, scale, cuts.length) + 1]++;
}
function gridOver(cuts) {
    const lowest = cuts[0];
    const scale = (cuts.length - 1) / (cuts.at(-1) - lowest);
    const grid = { cuts, lowest, scale, starts: new Int32Array(cuts.length + 1) };
    countCells(grid);
    (0,typed_arrays/* accumulate */.Zj)(grid.starts);
    return grid;
}
/** How many of the ascending `cuts` are below the score, given that the answer lies from `first` to `end`. */
function countBelow(cuts, score, first = 0, end = cuts.length) {
    while (first < end) {
        const middle = (first + end) >>> 1;
        if (cuts[middle] < score)
            first = middle + 1;
        else
            end = middle;
    }
    return first;
}
/** Positives without weights are left out: they are sorted already, and so quicker to count. */
function placeRows({ scores, truth, positive, weights }, { cuts, lowest, scale, starts }, sums) {
    for (let row = 0; row < scores.length; row++) {
        const isPositive = truth[row] === positive;
        if (isPositive && !weights)
            continue;
        const score = scores[row];
        const cell = cellOf(score, lowest, scale, cuts.length);
        const end = starts[cell + 1];
        const cut = countBelow(cuts, score, starts[cell], end);
        sums[3 * cut + (isPositive ? 2 : cut < end && cuts[cut] === score ? 1 : 0)] += weights ? weights[row] : 1;
    }
}
function countPositives(sorted, cuts, sums) {
    for (let at = 0, cut = 0; at < sorted.length; at++) {
        while (cuts[cut] < sorted[at])
            cut++;
        sums[3 * cut + 2]++;
    }
}
/** Copies out the scores of the positives, and returns their number. Widens `range` to every finite score. */
function takePositives({ scores, truth, positive }, positives, range) {
    let count = 0;
    for (let row = 0; row < scores.length; row++) {
        const score = scores[row];
        positives[count] = score;
        count += Number(truth[row] === positive);
        if (score < range[0] && score > -Infinity)
            range[0] = score;
        if (score > range[1] && score < Infinity)
            range[1] = score;
    }
    return count;
}
/** Read as integers, floats sort faster, and in the same order but for the negative ones, which come out reversed. */
function ascending(scores) {
    const bits = new BigInt64Array(scores.buffer, scores.byteOffset, scores.length).sort();
    const firstPositive = bits.findIndex((value) => value >= 0n);
    scores.subarray(0, firstPositive < 0 ? undefined : firstPositive).reverse();
    return scores;
}
/** The distinct values of two ascending lists. */
function merge(many, few) {
    const merged = new Float64Array(many.length + few.length);
    let size = 0;
    for (let at = 0, other = 0; at < many.length || other < few.length;) {
        const isFew = other < few.length && (at === many.length || few[other] < many[at]);
        const value = isFew ? few[other++] : many[at++];
        if (size === 0 || value !== merged[size - 1])
            merged[size++] = value;
    }
    return merged.subarray(0, size);
}
/** To two digits, counted from 1 for a probability that is close to it. */
function roundOff(score) {
    const rounded = (value) => Number(value.toPrecision(2));
    return score > 0.9 && score < 1 ? Number((1 - rounded(1 - score)).toFixed(12)) : rounded(score);
}
/** Even steps over the range, and rounded quantiles of the positives for scores that crowd at one end. */
function curveThresholds(positives, [lowest = 0, highest = 1]) {
    const thresholds = [Math.floor(lowest)];
    for (let step = 1; step <= CURVE_STEPS; step++) {
        const share = step / CURVE_STEPS;
        const quantile = positives[Math.floor(share * (positives.length - 1))];
        thresholds.push(Number((lowest + share * (highest - lowest)).toPrecision(3)), roundOff(quantile));
    }
    return Float64Array.from(new Set(thresholds.filter(Number.isFinite))).sort();
}
function totalAt(sums, place) {
    let total = 0;
    for (let at = place; at < sums.length; at += 3)
        total += sums[at];
    return total;
}
/** What `sweep` adds up, by its place in a typed array. As an object's fields, they make V8 compile the loop twice. */
const [WINS, PRECISIONS, BEST_F1, BEST_CUT] = [0, 1, 2, 3];
/**
 * Moves the threshold down through the cuts, and returns the number of corners. All rows of one score are at one cut, so
 * a tie is never split. Leaves in `sums` what is at or above each cut: false positives at 3n + 1, and true ones at 3n + 2.
 */
function sweep(sums, positives, corners, found) {
    let count = 0;
    for (let first = sums.length - 4, tp = 0, fp = 0; first >= 0; first -= 3) {
        const tied = sums[first + 1];
        const gained = sums[first + 2];
        sums[first + 1] = fp += sums[first + 3] + tied;
        sums[first + 2] = tp += gained;
        if (gained === 0)
            continue;
        found[WINS] += gained * (corners.negatives - fp + tied * 0.5);
        found[PRECISIONS] += (gained * tp) / (tp + fp);
        if (count === 0 || corners.fp[count - 1] < fp)
            count++;
        corners.tp[count - 1] = tp;
        corners.fp[count - 1] = fp;
        const f1 = (2 * tp) / (positives + tp + fp);
        if (f1 <= found[BEST_F1])
            continue;
        found[BEST_F1] = f1;
        found[BEST_CUT] = first;
    }
    return count;
}
/** How well the scores put the positive rows first. Null unless there are rows of both kinds. */
function rank(scored) {
    const [taken, range] = [new Float64Array(scored.scores.length), Float64Array.of(0, 1)];
    const sorted = ascending(taken.subarray(0, takePositives(scored, taken, range)));
    if (sorted.length === 0)
        return null;
    const thresholds = curveThresholds(sorted, range);
    const cuts = merge(sorted, thresholds);
    const sums = new (scored.weights ? Float64Array : Int32Array)(3 * cuts.length + 1);
    placeRows(scored, gridOver(cuts), sums);
    if (!scored.weights)
        countPositives(sorted, cuts, sums);
    const [positives, negatives] = [totalAt(sums, 2), totalAt(sums, 0) + totalAt(sums, 1)];
    if (positives === 0 || negatives === 0)
        return null;
    // The sorted scores have served, so their memory takes the corners.
    const room = { tp: sorted, fp: new Float64Array(sorted.length), negatives };
    const found = new Float64Array(4);
    const corners = sweep(sums, positives, room, found);
    const bestThreshold = cuts[found[BEST_CUT] / 3];
    const shown = new Set([...thresholds, bestThreshold].filter(Number.isFinite));
    const curve = Array.from(Float64Array.from(shown).sort(), (threshold) => {
        const first = 3 * countBelow(cuts, threshold);
        return { threshold, tp: sums[first + 2], fp: sums[first + 1] };
    });
    const ranking = {
        rocAuc: found[WINS] / (positives * negatives),
        averagePrecision: found[PRECISIONS] / positives,
        bestF1: found[BEST_F1],
        // JSON has no infinity.
        bestThreshold: Math.max(-Number.MAX_VALUE, Math.min(Number.MAX_VALUE, bestThreshold)),
        positives,
        negatives,
        curve,
    };
    return { ranking, corners: { tp: room.tp.subarray(0, corners), fp: room.fp.subarray(0, corners), negatives } };
}

;// CONCATENATED MODULE: ./src/metrics/score-totals.ts
// Everything that metrics need of a model's scores, which says nothing of single rows.





const NO_SCORES = { ranking: null, corners: null, calibration: null, losses: null };
/** The gap between the scores of the rows that were called positive and those that were not, if there is one. */
function cutOffOf(scores, predicted, positive) {
    if ((0,columns_labels/* isSets */._A)(predicted))
        return undefined;
    const { highestNo, lowestYes } = (0,extremes/* extremesOf */.n)(scores, predicted, positive);
    // JSON has no infinity.
    const [from, to] = [Math.max(-Number.MAX_VALUE, highestNo), Math.min(Number.MAX_VALUE, lowestYes)];
    return from < to ? [from, to] : undefined;
}
function scoreTotalsOf(answers, positive) {
    if (answers.kind !== 'rows')
        return NO_SCORES;
    const { scores, weights, truth: labels } = answers;
    const losses = (0,calibration/* meanLosses */.VF)(answers);
    if (!scores || positive === null)
        return { ...NO_SCORES, losses };
    const truth = (0,columns_labels/* isSets */._A)(labels) ? (0,columns_labels/* againstRest */.QO)(labels, positive, positive, rows/* NO_ANSWER */.Dn) : labels;
    const scored = { scores, truth, positive, weights };
    const ranked = rank(scored);
    const cutOff = ranked && cutOffOf(scores, answers.predicted, positive);
    if (cutOff)
        ranked.ranking.cutOff = cutOff;
    return { ...NO_SCORES, ...ranked, calibration: (0,calibration/* calibrationOf */._$)(scored), losses };
}
/** What can be shown without giving away a single row: no small bin, and with weights no sum of them. */
function withoutRowDetails({ ranking, calibration, ...rest }, isWeighted, leastRows) {
    const share = ranking && ranking.positives / (ranking.positives + ranking.negatives);
    return {
        ...rest,
        ranking: ranking && isWeighted ? { ...ranking, positives: share, negatives: 1 - share, curve: [] } : ranking,
        calibration: calibration && { ...calibration, bins: calibration.bins.filter(({ rows }) => rows >= leastRows) },
    };
}


/***/ }),

/***/ 93850:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ scoresOf)
/* harmony export */ });
/* harmony import */ var _model_labels_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43582);
/* harmony import */ var _model_rows_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(73916);
/* harmony import */ var _definitions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12651);
/* harmony import */ var _overall_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72792);
/* harmony import */ var _matthews_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4394);
/* harmony import */ var _ratios_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96609);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13907);







const LARGEST_MATRIX = 200;
const LISTED_MISTAKES = 15;
function matrixCodes(codes, tally, positive) {
    const errors = (code) => code === positive ? tally.total * 2 : tally.support[code] + tally.predicted[code] - 2 * tally.hits[code];
    const kept = new Set(codes.toSorted((a, b) => errors(b) - errors(a)).slice(0, LARGEST_MATRIX));
    return codes.filter((code) => kept.has(code));
}
function matrixOf({ truth, predicted, counts: rows }, labels, codes) {
    const places = new Int32Array(labels.length).fill(-1);
    codes.forEach((code, place) => (places[code] = place));
    const counts = codes.map(() => codes.map(() => 0));
    for (let cell = 0; cell < truth.length; cell++) {
        const row = places[truth[cell]];
        const column = places[predicted[cell]];
        if (row >= 0 && column >= 0)
            counts[row][column] += rows[cell];
    }
    return { labels: codes.map((code) => labels[code]), counts };
}
function mistakesOf({ truth, predicted, counts }, labels) {
    const top = [];
    for (let cell = 0; cell < truth.length; cell++) {
        const rows = counts[cell];
        if (truth[cell] === predicted[cell] || rows <= (top[LISTED_MISTAKES - 1]?.rows ?? 0))
            continue;
        top.push({ truth: labels[truth[cell]], predicted: labels[predicted[cell]], rows });
        top.sort((a, b) => b.rows - a.rows).splice(LISTED_MISTAKES);
    }
    return top;
}
/** The classification report. Its averages cover the classes that scikit-learn's do. Rates are weighted, and counts are rows. */
function scoresOf(cells, labels, positive, { ranking, calibration }) {
    const tally = (0,_tally_js__WEBPACK_IMPORTED_MODULE_5__/* .tallyOf */ .sv)(cells, labels.length);
    const inRows = cells.weights ? (0,_tally_js__WEBPACK_IMPORTED_MODULE_5__/* .tallyOf */ .sv)((0,_tally_js__WEBPACK_IMPORTED_MODULE_5__/* .unweighted */ .Zj)(cells), labels.length) : tally;
    const codes = [...labels.keys()]
        .filter((code) => code !== _model_rows_js__WEBPACK_IMPORTED_MODULE_6__/* .NO_ANSWER */ .Dn && inRows.support[code] + inRows.predicted[code] > 0)
        .sort((a, b) => (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .byLabel */ .qr)(labels[a], labels[b]));
    const weighed = codes.map((code) => ({
        label: labels[code],
        ...(0,_ratios_js__WEBPACK_IMPORTED_MODULE_4__/* .ratesOf */ .j1)((0,_tally_js__WEBPACK_IMPORTED_MODULE_5__/* .outcomesOf */ .RK)(tally, code)),
        support: tally.support[code],
    }));
    const common = {
        rows: (0,_tally_js__WEBPACK_IMPORTED_MODULE_5__/* .rowCount */ .oW)(cells),
        accuracy: _overall_js__WEBPACK_IMPORTED_MODULE_2__/* .accuracy */ .y2.ofTally(tally, _model_rows_js__WEBPACK_IMPORTED_MODULE_6__/* .NO_ANSWER */ .Dn),
        missing: inRows.predicted[_model_rows_js__WEBPACK_IMPORTED_MODULE_6__/* .NO_ANSWER */ .Dn],
        positive: positive === null ? null : { ...(0,_ratios_js__WEBPACK_IMPORTED_MODULE_4__/* .ratesOf */ .j1)((0,_tally_js__WEBPACK_IMPORTED_MODULE_5__/* .outcomesOf */ .RK)(tally, positive)), ...(0,_tally_js__WEBPACK_IMPORTED_MODULE_5__/* .outcomesOf */ .RK)(inRows, positive) },
        classes: weighed.map((item, at) => ({ ...item, support: inRows.support[codes[at]] })),
        macro: (0,_ratios_js__WEBPACK_IMPORTED_MODULE_4__/* .meanRates */ .HY)(weighed, () => 1),
        weighted: (0,_ratios_js__WEBPACK_IMPORTED_MODULE_4__/* .meanRates */ .HY)(weighed, _ratios_js__WEBPACK_IMPORTED_MODULE_4__/* .bySupport */ .zK),
        ranking,
        calibration,
    };
    if (cells.sets)
        return { ...common, balancedAccuracy: null, mcc: null, confusion: null, mistakes: [] };
    return {
        ...common,
        balancedAccuracy: _definitions_js__WEBPACK_IMPORTED_MODULE_1__/* .balancedAccuracy */ .q2.ofTally(tally, _model_rows_js__WEBPACK_IMPORTED_MODULE_6__/* .NO_ANSWER */ .Dn),
        mcc: _matthews_js__WEBPACK_IMPORTED_MODULE_3__/* .mcc */ .o.ofTally(tally, _model_rows_js__WEBPACK_IMPORTED_MODULE_6__/* .NO_ANSWER */ .Dn),
        confusion: matrixOf(cells, labels, matrixCodes(codes, inRows, positive)),
        mistakes: mistakesOf(cells, labels),
    };
}


/***/ }),

/***/ 96470:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ standardDeviation),
/* harmony export */   i: () => (/* binding */ mean)
/* harmony export */ });
/* harmony import */ var _columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78862);

function mean(values) {
    return (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__/* .sumOf */ .XN)(values) / values.length;
}
/** Of a sample of two or more. */
function standardDeviation(values) {
    const centre = mean(values);
    return Math.sqrt((0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__/* .sumOf */ .XN)(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
}


/***/ }),

/***/ 13907:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CK: () => (/* binding */ emptyTally),
/* harmony export */   Dq: () => (/* binding */ classSizes),
/* harmony export */   MP: () => (/* binding */ talliesOf),
/* harmony export */   RK: () => (/* binding */ outcomesOf),
/* harmony export */   Zj: () => (/* binding */ unweighted),
/* harmony export */   iP: () => (/* binding */ retally),
/* harmony export */   iW: () => (/* binding */ maskRareAnswers),
/* harmony export */   oW: () => (/* binding */ rowCount),
/* harmony export */   sv: () => (/* binding */ tallyOf)
/* harmony export */ });
/* harmony import */ var _columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78862);
/* harmony import */ var _model_rows_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73916);


function emptyTally(labelCount) {
    const zeros = () => new Float64Array(labelCount);
    return { total: 0, support: zeros(), predicted: zeros(), hits: zeros(), isWhole: false };
}
/** Counts into `tally`, replacing what it held. */
function retally(tally, truth, predicted, weights) {
    const { support, predicted: answered, hits } = tally;
    // For the few classes of most redraws, three calls of `fill` take longer than the counting.
    for (let code = 0; code < hits.length; code++)
        support[code] = answered[code] = hits[code] = 0;
    let total = 0;
    for (let row = 0; row < truth.length; row++) {
        const weight = weights ? weights[row] : 1;
        total += weight;
        support[truth[row]] += weight;
        answered[predicted[row]] += weight;
        if (truth[row] === predicted[row])
            hits[truth[row]] += weight;
    }
    tally.total = total;
    return tally;
}
function talliesOf({ truth, predicted, weights }, labelCount, groups) {
    const tallies = Array.from({ length: groups.count }, () => emptyTally(labelCount));
    const totals = (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__/* .countCodes */ .wA)(groups.ofRow, groups.count, weights);
    for (let row = 0; row < truth.length; row++) {
        const tally = tallies[groups.ofRow[row]];
        const weight = weights ? weights[row] : 1;
        tally.support[truth[row]] += weight;
        tally.predicted[predicted[row]] += weight;
        if (truth[row] === predicted[row])
            tally.hits[truth[row]] += weight;
    }
    return tallies.map((tally, group) => ({ ...tally, total: totals[group] }));
}
function setsOf(answers) {
    return answers.kind === 'confusion' ? answers.sets : undefined;
}
function tallyOf(answers, labelCount) {
    const [weights, sets] = [(0,_model_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .weightsOf */ .Z$)(answers), setsOf(answers)];
    const tally = retally(emptyTally(labelCount), answers.truth, answers.predicted, weights);
    // Among label sets, that code only stands opposite misses and false alarms.
    if (sets)
        tally.support[_model_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_ANSWER */ .Dn] = tally.predicted[_model_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_ANSWER */ .Dn] = 0;
    const sums = [sets?.total ?? tally.total, sets?.exactMatches ?? 0, sets?.nonAnswers ?? 0];
    return {
        ...tally,
        total: sums[0],
        sets,
        isWhole: sums.every(Number.isSafeInteger) && (weights?.every(Number.isInteger) ?? true),
    };
}
/** The same cells, with every row counting alike. */
function unweighted(confusion) {
    const { sets } = confusion;
    return { ...confusion, weights: null, sets: sets && { ...sets, total: sets.rows } };
}
/** The number of rows of each class, whatever they weigh. */
function classSizes(answers, labelCount) {
    return (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__/* .countCodes */ .wA)(answers.truth, labelCount, (0,_model_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .countsOf */ .mQ)(answers)).fill(0, _model_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_ANSWER */ .Dn, _model_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_ANSWER */ .Dn + 1);
}
function rowCount(answers) {
    const counts = (0,_model_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .countsOf */ .mQ)(answers);
    return setsOf(answers)?.rows ?? (counts ? (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__/* .sumOf */ .XN)(counts) : answers.truth.length);
}
function outcomesOf({ total, support, predicted, hits }, code) {
    const tp = hits[code];
    const fp = predicted[code] - tp;
    const fn = support[code] - tp;
    const tn = total - tp - fp - fn;
    // With fractional weights, nothing comes out as a speck.
    return { tp, fp, fn, tn: tn > total * 1e-14 ? tn : 0 };
}
/** A rare answer that is no class may quote the row it was given for, so it loses its text. */
function maskRareAnswers(labels, answers) {
    const sizes = classSizes(answers, labels.length);
    const given = (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__/* .countCodes */ .wA)(answers.predicted, labels.length, (0,_model_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .countsOf */ .mQ)(answers));
    let masked = 0;
    return labels.map((label, code) => code !== _model_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_ANSWER */ .Dn && sizes[code] === 0 && given[code] < _model_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .ENOUGH_ROWS */ .hf ? `(other answer ${++masked})` : label);
}


/***/ }),

/***/ 50995:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V$: () => (/* binding */ trySorting),
/* harmony export */   h$: () => (/* binding */ sortedLike),
/* harmony export */   li: () => (/* binding */ ID_ADVICE),
/* harmony export */   mx: () => (/* binding */ sortedIds),
/* harmony export */   zm: () => (/* binding */ duplicateId)
/* harmony export */ });
/* harmony import */ var _columns_id_keys_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93123);
/* harmony import */ var _columns_packed_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80967);
/* harmony import */ var _columns_sort_keys_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(98972);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90108);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75864);
/* harmony import */ var _place_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91818);
// The ids of a run's rows.






const ID_ADVICE = 'Give every row an id of its own, or set `id-column` to other columns or to `none`.';
function duplicateId({ text, spans }, pair) {
    const [first, second] = text.length > 0 ? pair.map((row) => (0,_columns_packed_text_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(text, row)) : [];
    const known = [first, second].find(Boolean);
    const [there, here] = pair.map((row) => (0,_place_js__WEBPACK_IMPORTED_MODULE_3__/* .placeOf */ .$)({ spans }, row));
    if (first && second && first !== second) {
        return new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('bad-id', `${here}: this id and the one at ${there} have the same 64-bit hash. Rename either. ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .sensitive */ .LS)(`They are ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .quoteAll */ ._R)([second, first])}.`)}`);
    }
    return new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('bad-id', `${here}: the id repeats that of ${there}. ${ID_ADVICE} If the file stacks several models or splits, keep one with \`where\`; if it stacks seeds, set \`repeat-column\`. ${known ? (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .sensitive */ .LS)(`The id is ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(known)}.`) : ''}`);
}
/** A copy would take 8 bytes a row, so `ids` itself takes the sorted form. */
function trySorting(ids) {
    const sequence = (0,_columns_id_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .sequenceOf */ .nD)(ids.keys);
    const rows = (0,_columns_sort_keys_js__WEBPACK_IMPORTED_MODULE_5__/* .sortKeys */ .d)(ids.keys);
    return Array.isArray(rows) ? rows : Object.assign(ids, { rows, sequence });
}
/** Refuses an id that comes twice. */
function sortedIds(ids) {
    if (ids.rows)
        return ids;
    const sorted = trySorting(ids);
    if (Array.isArray(sorted))
        throw duplicateId(ids, sorted);
    return sorted;
}
/** The same ids in the same order are sorted only once. */
function sortedLike(ids, others) {
    const hasSameIds = ids.keys.length === others?.keys.length && ids.checksum === others.checksum;
    if (ids.rows || !hasSameIds || !others.rows || (0,_columns_id_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .sequenceOf */ .nD)(ids.keys) !== others.sequence)
        return sortedIds(ids);
    return { ...ids, keys: others.keys, rows: others.rows, sequence: others.sequence };
}


/***/ }),

/***/ 43582:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $x: () => (/* binding */ labelFinder),
/* harmony export */   B5: () => (/* binding */ looseSpelling),
/* harmony export */   DZ: () => (/* binding */ tidy),
/* harmony export */   ZE: () => (/* binding */ asWholeNumber),
/* harmony export */   lO: () => (/* binding */ spell),
/* harmony export */   n6: () => (/* binding */ unknownClass),
/* harmony export */   qr: () => (/* binding */ byLabel),
/* harmony export */   tD: () => (/* binding */ listClasses)
/* harmony export */ });
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90108);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75864);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73916);
// How a label is spelled, wherever it comes from: a cell, a setting, a rule or a column's name.



const WHOLE_NUMBER = /^([+-]?(?:0|[1-9]\d*))(?:\.0*)?$/;
const SCIENTIFIC = /^[+-]?\d(?:\.\d*)?e[+-]\d+$/i;
function tidy(text) {
    return text.normalize('NFKC').trim();
}
/** A tidy label, with true and false as 1 and 0. */
function spell(text) {
    const label = tidy(text);
    if (/^true$/i.test(label))
        return '1';
    return /^false$/i.test(label) ? '0' : label;
}
/** The plain spelling of `1.0`, `+1` or `1.000e+00`. A code such as `007` is no number. */
function asWholeNumber(label) {
    const digits = WHOLE_NUMBER.exec(label)?.[1];
    if (digits !== undefined)
        return digits === '-0' ? '0' : digits.replace('+', '');
    return SCIENTIFIC.test(label) && Number.isSafeInteger(Number(label)) ? String(Number(label)) : undefined;
}
/** One spelling for texts that differ only in letter case or in how they write a whole number. */
function looseSpelling(text) {
    const label = spell(text);
    return (asWholeNumber(label) ?? label).toLowerCase();
}
/** Whole numbers by value, then text by code unit, so that the order is the same on every machine. */
function byLabel(a, b) {
    const [aIsNumber, bIsNumber] = [/^-?\d+$/.test(a), /^-?\d+$/.test(b)];
    const numeric = aIsNumber && bIsNumber ? Number(a) - Number(b) : Number(bIsNumber) - Number(aIsNumber);
    return numeric || (a < b ? -1 : Number(a > b));
}
/** Finds the position in `labels` that a text means: as written, as a whole number, or in another letter case. */
function labelFinder(labels, caseSensitive) {
    const exact = new Map(labels.map((label, code) => [label, code]));
    const folded = new Map(labels.map((label, code) => [label.toLowerCase(), code]).reverse());
    return (text) => {
        const label = spell(text);
        return (exact.get(label) ??
            exact.get(asWholeNumber(label) ?? label) ??
            (caseSensitive ? undefined : folded.get(label.toLowerCase())));
    };
}
/** Some classes with their sizes, for an error. A rare one may be the text of a single row. */
function listClasses(labels, sizes, most) {
    const codes = [...labels.keys()].filter((code) => sizes[code]);
    const describe = (code) => `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(labels[code])} (${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ)(sizes[code])})`;
    const common = codes.filter((code) => sizes[code] >= _rows_js__WEBPACK_IMPORTED_MODULE_2__/* .ENOUGH_ROWS */ .hf).map(describe);
    const rare = codes.length - common.length;
    const rest = rare > 0 ? [`${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(rare, 'class', 'classes')} of under ${_rows_js__WEBPACK_IMPORTED_MODULE_2__/* .ENOUGH_ROWS */ .hf} rows`] : [];
    return (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .sensitive */ .LS)((0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(codes.map(describe), most), (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)([...common, ...rest], most));
}
function unknownClass(subject, labels, support) {
    return new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('unknown-class', `${subject} is no class of the truth. Choose among these classes: ${listClasses(labels, support, 30)}.`);
}


/***/ }),

/***/ 91818:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ placeOf),
/* harmony export */   c: () => (/* binding */ lineOf)
/* harmony export */ });
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75864);
// Where a row came from.

function lineOf(lines, row) {
    return typeof lines === 'number' ? lines + row : lines[row];
}
/** The file and line of a row, to start a message with. */
function placeOf({ spans }, row) {
    const { firstRow, file, unit, lines } = spans.findLast((span) => span.firstRow <= row);
    return `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(file)}, ${unit} ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)(lineOf(lines, row - firstRow))}`;
}


/***/ }),

/***/ 73916:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $i: () => (/* binding */ isPlain),
/* harmony export */   Dn: () => (/* binding */ NO_ANSWER),
/* harmony export */   Up: () => (/* binding */ pick),
/* harmony export */   W3: () => (/* binding */ hasLabelSets),
/* harmony export */   Z$: () => (/* binding */ weightsOf),
/* harmony export */   hf: () => (/* binding */ ENOUGH_ROWS),
/* harmony export */   mQ: () => (/* binding */ countsOf),
/* harmony export */   y0: () => (/* binding */ isWeighted)
/* harmony export */ });
/* harmony import */ var _columns_labels_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5304);
/* harmony import */ var _columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78862);
// A model's answers as class codes: row by row, or already counted.


/** The class code of a row that the model did not answer. Its label is the empty string. */
const NO_ANSWER = 0;
/** Fewer rows than this are too few to judge, and too few to hide a single row among. */
const ENOUGH_ROWS = 10;
function isPlain(answers) {
    return !(0,_columns_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .isSets */ ._A)(answers.truth);
}
function isWeighted(answers) {
    return answers.kind !== 'counts' && answers.weights !== null;
}
function hasLabelSets(answers) {
    return answers.kind === 'confusion' ? answers.sets !== undefined : (0,_columns_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .isSets */ ._A)(answers.truth);
}
/** The rows that each entry stands for, or null for one each. */
function countsOf(answers) {
    return answers.kind === 'rows' ? null : answers.counts;
}
/** What each entry adds to a metric, or null for one each. */
function weightsOf(answers) {
    return (answers.kind === 'counts' ? null : answers.weights) ?? countsOf(answers);
}
/** The given entries of every column, or all for null. */
function pick(answers, entries) {
    const picked = {
        ...answers,
        truth: (0,_columns_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .gatherLabels */ .Dv)(answers.truth, entries),
        predicted: (0,_columns_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .gatherLabels */ .Dv)(answers.predicted, entries),
    };
    if (answers.kind === 'counts')
        return { ...picked, counts: (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_1__/* .gather */ .kg)(answers.counts, entries) };
    const { weights, scores, losses } = answers;
    return {
        ...picked,
        weights: weights && (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_1__/* .gather */ .kg)(weights, entries),
        scores: scores && (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_1__/* .gather */ .kg)(scores, entries),
        losses: losses && { brier: (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_1__/* .gather */ .kg)(losses.brier, entries), logLoss: (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_1__/* .gather */ .kg)(losses.logLoss, entries) },
    };
}


/***/ }),

/***/ 56092:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ restLabel),
/* harmony export */   U: () => (/* binding */ repeatsOf)
/* harmony export */ });
/** Each repeat's answers: usually one, and none for a summary. */
function repeatsOf({ answers }) {
    if (answers.kind === 'repeats')
        return answers.runs;
    return answers.kind === 'rows' || answers.kind === 'counts' ? [answers] : [];
}
/** What rows below a threshold are called when there are several other classes and nothing says which. */
function restLabel(positive) {
    return `not ${positive}`;
}


/***/ }),

/***/ 71471:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C2: () => (/* binding */ changeOf),
/* harmony export */   Jh: () => (/* binding */ readAlike),
/* harmony export */   M7: () => (/* binding */ jobTexts),
/* harmony export */   Oo: () => (/* binding */ once),
/* harmony export */   mJ: () => (/* binding */ withReadingOf),
/* harmony export */   tO: () => (/* binding */ withColumnsOf)
/* harmony export */ });
/* unused harmony export differences */
/* harmony import */ var _settings_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66894);
/* harmony import */ var _store_find_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26286);
/* harmony import */ var _store_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4353);
/* harmony import */ var _reference_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34991);




/** Workflows can call other workflows and local actions, and all of those live here. */
const WORKFLOW_FOLDER = '.github';
const COLUMNS = ['truthColumn', 'predictionColumn', 'scoreColumn', 'idColumn', 'countColumn'];
const READING = [
    ...COLUMNS,
    'truthFile',
    'threshold',
    'caseSensitive',
    'where',
    'labelPattern',
    'weightColumn',
    'repeatColumn',
    'labelSeparator',
    'labelColumns',
];
function once(work) {
    let done;
    return () => (done ??= work());
}
/** What a snapshot keeps of this job's settings. */
function jobTexts({ settings, inputs: { baselineRef } }) {
    return { ...settings.texts, ...(baselineRef !== undefined && { 'baseline-ref': [baselineRef] }) };
}
function copy(keys, from, onto) {
    return { ...onto, ...Object.fromEntries(keys.map((key) => [key, from[key]])) };
}
const withReadingOf = (from, onto) => copy(READING, from, onto);
const withColumnsOf = (from, onto) => copy(COLUMNS, from, onto);
/** Whether both make the same run of the same files. */
function readAlike(a, b) {
    const keys = [...READING, 'positiveClass', 'labelMap', 'sliceBy'];
    return keys.every((key) => JSON.stringify(a[key]) === JSON.stringify(b[key]));
}
function differences(before, now) {
    return [...new Set([...Object.keys(before), ...Object.keys(now)])]
        .map((name) => ({ name, from: before[name] ?? [], to: now[name] ?? [] }))
        .filter(({ from, to }) => from.join('\n') !== to.join('\n'));
}
function editsSettings({ repository, event, configFile }, base) {
    return (0,_store_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .differ */ .Tx)(repository, (0,_store_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .fileSetOf */ .Gk)([WORKFLOW_FOLDER], [configFile]), base, event.commit.sha);
}
/** A commit that the workflow passed over is not doubted for an edit of other workflows. */
async function mayBeStale({ repository, event, configFile }, { origin }) {
    const { how, base, commit } = origin;
    const holders = (0,_store_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .fileSetOf */ .Gk)([], [how === 'ancestor' ? event.workflow : WORKFLOW_FOLDER, configFile]);
    return commit !== undefined && (0,_store_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .differ */ .Tx)(repository, holders, commit, base);
}
function textsOfBase(job, recorded) {
    const { editedSettings } = job;
    if (!editedSettings)
        return recorded;
    return Object.fromEntries([
        ...Object.entries(jobTexts(job)).filter(([name]) => !editedSettings.includes(name)),
        ...Object.entries(recorded).filter(([name]) => editedSettings.includes(name)),
    ]);
}
/** `stored` gives the base's result, which a run with a baseline file needs only if it edits the settings. */
async function changeOf(job, stored) {
    const base = await (0,_store_find_js__WEBPACK_IMPORTED_MODULE_1__/* .baseOfChange */ .tm)(job.repository, job.event);
    const isUsual = job.settings.baseline === undefined && job.inputs.baselineRef === undefined;
    const { trigger, ref, defaultRef } = job.event;
    const isSidePush = trigger.kind === 'push' && ref !== defaultRef;
    const canMove = (isSidePush || trigger.kind === 'merge-queue') && job.inputs.baselineRef === undefined;
    const movedBase = async () => (canMove ? (await stored()).lookup : undefined);
    const isEdited = once(async () => {
        const origin = (await movedBase())?.origin;
        // An edit that failed in an earlier push to a side branch is still in this one, and still unaccepted.
        const since = (isSidePush && isUsual ? origin?.commit : origin?.base) ?? base;
        return since !== undefined && editsSettings(job, since);
    });
    const baseSettings = async () => {
        if (!isUsual && !(await isEdited()))
            return 'same';
        const reference = await stored();
        if (isUsual && !reference.baseline)
            return 'same';
        const recorded = (0,_reference_js__WEBPACK_IMPORTED_MODULE_3__/* .textsOf */ .CB)(reference);
        const texts = recorded && textsOfBase(job, recorded);
        const changed = texts && differences(texts, jobTexts(job));
        const isStale = await mayBeStale(job, reference.lookup);
        if ((changed?.length === 0 && !isStale) || !(await isEdited()))
            return 'same';
        const settings = texts && (0,_settings_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .settingsFrom */ .ms)(texts, job.settings);
        if (!settings || !changed?.length)
            return 'unknown';
        return { settings, baselineRef: texts['baseline-ref']?.[0], changed, mayBeStale: isStale };
    };
    return { base, movedBase, baseSettings: once(baseSettings) };
}


/***/ }),

/***/ 34991:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CB: () => (/* binding */ textsOf),
/* harmony export */   I2: () => (/* binding */ keyedReference),
/* harmony export */   fk: () => (/* binding */ storedReference),
/* harmony export */   gX: () => (/* binding */ fetchBaseline),
/* harmony export */   yr: () => (/* binding */ withoutContext)
/* harmony export */ });
/* harmony import */ var _store_entries_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27149);
/* harmony import */ var _store_find_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26286);
/* harmony import */ var _store_front_pages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63455);
/* harmony import */ var _store_lookup_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7267);
/* harmony import */ var _store_read_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36233);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(90108);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(75864);
/* harmony import */ var _row_keys_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(79291);








function withoutContext(loaded) {
    return { ...loaded, content: { ...loaded.content, context: null } };
}
async function withNames({ repository, store }, lookup) {
    const names = (await (0,_store_front_pages_js__WEBPACK_IMPORTED_MODULE_2__/* .recordedNames */ .n)(repository, store)).filter((name) => name !== store.name);
    const twin = names.find((name) => name.toLowerCase() === store.name.toLowerCase());
    if (twin !== undefined && store.index.entries.length === 0) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo('bad-setting', `\`name\` is ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)(store.name)}, but the baselines are recorded under ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)(twin)}. Spell it that way, or choose a name that differs by more than letter case.`);
    }
    return { ...lookup, origin: { ...lookup.origin, names } };
}
async function storedReference(search, baselineRef, waitMinutes, signal) {
    const lookup = await (baselineRef === undefined
        ? (0,_store_find_js__WEBPACK_IMPORTED_MODULE_1__/* .findForEvent */ .ZH)(search, waitMinutes, signal)
        : (0,_store_find_js__WEBPACK_IMPORTED_MODULE_1__/* .findAtRef */ .i8)(search, baselineRef));
    if (lookup.origin.how === 'none')
        return { lookup: await withNames(search, lookup), baseline: null, notes: [] };
    const [used, later] = await Promise.all([lookup.result, lookup.later].map(async (result) => result && (0,_store_lookup_js__WEBPACK_IMPORTED_MODULE_3__/* .loadResult */ .AL)(search.repository, result)));
    // A release is held to the one before, however the branch moved in between.
    const baseline = used && search.event.trigger.kind === 'release' ? withoutContext(used) : used;
    return { lookup, baseline: baseline ?? null, later, notes: [] };
}
/** Has the repository fetch the base's snapshot, if that is recorded, before `storedReference` asks for it. */
async function fetchBaseline({ repository, event, inputs, settings }, isWanted) {
    const isUsual = settings.baseline === undefined && inputs.baselineRef === undefined;
    const [store, base, wanted] = await Promise.all([
        isUsual ? (0,_store_read_js__WEBPACK_IMPORTED_MODULE_4__/* .openStore */ .Ch)(repository, inputs.storeBranch, settings.name) : undefined,
        (0,_store_find_js__WEBPACK_IMPORTED_MODULE_1__/* .baseOfChange */ .tm)(repository, event),
        isWanted,
    ]);
    const entry = store && base && (0,_store_entries_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesByCommit */ .z0)(store.index.entries, (0,_store_find_js__WEBPACK_IMPORTED_MODULE_1__/* .targetedRef */ .Kj)(event), event.defaultRef).get(base);
    if (entry && wanted)
        await repository.blob(entry.main.blob);
}
async function keyedReference(run, reference, settings) {
    const [baseline, later] = await Promise.all([reference.baseline, reference.later].map(async (loaded) => (loaded ? (0,_row_keys_js__WEBPACK_IMPORTED_MODULE_6__/* .keyedFor */ .C)(run, loaded, settings) : undefined)));
    return { ...reference, baseline: baseline ?? null, later };
}
/** The settings that made and judged a stored result. */
function textsOf({ baseline }) {
    return baseline?.bytes ? baseline.content.settings : null;
}


/***/ }),

/***/ 79291:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ keyedFor)
/* harmony export */ });
/* harmony import */ var _compare_sides_snapshot_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58706);
// A snapshot's row keys are needed only once rows were removed, relabelled or put in between.

/** The baseline, with its keys if this run cannot be paired without them. */
async function keyedFor(run, baseline, settings) {
    if (!baseline.withKeys || (0,_compare_sides_snapshot_js__WEBPACK_IMPORTED_MODULE_0__/* .pairsWith */ .c)(run, baseline.content, settings))
        return baseline;
    const { content, bytes } = await baseline.withKeys();
    return { content: { ...content, context: baseline.content.context }, bytes };
}


/***/ }),

/***/ 58689:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ TASKS)
});

// EXTERNAL MODULE: ./src/settings/parse.ts
var parse = __webpack_require__(66894);
// EXTERNAL MODULE: ./src/snapshot/snapshot.ts
var snapshot = __webpack_require__(94330);
// EXTERNAL MODULE: ./src/model/labels.ts
var model_labels = __webpack_require__(43582);
// EXTERNAL MODULE: ./src/text/prose.ts
var prose = __webpack_require__(75864);
// EXTERNAL MODULE: ./src/read/collect/header.ts
var collect_header = __webpack_require__(6416);
// EXTERNAL MODULE: ./src/read/collect/names.ts
var collect_names = __webpack_require__(72205);
// EXTERNAL MODULE: ./src/columns/labels.ts
var columns_labels = __webpack_require__(5304);
// EXTERNAL MODULE: ./src/columns/typed-arrays.ts
var typed_arrays = __webpack_require__(78862);
// EXTERNAL MODULE: ./src/text/errors.ts
var errors = __webpack_require__(90108);
// EXTERNAL MODULE: ./src/read/limits.ts
var limits = __webpack_require__(95826);
// EXTERNAL MODULE: ./src/read/numbers.ts
var read_numbers = __webpack_require__(23950);
// EXTERNAL MODULE: ./src/read/formats/table.ts
var table = __webpack_require__(19559);
;// CONCATENATED MODULE: ./src/read/collect/column.ts
// Collects a column compactly before its role is known.




/** Leaves room for several spellings of each class. */
const MOST_VALUES = 2 * limits/* LIMITS */.b1.classes;
/** Enough values to tell that a column without a role holds scores. A file can have thousands of those. */
const TELLING_VALUES = 32;
/** A file can have thousands of columns that only may hold labels, so those get few slots. */
const RECENT_SLOTS = { labels: 1 << 15, either: 1 << 6, numbers: 0 };
/** The row of an entry of `codes`. */
function rowOf({ starts }, entry) {
    return starts ? starts.findLastIndex((start) => start <= entry) : entry;
}
/** A copy, because a slice of a chunk would keep the whole chunk in memory. */
function ownCopy(text) {
    return Buffer.from(text).toString();
}
/** Whether most of the values that are not missing are numbers. */
function mostlyNumbers(values) {
    const present = values.filter((value) => !(0,read_numbers/* meansMissing */.rM)(value));
    return present.filter((value) => !Number.isNaN((0,read_numbers/* parseNumber */.$J)(value))).length * 2 > present.length;
}
function mostlyFractions(values) {
    return values.map(read_numbers/* parseNumber */.$J).filter(read_numbers/* isFraction */.fU).length * 2 > values.length;
}
function decode(values, codes) {
    const lookup = Float64Array.from(values, read_numbers/* parseNumber */.$J);
    const numbers = new Float64Array(codes.length);
    for (let row = 0; row < codes.length; row++)
        numbers[row] = lookup[codes[row]];
    return numbers;
}
/** Null for a column of text. */
function numbersIn(column) {
    if (column.kind !== 'coded')
        return column.kind === 'numbers' ? column.numbers : null;
    return mostlyNumbers(column.values) ? decode(column.values, column.codes) : null;
}
function parseInto(numbers, cells, from) {
    if (cells instanceof Float64Array || cells instanceof Float32Array)
        numbers.set(cells);
    else
        for (let at = from; at < cells.length; at++)
            numbers[at] = (0,read_numbers/* parseNumber */.$J)(cells[at]);
}
/** A Map takes far longer to hash a fresh string. Its length and its end tell most labels apart. */
function roughHash(text) {
    let hash = text.length;
    for (let at = hash > 3 ? hash - 3 : 0; at < text.length; at++)
        hash = (hash << 7) + text.charCodeAt(at);
    return Math.imul(hash, 0x9e3779b1) >>> 16;
}
class ColumnBuilder {
    kind;
    values = [];
    codeOfCell = new Map();
    /** By `roughHash`, the code of the text that was last seen there. */
    recent;
    codes = new Uint16Array(0);
    numbers = new Float64Array(0);
    rows = 0;
    expected;
    unwrap;
    /** `unwrap` sees each distinct cell once. */
    constructor(expected, unwrap = (cell) => cell) {
        this.unwrap = unwrap;
        this.expected = expected;
        this.recent = new Uint16Array(RECENT_SLOTS[expected]);
        this.kind = expected === 'numbers' ? 'numbers' : 'coded';
    }
    add(cells) {
        const { rows } = this;
        let coded = 0;
        if (this.kind === 'coded') {
            this.codes = (0,typed_arrays/* withRoom */.Eo)(this.codes, rows + cells.length);
            coded = this.encodeInto(this.codes.subarray(rows), cells);
            if (coded < cells.length)
                this.giveUpCodes(rows + coded);
        }
        if (this.kind === 'numbers') {
            this.numbers = (0,typed_arrays/* withRoom */.Eo)(this.numbers, rows + cells.length);
            parseInto(this.numbers.subarray(rows), cells, coded);
        }
        this.rows += cells.length;
    }
    reserve(rows) {
        if (this.kind === 'coded')
            this.codes = (0,typed_arrays/* withRoom */.Eo)(this.codes, rows);
        if (this.kind === 'numbers')
            this.numbers = (0,typed_arrays/* withRoom */.Eo)(this.numbers, rows);
    }
    /** Adds the rows that another builder collected. */
    append(part, size) {
        const { rows } = this;
        if (this.kind === 'coded' && part.kind === 'coded') {
            const table = new Uint16Array(part.values.length);
            if (this.encodeInto(table, part.values, true) < table.length)
                this.giveUpCodes(rows);
            else {
                this.codes = (0,typed_arrays/* withRoom */.Eo)(this.codes, rows + size);
                (0,typed_arrays/* lookUp */.TE)(part.codes, table, this.codes.subarray(rows));
            }
        }
        else if (this.kind === 'coded')
            this.giveUpCodes(rows, part.kind);
        if (this.kind === 'numbers') {
            this.numbers = (0,typed_arrays/* withRoom */.Eo)(this.numbers, rows + size);
            if (part.kind === 'text')
                this.numbers.fill(NaN, rows, rows + size);
            else
                this.numbers.set(part.kind === 'numbers' ? part.numbers : decode(part.values, part.codes), rows);
        }
        this.rows += size;
    }
    finish() {
        const { kind, values, rows } = this;
        if (kind === 'coded')
            return { kind, values, codes: this.codes.subarray(0, rows) };
        return kind === 'numbers' ? { kind, numbers: this.numbers.subarray(0, rows) } : { kind };
    }
    /** Returns how many cells it took before the column proved to hold no labels. */
    encodeInto(codes, cells, areUnwrapped = false) {
        const { codeOfCell, recent, values } = this;
        let at = 0;
        for (; at < cells.length; at++) {
            const cell = cells[at];
            const slot = typeof cell === 'string' ? roughHash(cell) & (recent.length - 1) : 0;
            let code = recent[slot];
            if (typeof cell !== 'string' || code === values.length || cell !== values[code]) {
                code = recent[slot] = codeOfCell.get(cell) ?? this.learn(cell, areUnwrapped);
                if (code === MOST_VALUES || (code === TELLING_VALUES && this.turnsOutScores()))
                    break;
            }
            codes[at] = code;
        }
        return at;
    }
    turnsOutScores() {
        return this.expected === 'either' && this.values.length === TELLING_VALUES + 1 && mostlyFractions(this.values);
    }
    learn(cell, isUnwrapped) {
        const text = (0,table/* cellText */.Ie)(isUnwrapped ? cell : this.unwrap(cell));
        let code = this.codeOfCell.get(text);
        if (code === undefined) {
            code = this.values.push(ownCopy(text)) - 1;
            this.codeOfCell.set(this.values[code], code);
        }
        if (typeof cell !== 'object' || cell === null)
            this.codeOfCell.set(cell, code);
        return code;
    }
    giveUpCodes(rows, kind = mostlyNumbers(this.values) ? 'numbers' : 'text') {
        this.kind = kind;
        if (this.kind === 'numbers')
            this.numbers = decode(this.values, this.codes.subarray(0, rows));
        this.codes = new Uint16Array(0);
        this.codeOfCell.clear();
    }
}

;// CONCATENATED MODULE: ./src/read/collect/total-row.ts
// Whether a last row that starts with "Total" is one.



/** `column` holds the labels of the rows before, and `firstRow` is where those of the same table start. */
function readClosingLabel(cell, column, firstRow) {
    const label = (0,model_labels/* looseSpelling */.B5)((0,table/* cellText */.Ie)(cell));
    if (label === '')
        return 'total';
    if (column.values.some((value) => (0,model_labels/* looseSpelling */.B5)(value) === label))
        return 'data';
    const numbers = column.values.map(read_numbers/* parseNumber */.$J);
    const codes = column.codes.subarray(firstRow);
    const sum = codes.reduce((total, code) => total + numbers[code], 0);
    return table/* TOTAL */.TV.test(label) || [sum, codes.length].includes((0,read_numbers/* parseNumber */.$J)(label)) ? 'total' : 'unclear';
}

// EXTERNAL MODULE: ./src/model/place.ts
var model_place = __webpack_require__(91818);
// EXTERNAL MODULE: ./src/columns/id-keys.ts
var id_keys = __webpack_require__(93123);
// EXTERNAL MODULE: ./src/columns/packed-text.ts
var packed_text = __webpack_require__(80967);
// EXTERNAL MODULE: ./src/columns/sort-keys.ts
var sort_keys = __webpack_require__(98972);
// EXTERNAL MODULE: ./src/read/formats/byte-cells.ts
var byte_cells = __webpack_require__(57129);
;// CONCATENATED MODULE: ./src/read/collect/text-pages.ts
// Keeps ids and shown cells as packed bytes: millions of strings would cost several times the memory.



const ROWS_A_PAGE = 1024;
const [BETWEEN, END] = [String.fromCharCode(packed_text/* BETWEEN_COLUMNS */.ri), String.fromCharCode(packed_text/* END_OF_CELL */.lP)];
/** Text is trimmed, but bytes that merely look like white space are part of an id. */
function textOf(cell) {
    const text = (0,table/* cellText */.Ie)(cell);
    return cell instanceof Uint8Array && /^\s|\s$|\p{Cc}/u.test(text) ? (0,table/* asHex */.Cx)(cell) : text.trim();
}
function trimmed(cells, start, end) {
    const texts = new Array(end - start);
    for (let row = start; row < end; row++)
        texts[row - start] = textOf(cells[row]);
    return texts;
}
/** The bytes of a page, one to a character. The engine joins long ids faster than a loop copies them. */
function joined(texts) {
    const page = texts.join(END) + END;
    const isAscii = Buffer.byteLength(page) === page.length + texts.length;
    return isAscii ? page : texts.map((text) => Buffer.from(text).toString('latin1')).join(END) + END;
}
class TextPacker {
    /** Empty unless the text is kept. */
    pages = [];
    /** The first row with nothing in it. */
    firstEmpty;
    rows = 0;
    plain = Buffer.alloc(0);
    packed = new Uint8Array(0);
    keepsText;
    sink;
    constructor(keepsText, sink) {
        this.keepsText = keepsText;
        this.sink = sink;
    }
    /** Adds one text a row, made of the trimmed cells of all the columns. None is kept where `isSpare` is 1. */
    add(columns, isSpare) {
        const size = columns[0].length;
        for (let start = 0; start < size; start += ROWS_A_PAGE) {
            const spare = isSpare?.subarray(start);
            if (columns[0] instanceof byte_cells/* ByteCells */.u) {
                const cells = columns[0].slice(start, start + ROWS_A_PAGE);
                this.addPlain(cells.bytes(), cells.length, spare);
                continue;
            }
            const texts = columns
                .map((cells) => trimmed(cells, start, Math.min(size, start + ROWS_A_PAGE)))
                .reduce((left, right) => left.map((text, row) => text + BETWEEN + right[row]));
            const empty = texts.indexOf(BETWEEN.repeat(columns.length - 1));
            if (empty >= 0)
                this.firstEmpty ??= this.rows + empty;
            const page = joined(texts);
            if (page.length > this.plain.length)
                this.plain = Buffer.allocUnsafeSlow(2 * page.length);
            this.addPlain(this.plain.subarray(0, this.plain.write(page, 'latin1')), texts.length, spare);
        }
    }
    append({ pages, firstEmpty }, size) {
        for (const { firstRow, bytes } of pages)
            this.pages.push({ firstRow: this.rows + firstRow, bytes });
        if (firstEmpty !== undefined)
            this.firstEmpty ??= this.rows + firstEmpty;
        this.rows += size;
    }
    finish() {
        return { pages: this.pages, firstEmpty: this.firstEmpty };
    }
    /** Adds some ascending rows of what another packer kept. */
    addPacked(pages, rows) {
        let [next, plain] = [0, Buffer.alloc(0)];
        for (const page of pages) {
            let size = 0;
            const from = next;
            for (const reader = new packed_text/* CellReader */.K9(page); next < rows.length && reader.next();) {
                if (reader.row !== rows[next])
                    continue;
                const cell = reader.cell();
                if (size + cell.length > plain.length)
                    plain = Buffer.concat([plain], 2 * (size + cell.length));
                plain.set(cell, size);
                size += cell.length;
                next++;
            }
            if (next > from)
                this.addPlain(plain.subarray(0, size), next - from);
        }
    }
    addPlain(cells, rows, isSpare = new Uint8Array(rows)) {
        // One type of array keeps the loops over it quick.
        const plain = new Uint8Array(cells.buffer, cells.byteOffset, cells.length);
        this.sink?.(plain, this.rows, rows);
        if (this.keepsText) {
            if (plain.length + rows > this.packed.length)
                this.packed = new Uint8Array(2 * (plain.length + rows));
            this.pages.push({ firstRow: this.rows, bytes: this.packed.slice(0, (0,packed_text/* packCells */.$R)(plain, this.packed, isSpare)) });
        }
        this.rows += rows;
    }
}

;// CONCATENATED MODULE: ./src/read/collect/row-ids.ts
// Hashes ids as they are read.





const ZERO = 48;
function firstNumber(bytes) {
    return Number(Buffer.from(bytes.subarray(0, bytes.indexOf(packed_text/* END_OF_CELL */.lP))).toString());
}
/** The number that follows the page's ids if they count up from `expected`, or else NaN. */
function countOn(bytes, expected) {
    for (let at = 0, value = 0; at < bytes.length; at++) {
        const digit = bytes[at] - ZERO;
        if (digit >= 0 && digit <= 9)
            value = value * 10 + digit;
        else if (bytes[at] !== packed_text/* END_OF_CELL */.lP || value !== expected++)
            return NaN;
        else
            value = 0;
    }
    return expected;
}
function keysAt(keys, rows) {
    const picked = new Int32Array(2 * rows.length);
    for (let at = 0; at < rows.length; at++) {
        picked[2 * at] = keys[2 * rows[at]];
        picked[2 * at + 1] = keys[2 * rows[at] + 1];
    }
    return picked;
}
class IdsBuilder {
    /** Takes the cells. */
    packer;
    keys = new Int32Array(0);
    /** Kept along with the text, as only today's ids need them. */
    checks = new Uint16Array(0);
    keepsText;
    rows = 0;
    checksum = 0;
    /** The number after the last id, or NaN unless each is one more than the one before. */
    nextNumber;
    constructor(keepsText) {
        this.keepsText = keepsText;
        this.packer = new TextPacker(keepsText, this.hash.bind(this));
    }
    reserve(rows) {
        this.keys = (0,typed_arrays/* withRoom */.Eo)(this.keys, 2 * rows);
        if (this.keepsText)
            this.checks = (0,typed_arrays/* withRoom */.Eo)(this.checks, rows);
    }
    collected() {
        const { checksum, nextNumber } = this;
        return {
            text: this.packer.finish(),
            keys: this.keys.subarray(0, 2 * this.rows),
            checks: this.checks.subarray(0, this.keepsText ? this.rows : 0),
            checksum,
            nextNumber,
        };
    }
    append({ text, keys, checks, checksum, nextNumber }) {
        if (nextNumber === undefined)
            return;
        const size = keys.length / 2;
        this.packer.append(text, size);
        this.reserve(this.rows + size);
        if (this.keepsText)
            this.checks.set(checks, this.rows);
        this.keys.set(keys, 2 * this.rows);
        this.rows += size;
        this.checksum = (this.checksum + checksum) | 0;
        this.nextNumber = this.nextNumber === undefined || this.nextNumber + size === nextNumber ? nextNumber : NaN;
    }
    /** A hash of the ids in the file's order. */
    sequence() {
        return (0,id_keys/* sequenceOf */.nD)(this.keys.subarray(0, 2 * this.rows));
    }
    isCounting() {
        return [0, 1].includes(this.nextNumber - this.rows);
    }
    /** The ids of some ascending rows. */
    only(rows) {
        const part = new IdsBuilder(true);
        part.packer.addPacked(this.packer.pages, rows);
        return part;
    }
    areSameAt(rows, others) {
        const { keys } = this;
        for (let at = 0; at < rows.length; at++)
            if (keys[2 * rows[at]] !== keys[2 * others[at]] || keys[2 * rows[at] + 1] !== keys[2 * others[at] + 1])
                return false;
        return true;
    }
    sortedAt(rows) {
        const keys = keysAt(this.keys, rows);
        const order = (0,sort_keys/* sortKeys */.d)(keys);
        return Array.isArray(order) ? order : { keys, rows: order };
    }
    unsorted(spans) {
        const { text, keys, checks, checksum } = this.collected();
        return { text: text.pages, keys, rows: null, spans, checks, checksum, counting: this.isCounting() };
    }
    hash(bytes, firstRow, rows) {
        this.rows += rows;
        this.reserve(this.rows);
        const checks = this.keepsText ? this.checks.subarray(firstRow) : new Uint16Array(rows);
        this.checksum = (this.checksum + (0,id_keys/* hashPage */.az)(bytes, this.keys.subarray(2 * firstRow), checks)) | 0;
        this.nextNumber = countOn(bytes, this.nextNumber ?? firstNumber(bytes));
    }
}

;// CONCATENATED MODULE: ./src/read/formats/list-cell.ts
// A cell that holds a list: a real one, or one that JSON, Python or NumPy wrote as text.
const NUMBER = String.raw `[+-]?(?:(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?|nan|inf(?:inity)?)`;
const QUOTED = String.raw `"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'`;
const VALUE = `${QUOTED}|${NUMBER}|true|false|null|none`;
/** NumPy 2 prints its scalars as `np.float32(0.5)`, and its arrays without commas. */
const ITEM = new RegExp(String.raw `(?:np\.\w+\((${VALUE})\)|(${VALUE}))(?:\s*,\s*|\s+|$)`, 'giy');
function textOfItem(item) {
    if (/^(null|none)$/i.test(item))
        return '';
    if (!/^["']/.test(item))
        return item;
    return item
        .slice(1, -1)
        .replace(/\\(?:u([\da-f]{4})|(["'\\/]))/gi, (_, code, mark) => mark ?? String.fromCharCode(parseInt(code, 16)));
}
/** A list, or Python's tuple or set. Those two need a comma or a quote, because `(1)` may be a label. */
const BRACKETED = /^(\[.*\]|\((['"].*|[^,]*,.*)?\)|\{(['"].*|[^,]*,.*)\})$/s;
/** Undefined for a cell that is no list. In text, words need quotes: `[CLS]` is a label. */
function listItems(cell) {
    if (typeof cell !== 'string')
        return Array.isArray(cell) ? cell : undefined;
    const text = cell.trim();
    if (text === 'set()')
        return [];
    if (!BRACKETED.test(text))
        return undefined;
    const inner = text.slice(1, -1).trim();
    const matches = [...inner.matchAll(ITEM)];
    const isWhole = matches.reduce((length, [match]) => length + match.length, 0) === inner.length;
    return isWhole ? matches.map(([, wrapped, bare]) => textOfItem(wrapped ?? bare)) : undefined;
}

// EXTERNAL MODULE: external "node:vm"
var external_node_vm_ = __webpack_require__(30714);
;// CONCATENATED MODULE: ./src/read/collect/label-cells.ts
// What a cell of the truth or the predictions says: the item of a list of one, and the part that `label-pattern` picks.






/** Kept between calls, because a new context is slow to make. */
const sandbox = {};
function soleItem(cell) {
    const items = listItems(cell);
    return items?.length === 1 ? items[0] : cell;
}
function labelIn(cell, pattern) {
    const item = soleItem(cell);
    if ((typeof item === 'object' && !(item instanceof Uint8Array)) || listItems(item))
        return cell;
    const groups = pattern.exec((0,table/* cellText */.Ie)(item).trim())?.slice(1) ?? [];
    return groups.find((group) => group !== undefined) ?? cell;
}
/** A pattern can backtrack for years on forty characters, so it is the time that is bounded, not the text. */
function matchLabels(cells, source, file) {
    if (source === undefined)
        return cells;
    const pattern = new RegExp(source);
    sandbox.match = () => Array.from(cells, (cell) => labelIn(cell, pattern));
    try {
        return (0,external_node_vm_.runInNewContext)('match()', sandbox, { timeout: limits/* LIMITS */.b1.patternSeconds * 1000 });
    }
    catch (error) {
        if (error.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT')
            throw error;
        throw new errors/* UserError */.yo('past-limit', `\`label-pattern\` ran for over ${limits/* LIMITS */.b1.patternSeconds} seconds on some rows of ${(0,prose/* quote */.hD)(file)}. Simplify it: avoid a repeat inside a repeat, as in \`(a+)+\`, and a leading \`.*\`.`);
    }
    finally {
        sandbox.match = undefined;
    }
}

;// CONCATENATED MODULE: ./src/read/collect/label-lists.ts
// Collects a column whose cells each hold any number of labels.




const [OPEN, CLOSE] = ['['.charCodeAt(0), ']'.charCodeAt(0)];
/** The labels in one cell. */
function labelsIn(cell, separator) {
    const items = listItems(cell);
    if (items)
        return items;
    const text = (0,table/* cellText */.Ie)(cell).trim();
    if (separator === undefined)
        return text === '' ? [] : [cell];
    // Spark and Java print a list without quotes.
    const joined = separator === ',' && /^\[.*\]$/s.test(text) ? text.slice(1, -1) : text;
    return joined.split(separator).filter((part) => part.trim() !== '');
}
class LabelListsBuilder {
    /** The items so far. */
    size = 0;
    values = [];
    codeOfItem = new Map();
    /** By the text between two commas of a written list. */
    codeOfPiece = new Map();
    codes = new Uint16Array(0);
    starts = new Uint32Array(1);
    rows = 0;
    lastCells = [];
    /** Our code for each of the truth's. */
    ofTruth = [];
    isOverfull = false;
    separator;
    /** `before` holds the earlier rows, of one label each. */
    constructor(before, separator) {
        this.separator = separator;
        this.append(before);
    }
    /** Adds the rows that another builder collected: as lists, or as one label each. */
    append(part) {
        if (part.kind !== 'coded')
            this.isOverfull = true;
        if (part.kind !== 'coded' || this.isOverfull)
            return;
        const { values, codes, starts = (0,typed_arrays/* firstRows */.C)(codes.length + 1) } = part;
        const { size, rows } = this;
        const table = values.map((value) => this.codeOf(value));
        this.codes = (0,typed_arrays/* withRoom */.Eo)(this.codes, size + codes.length);
        this.codes.set((0,typed_arrays/* recode */.TJ)(codes, table), size);
        this.starts = (0,typed_arrays/* withRoom */.Eo)(this.starts, rows + starts.length);
        for (let row = 1; row < starts.length; row++)
            this.starts[rows + row] = size + starts[row];
        this.size += codes.length;
        this.rows += starts.length - 1;
    }
    /** `truth` has just taken the same rows. Most predictions are written as their truth is, and need no second look. */
    add(cells, truth) {
        const twin = truth?.rows === this.rows + cells.length ? truth : undefined;
        this.lastCells = cells;
        this.starts = (0,typed_arrays/* withRoom */.Eo)(this.starts, this.rows + cells.length + 1);
        for (let at = 0; at < cells.length && !this.isOverfull; at++) {
            const cell = cells[at];
            if (twin && cell === twin.lastCells[at])
                this.copyRow(twin);
            else if (typeof cell !== 'string' || !this.addKnownPieces(cell)) {
                this.size = this.starts[this.rows];
                for (const item of labelsIn(cell, this.separator))
                    this.push(this.codeOf(item));
            }
            this.starts[++this.rows] = this.size;
        }
    }
    finish() {
        const { values, codes, starts, size, rows } = this;
        if (this.isOverfull)
            return { kind: 'text' };
        return { kind: 'coded', values, codes: codes.subarray(0, size), starts: starts.subarray(0, rows + 1) };
    }
    copyRow({ starts, codes, values }) {
        for (let at = starts[this.rows]; at < starts[this.rows + 1]; at++)
            this.push((this.ofTruth[codes[at]] ??= this.codeOf(values[codes[at]])));
    }
    /** Parsing each list anew takes twenty times as long as looking up its pieces. False if one is no whole item. */
    addKnownPieces(text) {
        const isList = text.charCodeAt(0) === OPEN && text.charCodeAt(text.length - 1) === CLOSE;
        const mark = isList ? ',' : this.separator;
        if (mark === undefined)
            return false;
        const known = isList ? this.codeOfPiece : this.codeOfItem;
        const end = text.length - Number(isList);
        for (let from = Number(isList); from < end;) {
            const next = text.indexOf(mark, from);
            const piece = text.slice(from, next < 0 ? end : next);
            const code = known.get(piece) ?? (isList ? this.learnPiece(piece) : undefined);
            if (code === undefined)
                return false;
            this.push(code);
            from += piece.length + mark.length;
        }
        return true;
    }
    learnPiece(piece) {
        const items = listItems(`[${piece}]`);
        if (items?.length !== 1)
            return undefined;
        const code = this.codeOf(items[0]);
        this.codeOfPiece.set(ownCopy(piece), code);
        return code;
    }
    codeOf(item) {
        const known = this.codeOfItem.get(item);
        if (known !== undefined)
            return known;
        const text = ownCopy((0,table/* cellText */.Ie)(item));
        const code = this.codeOfItem.get(text) ?? this.values.push(text) - 1;
        this.isOverfull ||= code >= MOST_VALUES;
        this.codeOfItem.set(typeof item === 'object' || typeof item === 'string' ? text : item, code).set(text, code);
        return code;
    }
    push(code) {
        if (this.size === this.codes.length)
            this.codes = (0,typed_arrays/* withRoom */.Eo)(this.codes, this.size + 1024);
        this.codes[this.size++] = code;
    }
}

;// CONCATENATED MODULE: ./src/read/collect/answer-column.ts
// Collects a column that may hold the truth or the predictions: as one label a row and, once a cell lists more or
// fewer, as lists too. Only the whole of the truth can say which of the two counts.





class AnswerBuilder {
    single = new ColumnBuilder('labels', (cell) => this.unwrap(cell));
    lists;
    hasLists;
    plan;
    truth;
    /** `truth` is the builder of the truth, if that comes first. */
    constructor(plan, truth) {
        this.truth = truth;
        this.plan = plan;
        this.hasLists = plan.separator !== undefined;
    }
    add(cells, file) {
        const { separator, labelPattern } = this.plan;
        const before = this.single.finish();
        if (separator === undefined)
            this.single.add(matchLabels(cells, labelPattern, file));
        if (this.hasLists && before.kind === 'coded')
            this.lists ??= new LabelListsBuilder(this.earlier(before), separator);
        this.lists?.add(cells, this.truth?.lists);
    }
    append(single, lists, size) {
        this.hasLists ||= lists !== undefined;
        if (this.hasLists)
            this.lists ??= new LabelListsBuilder(this.single.finish(), this.plan.separator);
        this.lists?.append(lists ?? single);
        if (this.plan.separator === undefined)
            this.single.append(single, size);
    }
    finishLists(file) {
        const column = this.lists?.finish();
        if (column?.kind !== 'coded')
            return column;
        return { ...column, values: Array.from(matchLabels(column.values, this.plan.labelPattern, file), table/* cellText */.Ie) };
    }
    /** Without the values that only the current batch brought. */
    earlier({ values, codes }) {
        const used = codes.reduce((most, code) => Math.max(most, code + 1), 0);
        return { kind: 'coded', values: values.slice(0, used), codes };
    }
    /** A list of one is its item, and an empty list is no answer. */
    unwrap(cell) {
        const items = listItems(cell);
        if (items === undefined)
            return cell;
        if (items.length === 1)
            return items[0];
        this.hasLists = true;
        return items.length === 0 ? '' : cell;
    }
}

;// CONCATENATED MODULE: ./src/read/collect/score-list.ts
// A column whose cells each list a score for every class.




/** The length of the lists, if the first cells are lists of numbers. Whole numbers alone may be labels. */
function scoreListWidth(cells, needsFraction) {
    const first = listItems(cells.find((cell) => cell !== null && cell !== undefined && !(typeof cell === 'string' && (0,read_numbers/* meansMissing */.rM)(cell))));
    if (!first?.some((item) => !Number.isNaN((0,read_numbers/* parseNumber */.$J)(item))) || first.length > limits/* LIMITS */.b1.classes)
        return undefined;
    const hasFraction = (cell) => listItems(cell)?.map(read_numbers/* parseNumber */.$J).some(read_numbers/* isFraction */.fU) === true;
    return !needsFraction || (first.length > 1 && cells.some(hasFraction)) ? first.length : undefined;
}
class ScoreListBuilder {
    list;
    /** By place in the list. */
    columns;
    constructor(list) {
        this.list = list;
        this.columns = new Map(list.kept.map((place) => [place, new ColumnBuilder('numbers')]));
    }
    /** A cell that is no list of the right length has no scores. */
    add(cells) {
        const lists = Array.from(cells, listItems).map((items) => (items?.length === this.list.width ? items : []));
        for (const [place, column] of this.columns)
            column.add(lists.map((items) => items[place]));
    }
}

;// CONCATENATED MODULE: ./src/read/collect/weight-column.ts

const MAY_BE_THOUSANDS = /^\s*[1-9]\d{0,2},\d{3}\s*$/;
class WeightBuilder extends ColumnBuilder {
    seen = 0;
    firstDoubtful;
    hasDecimalComma = false;
    constructor() {
        super('numbers');
    }
    add(cells) {
        for (let at = 0; at < cells.length && !this.hasDecimalComma; at++) {
            const cell = cells[at];
            if (typeof cell !== 'string' || !cell.includes(','))
                continue;
            if (MAY_BE_THOUSANDS.test(cell))
                this.firstDoubtful ??= this.seen + at;
            else
                this.hasDecimalComma = true;
        }
        this.seen += cells.length;
        super.add(cells);
    }
    append(part, size) {
        const { firstDoubtful, hasDecimalComma = false } = (part.kind === 'numbers' && part.commas) || {};
        if (firstDoubtful !== undefined)
            this.firstDoubtful ??= this.seen + firstDoubtful;
        this.hasDecimalComma ||= hasDecimalComma;
        this.seen += size;
        super.append(part, size);
    }
    finish() {
        const [column, { firstDoubtful, hasDecimalComma }] = [super.finish(), this];
        return column.kind === 'numbers' ? { ...column, commas: { firstDoubtful, hasDecimalComma } } : column;
    }
}
/** The first row with a cell such as `1,200`, which is no number unless another cell shows that commas are decimal. */
function doubtfulRow(column) {
    return column.kind === 'numbers' && !column.commas?.hasDecimalComma ? column.commas?.firstDoubtful : undefined;
}

;// CONCATENATED MODULE: ./src/read/collect/where.ts




/** Keeps the rows that meet every condition. Several `=` on one column allow any of their values. */
function filterBatch(batch, conditions) {
    if (conditions.length === 0)
        return batch;
    const tests = [...new Set(conditions.map(({ slot }) => slot))].map((slot) => {
        const values = (equals) => conditions
            .filter((item) => item.slot === slot && item.equals === equals)
            .map(({ value }) => (0,model_labels/* looseSpelling */.B5)(value));
        const [allowed, refused] = [values(true), values(false)];
        const verdicts = new Map();
        return (row) => {
            const cell = batch.cells[slot][row];
            if (!verdicts.has(cell)) {
                const value = (0,model_labels/* looseSpelling */.B5)((0,table/* cellText */.Ie)(cell));
                verdicts.set(cell, (allowed.length === 0 || allowed.includes(value)) && !refused.includes(value));
            }
            return verdicts.get(cell);
        };
    });
    const kept = Array.from((0,typed_arrays/* rowsWhere */.Hu)(batch.cells[0].length, (row) => tests.every((passes) => passes(row))));
    return {
        cells: batch.cells.map((cells) => kept.map((row) => cells[row])),
        lines: kept.map((row) => (0,model_place/* lineOf */.c)(batch.lines, row)),
    };
}

;// CONCATENATED MODULE: ./src/read/collect/collector.ts
// Pools the tables of all shards into one set of columns.














function areAlike(cells, others) {
    const alike = new Uint8Array(cells.length);
    for (let row = 0; row < cells.length; row++)
        if (cells[row] === others[row])
            alike[row] = 1;
    return alike;
}
/** Names that stay apart when a header repeats one. */
function keysOf(names) {
    const seen = new Map();
    return names.map(collect_names/* squash */.iw).map((name) => `${name} ${seen.set(name, (seen.get(name) ?? 0) + 1).get(name)}`);
}
function finished(builders) {
    return new Map([...builders].map(([position, builder]) => [position, builder.finish()]));
}
class Collector {
    header;
    plan;
    columns = new Map();
    /** The columns that may be the truth or the predictions. */
    answers = new Map();
    scoreLists;
    ids;
    spans = [];
    files = [];
    /** The columns that are float32 in some shard. */
    singlePrecision = new Set();
    rows = 0;
    /** Before `where`. */
    rowsRead = 0;
    /** Null where the rows before are elsewhere, so that it cannot be told whether a last row is a total. */
    notes;
    wanted;
    /** The truth and the prediction, if a row in which they are written alike needs no name. */
    answerPair;
    /** The id, if it is one column that nothing else reads or filters. */
    bareId;
    shownPackers = [];
    constructor(header, plan, idText, notes) {
        this.notes = notes;
        this.ids = new IdsBuilder(idText !== 'none');
        const [truth = [], prediction = []] = [plan.truth, plan.prediction].map((tiers) => [...new Set(tiers.flat())]);
        if (idText === 'wrong' && plan.separator === undefined && truth.length === 1 && prediction.length === 1)
            this.answerPair = [truth[0], prediction[0]];
        this.header = header;
        this.plan = plan;
        this.scoreLists = plan.scoreLists.map((list) => new ScoreListBuilder(list));
        for (const position of new Set([...truth, ...prediction]))
            this.answers.set(position, new AnswerBuilder(plan, this.answers.get(truth[0])));
        for (const [position, { single }] of this.answers)
            this.columns.set(position, single);
        const expectations = [
            [[...plan.count, ...plan.slices.values(), ...[plan.repeat ?? []].flat()], 'labels'],
            [[...plan.classScores, ...plan.labelColumns.truth, ...plan.labelColumns.predicted], 'either'],
            [plan.scores, 'numbers'],
        ];
        for (const [positions, expected] of expectations) {
            for (const position of positions.filter((at) => !this.columns.has(at)))
                this.columns.set(position, new ColumnBuilder(expected));
        }
        if (plan.weight !== undefined && !this.columns.has(plan.weight))
            this.columns.set(plan.weight, new WeightBuilder());
        for (const position of plan.shown.values())
            this.shownPackers.push([position, new TextPacker(true)]);
        const filters = plan.where.map(({ position }) => position);
        const lists = plan.scoreLists.map(({ position }) => position);
        this.wanted = [...new Set([...this.columns.keys(), ...lists, ...plan.id, ...plan.shown.values(), ...filters])];
        const isBare = plan.id.length === 1 && filters.length === 0;
        const others = [...this.columns.keys(), ...lists, ...plan.shown.values()];
        this.bareId = plan.id.find((position) => isBare && !others.includes(position));
    }
    /** Room that is never filled costs no memory, and spares the copies of growing into it. */
    reserve(rows) {
        for (const column of this.columns.values())
            column.reserve(rows);
        if (this.plan.id.length > 0)
            this.ids.reserve(rows);
    }
    /** With `goesOn`, these are more rows of the last table. */
    async add(table, goesOn, afterBatch) {
        const { plan } = this;
        const shard = goesOn ? this.files.length - 1 : this.files.push(table.name) - 1;
        const slotOf = new Map(this.wanted.map((position, slot) => [position, slot]));
        const conditions = plan.where.map((item) => ({ ...item, slot: slotOf.get(item.position) }));
        const positions = this.lineUp(table);
        const firstRow = this.spans.find((span) => span.shard === shard)?.firstRow ?? this.rows;
        for (const [position, slot] of slotOf)
            if (table.singlePrecision?.includes(positions[slot]))
                this.singlePrecision.add(position);
        for await (const unfiltered of table.batches(positions, positions[slotOf.get(this.bareId)])) {
            (0,limits/* checkLineCount */._m)(table.name, (this.rowsRead += unfiltered.cells[0].length));
            const { cells, lines } = filterBatch(unfiltered, conditions);
            const cellsAt = (position) => cells[slotOf.get(position)];
            if (unfiltered.mayBeTotal && cells[0].length > 0) {
                const place = `Line ${(0,prose/* whole */.WQ)((0,model_place/* lineOf */.c)(lines, 0))} of ${(0,prose/* quote */.hD)(table.name)}`;
                if (this.isTotal((position) => cellsAt(position)[0], firstRow, place))
                    continue;
            }
            for (const [position, column] of this.columns)
                (this.answers.get(position) ?? column).add(cellsAt(position), table.name);
            for (const builder of this.scoreLists)
                builder.add(cellsAt(builder.list.position));
            for (const [position, packer] of this.shownPackers)
                packer.add([cellsAt(position)]);
            const pair = this.answerPair;
            if (plan.id.length > 0)
                this.ids.packer.add(plan.id.map(cellsAt), pair && areAlike(cellsAt(pair[0]), cellsAt(pair[1])));
            this.spans.push({ firstRow: this.rows, shard, file: table.name, unit: table.unit, lines });
            this.rows += cells[0].length;
            this.refuseEarly(table.name);
            await afterBatch?.();
        }
    }
    collected() {
        const { rows, rowsRead, spans, files, singlePrecision } = this;
        return {
            ...{ rows, rowsRead, spans, files, singlePrecision },
            columns: finished(this.columns),
            lists: new Map([...this.answers].map(([position, { lists }]) => [position, lists?.finish()])),
            scoreLists: this.scoreLists.map(({ columns }) => finished(columns)),
            shown: this.shownPackers.map(([, packer]) => packer.finish()),
            ids: this.ids.collected(),
        };
    }
    /** Adds what another collector of the same plan has read. `linesBefore` is set if that went on with the last table. */
    append(part, linesBefore) {
        const { rows } = part;
        const firstShard = this.files.length - Number(linesBefore !== undefined);
        if (linesBefore === undefined)
            this.files.push(...part.files);
        for (const [position, column] of this.columns) {
            const [own, answers] = [part.columns.get(position), this.answers.get(position)];
            if (answers)
                answers.append(own, part.lists.get(position), rows);
            else
                column.append(own, rows);
        }
        for (const [at, { columns }] of this.scoreLists.entries())
            for (const [place, column] of columns)
                column.append(part.scoreLists[at].get(place), rows);
        for (const [at, [, packer]] of this.shownPackers.entries())
            packer.append(part.shown[at], rows);
        this.ids.append(part.ids);
        for (const position of part.singlePrecision)
            this.singlePrecision.add(position);
        const moved = (line) => line + (linesBefore ?? 0);
        for (const { firstRow, shard, lines, ...span } of part.spans) {
            const own = typeof lines === 'number' ? moved(lines) : lines.map(moved);
            this.spans.push({ ...span, firstRow: this.rows + firstRow, shard: firstShard + shard, lines: own });
        }
        this.rows += rows;
        (0,limits/* checkLineCount */._m)(this.files.at(-1), (this.rowsRead += part.rowsRead));
        this.refuseEarly(this.files.at(-1));
    }
    /** The truth decides, or else whatever the file has of the model's answers. */
    isTotal(cellAt, firstRow, place) {
        if (!this.notes)
            throw new errors/* UserError */.yo('bad-row', `${place} may be a total.`);
        const { truth, prediction } = this.plan;
        const readings = [...truth.flat(), ...(truth.flat().length > 0 ? [] : prediction.flat())].flatMap((position) => {
            const column = this.columns.get(position).finish();
            return column.kind === 'coded' ? [readClosingLabel(cellAt(position), column, firstRow)] : [];
        });
        if (readings.length === 0 || this.plan.separator !== undefined || readings.includes('data'))
            return false;
        if (readings.includes('unclear')) {
            throw new errors/* UserError */.yo('bad-row', `${place} starts like a total, and no other row has its label. Delete it if it is a total, or else move it up.`);
        }
        this.notes.push(`${place} is a total, and was left out.`);
        return true;
    }
    /** Where the first shard's columns are in this one. */
    lineUp({ name, columns }) {
        const { header } = this;
        const [ours, theirs] = [keysOf(header.names), keysOf(columns)];
        const positions = this.wanted.map((position) => {
            if (position >= header.names.length)
                return position - header.names.length + columns.length;
            return columns[position] === header.names[position] ? position : theirs.indexOf(ours[position]);
        });
        const lacking = this.wanted[positions.indexOf(-1)];
        const extra = columns.findIndex((column, position) => (0,collect_names/* hasKnownName */.LL)(column) && !ours.includes(theirs[position]));
        if (lacking === undefined && extra < 0)
            return positions;
        const shard = { ...header, file: name, names: columns };
        const difference = lacking === undefined
            ? `has a column ${(0,collect_header/* mention */.lE)(shard, extra)} that ${(0,prose/* quote */.hD)(header.file)} lacks`
            : `lacks the column ${(0,collect_header/* mention */.lE)(header, lacking)} that ${(0,prose/* quote */.hD)(header.file)} has`;
        throw (0,collect_header/* columnError */.fW)(shard, `it ${difference}. Shards need the same columns; name only the prediction files.`);
    }
    /** Stops a long read as soon as a limit is sure to be passed. */
    refuseEarly(file) {
        const { header, plan, columns } = this;
        const [truth, prediction] = [plan.truth.flat(), plan.prediction.flat()];
        const kindOf = (at) => (this.answers.get(at).lists?.finish() ?? columns.get(at)).kind;
        if (truth.length > 0 && truth.every((at) => kindOf(at) !== 'coded'))
            throw (0,limits/* tooManyClasses */.Kv)(file, (0,collect_header/* mention */.lE)(header, truth[0]));
        if (prediction.length > 0 && prediction.every((at) => kindOf(at) === 'text'))
            throw (0,limits/* tooManyClasses */.Kv)(file, (0,collect_header/* mention */.lE)(header, prediction[0]));
        for (const { lists } of this.answers.values())
            (0,limits/* checkListedLabels */.bD)(file, lists?.size ?? 0);
        const wide = [...plan.slices.values()].find((at) => columns.get(at).values.length > limits/* LIMITS */.b1.sliceValues);
        if (wide !== undefined)
            throw (0,limits/* tooManySlices */.rH)(file, (0,collect_header/* mention */.lE)(header, wide));
    }
}

// EXTERNAL MODULE: ./src/read/formats/index.ts + 7 modules
var formats = __webpack_require__(9491);
// EXTERNAL MODULE: ./src/read/formats/source.ts
var source = __webpack_require__(14414);
;// CONCATENATED MODULE: ./src/read/collect/label-columns.ts


function labelColumnNames({ labelColumns }) {
    return labelColumns.flatMap((label) => [label, `${label}_true`, `${label}_pred`]);
}
function withSuffix(header, labels, suffix) {
    const found = labels.map((label) => (0,collect_header/* findColumn */.kn)(header, 'label-columns', label + suffix));
    if (found.every((position) => position === undefined))
        return undefined;
    const lacking = labels[found.indexOf(undefined)];
    if (lacking !== undefined)
        throw (0,collect_header/* columnError */.fW)(header, `\`label-columns\` names ${(0,prose/* quote */.hD)(lacking)}, but there is no ${(0,prose/* quote */.hD)(lacking + suffix)}.`);
    if (new Set(found).size < found.length)
        throw (0,collect_header/* columnError */.fW)(header, '`label-columns` names one column twice.');
    return found;
}
function planLabelColumns(header, { labelColumns }, holds) {
    const named = (suffix) => withSuffix(header, labelColumns, suffix);
    if (holds === 'truth')
        return { truth: named('_true') ?? named('') ?? [], predicted: [] };
    const predicted = named('_pred');
    if (holds === 'predictions')
        return { truth: [], predicted: predicted ?? named('') ?? [] };
    // A column under the label's own name is whichever side has none with a suffix.
    return { truth: named('_true') ?? (predicted && named('')) ?? [], predicted: predicted ?? named('') ?? [] };
}

;// CONCATENATED MODULE: ./src/read/collect/path-columns.ts
// Columns that come from where a file lies: `#file`, and a folder's `key=value`. They follow the table's own.



const HIVE_NULL = '__HIVE_DEFAULT_PARTITION__';
/** Writers escape marks such as `/` as `%2F`. A stray `%` is itself. */
function unescaped(text) {
    return text.replace(/(%[\da-f]{2})+/gi, (escapes) => Buffer.from(escapes.replaceAll('%', ''), 'hex').toString());
}
function folderValue(file, column) {
    const pairs = file
        .split(/[/\\]/)
        .slice(0, -1)
        .map((folder) => /^([^=]+)=(.*)$/.exec(folder))
        .filter((pair) => pair !== null);
    const at = (0,collect_names/* columnsCalled */.nN)(column, pairs.map(([, key]) => unescaped(key))).at(-1);
    if (at === undefined || column.startsWith('#'))
        return undefined;
    return pairs[at][2] === HIVE_NULL ? '' : unescaped(pairs[at][2]);
}
/** Without the folder or archive that all the files share, so that a baseline in another place has the same names. */
function fileValue(name, files) {
    const first = files[0].name;
    if (files.length === 1 && name !== first)
        return name.slice(first.length + 1);
    const folders = [...first.matchAll(/[/\\]/g)].map(({ index }) => first.slice(0, index + 1));
    const shared = folders.findLast((folder) => files.every((file) => file.name.startsWith(folder))) ?? '';
    return name.slice(shared.length).replaceAll('\\', '/');
}
/** Those of the names in the settings that the table lacks and its path has. */
function pathColumnsOf({ name, columns }, given) {
    return [...new Set(given)].filter((column) => (0,collect_names/* columnsCalled */.nN)(column, columns).length === 0 &&
        (column === collect_names/* FILE_COLUMN */.EM || folderValue(name, column) !== undefined));
}
function withPathColumns(table, names, files) {
    if (names.length === 0)
        return table;
    const width = table.columns.length;
    const values = names.map((name) => {
        const value = name === collect_names/* FILE_COLUMN */.EM ? fileValue(table.name, files) : folderValue(table.name, name);
        if (value !== undefined)
            return value;
        throw new errors/* UserError */.yo('unclear-columns', `${(0,prose/* quote */.hD)(table.name)} is in no folder named ${(0,prose/* quote */.hD)(`${name}=…`)}, as the files before it are. Move it, or name only the others.`);
    });
    const own = (wanted) => {
        const positions = wanted.filter((position) => position < width);
        return positions.length > 0 ? positions : [0];
    };
    const filled = (wanted, batch) => {
        let next = 0;
        const repeated = (value) => new Array(batch.cells[0].length).fill(value);
        return { ...batch, cells: wanted.map((at) => (at < width ? batch.cells[next++] : repeated(values[at - width]))) };
    };
    const widened = (rows) => ({
        ...rows,
        async *batches(wanted, id) {
            for await (const batch of rows.batches(own(wanted), id))
                yield filled(wanted, batch);
        },
    });
    const { range: rangeOf } = table;
    return {
        ...widened(table),
        preview: async (wanted) => filled(wanted, await table.preview(own(wanted))),
        range: rangeOf && ((range) => widened(rangeOf(range))),
    };
}

;// CONCATENATED MODULE: ./src/read/collect/open-input.ts
// Opens an input as far as its first rows, from which it is decided what else to read.











const PREVIEW_ROWS = 1000;
function formatOptions(settings, notes) {
    const given = new Set([...(0,collect_header/* givenNames */.Sh)(settings), ...settings.labelColumns].filter((name) => name !== collect_names/* FILE_COLUMN */.EM).map(collect_names/* squash */.iw));
    const answerNames = [settings.truthColumn, settings.predictionColumn, settings.scoreColumn].filter((name) => name !== undefined);
    const { sliceBy, showColumns, where } = settings;
    return {
        picksByPosition: settings.truthColumn?.startsWith('#') === true,
        hasEmptyAnswers: settings.labelSeparator !== undefined && !(0,collect_header/* isNone */.$I)(settings.labelSeparator),
        notes,
        answerNames,
        settingNames: [...(0,collect_header/* givenNames */.Sh)(settings), ...sliceBy, ...showColumns, ...where.map(({ column }) => column)],
        lastPosition: Math.max(0, ...answerNames.map((name) => Number(/^#(\d+)$/.exec(name)?.[1] ?? 0))),
        givenNames: (0,collect_header/* givenNames */.Sh)(settings),
        isKnownName: (name) => name.length < collect_names/* LONGEST_NAME */.B6 && ((0,collect_names/* hasKnownName */.LL)(name) || (name !== '' && given.has((0,collect_names/* squash */.iw)(name)))),
    };
}
function noRowsIn(files) {
    const names = files.map(({ name }) => name);
    return `There are no rows in ${(0,prose/* quoteAll */._R)(names, 5)}.`;
}
async function* tablesWithRows(file, format) {
    for await (const table of (0,formats/* tablesIn */.N)((0,source/* sourceOf */.vz)(file), format))
        if (!table.isEmpty)
            yield table;
}
async function* widened(tables, input, header) {
    for await (const table of tables)
        yield withPathColumns(table, header.fromPath, input.files);
}
/** The tables with rows in one of the input's files. What is noted of them goes into `notes`. */
function tablesOf({ input, settings, header }, file, notes) {
    return widened(tablesWithRows(input.files[file], formatOptions(settings, notes)), input, header);
}
/** `#file` is the file of the predictions, so a truth file has none. */
async function openInput(input, settings, isTruthFile = false) {
    const notes = [...input.notes];
    const format = formatOptions(settings, notes);
    const mayBeInPath = format.settingNames.filter((name) => !format.answerNames.includes(name) && !(isTruthFile && name === collect_names/* FILE_COLUMN */.EM));
    for (const [firstFile, file] of input.files.entries()) {
        const tables = tablesWithRows(file, format);
        const { value: table } = await tables.next();
        if (!table)
            continue;
        const given = [...format.settingNames, ...labelColumnNames(settings)];
        const header = { file: table.name, names: table.columns, fromPath: pathColumnsOf(table, mayBeInPath), given };
        const first = withPathColumns(table, header.fromPath, input.files);
        const later = widened(tables, input, header);
        return { input, settings, notes, header, firstFile, first, later, close: () => tables.return() };
    }
    throw new errors/* UserError */.yo('no-rows', `${noRowsIn(input.files)} Check the step that writes the predictions.`);
}
/** The cells of some columns in the first rows that `where` keeps. */
async function previewCells({ first }, { where }, positions) {
    if (positions.length === 0)
        return [];
    const { cells, lines } = await first.preview([...where.map(({ position }) => position), ...positions]);
    const leading = cells.map((column) => Array.from({ length: Math.min(column.length, PREVIEW_ROWS) }, (_, row) => column[row]));
    const conditions = where.map((item, slot) => ({ ...item, slot }));
    return filterBatch({ cells: leading, lines }, conditions).cells.slice(where.length);
}
function asText(cells) {
    return Array.from(cells, (cell) => (0,table/* cellText */.Ie)(soleItem(cell)).trim());
}
async function preview(opened, plan, positions) {
    return (await previewCells(opened, plan, positions)).map(asText);
}

;// CONCATENATED MODULE: ./src/read/collect/shares.ts
// The work of reading one input, cut into shares that any thread can take: a range of a large file, or a whole shard.
// A share that fails in any way is only a hint. Its file is then read on from there in one piece, where a quoted line
// break misleads nothing and an error has its true line.




/** Large enough that opening and joining a share cost little, and small enough that all threads end together. */
const BYTES_A_SHARE = 1 << 21;
function sharesOf({ input, firstFile, first }) {
    return input.files.flatMap(({ size }, file) => {
        const count = file < firstFile ? 0 : first.range ? Math.max(1, Math.floor(size / BYTES_A_SHARE)) : 1;
        return Array.from({ length: count }, (_, index) => ({ file, index, count }));
    });
}
/** Enough for about so many rows. */
function roomFor(rows) {
    return Math.min(Math.ceil(1.2 * rows), limits/* LIMITS */.b1.lines / 4);
}
/** Takes shares from the board and reads them. */
class ShareReader {
    job;
    lastRows = 0;
    open;
    constructor(job) {
        this.job = job;
    }
    /** Undefined once none is left. */
    async next() {
        const { board, shares } = this.job;
        const share = Atomics.add(board, 0, 1);
        if (share >= shares.length)
            return undefined;
        const { file, index } = shares[share];
        try {
            const failedAt = Atomics.load(board, 1 + file);
            return { share, read: failedAt > 0 && failedAt <= index ? null : await this.read(shares[share]) };
        }
        catch (error) {
            if (!(error instanceof errors/* UserError */.yo))
                throw error;
            Atomics.store(board, 1 + file, index + 1);
            await this.close();
            return { share, read: null };
        }
    }
    async close() {
        await this.open?.tables.return();
        this.open = undefined;
    }
    async read({ file, index, count }) {
        const { header, plan, idText } = this.job;
        if (this.open?.file !== file) {
            await this.close();
            const notes = [];
            const tables = tablesOf(this.job, file, notes);
            this.open = { file, tables, notes, first: (await tables.next()).value ?? undefined };
        }
        const { tables, first, notes } = this.open;
        const collector = new Collector(header, plan, idText, null);
        const range = count > 1 ? first?.range?.({ from: index, to: index + 1, count, linesBefore: 0 }) : undefined;
        if (!first || (!range && index > 0))
            return { collected: null, lines: 0, notes: [] };
        collector.reserve(roomFor(this.lastRows));
        await collector.add({ ...first, batches: (range ?? first).batches }, false);
        if (!range)
            for await (const table of tables)
                await collector.add(table, false);
        this.lastRows = collector.rows;
        return { collected: collector.collected(), lines: range?.lines() ?? 0, notes: index === 0 ? notes : [] };
    }
}

;// CONCATENATED MODULE: ./src/read/collect/gather.ts




const WORTH_MEASURING = limits/* LIMITS */.b1.lines / 8;
/** Counting lines is far quicker than reading them, so an input that turns out large is measured before it fills the memory. */
async function measure(opened) {
    let lines = 0;
    for (const file of opened.input.files.keys()) {
        for await (const table of tablesOf(opened, file, []))
            (0,limits/* checkLineCount */._m)(table.name, (lines += ((await table.measure?.()) ?? 1) - 1));
    }
}
/** What each share held, in their order. This thread reads too, whenever the next one has not come in. */
async function* readsOf(job, crew) {
    const [helpers, own] = [crew?.(job), new ShareReader(job)];
    const early = new Map();
    try {
        for (const next of job.shares.keys()) {
            // Alone, one share is enough to tell how much room the rest needs.
            if (!helpers && next > 0)
                early.set(next, null);
            while (!early.has(next)) {
                const { share, read } = helpers?.take() ?? (await own.next()) ?? (await helpers.wait());
                early.set(share, read);
            }
            yield early.get(next);
            early.delete(next);
        }
    }
    finally {
        helpers?.dismiss();
        await own.close();
    }
}
/** The tables of a file, from one of its shares to its end. */
async function* tablesFrom(opened, share, linesBefore) {
    const { file, index, count } = share;
    async function* ofFirstFile() {
        yield opened.first;
        yield* opened.later;
    }
    for await (const table of file === opened.firstFile
        ? ofFirstFile()
        : tablesOf(opened, file, index > 0 ? [] : opened.notes)) {
        if (index === 0)
            yield table;
        else if (table.range)
            yield { ...table, batches: table.range({ from: index, to: count, count, linesBefore }).batches };
    }
}
async function gather(opened, plan, options) {
    const { input, settings, header, notes, firstFile } = opened;
    const { idText, crew, onProgress } = options;
    const collector = new Collector(header, plan, idText, notes);
    let measured;
    const afterRows = async () => {
        onProgress?.(collector.files.at(-1), collector.rowsRead);
        if (collector.rowsRead > WORTH_MEASURING)
            await (measured ??= measure(opened));
    };
    const shares = sharesOf(opened);
    const board = new Int32Array(new SharedArrayBuffer(4 * (1 + input.files.length)));
    const isShared = shares.length > 1 && input.files.every(({ content }) => !content);
    const reads = isShared ? readsOf({ input, settings, header, plan, idText, shares, board }, crew) : undefined;
    const empty = new Set(input.files);
    try {
        let [linesBefore, finishedFile] = [0, -1];
        for (const share of shares) {
            const read = (await reads?.next())?.value;
            if (share.file === finishedFile)
                continue;
            const [goesOn, tablesBefore] = [share.index > 0, collector.files.length];
            if (!goesOn)
                linesBefore = 0;
            if (!read) {
                for await (const table of tablesFrom(opened, share, linesBefore))
                    await collector.add(table, goesOn, afterRows);
                finishedFile = share.file;
            }
            else if (read.collected) {
                if (share.file !== firstFile)
                    notes.push(...read.notes);
                if (collector.rows === 0)
                    collector.reserve(roomFor(read.collected.rows * shares.length));
                collector.append(read.collected, goesOn ? linesBefore : undefined);
                linesBefore += read.lines;
                await afterRows();
            }
            if (collector.files.length > tablesBefore)
                empty.delete(input.files[share.file]);
        }
    }
    finally {
        await reads?.return();
    }
    if (empty.size > 0)
        notes.push(noRowsIn([...empty]));
    return collector;
}

// EXTERNAL MODULE: ./src/model/ids.ts
var model_ids = __webpack_require__(50995);
// EXTERNAL MODULE: ./src/read/spelling.ts
var spelling = __webpack_require__(3844);
;// CONCATENATED MODULE: ./src/read/collect/repeats.ts
// Splits a table that stacks several runs, and lines their rows up with those of the first.








const SAME_ROWS = 'Every repeat must predict the same rows. If these are folds, use `slice-by` instead.';
/** The rows of each repeat, in the file's order. Null for fewer than two repeats. */
function splitRepeats(collector) {
    const { header, plan } = collector;
    if (plan.repeat === undefined)
        return null;
    const column = collector.columns.get(plan.repeat).finish();
    const title = (0,collect_header/* mention */.lE)(header, plan.repeat);
    const spelled = column.kind === 'coded' ? (0,spelling/* spellColumn */.v)(column.values) : [];
    const names = [...new Set(spelled)];
    if (column.kind !== 'coded' || names.length > limits/* LIMITS */.b1.repeats) {
        throw new errors/* UserError */.yo('past-limit', `${(0,prose/* quote */.hD)(header.file)}: column ${title} goes past the limit of ${(0,prose/* whole */.WQ)(limits/* LIMITS */.b1.repeats)} repeats. Set \`repeat-column\` to the column that names each run.`);
    }
    const codes = (0,typed_arrays/* recode */.TJ)(column.codes, spelled.map((name) => names.indexOf(name)));
    const repeats = (0,typed_arrays/* rowsByCode */.Mb)(codes, names.length);
    if (names.includes('')) {
        const place = (0,model_place/* placeOf */.$)(collector, repeats[names.indexOf('')][0]);
        throw new errors/* UserError */.yo('bad-row', `${place}: the repeat in ${title} is missing. Fill it in.`);
    }
    return repeats.length > 1 ? repeats : null;
}
function requireSameSizes(collector, repeats) {
    const first = repeats[0];
    const other = repeats.find(({ length }) => length !== first.length);
    if (!other)
        return;
    throw new errors/* UserError */.yo('rows-differ', `${(0,model_place/* placeOf */.$)(collector, other[0])}: the repeat that starts here has ${(0,prose/* counted */.hS)(other.length, 'row')}, but the first has ${(0,prose/* whole */.WQ)(first.length)}. ${SAME_ROWS}`);
}
/** A repeat's rows in the order of the first's, or one of its rows whose id the first lacks. */
function lineUpByIds(first, own, rows) {
    if ((0,typed_arrays/* areEqual */.t7)(first.keys, own.keys)) {
        const lined = new Uint32Array(rows.length);
        for (let key = 0; key < rows.length; key++)
            lined[first.rows[key]] = rows[own.rows[key]];
        return lined;
    }
    const isShared = new Uint8Array(rows.length);
    (0,id_keys/* matchKeys */.qL)(own.keys, first.keys, (key) => (isShared[key] = 1));
    return rows[own.rows[isShared.indexOf(0)]];
}

;// CONCATENATED MODULE: ./src/read/collect/identify.ts
// Settles which row is which: checks the ids, and matches the rows of several repeats.




/** `rows` are those that the pair counts among, if not all. */
function duplicateAmong({ ids, spans }, [one, other], rows) {
    return (0,model_ids/* duplicateId */.zm)({ text: ids.packer.pages, spans }, rows ? [rows[one], rows[other]] : [one, other]);
}
/** An unnamed index, or a column shared with the truth file, is an id only if it proves to be one. */
function isTentative({ plan }) {
    return plan.idFrom === 'index' || plan.idFrom === 'sharing';
}
/** `builder` holds the ids of `rows`, or of all. */
function idsOf(collector, builder, defersSort, rows) {
    const { firstEmpty } = collector.ids.packer;
    if (firstEmpty !== undefined) {
        if (isTentative(collector))
            return null;
        throw new errors/* UserError */.yo('bad-id', `${(0,model_place/* placeOf */.$)(collector, firstEmpty)}: the id is missing. ${model_ids/* ID_ADVICE */.li}`);
    }
    // Ids that count the rows cannot repeat.
    const canWait = defersSort && (!isTentative(collector) || builder.isCounting());
    const unsorted = builder.unsorted(collector.spans);
    const ids = canWait ? unsorted : (0,model_ids/* trySorting */.V$)(unsorted);
    // Whoever names a column as the id says that its numbers stay with their rows.
    if (!Array.isArray(ids))
        return collector.plan.idFrom === 'setting' ? { ...ids, counting: false } : ids;
    if (isTentative(collector))
        return null;
    throw duplicateAmong(collector, ids, rows);
}
/** Null if the ids only number the lines of the whole table. */
function lineUp(collector, ids, repeats) {
    const lined = [repeats[0]];
    for (const rows of repeats.slice(1)) {
        if (collector.ids.areSameAt(rows, repeats[0])) {
            lined.push(rows);
            continue;
        }
        const own = collector.ids.sortedAt(rows);
        if (Array.isArray(own))
            throw duplicateAmong(collector, own, rows);
        const found = lineUpByIds(ids, own, rows);
        if (typeof found !== 'number')
            lined.push(found);
        else if (collector.ids.isCounting() && collector.plan.idFrom !== 'setting')
            return null;
        else
            throw new errors/* UserError */.yo('rows-differ', `${(0,model_place/* placeOf */.$)(collector, found)}: the first repeat lacks this id. ${SAME_ROWS}`);
    }
    return lined;
}
function identify(collector, defersSort) {
    const { idFrom } = collector.plan;
    const repeats = splitRepeats(collector);
    if (repeats)
        requireSameSizes(collector, repeats);
    if (idFrom === null)
        return { ids: null, repeats, keySequence: null };
    const builder = repeats ? collector.ids.only(repeats[0]) : collector.ids;
    const keySequence = idFrom === 'sharing' ? builder.sequence() : null;
    const ids = idsOf(collector, builder, defersSort && !repeats, repeats?.[0]);
    const lined = ids && repeats && lineUp(collector, (0,model_ids/* sortedIds */.mx)(ids), repeats);
    return { ids: repeats && !lined ? null : ids, repeats: lined ?? repeats, keySequence };
}

;// CONCATENATED MODULE: ./src/read/collect/dataset.ts
// Files → columns, before any column has a role.




async function collect(opened, plan, options) {
    const { header, notes } = opened;
    const collector = await gather(opened, plan, options);
    const { rows, rowsRead, columns, scoreLists, shown, singlePrecision, spans, files } = collector.collected();
    if (rows === 0) {
        throw new errors/* UserError */.yo('no-rows', plan.where.length > 0
            ? `\`where\` keeps none of the ${(0,prose/* counted */.hS)(rowsRead, 'row')} of ${(0,prose/* quoteAll */._R)(files, 5)}. Check its values.`
            : `There are no rows in ${(0,prose/* quoteAll */._R)(files, 5)}. Check the step that writes the predictions.`);
    }
    const lists = [...collector.answers].flatMap(([position, builder]) => {
        const column = builder.finishLists(header.file);
        return column ? [[position, column]] : [];
    });
    return {
        header,
        plan,
        rows,
        columns,
        lists: new Map(lists),
        scoreLists,
        singlePrecision,
        shown: new Map([...plan.shown.keys()].map((name, at) => [name, shown[at].pages])),
        ...identify(collector, options.defersSort),
        spans,
        files,
        notes,
    };
}

;// CONCATENATED MODULE: ./src/read/collect/plan.ts
// Decides from the header alone which columns could play each role, so that only those are read.




function givenColumn(header, role, given) {
    const position = (0,collect_header/* findColumn */.kn)(header, `${role}-column`, given);
    if (position === undefined)
        throw (0,collect_header/* noSuchColumn */.HK)(header, `${role}-column`, given);
    return position;
}
/** Columns that may be in the other file instead, so their absence is judged later. */
function optionalColumns(header, setting, given) {
    const entries = given.map((name) => [name, (0,collect_header/* findColumn */.kn)(header, setting, name)]);
    return new Map(entries.filter((entry) => entry[1] !== undefined));
}
function planId(header, { idColumn }, taken) {
    const none = { id: [], idFrom: null };
    if ((0,collect_header/* isNone */.$I)(idColumn[0]) || header.names.length === 1)
        return none;
    if (idColumn.length > 0)
        return { id: idColumn.map((given) => givenColumn(header, 'id', given)), idFrom: 'setting' };
    const named = (0,collect_names/* tiersFor */.D7)('id', header.names)[0].filter((position) => !taken.includes(position));
    if (named.length > 1)
        throw (0,collect_header/* ambiguous */.zs)(header, 'id', named);
    if (named.length === 1)
        return { id: named, idFrom: 'name' };
    const index = (0,collect_names/* findUnnamedIndex */.e9)(header.names);
    return index === undefined || taken.includes(index) ? none : { id: [index], idFrom: 'index' };
}
/** Like a slice, it may be in the other file instead. */
function planWeight(header, { weightColumn }, taken) {
    if (weightColumn !== undefined)
        return (0,collect_header/* isNone */.$I)(weightColumn) ? undefined : (0,collect_header/* findColumn */.kn)(header, 'weight-column', weightColumn);
    const named = (0,collect_names/* tiersFor */.D7)('weight', header.names)[0].filter((position) => !taken.includes(position));
    if (named.length > 1)
        throw (0,collect_header/* ambiguous */.zs)(header, 'weight', named);
    return named[0];
}
function separatorOf({ labelSeparator }) {
    if ((0,collect_header/* isNone */.$I)(labelSeparator))
        return undefined;
    return labelSeparator?.toLowerCase() === 'space' ? ' ' : labelSeparator;
}
function positiveScoreColumns(header, { positiveClass, caseSensitive }) {
    if (positiveClass === undefined)
        return [];
    const label = (0,model_labels/* spell */.lO)(positiveClass);
    const find = (0,collect_names/* classInName */.LK)([label, (0,model_labels/* asWholeNumber */.ZE)(label) ?? label], caseSensitive);
    return [...header.names.keys()].filter((position) => find(header.names[position]) !== undefined);
}
/** `sharedKey` is the column that joins this file to the other one. */
function planColumns(header, settings, holds, sharedKey) {
    const given = (role, name) => {
        if (name === undefined)
            return undefined;
        return (0,collect_header/* isNone */.$I)(name) && (role === 'score' || role === 'count') ? [] : [givenColumn(header, role, name)];
    };
    const chosen = {
        truth: holds === 'predictions' ? [] : given('truth', settings.truthColumn),
        prediction: holds === 'truth' ? [] : given('prediction', settings.predictionColumn),
        score: holds === 'truth' ? [] : given('score', settings.scoreColumn),
        count: holds === 'truth' ? [] : given('count', settings.countColumn),
    };
    const labelColumns = planLabelColumns(header, settings, holds);
    if (labelColumns.truth.length > 0)
        chosen.truth = [];
    if (labelColumns.predicted.length > 0)
        chosen.prediction = [];
    const { repeatColumn } = settings;
    const hasRepeats = repeatColumn !== undefined && !(0,collect_header/* isNone */.$I)(repeatColumn) && holds !== 'truth';
    const repeat = hasRepeats ? givenColumn(header, 'repeat', repeatColumn) : undefined;
    const named = [...Object.values(chosen), labelColumns.truth, labelColumns.predicted, repeat].flatMap((positions) => positions ?? []);
    const weight = planWeight(header, settings, named);
    const byName = weight === undefined ? named : [...named, weight];
    if (chosen.truth?.[0] !== undefined && chosen.truth[0] === chosen.prediction?.[0]) {
        throw (0,collect_header/* columnError */.fW)(header, '`truth-column` and `prediction-column` name the same column. Name two different ones.');
    }
    const ownId = planId(header, settings, byName);
    const { id, idFrom } = sharedKey === undefined ? ownId : { id: [sharedKey], idFrom: 'sharing' };
    const index = (0,collect_names/* findUnnamedIndex */.e9)(header.names);
    const free = (position) => ![byName, id, ownId.id].some((used) => used.includes(position));
    const rest = [...header.names.keys()].filter((position) => free(position) && position !== index);
    const tiers = (role) => chosen[role] ? [chosen[role]] : (0,collect_names/* tiersFor */.D7)(role, header.names).map((tier) => tier.filter(free));
    const filters = optionalColumns(header, 'where', settings.where.map(({ column }) => column));
    const plan = {
        truth: tiers('truth'),
        prediction: tiers('prediction'),
        scores: chosen.score ?? [...tiers('score').flat(), ...positiveScoreColumns(header, settings).filter(free)],
        count: chosen.count ?? (holds === 'both' && (idFrom === 'index' || idFrom === null) ? tiers('count').flat() : []),
        weight,
        repeat,
        labelColumns,
        id,
        idFrom,
        slices: optionalColumns(header, 'slice-by', settings.sliceBy),
        shown: optionalColumns(header, 'show-columns', settings.showColumns),
        where: settings.where.flatMap((item) => filters.has(item.column) ? [{ ...item, position: filters.get(item.column) }] : []),
        rest,
        classScores: [],
        scoreLists: [],
        labelPattern: settings.labelPattern,
        separator: separatorOf(settings),
    };
    // Beside a truth file, a lone column is what its file is for, whatever it is called.
    if (holds === 'truth' && !chosen.truth && rest.length === 1)
        plan.truth = [rest];
    if (holds === 'predictions' && !chosen.prediction && !chosen.score?.length && rest.length === 1)
        plan.prediction = [rest];
    return plan;
}

;// CONCATENATED MODULE: ./src/read/collect/score-plan.ts
// Where the predictions may have to come from scores, the first rows say which further columns can matter.








/** The columns named after a class seen so far, and all their like if no class lacks one: later rows may bring more. */
function classScoreColumns({ opened, plan }, seen, settings) {
    const { names } = opened.header;
    const classes = [...new Set([...seen, (0,model_labels/* spell */.lO)(settings.positiveClass ?? '')])].filter((label) => label !== '');
    const find = (0,collect_names/* classInName */.LK)(classes, settings.caseSensitive);
    const matches = new Map(plan.rest.map((position) => [position, find(names[position])]));
    const found = [...matches.values()].filter((match) => match !== undefined);
    const isFamily = new Set(found.map(({ code }) => code)).size >= new Set(seen).size - Number(seen.includes(''));
    const prefixes = new Set(isFamily ? found.map(({ prefix }) => prefix) : []);
    return plan.rest.filter((position) => matches.get(position) ?? (0,collect_names/* splitScoreName */.Mn)(names[position]).some(({ prefix }) => prefixes.has(prefix)));
}
/** The labels of the first rows. Each distinct cell is read once. */
async function previewLabels({ opened, plan }, positions) {
    const columns = await previewCells(opened, plan, positions);
    const labelsOf = (cells) => [...new Set(cells)].flatMap((cell) => labelsIn(cell, plan.separator));
    return columns.map((cells) => asText(matchLabels(labelsOf(cells), plan.labelPattern, opened.header.file)));
}
async function findScoreLists({ opened, plan }) {
    const candidates = [...new Set([...plan.scores, ...plan.prediction.flat()])].filter((at) => !opened.first.numeric?.includes(at));
    // Rows that `where` drops show a column's shape as well, and the first file may have no others.
    const columns = await previewCells(opened, { ...plan, where: [] }, candidates);
    return candidates.flatMap((position, at) => {
        const width = scoreListWidth(columns[at], !plan.scores.includes(position));
        return width === undefined ? [] : [{ position, width }];
    });
}
/**
 * `truth` is the file that holds the truth, which may be the same one. Beside predictions that stand, the scores of
 * all classes serve only the losses, and are read up to `mostScores` of them.
 */
async function planScores(file, truth, settings, mostScores) {
    const lists = await findScoreLists(file);
    const plain = (positions) => positions.filter((at) => !lists.some(({ position }) => position === at));
    const { prediction, scores, rest } = file.plan;
    const plan = { ...file.plan, prediction: prediction.map(plain), scores: plain(scores), rest: plain(rest) };
    const named = await previewLabels(file, plan.prediction.flat());
    const hasLabels = named.some((cells) => !cells.some((cell) => (0,read_numbers/* isFraction */.fU)((0,read_numbers/* parseNumber */.$J)(cell))));
    const labelsStand = hasLabels && settings.threshold === undefined;
    const positive = (0,model_labels/* looseSpelling */.B5)(settings.positiveClass ?? '');
    plan.scoreLists = lists.map((list) => ({
        ...list,
        kept: [...Array(list.width).keys()].filter((place) => !labelsStand || list.width <= Math.max(1, mostScores) || String(place) === positive),
    }));
    if (settings.scoreColumn !== undefined || (labelsStand && mostScores === 0))
        return { plan, classScores: [], previews: null };
    const [seen = settings.labelColumns] = await previewLabels(truth, truth.plan.truth.flat().slice(0, 1));
    const classScores = classScoreColumns({ ...file, plan }, (0,spelling/* spellColumn */.v)([...new Set(seen)]), settings);
    if (labelsStand)
        return { plan, classScores: classScores.length <= mostScores ? classScores : [], previews: null };
    if (settings.threshold !== undefined)
        return { plan, classScores, previews: null };
    const columns = await preview(file.opened, plan, plan.rest);
    return { plan, classScores, previews: new Map(plan.rest.map((position, at) => [position, columns[at]])) };
}

;// CONCATENATED MODULE: ./src/read/collect/shared-key.ts




/** By name, the columns that have no role but perhaps that of the id. */
function freeColumns({ opened: { header }, plan }) {
    const labels = ['truth', 'prediction'].flatMap((role) => (0,collect_names/* tiersFor */.D7)(role, header.names).flat());
    const used = new Set([...labels, ...plan.scores, ...plan.slices.values()]);
    const positions = [...plan.rest, ...(plan.idFrom === 'name' ? plan.id : [])].filter((at) => !used.has(at));
    return new Map(positions.map((at) => [(0,collect_names/* squash */.iw)(header.names[at]), at]).filter(([name]) => name !== ''));
}
/** The share of the cells that are distinct. Fractions are no ids. */
function uniqueness(cells) {
    return cells.some((cell) => (0,read_numbers/* isFraction */.fU)((0,read_numbers/* parseNumber */.$J)(cell))) ? 0 : new Set(cells).size / Math.max(1, cells.length);
}
async function previewOneRepeat({ opened, plan }, positions) {
    if (plan.repeat === undefined)
        return preview(opened, plan, positions);
    const [repeat = [], ...columns] = await preview(opened, plan, [plan.repeat, ...positions]);
    return columns.map((cells) => cells.filter((_, row) => repeat[row] === repeat[0]));
}
/** The key's position in each of the two files. Empty if they have ids, or share no key. */
async function findSharedKey(files, { idColumn }) {
    if (idColumn.length > 0 || files.every(({ plan }) => plan.idFrom === 'name'))
        return [];
    const free = files.map(freeColumns);
    const shared = [...free[0].keys()].filter((name) => free[1].has(name));
    let shares = shared.map(() => 1);
    for (const [at, { opened, plan }] of files.entries()) {
        // A file's last column besides the key holds its labels.
        if (opened.header.names.length < 2)
            return [];
        const columns = await previewOneRepeat({ opened, plan }, shared.map((name) => free[at].get(name)));
        shares = shares.map((share, column) => Math.min(share, uniqueness(columns[column])));
    }
    let names = shared.filter((_, column) => shares[column] === 1);
    // A key with a few repeats cannot join the files, but still shows whether they are in one order.
    if (names.length === 0)
        names = shared.filter((_, column) => shares[column] > 0.5).slice(0, 1);
    const isShown = (name) => files.some(({ plan }, at) => [...plan.shown.values()].includes(free[at].get(name)));
    if (names.length > 1 && !names.every(isShown))
        names = names.filter((name) => !isShown(name));
    if (names.length < 2)
        return names.flatMap((name) => free.map((columns) => columns.get(name)));
    const { header } = files[0].opened;
    throw (0,collect_header/* columnError */.fW)(header, `${(0,collect_header/* mentionAll */.m)(header, names.map((name) => free[0].get(name)))} could each join it to the truth file. Name one in \`id-column\`, or set that to \`none\` to join by position.`);
}

// EXTERNAL MODULE: ./src/read/files.ts
var files = __webpack_require__(21119);
;// CONCATENATED MODULE: ./src/read/roles/joined-labels.ts
// Recognises labels that were joined into one cell.


/** The mark by which a label seems to join others. A space or a comma is also common within one label. */
function joiningMark(label, classes) {
    if (classes.size === 0)
        return undefined;
    if (/^[01]( [01]){2,}$/.test(label))
        return ' ';
    const isClass = (part) => classes.has((0,model_labels/* spell */.lO)(part)) || classes.has(`[${part.trim()}]`);
    const inner = label.replace(/^\[(.*)\]$/s, '$1');
    const sureMarks = inner === label ? '|;' : '|;,';
    return ['|', ';', ',', '+', ' '].find((mark) => {
        const parts = inner.split(mark);
        return parts.length > 1 && (sureMarks.includes(mark) ? parts.some(isClass) : parts.every(isClass));
    });
}
function separatorAdvice(mark) {
    return `If the data is multi-label, set \`label-separator\` to ${(0,prose/* quote */.hD)(mark === ' ' ? 'space' : mark)}.`;
}

;// CONCATENATED MODULE: ./src/read/roles/choose.ts
// Checks the columns that have a fitting name against their values, and picks the truth and the prediction.







/** Past this many different fractions, a column is a measurement and not a set of codes. */
const MOST_FRACTIONAL_CODES = 100;
/** The distinct values that are numbers but not whole, if the column is one of numbers. */
function fractionsIn({ values }) {
    const present = values.filter((value) => !(0,read_numbers/* meansMissing */.rM)(value)).map(model_labels/* spell */.lO);
    const numbers = present.filter((value) => !Number.isNaN((0,read_numbers/* parseNumber */.$J)(value)));
    const fractions = numbers.filter((value) => (0,model_labels/* asWholeNumber */.ZE)(value) === undefined && !Number.isInteger((0,read_numbers/* parseNumber */.$J)(value)));
    return numbers.length === present.length || fractions.length * 2 > present.length ? fractions : [];
}
function holdsFractions(column, test) {
    if (column.kind !== 'coded')
        return column.kind === 'numbers' && column.numbers.some(read_numbers/* isFraction */.fU);
    const fractions = fractionsIn(column);
    return fractions.length > 0 && test(fractions, column);
}
function choose(data, role, tiers, fits, columnAt = (position) => data.columns.get(position)) {
    for (const tier of tiers) {
        const fitting = tier.filter(fits);
        if (fitting.length > 1)
            throw (0,collect_header/* ambiguous */.zs)(data.header, role, fitting);
        const [position] = fitting;
        if (position === undefined)
            continue;
        const column = columnAt(position);
        if (column.kind !== 'coded')
            throw (0,limits/* tooManyClasses */.Kv)(data.header.file, (0,collect_header/* mention */.lE)(data.header, position));
        return { position, column };
    }
    return undefined;
}
/** Gives a column its final codes. That is done in place, which spares a copy, unless it is a slice too. */
function relabel({ plan }, { column, position }, labels, table) {
    if ([...plan.slices.values()].includes(position))
        return (0,typed_arrays/* recode */.TJ)(column.codes, table);
    column.values = labels;
    return (0,typed_arrays/* lookUp */.TE)(column.codes, Uint16Array.from(table), column.codes);
}
/** For the report. */
function sourceName({ header }, { position, more }) {
    return (0,collect_header/* columnName */.uS)(header, position) + (more ? ` and ${(0,prose/* whole */.WQ)(more)} more` : '');
}
/** Codes such as 1.10 are labels. Probabilities and measurements are not. */
function chooseTruth(data, { truthColumn }) {
    const isMeasurement = (fractions, { values }) => fractions.every((value) => Math.abs((0,read_numbers/* parseNumber */.$J)(value)) < 1) ||
        (truthColumn === undefined && values.length > Math.min(MOST_FRACTIONAL_CODES, data.rows / 2));
    const chosen = choose(data, 'truth', data.plan.truth, (position) => !holdsFractions(data.columns.get(position), isMeasurement));
    const [first, ...others] = data.plan.truth.flat();
    if (!chosen) {
        const column = data.columns.get(first);
        const hasCommas = column.kind === 'coded' && column.values.some((value) => value.includes(','));
        throw (0,collect_header/* columnError */.fW)(data.header, `${(0,collect_header/* mention */.lE)(data.header, first)} holds fractions, so it is not the truth of a classifier. Set \`truth-column\` to the labels.${hasCommas ? ` ${separatorAdvice(',')}` : ''}`);
    }
    // A name such as `obs` also stands over the numbers of the rows.
    if (others.length > 0 && data.rows > 2 && chosen.column.values.length === data.rows)
        throw (0,collect_header/* ambiguous */.zs)(data.header, 'truth', [first, ...others]);
    return chosen;
}
function choosePrediction(data, truth) {
    const trueLabels = new Set(truth.values.map(model_labels/* spell */.lO));
    const isScore = (column) => holdsFractions(column, (fractions) => !fractions.some((value) => trueLabels.has(value)));
    const tiers = data.plan.prediction.map((tier) => tier.filter((position) => data.columns.get(position) !== truth));
    const scores = tiers.flat().filter((position) => isScore(data.columns.get(position)));
    return { chosen: choose(data, 'prediction', tiers, (position) => !scores.includes(position)), scores };
}

;// CONCATENATED MODULE: ./src/read/roles/label-sets.ts
// The ways to write a set of labels for each row, each brought to the form of a column of lists.









/** From one column for each label, in which a row that has the label is not zero. */
function listsOfFlags(labels, flags) {
    const rows = flags[0].length;
    const starts = new Uint32Array(rows + 1);
    for (const column of flags)
        for (let row = 0; row < rows; row++)
            if (column[row])
                starts[row + 1]++;
    for (let row = 0; row < rows; row++)
        starts[row + 1] += starts[row];
    const [codes, next] = [new Uint16Array(starts[rows]), starts.slice()];
    flags.forEach((column, code) => {
        for (let row = 0; row < rows; row++)
            if (column[row])
                codes[next[row]++] = code;
    });
    return { kind: 'coded', values: labels, codes, starts };
}
/** True and false are numbers here. NaN where a cell is none. */
function numbersOfLabel({ columns, rows }, position) {
    const column = columns.get(position);
    const spelled = column.kind === 'coded' ? { ...column, values: column.values.map(model_labels/* spell */.lO) } : column;
    return numbersIn(spelled) ?? new Float64Array(rows).fill(NaN);
}
function flagsIn(data, position) {
    const numbers = numbersOfLabel(data, position);
    const bad = numbers.findIndex((value) => value !== 0 && value !== 1);
    if (bad < 0)
        return new Uint16Array(numbers);
    throw new errors/* UserError */.yo('bad-label', `${(0,model_place/* placeOf */.$)(data, bad)}: the truth in ${(0,collect_header/* mention */.lE)(data.header, position)} is not 0 or 1. Correct it, or leave such rows out with \`where\`.`);
}
function sizeOf(starts, row) {
    return starts[row + 1] - starts[row];
}
function listsOfPlaces({ codes }, isOne, width) {
    const starts = new Uint32Array(codes.length / width + 1);
    const places = new Uint16Array(codes.length);
    let size = 0;
    for (let row = 0, at = 0; at < codes.length; starts[++row] = size)
        for (let place = 0; place < width; place++)
            if (isOne[codes[at++]])
                places[size++] = place;
    return { kind: 'coded', values: [...Array(width).keys()].map(String), codes: places.slice(0, size), starts };
}
/** Lists of 0 and 1 that all have one length say by position which labels a row has. */
function withoutIndicators(data, chosen) {
    const { column, position } = chosen;
    const digits = column.values.map((value) => (0,model_labels/* asWholeNumber */.ZE)((0,model_labels/* spell */.lO)(value)));
    if (digits.some((digit, code) => digit !== '0' && digit !== '1' && column.values[code] !== ''))
        return chosen;
    const sizes = (0,typed_arrays/* firstRows */.C)(data.rows).map((row) => sizeOf(column.starts, row));
    const width = sizes.find((size) => size > 2) ?? sizes[0];
    const odd = sizes.findIndex((size) => size !== width);
    if (width < 2 || (width === 2 && odd >= 0))
        return chosen;
    const title = (0,collect_header/* mention */.lE)(data.header, position);
    if (width === 2) {
        throw (0,collect_header/* columnError */.fW)(data.header, `each list in ${title} has two items of 0 or 1, which may be labels or may say by position which labels a row has. List the labels by name, or use \`label-columns\`.`);
    }
    const empty = column.codes.indexOf(digits.indexOf(undefined));
    if (odd < 0 && empty < 0) {
        const isOne = digits.map((digit) => digit === '1');
        return { position, width, column: listsOfPlaces(column, isOne, width) };
    }
    throw new errors/* UserError */.yo('bad-label', `${(0,model_place/* placeOf */.$)(data, odd < 0 ? Math.floor(empty / width) : odd)}: ${title} has lists of 0 and 1, and this one does not have ${(0,prose/* whole */.WQ)(width)} of them as others do. Write one for each label.`);
}
/** The tags of a sentence's tokens come as lists too, but their order counts. */
function refuseSequences(data, { column: { codes, starts, values }, position }) {
    const sample = [...(0,typed_arrays/* firstRows */.C)(Math.min(data.rows, 1000))].map((row) => codes.subarray(starts[row], starts[row + 1]));
    const repeating = sample.filter((items) => new Set(items).size < items.length).length;
    const title = (0,collect_header/* mention */.lE)(data.header, position);
    if (repeating * 2 > sample.length)
        throw (0,collect_header/* columnError */.fW)(data.header, `most lists in ${title} repeat a label, so they are no sets. Write a row for each item.`);
    if (values.some((value) => (0,read_numbers/* isFraction */.fU)((0,read_numbers/* parseNumber */.$J)(value)) && Math.abs((0,read_numbers/* parseNumber */.$J)(value)) < 1))
        throw (0,collect_header/* columnError */.fW)(data.header, `${title} lists fractions, so it is not the truth. Set \`truth-column\` to the labels.`);
}
function listsAt({ lists, columns, rows }, position) {
    const column = lists.get(position) ?? columns.get(position);
    return column.kind === 'coded' ? { starts: (0,typed_arrays/* firstRows */.C)(rows + 1), ...column } : column;
}
/** Undefined if the truth has one label a row. */
function chooseTruthSets(data, { labelColumns }) {
    const { truth } = data.plan.labelColumns;
    if (truth.length > 0) {
        const flags = truth.map((position) => flagsIn(data, position));
        return { position: truth[0], more: truth.length - 1, column: listsOfFlags(labelColumns, flags) };
    }
    const isDeclared = labelColumns.length > 0;
    if (!isDeclared && !data.plan.truth.find((tier) => tier.length > 0).some((at) => data.lists.has(at)))
        return undefined;
    const columnAt = (position) => listsAt(data, position);
    const chosen = withoutIndicators(data, choose(data, 'truth', data.plan.truth, () => true, columnAt));
    refuseSequences(data, chosen);
    return chosen;
}
function choosePredictedSets(data, truthData, truth) {
    const isFree = (position) => data !== truthData || position !== truth.position;
    const listed = choose(data, 'prediction', data.plan.prediction, isFree, (position) => listsAt(data, position));
    const chosen = listed && withoutIndicators(data, listed);
    if (chosen?.width === undefined || truth.width === undefined || chosen.width === truth.width)
        return { chosen, scores: [] };
    throw (0,collect_header/* columnError */.fW)(data.header, `the lists in ${(0,collect_header/* mention */.lE)(data.header, chosen.position)} have ${(0,prose/* whole */.WQ)(chosen.width)} items, but the truth's have ${(0,prose/* whole */.WQ)(truth.width)}. Write one for each label.`);
}

;// CONCATENATED MODULE: ./src/read/roles/truth-file.ts
// Lines a separate truth file up with the predictions.








const MUST_MATCH = 'Both files must have the same rows, after any `where`.';
/** With repeats, the rows of one. */
function truth_file_sizeOf({ rows, repeats }) {
    return repeats?.[0].length ?? rows;
}
/** For each row of `data`, the row of `other` with its id. */
function rowsIn(other, data) {
    const [ids, otherIds] = [(0,model_ids/* sortedIds */.mx)(data.ids), (0,model_ids/* sortedIds */.mx)(other.ids)];
    const rows = new Uint32Array(truth_file_sizeOf(data)).fill(other.rows);
    (0,id_keys/* matchKeys */.qL)(ids.keys, otherIds.keys, (key, match) => (rows[ids.rows[key]] = otherIds.rows[match]));
    const lonely = rows.indexOf(other.rows);
    if (lonely < 0)
        return rows;
    throw new errors/* UserError */.yo('rows-differ', `${(0,model_place/* placeOf */.$)(data, data.repeats?.[0][lonely] ?? lonely)}: this id is not in ${(0,prose/* quote */.hD)(other.header.file)}. ${MUST_MATCH} ${(0,prose/* sensitive */.LS)(`The id is ${(0,prose/* quote */.hD)((0,packed_text/* textAt */.$6)(ids.text, lonely))}.`)}`);
}
function joinById(data, truthData) {
    const truthRows = rowsIn(truthData, data);
    if (truthData.rows > truth_file_sizeOf(data))
        rowsIn(data, truthData);
    if (data.ids.checksum === truthData.ids.checksum)
        return truthRows;
    throw new errors/* UserError */.yo('bad-id', `${(0,prose/* quote */.hD)(data.header.file)} and ${(0,prose/* quote */.hD)(truthData.header.file)} have different ids that share a 64-bit hash. ${MUST_MATCH}`);
}
function inSameOrder(a, b) {
    return a.checksum === b.checksum && (0,typed_arrays/* areEqual */.t7)((0,model_ids/* sortedIds */.mx)(a).rows, (0,model_ids/* sortedIds */.mx)(b).rows);
}
/** Two files of one column whose unknown headings were both taken for rows still have the same length. */
function startsWithHeading({ header }, { column: { codes, values } }) {
    const sizes = (0,typed_arrays/* countCodes */.wA)(codes, values.length, null);
    return header.names.join() === '' && values.length > 2 && sizes[0] === 1 && sizes.lastIndexOf(1) === 0;
}
function checkPositions(data, truthData, truthColumn) {
    const [ours, theirs] = [(0,prose/* quote */.hD)(data.header.file), (0,prose/* quote */.hD)(truthData.header.file)];
    if (truth_file_sizeOf(data) !== truthData.rows) {
        throw new errors/* UserError */.yo('rows-differ', `${ours} has ${(0,prose/* counted */.hS)(truth_file_sizeOf(data), 'row')}${data.repeats ? ' in each repeat' : ''} but ${theirs} has ${(0,prose/* counted */.hS)(truthData.rows, 'row')}. ${MUST_MATCH}`);
    }
    if (data.header.names.join() === '' && startsWithHeading(truthData, truthColumn)) {
        throw new errors/* UserError */.yo('unclear-columns', `${(0,model_place/* placeOf */.$)(truthData, 0)}: this could be a header or the only row of a class. Start the file with the name \`y_true\`, and ${ours} with \`y_pred\`.`);
    }
    if (data.keySequence !== truthData.keySequence) {
        throw new errors/* UserError */.yo('bad-id', `${ours} and ${theirs} both have ${(0,collect_header/* mention */.lE)(data.header, data.plan.id[0])}, in different orders, but it is not unique. Give every row an id of its own, or set \`id-column\` to \`none\` to join by position.`);
    }
    // An index may be the row's identity or just its old position, and the two readings give different results.
    const [ids, truthIds] = [data.ids, truthData.ids];
    if (!ids || !truthIds || inSameOrder(ids, truthIds))
        return;
    const indexes = [data, truthData].filter(({ plan }) => plan.idFrom === 'index');
    if (indexes.length === 1 && indexes[0].ids.counting && ids.checksum !== truthIds.checksum)
        return;
    throw new errors/* UserError */.yo('unclear-columns', `The unnamed index differs between ${ours} and ${theirs}. Set \`id-column\` to \`#1\` to join on it, or to \`none\` to join by position.`);
}
/** From the truth's rows for the first repeat to those for all. */
function forAllRepeats({ rows, repeats }, truthRows) {
    if (!repeats)
        return truthRows;
    const all = new Uint32Array(rows);
    for (const own of repeats)
        for (let row = 0; row < own.length; row++)
            all[own[row]] = truthRows?.[row] ?? row;
    return all;
}
function joinTruthFile(data, truthData, truthColumn) {
    const joined = `${(0,prose/* quote */.hD)(data.header.file)} and ${(0,prose/* quote */.hD)(truthData.header.file)} were joined by`;
    if ([data, truthData].every(({ ids, plan }) => ids && plan.idFrom !== 'index')) {
        const key = (0,prose/* listOf */.c3)(data.plan.id.map((position) => (0,collect_header/* mention */.lE)(data.header, position)));
        return { truthRows: forAllRepeats(data, joinById(data, truthData)), isById: true, note: `${joined} ${key}.` };
    }
    checkPositions(data, truthData, truthColumn);
    return {
        truthRows: forAllRepeats(data, null),
        isById: false,
        note: `${joined} position, so their rows must be in the same order.`,
    };
}

// EXTERNAL MODULE: ./src/model/rows.ts
var model_rows = __webpack_require__(73916);
;// CONCATENATED MODULE: ./src/read/roles/truth.ts
// The truth column → its classes and a code for each row.















/** What PyTorch and Hugging Face write for a row that is not to be scored. */
const IGNORE_INDEX = '-100';
/** As PyTorch, NumPy and R print one. */
const PRINTED_LIST = /^((tensor|array)\(\[|(c|list)\(["\d][^,]*,)/;
/** Why a cell cannot be a label at all. */
function shapeProblem(label) {
    if (label === table/* OBJECT_CELL */.xl)
        return 'is an object. Name the field inside it with a dotted path.';
    const inner = /^[[({](.*)[\])}]$/.exec(label)?.[1]?.trim();
    const isList = label === table/* LIST_CELL */.ep ||
        PRINTED_LIST.test(label) ||
        (inner !== undefined && (/^(['"]|$)/.test(inner) || (/^[-\d.,\s]+$/.test(inner) && /[,\s]/.test(inner))));
    return isList
        ? 'is a list where one label belongs. For multi-label data, write plain lists, such as `["a", "b"]`. If every truth has one label, also set `label-separator`.'
        : undefined;
}
function joinedProblem(mark) {
    return `joins other labels. ${separatorAdvice(mark)} If this is one label, set it to \`none\`.`;
}
/** Within a proper list, a space, a comma or a plus is part of a label. */
function listedProblem(label, mark) {
    if (/^\[["']/.test(label))
        return 'is a list that is cut off or wrongly quoted. Write it as `["a", "b"]`.';
    const isJoined = mark !== undefined && ('|;'.includes(mark) || label.startsWith('['));
    return isJoined ? joinedProblem(mark) : shapeProblem(label);
}
/** `classes` are those that a label may not join. */
function truthProblem(label, classes, otherColumns, isListed) {
    if (label === '')
        return 'is missing. Fill it in, or leave such rows out with `where`.';
    if (label.includes('\n'))
        return 'spans several lines. Look for an open quote.';
    if (otherColumns.has((0,collect_names/* squash */.iw)(label)))
        return "is a column's name. Pass shards as separate files instead of joining them.";
    const mark = joiningMark(label, classes);
    if (isListed)
        return listedProblem(label, mark);
    return mark === undefined ? shapeProblem(label) : joinedProblem(mark);
}
/** Weka writes a missing class as `?` or `1:?`. Among other marks, a question mark is a class. */
function withoutUnknowns(cells) {
    if (cells.some((cell) => /^[.,!]$/.test(cell.trim())))
        return cells;
    return cells.map((cell) => (/^(\d+:)?\?$/.test(cell.trim()) ? '' : cell));
}
/** A column that was picked by position may have no heading at all. `given` is its setting. */
function refuseLabelAsHeading({ header }, { position }, given, classes) {
    const heading = given?.startsWith('#') ? (0,model_labels/* spell */.lO)(header.names[position]) : '';
    if (heading === '' || (!classes.includes(heading) && (0,model_labels/* asWholeNumber */.ZE)(heading) === undefined))
        return;
    throw new errors/* UserError */.yo('unclear-columns', `${(0,prose/* quote */.hD)(header.file)}: the first row was taken for a header, but it holds a label. Add a header, such as \`y_true,y_pred\`. If it is one and comes again further down, remove the repeats.`);
}
/** In a file without a header, a first row whose two labels are in no other row may be a header after all. */
function refuseHeadingAsLabel(data, truth, prediction) {
    const startsAlone = ({ column: { codes } }) => codes.lastIndexOf(codes[0]) === 0;
    const isDoubtful = data.header.names.join('') === '' && data.plan.count.length === 0 && truth.column.values.length > 2;
    if (!isDoubtful || !prediction || ![truth, prediction].every(startsAlone))
        return;
    throw new errors/* UserError */.yo('bad-label', `${(0,model_place/* placeOf */.$)(data, 0)}: this could be a header or the only row of a class. Start the file with names such as \`y_true,y_pred\`.`);
}
/** `counts` lets a line with a count of zero make no class. */
function readTruth(data, chosen, counts, settings) {
    const { column, position } = chosen;
    const title = (0,collect_header/* mention */.lE)(data.header, position);
    const spelled = (0,spelling/* spellColumn */.v)(withoutUnknowns(column.values));
    const sizeOf = new Map();
    (0,typed_arrays/* countCodes */.wA)(column.codes, spelled.length, counts).forEach((size, value) => {
        if (size > 0)
            sizeOf.set(spelled[value], (sizeOf.get(spelled[value]) ?? 0) + size);
    });
    if (column.starts)
        sizeOf.delete('');
    if (sizeOf.size === 0)
        throw (0,collect_header/* columnError */.fW)(data.header, `no row of ${title} has a label. Check the truth.`);
    // A row counts once, however many runs predict it.
    for (const [label, size] of sizeOf)
        sizeOf.set(label, Math.ceil(size / (data.repeats?.length ?? 1)));
    const classes = new Set(sizeOf.keys());
    const joinable = settings.labelSeparator === undefined ? classes : new Set();
    if (classes.size > limits/* LIMITS */.b1.classes)
        throw (0,limits/* tooManyClasses */.Kv)(data.header.file, title);
    const place = (label) => (0,model_place/* placeOf */.$)(data, rowOf(column, column.codes.indexOf(spelled.indexOf(label))));
    const show = (label) => sizeOf.get(label) >= model_rows/* ENOUGH_ROWS */.hf ? (0,prose/* quote */.hD)(label) : (0,prose/* sensitive */.LS)((0,prose/* quote */.hD)(label), 'a rare spelling');
    refuseLabelAsHeading(data, chosen, settings.truthColumn, [...classes]);
    // A second header in another order or spelling would otherwise become a class.
    const labelColumns = [...data.plan.truth.flat(), ...data.plan.prediction.flat()].map((at) => data.header.names[at]);
    const headerWords = new Set(labelColumns.filter((name) => /pred|.true|true.|truth/i.test(name)).map(collect_names/* squash */.iw));
    const folded = new Map();
    // An empty cell comes last, because among joined labels it is no fault.
    for (const label of [...classes].sort((a, b) => Number(a === '') - Number(b === ''))) {
        const problem = truthProblem(label, joinable, headerWords, column.starts !== undefined);
        if (problem !== undefined)
            throw new errors/* UserError */.yo('bad-label', `${place(label)}: the truth in ${title} ${problem}`);
        const twin = folded.get(label.toLowerCase());
        if (twin !== undefined && !settings.caseSensitive) {
            throw new errors/* UserError */.yo('bad-label', `${place(label)}: the truth has both ${show(twin)} and ${show(label)}. Spell them alike, or set \`case-sensitive\` if they are different classes.`);
        }
        folded.set(label.toLowerCase(), label);
    }
    const labels = ['', ...[...classes].sort(model_labels/* byLabel */.qr)];
    const codeOf = new Map(labels.map((label, code) => [label, code]));
    const codes = relabel(data, chosen, labels, spelled.map((label) => codeOf.get(label) ?? model_rows/* NO_ANSWER */.Dn));
    const sizes = Float64Array.from(labels, (label) => sizeOf.get(label) ?? 0);
    return { labels, codes: column.starts ? (0,columns_labels/* setsOf */.Nc)(column.starts, codes) : codes, sizes };
}
/** `answers` are the labels that the model gave. */
function refuseIgnoreIndex(data, { column, position }, truth, answers) {
    if (!truth.labels.includes(IGNORE_INDEX) || answers.includes(IGNORE_INDEX))
        return;
    const row = rowOf(column, column.codes.indexOf((0,spelling/* spellColumn */.v)(column.values).indexOf(IGNORE_INDEX)));
    const condition = (name) => (0,prose/* quote */.hD)(`${name}!=${IGNORE_INDEX}`);
    throw new errors/* UserError */.yo('bad-label', `${(0,model_place/* placeOf */.$)(data, row)}: the truth is ${IGNORE_INDEX}, which is never predicted, and usually marks a row to ignore. Leave such rows out by setting \`where\` to ${(0,prose/* sensitive */.LS)(condition((0,collect_header/* columnName */.uS)(data.header, position)), condition(`#${position + 1}`))}.`);
}

;// CONCATENATED MODULE: ./src/read/read-tables.ts
// Files → the columns of the predictions and of the truth, joined row by row.













/** Each score for a class takes 8 bytes a row, so many are read only for a metric that needs them. */
const SCORES_FOR_LATER = 20;
/** In bytes. Past this, naming the rows that were removed or relabelled is not worth the memory. */
const NAMES_ALL_UP_TO = 5_000_000;
async function planFiles(inputs, settings) {
    const holds = inputs.length > 1 ? ['predictions', 'truth'] : ['both'];
    const planWith = (keys) => inputs.map((opened, at) => ({ opened, plan: planColumns(opened.header, settings, holds[at], keys[at]) }));
    const files = planWith(inputs.length > 1 ? await findSharedKey(planWith([]), settings) : []);
    const [first, last] = [files[0], files.at(-1)];
    const { truth } = last.plan.labelColumns;
    const { predicted } = first.plan.labelColumns;
    const [label] = settings.labelColumns;
    if (label !== undefined && truth.length + predicted.length === 0) {
        throw (0,collect_header/* columnError */.fW)(first.opened.header, `\`label-columns\` names ${(0,prose/* quote */.hD)(label)}, but no column has that name, alone or with \`_true\` or \`_pred\` after it.`);
    }
    if ([truth, last.plan.truth].flat(2).length === 0) {
        throw (0,collect_header/* columnError */.fW)(last.opened.header, 'no column has a name for the truth, such as `y_true`. Set `truth-column` and `prediction-column`, or `truth-file`.');
    }
    if (first !== last &&
        [predicted, first.plan.prediction.flat(), first.plan.scores, first.plan.rest].flat().length === 0)
        throw (0,collect_header/* columnError */.fW)(first.opened.header, 'no column holds predictions. Set `prediction-column`.');
    return files;
}
function idTextFor({ input, settings, onlyCompares }, { isBaseline }) {
    if ((0,files/* sizeOf */.$d)(input) < NAMES_ALL_UP_TO)
        return 'all';
    if (isBaseline)
        return 'none';
    const cellsDecide = settings.threshold === undefined && settings.labelMap.length === 0;
    return cellsDecide && (onlyCompares || !settings.rowDetails) ? 'wrong' : 'all';
}
async function readOpened(inputs, request, options) {
    const settings = options.fit?.(inputs.map(({ header }) => header)) ?? request.settings;
    const [file, truthFile] = (await planFiles(inputs, settings));
    const mostScores = (0,parse/* probabilityMetric */.WC)(settings) ? Infinity : request.isForLater ? SCORES_FOR_LATER : 0;
    const { plan, classScores, previews } = await planScores(file, truthFile ?? file, settings, mostScores);
    const idText = truthFile || plan.repeat !== undefined ? 'all' : idTextFor(request, options);
    const collecting = { ...request, idText, defersSort: !truthFile };
    const data = await collect(file.opened, { ...plan, classScores }, collecting);
    const truthData = truthFile ? await collect(truthFile.opened, truthFile.plan, collecting) : data;
    const sets = chooseTruthSets(truthData, settings);
    const truthColumn = sets ?? chooseTruth(truthData, settings);
    const prediction = sets ? choosePredictedSets(data, truthData, sets) : choosePrediction(data, truthColumn.column);
    const isOneFile = request.truthInput?.files[0]?.path === request.input.files[0].path;
    if (isOneFile && (prediction.chosen?.position ?? plan.labelColumns.predicted[0]) === truthColumn.position)
        throw (0,collect_header/* columnError */.fW)(data.header, 'one column is both the predictions and the `truth-file`. Name two different files.');
    if (!truthFile && !sets)
        refuseHeadingAsLabel(data, truthColumn, prediction.chosen);
    const join = truthFile ? joinTruthFile(data, truthData, truthColumn) : null;
    return { data, truthData, join, truthColumn, prediction, previews, settings };
}
async function readTables(request, options = {}) {
    const inputs = [];
    try {
        for (const input of [request.input, request.truthInput])
            if (input)
                inputs.push(await openInput(input, request.settings, inputs.length > 0));
        return await readOpened(inputs, request, options);
    }
    finally {
        for (const { close } of inputs)
            await close();
    }
}

;// CONCATENATED MODULE: ./src/read/roles/count-table.ts
// A table in which each line stands for many rows, as GROUP BY writes it.





/** The first row that holds no count. In `1,000` and `1.000` the mark could be of thousands or of decimals. */
function firstBadCount(column, numbers) {
    if (numbers === null)
        return 0;
    const isAmbiguous = (row) => column.kind === 'coded' && /^\s*[1-9]\d{0,2}[.,]\d{3}\s*$/.test(column.values[column.codes[row]]);
    return numbers.findIndex((value, row) => !Number.isSafeInteger(value) || value < 0 || isAmbiguous(row));
}
/** Each shard is its own table, so that the jobs of a matrix can each write one. */
function repeatsCombination(data, positions) {
    const columns = positions.map((position) => data.columns.get(position));
    const seen = new Set();
    return data.spans.some(({ firstRow, shard }, at) => {
        for (let row = firstRow; row < (data.spans[at + 1]?.firstRow ?? data.rows); row++) {
            const combination = [shard, ...columns.map(({ codes }) => codes[row])].join();
            if (seen.has(combination))
                return true;
            seen.add(combination);
        }
        return false;
    });
}
/** `labelled` are the positions of the truth and the prediction. */
function readCounts(data, labelled, { countColumn }) {
    const { weight, repeat } = data.plan;
    const grouped = [...labelled, ...data.plan.slices.values(), ...[repeat ?? []].flat()];
    const candidates = data.plan.count.filter((position) => !grouped.includes(position));
    const bare = data.header.names.every((name, at) => grouped.includes(at) ||
        candidates.includes(at) ||
        at === weight ||
        at === (0,collect_names/* findUnnamedIndex */.e9)(data.header.names) ||
        name === '');
    const found = candidates.flatMap((position) => {
        const column = data.columns.get(position);
        const numbers = numbersIn(column);
        const bad = firstBadCount(column, numbers);
        if (bad < 0)
            return [{ position, counts: numbers }];
        // Taking a count table for single rows would give wrong numbers in silence.
        const hasFigures = numbers !== null || (column.kind === 'coded' && column.values.some((value) => /^\s*\d/.test(value)));
        if (countColumn === undefined && !(bare && candidates.length === 1 && hasFigures))
            return [];
        throw new errors/* UserError */.yo('bad-count', `${(0,model_place/* placeOf */.$)(data, bad)}: the count in ${(0,collect_header/* mention */.lE)(data.header, position)} is not a plain whole number. Write it in digits alone, or set \`count-column\` to \`none\`.`);
    });
    const [counts] = found;
    if (!counts)
        return null;
    if (found.length > 1)
        throw (0,collect_header/* ambiguous */.zs)(data.header, 'count', found.map(({ position }) => position));
    if (countColumn === undefined && (!bare || repeatsCombination(data, grouped))) {
        throw (0,collect_header/* columnError */.fW)(data.header, `${(0,collect_header/* mention */.lE)(data.header, counts.position)} may say how many rows each line stands for, or be a feature. Set \`count-column\` to its name, or to \`none\`.`);
    }
    const total = counts.counts.reduce((sum, count) => sum + count, 0);
    if (total === 0 || total > 1e12) {
        throw (0,collect_header/* columnError */.fW)(data.header, `the counts in ${(0,collect_header/* mention */.lE)(data.header, counts.position)} must add up to between one and a trillion rows.`);
    }
    return counts;
}

// EXTERNAL MODULE: ./src/model/run.ts
var run = __webpack_require__(56092);
;// CONCATENATED MODULE: ./src/read/roles/predictions.ts
// The prediction column → codes that agree with the truth's.















/** Gives rows that are coded by `names` the truth's codes. A name that no row has makes no label. `own` is their column, if its codes can go. */
function encodeAnswers(names, codes, context, own) {
    const { data, truth, counts, settings } = context;
    const find = (0,model_labels/* labelFinder */.$x)(truth.labels, settings.caseSensitive);
    const sizes = (0,typed_arrays/* countCodes */.wA)(codes, names.length, counts?.counts ?? null);
    const others = [...new Set(names.filter((name, at) => sizes[at] > 0 && find(name) === undefined))].sort(model_labels/* byLabel */.qr);
    const otherCodes = new Map(others.map((name, at) => [name, truth.labels.length + at]));
    const table = names.map((name) => find(name) ?? otherCodes.get(name) ?? model_rows/* NO_ANSWER */.Dn);
    const labels = [...truth.labels, ...others];
    const used = new Set(table.filter((code, at) => code !== model_rows/* NO_ANSWER */.Dn && sizes[at] > 0));
    return {
        labels,
        codes: own ? relabel(data, own, labels, table) : (0,typed_arrays/* recode */.TJ)(codes, table),
        given: labels.filter((_, code) => used.has(code)),
    };
}
function applyLabelMap(names, { labelMap, caseSensitive }) {
    const sources = labelMap.map(({ from }) => (0,model_labels/* spell */.lO)(from));
    const find = (0,model_labels/* labelFinder */.$x)(sources.map((from) => (names.includes(from) ? from : ((0,model_labels/* asWholeNumber */.ZE)(from) ?? from))), caseSensitive);
    return names.map((name) => {
        const entry = name === '' ? undefined : find(name);
        return entry === undefined ? name : (0,model_labels/* spell */.lO)(labelMap[entry].to);
    });
}
function checkAgreement(title, { labels, given: answers }, { data, truth }) {
    if (labels.length - 1 > limits/* LIMITS */.b1.classes)
        throw (0,limits/* tooManyClasses */.Kv)(data.header.file, title);
    const shared = answers.length - (labels.length - truth.labels.length);
    if (shared > 1 || (shared === 1 && !(truth.labels.length === 3 && answers.length === 2)))
        return;
    const subject = `${(0,prose/* quote */.hD)(data.header.file)}: the predictions in ${title}`;
    if (answers.length === 0)
        throw new errors/* UserError */.yo('bad-label', `${subject} are all missing. Check the step that writes them.`);
    throw new errors/* UserError */.yo('bad-label', `${subject} share ${shared === 0 ? 'no label' : 'only one label'} with the truth, which has ${(0,model_labels/* listClasses */.tD)(truth.labels, truth.sizes)}. Translate them with \`label-map\`, as \`from=to\`. ${(0,prose/* sensitive */.LS)(`The predictions are ${(0,prose/* quoteAll */._R)(answers)}.`)}`);
}
function encodeColumn(chosen, context, isFinal = false) {
    const { column, position } = chosen;
    const { data, truth, settings } = context;
    const truthIsNumbers = truth.labels.slice(1).every((label) => (0,model_labels/* asWholeNumber */.ZE)(label) !== undefined);
    const names = (0,spelling/* spellColumn */.v)(column.values).map((name) => (truthIsNumbers && (0,read_numbers/* meansMissing */.rM)(name) ? '' : name));
    // A language model may now and then answer with something like a list; that is only a wrong answer.
    const nested = column.codes.length > 0 && names.every(shapeProblem)
        ? 0
        : names.findIndex((name) => name === table/* LIST_CELL */.ep || name === table/* OBJECT_CELL */.xl);
    if (nested >= 0) {
        throw new errors/* UserError */.yo('bad-label', `${(0,model_place/* placeOf */.$)(data, rowOf(column, column.codes.indexOf(nested)))}: the prediction in ${(0,collect_header/* mention */.lE)(data.header, position)} ${shapeProblem(names[nested])}`);
    }
    return encodeAnswers(applyLabelMap(names, settings), column.codes, context, isFinal ? chosen : undefined);
}
function countRight(chosen, context) {
    const { truth, counts } = context;
    const { codes } = encodeColumn(chosen, context);
    const trueCodes = truth.codes;
    if ((0,columns_labels/* isSets */._A)(trueCodes))
        return codes.filter((code) => code < truth.labels.length).length;
    return codes.reduce((right, code, row) => (code === trueCodes[row] ? right + (counts?.counts[row] ?? 1) : right), 0);
}
/** The items of a column of lists. A model may well give no label at all, or only one of the truth's. */
function readPredictedItems(chosen, context) {
    const predicted = encodeColumn(chosen, context);
    const known = new Set(context.truth.labels);
    const isAtOdds = predicted.given.length > 0 && !predicted.given.some((label) => known.has(label));
    if (isAtOdds || predicted.labels.length - 1 > limits/* LIMITS */.b1.classes)
        checkAgreement((0,collect_header/* mention */.lE)(context.data.header, chosen.position), predicted, context);
    return predicted;
}
function readPredictions(chosen, context) {
    const { data, truth, settings } = context;
    refuseLabelAsHeading(data, chosen, settings.predictionColumn, truth.labels);
    const predicted = encodeColumn(chosen, context, true);
    checkAgreement((0,collect_header/* mention */.lE)(data.header, chosen.position), predicted, context);
    return predicted;
}

// EXTERNAL MODULE: ./src/columns/extremes.ts
var extremes = __webpack_require__(35850);
;// CONCATENATED MODULE: ./src/read/roles/score-columns.ts
// Which columns hold scores, and whose scores they are.







function firstMissing({ values }) {
    return values.includes(NaN) ? values.findIndex(Number.isNaN) : -1;
}
function covers(columns, classes) {
    const labels = new Set(columns.map(({ label }) => label));
    return columns.length > 0 && labels.size === columns.length && classes.every((label) => labels.has(label));
}
/** In every row, give or take some rounding. */
function addUpToOne(columns) {
    const sumAt = (row) => columns.reduce((sum, { values }) => sum + values[row], 0);
    return columns[0].values.every((_, row) => Math.abs(sumAt(row) - 1) < 0.05);
}
/** `taken` have other roles. `fractions` are named like predictions. */
function findScoreColumns(context, positive, taken, fractions, listed) {
    const { data, truth, settings } = context;
    const load = (position, label) => {
        const column = data.columns.get(position);
        const values = taken.includes(position) ? null : numbersIn(column);
        return values ? [{ position, title: (0,collect_header/* mention */.lE)(data.header, position), values, label }] : [];
    };
    if ((0,collect_header/* isNone */.$I)(settings.scoreColumn))
        return { byClass: [], forPositive: [] };
    const ofPositive = (columns) => columns.filter(({ label }) => positive !== null && label === truth.labels[positive]);
    const inLists = listed.filter(({ label }) => label !== null);
    const loadUnnamed = (positions) => [
        ...positions.flatMap((position) => load(position, null)),
        ...listed.filter(({ label }) => label === null),
    ];
    if (settings.scoreColumn !== undefined)
        return { byClass: inLists, forPositive: [...ofPositive(inLists), ...loadUnnamed(data.plan.scores)] };
    const find = (0,collect_names/* classInName */.LK)(truth.labels, settings.caseSensitive);
    const positions = [...data.columns.keys()].filter((at) => at < data.header.names.length).sort((a, b) => a - b);
    const matches = positions.map((position) => find(data.header.names[position]));
    const prefixes = new Set(matches.map((match) => match?.prefix));
    // prob_c beside prob_a and prob_b is a class too, even if this test set happens to lack it.
    const sibling = (name) => (0,collect_names/* splitScoreName */.Mn)(name).find(({ prefix, label }) => prefix !== '' && prefixes.has(prefix) && (prefix.length > 1 || /^\d+$/.test(label)))?.label;
    const inColumns = positions.flatMap((position, at) => {
        const label = matches[at] ? truth.labels[matches[at].code] : sibling(data.header.names[position]);
        return label === undefined ? [] : load(position, (0,model_labels/* spell */.lO)(label));
    });
    const byClass = inColumns.length > 0 ? inColumns : inLists;
    const named = ofPositive(byClass);
    const unnamed = [...new Set([...data.plan.scores, ...fractions])].filter((at) => !byClass.some(({ position }) => position === at));
    return { byClass, forPositive: named.length > 0 ? named : loadUnnamed(unnamed) };
}
/** The scores as a ranking of the positive class, or why they are not one. */
function orientScores(column, predicted, positive, context) {
    const { values } = column;
    const { codes } = predicted;
    if (column.label !== null)
        return values;
    const { lowestYes, highestYes, lowestNo, highestNo } = (0,extremes/* extremesOf */.n)(values, codes, positive, model_rows/* NO_ANSWER */.Dn);
    const couldBeConfidence = context.truth.labels.length === 3 && Math.min(lowestYes, lowestNo) >= 0.5 && Math.max(highestYes, highestNo) <= 1;
    // Any scores reproduce a model that never says yes, so there the range decides.
    if (lowestYes > highestNo && !(couldBeConfidence && lowestYes === Infinity))
        return values;
    if (couldBeConfidence)
        return values.map((value, row) => (codes[row] === positive ? value : 1 - value));
    if (context.settings.scoreColumn !== undefined)
        return values;
    return `no cut-off on ${column.title} gives the predictions, so it may not rank ${(0,prose/* quote */.hD)(predicted.labels[positive])}. If it does, name it in \`score-column\``;
}

;// CONCATENATED MODULE: ./src/read/roles/from-scores.ts
// Makes predictions from scores, and refuses wherever that would be a guess.










const DEFAULT_THRESHOLD = 0.5;
/** Room for a probability that rounding pushed past 0 or 1. */
const ROUNDING = 0.001;
function requireComplete(column, { data }) {
    const row = firstMissing(column);
    if (row < 0)
        return;
    throw new errors/* UserError */.yo('bad-score', `${(0,model_place/* placeOf */.$)(data, row)}: the score in ${column.title} is missing or no number, and the prediction depends on it. Fill it in.`);
}
function refuseHiddenPredictions({ data, truth, previews, settings }, used) {
    const advice = 'If so, set `prediction-column`; if not, set `threshold` or `score-column`.';
    const unused = data.plan.rest.filter((position) => !used.includes(position));
    if (!previews && unused.length > 0) {
        throw (0,collect_header/* columnError */.fW)(data.header, `the predictions turn out to be scores, so another column may hold the labels. ${advice}`);
    }
    const find = (0,model_labels/* labelFinder */.$x)(truth.labels, settings.caseSensitive);
    for (const position of unused) {
        const present = previews.get(position).filter((value) => !(0,read_numbers/* meansMissing */.rM)(value));
        if (present.length === 0 || present.some((value) => find(value) === undefined))
            continue;
        throw (0,collect_header/* columnError */.fW)(data.header, `${(0,collect_header/* mention */.lE)(data.header, position)} holds only the truth's labels in its first rows, so it may be the predictions. ${advice}`);
    }
}
/** 0.5 is a fair cut-off only for a probability of the positive class. */
function requireProbabilities({ title }, values, { data }) {
    const outside = values.findIndex((value) => value < -ROUNDING || value > 1 + ROUNDING);
    if (outside >= 0) {
        throw new errors/* UserError */.yo('bad-score', `${(0,model_place/* placeOf */.$)(data, outside)}: the score in ${title} is outside 0 to 1, so 0.5 is no safe cut-off. Set \`threshold\`.`);
    }
}
function refuseConfidence({ title }, values, { data }) {
    if (values.some((value) => value < DEFAULT_THRESHOLD))
        return;
    throw (0,collect_header/* columnError */.fW)(data.header, `${title} never goes below 0.5, so it is probably the confidence of a predicted label. Set \`truth-column\` and \`prediction-column\`, or set \`threshold\` if it is the score of the positive class.`);
}
/** NumPy compares float32 scores with the float32 nearest to the threshold, so 0.7 is at least 0.7. */
function cut(values, threshold, isSingle, codes, code) {
    const { fround } = Math;
    const bar = isSingle ? fround(threshold) : threshold;
    for (let row = 0; row < codes.length; row++)
        if ((isSingle ? fround(values[row]) : values[row]) >= bar)
            codes[row] = code;
}
/** For each row, the place in `columns` of the largest score. The first wins a tie. */
function largest(columns, context) {
    const codes = new Uint16Array(context.data.rows);
    const best = new Float64Array(codes.length).fill(-Infinity);
    columns.forEach((column, place) => {
        requireComplete(column, context);
        const { values } = column;
        for (let row = 0; row < codes.length; row++) {
            if (values[row] <= best[row])
                continue;
            best[row] = values[row];
            codes[row] = place;
        }
    });
    return codes;
}
/** A column for a class that the truth lacks may be no class at all, such as score_total, unless all are probabilities. */
function predictLargest(columns, context) {
    const predicted = encodeAnswers(columns.map(({ label }) => label), largest(columns, context), context);
    const stranger = columns.find(({ label }) => predicted.labels.indexOf(label) >= context.truth.labels.length);
    if (stranger && !addUpToOne(columns)) {
        throw (0,collect_header/* columnError */.fW)(context.data.header, context.data.columns.has(stranger.position)
            ? `${stranger.title} is named like the score of a class that the truth lacks. Rename it, or write the predictions too.`
            : `${stranger.title} stands for a class that the truth lacks, so it may be no score. Write probabilities, or the predictions too.`);
    }
    return { predicted, threshold: null, source: `the largest of ${columns.length} scores` };
}
/** What each row is if it is not positive: the other class, the runner-up, the file's own answer, or just "not". */
function alternatives(scores, own, positive, context) {
    const { labels } = context.truth;
    const others = labels.filter((_, code) => code !== model_rows/* NO_ANSWER */.Dn && code !== positive);
    const rivals = scores.byClass.filter(({ label }) => label !== labels[positive]);
    const rest = (0,run/* restLabel */.N)(labels[positive]);
    if (others.length > 1 && covers(rivals, others))
        return { names: rivals.map(({ label }) => label), codes: largest(rivals, context) };
    if (others.length > 1 && own)
        return { names: own.labels.with(positive, rest), codes: own.codes.slice() };
    return { names: [others.length === 1 ? others[0] : rest], codes: new Uint16Array(context.data.rows) };
}
function scoresToCut(column, own, positive, context) {
    const { data, truth, settings } = context;
    requireComplete(column, context);
    if (own) {
        const oriented = orientScores(column, own, positive, context);
        if (typeof oriented !== 'string')
            return oriented;
        throw (0,collect_header/* columnError */.fW)(data.header, `\`threshold\` needs scores, but ${oriented}.`);
    }
    if (column.label === null && settings.scoreColumn === undefined && truth.labels[positive] !== '1') {
        throw (0,collect_header/* columnError */.fW)(data.header, `nothing says that ${column.title} is the score of ${(0,prose/* quote */.hD)(truth.labels[positive])}. If it is, name it in \`score-column\`.`);
    }
    return column.values;
}
/** `own` are the file's predictions, which `threshold` overrides. `used` are the columns that have a role. */
function predictFromScores(scores, own, positive, used, context) {
    const { data, truth, settings } = context;
    const { byClass, forPositive } = scores;
    const hasAllClasses = byClass.length > 1 && covers(byClass, truth.labels.slice(1));
    const [column, rival] = forPositive;
    if (!column && !hasAllClasses) {
        if (positive === null && byClass.length > 0)
            throw (0,collect_header/* columnError */.fW)(data.header, 'predicting from a score needs `positive-class`.');
        const problem = own
            ? '`threshold` needs a column of scores. Set `score-column`.'
            : 'no column holds predictions, or scores of the positive class. Set `prediction-column` or `score-column`.';
        throw (0,collect_header/* columnError */.fW)(data.header, problem);
    }
    if (settings.threshold === undefined) {
        if (settings.scoreColumn === undefined)
            refuseHiddenPredictions(context, [...used, ...[...byClass, ...forPositive].map(({ position }) => position)]);
        if (hasAllClasses)
            return predictLargest(byClass, context);
    }
    if (positive === null || !column)
        throw (0,collect_header/* columnError */.fW)(data.header, 'predicting from a score needs a `positive-class` that the truth has.');
    if (rival)
        throw (0,collect_header/* ambiguous */.zs)(data.header, 'score', forPositive.map(({ position }) => position));
    const values = scoresToCut(column, own, positive, context);
    if (settings.threshold === undefined) {
        requireProbabilities(column, values, context);
        refuseConfidence(column, values, context);
    }
    const threshold = settings.threshold ?? DEFAULT_THRESHOLD;
    const { names, codes } = alternatives(scores, own, positive, context);
    cut(values, threshold, data.singlePrecision.has(column.position), codes, names.length);
    return {
        predicted: encodeAnswers([...names, truth.labels[positive]], codes, context),
        threshold,
        source: `${(0,collect_header/* columnName */.uS)(data.header, column.position)} ≥ ${threshold}`,
    };
}

;// CONCATENATED MODULE: ./src/read/roles/listed-scores.ts
// A list of scores in one cell is a score for each class, by position.


/** The scores in lists, or why they are of no use. A list of one is a score that names no class. */
function listedScores({ data, truth }) {
    const { header, plan } = data;
    const hasPlace = (label, width) => /^(0|[1-9]\d*)$/.test(label) && Number(label) < width;
    const misfit = plan.scoreLists.find(({ width }) => width > 1 && !truth.labels.slice(1).every((label) => hasPlace(label, width)));
    if (misfit) {
        const { position, width } = misfit;
        return `${(0,collect_header/* mention */.lE)(header, position)} lists ${width} scores a row, but the classes are not 0 to ${width - 1}, so nothing says which is whose`;
    }
    return plan.scoreLists.flatMap(({ position, width }, at) => [...data.scoreLists[at]].map(([place, column]) => ({
        position,
        title: width > 1 ? `place ${place} of the ${width} in ${(0,collect_header/* mention */.lE)(header, position)}` : (0,collect_header/* mention */.lE)(header, position),
        values: numbersIn(column),
        label: width > 1 ? String(place) : null,
    })));
}

// EXTERNAL MODULE: ./src/metrics/calibration.ts
var calibration = __webpack_require__(89013);
;// CONCATENATED MODULE: ./src/read/roles/losses.ts
// Each row's Brier score and log loss, where every class has a probability.





function firstImprobable({ values }) {
    return (0,typed_arrays/* firstOutside */.S2)(values, 0, 1);
}
function refuseImprobable(columns, metric, { data }) {
    for (const column of columns) {
        const row = firstImprobable(column);
        if (row < 0)
            continue;
        throw new errors/* UserError */.yo('bad-score', `${(0,model_place/* placeOf */.$)(data, row)}: the score in ${column.title} is missing or outside 0 to 1, and \`${metric}\` needs probabilities. Write those, not logits or percentages.`);
    }
}
function addLosses(values, truth, code, losses) {
    for (let row = 0; row < values.length; row++) {
        const isTrue = truth[row] === code;
        losses.brier[row] += (values[row] - Number(isTrue)) ** 2;
        if (isTrue)
            losses.logLoss[row] = (0,calibration/* logLossOf */.Nn)(values[row]);
    }
}
/** The columns that the losses are over. With two classes and a positive one, its score says it all. */
function lossColumns(byClass, positive, { truth }) {
    // A column such as `prob_max` is named like a class that the truth lacks, but takes no share of the probability.
    const ofTruth = byClass.filter(({ label }) => truth.labels.includes(label));
    const columns = ofTruth.length === byClass.length || addUpToOne(byClass) ? byClass : ofTruth;
    return columns.length > (positive === null ? 1 : 2) && covers(columns, truth.labels.slice(1)) ? columns : [];
}
function lossesOf(columns, { data, truth }) {
    if (columns.length === 0 || columns.some((column) => firstImprobable(column) >= 0))
        return undefined;
    const losses = { brier: new Float64Array(data.rows), logLoss: new Float64Array(data.rows) };
    for (const { values, label } of columns)
        addLosses(values, truth.codes, truth.labels.indexOf(label), losses);
    // scikit-learn halves it for two classes, which makes it that of either class.
    return columns.length === 2 ? { ...losses, brier: losses.brier.map((loss) => loss / 2) } : losses;
}

;// CONCATENATED MODULE: ./src/read/roles/model-answers.ts
// Settles what the model answered, and which scores rank the positive class.








/** The scores to rank by, or why there are none. */
function rankingScores(columns, own, positive, context) {
    const column = columns[0];
    if (columns.length > 1)
        return `${(0,prose/* listOf */.c3)(columns.map(({ title }) => title))} fit equally. Choose with \`score-column\``;
    if (context.counts)
        return 'a count table is not ranked';
    const missing = firstMissing(column);
    if (missing >= 0)
        return `the score is missing or no number at ${(0,model_place/* placeOf */.$)(context.data, missing)}`;
    if (context.truth.labels.length < 3)
        return 'the truth has only one class';
    return own ? orientScores(column, own, positive, context) : column.values;
}
function readModelAnswers(prediction, positive, context) {
    const { data, settings, taken } = context;
    const { chosen } = prediction;
    const isOwnScore = settings.scoreColumn !== undefined && chosen?.position === data.plan.scores[0];
    const listed = listedScores(context);
    const isMisfit = typeof listed === 'string';
    const scores = findScoreColumns(context, positive, chosen && !isOwnScore ? [...taken, chosen.position] : taken, prediction.scores, isMisfit ? [] : listed);
    const lacksScores = isMisfit && scores.forPositive.length + scores.byClass.length === 0;
    if (lacksScores && (!chosen || settings.threshold !== undefined || settings.scoreColumn !== undefined))
        throw (0,collect_header/* columnError */.fW)(data.header, `${listed}. Write a column for each class, such as \`prob_cat\`.`);
    if (settings.scoreColumn !== undefined &&
        !(0,collect_header/* isNone */.$I)(settings.scoreColumn) &&
        scores.forPositive.length + data.scoreLists.length === 0) {
        throw (0,collect_header/* columnError */.fW)(data.header, `\`score-column\` names ${(0,prose/* quote */.hD)(settings.scoreColumn)}, which holds no scores.`);
    }
    const own = chosen ? readPredictions(chosen, context) : null;
    const used = [...taken, ...data.plan.slices.values(), ...data.plan.where.map(({ position }) => position)];
    const { predicted, threshold, source } = own && settings.threshold === undefined
        ? { predicted: own, threshold: null, source: (0,collect_header/* columnName */.uS)(data.header, chosen.position) }
        : predictFromScores(scores, own, positive, used, context);
    const ofLosses = context.counts ? [] : lossColumns(scores.byClass, positive, context);
    if (context.probabilityMetric !== undefined)
        refuseImprobable(ofLosses.length > 0 ? ofLosses : scores.forPositive, context.probabilityMetric, context);
    const answers = {
        losses: lossesOf(ofLosses, context),
        predicted,
        threshold,
        scores: null,
        notes: lacksScores && positive !== null ? [`Scores are left out: ${listed}.`] : [],
        columns: [{ role: 'prediction', name: source }],
    };
    if (positive === null || scores.forPositive.length === 0)
        return answers;
    const ranking = rankingScores(scores.forPositive, own, positive, context);
    if (typeof ranking === 'string')
        return { ...answers, notes: [`Scores are left out: ${ranking}.`] };
    const { position, title, values } = scores.forPositive[0];
    const notes = ranking === values
        ? []
        : [`${title} is the confidence in the predicted class, and was converted to a score of the positive class.`];
    return {
        ...answers,
        scores: ranking,
        notes,
        columns: [...answers.columns, { role: 'score', name: (0,collect_header/* columnName */.uS)(data.header, position) }],
    };
}

;// CONCATENATED MODULE: ./src/read/roles/set-answers.ts
// What the model answered where each row has a set of labels.















function inLabelColumns({ data, truth, settings }) {
    const find = (0,model_labels/* labelFinder */.$x)(truth.labels, settings.caseSensitive);
    return data.plan.labelColumns.predicted.map((position, at) => {
        const label = settings.labelColumns[at];
        const title = (0,collect_header/* mention */.lE)(data.header, position);
        return {
            position,
            title,
            values: numbersOfLabel(data, position),
            label: truth.labels[find(label)] ?? (0,model_labels/* spell */.lO)(label),
        };
    });
}
function isFlag(value) {
    return value === 0 || value === 1;
}
function cutEach(columns, context) {
    const { data, settings } = context;
    const flags = columns.map((column) => {
        requireComplete(column, context);
        if (settings.threshold === undefined)
            requireProbabilities(column, column.values, context);
        const isAbove = new Uint16Array(data.rows);
        cut(column.values, settings.threshold ?? DEFAULT_THRESHOLD, data.singlePrecision.has(column.position), isAbove, 1);
        return isAbove;
    });
    return listsOfFlags(columns.map(({ label }) => label), flags);
}
function requireCuttable(columns, areScores, { data, truth, settings }) {
    const lacking = truth.labels.slice(1).find((label) => !columns.some((column) => column.label === label));
    if (!covers(columns, truth.labels.slice(1))) {
        const problem = columns.length > 0 && lacking !== undefined
            ? `no column has the score of the label ${(0,prose/* sensitive */.LS)((0,prose/* quote */.hD)(lacking), 'of some rows')}`
            : 'the truth is multi-label, and there is no single score for each label';
        throw (0,collect_header/* columnError */.fW)(data.header, `${problem}. Name a column for each label in \`label-columns\`, or write lists of labels as \`y_pred\` and set no \`threshold\`.`);
    }
    const { starts } = truth.codes;
    if (areScores && settings.threshold === undefined && starts.every((start, row) => start === row)) {
        throw (0,collect_header/* columnError */.fW)(data.header, 'the truth is written as multi-label, but each row has one label. Set `threshold` to cut each score, or write the truth as plain labels to take the largest.');
    }
}
/** Beside a truth of lists, each joined answer would count as one unknown label. */
function refuseJoined({ column, position }, { data, truth, settings }) {
    if (settings.labelSeparator !== undefined)
        return;
    const classes = new Set(truth.labels.slice(1));
    const marks = column.values.map((value) => (classes.has((0,model_labels/* spell */.lO)(value)) ? undefined : joiningMark(value, classes)));
    // Among lists, it is only a model's wrong answer.
    const joined = data.lists.has(position) ? -1 : marks.findIndex(Boolean);
    if (joined < 0)
        return;
    throw new errors/* UserError */.yo('bad-label', `${(0,model_place/* placeOf */.$)(data, rowOf(column, column.codes.indexOf(joined)))}: the prediction in ${(0,collect_header/* mention */.lE)(data.header, position)} joins labels. ${separatorAdvice(marks[joined])}`);
}
function readSetAnswers(own, positive, context) {
    const { data, truth, taken, settings, probabilityMetric } = context;
    const listed = listedScores(context);
    const declared = inLabelColumns(context);
    const used = [...taken, ...declared.map(({ position }) => position), ...(own ? [own.position] : [])];
    const found = findScoreColumns(context, positive, used, [], typeof listed === 'string' ? [] : listed);
    const areFlags = declared.length > 0 && declared.every(({ values }) => values.every(isFlag));
    const hasOwn = own !== undefined || areFlags;
    if (typeof listed === 'string' && !hasOwn)
        throw (0,collect_header/* columnError */.fW)(data.header, `${listed}. Write a column for each label, and name them in \`label-columns\`.`);
    const byLabel = declared.length > 0 && !areFlags ? declared : found.byClass;
    const stands = hasOwn && settings.threshold === undefined;
    const threshold = stands ? null : (settings.threshold ?? DEFAULT_THRESHOLD);
    if (own && stands)
        refuseJoined(own, context);
    let chosen = own;
    if (!chosen || !stands) {
        const columns = stands ? declared : byLabel;
        requireCuttable(columns, !stands, context);
        chosen = {
            position: columns[0].position,
            more: new Set(columns.map(({ position }) => position)).size - 1,
            column: cutEach(columns, context),
        };
    }
    const { codes, ...answered } = readPredictedItems(chosen, context);
    // A lone score says nothing of which label it is for.
    const isNamed = settings.scoreColumn !== undefined && declared !== byLabel;
    const [score, rival] = isNamed
        ? found.forPositive
        : byLabel.filter(({ label }) => positive !== null && label === truth.labels[positive]);
    const ranks = score !== undefined && !rival && positive !== null && firstMissing(score) < 0;
    if (score && probabilityMetric !== undefined)
        refuseImprobable([score], probabilityMetric, context);
    return {
        predicted: { ...answered, codes: (0,columns_labels/* setsOf */.Nc)(chosen.column.starts, codes) },
        threshold,
        scores: ranks ? score.values : null,
        notes: [],
        columns: [
            { role: 'prediction', name: sourceName(data, chosen) + (threshold === null ? '' : ` ≥ ${threshold}`) },
            ...(ranks ? [{ role: 'score', name: (0,collect_header/* columnName */.uS)(data.header, score.position) }] : []),
        ],
    };
}

;// CONCATENATED MODULE: ./src/read/roles/split-repeats.ts
// One table of stacked runs → the rows of each, once they prove to share a test set.







function firstDifference(size, isSame) {
    for (let row = 0; row < size; row++)
        if (!isSame(row))
            return row;
    return -1;
}
function withRepeatsApart(run, stacked, data) {
    const { repeats } = data;
    if (!repeats)
        return run;
    const firstRows = repeats[0];
    const require = (subject, rows, advice, isSame) => {
        const row = firstDifference(rows.length, isSame);
        if (row < 0)
            return;
        throw new errors/* UserError */.yo('rows-differ', `${(0,model_place/* placeOf */.$)(data, rows[row])}: ${subject} differs from that of the same row in the first repeat, at ${(0,model_place/* placeOf */.$)(data, firstRows[row])}. ${advice}`);
    };
    const first = (0,model_rows/* pick */.Up)(stacked, firstRows);
    const order = run.ids ? SAME_ROWS : `Without ids, repeats must be in one order. ${SAME_ROWS}`;
    const later = repeats.slice(1).map((rows) => {
        const own = (0,model_rows/* pick */.Up)(stacked, rows);
        require('the truth', rows, order, (row) => (0,columns_labels/* areSameAt */.WB)(own.truth, first.truth, row));
        if (own.weights)
            require('the weight', rows, 'A row has one weight in all repeats.', (row) => own.weights[row] === first.weights[row]);
        for (const { name, codes } of run.slices) {
            const advice = 'Slices that change between repeats are not supported.';
            require(`the slice in ${(0,prose/* quote */.hD)(name)}`, rows, advice, (row) => codes[rows[row]] === codes[firstRows[row]]);
        }
        return { ...own, truth: first.truth, weights: first.weights };
    });
    return {
        ...run,
        answers: { kind: 'repeats', runs: [first, ...later] },
        slices: run.slices.map((slice) => ({ ...slice, codes: (0,typed_arrays/* gather */.kg)(slice.codes, firstRows) })),
        shown: run.shown.map((column) => ({ ...column, rows: column.rows ? (0,typed_arrays/* gather */.kg)(column.rows, firstRows) : firstRows })),
    };
}

;// CONCATENATED MODULE: ./src/read/roles/weights.ts
// How much each row counts.








/** Metrics multiply sums of weights, and the products must stay within what a double holds. */
const [LEAST_SUM, MOST_SUM] = [1e-50, 1e50];
function readWeights(data, position) {
    const title = (0,collect_header/* mention */.lE)(data.header, position);
    const weights = numbersIn(data.columns.get(position));
    const bad = weights ? (doubtfulRow(data.columns.get(position)) ?? (0,typed_arrays/* firstOutside */.S2)(weights, 0, Number.MAX_VALUE)) : 0;
    if (!weights || bad >= 0) {
        throw new errors/* UserError */.yo('bad-weight', `${(0,model_place/* placeOf */.$)(data, bad)}: the weight in ${title} is ${weights && weights[bad] < 0 ? 'negative' : 'missing, or no plain number'}. Write a number of 0 or more without a thousands separator, or set \`weight-column\` to \`none\`.`);
    }
    const sum = (0,typed_arrays/* sumOf */.XN)(weights);
    if (sum >= LEAST_SUM && sum <= MOST_SUM)
        return weights;
    throw (0,collect_header/* columnError */.fW)(data.header, `the weights in ${title} add up to ${sum === 0 ? 'zero' : 'an extreme'}. Rescale them.`);
}
/** A column called `weight` may as well be a feature, so it is pointed out and not used. */
function unusedWeightNotes({ header, plan }, { weightColumn }) {
    const position = plan.rest.find((at) => /^weights?$/.test((0,collect_names/* squash */.iw)(header.names[at])));
    if (position === undefined || weightColumn !== undefined)
        return [];
    return [`The column ${(0,prose/* quote */.hD)(header.names[position])} is not used. To weight the rows by it, set \`weight-column\`.`];
}

// EXTERNAL MODULE: ./src/read/summary/index.ts
var summary = __webpack_require__(77871);
// EXTERNAL MODULE: ./src/read/summary/find.ts + 3 modules
var find = __webpack_require__(90355);
// EXTERNAL MODULE: ./src/read/summary/grid.ts
var grid = __webpack_require__(83923);
// EXTERNAL MODULE: ./src/read/summary/json.ts
var json = __webpack_require__(84653);
// EXTERNAL MODULE: ./src/read/summary/texts.ts
var texts = __webpack_require__(73751);
;// CONCATENATED MODULE: ./src/read/summary/metrics-file.ts




const NO_FIGURES = '`metrics-file` must be one whole JSON object with numbers, such as `{"latency": {"p95": 200}}`.';
/** A folder or artifact of predictions may hold the `metrics-file` too. */
function withoutMetricsFile(input, figuresInput) {
    const files = input.files.filter(({ path }) => !figuresInput?.files.some((file) => file.path === path));
    return files.length > 0 ? { ...input, files } : input;
}
/** `own` are the figures that the predictions came with. */
async function withMetricsFile(own, figuresInput) {
    const figures = new Map(own);
    for (const file of figuresInput?.files ?? []) {
        let isEmpty = true;
        for await (const text of (0,texts/* textsIn */.E)(file)) {
            const found = (0,json/* figuresIn */.Lv)(text.name, (await (0,find/* objectIn */.D7)(text)) ?? {});
            if (found.size === 0)
                throw (0,grid/* lineError */.V)(text.name, undefined, NO_FIGURES);
            isEmpty = false;
            for (const [path, value] of found)
                (0,json/* addFigure */.oD)(text.name, figures, path, value);
        }
        if (isEmpty)
            throw (0,grid/* lineError */.V)(file.name, undefined, NO_FIGURES);
    }
    return figures;
}

;// CONCATENATED MODULE: ./src/read/read-run.ts
// Columns → a run: labels are decided here, once for all formats.

















function filesOf({ data, truthData, join }) {
    return [{ data, rows: null }, ...(join ? [{ data: truthData, rows: join.truthRows }] : [])];
}
function sliceColumn(name, { data, rows }) {
    const column = data.columns.get(data.plan.slices.get(name));
    const spelled = (0,spelling/* spellColumn */.v)(column.values);
    const values = [...new Set(spelled)].sort(model_labels/* byLabel */.qr);
    const spellings = values.map((value) => [
        ...new Set(column.values.filter((_, at) => spelled[at] === value).map(model_labels/* tidy */.DZ)),
    ]);
    const codes = (0,typed_arrays/* recode */.TJ)(column.codes, spelled.map((value) => values.indexOf(value)));
    return { name, values, spellings, codes: (0,typed_arrays/* gather */.kg)(codes, rows) };
}
/** Slices, shown columns and filters may be in either file. */
function extraColumns(files, settings) {
    const fileWith = (setting, name, has) => {
        const file = files.find(({ data }) => has(data));
        if (!file)
            throw (0,collect_header/* noSuchColumn */.HK)(files[0].data.header, setting, name);
        return file;
    };
    for (const { column } of settings.where)
        fileWith('where', column, ({ plan }) => plan.where.some((item) => item.column === column));
    return {
        slices: settings.sliceBy.map((name) => sliceColumn(name, fileWith('slice-by', name, ({ plan }) => plan.slices.has(name)))),
        shown: settings.showColumns.map((name) => {
            const { data, rows } = fileWith('show-columns', name, ({ shown }) => shown.has(name));
            return { name, text: data.shown.get(name), rows };
        }),
    };
}
/** They belong to the test set, so a truth file's come first. */
function weightedFile(files, { weightColumn }) {
    const file = files.findLast(({ data }) => data.plan.weight !== undefined);
    if (file || weightColumn === undefined || (0,collect_header/* isNone */.$I)(weightColumn))
        return file;
    throw (0,collect_header/* noSuchColumn */.HK)(files[0].data.header, 'weight-column', weightColumn);
}
function countsIn(tables) {
    const { data, truthData, join, truthColumn, prediction, settings } = tables;
    const hasSets = truthColumn.column.starts !== undefined;
    const labelled = [join ? [] : truthColumn.position, prediction.chosen?.position ?? []].flat();
    const counts = readCounts(data, hasSets ? [] : labelled, settings);
    const isWeighted = (data.plan.weight ?? truthData.plan.weight) !== undefined;
    const feature = hasSets ? 'multi-label data' : isWeighted ? 'weights' : data.repeats && 'repeats';
    if (!counts || !feature)
        return counts;
    throw (0,collect_header/* columnError */.fW)(data.header, `${(0,collect_header/* mention */.lE)(data.header, counts.position)} makes this a count table, which is not supported with ${feature}. Write a line for each row, or set \`count-column\` to \`none\`.`);
}
/** The truth in the order of the predictions, with the counts of a count table. */
function contextOf(tables) {
    const { data, truthData, join, truthColumn, previews, settings } = tables;
    const counts = countsIn(tables);
    const truth = readTruth(truthData, truthColumn, join ? null : (counts?.counts ?? null), settings);
    const { weight, repeat, labelColumns } = data.plan;
    const taken = [join ? [] : truthColumn.position, labelColumns.truth, counts?.position, weight, repeat].flatMap((positions) => positions ?? []);
    const codes = (0,columns_labels/* gatherLabels */.Dv)(truth.codes, join?.truthRows ?? null);
    return { data, truth: { ...truth, codes }, counts, taken, previews, settings };
}
function findPositive({ truth, settings }) {
    if (settings.positiveClass === undefined)
        return null;
    const code = (0,model_labels/* labelFinder */.$x)(truth.labels, settings.caseSensitive)(settings.positiveClass);
    if (code !== undefined)
        return code;
    throw (0,model_labels/* unknownClass */.n6)(`\`positive-class\` ${(0,prose/* quote */.hD)(settings.positiveClass)}`, truth.labels, truth.sizes);
}
function runOf(tables, context) {
    const { data, truthData, truthColumn, join } = tables;
    const { truth, counts, settings } = context;
    const files = filesOf(tables);
    const extras = extraColumns(files, settings);
    const positive = findPositive(context);
    const model = (0,columns_labels/* isSets */._A)(truth.codes)
        ? readSetAnswers(tables.prediction.chosen, positive, context)
        : readModelAnswers(tables.prediction, positive, context);
    refuseIgnoreIndex(truthData, truthColumn, truth, model.predicted.given);
    const coded = { truth: truth.codes, predicted: model.predicted.codes };
    const weighted = weightedFile(files, settings);
    const weights = weighted ? (0,typed_arrays/* gather */.kg)(readWeights(weighted.data, weighted.data.plan.weight), weighted.rows) : null;
    const rows = { kind: 'rows', ...coded, weights, scores: model.scores, losses: model.losses };
    const withIds = counts ? [] : files.map((file) => file.data).filter(({ ids }) => ids);
    const idData = join?.isById ? data : (withIds.find(({ ids }) => !ids.counting) ?? withIds[0]);
    const notes = [
        ...files.flatMap((file) => [...file.data.notes, ...(weighted ? [] : unusedWeightNotes(file.data, settings))]),
        ...(join ? [join.note] : []),
        ...model.notes,
    ];
    const named = (role, { header }, position) => position === undefined ? [] : [{ role, name: (0,collect_header/* columnName */.uS)(header, position) }];
    const run = {
        labels: model.predicted.labels,
        classCount: truth.labels.length - 1,
        positive,
        answers: counts ? { kind: 'counts', ...coded, counts: counts.counts } : rows,
        figures: new Map(),
        threshold: model.threshold,
        ids: idData?.ids ?? null,
        ...extras,
        source: {
            files: files.flatMap((file) => file.data.files),
            columns: [
                { role: 'truth', name: sourceName(truthData, truthColumn) },
                ...model.columns,
                ...(idData?.plan.id.flatMap((position) => named('id', idData, position)) ?? []),
                ...named('count', data, counts?.position),
                ...named('weight', weighted?.data ?? data, weighted?.data.plan.weight),
                ...named('repeat', data, data.plan.repeat),
            ],
        },
        notes: notes.map((note) => (0,prose/* disclose */.h4)(note, settings.rowDetails)),
    };
    return withRepeatsApart(run, rows, data);
}
async function readRows(request) {
    const tables = await readTables(request);
    return runOf(tables, { ...contextOf(tables), probabilityMetric: (0,parse/* probabilityMetric */.WC)(request.settings) });
}
async function readRun(request) {
    const { input, figuresInput } = request;
    const run = await (0,summary/* readEither */.y)({ ...request, input: withoutMetricsFile(input, figuresInput) }, readRows, false);
    return { ...run, figures: await withMetricsFile(run.figures, figuresInput) };
}

;// CONCATENATED MODULE: ./src/read/baseline-run.ts
// A baseline of predictions is older than today's settings, so those that do not fit it are set aside.








const ROLES = ['truth', 'prediction', 'score', 'count', 'repeat'];
function withoutAbsentColumns(headers, { settings, truthInput }, notes) {
    const header = headers[0];
    const isAbsent = (role, name, names = header.names) => {
        if (name === undefined || (0,collect_header/* isNone */.$I)(name) || header.fromPath.includes(name) || (0,collect_names/* columnsCalled */.nN)(name, names).length > 0)
            return false;
        notes.push(`\`${role}-column\` ${(0,prose/* quote */.hD)(name)} is not in this file, so ${role === 'repeat' ? 'it is one run' : role === 'weight' ? 'it has no such weights' : 'its own column was detected'}.`);
        return true;
    };
    const fitted = { ...settings, showColumns: [] };
    for (const role of ROLES.slice(truthInput ? 1 : 0))
        if (isAbsent(role, settings[`${role}Column`]))
            fitted[`${role}Column`] = undefined;
    if (settings.idColumn.some((name) => isAbsent('id', name)))
        fitted.idColumn = [];
    if (isAbsent('weight', settings.weightColumn, headers.flatMap(({ names }) => names)))
        fitted.weightColumn = undefined;
    const hasColumn = (label) => [label, `${label}_pred`].some((name) => (0,collect_names/* columnsCalled */.nN)(name, header.names).length > 0);
    if (settings.labelColumns.some(hasColumn))
        fitted.labelColumns = settings.labelColumns.filter(hasColumn);
    else if (!truthInput)
        fitted.labelColumns = [];
    return fitted;
}
/** Under its old name, if `label-map` renamed it since. Undefined if the baseline lacks it. */
function positiveClassIn({ truth, settings }) {
    const { positiveClass, labelMap, caseSensitive } = settings;
    if (positiveClass === undefined)
        return undefined;
    const oldNames = labelMap
        .filter(({ to }) => (0,model_labels/* looseSpelling */.B5)(to) === (0,model_labels/* looseSpelling */.B5)(positiveClass))
        .map(({ from }) => from);
    return [positiveClass, ...oldNames].find((name) => (0,model_labels/* labelFinder */.$x)(truth.labels, caseSensitive)(name) !== undefined);
}
function fitToValues({ data, truthData, prediction: { chosen } }, context) {
    const { settings } = context;
    const unmapped = { ...context, settings: { ...settings, labelMap: [] } };
    const needsMap = settings.labelMap.length > 0 && chosen && countRight(chosen, context) > countRight(chosen, unmapped);
    return {
        ...settings,
        positiveClass: positiveClassIn(context),
        labelMap: needsMap ? settings.labelMap : [],
        threshold: chosen ? undefined : settings.threshold,
        sliceBy: settings.sliceBy.filter((name) => data.plan.slices.has(name) || truthData.plan.slices.has(name)),
    };
}
async function baseline_run_readRows(request) {
    const notes = [];
    const tables = await readTables(request, {
        isBaseline: true,
        fit: (headers) => withoutAbsentColumns(headers, request, notes),
    });
    const context = contextOf(tables);
    const run = runOf(tables, { ...context, settings: fitToValues(tables, context) });
    return { ...run, notes: [...notes, ...run.notes] };
}
function readBaselineRun(request) {
    return (0,summary/* readEither */.y)(request, baseline_run_readRows, true);
}

;// CONCATENATED MODULE: ./src/pipeline/tasks.ts




async function counted(request) {
    const run = await readRun(request);
    return { run, totals: (0,snapshot/* totalsOf */.vA)(run) };
}
const TASKS = {
    counted,
    async candidate(request) {
        const candidate = await counted(request);
        if (candidate.run.answers.kind !== 'figures')
            (0,parse/* requirePositiveClass */.tS)(request.settings);
        return candidate;
    },
    async baseline(request) {
        const run = await readBaselineRun(request);
        return { run, totals: (0,snapshot/* totalsOf */.vA)(run) };
    },
};


/***/ }),

/***/ 91626:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ together)
/* harmony export */ });
/** Runs two tasks at once. If both fail, the first one's fault is told, whichever came sooner. Neither outlives the call. */
async function together(first, second) {
    const controller = new AbortController();
    try {
        const leading = first(controller.signal);
        const following = Promise.allSettled([second(controller.signal)]);
        const [value, [other]] = await Promise.all([leading, following]);
        if (other.status === 'rejected')
            throw other.reason;
        return [value, other.value];
    }
    finally {
        controller.abort();
    }
}


/***/ }),

/***/ 6416:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $I: () => (/* binding */ isNone),
/* harmony export */   HK: () => (/* binding */ noSuchColumn),
/* harmony export */   Sh: () => (/* binding */ givenNames),
/* harmony export */   fW: () => (/* binding */ columnError),
/* harmony export */   kn: () => (/* binding */ findColumn),
/* harmony export */   lE: () => (/* binding */ mention),
/* harmony export */   m: () => (/* binding */ mentionAll),
/* harmony export */   uS: () => (/* binding */ columnName),
/* harmony export */   zs: () => (/* binding */ ambiguous)
/* harmony export */ });
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90108);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75864);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72205);
// A table's column names, and how messages speak of them.



function isNone(given) {
    return given?.toLowerCase() === 'none';
}
/** The names that settings give to the columns of labels, scores, counts, weights, repeats and ids. */
function givenNames(settings) {
    const { truthColumn, predictionColumn, scoreColumn, countColumn, weightColumn, repeatColumn, idColumn } = settings;
    return [truthColumn, predictionColumn, scoreColumn, countColumn, weightColumn, repeatColumn, ...idColumn].filter((name) => name !== undefined && !/^(#\d+|none)$/i.test(name));
}
/** What a setting would call the column. */
function columnName({ names, fromPath }, position) {
    if (position >= names.length)
        return fromPath[position - names.length];
    const name = names[position];
    return name === '' || names.indexOf(name) !== names.lastIndexOf(name) ? `#${position + 1}` : name;
}
/** A column in a message. A name that we neither know nor were given may be a cell of a file without a header. */
function mention(header, position) {
    const name = columnName(header, position);
    const isPublic = (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isListedName */ .vY)(name) || header.given.some((given) => (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .squash */ .iw)(given) === (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .squash */ .iw)(name));
    return isPublic ? (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(name) : (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .sensitive */ .LS)((0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(name), (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(`#${position + 1}`));
}
function mentionAll(header, positions, most = 12) {
    return (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(positions.map((position, at) => (at < most ? mention(header, position) : '')), most);
}
function columnError(header, problem) {
    const columns = mentionAll(header, [...header.names.keys()], 40);
    return new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('unclear-columns', `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(header.file)}: ${problem} Its columns are ${columns}.`);
}
function ambiguous(header, role, positions) {
    return columnError(header, `${mentionAll(header, positions)} fit the ${role} equally. Choose with \`${role}-column\`.`);
}
function noSuchColumn(header, setting, given) {
    return columnError(header, `\`${setting}\` names ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(given)}, but there is no such column.`);
}
/** Undefined if the setting names no column. */
function findColumn(header, setting, given) {
    if (header.fromPath.includes(given) && /^(where|slice-by|(id|repeat)-column|show-columns)$/.test(setting))
        return header.names.length + header.fromPath.indexOf(given);
    const [position, another] = (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .columnsCalled */ .nN)(given, header.names);
    if (another === undefined)
        return position;
    throw columnError(header, `\`${setting}\` names ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(given)}, which fits several columns. Give a position, such as \`#${another + 1}\`.`);
}


/***/ }),

/***/ 72205:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B6: () => (/* binding */ LONGEST_NAME),
/* harmony export */   D7: () => (/* binding */ tiersFor),
/* harmony export */   EM: () => (/* binding */ FILE_COLUMN),
/* harmony export */   LK: () => (/* binding */ classInName),
/* harmony export */   LL: () => (/* binding */ hasKnownName),
/* harmony export */   Mn: () => (/* binding */ splitScoreName),
/* harmony export */   e9: () => (/* binding */ findUnnamedIndex),
/* harmony export */   iw: () => (/* binding */ squash),
/* harmony export */   nN: () => (/* binding */ columnsCalled),
/* harmony export */   vY: () => (/* binding */ isListedName)
/* harmony export */ });
/* harmony import */ var _model_labels_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43582);
// What columns are called. Names match whatever their case, spaces and punctuation.

/** The column that holds the name of each row's file. */
const FILE_COLUMN = '#file';
function squash(name) {
    const lower = name.normalize('NFKC').toLowerCase();
    // The pattern for all of Unicode is slow to compile, and few names need it.
    return lower.replace(/^[ -~]*$/.test(lower) ? /[^a-z\d]/g : /[^\p{L}\p{N}]/gu, '');
}
/** Lower case, with an underscore between words, so that `isTrue` ends in the word true and `untrue` does not. */
function words(name) {
    return name
        .replace(/([a-z])([A-Z])/g, '$1_$2')
        .toLowerCase()
        .replace(/[^a-z\d]+/g, '_')
        .replace(/_$/, '');
}
function named(list) {
    const names = new Set(list.split(' ').map((name) => name.replaceAll('_', '')));
    return (squashed) => names.has(squashed);
}
function orPlural(test) {
    return (squashed, name) => test(squashed, name) || test(squashed.replace(/(?<=ss)es$|s$/, ''), name);
}
const strongTruth = orPlural(named('y_true truth true true_label true_class ground_truth gold gold_label actual actual_label actual_class expected obs y_test'));
const countName = named('count count_star cnt freq n f0');
/** For each role, its names in tiers. A later tier counts only when no column fits an earlier one. */
const TIERS = {
    truth: [
        (squashed, name) => strongTruth(squashed, name) || words(name).endsWith('_true'),
        orPlural(named('label target class y')),
    ],
    prediction: [
        orPlural(named('y_pred prediction pred predicted pred_label predicted_label predicted_class prediction_label pred_class predict y_hat')),
        (_, name) => /_pred(iction)?s?$/.test(words(name)),
    ],
    score: [
        orPlural(named('score y_score y_prob y_proba y_pred_proba prob proba probability predicted_probability prediction_score confidence')),
    ],
    id: [named('id row_id sample_id example_id uid idx index')],
    count: [(squashed, name) => countName(squashed, name) || /^count\s*\(.*\)$/i.test(name)],
    weight: [orPlural(named('sample_weight case_weight'))],
};
/** The positions of the columns whose names fit a role, best tier first. */
function tiersFor(role, header) {
    const squashed = header.map(squash);
    return TIERS[role].map((fits) => [...header.keys()].filter((at) => fits(squashed[at], header[at])));
}
const ALL_TESTS = Object.values(TIERS).flat();
function hasKnownName(name) {
    const squashed = squash(name);
    return ALL_TESTS.some((fits) => fits(squashed, name));
}
/** Unlike a pattern such as `*_true`, a name from the lists cannot be the text of a row. */
function isListedName(name) {
    const squashed = squash(name);
    return ALL_TESTS.some((fits) => fits(squashed, ''));
}
/** The index that pandas and R write first, which pandas also names when it reads it back or writes Parquet. */
function findUnnamedIndex(header) {
    if (header[0] === '' && header.some((name) => name !== ''))
        return 0;
    const position = header.findIndex((name) => /^(Unnamed: 0|__index_level_0__)$/.test(name));
    return position < 0 ? undefined : position;
}
/** The columns that a setting could mean: by exact name or dotted path, by position as `#3`, or by loose name. */
function columnsCalled(given, header) {
    const matching = (fits) => [...header.keys()].filter((at) => fits(header[at]));
    const exact = matching((name) => name === given);
    if (exact.length > 0 || given === FILE_COLUMN)
        return exact;
    const position = Number(/^#([1-9]\d*)$/.exec(given)?.[1]) - 1;
    if (position >= 0)
        return position < header.length ? [position] : [];
    return matching((name) => name !== '' && squash(name) === squash(given));
}
/** Longer text is no name, and would make the patterns slow. */
const LONGEST_NAME = 200;
const SCORE_WORD = '(?:probabilities|probability|proba|prob|score|pred)';
const AFFIXED = [
    new RegExp(`^((?:.*[_. ])?${SCORE_WORD}[_.: ]?)(.+)$`, 'i'),
    new RegExp(`^(.*(?:${SCORE_WORD}|\\bp))\\s*[([](.+)[)\\]]$`, 'i'),
    /^(p[_.]?)(.+)$/i,
];
/** The ways to read a column's name as a prefix and a class. */
function splitScoreName(name) {
    const splits = (name.length > LONGEST_NAME ? [] : AFFIXED)
        .map((pattern) => pattern.exec(name))
        .filter((match) => match !== null);
    return [{ prefix: '', label: name }, ...splits.map(([, prefix, label]) => ({ prefix: prefix, label: label }))];
}
/** Finds the class that a score column is named after. Punctuation is ignored only where no two classes then blur. */
function classInName(labels, caseSensitive) {
    const exactly = (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .labelFinder */ .$x)(labels, caseSensitive);
    const loose = new Map();
    labels.forEach((label, code) => loose.set(squash(label), loose.has(squash(label)) ? undefined : code));
    const loosely = (label) => {
        const code = caseSensitive ? undefined : loose.get(squash(label));
        return code !== undefined && /\p{L}/u.test(label) ? code : undefined;
    };
    return (name) => {
        for (const find of [exactly, loosely]) {
            for (const { prefix, label } of splitScoreName(name)) {
                const code = label === '' ? undefined : find(label);
                if (code !== undefined)
                    return { code, prefix };
            }
        }
        return undefined;
    };
}


/***/ }),

/***/ 21119:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $d: () => (/* binding */ sizeOf),
/* harmony export */   Ce: () => (/* binding */ dataFilesAmong),
/* harmony export */   LB: () => (/* binding */ inNaturalOrder),
/* harmony export */   lY: () => (/* binding */ findFiles),
/* harmony export */   sq: () => (/* binding */ withSlashes)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90108);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75864);
/* harmony import */ var _formats_unread_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31888);





const DATA_FILE = /^[^.]*$|\.(csv|tsv|tab|psv|txt|dat|jsonl?|ndjson|parquet|pq|gz|zip|snapshot)$/i;
/** Beside other data files, these are more often embeddings or a copy for people than shards. */
const SIDE_FILE = /\.(np[yz]|xls[xm])$/i;
function sizeOf({ files }) {
    return files.reduce((sum, { size }) => sum + size, 0);
}
/** Spark's _SUCCESS and .crc files, __MACOSX, .DS_Store and the like. */
function isBookkeeping(relative) {
    return /(^|\/)([._](?![./])|~\$)|\.crc$/.test(relative);
}
/** So that part-2 comes before part-10, on every machine. */
function inNaturalOrder(names) {
    const key = (name) => name.replace(/\d+/g, (digits) => digits.padStart(20, '0'));
    return names.toSorted((a, b) => (key(a) + a < key(b) + b ? -1 : 1));
}
/** The data files among the contents of a folder or archive, in order. Says in `notes` what it passed over. */
function dataFilesAmong(contents, container, notes) {
    const visible = inNaturalOrder(contents.filter((name) => !isBookkeeping(name)));
    // Where only formats that are not read are there, opening one names it.
    const kinds = [
        (name) => DATA_FILE.test(node_path__WEBPACK_IMPORTED_MODULE_1___default().posix.basename(name)),
        (name) => SIDE_FILE.test(name),
        _formats_unread_js__WEBPACK_IMPORTED_MODULE_3__/* .isNamedLikeUnread */ .uh,
    ];
    const isData = kinds.find((fits) => visible.some(fits)) ?? kinds[0];
    const others = visible.filter((name) => !isData(name));
    if (others.length > 0)
        notes.push(`Passed over in ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(container)}, as no data files: ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .quoteAll */ ._R)(others, 5)}.`);
    return visible.filter(isData);
}
function withSlashes(name) {
    return name.replaceAll((node_path__WEBPACK_IMPORTED_MODULE_1___default().sep), '/');
}
async function expand(pattern, root, notes) {
    const target = node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(root, pattern);
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(target, { throwIfNoEntry: false });
    if (stats?.isDirectory()) {
        const contents = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(target, { recursive: true, encoding: 'utf8' })
            .filter((name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(target, name)).isFile())
            .map(withSlashes);
        return dataFilesAmong(contents, pattern, notes).map((name) => node_path__WEBPACK_IMPORTED_MODULE_1___default().posix.join(withSlashes(pattern), name));
    }
    if (stats)
        return [pattern];
    const { glob } = await __webpack_require__.e(/* import() */ 382).then(__webpack_require__.bind(__webpack_require__, 73382));
    const options = { cwd: root, onlyFiles: false, expandDirectories: false, absolute: node_path__WEBPACK_IMPORTED_MODULE_1___default().isAbsolute(pattern) };
    const matches = (await glob(withSlashes(pattern), options)).filter((name) => !name.endsWith('/_SUCCESS'));
    const expanded = await Promise.all(inNaturalOrder(matches).map((name) => expand(name, root, notes)));
    return expanded.flat();
}
function describe(name, root) {
    const file = node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(root.path, name);
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file);
    return {
        name: root.prefix + name,
        path: file,
        size: stats.size,
        content: stats.isFIFO() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file) : undefined,
    };
}
/** The files that paths, globs and folders stand for, each once. Every pattern must find something. */
async function findFiles(setting, patterns, roots = [{ path: '.', prefix: '' }]) {
    if (patterns.length === 0)
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('bad-setting', `\`${setting}\` is not set. Name a file, such as \`predictions.csv\`.`);
    const files = new Map();
    const notes = [];
    for (const pattern of patterns) {
        try {
            const found = await Promise.all(roots.map(async (root) => (await expand(pattern, root.path, notes)).map((name) => describe(name, root))));
            if (found.flat().length === 0)
                throw new Error('no data file is there');
            for (const file of found.flat())
                files.set(file.path, file);
        }
        catch (error) {
            throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('no-file', `\`${setting}\` names ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(pattern)}, but ${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}. Check the path, and that the step which writes it ran.`);
        }
    }
    return { files: [...files.values()], notes };
}


/***/ }),

/***/ 57129:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ byteCellsOf),
/* harmony export */   u: () => (/* binding */ ByteCells)
/* harmony export */ });
/* harmony import */ var _columns_packed_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80967);
// Ids as the bytes that they are kept in, which spares a string and an object for each.

/** Cells of trimmed UTF-8, none of them empty, that each end in END_OF_CELL. */
class ByteCells {
    length;
    all;
    /** Where each cell starts, and where the last ends. */
    starts;
    constructor(all, starts) {
        [this.all, this.starts, this.length] = [all, starts, starts.length - 1];
    }
    slice(from, to = this.length) {
        return new ByteCells(this.all, this.starts.subarray(from, to + 1));
    }
    bytes() {
        return this.all.subarray(this.starts[0], this.starts[this.length]);
    }
}
const [SPACE, LAST_ASCII] = [32, 127];
/** From texts that each follow their length in four bytes. Undefined unless there are `count`, all short and plain ASCII. */
function byteCellsOf(values, count) {
    if (5 * count > values.length)
        return undefined;
    const [all, starts] = [new Uint8Array(values.length - 3 * count), new Uint32Array(count + 1)];
    let [at, size, seen] = [0, 0, 0];
    for (let cell = 0; cell < count; starts[++cell] = size) {
        const end = at + 4 + values[at];
        const isShort = (values[at + 1] | values[at + 2] | values[at + 3]) === 0;
        if (!(isShort && end <= values.length && values[at + 4] > SPACE && values[end - 1] > SPACE))
            return undefined;
        for (at += 4; at < end; at++)
            seen |= all[size++] = values[at];
        all[size++] = _columns_packed_text_js__WEBPACK_IMPORTED_MODULE_0__/* .END_OF_CELL */ .lP;
    }
    return at === values.length && seen <= LAST_ASCII ? new ByteCells(all, starts) : undefined;
}


/***/ }),

/***/ 9491:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ ZIP_SIGNATURES),
  N: () => (/* binding */ tablesIn)
});

// EXTERNAL MODULE: ./src/text/errors.ts
var errors = __webpack_require__(90108);
// EXTERNAL MODULE: ./src/text/prose.ts
var prose = __webpack_require__(75864);
// EXTERNAL MODULE: ./src/snapshot/parts.ts
var parts = __webpack_require__(97374);
// EXTERNAL MODULE: ./src/read/formats/source.ts
var formats_source = __webpack_require__(14414);
// EXTERNAL MODULE: ./src/model/place.ts
var model_place = __webpack_require__(91818);
// EXTERNAL MODULE: ./src/read/formats/table.ts
var formats_table = __webpack_require__(19559);
// EXTERNAL MODULE: ./src/model/labels.ts
var labels = __webpack_require__(43582);
// EXTERNAL MODULE: ./src/read/numbers.ts
var numbers = __webpack_require__(23950);
// EXTERNAL MODULE: ./node_modules/papaparse/papaparse.js
var papaparse = __webpack_require__(28728);
var papaparse_default = /*#__PURE__*/__webpack_require__.n(papaparse);
;// CONCATENATED MODULE: ./src/read/formats/csv-parser.ts

/** Stands in for the separator of columns that any run of spaces parts. There a lone quote is a word like any other. */
const SPACES = 'spaces';
function wordsOf(line) {
    return line
        .trim()
        .split(/[ \t]+/)
        .map((word) => word.replace(/^"(.+)"$/, '$1'));
}
/** `preview` is the most rows to parse, where zero is all. */
function parserFor(separator, preview = 0) {
    const cutting = separator === SPACES ? { delimiter: '\0', quoteChar: '\0' } : { delimiter: separator };
    // Papa's "fast mode" splits every line, and takes nearly twice as long as its scanner.
    const parser = new (papaparse_default()).Parser({ ...cutting, newline: '\n', preview, fastMode: false });
    return (text, isPartial) => {
        const result = parser.parse(text, 0, isPartial);
        return separator === SPACES ? { ...result, data: result.data.map(([line]) => wordsOf(line)) } : result;
    };
}

// EXTERNAL MODULE: ./src/read/formats/text.ts
var formats_text = __webpack_require__(45896);
;// CONCATENATED MODULE: ./src/read/formats/csv-header.ts
// Finds the separator and the header from the first rows of a file.






const SAMPLE_ROWS = 200;
const SEPARATORS = [',', '\t', ';', '|'];
/** Stands in for the separator of a file with one column. Text never holds it. */
const NO_SEPARATOR = '\0';
const BOOLEAN = /^(true|false|y|n)$/i;
function isBlank(row) {
    return row.every((cell) => cell.trim() === '');
}
function isComment(row) {
    return /^#(\s|$)/.test(row[0]);
}
function sameCells(row, other) {
    const plain = (cell) => cell.trim().replaceAll('"', '');
    return row.length === other.length && row.every((cell, at) => plain(cell) === plain(other[at]));
}
/** A spreadsheet pads a title with empty cells. */
function isTitle(row) {
    return isComment(row) || (row[0] !== '' && isBlank(row.slice(1)));
}
/** The cells in a column of some rows that are the same label as `cell`, or booleans like it. */
function countAlike(cell, rows, column) {
    const [label, cells] = [cell.trim(), rows.map((row) => row[column]?.trim() ?? '')];
    return cells.filter(BOOLEAN.test(label) ? (other) => BOOLEAN.test(other) : (other) => other === label).length;
}
/** A word such as `True` or `label` is no name where its column holds such values. */
function namesIn(row, rows, options) {
    if (row.length < 2 || !row.some(options.isKnownName))
        return 0;
    const others = rows.filter((other) => other.length === row.length && !sameCells(other, row));
    const isValue = (cell, column) => countAlike(cell, others, column) * 2 >= Math.max(1, others.length);
    return (0,formats_table/* countKnownNames */.TP)(row.filter((cell, column) => options.isKnownName(cell) && !isValue(cell, column)), options);
}
/** Whether a row's cells are of the kind that the columns hold in the other rows. */
function looksLikeData(row, others) {
    const fits = (cell, column) => {
        const [label, isNumber] = [(0,labels/* looseSpelling */.B5)(cell), Number.isFinite((0,numbers/* parseNumber */.$J)(cell))];
        const isLike = (other = '') => (0,labels/* looseSpelling */.B5)(other) === label || (isNumber && Number.isFinite((0,numbers/* parseNumber */.$J)(other)));
        return label !== '' && (others.some((other) => isLike(other[column])) || countAlike(cell, others, column) > 0);
    };
    return row.length === others[0]?.length && row.filter(fits).length >= Math.min(2, row.length - 1);
}
/** A row for each line. A cell that spans lines leaves the later ones blank, unless its quote is a stray one in a title. */
function rowsIn(lines, separator) {
    const parse = parserFor(separator, 1);
    const rows = [];
    for (let rest = lines.join('\n'); rows.length < lines.length;) {
        const { data, errors } = parse(rest, false);
        const row = (errors.length > 0 ? parse(lines[rows.length], false).data : data)[0] ?? [''];
        const spanned = lines.slice(rows.length, rows.length + 1 + (0,formats_text/* countLines */.lt)(row.join('')));
        rows.push(...spanned.map((_, at) => (at === 0 ? row : [''])));
        rest = rest.slice(spanned.join('\n').length + 1);
    }
    return rows;
}
function readWith(separator, lines, options) {
    const rows = rowsIn(lines, separator);
    const hasNames = (least) => (row, at) => {
        if (namesIn(row, rows, options) < least)
            return false;
        const alike = (other) => other.length === row.length && !isBlank(other) && !isTitle(other);
        if (!rows.slice(0, at).some(alike))
            return true;
        // Below a row that could head the table, one known word is text, and a row with labels in it is data.
        return (least > 1 &&
            !looksLikeData(row, rows.filter((other) => alike(other) && !sameCells(other, row))));
    };
    // A title may hold one known word, so a row with two is preferred.
    let header = rows.findIndex(hasNames(2));
    if (header < 0)
        header = rows.findIndex((row, at) => !isTitle(row) && hasNames(1)(row, at));
    if (header >= 0)
        return { separator, rows, header, knownNames: namesIn(rows[header], rows, options) };
    const first = rows.findIndex((row) => !isBlank(row) && !isComment(row));
    return { separator, rows, header: Math.max(0, first), knownNames: 0 };
}
function rowsBelow({ rows, header }) {
    return rows.slice(header + 1).filter((row) => !isBlank(row));
}
function isTable(reading) {
    const width = reading.rows[reading.header].length;
    const below = rowsBelow(reading);
    const fitting = below.filter((row) => row.length === width).length;
    return width > 1 && (fitting * 2 >= below.length || (reading.knownNames > 0 && reading.header === 0));
}
/** One label a line needs no header, and a label may be a word such as `true` or `gold`. */
function singleColumn(reading, options) {
    const first = reading.rows[reading.header][0].trim();
    const below = rowsBelow(reading).map((row) => row[0].trim());
    const isNumber = (cell) => Number.isFinite((0,numbers/* parseNumber */.$J)((0,labels/* spell */.lO)(cell)));
    const known = options.isKnownName(first) && !/^(true|y)$/i.test(first);
    const hasHeader = options.givenNames.includes(first) ||
        // pandas calls an unnamed column 0.
        (first === '0' && below.length > 0 && !below.some(isNumber)) ||
        (known && (/_|pred|label/i.test(first) || !below.includes(first))) ||
        (!isNumber(first) && !(0,numbers/* meansMissing */.rM)(first) && below.length > 0 && below.every(isNumber));
    return {
        separator: NO_SEPARATOR,
        columns: [hasHeader ? first : ''],
        isSureHeader: hasHeader,
        skippedLines: reading.header + Number(hasHeader),
    };
}
/** The separator that parts every row alike, then uncovers the most known names, then the most columns. */
function bestReading(lines, options) {
    const present = SEPARATORS.filter((separator) => lines.some((line) => line.includes(separator)));
    const readings = present.map((separator) => readWith(separator, lines, options));
    const width = ({ rows, header }) => rows[header].length;
    const evenness = (reading) => Number(reading.rows.every((row) => row.length === width(reading) || isBlank(row) || isComment(row)));
    if (!readings.some(({ knownNames }) => knownNames > 1)) {
        // Labels can hold spaces, so a space separates only if it parts the header and every row alike.
        const spaced = readWith(' ', lines, options);
        if (spaced.knownNames > 1 && rowsBelow(spaced).every(({ length }) => length === width(spaced)))
            readings.push(spaced);
    }
    const [best] = readings
        .filter((reading) => reading.knownNames > 1 || isTable(reading))
        .sort((a, b) => evenness(b) - evenness(a) || b.knownNames - a.knownNames || width(b) - width(a));
    if (options.lastPosition < 2 || (best && (best.knownNames > 1 || width(best) >= options.lastPosition)))
        return best;
    // No separator gives the columns that the settings pick by position.
    const words = readWith(SPACES, lines, options);
    return isTable(words) && width(words) >= options.lastPosition ? words : best;
}
function findLayout(reader, options) {
    const lines = reader.text.split('\n', SAMPLE_ROWS + 1).slice(0, reader.done ? undefined : -1);
    // The text after fastText's label may hold any separator.
    if (options.lastPosition === 0 && lines[0]?.startsWith('__label__'))
        return { separator: NO_SEPARATOR, columns: [''], isSureHeader: false, skippedLines: 0 };
    const reading = bestReading(lines, options);
    if (!reading)
        return singleColumn(readWith(NO_SEPARATOR, lines, options), options);
    const { separator, rows, header } = reading;
    const names = rows[header].map((cell) => cell.trim().replace(/^"(.*)"$/, '$1'));
    const below = rowsBelow(reading).filter((row) => !sameCells(row, rows[header]));
    const stray = rows.slice(0, header).findIndex((row) => looksLikeData(row, below));
    if (stray >= 0) {
        throw reader.error(`this looks like a row of data, but the table starts on line ${header + 1}. Put a header on the first line.`, stray + 1);
    }
    const startsWithIndex = names[0] === '' && below[0]?.[0] !== '';
    const headless = reading.knownNames === 0 && !startsWithIndex && looksLikeData(names, rowsBelow(reading));
    if (headless && names.filter((name) => name !== '').every((name, position) => name === String(position))) {
        throw reader.error(`this could be a header or a row of data. Start the file with names such as ${(0,prose/* quote */.hD)('y_true,y_pred')}.`, header + 1);
    }
    return {
        separator,
        columns: headless ? names.map(() => '') : names,
        isSureHeader: reading.knownNames > 0 && !options.picksByPosition,
        skippedLines: header + (headless ? 0 : 1 + (0,formats_text/* countLines */.lt)(rows[header].join(''))),
    };
}

;// CONCATENATED MODULE: ./src/read/formats/csv.ts






const STARTS_LIKE_TOTAL = /^(grand |sub)?totals?($|[\s:])|^sum:?$/i;
const SPACE = 32;
const BYTE_ORDER_MARK = 0xfeff;
const LONG_ROW = 'the row is longer than the limit of 16 MB. Shorten it, or close its open quote.';
const OPEN_QUOTE = 'a quote is opened and not properly closed. Close it, and double any quote inside a cell.';
/** Takes the complete rows out of the reader. */
function takeRows(reader, parse) {
    const { text, line, done } = reader;
    const { data: rows, errors, meta } = parse(text, !done);
    const hasLineBreaksInCells = text.includes('"') && (0,formats_text/* countLines */.lt)(text.slice(0, meta.cursor)) !== rows.length - Number(done);
    const starts = [line];
    if (hasLineBreaksInCells)
        for (const row of rows)
            starts.push(starts.at(-1) + 1 + (0,formats_text/* countLines */.lt)(row.join('')));
    const lines = hasLineBreaksInCells ? starts : line;
    const fault = errors.find((error) => error.row < rows.length);
    if (fault)
        throw reader.error(OPEN_QUOTE, (0,model_place/* lineOf */.c)(lines, fault.row));
    reader.consume(meta.cursor, (0,model_place/* lineOf */.c)(lines, rows.length) - line - Number(done));
    return { rows, lines };
}
/** Takes out a last row that starts with the word Total, beside nothing but figures or that word. */
function takeClosingRow({ rows, lines }, width) {
    const last = rows.findLastIndex((row) => !isBlank(row));
    const [word = '', ...rest] = (rows[last] ?? []).map((cell) => cell.trim()).filter((cell) => cell !== '');
    const isFigure = (cell) => /^(-?[\d.]|=)/.test(cell) || cell === word;
    if (!STARTS_LIKE_TOTAL.test(word) || !rest.every(isFigure))
        return undefined;
    const row = rows[last];
    if (row.length !== width && !formats_table/* TOTAL */.TV.test(word))
        return undefined;
    rows.length = last;
    // A row of another width cannot be data, and has no label.
    return { rows: [row.length === width ? row : new Array(width).fill('')], lines: (0,model_place/* lineOf */.c)(lines, last) };
}
/** A last line without its line end, whose last cell is the start of one of the few words that its column holds. */
function endsMidLabel(rows) {
    const cut = rows.at(-1)?.at(-1) ?? '';
    if (cut === '')
        return false;
    const words = new Set(rows.slice(0, -1).map((row) => row.at(-1)));
    return (/\p{L}$/u.test(cut) &&
        words.size * 3 <= rows.length &&
        [...words].some((word) => word.startsWith(cut)) &&
        rows.flat().filter((cell) => cell.trim() === cut.trim()).length === 1);
}
/** One cell, at `probe`, settles nearly every row, which matters at millions of them. */
function isPlainData(row, columns, probe) {
    if (row.length !== columns.length)
        return false;
    const cell = row[probe];
    return (cell !== columns[probe] &&
        cell.charCodeAt(0) > SPACE &&
        (row[0] === '' || row[0].charCodeAt(0) !== BYTE_ORDER_MARK));
}
function allPlainData(rows, columns, probe) {
    let row = 0;
    while (row < rows.length && isPlainData(rows[row], columns, probe))
        row++;
    return row === rows.length;
}
/** Drops blank rows and repeats of the header, and refuses a row of the wrong width. */
function keepData({ rows, lines }, { columns, isSureHeader, hasEmptyAnswers }, reader) {
    const width = columns.length;
    // With no column beside the answers, a row without labels is blank. What follows the last line break is no row.
    const isUnlabelled = (row, at) => hasEmptyAnswers && width <= 2 && row.length === width && !(width === 1 && reader.done && at === rows.length - 1);
    const probe = Math.max(0, columns.findLastIndex((name) => name !== ''));
    const isHeader = (row) => isSureHeader && sameCells(row, columns);
    if (allPlainData(rows, columns, probe))
        return { rows, lines };
    const kept = { rows: [], lines: [] };
    rows.forEach((row, at) => {
        if (!isPlainData(row, columns, probe) && (isBlank(row) ? !isUnlabelled(row, at) : isHeader(row)))
            return;
        if (row.length !== width) {
            const cause = row.length < width
                ? 'If the file is cut off, write it again'
                : 'Put quotes round any cell that holds the separator';
            throw reader.error(`found ${(0,prose/* counted */.hS)(row.length, 'cell')} where the header has ${(0,prose/* whole */.WQ)(width)}. ${cause}.`, (0,model_place/* lineOf */.c)(lines, at));
        }
        kept.rows.push(row);
        kept.lines.push((0,model_place/* lineOf */.c)(lines, at));
    });
    return kept;
}
function columnOf(rows, position) {
    const cells = new Array(rows.length);
    for (let row = 0; row < cells.length; row++)
        cells[row] = rows[row][position];
    return cells;
}
function batchOf({ rows, lines }, wanted) {
    return { cells: wanted.map((position) => columnOf(rows, position)), lines };
}
function wantsMore({ done, text }) {
    return !done && (0,formats_text/* countLines */.lt)(text) < (text.length < 1 << 20 ? SAMPLE_ROWS : 1);
}
async function fillSample(reader) {
    while (wantsMore(reader))
        await reader.fill();
}
/** The rows of a file, or of a range of it. */
class CsvRows {
    current;
    closing;
    reader;
    layout;
    parse;
    endsFile;
    constructor(reader, layout, startsFile, endsFile) {
        [this.reader, this.layout, this.endsFile] = [reader, layout, endsFile];
        this.parse = parserFor(layout.separator);
        const skipped = reader.text.split('\n', startsFile ? layout.skippedLines : 0);
        reader.consume(skipped.join('\n').length + Math.min(skipped.length, 1), skipped.length);
        this.current = this.next();
    }
    async *batches(wanted) {
        const { reader } = this;
        for (;;) {
            yield batchOf(this.current, wanted);
            if (reader.done)
                break;
            // Wide rows are gathered too, or each column would be handed over a few cells at a time.
            do
                await reader.fill(undefined, LONG_ROW);
            while (this.current.rows.length < SAMPLE_ROWS && wantsMore(reader));
            this.current = this.next();
        }
        if (this.closing)
            yield { ...batchOf(this.closing, wanted), mayBeTotal: true };
    }
    next() {
        const { reader, layout } = this;
        const taken = takeRows(reader, this.parse);
        if (reader.done && this.endsFile && layout.columns.length > 1) {
            if (endsMidLabel(taken.rows))
                throw reader.error('the file seems cut off in the middle of a label. Write it again, or end it with a line break.');
            this.closing = takeClosingRow(taken, layout.columns.length);
        }
        return keepData(taken, layout, reader);
    }
}
function rangeOf(whole, layout, range) {
    const reader = whole.ofRange(range);
    return {
        async *batches(wanted) {
            await fillSample(reader);
            yield* new CsvRows(reader, layout, range.from === 0, range.to === range.count).batches(wanted);
        },
        lines: () => reader.line - 1 - range.linesBefore,
    };
}
async function openCsv(reader, options) {
    await fillSample(reader);
    const layout = { ...findLayout(reader, options), hasEmptyAnswers: options.hasEmptyAnswers };
    const rows = new CsvRows(reader, layout, true, true);
    return {
        name: reader.name,
        unit: 'line',
        columns: layout.columns,
        isEmpty: reader.done && rows.current.rows.length === 0 && !rows.closing,
        preview: (wanted) => batchOf(rows.current, wanted),
        batches: (wanted) => rows.batches(wanted),
        range: reader.canSplit() ? (range) => rangeOf(reader, layout, range) : undefined,
        measure: () => reader.drain(),
    };
}

// EXTERNAL MODULE: ./src/read/limits.ts
var limits = __webpack_require__(95826);
;// CONCATENATED MODULE: ./src/read/formats/json-path.ts
// A setting's dotted path may lead through arrays, whose items are then the rows.




/** The keys that lead along `path` to the last array on the way, if there is one. A key may hold dots. */
function keysToArray(value, path) {
    if (!(0,formats_table/* isRecord */.u4)(value) || Object.hasOwn(value, path))
        return undefined;
    for (const [key, inner] of Object.entries(value)) {
        if (!path.startsWith(`${key}.`))
            continue;
        const item = Array.isArray(inner) ? inner.find(formats_table/* isRecord */.u4) : inner;
        const deeper = keysToArray(item, path.slice(key.length + 1));
        if (deeper || (Array.isArray(inner) && item))
            return [key, ...(deeper ?? [])];
    }
    return undefined;
}
/** The keys to the rows that the settings point at, in any of `values`. */
function keysToRows(values, { answerNames }) {
    const paths = answerNames.filter((name) => name.includes('.'));
    return paths.flatMap((path) => values.map((value) => keysToArray(value, path))).find((keys) => keys);
}
function itemsAt(value, keys) {
    if (Array.isArray(value))
        return value.flatMap((item) => itemsAt(item, keys));
    if (keys.length === 0)
        return [value];
    return itemsAt((0,formats_table/* isRecord */.u4)(value) ? value[keys[0]] : undefined, keys.slice(1));
}
/** `place` is how a message starts, up to the number. The inner rows of a line keep its number. */
function innerRows({ rows, lines }, keys, place) {
    const groups = rows.map((row, at) => {
        const items = itemsAt(row, keys);
        if (items.every(formats_table/* isRecord */.u4))
            return items;
        throw new errors/* UserError */.yo('bad-row', `${place} ${(0,prose/* whole */.WQ)((0,model_place/* lineOf */.c)(lines, at))}: expected a list of objects at ${(0,prose/* quote */.hD)(keys.join('.'))}.`);
    });
    return { rows: groups.flat(), lines: groups.flatMap((items, at) => items.map(() => (0,model_place/* lineOf */.c)(lines, at))) };
}
/** The keys to a nested object in which `path` names an array: a column, beside the others. */
function keysToColumns(value, path) {
    if (!(0,formats_table/* isRecord */.u4)(value))
        return undefined;
    if (Array.isArray(value[path]))
        return [];
    const key = Object.keys(value).find((name) => path.startsWith(`${name}.`));
    const deeper = key === undefined ? undefined : keysToColumns(value[key], path.slice(key.length + 1));
    return deeper && [key, ...deeper];
}
/** A column goes by its whole path where a setting does, and else by its name in the row, so that `id` is found. */
function underPath(table, keys, { settingNames }) {
    const named = (column) => [...keys, column].join('.');
    return {
        ...table,
        columns: table.columns.map((column) => (settingNames.includes(named(column)) ? named(column) : column)),
    };
}

// EXTERNAL MODULE: ./src/read/formats/json-syntax.ts
var json_syntax = __webpack_require__(56705);
;// CONCATENATED MODULE: ./src/read/formats/json-rows.ts




const DEEPEST_PATH = 6;
/** The path to every value that is not itself an object. Writers leave out nulls, so one row is not enough. */
function pathsIn(rows, parent = []) {
    const keys = new Set();
    for (const row of rows)
        for (const key in row)
            keys.add(key);
    return [...keys].flatMap((key) => {
        const path = [...parent, key];
        const nested = rows.map((row) => (Object.hasOwn(row, key) ? row[key] : null)).filter(formats_table/* isRecord */.u4);
        return nested.length > 0 && path.length < DEEPEST_PATH ? pathsIn(nested, path) : [path];
    });
}
const json_rows_SAMPLE_ROWS = 1000;
/** A table of JSON objects, whose columns are the dotted paths found in its first rows. */
async function tableOfRows(name, unit, groups, options, rangeOf) {
    const first = [];
    for (let sampled = 0; sampled < json_rows_SAMPLE_ROWS; sampled += first.at(-1).rows.length) {
        const next = await groups.next();
        if (next.done)
            break;
        first.push(next.value);
    }
    const sample = ({ rows }) => rows.slice(0, json_rows_SAMPLE_ROWS);
    const keys = keysToRows(first.flatMap(sample), options);
    const opened = (group) => (keys ? innerRows(group, keys, `${(0,prose/* quote */.hD)(name)}, ${unit}`) : group);
    const leading = first.map(opened).flatMap(sample);
    const paths = pathsIn(leading);
    const batchOf = (wanted, { rows, lines }) => ({
        cells: wanted.map((at) => (0,formats_table/* pluck */.Ey)(rows, paths[at])),
        lines,
    });
    async function* batches(wanted) {
        for (const group of first.splice(0))
            yield batchOf(wanted, opened(group));
        for (let next = await groups.next(); !next.done; next = await groups.next())
            yield batchOf(wanted, opened(next.value));
    }
    const table = {
        name,
        unit,
        columns: paths.map((path) => path.map(json_syntax/* unguarded */.AY).join('.')),
        isEmpty: paths.length === 0,
        preview: (wanted) => batchOf(wanted, { rows: leading, lines: 1 }),
        batches,
        range: rangeOf &&
            ((range) => {
                const { groups: own, lines } = rangeOf(range);
                return {
                    lines,
                    async *batches(wanted) {
                        for await (const group of own)
                            yield batchOf(wanted, opened(group));
                    },
                };
            }),
    };
    return keys ? underPath(table, keys, options) : table;
}

;// CONCATENATED MODULE: ./src/read/formats/json-document.ts
// The layouts of a JSON file that is parsed in one piece, pandas' among them.






function tableOfColumns(name, columns) {
    const whole = (wanted) => {
        const cells = wanted.map((position) => columns[position][1]);
        const uneven = wanted.find((_, at) => cells[at].length !== cells[0].length);
        if (uneven === undefined)
            return { cells, lines: 1 };
        const [first, other] = [wanted[0], uneven].map((position) => {
            const [key, values] = columns[position];
            return `${(0,prose/* sensitive */.LS)((0,prose/* quote */.hD)(key), `column ${position + 1}`)} has ${(0,prose/* counted */.hS)(values.length, 'value')}`;
        });
        throw new errors/* UserError */.yo('bad-row', `${(0,prose/* quote */.hD)(name)}: ${first} but ${other}. Every column must have one value a row.`);
    };
    return {
        name,
        unit: 'row',
        columns: columns.map(([key]) => (0,json_syntax/* unguarded */.AY)(key)),
        isEmpty: columns.every(([, cells]) => cells.length === 0),
        preview: (wanted) => ({ cells: wanted.map((position) => columns[position][1]), lines: 1 }),
        batches: (wanted) => [whole(wanted)],
    };
}
function transpose(name, header, rows) {
    const odd = rows.findIndex((row) => !Array.isArray(row) || row.length !== header.length);
    if (odd >= 0)
        throw new errors/* UserError */.yo('bad-row', `${(0,prose/* quote */.hD)(name)}, row ${odd + 1}: expected a list of ${(0,prose/* counted */.hS)(header.length, 'value')}.`);
    return header.map((key, position) => [String(key), (0,formats_table/* pluck */.Ey)(rows, [String(position)])]);
}
async function tableOfArray(name, items, options) {
    const [first] = items;
    if (items.every(formats_table/* isRecord */.u4))
        return tableOfRows(name, 'row', [{ rows: items, lines: 1 }].values(), options);
    if (!Array.isArray(first))
        return tableOfColumns(name, [['', items]]);
    const hasHeader = first.every((cell) => typeof cell === 'string') && (0,formats_table/* countKnownNames */.TP)(first, options) > 1;
    return tableOfColumns(name, transpose(name, hasHeader ? first : first.map(() => ''), items.slice(Number(hasHeader))));
}
/** Objects in an object: pandas' default of columns keyed by the index, or its `orient="index"`. */
function columnsOfNested(nested, options) {
    const outerKeys = nested.map(([key]) => key);
    const innerKeys = [...new Set(nested.flatMap(([, inner]) => Object.keys(inner)))];
    const known = (keys) => (0,formats_table/* countKnownNames */.TP)(keys.slice(0, 1000), options);
    if (known(innerKeys) > known(outerKeys)) {
        const rows = nested.map(([, row]) => row);
        return [['', outerKeys.map(json_syntax/* unguarded */.AY)], ...innerKeys.map((key) => [key, (0,formats_table/* pluck */.Ey)(rows, [key])])];
    }
    const columns = nested.map(([key, cells]) => [key, innerKeys.map((index) => cells[index])]);
    return [['', innerKeys.map(json_syntax/* unguarded */.AY)], ...columns];
}
async function tableOfDocument(name, document, options) {
    if (!(0,formats_table/* isRecord */.u4)(document))
        return tableOfArray(name, document, options);
    const toRows = keysToRows([document], options);
    if (toRows) {
        const { rows } = innerRows({ rows: [document], lines: 1 }, toRows, `${(0,prose/* quote */.hD)(name)}, object`);
        return underPath(await tableOfArray(name, rows, { ...options, answerNames: [] }), toRows, options);
    }
    const toColumns = options.answerNames.map((path) => keysToColumns(document, path)).find((keys) => keys?.length);
    if (toColumns) {
        const inner = Object.entries((0,formats_table/* pluck */.Ey)([document], toColumns)[0]);
        return underPath(tableOfColumns(name, inner.filter(([, cells]) => Array.isArray(cells))), toColumns, options);
    }
    const { columns, index, data } = document;
    if (Array.isArray(columns) && Array.isArray(data)) {
        return tableOfColumns(name, [
            ...(Array.isArray(index) ? [['', index]] : []),
            ...transpose(name, columns, data),
        ]);
    }
    const entries = Object.entries(document);
    const lists = entries.filter((entry) => Array.isArray(entry[1]));
    const listsOfRows = lists.filter(([, items]) => (0,formats_table/* isRecord */.u4)(items[0]));
    const nested = entries.filter((entry) => (0,formats_table/* isRecord */.u4)(entry[1]));
    const holdsColumns = (0,formats_table/* countKnownNames */.TP)(lists.map(([key]) => key), options) > 1;
    if (listsOfRows.length === 1 && !holdsColumns)
        return tableOfArray(name, listsOfRows[0][1], options);
    if (lists.length > 0)
        return tableOfColumns(name, lists);
    if (nested.length === entries.length)
        return tableOfColumns(name, columnsOfNested(nested, options));
    return tableOfArray(name, [document], options);
}

;// CONCATENATED MODULE: ./src/read/formats/json.ts
// JSON Lines and arrays of rows are read as streams. Other layouts are parsed in one piece.








const NOT_JSON = 'the JSON is cut off or not valid. Write the file again with a JSON library.';
const DOCUMENT_TOO_LONG = 'JSON in this layout has a limit of 256 MB. Write JSON Lines or Parquet instead.';
const ARRAY_OF_ROWS = /^(\s*\[\s*)\{\s*("(?:[^"\\]|\\.)*")/;
function looksLikeJson(text) {
    return /^\s*(\{\s*(["'}]|$)|\[\s*([{["\]]|(-?[\d.]+|true|false|null|NaN)\s*[,\]]|$))/.test(text);
}
function notJson(reader, text) {
    return reader.error(NOT_JSON, reader.line + (0,formats_text/* countLines */.lt)((0,json_syntax/* textBeforeFault */.rO)(text)));
}
/** One call for all lines is much quicker than one each. Undefined unless each gives one object. */
function parseTogether(text, line, lineCount) {
    const rows = (0,json_syntax/* tryParseJson */.Bl)(`[${text.replaceAll('\n', ',\n').slice(0, -2)}]`);
    const fits = Array.isArray(rows) && rows.length === lineCount && rows.every(formats_table/* isRecord */.u4);
    return fits ? { rows, lines: line } : undefined;
}
function parseEach(text, reader) {
    const repairs = (0,json_syntax/* needsRepair */.FH)(text);
    const group = { rows: [], lines: [] };
    text.split('\n').forEach((line, at) => {
        if (line.length > limits/* LIMITS */.b1.lineLength)
            throw reader.error('the line is longer than the limit of 16 MB. Shorten it.', reader.line + at);
        const content = line.trim();
        if (content === '')
            return;
        const row = (0,json_syntax/* tryParseJson */.Bl)(content, repairs);
        if (!(0,formats_table/* isRecord */.u4)(row))
            throw reader.error(row === undefined ? NOT_JSON : 'expected an object on every line.', reader.line + at);
        group.rows.push(row);
        group.lines.push(reader.line + at);
    });
    return group;
}
async function* linesIn(reader) {
    for (;;) {
        const text = reader.done ? reader.text : reader.text.slice(0, reader.text.lastIndexOf('\n') + 1);
        const lineCount = (0,formats_text/* countLines */.lt)(text);
        const isRoutine = text.endsWith('\n') && text.length <= limits/* LIMITS */.b1.lineLength;
        yield (isRoutine ? parseTogether(text, reader.line, lineCount) : undefined) ?? parseEach(text, reader);
        reader.consume(text.length, lineCount);
        if (reader.done)
            return;
        await reader.fill();
    }
}
/** The rows before the last one that starts in the text. A cut inside a row cannot parse, so it is never taken. */
function takeWholeRows(text, firstKey) {
    for (let key = text.lastIndexOf(firstKey), tries = 0; key > 0 && tries < 20; key = text.lastIndexOf(firstKey, key - 1), tries++) {
        const comma = text.lastIndexOf(',', key);
        if (!/^,\s*\{\s*$/.test(text.slice(comma, key)))
            continue;
        const items = (0,json_syntax/* tryParseJson */.Bl)(`[${text.slice(0, comma)}]`);
        if (items !== undefined)
            return { items, end: comma + 1 };
    }
    return undefined;
}
async function* arrayRowsIn(reader, firstKey) {
    for (let row = 1;;) {
        const taken = reader.done
            ? { items: (0,json_syntax/* tryParseJson */.Bl)(`[${reader.text}`), end: 0 }
            : takeWholeRows(reader.text, firstKey);
        if (taken) {
            if (!Array.isArray(taken.items))
                throw notJson(reader, `[${reader.text}`);
            const rows = taken.items;
            if (!rows.every(formats_table/* isRecord */.u4)) {
                throw new errors/* UserError */.yo('bad-row', `${(0,prose/* quote */.hD)(reader.name)}, row ${(0,prose/* whole */.WQ)(row + rows.findIndex((item) => !(0,formats_table/* isRecord */.u4)(item)))}: expected an object.`);
            }
            yield { rows, lines: row };
            row += rows.length;
            (0,limits/* checkLineCount */._m)(reader.name, row - 1);
            reader.consume(taken.end, (0,formats_text/* countLines */.lt)(reader.text.slice(0, taken.end)));
        }
        if (reader.done)
            return;
        await reader.fill(undefined, `a row is longer than the limit of 16 MB, or ${NOT_JSON}`);
    }
}
async function openJson(reader, options) {
    const [, opening, firstKey] = ARRAY_OF_ROWS.exec(reader.text) ?? [];
    if (opening !== undefined && firstKey !== undefined) {
        reader.consume(opening.length, (0,formats_text/* countLines */.lt)(opening));
        return tableOfRows(reader.name, 'row', arrayRowsIn(reader, firstKey), options);
    }
    const firstOfSeveralLines = () => /^\s*(\S[^\n]*)\n\s*\S/.exec(reader.text)?.[1];
    while (!reader.done && firstOfSeveralLines() === undefined)
        await reader.fill(limits/* LIMITS */.b1.jsonDocumentLength, DOCUMENT_TOO_LONG);
    if ((0,formats_table/* isRecord */.u4)((0,json_syntax/* tryParseJson */.Bl)(firstOfSeveralLines() ?? ''))) {
        const rangeOf = (range) => {
            const own = reader.ofRange(range);
            return { groups: linesIn(own), lines: () => own.line - 1 - range.linesBefore };
        };
        const table = await tableOfRows(reader.name, 'line', linesIn(reader), options, reader.canSplit() ? rangeOf : undefined);
        return { ...table, measure: () => reader.drain() };
    }
    while (!reader.done)
        await reader.fill(limits/* LIMITS */.b1.jsonDocumentLength, DOCUMENT_TOO_LONG);
    const document = (0,json_syntax/* tryParseJson */.Bl)((0,json_syntax/* guardKeyOrder */.v)(reader.text));
    if (document === undefined)
        throw notJson(reader, reader.text);
    return tableOfDocument(reader.name, document, options);
}

// EXTERNAL MODULE: ./src/read/formats/unread.ts
var unread = __webpack_require__(31888);
;// CONCATENATED MODULE: ./src/read/formats/index.ts
// Tells a format by its content. To add one, write its file and give it a line in FORMATS.








const DEEPEST_ARCHIVE = 3;
/** The second is that of an empty archive. */
const ZIP_SIGNATURES = ['PK\x03\x04', 'PK\x05\x06'];
/** An archive yields sources, and any other format yields tables. Each is loaded when it is first met. */
const FORMATS = [
    [['\x1f\x8b'], async () => (await __webpack_require__.e(/* import() */ 871).then(__webpack_require__.bind(__webpack_require__, 24871))).openGzip],
    [ZIP_SIGNATURES, async () => (await Promise.all(/* import() */[__webpack_require__.e(663), __webpack_require__.e(352)]).then(__webpack_require__.bind(__webpack_require__, 71352))).openZip],
    [['PAR1'], async () => (await Promise.all(/* import() */[__webpack_require__.e(357), __webpack_require__.e(916)]).then(__webpack_require__.bind(__webpack_require__, 16916))).openParquet],
    [['\x93NUMPY'], async () => (await __webpack_require__.e(/* import() */ 678).then(__webpack_require__.bind(__webpack_require__, 20297))).openNumpy],
];
async function* openText(source, options) {
    (0,unread/* refuseUnreadBytes */.Vg)(source.name, source.head);
    const reader = new formats_text/* TextReader */.TX(source);
    await reader.fill();
    if (reader.text.startsWith('version https://git-lfs')) {
        throw new errors/* UserError */.yo('no-file', `${(0,prose/* quote */.hD)(source.name)}, line 1: this is a Git LFS pointer, not the data. Check the file out with \`lfs: true\`, or run \`git lfs pull\`.`);
    }
    const comments = /^(\s*(#|\/\/|```).*\n)+/.exec(reader.text)?.[0];
    if (comments !== undefined && looksLikeJson(reader.text.slice(comments.length))) {
        throw reader.error('JSON cannot have comments or a code fence. Remove this line.');
    }
    if (reader.done && reader.text.trim() === '')
        return;
    yield looksLikeJson(reader.text) ? await openJson(reader, options) : await openCsv(reader, options);
}
/** The tables in a source. Read each to its end before asking for the next. */
async function* tablesIn(unread, options, depth = 0) {
    if (depth > DEEPEST_ARCHIVE)
        throw new errors/* UserError */.yo('past-limit', `${(0,prose/* quote */.hD)(unread.name)} is packed too many times over. Unpack it first.`);
    const source = await (0,formats_source/* peek */.se)(unread);
    try {
        if ((0,parts/* isSnapshot */.LR)(source.head)) {
            throw new errors/* UserError */.yo('unknown-format', `${(0,prose/* quote */.hD)(source.name)} is a snapshot. It can only be the \`baseline\`, alone and unpacked.`);
        }
        const start = source.head.toString('latin1', 0, 8);
        const open = await FORMATS.find(([signatures]) => signatures.some((signature) => start.startsWith(signature)))?.[1]();
        for await (const found of open ? open(source, options) : openText(source, options)) {
            if ('columns' in found)
                yield found;
            else
                yield* tablesIn(found, options, depth + 1);
        }
    }
    finally {
        await source.close();
    }
}


/***/ }),

/***/ 56705:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AY: () => (/* binding */ unguarded),
/* harmony export */   Bl: () => (/* binding */ tryParseJson),
/* harmony export */   FH: () => (/* binding */ needsRepair),
/* harmony export */   rO: () => (/* binding */ textBeforeFault),
/* harmony export */   v: () => (/* binding */ guardKeyOrder)
/* harmony export */ });
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90108);
// JSON as Python writes it: with bare NaN and Infinity, and with integers too long for a double.

// A string that is never closed is taken whole, or each quote inside it would start the search again.
const STRING_OR_ODDITY = /"[^"\\]*(?:\\.[^"\\]*)*"?|NaN|-?Infinity|(?<![\d.eE+-])-?\d{16,}(?![\d.eE])/g;
function repair(text) {
    return text.replace(STRING_OR_ODDITY, (token) => {
        if (token.startsWith('"'))
            return token;
        return token === 'NaN' ? 'null' : `"${token}"`;
    });
}
/** Whether the text may hold what `JSON.parse` would refuse or round. */
function needsRepair(text) {
    // Spelled out, the digits let V8 skip ahead. The slower second pattern tells an integer from a long fraction.
    const hasLongInteger = /\d\d\d\d\d\d\d\d\d{8}/.test(text) && /[:,[\s-]\d{16}/.test(text);
    return hasLongInteger || text.includes('NaN') || text.includes('Infinity');
}
/** Undefined if the text is not JSON. The parser's own message is of no use: it may quote rows. */
function tryParseJson(text, repairs = needsRepair(text)) {
    try {
        return JSON.parse(repairs ? repair(text) : text);
    }
    catch {
        return undefined;
    }
}
/** The text before the fault, as far as the parser tells where that is. */
function textBeforeFault(text) {
    const repaired = repair(text);
    try {
        JSON.parse(repaired);
    }
    catch (error) {
        const message = (0,_text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error);
        const near = /^Unexpected token .*?"(.+)"(\.\.\.)? is not valid JSON$/s.exec(message)?.[1];
        const position = near === undefined
            ? Number(/at position (\d+)/.exec(message)?.[1] ?? Infinity)
            : repaired.indexOf(near) + near.length / 2;
        return repaired.slice(0, position).trimEnd();
    }
    return '';
}
// Objects reorder keys that are whole numbers, but a pandas index keeps its rows in order under such keys.
const KEY_GUARD = '\ue000';
function guardKeyOrder(text) {
    return text.replace(/([{,]\s*")(?=\d+"\s*:)/g, `$1${KEY_GUARD}`);
}
function unguarded(key) {
    return key.replace(KEY_GUARD, '');
}


/***/ }),

/***/ 14414:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   qM: () => (/* binding */ damaged),
/* harmony export */   sD: () => (/* binding */ leadingBytes),
/* harmony export */   se: () => (/* binding */ peek),
/* harmony export */   vz: () => (/* binding */ sourceOf),
/* harmony export */   zO: () => (/* binding */ readChunks)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90108);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75864);



/** Small enough that a chunk's rows die young, which is what keeps garbage collection cheap. */
const CHUNK_SIZE = 1 << 14;
/** `start` and `end` are for a file on disk. */
function* readChunks(file, start = 0, end = Infinity) {
    if (file.content) {
        for (let at = 0; at < file.content.length; at += CHUNK_SIZE)
            yield file.content.subarray(at, at + CHUNK_SIZE);
        return;
    }
    let descriptor;
    try {
        descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(file.path, 'r');
        for (let at = start; at < end;) {
            const chunk = Buffer.allocUnsafe(Math.min(CHUNK_SIZE, end - at));
            const size = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, chunk, 0, chunk.length, start === 0 ? null : at);
            if (size === 0)
                return;
            at += size;
            yield chunk.subarray(0, size);
        }
    }
    catch (error) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('no-file', `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(file.name)} cannot be read: ${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}.`);
    }
    finally {
        if (descriptor !== undefined)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    }
}
function leadingBytes(file, most) {
    return file.content ? Buffer.from(file.content.subarray(0, most)) : Buffer.concat([...readChunks(file, 0, most)]);
}
function sourceOf(file) {
    return { name: file.name, path: file.content ? undefined : file.path, chunks: readChunks(file) };
}
/** Reads the first bytes of a source, and still delivers all of them. */
async function peek(source) {
    const rest = (async function* () {
        yield* source.chunks;
    })();
    const first = await rest.next();
    const head = first.done ? Buffer.alloc(0) : Buffer.from(first.value);
    async function* chunks() {
        yield head;
        yield* rest;
    }
    return { ...source, head, chunks: chunks(), close: () => rest.return() };
}
function damaged(name, format, error) {
    if (error instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo)
        return error;
    return new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('damaged-file', `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(name)} is a cut-off or damaged ${format} file${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .sensitive */ .LS)(` (${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)((0,_text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error))})`)}. Write or upload it again.`);
}


/***/ }),

/***/ 19559:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cx: () => (/* binding */ asHex),
/* harmony export */   Ey: () => (/* binding */ pluck),
/* harmony export */   Ie: () => (/* binding */ cellText),
/* harmony export */   TP: () => (/* binding */ countKnownNames),
/* harmony export */   TV: () => (/* binding */ TOTAL),
/* harmony export */   ep: () => (/* binding */ LIST_CELL),
/* harmony export */   u4: () => (/* binding */ isRecord),
/* harmony export */   xl: () => (/* binding */ OBJECT_CELL)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
// The one interface through which every format delivers its rows.

/** The word that opens a spreadsheet's total, with no other text but a count in brackets. */
const TOTAL = /^((grand |sub)?totals?|sum):?( \(.*\))?$/i;
function countKnownNames(names, { isKnownName }) {
    return new Set(names.filter(isKnownName).map((name) => name.trim().toLowerCase())).size;
}
const LIST_CELL = '[...]';
const OBJECT_CELL = '{...}';
function asHex(bytes) {
    return `0x${Buffer.from(bytes).toString('hex')}`;
}
/** What a CSV file would hold in the cell's place. */
function cellText(cell) {
    switch (typeof cell) {
        case 'string':
            return cell;
        case 'number':
            return Number.isNaN(cell) ? '' : String(cell);
        case 'bigint':
        case 'boolean':
            return String(cell);
        default:
            if (cell === null || cell === undefined)
                return '';
            if (cell instanceof Uint8Array)
                return (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(cell) ? Buffer.from(cell).toString() : asHex(cell);
            if (cell instanceof Date)
                return Number.isNaN(cell.getTime()) ? '' : cell.toISOString();
            return Array.isArray(cell) ? LIST_CELL : OBJECT_CELL;
    }
}
function isRecord(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
/** The value at a path of keys in each of `rows`. */
function pluck(rows, path) {
    return path.reduce((parents, key) => {
        const cells = new Array(parents.length);
        for (let row = 0; row < cells.length; row++)
            cells[row] = parents[row]?.[key];
        return cells;
    }, rows);
}


/***/ }),

/***/ 45896:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TX: () => (/* binding */ TextReader),
/* harmony export */   lt: () => (/* binding */ countLines),
/* harmony export */   oe: () => (/* binding */ decoderFor)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90108);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75864);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95826);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14414);





/** Checks of a file's last rows compare them with those before, so the last window is no smaller than this either. */
const SMALLEST_WINDOW = 1 << 13;
const LINE_FEED = 10;
function countLines(text) {
    let lines = 0;
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1))
        lines++;
    return lines;
}
function decoderFor(head, fatal = true) {
    const byteOrderMark = Buffer.from(head.subarray(0, 2)).toString('hex');
    return new TextDecoder({ fffe: 'utf-16le', feff: 'utf-16be' }[byteOrderMark] ?? 'utf-8', { fatal });
}
/** The start of the first line that begins in a range. Whether a row begins there too, only the range before can tell. */
function startOfRange(file, index, count) {
    const { size } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file.path);
    if (index === 0 || index === count)
        return index && size;
    let at = Math.floor((size * index) / count);
    for (const chunk of (0,_source_js__WEBPACK_IMPORTED_MODULE_3__/* .readChunks */ .zO)(file, at, at + size / count)) {
        const end = chunk.indexOf(LINE_FEED);
        if (end >= 0)
            return at + end + 1;
        at += chunk.length;
    }
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('bad-row', `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(file.name)} has lines too long to read it in parts.`);
}
/** A window on a source's text, in which every line ends in \n. */
class TextReader {
    name;
    /** What has been read and not yet consumed. */
    text = '';
    /** The line on which `text` starts. */
    line = 1;
    /** Nothing follows `text`. */
    done = false;
    source;
    decoder;
    ahead;
    endedInReturn = false;
    constructor(source) {
        this.name = source.name;
        this.source = source;
        this.decoder = decoderFor(source.head);
    }
    canSplit() {
        return this.source.path !== undefined && this.decoder.encoding === 'utf-8';
    }
    /** A new reader of the same file, which has read nothing yet. */
    ofRange({ from, to, count, linesBefore }) {
        const file = { name: this.name, path: this.source.path };
        const [start, end] = [from, to].map((index) => startOfRange(file, index, count));
        const reader = new TextReader({ ...this.source, chunks: (0,_source_js__WEBPACK_IMPORTED_MODULE_3__/* .readChunks */ .zO)(file, start, end) });
        reader.line += linesBefore;
        return reader;
    }
    /** Reads on. What could not be consumed is doubled, so that a long row is not parsed over and over. */
    async fill(limit = _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.lineLength, tooLong = 'the line is longer than the limit of 16 MB. Shorten it.') {
        if (this.text.length > limit)
            throw this.error(tooLong);
        const target = Math.min(Math.max(2 * this.text.length, SMALLEST_WINDOW), limit);
        const pieces = [this.text];
        let length = this.text.length;
        this.ahead ??= await this.source.chunks.next();
        this.done = this.ahead.done === true;
        while (!this.ahead.done) {
            const bytes = this.ahead.value;
            this.ahead = await this.source.chunks.next();
            this.done = this.ahead.done === true;
            pieces.push(this.mendLineEnds(this.decode(bytes, pieces)));
            length += pieces.at(-1).length;
            const mayBeTail = !this.ahead.done && this.ahead.value.length < SMALLEST_WINDOW;
            if (length > target + (mayBeTail ? 4 * SMALLEST_WINDOW : 0))
                break;
        }
        // Joined, the text is one flat string, which is quicker to scan than the chain that `+` makes.
        this.text = pieces.join('');
    }
    consume(characters, lines) {
        this.text = this.text.slice(characters);
        this.line += lines;
        (0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .checkLineCount */ ._m)(this.name, this.line - 2);
    }
    /** Skips to the end, and returns the number of lines. */
    async drain() {
        for (;;) {
            this.consume(this.text.length, countLines(this.text));
            if (this.done)
                return this.line - 1;
            await this.fill();
        }
    }
    error(problem, line = this.line) {
        return new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('bad-row', `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(this.name)}, line ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .whole */ .WQ)(line)}: ${problem}`);
    }
    /** `pieces` are the text before these bytes. */
    decode(bytes, pieces) {
        let text;
        try {
            text = this.decoder.decode(bytes, { stream: !this.done });
        }
        catch {
            const lenient = decoderFor(this.source.head, false).decode(bytes);
            throw this.notText([...pieces, ...lenient.split(/(?<!^\ufffd{0,2})\ufffd/, 1)]);
        }
        if (text.includes('\0'))
            throw this.notText([...pieces, ...text.split('\0', 1)]);
        return text;
    }
    notText(before) {
        const problem = 'these bytes are not UTF-8 text. Save the file as UTF-8, in CSV, JSON or JSON Lines, or as Parquet.';
        return this.error(problem, this.line + countLines(before.join('')));
    }
    mendLineEnds(text) {
        const fresh = this.endedInReturn && text.startsWith('\n') ? text.slice(1) : text;
        this.endedInReturn = text.endsWith('\r');
        // The first step is quick, and all that most files need. The second takes a lone return, or a doubled one.
        const mended = fresh.includes('\r') ? fresh.replace(/\r\n/g, '\n') : fresh;
        return mended.includes('\r') ? mended.replace(/\r\n?/g, '\n') : mended;
    }
}


/***/ }),

/***/ 31888:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vg: () => (/* binding */ refuseUnreadBytes),
/* harmony export */   uh: () => (/* binding */ isNamedLikeUnread),
/* harmony export */   xg: () => (/* binding */ refuseUnreadZip)
/* harmony export */ });
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90108);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75864);
// Formats that are not read, so that an error can call them by name.


const REWRITE = 'Write the predictions as CSV, JSON Lines or Parquet.';
const RUNS_CODE = `Loading one can run any code. ${REWRITE}`;
const REPACK = 'Unpack it first, or pack it with gzip or zip.';
const RESAVE = 'Save it as .xlsx without a password, or as CSV.';
/* eslint-disable no-control-regex -- signatures are bytes */
const UNREAD = [
    {
        what: 'a Feather or Arrow file',
        extensions: 'feather arrow arrows ipc',
        signature: /^(ARROW1|FEA1|\xff{4}..\0\0)/s,
    },
    {
        what: 'a PyTorch file, which holds a pickle',
        extensions: 'pt pth ckpt',
        signature: /^\x80\x02\x8a\nl\xfc\x9c/,
        entry: /^[^/]+\/(data\/0|byteorder)$/,
        advice: RUNS_CODE,
    },
    {
        what: 'a pickle or joblib file',
        extensions: 'pkl pickle joblib',
        signature: /^\x80[\x02-\x05]/,
        advice: RUNS_CODE,
    },
    { what: 'an HDF5 file', extensions: 'h5 hdf hdf5', signature: /^\x89HDF/ },
    { what: 'an ORC file', extensions: 'orc', signature: /^ORC/ },
    { what: 'an Avro file', extensions: 'avro', signature: /^Obj\x01/ },
    {
        what: 'an old Excel file (.xls) or an encrypted one',
        extensions: 'xls',
        signature: /^\xd0\xcf\x11\xe0/,
        advice: RESAVE,
    },
    { what: 'a binary Excel file (.xlsb)', extensions: 'xlsb', entry: /^xl\/workbook\.bin$/, advice: RESAVE },
    { what: 'an OpenDocument file', extensions: 'ods', entry: /^META-INF\/manifest\.xml$/, advice: RESAVE },
    { what: 'an SQLite database', extensions: 'sqlite sqlite3', signature: /^SQLite format 3/ },
    { what: 'a DuckDB database', extensions: 'duckdb', signature: /^.{8}DUCK/s },
    { what: 'a safetensors file', extensions: 'safetensors', signature: /^.{4}\0{4}\{"/s },
    { what: 'an R data file', extensions: 'rds rda rdata', signature: /^(RDX\d\n)?X\n\0\0/ },
    { what: 'a MATLAB file', extensions: 'mat', signature: /^MATLAB \d/ },
    { what: 'a TFRecord file', extensions: 'tfrecord tfrecords' },
    { what: 'a bzip2 file', extensions: 'bz2', signature: /^BZh\d1AY/, advice: REPACK },
    { what: 'an xz file', extensions: 'xz lzma', signature: /^\xfd7zXZ/, advice: REPACK },
    { what: 'a Zstandard (zstd) file', extensions: 'zst zstd', signature: /^\x28\xb5\x2f\xfd/, advice: REPACK },
    { what: 'an LZ4 file', extensions: 'lz4', signature: /^\x04\x22\x4d\x18/, advice: REPACK },
    { what: 'a 7z archive', extensions: '7z', signature: /^7z\xbc\xaf/, advice: REPACK },
    { what: 'a RAR archive', extensions: 'rar', signature: /^Rar!\x1a/, advice: REPACK },
    { what: 'a tar archive', extensions: 'tar tgz', signature: /^.{257}ustar/s, advice: REPACK },
];
const CONTROL_BYTE = /[\0-\x08]/;
/* eslint-enable no-control-regex */
const UTF_16 = /^(\xff\xfe|\xfe\xff)/;
function byExtension(name) {
    const extension = /\.(\w+)$/.exec(name)?.[1]?.toLowerCase();
    return UNREAD.find(({ extensions }) => extensions.split(' ').includes(extension ?? ''));
}
function isNamedLikeUnread(name) {
    return byExtension(name) !== undefined;
}
function refuse(name, format) {
    if (!format)
        return;
    const { what, advice = REWRITE } = format;
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('unknown-format', `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(name)} is ${what}. This format is not read. ${advice}`);
}
/** Text is never refused here, whatever it starts with or is called. */
function refuseUnreadBytes(name, head) {
    const start = head.toString('latin1', 0, 4096);
    // Streamed, a character that the sample cuts in two is no fault.
    const isText = !CONTROL_BYTE.test(start) && !new TextDecoder().decode(head.subarray(0, 4096), { stream: true }).includes('\ufffd');
    if (isText || UTF_16.test(start))
        return;
    refuse(name, UNREAD.find(({ signature }) => signature?.test(start)) ?? byExtension(name));
}
function refuseUnreadZip(name, entries) {
    refuse(name, UNREAD.find(({ entry }) => entries.some((inner) => entry?.test(inner))));
}


/***/ }),

/***/ 95826:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kv: () => (/* binding */ tooManyClasses),
/* harmony export */   V2: () => (/* binding */ checkUnpackedSize),
/* harmony export */   _m: () => (/* binding */ checkLineCount),
/* harmony export */   b1: () => (/* binding */ LIMITS),
/* harmony export */   bD: () => (/* binding */ checkListedLabels),
/* harmony export */   rH: () => (/* binding */ tooManySlices),
/* harmony export */   xM: () => (/* binding */ checkHeldSize)
/* harmony export */ });
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90108);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75864);


const MB = 2 ** 20;
const LIMITS = {
    lines: 100_000_000,
    classes: 10_000,
    sliceValues: 1_000,
    repeats: 100,
    /** The items of all the lists in one column. */
    listedLabels: 500_000_000,
    lineLength: 16 * MB,
    /** JSON that is neither lines nor an array of rows has to be parsed in one piece. */
    jsonDocumentLength: 256 * MB,
    unpackedBytes: 8 * 1024 * MB,
    /** These two formats are held in memory whole. */
    numpyBytes: 1024 * MB,
    excelBytes: 256 * MB,
    excelCells: 50_000_000,
    /** For `label-pattern` on one batch of rows. */
    patternSeconds: 5,
};
function checkLineCount(file, lines) {
    if (lines <= LIMITS.lines)
        return;
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('past-limit', `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(file)} goes past the limit of ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ)(LIMITS.lines)} lines. Pass a count table instead: GROUP BY truth, prediction.`);
}
function checkListedLabels(file, items) {
    if (items <= LIMITS.listedLabels)
        return;
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('past-limit', `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(file)} goes past the limit of ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ)(LIMITS.listedLabels)} list items in a column. List only the labels that a row has.`);
}
function checkUnpackedSize(archive, bytes) {
    if (bytes <= LIMITS.unpackedBytes)
        return;
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('past-limit', `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(archive)} unpacks to more than the limit of 8 GB. Leave out columns, or pass a count table.`);
}
function checkHeldSize(file, limit, bytes) {
    if (bytes <= LIMITS[limit])
        return;
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('past-limit', `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(file)} holds more than the limit of ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ)(LIMITS[limit] / MB)} MB for its format. Write Parquet or CSV instead.`);
}
/** `column` is as a message mentions it. */
function tooManyClasses(file, column) {
    return new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('past-limit', `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(file)}: column ${column} goes past the limit of ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ)(LIMITS.classes)} classes. If it holds no labels, set \`truth-column\` and \`prediction-column\`.`);
}
function tooManySlices(file, column) {
    return new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('past-limit', `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(file)}: column ${column} goes past the limit of ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ)(LIMITS.sliceValues)} values for \`slice-by\`. Slice by a coarser column.`);
}


/***/ }),

/***/ 23950:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $J: () => (/* binding */ parseNumber),
/* harmony export */   fU: () => (/* binding */ isFraction),
/* harmony export */   rM: () => (/* binding */ meansMissing)
/* harmony export */ });
/* harmony import */ var _model_labels_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43582);
/* harmony import */ var _formats_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19559);


/** Ways to write "nothing" in a column of numbers. Anywhere else they are ordinary labels. */
function meansMissing(text) {
    return /^(|-|na|<na>|n\/a|#n\/a|null|none|nan)$/i.test(text.trim());
}
/** False for NaN and the infinities too. */
function isFraction(value) {
    return Math.abs(value % 1) > 0;
}
function parseUnusual(text) {
    // A word, unless it is infinity.
    if (/^[a-hj-z]/i.test(text))
        return NaN;
    const plain = (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .tidy */ .DZ)(text)
        .replace(/^([+-]?\d+),(\d+)/, '$1.$2')
        .replace(/^([+-]?)inf$/i, '$1Infinity');
    if (plain === '')
        return NaN;
    return /\d\s?%$/.test(plain) ? Number(`${plain.slice(0, -1).trim()}e-2`) : Number(plain);
}
/** Up to this many digits make a whole number that a double holds exactly. */
const EXACT_DIGITS = 15;
const [ZERO, POINT] = [48, 46];
/** What `Number` gives for a few digits with a point, at a third of its cost. NaN for any other text. */
function parseShortDecimal(text) {
    let digits = 0;
    let divisor = 0;
    for (let at = 0; at < text.length; at++) {
        const digit = text.charCodeAt(at) - ZERO;
        if (digit >= 0 && digit <= 9) {
            digits = digits * 10 + digit;
            divisor *= 10;
        }
        else if (digit === POINT - ZERO && divisor === 0 && at > 0)
            divisor = 1;
        else
            return NaN;
    }
    return digits / (divisor || 1);
}
/** NaN for a cell that is no number. Decimal commas and percentages are numbers. */
function parseNumber(cell) {
    if (typeof cell === 'number')
        return cell;
    const text = (0,_formats_table_js__WEBPACK_IMPORTED_MODULE_1__/* .cellText */ .Ie)(cell);
    const short = text.length > 0 && text.length <= EXACT_DIGITS ? parseShortDecimal(text) : NaN;
    if (short >= 0)
        return short;
    const value = Number(text);
    // Number takes a blank for zero.
    return value || (value === 0 && text.trim() !== '' ? 0 : parseUnusual(text));
}


/***/ }),

/***/ 3844:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ spellColumn)
/* harmony export */ });
/* harmony import */ var _model_labels_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43582);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23950);


/** The label of each distinct cell of a column. A missing one is empty. */
function spellColumn(values) {
    const hasDecimalCommas = values.every((value) => (0,_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .meansMissing */ .rM)(value) || /^\s*-?\d+,0+\s*$/.test(value));
    const labels = values.map((value) => (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .spell */ .lO)(hasDecimalCommas ? value.replace(',', '.') : value));
    const present = labels.filter((label) => !(0,_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .meansMissing */ .rM)(label));
    if (present.length === 0 || present.some((label) => Number.isNaN((0,_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .parseNumber */ .$J)(label))))
        return labels;
    const allWhole = present.every((label) => (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .asWholeNumber */ .ZE)(label) !== undefined);
    return labels.map((label) => ((0,_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .meansMissing */ .rM)(label) ? '' : allWhole ? (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .asWholeNumber */ .ZE)(label) : label));
}


/***/ }),

/***/ 90355:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Al: () => (/* binding */ findInWhole),
  Dm: () => (/* binding */ findMatrix),
  kz: () => (/* binding */ findReport),
  D7: () => (/* binding */ objectIn)
});

// EXTERNAL MODULE: ./src/read/collect/header.ts
var header = __webpack_require__(6416);
// EXTERNAL MODULE: ./src/read/collect/names.ts
var collect_names = __webpack_require__(72205);
// EXTERNAL MODULE: ./src/read/formats/json-syntax.ts
var json_syntax = __webpack_require__(56705);
// EXTERNAL MODULE: ./src/read/formats/table.ts
var table = __webpack_require__(19559);
// EXTERNAL MODULE: ./src/read/formats/text.ts
var formats_text = __webpack_require__(45896);
// EXTERNAL MODULE: ./src/read/summary/grid.ts
var summary_grid = __webpack_require__(83923);
// EXTERNAL MODULE: ./src/read/summary/json.ts
var json = __webpack_require__(84653);
// EXTERNAL MODULE: ./src/model/labels.ts
var labels = __webpack_require__(43582);
// EXTERNAL MODULE: ./src/text/prose.ts
var prose = __webpack_require__(75864);
// EXTERNAL MODULE: ./src/read/numbers.ts
var numbers = __webpack_require__(23950);
;// CONCATENATED MODULE: ./src/read/summary/matrix.ts
// A confusion matrix as CSV: the truth down the side, and the predictions across the top.






const MOST_ROWS = 1e12;
const MOST_TITLES = 8;
/** As in a count table, the mark in `1,000` and `1.000` could be of thousands or of decimals. */
function countOf(cell) {
    return /^\d+([.,]0{1,2})?$|^\d[\d.]*e\+\d+$/i.test(cell) && Number.isInteger((0,numbers/* parseNumber */.$J)(cell))
        ? (0,numbers/* parseNumber */.$J)(cell)
        : NaN;
}
/** Neither a count, nor one with a mark of thousands, nor a fault. */
function isScore(cell) {
    return Number.isFinite((0,numbers/* parseNumber */.$J)(cell)) && Number.isNaN(countOf(cell)) && !/^[1-9]\d{0,2}[.,]\d{3}$/.test(cell);
}
/** A corner such as `actual \ predicted` names the rows first. */
function isNamedLike(role, corner) {
    return (0,collect_names/* tiersFor */.D7)(role, corner.split(/[\\/|]/, 1)).flat().length > 0;
}
/** Whether the labels across the top are those down the side, in a way that no file of rows has them. */
function isMatrix([header, ...rows], settings, hasTruthFile) {
    const [corner = '', ...top] = header?.cells ?? [];
    const side = new Set(rows.map(({ cells }) => (0,labels/* looseSpelling */.B5)(cells[0])));
    if (new Set(rows.map(({ cells }) => cells[0])).size < rows.length)
        return false;
    if (side.has((0,labels/* looseSpelling */.B5)(corner)) || !Number.isNaN((0,numbers/* parseNumber */.$J)(corner)))
        return false;
    const mapped = settings.labelMap
        .filter(({ to }) => side.has((0,labels/* looseSpelling */.B5)(to)))
        .map(({ from }) => (0,labels/* looseSpelling */.B5)(from));
    const others = top.filter((label) => !side.has((0,labels/* looseSpelling */.B5)(label)) && !mapped.includes((0,labels/* looseSpelling */.B5)(label)));
    const matched = top.length - others.length;
    if (matched === 0 || matched < Math.min(others.length, 2) || others.some(collect_names/* hasKnownName */.LL))
        return false;
    const { truthColumn, predictionColumn, scoreColumn } = settings;
    const isPicked = [truthColumn, predictionColumn, scoreColumn].some((name) => name !== undefined && (0,collect_names/* columnsCalled */.nN)(name, header.cells).some((at) => at > 0));
    const cells = rows.flatMap((row) => row.cells.slice(1));
    if (cells.every((cell) => Number.isNaN((0,numbers/* parseNumber */.$J)(cell))))
        return false;
    // Scores named after the classes have the same shape, and pandas numbers its rows and columns alike.
    const [isSquare, areCounts] = [matched === rows.length, cells.every((cell) => countOf(cell) >= 0)];
    if (hasTruthFile || isPicked)
        return isSquare && areCounts && cells.some((cell) => countOf(cell) > 1);
    // A test set of one row a class is far rarer than a normalised matrix, which as scores would always look perfect.
    const isSetForRows = truthColumn !== undefined || settings.threshold !== undefined;
    const mayBeNormalised = isSquare && !isSetForRows && !cells.some((cell) => (0,numbers/* parseNumber */.$J)(cell) < 0);
    if (isNamedLike('truth', corner) && cells.some(isScore) && !mayBeNormalised)
        return false;
    const isIndex = isNamedLike('id', corner) || (corner === '' && rows.every(({ cells }, at) => cells[0] === String(at)));
    return isSquare || (areCounts && !isIndex);
}
/** Starts at the cell that names the truth, and leaves out columns of remarks. */
function fromTruthCell(grid) {
    const truthIn = ({ cells }) => cells.findIndex((cell) => isNamedLike('truth', cell));
    const start = grid.slice(0, MOST_TITLES).findIndex((row) => truthIn(row) >= 0);
    if (start < 0)
        return [];
    const [header, ...rows] = grid.slice(start);
    const truth = truthIn(header);
    const isKept = (name, at) => (0,collect_names/* hasKnownName */.LL)(name) || rows.some(({ cells }) => cells[truth] === name || !Number.isNaN((0,numbers/* parseNumber */.$J)(cells[at])));
    const kept = header.cells.map((name, at) => at !== truth && isKept(name, at));
    return [header, ...rows].map(({ line, cells }) => ({
        line,
        cells: [cells[truth] ?? '', ...cells.filter((_, at) => kept[at] ?? true)],
    }));
}
/** The part of a file that is a matrix. One that is missed passes for a row of scores for each class, all of them right. */
function matrixIn(grid, settings, hasTruthFile) {
    if (isMatrix(grid, settings, hasTruthFile))
        return grid;
    const tidied = fromTruthCell(grid);
    const hasCounts = tidied.slice(1).some(({ cells }) => cells.slice(1).some((cell) => countOf(cell) > 1));
    return hasCounts && isMatrix(tidied, settings, hasTruthFile) ? tidied : undefined;
}
function sum(counts) {
    return counts.reduce((total, count) => total + count, 0);
}
function withoutSums(name, lastLine, { truths, predictions, counts }) {
    const [lastTruth, lastPrediction] = [truths.at(-1), predictions.at(-1)];
    const above = counts.slice(0, -1);
    const rowAddsUp = counts.at(-1).every((count, at) => count === sum(above.map((row) => row[at])));
    const columnAddsUp = counts.every((row) => row.at(-1) === sum(row.slice(0, -1)));
    const isSum = (label) => table/* TOTAL */.TV.test(label) || /^_*all_*$/i.test(label);
    // Two classes of equal counts add up too, so a small matrix needs the name.
    const mayBeSum = isSum(lastTruth) || (above.length > 1 && Number.isNaN((0,numbers/* parseNumber */.$J)(lastTruth)));
    if (rowAddsUp && columnAddsUp && lastTruth === lastPrediction && mayBeSum) {
        const rest = above.map((row) => row.slice(0, -1));
        return { truths: truths.slice(0, -1), predictions: predictions.slice(0, -1), counts: rest };
    }
    const isHalf = (isSum(lastTruth) && rowAddsUp) || (isSum(lastPrediction) && columnAddsUp);
    if (!isHalf && !table/* TOTAL */.TV.test(lastTruth) && !table/* TOTAL */.TV.test(lastPrediction))
        return { truths, predictions, counts };
    throw (0,summary_grid/* lineError */.V)(name, lastLine, 'the sums of the confusion matrix are cut off or do not add up. Write it without them.');
}
function countsIn(name, width, { line, cells }) {
    if (cells.length !== width)
        throw (0,summary_grid/* lineError */.V)(name, line, `expected ${width} cells, so the confusion matrix is cut off or damaged. Write it again.`);
    if (cells[0] === '')
        throw (0,summary_grid/* lineError */.V)(name, line, 'this row of the confusion matrix has no label. Name its class.');
    const bad = cells.slice(1).find((cell) => Number.isNaN(countOf(cell)));
    if (bad === undefined)
        return cells.slice(1).map(countOf);
    throw (0,summary_grid/* lineError */.V)(name, line, `a confusion matrix holds plain whole numbers, and ${(0,prose/* sensitive */.LS)((0,prose/* quote */.hD)(bad), 'a cell')} is none. Write a count in every cell, without \`normalize\`. If the rows are predictions with scores, set \`truth-column\`.`);
}
function readMatrix(name, grid) {
    const [{ cells, line }, ...rows] = grid;
    const [corner = '', ...predictions] = cells;
    const lastLine = rows.at(-1).line;
    if (isNamedLike('prediction', corner)) {
        const subject = (0,prose/* sensitive */.LS)((0,prose/* quote */.hD)(corner), 'the corner');
        throw (0,summary_grid/* lineError */.V)(name, line, `${subject} says that the rows are predictions, but they must be the truth. Transpose the matrix.`);
    }
    const counts = rows.map((row) => countsIn(name, cells.length, row));
    // Only a cross-tabulation, which names its corner, has columns for answers that are no class.
    if (corner === '' && predictions.length > rows.length)
        throw (0,summary_grid/* lineError */.V)(name, lastLine, 'the confusion matrix has fewer rows than columns, so it is cut off. Write a row for every label.');
    const matrix = withoutSums(name, lastLine, { truths: rows.map((row) => row.cells[0]), predictions, counts });
    const total = sum(matrix.counts.map(sum));
    if (total > 0 && total <= MOST_ROWS)
        return matrix;
    throw (0,summary_grid/* lineError */.V)(name, line, 'the confusion matrix must add up to between one and a trillion rows.');
}

// EXTERNAL MODULE: ./src/read/summary/report.ts
var report = __webpack_require__(12937);
;// CONCATENATED MODULE: ./src/read/summary/report-csv.ts
// scikit-learn's report as pandas writes it, with the classes down the side or across the top.




/** The position of each of FIELDS, or -1. */
function fieldsAmong(names) {
    const squashed = names.map(collect_names/* squash */.iw);
    return report/* FIELDS */.cJ.map((field) => squashed.indexOf((0,collect_names/* squash */.iw)(field)));
}
function hasFieldsOnTop([header]) {
    const cells = header?.cells ?? [];
    return cells.length <= (cells[0] === '' ? 6 : 5) && !fieldsAmong(cells).includes(-1);
}
/** Support may be absent, so that a file cut off before it is still known for a report. */
function hasFieldsOnSide([header, ...rows]) {
    const fields = fieldsAmong(rows.map(({ cells }) => cells[0]));
    const hasAverage = header?.cells.some((cell) => cell.endsWith(' avg')) === true;
    return rows.length <= report/* FIELDS */.cJ.length && (hasAverage ? fields[0] === 0 : !fields.includes(-1));
}
function isCsvReport(grid) {
    return hasFieldsOnTop(grid) || hasFieldsOnSide(grid);
}
/** pandas leaves a NaN empty, which zero_division=np.nan gives where this tool counts 0. No row is right then. */
function entryOf(label, line, cells) {
    const mayBeEmpty = label !== 'accuracy' && !cells.slice(0, 3).some((cell) => (0,numbers/* parseNumber */.$J)(cell) > 0);
    const isZero = (cell, at) => cell === '' && at < 3 && mayBeEmpty;
    return { label, line, values: cells.map((cell, at) => (isZero(cell, at) ? 0 : (0,numbers/* parseNumber */.$J)(cell))) };
}
function entriesOf(name, grid) {
    const [header, ...rows] = grid;
    if (!hasFieldsOnTop(grid)) {
        const fields = fieldsAmong(rows.map(({ cells }) => cells[0]));
        const column = (at) => fields.map((row) => rows[row]?.cells[at]);
        return header.cells.map((label, at) => entryOf(label, header.line, column(at))).slice(1);
    }
    const fields = fieldsAmong(header.cells);
    const before = Math.min(...fields) - 1;
    const labels = before >= 0 ? before : header.cells.findIndex((_, at) => !fields.includes(at));
    if (labels < 0)
        throw (0,summary_grid/* lineError */.V)(name, header.line, 'the report does not name its classes. Leave out `index=False`.');
    const picked = (cells) => fields.map((at) => cells[at]);
    return rows.map(({ cells, line }) => entryOf(cells[labels] ?? '', line, picked(cells)));
}
function readCsvReport(name, grid) {
    const found = (0,report/* withAccuracy */.ec)(entriesOf(name, grid));
    (0,report/* checkComplete */.gb)(name, found, grid.at(-1).line);
    return (0,report/* reportOf */.EI)(name, found);
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./src/read/summary/report-text.ts
// scikit-learn's report as it prints it, among any other lines.




const HEADING = /precision[^\S\n]+recall[^\S\n]+f1-score[^\S\n]+support[^\S\n]*$/gm;
const NUMBER = /^(\d+(\.\d+)?(e[+-]?\d+)?|nan)$/i;
/** Where each report starts. One inside the quoted cell of a CSV file is only that cell's text. */
function headingsIn(text) {
    const isInCell = (at) => {
        const before = text.slice(0, at);
        return before.split('"').length % 2 === 0 && /(^|[,;\t\n])"[^"]*$/.test(before.replaceAll('""', ''));
    };
    const starts = [...text.matchAll(HEADING)].map(({ index }) => index);
    return starts.length > 0 && isInCell(starts[0]) ? [] : starts;
}
/** zero_division=np.nan prints nan where this tool counts 0. */
function numberOf(word) {
    return Number(word) || 0;
}
function readTextReport(name, printed) {
    const text = (0,external_node_util_.stripVTControlCharacters)(printed);
    const [start, another] = headingsIn(text);
    if (start === undefined)
        return undefined;
    const lineAt = (position) => (0,formats_text/* countLines */.lt)(text.slice(0, position)) + 1;
    if (another !== undefined)
        throw (0,summary_grid/* lineError */.V)(name, lineAt(another), 'a second classification report starts here. Write only the one to gate.');
    const found = { entries: [], decimals: 0 };
    const heading = lineAt(start);
    let [line, hasEnded] = [heading, false];
    for (const [at, content] of text.slice(start).split('\n').entries()) {
        const pieces = content.trim().split(/(\s+)/);
        if (at === 0 || pieces[0] === '')
            continue;
        const numbers = pieces.filter((_, place) => place % 2 === 0).slice(-4);
        const label = pieces.slice(0, -8).join('');
        if (hasEnded && !report/* AVERAGE */.Gm.test(label))
            break;
        line = heading + at;
        if (numbers.length === 3 && numbers[0] === 'accuracy') {
            found.accuracy = { value: Number(numbers[1]), line };
        }
        else if (label !== '' && numbers.every((word) => NUMBER.test(word))) {
            found.entries.push({ label, line, values: numbers.map(numberOf) });
            found.decimals = Math.max(found.decimals, ...numbers.slice(0, 3).map((word) => word.split('.')[1]?.length ?? 0));
            hasEnded ||= report/* WEIGHTED */.oR.test(label);
        }
        else {
            throw (0,summary_grid/* lineError */.V)(name, line, 'expected a class and four numbers, so the report is cut off or has another line in it. Write it to a file of its own.');
        }
    }
    const entries = found.accuracy ? found : { ...found, ...(0,report/* withAccuracy */.ec)(found.entries) };
    (0,report/* checkComplete */.gb)(name, entries, line);
    return (0,report/* reportOf */.EI)(name, entries);
}

;// CONCATENATED MODULE: ./src/read/summary/find.ts










const LINES_TO_TELL = 8;
/** Undefined for anything but one JSON object. JSON Lines are told by their head. */
async function objectIn({ head, whole }) {
    if (!/^\s*\{/.test(head) || /^\s*\{.*\}[ \t]*\n\s*\{/.test(head))
        return undefined;
    const document = (0,json_syntax/* tryParseJson */.Bl)((await whole()) ?? '');
    return (0,table/* isRecord */.u4)(document) ? document : undefined;
}
function firstLines({ head }) {
    return head.split('\n', LINES_TO_TELL).join('\n');
}
/** A report whose head shows it to be one. */
const findReport = async (text) => {
    const { name, head } = text;
    if (/^\s*\{[^[]*"f1-score"\s*:/.test(head)) {
        const document = await objectIn(text);
        if (document)
            return (0,json/* isReport */.PS)(document) ? { name, ...(0,json/* readJsonSummary */.JU)(name, document) } : undefined;
    }
    const isCsv = /precision/i.test(head) && isCsvReport((0,summary_grid/* gridOf */.y)(firstLines(text)));
    const whole = isCsv || headingsIn(head).length > 0 ? await text.whole() : undefined;
    if (whole === undefined)
        return undefined;
    const read = isCsv ? readCsvReport(name, (0,summary_grid/* gridOf */.y)(whole)) : readTextReport(name, whole);
    return read && { name, ...read };
};
async function findMatrix(text, settings, hasTruthFile) {
    if (/^\s*[{[]/.test(text.head) || text.head.includes('\0'))
        return undefined;
    if (!text.isShort) {
        // Only a matrix of many classes is this long, and its first rows are named among its columns.
        if ((0,formats_text/* countLines */.lt)(text.head) > firstLines(text).length)
            return undefined;
        const [top = [], ...rows] = (0,summary_grid/* gridOf */.y)(firstLines(text)).map(({ cells }) => cells);
        const isWide = top.length > LINES_TO_TELL && text.head.split('\n').length <= top.length + 1;
        if (!isWide || !rows.some(([label]) => top.includes(label, 1)))
            return undefined;
    }
    const grid = matrixIn((0,summary_grid/* gridOf */.y)((await text.whole()) ?? ''), settings, hasTruthFile);
    return grid && { name: text.name, matrix: readMatrix(text.name, grid) };
}
/** Whether an object that could not be read as rows was still meant as rows, so that their fault is what to report. */
function namesRows(document, settings, hasTruthFile) {
    const keys = Object.keys(document);
    const nested = Object.entries(document).flatMap(([key, value]) => {
        if (typeof value !== 'object' || value === null)
            return [];
        if (key === 'columns' && Array.isArray(value))
            return value.map(String);
        const row = Array.isArray(value) ? value[0] : value;
        const inner = (0,table/* isRecord */.u4)(row) ? Object.keys(row) : [];
        return [key, ...(Array.isArray(value) ? inner : inner.filter(collect_names/* isListedName */.vY))];
    });
    const isGiven = (name) => (0,collect_names/* columnsCalled */.nN)(name, [...keys, ...nested]).length > 0 || keys.some((key) => name.startsWith(`${key}.`));
    if ((0,header/* givenNames */.Sh)(settings).some(isGiven))
        return true;
    const names = [...keys.filter(collect_names/* isListedName */.vY), ...nested];
    const hasAnswers = [...(0,collect_names/* tiersFor */.D7)('prediction', names), ...(0,collect_names/* tiersFor */.D7)('score', nested)].flat().length > 0;
    const hasTruth = hasTruthFile || (0,collect_names/* tiersFor */.D7)('truth', names).flat().length > 0;
    return (hasTruth && hasAnswers) || (0,collect_names/* tiersFor */.D7)('truth', nested)[0].length > 0;
}
/** What only the whole of a file shows: figures, a report among them, or a report far down a log. */
async function findInWhole(text, settings, hasTruthFile) {
    const { name } = text;
    const document = await objectIn(text);
    if (!document) {
        const read = readTextReport(name, (await text.whole()) ?? '');
        return read && { name, ...read };
    }
    if (namesRows(document, settings, hasTruthFile))
        return undefined;
    const read = (0,json/* readJsonSummary */.JU)(name, document);
    if (read.report || read.figures.size > 0)
        return { name, ...read };
    if (Object.values(document).some((value) => typeof value === 'string' && /^\d+\.\d+%?$/.test(value)))
        throw (0,summary_grid/* lineError */.V)(name, undefined, 'its figures are text. Write them as numbers, without quotes.');
    return undefined;
}


/***/ }),

/***/ 83923:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ lineError),
/* harmony export */   y: () => (/* binding */ gridOf)
/* harmony export */ });
/* harmony import */ var papaparse__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28728);
/* harmony import */ var papaparse__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(papaparse__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90108);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75864);
/* harmony import */ var _formats_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45896);




const SEPARATORS = [',', ';', '\t', '|'];
const LINES_TO_HEADER = 20;
function lineError(name, line, problem) {
    return new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('damaged-file', `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(name)}${line === undefined ? '' : `, line ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .whole */ .WQ)(line)}`}: ${problem}`);
}
function rowsOf(text, delimiter, preview = 0) {
    let next = 1;
    const rows = papaparse__WEBPACK_IMPORTED_MODULE_0___default().parse(text, { delimiter, newline: '\n', preview })
        .data.map((cells) => {
        const line = next;
        next += 1 + (0,_formats_text_js__WEBPACK_IMPORTED_MODULE_2__/* .countLines */ .lt)(cells.join(''));
        return { line, cells: cells.map((cell) => cell.trim()) };
    })
        .filter(({ cells }) => cells.some((cell) => cell !== ''));
    // A title, a comment or Excel's `sep=,` may stand above the header.
    const header = rows.findIndex(({ cells }) => !/^#\s/.test(cells[0]) && cells.slice(1).some((cell) => cell !== ''));
    return header < 0 ? [] : rows.slice(header);
}
/** The rows of a small CSV file from its header on, split by whatever gives the earliest and then the widest header. */
function gridOf(text) {
    const [best] = SEPARATORS.flatMap((delimiter) => rowsOf(text, delimiter, LINES_TO_HEADER)
        .slice(0, 1)
        .map((header) => ({ delimiter, ...header }))).sort((a, b) => a.line - b.line || b.cells.length - a.cells.length);
    const rows = best ? rowsOf(text, best.delimiter) : [];
    const width = rows.reduce((most, { cells }) => Math.max(most, cells.findLastIndex((cell) => cell !== '') + 1), 0);
    return rows.map(({ line, cells }) => ({ line, cells: cells.slice(0, width) }));
}


/***/ }),

/***/ 77871:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ sortOut),
/* harmony export */   y: () => (/* binding */ readEither)
/* harmony export */ });
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90108);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75864);
/* harmony import */ var _collect_header_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6416);
/* harmony import */ var _find_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90355);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10314);
/* harmony import */ var _texts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73751);






/** The summaries in some files, the files that hold anything else, and whether one archive holds both. */
async function sortOut({ files }, find) {
    const sorted = { summaries: [], others: [], isMixed: false };
    for (const file of files) {
        const results = [];
        for await (const text of (0,_texts_js__WEBPACK_IMPORTED_MODULE_4__/* .textsIn */ .E)(file))
            results.push(await find(text));
        const summaries = results.filter((found) => found !== undefined);
        sorted.summaries.push(...summaries);
        if (summaries.length === 0)
            sorted.others.push(file);
        else
            sorted.isMixed ||= summaries.length < results.length;
    }
    return sorted;
}
function refuseRowSettings({ name }, { settings, truthInput }) {
    const columns = ['truth', 'prediction', 'score', 'count', 'id'].map((role) => [
        `${role}-column`,
        [settings[`${role}Column`] ?? []]
            .flat()
            .some((column) => column.startsWith('#') || (0,_collect_header_js__WEBPACK_IMPORTED_MODULE_1__/* .givenNames */ .Sh)(settings).includes(column)),
    ]);
    const given = [
        ['where', settings.where.length > 0],
        [settings.rules.some(({ by }) => by !== null) ? 'by' : 'slice-by', settings.sliceBy.length > 0],
        ['show-columns', settings.showColumns.length > 0],
        ['threshold', settings.threshold !== undefined],
        ['truth-file', truthInput !== null],
        ['weight-column', !(0,_collect_header_js__WEBPACK_IMPORTED_MODULE_1__/* .isNone */ .$I)(settings.weightColumn ?? 'none')],
        ['repeat-column', !(0,_collect_header_js__WEBPACK_IMPORTED_MODULE_1__/* .isNone */ .$I)(settings.repeatColumn ?? 'none')],
        ['label-columns', settings.labelColumns.length > 0],
        ['label-pattern', settings.labelPattern !== undefined],
        ...columns,
    ];
    const setting = given.find(([, isSet]) => isSet)?.[0];
    if (setting === undefined)
        return;
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-setting', `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(name)} is a summary, and has no rows for ${setting === 'by' ? 'a rule with ' : ''}\`${setting}\`. Remove that, or pass a prediction for each row.`);
}
/** Undefined if `find` finds no summary. */
async function readFound(request, find, readRows, isBaseline) {
    const { input, settings } = request;
    const { summaries, others, isMixed } = await sortOut(input, find);
    const [found] = summaries;
    if (!found)
        return undefined;
    if (isBaseline && others.length > 0 && !isMixed) {
        const notes = summaries.map(({ name }) => `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(name)} is a summary among rows, so it was passed over.`);
        return readEither({ ...request, input: { files: others, notes: [...input.notes, ...notes] } }, readRows, true);
    }
    if (summaries.length + others.length > 1 || isMixed) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-setting', `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(found.name)} is a summary, which cannot be pooled with other files. Let \`${isBaseline ? 'baseline' : 'predictions'}\` name it alone, or only the rows. Figures beside rows go in \`metrics-file\`.`);
    }
    if (!isBaseline)
        refuseRowSettings(found, request);
    const run = isBaseline ? (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .baselineOfSummary */ .b)(found, settings) : (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .runOfSummary */ .r)(found, settings);
    return { ...run, notes: [...input.notes, ...run.notes] };
}
async function readEither(request, readRows, isBaseline) {
    const { settings } = request;
    const hasTruthFile = request.truthInput !== null;
    const byHead = async (text) => (await (0,_find_js__WEBPACK_IMPORTED_MODULE_2__/* .findReport */ .kz)(text)) ?? (0,_find_js__WEBPACK_IMPORTED_MODULE_2__/* .findMatrix */ .Dm)(text, settings, hasTruthFile);
    const summary = await readFound(request, byHead, readRows, isBaseline);
    if (summary)
        return summary;
    try {
        return await readRows(request);
    }
    catch (error) {
        if (!(error instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo) || error.code === 'past-limit')
            throw error;
        const run = await readFound(request, (text) => (0,_find_js__WEBPACK_IMPORTED_MODULE_2__/* .findInWhole */ .Al)(text, settings, hasTruthFile), readRows, isBaseline);
        if (run)
            return run;
        throw error;
    }
}


/***/ }),

/***/ 84653:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JU: () => (/* binding */ readJsonSummary),
/* harmony export */   Lv: () => (/* binding */ figuresIn),
/* harmony export */   PS: () => (/* binding */ isReport),
/* harmony export */   oD: () => (/* binding */ addFigure)
/* harmony export */ });
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75864);
/* harmony import */ var _formats_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19559);
/* harmony import */ var _grid_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83923);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12937);




const DEEPEST = 32;
function entriesIn(object) {
    return Object.entries(object).filter((entry) => (0,_formats_table_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(entry[1]) && _report_js__WEBPACK_IMPORTED_MODULE_2__/* .FIELDS */ .cJ.some((field) => field in entry[1]));
}
/** Without averages, it takes two classes: one set of rates under a name such as `test` is only figures. */
function isReport(object) {
    const rated = entriesIn(object).filter(([, fields]) => 'f1-score' in fields);
    const classes = rated.filter(([key]) => !_report_js__WEBPACK_IMPORTED_MODULE_2__/* .AVERAGE */ .Gm.test(key));
    if (Object.keys(object).some((key) => _report_js__WEBPACK_IMPORTED_MODULE_2__/* .AVERAGE */ .Gm.test(key)))
        return classes.length > 0;
    return classes.filter(([, fields]) => 'support' in fields).length > 1;
}
function reportsIn(value, path) {
    if (typeof value !== 'object' || value === null || path.length > DEEPEST)
        return [];
    const inner = Object.entries(value).flatMap(([key, item]) => reportsIn(item, [...path, key]));
    return (0,_formats_table_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(value) && isReport(value) ? [{ path: path.join('.'), object: value }, ...inner] : inner;
}
function readReport(name, object) {
    // zero_division=np.nan writes NaN where this tool counts 0.
    const numberOf = (value) => (typeof value === 'number' ? value : value === null ? 0 : NaN);
    const found = (0,_report_js__WEBPACK_IMPORTED_MODULE_2__/* .withAccuracy */ .ec)(entriesIn(object).map(([label, fields]) => ({ label, values: _report_js__WEBPACK_IMPORTED_MODULE_2__/* .FIELDS */ .cJ.map((field) => numberOf(fields[field])) })));
    const { accuracy } = object;
    return (0,_report_js__WEBPACK_IMPORTED_MODULE_2__/* .reportOf */ .EI)(name, typeof accuracy === 'number' ? { ...found, accuracy: { value: accuracy } } : found);
}
function addFigure(name, figures, path, value) {
    if (figures.has(path) && figures.get(path) !== value) {
        const figure = (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .sensitive */ .LS)(`the figure ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(path)}`, 'a figure');
        throw (0,_grid_js__WEBPACK_IMPORTED_MODULE_1__/* .lineError */ .V)(name, undefined, `${figure} is given twice, with different values. Rename one.`);
    }
    figures.set(path, value);
}
/** Lists are passed over, and so is what belongs to `report`. */
function figuresIn(name, document, report) {
    const figures = new Map();
    const taken = new Set(report ? ['accuracy', ...entriesIn(report).map(([key]) => key)] : []);
    const visit = (value, path) => {
        if ((0,_formats_table_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(value) && path.length <= DEEPEST) {
            for (const [key, item] of Object.entries(value))
                if (value !== report || !taken.has(key))
                    visit(item, [...path, key]);
        }
        else if (typeof value === 'number' || value === null || value === 'Infinity' || value === '-Infinity') {
            addFigure(name, figures, path.join('.'), Number.isFinite(value) ? value : null);
        }
    };
    visit(document, []);
    return figures;
}
function readJsonSummary(name, document) {
    const reports = reportsIn(document, []);
    if (reports.length > 1) {
        const places = (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .sensitive */ .LS)(`, at ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quoteAll */ ._R)(reports.map(({ path }) => path), 5)}`);
        throw (0,_grid_js__WEBPACK_IMPORTED_MODULE_1__/* .lineError */ .V)(name, undefined, `there are ${reports.length} classification reports${places}. Write only the one to gate.`);
    }
    const report = reports[0]?.object;
    return { ...(report && readReport(name, report)), figures: figuresIn(name, document, report) };
}


/***/ }),

/***/ 12937:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EI: () => (/* binding */ reportOf),
/* harmony export */   Gm: () => (/* binding */ AVERAGE),
/* harmony export */   cJ: () => (/* binding */ FIELDS),
/* harmony export */   ec: () => (/* binding */ withAccuracy),
/* harmony export */   gb: () => (/* binding */ checkComplete),
/* harmony export */   oR: () => (/* binding */ WEIGHTED)
/* harmony export */ });
/* harmony import */ var _metrics_ratios_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96609);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75864);
/* harmony import */ var _spelling_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3844);
/* harmony import */ var _grid_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83923);
// The entries of a classification report, in whatever format → the report.




const FIELDS = ['precision', 'recall', 'f1-score', 'support'];
const AVERAGE = /^((micro|macro|weighted|samples) avg|avg \/ total)$/;
const WEIGHTED = /^(weighted avg|avg \/ total)$/;
const ADVICE = 'Write it again with `classification_report`.';
const FLOAT_NOISE = 1e-12;
const SINGLE_PRECISION_DECIMALS = 7;
/** pandas spreads the accuracy over a whole row, and a class of that name has rates of its own. */
function withAccuracy(all) {
    const row = all.findLast(({ label, values: [precision, recall, f1] }) => label === 'accuracy' && (Number.isNaN(precision) || (precision === recall && recall === f1)));
    const value = row?.values.slice(0, 3).find((rate) => !Number.isNaN(rate));
    return {
        entries: all.filter((entry) => entry !== row),
        accuracy: value === undefined ? undefined : { value, line: row?.line },
    };
}
/** Whether whole counts give exactly these rates, which shows that nobody rounded them. */
function isExact({ precision, recall, f1, support }) {
    const tp = Math.round(recall * support);
    const rates = (0,_metrics_ratios_js__WEBPACK_IMPORTED_MODULE_0__/* .ratesOf */ .j1)({ tp, fp: tp === 0 ? 0 : Math.round(tp / precision) - tp, fn: support - tp, tn: 0 });
    return (Math.abs(rates.precision - precision) + Math.abs(rates.recall - recall) + Math.abs(rates.f1 - f1) < FLOAT_NOISE);
}
function decimalsIn(rates, least) {
    const most = rates.reduce((found, rate) => Math.max(found, String(rate).split('.')[1]?.length ?? 0), least);
    return Math.min(most, SINGLE_PRECISION_DECIMALS);
}
function allRates(classes) {
    return classes.flatMap(({ precision, recall, f1 }) => [precision, recall, f1]);
}
function classOf(name, { label, line, values }) {
    const [precision = 0, recall = 0, f1 = 0, support = 0] = FIELDS.map((field, at) => {
        const value = values[at];
        if (value >= 0 && value <= (field === 'support' ? Number.MAX_SAFE_INTEGER : 1))
            return value;
        throw (0,_grid_js__WEBPACK_IMPORTED_MODULE_2__/* .lineError */ .V)(name, line, `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .sensitive */ .LS)(`class ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(label)}`, 'a class')} has no valid \`${field}\`. ${ADVICE}`);
    });
    return { label, precision, recall, f1, support };
}
function classesOf(name, entries) {
    const labels = (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .spellColumn */ .v)(entries.map(({ label }) => label));
    const seen = new Set(['']);
    const classes = entries.map((entry, at) => {
        const label = labels[at];
        if (seen.has(label)) {
            const problem = label === '' ? 'has no name' : 'comes twice';
            throw (0,_grid_js__WEBPACK_IMPORTED_MODULE_2__/* .lineError */ .V)(name, entry.line, `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .sensitive */ .LS)(`class ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(entry.label)}`, 'a class')} ${problem}. ${ADVICE}`);
        }
        seen.add(label);
        return { ...classOf(name, entry), label };
    });
    if (classes.some(({ support }) => support > 0))
        return classes;
    throw (0,_grid_js__WEBPACK_IMPORTED_MODULE_2__/* .lineError */ .V)(name, entries[0]?.line, `the report has no class with any rows. ${ADVICE}`);
}
function averageOf(entries, label) {
    const rates = entries.find((entry) => label.test(entry.label))?.values.slice(0, 3);
    if (!rates?.every((rate) => rate >= 0 && rate <= 1))
        return undefined;
    return { precision: rates[0], recall: rates[1], f1: rates[2] };
}
/** Accuracy is the recall of the classes, weighted by their rows. If it is not, classes were left out or edited. */
function checkAccuracy(name, classes, { accuracy, decimals }) {
    if (!accuracy)
        return;
    const implied = (0,_metrics_ratios_js__WEBPACK_IMPORTED_MODULE_0__/* .meanRates */ .HY)(classes, _metrics_ratios_js__WEBPACK_IMPORTED_MODULE_0__/* .bySupport */ .zK).recall;
    const rounding = (rates) => 0.5 * 10 ** -(decimals ?? decimalsIn(rates, 1));
    if (Math.abs(accuracy.value - implied) <= rounding(allRates(classes)) + rounding([accuracy.value]) + 1e-6)
        return;
    throw (0,_grid_js__WEBPACK_IMPORTED_MODULE_2__/* .lineError */ .V)(name, accuracy.line, `\`accuracy\` is ${accuracy.value}, but the report's classes give ${implied.toFixed(4)}, so some are missing or were edited. ${ADVICE}`);
}
/** Text and CSV can be cut off anywhere and still parse. A whole report ends with an average over all its rows. */
function checkComplete(name, { entries }, lastLine) {
    const last = entries.find(({ label }) => WEIGHTED.test(label));
    if (!last)
        throw (0,_grid_js__WEBPACK_IMPORTED_MODULE_2__/* .lineError */ .V)(name, lastLine, `the report is cut off before its \`weighted avg\`. ${ADVICE}`);
    const supports = entries.filter(({ label }) => !AVERAGE.test(label)).map((entry) => classOf(name, entry).support);
    const sum = supports.reduce((total, support) => total + support, 0);
    const rounding = supports.every(Number.isInteger) ? 0 : 0.05 * (supports.length + 1);
    if (Math.abs(sum - last.values[3]) <= rounding)
        return;
    throw (0,_grid_js__WEBPACK_IMPORTED_MODULE_2__/* .lineError */ .V)(name, last.line, `the classes' supports add up to ${sum}, which is not the report's total, so a part is missing. ${ADVICE}`);
}
function reportOf(name, given) {
    const { entries, accuracy } = given;
    const classes = classesOf(name, entries.filter(({ label }) => !AVERAGE.test(label)));
    // scikit-learn writes a micro average in place of the accuracy when the classes do not cover each row once.
    const micro = averageOf(entries, /^micro avg$/);
    const isNoAccuracy = (rate) => Math.abs(rate - micro.recall) > FLOAT_NOISE;
    const isPartial = entries.some(({ label }) => label === 'samples avg') ||
        (micro !== undefined && [micro.precision, accuracy?.value ?? micro.recall].some(isNoAccuracy));
    if (!isPartial)
        checkAccuracy(name, classes, given);
    const averages = Object.entries({
        accuracy: isPartial ? undefined : accuracy?.value,
        macro: averageOf(entries, /^macro avg$/),
        weighted: averageOf(entries, WEIGHTED),
    }).filter(([, value]) => value !== undefined);
    const decimals = given.decimals ?? (classes.every(isExact) ? null : decimalsIn(allRates(classes), 2));
    const note = `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(name)} covers only some classes, or several labels a row, so its accuracy is the recall of its classes, weighted by their rows.`;
    return {
        report: { kind: 'report', classes, decimals, averages: Object.fromEntries(averages) },
        notes: isPartial ? [note] : [],
    };
}


/***/ }),

/***/ 10314:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ baselineOfSummary),
/* harmony export */   r: () => (/* binding */ runOfSummary)
/* harmony export */ });
/* harmony import */ var _model_labels_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43582);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90108);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75864);
/* harmony import */ var _spelling_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3844);
// A summary → a run.




function mapped(labels, { labelMap, caseSensitive }) {
    const find = (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .labelFinder */ .$x)((0,_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .spellColumn */ .v)(labelMap.map(({ from }) => from)), caseSensitive);
    return labels.map((label) => (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .spell */ .lO)(labelMap[find(label) ?? -1]?.to ?? label));
}
/** `label-map` gives a class a new name, but never that of another class. */
function renamed(labels, reading) {
    const find = (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .labelFinder */ .$x)(labels, reading.caseSensitive);
    const names = mapped(labels, reading);
    const isFree = (name) => find(name) === undefined && names.indexOf(name) === names.lastIndexOf(name);
    return names.map((name, at) => (isFree(name) ? name : labels[at]));
}
function ofReport(name, report, reading) {
    const given = report.classes.map(({ label }) => label);
    const [names, wanted] = [renamed(given, reading), mapped(given, reading)];
    if (names.some((label, at) => label.toLowerCase() !== wanted[at].toLowerCase())) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('bad-setting', `\`label-map\` would merge or swap classes, which the rates in ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(name)} do not allow. Map the labels before writing the report.`);
    }
    const classes = report.classes.map((item, at) => ({ ...item, label: names[at] }));
    const ordered = classes.toSorted((a, b) => Number(b.support > 0) - Number(a.support > 0) || (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .byLabel */ .qr)(a.label, b.label));
    return {
        labels: ['', ...ordered.map(({ label }) => label)],
        classCount: classes.filter(({ support }) => support > 0).length,
        sizes: [0, ...ordered.map(({ support }) => support)],
        answers: { ...report, classes },
    };
}
function ofMatrix({ truths, predictions, counts }, reading) {
    const side = renamed((0,_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .spellColumn */ .v)(truths), reading);
    const top = mapped((0,_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .spellColumn */ .v)(predictions), reading);
    const cells = counts.flatMap((row, at) => row.flatMap((count, column) => (count > 0 ? [{ truth: side[at], predicted: top[column], count }] : [])));
    const distinct = (labels) => [...new Set(labels)].sort(_model_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .byLabel */ .qr);
    const classes = ['', ...distinct(cells.map(({ truth }) => truth))];
    const findClass = (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .labelFinder */ .$x)(classes, reading.caseSensitive);
    const others = distinct(cells.map(({ predicted }) => predicted)).filter((label) => findClass(label) === undefined);
    const labels = [...classes, ...others];
    const find = (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .labelFinder */ .$x)(labels, reading.caseSensitive);
    const sizes = labels.map(() => 0);
    for (const { truth, count } of cells)
        sizes[find(truth)] += count;
    const answers = {
        kind: 'counts',
        truth: Uint16Array.from(cells, ({ truth }) => find(truth)),
        predicted: Uint16Array.from(cells, ({ predicted }) => find(predicted)),
        counts: Float64Array.from(cells, ({ count }) => count),
    };
    return { labels, classCount: classes.length - 1, sizes, answers };
}
function positiveIn({ labels, classCount, sizes, answers }, reading) {
    if (reading.positiveClass === undefined || answers.kind === 'figures')
        return null;
    const code = (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .labelFinder */ .$x)(labels.slice(0, classCount + 1), reading.caseSensitive)(reading.positiveClass);
    if (code !== undefined)
        return code;
    throw (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .unknownClass */ .n6)(`\`positive-class\` ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(reading.positiveClass)}`, labels, sizes);
}
function runOfSummary({ name, report, matrix, figures, notes = [] }, reading) {
    const onlyFigures = { labels: [''], classCount: 0, sizes: [0], answers: { kind: 'figures' } };
    const classified = report ? ofReport(name, report, reading) : matrix ? ofMatrix(matrix, reading) : onlyFigures;
    const { labels, classCount, answers } = classified;
    const orientation = `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(name)} is a confusion matrix. Its rows are the truth, and its columns the predictions.`;
    return {
        labels,
        classCount,
        positive: positiveIn(classified, reading),
        answers,
        figures: figures ?? new Map(),
        threshold: null,
        ids: null,
        slices: [],
        shown: [],
        source: { files: [name], columns: [] },
        notes: matrix ? [orientation] : notes,
    };
}
function rightIn({ answers }) {
    if (answers.kind !== 'counts')
        return 0;
    return answers.counts.reduce((sum, count, at) => sum + (answers.truth[at] === answers.predicted[at] ? count : 0), 0);
}
/** A baseline is older than today's settings. Its classes are matched with today's when the two are compared. */
function baselineOfSummary(found, { labelMap, caseSensitive }) {
    const plain = runOfSummary(found, { positiveClass: undefined, labelMap: [], caseSensitive });
    if (!found.matrix)
        return plain;
    const withMap = runOfSummary(found, { positiveClass: undefined, labelMap, caseSensitive });
    return rightIn(withMap) > rightIn(plain) ? withMap : plain;
}


/***/ }),

/***/ 73751:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ textsIn)
/* harmony export */ });
/* harmony import */ var _formats_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9491);
/* harmony import */ var _formats_source_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14414);
/* harmony import */ var _formats_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45896);



const LONGEST_SUMMARY = 32 * 2 ** 20;
const HEAD = 1 << 14;
async function textOf({ name, head, chunks }) {
    const decoder = (0,_formats_text_js__WEBPACK_IMPORTED_MODULE_2__/* .decoderFor */ .oe)(head, false);
    let [text, done] = ['', false];
    const readTo = async (length) => {
        while (!done && text.length <= length) {
            const next = await chunks.next();
            done = next.done === true;
            text += next.done ? decoder.decode() : decoder.decode(next.value, { stream: true });
        }
        return text.replace(/\r+\n?/g, '\n');
    };
    const start = await readTo(HEAD);
    const whole = async () => {
        const all = await readTo(LONGEST_SUMMARY);
        return done ? all : undefined;
    };
    return { name, head: start, isShort: done, whole };
}
async function unpacked(source) {
    const start = source.head.toString('latin1', 0, 4);
    if (start.startsWith('\x1f\x8b'))
        return (await __webpack_require__.e(/* import() */ 871).then(__webpack_require__.bind(__webpack_require__, 24871))).openGzip(source);
    if (!_formats_index_js__WEBPACK_IMPORTED_MODULE_0__/* .ZIP_SIGNATURES */ .s.includes(start))
        return undefined;
    return (await Promise.all(/* import() */[__webpack_require__.e(663), __webpack_require__.e(352)]).then(__webpack_require__.bind(__webpack_require__, 71352))).filesInZip(source);
}
async function* textsInSource(unread, mayBePacked) {
    const source = await (0,_formats_source_js__WEBPACK_IMPORTED_MODULE_1__/* .peek */ .se)(unread);
    try {
        const contents = mayBePacked ? await unpacked(source) : undefined;
        if (!contents)
            yield await textOf(source);
        else
            for await (const inner of contents)
                yield* textsInSource(inner, false);
    }
    finally {
        await source.close();
    }
}
/** One for a plain file, one for each data file of an archive, and none for a workbook or a set of arrays. */
function textsIn(file) {
    return textsInSource((0,_formats_source_js__WEBPACK_IMPORTED_MODULE_1__/* .sourceOf */ .vz)(file), true);
}


/***/ }),

/***/ 2338:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ly: () => (/* binding */ trueClasses),
/* harmony export */   Yh: () => (/* binding */ byConcern),
/* harmony export */   lu: () => (/* binding */ classReport)
/* harmony export */ });
/* harmony import */ var _metrics_ratios_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96609);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75864);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48101);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25594);
// The classification report. Its averages are the gate's, over the classes of the truth.




function trueClasses(result) {
    return (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .comparedScores */ .rK)(result).candidate.classes.filter(({ support }) => support > 0);
}
/** scikit-learn's also covers answers that are no class. */
function macroOf({ classes, macro }) {
    return classes.every(({ support }) => support > 0) ? macro : (0,_metrics_ratios_js__WEBPACK_IMPORTED_MODULE_0__/* .meanRates */ .HY)(classes, _metrics_ratios_js__WEBPACK_IMPORTED_MODULE_0__/* .equally */ .qG);
}
function classTable(result, classes) {
    const { baseline, candidate } = (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .comparedScores */ .rK)(result);
    const before = new Map(baseline?.classes.filter(({ support }) => support > 0).map((item) => [item.label, item]));
    const row = (title, now, was, support) => [
        title,
        ...['f1', 'precision', 'recall'].map((name) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .withChange */ .vz)(now[name], was?.[name])),
        (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .whole */ .WQ)(support),
    ];
    const others = candidate.classes.filter(({ support }) => support === 0);
    const otherAnswers = others.length === 1 ? `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(others[0].label)}, no class` : `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(others.length, 'answer')} of no class`;
    const support = candidate.classes.reduce((sum, item) => sum + item.support, 0);
    return {
        kind: 'table',
        title: 'Classification report',
        head: ['Class', 'F1', 'Precision', 'Recall', 'Support'],
        rows: [
            ...classes.map((item) => row((0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(item.label), item, before.get(item.label), item.support)),
            ...(others.length > 0 ? [[otherAnswers, '', '', '', '0']] : []),
            row('Macro average', macroOf(candidate), baseline ? macroOf(baseline) : undefined, support),
            row('Weighted average', candidate.weighted, baseline?.weighted, support),
        ],
        // Values with changes beside them line up on the left.
        leftColumns: baseline ? 4 : 1,
        closingRows: others.length > 0 ? 3 : 2,
        keyRow: classes.findIndex(({ label }) => label === result.positiveClass),
    };
}
/** The classes that failed gates name, then those whose F1 fell most, then the weakest. */
function byConcern(result) {
    const before = new Map((0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .comparedScores */ .rK)(result).baseline?.classes.map(({ label, f1, support }) => [label, support > 0 ? f1 : undefined]));
    const named = new Set([
        result.positiveClass,
        ...result.gates.flatMap(({ passed, checks }) => (passed ? [] : checks.map(({ label }) => label))),
    ]);
    return trueClasses(result)
        .map((item) => ({ ...item, fall: (before.get(item.label) ?? item.f1) - item.f1 }))
        .sort((a, b) => Number(named.has(b.label)) - Number(named.has(a.label)) || b.fall - a.fall || a.f1 - b.f1);
}
/** At most `most` classes: all in their order, or else those of most concern. */
function classReport(result, most) {
    const classes = trueClasses(result);
    if (classes.length <= most)
        return [classTable(result, classes)];
    const choice = result.baseline ? 'those that fell most' : 'the weakest';
    return [
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)(`${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .whole */ .WQ)(most)} of ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .whole */ .WQ)(classes.length)} classes, ${choice} first:`),
        classTable(result, byConcern(result).slice(0, most)),
    ];
}


/***/ }),

/***/ 48101:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FY: () => (/* binding */ paragraph),
/* harmony export */   Ic: () => (/* binding */ led),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   uW: () => (/* binding */ section)
/* harmony export */ });
function paragraph(...sentences) {
    const text = sentences.filter(Boolean).join(' ');
    return text === '' ? [] : [{ kind: 'text', text }];
}
/** A paragraph that opens with a few words in bold. */
function led(lead, ...sentences) {
    return paragraph(...sentences).map((block) => ({ ...block, lead }));
}
function bullets(items) {
    return items.length > 1 ? [{ kind: 'list', items }] : paragraph(...items);
}
function section(title, worth, blocks, figure) {
    return blocks.length === 0 ? [] : [{ kind: 'section', title, worth, blocks, figure }];
}


/***/ }),

/***/ 14031:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ escapeHtml)
/* harmony export */ });
function escapeHtml(text) {
    return text.replace(/[&<>"'[]/g, (character) => `&#${character.charCodeAt(0)};`);
}


/***/ }),

/***/ 95838:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  toHtml: () => (/* binding */ toHtml)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/text/prose.ts
var text_prose = __webpack_require__(75864);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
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
var d3_scale = __webpack_require__(25602);
// EXTERNAL MODULE: ./node_modules/d3-shape/dist/d3-shape.mjs + 1 modules
var d3_shape = __webpack_require__(76879);
// EXTERNAL MODULE: ./src/report/score-sections.ts
var score_sections = __webpack_require__(40853);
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


/***/ }),

/***/ 54285:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W$: () => (/* binding */ COMMENT_LIMIT),
/* harmony export */   l6: () => (/* binding */ toMarkdown),
/* harmony export */   mG: () => (/* binding */ inline),
/* harmony export */   xR: () => (/* binding */ tableCell)
/* harmony export */ });
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75864);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14031);


const COMMENT_LIMIT = 65_536;
const ICONS = { good: '✅', bad: '❌', unsure: '⚠️', neutral: 'ℹ️' };
/** GitHub finds mentions, references, links, emoji and math after unescaping, so only a code span stops them. */
const LIVE_WORD = /[@#$`]|:\S|www\.|GH-\d/i;
/** Safe for any string: prose from a fork's report is no more trusted than a label is. */
function inline(prose) {
    const pieces = (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .spansOf */ .Ly)(prose).flatMap((span) => span.code
        ? [span]
        : span.text
            .split(/(\s+)/)
            .filter(Boolean)
            .map((text) => ({ text, code: LIVE_WORD.test(text) })));
    return pieces
        .map(({ text, code }, at) => code ? `${pieces[at - 1]?.code ? ' ' : ''}${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .codeSpan */ .SS)(text)}` : text.replace(/[\\*_[\]<>&~]/g, '\\$&'))
        .join('')
        .trim();
}
/** A pipe parts cells even inside a code span. Parsers disagree on `\\|`, so a word joiner keeps that from arising. */
function tableCell(prose) {
    return inline(prose).replaceAll('\\|', '\\\u2060|').replaceAll('|', '\\|');
}
function table({ head, rows, leftColumns, keyRow }) {
    const line = (cells, bold = false) => `| ${cells
        .map(tableCell)
        .map((cell) => (bold && cell ? `**${cell}**` : cell))
        .join(' | ')} |`;
    const rule = `|${head.map((_, column) => (column < leftColumns ? '---' : '--:')).join('|')}|`;
    return [line(head), rule, ...rows.map((cells, row) => line(cells, row === keyRow))].join('\n');
}
function chart({ title, points }) {
    const values = points.map(({ value }) => value);
    const low = Math.floor(Math.min(...values) * 20 - 0.2) / 20;
    const top = Math.ceil(Math.max(...values) * 20 + 0.2) / 20;
    const high = Math.max(...values) > 1 ? top : Math.min(1, top);
    const word = (text) => `"${text.replace(/[^\w .-]/g, '')}"`;
    // Mermaid draws equal labels as one point, and a commit can be recorded and then run again.
    const labels = points.map(({ commit }, at) => commit + ' '.repeat(points.slice(0, at).filter((point) => point.commit === commit).length));
    return [
        '```mermaid',
        '%%{init: {"xyChart": {"width": 800, "height": 240}, "themeVariables": {"xyChart": {"plotColorPalette": "#2f81f7"}}}}%%',
        'xychart-beta',
        `  x-axis [${labels.map(word).join(', ')}]`,
        `  y-axis ${word(title)} ${Math.min(...values) < 0 ? low : Math.max(0, low)} --> ${high}`,
        `  line [${values.map((value) => value.toFixed(4)).join(', ')}]`,
        '```',
    ].join('\n');
}
function blocksOf(blocks, dropped, isFolded = false) {
    return blocks.flatMap((block) => {
        switch (block.kind) {
            case 'heading':
                return `#### ${inline(block.text)}`;
            case 'text':
                return `${block.lead ? `**${inline(block.lead)}:** ` : ''}${inline(block.text)}`;
            case 'list':
                return block.items.map((item) => `- ${inline(item)}`).join('\n');
            case 'table':
                return table(block);
            case 'chart':
                return chart(block);
            case 'section':
                if (dropped.has(block))
                    return [];
                // A fold within a fold hides things twice.
                if (isFolded)
                    return [`**${inline(block.title)}**`, ...blocksOf(block.blocks, dropped, true)];
                return [
                    `<details><summary>${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeHtml */ .Z)(block.title)}</summary>`,
                    ...blocksOf(block.blocks, dropped, true),
                    '</details>',
                ];
        }
    });
}
function sectionsIn(blocks) {
    return blocks.flatMap((block) => (block.kind === 'section' ? [block, ...sectionsIn(block.blocks)] : []));
}
function toMarkdown({ tone, headline, blocks, footer, baseRun }, { limit = Infinity, runUrl, pageUrl } = {}) {
    const links = [
        pageUrl && `**[Open the full report](${pageUrl})**`,
        runUrl && baseRun && `[The base's run](${runUrl.replace(/\d+$/, String(baseRun))})`,
        runUrl && `[This run](${runUrl})`,
    ].filter(Boolean);
    const textOf = (body, dropped) => {
        const cut = dropped.length > 0 || body !== blocks ? ['shortened to fit; `report-dir` has the whole report'] : [];
        const small = [...footer, ...cut].map(inline);
        const parts = [
            `### ${ICONS[tone]} ${inline(headline)}`,
            ...blocksOf(body, new Set(dropped)),
            [...links, small.length > 0 && `<sub>${small.join(' · ')}</sub>`].filter(Boolean).join(' · '),
        ];
        return `${parts.filter(Boolean).join('\n\n')}\n`;
    };
    const spare = sectionsIn(blocks).sort((a, b) => b.worth - a.worth);
    let [body, dropped] = [blocks, []];
    let text = textOf(body, dropped);
    while (text.length > limit && body.length > 0) {
        if (spare.length > 0)
            dropped = [spare.pop(), ...dropped];
        else
            body = body.slice(0, -1);
        text = textOf(body, dropped);
    }
    // The last to go may have been too long by itself, so those before it get another try.
    for (const section of dropped.slice(1)) {
        const others = dropped.filter((other) => other !== section);
        const longer = textOf(body, others);
        if (longer.length <= limit)
            [text, dropped] = [longer, others];
    }
    return text;
}


/***/ }),

/***/ 72622:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  TE: () => (/* binding */ documentOfReport),
  aI: () => (/* binding */ isResult),
  tu: () => (/* binding */ reportsOf)
});

// UNUSED EXPORTS: worstStatus

// EXTERNAL MODULE: ./src/text/prose.ts
var prose = __webpack_require__(75864);
// EXTERNAL MODULE: ./src/report/class-tables.ts
var class_tables = __webpack_require__(2338);
// EXTERNAL MODULE: ./src/report/document.ts
var report_document = __webpack_require__(48101);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
;// CONCATENATED MODULE: ./src/report/confusions.ts



const FEW_CLASSES = 10;
function withBefore(rows, was) {
    return (was ?? rows) === rows ? (0,prose/* whole */.WQ)(rows) : `${(0,prose/* whole */.WQ)(rows)} (was ${(0,prose/* whole */.WQ)(was)})`;
}
function partners(list, most) {
    return list.slice(0, most).map(({ label, rows, was }) => `${(0,wording/* answerName */.K)(label)} ${withBefore(rows, was)}`);
}
/** Such as "`cat` is predicted as `dog` (12 rows, was 2), and is wrongly given to `fox` (5 rows)". Only what grew is told. */
function confusionSentence({ label, missedAs, takenFrom }) {
    const grown = (list) => list
        .filter(({ rows, was }) => rows > (was ?? 0))
        .slice(0, 2)
        .map((other) => `${(0,wording/* answerName */.K)(other.label)} (${(0,prose/* counted */.hS)(other.rows, 'row')}${other.was === null ? '' : `, was ${(0,prose/* whole */.WQ)(other.was)}`})`);
    const [lost, taken] = [grown(missedAs), grown(takenFrom)];
    const parts = [
        lost.length > 0 && `is predicted as ${(0,prose/* listOf */.c3)(lost)}`,
        taken.length > 0 && `is wrongly given to ${(0,prose/* listOf */.c3)(taken)}`,
    ].filter(Boolean);
    return parts.length > 0 ? `${(0,prose/* quote */.hD)(label)} ${parts.join(', and ')}.` : '';
}
/** In label sets no label takes another's place, so each is only missed or wrongly given. */
function labelSentence(label, result) {
    const { baseline, candidate } = (0,wording/* comparedScores */.rK)(result);
    const [before, now] = [baseline, candidate].map((scores) => scores?.classes.find((item) => item.label === label));
    const told = (name) => `${(0,prose/* percent */.KN)(1 - now[name])}${before ? ` (was ${(0,prose/* percent */.KN)(1 - before[name])})` : ''}`;
    return `${(0,prose/* quote */.hD)(label)} is missed in ${told('recall')} of its rows, and is wrong in ${told('precision')} of those it is given to.`;
}
function matrix(result, classes) {
    const { baseline, candidate } = (0,wording/* comparedScores */.rK)(result);
    const countIn = (scores, truth, predicted) => {
        const { labels = [], counts = [] } = scores?.confusion ?? {};
        return counts[labels.indexOf(truth)]?.[labels.indexOf(predicted)];
    };
    const restIn = (scores, truth) => {
        const support = scores?.confusion && scores.classes.find(({ label }) => label === truth)?.support;
        return support ? classes.reduce((left, label) => left - (countIn(scores, truth, label) ?? 0), support) : undefined;
    };
    const hasRest = classes.some((truth) => restIn(candidate, truth) > 0.01);
    const rows = classes.map((truth) => [
        (0,prose/* quote */.hD)(truth),
        ...classes.map((label) => withBefore(countIn(candidate, truth, label) ?? 0, countIn(baseline, truth, label))),
        ...(hasRest ? [withBefore(restIn(candidate, truth), restIn(baseline, truth))] : []),
    ]);
    const head = ['Truth ↓ Predicted →', ...classes.map(prose/* quote */.hD), ...(hasRest ? ['No class'] : [])];
    return { kind: 'table', title: 'Confusion matrix', head, rows, leftColumns: 1, isDrawn: true };
}
function confusionBlocks(result, most) {
    const { candidate } = (0,wording/* comparedScores */.rK)(result);
    if (!candidate.confusion)
        return [];
    const classes = candidate.classes.filter(({ support }) => support > 0).map(({ label }) => label);
    const missing = (0,report_document/* paragraph */.FY)(candidate.missing > 0 && `${(0,prose/* counted */.hS)(candidate.missing, 'row')} had no prediction, which counts as wrong.`);
    if (classes.length <= FEW_CLASSES && candidate.classes.length <= candidate.confusion.labels.length)
        return [matrix(result, classes), ...missing];
    const cell = (list) => [...partners(list, most), ...(list.length > most ? ['…'] : [])].join(', ');
    const rows = result.classErrors
        .filter(({ missedAs, takenFrom }) => missedAs.length + takenFrom.length > 0)
        .map(({ label, missedAs, takenFrom }) => [(0,prose/* quote */.hD)(label), cell(missedAs), cell(takenFrom)]);
    if (rows.length === 0)
        return (0,report_document/* paragraph */.FY)('Every prediction is right.');
    return [
        {
            kind: 'table',
            title: 'What each class is confused with',
            head: ['Class', 'Predicted as (rows)', 'Wrongly given to (rows)'],
            rows,
            leftColumns: 3,
        },
        ...missing,
    ];
}

// EXTERNAL MODULE: ./src/model/rows.ts
var model_rows = __webpack_require__(73916);
;// CONCATENATED MODULE: ./src/report/headline.ts


function decimalsOf({ baseline, delta }, tolerance) {
    return (0,prose/* decimalsToTell */.BN)([baseline, baseline + delta], [0, delta], [Math.abs(delta), tolerance]);
}
function movement(result) {
    const { comparison } = result;
    if (!comparison)
        return `${(0,wording/* subjectOf */.et)(result)} is ${(0,wording/* rate */.TS)(result.value)}`;
    const [from, to] = [comparison.baseline, comparison.candidate].map((value) => value.toFixed(decimalsOf(comparison, result.tolerance)));
    const where = comparison.basis === 'shared-rows' ? ' on the shared rows' : '';
    if (comparison.delta === 0)
        return `${(0,wording/* subjectOf */.et)(result)} is unchanged at ${to}${where}`;
    return `${(0,wording/* subjectOf */.et)(result)} ${comparison.delta < 0 ? 'fell' : 'rose'} from ${from} to ${to}${where}`;
}
const FAILURES = {
    'test-set': 'The test set changed in a way that could hide a drop',
    'non-answers': 'More predictions are missing or unknown',
    drift: 'Small drops have added up',
    baseline: 'The commit that this was built on has no result',
    settings: 'This change may lower its own bar',
};
function failureOf(gate, result) {
    if (gate.kind === 'main')
        return result.comparison ? movement(result) : `${(0,wording/* subjectOf */.et)(result)} cannot be compared with the baseline`;
    return FAILURES[gate.kind] ?? `The rule ${(0,prose/* quote */.hD)(gate.rule)} failed`;
}
function headlineOf(result) {
    const { status, gates, comparison, name } = result;
    const titled = (tone, text) => ({
        tone,
        headline: (0,wording/* underName */.i7)(name, text),
    });
    const failed = gates.find(({ passed }) => !passed);
    if (failed)
        return status === 'accepted'
            ? titled('unsure', `Accepted: ${failureOf(failed, result)}`)
            : titled('bad', failureOf(failed, result));
    if (status === 'no-baseline')
        return titled('neutral', `No baseline, so nothing was compared: ${movement(result)}`);
    if (gates.some(({ inconclusive }) => inconclusive))
        return titled('unsure', `Inconclusive: ${movement(result)}`);
    return titled('good', `${movement(result)}${comparison && (0,wording/* isWorse */.Bx)(comparison.delta, result) ? ', within the tolerance' : ''}`);
}

// EXTERNAL MODULE: ./src/report/origin.ts
var origin = __webpack_require__(70118);
// EXTERNAL MODULE: ./src/metrics/spread.ts
var metrics_spread = __webpack_require__(96470);
;// CONCATENATED MODULE: ./src/report/what-happened.ts
// How large the change is, and on which rows it was measured.




function sizeOfChange(comparison, result) {
    const { delta, interval, level } = comparison;
    const decimals = decimalsOf(comparison, result.tolerance);
    const limit = (0,wording/* isWorse */.Bx)(delta, result) ? `, against a limit of ${result.tolerance}` : '';
    const size = `That is ${Math.abs(delta).toFixed(decimals)} ${delta < 0 ? 'lower' : 'higher'}${limit}`;
    if (!interval)
        return `${size}.`;
    const [low, high] = interval.map((end) => `${end > 0 ? '+' : ''}${end.toFixed(Math.min((0,prose/* decimalsToTell */.BN)([0, delta], interval), decimals))}`.replace('-', '−'));
    const luck = `${interval[0] <= 0 && interval[1] >= 0 ? 'could be' : 'too much to be'} luck of ${result.repeats ? 'training' : 'the test set'}`;
    return `${size}, and ${luck} (${(0,prose/* percent */.KN)(level)} interval ${low} to ${high}).`;
}
function errorsOnPositive(result) {
    const { baseline, candidate } = (0,wording/* comparedScores */.rK)(result);
    const [before, now] = [baseline?.positive, candidate?.positive];
    if (!now || !('tp' in now))
        return null;
    const was = (count) => {
        if (!before || !('tp' in before))
            return '';
        return before[count] === now[count] ? ' (as before)' : ` (was ${(0,prose/* whole */.WQ)(before[count])})`;
    };
    const rows = (0,prose/* counted */.hS)(now.tp + now.fn, `${(0,prose/* quote */.hD)(result.positiveClass)} row`);
    return `The model misses ${(0,prose/* whole */.WQ)(now.fn)} of ${rows}${was('fn')} and raises ${(0,prose/* counted */.hS)(now.fp, 'false alarm')}${was('fp')}.`;
}
function flips({ broken, fixed }) {
    return (broken !== null &&
        broken + fixed > 0 &&
        `In all, ${(0,prose/* counted */.hS)(broken, 'row')} broke and ${fixed === 0 ? 'none' : (0,prose/* whole */.WQ)(fixed)} ${fixed <= 1 ? 'was' : 'were'} fixed.`);
}
/** What kind of numbers these are, where they are not plain counts of rows. */
function kindOfNumbers({ repeats, isWeighted }) {
    const spread = (values) => values.length > 1
        ? `the mean of ${(0,prose/* whole */.WQ)(values.length)} repeats (±\u00a0${(0,wording/* rate */.TS)((0,metrics_spread/* standardDeviation */.F)(values))})`
        : 'one run';
    const before = repeats?.baseline.length ? `, against ${spread(repeats.baseline)}` : '';
    const mean = repeats ? `This is ${spread(repeats.candidate)}${before}.` : '';
    return [mean, isWeighted ? 'Rates are weighted, and counts are rows.' : ''].filter(Boolean).join(' ');
}
function basisNote({ comparison, candidate, ...result }) {
    if (comparison?.unpairedBecause)
        return `Each side is scored on its own rows, because ${comparison.unpairedBecause}`;
    if (comparison?.basis !== 'shared-rows')
        return null;
    const edits = ['added', 'removed', 'relabelled']
        .filter((edit) => comparison[edit])
        .map((edit) => `${(0,prose/* whole */.WQ)(comparison[edit])} ${edit}`);
    const onAll = comparison.added
        ? ` The added rows are not judged; on all ${(0,prose/* whole */.WQ)(candidate.rows)}, ${(0,wording/* subjectOf */.et)(result)} is ${(0,wording/* rate */.TS)(result.value)}.`
        : '';
    return `The test set changed (${(0,prose/* listOf */.c3)(edits)}), so both models are scored on the ${(0,prose/* whole */.WQ)(comparison.rows)} rows they share, against today's truth.${onAll}`;
}

;// CONCATENATED MODULE: ./src/report/first-screen.ts









const [LISTED_GATES, LISTED_CLASSES, LISTED_FINDINGS] = [6, 3, 2];
const IN_TABLE = ['f1', 'precision', 'recall'];
const OLD_BASELINE_DAYS = 30;
/** These mean that the gate protects nothing, or judged another model, so even a pass shows them. */
const ALARMS = ['same-as-older', 'never-predicts', 'no-better-than-trivial'];
const ACCEPTING = ['add-label', 'set-accept', 'dispatch-accept'];
/** The rest come after these, which say most about a cause. */
const CAUSES = [...ALARMS, 'cut-off-moved', 'ranking-held', 'ranking-worse', 'noisy-history', 'few-positives'];
/** Where a rule failed for several classes, the table has their numbers. */
function inBrief({ rule, message, checks }) {
    const failed = checks.filter(({ outcome }) => outcome === 'failed');
    const isInTable = ({ label, slice, where, metric, candidate }) => label !== undefined && candidate !== undefined && (slice ?? where) === undefined && IN_TABLE.includes(metric);
    if (failed.length < 2 || !failed.every(isInTable))
        return message;
    const labels = failed.map(({ label }) => label);
    return `The rule ${(0,prose/* quote */.hD)(rule)} failed for ${(0,prose/* quoteAll */._R)(labels, 5)}.`;
}
function whatHappened(result) {
    const { comparison, gates } = result;
    // The headline and the first paragraph already tell a plain failure of the main gate.
    const isTold = ({ kind, checks }) => kind === 'main' && comparison !== null && !checks[0]?.inexcusable;
    const telling = gates.filter((gate) => (!gate.passed || gate.inconclusive) && !isTold(gate));
    const leadsWithMain = gates.find(({ passed }) => !passed)?.kind === 'main' || telling.length === 0;
    const others = telling.length > LISTED_GATES ? [`${(0,prose/* counted */.hS)(telling.length - LISTED_GATES, 'more gate')} failed.`] : [];
    const gateList = (0,report_document/* bullets */.e5)([...telling.slice(0, LISTED_GATES).map(inBrief), ...others]);
    const moved = comparison !== null && comparison.delta !== 0;
    const change = (0,report_document/* paragraph */.FY)(!leadsWithMain && `Overall, ${movement(result)}.`, moved && leadsWithMain && sizeOfChange(comparison, result), errorsOnPositive(result) ?? (comparison && flips(comparison)), kindOfNumbers(result));
    return leadsWithMain ? [...change, ...gateList] : [...gateList, ...change];
}
function worstSlice(result) {
    // A failed rule has named its slices already.
    if (result.gates.some(({ passed, checks }) => !passed && checks.some(({ slice }) => slice !== undefined)))
        return undefined;
    const fell = ({ support, baseline, candidate }) => support >= model_rows/* ENOUGH_ROWS */.hf && baseline !== null && (0,wording/* isWorse */.Bx)(candidate - baseline, result);
    const slice = result.slices.find(fell);
    return (slice &&
        `The worst slice is ${(0,prose/* quote */.hD)(slice.column)} = ${(0,prose/* quote */.hD)(slice.value)}, where ${(0,wording/* subjectOf */.et)(result)} went from ${(0,wording/* rate */.TS)(slice.baseline)} to ${(0,wording/* rate */.TS)(slice.candidate)}.`);
}
function worstClasses(result) {
    if ((0,class_tables/* trueClasses */.Ly)(result).length <= 2 && !(0,wording/* hasLabelSets */.W3)(result))
        return [];
    const fallen = (0,class_tables/* byConcern */.Yh)(result)
        .filter(({ fall }) => fall > 0)
        .slice(0, LISTED_CLASSES);
    if ((0,wording/* hasLabelSets */.W3)(result))
        return fallen.map(({ label }) => labelSentence(label, result));
    const sentences = fallen
        .flatMap(({ label }) => result.classErrors.filter((item) => item.label === label).map(confusionSentence))
        .filter(Boolean);
    return sentences.length > 0 || fallen.length === 0
        ? sentences
        : [`F1 fell most for ${(0,prose/* quoteAll */._R)(fallen.map(({ label }) => label))}.`];
}
function where(result) {
    const [slice, classes] = [worstSlice(result), (0,wording/* hasClasses */.Rq)(result) ? worstClasses(result) : []];
    if (classes.length <= 1)
        return (0,report_document/* led */.Ic)('Where', slice, ...classes);
    return [...(0,report_document/* led */.Ic)('Where', slice ?? 'These classes fell most.'), ...(0,report_document/* bullets */.e5)(classes)];
}
function accuracyCaveat({ trivial: [majority], candidate, findings }) {
    const isImbalanced = majority !== undefined && majority.accuracy >= 0.8 && candidate.classes.length > 1;
    const isSaid = findings.some(({ id }) => id === 'positive-is-majority' || id === 'accuracy-hides-drop');
    return isImbalanced && !isSaid
        ? [`Accuracy is ${(0,wording/* rate */.TS)(candidate.accuracy)}, but ${majority.name} scores ${(0,wording/* rate */.TS)(majority.accuracy)}.`]
        : [];
}
/** The findings for the first screen, and the others. */
function sortFindings(result, isGood) {
    const rank = (id) => (CAUSES.includes(id) ? CAUSES.indexOf(id) : CAUSES.length);
    const sorted = result.findings.toSorted((a, b) => rank(a.id) - rank(b.id));
    const texts = [...sorted.map(({ text }) => text), ...accuracyCaveat(result)];
    // The remark on accuracy only fills a gap.
    const wanted = isGood || result.basis.how === 'missing' ? 0 : Math.min(LISTED_FINDINGS, sorted.length || 1);
    const count = Math.max(wanted, sorted.filter(({ id }) => ALARMS.includes(id)).length);
    return { open: texts.slice(0, count), folded: texts.slice(count) };
}
/** What a verdict of either colour must not hide. */
function caveats(result) {
    const { basis, slide, changedSettings, gates } = result;
    const value = (texts) => (texts.length > 0 ? (0,prose/* quoteAll */._R)(texts, 3) : 'unset');
    const edits = changedSettings.map(({ name, from, to }) => `${(0,prose/* quote */.hD)(name)} from ${value(from)} to ${value(to)}`);
    const days = Math.floor((basis.hoursOld ?? 0) / 24);
    const hasSlid = slide !== null &&
        slide > Math.abs(result.comparison?.delta ?? 0) + 0.0005 &&
        gates.every(({ kind, passed }) => kind !== 'drift' || passed);
    const partly = gates.filter(({ passed, notJudged }) => passed && notJudged > 0);
    return [
        basisNote(result),
        (0,origin/* originCaveat */.JN)(basis),
        days >= OLD_BASELINE_DAYS && basis.baseName === undefined && `The baseline is ${days} days old.`,
        hasSlid && `After several small steps, ${(0,wording/* subjectOf */.et)(result)} is now ${(0,wording/* rate */.TS)(slide)} worse than the branch's best.`,
        edits.length > 0 && `This changes ${(0,prose/* listOf */.c3)(edits, 5)}.`,
        ...partly
            .slice(0, LISTED_GATES)
            .map(({ rule, notJudged, checks }) => checks[0]?.outcome === 'not-judged'
            ? `The rule ${(0,prose/* quote */.hD)(rule)} is new, and waits for a baseline that can answer it.`
            : `The rule ${(0,prose/* quote */.hD)(rule)} left out ${(0,prose/* counted */.hS)(notJudged, 'class or slice', 'classes or slices')}, as too small or new.`),
        ...result.caveats,
    ];
}
function whatToDo({ status, acceptance, basis, gates, remedies }) {
    if (status === 'accepted')
        return (0,report_document/* paragraph */.FY)(acceptance);
    if (status === 'no-baseline') {
        const inCi = basis.names !== undefined || basis.cause !== undefined;
        return (0,report_document/* led */.Ic)('To get a baseline', inCi
            ? 'Every push to the default branch records one, so changes after that are compared with it.'
            : 'Pass earlier predictions as `--baseline`, or a snapshot from `f1-gate record`.');
    }
    if (status !== 'fail')
        return [];
    const isBound = gates.some(({ kind, passed }) => !passed && (kind === 'floor' || kind === 'ceiling'));
    const onlyAccepts = remedies.length > 0 && remedies.every(({ action }) => ACCEPTING.includes(action));
    return (0,report_document/* led */.Ic)('What to do', onlyAccepts && 'Undo the cause, unless it is meant.', acceptance ??
        (isBound
            ? 'Improve the model, or change the rule.'
            : 'Undo the cause. If the change is meant, make this run the baseline.'));
}
/** Whether even a pass has something to say that its number does not. */
function hasWarnings(result) {
    return sortFindings(result, true).open.length > 0 || caveats(result).some(Boolean);
}
function isQuiet({ status, comparison }) {
    return status === 'pass' && comparison?.delta === 0 && !comparison.broken && !comparison.fixed;
}
/** All but what to do, which comes after the classification report. */
function openingBlocks(result, isGood) {
    const { open } = sortFindings(result, isGood);
    return [
        ...(isGood && isQuiet(result) ? [] : whatHappened(result)),
        ...(isGood || result.basis.how === 'missing' ? [] : where(result)),
        ...(0,report_document/* led */.Ic)(isGood || !result.comparison || result.findings.length === 0 ? 'Note' : 'Why', ...open),
        ...(isGood && open.length === 0 ? (0,report_document/* led */.Ic)('Note', ...caveats(result)) : (0,report_document/* paragraph */.FY)(...caveats(result))),
    ];
}
function footerOf({ origin, comparison, candidate }) {
    if (!candidate)
        return [origin];
    const rows = (0,prose/* counted */.hS)(comparison?.rows ?? candidate.rows, 'row');
    const bases = { 'same-rows': `same ${rows}`, 'shared-rows': `${rows} shared`, unpaired: `${rows}, unpaired` };
    return [origin, comparison ? bases[comparison.basis] : rows];
}

// EXTERNAL MODULE: ./src/report/score-sections.ts
var score_sections = __webpack_require__(40853);
// EXTERNAL MODULE: ./src/metrics/definitions.ts + 1 modules
var definitions = __webpack_require__(12651);
// EXTERNAL MODULE: ./src/metrics/figures.ts
var metrics_figures = __webpack_require__(39536);
;// CONCATENATED MODULE: ./src/report/sections.ts
// The parts of a report below its first screen.







function brokenRowsSection(result, most) {
    const { comparison, brokenRows: listed } = result;
    const labels = (text) => (text === '' && (0,wording/* hasLabelSets */.W3)(result) ? 'no labels' : (0,wording/* answerName */.K)(text));
    if (!comparison?.broken)
        return [];
    const rows = listed?.rows
        .slice(0, most)
        .map(({ id, truth, predicted, cells }) => [(0,prose/* quote */.hD)(id), labels(truth), labels(predicted), ...cells.map(prose/* quote */.hD)]);
    const summary = (0,report_document/* paragraph */.FY)(`${(0,prose/* counted */.hS)(comparison.broken, 'row')} went from right to wrong, and ${(0,prose/* whole */.WQ)(comparison.fixed)} from wrong to right.`, rows
        ? rows.length < comparison.broken &&
            `Here are the first ${rows.length}. In CI, broken.csv in the run's report artifact has them all.`
        : 'Rows are not named, because `row-details` is off.');
    const head = ['Row', 'Truth', 'Now predicted', ...(listed?.columns.map(prose/* quote */.hD) ?? [])];
    return (0,report_document/* section */.uW)(`Rows that broke (${(0,prose/* whole */.WQ)(comparison.broken)})`, 7, [
        ...summary,
        ...(rows ? [{ kind: 'table', title: 'Rows that broke', head, rows, leftColumns: head.length }] : []),
    ]);
}
/** Folds of a cross-validation are slices, and are read by their mean. */
function spreadsOver({ slices }) {
    return [...new Set(slices.map(({ column }) => column))].flatMap((column) => {
        const values = slices
            .filter((slice) => slice.column === column && slice.support > 0)
            .map(({ candidate }) => candidate);
        return values.length > 1
            ? `Over the ${(0,prose/* whole */.WQ)(values.length)} values of ${(0,prose/* quote */.hD)(column)}, the mean is ${(0,wording/* rate */.TS)((0,metrics_spread/* mean */.i)(values))} ± ${(0,wording/* rate */.TS)((0,metrics_spread/* standardDeviation */.F)(values))}.`
            : [];
    });
}
function slicesSection(result, most) {
    const isSmall = ({ support }) => Number(support < model_rows/* ENOUGH_ROWS */.hf);
    const shown = result.slices.toSorted((a, b) => isSmall(a) - isSmall(b)).slice(0, most);
    if (shown.length === 0)
        return [];
    const compared = shown.some(({ baseline }) => baseline !== null);
    // The change comes first, so that a narrow screen shows it.
    const rows = shown.map((slice) => [
        `${(0,prose/* quote */.hD)(slice.column)} = ${(0,prose/* quote */.hD)(slice.value)}${isSmall(slice) ? ' (too small to judge)' : ''}`,
        ...(compared ? [(0,wording/* arrow */.UE)(slice.candidate - (slice.baseline ?? slice.candidate))] : []),
        (0,wording/* rate */.TS)(slice.candidate),
        ...(compared ? [slice.baseline === null ? '' : (0,wording/* rate */.TS)(slice.baseline)] : []),
        (0,prose/* whole */.WQ)(slice.support),
        (0,prose/* whole */.WQ)(slice.rows),
    ]);
    const cut = shown.length < result.slices.length ? ` (${shown.length} of ${(0,prose/* whole */.WQ)(result.slices.length)})` : '';
    const head = ['Slice', ...(compared ? ['Change', 'This run', 'Baseline'] : ['This run']), 'Support', 'Rows'];
    return (0,report_document/* section */.uW)('Slices', 6, [
        ...(0,report_document/* paragraph */.FY)(`${(0,wording/* subjectOf */.et)(result)} by slice, the worst first${cut}.`, ...spreadsOver(result).slice(0, 5)),
        { kind: 'table', title: 'Slices', head, rows, leftColumns: 1 },
    ]);
}
function modelTable(models, { metric, positiveClass }) {
    const rates = positiveClass === null ? [] : ['f1', 'precision', 'recall'].filter((name) => name !== metric);
    const accuracy = metric === 'accuracy' ? [] : ['accuracy'];
    return {
        kind: 'table',
        title: 'Models',
        head: [
            'Model',
            (0,wording/* subjectOf */.et)({ metric, positiveClass }),
            ...[...rates, ...accuracy].map((name) => (0,definitions/* metricNamed */.SB)(name).title),
        ],
        rows: models.map((model) => [
            model.name.replace(/^[a-z]/, (first) => first.toUpperCase()),
            ...[model.value, ...rates.map((name) => model.positive?.[name] ?? 0), ...accuracy.map((name) => model[name])].map(wording/* rate */.TS),
        ]),
        leftColumns: 1,
        keyRow: 0,
    };
}
function trivialSection(result) {
    if (result.trivial.length === 0)
        return [];
    const { value, candidate } = result;
    return (0,report_document/* section */.uW)('Trivial models', 4, [
        modelTable([{ name: 'this run', value, accuracy: candidate.accuracy, positive: candidate.positive }, ...result.trivial], result),
    ]);
}
/** The figures that gates are about come first. */
function figureBlocks({ figures, gates, metric }, most) {
    const gated = [metric, ...gates.flatMap(({ checks }) => checks.flatMap((check) => check.metric ?? []))].map(definitions/* metricNamed */.SB);
    const all = new Map(figures.map(({ name, candidate }) => [name, candidate]));
    const first = new Set(gated.flatMap((item) => (0,metrics_figures/* pathsFor */.sQ)(item, all)));
    const show = (value) => (value === null ? '' : (0,wording/* figure */.vP)(value));
    const compared = figures.some(({ baseline }) => baseline !== null);
    const rows = figures
        .toSorted((a, b) => Number(first.has(b.name)) - Number(first.has(a.name)))
        .slice(0, most)
        .map(({ name, baseline, candidate }) => {
        const delta = baseline === null || candidate === null ? 0 : candidate - baseline;
        const change = delta === 0 ? '' : `${delta < 0 ? '−' : '+'}${Number(Math.abs(delta).toPrecision(3))}`;
        return [(0,prose/* quote */.hD)(name), show(candidate), ...(compared ? [show(baseline), change] : [])];
    });
    const head = ['Figure', 'This run', ...(compared ? ['Baseline', 'Change'] : [])];
    return rows.length > 0 ? [{ kind: 'table', title: 'Figures', head, rows, leftColumns: 1 }] : [];
}
function historySection(result) {
    if (result.history.length < 2)
        return [];
    const points = [
        ...result.history.map(({ commit, value }) => ({ commit: commit.slice(0, 7), value })),
        { commit: 'this run', value: result.value },
    ];
    return (0,report_document/* section */.uW)('History', 2, [
        { kind: 'chart', title: (0,prose/* bare */.$B)((0,definitions/* metricNamed */.SB)(result.metric).title), points },
        ...(0,report_document/* paragraph */.FY)(`${(0,wording/* subjectOf */.et)(result)} at the last ${result.history.length} recorded commits, then in this run: ${points.map(({ value }) => (0,wording/* rate */.TS)(value)).join(' → ')}.`),
    ]);
}
function gatesSection(result) {
    const rows = result.gates.map(({ rule, passed, inconclusive, message }) => [
        (0,prose/* quote */.hD)(rule),
        inconclusive ? 'inconclusive' : passed ? 'passed' : 'failed',
        message,
    ]);
    return (0,report_document/* section */.uW)('Gates', 3, rows.length === 0 ? [] : [{ kind: 'table', title: 'Gates', head: ['Gate', 'Result', 'Why'], rows, leftColumns: 3 }]);
}
function whatWasRead({ source, candidate, notes }) {
    const columns = (0,prose/* listOf */.c3)(source.columns.map(({ role, name }) => `the ${role} from ${(0,prose/* quote */.hD)(name)}`));
    const title = notes.length > 0 ? `What was read (${(0,prose/* counted */.hS)(notes.length, 'note')})` : 'What was read';
    return (0,report_document/* section */.uW)(title, 8, [
        ...(0,report_document/* paragraph */.FY)(`${candidate ? `${(0,prose/* counted */.hS)(candidate.rows, 'row')} of` : 'The figures in'} ${(0,prose/* quoteAll */._R)(source.files, 5)}${columns && `, with ${columns}`}.`),
        ...(0,report_document/* bullets */.e5)(notes.slice(0, 20)),
    ]);
}

;// CONCATENATED MODULE: ./src/report/compose.ts









/** How many of each a comment lists, and how many a page of its own. */
const ROOM = {
    comment: { rows: 15, slices: 30, classes: 300, figures: 50, confusions: 3 },
    page: { rows: Infinity, slices: 1000, classes: 10_000, figures: 1000, confusions: 8 },
};
/** The rows of a table on the first screen. */
const OPEN_ROWS = 5;
/** Several sections under one title. A fold that holds one is that section. */
function fold(sections) {
    if (sections.length <= 1)
        return sections;
    const titles = sections.map(({ title }, at) => at === 0 ? title : title.replace(/^./, (first) => first.toLowerCase()));
    return (0,report_document/* section */.uW)((0,prose/* listOf */.c3)(titles), Math.max(...sections.map(({ worth }) => worth)), sections);
}
/** The table for the first screen, and all of it if that is cut. */
function mainTable(result, room, isOpen) {
    if (!(0,wording/* hasClasses */.Rq)(result)) {
        const rest = (0,report_document/* section */.uW)('All figures', 10, figureBlocks(result, room.figures));
        return {
            open: isOpen ? figureBlocks(result, OPEN_ROWS) : [],
            rest: isOpen && result.figures.length <= OPEN_ROWS ? [] : rest,
        };
    }
    const { length } = (0,class_tables/* trueClasses */.Ly)(result);
    const all = (0,class_tables/* classReport */.lu)(result, room.classes);
    if (!isOpen)
        return { open: [], rest: (0,report_document/* section */.uW)('Classification report', 10, all) };
    if (length <= FEW_CLASSES)
        return { open: all, rest: [] };
    return { open: (0,class_tables/* classReport */.lu)(result, OPEN_ROWS), rest: (0,report_document/* section */.uW)(`All ${(0,prose/* counted */.hS)(length, 'class', 'classes')}`, 1, all) };
}
/** `roomy` is for a page of its own, which lists more and folds nothing. */
function documentOf(result, roomy = false) {
    const frame = { ...headlineOf(result), footer: footerOf(result), baseRun: result.basis.run };
    const isGood = frame.tone === 'good';
    const room = ROOM[roomy ? 'page' : 'comment'];
    const table = mainTable(result, room, roomy || !isGood);
    const ofClasses = (0,wording/* hasClasses */.Rq)(result) ? result : undefined;
    const rows = brokenRowsSection(result, room.rows);
    const places = [
        ...slicesSection(result, room.slices),
        ...(0,report_document/* section */.uW)('Confusions', 9, ofClasses ? confusionBlocks(ofClasses, room.confusions) : [], 'confusion'),
    ];
    const more = [
        ...(0,report_document/* section */.uW)('Findings', 5, (0,report_document/* bullets */.e5)(sortFindings(result, isGood).folded)),
        ...(ofClasses
            ? [
                ...(0,report_document/* section */.uW)('Figures', 7, figureBlocks(result, room.figures)),
                ...(0,score_sections/* thresholdSection */.zE)(ofClasses),
                ...(0,score_sections/* calibrationSection */.gi)(ofClasses),
            ]
            : []),
        ...(ofClasses && roomy ? trivialSection(ofClasses) : []),
        ...historySection(result),
        ...gatesSection(result),
        ...whatWasRead(result),
    ];
    const notes = result.notes.length > 0 ? ` (${(0,prose/* counted */.hS)(result.notes.length, 'note')})` : '';
    // On a page, the long list of rows must not push the plots out of sight.
    const isDrawn = ({ figure }) => figure !== undefined;
    const details = roomy
        ? [...places, ...table.rest, ...more.filter(isDrawn), ...rows, ...more.filter((part) => !isDrawn(part))]
        : [...table.rest, ...rows, ...fold(places), ...(0,report_document/* section */.uW)(`More details${notes}`, 8, more)];
    // On a phone the table can fill the screen, so the advice comes before it.
    return { ...frame, blocks: [...openingBlocks(result, isGood), ...whatToDo(result), ...table.open, ...details] };
}
function failureDocument({ name, message }) {
    return {
        tone: 'bad',
        headline: (0,wording/* underName */.i7)(name, 'The check ended in an error, so there is no verdict'),
        blocks: (0,report_document/* paragraph */.FY)(message.slice(0, 5000)),
        footer: [],
    };
}

;// CONCATENATED MODULE: ./src/report/models.ts





/** Worst first. */
const STATUSES = {
    error: { tone: 'bad', one: 'ended in an error' },
    fail: { tone: 'bad', one: 'failed' },
    accepted: { tone: 'unsure', one: 'was accepted', many: 'were accepted' },
    'no-baseline': { tone: 'neutral', one: 'has no baseline', many: 'have no baseline' },
    pass: { tone: 'good', one: 'passed' },
    skipped: { tone: 'neutral', one: 'was skipped', many: 'were skipped' },
};
const WORST_FIRST = Object.keys(STATUSES);
/** Too little for a terminal, where the table says enough. */
const WORTH_OF_QUIET_MODELS = 3;
const WORTH_OF_DETAILS = 10;
const OWN_FOLDS = 3;
function worstStatus(statuses) {
    return WORST_FIRST.find((status) => statuses.includes(status)) ?? 'skipped';
}
function reportsOf(results) {
    return { schema: 1, status: worstStatus(results.map(({ status }) => status)), results };
}
function isResult(report) {
    return 'gates' in report;
}
function isInconclusive(report) {
    return isResult(report) && report.status === 'pass' && report.gates.some(({ inconclusive }) => inconclusive);
}
function rowOf(report) {
    const start = [(0,prose/* quote */.hD)(report.name), isInconclusive(report) ? 'inconclusive' : report.status.replace('-', ' ')];
    if (!isResult(report))
        return [...start, '', '', '', ''];
    if (!report.comparison)
        return [...start, '', (0,wording/* rate */.TS)(report.value), '', (0,wording/* subjectOf */.et)(report)];
    const { baseline, candidate, delta } = report.comparison;
    const decimals = (0,prose/* decimalsToTell */.BN)([baseline, baseline + delta], [0, delta]);
    return [...start, (0,wording/* arrow */.UE)(delta, decimals), candidate.toFixed(decimals), baseline.toFixed(decimals), (0,wording/* subjectOf */.et)(report)];
}
function tally(results) {
    const parts = WORST_FIRST.flatMap((status) => {
        const count = results.filter((report) => report.status === status).length;
        const { one, many = one } = STATUSES[status];
        return count === 0 ? [] : `${(0,prose/* whole */.WQ)(count)} ${count === 1 ? one : many}`;
    });
    return `Of ${(0,prose/* counted */.hS)(results.length, 'model')}, ${(0,prose/* listOf */.c3)(parts)}`;
}
/** Whether its report says something that the table does not, and that should not be missed. */
function needsAttention(report) {
    if (['bad', 'unsure'].includes(STATUSES[report.status].tone) || isInconclusive(report))
        return true;
    return isResult(report) && hasWarnings(report);
}
function blocksOf(report, roomy) {
    const { headline, blocks, footer } = documentOfReport(report, roomy);
    const result = isResult(report) ? report : undefined;
    return [
        { kind: 'heading', text: report.name === 'model' ? `${(0,prose/* quote */.hD)(report.name)}: ${headline}` : headline },
        ...blocks.map((block) => (block.kind === 'section' ? { ...block, result } : block)),
        ...(0,report_document/* paragraph */.FY)(footer.join(' · ')),
    ];
}
/** The first screen of each, with one fold for the rest. Many share a fold, as a comment has four at most. */
function openModels(reports) {
    const parts = reports.map((report) => {
        const blocks = blocksOf(report, false);
        const sections = blocks.filter((block) => block.kind === 'section');
        return {
            open: blocks.filter((block) => block.kind !== 'section'),
            rest: (0,report_document/* section */.uW)(`Details of ${report.name}`, WORTH_OF_DETAILS, sections),
        };
    });
    if (parts.length <= OWN_FOLDS)
        return parts.flatMap(({ open, rest }) => [...open, ...rest]);
    const rest = parts.flatMap((part) => part.rest);
    return [...parts.flatMap(({ open }) => open), ...(0,report_document/* section */.uW)('Details', WORTH_OF_DETAILS, rest)];
}
function documentOfMany({ status, results }, roomy) {
    const sorted = results.toSorted((a, b) => WORST_FIRST.indexOf(a.status) - WORST_FIRST.indexOf(b.status));
    const open = sorted.filter(needsAttention);
    const quiet = sorted.filter((report) => !needsAttention(report)).flatMap((report) => blocksOf(report, roomy));
    // A phone shows only the first few columns.
    const head = ['Model', 'Status', 'Change', 'This run', 'Baseline', 'Metric'];
    return {
        tone: status === 'pass' && results.some(isInconclusive) ? 'unsure' : STATUSES[status].tone,
        headline: tally(results),
        blocks: [
            { kind: 'table', title: 'Models', head, rows: sorted.map(rowOf), leftColumns: head.length },
            ...(roomy ? open.flatMap((report) => blocksOf(report, true)) : openModels(open)),
            ...(0,report_document/* section */.uW)(open.length > 0 ? 'The other models' : 'Each model', WORTH_OF_QUIET_MODELS, quiet),
        ],
        footer: [],
        baseRun: sorted.filter(isResult).find(({ basis }) => basis.run !== undefined)?.basis.run,
    };
}
const UNJUDGED = { skipped: 'Skipped', fail: 'No longer gated', accepted: 'Accepted: no longer gated' };
/** `roomy` is for a page of its own. */
function documentOfReport(report, roomy = false) {
    if ('results' in report)
        return documentOfMany(report, roomy);
    if (isResult(report))
        return documentOf(report, roomy);
    if (report.status === 'error')
        return failureDocument(report);
    const { status, name, message } = report;
    return {
        tone: STATUSES[status].tone,
        headline: (0,wording/* underName */.i7)(name, UNJUDGED[status]),
        blocks: (0,report_document/* paragraph */.FY)(message),
        footer: [],
    };
}


/***/ }),

/***/ 70118:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JN: () => (/* binding */ originCaveat),
/* harmony export */   bi: () => (/* binding */ whyMissing),
/* harmony export */   yx: () => (/* binding */ originSentence)
/* harmony export */ });
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75864);

function ageOf(hours) {
    if (hours < 1)
        return 'less than an hour old';
    return `${hours < 48 ? (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(hours, 'hour') : (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(Math.floor(hours / 24), 'day')} old`;
}
function whyNone({ cause, base, file, names = [] }, name) {
    if (cause === 'first-release')
        return 'This is a first release: there is no earlier one to compare with';
    if (cause === 'new-file')
        return `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(file)} is new since ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .shortSha */ .Fu)(base)}, and a change cannot set its own bar`;
    const others = names.length > 0 ? `, only for ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .quoteAll */ ._R)(names, 8)}` : '';
    return `There was no baseline for ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(name)}${others}; a push to the default branch records one`;
}
function sourceOf({ ref, hoursOld, baseName, distance }) {
    if (ref === undefined)
        return 'as its run uploaded it';
    const age = ageOf(hoursOld ?? 0);
    if (baseName !== undefined && distance === 0)
        return `at ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(baseName)}, ${age}`;
    if (!ref.startsWith('refs/'))
        return `in the merge queue, ${age}`;
    return `${ref.startsWith('refs/tags/') ? 'at' : 'on'} ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)((0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .shortRef */ .m3)(ref))}, ${age}`;
}
/** Without a full stop, for a footer. */
function originSentence(origin, name) {
    const { how, base, baseName, commit, distance = 0, file } = origin;
    if (how === 'none')
        return whyNone(origin, name);
    if (how === 'file')
        return `Baseline ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(file)}${commit === undefined ? '' : ` as of ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .shortSha */ .Fu)(commit)}`}`;
    const wanted = baseName === undefined ? (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .shortSha */ .Fu)(base) : (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(baseName);
    if (commit === undefined)
        return `The base ${wanted} has no result`;
    const instead = distance > 0 ? ` (the nearest recorded ancestor of ${wanted}, ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(distance, 'commit')} back)` : '';
    return `${how === 'missing' ? 'Shown beside' : 'Baseline'} ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .shortSha */ .Fu)(commit)} ${sourceOf(origin)}${instead}`;
}
const CAUSES = {
    'still-running': 'its run was still going when the wait ended',
    ended: 'its run failed or was cancelled before it gave one',
    'no-upload': 'its run left no snapshot of this model, or the snapshot has expired',
    'no-run': 'the workflow did not run on it',
    'passed-over': 'a file that the model depends on has changed since it was last recorded, and no run judged that',
    'not-in-clone': "this clone's copy of the baselines has none for it",
    'cannot-look': 'nothing is recorded for it, and this job may not look at its run',
    'stack-behind': 'its run was merged with a newer model than this stack holds',
};
function whyMissing({ base, cause, commit }) {
    const shown = commit === undefined ? '' : ` The figures below are against ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .shortSha */ .Fu)(commit)}, and are not the verdict.`;
    return `This change was built on ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .shortSha */ .Fu)(base)}, which has no result: ${CAUSES[cause]}.${shown}`;
}
/** What a reader must know of a baseline that is not the base's own result. */
function originCaveat({ how, base, baseName, commit, distance = 0, later }) {
    if (how === 'ancestor')
        return `The baseline is ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .shortSha */ .Fu)(commit)}, ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(distance, 'commit')} before ${baseName === undefined ? (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .shortSha */ .Fu)(base) : (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(baseName)}, which has no result of its own.`;
    if (how !== 'neighbours')
        return null;
    return `The run of the base ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .shortSha */ .Fu)(base)} gave no result, so this is compared with ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .shortSha */ .Fu)(commit)} before it and ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .shortSha */ .Fu)(later)} after it. Updating the branch gives an exact comparison.`;
}


/***/ }),

/***/ 40853:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gi: () => (/* binding */ calibrationSection),
/* harmony export */   vP: () => (/* binding */ ratesAt),
/* harmony export */   zE: () => (/* binding */ thresholdSection)
/* harmony export */ });
/* harmony import */ var _metrics_ratios_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96609);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75864);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48101);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25594);
// What a report says of a model's scores.




function ratesAt({ positives, negatives }, { tp, fp }) {
    return (0,_metrics_ratios_js__WEBPACK_IMPORTED_MODULE_0__/* .ratesOf */ .j1)({ tp, fp, fn: positives - tp, tn: negatives - fp });
}
/** The highest threshold that reaches each of a few recalls. */
function tradeOffTable(ranking) {
    const points = [0.25, 0.5, 0.75, 0.9, 0.99].map((recall) => ranking.curve.findLast(({ tp }) => tp >= recall * ranking.positives));
    const rows = [...new Set(points.filter((point) => point !== undefined))].map((point) => {
        const { precision, recall, f1 } = ratesAt(ranking, point);
        return [
            (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .thresholdOf */ .pI)(point.threshold),
            (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .rate */ .TS)(precision),
            (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .rate */ .TS)(recall),
            (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .rate */ .TS)(f1),
            (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .whole */ .WQ)(ranking.positives - point.tp),
            (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .whole */ .WQ)(point.fp),
        ];
    });
    return {
        kind: 'table',
        title: 'Thresholds',
        head: ['Threshold', 'Precision', 'Recall', 'F1', 'Misses', 'False alarms'],
        rows,
        leftColumns: 0,
    };
}
function thresholdSection(result) {
    const [before, now] = [(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .rankingBefore */ .wS)(result), (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .comparedScores */ .rK)(result).candidate.ranking ?? result.candidate.ranking];
    if (!now)
        return [];
    const figure = (name) => `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .rate */ .TS)(now[name])}${before ? ` (was ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .rate */ .TS)(before[name])})` : ''}`;
    const summary = (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)(`The scores of ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(result.positiveClass ?? '')} have a ROC AUC of ${figure('rocAuc')} and an average precision of ${figure('averagePrecision')}.`, `The best F1 is ${figure('bestF1')}, at a threshold of ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .thresholdOf */ .pI)(now.bestThreshold)}${result.repeats ? ', on average over the repeats' : ''}.`, 'That threshold was tuned on the test set, so expect less on new data.');
    if (now.curve.length === 0)
        return (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .section */ .uW)('Threshold', 5, summary);
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .section */ .uW)('Threshold', 5, [...summary, tradeOffTable(now)], 'threshold');
}
function calibrationSection(result) {
    const [before, now] = [(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .pairedBaseline */ .nO)(result)?.calibration, (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .comparedScores */ .rK)(result).candidate.calibration];
    if (!now)
        return [];
    const told = (name) => `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .rate */ .TS)(now[name])}${before ? ` (was ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .rate */ .TS)(before[name])})` : ''}`;
    // With a score for each class, the gate's Brier score and log loss are over all of them.
    const losses = result.candidate.classes.length > 2
        ? ''
        : `, a Brier score of ${told('brier')} and a log loss of ${told('logLoss')}`;
    const summary = (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)(`As probabilities of ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(result.positiveClass)}, the scores have a calibration error of ${told('ece')}${losses}.`);
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .section */ .uW)('Calibration', 3, summary, now.bins.length > 0 ? 'calibration' : undefined);
}


/***/ }),

/***/ 25594:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bx: () => (/* binding */ isWorse),
/* harmony export */   K: () => (/* binding */ answerName),
/* harmony export */   Rq: () => (/* binding */ hasClasses),
/* harmony export */   TS: () => (/* binding */ rate),
/* harmony export */   UE: () => (/* binding */ arrow),
/* harmony export */   W3: () => (/* binding */ hasLabelSets),
/* harmony export */   et: () => (/* binding */ subjectOf),
/* harmony export */   i7: () => (/* binding */ underName),
/* harmony export */   nO: () => (/* binding */ pairedBaseline),
/* harmony export */   pI: () => (/* binding */ thresholdOf),
/* harmony export */   rK: () => (/* binding */ comparedScores),
/* harmony export */   vP: () => (/* binding */ figure),
/* harmony export */   vz: () => (/* binding */ withChange),
/* harmony export */   wS: () => (/* binding */ rankingBefore)
/* harmony export */ });
/* harmony import */ var _metrics_definitions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12651);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75864);
// Small pieces of wording that several parts of a report share.


/** Smaller differences are the rounding of floats. */
const NOISE = 1e-12;
function rate(value) {
    return value.toFixed(3);
}
/** A number of any size, such as a latency. */
function figure(value) {
    return String(Number(value.toPrecision(6)));
}
/**
 * To six digits, not counting leading nines, since scores crowd below 1. It is rounded down: a threshold is often a
 * row's own score, and a higher one would lose that row.
 */
function thresholdOf(value) {
    const decimals = 5 - Math.floor(Math.log10(Math.min(Math.abs(value), Math.abs(1 - value))));
    if (decimals < 0 || decimals > 15)
        return String(value);
    const nearest = Number(value.toFixed(decimals));
    return String(nearest <= value ? nearest : Number((nearest - 10 ** -decimals).toFixed(decimals)));
}
function arrow(delta, decimals = (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .decimalsToTell */ .BN)([0, delta])) {
    return Math.abs(delta) < NOISE ? '' : `${delta < 0 ? '▼' : '▲'} ${Math.abs(delta).toFixed(decimals)}`;
}
/** A value, and its change if that shows at three decimals. */
function withChange(value, before) {
    const delta = value - (before ?? value);
    return Math.abs(delta) < 0.0005 ? rate(value) : `${rate(value)} ${arrow(delta, 3)}`.replaceAll(' ', '\u00a0');
}
/** Such as "F1 for `fraud`" or "Macro F1". */
function subjectOf({ metric, positiveClass }) {
    const { title, covers } = (0,_metrics_definitions_js__WEBPACK_IMPORTED_MODULE_0__/* .metricNamed */ .SB)(metric);
    return covers === 'all' || positiveClass === null ? title : `${title} for ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(positiveClass)}`;
}
function hasClasses(result) {
    return result.candidate !== null;
}
/** Label sets are counted, but have no balanced accuracy. */
function hasLabelSets({ candidate }) {
    return candidate?.balancedAccuracy === null;
}
/** Whether a change in the gated metric is for the worse. */
function isWorse(delta, { direction }) {
    return direction === 'higher' ? delta < 0 : delta > 0;
}
/** Both models on the rows that the gate compared. */
function comparedScores(result) {
    return result.comparison?.shared ?? result;
}
/** The baseline, if it is of the same rows as the run that is shown beside it. Metrics of scores need that. */
function pairedBaseline(result) {
    const isPaired = result.comparison !== null && result.comparison.basis !== 'unpaired';
    return isPaired ? comparedScores(result).baseline : null;
}
function rankingBefore(result) {
    return pairedBaseline(result)?.ranking ?? null;
}
function answerName(label) {
    if (label === null)
        return 'others';
    return label === '' ? 'no answer' : (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(label);
}
/** The default name tells nothing apart, so it is left out. */
function underName(name, title) {
    return name === 'model' ? title : `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(name)}: ${title}`;
}


/***/ }),

/***/ 69551:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PV: () => (/* binding */ DEFAULT_CONFIG),
/* harmony export */   Wh: () => (/* binding */ modelsOf),
/* harmony export */   o4: () => (/* binding */ parseConfig),
/* harmony export */   qm: () => (/* binding */ keysFor)
/* harmony export */ });
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90108);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75864);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66894);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22221);
// A config file, and how its settings combine with inputs or flags.




const DEFAULT_CONFIG = 'f1-gate.yml';
async function parseConfig(text, fileName) {
    return (await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(592)]).then(__webpack_require__.bind(__webpack_require__, 42592))).configFrom(text, fileName);
}
/** Later layers win, but `paths` add up. */
function merged(...layers) {
    const paths = [...new Set(layers.flatMap((layer) => (0,_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .textsOf */ .CB)(layer.paths)))];
    return Object.assign({}, ...layers, paths.length > 0 ? { paths } : {});
}
/** The settings of each model to gate. Those of a model under `models` have its `name` as a string. */
function modelsOf(config, given) {
    const set = Object.fromEntries(Object.entries(given).filter(([, value]) => (0,_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .textsOf */ .CB)(value).length > 0));
    if (!config?.models)
        return { isMany: false, models: [merged(config?.settings ?? {}, set)] };
    const models = config.models.map(({ name, settings }) => {
        const model = merged(config.settings, settings, set, { name });
        // Shared paths do not say where a model's own code is, so without its own it is always needed.
        return (0,_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .textsOf */ .CB)(settings.paths).length > 0 ? model : { ...model, paths: [] };
    });
    if (set.name === undefined)
        return { isMany: true, models };
    const { name } = (0,_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .parseTable */ .M$)({ name: _table_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTINGS */ .yy.name }, { name: set.name });
    const names = config.models.map((model) => model.name);
    if (names.includes(name))
        return { isMany: false, models: [models[names.indexOf(name)]] };
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-setting', `\`name\` is ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(name)}, but ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(config.fileName)} has no such model. It has ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quoteAll */ ._R)(names, 40)}.`);
}
/** The part of `record` that `table` knows. */
function keysFor(table, record) {
    return Object.fromEntries(Object.entries(record).filter(([key]) => Object.hasOwn(table, key)));
}


/***/ }),

/***/ 66894:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CB: () => (/* binding */ textsOf),
/* harmony export */   M$: () => (/* binding */ parseTable),
/* harmony export */   P$: () => (/* binding */ parseSettings),
/* harmony export */   WC: () => (/* binding */ probabilityMetric),
/* harmony export */   ms: () => (/* binding */ settingsFrom),
/* harmony export */   tS: () => (/* binding */ requirePositiveClass)
/* harmony export */ });
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90108);
/* harmony import */ var _metrics_definitions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12651);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75864);
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59711);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22221);





/** Also bounds the time that any pattern here can take. */
const LONGEST_VALUE = 4096;
/** These say where the files are and what a report shows, but cannot change a verdict. */
const NO_BEARING = ['predictions', 'name', 'showColumns', 'rowDetails'];
function textsOf(given) {
    return [given ?? []]
        .flat()
        .map((item) => String(item).trim())
        .filter((item) => item !== '');
}
function parseSetting(name, setting, given) {
    const texts = textsOf(given);
    if (texts.some(({ length }) => length > LONGEST_VALUE))
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-setting', `\`${name}\` has a value of more than ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .whole */ .WQ)(LONGEST_VALUE)} characters. Shorten it.`);
    if (texts.length === 0 && setting.default !== undefined)
        texts.push(setting.default);
    if (texts.length > 1 && setting.shape !== 'list') {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-setting', `\`${name}\` takes one value, but got ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .quoteAll */ ._R)(texts)}.`);
    }
    const values = texts.map((item) => {
        const value = setting.kind.parse(item);
        if (value === undefined)
            throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-setting', `\`${name}\` is ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(item)}. It must be ${setting.kind.expected}.`);
        return value;
    });
    return setting.shape === 'list' ? values : values[0];
}
function parseTable(table, given) {
    const unknown = Object.keys(given).find((key) => !Object.hasOwn(table, key));
    if (unknown !== undefined) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-setting', `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(unknown)} is no setting. The settings are ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .quoteAll */ ._R)(Object.keys(table), 40)}.`);
    }
    const entries = Object.entries(table).map(([key, setting]) => [
        key,
        parseSetting((0,_table_js__WEBPACK_IMPORTED_MODULE_3__/* .flagName */ .GI)(key), setting, given[key]),
    ]);
    return Object.fromEntries(entries);
}
/** Returns which way is better. */
function checkMainGate({ metric, direction, tolerance }) {
    const known = (0,_metrics_definitions_js__WEBPACK_IMPORTED_MODULE_1__/* .directionOf */ .FR)(metric);
    const refuse = (problem) => new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-setting', problem);
    if (!(0,_rule_js__WEBPACK_IMPORTED_MODULE_2__/* .isInRange */ .h$)(metric, 'drop', tolerance))
        throw refuse(`\`tolerance\` is ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(String(tolerance))}. It must be a number from 0 to 1, such as \`0.01\`.`);
    if (direction !== undefined && direction !== known && (0,_metrics_definitions_js__WEBPACK_IMPORTED_MODULE_1__/* .findMetric */ .GF)(metric))
        throw refuse(`\`direction\` is ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(direction)}, but for ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(metric)} ${known} is better. Leave it out.`);
    const better = direction ?? known;
    if (better !== undefined)
        return better;
    throw refuse(`\`metric\` is ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(metric)}, which is not built in. If it is the path of a figure, set \`direction\` to \`higher\` or \`lower\`. ${_rule_js__WEBPACK_IMPORTED_MODULE_2__/* .BUILT_IN */ .$A}.`);
}
function parseSettings(given, isPublic = false) {
    const settings = parseTable(_table_js__WEBPACK_IMPORTED_MODULE_3__/* .SETTINGS */ .yy, given);
    const rankedBySlice = settings.rules.find((rule) => !(0,_rule_js__WEBPACK_IMPORTED_MODULE_2__/* .isBound */ .Vt)(rule) && (rule.by ?? rule.where) !== null && (0,_metrics_definitions_js__WEBPACK_IMPORTED_MODULE_1__/* .metricNamed */ .SB)(rule.metric).needs === 'scores');
    if (rankedBySlice) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-setting', `The rule ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(rankedBySlice.text)} cannot be judged, because a baseline keeps no scores by slice. Use a floor, or leave out \`by\` and \`where\`.`);
    }
    const listedSlices = [...new Set([...settings.sliceBy, ...settings.rules.flatMap((rule) => rule.by ?? [])])];
    const filtered = settings.rules.flatMap((rule) => rule.where?.column ?? []);
    const rowDetails = settings.rowDetails === 'auto' ? !isPublic : settings.rowDetails;
    const texts = Object.entries(_table_js__WEBPACK_IMPORTED_MODULE_3__/* .SETTINGS */ .yy).flatMap(([key, { default: fallback }]) => {
        const written = textsOf(given[key]);
        const isSet = written.length > 0 && written.join() !== fallback;
        return isSet && !NO_BEARING.some((other) => other === key) ? [[(0,_table_js__WEBPACK_IMPORTED_MODULE_3__/* .flagName */ .GI)(key), written]] : [];
    });
    return {
        ...settings,
        direction: checkMainGate(settings),
        rowDetails,
        texts: Object.fromEntries(texts),
        listedSlices,
        sliceBy: [...new Set([...listedSlices, ...filtered])],
    };
}
/** A snapshot's settings, to read and judge today's files by. Null if this release cannot make sense of them. */
function settingsFrom(texts, today) {
    const given = Object.keys(_table_js__WEBPACK_IMPORTED_MODULE_3__/* .SETTINGS */ .yy).map((key) => [key, texts[(0,_table_js__WEBPACK_IMPORTED_MODULE_3__/* .flagName */ .GI)(key)]]);
    const kept = NO_BEARING.map((key) => [key, today[key]]);
    try {
        return parseSettings(Object.fromEntries([...given, ...kept]));
    }
    catch (error) {
        if (error instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo)
            return null;
        throw error;
    }
}
/** The first metric in use that takes scores for probabilities. */
function probabilityMetric({ metric, rules }) {
    return [metric, ...rules.map((rule) => rule.metric)].find((name) => (0,_metrics_definitions_js__WEBPACK_IMPORTED_MODULE_1__/* .metricNamed */ .SB)(name).needsProbabilities);
}
/** Judging needs more than recording does: a class for every metric that is about one. Figures have no classes. */
function requirePositiveClass({ positiveClass, metric, rules }) {
    const needy = [{ metric, label: null }, ...rules].find((rule) => {
        const { covers, needs } = (0,_metrics_definitions_js__WEBPACK_IMPORTED_MODULE_1__/* .metricNamed */ .SB)(rule.metric);
        return covers === 'class' && (needs === 'scores' || rule.label === null);
    });
    if (positiveClass === undefined && needy) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-setting', `\`positive-class\` is not set, and \`${needy.metric}\` is about one class. Name that class, such as \`fraud\` or \`1\`, or use a metric over all classes, such as \`macro-f1\`.`);
    }
}


/***/ }),

/***/ 59711:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $A: () => (/* binding */ BUILT_IN),
/* harmony export */   Hu: () => (/* binding */ rule),
/* harmony export */   Vt: () => (/* binding */ isBound),
/* harmony export */   h$: () => (/* binding */ isInRange),
/* harmony export */   ix: () => (/* binding */ gatedMetric)
/* harmony export */ });
/* harmony import */ var _metrics_definitions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12651);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(535);


const RULE = /^(.+?)\s*((?:\b(?:drop|rise)\s*)?(?:<=|≤)|>=|≥)\s*(-?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)\s?(%?)(\s+(?:by|where)\s.+)?$/i;
const [BY, WHERE] = [/\sby\s+(.+)/i, /\swhere\s+(.+?)(?=\s+by\s[^=]+$|$)/i];
function isBound({ kind }) {
    return kind === 'floor' || kind === 'ceiling';
}
function kindOf(operator) {
    if (/^(drop|rise)/i.test(operator))
        return /^drop/i.test(operator) ? 'drop' : 'rise';
    return /[>≥]/.test(operator) ? 'floor' : 'ceiling';
}
/** Whether a limit is one that the metric can reach. */
function isInRange(metric, kind, limit) {
    const [lowest, highest] = (0,_metrics_definitions_js__WEBPACK_IMPORTED_MODULE_0__/* .metricNamed */ .SB)(metric).range ?? [0, 1];
    return Number.isFinite(limit) && limit >= (isBound({ kind }) ? lowest : 0) && limit <= highest;
}
function parseRule(text) {
    const [, subject, operator = '', bound = '', percent, scope = ''] = RULE.exec(text) ?? [];
    if (subject === undefined || /\s(drop|rise)$|[<>=]$/i.test(subject))
        return undefined;
    const [conditionClause = '', conditionText] = WHERE.exec(scope) ?? [];
    const by = BY.exec(scope.replace(conditionClause, ''))?.[1] ?? null;
    const where = conditionText === undefined ? null : _values_js__WEBPACK_IMPORTED_MODULE_1__/* .condition */ .uH.parse(conditionText);
    const [, name = '', label] = /^([^(]+?)\s*\((.+)\)$/.exec(subject) ?? [];
    const ofClass = (0,_metrics_definitions_js__WEBPACK_IMPORTED_MODULE_0__/* .findMetric */ .GF)(name);
    const { name: metric, needs } = ofClass ?? (0,_metrics_definitions_js__WEBPACK_IMPORTED_MODULE_0__/* .metricNamed */ .SB)(subject);
    const [kind, relative] = [kindOf(operator), percent === '%'];
    const limit = relative ? Number((Number(bound) / 100).toPrecision(15)) : Number(bound);
    const fits = relative ? !isBound({ kind }) && limit >= 0 : isInRange(metric, kind, limit);
    if (!fits || ofClass?.covers === 'all' || where === undefined)
        return undefined;
    if ((needs === 'figures' && scope !== '') || (needs === 'pairs' && kind !== 'ceiling'))
        return undefined;
    return { text, metric, label: ofClass ? label.trim() : null, kind, limit, relative, by, where };
}
const BUILT_IN = `The built-in metrics are ${(0,_metrics_definitions_js__WEBPACK_IMPORTED_MODULE_0__/* .metricNames */ .Zv)()}`;
const rule = {
    parse: parseRule,
    expected: 'a rule such as `recall >= 0.80`, `f1(spam) drop <= 0.05`, `f1 drop <= 0.10 by region`, `broken <= 0 where golden=true` or `latency.p95 rise <= 10%`, ' +
        `with a limit that the metric can reach. ${BUILT_IN}`,
};
const gatedMetric = {
    parse(text) {
        const { name } = (0,_metrics_definitions_js__WEBPACK_IMPORTED_MODULE_0__/* .metricNamed */ .SB)(text);
        return name === 'broken' || name === 'non-answers' ? undefined : name;
    },
    expected: 'a metric other than `broken` and `non-answers`, which belong in `rules`',
};


/***/ }),

/***/ 22221:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $R: () => (/* binding */ ACTION_SETTINGS),
/* harmony export */   GI: () => (/* binding */ flagName),
/* harmony export */   yy: () => (/* binding */ SETTINGS)
/* harmony export */ });
/* unused harmony exports CLI_SETTINGS, OUTPUTS */
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59711);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(535);
// Every setting, once. action.yml, the CLI's flags, the library's options and docs/settings.md come from here.


function one(kind, fallback, about) {
    return { kind, shape: 'one', about, default: fallback };
}
function optional(kind, about) {
    return { kind, shape: 'optional', about };
}
function list(kind, about) {
    return { kind, shape: 'list', about };
}
const path = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('a file, glob or folder');
const column = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('a column');
const SETTINGS = {
    predictions: list(path, 'The files, globs or folders that together hold the predictions for one test set. One classification report, confusion matrix or JSON file of figures works too.'),
    positiveClass: optional((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('a class'), 'The class that you care about, such as `fraud`. Required unless `metric` covers all classes or is one of your own figures.'),
    baseline: optional(path, 'Predictions, a summary or a snapshot to compare with. Without it, the action uses the stored baseline.'),
    paths: list((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('a path or glob'), 'The files that the model depends on, from the root of the repository. A change to none of them needs no predictions.'),
    metricsFile: optional(path, 'A JSON object of further figures, such as latency, to store, show and use in `rules`.'),
    name: one((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('one line of at most 60 characters, such as `fraud`', /^\P{Cc}{1,60}$/u), 'model', "The model's name. Each name has its own stored baselines. With `models` in the config file, it picks one of them."),
    metric: one(_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .gatedMetric */ .ix, 'f1', 'What the main gate compares, such as `f1`, `recall`, `macro-f1` or `roc-auc`, or the dotted path of a figure.'),
    direction: optional((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)('higher', 'lower'), 'Which way is better, `higher` or `lower`, when `metric` is a figure whose name does not say.'),
    tolerance: one((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)('a number of at least 0, such as `0.01`', (value) => value >= 0), '0', 'How much worse `metric` may get and still pass. With `0.01`, F1 may fall from 0.80 to 0.79.'),
    confidence: optional((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)('a number between 0 and 1, such as `0.95`', (value) => value > 0 && value < 1), 'With a level such as `0.95`, a drop passes if it could be luck, which is when its interval reaches zero. Off by default.'),
    maxDrift: optional(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .numberOrOff */ .co, "How far several small drops may take `metric` below the branch's best, or `off`. By default it is twice `tolerance`, or off if that is 0 or `confidence` is set."),
    rules: list(_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .rule */ .Hu, 'Further gates, such as `recall >= 0.80` or `f1 drop <= 0.10 by region`.'),
    allowTestSetChange: one(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, 'false', 'Lets rows be removed or replaced without failing the test-set gate. Use it if the test set changes all the time.'),
    truthColumn: optional(column, 'The column of true labels: a name, a dotted JSON path, or `#3` for a position. Detected by default.'),
    predictionColumn: optional(column, 'The column of predicted labels. Detected by default.'),
    scoreColumn: optional(column, "The column with the positive class's score, or `none`. Detected by default."),
    idColumn: list(column, 'The column or columns that identify a row, or `none`. Detected by default.'),
    countColumn: optional(column, 'The column that says how many rows each line of a count table stands for, or `none`. Detected by default.'),
    weightColumn: optional(column, 'The column that says how much each row counts in a metric, or `none`. `sample_weight` and `case_weight` are detected.'),
    repeatColumn: optional(column, 'The column that tells several runs over the same rows apart, such as `seed` or `#file`. Each metric is then the mean over the runs.'),
    labelSeparator: optional((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('a separator'), "What joins a row's labels in multi-label data, such as `|`. Write `space` for a space, or `none`."),
    labelColumns: list(column, 'For multi-label data, the labels that each have a column of 0 and 1, or of scores.'),
    truthFile: optional(path, 'A separate file that holds the truth, joined by id or else by position.'),
    threshold: optional((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)('a number, such as `0.5`', () => true), 'Predict the positive class when its score is at least this. A file with only scores is cut at 0.5 by default.'),
    labelMap: list(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .mapping */ .pq, 'Renames predicted labels, as in `LABEL_1=fraud`. A label is renamed at most once.'),
    labelPattern: optional(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .pattern */ .T1, 'A regular expression that finds the label inside a longer truth or prediction. Its first group is the label.'),
    caseSensitive: one(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, 'false', 'Treats labels such as `Spam` and `spam` as different classes.'),
    where: list(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .condition */ .uH, 'Rows to keep: `column=value` or `column!=value`, in any letter case.'),
    sliceBy: list(column, 'Columns to break the result down by.'),
    showColumns: list(column, 'Columns to show beside the rows that broke.'),
    rowDetails: one(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .autoOrFlag */ .h8, 'auto', 'Whether reports name single rows and snapshots hold hashed ids. `auto` is off in public repositories and on elsewhere.'),
};
const ACTION_SETTINGS = {
    config: optional((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('a file'), 'A YAML file of settings and `models`. By default `f1-gate.yml`, if there is one.'),
    command: one((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)('gate', 'plan', 'rerun'), 'gate', 'What to do. `gate` judges the predictions. `plan` only outputs the `models` that a change needs. `rerun` runs the gate job of a pull request again after its labels changed.'),
    artifact: optional((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('a name or pattern'), 'The name of the artifact of this run that holds the predictions, or a pattern for several. All files in it are read, unless `predictions` selects some.'),
    baselineRef: optional((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('a commit, tag or branch'), 'A commit, tag or branch to compare with, whatever the event.'),
    waitMinutes: one((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)('a number of minutes from 0 to 360, such as `10`', (value) => value >= 0 && value <= 360), '10', 'How many minutes a pull request or merge queue entry waits for the result of the commit that it was built on.'),
    upload: one(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, 'true', 'Whether to upload report.html, `report-dir` and the snapshot as artifacts. Stacked pull requests need the snapshot.'),
    storeBranch: one((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('a branch name, such as `f1-gate-baselines`', /^(?!.*\.\.)\w[\w./-]*$/), 'f1-gate-baselines', 'The branch that holds the snapshots.'),
    record: one(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .autoOrFlag */ .h8, 'auto', 'Whether to store this run as a baseline: `auto`, `true` or `false`. Pull requests never do.'),
    requireBaseline: one(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, 'false', 'Makes a missing baseline an error.'),
    acceptLabel: one((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('a label'), 'accept-regression', 'The pull request label that accepts a drop. A label such as `accept-regression:fraud` accepts it for one model.'),
    accept: one(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, 'false', 'Accepts a drop where there is no pull request to label.'),
    comment: one((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)('always', 'on-failure', 'never'), 'always', 'When to comment: `always`, `on-failure` or `never`.'),
    failOnRegression: one(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, 'true', 'With `false`, a failed gate is reported but only errors fail the step.'),
    token: optional((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('a token'), 'The token for the GitHub API.'),
};
const CLI_SETTINGS = {
    config: ACTION_SETTINGS.config,
    against: optional((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('a branch, tag or commit, such as `origin/main`'), "For `check`: compare with the stored baseline of the merge base with this branch, read from the clone's copy of `store-branch`."),
    storeBranch: ACTION_SETTINGS.storeBranch,
};
const OUTPUTS = {
    status: 'From worst to best: `error`, `fail`, `accepted`, `no-baseline`, `pass` or `skipped`. With several models, it is the worst of theirs.',
    models: 'With `command: plan`, the names of the models that the change needs, as a JSON list.',
    f1: "This run's F1 for the positive class. Without a positive class, it is the macro average.",
    precision: "This run's precision for the positive class, or else its macro average.",
    recall: "This run's recall for the positive class, or else its macro average.",
    'baseline-f1': 'The same as `f1`, for the baseline on its own test set. Empty without a baseline.',
    delta: "This run's `metric` minus the baseline's, on the rows that were compared. Empty without a baseline.",
    'comment-url': 'The address of the comment, if one was written.',
    'report-dir': 'A folder with report.md, report.json, report.html, broken.csv, fixed.csv and the baseline used.',
};
function flagName(key) {
    return key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}


/***/ }),

/***/ 535:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   T1: () => (/* binding */ pattern),
/* harmony export */   Yq: () => (/* binding */ choice),
/* harmony export */   ai: () => (/* binding */ number),
/* harmony export */   co: () => (/* binding */ numberOrOff),
/* harmony export */   h8: () => (/* binding */ autoOrFlag),
/* harmony export */   pq: () => (/* binding */ mapping),
/* harmony export */   uH: () => (/* binding */ condition)
/* harmony export */ });
// The kinds of value that a setting can take. A parser returns undefined for a bad value.
const NUMERIC = { type: ['number', 'string'], pattern: '^[-+]?[\\d.]+([eE][-+]?\\d+)?$' };
const BOOLEANS = [true, false, 'true', 'false'];
function text(expected, pattern = /./) {
    return { expected, parse: (value) => (pattern.test(value) ? value : undefined) };
}
function number(expected, allows) {
    return {
        expected,
        schema: NUMERIC,
        parse: (value) => (Number.isFinite(Number(value)) && allows(Number(value)) ? +value : undefined),
    };
}
function choice(...choices) {
    return {
        expected: `one of ${choices.map((item) => `\`${item}\``).join(', ')}`,
        schema: { enum: choices },
        parse: (value) => choices.find((item) => item === value.toLowerCase()),
    };
}
const flag = {
    expected: '`true` or `false`',
    schema: { enum: BOOLEANS },
    parse: (value) => (/^(true|false)$/i.test(value) ? value.toLowerCase() === 'true' : undefined),
};
const autoOrFlag = {
    expected: '`auto`, `true` or `false`',
    schema: { enum: ['auto', ...BOOLEANS] },
    parse: (value) => (value.toLowerCase() === 'auto' ? 'auto' : flag.parse(value)),
};
const numberOrOff = {
    expected: 'a number of at least 0, such as `0.02`, or `off`',
    schema: { anyOf: [NUMERIC, { const: 'off' }] },
    parse: (value) => (value.toLowerCase() === 'off' ? 'off' : number('', (limit) => limit >= 0).parse(value)),
};
const pattern = {
    expected: 'a regular expression with a group in round brackets, such as `__label__(\\S+)`',
    parse(value) {
        try {
            // With the empty alternative it always matches, which shows how many groups it has.
            return new RegExp(`${new RegExp(value).source}|`).exec('').length > 1 ? value : undefined;
        }
        catch {
            return undefined;
        }
    },
};
const mapping = {
    expected: '`from=to`, such as `LABEL_1=fraud`',
    parse: (value) => {
        // Labels such as <=50K hold an equals sign of their own.
        const [, from, to] = /^(.*?[^<>=\s])\s*=\s*(.+)$/.exec(value) ?? [];
        return from !== undefined && to !== undefined ? { from, to } : undefined;
    },
};
const condition = {
    expected: '`column=value` or `column!=value`, such as `split=test`',
    parse: (value) => {
        const [, column, operator, wanted] = /^([^=<>]+?)\s*(!=|==?)\s*(.*)$/.exec(value) ?? [];
        return column !== undefined && wanted !== undefined
            ? { column, equals: operator !== '!=', value: wanted }
            : undefined;
    },
};


/***/ }),

/***/ 15034:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ unpackCorners),
/* harmony export */   _: () => (/* binding */ packCorners)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
// The corners of each repeat's curve, as they are stored.

const MOST_BYTES = 2 ** 29;
function store(corners) {
    if (!corners)
        return null;
    const areSteps = corners.tp.every(Number.isInteger) && corners.fp.every(Number.isInteger);
    const listOf = (sums) => Array.from(areSteps ? sums.map((sum, at) => sum - (at > 0 ? sums[at - 1] : 0)) : sums);
    return { areSteps, tp: listOf(corners.tp), fp: listOf(corners.fp), negatives: corners.negatives };
}
function load(stored) {
    if (!stored)
        return null;
    const sumsOf = (list) => {
        const sums = new Float64Array(list);
        if (stored.areSteps)
            for (let at = 1; at < sums.length; at++)
                sums[at] += sums[at - 1];
        return sums;
    };
    return { tp: sumsOf(stored.tp), fp: sumsOf(stored.fp), negatives: stored.negatives };
}
function packCorners(repeats) {
    return repeats.some(Boolean) ? (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.deflateRawSync)(JSON.stringify(repeats.map(store)), { level: 1 }) : new Uint8Array();
}
function unpackCorners(packed) {
    if (!packed?.length)
        return [];
    return JSON.parse((0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.inflateRawSync)(packed, { maxOutputLength: MOST_BYTES }).toString()).map(load);
}


/***/ }),

/***/ 35675:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Et: () => (/* binding */ crypto),
/* harmony export */   sc: () => (/* binding */ sha256),
/* harmony export */   w8: () => (/* binding */ hmac)
/* harmony export */ });
/* harmony import */ var node_module__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98995);
/* harmony import */ var node_module__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_module__WEBPACK_IMPORTED_MODULE_0__);

/** Loaded on first use: it takes 5 ms, and comparing two files needs none of it. */
function crypto() {
    return (0,node_module__WEBPACK_IMPORTED_MODULE_0__.createRequire)(import.meta.url)('node:crypto');
}
function sha256(...pieces) {
    return pieces.reduce((hash, piece) => hash.update(piece), crypto().createHash('sha256')).digest();
}
function hmac(key, content) {
    return crypto().createHmac('sha256', key).update(content).digest();
}


/***/ }),

/***/ 99904:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  decodeSnapshot: () => (/* binding */ decodeSnapshot)
});

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./src/text/errors.ts
var errors = __webpack_require__(90108);
// EXTERNAL MODULE: ./src/snapshot/corners.ts
var snapshot_corners = __webpack_require__(15034);
// EXTERNAL MODULE: ./src/snapshot/packing.ts
var packing = __webpack_require__(62923);
// EXTERNAL MODULE: ./src/snapshot/parts.ts
var parts = __webpack_require__(97374);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(77934);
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


/***/ }),

/***/ 62923:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ unpackLabels),
/* harmony export */   d: () => (/* binding */ packLabels)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _columns_labels_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5304);
// Class codes → few bytes, and back.


const MOST_BYTES = 2 ** 31;
/** Low bytes, then high bytes, which are all zero below 256 classes and so cost nothing. */
function spread(codes, mask, planes, from) {
    const high = planes.length / 2;
    for (let row = 0; row < codes.length; row++) {
        const code = mask ? codes[row] ^ mask[row] : codes[row];
        planes[from + row] = code;
        planes[high + from + row] = code >> 8;
    }
}
function collect(planes, from, size, mask) {
    const [codes, high] = [new Uint16Array(size), planes.length / 2];
    for (let row = 0; row < size; row++)
        codes[row] = (planes[from + row] | (planes[high + from + row] << 8)) ^ (mask ? mask[row] : 0);
    return codes;
}
/** Masked with the truth, a right answer is a zero, and those pack tightly. */
function packLabels(columns, truth) {
    const flat = columns.map(_columns_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .flatten */ .Bq);
    const planes = new Uint8Array(2 * flat.reduce((sum, { length }) => sum + length, 0));
    let from = 0;
    for (const codes of flat) {
        spread(codes, truth && !(0,_columns_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .isSets */ ._A)(truth) ? truth : undefined, planes, from);
        from += codes.length;
    }
    return (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.deflateRawSync)(planes, { strategy: node_zlib__WEBPACK_IMPORTED_MODULE_0__.constants.Z_RLE });
}
/** Columns of `rows` rows each. */
function unpackLabels(packed, rows, areSets, truth) {
    const planes = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.inflateRawSync)(packed, { maxOutputLength: MOST_BYTES, chunkSize: Math.max(64, 2 * rows) });
    const sets = areSets ? (0,_columns_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .unflatten */ .sB)(collect(planes, 0, planes.length / 2)) : null;
    const count = (sets ? (0,_columns_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .lengthOf */ .Y5)(sets) : planes.length / 2) / rows;
    if (!Number.isInteger(count) || count < 1)
        throw new Error('the rows are of another test set');
    return Array.from({ length: count }, (_, at) => sets
        ? (0,_columns_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .sliceLabels */ .CL)(sets, at * rows, (at + 1) * rows)
        : collect(planes, at * rows, rows, truth));
}


/***/ }),

/***/ 97374:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $X: () => (/* binding */ writePart),
/* harmony export */   LR: () => (/* binding */ isSnapshot),
/* harmony export */   Os: () => (/* binding */ sizeOfPart),
/* harmony export */   SJ: () => (/* binding */ LONGEST_PART_HEAD),
/* harmony export */   nn: () => (/* binding */ joinParts),
/* harmony export */   on: () => (/* binding */ readPart)
/* harmony export */ });
/* harmony import */ var _columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78862);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90108);
/* harmony import */ var _crypto_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35675);
// The container of a snapshot: parts made of sections, each with a version and a checksum.



const SIGNATURE = 'F1GATE\0';
const VERSION = 2;
const CHECKSUM_SIZE = 32;
function isSnapshot(head) {
    return Buffer.from(head.subarray(0, SIGNATURE.length)).toString('latin1') === SIGNATURE;
}
function writePart(sections, version = VERSION) {
    const sizes = (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_2__/* .bytesOf */ .$$)(Uint32Array.of(sections.length, ...sections.map(({ length }) => length)));
    const body = [Buffer.from(SIGNATURE, 'latin1'), Uint8Array.of(version), sizes, ...sections];
    return Buffer.concat([...body, (0,_crypto_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .sc)(...body)]);
}
function readPart(bytes, name) {
    if (!isSnapshot(bytes))
        throw new Error('no signature');
    const version = bytes.readUInt8(SIGNATURE.length);
    if (version > VERSION) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('newer-format', `${name} has snapshot format ${version}, from a newer f1-gate; this one reads up to ${VERSION}. Upgrade f1-gate.`);
    }
    const table = SIGNATURE.length + 1;
    const count = bytes.readUInt32LE(table);
    const sections = [];
    let end = table + 4 * (1 + count);
    for (let at = 1; at <= count; at++)
        sections.push(bytes.subarray(end, (end += bytes.readUInt32LE(table + 4 * at))));
    if (!(0,_crypto_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .sc)(bytes.subarray(0, end)).equals(bytes.subarray(end, end + CHECKSUM_SIZE)))
        throw new Error('wrong checksum');
    return { version, sections, rest: bytes.subarray(end + CHECKSUM_SIZE) };
}
/** Room for a part's signature and its table of sections. */
const LONGEST_PART_HEAD = 256;
/** The size of the part that starts with `head`. Infinity where that cannot be told. */
function sizeOfPart(head) {
    const table = SIGNATURE.length + 1;
    const count = head.length < table + 4 ? Infinity : head.readUInt32LE(table);
    let size = table + 4 * (1 + count);
    if (size > head.length)
        return Infinity;
    for (let at = 1; at <= count; at++)
        size += head.readUInt32LE(table + 4 * at);
    return size + CHECKSUM_SIZE;
}
function joinParts({ main, keys }) {
    return keys ? Buffer.concat([main, keys]) : main;
}


/***/ }),

/***/ 1387:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Du: () => (/* binding */ unseal),
/* harmony export */   Fj: () => (/* binding */ secretsOf),
/* harmony export */   Yc: () => (/* binding */ decrypt),
/* harmony export */   mJ: () => (/* binding */ orderOf),
/* harmony export */   od: () => (/* binding */ seal),
/* harmony export */   w: () => (/* binding */ encrypt)
/* harmony export */ });
/* harmony import */ var _columns_labels_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5304);
/* harmony import */ var _columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78862);
/* harmony import */ var _crypto_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35675);
/* harmony import */ var _packing_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62923);
/* harmony import */ var _parts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97374);
// Predictions are encrypted with a key made from the test set, so a snapshot can be public while its rows are not.





const CIPHER = 'aes-256-gcm';
const NONCE_SIZE = 12;
const TAG_SIZE = 16;
/** `order` stands for the ids where the rows are in the file's order. */
function secretsOf({ keys, truth }, order) {
    const secret = (0,_crypto_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(order ?? (keys ? (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_3__/* .bytesOf */ .$$)(keys) : ''), (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_3__/* .bytesOf */ .$$)((0,_columns_labels_js__WEBPACK_IMPORTED_MODULE_4__/* .flatten */ .Bq)(truth)));
    const derive = (purpose) => (0,_crypto_js__WEBPACK_IMPORTED_MODULE_0__/* .hmac */ .w8)(secret, purpose);
    return { digest: derive('digest').toString('hex'), key: derive('key'), nonceKey: derive('nonce') };
}
/** The nonce comes from the content, so that the same run always gives the same bytes. */
function encrypt({ key, nonceKey }, plain) {
    const nonce = (0,_crypto_js__WEBPACK_IMPORTED_MODULE_0__/* .hmac */ .w8)(nonceKey, plain).subarray(0, NONCE_SIZE);
    const cipher = (0,_crypto_js__WEBPACK_IMPORTED_MODULE_0__/* .crypto */ .Et)().createCipheriv(CIPHER, key, nonce);
    return Buffer.concat([nonce, cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
}
function decrypt({ key }, sealed) {
    const decipher = (0,_crypto_js__WEBPACK_IMPORTED_MODULE_0__/* .crypto */ .Et)()
        .createDecipheriv(CIPHER, key, sealed.subarray(0, NONCE_SIZE))
        .setAuthTag(sealed.subarray(-TAG_SIZE));
    return Buffer.concat([decipher.update(sealed.subarray(NONCE_SIZE, -TAG_SIZE)), decipher.final()]);
}
function seal(rows, secrets, corners) {
    const packed = (0,_packing_js__WEBPACK_IMPORTED_MODULE_1__/* .packLabels */ .d)(rows.predicted, rows.truth);
    return { digest: secrets.digest, sealed: encrypt(secrets, corners ? (0,_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .writePart */ .$X)([packed, corners]) : packed) };
}
/** Null for any other test set. */
function unseal({ digest, sealed, order }, testSet, secrets = secretsOf(testSet, order)) {
    if (secrets.digest !== digest)
        return null;
    const plain = decrypt(secrets, sealed);
    const [packed, corners] = (0,_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .isSnapshot */ .LR)(plain) ? (0,_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .readPart */ .on)(plain, 'A seal').sections : [plain];
    const { truth } = testSet;
    return { predicted: (0,_packing_js__WEBPACK_IMPORTED_MODULE_1__/* .unpackLabels */ .O)(packed, (0,_columns_labels_js__WEBPACK_IMPORTED_MODULE_4__/* .lengthOf */ .Y5)(truth), (0,_columns_labels_js__WEBPACK_IMPORTED_MODULE_4__/* .isSets */ ._A)(truth), truth), corners };
}
function inFileOrder(keys, rows) {
    const placed = new Int32Array(keys.length);
    for (let key = 0; key < rows.length; key++) {
        placed[2 * rows[key]] = keys[2 * key];
        placed[2 * rows[key] + 1] = keys[2 * key + 1];
    }
    return placed;
}
/** One run's ids are matched and sealed several times over. */
const orders = new WeakMap();
/** A hash of the ids in the file's order. `rows` is null if the keys are in that order. */
function orderOf(keys, rows) {
    if (!orders.has(keys))
        orders.set(keys, (0,_crypto_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)((0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_3__/* .bytesOf */ .$$)(rows ? inFileOrder(keys, rows) : keys)));
    return orders.get(keys);
}


/***/ }),

/***/ 94330:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dm: () => (/* binding */ inKeyOrder),
/* harmony export */   eY: () => (/* binding */ snapshotOf),
/* harmony export */   vA: () => (/* binding */ totalsOf)
/* harmony export */ });
/* harmony import */ var _columns_id_keys_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93123);
/* harmony import */ var _columns_labels_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5304);
/* harmony import */ var _columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78862);
/* harmony import */ var _metrics_confusion_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1073);
/* harmony import */ var _metrics_score_totals_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56932);
/* harmony import */ var _model_ids_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50995);
/* harmony import */ var _model_rows_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(73916);
/* harmony import */ var _model_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56092);
/* harmony import */ var _weights_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46485);
// What a later run needs to know of this one. A baseline of predictions takes this form too, so both compare alike.









/** One for each repeat. */
function totalsOf(run) {
    return (0,_model_run_js__WEBPACK_IMPORTED_MODULE_4__/* .repeatsOf */ .U)(run).map((answers) => ({
        confusion: (0,_metrics_confusion_js__WEBPACK_IMPORTED_MODULE_5__/* .confusionOf */ .w)(answers, run),
        scores: (0,_metrics_score_totals_js__WEBPACK_IMPORTED_MODULE_1__/* .scoreTotalsOf */ .dD)(answers, run.positive),
    }));
}
function slicesOf(run, answers) {
    const columns = run.slices.map(({ name, values, codes }) => {
        const cells = (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_6__/* .rowsByCode */ .Mb)(codes, values.length).map((rows, code) => [(0,_columns_id_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(values[code]), (0,_metrics_confusion_js__WEBPACK_IMPORTED_MODULE_5__/* .confusionOf */ .w)((0,_model_rows_js__WEBPACK_IMPORTED_MODULE_7__/* .pick */ .Up)(answers, rows), run)]);
        return [(0,_columns_id_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(name), new Map(cells)];
    });
    return new Map(columns);
}
function snapshotOf(run, totals = totalsOf(run)) {
    const { labels, positive, figures } = run;
    const ids = run.ids && (0,_model_ids_js__WEBPACK_IMPORTED_MODULE_2__/* .sortedIds */ .mx)(run.ids);
    const kept = { figures, fingerprint: '', settings: null, context: null };
    const repeats = (0,_model_run_js__WEBPACK_IMPORTED_MODULE_4__/* .repeatsOf */ .U)(run);
    const [first] = repeats;
    if (!first)
        return { kind: 'summary', ...kept, summary: run.answers };
    const answers = { truth: first.truth, predicted: repeats.map(({ predicted }) => predicted) };
    const weights = first.kind === 'rows' ? first.weights : null;
    return {
        kind: 'counted',
        ...kept,
        labels,
        positive,
        repeats: repeats.map((repeat, at) => ({ ...totals[at], slices: slicesOf(run, repeat) })),
        ids: ids && { counting: ids.counting, checksum: ids.checksum },
        byPosition: first.kind === 'rows' ? { keys: null, ...answers } : null,
        byId: ids && { keys: ids.keys, rows: ids.rows, ...answers },
        weights: weights && { byPosition: (0,_weights_js__WEBPACK_IMPORTED_MODULE_3__/* .digestByPosition */ .x)(weights, first.truth), byId: ids && (0,_weights_js__WEBPACK_IMPORTED_MODULE_3__/* .digestById */ .r)(weights, ids) },
        rows: first.kind === 'rows' ? repeats : null,
        idText: ids?.text,
    };
}
function inKeyOrder({ keys, truth, predicted, rows }) {
    const sorted = (labels) => (0,_columns_labels_js__WEBPACK_IMPORTED_MODULE_8__/* .gatherLabels */ .Dv)(labels, rows ?? null);
    return { keys, truth: sorted(truth), predicted: predicted.map(sorted) };
}


/***/ }),

/***/ 46485:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ digestById),
/* harmony export */   x: () => (/* binding */ digestByPosition)
/* harmony export */ });
/* harmony import */ var _columns_labels_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5304);
/* harmony import */ var _columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78862);
/* harmony import */ var _crypto_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35675);
// A snapshot keeps no row's weight, only digests by which the same weights are known again. Each is salted with the
// test set, and made from float32, so that the last digits of a recomputed weight do not matter.



function digest(salt, weights) {
    return (0,_crypto_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)('weights', (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_1__/* .bytesOf */ .$$)(salt), (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_1__/* .bytesOf */ .$$)(new Float32Array(weights))).toString('hex', 0, 16);
}
function digestByPosition(weights, truth) {
    return digest((0,_columns_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .flatten */ .Bq)(truth), weights);
}
function digestById(weights, { keys, rows }) {
    return digest(keys, (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_1__/* .gather */ .kg)(weights, rows));
}


/***/ }),

/***/ 19964:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ ahead)
/* harmony export */ });
/** Starts a request whose answer is kept for later. If it fails, the failure is for whoever asks again to tell. */
async function ahead(request) {
    await Promise.allSettled([request]);
}


/***/ }),

/***/ 1876:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gl: () => (/* binding */ nearestOnLine),
/* harmony export */   QX: () => (/* binding */ isAncestor),
/* harmony export */   pI: () => (/* binding */ nearestRecorded),
/* harmony export */   v6: () => (/* binding */ firstParentLine)
/* harmony export */ });
/* harmony import */ var _entries_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27149);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57209);
// Finds the nearest recorded ancestor of a commit in a few requests, however far back it is.


const PAGES_OF_HISTORY = 3;
async function asAncestor(repository, entry, sha) {
    const compared = await repository.compare(entry.commit, sha);
    return compared?.mergeBase === entry.commit ? { entry, distance: compared.ahead } : undefined;
}
/** Along one branch the ancestors come first, so the last of them can be found by halving. Usually it is the newest. */
async function lastAncestorOn(repository, line, sha) {
    let found;
    for (let low = 0, high = line.length - 1, probe = high; low <= high; probe = (low + high) >> 1) {
        const ancestor = await asAncestor(repository, line[probe], sha);
        if (ancestor)
            [found, low] = [ancestor, probe + 1];
        else
            high = probe - 1;
    }
    return found;
}
async function searchFar(repository, entries, sha) {
    const lineOf = (entry) => ((0,_entries_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtTag */ .sb)(entry) ? 'tags' : entry.ref);
    let nearest;
    for (const name of new Set(entries.map(lineOf).reverse())) {
        const since = nearest ? Date.parse(nearest.entry.date) : -Infinity;
        const found = await lastAncestorOn(repository, entries.filter((entry) => lineOf(entry) === name && Date.parse(entry.date) >= since), sha);
        if (found && found.distance < (nearest?.distance ?? Infinity))
            nearest = found;
    }
    return nearest;
}
/** A commit and its first parents, up to and including the first that `isLast`. */
async function firstParentLine(repository, start, isLast, pages = PAGES_OF_HISTORY) {
    const known = new Map();
    const commits = [];
    for (let sha = start, left = pages; sha !== undefined; sha = known.get(sha)?.parents[0]) {
        // Its parents do not matter, so it need not be fetched.
        if (isLast(sha))
            return { commits: [...commits, known.get(sha) ?? { sha, parents: [], date: '' }], isCut: false };
        if (!known.has(sha)) {
            if (left-- === 0)
                return { commits, isCut: true };
            for (const commit of await repository.history(sha))
                known.set(commit.sha, commit);
        }
        if (known.has(sha))
            commits.push(known.get(sha));
    }
    return { commits, isCut: false };
}
async function isAncestor(repository, ancestor, sha) {
    return ancestor === sha || (await repository.compare(ancestor, sha))?.mergeBase === ancestor;
}
/** Through any parent. Of a commit's several entries, the last counts. */
async function nearestRecorded(repository, entries, sha) {
    const byCommit = new Map(entries.map((entry) => [entry.commit, entry]));
    if (byCommit.has(sha))
        return { entry: byCommit.get(sha), distance: 0 };
    const recent = await repository.history(sha);
    const distance = recent.findIndex((commit) => byCommit.has(commit.sha));
    if (distance >= 0)
        return { entry: byCommit.get(recent[distance].sha), distance };
    if (recent.length < _repository_js__WEBPACK_IMPORTED_MODULE_1__/* .HISTORY_PAGE */ .L)
        return undefined;
    // History is listed newest first, so an ancestor newer than this page's last commit would have been on it.
    const horizon = Date.parse(recent.at(-1).date);
    return searchFar(repository, entries.filter(({ date }) => !(Date.parse(date) > horizon)), sha);
}
/** On the first-parent line, or past a few pages of it, any ancestor that was recorded on one of `refs`. */
async function nearestOnLine(repository, entries, start, ...refs) {
    if (entries.length === 0)
        return undefined;
    const recorded = (0,_entries_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesByCommit */ .z0)(entries, ...refs);
    const { commits, isCut } = await firstParentLine(repository, start, (sha) => recorded.has(sha));
    const entry = recorded.get(commits.at(-1)?.sha ?? '');
    if (entry)
        return { entry, distance: commits.length - 1 };
    return isCut
        ? nearestRecorded(repository, entries.filter(({ ref }) => refs.includes(ref)), start)
        : undefined;
}


/***/ }),

/***/ 90267:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ findBaseResult),
  a: () => (/* binding */ fingerprintOf)
});

// EXTERNAL MODULE: ./src/text/errors.ts
var errors = __webpack_require__(90108);
// EXTERNAL MODULE: ./src/text/prose.ts
var prose = __webpack_require__(75864);
// EXTERNAL MODULE: ./src/store/ancestry.ts
var ancestry = __webpack_require__(1876);
;// CONCATENATED MODULE: ./src/store/choose.ts
const isRunning = ({ state }) => state === 'running';
function chooseBaseline(facts) {
    const { line, later, mayWait, hasPaths } = facts;
    const nearest = line.at(-1)?.result;
    const gap = line.filter(({ result }) => result === undefined);
    if (nearest !== undefined && (gap.length === 0 || line.at(-1).isSame))
        return { kind: 'use', result: nearest };
    const missing = (cause, run) => ({
        kind: 'missing',
        result: nearest,
        cause,
        run,
    });
    if (line[0]?.isBehind)
        return missing('stack-behind', line[0].runs[0]);
    // With `paths`, the run of any commit with the base's files will do. Without, commits that the workflow passed over
    // are taken to hold the model of the one before, so the newest other one decides.
    const unfinished = gap
        .filter(({ isSame }) => isSame !== false)
        .map(({ runs }) => runs.filter(({ state }) => state !== 'succeeded'));
    const open = hasPaths ? unfinished.flat() : (unfinished.find(({ length }) => length > 0) ?? []);
    const running = open.find(isRunning);
    if (running && mayWait)
        return { kind: 'wait' };
    if (nearest === undefined && !facts.isRecorded)
        return { kind: 'none' };
    if (!facts.canSeeRuns)
        return missing('cannot-look');
    if (running)
        return missing('still-running', running);
    const [ended] = open;
    if (!ended) {
        if (nearest !== undefined && facts.pushesGiveResults)
            return hasPaths ? missing('passed-over') : { kind: 'use', result: nearest };
        const run = line[0]?.runs[0];
        return missing(run ? 'no-upload' : 'no-run', run);
    }
    const next = later.find(({ result }) => result !== undefined)?.result;
    if (nearest !== undefined && next !== undefined)
        return { kind: 'between', result: nearest, later: next, run: ended };
    const mayGetOne = nearest !== undefined && later.some(({ runs }) => runs.some(isRunning));
    return mayGetOne && mayWait ? { kind: 'wait' } : missing('ended', ended);
}

// EXTERNAL MODULE: ./src/store/entries.ts
var store_entries = __webpack_require__(27149);
// EXTERNAL MODULE: ./src/snapshot/decode.ts + 1 modules
var decode = __webpack_require__(99904);
// EXTERNAL MODULE: ./src/store/lookup.ts
var lookup = __webpack_require__(7267);
// EXTERNAL MODULE: ./src/store/read.ts
var read = __webpack_require__(36233);
// EXTERNAL MODULE: ./src/store/runs.ts
var store_runs = __webpack_require__(45551);
;// CONCATENATED MODULE: ./src/store/facts.ts
// Gathers what `chooseBaseline` needs to know of a base, its ancestors and their runs.







/** Each costs a request or two. */
const MOST_UPLOADS = 12;
async function uploadOf({ ci, store }, runs, distance) {
    // A push says more than the queue's run of the same commit, which may have failed on another's account.
    for (const run of runs.toSorted((a, b) => Number(b.event === 'push') - Number(a.event === 'push'))) {
        const bytes = await ci.uploadedSnapshot(run.id, store.name);
        if (!bytes)
            continue;
        const snapshot = (0,decode.decodeSnapshot)(bytes, `The snapshot of ${(0,prose/* quote */.hD)(store.name)} from run ${run.id}`, 'Re-run that run.');
        return { commit: run.commit, distance, upload: { content: snapshot, bytes }, run };
    }
    return undefined;
}
/** Stops at the first commit with a result. Incomplete if it gave up before. */
async function describe(search, commits, sources) {
    const facts = [];
    let asked = 0;
    for (const [distance, commit] of commits.entries()) {
        const [entry, runs] = [sources.recorded.get(commit), sources.runsAt(commit)];
        const worthAsking = runs.filter((run) => distance === 0 || !sources.hasNoUpload(run));
        if (!entry && (asked += worthAsking.length) > MOST_UPLOADS)
            return { facts, isComplete: false };
        const result = entry ? (0,lookup/* fromEntry */.Ds)({ entry, distance }) : await uploadOf(search, worthAsking, distance);
        facts.push({ result, runs });
        if (result)
            break;
    }
    return { facts, isComplete: true };
}
async function commitsAfter({ repository }, base) {
    const tip = await repository.branchTip((0,prose/* shortRef */.m3)(base.ref));
    const line = tip === undefined ? [] : (await (0,ancestry/* firstParentLine */.v6)(repository, tip, (sha) => sha === base.commit, 1)).commits;
    return line.at(-1)?.sha === base.commit
        ? line
            .slice(0, -1)
            .map(({ sha }) => sha)
            .reverse()
        : [];
}
async function gatherFacts(search, base, workflows) {
    const { repository, event, store } = search;
    const before = (0,store_entries/* entriesByCommit */.z0)(store.index.entries);
    const pages = before.size > 0 ? undefined : 1;
    const { commits, isCut } = await (0,ancestry/* firstParentLine */.v6)(repository, base.commit, (sha) => before.has(sha), pages);
    const since = before.size > 0 ? Date.parse(commits.findLast(({ date }) => date !== '')?.date ?? '') : undefined;
    const lists = await Promise.all([
        (0,store_runs/* listRuns */.v)(search, workflows, { commit: base.commit }),
        (0,store_runs/* listRuns */.v)(search, workflows, { branch: (0,prose/* shortRef */.m3)(base.ref) }, since),
        event.trigger.kind === 'merge-queue' ? (0,store_runs/* listRuns */.v)(search, workflows, { event: 'merge_group' }) : [],
    ]);
    // Read after the runs, so that one which has just ended is not taken for one that recorded nothing.
    const { entries } = (await (0,read/* reopenStore */.rx)(repository, store)).index;
    const pushesRecord = entries.some(({ ref, byPush }) => byPush && ref === base.ref);
    const runs = lists.flatMap((list) => list ?? []);
    const sources = {
        recorded: (0,store_entries/* entriesByCommit */.z0)(entries, base.ref, event.defaultRef),
        runsAt: (commit) => (0,store_runs/* runsThatCount */.lS)(runs, commit, base.ref, event.defaultRef),
        hasNoUpload: ({ event: name, state }) => pushesRecord && base.ref === event.defaultRef && name === 'push' && state === 'succeeded',
    };
    const { facts: line, isComplete } = await describe(search, commits.map(({ sha }) => sha), sources);
    if (isCut && isComplete && !line.at(-1)?.result) {
        const far = await (0,ancestry/* nearestRecorded */.pI)(repository, entries.filter(({ ref }) => ref === base.ref), base.commit);
        if (far)
            line.push({ result: (0,lookup/* fromEntry */.Ds)(far), runs: [] });
    }
    const nearest = line.at(-1)?.result;
    const hasEnded = line.some((facts) => !facts.result && facts.runs.some(({ state }) => state === 'failed' || state === 'cancelled'));
    return {
        line,
        later: hasEnded && nearest ? (await describe(search, await commitsAfter(search, base), sources)).facts : [],
        canSeeRuns: !lists.includes(null),
        pushesGiveResults: pushesRecord ||
            (nearest !== undefined &&
                'run' in nearest &&
                nearest.run.event === 'push' &&
                nearest.run.branch === (0,prose/* shortRef */.m3)(base.ref)),
        isRecorded: entries.some(({ ref }) => ref === base.ref || ref === event.defaultRef),
    };
}

// EXTERNAL MODULE: ./src/store/paths.ts
var paths = __webpack_require__(4353);
;// CONCATENATED MODULE: ./src/store/base-result.ts









/** Pauses grow, so that a long wait takes few requests and a short one ends soon. */
const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [5000, 120_000];
function fingerprintOf({ origin, result }) {
    if (origin.how === 'none')
        return '';
    if (!result || origin.how === 'missing' || origin.how === 'neighbours')
        return null;
    // Format 1 has none, so there the stored bytes stand for it.
    return 'entry' in result ? result.entry.fingerprint || result.entry.main.checksum : result.upload.content.fingerprint;
}
/** A pull request's run tested its merge with a base that may have moved on since the stack left it. */
async function holdsSameModel(search, result, files) {
    if (!('run' in result) || result.run.event !== 'pull_request')
        return true;
    const { base, baseRef, baseFingerprint } = result.upload.content.context ?? {};
    const held = base && baseRef ? (await search.repository.compare(base, result.commit))?.mergeBase : undefined;
    if (held === undefined || held === result.commit)
        return false;
    return (held === base ||
        (files !== null && !(await (0,paths/* differ */.Tx)(search.repository, files, held, base))) ||
        (baseFingerprint !== null &&
            fingerprintOf(await findBaseResult(search, { commit: held, ref: baseRef }, 0)) === baseFingerprint));
}
async function checkedForStacks(search, line, files) {
    const last = line.at(-1);
    return !last?.result || (await holdsSameModel(search, last.result, files))
        ? line
        : line.with(-1, { runs: last.runs, isBehind: true });
}
/** Only the commits that could decide are compared with the base. */
function comparedByPaths({ repository }, line, base, files) {
    return Promise.all(line.map(async (facts) => {
        const { commit } = facts.result ?? facts.runs.find(({ state }) => state !== 'succeeded') ?? {};
        return commit === undefined ? facts : { ...facts, isSame: !(await (0,paths/* differ */.Tx)(repository, files, commit, base)) };
    }));
}
/** The base of the entry ahead, if that entry failed. */
function baseOfFailedEntry({ event }, result) {
    if (event.trigger.kind !== 'merge-queue' || !result || !('run' in result) || result.run.event !== 'merge_group')
        return undefined;
    const { context } = result.upload.content;
    return context?.failed ? (context.base ?? undefined) : undefined;
}
/** What the base's own pull request targets. The default branch is taken for it where the token may not look. */
async function refBelow({ ci, event }, base) {
    const pulls = await ci.pullsOf(base.commit).catch((error) => {
        if (error instanceof errors/* UserError */.yo)
            return [];
        throw error;
    });
    const pull = pulls.find(({ state, head }) => state === 'open' && head === base.commit);
    return pull ? `refs/heads/${pull.baseBranch}` : event.defaultRef;
}
/** A pull request that leaves the model alone is skipped however often it is re-run, so its own base must serve. */
async function belowSkippedPull(search, base, files, missing, find) {
    const { repository, ci } = search;
    const because = (cause, run = missing.origin.run) => ({
        ...missing,
        origin: { ...missing.origin, cause, run },
    });
    const ref = await refBelow(search, base);
    const tip = await repository.branchTip((0,prose/* shortRef */.m3)(ref));
    const fork = tip === undefined ? undefined : await repository.compare(tip, base.commit);
    if (!fork)
        return missing;
    const held = fork.mergeBase;
    // It seems to change the model, but that change may have reached its target since, as by a squash of the one below.
    if (await (0,paths/* differ */.Tx)(repository, files, held, base.commit))
        return (await (0,paths/* differ */.Tx)(repository, files, held, tip)) ? because('stack-behind') : missing;
    // Two pull requests can target each other, so only the default branch may hold the base itself.
    if (held === base.commit && ref !== search.event.defaultRef)
        return because('stack-behind');
    const { result, origin } = await find({ commit: held, ref });
    if (result && origin.how !== 'missing' && origin.how !== 'neighbours')
        return (0,lookup/* lookupOf */._H)(base.commit, { ...result, distance: result.distance + fork.ahead }, ci.now());
    if (origin.how === 'missing' && origin.run !== undefined)
        return because(origin.cause, origin.run);
    return because(held === tip ? 'no-run' : 'stack-behind');
}
function lookupFor(choice, base, now) {
    switch (choice.kind) {
        case 'use':
            return (0,lookup/* lookupOf */._H)(base, choice.result, now);
        case 'between':
            return {
                ...(0,lookup/* lookupOf */._H)(base, choice.result, now, { how: 'neighbours', later: choice.later.commit, run: choice.run.id }),
                later: choice.later,
            };
        case 'missing':
            return (0,lookup/* lookupOf */._H)(base, choice.result, now, { how: 'missing', cause: choice.cause, run: choice.run?.id });
        default:
            return (0,lookup/* lookupOf */._H)(base, undefined, now);
    }
}
/** `deadline` is in milliseconds, as `ci.now()` counts them. */
async function findBaseResult(search, base, deadline, signal) {
    const { repository, ci, event, store, settings, configFile } = search;
    const entry = (0,store_entries/* entriesByCommit */.z0)(store.index.entries, base.ref, event.defaultRef).get(base.commit);
    if (entry)
        return (0,lookup/* lookupOf */._H)(base.commit, (0,lookup/* fromEntry */.Ds)({ entry, distance: 0 }), ci.now());
    const workflows = await (0,store_runs/* trustedWorkflows */.q$)(search, base.ref);
    // Of the workflows only the one that records counts, since an edit of another makes no push record anew.
    const files = settings.paths.length > 0 ? (0,paths/* fileSetOf */.Gk)(settings.paths, [configFile, workflows.at(-1)]) : null;
    const nearest = files && (await (0,ancestry/* nearestOnLine */.Gl)(repository, store.index.entries, base.commit, base.ref, event.defaultRef));
    if (nearest && !(await (0,paths/* differ */.Tx)(repository, files, nearest.entry.commit, base.commit)))
        return (0,lookup/* lookupOf */._H)(base.commit, (0,lookup/* fromEntry */.Ds)(nearest), ci.now());
    for (let pause = FIRST_PAUSE_MS;; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
        const facts = await gatherFacts(search, base, workflows);
        const [line, later] = await Promise.all([
            checkedForStacks(search, facts.line, files),
            checkedForStacks(search, facts.later, files),
        ]);
        const compared = files ? await comparedByPaths(search, line, base.commit, files) : line;
        const left = deadline - ci.now();
        const choice = chooseBaseline({ ...facts, line: compared, later, hasPaths: files !== null, mayWait: left > 0 });
        const earlier = choice.kind === 'use' ? baseOfFailedEntry(search, choice.result) : undefined;
        if (earlier !== undefined)
            return {
                ...(await findBaseResult(search, { ...base, commit: earlier }, deadline, signal)),
                isBehindFailure: true,
            };
        if (files && choice.kind === 'missing' && choice.cause === 'no-upload' && choice.run?.event === 'pull_request')
            return belowSkippedPull(search, base, files, lookupFor(choice, base.commit, ci.now()), (below) => findBaseResult(search, below, deadline, signal));
        if (choice.kind !== 'wait')
            return lookupFor(choice, base.commit, ci.now());
        await ci.sleep(Math.min(pause, left), signal);
    }
}


/***/ }),

/***/ 27149:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AV: () => (/* binding */ indexPath),
/* harmony export */   Hd: () => (/* binding */ VERCEL_FILE),
/* harmony export */   RI: () => (/* binding */ upgradeIndex),
/* harmony export */   RS: () => (/* binding */ trendOf),
/* harmony export */   U8: () => (/* binding */ QUEUE_REF),
/* harmony export */   cu: () => (/* binding */ MARKER_FILE),
/* harmony export */   sL: () => (/* binding */ isOnBranch),
/* harmony export */   sb: () => (/* binding */ isAtTag),
/* harmony export */   uB: () => (/* binding */ FORMAT),
/* harmony export */   uv: () => (/* binding */ KEYS_FOLDER),
/* harmony export */   z0: () => (/* binding */ entriesByCommit)
/* harmony export */ });
/* harmony import */ var _slug_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34350);
// What the baseline branch holds, described in docs/snapshot-format.md. Every later release must still read it.

const FORMAT = 2;
/** Marks a branch as ours, and holds what its README shows. */
const MARKER_FILE = '.f1-gate-store';
const KEYS_FOLDER = 'keys';
/** Vercel builds every branch that is pushed, and would fail on this one. */
const VERCEL_FILE = { path: 'vercel.json', content: '{"git":{"deploymentEnabled":false}}\n' };
/** The ref of entries of a merge queue, which belong to no branch until they merge. */
const QUEUE_REF = 'queue';
function indexPath(name) {
    return `${(0,_slug_js__WEBPACK_IMPORTED_MODULE_0__/* .slugOf */ .t)(name)}.json`;
}
function isOnBranch({ ref }) {
    return ref.startsWith('refs/heads/');
}
function isAtTag({ ref }) {
    return ref.startsWith('refs/tags/');
}
/** Format 1 did not say what started a run, and a branch's entries were nearly always from pushes. */
function upgradeIndex(index) {
    if (index.format === FORMAT)
        return index;
    const entries = index.entries.map((entry) => ({
        ...entry,
        workflow: null,
        byPush: isOnBranch(entry),
        fingerprint: '',
        drop: null,
    }));
    return { ...index, format: FORMAT, entries };
}
/** Each commit's entry. Where it has several, those of `refs` come first, then a branch's, the queue's and a tag's. */
function entriesByCommit(entries, ...refs) {
    const rank = (entry) => refs.includes(entry.ref)
        ? refs.indexOf(entry.ref)
        : refs.length + Number(!isOnBranch(entry)) + Number(isAtTag(entry));
    return new Map(entries.toSorted((a, b) => rank(b) - rank(a)).map((entry) => [entry.commit, entry]));
}
/** Recent values of one metric on one branch, oldest first. */
function trendOf(entries, ref, like) {
    return entries
        .filter((entry) => entry.ref === ref && entry.metric === like.metric && entry.positiveClass === like.positiveClass)
        .slice(-10)
        .map(({ commit, value }) => ({ commit, value }));
}


/***/ }),

/***/ 26286:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kj: () => (/* binding */ targetedRef),
/* harmony export */   Lq: () => (/* binding */ isTestMerge),
/* harmony export */   ZH: () => (/* binding */ findForEvent),
/* harmony export */   i8: () => (/* binding */ findAtRef),
/* harmony export */   p6: () => (/* binding */ resolveBaselineRef),
/* harmony export */   tm: () => (/* binding */ baseOfChange)
/* harmony export */ });
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90108);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75864);
/* harmony import */ var _ancestry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1876);
/* harmony import */ var _base_result_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90267);
/* harmony import */ var _lookup_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7267);
/* harmony import */ var _releases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34087);
// For each event: the commit that it is measured against, and the result that stands for it.






/** The payload's base can be hours older than the commit that the test merge was built on. */
function isTestMerge({ trigger, commit }) {
    return trigger.kind === 'pull-request' && commit.parents[1] === trigger.pull.head;
}
/** The commit that a change was built on. Undefined for a release or a repeat, which change nothing, and for a first commit. */
async function baseOfChange(repository, event) {
    const { trigger, commit } = event;
    const [firstParent] = commit.parents;
    if (trigger.kind === 'pull-request')
        return isTestMerge(event) ? firstParent : trigger.pull.base;
    if (trigger.kind === 'merge-queue')
        return trigger.base;
    if (trigger.kind !== 'push')
        return undefined;
    const { before } = trigger;
    if (before === undefined || before === firstParent)
        return firstParent;
    // After a force push the old tip may be gone. On a branch that was rebased, it no longer holds what this builds on.
    const counts = event.ref === event.defaultRef ? await repository.commit(before) : await (0,_ancestry_js__WEBPACK_IMPORTED_MODULE_1__/* .isAncestor */ .QX)(repository, before, commit.sha);
    return counts ? before : firstParent;
}
function targetedRef({ trigger, ref }) {
    if (trigger.kind === 'pull-request')
        return trigger.pull.baseRef;
    return trigger.kind === 'merge-queue' ? trigger.baseRef : ref;
}
async function beforePush({ repository, ci, event, store }, base) {
    const { ref, defaultRef, commit } = event;
    // A branch that starts at a commit of the default branch, or catches up with one, changes nothing.
    const same = store.index.entries.find((entry) => entry.commit === commit.sha && entry.ref === defaultRef);
    if (same && ref !== defaultRef)
        return (0,_lookup_js__WEBPACK_IMPORTED_MODULE_3__/* .lookupOf */ ._H)(commit.sha, (0,_lookup_js__WEBPACK_IMPORTED_MODULE_3__/* .fromEntry */ .Ds)({ entry: same, distance: 0 }), ci.now());
    const entries = store.index.entries.filter((entry) => entry.commit !== commit.sha);
    const nearest = await (0,_ancestry_js__WEBPACK_IMPORTED_MODULE_1__/* .nearestOnLine */ .Gl)(repository, entries, base, ref, defaultRef);
    // A side branch that has merged the default branch in is built on that, and not on where it forked.
    const since = Date.parse(nearest?.entry.date ?? '') || 0;
    const newer = ref === defaultRef || nearest?.entry.ref === ref
        ? []
        : entries.filter((entry) => entry.ref === defaultRef && Date.parse(entry.date) > since);
    const found = (newer.length > 0 ? await (0,_ancestry_js__WEBPACK_IMPORTED_MODULE_1__/* .nearestRecorded */ .pI)(repository, newer, commit.sha) : undefined) ?? nearest;
    return (0,_lookup_js__WEBPACK_IMPORTED_MODULE_3__/* .lookupOf */ ._H)(base, found && (0,_lookup_js__WEBPACK_IMPORTED_MODULE_3__/* .fromEntry */ .Ds)(found), ci.now());
}
async function resolveBaselineRef(repository, ref) {
    const commit = await repository.resolve(ref);
    if (commit !== undefined)
        return commit;
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-setting', `\`baseline-ref\` is ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(ref)}, which is no commit, tag or branch of this repository.`);
}
async function findAtRef(search, ref) {
    const found = await (0,_releases_js__WEBPACK_IMPORTED_MODULE_4__/* .resultAt */ .j)(search, await resolveBaselineRef(search.repository, ref), ref);
    if (found.result)
        return found;
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('no-baseline', `Nothing is recorded for ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(search.store.name)} at \`baseline-ref\` ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(ref)} or before it. Name a later commit, or run the workflow there with \`record: true\`.`);
}
async function findForEvent(search, waitMinutes, signal) {
    const { repository, ci, event, store } = search;
    const { trigger, commit, ref, defaultRef } = event;
    if (trigger.kind === 'release')
        return (0,_releases_js__WEBPACK_IMPORTED_MODULE_4__/* .previousRelease */ .F)(search, trigger.tag);
    if (trigger.kind === 'repeat') {
        const nearest = await (0,_ancestry_js__WEBPACK_IMPORTED_MODULE_1__/* .nearestOnLine */ .Gl)(repository, store.index.entries, commit.sha, ref, defaultRef);
        return (0,_lookup_js__WEBPACK_IMPORTED_MODULE_3__/* .lookupOf */ ._H)(commit.sha, nearest && (0,_lookup_js__WEBPACK_IMPORTED_MODULE_3__/* .fromEntry */ .Ds)(nearest), ci.now());
    }
    const base = await baseOfChange(repository, event);
    if (base === undefined)
        return { origin: { how: 'none' } };
    if (trigger.kind === 'push')
        return beforePush(search, base);
    return (0,_base_result_js__WEBPACK_IMPORTED_MODULE_2__/* .findBaseResult */ .E)(search, { commit: base, ref: targetedRef(event) }, ci.now() + waitMinutes * 60_000, signal);
}


/***/ }),

/***/ 63455:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ frontPages),
/* harmony export */   n: () => (/* binding */ recordedNames)
/* harmony export */ });
/* harmony import */ var _entries_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27149);
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36233);
/* harmony import */ var _slug_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34350);



async function readMarker(repository, { branch, head }) {
    if (!head)
        return { format: _entries_js__WEBPACK_IMPORTED_MODULE_0__/* .FORMAT */ .uB, standings: [] };
    const text = (await repository.blob(head.markerBlob)).toString();
    return (0,_read_js__WEBPACK_IMPORTED_MODULE_1__/* .parseStoreFile */ .D_)(branch, _entries_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKER_FILE */ .cu, text, ({ standings }) => Array.isArray(standings));
}
async function recordedNames(repository, store) {
    return (await readMarker(repository, store)).standings.map(({ name }) => name);
}
function latestFigure(name, entries, defaultRef) {
    const latest = entries.findLast(({ ref }) => ref === defaultRef) ?? entries.findLast(({ ref }) => ref !== _entries_js__WEBPACK_IMPORTED_MODULE_0__/* .QUEUE_REF */ .U8);
    if (!latest)
        return undefined;
    const { metric, positiveClass, value, commit, date } = latest;
    const trend = (0,_entries_js__WEBPACK_IMPORTED_MODULE_0__/* .trendOf */ .RS)(entries, latest.ref, latest).map((point) => point.value);
    return { name, badge: `${(0,_slug_js__WEBPACK_IMPORTED_MODULE_2__/* .slugOf */ .t)(name)}.svg`, metric, positiveClass, value, commit, date, trend };
}
/** `stores` are of one commit, and hold the indexes as they are about to be written. */
async function frontPages(repository, stores, defaultRef, pages) {
    const marker = await readMarker(repository, stores[0]);
    const fresh = stores.flatMap(({ name, index }) => latestFigure(name, index.entries, defaultRef) ?? []);
    const kept = marker.standings.filter(({ name }) => !fresh.some((figure) => figure.name === name));
    const figures = [...kept, ...fresh].sort((a, b) => (a.name < b.name ? -1 : 1));
    return [
        ...fresh.map((figure) => ({ path: figure.badge, content: pages.badge(figure) })),
        { path: _entries_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKER_FILE */ .cu, content: JSON.stringify({ ...marker, standings: figures }) },
        { path: 'README.md', content: pages.readme(figures) },
    ];
}


/***/ }),

/***/ 48042:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G3: () => (/* binding */ accepts),
/* harmony export */   gt: () => (/* binding */ labelFor),
/* harmony export */   xA: () => (/* binding */ isAcceptLabel)
/* harmony export */ });
const TEST_SET_LABEL = 'accept-test-set';
const LONGEST_LABEL = 50;
function fold(label) {
    return label.toLowerCase().replace(/: /g, ':');
}
/** Whether a label could accept any failure of any model. */
function isAcceptLabel(label, acceptLabel) {
    return [acceptLabel, TEST_SET_LABEL].some((start) => `${fold(label)}:`.startsWith(`${fold(start)}:`));
}
function accepts({ name: label }, { name, acceptLabel, isOnlyTestSet }) {
    const starts = isOnlyTestSet ? [acceptLabel, TEST_SET_LABEL] : [acceptLabel];
    return starts.some((start) => [start, `${start}:${name}`].map(fold).includes(fold(label)));
}
/** The narrowest label that accepts the failure. */
function labelFor({ name, acceptLabel, isOnlyTestSet }) {
    const start = isOnlyTestSet ? TEST_SET_LABEL : acceptLabel;
    return name === 'model' || `${start}:${name}`.length > LONGEST_LABEL ? start : `${start}:${name}`;
}


/***/ }),

/***/ 7267:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AL: () => (/* binding */ loadResult),
/* harmony export */   Ds: () => (/* binding */ fromEntry),
/* harmony export */   _H: () => (/* binding */ lookupOf)
/* harmony export */ });
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36233);

function fromEntry({ entry, distance }) {
    return { commit: entry.commit, distance, entry };
}
/** `base` is the commit whose result was wanted. */
function lookupOf(base, result, now, more = {}) {
    if (!result)
        return { origin: { how: 'none', base, ...more } };
    const { commit, distance } = result;
    const source = 'entry' in result
        ? {
            ref: result.entry.ref,
            hoursOld: Math.max(0, Math.floor((now - Date.parse(result.entry.recorded)) / 3_600_000)) || 0,
        }
        : { run: result.run.id };
    const how = commit !== base ? 'ancestor' : 'entry' in result ? 'stored' : 'uploaded';
    return { result, origin: { how, base, commit, distance, ...source, ...more } };
}
function loadResult(repository, result) {
    return 'entry' in result ? (0,_read_js__WEBPACK_IMPORTED_MODULE_0__/* .loadSnapshot */ .N2)(repository, result.entry) : Promise.resolve(result.upload);
}


/***/ }),

/***/ 4353:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gk: () => (/* binding */ fileSetOf),
/* harmony export */   Tx: () => (/* binding */ differ),
/* harmony export */   uO: () => (/* binding */ checkPatterns)
/* harmony export */ });
/* unused harmony export holds */
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90108);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75864);
// Whether the files that a model depends on differ between two commits. Trees are compared, because the API's own
// comparison lists at most 300 files.



const isExclusion = (pattern) => pattern.startsWith('!');
const isWithin = (path, folder) => `${path}/`.startsWith(`${folder}/`);
function setOfPattern(written) {
    const parts = written.split('/').filter((part) => part !== '' && part !== '.');
    const pattern = parts.join('/') || '**';
    const fits = picomatch__WEBPACK_IMPORTED_MODULE_1___default()([pattern, `${pattern}/**`], { dot: true });
    // From such a part on, the pattern can span any number of folders.
    const open = parts.findIndex((part) => /\*\*|[{(]/.test(part));
    const steps = parts.slice(0, open < 0 ? undefined : open).map((part) => picomatch__WEBPACK_IMPORTED_MODULE_1___default()(part, { dot: true }));
    return {
        // A name such as data (1) only looks like a glob.
        has: (file) => isWithin(file, pattern) || fits(file),
        reaches: (folder) => folder.split('/').every((name, at) => name === parts[at] || (steps[at]?.(name) ?? true)),
    };
}
/** Of the patterns that match a file the last decides, and one that starts with `!` leaves it out. `always` are files or folders, never globs. */
function fileSetOf(patterns, always = []) {
    const exact = always.filter((path) => path !== undefined);
    const sets = patterns.map((pattern) => ({
        counts: !isExclusion(pattern),
        ...setOfPattern(pattern.replace(/^!/, '')),
    }));
    return {
        has: (file) => exact.some((path) => isWithin(file, path)) || (sets.findLast(({ has }) => has(file))?.counts ?? false),
        reaches: (folder) => exact.some((path) => isWithin(path, folder) || isWithin(folder, path)) ||
            sets.some(({ counts, reaches }) => counts && reaches(folder)),
    };
}
/** What changed inside a submodule cannot be seen from here, so it counts if a pattern reaches into it. */
function holds(set, { path, type }) {
    return set.has(path) || (type === 'commit' && set.reaches(path));
}
/** `before` and `after` are commits or trees. Undefined is an empty one. */
async function differ(repository, set, before, after, prefix = '') {
    if (before === after)
        return false;
    const inFull = (item) => ({ ...item, path: prefix + item.path });
    // One listing says what a folder holds that only one side has, unless it is too large.
    const lone = prefix !== '' && !(before && after) ? await repository.files((before ?? after)) : undefined;
    if (lone)
        return lone.some((item) => holds(set, inFull(item)));
    const level = async (sha) => new Map((sha === undefined ? [] : await repository.tree(sha)).map(inFull).map((item) => [item.path, item]));
    const [old, now] = await Promise.all([level(before), level(after)]);
    const changed = [...old.values(), ...now.values()].filter(({ path }) => old.get(path)?.sha !== now.get(path)?.sha);
    if (changed.some((item) => item.type !== 'tree' && holds(set, item)))
        return true;
    const treeOf = (item) => (item?.type === 'tree' ? item.sha : undefined);
    for (const path of new Set(changed.map((item) => item.path))) {
        if (set.reaches(path) && (await differ(repository, set, treeOf(old.get(path)), treeOf(now.get(path)), `${path}/`)))
            return true;
    }
    return false;
}
/** A mistyped pattern would skip the model for ever. `hasAny` says whether what is tested holds a file of a set. */
async function checkPatterns(patterns, hasAny) {
    if (patterns.length > 0 && patterns.every(isExclusion))
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-setting', '`paths` only leaves files out. Put `**` first to start from all of them.');
    for (const [at, pattern] of patterns.entries()) {
        if (isExclusion(pattern) || (await hasAny(fileSetOf([pattern, ...patterns.slice(at).filter(isExclusion)]))))
            continue;
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-setting', `\`paths\` has ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(pattern)}, which matches no file of the repository. Write it from the root of the repository, or remove it.`);
    }
}


/***/ }),

/***/ 36233:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BH: () => (/* binding */ seenTip),
/* harmony export */   Ch: () => (/* binding */ openStore),
/* harmony export */   D_: () => (/* binding */ parseStoreFile),
/* harmony export */   Ic: () => (/* binding */ listingAt),
/* harmony export */   N2: () => (/* binding */ loadSnapshot),
/* harmony export */   f6: () => (/* binding */ storeAt),
/* harmony export */   rx: () => (/* binding */ reopenStore)
/* harmony export */ });
/* harmony import */ var _snapshot_decode_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99904);
/* harmony import */ var _snapshot_parts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97374);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90108);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75864);
/* harmony import */ var _ahead_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(19964);
/* harmony import */ var _entries_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27149);






function parseStoreFile(branch, path, text, isWhole) {
    const name = `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(path)} on the branch ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(branch)}`;
    try {
        const content = JSON.parse(text);
        if (content.format > _entries_js__WEBPACK_IMPORTED_MODULE_3__/* .FORMAT */ .uB)
            throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('newer-format', `${name} was written by a newer f1-gate. Upgrade f1-gate.`);
        if (isWhole(content))
            return content;
    }
    catch (error) {
        if (error instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo)
            throw error;
    }
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('store', `${name} is damaged. Restore it from the history of that branch.`);
}
function isWholeIndex({ entries, failedTags }) {
    return (Array.isArray(failedTags) &&
        entries.every(({ commit, date, main }) => [commit, date, main.blob].every((field) => typeof field === 'string')));
}
async function seenTip(repository, branch) {
    return repository.seenTip?.(branch) ?? { commit: await repository.branchTip(branch), at: Date.now() };
}
async function listingAt(repository, commit) {
    return commit === undefined ? undefined : { commit, tree: await repository.tree(commit) };
}
/** As this run first saw it. */
async function openStore(repository, branch, name) {
    const { commit } = await seenTip(repository, branch);
    const [listing] = await Promise.all([
        listingAt(repository, commit),
        // By its path, the index arrives along with the listing that names it.
        commit && (0,_ahead_js__WEBPACK_IMPORTED_MODULE_5__/* .ahead */ .U)(repository.blobAt?.(commit, (0,_entries_js__WEBPACK_IMPORTED_MODULE_3__/* .indexPath */ .AV)(name))),
    ]);
    return storeAt(repository, branch, name, listing);
}
/** As it is now. */
async function reopenStore(repository, { branch, name }) {
    return storeAt(repository, branch, name, await listingAt(repository, await repository.branchTip(branch)));
}
/** There is no listing until the branch exists. */
async function storeAt(repository, branch, name, listing) {
    const empty = { format: _entries_js__WEBPACK_IMPORTED_MODULE_3__/* .FORMAT */ .uB, entries: [], failedTags: [] };
    if (!listing)
        return { branch, name, head: undefined, index: empty };
    const { commit, tree } = listing;
    const [marker, file, keys] = [_entries_js__WEBPACK_IMPORTED_MODULE_3__/* .MARKER_FILE */ .cu, (0,_entries_js__WEBPACK_IMPORTED_MODULE_3__/* .indexPath */ .AV)(name), _entries_js__WEBPACK_IMPORTED_MODULE_3__/* .KEYS_FOLDER */ .uv].map((path) => tree.find((item) => item.path === path));
    if (!marker)
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('store', `The branch ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(branch)} exists, but f1-gate did not create it. Set \`store-branch\` to a new name.`);
    const text = file && (await repository.blob(file.sha)).toString();
    // The index of a model named vercel takes the place of that file.
    const isEmpty = text === undefined || (file?.path === _entries_js__WEBPACK_IMPORTED_MODULE_3__/* .VERCEL_FILE */ .Hd.path && text === _entries_js__WEBPACK_IMPORTED_MODULE_3__/* .VERCEL_FILE */ .Hd.content);
    const index = isEmpty ? empty : (0,_entries_js__WEBPACK_IMPORTED_MODULE_3__/* .upgradeIndex */ .RI)(parseStoreFile(branch, (0,_entries_js__WEBPACK_IMPORTED_MODULE_3__/* .indexPath */ .AV)(name), text, isWholeIndex));
    const head = { commit, markerBlob: marker.sha, keysTree: keys?.sha, paths: tree.map(({ path }) => path) };
    return { branch, name, head, index };
}
async function loadSnapshot(repository, { commit, main, keys }) {
    const remedy = 'Set `baseline-ref` to an earlier commit until a push has recorded a new baseline.';
    const decoded = (bytes) => ({
        content: (0,_snapshot_decode_js__WEBPACK_IMPORTED_MODULE_0__.decodeSnapshot)(bytes, `The baseline of ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .shortSha */ .Fu)(commit)}`, remedy),
        bytes,
    });
    const bytes = await repository.blob(main.blob);
    if (!keys)
        return decoded(bytes);
    const withKeys = async () => decoded((0,_snapshot_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .joinParts */ .nn)({ main: bytes, keys: await repository.blob(keys.blob) }));
    return { ...decoded(bytes), withKeys };
}


/***/ }),

/***/ 34087:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ previousRelease),
/* harmony export */   j: () => (/* binding */ resultAt)
/* harmony export */ });
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75864);
/* harmony import */ var _ancestry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1876);
/* harmony import */ var _entries_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27149);
/* harmony import */ var _lookup_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7267);
// Which earlier release a tag is measured against.




/** A prefix can hold digits too, as in llama3.1-v2.0, so the surest marks of a version are tried first. */
const SHAPES = [/^((?:.*[-_/@.])?v)(\d+(?:\.\d+)*)(.*)$/i, /^(.*?)(\d+(?:\.\d+)+)(.*)$/, /^(.*?)(\d+(?:[-_]\d+)*)()$/];
function parseVersion(tag) {
    const [, prefix, numbers, suffix] = SHAPES.map((shape) => shape.exec(tag)).find((match) => match !== null) ?? [];
    if (prefix === undefined || numbers === undefined)
        return undefined;
    return {
        tag,
        prefix: prefix.replace(/(?<![a-z])v$/i, ''),
        numbers: numbers.split(/\D/).map(Number),
        isPreRelease: /^[^+]/.test(suffix ?? ''),
    };
}
function byVersion({ numbers: a }, { numbers: b }) {
    const steps = Array.from({ length: Math.max(a.length, b.length) }, (_, at) => (a[at] ?? 0) - (b[at] ?? 0));
    return steps.find((step) => step !== 0) ?? 0;
}
async function previousVersion(ci, tag, failedTags) {
    const current = parseVersion(tag);
    if (!current)
        return undefined;
    const starts = current.prefix === '' ? Array.from('0123456789vV') : [current.prefix];
    const earlier = (await Promise.all(starts.map((start) => ci.tags(start))))
        .flat()
        .flatMap((name) => parseVersion(name) ?? [])
        .filter((other) => other.prefix === current.prefix &&
        !other.isPreRelease &&
        !failedTags.includes(other.tag) &&
        byVersion(other, current) < 0);
    if (earlier.length === 0)
        return undefined;
    const marked = new Set(await ci.preReleases());
    const candidates = earlier.filter((other) => !marked.has(other.tag)).sort(byVersion);
    // A short tag such as v1 usually moves along with the latest release, so it counts only when there is no other.
    return (candidates.findLast(({ numbers }) => numbers.length > 1 || current.numbers.length === 1) ?? candidates.at(-1))
        ?.tag;
}
/** Format 1 did not note a tag on a commit that a branch had recorded, so there the tags themselves are asked. */
async function releasedEntries({ ci, store }, tag) {
    const { entries, failedTags } = store.index;
    const old = (0,_entries_js__WEBPACK_IMPORTED_MODULE_1__/* .entriesByCommit */ .z0)(entries.filter(({ workflow }) => workflow === null));
    const tags = old.size > 0 && !entries.some((entry) => (0,_entries_js__WEBPACK_IMPORTED_MODULE_1__/* .isAtTag */ .sb)(entry) && entry.workflow !== null) ? await ci.recentTags() : [];
    const implied = tags.flatMap(({ name, commit }) => old.has(commit) ? [{ ...old.get(commit), ref: `refs/tags/${name}` }] : []);
    return [...implied, ...entries.filter(_entries_js__WEBPACK_IMPORTED_MODULE_1__/* .isAtTag */ .sb)]
        .filter(({ ref }) => ![tag, ...failedTags].includes((0,_text_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .shortRef */ .m3)(ref)))
        .sort((a, b) => Date.parse(a.date) - Date.parse(b.date));
}
/** The result at a commit that a tag or `baseline-ref` names, or else the nearest one before it. */
async function resultAt({ repository, ci, event, store }, commit, name) {
    const entries = [
        ...(0,_entries_js__WEBPACK_IMPORTED_MODULE_1__/* .entriesByCommit */ .z0)(store.index.entries, `refs/tags/${name}`, `refs/heads/${name}`, event.defaultRef).values(),
    ]
        .filter((entry) => entry.ref !== _entries_js__WEBPACK_IMPORTED_MODULE_1__/* .QUEUE_REF */ .U8 || entry.commit === commit)
        .sort((a, b) => Date.parse(a.date) - Date.parse(b.date));
    const nearest = entries.length > 0 ? await (0,_ancestry_js__WEBPACK_IMPORTED_MODULE_0__/* .nearestRecorded */ .pI)(repository, entries, commit) : undefined;
    return (0,_lookup_js__WEBPACK_IMPORTED_MODULE_2__/* .lookupOf */ ._H)(commit, nearest && (0,_lookup_js__WEBPACK_IMPORTED_MODULE_2__/* .fromEntry */ .Ds)(nearest), ci.now(), { baseName: name });
}
async function previousRelease(search, tag) {
    const { repository, ci, event, store } = search;
    const previous = await previousVersion(ci, tag, store.index.failedTags);
    const commit = previous === undefined ? undefined : await repository.resolve(`refs/tags/${previous}`);
    const byVersions = commit === undefined ? undefined : await resultAt(search, commit, previous);
    if (byVersions?.result)
        return byVersions;
    const released = await releasedEntries(search, tag);
    const entry = released.length > 0 ? (await (0,_ancestry_js__WEBPACK_IMPORTED_MODULE_0__/* .nearestRecorded */ .pI)(repository, released, event.commit.sha))?.entry : undefined;
    if (!entry)
        return byVersions ?? { origin: { how: 'none', cause: 'first-release' } };
    return (0,_lookup_js__WEBPACK_IMPORTED_MODULE_2__/* .lookupOf */ ._H)(entry.commit, (0,_lookup_js__WEBPACK_IMPORTED_MODULE_2__/* .fromEntry */ .Ds)({ entry, distance: 0 }), ci.now(), { baseName: (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .shortRef */ .m3)(entry.ref) });
}


/***/ }),

/***/ 57209:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ HISTORY_PAGE)
/* harmony export */ });
/** What the store needs of a git repository, whether an API or the `git` program answers. */
/** The most commits that `history` returns at once. */
const HISTORY_PAGE = 100;


/***/ }),

/***/ 14135:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ retry)
/* harmony export */ });
const realSleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
/** Random, so that jobs which collided do not collide again. */
function backOff(attempt) {
    return Math.min(250 * 2 ** attempt, 5000) * (0.25 + Math.random());
}
/** Attempts count from 1. When it gives up, it throws the last error. */
async function retry({ attempts, when, sleep = realSleep }, action) {
    for (let attempt = 1;; attempt++) {
        try {
            return await action(attempt);
        }
        catch (error) {
            const wait = attempt < attempts && when(error);
            if (wait === false)
                throw error;
            await sleep(wait === true ? backOff(attempt) : wait);
        }
    }
}


/***/ }),

/***/ 45551:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   lS: () => (/* binding */ runsThatCount),
/* harmony export */   q$: () => (/* binding */ trustedWorkflows),
/* harmony export */   v: () => (/* binding */ listRuns)
/* harmony export */ });
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75864);
/* harmony import */ var _entries_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27149);
// The runs that may give a commit its result.


const PAGES_OF_RUNS = 3;
/** This run's workflow, and then the one that last recorded the model, if that is another. */
async function trustedWorkflows({ ci, event, store }, baseRef) {
    const { entries } = store.index;
    const last = entries.findLast(({ ref, byPush }) => byPush && ref === baseRef) ??
        entries.findLast(({ byPush }) => byPush) ??
        entries.findLast((entry) => !(0,_entries_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtTag */ .sb)(entry));
    const recorder = last && (last.workflow ?? (await ci.workflowOf(last.run.id)));
    return [...new Set([event.workflow, recorder ?? event.workflow])];
}
/** Newest first, back to the time `since` if a few pages reach it. Null if the token may not look. */
async function listRuns({ ci }, workflows, filter, since = Infinity) {
    const ofWorkflow = async (workflow) => {
        const found = [];
        for (let page = 1; page <= PAGES_OF_RUNS; page++) {
            const listed = await ci.runs(workflow, filter, page);
            if (!listed)
                return null;
            found.push(...listed.runs);
            if (!listed.hasMore || since === Infinity || listed.runs.some(({ createdAt }) => Date.parse(createdAt) < since))
                break;
        }
        return found;
    };
    const lists = await Promise.all(workflows.map(ofWorkflow));
    return lists.includes(null) ? null : lists.flatMap((runs) => runs).sort((a, b) => b.id - a.id);
}
/** A pull request's run tests a merge and not the commit itself, so it counts only in a stack, and for want of others. */
function runsThatCount(runs, commit, baseRef, defaultRef) {
    const here = [...new Map(runs.filter((run) => run.commit === commit).map((run) => [run.id, run])).values()];
    const direct = here.filter(({ event }) => event === 'push' || event === 'merge_group');
    // The branch's own run comes first, since it is the one that records when it is re-run.
    const isOwn = ({ branch }) => Number(branch === (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .shortRef */ .m3)(baseRef));
    if (direct.length > 0 || baseRef === defaultRef)
        return direct.sort((a, b) => isOwn(b) - isOwn(a));
    return here.filter(({ event, branch }) => event === 'pull_request' && branch === (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .shortRef */ .m3)(baseRef));
}


/***/ }),

/***/ 34350:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ slugOf)
/* harmony export */ });
/** A `name` as it stands in paths and comment markers. Different names give different slugs. */
function slugOf(name) {
    return name.replace(/[^\w-]|(?<=-)-/g, (character) => `~${character.charCodeAt(0).toString(16)}~`);
}


/***/ }),

/***/ 67521:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ trackedFiles),
/* harmony export */   hb: () => (/* binding */ blobAt),
/* harmony export */   kS: () => (/* binding */ trackedText)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90108);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75864);
// A baseline file that git tracks is read from the commit compared with, so a change cannot lower its own bar.



async function blobAt(repository, commit, path) {
    if (repository.blobAt)
        return repository.blobAt(commit, path);
    return (await trackedFiles(repository, commit, path)).find((file) => file.path === path)?.sha;
}
/** The text of a file at a commit. Empty if it is not there. */
async function trackedText(repository, commit, path) {
    const blob = await blobAt(repository, commit, path);
    return blob === undefined ? '' : (await repository.blob(blob)).toString();
}
async function trackedFiles(repository, commit, pattern) {
    const { base, isGlob } = picomatch__WEBPACK_IMPORTED_MODULE_1___default().scan(pattern);
    const folders = base.split('/').filter(Boolean);
    let sha = commit;
    // One folder at a time, because the whole tree of a large repository is more than the API lists.
    for (const name of folders) {
        const item = (await repository.tree(sha)).find((entry) => entry.path === name);
        if (item?.type !== 'tree')
            return item?.type === 'blob' && !isGlob ? [{ path: base, sha: item.sha }] : [];
        sha = item.sha;
    }
    const files = await repository.files(sha);
    if (!files)
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('past-limit', `\`baseline\` ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(pattern)} spans more files than GitHub lists. Name a narrower folder.`);
    const fitsGlob = picomatch__WEBPACK_IMPORTED_MODULE_1___default()([pattern, `${pattern}/**`]);
    // A name such as base (1).csv only looks like a glob.
    const matches = (name) => `${name}/`.startsWith(`${pattern}/`) || fitsGlob(name);
    return files
        .filter(({ type }) => type === 'blob')
        .map((item) => ({ path: [...folders, item.path].join('/'), sha: item.sha }))
        .filter((file) => matches(file.path));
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
