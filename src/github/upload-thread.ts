// The thread that uploads. See uploads.ts.
import { parentPort, type MessagePort } from 'node:worker_threads';
import artifacts, { type UploadArtifactOptions } from '@actions/artifact';
import { messageOf } from '../text/errors.js';

export interface Upload {
  name: string;
  /** Paths in the artifact start from here. */
  folder: string;
  files: string[];
  options?: UploadArtifactOptions;
}

export type Outcome = { id: number | undefined } | { fault: string };

/** Says that it is ready, then answers each upload on the port that came with it. */
export function serveUploads(): void {
  parentPort?.on('message', ({ name, files, folder, options, port }: Upload & { port: MessagePort }) => {
    void artifacts
      .uploadArtifact(name, files, folder, options)
      .then(
        ({ id }): Outcome => ({ id }),
        (error: unknown): Outcome => ({ fault: messageOf(error) }),
      )
      .then((outcome) => {
        port.postMessage(outcome);
      });
  });
  parentPort?.postMessage('ready');
}
