// The drawn position, on which a move is made by clicking the cells that it changes.
import { oneMove } from './clicks.js';
import { button, code, el, fill, verbatim } from './dom.js';
import { drawFigure } from './figures.js';
import { Picking, smallestOf } from './picking.js';
import { keyOf, toneOf } from './scene.js';

/** @typedef {import('./scene.js').Cell} Cell */
/** @typedef {import('./scene.js').Game} Game */
/** @typedef {import('./scene.js').Target} Target */

/**
 * @typedef {object} Options
 * @property {(pick: string) => void} onPick
 * @property {number} [recent] how many of the last moves are marked
 * @property {boolean} [outcomes] whether each cell shows how its move turns out
 * @property {string[]} [advised] the moves of a hint
 */

const MOST_OFFERED = 12;

class Board {
  #game;
  #options;
  #all;
  #picking;

  /** @type {string[]} the cells that have been clicked for this move */
  #clicked = [];

  /** @type {Map<string, HTMLElement | SVGElement>} */
  #cells = new Map();

  /** @type {HTMLElement} */
  #prompt = el('div', { className: 'prompt' });

  /** @type {HTMLElement} */
  #tip = el('span', { className: 'help' });

  /**
   * @param {Game} game
   * @param {Options} options
   */
  constructor(game, options) {
    const { scene } = game;
    this.#game = game;
    this.#options = options;
    this.#all = this.#picking = new Picking(scene.figures, scene.targets);
    const recent = scene.trail.slice(Math.max(0, scene.trail.length - (options.recent ?? 1)));
    const named = [...recent, ...scene.targets].flatMap(each => each.cells);
    /** @type {HTMLElement} */
    const drawing = el('div', { className: `scene ${game.mover}`, role: 'img', ariaLabel: game.board.join('\n') || game.position },
      scene.figures.map((_, i) => drawFigure(scene, i, named)));
    /** @type {NodeListOf<HTMLElement | SVGElement>} */ (drawing.querySelectorAll('.cell'))
      .forEach(cell => this.#cells.set(cell.dataset.cell ?? '', cell));
    for (const { mover, cells } of recent) this.#elements(cells).forEach(cell => (cell.dataset.last = mover));
    const advised = scene.targets.filter(target => options.advised?.includes(target.move));
    this.#mark('advised', advised.flatMap(target => target.cells));
    drawing.onpointerover = event => this.#preview(cellUnder(event));
    drawing.onpointerleave = () => this.#preview(undefined);
    drawing.onclick = oneMove(event => this.#click(cellUnder(event)));
    this.#narrow([], []);
    this.content = [drawing, scene.targets.length > 0 && this.#prompt];
  }

  /** @param {Cell[]} cells */
  #elements(cells) {
    return cells.flatMap(cell => this.#cells.get(keyOf(cell)) ?? []);
  }

  /**
   * @param {string} className
   * @param {Cell[]} cells
   */
  #mark(className, cells) {
    const keys = new Set(cells.map(keyOf));
    this.#cells.forEach((element, key) => element.classList.toggle(className, keys.has(key)));
  }

  /** @param {Cell | undefined} cell */
  #preview(cell) {
    const meant = cell && !this.#clicked.includes(keyOf(cell)) ? this.#picking.after(cell) : [];
    const shown = smallestOf(meant.length === 0 && this.#clicked.length > 0 ? this.#picking.targets : meant);
    fill(this.#tip, shown ? ['This is ', code(shown.move), '.'] : 'Click a cell, stone or tile to move.');
    this.#mark('preview', shown?.cells ?? (cell && meant.length > 0 ? [cell] : []));
  }

  /**
   * @param {Cell | undefined} cell
   * @returns {boolean} whether a move was made
   */
  #click(cell) {
    if (cell && this.#clicked.includes(keyOf(cell))) {
      const least = smallestOf(this.#picking.targets);
      return least ? this.#play(least) : this.#narrow([], []);
    }
    const meant = cell ? this.#picking.after(cell) : [];
    if (meant.length === 1) return this.#play(meant[0]);
    // A click that does not go on with the move starts another, but never makes one.
    if (meant.length === 0) return this.#narrow(cell ? [keyOf(cell)] : [], cell && this.#clicked.length > 0 ? this.#all.after(cell) : []);
    return this.#narrow([...this.#clicked, keyOf(/** @type {Cell} */ (cell))], meant);
  }

  /**
   * @param {string[]} clicked
   * @param {Target[]} targets none to start anew
   */
  #narrow(clicked, targets) {
    this.#clicked = targets.length > 0 ? clicked : [];
    this.#picking = targets.length > 0 ? new Picking(this.#game.scene.figures, targets) : this.#all;
    this.#offer();
    this.#preview(undefined);
    return false;
  }

  /** @param {Target} target */
  #play(target) {
    this.#narrow([], []);
    this.#mark('chosen', target.cells);
    this.#options.onPick(target.pick);
    return true;
  }

  /** Shows which cells can be clicked now, and what is left to decide. */
  #offer() {
    const game = this.#game;
    const byPick = new Map((this.#options.outcomes ? game.moves ?? [] : []).map(move => [move.pick, toneOf(game, move)]));
    const changed = new Set(this.#picking.targets.flatMap(target => target.cells.map(keyOf)));
    this.#cells.forEach((element, key) => {
      const meant = this.#picking.after(cellOf(key));
      const least = smallestOf(meant);
      const tones = new Set((least ? [least] : meant).map(target => byPick.get(target.pick) ?? ''));
      element.classList.toggle('open', meant.length > 0);
      element.classList.toggle('selected', this.#clicked.includes(key));
      element.classList.toggle('onward', this.#clicked.length > 0 && changed.has(key));
      element.dataset.outcome = tones.size === 1 && changed.has(key) ? [...tones][0] : '';
    });
    fill(this.#prompt, this.#clicked.length === 0 ? this.#tip : this.#choices());
  }

  #choices() {
    const { targets } = this.#picking;
    const least = smallestOf(targets);
    /** @param {Target} target */
    const choice = target => button(code(target.move), oneMove(() => this.#play(target)), { className: 'small' });
    return [
      el('span', { className: 'help' }, least ? ['Click it again for ', code(least.move), ', or another cell, or pick:'] : 'Click another cell, or pick:'),
      targets.slice(0, MOST_OFFERED).map(choice),
      targets.length > MOST_OFFERED && el('span', { className: 'help' }, `and ${targets.length - MOST_OFFERED} more in the list`),
      button('Clear', () => this.#narrow([], []), { className: 'small' }),
    ];
  }
}

/** @param {string} key */
const cellOf = key => /** @type {Cell} */ (key.split(',').map(Number));

/** @param {Event} event */
function cellUnder({ target }) {
  const key = target instanceof Element && target.closest('.cell')?.getAttribute('data-cell');
  return key ? cellOf(key) : undefined;
}

/**
 * A position that is too large to draw is shown as its lines of text, if it has any.
 * @param {Game} game
 * @param {Options} options
 */
export function boardView(game, options) {
  if (game.scene.figures.length > 0) return new Board(game, options).content;
  return game.board.length > 0 && verbatim(game.board.join('\n'), 'lines');
}
