// Where the user is in Solve or in Play. It is part of the state, so a reload, the Back button and a link all bring it back.
//
// A place is the request that shows it, as JSON. It has its own rules and position, so typing in the form does not move it.
import { state, update, watch } from './state.js';
import { keepInTab, keptInTab } from './storage.js';

/** @typedef {Record<string, string>} Request */

/** The names of the places in the state. */
export const PLACES = ['walk', 'match'];

/** Firefox fails a page's requests before it unloads the page. */
let isLeaving = false;
addEventListener('beforeunload', () => (isLeaving = true));

/**
 * @param {string | undefined} text
 * @returns {Request | undefined} none unless it is an object of texts
 */
function parse(text) {
  try {
    const place = JSON.parse(text ?? '');
    return Object.values(place).every(each => typeof each === 'string') && typeof place.moves === 'string' ? place : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} text a place
 * @param {string} rules which a link has anyway
 */
export function withoutRules(text, rules) {
  const place = parse(text);
  return place?.rules === rules ? JSON.stringify({ ...place, rules: undefined }) : text;
}

/**
 * @param {string | undefined} text as {@link withoutRules} left it
 * @param {string} rules
 * @returns {string} empty if it is no place
 */
export function withRules(text, rules) {
  const place = parse(text);
  return place ? JSON.stringify({ rules, ...place }) : '';
}

/**
 * @param {string} name in the state
 * @param {string} tab a place waits until this is on show
 * @param {(place: Request) => void} open
 */
export function followPlace(name, tab, open) {
  const awaited = `awaited.${name}`;
  let shown = '';
  let trips = 0;
  /** The place that was being computed when the page was reloaded. */
  let interrupted = /** @type {{ from: string, to: Request } | null} */ (keptInTab(awaited));
  watch(/** @param {string[]} changed */ changed => {
    shown = changed.includes('game') ? '' : shown;
    const place = state.tab === tab && state[name] !== shown && parse(state[name]);
    if (!place) return;
    shown = state[name];
    const next = interrupted?.from === shown ? interrupted.to : place;
    interrupted = null;
    open(next);
  });
  return {
    /**
     * Notes a place until its job ends, so that a reload meanwhile does not lose the move that led to it.
     * @param {Request} place
     * @param {Promise<void>} job
     */
    async setOut(place, job) {
      const trip = ++trips;
      keepInTab(awaited, { from: state[name], to: place });
      await job;
      if (trip === trips && !isLeaving) keepInTab(awaited, null);
    },

    /** @param {Request} place has just been shown */
    arrive(place) {
      shown = JSON.stringify(place);
      update({ [name]: shown });
    },
  };
}
