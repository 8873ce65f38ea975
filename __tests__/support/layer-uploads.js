// The service that takes a job's artifacts, and the blob storage behind it.
import { reply } from './replies.js';

/** What a runner gives an action to upload with. The client does not check the signature. */
export function runtimeToken(runId) {
  const part = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
  return `${part({ alg: 'none' })}.${part({ scp: `Actions.Results:${runId}:job` })}.`;
}

export function addArtifact(state, run, name, bytes, extra = {}) {
  // Later uploads get lower ids, as has been seen on GitHub.
  const id = 900_000 - state.artifacts.length;
  const listed = { id, name, size_in_bytes: bytes.length, expired: false, created_at: state.now() };
  state.artifacts.push({ ...listed, run, bytes, ...extra });
  return id;
}

function putBlob(upload, { url, body }) {
  if (url.searchParams.get('comp') === 'block') upload.blocks.set(url.searchParams.get('blockid'), body);
  else {
    const ids = [...body.toString().matchAll(/<Latest>(.*?)<\/Latest>/g)];
    upload.bytes = Buffer.concat(ids.map(([, id]) => upload.blocks.get(id)));
  }
  return reply(201, '');
}

export const isUpload = (path) => /^\/(twirp|storage)\//.test(path);

export function answerUpload(state, request) {
  const { path, url, json } = request;
  const step = path.split('/').at(-1);
  if (path.startsWith('/storage/')) return putBlob(state.uploads[Number(step)], request);
  const run = Number(json.workflow_run_backend_id);
  const isNamed = (item) => item.run === run && item.name === json.name;
  if (step === 'CreateArtifact') {
    if (state.uploads.some(isNamed))
      return reply(409, {
        code: 'already_exists',
        msg: 'an artifact with this name already exists on the workflow run',
      });
    const number = state.uploads.push({ run, name: json.name, blocks: new Map() }) - 1;
    return reply(200, { ok: true, signed_upload_url: `${url.origin}/storage/container/${number}?sig=secret` });
  }
  if (step !== 'FinalizeArtifact') return reply(404, { code: 'bad_route', msg: 'no such method' });
  const id = addArtifact(state, run, json.name, state.uploads.find(isNamed).bytes);
  return reply(200, { ok: true, artifact_id: String(id) });
}
