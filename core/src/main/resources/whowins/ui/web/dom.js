// @ts-nocheck
// Builds elements. Text always becomes a text node, so nothing from rules or input is ever read as HTML.

export const byId = id => document.getElementById(id);

/** An element with these properties. Children may be text, elements or lists; false and null are left out. */
export function el(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  fill(element, children);
  return element;
}

export function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat(Infinity)) {
    if (child !== false && child != null) element.append(child);
  }
}

export const code = text => el('code', {}, text);

export const help = (...children) => el('p', { className: 'help' }, children);

export const button = (label, onclick, more = {}) => el('button', { type: 'button', onclick, ...more }, label);

/** Text as it is, which the keyboard can scroll. */
export const verbatim = (text, className = '') => el('pre', { className, tabIndex: 0 }, text);

export const section = (heading, ...children) => [el('h3', {}, heading), children];

/** The headline of an answer. The tone is a player, `good` or `bad`. */
export function verdict(tone, headline, ...details) {
  return el('div', { className: `verdict ${tone}` }, el('strong', {}, headline), details);
}

/** A table under a heading, or nothing when it has no rows. */
export function tableSection(heading, columns, rows) {
  const row = (cells, tag) => el('tr', {}, cells.map(cell => el(tag, {}, cell)));
  const table = el('table', {}, el('thead', {}, row(columns, 'th')), el('tbody', {}, rows.map(cells => row(cells, 'td'))));
  return rows.length > 0 && section(heading, el('div', { className: 'rows', tabIndex: 0 }, table));
}
