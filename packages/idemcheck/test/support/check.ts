import { expect, test } from '@jest/globals';
import { expectValidReport } from '../../../../test/support/index.js';
import { testIdempotency } from '../../src/index.js';
import { serve, shop } from './servers.js';

export const BODY = '{"amount":100}';

/** Runs the library with short waits. The timeout stays long, so that a loaded machine loses no request. */
export async function check(options, hooks?) {
  const report = await testIdempotency({ body: BODY, settle: 1, timeout: '20s', ...options }, hooks);
  expectValidReport(JSON.parse(JSON.stringify(report)));
  return report;
}

/** Checks a shop with these hooks. `observed` and `otherRoute` stand for options that need its address. */
export async function checkShop(hooks, { observed = false, otherRoute = false, ...options } = {}) {
  const { url, origin } = await serve(typeof hooks === 'function' ? hooks : shop(hooks));
  return check({
    url,
    ...(observed && { observeUrl: `${origin}/stats`, observePath: '$.count' }),
    ...(otherRoute && { otherUrl: `${origin}/refunds` }),
    ...options,
  });
}

/** Such as "fail duplicate", "inconclusive no-identity" or "pass, header-lost". */
export function outcomeOf({ verdict, reason, findings }) {
  const rules = (level) => findings.filter((finding) => finding.level === level).map(({ rule }) => rule);
  const main = [verdict, reason?.code, ...rules('failure')].filter(Boolean).join(' ');
  return verdict === 'pass' ? [main, ...rules('note')].join(', ') : main;
}

/** A test for each row of name, shop hooks or handler, expected outcome and options. */
export function table(rows) {
  test.concurrent.each(rows.map((row) => [row[0], row]))(
    '%s',
    async (_name, [, hooks, expected, options]) => {
      expect(outcomeOf(await checkShop(hooks, options))).toBe(expected);
    },
  );
}

/** Skips the default checks that are not named. */
export function only(...kept) {
  return { skip: ['burst', 'changed-payload', 'hang-up'].filter((id) => !kept.includes(id)) };
}
