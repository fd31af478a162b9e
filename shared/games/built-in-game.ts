import type { MapFormat } from '../maps/map-format';
import type { Kits } from './kit';
import type { Rules } from './rules';

/** All that Ringside's own source holds of a game. */
export interface BuiltInGame {
  /** What new matches are played by. */
  readonly rules: Rules;
  /** Every version that a release has played by before these. Stored replays need them for ever. */
  readonly earlierRules: readonly Rules[];
  readonly mapFormat: MapFormat | null;
  readonly kits: Kits;
  /** Matches the source of most bots for this game, and of few others. Only ever used for a hint. */
  readonly telltale: RegExp;
}
