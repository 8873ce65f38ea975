import type { AsyncBuffer, Compressors, DecodedArray, FileMetaData, RowGroup, SchemaTree } from 'hyparquet';
import { pagesIn, type Page } from './parquet-pages.js';
import { PARSERS } from './parquet-values.js';
import type { Cells } from './table.js';

export interface GroupInFile {
  file: AsyncBuffer;
  /** The bytes of a column's chunk, which are good until that column's next is read. */
  readChunk: (column: string, start: number, size: number) => Uint8Array;
  metadata: FileMetaData;
  compressors: Compressors;
  schema: SchemaTree;
  group: RowGroup;
  rowStart: number;
  rowEnd: number;
  /** The group's first rows, which are not wanted. */
  skipped: number;
}

/** One column of one row group, handed out a few rows at a time. */
export interface ColumnCursor {
  /** How many rows can be taken at once. Zero at the end. */
  available: () => number;
  take: (rows: number) => Cells;
}

/** Structs and lists are put together from several chunks, which the library does for a whole group at once. */
async function nestedPages(place: GroupInFile, column: string): Promise<DecodedArray[]> {
  const { file, metadata, compressors, rowStart, rowEnd, skipped } = place;
  const { parquetRead } = await import('hyparquet/src/read.js');
  const pages: DecodedArray[] = [];
  await parquetRead({
    file,
    metadata,
    rowStart,
    rowEnd,
    compressors,
    parsers: PARSERS,
    utf8: false,
    columns: [column],
    onChunk: ({ columnData }) => pages.push(columnData),
  });
  let left = skipped;
  return pages.map((page) => {
    const passed = Math.min(left, page.length);
    left -= passed;
    return passed > 0 ? page.slice(passed) : page;
  });
}

async function pagesOf(place: GroupInFile, column: string, isId: boolean): Promise<Iterator<Page, unknown>> {
  const { readChunk, compressors, schema, group, skipped } = place;
  const field = schema.children.find(({ element }) => element.name === column)!;
  if (field.children.length > 0 || field.element.repetition_type === 'REPEATED')
    return (await nestedPages(place, column)).values();
  const chunk = group.columns.find(
    (item) => !item.file_path && item.meta_data?.path_in_schema[0] === column,
  )?.meta_data;
  if (!chunk) throw new Error('a column is not in the file');
  // Some writers give zero for a dictionary that is not there.
  const start = Number(chunk.dictionary_page_offset ?? 0) || Number(chunk.data_page_offset);
  return pagesIn(readChunk(column, start, Number(chunk.total_compressed_size)), chunk, [schema, field], compressors, {
    skipped,
    isId,
  });
}

export async function openColumn(place: GroupInFile, column: string, isId: boolean): Promise<ColumnCursor> {
  const pages = await pagesOf(place, column, isId);
  let page: Page = [];
  let used = 0;
  return {
    available() {
      while (used === page.length) {
        // A long array is collected late, and would keep its cells alive until then.
        if (Array.isArray(page)) page.length = used = 0;
        const next = pages.next();
        if (next.done) return 0;
        [page, used] = [next.value, 0];
      }
      return page.length - used;
    },
    take: (rows) => page.slice(used, (used += rows)) as Cells,
  };
}
