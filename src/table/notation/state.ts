import { z } from 'zod';

export const macroSchema = z.object({
  id: z.string(),
  /** The Discord user whose macro it is. */
  owner: z.string(),
  name: z.string(),
  dice: z.string(),
});

export type Macro = z.infer<typeof macroSchema>;
