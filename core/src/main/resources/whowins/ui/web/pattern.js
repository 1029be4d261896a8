// @ts-nocheck
// The Pattern panel: the formula behind the answers, and how far it can be trusted.
import { check } from './check.js';
import { button, el, section, verbatim, verdict } from './dom.js';
import { Panel } from './panel.js';
import { goTo } from './tabs.js';
import { withCode } from './wording.js';

const panel = new Panel('pattern', [], () => panel.run('pattern', view));

const STATUSES = {
  proved: ['good', 'A formula, proved'],
  checked: ['nobody', 'A likely formula'],
  none: ['bad', 'No formula earned trust'],
};

function view({ claim, status, grounds, observations }) {
  const checkIt = () => {
    goTo('check', { claim });
    check();
  };
  return [
    verdict(...STATUSES[status], el('p', {}, withCode(grounds))),
    claim !== null && [
      section('The formula', verbatim(claim, 'prose')),
      el('div', { className: 'actions' }, button('Check this claim', checkIt, { className: 'small' })),
    ],
    observations.length > 0 && section('What was seen', verbatim(observations.join('\n'), 'prose')),
  ];
}
