export const id = 31;
export const ids = [31];
export const modules = {

/***/ 3031:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  onThreads: () => (/* binding */ onThreads)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: external "node:worker_threads"
var external_node_worker_threads_ = __webpack_require__(75919);
// EXTERNAL MODULE: ./src/text/errors.ts
var errors = __webpack_require__(90108);
;// CONCATENATED MODULE: ./src/pipeline/crew.ts
// The threads that help to read one input, as the thread that they help sees them.

function crewOf(ports) {
    if (ports.length === 0)
        return undefined;
    return (job) => {
        // A channel for each job, so that nothing left of one that failed is taken for the next one's.
        const channels = ports.map((helper) => {
            const { port1, port2: port } = new external_node_worker_threads_.MessageChannel();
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
                    const received = (0,external_node_worker_threads_.receiveMessageOnPort)(port);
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

// EXTERNAL MODULE: ./src/pipeline/tasks.ts + 42 modules
var tasks = __webpack_require__(58689);
;// CONCATENATED MODULE: ./src/pipeline/workers.ts
// Starts and ends the threads of one task. Loaded only for a large input.






/** One thread joins what the others read, and each costs memory. */
const MOST_THREADS = 8;
/** Left alone, the nursery grows to several times this and reads no faster. */
const NURSERY_MB = 24;
async function onThreads(task, { onProgress, ...request }, { sharesCores, leadsHere, most }, signal) {
    signal.throwIfAborted();
    const count = Math.min(most, MOST_THREADS, Math.ceil((0,external_node_os_.availableParallelism)() / (sharesCores ? 2 : 1)));
    const workers = [];
    const end = () => {
        for (const worker of workers)
            void worker.terminate();
    };
    return new Promise((resolve, reject) => {
        const start = (workerData, transferList) => {
            const script = external_node_path_default().join(import.meta.dirname, '..', 'worker', 'index.js');
            const resourceLimits = { maxYoungGenerationSizeMb: NURSERY_MB };
            workers.push(new external_node_worker_threads_.Worker(script, { workerData, transferList, resourceLimits, execArgv: [] }));
            return workers.at(-1).on('error', reject);
        };
        const helpers = Array.from({ length: count - 1 }, () => {
            const { port1, port2: jobs } = new external_node_worker_threads_.MessageChannel();
            start({ jobs }, [jobs]);
            return port1;
        });
        if (leadsHere) {
            tasks/* TASKS */.n[task]({ ...request, crew: crewOf(helpers), onProgress }).then(resolve, reject);
            return;
        }
        signal.addEventListener('abort', end);
        start({ task, request, helpers, reportsProgress: onProgress !== undefined }, helpers).on('message', (message) => {
            if ('progress' in message)
                onProgress?.(...message.progress);
            else if ('done' in message)
                resolve(message.done);
            else
                reject(new errors/* UserError */.yo(...message.refusal));
        });
    }).finally(end);
}


/***/ })

};
