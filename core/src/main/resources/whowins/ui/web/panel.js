// @ts-nocheck
// What the panels share: a form that starts a job, and a place for its answer or its failure.
import { byId, el, fill, verbatim, verdict } from './dom.js';
import { markMistake } from './editor.js';
import { runJob } from './progress.js';
import { pick, state, watch } from './state.js';
import { withCode } from './wording.js';

const HEADLINES = { mistake: 'Something to mend', budget: 'No answer within the limits', bug: 'A bug in whowins' };

function failureView(failure) {
  if (failure.name === 'AbortError') return verdict('nobody', 'Cancelled');
  const [cause, ...excerpt] = failure.message.replace(/^no answer: /, '').split('\n');
  const details = [el('p', {}, withCode(cause)), excerpt.length > 0 && verbatim(excerpt.join('\n'))];
  return verdict('bad', HEADLINES[failure.kind] ?? 'That did not work', details);
}

export class Panel {
  #answer;
  #fields;
  #asked = {};
  #runs = 0;

  /** `fields` names the state, beside the rules, on which the answer depends. */
  constructor(id, fields, onSubmit) {
    this.#answer = byId(id).querySelector('.answer');
    this.#answer.tabIndex = -1;
    this.#fields = ['rules', ...fields];
    byId(id).querySelector('form').onsubmit = event => {
      event.preventDefault();
      onSubmit();
    };
    watch(changed => {
      if (changed.includes('game')) this.#clear();
      this.#markIfStale();
    });
  }

  /** What the form says now. */
  request() {
    return pick(this.#fields);
  }

  /** Runs a job, and shows what `view` makes of its result. */
  async run(route, view, request = this.request()) {
    const run = ++this.#runs;
    this.#answer.ariaBusy = true;
    const { result, failure } = await runJob(route, request).then(result => ({ result }), failure => ({ failure }));
    if (run !== this.#runs) return;
    if (failure?.place?.file === 'rules' && request.rules === state.rules) markMistake(failure);
    this.#asked = request;
    this.show(failure ? failureView(failure) : view(result, request));
  }

  show(content) {
    const hadFocus = this.#answer.contains(document.activeElement) || document.activeElement === document.body;
    fill(this.#answer, content);
    this.#answer.ariaBusy = false;
    this.#markIfStale();
    byId('announcer').textContent = this.#answer.querySelector('.verdict')?.innerText ?? 'Done';
    if (hadFocus && navigator.userActivation?.hasBeenActive) {
      this.#answer.focus({ preventScroll: true });
    }
  }

  #clear() {
    this.#runs++;
    fill(this.#answer);
    this.#answer.ariaBusy = false;
  }

  #markIfStale() {
    const differs = this.#fields.some(name => this.#asked[name] !== state[name]);
    this.#answer.classList.toggle('stale', differs && this.#answer.hasChildNodes());
  }
}
