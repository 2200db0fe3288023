import type { Progress } from '../store/database.ts';

/** Prints a line for each tenth of a step, which reads as well in a log as on a terminal. */
export function printProgress(): Progress {
  let last = '';
  return (step, share) => {
    const line = `${step}: ${Math.floor(share * 10) * 10}%`;
    if (line !== last) console.log(line);
    last = line;
  };
}
