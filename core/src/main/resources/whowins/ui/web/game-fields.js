// What was typed and played in each game that this tab has had open, so that opening another loses none of it.
import { pick } from './state.js';
import { keepInTab, keptInTab } from './storage.js';

/** @typedef {Record<string, string>} Fields */

const OF_A_GAME = ['position', 'start', 'side', 'ranges', 'show', 'claim', 'input', 'walk', 'match'];

/** @type {Map<string, Fields>} also where storage is full or forbidden */
const remembered = new Map();

/** @param {string} game */
export function rememberFields(game) {
  const fields = pick(OF_A_GAME);
  remembered.set(game, fields);
  keepInTab(`fields.${game}`, fields);
}

/**
 * @param {string} game
 * @returns {Fields}
 */
export const fieldsOf = game => remembered.get(game) ?? /** @type {Fields | null} */ (keptInTab(`fields.${game}`)) ?? {};

/**
 * Migrates a saved game or a link of version 1, in which Solve and Play had one position.
 * @param {Fields} fields
 * @returns {Fields}
 */
export const upgraded = fields => ('position' in fields ? { start: fields.position, ...fields } : fields);
