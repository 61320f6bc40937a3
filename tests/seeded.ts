/** Gives a function from a limit to the next seeded number below it. */
export function seededNumbers(seed) {
  let state = seed;
  return (below) => {
    state = (state * 48271) % 0x7fffffff;
    return state % below;
  };
}
