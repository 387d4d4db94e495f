// The same handler under a lock per key, so that a duplicate waits and then gets the stored order.
// The lock lives in this process. Several instances would need a unique index or a shared lock.
import { insertOrder, replay, serve } from './shop.js';

const storedByKey = new Map();
const lastInLine = new Map();

function withLock(key, work) {
  const turn = (lastInLine.get(key) ?? Promise.resolve()).then(work, work);
  lastInLine.set(key, turn);
  return turn;
}

serve(3002, (key, body) =>
  withLock(key, async () => {
    if (storedByKey.has(key)) return replay(storedByKey.get(key), body);

    const order = await insertOrder(body);
    storedByKey.set(key, { body, order });
    return [201, order];
  }),
);
