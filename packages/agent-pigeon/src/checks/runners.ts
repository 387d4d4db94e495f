import type { CheckKind } from './check.js';

/** A program that is a check in itself. `start` matches the first words of the command, which are not targets. */
export interface Runner {
  start: RegExp;
  kind: CheckKind;
  ecosystem: string;
  /** Default: the program. Null where the ecosystem's runners stand in for each other. */
  name?: string | null;
  part?: string;
  /** An option without which the program checks nothing. */
  needs?: RegExp;
}

type Row = [start: string, kind: CheckKind, more?: Pick<Runner, 'name' | 'part' | 'needs'>];

const FORMAT = {
  part: 'format',
  needs: /^(?:--check(?:-only|-formatted)?|-c|-l|--list-different|--verify-no-changes)$/,
};
const CARGO = 'cargo(?: \\+\\S+| -q| --locked| --offline)*';

const ROWS: Record<string, Row[]> = {
  javascript: [
    ['vitest(?! (?:init|list|bench))(?: run)?|jest|mocha|ava|tap|tape|uvu|jasmine|karma start', 'test'],
    ['(?:react-scripts|craco|ng|vue-cli-service) test(?::unit)?', 'test', { name: null }],
    ['node|tsx', 'test', { name: 'node', needs: /^--test$/ }],
    ['(?:bun|deno) test', 'test'],
    ['playwright test|cypress run', 'test', { part: 'e2e' }],
    ['(?:tsc|tsgo|vue-tsc)(?= (?:.* )?(?:-b|--build|--outdir) )(?!.* --noemit )', 'build', { name: 'tsc' }],
    ['tsc|tsgo|vue-tsc', 'typecheck', { name: 'tsc' }],
    ['svelte-check|(?:astro|deno|flow) check|nuxi typecheck', 'typecheck'],
    ['(?:vite|next|nuxt|nuxi|astro|ng|nest|parcel|react-scripts|bun) build', 'build'],
    ['webpack(?! serve)|rollup|tsup|esbuild', 'build'],
    ['eslint|oxlint|stylelint|xo|standard|markdownlint(?:-cli2)?|biome (?:check|lint|ci)', 'lint'],
    ['(?:next|ng|deno) lint', 'lint', { name: null }],
    ['node', 'lint', { part: 'syntax', needs: /^(?:--check|-c)$/ }],
    ['prettier|deno fmt', 'lint', FORMAT],
  ],
  python: [
    [
      'pytest|py\\.test|unittest(?: discover)?|nose2|nosetests|tox(?: run)?|nox|hatch test',
      'test',
      { name: null },
    ],
    ['(?:manage\\.py|setup\\.py|django-admin|django) test', 'test', { name: null }],
    ['mypy|pyright|basedpyright|pytype|(?:ty|pyre|pyrefly) check', 'typecheck'],
    ['ruff format|black|isort', 'lint', FORMAT],
    ['ruff check|ruff(?= (?:\\.|\\S*/))|flake8|pylint|pyflakes|pycodestyle|bandit|pre-commit run', 'lint'],
    ['py_compile|compileall', 'lint', { part: 'syntax' }],
    ['(?:uv|poetry|hatch|pdm) build|build(?= (?:-|$))', 'build', { name: null }],
  ],
  rust: [
    [`${CARGO} test(?=.* --no-run )`, 'build'],
    [`${CARGO} (?:test|t|nextest run|llvm-cov|tarpaulin)`, 'test'],
    [`${CARGO} (?:build|b)`, 'build'],
    [`${CARGO} (?:check|c)`, 'typecheck'],
    [`${CARGO} clippy`, 'lint'],
    [`${CARGO} fmt|rustfmt`, 'lint', FORMAT],
  ],
  go: [
    ['go test(?=.* -c )', 'build'],
    ['go test|gotestsum|ginkgo', 'test', { name: 'go' }],
    ['go build', 'build'],
    ['go vet|golangci-lint run|staticcheck', 'lint'],
  ],
  java: [
    ['javac|kotlinc', 'build'],
    ['ktlint|checkstyle', 'lint'],
  ],
  dotnet: [
    ['dotnet (?:test|vstest)|vstest\\.console', 'test', { name: 'dotnet' }],
    ['dotnet (?:build|publish|msbuild)|msbuild', 'build', { name: 'dotnet' }],
    ['dotnet format', 'lint', FORMAT],
  ],
  ruby: [
    ['rspec|cucumber', 'test'],
    ['rails test|ruby(?: -i ?\\S+)*(?= \\S*_(?:test|spec)\\.rb )', 'test', { name: null }],
    ['rubocop|standardrb', 'lint'],
    ['srb tc|steep check', 'typecheck'],
  ],
  other: [
    [
      'ctest|phpunit|pest|bats|invoke-pester|(?:swift|mix|dart|flutter|zig build|meson|bazel|sbt) test',
      'test',
    ],
    ['cmake --build|(?:swift|zig|bazel) build|(?:mix|meson|sbt) compile', 'build'],
    ['shellcheck|phpstan|invoke-scriptanalyzer|(?:dart|flutter) analyze', 'lint'],
  ],
};

export const RUNNERS: Runner[] = Object.entries(ROWS).flatMap(([ecosystem, rows]) =>
  rows.map(([start, kind, more]) => ({ start: new RegExp(`^(?:${start})(?= )`), kind, ecosystem, ...more })),
);
