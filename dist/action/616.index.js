export const id = 616;
export const ids = [616,352];
export const modules = {

/***/ 4616:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ downloadArtifact),
/* harmony export */   n: () => (/* binding */ findArtifacts),
/* harmony export */   unpackArtifacts: () => (/* binding */ unpackArtifacts)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_9___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_9__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3916);
/* harmony import */ var _prose_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1544);
/* harmony import */ var _read_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1119);
/* harmony import */ var _read_formats_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(775);
/* harmony import */ var _read_formats_zip_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1352);
/* harmony import */ var _read_limits_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5826);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8773);










const DOWNLOAD_ATTEMPTS = 3;
const DOWNLOAD_TIMEOUT_MS = 30 * 60_000;
function expired(name) {
    return new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`The artifact ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_8__/* .quote */ .hD)(name)} has expired. Re-run all jobs to make it again.`);
}
/** The artifacts of a run that have a name or fit a pattern. Never none. */
async function findArtifacts({ rest, repo, paginate }, runId, pattern) {
    const all = await paginate(rest.actions.listWorkflowRunArtifacts, { ...repo, run_id: runId, per_page: 100 });
    // A partial re-run leaves two of one name, and ids are not in time order.
    const newest = new Map(all
        .sort((a, b) => Date.parse(a.created_at ?? '') - Date.parse(b.created_at ?? ''))
        .map((item) => [item.name, item]));
    const names = newest.has(pattern)
        ? [pattern]
        : [...newest.keys()].filter((name) => picomatch__WEBPACK_IMPORTED_MODULE_9___default().isMatch(name, pattern, { dot: true }));
    if (names.length === 0) {
        const others = newest.size > 0 ? `It has ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_8__/* .quoteAll */ ._R)([...newest.keys()])}.` : 'It has none at all.';
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`The run has no artifact ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_8__/* .quote */ .hD)(pattern)}. ${others} Check that the job which uploads it ran and succeeded.`);
    }
    const artifacts = (0,_read_files_js__WEBPACK_IMPORTED_MODULE_3__/* .inNaturalOrder */ .LB)(names).map((name) => newest.get(name));
    const gone = artifacts.find((artifact) => artifact.expired);
    if (gone)
        throw expired(gone.name);
    return artifacts;
}
async function downloadArtifact({ rest, repo }, { id, name, size_in_bytes: size }, file) {
    (0,_read_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .checkUnpackedSize */ .V2)(name, size);
    for (let attempt = 1;; attempt++) {
        try {
            const request = { parseSuccessResponseBody: false, timeout: DOWNLOAD_TIMEOUT_MS };
            const { data } = await rest.actions.downloadArtifact({
                ...repo,
                artifact_id: id,
                archive_format: 'zip',
                request,
            });
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(file, data);
            return;
        }
        catch (error) {
            if ((0,_api_js__WEBPACK_IMPORTED_MODULE_7__/* .hasStatus */ .Ro)(error, 410))
                throw expired(name);
            if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo)
                throw error;
            if (attempt === DOWNLOAD_ATTEMPTS)
                throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`The download of the artifact ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_8__/* .quote */ .hD)(name)} broke off: ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_8__/* .quote */ .hD)((0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error))}. Re-run the job.`);
            await (0,_api_js__WEBPACK_IMPORTED_MODULE_7__/* .backOff */ .fu)(attempt);
        }
    }
}
async function isZip(file) {
    const handle = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.open)(file);
    const { buffer } = await handle.read(Buffer.alloc(4)).finally(() => handle.close());
    return _read_formats_index_js__WEBPACK_IMPORTED_MODULE_4__/* .ZIP_SIGNATURES */ .s.includes(buffer.toString('latin1'));
}
/** Unpacks each artifact into a folder of its own below `scratch`. */
async function unpackArtifacts(api, runId, pattern, scratch) {
    const roots = [];
    for (const artifact of await findArtifacts(api, runId, pattern)) {
        const folder = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(scratch, `artifact-${roots.length}`);
        const download = `${folder}.download`;
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(folder);
        await downloadArtifact(api, artifact, download);
        if (await isZip(download)) {
            for await (const { name, chunks } of (0,_read_formats_zip_js__WEBPACK_IMPORTED_MODULE_5__.zipEntries)(download, artifact.name, (names) => names)) {
                await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, name)), { recursive: true });
                await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, name), chunks);
            }
        }
        else {
            // Uploaded with `archive: false`: the artifact is one file, and bears its name.
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rename)(download, node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(artifact.name)));
        }
        roots.push({ path: folder, prefix: `${artifact.name}/` });
    }
    return roots;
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


/***/ }),

/***/ 1352:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openZip: () => (/* binding */ openZip),
/* harmony export */   zipEntries: () => (/* binding */ zipEntries)
/* harmony export */ });
/* harmony import */ var yauzl__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(663);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1119);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5826);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4414);
/* harmony import */ var _spool_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1744);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_5__);






/** yauzl refuses an entry that outgrows its stated size, but leaves the checksum to its caller. */
async function* contentOf(zip, entry, name) {
    try {
        let checksum = 0;
        for await (const chunk of (await zip.openReadStreamPromise(entry))) {
            checksum = (0,node_zlib__WEBPACK_IMPORTED_MODULE_5__.crc32)(chunk, checksum);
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
async function* openZip(source, { notes }) {
    const choose = (names) => names.length === 1 ? names : (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .dataFilesAmong */ .Ce)(names, source.name, notes);
    for await (const entry of (0,_spool_js__WEBPACK_IMPORTED_MODULE_4__/* .onDisk */ .F)(source, (file) => zipEntries(file, source.name, choose))) {
        yield { ...entry, name: `${source.name}/${entry.name}` };
    }
}


/***/ })

};
