import { statSync } from 'node:fs';
import { homedir, userInfo } from 'node:os';
import { problem, shellQuote } from '@skeptics/core';
import { attempt, realPathOf } from '../folders.js';
import { packageRoot } from '../native/parts.js';
import { Backup, backupsFolder, statesWithBackup } from './backup.js';
import { claimState, overlap, type Patience } from './claim.js';
import { refusalOf } from './guard.js';
import { differingPaths, sameEntry, type Entry } from './tree.js';

export interface Custody extends Patience {
  /** As the user spelled it, but absolute. */
  state: string;
  work: string;
  supervisor: string;
}

/** Lends the state to `use`, and puts it back as it was found, however that ends. */
export async function borrowState<Result>(
  custody: Custody,
  use: (backup: Backup) => Promise<Result>,
): Promise<Result> {
  return withClaim(custody, async (open, leftBehind) => {
    if (attempt(() => statSync(custody.state))?.isDirectory() === false) {
      const hint = 'Name the directory that holds the file. The operation may need it for temporary files.';
      throw problem('state-not-a-directory', `The state ${custody.state} is not a directory.`, hint);
    }
    for (const state of leftBehind) await open(state, (backup) => settleKilledRun(backup, custody.warn));

    return open(realPathOf(custody.state), async (backup) => {
      await backup.save();
      try {
        return await use(backup);
      } finally {
        backup.restore();
        backup.discard();
      }
    });
  });
}

/** Runs `use` on the backup that a killed run left for exactly this state. */
export async function withKilledRun<Result>(
  custody: Custody,
  use: (backup: Backup) => Result,
): Promise<Result> {
  return withClaim(custody, (open, leftBehind) => {
    // The killed operation may have left a link in the state's place.
    const state = [custody.state, realPathOf(custody.state)].find((path) => leftBehind.includes(path));
    if (state !== undefined) return open(state, use);
    const hint = 'Nothing needs restoring. A backup is left only when sideeye itself is killed.';
    throw problem('no-backup', `There is no backup of ${custody.state}.`, hint);
  });
}

type Open = <Result>(state: string, use: (backup: Backup) => Result | Promise<Result>) => Promise<Result>;

async function withClaim<Result>(
  custody: Custody,
  use: (open: Open, leftBehind: string[]) => Promise<Result>,
): Promise<Result> {
  const state = realPathOf(custody.state);
  const backups = backupsFolder();
  refuseUnsafe(state, custody.work, backups);
  const open: Open = async (path, useBackup) => {
    const backup = new Backup(path, backups, custody.supervisor);
    try {
      return await useBackup(backup);
    } finally {
      backup.close();
    }
  };
  const release = await claimState(state, backups, custody);
  try {
    const leftBehind = statesWithBackup(backups).filter(
      (other) => overlap(other, state) || other === custody.state,
    );
    return await use(open, leftBehind);
  } finally {
    release();
  }
}

function refuseUnsafe(state: string, work: string, backups: string): void {
  const homes = [homedir(), attempt(() => userInfo().homedir)].flatMap((home) =>
    home ? realPathOf(home) : [],
  );
  const refusal = refusalOf(state, {
    homes,
    work: realPathOf(work),
    backups,
    program: realPathOf(packageRoot()),
  });
  if (refusal === null) return;
  throw problem(
    'state-refused',
    `The state ${state} ${refusal}.`,
    "sideeye rewrites the state many times over. Name a directory that holds only the program's data.",
  );
}

/** Restoring unasked could undo work done since, so only a backup that is no longer needed is dropped. */
function settleKilledRun(backup: Backup, warn: (text: string) => void): void {
  const savedAt = backup.load();
  const same = (a?: Entry, b?: Entry): boolean => sameEntry(a, b) && a?.mtimeNs === b?.mtimeNs;
  if (attempt(() => differingPaths(backup.found, backup.directory.read(), same))?.length === 0) {
    warn(
      `An earlier sideeye was killed, but ${backup.state} is as it found it. Its backup is no longer needed.`,
    );
    return backup.discard();
  }
  const restore = shellQuote(['sideeye', 'restore', '--state', backup.state]);
  throw problem(
    'backup-left-behind',
    `An earlier sideeye was killed before it could put ${backup.state} back. Its backup from ${savedAt} is in ${backup.folder}.`,
    `To put it back, run: ${restore} (add --to DIR to look at it first, or --discard to keep the state as it is now).`,
  );
}
