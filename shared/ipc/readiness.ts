import { type Finding, occasionSchema } from '../records/readiness';
import { takes } from './operation';

export const readinessOperations = {
  /** Takes a second or more, as it measures the processor. */
  checkReadiness: takes(occasionSchema).gives<Finding[]>(),
};
