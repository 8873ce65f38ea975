export const id = 681;
export const ids = [681];
export const modules = {

/***/ 44681:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rerunAfterLabel: () => (/* binding */ rerunAfterLabel)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61351);
/* harmony import */ var _settings_config_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69551);
/* harmony import */ var _store_labels_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(48042);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90108);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(75864);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28943);
/* harmony import */ var _config_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61348);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(85015);
/* harmony import */ var _gate_jobs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(60097);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(50623);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(19869);
/* harmony import */ var _runner_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(19373);
/* harmony import */ var _setup_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(46074);
// `command: rerun`: after an accept label was added or removed, runs again the gate jobs whose verdict that can change.














const FIRST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 30_000;
/** Nothing tells which workflow holds the gate, so it is the latest run of each other one. */
async function latestRuns({ rest, repo, paginate }, { head, branch }) {
    const query = { ...repo, head_sha: head, branch, event: 'pull_request', per_page: 100 };
    const runs = (await paginate(rest.actions.listWorkflowRunsForRepo, query))
        .filter(({ path, conclusion }) => path !== (0,_event_js__WEBPACK_IMPORTED_MODULE_6__/* .workflowPath */ .RB)() && conclusion !== 'skipped')
        .sort((a, b) => Date.parse(a.created_at) - Date.parse(b.created_at));
    return [...new Map(runs.map((run) => [run.path, run])).values()];
}
/** The run once an attempt later than `after` has ended. Undefined if that is not by `deadline`. */
async function whenEnded({ rest, repo }, run, after, deadline) {
    for (let pause = FIRST_PAUSE_MS;; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
        if (run.status === 'completed' && (run.run_attempt ?? 1) > after)
            return run;
        if (Date.now() >= deadline)
            return undefined;
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(Math.min(pause, deadline - Date.now()));
        run = (await rest.actions.getWorkflowRun({ ...repo, run_id: run.id })).data;
    }
}
/** A run takes one re-run at a time: of one job, or of all that failed. Returns the jobs that started. */
async function startRerun({ rest, repo }, runId, stale, all) {
    const request = { repeatable: false };
    if (stale.length > 1 && all.every((job) => job.failed === stale.includes(job))) {
        await rest.actions.reRunWorkflowFailedJobs({ ...repo, run_id: runId, request });
        return stale;
    }
    await rest.actions.reRunJobForWorkflowRun({ ...repo, job_id: stale[0].id, request });
    return stale.slice(0, 1);
}
/** Whether someone else started an attempt after this one, as when two labels are added at once. */
async function isOvertaken({ rest, repo }, runId, attempt) {
    const { data } = await rest.actions.getWorkflowRun({ ...repo, run_id: runId });
    return data.status !== 'completed' || (data.run_attempt ?? 1) > attempt;
}
/** Returns whether there was anything to do or to say. */
async function rerunGates(api, first, staleStatus, deadline) {
    const started = new Set();
    for (let attempt = 0;;) {
        const run = await whenEnded(api, first, attempt, deadline);
        if (!run) {
            (0,_runner_js__WEBPACK_IMPORTED_MODULE_10__/* .warn */ .R8)(`${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_12__/* .quote */ .hD)(first.path)} is still running after \`wait-minutes\`, so no more of it can be re-run. If one of its gates was judged before the label changed, re-run that job when the run has ended: ${(0,_event_js__WEBPACK_IMPORTED_MODULE_6__/* .runUrl */ .Vp)(first.id)}`);
            return true;
        }
        attempt = run.run_attempt ?? 1;
        const jobs = await (0,_gate_jobs_js__WEBPACK_IMPORTED_MODULE_7__/* .jobsOf */ .a)(api, run.id, attempt);
        const stale = jobs.filter(({ name, statuses }) => statuses.includes(staleStatus) && !started.has(name));
        if (stale.length === 0)
            return started.size > 0;
        try {
            const names = (await startRerun(api, run.id, stale, jobs)).map(({ name }) => name);
            (0,_runner_js__WEBPACK_IMPORTED_MODULE_10__/* .log */ .Rm)(`Running ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_12__/* .quoteAll */ ._R)(names)} again: ${(0,_event_js__WEBPACK_IMPORTED_MODULE_6__/* .runUrl */ .Vp)(run.id)}`);
            if (names.length === stale.length)
                return true;
            for (const name of names)
                started.add(name);
        }
        catch (error) {
            if (!(error instanceof _api_js__WEBPACK_IMPORTED_MODULE_4__/* .ApiError */ .hD && (await isOvertaken(api, run.id, attempt))))
                throw error;
        }
    }
}
/** The settings of the top level, then of each model. Without the config file, the usual labels still work. */
async function settingsOfAll(api, given, config) {
    try {
        const file = await (0,_config_file_js__WEBPACK_IMPORTED_MODULE_5__/* .readConfig */ .Xg)((0,_repository_js__WEBPACK_IMPORTED_MODULE_9__/* .restRepository */ .l)(api), _actions_github__WEBPACK_IMPORTED_MODULE_1__/* .context */ ._.sha, config);
        return [(0,_setup_js__WEBPACK_IMPORTED_MODULE_11__/* .topLevel */ .M4)(file, given), ...(0,_settings_config_js__WEBPACK_IMPORTED_MODULE_2__/* .modelsOf */ .Wh)(file.config, given).models];
    }
    catch (error) {
        if (!(0,_api_js__WEBPACK_IMPORTED_MODULE_4__/* .hasStatus */ .Ro)(error, 403, 404))
            throw error;
        (0,_runner_js__WEBPACK_IMPORTED_MODULE_10__/* .warn */ .R8)('The config file could not be read, so only the inputs count. Give this job `contents: read`.');
        return [given];
    }
}
async function rerunAfterLabel(api, given, { config }) {
    const event = (0,_event_js__WEBPACK_IMPORTED_MODULE_6__/* .labelEvent */ .LG)();
    if (!event)
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo('bad-setting', '`command: rerun` needs a label that changed. Give it a workflow of its own, on `pull_request` with `types: [labeled, unlabeled]`.');
    const all = await settingsOfAll(api, given, config);
    if (!all.some((written) => (0,_store_labels_js__WEBPACK_IMPORTED_MODULE_13__/* .isAcceptLabel */ .xA)(event.label, (0,_outcome_js__WEBPACK_IMPORTED_MODULE_8__/* .lenient */ .W_)(written, 'acceptLabel')))) {
        (0,_runner_js__WEBPACK_IMPORTED_MODULE_10__/* .log */ .Rm)(`The label ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_12__/* .quote */ .hD)(event.label)} accepts nothing, so nothing is run again.`);
        return;
    }
    const byHand = 'Re-run the gate job by hand, from the checks of the pull request.';
    if (event.isFork) {
        (0,_runner_js__WEBPACK_IMPORTED_MODULE_10__/* .warn */ .R8)(`The token of a pull request from a fork cannot re-run jobs. ${byHand}`);
        return;
    }
    const staleStatus = event.added ? 'fail' : 'accepted';
    const deadline = Date.now() + (0,_setup_js__WEBPACK_IMPORTED_MODULE_11__/* .actionSettings */ .Sh)(all[0]).waitMinutes * 60_000;
    const refused = (error) => {
        if (!(0,_api_js__WEBPACK_IMPORTED_MODULE_4__/* .hasStatus */ .Ro)(error, 403))
            throw error;
        (0,_runner_js__WEBPACK_IMPORTED_MODULE_10__/* .warn */ .R8)(`GitHub refused the re-run. It needs \`permissions: { actions: write }\` in this job, and a run from the last 30 days. ${byHand}`);
        return true;
    };
    const acted = await latestRuns(api, event).then((runs) => Promise.all(runs.map((run) => rerunGates(api, run, staleStatus, deadline).catch(refused))), (error) => [refused(error)]);
    if (!acted.includes(true))
        (0,_runner_js__WEBPACK_IMPORTED_MODULE_10__/* .log */ .Rm)(`No gate of this commit has the status ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_12__/* .quote */ .hD)(staleStatus)}, so the label changes no verdict.`);
}


/***/ })

};
