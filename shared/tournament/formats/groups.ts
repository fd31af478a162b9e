import { range } from '../../collections';
import type { Draw, Slot, Table } from '../plan';
import { dealInSnake } from './dealing';
import { type Format, type FormatOptions, tieMeaning } from './format';
import { joinStages, knockoutStages } from './knockout';
import { objectionToDuels } from './seats';
import { lineOfQualifiers, type Qualifier } from './qualifiers';
import { roundRobinStages } from './round-robin';

export const usualGroup = { heatSize: 4, advance: 2 } as const;

/** Puts the qualifiers, listed place by place, into the knockout's opening line. */
type LineUp = (qualifiers: readonly Qualifier[]) => Slot[];

export const groups = groupsWith(lineOfQualifiers);

export function groupsWith(lineUp: LineUp): Format {
  return {
    id: 'groups',
    name: 'Groups and knockout',
    summary: 'A round robin in each group. The best of each group advance to a knockout.',
    bestOfMeaning: tieMeaning,
    choices: ['heatSize', 'advance', 'thirdPlace'],

    objection(game, entryCount, options) {
      const { size, advance } = shapeOf(options);
      const unsuited = objectionToDuels(game);
      if (unsuited) return unsuited;
      if (advance > size) return `A group of ${size} is too small for ${advance} to advance.`;
      if (advance * groupCount(entryCount, size) < 2)
        return 'These entries make one group, so at least 2 must advance to have a final.';
      return null;
    },

    draw: (_game, entrants, options, mostTies) =>
      drawGroups(
        dealInSnake(entrants, groupCount(entrants.length, shapeOf(options).size)),
        options,
        lineUp,
        mostTies,
      ),

    admit({ tables, options }, latecomer) {
      const members = tables.map(({ entrants }) => entrants);
      const smallest = members.reduce((best, group) =>
        group.length <= best.length ? group : best,
      );
      return drawGroups(
        members.map((group) => (group === smallest ? [...group, latecomer] : group)),
        options,
        lineUp,
      );
    },
  };
}

function shapeOf({ heatSize = usualGroup.heatSize, advance = usualGroup.advance }: FormatOptions) {
  return { size: heatSize, advance };
}

/** No group is left with a single entrant, even if that makes one too large. */
function groupCount(entryCount: number, size: number): number {
  return Math.min(Math.ceil(entryCount / size), Math.floor(entryCount / 2));
}

function drawGroups(
  members: readonly (readonly number[])[],
  options: FormatOptions,
  lineUp: LineUp,
  mostTies?: number,
): Draw {
  const { advance } = shapeOf(options);
  const tables = members.map((entrants, index): Table => ({
    id: `group-${letters(index).toLowerCase()}`,
    name: `Group ${letters(index)}`,
    system: 'round-robin',
    entrants,
    advance: Math.min(advance, entrants.length),
  }));
  const qualifiers = range(advance).flatMap((index) =>
    tables
      .filter((table) => index < table.advance)
      .map(({ id }): Qualifier => ({ kind: 'standing', table: id, place: index + 1 })),
  );
  const knockout = knockoutStages(lineUp(qualifiers), options);
  return { ...joinStages([...roundRobinStages(tables, options, mostTies), ...knockout]), tables };
}

/** A, B … Z, AA, AB … */
function letters(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : letters(Math.floor(index / 26) - 1) + last;
}
