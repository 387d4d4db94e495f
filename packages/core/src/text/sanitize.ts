/* eslint-disable no-control-regex -- control characters are this file's subject */

const STRING_SEQUENCE =
  /(?:\x1b[\]PX^_]|[\x90\x98\x9d-\x9f])[^\x07\x1b\x90\x98\x9c-\x9f\n]*(?:\x07|\x1b\\|\x9c)/g;
const CONTROL_SEQUENCE = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b[ -/]*[0-~]/g;
const LINE_BREAK = /\r\n?|[\x85\u2028\u2029]/g;
// Bidirectional overrides reorder what the reader sees; U+FFFE and U+FFFF are illegal in XML.
const INVISIBLE = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufffe\uffff]/g;
const LONE_SURROGATE = /\p{Surrogate}/gu;

/** Removes terminal sequences and control characters. Tabs stay, and every kind of line break becomes `\n`. */
export function stripControl(text: string): string {
  return text
    .replace(STRING_SEQUENCE, '')
    .replace(CONTROL_SEQUENCE, '')
    .replace(LINE_BREAK, '\n')
    .replace(INVISIBLE, '')
    .replace(LONE_SURROGATE, '\ufffd');
}

/** `stripControl`, with tabs and line breaks turned into spaces. */
export function oneLine(text: string): string {
  return stripControl(text).replace(/[\t\n]+/g, ' ');
}

/** GitHub obeys `##[`, Azure `##vso[` and TeamCity `##teamcity[` anywhere in a line. This matches the first `#`. */
export const RUNNER_MARKER = /#(?=#(?:vso|teamcity)?\[)/gi;

/** Breaks up what a CI runner would obey. GitHub also takes `::` at the start of a line, after any indent. */
export function defuseRunnerCommands(page: string): string {
  return page.replace(/^((?:[^\S\n]|\x1b\[\d+m)*):(?=:)/gm, '$1\\:').replace(RUNNER_MARKER, '# ');
}

/** Escapes text for XML or HTML, in an element or a quoted attribute. */
export function escapeMarkup(text: string): string {
  return stripControl(text).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}
