export const id = 551;
export const ids = [551,616,352];
export const modules = {

/***/ 4616:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   artifactsFitting: () => (/* binding */ artifactsFitting),
/* harmony export */   chooseArtifacts: () => (/* binding */ chooseArtifacts),
/* harmony export */   downloadArtifact: () => (/* binding */ downloadArtifact),
/* harmony export */   listArtifacts: () => (/* binding */ listArtifacts),
/* harmony export */   unpackArtifact: () => (/* binding */ unpackArtifact)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_10___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_10__);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90108);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(75864);
/* harmony import */ var _read_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21119);
/* harmony import */ var _read_formats_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9491);
/* harmony import */ var _read_formats_zip_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71352);
/* harmony import */ var _read_limits_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95826);
/* harmony import */ var _store_retry_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(14135);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(28943);
/* harmony import */ var _upload_names_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(82915);












const DOWNLOAD_ATTEMPTS = 3;
const DOWNLOAD_TIMEOUT_MS = 30 * 60_000;
const expired = (name) => `The artifact ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_9__/* .quote */ .hD)(name)} has expired. Re-run all jobs to make it again.`;
/** Oldest first. Ids are not in time order. */
async function listArtifacts({ rest, repo, paginate }, runId) {
    const all = await paginate(rest.actions.listWorkflowRunArtifacts, { ...repo, run_id: runId, per_page: 100 });
    return all.sort((a, b) => Date.parse(a.created_at ?? '') - Date.parse(b.created_at ?? ''));
}
/** The artifacts that have a name or fit a pattern, apart from our own uploads. */
function artifactsFitting(listed, pattern) {
    // A partial re-run leaves two of one name.
    const newest = new Map(listed.filter(({ name }) => !(0,_upload_names_js__WEBPACK_IMPORTED_MODULE_8__/* .isOurUpload */ .Az)(name)).map((item) => [item.name, item]));
    const names = newest.has(pattern)
        ? [pattern]
        : [...newest.keys()].filter((name) => picomatch__WEBPACK_IMPORTED_MODULE_10___default().isMatch(name, pattern, { dot: true }));
    return (0,_read_files_js__WEBPACK_IMPORTED_MODULE_3__/* .inNaturalOrder */ .LB)(names).map((name) => newest.get(name));
}
/** The same, but never none, and none that has expired. */
function chooseArtifacts(listed, pattern) {
    const artifacts = artifactsFitting(listed, pattern);
    if (artifacts.length === 0) {
        const names = [...new Set(listed.map(({ name }) => name))].filter((name) => !(0,_upload_names_js__WEBPACK_IMPORTED_MODULE_8__/* .isOurUpload */ .Az)(name));
        const others = names.length > 0 ? `It has ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_9__/* .quoteAll */ ._R)(names)}.` : 'It has none at all.';
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('no-file', `The run has no artifact ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_9__/* .quote */ .hD)(pattern)}. ${others} Check that the job which uploads it ran and succeeded.`);
    }
    const gone = artifacts.find((artifact) => artifact.expired);
    if (gone)
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('no-file', expired(gone.name));
    return artifacts;
}
async function downloadArtifact({ rest, repo }, { id, name, size_in_bytes: size }, file) {
    (0,_read_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .checkUnpackedSize */ .V2)(name, size);
    try {
        // The client has already repeated a request that was refused. What is left is a body that broke off.
        await (0,_store_retry_js__WEBPACK_IMPORTED_MODULE_11__/* .retry */ .L)({ attempts: DOWNLOAD_ATTEMPTS, when: (error) => !(error instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo) }, async () => {
            const request = { parseSuccessResponseBody: false, timeout: DOWNLOAD_TIMEOUT_MS };
            const { data } = await rest.actions.downloadArtifact({
                ...repo,
                artifact_id: id,
                archive_format: 'zip',
                request,
            });
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(file, data);
        });
    }
    catch (error) {
        if ((0,_api_js__WEBPACK_IMPORTED_MODULE_7__/* .hasStatus */ .Ro)(error, 410))
            throw new _api_js__WEBPACK_IMPORTED_MODULE_7__/* .ApiError */ .hD(expired(name), 410);
        if (error instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo)
            throw error;
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('no-file', `The download of the artifact ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_9__/* .quote */ .hD)(name)} broke off: ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_9__/* .quote */ .hD)((0,_text_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error))}. Re-run the job.`);
    }
}
async function isZip(file) {
    const handle = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.open)(file);
    const { buffer } = await handle.read(Buffer.alloc(4)).finally(() => handle.close());
    return _read_formats_index_js__WEBPACK_IMPORTED_MODULE_4__/* .ZIP_SIGNATURES */ .s.includes(buffer.toString('latin1'));
}
async function unpackArtifact(api, artifact, folder) {
    const download = `${folder}.download`;
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(folder, { recursive: true });
    await downloadArtifact(api, artifact, download);
    // Uploaded with `archive: false`, the artifact is one file, and bears its name.
    if (!(await isZip(download)))
        return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rename)(download, node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(artifact.name)));
    for await (const { name, chunks } of (0,_read_formats_zip_js__WEBPACK_IMPORTED_MODULE_5__.zipEntries)(download, artifact.name, (names) => names)) {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, name)), { recursive: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, name), chunks);
    }
}


/***/ }),

/***/ 59551:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  postReports: () => (/* binding */ postReports)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/text/errors.ts
var errors = __webpack_require__(90108);
// EXTERNAL MODULE: ./src/text/prose.ts
var prose = __webpack_require__(75864);
// EXTERNAL MODULE: ./src/read/formats/zip.ts
var zip = __webpack_require__(71352);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(54285);
// EXTERNAL MODULE: ./src/report/models.ts + 6 modules
var models = __webpack_require__(72622);
// EXTERNAL MODULE: ./src/github/artifacts.ts
var github_artifacts = __webpack_require__(4616);
// EXTERNAL MODULE: ./src/github/comment.ts
var comment = __webpack_require__(47318);
// EXTERNAL MODULE: ./src/github/comment-name.ts
var comment_name = __webpack_require__(68764);
// EXTERNAL MODULE: ./src/github/event.ts
var github_event = __webpack_require__(85015);
// EXTERNAL MODULE: ./node_modules/@cfworker/json-schema/dist/esm/validator.js + 12 modules
var validator = __webpack_require__(30672);
// EXTERNAL MODULE: ./src/settings/table.ts
var table = __webpack_require__(22221);
;// CONCATENATED MODULE: ./src/github/report.schema.json
const report_schema_namespaceObject = /*#__PURE__*/JSON.parse('{"$comment":"Generated from src/model/result.ts by `npm run generate`.","anyOf":[{"$ref":"#/definitions/Result"},{"$ref":"#/definitions/Failure"},{"$ref":"#/definitions/Unjudged"},{"$ref":"#/definitions/Reports"}],"definitions":{"Result":{"type":"object","properties":{"schema":{"type":"number","const":1},"status":{"$ref":"#/definitions/Status"},"name":{"type":"string"},"positiveClass":{"type":["string","null"]},"metric":{"type":"string"},"direction":{"$ref":"#/definitions/Direction"},"value":{"type":"number"},"tolerance":{"type":"number"},"isWeighted":{"type":"boolean"},"repeats":{"anyOf":[{"type":"object","properties":{"baseline":{"type":"array","items":{"type":"number"}},"candidate":{"type":"array","items":{"type":"number"}}},"required":["baseline","candidate"],"additionalProperties":false},{"type":"null"}]},"candidate":{"anyOf":[{"$ref":"#/definitions/CountedScores"},{"$ref":"#/definitions/ReportedScores"},{"type":"null"}]},"baseline":{"anyOf":[{"$ref":"#/definitions/CountedScores"},{"$ref":"#/definitions/ReportedScores"},{"type":"null"}]},"comparison":{"anyOf":[{"$ref":"#/definitions/Comparison"},{"type":"null"}]},"gates":{"type":"array","items":{"$ref":"#/definitions/Gate"}},"figures":{"type":"array","items":{"type":"object","properties":{"name":{"type":"string"},"candidate":{"type":["number","null"]},"baseline":{"type":["number","null"]}},"required":["name","candidate","baseline"],"additionalProperties":false}},"slices":{"type":"array","items":{"$ref":"#/definitions/Slice"}},"classErrors":{"type":"array","items":{"$ref":"#/definitions/ClassErrors"}},"brokenRows":{"anyOf":[{"$ref":"#/definitions/BrokenRows"},{"type":"null"}]},"trivial":{"type":"array","items":{"$ref":"#/definitions/ModelSummary"}},"findings":{"type":"array","items":{"$ref":"#/definitions/Finding"}},"history":{"type":"array","items":{"type":"object","properties":{"commit":{"type":"string"},"value":{"type":"number"}},"required":["commit","value"],"additionalProperties":false}},"origin":{"type":"string"},"basis":{"$ref":"#/definitions/BaselineOrigin"},"slide":{"type":["number","null"]},"changedSettings":{"type":"array","items":{"type":"object","properties":{"name":{"type":"string"},"from":{"type":"array","items":{"type":"string"}},"to":{"type":"array","items":{"type":"string"}}},"required":["name","from","to"],"additionalProperties":false}},"remedies":{"type":"array","items":{"$ref":"#/definitions/Remedy"}},"acceptance":{"type":["string","null"]},"source":{"type":"object","properties":{"files":{"type":"array","items":{"type":"string"}},"columns":{"type":"array","items":{"type":"object","properties":{"role":{"type":"string"},"name":{"type":"string"}},"required":["role","name"],"additionalProperties":false}}},"required":["files","columns"],"additionalProperties":false},"notes":{"type":"array","items":{"type":"string"}},"caveats":{"type":"array","items":{"type":"string"}}},"required":["schema","status","name","positiveClass","metric","direction","value","tolerance","isWeighted","repeats","candidate","baseline","comparison","gates","figures","slices","classErrors","brokenRows","trivial","findings","history","origin","basis","slide","changedSettings","remedies","acceptance","source","notes","caveats"],"additionalProperties":false},"Status":{"type":"string","enum":["pass","fail","accepted","no-baseline"]},"Direction":{"type":"string","enum":["higher","lower"]},"CountedScores":{"anyOf":[{"$ref":"#/definitions/Scores"},{"$ref":"#/definitions/LabelSetScores"}]},"Scores":{"type":"object","properties":{"rows":{"type":"number"},"accuracy":{"type":"number"},"balancedAccuracy":{"type":"number"},"mcc":{"type":"number"},"missing":{"type":"number"},"positive":{"anyOf":[{"type":"object","additionalProperties":false,"properties":{"tp":{"type":"number"},"fp":{"type":"number"},"fn":{"type":"number"},"tn":{"type":"number"},"precision":{"type":"number"},"recall":{"type":"number"},"f1":{"type":"number"}},"required":["f1","fn","fp","precision","recall","tn","tp"]},{"type":"null"}]},"classes":{"type":"array","items":{"$ref":"#/definitions/ClassRates"}},"macro":{"$ref":"#/definitions/Rates"},"weighted":{"$ref":"#/definitions/Rates"},"confusion":{"type":"object","properties":{"labels":{"type":"array","items":{"type":"string"}},"counts":{"type":"array","items":{"type":"array","items":{"type":"number"}}}},"required":["labels","counts"],"additionalProperties":false},"mistakes":{"type":"array","items":{"type":"object","properties":{"truth":{"type":"string"},"predicted":{"type":"string"},"rows":{"type":"number"}},"required":["truth","predicted","rows"],"additionalProperties":false}},"ranking":{"anyOf":[{"$ref":"#/definitions/Ranking"},{"type":"null"}]},"calibration":{"anyOf":[{"$ref":"#/definitions/Calibration"},{"type":"null"}]}},"required":["rows","accuracy","balancedAccuracy","mcc","missing","positive","classes","macro","weighted","confusion","mistakes","ranking","calibration"],"additionalProperties":false},"ClassRates":{"type":"object","properties":{"precision":{"type":"number"},"recall":{"type":"number"},"f1":{"type":"number"},"label":{"type":"string"},"support":{"type":"number"}},"required":["f1","label","precision","recall","support"],"additionalProperties":false},"Rates":{"type":"object","properties":{"precision":{"type":"number"},"recall":{"type":"number"},"f1":{"type":"number"}},"required":["precision","recall","f1"],"additionalProperties":false},"Ranking":{"type":"object","properties":{"rocAuc":{"type":"number"},"averagePrecision":{"type":"number"},"bestF1":{"type":"number"},"bestThreshold":{"type":"number"},"cutOff":{"type":"array","items":{"type":"number"},"minItems":2,"maxItems":2},"positives":{"type":"number"},"negatives":{"type":"number"},"curve":{"type":"array","items":{"type":"object","properties":{"threshold":{"type":"number"},"tp":{"type":"number"},"fp":{"type":"number"}},"required":["threshold","tp","fp"],"additionalProperties":false}}},"required":["rocAuc","averagePrecision","bestF1","bestThreshold","positives","negatives","curve"],"additionalProperties":false},"Calibration":{"type":"object","properties":{"brier":{"type":"number"},"logLoss":{"type":"number"},"ece":{"type":"number"},"bins":{"type":"array","items":{"type":"object","properties":{"rows":{"type":"number"},"score":{"type":"number"},"rate":{"type":"number"}},"required":["rows","score","rate"],"additionalProperties":false}}},"required":["brier","logLoss","ece","bins"],"additionalProperties":false},"LabelSetScores":{"type":"object","properties":{"rows":{"type":"number"},"accuracy":{"type":"number"},"missing":{"type":"number"},"positive":{"anyOf":[{"type":"object","additionalProperties":false,"properties":{"tp":{"type":"number"},"fp":{"type":"number"},"fn":{"type":"number"},"tn":{"type":"number"},"precision":{"type":"number"},"recall":{"type":"number"},"f1":{"type":"number"}},"required":["f1","fn","fp","precision","recall","tn","tp"]},{"type":"null"}]},"classes":{"type":"array","items":{"$ref":"#/definitions/ClassRates"}},"macro":{"$ref":"#/definitions/Rates"},"weighted":{"$ref":"#/definitions/Rates"},"mistakes":{"type":"array","items":{"type":"object","properties":{"truth":{"type":"string"},"predicted":{"type":"string"},"rows":{"type":"number"}},"required":["truth","predicted","rows"],"additionalProperties":false}},"ranking":{"anyOf":[{"$ref":"#/definitions/Ranking"},{"type":"null"}]},"calibration":{"anyOf":[{"$ref":"#/definitions/Calibration"},{"type":"null"}]},"balancedAccuracy":{"type":"null"},"mcc":{"type":"null"},"confusion":{"type":"null"}},"required":["accuracy","balancedAccuracy","calibration","classes","confusion","macro","mcc","missing","mistakes","positive","ranking","rows","weighted"],"additionalProperties":false},"ReportedScores":{"type":"object","properties":{"rows":{"type":"number"},"accuracy":{"type":"number"},"balancedAccuracy":{"type":"number"},"classes":{"type":"array","items":{"$ref":"#/definitions/ClassRates"}},"macro":{"$ref":"#/definitions/Rates"},"weighted":{"$ref":"#/definitions/Rates"},"mistakes":{"type":"array","items":{"type":"object","properties":{"truth":{"type":"string"},"predicted":{"type":"string"},"rows":{"type":"number"}},"required":["truth","predicted","rows"],"additionalProperties":false}},"ranking":{"anyOf":[{"$ref":"#/definitions/Ranking"},{"type":"null"}]},"calibration":{"anyOf":[{"$ref":"#/definitions/Calibration"},{"type":"null"}]},"mcc":{"type":"null"},"missing":{"type":"null"},"positive":{"anyOf":[{"$ref":"#/definitions/Rates"},{"type":"null"}]},"confusion":{"type":"null"}},"required":["accuracy","balancedAccuracy","calibration","classes","confusion","macro","mcc","missing","mistakes","positive","ranking","rows","weighted"],"additionalProperties":false},"Comparison":{"type":"object","properties":{"basis":{"$ref":"#/definitions/Basis"},"rows":{"type":"number"},"metric":{"type":"string"},"baseline":{"type":"number"},"candidate":{"type":"number"},"delta":{"type":"number"},"interval":{"anyOf":[{"type":"array","items":{"type":"number"},"minItems":2,"maxItems":2},{"type":"null"}]},"level":{"type":"number"},"fixed":{"type":["number","null"]},"broken":{"type":["number","null"]},"added":{"type":["number","null"]},"removed":{"type":["number","null"]},"relabelled":{"type":["number","null"]},"shared":{"anyOf":[{"type":"object","properties":{"baseline":{"$ref":"#/definitions/CountedScores"},"candidate":{"$ref":"#/definitions/CountedScores"}},"required":["baseline","candidate"],"additionalProperties":false},{"type":"null"}]},"unpairedBecause":{"type":["string","null"]}},"required":["basis","rows","metric","baseline","candidate","delta","interval","level","fixed","broken","added","removed","relabelled","shared","unpairedBecause"],"additionalProperties":false},"Basis":{"type":"string","enum":["same-rows","shared-rows","unpaired"]},"Gate":{"type":"object","properties":{"kind":{"type":"string","enum":["main","drop","rise","floor","ceiling","test-set","non-answers","drift","baseline","settings"]},"rule":{"type":"string"},"passed":{"type":"boolean"},"inconclusive":{"type":"boolean"},"checks":{"type":"array","items":{"$ref":"#/definitions/Check"}},"notJudged":{"type":"number"},"message":{"type":"string"}},"required":["kind","rule","passed","inconclusive","checks","notJudged","message"],"additionalProperties":false},"Check":{"type":"object","properties":{"outcome":{"type":"string","enum":["passed","excused","failed","not-judged"]},"reason":{"$ref":"#/definitions/Reason"},"metric":{"type":"string"},"label":{"type":"string"},"column":{"type":"string"},"slice":{"type":"string"},"where":{"type":"string"},"baseline":{"type":"number"},"candidate":{"type":"number"},"delta":{"type":"number"},"limit":{"type":"number"},"relative":{"type":"boolean"},"inexcusable":{"type":"boolean"},"count":{"type":"number"},"classes":{"type":"array","items":{"type":"string"}},"rows":{"type":"array","items":{"type":"string"}}},"required":["outcome","reason"],"additionalProperties":false},"Reason":{"type":"string","enum":["floor","ceiling","drop","rise","non-answers","too-few-rows","baseline-lacks-class","baseline-lacks-slice","baseline-lacks-counts","baseline-lacks-scores","baseline-lacks-figure","baseline-too-few-rows","scores-of-other-rows","classes-renamed","classes-gone","slices-gone","rows-removed","rows-rewritten","class-resized","ids-differ","weights-differ","weighted-against-unweighted","sets-against-labels","rows-unpaired","no-errors","drift","no-base-result","below-later-commit","base-settings-unusable","base-settings-unknown","baseline-moved"]},"Slice":{"type":"object","properties":{"column":{"type":"string"},"value":{"type":"string"},"rows":{"type":"number"},"support":{"type":"number"},"candidate":{"type":"number"},"baseline":{"type":["number","null"]}},"required":["column","value","rows","support","candidate","baseline"],"additionalProperties":false},"ClassErrors":{"type":"object","properties":{"label":{"type":"string"},"support":{"type":"number"},"hits":{"type":"number"},"missedAs":{"type":"array","items":{"$ref":"#/definitions/Confused"}},"takenFrom":{"type":"array","items":{"$ref":"#/definitions/Confused"}}},"required":["label","support","hits","missedAs","takenFrom"],"additionalProperties":false},"Confused":{"type":"object","properties":{"label":{"type":["string","null"]},"rows":{"type":"number"},"was":{"type":["number","null"]}},"required":["label","rows","was"],"additionalProperties":false},"BrokenRows":{"type":"object","properties":{"columns":{"type":"array","items":{"type":"string"}},"rows":{"type":"array","items":{"type":"object","properties":{"id":{"type":"string"},"truth":{"type":"string"},"predicted":{"type":"string"},"cells":{"type":"array","items":{"type":"string"}}},"required":["id","truth","predicted","cells"],"additionalProperties":false}}},"required":["columns","rows"],"additionalProperties":false},"ModelSummary":{"type":"object","properties":{"name":{"type":"string"},"value":{"type":"number"},"accuracy":{"type":"number"},"positive":{"anyOf":[{"$ref":"#/definitions/Rates"},{"type":"null"}]}},"required":["name","value","accuracy","positive"],"additionalProperties":false},"Finding":{"type":"object","properties":{"id":{"type":"string"},"text":{"type":"string"}},"required":["id","text"],"additionalProperties":false},"BaselineOrigin":{"type":"object","properties":{"how":{"type":"string","enum":["stored","uploaded","ancestor","neighbours","missing","none","file"]},"base":{"type":"string"},"baseName":{"type":"string"},"commit":{"type":"string"},"ref":{"type":"string"},"hoursOld":{"type":"number"},"distance":{"type":"number"},"later":{"type":"string"},"run":{"type":"number"},"cause":{"type":"string","enum":["still-running","ended","no-upload","no-run","passed-over","not-in-clone","cannot-look","stack-behind","first-release","new-file"]},"file":{"type":"string"},"names":{"type":"array","items":{"type":"string"}}},"required":["how"],"additionalProperties":false},"Remedy":{"type":"object","properties":{"action":{"type":"string","enum":["add-label","renew-label","update-branch","re-run","re-run-base","add-push-trigger","grant-actions-read","record-base","set-paths","fetch-store","pass-recorded","set-accept","dispatch-accept","meet-floor","none-needed"]},"label":{"type":"string"},"command":{"type":"string"}},"required":["action"],"additionalProperties":false},"Failure":{"type":"object","properties":{"schema":{"type":"number","const":1},"status":{"type":"string","const":"error"},"name":{"type":"string"},"message":{"type":"string"}},"required":["schema","status","name","message"],"additionalProperties":false},"Unjudged":{"type":"object","properties":{"schema":{"type":"number","const":1},"status":{"type":"string","enum":["skipped","fail","accepted"]},"name":{"type":"string"},"message":{"type":"string"}},"required":["schema","status","name","message"],"additionalProperties":false},"Reports":{"type":"object","properties":{"schema":{"type":"number","const":1},"status":{"anyOf":[{"$ref":"#/definitions/Status"},{"type":"string","const":"error"},{"type":"string","const":"skipped"},{"type":"string","const":"fail"},{"type":"string","const":"accepted"}]},"results":{"type":"array","items":{"$ref":"#/definitions/ModelReport"}}},"required":["schema","status","results"],"additionalProperties":false},"ModelReport":{"anyOf":[{"$ref":"#/definitions/Result"},{"$ref":"#/definitions/Failure"},{"$ref":"#/definitions/Unjudged"}]}}}');
;// CONCATENATED MODULE: ./src/github/fork-report.ts
// A report.json from a fork is data from a stranger. Only what fits the types in model/result.ts is rendered.



const LONGEST_TEXT = 5000;
const LONGEST_LIST = 1000;
/** The lists that an honest run can make longer than that, by the name of their field. */
const LONGER_LISTS = new Map([
    ['files', 1_000_000],
    ['slices', 100_000],
    ['classes', 20_000],
    ['notes', 10_000],
]);
const COMMIT = /^[\da-f]{40,64}$/;
/** What types cannot say. It is asked of every value, so a new field is covered at once. */
function isWithinBounds(field, value) {
    if (typeof value === 'number')
        return Number.isFinite(value);
    if (typeof value === 'string')
        return field !== 'commit' || COMMIT.test(value);
    return !Array.isArray(value) || value.length <= (LONGER_LISTS.get(field) ?? LONGEST_LIST);
}
function bounded(field, value) {
    if (!isWithinBounds(field, value))
        throw new RangeError(`The report's ${field} is out of bounds.`);
    return typeof value === 'string' ? value.slice(0, LONGEST_TEXT) : value;
}
/** Throws unless the data is a report. */
function parseReportJson(json) {
    const report = JSON.parse(json, bounded);
    const { valid, errors } = new validator/* Validator */.D(report_schema_namespaceObject, { defaultDraft: '7' }).validate(report);
    if (!valid)
        throw new TypeError('The report does not fit its schema.', { cause: errors });
    const models = 'results' in report ? report.results : [report];
    if (models.length === 0 || models.some(({ name }) => table/* SETTINGS */.yy.name.kind.parse(name) === undefined))
        throw new TypeError('The report has no model, or one whose name is not valid.');
    return report;
}

// EXTERNAL MODULE: ./src/github/runner.ts
var runner = __webpack_require__(19373);
;// CONCATENATED MODULE: ./src/github/poster.ts
// `workflow_run`: posts the report of a run whose token could not. Nothing from that run is executed or trusted.












const MOST_REPORTS = 50;
const LARGEST_ARTIFACT = 2 ** 30;
const LARGEST_REPORT = 2 ** 25;
const LONGEST_NAME = 4096;
const REPORT_FILE = 'report.json';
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
/** The texts of the files that the poster needs, by name. */
async function readReportFiles(api, artifact, scratch) {
    const tooLarge = new errors/* UserError */.yo('past-limit', `The artifact ${(0,prose/* quote */.hD)(artifact.name)} is too large to be a report. Upload only \`report-dir\`.`);
    if (artifact.size_in_bytes > LARGEST_ARTIFACT)
        throw tooLarge;
    const file = external_node_path_default().join(scratch, 'report.zip');
    await (0,github_artifacts.downloadArtifact)(api, artifact, file);
    const texts = new Map();
    const wanted = (names) => names.filter((name) => [REPORT_FILE, comment_name/* COMMENT_NAME_FILE */.px].includes(name));
    let size = 0;
    for await (const { name, chunks } of (0,zip.zipEntries)(file, artifact.name, wanted)) {
        const parts = [];
        for await (const chunk of chunks) {
            if ((size += chunk.length) > LARGEST_REPORT)
                throw tooLarge;
            parts.push(chunk);
        }
        texts.set(name, Buffer.concat(parts).toString());
    }
    return texts;
}
function reportOf(files, artifact, { conclusion }) {
    try {
        const report = parseReportJson(files.get(REPORT_FILE) ?? '');
        const document = (0,models/* documentOfReport */.TE)(report);
        const caveat = `as reported by this pull request's own run, which ended in ${(0,prose/* quote */.hD)(conclusion ?? 'no result')}`;
        return {
            name: files.get(comment_name/* COMMENT_NAME_FILE */.px)?.slice(0, LONGEST_NAME) ?? (0,comment_name/* impliedCommentName */.BF)(report),
            status: report.status,
            statuses: ('results' in report ? report.results : [report]).map(({ status }) => status),
            document: { ...document, footer: [...document.footer, caveat] },
        };
    }
    catch {
        throw new errors/* UserError */.yo('damaged-file', `The artifact ${(0,prose/* quote */.hD)(artifact.name)} holds no valid report.json. Upload \`report-dir\`, and use one version of f1-gate in both workflows.`);
    }
}
async function postReports(api, run, { artifact: pattern, comment: mode }, scratch) {
    if (pattern === undefined)
        throw new errors/* UserError */.yo('bad-setting', 'On `workflow_run`, set `artifact` to the artifact that holds `report-dir`.');
    const numbers = await pullsTested(api, run);
    if (numbers.length === 0) {
        const message = 'That run did not test the head of an open pull request, so there is nothing to post.';
        (0,runner/* log */.Rm)(message);
        (0,runner/* writeSummary */.Sy)(message);
        return;
    }
    const artifacts = (0,github_artifacts.chooseArtifacts)(await (0,github_artifacts.listArtifacts)(api, run.id), pattern);
    if (artifacts.length > MOST_REPORTS)
        throw new errors/* UserError */.yo('past-limit', `${(0,prose/* quote */.hD)(pattern)} fits more than ${MOST_REPORTS} artifacts. Narrow it.`);
    for (const artifact of artifacts) {
        const report = reportOf(await readReportFiles(api, artifact, scratch), artifact, run);
        (0,runner/* writeSummary */.Sy)((0,markdown/* toMarkdown */.l6)(report.document, { limit: runner/* SUMMARY_LIMIT */.Jt / artifacts.length }));
        for (const number of numbers) {
            const url = await (0,comment/* keepComment */.X)(api, {
                ...report,
                pull: { number, head: run.head_sha },
                runUrl: (0,github_event/* runUrl */.Vp)(run.id),
                models: report.statuses.map((status) => ({ mode, status })),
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
