version: 1

defaults:
  headers:
    Authorization: Bearer ${SHOP_TOKEN:-example-token}
  body:
    item: book
    amount: 100
  observe-path: $.count

endpoints:
  - name: unsafe
    url: http://127.0.0.1:${UNSAFE_PORT:-3001}/orders
    observe-url: http://127.0.0.1:${UNSAFE_PORT:-3001}/stats

  - name: safe
    url: http://127.0.0.1:${SAFE_PORT:-3002}/orders
    observe-url: http://127.0.0.1:${SAFE_PORT:-3002}/stats
    require-key: true
