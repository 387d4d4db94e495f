import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { problem } from '@skeptics/core';
import { writeFileAtomic } from '@skeptics/core/cli';
import * as v from 'valibot';
import { attempt } from '../folders.js';
import type { BlockStore } from './blocks.js';
import { blocksOf, contentOfBlocks } from './content.js';
import { KINDS, type Tree } from './tree.js';

const BACKUP_VERSION = 1;

const time = v.pipe(v.string(), v.regex(/^-?\d+$/));
const schema = v.object({
  version: v.literal(BACKUP_VERSION),
  state: v.string(),
  savedAt: v.string(),
  /** The outermost directory above the state that did not exist. */
  missingParent: v.nullable(v.string()),
  pins: v.record(v.string(), v.string()),
  entries: v.array(
    v.object({
      path: v.string(),
      kind: v.picklist(KINDS),
      inode: v.string(),
      size: v.number(),
      blocks: v.array(v.number()),
      target: v.string(),
      mode: v.number(),
      uid: v.number(),
      gid: v.number(),
      xattrs: v.string(),
      atimeNs: time,
      mtimeNs: time,
    }),
  ),
});

/** With the file of blocks beside it, all that it takes to put a state back. A backup exists once this does. */
export type Manifest = v.InferOutput<typeof schema>;

export function manifestPath(folder: string): string {
  return join(folder, 'manifest.json');
}

export async function writeManifest(
  folder: string,
  facts: Pick<Manifest, 'state' | 'missingParent' | 'pins'>,
  tree: Tree,
): Promise<void> {
  const entries = [...tree].map(([path, { content, atimeNs, mtimeNs, ...entry }]) => ({
    path,
    ...entry,
    size: content.size,
    blocks: blocksOf(content),
    atimeNs: String(atimeNs),
    mtimeNs: String(mtimeNs),
  }));
  const manifest: Manifest = {
    version: BACKUP_VERSION,
    savedAt: new Date().toISOString(),
    ...facts,
    entries,
  };
  await writeFileAtomic(manifestPath(folder), JSON.stringify(manifest));
}

export function readManifest(folder: string): Manifest {
  const manifest = attempt(() => v.parse(schema, JSON.parse(readFileSync(manifestPath(folder), 'utf8'))));
  if (manifest) return manifest;
  throw problem(
    'backup-unreadable',
    `The backup in ${folder} is damaged, or comes from a newer sideeye.`,
    'Restore it with the sideeye that made it. If the state is as you want it, delete that folder.',
  );
}

export function treeOfManifest({ entries }: Manifest, store: BlockStore): Tree {
  return new Map(
    entries.map(({ path, size, blocks, atimeNs, mtimeNs, ...entry }) => {
      for (const block of blocks) store.adopt(block);
      const times = { atimeNs: BigInt(atimeNs), mtimeNs: BigInt(mtimeNs) };
      return [path, { ...entry, ...times, content: contentOfBlocks(size, blocks) }];
    }),
  );
}
