// The action's own REST client, in this process, on a repository of the emulator.
import { connect } from '../../src/github/api.js';
import { WORKFLOW_TOKEN } from './layer.js';

export function connectTo({ apiUrl, name }) {
  const [owner, repo] = name.split('/');
  return connect(WORKFLOW_TOKEN, { baseUrl: apiUrl, repo: { owner, repo } });
}
