import { isAbsolute, isWithin } from '../shell/paths.js';

const TEMPORARY =
  /^(?:\/(?:private\/)?(?:tmp|var\/tmp|var\/folders|dev|proc)(?:\/|$)|\$(?:env:)?(?:TMPDIR|TEMP|TMP|RUNNER_TEMP|null)\b)|\/AppData\/Local\/Temp\/|\/\.(?:claude|codex|gemini|cache)\//i;
const GENERATED_ANYWHERE =
  /(?:^|\/)(?:node_modules|\.git|__pycache__|\.(?:pytest_cache|mypy_cache|ruff_cache|venv|tox|next|turbo|cache|nyc_output|gradle)|venv|\.coverage|nul|[^/]*\.egg-info)(?:\/|$)|\.(?:log|tmp|temp|out|err|pid|bak|orig|pyc|tsbuildinfo)$/i;
const BUILD_OUTPUT =
  /^(?:dist|build|target|out|coverage|htmlcov|tmp|temp|obj)(?:\/|$)|\/(?:dist|build|target|coverage|obj)(?:\/\*)?$/;
const TEST_FILE =
  /(?:^|\/)(?:tests?|specs?|__tests__|__mocks__|__snapshots__|e2e|testdata|[^/]*\.Tests?)\/|(?:^|\/)(?:test_[^/]*|conftest)\.py$|[._-](?:test|spec)\.\w+$|Tests?\.(?:java|kt|cs|php|swift)$/;

/**
 * The name under which a change is counted: relative to the project where it lies inside. Null for a file whose
 * change says nothing about the code, such as a temporary log. The shell also makes and removes build output.
 */
export function projectPath(written: string, project: string, byShell: boolean): string | null {
  const path = withKnownFolders(written, project);
  const inside = project !== '' && project !== '/' && isWithin(project, path);
  if (!inside && isAbsolute(path) && TEMPORARY.test(path)) return null;
  const name = inside ? path.slice(project.length + 1) || '.' : path;
  return byShell && (GENERATED_ANYWHERE.test(name) || BUILD_OUTPUT.test(name)) ? null : name;
}

/** Fills in the home folder and the repository's root, as far as the project's own path tells them. */
export function withKnownFolders(path: string, project: string): string {
  if (!path.startsWith('~') && !path.startsWith('$')) return path;
  const home = /^\/(?:(?:home|Users)\/[^/]+|root)(?=\/|$)/.exec(project)?.[0];
  return path
    .replace(/^(?:~|\$HOME)(?=\/|$)/, (name) => home ?? name)
    .replace(/^\$(?:PROJECT_ROOT|CLAUDE_PROJECT_DIR)(?=\/|$)/, (name) => project || name);
}

export function isTestFile(path: string): boolean {
  return TEST_FILE.test(path);
}
