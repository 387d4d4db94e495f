/** A name from the user's code may be one that every object inherits, such as `constructor`. */
export function listUnder<Item>(name: string, lists: Record<string, Item[]>): Item[] {
  return Object.hasOwn(lists, name) ? (lists[name] ?? []) : [];
}
