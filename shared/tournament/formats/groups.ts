import { itemAt, range } from '../../collections';
import type { Draw, Slot, Table } from '../plan';
import { dealInSnake } from './dealing';
import { type Format, type FormatOptions, tieMeaning } from './format';
import { joinStages, knockoutStages, seededLine } from './knockout';
import { objectionToPlayingAlone } from './leaderboard';
import { roundRobinStages } from './round-robin';

export const usualGroup = { heatSize: 4, advance: 2 } as const;

export const groups: Format = {
  id: 'groups',
  name: 'Groups and knockout',
  summary: 'A round robin in each group. The best of each group advance to a knockout.',
  bestOfMeaning: tieMeaning,
  choices: ['heatSize', 'advance', 'thirdPlace'],

  objection(game, entryCount, options) {
    const { size, advance } = shapeOf(options);
    if (advance > size) return `A group of ${size} is too small for ${advance} to advance.`;
    if (advance * groupCount(entryCount, size) < 2)
      return 'These entries make one group, so at least 2 must advance to have a final.';
    return objectionToPlayingAlone(game);
  },

  draw: (_game, entrants, options, mostTies) =>
    drawGroups(
      dealInSnake(entrants, groupCount(entrants.length, shapeOf(options).size)),
      options,
      mostTies,
    ),

  admit({ tables, options }, latecomer) {
    const members = tables.map(({ entrants }) => entrants);
    const smallest = members.reduce((best, group) => (group.length <= best.length ? group : best));
    return drawGroups(
      members.map((group) => (group === smallest ? [...group, latecomer] : group)),
      options,
    );
  },
};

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
      .map(({ id }): Slot => ({ kind: 'standing', table: id, place: index + 1 })),
  );
  const knockout = knockoutStages(partGroupMates(seededLine(qualifiers)), options);
  return { ...joinStages([...roundRobinStages(tables, options, mostTies), ...knockout]), tables };
}

/** A, B … Z, AA, AB … */
function letters(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : letters(Math.floor(index / 26) - 1) + last;
}

/** Where two from one group would meet again at once, the lower changes places with another. */
function partGroupMates(seeded: readonly Slot[]): Slot[] {
  const line = [...seeded];
  const groupAt = (position: number) => {
    const slot = itemAt(line, position);
    return slot.kind === 'standing' ? slot.table : null;
  };
  const lowerSeeds = range(line.length / 2)
    .map((tie) => 2 * tie + 1)
    .filter((position) => groupAt(position) !== null);
  for (const position of lowerSeeds) {
    const group = groupAt(position);
    if (groupAt(position - 1) !== group) continue;
    const other = lowerSeeds.find((at) => groupAt(at) !== group && groupAt(at - 1) !== group);
    if (other !== undefined)
      [line[position], line[other]] = [itemAt(line, other), itemAt(line, position)];
  }
  return line;
}
