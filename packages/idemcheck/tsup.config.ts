import { packageBuild } from '../../tsup.base.js';

export default packageBuild({
  index: 'src/index.ts',
  bin: 'src/bin.ts',
  // `idemcheck demo` runs the examples themselves, so they travel in the package.
  'unsafe-server': '../../examples/idemcheck/unsafe-server.js',
  'safe-server': '../../examples/idemcheck/safe-server.js',
});
