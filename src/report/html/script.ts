/** All that the page runs. Every stop of the slider is worked out beforehand, so it holds no definition of a metric. */
export const SCRIPT = `
for (const explorer of document.querySelectorAll('.explorer')) {
  const slider = explorer.querySelector('input');
  const stops = JSON.parse(slider.dataset.stops);
  slider.addEventListener('input', () => {
    const stop = stops[slider.value];
    for (const output of explorer.querySelectorAll('output')) output.textContent = stop[output.name];
    slider.setAttribute('aria-valuetext', stop.threshold);
    for (const axis of ['cx', 'cy']) explorer.querySelector('.marker').setAttribute(axis, stop[axis]);
  });
}
const markCut = () => {
  for (const box of document.querySelectorAll('.scroll')) box.previousElementSibling.hidden = box.scrollWidth <= box.clientWidth + 1;
};
markCut();
addEventListener('resize', markCut);
const valueOf = (cell) => {
  const text = cell.textContent.trim().replace(/^[▼−]\\s?/, '-').replace(/^[▲+]\\s?/, '');
  const number = Number.parseFloat(text.replaceAll(',', '') || '0');
  return cell.querySelector('code') || !Number.isFinite(number) ? text : number;
};
for (const button of document.querySelectorAll('th button')) {
  button.addEventListener('click', () => {
    const head = button.closest('th');
    const sign = head.ariaSort === 'ascending' ? -1 : 1;
    for (const other of head.parentElement.children) other.ariaSort = null;
    head.ariaSort = sign > 0 ? 'ascending' : 'descending';
    const body = head.closest('table').tBodies[0];
    const keyed = [...body.rows].map((row) => [valueOf(row.cells[head.cellIndex]), row]);
    keyed.sort(([a], [b]) => sign * (a - b || String(a).localeCompare(b, 'en', { numeric: true })));
    for (const [, row] of keyed) body.append(row);
  });
}
`;
