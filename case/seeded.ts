export type Picker = <T>(items: readonly T[]) => T | undefined;

/** Park and Miller's generator, for random play that can be repeated. Never for a draw. */
export function seededPicker(first: number): Picker {
  let seed = first;
  const step = (): number => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  // A small seed's first value is small too.
  step();
  return (items) => items[Math.floor(step() * items.length)];
}
