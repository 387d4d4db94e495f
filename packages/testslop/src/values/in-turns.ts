/** The lists take turns, so that none uses up the trials. Each later list starts a little later. */
export function inTurns<Item>(lists: Item[][]): Item[] {
  const ranked = lists.flatMap((items, place) =>
    items.map((item, turn) => ({ item, rank: turn + place / 3 })),
  );
  return ranked.sort((a, b) => a.rank - b.rank).map(({ item }) => item);
}
