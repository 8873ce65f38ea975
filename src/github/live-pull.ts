// A pull request as it is now. The labels and the comment share one look at it, if they come close together.
import { ahead } from '../store/ahead.js';
import { unless, type Api } from './api.js';

/** After this long, the head may have moved or another run may have commented. */
const FRESH_MS = 5000;

type Pull = Awaited<ReturnType<Api['rest']['pulls']['get']>>['data'];

export interface Comment {
  id: number;
  html_url: string;
  body?: string;
}

export interface LivePull {
  number: number;
  /** Each part can fail alone. */
  look(): { pull: Promise<Pull>; comments: Promise<Comment[]> };
  /** Our comments, read anew. */
  comments(): Promise<Comment[]>;
}

export function livePull({ rest, repo, paginate }: Api, number: number): LivePull {
  let us: Promise<{ data: { login: string } } | undefined> | undefined;
  let last: (ReturnType<LivePull['look']> & { at: number }) | undefined;

  /** Anyone can paste a marker, so the author must be us. An app's token cannot ask who it is. */
  async function comments(): Promise<Comment[]> {
    us ??= unless([403, 404], rest.users.getAuthenticated());
    const listed = paginate(rest.issues.listComments, { ...repo, issue_number: number, per_page: 100 });
    const [reply, all] = await Promise.all([us, listed]);
    const login = reply?.data.login;
    return all.filter(({ user }) => (login === undefined ? user?.type === 'Bot' : user?.login === login));
  }

  return {
    number,
    comments,
    look() {
      if (last && Date.now() - last.at < FRESH_MS) return last;
      const pull = rest.pulls.get({ ...repo, pull_number: number }).then(({ data }) => data);
      last = { at: Date.now(), pull, comments: comments() };
      void ahead(Promise.all([last.pull, last.comments]));
      return last;
    },
  };
}
