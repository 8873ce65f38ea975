export const id = 287;
export const ids = [287];
export const modules = {

/***/ 4287:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   downloadFiles: () => (/* binding */ downloadFiles),
/* harmony export */   pathInRepository: () => (/* binding */ pathInRepository),
/* harmony export */   trackedFiles: () => (/* binding */ trackedFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_5__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3916);
/* harmony import */ var _prose_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1544);
/* harmony import */ var _read_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1119);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8773);
// A baseline file that git tracks is read from the commit compared with, so a change cannot lower its own bar.







/** The pattern from the root of the checkout, which need not be the workspace. */
function pathInRepository(pattern) {
    const target = node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(pattern);
    let root = node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(target);
    while (root.startsWith(process.cwd() + (node_path__WEBPACK_IMPORTED_MODULE_1___default().sep)) && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(root, '.git')))
        root = node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(root);
    return (0,_read_files_js__WEBPACK_IMPORTED_MODULE_3__/* .withSlashes */ .sq)(node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(root.startsWith(process.cwd()) ? root : process.cwd(), target));
}
async function trackedFiles({ rest, repo }, commit, pattern) {
    const { base, isGlob } = picomatch__WEBPACK_IMPORTED_MODULE_5___default().scan(pattern);
    let sha = commit;
    // One folder at a time, because the whole tree of a large repository is more than the API lists.
    for (const name of base.split('/').filter(Boolean)) {
        const item = (await rest.git.getTree({ ...repo, tree_sha: sha })).data.tree.find((entry) => entry.path === name);
        if (item?.type !== 'tree')
            return item?.type === 'blob' && !isGlob ? [{ path: base, sha: item.sha }] : [];
        sha = item.sha;
    }
    const { tree, truncated } = (await rest.git.getTree({ ...repo, tree_sha: sha, recursive: 'true' })).data;
    if (truncated)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`\`baseline\` ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(pattern)} spans more files than GitHub lists. Name a narrower folder.`);
    const fitsGlob = picomatch__WEBPACK_IMPORTED_MODULE_5___default()([pattern, `${pattern}/**`]);
    // A name such as base (1).csv only looks like a glob.
    const matches = (name) => `${name}/`.startsWith(`${pattern}/`) || fitsGlob(name);
    return tree
        .filter(({ type }) => type === 'blob')
        .map((item) => ({ path: node_path__WEBPACK_IMPORTED_MODULE_1___default().posix.join(base, item.path), sha: item.sha }))
        .filter((file) => matches(file.path));
}
async function downloadFiles(api, files, folder) {
    for (const file of files) {
        const target = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, file.path);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(target), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(target, await (0,_api_js__WEBPACK_IMPORTED_MODULE_4__/* .readBlob */ .gm)(api, file.sha));
    }
}


/***/ })

};
