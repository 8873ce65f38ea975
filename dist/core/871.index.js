export const id = 871;
export const ids = [871];
export const modules = {

/***/ 4871:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openGzip: () => (/* binding */ openGzip)
/* harmony export */ });
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5826);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4414);




async function* gunzip({ name, chunks }) {
    // A fault in either stream surfaces in the loop below.
    const unpacked = (0,node_stream__WEBPACK_IMPORTED_MODULE_0__.pipeline)(node_stream__WEBPACK_IMPORTED_MODULE_0__.Readable.from(chunks), (0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.createGunzip)({ chunkSize: 1 << 16 }), () => undefined);
    let size = 0;
    try {
        for await (const chunk of unpacked) {
            (0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .checkUnpackedSize */ .V2)(name, (size += chunk.length));
            yield chunk;
        }
    }
    catch (error) {
        throw (0,_source_js__WEBPACK_IMPORTED_MODULE_3__/* .damaged */ .qM)(name, 'gzip', error);
    }
}
function* openGzip(source) {
    yield { name: source.name, chunks: gunzip(source) };
}


/***/ })

};
