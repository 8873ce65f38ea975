// A proxy in front of the emulator. It adds what that lacks: token permissions, runs, artifacts, forks, locks, limits and faults.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { answerAboutRuns } from './layer-runs.js';
import { answerUpload, isUpload } from './layer-uploads.js';
import { page, reply } from './replies.js';

export { reply };

export const OWNER_TOKEN = 'owner-token';
export const WORKFLOW_TOKEN = 'workflow-token';
export const ALL_PERMISSIONS = { actions: 'read', contents: 'write', 'pull-requests': 'write' };
const BOT = { login: 'github-actions[bot]', type: 'Bot' };

/** Closes the connection without an answer. */
export const DROP = Symbol('drop');

/** Closes the connection in the middle of a successful answer. */
export const BREAK_OFF = Symbol('break off');

export function freshState(now) {
  return {
    now,
    permissions: ALL_PERMISSIONS,
    /** Every request of the action to the REST API, as "METHOD /path". */
    requests: [],
    /** Everything the action sent. */
    bodies: [],
    /** { on: RegExp, times, act(forward, request) } */
    faults: [],
    artifacts: [],
    /** Those that the action began, finished or not. */
    uploads: [],
    runs: [],
    jobs: [],
    /** { run, jobs: names } for each re-run that the API started. */
    reruns: [],
    /** By number: what a pull request has beyond the emulator's record. */
    pulls: new Map(),
    authors: new Map(),
    /** What the repository is like now, whatever an event says. */
    about: {},
  };
}

function isAllowed({ permissions }, method, route) {
  if (route === '') return true;
  const scope = /^\/actions/.test(route) ? 'actions' : /\/(issues|pulls)\b/.test(route) ? 'pull-requests' : 'contents';
  return permissions[scope] === 'write' || (permissions[scope] === 'read' && method === 'GET');
}

function ownAnswer(state, { method, route, url, json }) {
  const id = Number(/\/(\d+)(\/|$)/.exec(route)?.[1]);
  if (/^\/actions\/runs\/\d+\/artifacts$/.test(route)) {
    const listed = state.artifacts.filter(({ run }) => run === id).map((item) => ({ ...item, bytes: undefined }));
    return page(listed, url, (artifacts) => ({ total_count: listed.length, artifacts }));
  }
  if (/^\/actions\/artifacts\/\d+\/zip$/.test(route))
    return reply(302, {}, { location: `${url.origin}/download/${id}` });
  if (route.startsWith('/actions/')) return answerAboutRuns(state, { method, route, url });
  if (/^\/issues\/\d+\/events$/.test(route)) return page(state.pulls.get(id).events, url);
  if (/^\/commits\/\w+\/pulls$/.test(route)) {
    const sha = route.split('/')[2];
    const belongs = (pull) => pull.mergedAs === sha || (pull.state === 'open' && pull.head.sha === sha);
    return reply(200, [...state.pulls.values()].filter(belongs));
  }
  if (route === '/pulls' && method === 'GET') {
    const label = url.searchParams.get('head');
    return page(
      [...state.pulls.values()].filter((pull) => !pull.merged_at && pull.head.label === label),
      url,
    );
  }
  if (method === 'POST' && /^\/issues\/\d+\/comments$/.test(route) && state.pulls.get(id).locked) {
    return reply(403, { message: 'Unable to create comment because issue is locked.' });
  }
  if (json?.body?.length > 65_536) return reply(422, { message: 'Body is too long (maximum is 65536 characters)' });
  return undefined;
}

/** The emulator's own list leaves out tags that were made as refs. */
async function listTags(emulator, { path, url }) {
  const refs = await fetch(emulator + path.replace(/tags$/, 'git/matching-refs/tags'), {
    headers: { authorization: `token ${OWNER_TOKEN}` },
  });
  const tags = (await refs.json()).map(({ ref, object }) => ({ name: ref.slice('refs/tags/'.length), commit: object }));
  return page(tags.reverse(), url);
}

async function forward(state, emulator, request) {
  if (request.route === '/tags') return listTags(emulator, request);
  const own = ownAnswer(state, request);
  if (own) return own;
  const { method, route, path, url, body, token } = request;
  const response = await fetch(emulator + path + url.search, {
    method,
    headers: { authorization: `token ${OWNER_TOKEN}`, 'content-type': 'application/json' },
    body: body.length > 0 ? body : undefined,
  });
  const text = await response.text();
  let data = text === '' ? '' : JSON.parse(text);
  if (response.ok && route === '') data = { ...data, ...state.about };
  if (response.ok && /^\/pulls\/\d+$/.test(route)) data = { ...data, ...state.pulls.get(data.number) };
  if (response.ok && /\/comments/.test(route) && data !== '') {
    if (method === 'POST' && token === WORKFLOW_TOKEN) state.authors.set(data.id, BOT);
    for (const comment of [data].flat()) comment.user = state.authors.get(comment.id) ?? comment.user;
  }
  const link = response.headers.get('link')?.replace(/<https?:\/\/[^/]+/g, `<${url.origin}${request.prefix}`);
  return reply(response.status, data, link ? { link } : {});
}

async function answer(state, emulator, incoming) {
  const url = new URL(incoming.url, `http://${incoming.headers.host}`);
  const prefix = url.pathname.startsWith('/api/v3/') ? '/api/v3' : '';
  const path = decodeURIComponent(url.pathname.slice(prefix.length));
  const body = await buffer(incoming);
  const { method } = incoming;
  const token = incoming.headers.authorization?.split(' ')[1];
  const route = path.replace(/^\/repos\/[^/]+\/[^/]+/, '');
  const request = {
    method,
    url,
    prefix,
    path,
    route,
    body,
    token,
    json: body.length > 0 && method !== 'PUT' ? JSON.parse(body) : undefined,
  };
  const line = `${method} ${route}`;
  if (!isUpload(path)) {
    state.requests.push(`${method} ${prefix}${route}`);
    state.bodies.push(request.json);
  }

  const pass = async () => {
    if (isUpload(path)) return answerUpload(state, request);
    const download = /^\/download\/(\d+)$/.exec(path);
    if (download) return reply(200, state.artifacts.find(({ id }) => id === Number(download[1])).bytes);
    const refused = token === WORKFLOW_TOKEN && (path === '/user' || !isAllowed(state, method, route));
    return refused
      ? reply(403, { message: 'Resource not accessible by integration' })
      : forward(state, emulator, request);
  };
  const fault = state.faults.find(({ on, times }) => times > 0 && on.test(line));
  if (!fault) return pass();
  fault.times -= 1;
  return fault.act(pass, request);
}

export async function startLayer(emulator, state) {
  const server = createServer(async (incoming, outgoing) => {
    const result = await answer(state, emulator, incoming).catch((error) => reply(400, { message: error.stack }));
    if (result === DROP) return void incoming.socket.destroy();
    if (result === BREAK_OFF) {
      outgoing.writeHead(200, { 'content-type': 'application/json', 'content-length': 100 });
      return void outgoing.write('[', () => incoming.socket.end());
    }
    const isBytes = result.body instanceof Uint8Array;
    outgoing.writeHead(result.status, {
      'content-type': isBytes ? 'application/zip' : 'application/json',
      ...result.headers,
    });
    outgoing.end(isBytes || result.body === '' ? result.body : JSON.stringify(result.body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
