import base from '../../jest.base.js';

// These install from the registry and take minutes, so `npm test` leaves them to `npm run test:install`.
export default { ...base, testMatch: ['<rootDir>/*.test.ts'], testTimeout: 600_000 };
