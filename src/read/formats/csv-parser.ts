import Papa from 'papaparse';

/** Stands in for the separator of columns that any run of spaces parts. There a lone quote is a word like any other. */
export const SPACES = 'spaces';

/** With `isPartial`, a last row without its line end is left for later. */
export type Parse = (text: string, isPartial: boolean) => Papa.ParseResult<string[]>;

function wordsOf(line: string): string[] {
  return line
    .trim()
    .split(/[ \t]+/)
    .map((word) => word.replace(/^"(.+)"$/, '$1'));
}

/** `preview` is the most rows to parse, where zero is all. */
export function parserFor(separator: string, preview = 0): Parse {
  const cutting = separator === SPACES ? { delimiter: '\0', quoteChar: '\0' } : { delimiter: separator };
  // Papa's "fast mode" splits every line, and takes nearly twice as long as its scanner.
  const parser = new Papa.Parser({ ...cutting, newline: '\n', preview, fastMode: false });
  return (text, isPartial) => {
    const result = parser.parse(text, 0, isPartial) as Papa.ParseResult<string[]>;
    return separator === SPACES ? { ...result, data: result.data.map(([line]) => wordsOf(line!)) } : result;
  };
}
