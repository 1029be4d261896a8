// @ts-nocheck
// The colour of each value in a table, and the legend that says so.
import { code, el } from './dom.js';
import { approximate } from './wording.js';

// Okabe and Ito's palette, and stops along viridis: both stay apart for the colour-blind.
const LOSING = [213, 94, 0];
const KINDS = [[168, 212, 240], [0, 158, 115], [240, 228, 66], [0, 114, 178], [204, 121, 167], [230, 159, 0], [90, 90, 90]];
const RAMP = [[68, 1, 84], [59, 82, 139], [33, 145, 140], [94, 201, 98], [253, 231, 37]];

/** Stands in a partial table for the value of a cell that was not solved. */
export const UNSOLVED = Symbol('unsolved');
const GREY = [217, 217, 217];

const NUMBER = /^-?(infinity|\d+(\/[1-9]\d*)?)$/;

const css = colour => `rgb(${colour.join(' ')})`;

export const isDark = ([red, green, blue]) => 0.3 * red + 0.59 * green + 0.11 * blue < 135;

function along(share) {
  const at = Math.min(Math.floor(share * (RAMP.length - 1)), RAMP.length - 2);
  const rest = share * (RAMP.length - 1) - at;
  return RAMP[at].map((from, i) => Math.round(from + (RAMP[at + 1][i] - from) * rest));
}

function sample(className, background) {
  const element = el('span', { className });
  element.style.background = background;
  return element;
}

/** Each value, and whether the mover loses in all of its cells. */
function valuesOf(table) {
  const losing = table.losing.flat();
  const values = new Map();
  table.values.flat().forEach((value, i) => value !== null && value !== UNSOLVED && values.set(value, losing[i] && values.get(value) !== false));
  return values;
}

function byKind(table, values) {
  const sorted = [...values.keys()].sort();
  const lost = sorted.find(value => values.get(value));
  const colours = new Map(sorted.filter(value => value !== lost).map((value, i) => [value, KINDS[i]]));
  if (lost !== undefined) colours.set(lost, LOSING);
  const key = value => [sample('swatch', css(colours.get(value))), code(`${table.show} = ${value}`), values.get(value) && ` (${table.losingMeans})`];
  return { colours, keys: sorted.map(key) };
}

/** Numbers by their size, and other values by their order. With an infinity, numbers too go by their order. */
function byRamp(table, values) {
  const texts = [...values.keys()].sort();
  const areNumbers = table.numeric || (texts.every(text => NUMBER.test(text)) && texts.some(text => text.endsWith('infinity')));
  if (areNumbers) texts.sort((a, b) => approximate(a) - approximate(b));
  const ranked = texts.map((text, rank) => [text, table.numeric ? approximate(text) : rank]);
  const [[least, low], [greatest, high]] = [ranked[0], ranked.at(-1)];
  const colours = new Map(ranked.map(([value, size]) => [value, along((size - low) / (high - low || 1))]));
  const ramp = sample('ramp', `linear-gradient(to right, ${RAMP.map(css)})`);
  return { colours, keys: [[code(`${table.show}: ${least}`), ramp, code(greatest)]] };
}

export function colouring(table) {
  const values = valuesOf(table);
  const areKinds = values.size <= (table.numeric ? 2 : KINDS.length);
  const { colours, keys } = (areKinds ? byKind : byRamp)(table, values);
  if (table.partial) {
    colours.set(UNSOLVED, GREY);
    keys.push([sample('swatch', css(GREY)), 'not solved']);
  }
  const legend = el('ul', { className: 'legend' }, keys.map(key => el('li', {}, key)));
  return { of: value => colours.get(value), legend };
}
