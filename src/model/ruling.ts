// What comparing and judging find, as data. Only the report puts it into words.
import type { Gate } from './result.js';

/** Why the rows of two runs cannot be paired. */
export interface Unpaired {
  paired: false;
  cause:
    | 'summary'
    | 'count-table'
    | 'sets-against-labels'
    | 'no-ids'
    | 'counting-ids'
    | 'ids-dropped'
    | 'no-keys'
    | 'too-few-kept';
  /** The baseline's rows had ids, which today's do not match. */
  hadIds?: boolean;
  /** How many of the baseline's rows kept their id and truth, and what share of its positives or its average class. */
  kept?: { rows: number; of: number; share: number; positives: number };
}

/** A gate's verdict, with every check that it made, the most telling first. */
export type Ruling = Omit<Gate, 'message' | 'notJudged'>;

/** Who or what accepted a failure. */
export type Acceptance = { label: string; pull: number } | { input: 'accept' };
