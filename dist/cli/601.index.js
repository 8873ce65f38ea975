export const id = 601;
export const ids = [601];
export const modules = {

/***/ 4601:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  decodeSnapshot: () => (/* binding */ decodeSnapshot),
  h: () => (/* binding */ encodeSnapshot),
  n: () => (/* binding */ joinParts)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(8522);
// EXTERNAL MODULE: ./src/typed-arrays.ts
var typed_arrays = __webpack_require__(8446);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/metrics/tally.ts
var tally = __webpack_require__(3907);
// EXTERNAL MODULE: ./src/run.ts
var run = __webpack_require__(9786);
;// CONCATENATED MODULE: ./src/snapshot/seal.ts
// Predictions are encrypted with a key made from the test set, so a snapshot can be public while its rows are not.



const CIPHER = 'aes-256-gcm';
const NONCE_SIZE = 12;
const TAG_SIZE = 16;
/** Low bytes, then high bytes, which are all zero below 256 classes and so cost nothing. */
function packCodes(codes, mask) {
    const planes = new Uint8Array(2 * codes.length);
    for (let row = 0; row < codes.length; row++) {
        const code = mask ? codes[row] ^ mask[row] : codes[row];
        planes[row] = code;
        planes[codes.length + row] = code >> 8;
    }
    return (0,external_node_zlib_.deflateRawSync)(planes, { strategy: external_node_zlib_.constants.Z_RLE });
}
function unpackCodes(packed, rows, mask) {
    const planes = (0,external_node_zlib_.inflateRawSync)(packed, { maxOutputLength: 2 * rows, chunkSize: Math.max(64, 2 * rows) });
    const codes = new Uint16Array(rows);
    for (let row = 0; row < rows; row++)
        codes[row] = (planes[row] | (planes[rows + row] << 8)) ^ (mask ? mask[row] : 0);
    return codes;
}
function secretsOf({ keys, truth }) {
    const secret = (0,external_node_crypto_.createHash)('sha256')
        .update(keys ? (0,typed_arrays/* bytesOf */.$$)(keys) : '')
        .update((0,typed_arrays/* bytesOf */.$$)(truth))
        .digest();
    const derive = (purpose) => (0,external_node_crypto_.createHmac)('sha256', secret).update(purpose).digest();
    return { digest: derive('digest').toString('hex'), key: derive('key'), nonceKey: derive('nonce') };
}
/** The nonce comes from the content, so that the same run always gives the same bytes. */
function seal(rows) {
    const { digest, key, nonceKey } = secretsOf(rows);
    // Masked with the truth, a right answer is a zero, and those pack tightly.
    const packed = packCodes(rows.predicted, rows.truth);
    const nonce = (0,external_node_crypto_.createHmac)('sha256', nonceKey).update(packed).digest().subarray(0, NONCE_SIZE);
    const cipher = (0,external_node_crypto_.createCipheriv)(CIPHER, key, nonce);
    return sealedRows(digest, Buffer.concat([nonce, cipher.update(packed), cipher.final(), cipher.getAuthTag()]));
}
function sealedRows(digest, sealed) {
    return { digest, sealed, open: (testSet) => unseal(digest, sealed, testSet) };
}
function unseal(digest, sealed, testSet) {
    const secrets = secretsOf(testSet);
    if (secrets.digest !== digest)
        return null;
    const decipher = (0,external_node_crypto_.createDecipheriv)(CIPHER, secrets.key, sealed.subarray(0, NONCE_SIZE)).setAuthTag(sealed.subarray(-TAG_SIZE));
    const packed = Buffer.concat([decipher.update(sealed.subarray(NONCE_SIZE, -TAG_SIZE)), decipher.final()]);
    return unpackCodes(packed, testSet.truth.length, testSet.truth);
}

// EXTERNAL MODULE: ./src/snapshot/signature.ts
var signature = __webpack_require__(8574);
// EXTERNAL MODULE: ./src/snapshot/snapshot.ts
var snapshot_snapshot = __webpack_require__(4330);
;// CONCATENATED MODULE: ./src/snapshot/format.ts
// The stored form of a snapshot, described in docs/snapshot-format.md. Every later release must still read it.









const VERSION = 1;
const CHECKSUM_SIZE = 32;
const LARGEST_HEADER = 1 << 28;
function checksum(bytes) {
    return (0,external_node_crypto_.createHash)('sha256').update(bytes).digest();
}
function writePart(sections) {
    const sizes = (0,typed_arrays/* bytesOf */.$$)(Uint32Array.of(sections.length, ...sections.map(({ length }) => length)));
    const body = Buffer.concat([Buffer.from(signature/* SIGNATURE */.J, 'latin1'), Uint8Array.of(VERSION), sizes, ...sections]);
    return Buffer.concat([body, checksum(body)]);
}
function readPart(bytes, name) {
    if (!(0,signature/* isSnapshot */.L)(bytes))
        throw new Error('no signature');
    const version = bytes.readUInt8(signature/* SIGNATURE */.J.length);
    if (version > VERSION) {
        throw new errors/* UserError */.yo(`${name} has snapshot format ${version}, from a newer f1-gate; this one reads up to ${VERSION}. Upgrade f1-gate.`);
    }
    const table = signature/* SIGNATURE */.J.length + 1;
    const count = bytes.readUInt32LE(table);
    const sections = [];
    let end = table + 4 * (1 + count);
    for (let at = 1; at <= count; at++)
        sections.push(bytes.subarray(end, (end += bytes.readUInt32LE(table + 4 * at))));
    if (!checksum(bytes.subarray(0, end)).equals(bytes.subarray(end, end + CHECKSUM_SIZE)))
        throw new Error('wrong checksum');
    return { sections, rest: bytes.subarray(end + CHECKSUM_SIZE) };
}
function storeCells({ truth, predicted, weights }) {
    return [Array.from(truth), Array.from(predicted), Array.from(weights)];
}
function loadCells([truth, predicted, rows]) {
    return { truth: Uint16Array.from(truth), predicted: Uint16Array.from(predicted), weights: Float64Array.from(rows) };
}
function isOpen(rows) {
    return rows !== null && 'truth' in rows;
}
function encodeSnapshot(snapshot, rowDetails) {
    const { labels, cells, ranking, ids } = snapshot;
    const byId = isOpen(snapshot.byId) ? (0,snapshot_snapshot/* inKeyOrder */.Dm)(snapshot.byId) : snapshot.byId;
    const [first, second] = [snapshot.byPosition, byId].map((rows) => (isOpen(rows) ? seal(rows) : rows));
    const mayStore = ([, slice]) => rowDetails || slice.weights.reduce((sum, rows) => sum + rows, 0) >= run/* ENOUGH_ROWS */.hf;
    const header = {
        labels: rowDetails ? labels : (0,tally/* maskRareAnswers */.iW)(labels, (0,tally/* tallyOf */.sv)(cells, labels.length)),
        cells: storeCells(cells),
        ranking,
        ids,
        slices: [...snapshot.slices].map(([column, values]) => [
            column,
            [...values].filter(mayStore).map(([key, slice]) => [key, storeCells(slice)]),
        ]),
        digests: [first?.digest ?? null, second?.digest ?? null],
    };
    const nothing = new Uint8Array();
    return {
        main: writePart([
            (0,external_node_zlib_.deflateRawSync)(JSON.stringify(header), { level: 1 }),
            first?.sealed ?? nothing,
            second?.sealed ?? nothing,
        ]),
        keys: rowDetails && isOpen(byId) ? writePart([(0,typed_arrays/* bytesOf */.$$)(byId.keys), packCodes(byId.truth)]) : null,
    };
}
function joinParts({ main, keys }) {
    return keys ? Buffer.concat([main, keys]) : main;
}
function openWithKeys(byId, [keyBytes, packedTruth]) {
    const keys = new Int32Array(new Uint8Array(keyBytes).buffer);
    const testSet = { keys, truth: unpackCodes(packedTruth, keys.length / 2) };
    const predicted = byId?.open(testSet);
    if (!predicted)
        throw new Error('the keys are of another test set');
    return { ...testSet, predicted };
}
/** `name` says in messages which snapshot this is, and `remedy` what to do if it is damaged. */
function decodeSnapshot(bytes, name, remedy = 'Record it again.') {
    try {
        const { sections, rest } = readPart(bytes, name);
        const header = JSON.parse((0,external_node_zlib_.inflateRawSync)(sections[0], { maxOutputLength: LARGEST_HEADER }).toString());
        const [byPosition, byId] = header.digests.map((digest, at) => digest === null ? null : sealedRows(digest, sections[at + 1]));
        return {
            kind: 'snapshot',
            labels: header.labels,
            cells: loadCells(header.cells),
            ranking: header.ranking,
            ids: header.ids,
            slices: new Map(header.slices.map(([column, values]) => [
                column,
                new Map(values.map(([key, cells]) => [key, loadCells(cells)])),
            ])),
            byPosition: byPosition ?? null,
            byId: rest.length > 0 ? openWithKeys(byId ?? null, readPart(rest, name).sections) : (byId ?? null),
        };
    }
    catch (error) {
        throw error instanceof errors/* UserError */.yo ? error : new errors/* UserError */.yo(`${name} is a cut-off or damaged snapshot. ${remedy}`);
    }
}


/***/ })

};
