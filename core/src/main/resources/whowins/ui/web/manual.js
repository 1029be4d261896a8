// The Manual panel. The state's `manual` is a page's name, and perhaps `#` and a heading.
import { el, fill, verdict } from './dom.js';
import { element } from './elements.js';
import { state, update, watch } from './state.js';
import { goTo } from './tabs.js';

const article = element('manual_text', HTMLElement);
const chooser = element('manual_page', HTMLSelectElement);

let shown = '';

/** @param {string} page */
async function fetchPage(page) {
  const response = await fetch(`api/manual/${encodeURIComponent(page)}`);
  return /** @type {{ html: string, pages: { name: string, title: string }[] }} */ (await response.json());
}

/**
 * @param {string} page
 * @param {string} html the manual's own, in which the server has escaped any markup
 * @param {string[]} pages
 */
function showPage(page, html, pages) {
  article.innerHTML = html;
  for (const link of article.querySelectorAll('a')) {
    const [file, heading] = (link.getAttribute('href') ?? '').split('#');
    const to = file === '' ? page : file.replace(/\.md$/, '');
    if (pages.includes(to)) linkTo(link, heading ? `${to}#${heading}` : to);
    else if (file.startsWith('https://')) Object.assign(link, { target: '_blank', rel: 'noreferrer' });
    else link.replaceWith(...link.childNodes);
  }
  article.querySelectorAll('pre, table').forEach(wide => wide.setAttribute('tabindex', '0'));
}

/**
 * @param {HTMLAnchorElement} link
 * @param {string} manual
 */
function linkTo(link, manual) {
  link.href = `#${new URLSearchParams({ tab: 'manual', manual })}`;
  link.onclick = event => {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    goTo('manual', { manual });
  };
}

async function show() {
  const asked = shown = state.manual;
  const [page, heading] = asked.split('#');
  const found = await fetchPage(page).catch(() => undefined);
  if (asked !== shown) return;
  if (!found?.pages) {
    shown = '';
    fill(article, verdict('bad', found ? 'The manual has no such page' : 'The server does not answer'));
    return;
  }
  fill(chooser, found.pages.map(({ name, title }) => el('option', { value: name, selected: name === page }, title)));
  showPage(page, found.html, found.pages.map(({ name }) => name));
  article.scrollTop = (heading && document.getElementById(`manual-${heading}`)?.offsetTop) || 0;
}

export function setUpManual() {
  chooser.onchange = () => update({ manual: chooser.value });
  /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll('a[data-manual]'))
    .forEach(link => linkTo(link, link.dataset.manual ?? ''));
  watch(/** @param {string[]} changed */ changed => {
    if (state.tab === 'manual' && state.manual !== shown && (changed.includes('tab') || changed.includes('manual'))) show();
  });
}
