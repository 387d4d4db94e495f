import { readFileSync } from 'node:fs';
import { expect } from '@jest/globals';
import Ajv from 'ajv';

const schema = JSON.parse(
  readFileSync(new URL('../../packages/core/report.schema.json', import.meta.url), 'utf8'),
);
const validate = new Ajv({ allErrors: true }).compile(schema);

/** Checks a report against the shipped JSON Schema and, if given, against the status its process exited with. */
export function expectValidReport(report, status = report.exitCode) {
  expect(validate(report) ? [] : validate.errors).toEqual([]);
  expect(report.exitCode).toBe(status);
}
