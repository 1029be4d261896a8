// The games that come with whowins, and the one from which a user's own starts.
import { fetchGames } from './api.js';
import { BLANK } from './state.js';

/** @typedef {{ name: string, summary: string, rules: string, position: string, start: string, ranges: string, show: string, claim: string, playInstead?: string }} BundledGame */

/** @type {BundledGame} */
export const OWN_GAME = {
  name: 'my-game',
  summary: 'Your own rules, starting from a heap of stones.',
  rules: '# One heap. Take one to three stones; whoever cannot move loses.\ngiven n: 0..1e9\nmove take for k in 1..min(3, n): n -= k\n',
  position: '10',
  start: '10',
  ranges: 'n=0..39',
  show: '',
  claim: 'winner == first iff n % 4 != 0',
};

/** @type {BundledGame[]} */
export const bundledGames = [];

export async function loadBundledGames() {
  bundledGames.push(...await fetchGames());
}

/**
 * @param {string} name
 * @returns {Record<string, string>} the state in which that game opens
 */
export function startOf(name) {
  const { name: game, rules, position, start, ranges, show, claim } = bundledGames.find(each => each.name === name) ?? OWN_GAME;
  return { ...BLANK, game, rules, position, start, ranges, show, claim };
}
