export type Range = readonly [low: number, high: number];

/** Maps `from` onto `to` in a straight line. */
export function scale(from: Range, to: Range): (value: number) => number {
  return (value) => to[0] + ((value - from[0]) * (to[1] - to[0])) / (from[1] - from[0] || 1);
}

export const clamp = (value: number, [low, high]: Range): number => Math.min(high, Math.max(low, value));

/** At most `count` + 1 round values within the range, a step of 1, 2 or 5 times a power of ten apart. */
export function ticks([low, high]: Range, count: number): number[] {
  if (high <= low) return [low];
  const least = (high - low) / count;
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, index) =>
    Number(((first + index) * step).toPrecision(12)),
  );
}
