import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import * as v from 'valibot';
import { shellQuote } from '../src/index.js';
import { settingsTable, validateConfig } from '../src/internal/config.js';
import { decodeText } from '../src/internal/decode.js';
import { createRedactor } from '../src/internal/redactor.js';
import { isSecretName, maskCommand, maskSecrets, secretsOfEnvironment } from '../src/internal/secrets.js';
import { splitWords } from '../src/internal/shell-words.js';

test('text reads alike with any byte order mark', () => {
  const text = 'café 🙂';
  const utf16 = Buffer.from(`\ufeff${text}`, 'utf16le');
  const saved = [Buffer.from(text), Buffer.from(`\ufeff${text}`), utf16, Buffer.from(utf16).swap16()];
  expect(saved.map(decodeText)).toEqual([text, text, text, text]);
});

describe('shell words', () => {
  test.each([
    ['', [], false],
    [`a 'b c' "d \\" e" f\\ g # note`, ['a', 'b c', 'd " e', 'f g'], false],
    ['a \\\n  b', ['a', 'b'], false],
    [String.raw`echo $'caf\xc3\xa9\n'`, ['echo', 'café\n'], false],
    [`export A='b c'`, ['export', 'A=b c'], false],
    [`ls '*' "~"`, ['ls', '*', '~'], false],
    ['ls *.js', ['ls', '*.js'], true],
    ['ls ~/notes', ['ls', '~/notes'], true],
  ])('%j splits', (line, words, hasPattern) => {
    expect(splitWords(line)).toEqual({ kind: 'words', words, hasPattern });
  });

  test.each([
    ['a $B', 'expansion'],
    ['a "x${B}"', 'expansion'],
    ['a `b`', 'expansion'],
    ['a | b', 'syntax'],
    ['a > b', 'syntax'],
    ['a\nb', 'syntax'],
    ['a &', 'syntax'],
    ['A=1 b', 'syntax'],
  ])('%j needs a shell', (line, cause) => {
    expect(splitWords(line)).toEqual({ kind: 'needs-shell', cause });
  });

  test('an open quote is invalid', () => {
    expect(splitWords(`a 'b`).kind).toBe('invalid');
  });

  test('splitting undoes quoting', () => {
    const word = fc.oneof(fc.string(), fc.string({ unit: 'binary' }));
    const words = fc.array(word.filter((text) => !text.includes('\0')));
    fc.assert(
      fc.property(words, (args) => {
        const argv = ['run', ...args];
        expect(splitWords(shellQuote(argv))).toEqual({ kind: 'words', words: argv, hasPattern: false });
      }),
    );
  });
});

describe('secrets', () => {
  test.each(['API_TOKEN', 'dbPassword', 'X-Api-Key', 'card_number', 'SENTRY_DSN'])('%s is secret', (name) => {
    expect(isSecretName(name)).toBe(true);
  });

  test.each(['Idempotency-Key', 'keyboard', 'PATH', 'author', 'passed'])('%s is not', (name) => {
    expect(isSecretName(name)).toBe(false);
  });

  test.each([
    ['psql postgres://ann:hunter2@db/shop', 'psql postgres://***@db/shop'],
    ['curl -H "X-Api-Key: hunter2" host', 'curl -H "X-Api-Key: ***" host'],
    ['{"password": "hunter2"}', '{"password": "***"}'],
    ['got Bearer abcdefgh1', 'got Bearer ***'],
    ['login --password hunter2 --fast', 'login --password *** --fast'],
    ['curl -u ann:hunter2', 'curl -u ann:***'],
    [`saw ghp_${'a'.repeat(20)}.`, 'saw ***.'],
    ['a -----BEGIN RSA PRIVATE KEY-----\nMII\n-----END RSA PRIVATE KEY----- b', 'a *** b'],
    ['https://hooks.slack.com/services/T0/B0/x', 'https://hooks.slack.com/services/***'],
    ['hook --require-pass || exit 1', 'hook --require-pass || exit 1'],
    ['login --password |hunter2 2>&1', 'login --password *** 2>&1'],
    ['3 passed in https://host/a@b', '3 passed in https://host/a@b'],
  ])('%j is masked', (text, masked) => {
    expect(maskSecrets(text)).toBe(masked);
  });

  test('a command also hides variables with innocent names', () => {
    expect(maskCommand('CI=1 NODE_ENV=test STRIPE=hunter2 npm test')).toBe(
      'CI=1 NODE_ENV=test STRIPE=*** npm test',
    );
  });

  test('the environment gives its credentials and nothing else', () => {
    const env = {
      API_TOKEN: 'hunter2',
      DATABASE_URL: 'postgres://ann:hunter2@db/shop',
      PWD: '/home/ann/shop',
      HOME: '/home/ann',
      USE_AUTH: 'true',
    };
    expect(secretsOfEnvironment(env).map(({ name }) => name)).toEqual(['API_TOKEN', 'DATABASE_URL']);
  });

  test('a redactor hides what it learns, in each encoding', () => {
    const secret = 'p@ss word/2026';
    const { learn, redact } = createRedactor();
    expect(redact(secret)).toBe(secret);
    learn(secret);
    for (const spelling of [secret, encodeURIComponent(secret), Buffer.from(secret).toString('hex')]) {
      expect(redact(`<${spelling}>`)).toBe('<[redacted]>');
    }
    expect(redact(btoa(secret))).toBe('[redacted]=');
  });

  test('a short secret is hidden only as a word', () => {
    expect(createRedactor(['bob']).redact('bobbin, Bob')).toBe('bobbin, [redacted]');
    expect(createRedactor().redact('a pin', () => ['pin'])).toBe('a [redacted]');
  });
});

describe('config', () => {
  const world = settingsTable({ bodyFile: v.string('is not text') }, 'is not a table');
  const schema = settingsTable({ world }, 'is not a table');
  const read = (input) => validateConfig(schema, input, (fault) => Object.assign(new Error(), { fault }));

  test('keys may be spelt in any case', () => {
    expect(read({ World: { 'body-file': 'a' } })).toEqual({ world: { bodyFile: 'a' } });
  });

  test.each([
    [{ world: { bodyFil: 'a' } }, { kind: 'unknown-key', key: 'bodyFil', path: ['world', 'bodyFil'] }],
    [{ world: {} }, { kind: 'missing-key', key: 'bodyFile', path: ['world', 'bodyFile'] }],
    [{ world: { bodyFile: 1 } }, { kind: 'bad-value', message: 'is not text', path: ['world', 'bodyFile'] }],
    [{ world: [] }, { kind: 'bad-value', message: 'is not a table', path: ['world'] }],
    [
      { world: {}, WORLD: {} },
      { kind: 'bad-value', message: 'sets "world" twice', path: [] },
    ],
  ])('%j is refused', (input, fault) => {
    expect(() => read(input)).toThrow(expect.objectContaining({ fault }));
  });
});
