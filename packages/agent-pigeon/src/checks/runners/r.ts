import { anyLine, type Runner } from './runner.js';

/** Code for R that runs tests. It exits 0 whatever they find, so only its summary tells. */
export const R_TEST_CALL = /\b(?:devtools::(?:test|check)|test_(?:file|dir|local|package)|rcmdcheck)\(/;
/** The argument with which such a call picks some of the tests. */
export const R_TEST_CHOICE = /\b(?:filter ?= ?|test_file\()[^,)\n]{0,200}/g;

export const R: Runner[] = [
  {
    name: 'testthat',
    ecosystem: 'r',
    commands: [{ programs: 'r', then: 'cmd check (?!(?:.* )?--no-tests )', kind: 'test' }],
    summary: {
      pattern: anyLine(
        /\[ FAIL \d+ \| WARN \d+ \| SKIP \d+ \| PASS \d+ \]/,
        /\d+ errors? \S \| \d+ warnings? \S \| \d+ notes? \S/,
        // The reporter `summary` names what failed, and counts nothing.
        /══ Failed(?: tests)? ═+$/,
        /\* DONE\n+Status: (?:OK|\d+ [A-Z]+).*/,
      ),
      failed: /FAIL [1-9]|Failed|^[1-9]|\d ERROR/,
      passed: /PASS [1-9]|^0|Status/,
    },
    failureLines: ['[ FAIL 1 | WARN 0 | SKIP 0 | PASS 1 ]'],
    sample: {
      command: 'R CMD check shop.tar.gz',
      pass: '[ FAIL 0 | WARN 1 | SKIP 0 | PASS 22 ]',
      fail: '[ FAIL 2 | WARN 0 | SKIP 0 | PASS 20 ]',
    },
  },
];
