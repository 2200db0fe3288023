import { z } from 'zod';

export const noteSchema = z.object({ id: z.string(), owner: z.string(), secret: z.boolean(), text: z.string() });

export type Note = z.infer<typeof noteSchema>;
