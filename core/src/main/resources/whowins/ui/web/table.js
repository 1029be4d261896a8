// @ts-nocheck
// The Table panel: answers over one or two ranges, as a heat map whose cells open in Solve.
import { colouring } from './colouring.js';
import { el, fill, help } from './dom.js';
import { gridOf } from './grid.js';
import { heatMap } from './heat-map.js';
import { Panel } from './panel.js';
import { solvePosition } from './solve.js';

const panel = new Panel('table', ['ranges', 'show'], () => panel.run('table', view));

/** The words of the request, with each range's name replaced by its value in one cell. */
function positionOf(table, place) {
  const literal = name => (place.get(name) < 0 ? `(${place.get(name)})` : place.get(name));
  const textOrName = /"(?:[^"\\]|\\.)*"|'[^']*'|[\p{L}\p{N}_]+/gu;
  return table.words
    .map(word => word.match(/^([^=]*)=(.*)$/s).slice(1))
    .filter(([name]) => table.givens.includes(name))
    .map(([name, value]) => `${name}=${place.get(name) ?? value.replace(textOrName, piece => (place.has(piece) ? literal(piece) : piece))}`)
    .join(' ');
}

function describe(table, cell) {
  const place = [...cell.place].map(([name, value]) => `${name} = ${value}`).join(', ');
  if (cell.value === null) return `${place}: no valid case`;
  return `${place}: ${table.show} is ${cell.value}${cell.losing ? `; ${table.losingMeans}` : ''}`;
}

/** One range is laid out in rows, and a period shows as stripes when it divides their length. */
function rowLengthControl(initial, most, onChange) {
  const input = el('input', { type: 'number', min: 1, max: most, value: initial, required: true });
  input.oninput = () => input.validity.valid && onChange(input.valueAsNumber);
  return el('label', { className: 'wrap' }, 'Cells in a row', input);
}

function view(table) {
  const colours = colouring(table);
  const readout = el('p', { className: 'readout', role: 'status' }, 'Point at a cell to read it.');
  const holder = el('div');
  const draw = rowLength => fill(holder, heatMap(gridOf(table, rowLength), colours, {
    label: `Heat map of ${table.show}. The arrow keys move between cells, and Enter solves one.`,
    onPoint: cell => fill(readout, describe(table, cell)),
    onPick: cell => cell.value !== null && solvePosition(positionOf(table, cell.place)),
  }));
  const cells = table.values.length;
  const rowLength = Math.min(cells, 12 * Math.ceil(Math.sqrt(cells) / 12));
  draw(rowLength);
  const rings = table.losingMeans && ` If cells are large enough, a ring marks where ${table.losingMeans}.`;
  return [
    table.axes.length === 1 && rowLengthControl(rowLength, cells, draw),
    colours.legend,
    readout,
    holder,
    help(`Click a cell to solve it, or use the arrow keys and Enter.${rings}`),
  ];
}
