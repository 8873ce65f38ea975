export const percent = (share) => `${(100 * share).toFixed(1)}%`;
export const shareOf = (items, holds) => items.filter(holds).length / items.length;
export const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);

/** The first `words` columns hold text, and the rest numbers. */
export function printHeader(title, cells, words = 0) {
  console.log(`\n${title}\n`);
  printRow(cells);
  printRow(cells.map((_, at) => (at < words ? '---' : '--:')));
}

/** The run goes on, so that one miss does not hide the other figures. */
export function requireTarget(isMet, target) {
  if (isMet) return;
  console.error(`Missed the target: ${target}`);
  process.exitCode = 1;
}
