import type { Options } from 'tsup';

/** Build settings of every package. `typed` names the entries that users import. */
export function packageBuild(entry: Record<string, string>, typed: string[] = ['index']): Options {
  const typedEntries = Object.entries(entry).filter(([name]) => typed.includes(name));
  return {
    entry,
    format: 'esm',
    target: 'node20',
    // Dynamic imports become chunks, so a command's code loads only when it runs.
    splitting: true,
    clean: true,
    removeNodeProtocol: false,
    dts: process.env.SKEPTICS_SKIP_TYPES
      ? false
      : { entry: Object.fromEntries(typedEntries), compilerOptions: { ignoreDeprecations: '6.0' } },
  };
}
