// Writes the actions that a trial adds at the end of a test, and puts them into words.
import type { Action, Key } from '../../protocol/by-test.js';
import { quote } from '../../values/print.js';
import { declares, type TestFile } from './test-file.js';

export function actionSource(action: Action, file: TestFile): string {
  const { event, text, pressed, selector, index, wrapper, isFirstVersion } = action;
  if (event === 'unmount')
    return wrapper === null ? 'cleanup();' : `${wrapper}.${isFirstVersion ? 'destroy' : 'unmount'}();`;
  const isTyping = event === 'input' || event === 'change';
  const key = pressed ? `, ${keySource(pressed)}` : '';
  if (wrapper !== null) {
    const item = isFirstVersion ? `.at(${index})` : `[${index}]`;
    const target = index === 0 ? `find(${quote(selector)})` : `findAll(${quote(selector)})${item}`;
    const call = isTyping ? `setValue(${quote(text ?? '')})` : `trigger('${event.toLowerCase()}'${key})`;
    return `await ${wrapper}.${target}.${call};`;
  }
  const details = isTyping ? `, { target: { value: ${quote(text ?? '')} } }` : key;
  // Only for React does `fireEvent` update the page before it returns.
  const isAwaited = /\bawait fireEvent\b|\.(vue|svelte)['"]/.test(file.syntax.text);
  return `${isAwaited ? 'await ' : ''}fireEvent.${event}(${elementSource(action, file)}${details});`;
}

export function describeAction({ event, text, pressed, query, selector }: Action): string {
  const element = query?.replace(/^\w+\(|\)$/g, '') ?? `the ${/\w+(?=\]$|:|$)/.exec(selector)?.[0]}`;
  if (event === 'unmount') return 'an unmount';
  if (pressed) return `the key ${pressed.key === ' ' ? 'Space' : pressed.key}`;
  return text === undefined ? `a ${event} on ${element}` : `${quote(text)} in ${element}`;
}

function keySource({ key, keyCode }: Key): string {
  return keyCode === undefined ? `{ key: ${quote(key)} }` : `{ key: ${quote(key)}, keyCode: ${keyCode} }`;
}

function elementSource({ selector, index, query }: Action, file: TestFile): string {
  if (selector === 'body') return 'document.body';
  if (query !== null && declares(file, 'screen')) return `screen.${query}`;
  return `document.querySelectorAll(${quote(selector)})[${index}]`;
}
