const SHORTEST = 8;
/** The first characters of a version 7 UUID are a clock, which parallel sessions share. */
const STARTS_WITH_TIME = /^[\da-f]{8}-[\da-f]{4}-7/i;

/** The ids that a user's abbreviation stands for: an id in full, or else all that start or end with it. */
export function idsMatching<Entry extends { id: string }>(entries: Entry[], typed: string): Entry[] {
  const wanted = typed.trim().toLowerCase();
  const exact = entries.filter(({ id }) => id.toLowerCase() === wanted);
  return exact.length > 0 ? exact : entries.filter(({ id }) => abbreviates(wanted, id.toLowerCase()));
}

/** Returns a function from an id to the shortest form, of eight characters or more, that fits no other of `ids`. */
export function shortener(ids: string[]): (id: string) => string {
  const byEnds = new Map<string, Set<string>>();
  for (const id of ids.map((each) => each.toLowerCase())) {
    for (const end of [id.slice(0, SHORTEST), id.slice(-SHORTEST)])
      byEnds.set(end, (byEnds.get(end) ?? new Set()).add(id));
  }
  return (id) => {
    for (let length = SHORTEST; length < id.length; length++) {
      const short = STARTS_WITH_TIME.test(id) ? id.slice(-length) : id.slice(0, length);
      const lower = short.toLowerCase();
      const near = [lower.slice(0, SHORTEST), lower.slice(-SHORTEST)].flatMap((end) => [
        ...(byEnds.get(end) ?? []),
      ]);
      // A leading dash would read as an option.
      if (
        !/^-|-$/.test(short) &&
        near.every((other) => other === id.toLowerCase() || !abbreviates(lower, other))
      )
        return short;
    }
    return id;
  };
}

function abbreviates(short: string, id: string): boolean {
  return id.startsWith(short) || id.endsWith(short);
}
