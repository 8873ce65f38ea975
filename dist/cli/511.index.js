export const id = 511;
export const ids = [511];
export const modules = {

/***/ 4511:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openParquet: () => (/* binding */ openParquet)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: ./node_modules/hyparquet/src/metadata.js + 1 modules
var src_metadata = __webpack_require__(6367);
// EXTERNAL MODULE: ./src/read/limits.ts
var limits = __webpack_require__(5826);
// EXTERNAL MODULE: ./src/read/formats/source.ts
var formats_source = __webpack_require__(4414);
// EXTERNAL MODULE: ./src/read/formats/table.ts
var table = __webpack_require__(9559);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./node_modules/hyparquet/src/read.js + 17 modules
var read = __webpack_require__(2123);
// EXTERNAL MODULE: ./node_modules/hyparquet-compressors/src/index.js + 16 modules
var src = __webpack_require__(138);
// EXTERNAL MODULE: ./src/typed-arrays.ts
var typed_arrays = __webpack_require__(8446);
;// CONCATENATED MODULE: ./src/read/formats/parquet-column.ts





const decoder = new TextDecoder('utf-8', { fatal: true });
/**
 * A row group is decoded whole, and a million live strings stall the garbage collector.
 * So past the few that labels need, strings wait here as bytes, and their cells hold a number until they are taken.
 */
class StringPool {
    decoded = 0;
    count = 0;
    bytes = new Uint8Array(0);
    ends = new Int32Array(1);
    ascii;
    add = (cell) => {
        if (!cell)
            return undefined;
        if (this.decoded++ < limits/* LIMITS */.b1.classes)
            return decoder.decode(cell);
        const start = this.ends[this.count];
        const bytes = (this.bytes = (0,typed_arrays/* withRoom */.Eo)(this.bytes, start + cell.length));
        for (let at = 0; at < cell.length; at++)
            bytes[start + at] = cell[at];
        this.ends = (0,typed_arrays/* withRoom */.Eo)(this.ends, this.count + 2);
        this.ends[this.count + 1] = start + cell.length;
        return this.count++;
    };
    resolve(cells) {
        if (this.count === 0)
            return cells;
        const { bytes, ends } = this;
        if (this.ascii === undefined)
            this.ascii = (0,external_node_buffer_.isAscii)(bytes) ? decoder.decode(bytes.subarray(0, ends[this.count])) : null;
        const { ascii } = this;
        return cells.map((cell) => {
            if (typeof cell !== 'number')
                return cell;
            return ascii === null
                ? decoder.decode(bytes.subarray(ends[cell], ends[cell + 1]))
                : ascii.slice(ends[cell], ends[cell + 1]);
        });
    }
}
async function openColumn(group, column, isFlat) {
    const pool = new StringPool();
    const pages = [];
    await (0,read/* parquetRead */.bA)({
        ...group,
        compressors: src/* compressors */.Vm,
        columns: [column],
        // In a nested column, a number could be a field of its own.
        parsers: isFlat ? { stringFromBytes: pool.add } : {},
        onChunk: ({ columnData }) => columnData.length > 0 && pages.push(columnData),
    });
    let used = 0;
    return {
        available: () => (pages[0]?.length ?? 0) - used,
        take(rows) {
            const cells = pool.resolve(pages[0].slice(used, (used += rows)));
            if (used === pages[0].length) {
                pages.shift();
                used = 0;
            }
            return cells;
        },
    };
}

// EXTERNAL MODULE: ./src/read/formats/spool.ts
var spool = __webpack_require__(1744);
;// CONCATENATED MODULE: ./src/read/formats/parquet.ts







const ROWS_A_BATCH = 4096;
async function bufferOf(handle) {
    const { size } = await handle.stat();
    return {
        byteLength: size,
        async slice(start, end = size) {
            if (start < 0 || end > size)
                throw new Error('it points past its own end');
            const bytes = new Uint8Array(end - start);
            await handle.read(bytes, 0, bytes.length, start);
            return bytes.buffer;
        },
    };
}
/** The fields of a struct are columns of their own. A list or a map is one. */
function pathsIn({ children, element, path }) {
    const isStruct = children.length > 0 && element.converted_type === undefined && element.logical_type === undefined;
    return isStruct || path.length === 0 ? children.flatMap(pathsIn) : [path];
}
async function tableOf(name, handle) {
    const file = await bufferOf(handle);
    const metadata = await (0,src_metadata/* parquetMetadataAsync */.Ei)(file);
    (0,limits/* checkLineCount */._m)(name, Number(metadata.num_rows));
    const schema = (0,src_metadata/* parquetSchema */.YR)(metadata);
    const paths = pathsIn(schema);
    const isFlat = (column) => schema.children.some(({ element, children }) => element.name === column && children.length === 0);
    async function* batches(wanted) {
        const picked = wanted.map((position) => paths[position]);
        const columns = [...new Set(picked.map(([column]) => column))];
        let rowStart = 0;
        try {
            for (const group of metadata.row_groups) {
                const rowEnd = rowStart + Number(group.num_rows);
                (0,limits/* checkLineCount */._m)(name, rowEnd);
                const cursors = [];
                for (const column of columns)
                    cursors.push(await openColumn({ file, metadata, rowStart, rowEnd }, column, isFlat(column)));
                while (rowStart < rowEnd) {
                    const rows = Math.min(ROWS_A_BATCH, rowEnd - rowStart, ...cursors.map((cursor) => cursor.available()));
                    if (rows <= 0)
                        throw new Error('a column is short of rows');
                    const cells = cursors.map((cursor) => cursor.take(rows));
                    yield {
                        cells: picked.map(([column, ...fields]) => (0,table/* pluck */.Ey)(cells[columns.indexOf(column)], fields)),
                        lines: rowStart + 1,
                    };
                    rowStart += rows;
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
        batches,
        measure: () => Promise.resolve(Number(metadata.num_rows)),
    };
}
function openParquet(source) {
    return (0,spool/* onDisk */.F)(source, async function* (file) {
        const handle = await (0,promises_.open)(file);
        try {
            yield await tableOf(source.name, handle);
        }
        catch (error) {
            throw (0,formats_source/* damaged */.qM)(source.name, 'Parquet', error);
        }
        finally {
            await handle.close();
        }
    });
}


/***/ }),

/***/ 1744:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ onDisk)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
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
    const folder = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_2___default().join((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'f1-gate-'));
    try {
        const file = node_path__WEBPACK_IMPORTED_MODULE_2___default().join(folder, 'unpacked');
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(file, source.chunks);
        yield* read(file);
    }
    finally {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(folder, { recursive: true, force: true });
    }
}


/***/ })

};
