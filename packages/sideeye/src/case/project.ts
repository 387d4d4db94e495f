import { existsSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { problem } from '@skeptics/core';
import type { Definition } from '../definition/definition.js';
import type { Fields } from '../definition/fields.js';
import { attempt, isWithin, realPathOf } from '../folders.js';
import type { StoredCase } from './format.js';

/** Stands for the project's root in a case, so that the case works in any checkout. */
const PROJECT = '{project}';

type Project = StoredCase['project'];

/** The definition with no trace of where this checkout lies, and the means to find another. */
export function makePortable({ cwd, ...fields }: Definition): { fields: Fields; project: Project } {
  const root = repositoryRoot(cwd) ?? cwd;
  const escaped = root.replace(/[^\w/]/g, '\\$&');
  const mention = new RegExp(`(?<![\\w./-])${escaped}(?![\\w.-])`, 'g');
  const portable = mapPaths(fields, (text) => (root === '/' ? text : text.replace(mention, PROJECT)));

  const state = realPathOf(fields.state);
  const words = [fields.setup, fields.operation, fields.check].flatMap((command) => command ?? []);
  const files = words
    .flatMap((word) => [word, ...word.split(/\s+/)])
    .map((word) => resolve(cwd, word))
    .filter(
      (file) => isWithin(file, root) && !isWithin(file, state) && attempt(() => statSync(file).isFile()),
    );
  // Without a setup, the state as it was found is part of the case.
  const anchors = [...files, ...(!fields.setup && isWithin(state, root) && existsSync(state) ? [state] : [])];
  const names = [...new Set(anchors.map((file) => relative(cwd, file)))];
  return { fields: portable, project: { folder: relative(root, cwd), files: names, recorded_in: root } };
}

/** The definition in the checkout that the user is in, or else the one that holds the case, or the one that made it. */
export function placeInProject(
  fields: Fields,
  project: Project | undefined,
  cwd: string,
  caseFile: string,
): Definition {
  const folder = project ? findFolder(project, cwd, caseFile) : cwd;
  const inner = join(PROJECT, project?.folder ?? '');
  const root = resolve(folder, relative(inner, PROJECT));
  const placed = mapPaths(fields, (text) =>
    text.replaceAll(`${inner}/`, () => `${folder}/`).replaceAll(PROJECT, () => root),
  );
  return { ...placed, cwd: folder, state: resolve(folder, placed.state) };
}

/** Where the commands run: in a whole checkout, or in a copy of that one folder. */
function findFolder(
  { folder, files, recorded_in: recordedIn }: Project,
  cwd: string,
  caseFile: string,
): string {
  const holds = (place: string, quantifier: 'every' | 'some'): boolean =>
    existsSync(place) && files[quantifier]((name) => existsSync(join(place, name)));
  for (const around of [upwards(cwd), upwards(dirname(caseFile)), [recordedIn]]) {
    const places = [...around.map((root) => join(root, folder)), ...around];
    // A fix may have removed one of the files. That must not send the replay back to the unfixed checkout.
    const found =
      places.find((place) => holds(place, 'every')) ?? places.find((place) => holds(place, 'some'));
    if (found !== undefined) return found;
  }
  throw problem(
    'project-not-found',
    `The case needs ${files[0]}, which is not here, nor around the case file.`,
    'Run "sideeye replay" inside a checkout of the project that the case was made in.',
  );
}

function mapPaths(fields: Fields, map: (text: string) => string): Fields {
  const { state, setup, operation, check } = fields;
  return {
    ...fields,
    state: map(state),
    setup: setup?.map(map) ?? null,
    operation: operation.map(map),
    check: check?.map(map) ?? null,
  };
}

function repositoryRoot(folder: string): string | undefined {
  return upwards(folder).find((candidate) => existsSync(join(candidate, '.git')));
}

function upwards(folder: string): string[] {
  return folder === dirname(folder) ? [folder] : [folder, ...upwards(dirname(folder))];
}
