import { expect, test } from '@jest/globals';
import { format } from '../src/index';
import cases from './cases.json';

test.each(cases.format)('writes %d as %s', (milliseconds, short) => {
  expect(format(Number(milliseconds))).toBe(short);
});

test.each(cases.format)('writes %d in words', (milliseconds, _short, long) => {
  expect(format(Number(milliseconds), { long: true })).toBe(long);
});
