import type { SkipReason } from './skipped.js';

const SCRIPT = /\.[cm]?[jt]sx?$/i;
const COMPONENT = /\.(vue|svelte)$/i;
const OTHER_CODE =
  /\.(astro|marko|riot|coffee|elm|res|purs|cljs?|py|rb|go|rs|java|kts?|scala|groovy|cs|fs|php|swift|dart|exs?|erl|hs|ml|lua|pl|zig|sol|mm?|[ch]|cc|[ch]pp|sh|bash|ps1|sql|ejs|eta|pug|hbs|handlebars|mustache|njk|liquid|twig|erb|g[jt]s|civet|imba|wat|vb|jl|nim|component\.html)$/i;
const TEST_FILE = /(^test-[^/]*|(^|\/)(tests?|spec)|[._-](tests?|spec|test-d|tst|e2e|cy))\.[cm]?[jt]sx?$/i;
const TEST_FOLDER = /(^|\/)(tests?|specs?|__tests?__|test-d|e2e|cypress)\//i;
const TEST_SUPPORT =
  /(^|\/)(__mocks__|mocks?|__typetests__|__fixtures__|fixtures?|__snapshots__|testing|test-?(utils?|helpers?|setup))[/.]|\.mocks?\.\w+$/i;
const GENERATED =
  /(^|\/)(node_modules|__generated__|generated|vendor)\/|\.(min|bundle|gen|generated|pb)\.\w+$/i;
const TOOLING =
  /(^|\/)(\.[^/]+|[^/]*\.(stories|bench)\.\w+$|(gulpfile|gruntfile|setup-?(tests?|jest|vitest)|(jest|vitest)[.-]setup)\.\w+$)/i;
const GENERATED_NOTICE =
  /@generated\b|\bdo not edit\b|\b(auto-?generated|automatically generated) (file|by|from|code)\b/i;
const LEADING_COMMENTS = /^(?:\s+|#!.*|\/\/.*|\/\*[^]*?\*\/)*/;

/** These names mean something only at the top of a package: `src/build/` and `src/app.config.ts` are code. */
const BUILT_AT_TOP = /^(dist|build|out|coverage)\//i;
const TOOLING_AT_TOP = /^((examples?|bench(marks?)?|docs?)\/|[^/]*\.(config|conf|setup|workspace)(\.\w+)+$)/i;

/** A script, or a component that may hold one. */
export function isEditable(path: string): boolean {
  return isScript(path) || COMPONENT.test(path);
}

function isScript(path: string): boolean {
  return SCRIPT.test(path);
}

export function isTestFile(path: string): boolean {
  return isScript(path) && (TEST_FILE.test(path) || TEST_FOLDER.test(path)) && !TEST_SUPPORT.test(path);
}

/** Code in a language that testslop does not edit. */
export function isOtherCode(path: string): boolean {
  return OTHER_CODE.test(path) && !/(_test|_spec)\.\w+$|(^|\/)test_[^/]*$/.test(path);
}

/** Whether an import can show that a file is production code. Some names leave no doubt that it is none. */
export function mayBeImportedCode(path: string): boolean {
  return !/\.(test|spec|stories|d|min|bundle)\.\w+$|(^|\/)(node_modules|__tests__)\//i.test(path);
}

/** Why a script is not edited, or null for production code. `path` is relative to its package. */
export function exclusionByPath(path: string): SkipReason | null {
  if (isTestFile(path) || TEST_FOLDER.test(path) || TEST_SUPPORT.test(path)) return 'test';
  if (/\.d(\.\w+)?\.[cm]?ts$/i.test(path)) return 'declarations';
  if (GENERATED.test(path) || BUILT_AT_TOP.test(path)) return 'generated';
  return TOOLING.test(path) || TOOLING_AT_TOP.test(path) ? 'tooling' : null;
}

export function exclusionByContent(text: string): SkipReason | null {
  if (text.slice(0, 8000).includes('\0')) return 'binary';
  const header = LEADING_COMMENTS.exec(text.slice(0, 2000))?.[0] ?? '';
  const hasSourceMap = /^\/\/# sourceMappingURL=\S+$/.test(text.trimEnd().split('\n').at(-1) ?? '');
  const isMinified = text.length > 5000 && text.length / text.split('\n').length > 1000;
  return GENERATED_NOTICE.test(header) || hasSourceMap || isMinified ? 'generated' : null;
}
