// Check, work, store: right for one request at a time, and wrong for two.
import { insertOrder, replay, serve } from './shop.js';

const storedByKey = new Map();

serve(3001, async (key, body) => {
  if (storedByKey.has(key)) return replay(storedByKey.get(key), body);

  // Every request that arrives during this await also finds no key.
  const order = await insertOrder(body);
  storedByKey.set(key, { body, order });
  return [201, order];
});
