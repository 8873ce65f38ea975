export const id = 916;
export const ids = [916];
export const modules = {

/***/ 6916:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openParquet: () => (/* binding */ openParquet)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./node_modules/hyparquet/src/metadata.js + 1 modules
var src_metadata = __webpack_require__(6367);
// EXTERNAL MODULE: ./src/read/limits.ts
var limits = __webpack_require__(5826);
// EXTERNAL MODULE: ./src/read/formats/source.ts
var formats_source = __webpack_require__(4414);
// EXTERNAL MODULE: ./src/read/formats/table.ts
var table = __webpack_require__(9559);
;// CONCATENATED MODULE: ./src/read/formats/parquet-codecs.ts
/** Native code is much quicker than the library's JavaScript. Node 20 lacks zstd. */
const IN_NODE = { GZIP: 'gunzipSync', BROTLI: 'brotliDecompressSync', ZSTD: 'zstdDecompressSync' };
async function fromNode(name) {
    const decompress = (await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 8522, 23)))[name];
    return decompress && ((packed, size) => decompress(packed, { chunkSize: size + 64, maxOutputLength: size + 1 }));
}
async function load(codec) {
    if (codec === 'UNCOMPRESSED')
        return undefined;
    if (codec === 'SNAPPY')
        return (await __webpack_require__.e(/* import() */ 128).then(__webpack_require__.bind(__webpack_require__, 6128))).snappyUncompressor();
    const native = codec in IN_NODE ? await fromNode(IN_NODE[codec]) : undefined;
    return native ?? (await __webpack_require__.e(/* import() */ 418).then(__webpack_require__.bind(__webpack_require__, 3418))).compressors[codec];
}
async function codecsFor({ row_groups: groups }) {
    const used = new Set(groups.flatMap(({ columns }) => columns.flatMap((chunk) => chunk.meta_data?.codec ?? [])));
    const codecs = {};
    for (const codec of used) {
        const decompress = await load(codec);
        // A column of nulls has an empty dictionary, which the LZ4 library takes for damage.
        if (decompress)
            codecs[codec] = (packed, size) => (size === 0 ? new Uint8Array() : decompress(packed, size));
    }
    return codecs;
}

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./node_modules/hyparquet/src/column.js
var src_column = __webpack_require__(6167);
// EXTERNAL MODULE: ./node_modules/hyparquet/src/convert.js + 1 modules
var convert = __webpack_require__(9234);
// EXTERNAL MODULE: ./node_modules/hyparquet/src/datapage.js + 4 modules
var datapage = __webpack_require__(3002);
// EXTERNAL MODULE: ./src/read/formats/byte-cells.ts
var byte_cells = __webpack_require__(7129);
;// CONCATENATED MODULE: ./src/read/formats/parquet-values.ts

/** As a Date is written, with the digits past the millisecond if there are any. */
function timestampText(nanoseconds) {
    const rest = ((nanoseconds % 1000000n) + 1000000n) % 1000000n;
    const date = new Date(Number((nanoseconds - rest) / 1000000n));
    if (Number.isNaN(date.getTime()))
        return String(nanoseconds);
    return date.toISOString().replace('Z', `${String(rest).padStart(6, '0').replace(/0+$/, '')}Z`);
}
const PARSERS = {
    ...convert/* DEFAULT_PARSERS */.Rc,
    timestampFromMicroseconds: (microseconds) => timestampText(microseconds * 1000n),
    timestampFromNanoseconds: timestampText,
};
function decimalText(cell, scale) {
    if (cell === null || cell === undefined)
        return null;
    const unscaled = cell instanceof Uint8Array
        ? BigInt.asIntN(8 * cell.length, BigInt(`0x0${Buffer.from(cell).toString('hex')}`))
        : BigInt(cell);
    const digits = String(unscaled < 0n ? -unscaled : unscaled).padStart(scale + 1, '0');
    const point = digits.length - scale;
    const fraction = digits.slice(point).replace(/0+$/, '');
    return `${unscaled < 0n ? '-' : ''}${digits.slice(0, point)}${fraction && `.${fraction}`}`;
}
/** Hides from the library that a column holds decimals, and returns what turns its raw cells into text. */
function takeOverDecimals(element) {
    if (element.converted_type !== 'DECIMAL' && element.logical_type?.type !== 'DECIMAL')
        return (cells) => cells;
    const scale = element.logical_type?.type === 'DECIMAL' ? element.logical_type.scale : (element.scale ?? 0);
    if (scale < 0 || scale > 1000)
        throw new Error('a decimal has no usable scale');
    element.converted_type = element.logical_type = undefined;
    return (cells) => Array.from(cells, (cell) => decimalText(cell, scale));
}

;// CONCATENATED MODULE: ./src/read/formats/parquet-pages.ts
// One column of one row group, a page at a time. Decoded whole, its million live cells would stall the garbage collector.






/** Well below what one string can hold. */
const LONGEST_TEXT = 1 << 26;
/** So few cells are likely a dictionary of labels, which are compared faster as strings of their own than as slices. */
const FEW_CELLS = 2000;
const decoder = new TextDecoder('utf-8', { fatal: true });
function holdsText({ type, converted_type: older, logical_type: newer }) {
    return type === 'BYTE_ARRAY' && (older === 'UTF8' || newer?.type === 'STRING');
}
/** `ascii` is the text of `buffer` from `start` on, and slicing it is far quicker than a call to the decoder. */
function decodeCells(cells, ascii, buffer, start) {
    for (let row = 0; row < cells.length; row++) {
        const cell = cells[row];
        if (cell === null)
            continue;
        const from = cell.byteOffset - start;
        const to = from + cell.length;
        cells[row] =
            cell.buffer === buffer && from >= 0 && to <= ascii.length ? ascii.slice(from, to) : decoder.decode(cell);
    }
}
/** Turns a page of bytes into text, in place. A page that was looked up in a dictionary is text already. */
function decodePage(cells) {
    const first = cells.find((cell) => cell !== null);
    if (typeof first !== 'object')
        return cells;
    const { buffer, byteOffset: start } = first;
    const last = cells.findLast((cell) => cell !== null);
    const size = last.buffer === buffer ? last.byteOffset + last.length - start : 0;
    const bytes = Buffer.from(buffer, start, cells.length > FEW_CELLS && size > 0 && size < LONGEST_TEXT ? size : 0);
    decodeCells(cells, (0,external_node_buffer_.isAscii)(bytes) ? bytes.toString('latin1') : '', buffer, start);
    return cells;
}
/** `schemaPath` leads from the root to a column that is neither nested nor repeated. Its first `skipped` rows are left out. */
function* pagesIn(chunk, { type, codec, path_in_schema: pathInSchema }, schemaPath, compressors, { skipped, isId }) {
    const { element } = schemaPath.at(-1);
    const isText = holdsText(element);
    // Told of no type but bytes, the library leaves the decoding to us.
    const typed = { element: isText ? { name: element.name, type } : element, utf8: false };
    const column = { type, codec, pathInSchema, schemaPath, parsers: PARSERS, compressors, ...typed };
    const reader = { view: new DataView(chunk.buffer, chunk.byteOffset, chunk.length), offset: 0 };
    const decode = (from, header, lookup) => {
        const { data = [] } = (0,src_column/* readPage */.SP)(from, header, column, lookup, 0);
        // The memory past the chunk's end may hold an earlier one.
        if (from.offset > chunk.length)
            throw new Error('a page runs past its column');
        return isText ? decodePage(data) : data;
    };
    const asBytes = ({ offset }, header) => {
        if (!isId || !isText || header.data_page_header?.encoding !== 'PLAIN')
            return undefined;
        const packed = chunk.subarray(offset, offset + header.compressed_page_size);
        const page = (0,datapage/* decompressPage */.tC)(packed, header.uncompressed_page_size, codec, compressors);
        // Which rows are null comes first. With any such row, the count of values does not fit.
        const levels = element.repetition_type === 'REQUIRED' ? 0 : 4 + new DataView(page.buffer, page.byteOffset).getUint32(0, true);
        return (0,byte_cells/* byteCellsOf */.r)(page.subarray(levels), header.data_page_header.num_values);
    };
    // Writers give a large dictionary up after a few pages, so the later ones need not decode it.
    let dictionary;
    for (let left = skipped; reader.offset < chunk.byteLength;) {
        const header = (0,src_column/* parquetHeader */.wK)(reader);
        const { num_values: rows = 0, encoding = '' } = header.data_page_header ?? header.data_page_header_v2 ?? {};
        const start = { ...reader };
        if (!(header.compressed_page_size >= 0))
            throw new Error('a page has no size');
        reader.offset += header.compressed_page_size;
        if (header.type === 'DICTIONARY_PAGE') {
            let cells;
            dictionary = () => (cells ??= (0,convert/* convert */.C6)(decode(start, header), column));
        }
        else if (rows > left) {
            const cells = asBytes(start, header) ?? decode(start, header, encoding.endsWith('_DICTIONARY') ? dictionary?.() : undefined);
            yield left > 0 ? cells.slice(left) : cells;
        }
        left = Math.max(0, left - rows);
    }
}

;// CONCATENATED MODULE: ./src/read/formats/parquet-column.ts


/** Structs and lists are put together from several chunks, which the library does for a whole group at once. */
async function nestedPages(place, column) {
    const { file, metadata, compressors, rowStart, rowEnd, skipped } = place;
    const { parquetRead } = await __webpack_require__.e(/* import() */ 992).then(__webpack_require__.bind(__webpack_require__, 7992));
    const pages = [];
    await parquetRead({
        file,
        metadata,
        rowStart,
        rowEnd,
        compressors,
        parsers: PARSERS,
        utf8: false,
        columns: [column],
        onChunk: ({ columnData }) => pages.push(columnData),
    });
    let left = skipped;
    return pages.map((page) => {
        const passed = Math.min(left, page.length);
        left -= passed;
        return passed > 0 ? page.slice(passed) : page;
    });
}
async function pagesOf(place, column, isId) {
    const { readChunk, compressors, schema, group, skipped } = place;
    const field = schema.children.find(({ element }) => element.name === column);
    if (field.children.length > 0 || field.element.repetition_type === 'REPEATED')
        return (await nestedPages(place, column)).values();
    const chunk = group.columns.find((item) => !item.file_path && item.meta_data?.path_in_schema[0] === column)?.meta_data;
    if (!chunk)
        throw new Error('a column is not in the file');
    // Some writers give zero for a dictionary that is not there.
    const start = Number(chunk.dictionary_page_offset ?? 0) || Number(chunk.data_page_offset);
    return pagesIn(readChunk(column, start, Number(chunk.total_compressed_size)), chunk, [schema, field], compressors, {
        skipped,
        isId,
    });
}
async function openColumn(place, column, isId) {
    const pages = await pagesOf(place, column, isId);
    let page = [];
    let used = 0;
    return {
        available() {
            while (used === page.length) {
                // A long array is collected late, and would keep its cells alive until then.
                if (Array.isArray(page))
                    page.length = used = 0;
                const next = pages.next();
                if (next.done)
                    return 0;
                [page, used] = [next.value, 0];
            }
            return page.length - used;
        },
        take: (rows) => page.slice(used, (used += rows)),
    };
}

// EXTERNAL MODULE: ./src/read/formats/spool.ts
var spool = __webpack_require__(1744);
;// CONCATENATED MODULE: ./src/read/formats/parquet.ts









const ROWS_A_BATCH = 4096;
/** A page that two ranges share is decoded twice, so a group is cut into few pieces. */
const ROWS_A_PIECE = 1 << 18;
function accessTo(descriptor) {
    const { size: byteLength } = (0,external_node_fs_.fstatSync)(descriptor);
    const read = (start, size, spare) => {
        if (start < 0 || start + size > byteLength)
            throw new Error('it points past its own end');
        const bytes = spare && spare.byteLength >= size ? new Uint8Array(spare, 0, size) : new Uint8Array(size);
        (0,external_node_fs_.readSync)(descriptor, bytes, 0, size, start);
        return bytes;
    };
    // Chunks take megabytes, and would pile up long before they were collected.
    const spares = new Map();
    return {
        file: { byteLength, slice: (start, end = byteLength) => read(start, end - start).buffer },
        release: spares.clear.bind(spares),
        readChunk(column, start, size) {
            const bytes = read(start, size, spares.get(column));
            spares.set(column, bytes.buffer);
            return bytes;
        },
    };
}
/** The fields of a struct are columns of their own. A list or a map is one. */
function fieldsIn(node) {
    const { children, element, path } = node;
    const isStruct = children.length > 0 && element.converted_type === undefined && element.logical_type === undefined;
    return isStruct || path.length === 0 ? children.flatMap(fieldsIn) : [node];
}
/** A list of float32 too. */
function isSingle({ element, children }) {
    return element.type === 'FLOAT' || (children.length === 1 && isSingle(children[0]));
}
function isNumeric({ element }) {
    return /^(FLOAT|DOUBLE|INT)/.test(element.type ?? '') && element.repetition_type !== 'REPEATED';
}
/** The first and last row of a range. It ends with a group, or with one of the equal pieces of a large group. */
function rowsOf({ row_groups: groups }, { from, to, count }) {
    const ends = [0];
    for (const group of groups) {
        const [start, rows] = [ends.at(-1), Number(group.num_rows)];
        const pieces = Math.ceil(Math.min(rows, limits/* LIMITS */.b1.lines) / ROWS_A_PIECE);
        for (let piece = 1; piece <= pieces; piece++)
            ends.push(start + Math.round((rows * piece) / pieces));
    }
    const rowAt = (index) => ends[Math.round(((ends.length - 1) * index) / count)];
    return [rowAt(from), rowAt(to)];
}
async function tableOf(name, descriptor) {
    const access = accessTo(descriptor);
    const metadata = await (0,src_metadata/* parquetMetadataAsync */.Ei)(access.file);
    (0,limits/* checkLineCount */._m)(name, Number(metadata.num_rows));
    const schema = (0,src_metadata/* parquetSchema */.YR)(metadata);
    const fields = fieldsIn(schema);
    const paths = fields.map(({ path }) => path);
    const converters = fields.map(({ element }) => takeOverDecimals(element));
    const opened = { ...access, metadata, schema, compressors: await codecsFor(metadata) };
    async function* batches(wanted, id, from = 0, to = Infinity) {
        const picked = wanted.map((position) => paths[position]);
        const columns = [...new Set(picked.map(([column]) => column))];
        const slots = new Map(columns.map((column, slot) => [column, slot]));
        let rowEnd = 0;
        try {
            for (const group of metadata.row_groups) {
                const rowStart = rowEnd;
                (0,limits/* checkLineCount */._m)(name, (rowEnd += Number(group.num_rows)));
                const [first, end] = [Math.max(from, rowStart), Math.min(to, rowEnd)];
                if (first >= end)
                    continue;
                const place = { ...opened, group, rowStart, rowEnd, skipped: first - rowStart };
                const cursors = [];
                for (const column of columns)
                    cursors.push(await openColumn(place, column, column === paths[id]?.[0]));
                for (let row = first; row < end;) {
                    const rows = Math.min(ROWS_A_BATCH, end - row, ...cursors.map((cursor) => cursor.available()));
                    if (rows <= 0)
                        throw new Error('a column is short of rows');
                    const cells = cursors.map((cursor) => cursor.take(rows));
                    yield {
                        cells: picked.map(([column, ...inner], at) => converters[wanted[at]]((0,table/* pluck */.Ey)(cells[slots.get(column)], inner))),
                        lines: row + 1,
                    };
                    row += rows;
                }
            }
        }
        catch (error) {
            throw (0,formats_source/* damaged */.qM)(name, 'Parquet', error);
        }
    }
    return {
        name,
        unit: 'row',
        columns: paths.map((path) => path.join('.')),
        singlePrecision: [...fields.keys()].filter((position) => isSingle(fields[position])),
        numeric: [...fields.keys()].filter((position) => isNumeric(fields[position])),
        isEmpty: metadata.row_groups.every((group) => Number(group.num_rows) === 0),
        async preview(wanted) {
            // One column at a time, so that hundreds of them are never in memory together.
            const cells = [];
            for (const position of wanted) {
                const { value } = (await batches([position]).next());
                cells.push(value.cells[0]);
                access.release();
            }
            return { cells, lines: 1 };
        },
        batches,
        // Rows have their true numbers in any range.
        range: (range) => ({ batches: (wanted, id) => batches(wanted, id, ...rowsOf(metadata, range)), lines: () => 0 }),
        measure: () => Promise.resolve(Number(metadata.num_rows)),
    };
}
function openParquet(source) {
    return (0,spool/* onDisk */.F)(source, async function* (file) {
        const descriptor = (0,external_node_fs_.openSync)(file, 'r');
        try {
            const table = await tableOf(source.name, descriptor);
            yield source.path === undefined ? { ...table, range: undefined } : table;
        }
        catch (error) {
            throw (0,formats_source/* damaged */.qM)(source.name, 'Parquet', error);
        }
        finally {
            (0,external_node_fs_.closeSync)(descriptor);
        }
    });
}


/***/ }),

/***/ 1744:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ onDisk)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);



/** Gives formats that are read from the end a file on disk, which is temporary if the source is a stream. */
async function* onDisk(source, read) {
    if (source.path !== undefined) {
        yield* read(source.path);
        return;
    }
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)(node_path__WEBPACK_IMPORTED_MODULE_2___default().join((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'f1-gate-'));
    try {
        const file = node_path__WEBPACK_IMPORTED_MODULE_2___default().join(folder, 'unpacked');
        const { writeFile } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 1455, 23));
        await writeFile(file, source.chunks);
        yield* read(file);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true, force: true });
    }
}


/***/ })

};
