export const id = 410;
export const ids = [410];
export const modules = {

/***/ 744:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ onDisk)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(760);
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
        const { writeFile } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 455, 23));
        await writeFile(file, source.chunks);
        yield* read(file);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true, force: true });
    }
}


/***/ }),

/***/ 410:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openZip: () => (/* binding */ openZip),
  zipEntries: () => (/* binding */ zipEntries)
});

// EXTERNAL MODULE: ./node_modules/yauzl/index.js
var yauzl = __webpack_require__(663);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(24);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(916);
// EXTERNAL MODULE: ./src/prose.ts
var prose = __webpack_require__(544);
;// CONCATENATED MODULE: ./src/read/files.ts




const DATA_FILE = /^[^.]*$|\.(csv|tsv|tab|psv|txt|dat|jsonl?|ndjson|parquet|pq|gz|zip|snapshot)$/i;
/** Spark's _SUCCESS and .crc files, __MACOSX, .DS_Store and the like. */
function isBookkeeping(relative) {
    return /(^|\/)[._](?![./])|\.crc$/.test(relative);
}
/** So that part-2 comes before part-10, on every machine. */
function inNaturalOrder(names) {
    const key = (name) => name.replace(/\d+/g, (digits) => digits.padStart(20, '0'));
    return names.toSorted((a, b) => (key(a) + a < key(b) + b ? -1 : 1));
}
/** The data files among the contents of a folder or archive, in order. Says in `notes` what it passed over. */
function dataFilesAmong(contents, container, notes) {
    const visible = inNaturalOrder(contents.filter((name) => !isBookkeeping(name)));
    const isData = (name) => DATA_FILE.test(external_node_path_default().posix.basename(name));
    const others = visible.filter((name) => !isData(name));
    if (others.length > 0)
        notes.push(`Passed over in ${(0,prose/* quote */.hD)(container)}, as no data files: ${(0,prose/* quoteAll */._R)(others, 5)}.`);
    return visible.filter(isData);
}
function withSlashes(name) {
    return name.replaceAll(path.sep, '/');
}
async function expand(pattern, root, notes) {
    const target = path.resolve(root, pattern);
    const stats = statSync(target, { throwIfNoEntry: false });
    if (stats?.isDirectory()) {
        const contents = readdirSync(target, { recursive: true, encoding: 'utf8' })
            .filter((name) => statSync(path.join(target, name)).isFile())
            .map(withSlashes);
        return dataFilesAmong(contents, pattern, notes).map((name) => path.posix.join(withSlashes(pattern), name));
    }
    if (stats)
        return [pattern];
    const { glob } = await __webpack_require__.e(/* import() */ 382).then(__webpack_require__.bind(__webpack_require__, 382));
    const options = { cwd: root, onlyFiles: false, expandDirectories: false, absolute: path.isAbsolute(pattern) };
    const matches = (await glob(withSlashes(pattern), options)).filter((name) => !name.endsWith('/_SUCCESS'));
    const expanded = await Promise.all(inNaturalOrder(matches).map((name) => expand(name, root, notes)));
    return expanded.flat();
}
function describe(name, root) {
    const file = path.resolve(root.path, name);
    const stats = statSync(file);
    return {
        name: root.prefix + name,
        path: file,
        size: stats.size,
        content: stats.isFIFO() ? readFileSync(file) : undefined,
    };
}
/** The files that paths, globs and folders stand for, each once. Every pattern must find something. */
async function findFiles(setting, patterns, roots = [{ path: '.', prefix: '' }]) {
    if (patterns.length === 0)
        throw new UserError(`\`${setting}\` is not set. Name a file, such as \`predictions.csv\`.`);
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
            throw new UserError(`\`${setting}\` names ${quote(pattern)}, but ${messageOf(error)}. Check the path, and that the step which writes it ran.`);
        }
    }
    return { files: [...files.values()], notes };
}

// EXTERNAL MODULE: ./src/read/limits.ts
var limits = __webpack_require__(826);
// EXTERNAL MODULE: ./src/read/formats/source.ts
var source = __webpack_require__(414);
// EXTERNAL MODULE: ./src/read/formats/spool.ts
var spool = __webpack_require__(744);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(522);
;// CONCATENATED MODULE: ./src/read/formats/zip.ts






/** yauzl refuses an entry that outgrows its stated size, but leaves the checksum to its caller. */
async function* contentOf(zip, entry, name) {
    try {
        let checksum = 0;
        for await (const chunk of (await zip.openReadStreamPromise(entry))) {
            checksum = (0,external_node_zlib_.crc32)(chunk, checksum);
            yield chunk;
        }
        if (checksum !== entry.crc32)
            throw new Error('wrong checksum');
    }
    catch (error) {
        throw (0,source/* damaged */.qM)(name, 'zip', error);
    }
}
/** The files of an archive that `choose` picks, under their own names. yauzl refuses names that lead outside. */
async function* zipEntries(file, name, choose) {
    let zip;
    try {
        zip = await yauzl.openPromise(file, { autoClose: false });
        const entries = new Map();
        let size = 0;
        for await (const entry of zip.eachEntry()) {
            (0,limits/* checkUnpackedSize */.V2)(name, (size += entry.uncompressedSize));
            if (entries.has(entry.fileName))
                throw new Error(`it holds ${entry.fileName} twice`);
            if (!entry.fileName.endsWith('/'))
                entries.set(entry.fileName, entry);
        }
        for (const chosen of choose([...entries.keys()]))
            yield { name: chosen, chunks: contentOf(zip, entries.get(chosen), name) };
    }
    catch (error) {
        throw (0,source/* damaged */.qM)(name, 'zip', error);
    }
    finally {
        zip?.close();
    }
}
async function* openZip(source, { notes }) {
    const choose = (names) => names.length === 1 ? names : dataFilesAmong(names, source.name, notes);
    for await (const entry of (0,spool/* onDisk */.F)(source, (file) => zipEntries(file, source.name, choose))) {
        yield { ...entry, name: `${source.name}/${entry.name}` };
    }
}


/***/ })

};
