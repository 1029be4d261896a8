import js from '@eslint/js';
import globals from 'globals';

/** These have no types, and tell tsc so in their first line. Every other script is checked: add none here. */
const UNTYPED = [
  'api', 'check', 'colouring', 'dom', 'editor', 'gallery', 'grid', 'heat-map', 'judge', 'link',
  'main', 'painter', 'panel', 'pattern', 'play', 'progress', 'solve', 'state', 'strategies', 'table',
  'tabs', 'wording',
];

export default [
  { ignores: ['**/target/', '.launcher/', 'examples/', ...UNTYPED.map(name => `core/src/main/resources/whowins/ui/web/${name}.js`)] },
  js.configs.recommended,
  {
    files: ['core/src/**/*.js'],
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: 'error',
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      'no-warning-comments': ['error', { terms: ['@ts-nocheck', '@ts-ignore'], location: 'anywhere' }],
    },
  },
];
