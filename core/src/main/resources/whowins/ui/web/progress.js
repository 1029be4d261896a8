// @ts-nocheck
// The one job that the page runs at a time, with the bar that shows it and cancels it.
import { call } from './api.js';
import { byId } from './dom.js';
import { count } from './wording.js';

let running = new AbortController();

export const cancel = () => running.abort();

/** Starts a job in place of the one that runs. When it is cancelled, it fails with an `AbortError`. */
export async function runJob(route, fields) {
  cancel();
  const own = running = new AbortController();
  const startedAt = performance.now();
  try {
    return await call(route, fields, own.signal, ({ positions }) => {
      const seconds = `${((performance.now() - startedAt) / 1000).toFixed(1)} s`;
      byId('progress-text').textContent = positions > 0 ? `${count(positions, 'position')}, ${seconds}` : seconds;
      byId('progress').hidden = false;
    });
  } finally {
    byId('progress').hidden = true;
  }
}

export function setUpProgress() {
  byId('cancel').onclick = cancel;
  addEventListener('keydown', event => event.key === 'Escape' && !document.querySelector('dialog[open]') && cancel());
}
