// What both example servers share: a table of orders, and the HTTP around a handler.
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';

const orders = [];

/** Takes as long as a database or a payment provider might. */
export async function insertOrder(body) {
  const { item, amount } = JSON.parse(body);
  await sleep(30);
  const order = { order_id: `ord_${1001 + orders.length}`, item, amount, created_at: new Date() };
  orders.push(order);
  return order;
}

/** The answer for a key that has been seen before. */
export function replay(stored, body) {
  return stored.body === body
    ? [201, stored.order]
    : [422, { error: 'This key was used with another body.' }];
}

/** Serves `POST /orders` with `createOrder(key, body)`, and the true number of orders at `GET /stats`. */
export function serve(defaultPort, createOrder) {
  async function route(request) {
    if (request.method === 'GET' && request.url === '/stats') return [200, { count: orders.length }];
    if (request.method !== 'POST' || request.url !== '/orders') return [404, { error: 'Not found.' }];
    const key = request.headers['idempotency-key'];
    return key ? createOrder(key, await text(request)) : [400, { error: 'Send an Idempotency-Key header.' }];
  }

  const server = createServer(async (request, response) => {
    const [status, answer] = await route(request).catch((error) => [400, { error: error.message }]);
    response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(answer));
  });
  const { port } = parseArgs({ options: { port: { type: 'string', default: String(defaultPort) } } }).values;
  server.listen(Number(port), '127.0.0.1', () => {
    console.log(`listening on http://127.0.0.1:${server.address().port}`);
  });
}
