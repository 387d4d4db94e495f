/** What a credential looks like, for every tool: by its name, by its form, and by where it stands. */

/** A credential, and the name of the variable or field that holds it. */
export interface Secret {
  name: string;
  value: string;
}

const HIDDEN = '***';

/** These make a name secret wherever they stand in it. */
const NAME_PARTS = [
  'secret',
  'token',
  'passw(?!ithnotests)',
  'passphrase',
  'credential',
  'signature',
  'cookie',
  'session',
  'authoriz',
  'authentic',
  'bearer',
  'private',
  '(?:api|access|subscription|license|app|client|master)[-_]?key',
  '[cx]srf',
  'card[-_]?number',
].join('|');

/** These are short, so they count only as whole words: "key" but not "keyboard". */
const NAME_WORDS = 'auth|key|sig|pwd|pw|pass|pat|pin|dsn|jwt|hmac|salt|sid|otp|cvc|cvv';

/** Tokens that their issuers mark with a prefix. */
const TOKEN_FORMS = [
  String.raw`(?:sk|pk|rk)[-_](?=[\w-]{0,200}\d|ant-|live_|test_|proj-)[\w-]{16,}`,
  String.raw`(?:gh[pousr]|github_pat|npm(?!_config|_package|_lifecycle)|hf|whsec|shpat)_\w{16,}`,
  String.raw`(?:glpat|pypi|xox[a-z])-[\w-]{10,}`,
  String.raw`(?:AKIA|ASIA)[A-Z\d]{16}`,
  String.raw`AIza[\w-]{30,}`,
  String.raw`ya29\.[\w-]{20,}`,
  String.raw`SG\.[\w.-]{30,}`,
  String.raw`eyJ[\w-]{8,4000}\.[\w-]{4,}\.[\w-]*`,
].join('|');

const SECRET_WORD = `(?:${NAME_PARTS}|(?<![a-z])(?:${NAME_WORDS})(?![a-z]))`;
const NAME = String.raw`[\w.-]{0,60}${SECRET_WORD}[\w.-]{0,60}`;
/** One shell word, with its quotes. */
const VALUE = String.raw`(?:"(?:\\.|[^"\\])*"?|'[^']*'?|\\.|[^\s"'\\])+`;
/** After an option that takes no value, such as `--require-pass`, the shell's own syntax may follow. */
const OPERATOR = String.raw`(?:\|\|?|&&|;|\d?>>?(?:&\d)?)(?!\S)`;

/** In each pattern the group `before` stays, and the rest of the match is hidden. */
const PLACES = {
  privateKey: /(?<before>)-----BEGIN [A-Z ]*PRIVATE KEY-----[^]*?(?:-----END [A-Z ]*-----|$)/g,
  urlLogin: /(?<before>:\/\/)[^\s/'":]{0,500}(?::[^\s'"]{0,500})?(?=@)/g,
  quotedHeader: new RegExp(String.raw`(?<before>(?<quote>["'])${NAME}: )(?:(?!\k<quote>).)+`, 'gi'),
  jsonField: new RegExp(String.raw`(?<before>\\?["']${NAME}\\?["'] ?: ?\\?["'])[^"'\\]+`, 'gi'),
  scheme: /(?<before>\b(?:Bearer|Basic) +)[\w.~+/=-]{8,}/gi,
  namedValue: new RegExp(String.raw`(?<![\w.-])(?<before>${NAME}(?:=|: (?=[^\s/]{8})))${VALUE}`, 'gi'),
  flagValue: new RegExp(String.raw`(?<!\S)(?<before>-${NAME} +)(?!-|${OPERATOR})${VALUE}`, 'gi'),
  userFlag: /(?<!\S)(?<before>(?:-u|--user)[ =]["']?[^\s:]+:)[^\s"']+/g,
  token: new RegExp(String.raw`(?<before>)\b(?:${TOKEN_FORMS})`, 'g'),
  webhook: /(?<before>hooks\.slack\.com\/services\/|discord(?:app)?\.com\/api\/webhooks\/)[\w/-]+/g,
};

const ASSIGNMENT = new RegExp(String.raw`(?<![^\s"'])((?:\$env:)?[A-Z][A-Z\d_]*)=(${VALUE})`, 'g');
/** Variables whose value says how a command ran. Any other may hold a credential, whatever its name. */
const HARMLESS_VARIABLE =
  /^(?:CI|TZ|TERM|DEBUG|PORT|LANG|LC_\w+|\w*_ENV|\w*PATH|\w*_COLOR|\w*FLAGS|NODE_OPTIONS|RUST_(?:LOG|BACKTRACE)|GO(?:OS|ARCH)|CGO_ENABLED|DJANGO_SETTINGS_MODULE|TESTS?|SPEC|FILES?|PKG)$/;
/** Variables that a shell or a desktop sets, whose names only sound secret. */
const SESSION_VARIABLE =
  /^(?:(?:OLD)?PWD|SSH_AUTH_SOCK|(?:XDG|DBUS|DESKTOP|TERM)_SESSION\w*|SESSION_MANAGER)$/;
const SHORTEST_SECRET_VARIABLE = 6;

const SECRET_NAME = new RegExp(SECRET_WORD);
const TOKEN_START = new RegExp(`^(?:[Bb]earer |[Bb]asic |[sr]k_|${TOKEN_FORMS})`);

/** Whether a header, field or variable of this name holds a credential. An idempotency key is none. */
export function isSecretName(name: string): boolean {
  const words = name.replace(/([a-z])([A-Z])/g, '$1_$2').toLowerCase();
  return !words.includes('idempoten') && SECRET_NAME.test(words);
}

/** Whether a value starts like a token of a known issuer or scheme. */
export function isKnownToken(value: string): boolean {
  return TOKEN_START.test(value);
}

/** A long run of letters and digits under an innocent name is more likely a token than not. */
export function looksLikeToken(value: string): boolean {
  const isRandom = /^[\w+/=.~-]{24,}$/.test(value) && /\d/.test(value) && /[a-z]/i.test(value);
  return isRandom || isKnownToken(value);
}

/** Hides what looks like a credential in any text. For values that are known, use a redactor too. */
export function maskSecrets(text: string): string {
  return Object.values(PLACES).reduce((rest, place) => rest.replace(place, `$<before>${HIDDEN}`), text);
}

/** `maskSecrets` for a command line, which also hides the variables that it sets. */
export function maskCommand(line: string): string {
  return maskSecrets(line).replace(ASSIGNMENT, (assignment, name: string, value: string) => {
    const isHarmless = HARMLESS_VARIABLE.test(name) || /^(?:\d|true|false)$/.test(value);
    return isHarmless ? assignment : `${name}=${HIDDEN}`;
  });
}

/** The variables that hold a credential, going by their names and their values. */
export function secretsOfEnvironment(env: Record<string, string | undefined>): Secret[] {
  return Object.entries(env).flatMap(([name, value = '']) => {
    if (value.length < SHORTEST_SECRET_VARIABLE || SESSION_VARIABLE.test(name)) return [];
    const hasLogin = value.search(PLACES.urlLogin) >= 0;
    return isSecretName(name) || isKnownToken(value) || hasLogin ? [{ name, value }] : [];
  });
}
