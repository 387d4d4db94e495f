import { messageOf, problem } from '@skeptics/core';
import * as v from 'valibot';
import { readFields, type Fields } from '../definition/fields.js';

/** Versions 1 to 3 are those of the original sideeye. They hold a definition and a crash point. */
export const CASE_VERSION = 4;
export const MOST_CASE_BYTES = 16 * 1024 * 1024;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
/** A case may come from anywhere, and its paths are written to disk. */
const innerPath = v.pipe(
  v.string(),
  v.check(
    (path) => path === '' || path.split('/').every((name) => !/^\.{0,2}$|\0/.test(name)),
    'not a path inside the state',
  ),
);

const change = v.object({
  path: innerPath,
  kind: v.picklist(['file', 'directory', 'symlink', 'missing']),
  mode: v.optional(v.pipe(count, v.maxValue(0o7777))),
  target: v.optional(v.string()),
  base64: v.optional(v.pipe(v.string(), v.base64())),
});

const common = {
  schema: v.literal('sideeye/case'),
  define: v.record(v.string(), v.unknown()),
  /** The crash point. */
  k: count,
};

const current = v.object({
  ...common,
  case_version: v.literal(CASE_VERSION),
  sideeye_version: v.string(),
  strict: v.boolean(),
  violation: v.string(),
  ops_total: count,
  project: v.object({
    /** Where the commands ran, from the project's root. */
    folder: innerPath,
    /** Files that the commands name, from that folder, by which another checkout is known. */
    files: v.array(v.string()),
    recorded_in: v.string(),
  }),
  digests: v.object({ sequence: v.string(), calls: v.string() }),
  order: v.array(v.tuple([v.string(), v.string()])),
  /** How the failing world differs from the start state. Null if that is too much to hold. */
  world: v.nullable(v.array(change)),
});

const original = v.object({ ...common, case_version: v.picklist([1, 2, 3]) });

export type StoredCase = v.InferOutput<typeof current>;
export type StoredChange = v.InferOutput<typeof change>;

export interface Case {
  fields: Fields;
  point: number;
  /** Null for a case of the original sideeye. */
  stored: StoredCase | null;
}

export function parseCase(text: string, file: string): Case {
  const damaged = (fault: string): Error =>
    problem(
      'case-damaged',
      `${file} is not a usable case: ${fault}.`,
      'Run "sideeye explore" again for a new one.',
    );
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw damaged(`it is not JSON (${messageOf(error)})`);
  }
  if (v.is(v.object({ case_version: v.pipe(v.number(), v.gtValue(CASE_VERSION)) }), json)) {
    const message = `${file} is a case of version ${json.case_version}, and this sideeye reads up to ${CASE_VERSION}.`;
    throw problem('case-too-new', message, 'Upgrade sideeye.');
  }

  const result = v.safeParse(v.variant('case_version', [current, original]), json);
  if (!result.success)
    throw damaged(`"${v.getDotPath(result.issues[0]) ?? 'case_version'}" is missing or wrong`);
  const { define, k } = result.output;
  const fields = readFields({ ...define, expectedStatus: define.expected_status }, (field, fault) =>
    damaged(`"define.${field}" ${fault}`),
  );
  return { fields, point: k, stored: result.output.case_version === CASE_VERSION ? result.output : null };
}
