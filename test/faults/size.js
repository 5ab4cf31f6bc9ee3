// `npm test` makes a short run of each kind of fault. `npm run faults` makes the full one.
const FULL = { players: 200, kills: 20, badRequests: 100_000, mangledCases: 3000, phrases: 20_000 };
const SHORT = { players: 12, kills: 2, badRequests: 2500, mangledCases: 150, phrases: 600 };

export const SIZE = process.env.FAULTS === "full" ? FULL : SHORT;
export const SEED = Number(process.env.SEED ?? 1);
