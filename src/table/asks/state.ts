import { z } from 'zod';
import { offerFields } from '../../core/offers.ts';

/**
 * One character's part in an ask. Each is an offer that stands alone, so that undoing one answer, or retiring
 * one character, leaves the others as they are.
 */
export const callSchema = z.object({
  ...offerFields,
  /** The number of the action that asked. */
  ask: z.int(),
  /** The GM who asked. */
  owner: z.string(),
  what: z.string(),
  target: z.string().optional(),
  vs: z.string().optional(),
  note: z.string().optional(),
  outcome: z.string().optional(),
  /** The action that answered, and each that has since changed its result. */
  actions: z.array(z.int()).optional(),
  /** The ask finished while their player was away. They can still answer, but it does not wait for them again. */
  excused: z.boolean().optional(),
});

export type Call = z.infer<typeof callSchema>;
