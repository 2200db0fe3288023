import fc from 'fast-check';

export const STEPS = 400;

/** Holds a law for the same seeds in every run. LAW_RUNS asks for more of them. */
export async function forSeeds(law: (seed: number) => Promise<void>): Promise<void> {
  for (const seed of fc.sample(fc.noBias(fc.nat()), { seed: 7, numRuns: Number(process.env.LAW_RUNS ?? 1) }))
    await law(seed);
}
