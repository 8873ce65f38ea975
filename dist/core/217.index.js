export const id = 217;
export const ids = [217];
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

/***/ 1217:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   onThreads: () => (/* binding */ onThreads)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_worker_threads__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5919);
/* harmony import */ var node_worker_threads__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_worker_threads__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(108);
/* harmony import */ var _crew_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2717);
/* harmony import */ var _tasks_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8939);
// Starts and ends the threads of one task. Loaded only for a large input.






/** One thread joins what the others read, and each costs memory. */
const MOST_THREADS = 8;
/** Left alone, the nursery grows to several times this and reads no faster. */
const NURSERY_MB = 24;
async function onThreads(task, { onProgress, ...request }, { sharesCores, leadsHere, most }, signal) {
    signal.throwIfAborted();
    const count = Math.min(most, MOST_THREADS, Math.ceil((0,node_os__WEBPACK_IMPORTED_MODULE_0__.availableParallelism)() / (sharesCores ? 2 : 1)));
    const workers = [];
    const end = () => {
        for (const worker of workers)
            void worker.terminate();
    };
    return new Promise((resolve, reject) => {
        const start = (workerData, transferList) => {
            const script = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(import.meta.dirname, '..', 'worker', 'index.js');
            const resourceLimits = { maxYoungGenerationSizeMb: NURSERY_MB };
            workers.push(new node_worker_threads__WEBPACK_IMPORTED_MODULE_2__.Worker(script, { workerData, transferList, resourceLimits, execArgv: [] }));
            return workers.at(-1).on('error', reject);
        };
        const helpers = Array.from({ length: count - 1 }, () => {
            const { port1, port2: jobs } = new node_worker_threads__WEBPACK_IMPORTED_MODULE_2__.MessageChannel();
            start({ jobs }, [jobs]);
            return port1;
        });
        if (leadsHere) {
            _tasks_js__WEBPACK_IMPORTED_MODULE_5__/* .TASKS */ .n[task]({ ...request, crew: (0,_crew_js__WEBPACK_IMPORTED_MODULE_4__/* .crewOf */ .T)(helpers), onProgress }).then(resolve, reject);
            return;
        }
        signal.addEventListener('abort', end);
        start({ task, request, helpers, reportsProgress: onProgress !== undefined }, helpers).on('message', (message) => {
            if ('progress' in message)
                onProgress?.(...message.progress);
            else if ('done' in message)
                resolve(message.done);
            else
                reject(new _text_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(...message.refusal));
        });
    }).finally(end);
}


/***/ })

};
