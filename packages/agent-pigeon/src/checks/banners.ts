/** A line in which a task runner announces the command that it is about to run. */
export interface Banner {
  /** Null for bun and yarn, which do not name the script. */
  task: string | null;
  command: string;
  /** The folder of the script's package, which pnpm prints. */
  directory: string | null;
}

const BANNER = new RegExp(
  [
    String.raw`^> nx run [^\s:]+:(?<nxTask>[\w.-]+).*\n+> (?<nxCommand>.+)`,
    String.raw`^> (?:\S*@\S* )?(?<script>[\w:.-]+)(?: (?<directory>\S.*))?\n> (?<scriptCommand>.+)`,
    String.raw`^(?:\[(?<miseTask>[\w:.-]+)\] \$|task: \[(?<goTask>[\w:.-]+)\]|\$) (?<command>.+)`,
    // What a short tail leaves of a script's banner.
    String.raw`^> (?<cutCommand>[a-z][\w-]*(?: .*)?)(?=\n\n|\n?(?![^]))`,
  ].join('|'),
  'gm',
);
const MAX_BANNERS = 30;

export function bannersIn(output: string): Banner[] {
  const banners: Banner[] = [];
  for (const { groups = {} } of output.matchAll(BANNER)) {
    banners.push({
      task: groups.nxTask ?? groups.script ?? groups.miseTask ?? groups.goTask ?? null,
      command: groups.nxCommand ?? groups.scriptCommand ?? groups.command ?? groups.cutCommand ?? '',
      directory: groups.directory ?? null,
    });
    if (banners.length === MAX_BANNERS) break;
  }
  return banners;
}

/** Whether a script does nothing but print, like `echo "No tests yet" && exit 0`. */
export function isPlaceholder({ command }: Banner): boolean {
  return /^(?:echo [^&|;$`]*(?:(?:&&|;) *exit 0)?|exit 0|true)$/.test(command.trim());
}

export function withoutBanners(output: string): string {
  return output.replace(BANNER, '');
}
