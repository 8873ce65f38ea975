export const id = 543;
export const ids = [543,352,616];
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

/***/ 5543:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  postReports: () => (/* binding */ postReports)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/prose.ts
var prose = __webpack_require__(1544);
// EXTERNAL MODULE: ./src/read/formats/zip.ts
var zip = __webpack_require__(1352);
// EXTERNAL MODULE: ./src/report/compose.ts + 1 modules
var compose = __webpack_require__(3334);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(4285);
// EXTERNAL MODULE: ./src/github/artifacts.ts
var github_artifacts = __webpack_require__(4616);
// EXTERNAL MODULE: ./src/github/comment.ts
var comment = __webpack_require__(7318);
// EXTERNAL MODULE: ./src/github/event.ts
var github_event = __webpack_require__(5015);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(7934);
// EXTERNAL MODULE: ./src/metrics/definitions.ts
var definitions = __webpack_require__(6511);
// EXTERNAL MODULE: ./src/settings/table.ts + 2 modules
var table = __webpack_require__(6176);
;// CONCATENATED MODULE: ./src/github/report-schema.ts
// A report.json from a fork is data from a stranger. Only what fits these shapes is rendered.



const number = dist/* pipe */.FsL(dist/* number */.aig(), dist/* finite */.E2x());
const maybeNumber = dist/* nullable */.mee(number);
const report_schema_text = dist/* pipe */.FsL(dist/* string */.YjP(), dist/* transform */.pdi((value) => value.slice(0, 5000)));
const report_schema_name = dist/* pipe */.FsL(dist/* string */.YjP(), dist/* check */.z6Y((value) => table/* SETTINGS */.yy.name.kind.parse(value) !== undefined));
const metric = dist/* pipe */.FsL(dist/* string */.YjP(), dist/* check */.z6Y((value) => (0,definitions/* findMetric */.GF)(value) !== undefined && 'exact' in (0,definitions/* countMetricNamed */.rL)(value)));
function list(item, most) {
    return dist/* pipe */.FsL(dist/* array */.YOg(item), dist/* maxLength */.Ru6(most));
}
const rates = { precision: number, recall: number, f1: number };
const ranking = dist/* object */.Ikc({
    rocAuc: number,
    averagePrecision: number,
    bestF1: number,
    bestThreshold: number,
    positives: number,
    negatives: number,
    curve: list(dist/* object */.Ikc({ threshold: number, tp: number, fp: number }), 1000),
});
const anyScores = {
    rows: number,
    accuracy: number,
    balancedAccuracy: number,
    classes: list(dist/* object */.Ikc({ ...rates, label: report_schema_text, support: number }), 20_000),
    macro: dist/* object */.Ikc(rates),
    weighted: dist/* object */.Ikc(rates),
    mistakes: list(dist/* object */.Ikc({ truth: report_schema_text, predicted: report_schema_text, rows: number }), 100),
    ranking: dist/* nullable */.mee(ranking),
};
const scores = dist/* object */.Ikc({
    ...anyScores,
    mcc: number,
    missing: number,
    positive: dist/* nullable */.mee(dist/* object */.Ikc({ ...rates, tp: number, fp: number, fn: number, tn: number })),
    confusion: dist/* object */.Ikc({ labels: list(report_schema_text, 200), counts: list(list(number, 200), 200) }),
});
const reportedScores = dist/* object */.Ikc({
    ...anyScores,
    mcc: dist/* null */.chJ(),
    missing: dist/* null */.chJ(),
    positive: dist/* nullable */.mee(dist/* object */.Ikc(rates)),
    confusion: dist/* null */.chJ(),
});
const comparison = dist/* object */.Ikc({
    basis: dist/* picklist */.KIO(['same-rows', 'shared-rows', 'unpaired']),
    rows: number,
    metric,
    baseline: number,
    candidate: number,
    delta: number,
    interval: dist/* nullable */.mee(dist/* tuple */.PVZ([number, number])),
    level: number,
    fixed: maybeNumber,
    broken: maybeNumber,
    added: maybeNumber,
    removed: maybeNumber,
    relabelled: maybeNumber,
    shared: dist/* nullable */.mee(dist/* object */.Ikc({ baseline: scores, candidate: scores })),
    unpairedBecause: dist/* nullable */.mee(report_schema_text),
});
const gate = dist/* object */.Ikc({
    kind: dist/* picklist */.KIO(['main', 'drop', 'floor', 'test-set', 'non-answers']),
    rule: report_schema_text,
    passed: dist/* boolean */.zMY(),
    inconclusive: dist/* boolean */.zMY(),
    message: report_schema_text,
});
const result = dist/* object */.Ikc({
    schema: dist/* literal */.euz(1),
    status: dist/* picklist */.KIO(['pass', 'fail', 'accepted', 'no-baseline']),
    name: report_schema_name,
    positiveClass: dist/* nullable */.mee(report_schema_text),
    metric,
    value: number,
    tolerance: number,
    candidate: scores,
    baseline: dist/* nullable */.mee(dist/* union */.KCZ([scores, reportedScores])),
    comparison: dist/* nullable */.mee(comparison),
    gates: list(gate, 1000),
    slices: list(dist/* object */.Ikc({ column: report_schema_text, value: report_schema_text, rows: number, support: number, candidate: number, baseline: maybeNumber }), 100_000),
    brokenRows: dist/* nullable */.mee(dist/* object */.Ikc({
        columns: list(report_schema_text, 100),
        rows: list(dist/* object */.Ikc({ id: report_schema_text, truth: report_schema_text, predicted: report_schema_text, cells: list(report_schema_text, 100) }), 100),
    })),
    trivial: list(dist/* object */.Ikc({ name: report_schema_text, value: number, accuracy: number, positive: dist/* nullable */.mee(dist/* object */.Ikc(rates)) }), 10),
    findings: list(dist/* object */.Ikc({ id: report_schema_text, text: report_schema_text }), 30),
    history: list(dist/* object */.Ikc({ commit: dist/* pipe */.FsL(dist/* string */.YjP(), dist/* regex */.yGV(/^[\da-f]{40,64}$/)), value: number }), 100),
    origin: report_schema_text,
    acceptance: dist/* nullable */.mee(report_schema_text),
    source: dist/* object */.Ikc({ files: list(report_schema_text, 1_000_000), columns: list(dist/* object */.Ikc({ role: report_schema_text, name: report_schema_text }), 100) }),
    notes: list(report_schema_text, 10_000),
});
const failure = dist/* object */.Ikc({ schema: dist/* literal */.euz(1), status: dist/* literal */.euz('error'), name: report_schema_name, message: report_schema_text });
/** Throws unless the data is a report. */
function parseReportJson(json) {
    return dist/* parse */.qgA(dist/* union */.KCZ([result, failure]), JSON.parse(json));
}

// EXTERNAL MODULE: ./src/github/runner.ts + 18 modules
var runner = __webpack_require__(3460);
;// CONCATENATED MODULE: ./src/github/poster.ts
// `workflow_run`: posts the report of a run whose token could not. Nothing from that run is executed or trusted.











const MOST_REPORTS = 50;
const LARGEST_ARTIFACT = 2 ** 30;
const LARGEST_REPORT = 2 ** 25;
/** By the head that GitHub says was tested. A number inside the artifact could point anywhere. */
async function pullsTested({ rest, repo, paginate }, { event, head_repository: fork, head_branch: branch, head_sha: sha }) {
    if (event !== 'pull_request' || !fork)
        return [];
    const pulls = await paginate(rest.pulls.list, {
        ...repo,
        state: 'open',
        head: `${fork.owner.login}:${branch}`,
        per_page: 100,
    });
    return pulls
        .filter(({ head }) => head.sha === sha && head.repo?.id === fork.id)
        .map(({ number }) => number);
}
async function readReportJson(api, artifact, scratch) {
    const tooLarge = new errors/* UserError */.yo(`The artifact ${(0,prose/* quote */.hD)(artifact.name)} is too large to be a report. Upload only \`report-dir\`.`);
    if (artifact.size_in_bytes > LARGEST_ARTIFACT)
        throw tooLarge;
    const file = external_node_path_default().join(scratch, 'report.zip');
    await (0,github_artifacts/* downloadArtifact */.b)(api, artifact, file);
    const parts = [];
    let size = 0;
    for await (const { chunks } of (0,zip.zipEntries)(file, artifact.name, (names) => names.filter((name) => name === 'report.json'))) {
        for await (const chunk of chunks) {
            if ((size += chunk.length) > LARGEST_REPORT)
                throw tooLarge;
            parts.push(chunk);
        }
    }
    return Buffer.concat(parts).toString();
}
function reportOf(json, artifact, { conclusion }) {
    try {
        const report = parseReportJson(json);
        const document = report.status === 'error' ? (0,compose/* failureDocument */.u)(report) : (0,compose/* documentOf */.l)(report);
        const caveat = `as reported by this pull request's own run, which ended in ${(0,prose/* quote */.hD)(conclusion ?? 'no result')}`;
        return {
            name: report.name,
            status: report.status,
            document: { ...document, footer: [...document.footer, caveat] },
        };
    }
    catch {
        throw new errors/* UserError */.yo(`The artifact ${(0,prose/* quote */.hD)(artifact.name)} holds no valid report.json. Upload \`report-dir\`, and use one version of f1-gate in both workflows.`);
    }
}
async function postReports(api, run, { artifact: pattern, comment: mode }, scratch) {
    if (pattern === undefined)
        throw new errors/* UserError */.yo('On `workflow_run`, set `artifact` to the artifact that holds `report-dir`.');
    const numbers = await pullsTested(api, run);
    if (numbers.length === 0) {
        const message = 'That run did not test the head of an open pull request, so there is nothing to post.';
        (0,runner/* log */.Rm)(message);
        (0,runner/* writeSummary */.Sy)(message);
        return;
    }
    const artifacts = await (0,github_artifacts/* findArtifacts */.n)(api, run.id, pattern);
    if (artifacts.length > MOST_REPORTS)
        throw new errors/* UserError */.yo(`${(0,prose/* quote */.hD)(pattern)} fits more than ${MOST_REPORTS} artifacts. Narrow it.`);
    for (const artifact of artifacts) {
        const report = reportOf(await readReportJson(api, artifact, scratch), artifact, run);
        (0,runner/* writeSummary */.Sy)((0,markdown/* toMarkdown */.l6)(report.document, { limit: runner/* SUMMARY_LIMIT */.Jt / artifacts.length }));
        for (const number of numbers) {
            const url = await (0,comment/* keepComment */.X)(api, {
                ...report,
                pull: { number, head: run.head_sha },
                runUrl: (0,github_event/* runUrl */.Vp)(run.id),
                mode,
            });
            (0,runner/* setOutputs */.n0)({ status: report.status, 'comment-url': url });
        }
    }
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
