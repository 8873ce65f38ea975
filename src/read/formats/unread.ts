// Formats that are not read, so that an error can call them by name.
import { UserError } from '../../text/errors.js';
import { quote } from '../../text/prose.js';

interface Unread {
  what: string;
  extensions: string;
  /** Tests the first bytes, as Latin-1. */
  signature?: RegExp;
  /** Tests the names in a zip. */
  entry?: RegExp;
  advice?: string;
}

const REWRITE = 'Write the predictions as CSV, JSON Lines or Parquet.';
const RUNS_CODE = `Loading one can run any code. ${REWRITE}`;
const REPACK = 'Unpack it first, or pack it with gzip or zip.';
const RESAVE = 'Save it as .xlsx without a password, or as CSV.';

/* eslint-disable no-control-regex -- signatures are bytes */
const UNREAD: Unread[] = [
  {
    what: 'a Feather or Arrow file',
    extensions: 'feather arrow arrows ipc',
    signature: /^(ARROW1|FEA1|\xff{4}..\0\0)/s,
  },
  {
    what: 'a PyTorch file, which holds a pickle',
    extensions: 'pt pth ckpt',
    signature: /^\x80\x02\x8a\nl\xfc\x9c/,
    entry: /^[^/]+\/(data\/0|byteorder)$/,
    advice: RUNS_CODE,
  },
  {
    what: 'a pickle or joblib file',
    extensions: 'pkl pickle joblib',
    signature: /^\x80[\x02-\x05]/,
    advice: RUNS_CODE,
  },
  { what: 'an HDF5 file', extensions: 'h5 hdf hdf5', signature: /^\x89HDF/ },
  { what: 'an ORC file', extensions: 'orc', signature: /^ORC/ },
  { what: 'an Avro file', extensions: 'avro', signature: /^Obj\x01/ },
  {
    what: 'an old Excel file (.xls) or an encrypted one',
    extensions: 'xls',
    signature: /^\xd0\xcf\x11\xe0/,
    advice: RESAVE,
  },
  { what: 'a binary Excel file (.xlsb)', extensions: 'xlsb', entry: /^xl\/workbook\.bin$/, advice: RESAVE },
  { what: 'an OpenDocument file', extensions: 'ods', entry: /^META-INF\/manifest\.xml$/, advice: RESAVE },
  { what: 'an SQLite database', extensions: 'sqlite sqlite3', signature: /^SQLite format 3/ },
  { what: 'a DuckDB database', extensions: 'duckdb', signature: /^.{8}DUCK/s },
  { what: 'a safetensors file', extensions: 'safetensors', signature: /^.{4}\0{4}\{"/s },
  { what: 'an R data file', extensions: 'rds rda rdata', signature: /^(RDX\d\n)?X\n\0\0/ },
  { what: 'a MATLAB file', extensions: 'mat', signature: /^MATLAB \d/ },
  { what: 'a TFRecord file', extensions: 'tfrecord tfrecords' },
  { what: 'a bzip2 file', extensions: 'bz2', signature: /^BZh\d1AY/, advice: REPACK },
  { what: 'an xz file', extensions: 'xz lzma', signature: /^\xfd7zXZ/, advice: REPACK },
  { what: 'a Zstandard (zstd) file', extensions: 'zst zstd', signature: /^\x28\xb5\x2f\xfd/, advice: REPACK },
  { what: 'an LZ4 file', extensions: 'lz4', signature: /^\x04\x22\x4d\x18/, advice: REPACK },
  { what: 'a 7z archive', extensions: '7z', signature: /^7z\xbc\xaf/, advice: REPACK },
  { what: 'a RAR archive', extensions: 'rar', signature: /^Rar!\x1a/, advice: REPACK },
  { what: 'a tar archive', extensions: 'tar tgz', signature: /^.{257}ustar/s, advice: REPACK },
];
const CONTROL_BYTE = /[\0-\x08]/;
/* eslint-enable no-control-regex */
const UTF_16 = /^(\xff\xfe|\xfe\xff)/;

function byExtension(name: string): Unread | undefined {
  const extension = /\.(\w+)$/.exec(name)?.[1]?.toLowerCase();
  return UNREAD.find(({ extensions }) => extensions.split(' ').includes(extension ?? ''));
}

export function isNamedLikeUnread(name: string): boolean {
  return byExtension(name) !== undefined;
}

function refuse(name: string, format: Unread | undefined): void {
  if (!format) return;
  const { what, advice = REWRITE } = format;
  throw new UserError('unknown-format', `${quote(name)} is ${what}. This format is not read. ${advice}`);
}

/** Text is never refused here, whatever it starts with or is called. */
export function refuseUnreadBytes(name: string, head: Buffer): void {
  const start = head.toString('latin1', 0, 4096);
  // Streamed, a character that the sample cuts in two is no fault.
  const isText =
    !CONTROL_BYTE.test(start) && !new TextDecoder().decode(head.subarray(0, 4096), { stream: true }).includes('\ufffd');
  if (isText || UTF_16.test(start)) return;
  refuse(name, UNREAD.find(({ signature }) => signature?.test(start)) ?? byExtension(name));
}

export function refuseUnreadZip(name: string, entries: string[]): void {
  refuse(
    name,
    UNREAD.find(({ entry }) => entries.some((inner) => entry?.test(inner))),
  );
}
