// Serves a world's commits and tags as GitHub's REST API would, for the layer to stand in front of.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

function commitOf({ sha, parents, date }) {
  const committer = { date };
  return { sha, tree: { sha }, parents: parents.map((parent) => ({ sha: parent })), committer, commit: { committer } };
}

function moveBranch(git, branch, sha) {
  git.branches.set(branch, git.commits.get(sha));
  return {};
}

/** Each gets the git repository, what its pattern matched, and the query and body together. Undefined is a 404. */
const ROUTES = {
  'GET ': () => ({ id: 1 }),
  'GET /git/commits/(.+)': async (git, sha) => git.commits.has(sha) && commitOf(await git.commit(sha)),
  'GET /commits': async (git, _, { sha }) => (await git.history(await git.resolve(sha))).map(commitOf),
  'GET /git/ref/heads/(.+)': (git, name) => git.branches.has(name) && { object: { sha: git.branches.get(name).sha } },
  'GET /git/trees/(.+)': async (git, sha, { recursive }) => ({
    sha,
    tree: await (recursive ? git.files(sha) : git.tree(sha)),
  }),
  'GET /git/blobs/(.+)': async (git, sha) => ({ content: (await git.blob(sha)).toString('base64') }),
  async 'GET /contents/(.+)'(git, path, { ref }) {
    const sha = git.pathsOf(ref).get(path);
    return sha && { type: 'file', sha, content: (await git.blob(sha)).toString('base64') };
  },
  async 'GET /compare/(.+)'(git, range) {
    const compared = await git.compare(...range.split('...'));
    return compared && { merge_base_commit: { sha: compared.mergeBase }, ahead_by: compared.ahead };
  },
  'GET /git/matching-refs/tags/(.*)': (git, start) =>
    [...git.tags.keys()].filter((tag) => tag.startsWith(start)).map((tag) => ({ ref: `refs/tags/${tag}` })),
  'GET /tags': (git) => [...git.tags].map(([name, { sha }]) => ({ name, commit: { sha } })).reverse(),
  'GET /releases': () => [],
  'GET /pulls/(\\d+)': (_, number) => ({ number: Number(number) }),
  'POST /git/blobs': (git, _, { content }) => ({ sha: git.putBlob(Buffer.from(content, 'base64')) }),
  'POST /git/trees': (git, _, body) => ({ sha: git.putTree(git.changed(body.base_tree, body.tree)) }),
  'POST /git/commits': (git, _, { parents, tree }) => ({
    sha: git.add(
      parents.map((sha) => git.commits.get(sha)),
      { paths: git.pathsOf(tree) },
    ).sha,
  }),
  'POST /git/refs': (git, _, { ref, sha }) => moveBranch(git, ref.replace('refs/heads/', ''), sha),
  'PATCH /git/refs/heads/(.+)': (git, branch, { sha }) => moveBranch(git, branch, sha),
};

export async function serve(git) {
  const server = createServer(async (request, response) => {
    const url = new URL(request.url, 'http://127.0.0.1');
    const line = `${request.method} ${decodeURIComponent(url.pathname).replace(/^\/repos\/[^/]+\/[^/]+/, '')}`;
    const given = { ...Object.fromEntries(url.searchParams), ...JSON.parse((await text(request)) || '{}') };
    const route = Object.keys(ROUTES).find((pattern) => RegExp(`^${pattern}$`).test(line));
    const body = route && (await ROUTES[route](git, RegExp(route).exec(line)[1], given));
    response.writeHead(body ? 200 : route ? 404 : 400).end(JSON.stringify(body || { message: `No ${line}` }));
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
