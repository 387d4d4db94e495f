import { clipLines, findSummaries, plainOutput, readOutput, type Reading } from '../checks/read-output.js';
import { fatesOf, type Clue, type Clues, type Fates } from '../shell/fates.js';
import type { Command } from '../shell/steps.js';
import { announcedScripts, echoClues, echoedText, fixedEnding, utilityEnding, wasNotFound } from './clues.js';
import type { CheckResult, Doubt, ShellResult } from './event.js';
import type { Plan, PlannedCommand } from './plan.js';

/** What a shell line's result shows about each of its commands. */
export interface Settlement {
  fatesOf: (planned: PlannedCommand) => Fates;
  /** Null for a check that never ran. */
  resultOf: (planned: PlannedCommand) => CheckResult | null;
  /** The output without colours, and the commands that package scripts stood for. */
  output: string;
  scripts: Map<string, string>;
}

/** `timeout`, SIGHUP, SIGINT, SIGKILL, SIGPIPE and SIGTERM, and Ctrl-C on Windows. */
const INTERRUPTED_CODES = [124, 129, 130, 137, 141, 143, -1, 0xc000013a, -1073741510];
const ANY_FATE: Fates = { skipped: true, succeeded: true, failed: true };

export function settle(plan: Plan, result: ShellResult): Settlement {
  const { commands, root } = plan;
  const { status } = result;
  const checks = commands.filter(({ check }) => check);
  const interrupted =
    status === 'interrupted' || (typeof status === 'number' && INTERRUPTED_CODES.includes(status));
  const succeeded = interrupted || status === 'unknown' ? null : status === 0;
  const complete = result.output !== null && !result.partial && succeeded !== null;
  // Nothing that a lone command printed can turn its failure into anything else.
  const isPlainFailure = succeeded === false && root.type === 'command';
  const toRead = isPlainFailure ? [] : checks;
  const output =
    toRead.length > 0
      ? plainOutput(result.output ?? '')
      : clipLines(result.output ?? '').replaceAll('\r', '');

  const scripts = checks.some(({ check }) => check?.script)
    ? announcedScripts(output)
    : new Map<string, string>();
  const readings = readChecks(toRead, withoutEchoes(output, commands), result.partial ?? false);
  const echoes =
    commands.length > 1
      ? echoClues(commands, output, complete)
      : new Map<PlannedCommand, Clue & { code?: number }>();
  const printedInterrupt = [...echoes.values()].some(({ code }) => INTERRUPTED_CODES.includes(code ?? 0));
  const utilityOutput = result.output === null ? null : output;

  const clueOf = (
    planned: PlannedCommand,
    useEchoes: boolean,
    useUtilities: boolean,
    useReadings: boolean,
  ): Clue => {
    const { check, view, command } = planned;
    if (!check) {
      const ending =
        fixedEnding(planned) ?? (useUtilities ? utilityEnding(planned, commands, utilityOutput) : undefined);
      return { ...(useEchoes && echoes.get(planned)), succeeded: ending };
    }
    if (!useReadings) return {};
    const reading = readings.get(planned);
    if (reading === 'passed' || reading === 'failed' || reading === 'looks-failed') {
      return { ran: true, succeeded: reading === 'passed' };
    }
    const namesakes = checks.filter((other) => other.check?.script === check.script);
    if (check.script === null || scripts.size === 0 || namesakes.length > 1) return {};
    if (scripts.has(check.script)) return { ran: true };
    const announces =
      /^p?npm$/.test(planned.program) &&
      !command.argv.some((word) => /^(?:-s|--silent|-r|--filter)$/.test(word));
    return announces && complete && view.kind === 'whole' ? { ran: false } : {};
  };
  // Clues can mislead, as when a test prints what an echo would. Those that contradict the exit status go first.
  const lone =
    root.type === 'command' && succeeded !== null ? { skipped: false, succeeded, failed: !succeeded } : null;
  const clues = lone ? null : firstConsistent(plan, succeeded, clueOf);
  const fates = (planned: PlannedCommand): Fates =>
    lone ?? (clues && fatesOf(root, planned.command, succeeded, clues)) ?? ANY_FATE;

  const resultOf = (planned: PlannedCommand): CheckResult | null => {
    const fate = fates(planned);
    const reading = readings.get(planned) ?? null;
    if (!fate.succeeded && !fate.failed) return null;
    const isMissing = fate.failed && reading !== 'failed' && wasNotFound(planned, output);
    if (isMissing && (checks.length > 1 || findSummaries(output).length === 0)) return null;
    if ((interrupted || (printedInterrupt && !fate.succeeded)) && reading !== 'failed') {
      return { outcome: 'interrupted', evidence: null, doubt: null, hiddenBy: null };
    }
    const doubt = planned.hiddenBy ? 'status-hidden' : succeeded === null ? 'no-result' : 'status-shared';
    return judgeCheck(planned, fate, reading, doubt, succeeded === null);
  };
  return { fatesOf: fates, resultOf, output, scripts };
}

function firstConsistent(
  { root, commands }: Plan,
  succeeded: boolean | null,
  clueOf: (planned: PlannedCommand, echoes: boolean, utilities: boolean, readings: boolean) => Clue,
): Clues | null {
  const selections: [boolean, boolean, boolean][] = [
    [true, true, true],
    [true, true, false],
    [false, true, true],
    [false, false, true],
    [false, false, false],
  ];
  for (const selection of selections) {
    const clues = new Map<Command, Clue>(
      commands.map((planned) => [planned.command, clueOf(planned, ...selection)]),
    );
    if (commands[0] && fatesOf(root, commands[0].command, succeeded, clues)) return clues;
  }
  return null;
}

function judgeCheck(
  { hiddenBy }: PlannedCommand,
  fate: Fates,
  reading: Reading,
  doubt: Doubt,
  noStatus: boolean,
): CheckResult {
  const unknown = (why: Doubt): CheckResult => ({ outcome: 'unknown', evidence: null, doubt: why, hiddenBy });
  const evidence = hiddenBy || noStatus ? 'output' : 'exit-status';
  const fail: CheckResult = { outcome: 'fail', evidence, doubt: null, hiddenBy };
  if (!fate.succeeded && !fate.skipped) return fail;
  if (reading === 'failed')
    return { ...fail, evidence: 'output', hiddenBy: hiddenBy ?? (fate.failed ? null : 'script') };
  if (reading === 'mixed') return unknown('summaries-disagree');
  if (reading === 'no-tests') return unknown('no-tests');
  if (fate.failed || fate.skipped)
    return reading === 'looks-failed' ? { ...fail, evidence: 'output' } : unknown(doubt);
  return { outcome: 'pass', evidence, doubt: null, hiddenBy };
}

/** Gives each check the summaries that can only be its own. */
function readChecks(
  checks: PlannedCommand[],
  output: string,
  partial: boolean,
): Map<PlannedCommand, Reading> {
  const readings = new Map<PlannedCommand, Reading>();
  if (checks.length === 0 || output === '') return readings;
  const sightings = findSummaries(output);
  const visible = checks.filter(({ view }) => view.kind !== 'none');
  for (const planned of visible) {
    const kind = planned.check?.kinds[0] ?? 'test';
    const view = partial ? ({ kind: 'part' } as const) : planned.view;
    const own = sightings.filter(({ summary }) => summary.kinds.includes(kind));
    // Where one summary fits several checks, only their order can tell them apart.
    const rivals = visible.filter(
      ({ check }) =>
        check &&
        (check.kinds[0] === kind || own.some(({ summary }) => summary.kinds.includes(check.kinds[0]))),
    );
    if (rivals.length === 1) {
      const reading = readOutput(output, sightings, kind, view, visible.length === 1);
      readings.set(planned, reading === 'mixed' && (planned.hiddenBy || partial) ? 'looks-failed' : reading);
    } else if (
      own.length === rivals.length &&
      rivals.every((rival) => rival.view.kind === 'whole' || rival.view.kind === 'tail')
    ) {
      const sighting = own[rivals.indexOf(planned)];
      const anyFailure = readOutput(output, [], kind, view, false) === 'looks-failed';
      const explained = own.some(({ result }) => result === 'failed');
      const reading = sighting
        ? readOutput(
            output.slice(sighting.index, own[rivals.indexOf(planned) + 1]?.index),
            [sighting],
            kind,
            view,
            false,
          )
        : null;
      readings.set(planned, reading === 'looks-failed' || (anyFailure && !explained) ? null : reading);
    }
  }
  return readings;
}

/** What the line itself echoes is not a runner's word. */
function withoutEchoes(output: string, commands: PlannedCommand[]): string {
  return commands.reduce((rest, planned) => {
    const text = echoedText(planned);
    const at = text === null ? -1 : `\n${rest}\n`.lastIndexOf(`\n${text}\n`);
    return at < 0 ? rest : rest.slice(0, at) + rest.slice(at + (text?.length ?? 0));
  }, output);
}
