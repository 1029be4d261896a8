// Draws grids and heaps. Each cell's element has its key in `data-cell`.
import { el } from './dom.js';
import { graphFigure } from './graph-figure.js';
import { HEAD, isBlank, keyOf } from './scene.js';

/** @typedef {import('./scene.js').Cell} Cell */
/** @typedef {import('./scene.js').Figure} Figure */
/** @typedef {import('./scene.js').Scene} Scene */

/** As the server has it: a larger heap has only its head. */
const MOST_STONES = 100;

/**
 * @param {Cell} cell
 * @param {string} className
 * @param {unknown} [content]
 */
function cellElement(cell, className, content) {
  const element = el('span', { className: `cell ${className}` }, content);
  element.dataset.cell = keyOf(cell);
  return element;
}

/**
 * @param {Figure} figure
 * @param {number} index
 * @param {Cell[]} named the cells that must be drawn, though they may lie past the end of a row
 * @returns {number[]} how many cells each row has
 */
function extents({ kind, rows }, index, named) {
  const lengths = rows.map(row => (kind === 'heaps' ? stonesIn(row[0]) : row.length));
  for (const [figure, row, column] of named) {
    if (figure === index && (kind !== 'heaps' || row < rows.length)) lengths[row] = Math.max(lengths[row] ?? 0, column + 1);
  }
  return Array.from(lengths, length => length ?? 0);
}

/** @param {string} size */
const stonesIn = size => (Number(size) > MOST_STONES ? 0 : Math.max(0, Number(size)));

/**
 * @param {Figure} figure
 * @param {number} index
 * @param {number[]} lengths
 */
function heapRows({ rows }, index, lengths) {
  return rows.map(([size], row) => el('div', { className: 'row' },
    cellElement([index, row, HEAD], 'head', size),
    el('div', { className: 'stones' }, Array.from({ length: lengths[row] },
      (_, column) => cellElement([index, row, column], column < Number(size) ? 'stone' : 'stone gone', el('i'))))));
}

/**
 * A mark is a disc in its player's colour. Any other letter has the colour of whoever last wrote it, and the cells of one
 * move are joined, as those of a domino.
 * @param {Scene} scene
 * @param {number} index
 * @param {number[]} lengths
 */
function gridRows({ figures, marks, trail }, index, lengths) {
  const { kind, rows } = figures[index];
  const writtenBy = new Map(trail.flatMap(trace => trace.cells.map(cell => [keyOf(cell), trace])));
  /**
   * @param {number} row
   * @param {number} column
   */
  const draw = (row, column) => {
    const content = rows[row]?.[column];
    /** @type {Cell} */
    const cell = [index, row, column];
    if (content === undefined) return cellElement(cell, 'gone');
    if (kind !== 'board') return cellElement(cell, '', content);
    if (isBlank(content)) return cellElement(cell, 'blank');
    const marked = Object.entries(marks).find(([, mark]) => mark === content)?.[0];
    if (marked) return cellElement(cell, '', el('i', { className: `disc ${marked}` }, content));
    const trace = writtenBy.get(keyOf(cell));
    const writer = trace?.mover ?? '';
    if (content !== '#') return cellElement(cell, '', el('b', { className: `letter ${writer}` }, content));
    const joins = Object.entries({ right: [row, column + 1], down: [row + 1, column] })
      .filter(([, [r, c]]) => trace && rows[r]?.[c] === content && writtenBy.get(keyOf([index, r, c])) === trace)
      .map(([way]) => way);
    return cellElement(cell, '', el('i', { className: `block ${writer} ${joins.join(' ')}` }));
  };
  return lengths.map((length, row) => el('div', { className: 'row' }, Array.from({ length }, (_, column) => draw(row, column))));
}

/**
 * @param {Scene} scene
 * @param {number} index
 * @param {Cell[]} named as for {@link extents}
 * @returns {HTMLElement}
 */
export function drawFigure(scene, index, named) {
  const figure = scene.figures[index];
  const { kind, label, rows } = figure;
  const caption = label !== '' && el('small', { className: 'caption' }, label);
  if (kind === 'graph') return el('div', { className: 'figure graph' }, graphFigure(figure, index));
  if (kind === 'text') return el('div', { className: 'figure text' }, caption, rows.map(row => el('p', {}, row.join(''))));
  const lengths = extents(figure, index, named);
  const body = kind === 'heaps' ? heapRows(figure, index, lengths) : gridRows(scene, index, lengths);
  const isEmpty = kind === 'heaps' ? rows.length === 0 : lengths.every(length => length === 0);
  const element = el('div', { className: `figure ${kind}` }, caption, el('div', { className: 'cells' }, isEmpty ? el('small', {}, 'empty') : body));
  element.style.setProperty('--rows', Math.max(1, lengths.length));
  element.style.setProperty('--columns', Math.max(1, ...lengths));
  return element;
}
