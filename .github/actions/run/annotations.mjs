/** @typedef {import('@skeptics/core').Report} Report */

/**
 * Workflow commands that put each finding on its line, and say why a run gave no answer.
 * @param {Report} report
 * @param {(text: string) => string} clean Removes control characters.
 * @returns {string[]}
 */
export function annotations({ tool, findings, reason }, clean) {
  const shown = findings.filter(({ level, location }) => level === 'failure' || location);
  return [
    ...shown.map(({ level, rule, message, location, reproduce }) =>
      workflowCommand(
        level === 'failure' ? 'error' : 'notice',
        clean(reproduce ? `${message}\nReproduce: ${reproduce}` : message),
        {
          title: clean(`${tool}: ${rule}`),
          ...(location && { file: clean(location.file), line: location.line }),
        },
      ),
    ),
    ...(reason
      ? [
          workflowCommand('error', clean(`${reason.message}\n${reason.hint}`), {
            title: `${tool}: ${reason.code}`,
          }),
        ]
      : []),
  ];
}

/**
 * @param {string} name
 * @param {string} message
 * @param {Record<string, string | number>} properties
 * @returns {string}
 */
export function workflowCommand(name, message, properties) {
  const pairs = Object.entries(properties).map(
    ([key, value]) => `${key}=${String(value).replace(/[%\r\n:,]/g, encodeURIComponent)}`,
  );
  return `::${name} ${pairs.join(',')}::${message.replace(/[%\r\n]/g, encodeURIComponent)}`;
}
