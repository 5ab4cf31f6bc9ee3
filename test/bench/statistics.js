export const percentile = (times, share) => times.toSorted((a, b) => a - b)[Math.floor(share * times.length)];
export const median = (times) => percentile(times, 0.5);
export const rounded = (value) => Number(value.toFixed(2));
