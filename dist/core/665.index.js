export const id = 665;
export const ids = [665,904];
export const modules = {

/***/ 9665:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkerAgainst: () => (/* binding */ checkerAgainst)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/text/prose.ts
var prose = __webpack_require__(5864);
;// CONCATENATED MODULE: ./src/report/acceptance.ts

function remedySentence({ action, label = '', command = '' }, kind, { cause, commit = '' }) {
    const again = kind === 'merge-queue' ? 'queue the pull request again' : 're-run this job';
    const where = kind === 'push' ? ' to the pull request' : '';
    const goal = kind === 'release' ? 'To release all the same' : 'To accept this';
    const sentences = {
        'add-label': kind === 'laptop'
            ? `If this is meant, add the label ${(0,prose/* quote */.hD)(label)} to the pull request.`
            : `To accept this, add the label ${(0,prose/* quote */.hD)(label)}${where} and ${again}.`,
        'renew-label': `The label ${(0,prose/* quote */.hD)(label)} has lapsed, because a newer commit arrived. To accept this too, remove it, add it again and ${again}.`,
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
        'fetch-store': `If its run has ended since you last fetched, run ${(0,prose/* quote */.hD)(command)}.`,
        'pass-recorded': `To compare with the nearest recorded commit, pass ${(0,prose/* quote */.hD)(`--against ${commit.slice(0, 12)}`)}.`,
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
    return `Accepted with the label ${(0,prose/* quote */.hD)(acceptance.label)}${kind === 'pull-request' ? ', until the next push' : ` on pull request ${acceptance.pull}`}.`;
}
function droppedSince(drops) {
    const places = drops.map(({ commit, accepted, pull }) => `${(0,prose/* shortSha */.Fu)(commit)} (${accepted ? 'accepted' : 'not accepted'}${pull === null ? '' : `, pull request ${pull}`})`);
    return places.length > 0 ? [`Since the last release it fell at ${(0,prose/* listOf */.c3)(places, 5)}.`] : [];
}

;// CONCATENATED MODULE: ./src/store/slug.ts
/** A `name` as it stands in paths and comment markers. Different names give different slugs. */
function slug_slugOf(name) {
    return name.replace(/[^\w-]|(?<=-)-/g, (character) => `~${character.charCodeAt(0).toString(16)}~`);
}

;// CONCATENATED MODULE: ./src/store/entries.ts
// What the baseline branch holds, described in docs/snapshot-format.md. Every later release must still read it.

const FORMAT = 2;
/** Marks a branch as ours, and holds what its README shows. */
const entries_MARKER_FILE = '.f1-gate-store';
const KEYS_FOLDER = 'keys';
/** Vercel builds every branch that is pushed, and would fail on this one. */
const VERCEL_FILE = { path: 'vercel.json', content: '{"git":{"deploymentEnabled":false}}\n' };
/** The ref of entries of a merge queue, which belong to no branch until they merge. */
const entries_QUEUE_REF = 'queue';
function indexPath(name) {
    return `${slug_slugOf(name)}.json`;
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
function entries_entriesByCommit(entries, ...refs) {
    const rank = (entry) => refs.includes(entry.ref)
        ? refs.indexOf(entry.ref)
        : refs.length + Number(!isOnBranch(entry)) + Number(isAtTag(entry));
    return new Map(entries.toSorted((a, b) => rank(b) - rank(a)).map((entry) => [entry.commit, entry]));
}
/** Recent values of one metric on one branch, oldest first. */
function entries_trendOf(entries, ref, like) {
    return entries
        .filter((entry) => entry.ref === ref && entry.metric === like.metric && entry.positiveClass === like.positiveClass)
        .slice(-10)
        .map(({ commit, value }) => ({ commit, value }));
}

// EXTERNAL MODULE: ./src/snapshot/decode.ts + 1 modules
var decode = __webpack_require__(9904);
// EXTERNAL MODULE: ./src/snapshot/parts.ts
var parts = __webpack_require__(7374);
// EXTERNAL MODULE: ./src/text/errors.ts
var errors = __webpack_require__(108);
;// CONCATENATED MODULE: ./src/store/ahead.ts
/** Starts a request whose answer is kept for later. If it fails, the failure is for whoever asks again to tell. */
async function ahead(request) {
    await Promise.allSettled([request]);
}

;// CONCATENATED MODULE: ./src/store/read.ts






function parseStoreFile(branch, path, text, isWhole) {
    const name = `${(0,prose/* quote */.hD)(path)} on the branch ${(0,prose/* quote */.hD)(branch)}`;
    try {
        const content = JSON.parse(text);
        if (content.format > FORMAT)
            throw new errors/* UserError */.yo('newer-format', `${name} was written by a newer f1-gate. Upgrade f1-gate.`);
        if (isWhole(content))
            return content;
    }
    catch (error) {
        if (error instanceof errors/* UserError */.yo)
            throw error;
    }
    throw new errors/* UserError */.yo('store', `${name} is damaged. Restore it from the history of that branch.`);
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
async function read_openStore(repository, branch, name) {
    const { commit } = await seenTip(repository, branch);
    const [listing] = await Promise.all([
        listingAt(repository, commit),
        // By its path, the index arrives along with the listing that names it.
        commit && ahead(repository.blobAt?.(commit, indexPath(name))),
    ]);
    return storeAt(repository, branch, name, listing);
}
/** As it is now. */
async function reopenStore(repository, { branch, name }) {
    return storeAt(repository, branch, name, await listingAt(repository, await repository.branchTip(branch)));
}
/** There is no listing until the branch exists. */
async function storeAt(repository, branch, name, listing) {
    const empty = { format: FORMAT, entries: [], failedTags: [] };
    if (!listing)
        return { branch, name, head: undefined, index: empty };
    const { commit, tree } = listing;
    const [marker, file, keys] = [entries_MARKER_FILE, indexPath(name), KEYS_FOLDER].map((path) => tree.find((item) => item.path === path));
    if (!marker)
        throw new errors/* UserError */.yo('store', `The branch ${(0,prose/* quote */.hD)(branch)} exists, but f1-gate did not create it. Set \`store-branch\` to a new name.`);
    const text = file && (await repository.blob(file.sha)).toString();
    // The index of a model named vercel takes the place of that file.
    const isEmpty = text === undefined || (file?.path === VERCEL_FILE.path && text === VERCEL_FILE.content);
    const index = isEmpty ? empty : upgradeIndex(parseStoreFile(branch, indexPath(name), text, isWholeIndex));
    const head = { commit, markerBlob: marker.sha, keysTree: keys?.sha, paths: tree.map(({ path }) => path) };
    return { branch, name, head, index };
}
async function loadSnapshot(repository, { commit, main, keys }) {
    const remedy = 'Set `baseline-ref` to an earlier commit until a push has recorded a new baseline.';
    const decoded = (bytes) => ({
        content: (0,decode.decodeSnapshot)(bytes, `The baseline of ${(0,prose/* shortSha */.Fu)(commit)}`, remedy),
        bytes,
    });
    const bytes = await repository.blob(main.blob);
    if (!keys)
        return decoded(bytes);
    const withKeys = async () => decoded((0,parts/* joinParts */.nn)({ main: bytes, keys: await repository.blob(keys.blob) }));
    return { ...decoded(bytes), withKeys };
}

;// CONCATENATED MODULE: ./src/store/working-tree.ts
/** Stands for the id of the commit. Below it, a folder with edits has its path after this for an id. */
const WORKING_TREE = 'working-tree:';
/** What was edited can be listed and compared, but not read. */
function withWorkingTree(repository, base, edits) {
    async function levelAtBase(folder) {
        let level = await repository.tree(base);
        for (const name of folder.split('/').slice(0, -1)) {
            const item = level.find(({ path, type }) => path === name && type === 'tree');
            level = item ? await repository.tree(item.sha) : [];
        }
        return level;
    }
    async function tree(sha) {
        if (!sha.startsWith(WORKING_TREE))
            return repository.tree(sha);
        const folder = sha.slice(WORKING_TREE.length);
        const level = new Map((await levelAtBase(folder)).map((item) => [item.path, item]));
        const below = edits.filter(({ path }) => path.startsWith(folder));
        // What is gone comes first, since a file can take the place of a folder.
        for (const { path, type } of below.toSorted((a, b) => Number(a.type !== null) - Number(b.type !== null))) {
            const name = path.slice(folder.length).split('/')[0];
            if (folder + name !== path)
                level.set(name, { path: name, sha: `${sha}${name}/`, type: 'tree' });
            else if (type === null)
                level.delete(name);
            else
                level.set(name, { path: name, sha: 'edited', type });
        }
        return [...level.values()];
    }
    async function files(sha) {
        if (!sha.startsWith(WORKING_TREE))
            return repository.files(sha);
        const found = [];
        for (const item of await tree(sha)) {
            const inside = item.type === 'tree' ? await files(item.sha) : null;
            if (inside === undefined)
                return undefined;
            found.push(inside?.map((file) => ({ ...file, path: `${item.path}/${file.path}` })) ?? [item]);
        }
        return found.flat();
    }
    return { ...repository, tree, files };
}

// EXTERNAL MODULE: ./src/settings/parse.ts
var parse = __webpack_require__(6894);
;// CONCATENATED MODULE: ./src/store/repository.ts
/** What the store needs of a git repository, whether an API or the `git` program answers. */
/** The most commits that `history` returns at once. */
const HISTORY_PAGE = 100;

;// CONCATENATED MODULE: ./src/store/ancestry.ts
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
    const lineOf = (entry) => (isAtTag(entry) ? 'tags' : entry.ref);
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
    if (recent.length < HISTORY_PAGE)
        return undefined;
    // History is listed newest first, so an ancestor newer than this page's last commit would have been on it.
    const horizon = Date.parse(recent.at(-1).date);
    return searchFar(repository, entries.filter(({ date }) => !(Date.parse(date) > horizon)), sha);
}
/** On the first-parent line, or past a few pages of it, any ancestor that was recorded on one of `refs`. */
async function nearestOnLine(repository, entries, start, ...refs) {
    if (entries.length === 0)
        return undefined;
    const recorded = entries_entriesByCommit(entries, ...refs);
    const { commits, isCut } = await firstParentLine(repository, start, (sha) => recorded.has(sha));
    const entry = recorded.get(commits.at(-1)?.sha ?? '');
    if (entry)
        return { entry, distance: commits.length - 1 };
    return isCut
        ? nearestRecorded(repository, entries.filter(({ ref }) => refs.includes(ref)), start)
        : undefined;
}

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

;// CONCATENATED MODULE: ./src/store/lookup.ts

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
    return 'entry' in result ? loadSnapshot(repository, result.entry) : Promise.resolve(result.upload);
}

;// CONCATENATED MODULE: ./src/store/runs.ts
// The runs that may give a commit its result.


const PAGES_OF_RUNS = 3;
/** This run's workflow, and then the one that last recorded the model, if that is another. */
async function trustedWorkflows({ ci, event, store }, baseRef) {
    const { entries } = store.index;
    const last = entries.findLast(({ ref, byPush }) => byPush && ref === baseRef) ??
        entries.findLast(({ byPush }) => byPush) ??
        entries.findLast((entry) => !isAtTag(entry));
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
    const isOwn = ({ branch }) => Number(branch === (0,prose/* shortRef */.m3)(baseRef));
    if (direct.length > 0 || baseRef === defaultRef)
        return direct.sort((a, b) => isOwn(b) - isOwn(a));
    return here.filter(({ event, branch }) => event === 'pull_request' && branch === (0,prose/* shortRef */.m3)(baseRef));
}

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
        const result = entry ? fromEntry({ entry, distance }) : await uploadOf(search, worthAsking, distance);
        facts.push({ result, runs });
        if (result)
            break;
    }
    return { facts, isComplete: true };
}
async function commitsAfter({ repository }, base) {
    const tip = await repository.branchTip((0,prose/* shortRef */.m3)(base.ref));
    const line = tip === undefined ? [] : (await firstParentLine(repository, tip, (sha) => sha === base.commit, 1)).commits;
    return line.at(-1)?.sha === base.commit
        ? line
            .slice(0, -1)
            .map(({ sha }) => sha)
            .reverse()
        : [];
}
async function gatherFacts(search, base, workflows) {
    const { repository, event, store } = search;
    const before = entries_entriesByCommit(store.index.entries);
    const pages = before.size > 0 ? undefined : 1;
    const { commits, isCut } = await firstParentLine(repository, base.commit, (sha) => before.has(sha), pages);
    const since = before.size > 0 ? Date.parse(commits.findLast(({ date }) => date !== '')?.date ?? '') : undefined;
    const lists = await Promise.all([
        listRuns(search, workflows, { commit: base.commit }),
        listRuns(search, workflows, { branch: (0,prose/* shortRef */.m3)(base.ref) }, since),
        event.trigger.kind === 'merge-queue' ? listRuns(search, workflows, { event: 'merge_group' }) : [],
    ]);
    // Read after the runs, so that one which has just ended is not taken for one that recorded nothing.
    const { entries } = (await reopenStore(repository, store)).index;
    const pushesRecord = entries.some(({ ref, byPush }) => byPush && ref === base.ref);
    const runs = lists.flatMap((list) => list ?? []);
    const sources = {
        recorded: entries_entriesByCommit(entries, base.ref, event.defaultRef),
        runsAt: (commit) => runsThatCount(runs, commit, base.ref, event.defaultRef),
        hasNoUpload: ({ event: name, state }) => pushesRecord && base.ref === event.defaultRef && name === 'push' && state === 'succeeded',
    };
    const { facts: line, isComplete } = await describe(search, commits.map(({ sha }) => sha), sources);
    if (isCut && isComplete && !line.at(-1)?.result) {
        const far = await nearestRecorded(repository, entries.filter(({ ref }) => ref === base.ref), base.commit);
        if (far)
            line.push({ result: fromEntry(far), runs: [] });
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

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(4006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
;// CONCATENATED MODULE: ./src/store/paths.ts
// Whether the files that a model depends on differ between two commits. Trees are compared, because the API's own
// comparison lists at most 300 files.



const isExclusion = (pattern) => pattern.startsWith('!');
const isWithin = (path, folder) => `${path}/`.startsWith(`${folder}/`);
function setOfPattern(written) {
    const parts = written.split('/').filter((part) => part !== '' && part !== '.');
    const pattern = parts.join('/') || '**';
    const fits = picomatch_default()([pattern, `${pattern}/**`], { dot: true });
    // From such a part on, the pattern can span any number of folders.
    const open = parts.findIndex((part) => /\*\*|[{(]/.test(part));
    const steps = parts.slice(0, open < 0 ? undefined : open).map((part) => picomatch_default()(part, { dot: true }));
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
        throw new errors/* UserError */.yo('bad-setting', '`paths` only leaves files out. Put `**` first to start from all of them.');
    for (const [at, pattern] of patterns.entries()) {
        if (isExclusion(pattern) || (await hasAny(fileSetOf([pattern, ...patterns.slice(at).filter(isExclusion)]))))
            continue;
        throw new errors/* UserError */.yo('bad-setting', `\`paths\` has ${(0,prose/* quote */.hD)(pattern)}, which matches no file of the repository. Write it from the root of the repository, or remove it.`);
    }
}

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
        (files !== null && !(await differ(search.repository, files, held, base))) ||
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
        return commit === undefined ? facts : { ...facts, isSame: !(await differ(repository, files, commit, base)) };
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
    if (await differ(repository, files, held, base.commit))
        return (await differ(repository, files, held, tip)) ? because('stack-behind') : missing;
    // Two pull requests can target each other, so only the default branch may hold the base itself.
    if (held === base.commit && ref !== search.event.defaultRef)
        return because('stack-behind');
    const { result, origin } = await find({ commit: held, ref });
    if (result && origin.how !== 'missing' && origin.how !== 'neighbours')
        return lookupOf(base.commit, { ...result, distance: result.distance + fork.ahead }, ci.now());
    if (origin.how === 'missing' && origin.run !== undefined)
        return because(origin.cause, origin.run);
    return because(held === tip ? 'no-run' : 'stack-behind');
}
function lookupFor(choice, base, now) {
    switch (choice.kind) {
        case 'use':
            return lookupOf(base, choice.result, now);
        case 'between':
            return {
                ...lookupOf(base, choice.result, now, { how: 'neighbours', later: choice.later.commit, run: choice.run.id }),
                later: choice.later,
            };
        case 'missing':
            return lookupOf(base, choice.result, now, { how: 'missing', cause: choice.cause, run: choice.run?.id });
        default:
            return lookupOf(base, undefined, now);
    }
}
/** `deadline` is in milliseconds, as `ci.now()` counts them. */
async function findBaseResult(search, base, deadline, signal) {
    const { repository, ci, event, store, settings, configFile } = search;
    const entry = entries_entriesByCommit(store.index.entries, base.ref, event.defaultRef).get(base.commit);
    if (entry)
        return lookupOf(base.commit, fromEntry({ entry, distance: 0 }), ci.now());
    const workflows = await trustedWorkflows(search, base.ref);
    // Of the workflows only the one that records counts, since an edit of another makes no push record anew.
    const files = settings.paths.length > 0 ? fileSetOf(settings.paths, [configFile, workflows.at(-1)]) : null;
    const nearest = files && (await nearestOnLine(repository, store.index.entries, base.commit, base.ref, event.defaultRef));
    if (nearest && !(await differ(repository, files, nearest.entry.commit, base.commit)))
        return lookupOf(base.commit, fromEntry(nearest), ci.now());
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

;// CONCATENATED MODULE: ./src/store/releases.ts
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
    const old = entries_entriesByCommit(entries.filter(({ workflow }) => workflow === null));
    const tags = old.size > 0 && !entries.some((entry) => isAtTag(entry) && entry.workflow !== null) ? await ci.recentTags() : [];
    const implied = tags.flatMap(({ name, commit }) => old.has(commit) ? [{ ...old.get(commit), ref: `refs/tags/${name}` }] : []);
    return [...implied, ...entries.filter(isAtTag)]
        .filter(({ ref }) => ![tag, ...failedTags].includes((0,prose/* shortRef */.m3)(ref)))
        .sort((a, b) => Date.parse(a.date) - Date.parse(b.date));
}
/** The result at a commit that a tag or `baseline-ref` names, or else the nearest one before it. */
async function resultAt({ repository, ci, event, store }, commit, name) {
    const entries = [
        ...entries_entriesByCommit(store.index.entries, `refs/tags/${name}`, `refs/heads/${name}`, event.defaultRef).values(),
    ]
        .filter((entry) => entry.ref !== entries_QUEUE_REF || entry.commit === commit)
        .sort((a, b) => Date.parse(a.date) - Date.parse(b.date));
    const nearest = entries.length > 0 ? await nearestRecorded(repository, entries, commit) : undefined;
    return lookupOf(commit, nearest && fromEntry(nearest), ci.now(), { baseName: name });
}
async function previousRelease(search, tag) {
    const { repository, ci, event, store } = search;
    const previous = await previousVersion(ci, tag, store.index.failedTags);
    const commit = previous === undefined ? undefined : await repository.resolve(`refs/tags/${previous}`);
    const byVersions = commit === undefined ? undefined : await resultAt(search, commit, previous);
    if (byVersions?.result)
        return byVersions;
    const released = await releasedEntries(search, tag);
    const entry = released.length > 0 ? (await nearestRecorded(repository, released, event.commit.sha))?.entry : undefined;
    if (!entry)
        return byVersions ?? { origin: { how: 'none', cause: 'first-release' } };
    return lookupOf(entry.commit, fromEntry({ entry, distance: 0 }), ci.now(), { baseName: (0,prose/* shortRef */.m3)(entry.ref) });
}

;// CONCATENATED MODULE: ./src/store/find.ts
// For each event: the commit that it is measured against, and the result that stands for it.






/** The payload's base can be hours older than the commit that the test merge was built on. */
function isTestMerge({ trigger, commit }) {
    return trigger.kind === 'pull-request' && commit.parents[1] === trigger.pull.head;
}
/** The commit that a change was built on. Undefined for a release or a repeat, which change nothing, and for a first commit. */
async function find_baseOfChange(repository, event) {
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
    const counts = event.ref === event.defaultRef ? await repository.commit(before) : await isAncestor(repository, before, commit.sha);
    return counts ? before : firstParent;
}
function find_targetedRef({ trigger, ref }) {
    if (trigger.kind === 'pull-request')
        return trigger.pull.baseRef;
    return trigger.kind === 'merge-queue' ? trigger.baseRef : ref;
}
async function beforePush({ repository, ci, event, store }, base) {
    const { ref, defaultRef, commit } = event;
    // A branch that starts at a commit of the default branch, or catches up with one, changes nothing.
    const same = store.index.entries.find((entry) => entry.commit === commit.sha && entry.ref === defaultRef);
    if (same && ref !== defaultRef)
        return lookupOf(commit.sha, fromEntry({ entry: same, distance: 0 }), ci.now());
    const entries = store.index.entries.filter((entry) => entry.commit !== commit.sha);
    const nearest = await nearestOnLine(repository, entries, base, ref, defaultRef);
    // A side branch that has merged the default branch in is built on that, and not on where it forked.
    const since = Date.parse(nearest?.entry.date ?? '') || 0;
    const newer = ref === defaultRef || nearest?.entry.ref === ref
        ? []
        : entries.filter((entry) => entry.ref === defaultRef && Date.parse(entry.date) > since);
    const found = (newer.length > 0 ? await nearestRecorded(repository, newer, commit.sha) : undefined) ?? nearest;
    return lookupOf(base, found && fromEntry(found), ci.now());
}
async function resolveBaselineRef(repository, ref) {
    const commit = await repository.resolve(ref);
    if (commit !== undefined)
        return commit;
    throw new errors/* UserError */.yo('bad-setting', `\`baseline-ref\` is ${(0,prose/* quote */.hD)(ref)}, which is no commit, tag or branch of this repository.`);
}
async function findAtRef(search, ref) {
    const found = await resultAt(search, await resolveBaselineRef(search.repository, ref), ref);
    if (found.result)
        return found;
    throw new errors/* UserError */.yo('no-baseline', `Nothing is recorded for ${(0,prose/* quote */.hD)(search.store.name)} at \`baseline-ref\` ${(0,prose/* quote */.hD)(ref)} or before it. Name a later commit, or run the workflow there with \`record: true\`.`);
}
async function findForEvent(search, waitMinutes, signal) {
    const { repository, ci, event, store } = search;
    const { trigger, commit, ref, defaultRef } = event;
    if (trigger.kind === 'release')
        return previousRelease(search, trigger.tag);
    if (trigger.kind === 'repeat') {
        const nearest = await nearestOnLine(repository, store.index.entries, commit.sha, ref, defaultRef);
        return lookupOf(commit.sha, nearest && fromEntry(nearest), ci.now());
    }
    const base = await find_baseOfChange(repository, event);
    if (base === undefined)
        return { origin: { how: 'none' } };
    if (trigger.kind === 'push')
        return beforePush(search, base);
    return findBaseResult(search, { commit: base, ref: find_targetedRef(event) }, ci.now() + waitMinutes * 60_000, signal);
}

;// CONCATENATED MODULE: ./src/store/front-pages.ts



async function readMarker(repository, { branch, head }) {
    if (!head)
        return { format: FORMAT, standings: [] };
    const text = (await repository.blob(head.markerBlob)).toString();
    return parseStoreFile(branch, entries_MARKER_FILE, text, ({ standings }) => Array.isArray(standings));
}
async function recordedNames(repository, store) {
    return (await readMarker(repository, store)).standings.map(({ name }) => name);
}
function latestFigure(name, entries, defaultRef) {
    const latest = entries.findLast(({ ref }) => ref === defaultRef) ?? entries.findLast(({ ref }) => ref !== QUEUE_REF);
    if (!latest)
        return undefined;
    const { metric, positiveClass, value, commit, date } = latest;
    const trend = trendOf(entries, latest.ref, latest).map((point) => point.value);
    return { name, badge: `${slugOf(name)}.svg`, metric, positiveClass, value, commit, date, trend };
}
/** `stores` are of one commit, and hold the indexes as they are about to be written. */
async function frontPages(repository, stores, defaultRef, pages) {
    const marker = await readMarker(repository, stores[0]);
    const fresh = stores.flatMap(({ name, index }) => latestFigure(name, index.entries, defaultRef) ?? []);
    const kept = marker.standings.filter(({ name }) => !fresh.some((figure) => figure.name === name));
    const figures = [...kept, ...fresh].sort((a, b) => (a.name < b.name ? -1 : 1));
    return [
        ...fresh.map((figure) => ({ path: figure.badge, content: pages.badge(figure) })),
        { path: MARKER_FILE, content: JSON.stringify({ ...marker, standings: figures }) },
        { path: 'README.md', content: pages.readme(figures) },
    ];
}

// EXTERNAL MODULE: ./src/pipeline/row-keys.ts
var row_keys = __webpack_require__(9291);
;// CONCATENATED MODULE: ./src/pipeline/reference.ts








function withoutContext(loaded) {
    return { ...loaded, content: { ...loaded.content, context: null } };
}
async function withNames({ repository, store }, lookup) {
    const names = (await recordedNames(repository, store)).filter((name) => name !== store.name);
    const twin = names.find((name) => name.toLowerCase() === store.name.toLowerCase());
    if (twin !== undefined && store.index.entries.length === 0) {
        throw new errors/* UserError */.yo('bad-setting', `\`name\` is ${(0,prose/* quote */.hD)(store.name)}, but the baselines are recorded under ${(0,prose/* quote */.hD)(twin)}. Spell it that way, or choose a name that differs by more than letter case.`);
    }
    return { ...lookup, origin: { ...lookup.origin, names } };
}
async function storedReference(search, baselineRef, waitMinutes, signal) {
    const lookup = await (baselineRef === undefined
        ? findForEvent(search, waitMinutes, signal)
        : findAtRef(search, baselineRef));
    if (lookup.origin.how === 'none')
        return { lookup: await withNames(search, lookup), baseline: null, notes: [] };
    const [used, later] = await Promise.all([lookup.result, lookup.later].map(async (result) => result && loadResult(search.repository, result)));
    // A release is held to the one before, however the branch moved in between.
    const baseline = used && search.event.trigger.kind === 'release' ? withoutContext(used) : used;
    return { lookup, baseline: baseline ?? null, later, notes: [] };
}
/** Has the repository fetch the base's snapshot, if that is recorded, before `storedReference` asks for it. */
async function fetchBaseline({ repository, event, inputs, settings }, isWanted) {
    const isUsual = settings.baseline === undefined && inputs.baselineRef === undefined;
    const [store, base, wanted] = await Promise.all([
        isUsual ? openStore(repository, inputs.storeBranch, settings.name) : undefined,
        baseOfChange(repository, event),
        isWanted,
    ]);
    const entry = store && base && entriesByCommit(store.index.entries, targetedRef(event), event.defaultRef).get(base);
    if (entry && wanted)
        await repository.blob(entry.main.blob);
}
async function keyedReference(run, reference, settings) {
    const [baseline, later] = await Promise.all([reference.baseline, reference.later].map(async (loaded) => (loaded ? (0,row_keys/* keyedFor */.C)(run, loaded, settings) : undefined)));
    return { ...reference, baseline: baseline ?? null, later };
}
/** The settings that made and judged a stored result. */
function textsOf({ baseline }) {
    return baseline?.bytes ? baseline.content.settings : null;
}

;// CONCATENATED MODULE: ./src/pipeline/base-settings.ts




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
    return differ(repository, fileSetOf([WORKFLOW_FOLDER], [configFile]), base, event.commit.sha);
}
/** A commit that the workflow passed over is not doubted for an edit of other workflows. */
async function mayBeStale({ repository, event, configFile }, { origin }) {
    const { how, base, commit } = origin;
    const holders = fileSetOf([], [how === 'ancestor' ? event.workflow : WORKFLOW_FOLDER, configFile]);
    return commit !== undefined && differ(repository, holders, commit, base);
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
    const base = await find_baseOfChange(job.repository, job.event);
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
        const recorded = textsOf(reference);
        const texts = recorded && textsOfBase(job, recorded);
        const changed = texts && differences(texts, jobTexts(job));
        const isStale = await mayBeStale(job, reference.lookup);
        if ((changed?.length === 0 && !isStale) || !(await isEdited()))
            return 'same';
        const settings = texts && (0,parse/* settingsFrom */.ms)(texts, job.settings);
        if (!settings || !changed?.length)
            return 'unknown';
        return { settings, baselineRef: texts['baseline-ref']?.[0], changed, mayBeStale: isStale };
    };
    return { base, movedBase, baseSettings: once(baseSettings) };
}

// EXTERNAL MODULE: ./src/gate/verdict.ts + 1 modules
var gate_verdict = __webpack_require__(29);
// EXTERNAL MODULE: ./src/report/origin.ts
var report_origin = __webpack_require__(118);
// EXTERNAL MODULE: ./src/pipeline/assess.ts + 6 modules
var assess = __webpack_require__(6373);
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
    return entries_trendOf(past, event.defaultRef, { metric: settings.metric, positiveClass });
}
function sameAs({ event }, decision) {
    const { entries, snapshot, baseline } = decision;
    if (!baseline?.bytes || baseline.content.fingerprint === snapshot.fingerprint)
        return undefined;
    const isOlder = ({ commit, date }) => commit !== event.commit.sha && Date.parse(date) < dateOf(decision);
    return entries.findLast((entry) => isOnBranch(entry) && entry.fingerprint === snapshot.fingerprint && isOlder(entry))
        ?.commit;
}
/** For a release that fell: where on the default branch that happened. */
function dropsBehind({ event }, decision) {
    if (event.trigger.kind !== 'release' || !((0,gate_verdict/* hasFailed */.WN)(decision, 'main') || (0,gate_verdict/* hasFailed */.WN)(decision, 'drop')))
        return [];
    const [from, to] = [dateOf(decision), Date.parse(event.commit.date)];
    const drops = decision.entries.filter(({ ref, date }) => ref === event.defaultRef && Date.parse(date) > from && Date.parse(date) <= to);
    return droppedSince(drops.flatMap(({ commit, drop }) => (drop ? [{ commit, ...drop }] : [])));
}
function resultOfDecision(job, decision) {
    const { event, settings } = job;
    const { candidate, sides, basis, baseSettings, remedies, recorded } = decision;
    const caveats = [];
    if (event.trigger.kind === 'pull-request' && !isTestMerge(event))
        caveats.push('This commit is not a test merge, so the base named in the event was used, which can be stale.');
    if (baseSettings === 'unknown' && decision.baseline)
        caveats.push("This change edits the workflows or the config file, and its base's settings are unknown, so it was judged only by its own.");
    const origin = (0,report_origin/* originSentence */.yx)(basis, settings.name) + (recorded ? '; this run is recorded' : '');
    const acceptance = acceptanceSentence(decision.acceptance, remedies, event.trigger.kind, basis);
    return {
        ...(0,assess/* resultOf */.B)(candidate, sides, decision, {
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

// EXTERNAL MODULE: ./src/gate/drift.ts
var drift = __webpack_require__(2516);
// EXTERNAL MODULE: ./src/snapshot/encode.ts
var encode = __webpack_require__(6952);
// EXTERNAL MODULE: ./src/snapshot/snapshot.ts
var snapshot = __webpack_require__(4330);
;// CONCATENATED MODULE: ./src/store/pulls.ts
// The pull requests whose labels count for a run.


const MOST_COMMITS = 50;
/** GitHub links a commit to the pull request that it merged some seconds late. */
const LINK_PAUSES_MS = [5000, 10_000, 15_000];
/** A commit from a merge queue is as old as its checks took. */
const FRESH_MS = 6 * 3_600_000;
async function pullsOfPush({ repository, ci, event }, since) {
    const { commit, ref } = event;
    const isMerged = (pull) => pull.state === 'merged' && pull.baseBranch === (0,prose/* shortRef */.m3)(ref);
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
        : (await firstParentLine(repository, parent, (sha) => sha === since, 1)).commits;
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

// EXTERNAL MODULE: ./src/gate/ruling.ts
var ruling = __webpack_require__(8674);
;// CONCATENATED MODULE: ./src/gate/history.ts

/** A floor or a ceiling is a promise about the model, and not about a change. */
function isBound({ kind }) {
    return kind === 'floor' || kind === 'ceiling';
}
const RULES = { baseline: "the base's result", settings: "the base's settings" };
function failedGate(kind, checks) {
    return (0,ruling/* rulingOn */.P)(kind, RULES[kind], checks.map((check) => ({ ...check, outcome: 'failed' })));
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

;// CONCATENATED MODULE: ./src/store/labels.ts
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

;// CONCATENATED MODULE: ./src/store/tracked-files.ts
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
    const { base, isGlob } = picomatch_default().scan(pattern);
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
        throw new errors/* UserError */.yo('past-limit', `\`baseline\` ${(0,prose/* quote */.hD)(pattern)} spans more files than GitHub lists. Name a narrower folder.`);
    const fitsGlob = picomatch_default()([pattern, `${pattern}/**`]);
    // A name such as base (1).csv only looks like a glob.
    const matches = (name) => `${name}/`.startsWith(`${pattern}/`) || fitsGlob(name);
    return files
        .filter(({ type }) => type === 'blob')
        .map((item) => ({ path: [...folders, item.path].join('/'), sha: item.sha }))
        .filter((file) => matches(file.path));
}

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
        const labels = await orWarn(job, job.ci.labels(pull, (name) => accepts({ name }, failure), pushedAt), []);
        const holding = labels.find((label) => !label.lapsed);
        if (holding)
            return { acceptance: { label: holding.name, pull }, remedies: [] };
        lapsed ??= labels[0]?.name;
    }
    return {
        acceptance: null,
        remedies: [
            lapsed === undefined
                ? { action: 'add-label', label: labelFor(failure) }
                : { action: 'renew-label', label: lapsed },
        ],
    };
}
/** Running by hand helps only if the workflow passes an input on to `accept`. */
async function byInput({ repository, event }) {
    const workflow = await trackedText(repository, event.commit.sha, event.workflow);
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
    const leavesResult = inputs.upload || (origin.cause === 'ended' && find_targetedRef(event) === event.defaultRef);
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

;// CONCATENATED MODULE: ./src/pipeline/file-reference.ts






async function commitToRead({ job: { repository, event }, change, search }, baselineRef) {
    if (baselineRef !== undefined)
        return resolveBaselineRef(repository, baselineRef);
    const { trigger, commit } = event;
    const base = trigger.kind === 'release' ? (await previousRelease(await search(), trigger.tag)).origin.base : change.base;
    return base ?? commit.sha;
}
/** The file is new in this change, so it cannot be the bar. */
async function inPlaceOfNewFile({ job, stored }, file, base) {
    const reference = await stored();
    if (reference.lookup.origin.how !== 'none')
        return reference;
    const holders = [job.event.workflow, job.configFile].filter((path) => path !== undefined && path !== '');
    const texts = await Promise.all(holders.map((path) => trackedText(job.repository, base, path)));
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
    const at = (sha, pattern) => trackedFiles(repository, sha, files.pathInRepository(pattern));
    const isNew = async (pattern) => commit !== event.commit.sha && (await at(event.commit.sha, pattern)).length > 0;
    const tracked = await at(commit, file);
    if (tracked.length === 0) {
        if (await isNew(file))
            return inPlaceOfNewFile(within, file, commit);
        const { notes, ...baseline } = await files.baseline(settings, null, signal);
        return { lookup: { origin: { how: 'file', file } }, baseline, notes };
    }
    const before = await change.baseSettings();
    const reading = typeof before === 'object' ? withReadingOf(before.settings, settings) : settings;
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
        baseline: withoutContext(baseline),
        notes,
        doubt: isUnsure && (held === 'scores' || hasMovedTruth) ? 'base-settings-unknown' : undefined,
    };
}

// EXTERNAL MODULE: ./src/compare/side-by-side.ts + 3 modules
var side_by_side = __webpack_require__(7781);
// EXTERNAL MODULE: ./src/gate/rules.ts + 2 modules
var rules = __webpack_require__(6792);
// EXTERNAL MODULE: ./src/gate/test-set.ts
var test_set = __webpack_require__(358);
;// CONCATENATED MODULE: ./src/pipeline/judge-change.ts
// Judges a run in CI: by its own settings, and by whatever else its place in history calls for.











const allPass = (rulings) => rulings.every(({ passed }) => passed);
function beside({ run, totals }, baseline, settings) {
    return (0,side_by_side/* setSideBySide */._j)(run, totals, baseline, settings);
}
function judgeAgainst(candidate, reference, settings) {
    const sides = beside(candidate, reference.baseline?.content ?? null, settings);
    const { gates } = (0,gate_verdict/* judge */.S4)(sides, settings);
    if (reference.lookup.origin.how === 'missing')
        return { sides, gates: withoutBaseResult(gates) };
    const holdsMain = allPass(gates.filter(({ kind }) => kind === 'main'));
    const later = reference.later && holdsMain
        ? againstLater((0,rules/* mainGate */.DG)(beside(candidate, reference.later.content, settings), settings))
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
        return files.candidate({ ...withColumnsOf(today, settings), truthFile: today.truthFile }, signal);
    }
}
/** The gate `settings`, for a change that passes by its own. `find` gives the baseline that the base's settings choose. */
async function judgeByBase(job, candidate, { settings }, find, signal, testSetFailed) {
    try {
        const asBefore = readAlike(settings, job.settings) ? candidate : await readAsBefore(job, settings, signal);
        const reference = await keyedReference(asBefore.run, await find(), settings);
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
    const nearest = await nearestOnLine(repository, entries, event.commit.sha, event.defaultRef);
    if (!nearest)
        return gates;
    const { content } = await (0,row_keys/* keyedFor */.C)(candidate.run, await loadSnapshot(repository, nearest.entry), settings);
    const recorded = (0,test_set/* testSetGate */.a)(beside(candidate, content, settings), settings);
    return allPass(recorded) ? gates.flatMap((gate) => (gate.kind === 'test-set' ? recorded : gate)) : gates;
}

;// CONCATENATED MODULE: ./src/pipeline/needed.ts
// Which models a run must judge, and what is said of those that it does not.











function checkPaths({ repository, event, settings }) {
    return checkPatterns(settings.paths, (set) => differ(repository, set, undefined, event.commit.sha));
}
/** Never waits for another run. */
async function isNeeded(job) {
    const { repository, event, settings, inputs, configFile } = job;
    if (settings.paths.length === 0)
        return true;
    await checkPaths(job);
    const base = await find_baseOfChange(repository, event);
    if (base === undefined)
        return true;
    const search = { ...job, store: await read_openStore(repository, inputs.storeBranch, settings.name) };
    const set = fileSetOf(settings.paths, [configFile, ...(await trustedWorkflows(search, find_targetedRef(event)))]);
    // For a push too: it may undo a change that is still to be recorded.
    if (await differ(repository, set, base, event.commit.sha))
        return true;
    if (event.trigger.kind !== 'push')
        return false;
    // On this commit's own line, even after a force push, since that is where later changes will look.
    const earlier = search.store.index.entries.filter(({ commit }) => commit !== event.commit.sha);
    const recorded = await nearestOnLine(repository, earlier, event.commit.sha, event.ref, event.defaultRef);
    return !recorded || differ(repository, set, recorded.entry.commit, event.commit.sha);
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
    const base = gone.length > 0 ? await find_baseOfChange(repository, event) : undefined;
    if (base === undefined)
        return [];
    const pulls = once(async () => (event.trigger.kind === 'push' ? orWarn(job, pullsOfPush(job, base), null) : null));
    const origin = { how: 'none' };
    const reports = [];
    for (const name of gone) {
        if ((await read_openStore(repository, inputs.storeBranch, name)).index.entries.length === 0)
            continue;
        const gates = [failedGate('settings', [])];
        const { acceptance, remedies } = await outcomeOf({ ...job, settings: { name, paths: [] } }, gates, { origin }, await pulls());
        const advice = acceptanceSentence(acceptance, remedies, kind, origin);
        reports.push({
            schema: 1,
            status: acceptance ? 'accepted' : 'fail',
            name,
            message: `The gate \`settings\` failed: ${(0,prose/* quote */.hD)(name)} has a baseline, and this change drops or renames it in the config file. ${advice}`,
        });
    }
    return reports;
}

// EXTERNAL MODULE: ./src/pipeline/together.ts
var together = __webpack_require__(1626);
;// CONCATENATED MODULE: ./src/pipeline/gate-run.ts


















async function sourcesOf(job, signal) {
    const { repository, inputs } = job;
    let opened;
    const search = once(async () => (opened = { ...job, store: await read_openStore(repository, inputs.storeBranch, job.settings.name) }));
    const stored = once(async () => storedReference(await search(), undefined, inputs.waitMinutes, signal));
    const change = await changeOf(job, stored);
    const find = async (settings, baselineRef) => {
        if (settings.baseline !== undefined)
            return fileReference({ job, change, search, stored, signal }, settings, baselineRef);
        return baselineRef === undefined ? stored() : storedReference(await search(), baselineRef, 0, signal);
    };
    return { search, change, find, entries: () => opened?.store.index.entries ?? [] };
}
async function withHistory(job, candidate, reference, own, sources, signal) {
    const { settings, event } = job;
    if (event.trigger.kind === 'release' && reference.baseline?.bytes) {
        const texts = textsOf(reference);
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
    const byBase = await judgeByBase(job, candidate, before, () => sources.find(before.settings, before.baselineRef), signal, (0,gate_verdict/* hasFailed */.WN)({ gates }, 'test-set'));
    return [...gates, ...byBase];
}
function snapshotFor(job, { run, totals }, sides, verdict, reference, base) {
    const { event, settings } = job;
    // A drop that was accepted or merged is the new normal.
    const startsAfresh = (0,gate_verdict/* hasFailed */.WN)(verdict, 'main') || (0,gate_verdict/* hasFailed */.WN)(verdict, 'drift');
    const context = {
        workflow: event.workflow,
        base: base ?? null,
        baseRef: base === undefined ? null : find_targetedRef(event),
        baseFingerprint: fingerprintOf(reference.lookup),
        failed: verdict.status === 'fail',
        slide: startsAfresh ? 0 : ((0,drift/* slideOf */.h)(sides, settings)?.after ?? 0),
    };
    return (0,encode/* encodeSnapshot */.h)({ ...(0,snapshot/* snapshotOf */.eY)(run, totals), settings: jobTexts(job), context }, settings.rowDetails);
}
async function decideWith(job, sources, signal) {
    const { settings, inputs, event } = job;
    const [, [candidate, found]] = await (0,together/* together */.b)(() => checkPaths(job), () => (0,together/* together */.b)(() => job.files.candidate(settings, signal), () => sources.find(settings, inputs.baselineRef)));
    const reference = await keyedReference(candidate.run, found, settings);
    const { lookup, baseline, notes } = reference;
    if (inputs.requireBaseline && lookup.origin.how === 'none')
        throw new errors/* UserError */.yo('no-baseline', `\`require-baseline\` is set. ${(0,report_origin/* originSentence */.yx)(lookup.origin, settings.name)}.`);
    const { sides, gates: own } = judgeAgainst(candidate, reference, settings);
    const judged = (0,gate_verdict/* verdictOn */.Hc)(await withHistory(job, candidate, reference, own, sources, signal), baseline !== null);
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

;// CONCATENATED MODULE: ./src/pipeline/against.ts










/** Stands for the workflow until an entry says which it is. */
const ALL_WORKFLOWS = '.github/workflows';
const nothing = () => Promise.resolve([]);
const unknown = () => Promise.resolve(undefined);
/** From a laptop there are no runs to see, and no pull request yet. */
const OFFLINE = {
    runs: () => Promise.resolve(null),
    workflowOf: unknown,
    uploadedSnapshot: unknown,
    pullsOf: nothing,
    labels: nothing,
    tags: nothing,
    recentTags: nothing,
    preReleases: nothing,
    now: () => Date.now(),
    sleep: unknown,
};
function readOnly() {
    throw new Error('Nothing is recorded from a laptop.');
}
/** With the refspec, it also works in a clone of a single branch. */
function fetchCommand({ remote }, branch) {
    return `git fetch ${remote} +${branch}:refs/remotes/${remote}/${branch}`;
}
async function surroundingsOf(clone, inputs, name) {
    const { repository, base, edits, configFile } = clone;
    const entries = (await read_openStore(repository, inputs.storeBranch, name)).index.entries.filter(isOnBranch);
    const last = entries.findLast(({ ref }) => ref === clone.baseRef) ?? entries.at(-1);
    const baseRef = clone.baseRef ?? last?.ref ?? '';
    const event = {
        trigger: { kind: 'pull-request', pull: { number: 0, head: WORKING_TREE, baseRef, base, pushedAt: undefined } },
        ref: '',
        defaultRef: last?.ref ?? baseRef,
        isPrivate: true,
        commit: { sha: WORKING_TREE, parents: [base, WORKING_TREE], date: '' },
        run: { id: 0, attempt: 0, job: '' },
        workflow: last?.workflow ?? ALL_WORKFLOWS,
    };
    return {
        repository: { ...withWorkingTree(repository, base, edits), writeBlob: readOnly, commitFiles: readOnly },
        ci: OFFLINE,
        event,
        inputs: { ...inputs, waitMinutes: 0 },
        configFile,
        warn: () => undefined,
    };
}
/** Without the branch, or the history that leads to its entries, "nothing is recorded" would be a guess. */
async function requireWholeClone(clone, { inputs, settings }, { basis }) {
    if (basis.commit !== undefined || basis.how === 'file')
        return;
    if (settings.baseline === undefined && (await clone.repository.branchTip(inputs.storeBranch)) === undefined)
        throw new errors/* UserError */.yo('no-baseline', `This clone has no copy of the branch ${(0,prose/* quote */.hD)(inputs.storeBranch)}, which holds the baselines. Run \`${fetchCommand(clone, inputs.storeBranch)}\`. If there is no such branch, check \`store-branch\`, or push to the default branch to record a first baseline.`);
    if (clone.isShallow && basis.how === 'missing')
        throw new errors/* UserError */.yo('no-baseline', 'This clone is shallow, and its history ends before any recorded commit. Run `git fetch --unshallow`.');
}
function forLaptop(clone, { inputs }, decision) {
    const { basis, remedies } = decision;
    if (basis.how !== 'missing')
        return decision;
    const instead = [
        { action: 'fetch-store', command: fetchCommand(clone, inputs.storeBranch) },
        { action: basis.commit === undefined ? 'update-branch' : 'pass-recorded' },
        ...remedies.filter(({ action }) => action === 'set-paths' || action === 'meet-floor'),
    ];
    return { ...decision, basis: { ...basis, cause: 'not-in-clone' }, remedies: instead };
}
function unseenSettings(job, { baseline }) {
    const recorded = baseline?.bytes ? baseline.content.settings : null;
    const shown = (texts) => (texts.length > 0 ? (0,prose/* quoteAll */._R)(texts, 3) : 'unset');
    const unseen = (recorded ? differences(recorded, jobTexts(job)) : [])
        .filter(({ name }) => !job.editedSettings?.includes(name))
        .map(({ name, from, to }) => `\`${name}\` (${shown(from)} there, ${shown(to)} here)`);
    return unseen.length > 0
        ? [
            `CI recorded the baseline with other settings, so its verdict may differ: ${(0,prose/* listOf */.c3)(unseen)}. The workflow's inputs are not read here, so keep settings in the config file.`,
        ]
        : [];
}
async function evaluateAgainst(clone, job) {
    const judged = await decide(job);
    await requireWholeClone(clone, job, judged);
    const decision = forLaptop(clone, job, { ...judged, notes: [...judged.notes, ...unseenSettings(job, judged)] });
    return {
        ...resultOfDecision(job, decision),
        acceptance: acceptanceSentence(null, decision.remedies, 'laptop', decision.basis),
    };
}
async function droppedAgainst(clone, inputs, baseNames, names) {
    return droppedModels(await surroundingsOf(clone, inputs, names[0]), baseNames, names, 'laptop');
}

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}

// EXTERNAL MODULE: ./src/read/files.ts
var read_files = __webpack_require__(1119);
// EXTERNAL MODULE: ./src/read/overlap.ts
var overlap = __webpack_require__(1267);
// EXTERNAL MODULE: ./src/read/stored-baseline.ts
var stored_baseline = __webpack_require__(5501);
// EXTERNAL MODULE: ./src/pipeline/baseline-file.ts
var baseline_file = __webpack_require__(7822);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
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
    throw new errors/* UserError */.yo('no-file', `${(0,prose/* quote */.hD)(name)} is in Git LFS at the commit compared with, and this job does not have that version of it. If this change leaves the file alone, check it out with \`lfs: true\`. Otherwise remove \`baseline\`, so that recorded snapshots are used.`);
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

// EXTERNAL MODULE: ./src/pipeline/threads.ts
var threads = __webpack_require__(1411);
;// CONCATENATED MODULE: ./src/pipeline/workspace.ts
// Reads a job's files, and a baseline as a commit has it.









/** Both sides of one model, or one side of two. More at once would only add up their memory. */
const inTurn = pLimit(2);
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
        (0,overlap/* checkOverlap */.w)(await predictions(settings), input, false);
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
                (0,overlap/* checkOverlap */.w)(input, baseline, true);
            const staffing = { sharesCores: Boolean(baseline), leadsHere: false };
            return inTurn(() => (0,threads/* perform */.y)('candidate', { input, ...others, settings }, staffing, signal));
        },
        async baseline(settings, tracked, signal) {
            const input = await baselineInput(settings, tracked);
            // A snapshot or a report needs no truth, which can be large.
            const stored = await (0,stored_baseline/* readStoredBaseline */.t)(input);
            if (stored) {
                const file = input.files[0].path;
                if (stored.content.kind === 'summary' && /\.json$/i.test(file))
                    sourceFiles.set(stored.content.summary, file);
                return stored;
            }
            const truthInput = await truthOfBaseline(settings, tracked);
            const counted = await inTurn(() => (0,baseline_file/* countBaseline */.J)({ input, truthInput, figuresInput: null, settings }, signal));
            return (0,baseline_file/* baselineOf */.B)(counted, settings);
        },
    };
}

// EXTERNAL MODULE: ./src/settings/config.ts
var settings_config = __webpack_require__(9551);
// EXTERNAL MODULE: ./src/settings/table.ts
var table = __webpack_require__(2221);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
;// CONCATENATED MODULE: ./src/cli/git-repository.ts
// The repository of a local clone, through the git program. It only reads, and makes no requests.




/** A partial clone would fetch what it lacks. Older versions of git ignore the first, so no transport is allowed either. */
const git_repository_OFFLINE = { GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: 'none' };
/** How `rev-parse --verify` and `merge-base` say that there is no answer. */
const NO_ANSWER = 1;
/** Undefined if git ends with the code `absent`. */
function runGit(folder, args, remedy, absent) {
    const options = {
        cwd: folder,
        env: { ...process.env, ...git_repository_OFFLINE },
        encoding: 'buffer',
        maxBuffer: Infinity,
    };
    return new Promise((resolve, reject) => {
        (0,external_node_child_process_.execFile)('git', ['--no-replace-objects', ...args], options, (error, stdout, stderr) => {
            if (!error)
                resolve(stdout);
            else if (absent !== undefined && error.code === absent)
                resolve(undefined);
            else if (error.code === 'ENOENT')
                reject(new errors/* UserError */.yo('store', `\`git\` could not be started in ${(0,prose/* quote */.hD)(folder)}. Install it, and put it on the PATH.`));
            else {
                const said = stderr.toString().trim().split('\n').at(-1);
                reject(new errors/* UserError */.yo('store', `${(0,prose/* quote */.hD)(`git ${args[0]}`)} failed in ${(0,prose/* quote */.hD)(folder)}: ${(0,prose/* quote */.hD)(said)}. ${remedy}`));
            }
        });
    });
}
/** Undefined if there is no answer. */
async function askGit(folder, ...args) {
    return (await runGit(folder, args, 'Run this in a clone of the repository.', NO_ANSWER))?.toString().trimEnd();
}
/** A line of `rev-list --timestamp --parents`. */
function parseCommit(line) {
    const [seconds, sha, ...parents] = line.split(' ');
    return { sha: sha, parents, date: new Date(Number(seconds) * 1000).toISOString().replace('.000', '') };
}
/** The output of `ls-tree -z`. */
function parseTree(listing) {
    return listing.split('\0').flatMap((line) => {
        const [, type, sha, path] = /^\d+ (blob|tree|commit) (\w+)\t(.*)$/s.exec(line) ?? [];
        return type ? [{ path: path, sha: sha, type: type }] : [];
    });
}
/** `folder` is anywhere in the clone. Of the copies of a branch, that of `remote` comes first and the local one last. */
function gitRepository(folder, remote = 'origin') {
    const ask = (...args) => askGit(folder, ...args);
    const read = async (...args) => (await runGit(folder, args, 'This clone may be a partial one. Run `git fetch --refetch --no-filter`.'));
    const resolve = (ref) => ask('rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`);
    const listTree = async (sha, ...flags) => parseTree((await read('ls-tree', '-z', '--full-tree', ...flags, '--end-of-options', sha)).toString());
    async function listCommits(sha, most) {
        const commit = await resolve(sha);
        const listing = commit && (await ask('rev-list', '--timestamp', '--parents', `--max-count=${most}`, commit, '--'));
        return listing ? listing.split('\n').map(parseCommit) : [];
    }
    return {
        resolve,
        commit: async (sha) => (await listCommits(sha, 1))[0],
        history: (sha) => listCommits(sha, HISTORY_PAGE),
        async branchTip(branch) {
            const remotes = [remote, ...((await ask('remote'))?.split('\n').filter(Boolean) ?? [])];
            const refs = [...remotes.map((name) => `refs/remotes/${name}/${branch}`), `refs/heads/${branch}`];
            const lines = (await ask('for-each-ref', '--format=%(refname) %(objectname)', ...refs))?.split('\n') ?? [];
            const tips = new Map(lines.map((line) => line.split(' ')));
            return refs.map((ref) => tips.get(ref)).find((sha) => sha !== undefined);
        },
        async compare(base, head) {
            const [from, to] = await Promise.all([resolve(base), resolve(head)]);
            const mergeBase = from && to && (await ask('merge-base', from, to));
            if (!mergeBase)
                return undefined;
            return { mergeBase, ahead: Number(await ask('rev-list', '--count', `${from}..${to}`, '--')) };
        },
        tree: (sha) => listTree(sha),
        files: (sha) => listTree(sha, '-r'),
        blob: (sha) => read('cat-file', 'blob', '--end-of-options', sha),
    };
}

;// CONCATENATED MODULE: ./src/cli/clone.ts
// What `--against` needs to know of the clone that the current folder is in.





const SUBMODULE_MODE = '160000';
/** Committed or not, and with the files that git neither tracks nor ignores. */
async function editsSince(root, base) {
    const [changed = '', untracked = ''] = await Promise.all([
        askGit(root, 'diff', '--raw', '-z', '--no-renames', '--ignore-submodules=untracked', base, '--'),
        askGit(root, 'ls-files', '-z', '--others', '--exclude-standard'),
    ]);
    const edits = Array.from(changed.matchAll(/:\d+ (\d+) [^\0]*\0([^\0]*)\0/g), ([, mode, file]) => {
        return { path: file, type: Number(mode) === 0 ? null : mode === SUBMODULE_MODE ? 'commit' : 'blob' };
    });
    // Another clone inside this one is listed as a folder.
    const added = untracked.split('\0').filter((file) => file !== '' && !file.endsWith('/'));
    return [...edits, ...added.map((file) => ({ path: file, type: 'blob' }))];
}
async function openClone(ref, config) {
    const here = process.cwd();
    const facts = await askGit(here, 'rev-parse', '--is-shallow-repository', '--show-toplevel', '--show-prefix');
    const [shallow, root, prefix = ''] = facts.split('\n');
    const remotes = (await askGit(root, 'remote')).split('\n').filter(Boolean);
    const fullName = await askGit(root, 'rev-parse', '--verify', '--quiet', '--symbolic-full-name', '--end-of-options', ref);
    const named = remotes.find((name) => (fullName ?? `refs/remotes/${ref}`).startsWith(`refs/remotes/${name}/`));
    const remote = named ?? (remotes.includes('origin') ? undefined : remotes[0]) ?? 'origin';
    const repository = gitRepository(root, remote);
    if ((await repository.resolve(ref)) === undefined) {
        const branch = named && ref.slice(named.length + 1);
        const refspec = branch ? ` ${branch}:refs/remotes/${ref}` : '';
        throw new errors/* UserError */.yo('bad-setting', `\`--against\` is ${(0,prose/* quote */.hD)(ref)}, which is no commit, tag or branch of this clone. Check the name, or run ${(0,prose/* quote */.hD)(`git fetch ${remote}${refspec}`)}.`);
    }
    const isShallow = shallow === 'true';
    const base = (await repository.compare(ref, 'HEAD'))?.mergeBase;
    if (base === undefined) {
        const remedy = isShallow
            ? 'It is shallow, so run `git fetch --unshallow`'
            : 'Name the branch that this one will be merged into';
        throw new errors/* UserError */.yo('bad-setting', `${(0,prose/* quote */.hD)(ref)} shares no history with \`HEAD\` in this clone. ${remedy}.`);
    }
    const [, branch] = /^refs\/(?:heads|remotes\/[^/]+)\/(.+)/.exec(fullName ?? '') ?? [];
    const pathInRepository = (pattern) => external_node_path_default().posix.join(prefix, (0,read_files/* withSlashes */.sq)(external_node_path_default().relative(here, pattern)));
    return {
        repository,
        base,
        edits: await editsSince(root, base),
        baseRef: branch && `refs/heads/${branch}`,
        remote,
        isShallow,
        configFile: pathInRepository(config),
        pathInRepository,
    };
}

;// CONCATENATED MODULE: ./src/cli/against.ts
// `f1-gate check --against`: each model's verdict as CI would give it, from what the clone holds.













const inputsOf = (model) => (0,parse/* parseTable */.M$)(table/* ACTION_SETTINGS */.$R, (0,settings_config/* keysFor */.qm)(table/* ACTION_SETTINGS */.$R, model));
const nameOf = ({ name }) => (0,parse/* parseTable */.M$)({ name: table/* SETTINGS */.yy.name }, { name }).name;
/** Every model of a config file, also where `--name` picks one. */
function allModels(config, given) {
    return (0,settings_config/* modelsOf */.Wh)(config, config?.models ? { ...given, name: undefined } : given).models;
}
/** Null if the base has none, or a broken one, which a change must be able to repair. */
async function configAtBase({ repository, base, configFile }) {
    const text = await trackedText(repository, base, configFile);
    try {
        return text === '' ? null : await (0,settings_config/* parseConfig */.o4)(text, configFile);
    }
    catch (error) {
        if (error instanceof errors/* UserError */.yo)
            return null;
        throw error;
    }
}
function editedSettings(before, now) {
    return Object.keys({ ...before, ...now })
        .filter((key) => (0,parse/* textsOf */.CB)(before[key]).join('\n') !== (0,parse/* textsOf */.CB)(now[key]).join('\n'))
        .map(table/* flagName */.GI);
}
async function checkModel(clone, model, before) {
    const settings = (0,parse/* parseSettings */.P$)((0,settings_config/* keysFor */.qm)(table/* SETTINGS */.yy, model));
    const job = { ...(await surroundingsOf(clone, inputsOf(model), settings.name)), settings };
    if (!(await hasAnyFile(settings.predictions)) && !(await isNeeded(job)))
        return skipped(job);
    const scratch = (0,external_node_fs_.mkdtempSync)(external_node_path_default().join((0,external_node_os_.tmpdir)(), 'f1-gate-'));
    try {
        const files = workspaceOf(clone.repository, {
            locate: (setting, pattern) => (0,read_files/* findFiles */.lY)(setting, [pattern]),
            predictions: ({ predictions }) => (0,read_files/* findFiles */.lY)('predictions', predictions),
            pathInRepository: clone.pathInRepository,
            scratch,
        });
        return await evaluateAgainst(clone, { ...job, files, editedSettings: editedSettings(before, model) });
    }
    finally {
        (0,external_node_fs_.rmSync)(scratch, { recursive: true, force: true, maxRetries: 5 });
    }
}
async function checkerAgainst(ref, { config, given, isMany, models }) {
    const clone = await openClone(ref, config?.fileName ?? settings_config/* DEFAULT_CONFIG */.PV);
    const isEdited = clone.edits.some((edit) => edit.path === clone.configFile);
    const baseConfig = isEdited ? await configAtBase(clone) : config;
    const before = allModels(baseConfig, given);
    const [baseNames, names] = [baseConfig ? before.map(nameOf) : [], allModels(config, given).map(nameOf)];
    const isPicked = !isMany && given.name !== undefined;
    return {
        check: (model) => checkModel(clone, model, before.find((other) => nameOf(other) === nameOf(model)) ?? {}),
        dropped: async () => (isPicked ? [] : droppedAgainst(clone, inputsOf(models[0]), baseNames, names)),
    };
}


/***/ }),

/***/ 9904:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  decodeSnapshot: () => (/* binding */ decodeSnapshot)
});

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(8522);
// EXTERNAL MODULE: ./src/text/errors.ts
var errors = __webpack_require__(108);
// EXTERNAL MODULE: ./src/snapshot/corners.ts
var snapshot_corners = __webpack_require__(5034);
// EXTERNAL MODULE: ./src/snapshot/packing.ts
var packing = __webpack_require__(2923);
// EXTERNAL MODULE: ./src/snapshot/parts.ts
var parts = __webpack_require__(7374);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(7934);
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


/***/ })

};
