import { isPlayedAlone } from '../tournament/plan';
import { tieTitle } from '../tournament/titles';
import { ordinal, shortened } from '../words';
import { subtitleOf, describeOutcome, type Results, remarksOn } from './results';
import {
  cellValue,
  isFigureColumn,
  reportSheets,
  type Sheet,
  standingsSheet,
  tableSheets,
} from './sheets';
import { markdownText } from './text';

export function resultsMarkdown(results: Results): string {
  const sheets = [
    standingsSheet(results),
    ...tableSheets(results),
    ...roundSheets(results),
    ...reportSheets(results),
  ];
  const blocks = [
    `# ${markdownText(results.name)}`,
    subtitleOf(results),
    markdownText(describeOutcome(results)),
    ...sheets.flatMap(blocksOf),
  ];
  return `${blocks.join('\n\n')}\n`;
}

function roundSheets({ matches, bracket }: Results): Sheet[] {
  const isAlone = isPlayedAlone(bracket.plan);
  return [...Map.groupBy(matches, ({ state }) => state.round)].map(([round, played]) => ({
    title: isAlone ? 'Runs' : round.name,
    note: null,
    heading: [...(isAlone ? ['Name', 'Run'] : ['Tie', 'Match']), 'Map', 'Result', 'Remarks'],
    rows: played.map((match) => {
      const result = match.lines
        .toSorted((first, second) => first.rank - second.rank)
        .map(({ rank, entrant, score, status }) => {
          const showing = `${shortened(score)}${status === 'ok' ? '' : `, ${status}`}`;
          return isAlone ? `Scored ${showing}` : `${ordinal(rank)} ${entrant.name} (${showing})`;
        });
      const { state, fixture, mapName } = match;
      return [
        tieTitle(bracket, state),
        fixture.number,
        mapName,
        result.join(', '),
        remarksOn(match).join('; '),
      ];
    }),
  }));
}

function blocksOf(sheet: Sheet): string[] {
  const { title, note, heading, rows } = sheet;
  const line = (cells: readonly string[]) => `| ${cells.join(' | ')} |`;
  const table = [
    heading.map(markdownText),
    heading.map((_, column) => (isFigureColumn(sheet, column) ? '--:' : '---')),
    ...rows.map((row) => row.map((cell) => markdownText(String(cellValue(cell) ?? '')))),
  ];
  return [`## ${markdownText(title)}`, ...(note ? [note] : []), table.map(line).join('\n')];
}
