// @ts-nocheck
// The Table panel: answers over one or two ranges, as a heat map whose cells open in Solve.
import { call } from './api.js';
import { colouring, UNSOLVED } from './colouring.js';
import { el, fill, help } from './dom.js';
import { gridOf } from './grid.js';
import { heatMap } from './heat-map.js';
import { Panel } from './panel.js';
import { solvePosition } from './solve.js';

const NARROW = 600;

const panel = new Panel('table', ['ranges', 'show'], () => panel.run('table', (table, request) => view(withNamedWinners(withUnsolved(table)), request)));

/** The words of the request in one cell. Each range's name is bound to its value there, wherever an expression may use it. */
function positionOf(table, place) {
  const bindings = [...place].map(([name, value]) => `${name} = ${value}`).join(', ');
  const usesRange = value => value.match(/[\p{L}\p{N}_]+/gu)?.some(word => place.has(word));
  return table.words
    .map(word => word.match(/^([^=]*)=(.*)$/s).slice(1))
    .filter(([name]) => table.givens.includes(name))
    .map(([name, value]) => `${name}=${place.get(name) ?? (usesRange(value) ? `(${value} where ${bindings})` : value)}`)
    .join(' ');
}

/** The server writes the position out first, so that Solve shows values and not expressions. */
async function solveCell(table, request, cell) {
  const position = positionOf(table, cell.place);
  const written = await call('input', { rules: request.rules, position }, new AbortController().signal).catch(() => ({ position }));
  solvePosition(written.position);
}

/** A table that ran out of budget comes under `partial`, with null for a cell that was not solved. */
function withUnsolved(table) {
  const marked = (value, solved) => (Array.isArray(value) ? value.map((each, i) => marked(each, solved[i])) : solved ? value : UNSOLVED);
  return table.partial ? { ...table, ...table.partial, values: marked(table.partial.values, table.partial.solved) } : table;
}

/** Rules often print a winner as `1` or `false`, which tells a reader nothing. */
function withNamedWinners(table) {
  const names = new Map(table.players.map((printed, i) => [printed, [table.names.first, table.names.second, 'nobody'][i]]));
  const named = value => (Array.isArray(value) ? value.map(named) : names.get(value) ?? value);
  return table.show === 'winner' && names.size === table.players.length ? { ...table, values: named(table.values) } : table;
}

function describe(table, cell) {
  const place = [...cell.place].map(([name, value]) => `${name} = ${value}`).join(', ');
  if (cell.value === UNSOLVED) return `${place}: not solved`;
  if (cell.value === null) return `${place}: no valid case`;
  return `${place}: ${table.show} is ${cell.value}${cell.losing ? `; ${table.losingMeans}` : ''}`;
}

/** One range is laid out in rows, and a period shows as stripes when it divides their length. */
function rowLengthControl(initial, most, onChange) {
  const input = el('input', { type: 'number', min: 1, max: most, value: initial, required: true });
  input.oninput = () => input.validity.valid && onChange(input.valueAsNumber);
  return el('label', { className: 'wrap' }, 'Cells in a row', input);
}

function view(table, request) {
  const colours = colouring(table);
  const readout = el('p', { className: 'readout', role: 'status' }, 'Point at a cell to read it.');
  const holder = el('div', { className: 'map-holder' });
  // A position cannot set a const, so Solve would answer for another game.
  const constant = table.constants.find(name => table.words.some(word => word.startsWith(`${name}=`)));
  const draw = rowLength => fill(holder, heatMap(gridOf(table, rowLength), colours, {
    label: `Heat map of ${table.show}. The arrow keys move between cells, and Enter solves one.`,
    onPoint: cell => fill(readout, describe(table, cell)),
    onPick: cell => cell.value !== null && !constant && solveCell(table, request, cell),
  }));
  const cells = table.values.length;
  const rowLength = Math.min(cells, innerWidth < NARROW && cells <= 480 ? 12 : 12 * Math.ceil(Math.sqrt(cells) / 12));
  draw(rowLength);
  const rings = table.losingMeans && ` If cells are large enough, a ring marks where ${table.losingMeans}.`;
  return [
    Boolean(table.partial) && el('p', {}, `Only part of the table is solved; for the grey cells, ${table.error.message}`),
    table.axes.length === 1 && rowLengthControl(rowLength, cells, draw),
    colours.legend,
    readout,
    holder,
    help(constant ? `To solve a cell, first give the const ${constant} its value in the rules.` : 'Click a cell to solve it, or use the arrow keys and Enter.', rings),
  ];
}
