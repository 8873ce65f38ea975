// One column of one row group, a page at a time. Decoded whole, its million live cells would stall the garbage collector.
import { isAscii } from 'node:buffer';
import type { ColumnMetaData, Compressors, DecodedArray, PageHeader, SchemaElement, SchemaTree } from 'hyparquet';
import { parquetHeader, readPage } from 'hyparquet/src/column.js';
import { convert } from 'hyparquet/src/convert.js';
import { decompressPage } from 'hyparquet/src/datapage.js';
import { byteCellsOf, type ByteCells } from './byte-cells.js';
import { PARSERS } from './parquet-values.js';

/** Well below what one string can hold. */
const LONGEST_TEXT = 1 << 26;
/** So few cells are likely a dictionary of labels, which are compared faster as strings of their own than as slices. */
const FEW_CELLS = 2000;
const decoder = new TextDecoder('utf-8', { fatal: true });

export type Page = DecodedArray | ByteCells;
type TextCell = Uint8Array | string | null;

function holdsText({ type, converted_type: older, logical_type: newer }: SchemaElement): boolean {
  return type === 'BYTE_ARRAY' && (older === 'UTF8' || newer?.type === 'STRING');
}

/** `ascii` is the text of `buffer` from `start` on, and slicing it is far quicker than a call to the decoder. */
function decodeCells(cells: TextCell[], ascii: string, buffer: ArrayBufferLike, start: number): void {
  for (let row = 0; row < cells.length; row++) {
    const cell = cells[row] as Uint8Array | null;
    if (cell === null) continue;
    const from = cell.byteOffset - start;
    const to = from + cell.length;
    cells[row] =
      cell.buffer === buffer && from >= 0 && to <= ascii.length ? ascii.slice(from, to) : decoder.decode(cell);
  }
}

/** Turns a page of bytes into text, in place. A page that was looked up in a dictionary is text already. */
function decodePage(cells: TextCell[]): TextCell[] {
  const first = cells.find((cell) => cell !== null);
  if (typeof first !== 'object') return cells;
  const { buffer, byteOffset: start } = first;
  const last = cells.findLast((cell) => cell !== null) as Uint8Array;
  const size = last.buffer === buffer ? last.byteOffset + last.length - start : 0;
  const bytes = Buffer.from(buffer, start, cells.length > FEW_CELLS && size > 0 && size < LONGEST_TEXT ? size : 0);
  decodeCells(cells, isAscii(bytes) ? bytes.toString('latin1') : '', buffer, start);
  return cells;
}

/** `schemaPath` leads from the root to a column that is neither nested nor repeated. Its first `skipped` rows are left out. */
export function* pagesIn(
  chunk: Uint8Array,
  { type, codec, path_in_schema: pathInSchema }: ColumnMetaData,
  schemaPath: SchemaTree[],
  compressors: Compressors,
  { skipped, isId }: { skipped: number; isId: boolean },
): Generator<Page> {
  const { element } = schemaPath.at(-1)!;
  const isText = holdsText(element);
  // Told of no type but bytes, the library leaves the decoding to us.
  const typed = { element: isText ? { name: element.name, type } : element, utf8: false };
  const column = { type, codec, pathInSchema, schemaPath, parsers: PARSERS, compressors, ...typed };
  const reader = { view: new DataView(chunk.buffer, chunk.byteOffset, chunk.length), offset: 0 };
  const decode = (from: typeof reader, header: PageHeader, lookup?: DecodedArray): DecodedArray => {
    const { data = [] } = readPage(from, header, column, lookup, 0);
    // The memory past the chunk's end may hold an earlier one.
    if (from.offset > chunk.length) throw new Error('a page runs past its column');
    return isText ? decodePage(data as TextCell[]) : data;
  };
  const asBytes = ({ offset }: typeof reader, header: PageHeader): ByteCells | undefined => {
    if (!isId || !isText || header.data_page_header?.encoding !== 'PLAIN') return undefined;
    const packed = chunk.subarray(offset, offset + header.compressed_page_size);
    const page = decompressPage(packed, header.uncompressed_page_size, codec, compressors);
    // Which rows are null comes first. With any such row, the count of values does not fit.
    const levels =
      element.repetition_type === 'REQUIRED' ? 0 : 4 + new DataView(page.buffer, page.byteOffset).getUint32(0, true);
    return byteCellsOf(page.subarray(levels), header.data_page_header.num_values);
  };
  // Writers give a large dictionary up after a few pages, so the later ones need not decode it.
  let dictionary: (() => DecodedArray) | undefined;
  for (let left = skipped; reader.offset < chunk.byteLength;) {
    const header = parquetHeader(reader);
    const { num_values: rows = 0, encoding = '' } = header.data_page_header ?? header.data_page_header_v2 ?? {};
    const start = { ...reader };
    if (!(header.compressed_page_size >= 0)) throw new Error('a page has no size');
    reader.offset += header.compressed_page_size;
    if (header.type === 'DICTIONARY_PAGE') {
      let cells: DecodedArray | undefined;
      dictionary = (): DecodedArray => (cells ??= convert(decode(start, header), column));
    } else if (rows > left) {
      const cells =
        asBytes(start, header) ?? decode(start, header, encoding.endsWith('_DICTIONARY') ? dictionary?.() : undefined);
      yield left > 0 ? cells.slice(left) : cells;
    }
    left = Math.max(0, left - rows);
  }
}
