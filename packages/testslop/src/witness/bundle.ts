// The one module that loads esbuild.
import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, extname, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Loader, type OnResolveResult, type Plugin } from 'esbuild';

const RESOLVING = 'resolving';

/**
 * One CommonJS script with a module and the project's files that it imports. Installed packages stay outside.
 * Evaluating it again gives a new instance of all of them in about a millisecond.
 */
export class Bundler {
  private readonly resolved = new Map<string, OnResolveResult>();

  /** `texts` replaces files that may be in an edited state on disk. */
  constructor(
    private readonly entry: string,
    private readonly texts: Map<string, string>,
  ) {}

  async bundle(text: string, isStrict: boolean): Promise<string> {
    const { outputFiles } = await build({
      ...{ entryPoints: [this.entry], bundle: true, write: false, logLevel: 'silent' },
      ...{ platform: 'node', format: 'cjs', target: `node${process.versions.node}`, jsx: 'automatic' },
      // Bundling renames things, and a class's name can be seen. Side effects must stay too.
      ...{ keepNames: true, ignoreAnnotations: true, treeShaking: false },
      // Without this, esbuild would also pick builds that only bundlers can load.
      conditions: [],
      banner: { js: isStrict ? '"use strict";' : '' },
      plugins: [this.plugin(text)],
    });
    return outputFiles[0]?.text ?? '';
  }

  private plugin(entryText: string): Plugin {
    return {
      name: 'testslop',
      setup: (builder) => {
        builder.onResolve({ filter: /^[^.]/ }, async ({ path, kind, resolveDir, importer, pluginData }) => {
          if (pluginData === RESOLVING || kind === 'entry-point' || isBuiltin(path)) return undefined;
          const key = `${kind}:${resolveDir}:${path}`;
          if (!this.resolved.has(key)) {
            const found = await builder.resolve(path, { kind, resolveDir, importer, pluginData: RESOLVING });
            const external = found.errors.length > 0 || found.path.split(sep).includes('node_modules');
            this.resolved.set(key, { path: found.path || path, external });
          }
          return this.resolved.get(key);
        });
        builder.onLoad({ filter: /\.[cm]?[jt]sx?$/ }, ({ path }) => {
          const text = path === this.entry ? entryText : (this.texts.get(path) ?? readFileSync(path, 'utf8'));
          return { contents: withOwnLocation(text, path), loader: loaderOf(path) };
        });
      },
    };
  }
}

/** In a bundle, every file would otherwise think that it is the entry. */
function withOwnLocation(text: string, path: string): string {
  const values: Record<string, string> = {
    url: pathToFileURL(path).href,
    dirname: dirname(path),
    filename: path,
  };
  const located = text.replace(/\bimport\.meta\.(url|dirname|filename)\b/g, (_, name: string) =>
    JSON.stringify(values[name]),
  );
  if (/\b(const|let|var) +\{? *__(dir|file)name\b/.test(text)) return located;
  return located.replace(/(?<![.\w$'"`])__(dirname|filename)\b(?!['"`])/g, (_, name: string) =>
    JSON.stringify(values[name]),
  );
}

function loaderOf(path: string): Loader {
  const extension = extname(path).toLowerCase();
  return extension === '.tsx' ? 'tsx' : extension.endsWith('ts') ? 'ts' : 'jsx';
}
