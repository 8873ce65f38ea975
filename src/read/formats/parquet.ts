import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import type { FileMetaData, SchemaTree } from 'hyparquet';
import { parquetMetadataAsync, parquetSchema } from 'hyparquet/src/metadata.js';
import { checkLineCount, LIMITS } from '../limits.js';
import { damaged, type Source } from './source.js';
import { pluck, type Batch, type Cells, type Range, type Table } from './table.js';
import { codecsFor } from './parquet-codecs.js';
import { openColumn, type ColumnCursor, type GroupInFile } from './parquet-column.js';
import { takeOverDecimals } from './parquet-values.js';
import { onDisk } from './spool.js';

const ROWS_A_BATCH = 4096;
/** A page that two ranges share is decoded twice, so a group is cut into few pieces. */
const ROWS_A_PIECE = 1 << 18;

function accessTo(descriptor: number): Pick<GroupInFile, 'file' | 'readChunk'> & { release: () => void } {
  const { size: byteLength } = fstatSync(descriptor);
  const read = (start: number, size: number, spare?: ArrayBuffer): Uint8Array<ArrayBuffer> => {
    if (start < 0 || start + size > byteLength) throw new Error('it points past its own end');
    const bytes = spare && spare.byteLength >= size ? new Uint8Array(spare, 0, size) : new Uint8Array(size);
    readSync(descriptor, bytes, 0, size, start);
    return bytes;
  };
  // Chunks take megabytes, and would pile up long before they were collected.
  const spares = new Map<string, ArrayBuffer>();
  return {
    file: { byteLength, slice: (start, end = byteLength) => read(start, end - start).buffer },
    release: spares.clear.bind(spares),
    readChunk(column, start, size) {
      const bytes = read(start, size, spares.get(column));
      spares.set(column, bytes.buffer);
      return bytes;
    },
  };
}

/** The fields of a struct are columns of their own. A list or a map is one. */
function fieldsIn(node: SchemaTree): SchemaTree[] {
  const { children, element, path } = node;
  const isStruct = children.length > 0 && element.converted_type === undefined && element.logical_type === undefined;
  return isStruct || path.length === 0 ? children.flatMap(fieldsIn) : [node];
}

/** A list of float32 too. */
function isSingle({ element, children }: SchemaTree): boolean {
  return element.type === 'FLOAT' || (children.length === 1 && isSingle(children[0]!));
}

function isNumeric({ element }: SchemaTree): boolean {
  return /^(FLOAT|DOUBLE|INT)/.test(element.type ?? '') && element.repetition_type !== 'REPEATED';
}

/** The first and last row of a range. It ends with a group, or with one of the equal pieces of a large group. */
function rowsOf({ row_groups: groups }: FileMetaData, { from, to, count }: Range): [number, number] {
  const ends = [0];
  for (const group of groups) {
    const [start, rows] = [ends.at(-1)!, Number(group.num_rows)];
    const pieces = Math.ceil(Math.min(rows, LIMITS.lines) / ROWS_A_PIECE);
    for (let piece = 1; piece <= pieces; piece++) ends.push(start + Math.round((rows * piece) / pieces));
  }
  const rowAt = (index: number): number => ends[Math.round(((ends.length - 1) * index) / count)]!;
  return [rowAt(from), rowAt(to)];
}

async function tableOf(name: string, descriptor: number): Promise<Table> {
  const access = accessTo(descriptor);
  const metadata = await parquetMetadataAsync(access.file);
  checkLineCount(name, Number(metadata.num_rows));
  const schema = parquetSchema(metadata);
  const fields = fieldsIn(schema);
  const paths = fields.map(({ path }) => path);
  const converters = fields.map(({ element }) => takeOverDecimals(element));
  const opened = { ...access, metadata, schema, compressors: await codecsFor(metadata) };

  async function* batches(wanted: number[], id?: number, from = 0, to = Infinity): AsyncGenerator<Batch> {
    const picked = wanted.map((position) => paths[position]!);
    const columns = [...new Set(picked.map(([column]) => column!))];
    const slots = new Map(columns.map((column, slot) => [column, slot]));
    let rowEnd = 0;
    try {
      for (const group of metadata.row_groups) {
        const rowStart = rowEnd;
        checkLineCount(name, (rowEnd += Number(group.num_rows)));
        const [first, end] = [Math.max(from, rowStart), Math.min(to, rowEnd)];
        if (first >= end) continue;
        const place = { ...opened, group, rowStart, rowEnd, skipped: first - rowStart };
        const cursors: ColumnCursor[] = [];
        for (const column of columns) cursors.push(await openColumn(place, column, column === paths[id!]?.[0]));
        for (let row = first; row < end;) {
          const rows = Math.min(ROWS_A_BATCH, end - row, ...cursors.map((cursor) => cursor.available()));
          if (rows <= 0) throw new Error('a column is short of rows');
          const cells = cursors.map((cursor) => cursor.take(rows));
          yield {
            cells: picked.map(([column, ...inner], at) =>
              converters[wanted[at]!]!(pluck(cells[slots.get(column!)!]!, inner)),
            ),
            lines: row + 1,
          };
          row += rows;
        }
      }
    } catch (error) {
      throw damaged(name, 'Parquet', error);
    }
  }
  return {
    name,
    unit: 'row',
    columns: paths.map((path) => path.join('.')),
    singlePrecision: [...fields.keys()].filter((position) => isSingle(fields[position]!)),
    numeric: [...fields.keys()].filter((position) => isNumeric(fields[position]!)),
    isEmpty: metadata.row_groups.every((group) => Number(group.num_rows) === 0),
    async preview(wanted) {
      // One column at a time, so that hundreds of them are never in memory together.
      const cells: Cells[] = [];
      for (const position of wanted) {
        const { value } = (await batches([position]).next()) as IteratorYieldResult<Batch>;
        cells.push(value.cells[0]!);
        access.release();
      }
      return { cells, lines: 1 };
    },
    batches,
    // Rows have their true numbers in any range.
    range: (range) => ({ batches: (wanted, id) => batches(wanted, id, ...rowsOf(metadata, range)), lines: () => 0 }),
    measure: () => Promise.resolve(Number(metadata.num_rows)),
  };
}

export function openParquet(source: Source): AsyncIterable<Table> {
  return onDisk(source, async function* (file) {
    const descriptor = openSync(file, 'r');
    try {
      const table = await tableOf(source.name, descriptor);
      yield source.path === undefined ? { ...table, range: undefined } : table;
    } catch (error) {
      throw damaged(source.name, 'Parquet', error);
    } finally {
      closeSync(descriptor);
    }
  });
}
