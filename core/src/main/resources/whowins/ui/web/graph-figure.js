// Draws a graph as SVG. Its cells are the vertices, in row 0, and the edges, in row 1.
import { layOut } from './graph-layout.js';
import { ABSENT, keyOf } from './scene.js';

const EDGE = 100;
const RADIUS = 20;
const MARGIN = 48;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Element | string)[]} children
 */
function svg(tag, attributes, ...children) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * The signs of all three outcomes, of which the style sheet shows one at most.
 * @param {number} x
 * @param {number} y
 */
const signs = (x, y) => Object.entries({ good: '✓', nobody: '=', bad: '✗' }).map(([tone, sign]) => svg('text', { class: `sign ${tone}`, x, y }, sign));

/**
 * @param {number[]} from
 * @param {number[]} to
 * @param {boolean} directed
 * @param {string} label
 */
function edgeShapes([x, y], [toX, toY], directed, label) {
  const length = Math.hypot(toX - x, toY - y);
  const path = length === 0 ? `M${-RADIUS / 2},${-RADIUS * 0.8}a14,14 0 1 1 ${RADIUS},0` : `M${RADIUS},0H${length - RADIUS}`;
  const transform = `translate(${x},${y}) rotate(${(Math.atan2(toY - y, toX - x) * 180) / Math.PI})`;
  const arrow = directed && length > 0 ? `l-11,-6m0,12l11,-6` : '';
  return [
    svg('path', { class: 'reach', d: path, transform }),
    svg('path', { d: path + arrow, transform }),
    ...signs((x + toX) / 2 + 12, (y + toY) / 2 - 12),
    svg('text', { class: 'weight', x: (x + toX) / 2, y: (y + toY) / 2 }, label === ABSENT ? '' : label),
  ];
}

/**
 * @param {import('./scene.js').Figure} figure
 * @param {number} index
 */
export function graphFigure({ rows: [contents, labels], edges = [], firstVertex = 0, directed = false }, index) {
  const places = layOut(contents.length, edges).map(place => place.map(each => each * EDGE));
  const [xs, ys] = [0, 1].map(axis => places.map(place => place[axis]));
  const [left, top] = [xs, ys].map(values => Math.min(...values) - MARGIN);
  const [width, height] = [Math.max(...xs) + MARGIN - left, Math.max(...ys) + MARGIN - top];
  /** @param {number} vertex */
  const isGone = vertex => contents[vertex].includes(ABSENT);
  const lines = edges.map((ends, i) => svg('g',
    { class: `cell edge ${labels[i] === ABSENT || ends.some(isGone) ? 'gone' : ''}`, 'data-cell': keyOf([index, 1, i]) },
    ...edgeShapes(places[ends[0]], places[ends[1]], directed, labels[i])));
  /** @param {number} vertex its label goes on the side with fewer edges */
  const labelY = vertex => {
    const drop = edges.filter(ends => ends.includes(vertex)).flat().reduce((sum, other) => sum + ys[other] - ys[vertex], 0);
    return (drop > 0 ? -1 : 1) * (RADIUS + 12);
  };
  const dots = contents.map((content, i) => svg('g',
    { class: `cell vertex ${isGone(i) ? 'gone' : content && 'held'}`, 'data-cell': keyOf([index, 0, i]), transform: `translate(${places[i]})` },
    svg('circle', { r: RADIUS }),
    svg('text', {}, String(firstVertex + i)),
    ...signs(RADIUS, -RADIUS),
    svg('text', { class: 'token', y: labelY(i) }, isGone(i) ? '' : content)));
  return svg('svg', { viewBox: `${left} ${top} ${width} ${height}`, width: 1.2 * width }, ...lines, ...dots);
}
