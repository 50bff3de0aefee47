import { z } from 'zod';

export const callSchema = z.object({
  id: z.string().max(100),
  args: z.record(z.string(), z.unknown()).optional(),
});
