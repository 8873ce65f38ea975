import { open, type FileHandle } from 'node:fs/promises';
import { parquetScan, parquetSchema, type AsyncBuffer, type SchemaTree } from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { checkLineCount } from '../limits.js';
import { damaged, type Source } from '../source.js';
import { pluck, type Batch, type Table } from '../table.js';
import { onDisk } from './spool.js';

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
  const scan = await parquetScan({ file: await bufferOf(handle), compressors });
  checkLineCount(name, Number(scan.metadata.num_rows));
  const paths = pathsIn(parquetSchema(scan.metadata));

  async function* batches(wanted: number[]): AsyncGenerator<Batch> {
    try {
      for (const range of scan.ranges) {
        checkLineCount(name, range.rowEnd);
        const cells = [];
        for (const [column, ...fields] of wanted.map((position) => paths[position]!)) {
          const values = await scan.readColumn({ column: column!, ...range });
          if (values.length !== range.rowEnd - range.rowStart) throw new Error('a column is short of rows');
          cells.push(pluck(values, fields));
        }
        yield { cells, lines: range.rowStart + 1 };
      }
    } catch (error) {
      throw damaged(name, 'Parquet', error);
    }
  }
  return { name, unit: 'row', columns: paths.map((path) => path.join('.')), batches };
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
