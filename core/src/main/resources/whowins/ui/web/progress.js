// @ts-nocheck
// The jobs, of which each panel runs one at a time, and the bar that shows and cancels that of the panel on show.
import { call } from './api.js';
import { byId } from './dom.js';
import { state, watch } from './state.js';
import { count } from './wording.js';

/** By panel: what aborts the job, and once it has proved long, its progress in words. */
const jobs = new Map();

export const cancel = (panel = state.tab) => jobs.get(panel)?.controller.abort();

function show() {
  const progress = jobs.get(state.tab)?.progress;
  byId('progress').hidden = !progress;
  byId('progress-text').textContent = progress ?? '';
  for (const tab of document.querySelectorAll('[role=tab]')) {
    tab.classList.toggle('working', Boolean(jobs.get(tab.getAttribute('aria-controls'))?.progress));
  }
}

/** `work` is given a function that calls a route. When the job is cancelled, it fails with an `AbortError`. */
export async function runJob(panel, work) {
  cancel(panel);
  const job = { controller: new AbortController() };
  jobs.set(panel, job);
  const startedAt = performance.now();
  const onProgress = ({ positions }) => {
    const seconds = `${((performance.now() - startedAt) / 1000).toFixed(1)} s`;
    job.progress = positions > 0 ? `${count(positions, 'position')}, ${seconds}` : seconds;
    show();
  };
  try {
    return await work((route, fields) => call(route, { ...fields, timeout: state.timeout }, job.controller.signal, onProgress));
  } finally {
    if (jobs.get(panel) === job) jobs.delete(panel);
    show();
  }
}

export function setUpProgress() {
  byId('cancel').onclick = () => cancel();
  addEventListener('keydown', event => event.key === 'Escape' && !document.querySelector('dialog[open]') && cancel());
  watch(show);
}
