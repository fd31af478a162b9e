import { z } from 'zod';
import { limits } from '../limits';
import { maxSwissRounds } from './formats/swiss';

export const formatOptionsSchema = z.object({
  bestOf: z.int().min(1).max(limits.bestOf),
  heatSize: z.int().min(2).max(limits.tournamentEntries).optional(),
  advance: z.int().min(1).max(limits.tournamentEntries).optional(),
  thirdPlace: z.boolean().optional(),
  swissRounds: z.int().min(1).max(maxSwissRounds).optional(),
  spreadSeeds: z.boolean().optional(),
});
