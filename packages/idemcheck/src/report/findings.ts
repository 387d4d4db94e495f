import type { Block, Finding } from '@skeptics/core';
import type { Judged } from '../checks/judge-endpoint.js';
import type { Outcome } from '../checks/outcome.js';
import { listPaths } from '../identity/profile.js';
import { outcomesOf } from './details.js';
import { evidenceOf } from './evidence.js';
import { reproductionOf } from './reproduce.js';

type Failure = Extract<Outcome, { verdict: 'fail' }>;

/** One failure for each rule that was broken, then the notes. `prefix` names the endpoint among several. */
export function findingsOf(judged: Judged, prefix: string): Finding[] {
  const { place: location, strict } = judged.endpoint;
  const { command, variables } = reproductionOf(judged.endpoint);
  const toSet: Block[] =
    variables.length > 0
      ? [
          {
            kind: 'text',
            text: {
              text: `To reproduce, first set ${listPaths(variables)} to what was redacted.`,
              tone: 'muted',
            },
          },
        ]
      : [];

  const failures = tellingFailures(judged).map(({ rule, message, exhibit, cause }): Finding => {
    const evidence: Block[] = [
      ...(exhibit ? evidenceOf(exhibit) : []),
      { kind: 'text', title: 'Likely cause', text: cause },
      ...toSet,
    ];
    return { rule, level: 'failure', message: prefix + message, location, reproduce: command, evidence };
  });
  const notes = new Map(
    outcomesOf(judged)
      .flatMap((outcome) => outcome.notes)
      .map((note) => [note.message, note]),
  );
  return [
    ...failures,
    ...Array.from(notes.values(), ({ rule, message }): Finding => ({
      rule,
      level: strict ? 'failure' : 'note',
      message: prefix + message,
      location,
      reproduce: strict ? command : null,
    })),
  ];
}

/** For each rule, the failure that explains it best. A duplicate comes first, as the gravest. */
function tellingFailures(judged: Judged): Failure[] {
  const best = new Map<string, Failure>();
  for (const { outcomes } of judged.checks) {
    const failures = outcomes.filter((outcome) => outcome.verdict === 'fail');
    // An earlier check shows the simpler cause: a key that is ignored also fails every burst.
    for (const failure of failures.sort((a, b) => (b.count ?? 0) - (a.count ?? 0))) {
      if (!best.has(failure.rule)) best.set(failure.rule, failure);
    }
  }
  return [...best.values()].sort((a, b) => Number(b.rule === 'duplicate') - Number(a.rule === 'duplicate'));
}
