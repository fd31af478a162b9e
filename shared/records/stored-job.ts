import type { z } from 'zod';
import { jobKeySchema } from './jobs';

/** Names a tournament, a comparison or a grading. */
export const [storedJobSchema] = jobKeySchema.options;

export type StoredJob = z.infer<typeof storedJobSchema>;
