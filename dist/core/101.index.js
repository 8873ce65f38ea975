export const id = 101;
export const ids = [101];
export const modules = {

/***/ 2717:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ crewOf)
/* harmony export */ });
/* harmony import */ var node_worker_threads__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5919);
/* harmony import */ var node_worker_threads__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_worker_threads__WEBPACK_IMPORTED_MODULE_0__);
// The threads that help to read one input, as the thread that they help sees them.

function crewOf(ports) {
    if (ports.length === 0)
        return undefined;
    return (job) => {
        // A channel for each job, so that nothing left of one that failed is taken for the next one's.
        const channels = ports.map((helper) => {
            const { port1, port2: port } = new node_worker_threads__WEBPACK_IMPORTED_MODULE_0__.MessageChannel();
            helper.postMessage({ job, port }, [port]);
            return port1;
        });
        const arrived = [];
        let wake = () => undefined;
        for (const port of channels) {
            port.on('message', (read) => {
                arrived.push(read);
                wake();
            });
        }
        return {
            take() {
                for (const port of channels) {
                    const received = (0,node_worker_threads__WEBPACK_IMPORTED_MODULE_0__.receiveMessageOnPort)(port);
                    if (received)
                        arrived.push(received.message);
                }
                return arrived.shift();
            },
            async wait() {
                while (arrived.length === 0)
                    await new Promise((resolve) => (wake = resolve));
                return arrived.shift();
            },
            dismiss() {
                Atomics.store(job.board, 0, job.shares.length);
                for (const port of channels)
                    port.close();
            },
        };
    };
}


/***/ }),

/***/ 5101:
/***/ ((module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(module, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var node_worker_threads__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5919);
/* harmony import */ var node_worker_threads__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_worker_threads__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _pipeline_tasks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8939);
/* harmony import */ var _pipeline_crew_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2717);
/* harmony import */ var _read_collect_shares_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7341);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(108);
// A thread that reads one large input, or helps to. See pipeline/workers.ts.





/** The memory behind every typed array in a value, so that it can be handed over and not copied. */
function buffersIn(value, found = new Set()) {
    if (ArrayBuffer.isView(value))
        found.add(value.buffer);
    else if (typeof value === 'object' && value !== null)
        for (const item of value instanceof Map ? value.values() : Object.values(value))
            buffersIn(item, found);
    return found;
}
function send(message, port = node_worker_threads__WEBPACK_IMPORTED_MODULE_0__.parentPort) {
    port.postMessage(message, [...buffersIn(message)]);
}
async function help({ job, port }) {
    const reader = new _read_collect_shares_js__WEBPACK_IMPORTED_MODULE_3__/* .ShareReader */ .Do(job);
    for (let read = await reader.next(); read; read = await reader.next())
        send(read, port);
    await reader.close();
}
const assignment = node_worker_threads__WEBPACK_IMPORTED_MODULE_0__.workerData;
if ('jobs' in assignment)
    assignment.jobs.on('message', (order) => void help(order));
else {
    const { task, request, helpers, reportsProgress } = assignment;
    try {
        const onProgress = (file, rows) => {
            if (reportsProgress)
                send({ progress: [file, rows] });
        };
        send({ done: await _pipeline_tasks_js__WEBPACK_IMPORTED_MODULE_1__/* .TASKS */ .n[task]({ ...request, crew: (0,_pipeline_crew_js__WEBPACK_IMPORTED_MODULE_2__/* .crewOf */ .T)(helpers), onProgress }) });
    }
    catch (error) {
        if (!(error instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo))
            throw error;
        send({ refusal: [error.code, error.marked] });
    }
}

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ })

};
