// Which move a series of clicks on cells means. It knows only the cells that each move changes.
import { isBlank, keyOf } from './scene.js';

/** @typedef {import('./scene.js').Cell} Cell */
/** @typedef {import('./scene.js').Figure} Figure */
/** @typedef {import('./scene.js').Target} Target */

/** The moves that are still possible after some clicks. Making one costs O(cells of all its moves). */
export class Picking {
  /** @type {Map<string, { target: Target, near: Cell[] }[]>} for each cell, its moves and their cells in the same heap or figure */
  #through = new Map();

  /** @type {Set<Target>} those that change the fewest cells near some cell, so that a click there can mean them */
  #tightest = new Set();

  #figures;

  /**
   * @param {Figure[]} figures
   * @param {Target[]} targets
   */
  constructor(figures, targets) {
    this.#figures = figures;
    this.targets = targets;
    for (const target of targets) {
      /** @type {Map<string, Cell[]>} */
      const groups = new Map();
      for (const cell of target.cells) {
        const near = entry(groups, figures[cell[0]].kind === 'heaps' ? `${cell[0]},${cell[1]}` : `${cell[0]}`);
        near.push(cell);
        entry(this.#through, keyOf(cell)).push({ target, near });
      }
    }
    for (const moves of this.#through.values()) {
      moves.sort((a, b) => a.near.length - b.near.length);
      moves.filter(({ near }) => near.length === moves[0].near.length).forEach(({ target }) => this.#tightest.add(target));
    }
  }

  /**
   * The moves that a click may mean. One that changes all that another does and more is left out if it has a cell of its own
   * to click, so a click on a stone takes that stone and those after it.
   * @param {Cell} cell
   * @returns {Target[]}
   */
  after(cell) {
    const moves = this.#through.get(keyOf(cell));
    if (!moves) return this.#inColumnOf(cell);
    const least = new Set(moves[0].near.map(keyOf));
    /** @param {Cell[]} near */
    const exceeds = near => near.length > least.size && near.filter(each => least.has(keyOf(each))).length === least.size;
    return moves.filter(({ target, near }) => !(this.#tightest.has(target) && exceeds(near))).map(({ target }) => target);
  }

  /**
   * Where each move fills one cell in a column of its own, as under gravity, any empty cell of the column will do.
   * @param {Cell} cell
   */
  #inColumnOf([figure, row, column]) {
    const { kind, rows } = this.#figures[figure];
    const filled = this.targets.map(target => target.cells.filter(cell => cell[0] === figure));
    const isDrop = kind === 'board' && isBlank(rows[row]?.[column])
      && filled.every(cells => cells.length === 1 && isBlank(rows[cells[0][1]]?.[cells[0][2]]))
      && new Set(filled.map(cells => cells[0][2])).size === filled.length;
    return isDrop ? this.targets.filter((_, i) => filled[i][0][2] === column) : [];
  }
}

/**
 * @param {Target[]} targets
 * @returns {Target | undefined} the one that changes fewer cells than any other
 */
export function smallestOf(targets) {
  const [least, next] = targets.toSorted((a, b) => a.cells.length - b.cells.length);
  return next?.cells.length === least?.cells.length ? undefined : least;
}

/**
 * @template T
 * @param {Map<string, T[]>} map
 * @param {string} key
 */
function entry(map, key) {
  const list = map.get(key) ?? [];
  map.set(key, list);
  return list;
}
