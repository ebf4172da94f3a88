/** The page's URL options. */

const query = new URLSearchParams(location.search);

/** `clock=manual`: bots move without a pause, and nothing is animated. */
export const manualClock = query.get("clock") === "manual";

/** `save=off`: storage is neither read nor written. */
export const savingOn = query.get("save") !== "off";

/** The seed for a new game: `seed=7`, or a random one. */
export function freshSeed() {
  const asked = query.get("seed") ?? "";
  if (/^\d{1,15}$/.test(asked)) return Number(asked);
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  return (high % 2 ** 20) * 2 ** 32 + low;
}

export const motionOn = () =>
  !manualClock && !matchMedia("(prefers-reduced-motion: reduce)").matches;
