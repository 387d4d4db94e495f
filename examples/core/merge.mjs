// node merge.mjs EXPECTED_COUNT REPORT.json...
import { readFileSync } from 'node:fs';
import { mergeReports, parseReport, render } from '@skeptics/core';

const [expected, ...files] = process.argv.slice(2);
const reports = files.map((file) => parseReport(readFileSync(file)));
const merged = mergeReports(reports, { expected: Number(expected) });
process.stdout.write(render(merged, 'markdown'));
process.exitCode = merged.exitCode;
