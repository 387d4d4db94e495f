import assert from 'node:assert';
import { test } from 'node:test';
import { isValidQuantity } from '../src/quantity.js';

test('accepts a positive quantity', () => {
  assert.strictEqual(isValidQuantity(5), true);
});

test('rejects zero', () => {
  assert.strictEqual(isValidQuantity(0), false);
});

test('rejects a negative quantity', () => {
  assert.strictEqual(isValidQuantity(-3), false);
});
