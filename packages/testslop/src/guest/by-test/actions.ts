// What a user could still do on the page when a test has ended.
import type { Action, SteeringGoal } from '../../protocol/by-test.js';
import { quote } from '../../values/print.js';
import type { Root } from './mocks.js';
import { ownTextOf, type PageElement } from './page.js';
import { hasMethods, holdsCredential, isObject, type Loose } from './snapshot.js';

/** What the test file can import of Testing Library. */
export interface TestingLibrary {
  fireEvent?: Record<string, (element: PageElement, details?: object) => unknown>;
  cleanup?: () => void;
}

/** The part of a wrapper of Vue Test Utils that is used here. */
interface Wrapper {
  element: PageElement;
  findAll(selector: string): Wrapper[] | { wrappers: Wrapper[] };
  trigger(event: string, details?: object): Promise<void>;
  setValue(value: string): Promise<void>;
  unmount?(): void;
  destroy?(): void;
}

type Constants = Pick<SteeringGoal, 'keys' | 'numbers'>;

/** The queries of Testing Library, and what each reads of an element. */
const QUERIES: [string, (element: PageElement) => string | null][] = [
  ['getByTestId', (element) => element.getAttribute('data-testid')],
  ['getByLabelText', (element) => element.getAttribute('aria-label')],
  ['getByPlaceholderText', (element) => element.getAttribute('placeholder')],
  ['getByTitle', (element) => element.getAttribute('title')],
  ['getByText', ownTextOf],
];
const TEXT_FIELDS = ['input:not([type=checkbox]):not([type=radio]):not([type=file])', 'textarea'];
const TOGGLES = ['[type=checkbox]', '[type=radio]', '[role=tab]', '[role=option]', '[role=menuitem]'];
const TARGETS: Record<string, string[]> = {
  click: ['button', '[role=button]', ...TOGGLES, 'a', 'li', 'th'],
  input: TEXT_FIELDS,
  change: ['select'],
  submit: ['form'],
  keyDown: [...TEXT_FIELDS, '[tabindex]', 'body'],
  keyUp: [...TEXT_FIELDS, '[tabindex]', 'body'],
  keyPress: [...TEXT_FIELDS, '[tabindex]'],
  mouseDown: ['body', 'button'],
};
const USUAL_TARGETS = [...TEXT_FIELDS, 'button'];
const MOST_ELEMENTS = 8;
const MOST_WORDS = 2;

/** The page of one trial, as far as the test file has the means to act on it. */
export class Stage {
  private readonly wrapper: Root | undefined;
  /** For each query, what it reads of every element. */
  private readonly readings = new Map<string, (string | null)[]>();

  constructor(
    private readonly root: PageElement | undefined,
    private readonly library: TestingLibrary,
    roots: Root[],
  ) {
    this.wrapper = roots.find(
      ({ value, holds }) => holds !== 'mocks' && isObject(value) && hasMethods(value, 'findAll', 'trigger'),
    );
  }

  /** For each event that the changed file handles. */
  actionsFor(goals: SteeringGoal[]): Action[] {
    const words = {
      keys: goals.flatMap((goal) => goal.keys),
      numbers: goals.flatMap((goal) => goal.numbers),
    };
    const events = new Set(goals.flatMap((goal) => goal.events));
    const leaving = events.delete('unmount') ? this.leaving() : [];
    const actions = [...events].flatMap((event) =>
      (TARGETS[event] ?? USUAL_TARGETS).flatMap((selector) =>
        this.elements(selector)
          .slice(0, MOST_ELEMENTS)
          .flatMap((element, index) => this.actionsOn(element, { event, selector, index }, words)),
      ),
    );
    return [...leaving, ...actions];
  }

  async perform({ event, text, pressed, selector, index }: Action): Promise<void> {
    if (event === 'unmount') return this.unmount();
    const isTyping = event === 'input' || event === 'change';
    const details = isTyping ? { target: { value: text } } : pressed;
    if (!this.wrapper) {
      await this.library.fireEvent?.[event]?.(this.elements(selector)[index] as PageElement, details);
      return;
    }
    const target = this.wrappers(selector)[index] as Wrapper;
    await (isTyping ? target.setValue(text ?? '') : target.trigger(event.toLowerCase(), details));
  }

  private leaving(): Action[] {
    if (!this.wrapper && !this.library.cleanup) return [];
    const wrapper = this.wrapper?.expression ?? null;
    return [
      {
        event: 'unmount',
        selector: 'body',
        index: 0,
        query: null,
        wrapper,
        isFirstVersion: this.isFirstVersion(),
      },
    ];
  }

  private unmount(): void {
    const wrapper = this.wrapper?.value as Wrapper | undefined;
    if (!wrapper) this.library.cleanup?.();
    else if (this.isFirstVersion()) wrapper.destroy?.();
    else wrapper.unmount?.();
  }

  private isFirstVersion(): boolean {
    return this.wrapper !== undefined && hasMethods(this.wrapper.value as Loose, 'destroy');
  }

  private actionsOn(
    element: PageElement,
    place: Pick<Action, 'event' | 'selector' | 'index'>,
    words: Constants,
  ): Action[] {
    if (element.getAttribute('disabled') !== null) return [];
    const wrapper = this.wrapper?.expression ?? null;
    const query = wrapper === null ? this.queryOf(element) : null;
    const action = { ...place, query, wrapper, isFirstVersion: this.isFirstVersion() };
    if (!place.event.startsWith('key'))
      return textsFor(place.event, element, words).map((text) => ({ ...action, text }));
    const keys = new Map(words.keys.map((pressed) => [pressed.key, pressed]));
    return [...keys.values()].map((pressed) => ({ ...action, pressed }));
  }

  private queryOf(element: PageElement): string | null {
    for (const [query, read] of QUERIES) {
      const text = read(element);
      if (!text || holdsCredential(text)) continue;
      const all = this.readings.get(query) ?? this.elements('*').map(read);
      this.readings.set(query, all);
      if (all.indexOf(text) === all.lastIndexOf(text)) return `${query}(${quote(text)})`;
    }
    return null;
  }

  private elements(selector: string): PageElement[] {
    if (this.wrapper) return this.wrappers(selector).map(({ element }) => element);
    return this.root && this.library.fireEvent ? Array.from(this.root.querySelectorAll(selector)) : [];
  }

  private wrappers(selector: string): Wrapper[] {
    const found = (this.wrapper?.value as Wrapper).findAll(selector);
    return 'wrappers' in found ? found.wrappers : found;
  }
}

function textsFor(event: string, element: PageElement, { numbers }: Constants): (string | undefined)[] {
  if (event === 'change') {
    const options = Array.from(element.querySelectorAll('option'), ({ value }) => String(value));
    return options.filter((value) => value !== element.value).slice(0, MOST_WORDS);
  }
  if (event !== 'input') return [undefined];
  const isNumeric = /^(number|range)$/.test(element.getAttribute('type') ?? '');
  const texts = isNumeric ? [...numbers.slice(0, MOST_WORDS), 7].map(String) : [' Ab ', ' '];
  return [...new Set([...texts, ''])].filter((text) => text !== element.value);
}
