// An unused `mockResolvedValueOnce` would answer a call of the next trial, and jest has no way to take one back.

type Implementation = (...args: unknown[]) => unknown;

/** The part of a mock of jest or vitest that is used here. */
export type QueueingMock = Implementation & {
  mock: { calls: unknown[]; results?: unknown[] };
  mockImplementationOnce: (implementation: Implementation) => unknown;
};

interface Answer {
  mock: QueueingMock;
  /** A reset gives the mock a new list of calls, and empties its queue. */
  calls: unknown[];
}

export class QueuedAnswers {
  private readonly watched = new WeakSet<QueueingMock>();
  private readonly waiting = new Set<Answer>();
  private isDraining = false;

  /** Every method that ends in `Once` goes through the one that is replaced here. */
  watch(mock: QueueingMock): void {
    if (this.watched.has(mock)) return;
    this.watched.add(mock);
    const enqueue = mock.mockImplementationOnce;
    const use = (answer: Answer): boolean => this.waiting.delete(answer) && this.isDraining;
    Reflect.set(mock, 'mockImplementationOnce', (implementation: Implementation) => {
      const answer = { mock, calls: mock.mock.calls };
      this.waiting.add(answer);
      return enqueue.call(mock, function (this: unknown, ...args) {
        if (use(answer)) return undefined;
        return new.target
          ? (Reflect.construct(implementation, args) as unknown)
          : implementation.apply(this, args);
      });
    });
  }

  /** Uses up the answers that still wait, with calls that do nothing and leave no record. */
  drain(): void {
    this.isDraining = true;
    for (const { mock, calls } of [...this.waiting]) {
      if (mock.mock.calls !== calls) continue;
      try {
        void Promise.resolve(mock()).catch(() => {});
      } catch {
        // An answer from before the mock was watched came first, and it throws.
      }
      calls.pop();
      mock.mock.results?.pop();
    }
    this.waiting.clear();
    this.isDraining = false;
  }
}
