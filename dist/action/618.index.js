export const id = 618;
export const ids = [618];
export const modules = {

/***/ 7618:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  recordSnapshot: () => (/* binding */ recordSnapshot),
  recordTagOutcome: () => (/* binding */ recordTagOutcome)
});

// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/prose.ts
var prose = __webpack_require__(1544);
// EXTERNAL MODULE: ./src/github/slug.ts
var slug = __webpack_require__(6820);
// EXTERNAL MODULE: ./node_modules/badge-maker/lib/index.js + 5 modules
var lib = __webpack_require__(8833);
// EXTERNAL MODULE: ./src/metrics/definitions.ts
var definitions = __webpack_require__(6511);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(5594);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(4285);
;// CONCATENATED MODULE: ./src/report/store-pages.ts
// The README and the badges of the baseline branch.





const BARS = '▁▂▃▄▅▆▇█';
/** Another name may have been recorded by a release that knows more metrics. */
function titleOf(standing) {
    return (0,definitions/* findMetric */.GF)(standing.metric) ? (0,wording/* subjectOf */.et)(standing) : (0,prose/* quote */.hD)(standing.metric);
}
function badgeOf(standing) {
    const label = (0,prose/* bare */.$B)((0,wording/* underName */.i7)(standing.name, titleOf(standing)));
    return (0,lib/* makeBadge */.O)({ label, message: (0,wording/* rate */.TS)(standing.value), color: 'blue' });
}
function sparkline(values) {
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return values
        .map((value) => BARS[Math.round((high > low ? (value - low) / (high - low) : 0.5) * (BARS.length - 1))])
        .join('');
}
function storeReadme(standings) {
    const rows = standings.map((standing) => {
        const { name, badge, value, trend, commit, date } = standing;
        const cells = [
            (0,prose/* quote */.hD)(name),
            titleOf(standing),
            (0,wording/* rate */.TS)(value),
            (0,wording/* arrow */.UE)(value - (trend.at(-2) ?? value)),
            sparkline(trend),
            (0,prose/* quote */.hD)(commit.slice(0, 7)),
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

// EXTERNAL MODULE: ./src/github/api.ts + 1 modules
var github_api = __webpack_require__(8773);
// EXTERNAL MODULE: ./src/github/store/read.ts
var read = __webpack_require__(7161);
;// CONCATENATED MODULE: ./src/github/store/write.ts
// Changes to the store are one commit each, and land by compare-and-swap. A job that dies leaves the branch as it was.






const ATTEMPTS = 40;
/** A refusal while the branch stands still is no race, though a stale read can look like one a few times. */
const ATTEMPTS_WITHOUT_RIVAL = 4;
async function frontPages(api, { branch, name, head }, { entries }, defaultRef) {
    const marker = head
        ? await (0,read/* readStoreFile */.Oq)(api, branch, { path: read/* MARKER_FILE */.cu, sha: head.markerBlob }, ({ standings }) => Array.isArray(standings))
        : { format: read/* FORMAT */.uB, standings: [] };
    const latest = entries.findLast(({ ref }) => ref === defaultRef) ?? entries.at(-1);
    const pages = [];
    if (latest) {
        const { metric, positiveClass, value, commit, date } = latest;
        const trend = (0,read/* trendOf */.RS)(entries, latest.ref, latest).map((point) => point.value);
        const standing = { name, badge: `${(0,slug/* slugOf */.t)(name)}.svg`, metric, positiveClass, value, commit, date, trend };
        marker.standings = [...marker.standings.filter((other) => other.name !== name), standing].sort((a, b) => a.name < b.name ? -1 : 1);
        pages.push({ path: standing.badge, content: badgeOf(standing) });
    }
    return [
        ...pages,
        { path: read/* MARKER_FILE */.cu, content: JSON.stringify(marker) },
        { path: 'README.md', content: storeReadme(marker.standings) },
    ];
}
async function commitOn(api, store, { message, index, files }, defaultRef) {
    const { rest, repo } = api;
    const parents = store.head ? [store.head.commit] : [];
    const base = store.head && (await rest.git.getCommit({ ...repo, commit_sha: store.head.commit })).data.tree.sha;
    const all = [
        ...files,
        { path: (0,read/* indexPath */.AV)(store.name), content: JSON.stringify(index) },
        ...(await frontPages(api, store, index, defaultRef)),
    ];
    const tree = await rest.git.createTree({
        ...repo,
        base_tree: base,
        tree: all.map((file) => ({ ...file, mode: '100644', type: 'blob' })),
    });
    return (await rest.git.createCommit({ ...repo, message: `${message} [skip ci]`, tree: tree.data.sha, parents })).data
        .sha;
}
/** `change` is asked again after every lost race, and returns null once there is nothing left to do. */
async function updateStore(api, branch, name, defaultRef, change) {
    const { rest, repo } = api;
    const heads = [];
    for (let attempt = 1;; attempt++) {
        const store = await (0,read/* openStore */.Ch)(api, branch, name);
        const update = await change(store.index);
        if (!update)
            return;
        const sha = await commitOn(api, store, update, defaultRef);
        try {
            if (store.head)
                await rest.git.updateRef({ ...repo, ref: `heads/${branch}`, sha, force: false });
            else
                await rest.git.createRef({ ...repo, ref: `refs/heads/${branch}`, sha });
            return;
        }
        catch (error) {
            if (!(0,github_api/* hasStatus */.Ro)(error, 409, 422))
                throw error;
            heads.push(store.head?.commit);
            const stoodStill = heads.filter((head) => head === store.head?.commit).length >= ATTEMPTS_WITHOUT_RIVAL;
            if (stoodStill || attempt === ATTEMPTS) {
                throw new errors/* UserError */.yo(`${error.message} ${stoodStill ? `Exempt the branch ${(0,prose/* quote */.hD)(branch)} from protection rules.` : 'Other jobs kept writing first. Re-run this one.'}`);
            }
            await (0,github_api/* backOff */.fu)(attempt);
        }
    }
}

;// CONCATENATED MODULE: ./src/github/store/record.ts




/** The API takes 40 MiB, and base64 adds a third. */
const LARGEST_PART = 28 * 2 ** 20;
/** A part ends in its own SHA-256. */
function checksumOf(part) {
    return part.subarray(-16).toString('hex');
}
/** Whether this run's snapshot should take the place of one that the commit already has. */
function replaces(existing, { run }, checksum, name) {
    if (existing.main.checksum === checksum)
        return false;
    if (existing.run.id === run.id && (existing.run.attempt === run.attempt || existing.run.job !== run.job)) {
        throw new errors/* UserError */.yo(`Another job of this run recorded a different result under the name ${(0,prose/* quote */.hD)(name)}. Give each model its own \`name\`, or pool shards in one job.`);
    }
    return existing.run.id <= run.id;
}
/** Returns a note if something had to be left out. */
async function recordSnapshot(api, branch, event, result, stored) {
    const { name, metric, positiveClass, value } = result;
    const { commit, trigger } = event;
    const keys = stored.keys && stored.keys.length <= LARGEST_PART ? stored.keys : null;
    if (stored.main.length > LARGEST_PART)
        throw new errors/* UserError */.yo('The snapshot is larger than the 28 MB that the API takes. Pass a count table instead.');
    const uploaded = [];
    const upload = async (bytes, { entries }) => {
        const checksum = checksumOf(bytes);
        const known = [...uploaded, ...entries.flatMap((entry) => [entry.main, entry.keys])].find((part) => part?.checksum === checksum);
        const blob = known?.blob ??
            (await api.rest.git.createBlob({ ...api.repo, content: bytes.toString('base64'), encoding: 'base64' })).data.sha;
        uploaded.push({ blob, checksum });
        return { blob, checksum };
    };
    await updateStore(api, branch, name, event.defaultRef, async (index) => {
        const existing = index.entries.find((entry) => entry.commit === commit.sha);
        if (existing && !replaces(existing, event, checksumOf(stored.main), name))
            return null;
        // A tag on a commit of the default branch must not take that commit out of the branch's history.
        const ref = trigger.kind === 'tag' && existing ? existing.ref : event.ref;
        const parts = { main: await upload(stored.main, index), keys: keys && (await upload(keys, index)) };
        const entry = {
            commit: commit.sha,
            date: commit.date,
            ref,
            recorded: new Date().toISOString(),
            run: event.run,
            metric,
            positiveClass,
            value,
            ...parts,
        };
        const entries = existing ? index.entries.with(index.entries.indexOf(existing), entry) : [...index.entries, entry];
        return {
            message: `Record ${(0,slug/* slugOf */.t)(name)} at ${commit.sha.slice(0, 7)}`,
            index: {
                ...index,
                entries: entries.sort((a, b) => Date.parse(a.date) - Date.parse(b.date) || a.run.id - b.run.id),
            },
            files: [
                { path: `snapshots/${(0,slug/* slugOf */.t)(name)}/${commit.sha.slice(0, 2)}/${commit.sha}`, sha: parts.main.blob },
                ...(parts.keys ? [{ path: `keys/${parts.keys.checksum}`, sha: parts.keys.blob }] : []),
            ],
        };
    });
    return stored.keys && !keys
        ? [
            'The row keys are too large for the API and were left out, so later runs can pair only this test set, or one with rows appended.',
        ]
        : [];
}
/** A tag that failed was not released, so the next one must not be measured against it. */
function recordTagOutcome(api, branch, name, defaultRef, tag, failed) {
    return updateStore(api, branch, name, defaultRef, (index) => {
        if (index.failedTags.includes(tag) === failed)
            return null;
        const failedTags = failed ? [...index.failedTags, tag] : index.failedTags.filter((other) => other !== tag);
        return { message: `Note the outcome of a tag for ${(0,slug/* slugOf */.t)(name)}`, index: { ...index, failedTags }, files: [] };
    });
}


/***/ })

};
