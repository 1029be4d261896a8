// @ts-nocheck
// What the panels share: a form that starts a job, and a place for its answer or its failure.
import { button, byId, el, fill, section, verbatim, verdict } from './dom.js';
import { forgetMistakeInPlay, markMistake } from './editor.js';
import { cancel, runJob } from './progress.js';
import { pick, state, update, watch } from './state.js';
import { withCode } from './wording.js';

const HEADLINES = { mistake: 'Something to mend', budget: 'No answer within the limits', bug: 'A bug in whowins' };

function failureView(failure, retry) {
  const again = failure.kind !== 'mistake' && el('p', {}, button('Try again', retry, { className: 'small' }));
  if (failure.name === 'AbortError') return verdict('nobody trouble', 'Cancelled', again);
  const [cause, ...excerpt] = failure.message.replace(/^no answer: /, '').replace('Raise --timeout', 'Raise the time limit below').split('\n');
  const details = [el('p', {}, withCode(cause)), excerpt.length > 0 && verbatim(excerpt.join('\n'))];
  return verdict('bad trouble', HEADLINES[failure.kind] ?? 'That did not work', details, again);
}

/** The checkbox that colours moves. `redraw` is called once the state has changed. */
export function outcomesSwitch(redraw) {
  const onchange = event => {
    update({ outcomes: String(event.target.checked) });
    redraw();
  };
  return el('label', { className: 'tick' }, el('input', { type: 'checkbox', checked: state.outcomes === 'true', onchange }), 'Colour the moves by outcome');
}

export class Panel {
  #id;
  #answer;
  #fields;
  #asked = {};
  #runs = 0;

  /** `fields` names the state, beside the rules, on which the answer depends. */
  constructor(id, fields, onSubmit) {
    this.#id = id;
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

  /**
   * Runs a job in place of this panel's last, and shows what `view` makes of its result. `job` is a route, or a function that
   * is given one to call routes with. With `keepsAnswer`, a failure is shown above the last answer and not in its place.
   * With `isAside`, the last answer can be used meanwhile. Resolves once the job has ended or been replaced.
   */
  async run(job, view, request = this.request(), { keepsAnswer = false, isAside = false } = {}) {
    const run = ++this.#runs;
    this.#answer.ariaBusy = !isAside;
    const work = typeof job === 'string' ? call => call(job, request) : job;
    const { result, failure } = await runJob(this.#id, work).then(result => ({ result }), failure => ({ failure }));
    if (run !== this.#runs) return;
    const retry = () => this.run(job, view, request, { keepsAnswer, isAside });
    forgetMistakeInPlay(this.#id);
    if (failure?.place?.file === 'rules' && request.rules === state.rules) markMistake(failure, this.#id);
    if (failure && keepsAnswer && this.#answer.querySelector(':scope > :not(.trouble)')) {
      this.#answer.querySelectorAll('.chosen').forEach(cell => cell.classList.remove('chosen'));
      this.show([failureView(failure, retry), [...this.#answer.querySelectorAll(':scope > :not(.trouble)')]]);
      return;
    }
    this.#asked = request;
    if (failure) {
      this.show([failureView(failure, retry), failure.output && section('The output before that', verbatim(failure.output))]);
      return;
    }
    // The style sheet gives a player whose name is a colour that colour.
    for (const side of ['first', 'second']) this.#answer.dataset[side] = result.names?.[side].toLowerCase() ?? '';
    this.show(view(result, request));
  }

  show(content) {
    const hadFocus = this.#answer.contains(document.activeElement) || document.activeElement === document.body;
    fill(this.#answer, content);
    this.#answer.ariaBusy = false;
    this.#markIfStale();
    const said = this.#answer.querySelector('.verdict')?.querySelectorAll(':scope > strong, :scope > p') ?? [];
    byId('announcer').textContent = [...said].map(each => each.textContent).join('\n') || 'Done';
    if (hadFocus && navigator.userActivation?.hasBeenActive) {
      this.#answer.focus({ preventScroll: true });
    }
  }

  #clear() {
    this.#runs++;
    cancel(this.#id);
    fill(this.#answer);
    this.#answer.ariaBusy = false;
  }

  #markIfStale() {
    const differs = this.#fields.some(name => this.#asked[name] !== state[name]);
    this.#answer.classList.toggle('stale', differs && this.#answer.hasChildNodes());
  }
}
