const HIDDEN = '***';
const VALUE = String.raw`(?:"(?:\\.|[^"\\])*"?|'[^']*'?|\\.|[^\s"'\\])+`;
const SECRET_WORD = String.raw`(?:secret|token|passw(?:or)?d|passphrase|pwd|credential|api[-_]?key|private|authorization|cookie|signature|(?<![a-z])(?:key|pass|auth|pat|pw|dsn|sig|jwt|salt|bearer)(?![a-z]))`;
const SECRET_NAME = String.raw`[\w.-]{0,60}${SECRET_WORD}[\w.-]{0,60}`;
/** Variables whose value says how a check ran. Any other may hold a credential, whatever its name. */
const HARMLESS_VARIABLE =
  /^(?:CI|TZ|TERM|DEBUG|PORT|LANG|LC_\w+|\w*_ENV|\w*PATH|\w*_COLOR|\w*FLAGS|NODE_OPTIONS|RUST_(?:LOG|BACKTRACE)|GO(?:OS|ARCH)|CGO_ENABLED|DJANGO_SETTINGS_MODULE|TESTS?|SPEC|FILES?|PKG)$/;

const RULES: [RegExp, string][] = [
  [/-----BEGIN [A-Z ]*PRIVATE KEY-----[^]*?(?:-----END [A-Z ]*-----|$)/g, HIDDEN],
  [/(:\/\/)[^\s/'"]*(?::[^\s'"]*)?@/g, `$1${HIDDEN}@`],
  [new RegExp(String.raw`(["'])(${SECRET_NAME}: )(?:(?!\1).)+`, 'gi'), `$1$2${HIDDEN}`],
  [new RegExp(String.raw`(\\?["']${SECRET_NAME}\\?["'] ?: ?\\?["'])[^"'\\]+`, 'gi'), `$1${HIDDEN}`],
  [/\b(Bearer|Basic) +[\w.~+/=-]{8,}/gi, `$1 ${HIDDEN}`],
  [new RegExp(String.raw`(?<![\w.-])(${SECRET_NAME}(?:=|: (?=[^\s/]{8})))${VALUE}`, 'gi'), `$1${HIDDEN}`],
  [new RegExp(String.raw`(?<!\S)(-${SECRET_NAME} +)(?!-)${VALUE}`, 'gi'), `$1${HIDDEN}`],
  [/(?<!\S)((?:-u|--user)[ =]["']?[^\s:]+:)[^\s"']+/g, `$1${HIDDEN}`],
  [
    /\b(?:(?:sk|pk|rk)[-_](?=[\w-]*\d|ant-|live_|proj-)[\w-]{16,}|(?:gh[pousr]|github_pat|npm|hf|whsec|shpat)_\w{16,}|(?:glpat|pypi|xox[a-z])-[\w-]{10,}|(?:AKIA|ASIA)[A-Z\d]{16}|AIza[\w-]{30,}|ya29\.[\w-]{20,}|SG\.[\w.-]{30,}|eyJ[\w-]{8,}\.[\w-]{4,}\.[\w-]*)/g,
    HIDDEN,
  ],
  [/(hooks\.slack\.com\/services\/|discord(?:app)?\.com\/api\/webhooks\/)[\w/-]+/g, `$1${HIDDEN}`],
];
const ASSIGNMENT = new RegExp(String.raw`(?<![^\s"'])((?:\$env:)?[A-Z][A-Z\d_]*)=(${VALUE})`, 'g');
const MAX_LENGTH = 1000;

/** Hides what looks like a credential, and cuts a very long command. */
export function maskSecrets(text: string): string {
  const kept = text.length > MAX_LENGTH ? `${text.slice(0, MAX_LENGTH).replace(/\S{1,200}$/, '')}…` : text;
  const masked = RULES.reduce((rest, [pattern, replacement]) => rest.replace(pattern, replacement), kept);
  return masked.replace(ASSIGNMENT, (whole, name: string, value: string) =>
    HARMLESS_VARIABLE.test(name) || /^(?:\d|true|false)$/.test(value) ? whole : `${name}=${HIDDEN}`,
  );
}
