// Uploads artifacts from a thread. The library is slow to load, writes to the log, retries for over a minute and
// cannot be cancelled, but a thread loads it while we wait for the network, keeps its output and can be ended.
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { MessageChannel, Worker } from 'node:worker_threads';
import { messageOf } from '../text/errors.js';
import { quoteAll } from '../text/prose.js';
import { warn } from './runner.js';
import { uploadName } from './upload-names.js';
import type { Outcome, Upload } from './upload-thread.js';

/** Long enough for the library's first retry, which comes after 8 seconds. */
const PATIENCE_MS = 12_000;
const SLOWEST_BYTES_PER_MS = 500;

export interface RunUploads {
  /** A folder for the files to upload, which lasts until `close`. */
  scratch: string;
  nameFor(kind: string, model: string): string;
  /** Returns the artifact's id. All failures make one warning at `close`, which holds each one's `warning`. */
  upload(upload: Upload, warning: string): Promise<number | undefined>;
  /** Waits for the uploads under way. Until this is called, the process cannot end. */
  close(): Promise<void>;
}

function warningOf(failed: { warning: string; fault: string }[]): string {
  const warnings = new Set(failed.map(({ warning }) => warning));
  const causes = new Set(failed.map(({ fault }) => fault));
  return `${[...warnings].join(' ')} The cause: ${quoteAll([...causes])}. Re-run the job, or set \`upload: false\`.`;
}

export function startUploads(attempt: number, scratch: string): RunUploads {
  const started: Promise<Outcome & { warning: string }>[] = [];
  const thread = new Worker(process.argv[1]!, { stdout: true, stderr: true, execArgv: [] });
  thread.stdout.resume();
  thread.stderr.resume();
  const crashed = new Promise<Outcome>((resolve) => {
    thread.on('error', (error) => {
      resolve({ fault: messageOf(error) });
    });
  });
  const ready = Promise.race([new Promise((resolve) => thread.once('message', resolve)), crashed]);

  async function send(upload: Upload): Promise<Outcome> {
    await ready;
    const size = upload.files.reduce((sum, file) => sum + statSync(file).size, 0);
    const limit = Math.round(PATIENCE_MS + size / SLOWEST_BYTES_PER_MS);
    const { port1, port2: port } = new MessageChannel();
    thread.postMessage({ ...upload, port }, [port]);
    const answered = once(port1, 'message', { signal: AbortSignal.timeout(limit) }).then(
      ([outcome]) => outcome as Outcome,
      () => ({ fault: `it did not succeed within ${Math.round(limit / 1000)} seconds` }),
    );
    return Promise.race([answered, crashed]).finally(() => {
      port1.close();
    });
  }

  return {
    scratch,
    nameFor: (kind, model) => uploadName(kind, model, attempt),
    async upload(upload, warning) {
      const sent = send(upload).then((outcome) => ({ ...outcome, warning }));
      started.push(sent);
      const outcome = await sent;
      return 'id' in outcome ? outcome.id : undefined;
    },
    async close() {
      const failed = (await Promise.all(started)).filter((outcome) => 'fault' in outcome);
      if (failed.length > 0) warn(warningOf(failed));
      await thread.terminate();
    },
  };
}
