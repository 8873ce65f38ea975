export const id = 352;
export const ids = [352];
export const modules = {

/***/ 1744:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ onDisk)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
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
        const { writeFile } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 51455, 23));
        await writeFile(file, source.chunks);
        yield* read(file);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true, force: true });
    }
}


/***/ }),

/***/ 71352:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   filesInZip: () => (/* binding */ filesInZip),
/* harmony export */   openZip: () => (/* binding */ openZip),
/* harmony export */   zipEntries: () => (/* binding */ zipEntries)
/* harmony export */ });
/* harmony import */ var yauzl__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20663);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21119);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95826);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14414);
/* harmony import */ var _unread_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31888);
/* harmony import */ var _spool_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1744);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_6___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_6__);







/** yauzl refuses an entry that outgrows its stated size, but leaves the checksum to its caller. */
async function* contentOf(zip, entry, name) {
    try {
        let checksum = 0;
        for await (const chunk of (await zip.openReadStreamPromise(entry))) {
            checksum = (0,node_zlib__WEBPACK_IMPORTED_MODULE_6__.crc32)(chunk, checksum);
            yield chunk;
        }
        if (checksum !== entry.crc32)
            throw new Error('wrong checksum');
    }
    catch (error) {
        throw (0,_source_js__WEBPACK_IMPORTED_MODULE_3__/* .damaged */ .qM)(name, 'zip', error);
    }
}
/** The files of an archive that `choose` picks, under their own names. yauzl refuses names that lead outside. */
async function* zipEntries(file, name, choose) {
    let zip;
    try {
        zip = await yauzl__WEBPACK_IMPORTED_MODULE_0__.openPromise(file, { autoClose: false });
        const entries = new Map();
        let size = 0;
        for await (const entry of zip.eachEntry()) {
            (0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .checkUnpackedSize */ .V2)(name, (size += entry.uncompressedSize));
            if (entries.has(entry.fileName))
                throw new Error(`it holds ${entry.fileName} twice`);
            if (!entry.fileName.endsWith('/'))
                entries.set(entry.fileName, entry);
        }
        for (const chosen of choose([...entries.keys()]))
            yield { name: chosen, chunks: contentOf(zip, entries.get(chosen), name) };
    }
    catch (error) {
        throw (0,_source_js__WEBPACK_IMPORTED_MODULE_3__/* .damaged */ .qM)(name, 'zip', error);
    }
    finally {
        zip?.close();
    }
}
async function namesIn(file, name) {
    let all = [];
    await zipEntries(file, name, (names) => {
        all = names;
        return [];
    }).next();
    return all;
}
const isWorkbook = (names) => names.includes('xl/workbook.xml');
const isArrays = (names) => names.length > 0 && names.every((entry) => entry.endsWith('.npy'));
async function* dataFilesIn(file, name, names, notes) {
    const chosen = names.length === 1 ? names : (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .dataFilesAmong */ .Ce)(names, name, notes);
    for await (const entry of zipEntries(file, name, () => chosen))
        yield { ...entry, name: `${name}/${entry.name}` };
}
/** Excel's and NumPy's files are zips too. */
async function* contentsOf(file, name, notes) {
    const names = await namesIn(file, name);
    const entries = zipEntries(file, name, () => names);
    (0,_unread_js__WEBPACK_IMPORTED_MODULE_4__/* .refuseUnreadZip */ .xg)(name, names);
    if (isWorkbook(names)) {
        yield await (await Promise.all(/* import() */[__webpack_require__.e(865), __webpack_require__.e(572)]).then(__webpack_require__.bind(__webpack_require__, 45572))).sheetOf(name, file, entries, notes);
    }
    else if (isArrays(names)) {
        yield await (await __webpack_require__.e(/* import() */ 678).then(__webpack_require__.bind(__webpack_require__, 20297))).tableOfArrays(name, entries);
    }
    else {
        yield* dataFilesIn(file, name, names, notes);
    }
}
/** The data files of an archive. A workbook or a set of arrays is one table, so it has none, and is not unpacked. */
function filesInZip(source) {
    return (0,_spool_js__WEBPACK_IMPORTED_MODULE_5__/* .onDisk */ .F)(source, async function* (file) {
        const names = await namesIn(file, source.name);
        (0,_unread_js__WEBPACK_IMPORTED_MODULE_4__/* .refuseUnreadZip */ .xg)(source.name, names);
        if (!isWorkbook(names) && !isArrays(names))
            yield* dataFilesIn(file, source.name, names, []);
    });
}
function openZip(source, { notes }) {
    return (0,_spool_js__WEBPACK_IMPORTED_MODULE_5__/* .onDisk */ .F)(source, (file) => contentsOf(file, source.name, notes));
}


/***/ })

};
