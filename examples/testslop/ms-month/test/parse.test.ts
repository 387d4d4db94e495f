import { expect, test } from '@jest/globals';
import { parse } from '../src/index';
import cases from './cases.json';

test.each(Object.entries(cases.parse))('reads %s', (text, milliseconds) => {
  expect(parse(text)).toBe(milliseconds);
});

test.each(cases.unreadable)('cannot read %s', (text) => {
  expect(parse(text)).toBeNaN();
});
