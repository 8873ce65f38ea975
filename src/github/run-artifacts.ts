// This run's artifacts. However many models ask, they are listed once and each is downloaded once.
import path from 'node:path';
import pLimit from 'p-limit';
import { once } from '../pipeline/base-settings.js';
import type { Root } from '../read/files.js';
import type { Api } from './api.js';
import type { Artifact } from './artifacts.js';

const DOWNLOADS_AT_ONCE = 4;

export interface RunArtifacts {
  list(): Promise<unknown>;
  /** One that has expired counts. */
  has(pattern: string): Promise<boolean>;
  /** A folder for each artifact that fits. Never none. */
  unpack(pattern: string): Promise<Root[]>;
}

export function runArtifacts(api: Api, runId: number, scratch: string): RunArtifacts {
  const load = once(async () => {
    const tools = await import('./artifacts.js');
    return { tools, listed: await tools.listArtifacts(api, runId) };
  });
  const inTurn = pLimit(DOWNLOADS_AT_ONCE);
  const roots = new Map<Artifact, Promise<Root>>();

  async function download(artifact: Artifact): Promise<Root> {
    const folder = path.join(scratch, `artifact-${artifact.id}`);
    await (await load()).tools.unpackArtifact(api, artifact, folder);
    return { path: folder, prefix: `${artifact.name}/` };
  }

  return {
    list: load,
    async has(pattern) {
      const { tools, listed } = await load();
      return tools.artifactsFitting(listed, pattern).length > 0;
    },
    async unpack(pattern) {
      const { tools, listed } = await load();
      const unpacked = [];
      for (const artifact of tools.chooseArtifacts(listed, pattern)) {
        if (!roots.has(artifact)) roots.set(artifact, inTurn(download, artifact));
        unpacked.push(await roots.get(artifact)!);
      }
      return unpacked;
    },
  };
}
