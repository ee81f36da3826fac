// A class or an office party does not fit on a phone, so its lists are drawn shorter.

const LARGEST_TABLE = 12;

export function isCrowd(people: readonly unknown[]): boolean {
  return people.length > LARGEST_TABLE;
}

export function ownFirst<Item>(items: readonly Item[], isOwn: (item: Item) => boolean): Item[] {
  return [...items.filter(isOwn), ...items.filter((item) => !isOwn(item))];
}
