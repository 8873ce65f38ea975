import { open, type FileHandle } from 'node:fs/promises';
import { parquetMetadataAsync, parquetSchema, type AsyncBuffer, type SchemaTree } from 'hyparquet';
import { checkLineCount } from '../limits.js';
import { damaged, type Source } from './source.js';
import { pluck, type Batch, type Table } from './table.js';
import { openColumn, type ColumnCursor } from './parquet-column.js';
import { onDisk } from './spool.js';

const ROWS_A_BATCH = 4096;

async function bufferOf(handle: FileHandle): Promise<AsyncBuffer> {
  const { size } = await handle.stat();
  return {
    byteLength: size,
    async slice(start, end = size) {
      if (start < 0 || end > size) throw new Error('it points past its own end');
      const bytes = new Uint8Array(end - start);
      await handle.read(bytes, 0, bytes.length, start);
      return bytes.buffer;
    },
  };
}

/** The fields of a struct are columns of their own. A list or a map is one. */
function pathsIn({ children, element, path }: SchemaTree): string[][] {
  const isStruct = children.length > 0 && element.converted_type === undefined && element.logical_type === undefined;
  return isStruct || path.length === 0 ? children.flatMap(pathsIn) : [path];
}

async function tableOf(name: string, handle: FileHandle): Promise<Table> {
  const file = await bufferOf(handle);
  const metadata = await parquetMetadataAsync(file);
  checkLineCount(name, Number(metadata.num_rows));
  const schema = parquetSchema(metadata);
  const paths = pathsIn(schema);
  const isFlat = (column: string): boolean =>
    schema.children.some(({ element, children }) => element.name === column && children.length === 0);

  async function* batches(wanted: number[]): AsyncGenerator<Batch> {
    const picked = wanted.map((position) => paths[position]!);
    const columns = [...new Set(picked.map(([column]) => column!))];
    let rowStart = 0;
    try {
      for (const group of metadata.row_groups) {
        const rowEnd = rowStart + Number(group.num_rows);
        checkLineCount(name, rowEnd);
        const cursors: ColumnCursor[] = [];
        for (const column of columns)
          cursors.push(await openColumn({ file, metadata, rowStart, rowEnd }, column, isFlat(column)));
        while (rowStart < rowEnd) {
          const rows = Math.min(ROWS_A_BATCH, rowEnd - rowStart, ...cursors.map((cursor) => cursor.available()));
          if (rows <= 0) throw new Error('a column is short of rows');
          const cells = cursors.map((cursor) => cursor.take(rows));
          yield {
            cells: picked.map(([column, ...fields]) => pluck(cells[columns.indexOf(column!)]!, fields)),
            lines: rowStart + 1,
          };
          rowStart += rows;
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
    batches,
    measure: () => Promise.resolve(Number(metadata.num_rows)),
  };
}

export function openParquet(source: Source): AsyncIterable<Table> {
  return onDisk(source, async function* (file) {
    const handle = await open(file);
    try {
      yield await tableOf(source.name, handle);
    } catch (error) {
      throw damaged(source.name, 'Parquet', error);
    } finally {
      await handle.close();
    }
  });
}
