import * as v from 'valibot';
import { TONES } from './blocks.js';
import { SCHEMA_VERSION, type Report } from './report.js';

/** The stored form of a report, and the source of `report.schema.json`. Unknown fields are kept, for later releases. */
export function reportSchemas(): {
  report: v.GenericSchema<unknown, Report>;
  parts: Record<string, v.GenericSchema>;
} {
  const text = v.string();
  const span = v.union([text, v.looseObject({ text, tone: v.picklist(TONES) })]);
  const line = v.union([span, v.array(span)]);
  const title = v.optional(text);
  const block = v.variant('kind', [
    v.looseObject({ kind: v.literal('text'), title, text: line }),
    v.looseObject({ kind: v.literal('list'), title, items: v.array(line) }),
    v.looseObject({
      kind: v.literal('facts'),
      title,
      rows: v.array(v.looseObject({ label: text, value: line })),
    }),
    v.looseObject({ kind: v.literal('table'), title, head: v.array(text), rows: v.array(v.array(line)) }),
    v.looseObject({ kind: v.literal('code'), title, language: v.optional(text), lines: v.array(line) }),
  ]);
  const finding = v.looseObject({
    rule: text,
    level: v.picklist(['failure', 'note']),
    message: text,
    location: v.nullable(v.looseObject({ file: text, line: v.pipe(v.number(), v.integer(), v.minValue(1)) })),
    place: v.optional(text),
    reproduce: v.nullable(text),
    evidence: v.optional(v.array(block)),
  });
  const reason = v.looseObject({ code: text, message: text, hint: text });
  const fields = v.looseObject({
    schemaVersion: v.literal(SCHEMA_VERSION),
    tool: text,
    toolVersion: text,
    label: text,
    exitCode: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(255)),
    summary: text,
    findings: v.array(finding),
    notTested: v.array(text),
    details: v.looseObject({}),
    sections: v.optional(v.array(block)),
    closing: v.optional(line),
  });
  const judgement = v.variant('verdict', [
    v.looseObject({ verdict: v.nullable(v.picklist(['pass', 'fail'])), reason: v.null() }),
    v.looseObject({ verdict: v.picklist(['inconclusive', 'error']), reason }),
  ]);
  return { report: v.intersect([fields, judgement]), parts: { span, line, block, finding, reason } };
}
