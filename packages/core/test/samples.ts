import fc from 'fast-check';
import { createReport } from '../src/index.js';

export const tool = {
  name: 'probe',
  version: '1.2.3',
  outcomes: {
    pass: { label: 'PASS', exitCode: 0 },
    fail: { label: 'FAIL', exitCode: 1 },
    inconclusive: { label: 'UNKNOWN', exitCode: 2 },
    error: { label: 'SETUP ERROR', exitCode: 3 },
  },
};

export const reason = { code: 'no-evidence', message: 'Nothing was observed.', hint: 'Run it for longer.' };

export const finding = {
  rule: 'duplicate',
  level: 'failure',
  message: 'Ten answers named ten orders.',
  location: { file: 'src/my orders.js', line: 7 },
  reproduce: 'probe test --url http://127.0.0.1:3000/orders',
  evidence: [
    { kind: 'table', title: 'Answers', head: ['Count', 'Id'], rows: [['9', { text: 'ord_1', tone: 'bad' }]] },
  ],
};

export function sample(verdict, extra = {}, source = tool) {
  return createReport(source, {
    verdict,
    summary: `The run ended as ${verdict}.`,
    details: {},
    ...(verdict === null && { label: 'FACTS' }),
    ...(verdict === 'fail' && { findings: [finding] }),
    ...((verdict === 'inconclusive' || verdict === 'error') && { reason }),
    ...extra,
  });
}

const PIECES = [
  ...[
    '\x1b[2J',
    '\x1b]0;title\x07',
    '\x1b',
    '\x9b31m',
    '\0',
    '\b',
    '\r',
    '\n',
    '\u2028',
    '\u202e',
    '\ud800',
    '\uffff',
  ],
  ...['::error::', ':', '#', '##[error]', '##vso[task.complete]', '##teamcity[x]', '\u00a0', '\t'],
  ...[
    '<img src=x>',
    ']]>',
    '&amp;',
    '"',
    "'",
    '[a](http://b.test)',
    '![a](b)',
    'http://c.test',
    '```',
    '`',
    '|',
  ],
  ...['# ', '- ', '1. ', '**', '_', '~~', '\\', '===', '---', ' ', '    ', 'word', '漢字'],
];

export const hostileText = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 8 })
  .map((parts) => parts.join(''));

/** A report with outside text in every place that can hold some. */
export const hostileReport = fc
  .tuple(fc.constantFrom('pass', 'fail', 'inconclusive', 'error', null), hostileText, hostileText)
  .map(([verdict, a, b]) => {
    const blocks = [
      { kind: 'text', title: a, text: [a, { text: b, tone: 'bad' }] },
      { kind: 'list', items: [a, b] },
      { kind: 'facts', rows: [{ label: a, value: b }] },
      { kind: 'table', head: [a, b], rows: [[b, a]] },
      { kind: 'code', language: a, lines: [a, [a, b]] },
    ];
    const hostile = { rule: a, message: b, location: { file: a, line: 1 }, reproduce: b, evidence: blocks };
    return sample(verdict, {
      summary: a,
      findings: ['failure', 'note'].map((level) => ({ ...hostile, level })),
      notTested: [b],
      closing: b,
      details: { a },
      ...((verdict === 'inconclusive' || verdict === 'error') && {
        reason: { code: a, message: b, hint: a },
      }),
    });
  });
