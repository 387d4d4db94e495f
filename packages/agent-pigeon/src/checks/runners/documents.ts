import { ALWAYS, ERROR_LINE, NEVER, type Runner } from './runner.js';

const ecosystem = 'documents';
const TEX = 'pdflatex xelatex lualatex';
const TEX_ERROR = /^! (?:LaTeX Error|Undefined control sequence|Emergency stop| ?==> Fatal error)/;

/** Programs that build a paper or a site. Their summaries speak for no task, since a task may build code too. */
export const DOCUMENTS: Runner[] = [
  {
    name: 'LaTeX',
    ecosystem,
    commands: [{ programs: TEX, kind: 'build', needs: /^--?halt-on-error$/ }],
    speaksFor: [],
    summary: { pattern: /^Output written on .*/, failed: NEVER, passed: ALWAYS },
    failureSign: TEX_ERROR,
    sample: {
      command: 'pdflatex -halt-on-error main.tex',
      pass: 'Output written on main.pdf (9 pages, 88312 bytes).',
      fail: '! Undefined control sequence.',
    },
  },
  {
    // Unless it is told to halt, it writes its output after an error too.
    name: 'LaTeX',
    ecosystem,
    commands: [{ programs: TEX, kind: 'build' }],
    summary: { pattern: /^No pages of output\./, failed: ALWAYS, passed: NEVER },
    failureSign: TEX_ERROR,
    sample: { command: 'pdflatex main.tex', fail: '! Undefined control sequence.' },
  },
  {
    name: 'hugo',
    ecosystem,
    commands: [{ programs: 'hugo', then: '(?:build |(?=-|$))', kind: 'build' }],
    speaksFor: [],
    // Older versions give the time before the error.
    summary: {
      pattern: /^Total in \d+ ms(?=\s*(?![^]))/,
      failed: NEVER,
      passed: ALWAYS,
      onlyUnfiltered: ALWAYS,
    },
    ownFailureSign: ERROR_LINE,
    sample: {
      command: 'hugo --minify',
      pass: 'Total in 150 ms',
      fail: 'Total in 9 ms\nError: error building site',
    },
  },
  {
    name: 'other builders of documents',
    ecosystem,
    commands: [
      { programs: 'jekyll mkdocs mdbook zola', then: 'build ', kind: 'build' },
      { programs: 'typst', then: 'compile ', kind: 'build' },
      { programs: 'latexmk', then: '(?!(?:.* )?-(?:c|pvc) )', kind: 'build' },
      { programs: 'sphinx-build tectonic', kind: 'build' },
    ],
    sample: { command: 'mkdocs build' },
  },
];
