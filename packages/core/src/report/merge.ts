import manifest from '../../package.json' with { type: 'json' };
import { plural } from '../text/plural.js';
import { toneOf, type Block } from './blocks.js';
import { createReport, type Finding, type Reason, type Report, type Tool } from './report.js';
import { worstVerdict } from './verdict.js';

export interface MergeOptions {
  /** How many reports there should be. With fewer, the merge cannot pass: a lost shard checked nothing. */
  expected?: number;
}

// Tools number their verdicts differently, so a merge has one numbering of its own.
const OUTCOMES: Tool['outcomes'] = {
  pass: { label: 'PASS', exitCode: 0 },
  fail: { label: 'FAIL', exitCode: 1 },
  error: { label: 'ERROR', exitCode: 2 },
  inconclusive: { label: 'INCONCLUSIVE', exitCode: 3 },
};

/** One verdict and one page from several reports: shards of one run, or different tools. */
export function mergeReports(
  reports: readonly Report[],
  { expected = 1 }: MergeOptions = {},
): Report<{ reports: Report[] }> {
  if (!Number.isInteger(expected)) throw new TypeError(`expected must be a whole number, not ${expected}.`);
  const [first] = reports;
  const oneTool = first !== undefined && reports.every((report) => report.tool === first.tool);
  const tool = oneTool
    ? { name: first.tool, version: first.toolVersion, outcomes: OUTCOMES }
    : { name: 'skeptics', version: manifest.version, outcomes: OUTCOMES };
  const missing = reports.length < Math.max(expected, 1) ? missingReports(reports.length, expected) : null;
  const page = {
    summary: [tally(reports), missing?.message].filter(Boolean).join(' '),
    findings: distinct(reports.flatMap((report) => (oneTool ? report.findings : prefixedFindings(report)))),
    notTested: distinct(
      reports.flatMap((report) => report.notTested.map((gap) => (oneTool ? gap : `${report.tool}: ${gap}`))),
    ),
    details: { reports: [...reports] },
    sections: reports.length > 0 ? [overview(reports)] : [],
  };

  const verdicts = reports.flatMap((report) => report.verdict ?? []);
  if (verdicts.length === 0 && !missing)
    return createReport(tool, { ...page, verdict: null, label: 'NO VERDICT' });
  const verdict = worstVerdict(missing ? [...verdicts, 'inconclusive'] : verdicts);
  if (verdict === 'pass' || verdict === 'fail') return createReport(tool, { ...page, verdict });
  const reason =
    reports.find((report) => report.verdict === verdict)?.reason ?? missingReports(reports.length, expected);
  return createReport(tool, { ...page, verdict, reason });
}

function missingReports(count: number, expected: number): Reason {
  return {
    code: 'reports-missing',
    message: count === 0 ? 'There is no report to merge.' : `Only ${count} of ${expected} reports arrived.`,
    hint: 'Check that every job ran to its end and saved its report.',
  };
}

function tally(reports: readonly Report[]): string {
  if (reports.length === 0) return '';
  const counts = (['fail', 'error', 'inconclusive', 'pass', null] as const).flatMap((verdict) => {
    const count = reports.filter((report) => report.verdict === verdict).length;
    return count > 0 ? `${count} ${verdict ?? 'without a verdict'}` : [];
  });
  return `${plural(reports.length, 'report')}: ${counts.join(', ')}.`;
}

function overview(reports: readonly Report[]): Block {
  const rows = reports.map(({ tool, label, verdict, summary, reason }) => [
    tool,
    { text: label, tone: toneOf(verdict) },
    reason ? `${summary} ${reason.hint}` : summary,
  ]);
  return { kind: 'table', title: 'Reports', head: ['Tool', 'Result', 'Summary'], rows };
}

function prefixedFindings({ tool, findings }: Report): Finding[] {
  return findings.map((finding) => ({ ...finding, rule: `${tool}/${finding.rule}` }));
}

function distinct<Item>(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}
