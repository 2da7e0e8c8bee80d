/** Where `isBelow` turns from true to false, between `low` and `high`. Neither end is tried. */
export function bisect(low: number, high: number, isBelow: (x: number) => boolean): number {
  for (let step = 0; step < 64; step++) {
    const middle = (low + high) / 2;
    if (isBelow(middle)) low = middle;
    else high = middle;
  }
  return (low + high) / 2;
}
