import { extname } from 'node:path/posix';
import { range } from '@shared/collections';
import { InputError } from '@shared/input-error';
import { limits } from '@shared/limits';
import { listed, quoted } from '@shared/words';
import type { BotFile } from '@main/files/bot-source';
import { decodeText } from '@main/files/decode-text';
import { runtimeOfSource } from '@main/runner/languages/registry';
import { leaguesOfTemplate, markdownOf, statementFor } from './statement';

/** What a referee's `config` folder says of its game. */
export interface Config {
  readonly title: string | undefined;
  readonly seats: { readonly min: number; readonly max: number } | undefined;
  /** The highest, which has all the rules. */
  readonly league: number | undefined;
  /** In Markdown, with no title. */
  readonly rules: string;
  /** By their paths in a pack. */
  readonly bosses: readonly BotFile[];
  /** The paths of those in a language that Ringside does not run. */
  readonly unusableBosses: readonly string[];
}

/** The files that `readConfig` needs, by their paths in `config`. A welcome or a stub only shows a league. */
export const configFiles =
  /^(level[1-9]\d?\/)?(config\.ini|(statement|welcome)_\w+\.html(\.tpl)?|stub\.txt|Boss\.\w+)$/;

/** A boss whose code was not published is a file of one word, such as "redacted". */
const withheld = /^\W*(\w+\W*)?$/;

export function readConfig(files: readonly BotFile[]): Config {
  const texts = new Map(files.map(({ path, content }) => [path, decodeText(content)]));
  const named = [...texts].flatMap(([path, text]) =>
    path.endsWith('.tpl') ? leaguesOfTemplate(text) : (leagueOf(path) ?? []),
  );
  const league = named.length > 0 ? Math.max(...named) : undefined;
  const properties = new Map(
    ['config.ini', `level${league}/config.ini`].flatMap((path) =>
      propertiesIn(texts.get(path) ?? ''),
    ),
  );
  const bosses = files.filter(
    ({ path }) => /(^|\/)Boss\./.test(path) && !withheld.test(texts.get(path) ?? ''),
  );
  return {
    title: properties.get('title') || undefined,
    seats: seatsIn(properties),
    league,
    rules: rulesIn(texts, league ?? 1),
    bosses: asHouseBots(bosses, league ?? 1),
    unusableBosses: bosses.flatMap(({ path }) => (runtimeOfSource(path) ? [] : `config/${path}`)),
  };
}

function leagueOf(path: string): number | undefined {
  return Number(/^level(\d+)\//.exec(path)?.[1]) || undefined;
}

function propertiesIn(text: string): [string, string][] {
  const lines = text.matchAll(/^[ \t]*(\w+)[ \t]*[=:](.*)$/gm);
  return [...lines].map(([, key = '', value = '']) => [key, value.trim()]);
}

function seatsIn(properties: ReadonlyMap<string, string>): Config['seats'] {
  const [min, max] = ['min_players', 'max_players'].map((key) => {
    const text = properties.get(key);
    if (text === undefined) return undefined;
    if (range(limits.seats).includes(Number(text) - 1)) return Number(text);
    throw new InputError(
      `config/config.ini: ${key} must be a whole number from 1 to ${limits.seats}, not ${quoted(text)}.`,
    );
  });
  if (max === 1 || /^(solo|opti)$/i.test(properties.get('type') ?? '')) {
    throw new InputError(
      'config/config.ini: This is a solo game with test cases. Ringside plays only CodinGame’s multiplayer games.',
    );
  }
  if (min === undefined) return max === undefined ? undefined : { min: 2, max };
  if (max === undefined || min <= max) return { min, max: max ?? Math.max(min, 2) };
  throw new InputError('config/config.ini: min_players must not be more than max_players.');
}

/** The highest league comes first. Leagues with the same statement share a section. */
function rulesIn(texts: ReadonlyMap<string, string>, highest: number): string {
  const statementOf = (league: number) => {
    const [html = ''] = ['en', 'fr'].flatMap((language) => {
      const name = `statement_${language}.html`;
      const template = texts.get(`${name}.tpl`);
      const split = template === undefined ? undefined : statementFor(template, league);
      return split ?? texts.get(`level${league}/${name}`) ?? texts.get(name) ?? [];
    });
    return html;
  };
  const leagues = leaguesDownFrom(highest);
  const sections = [...Map.groupBy(leagues, statementOf)].filter(([html]) => html.trim());
  if (sections.length === 1) return markdownOf(sections[0]?.[0] ?? '', 2);
  return sections
    .map(([html, sharing]) => {
      const numbers = listed(sharing.toReversed().map(String));
      return `## ${sharing.length > 1 ? 'Leagues' : 'League'} ${numbers}\n\n${markdownOf(html, 3)}`;
    })
    .join('\n\n');
}

/** The highest league's is plain "Boss". That sorts first, so trials and gradings play against it. */
function asHouseBots(bosses: readonly BotFile[], highest: number): BotFile[] {
  const byLeague = Map.groupBy(bosses, ({ path }) => leagueOf(path));
  const kept: BotFile[] = [];
  const keep = (name: string, choices = byLeague.get(undefined)) => {
    const boss = choices?.find(({ path }) => runtimeOfSource(path));
    if (!boss || kept.some(({ content }) => Buffer.compare(content, boss.content) === 0)) return;
    kept.push({ path: `house/${name}${extname(boss.path)}`, content: boss.content });
  };
  for (const league of leaguesDownFrom(highest))
    keep(league === highest ? 'Boss' : `League ${league} Boss`, byLeague.get(league));
  keep('Default Boss');
  return kept;
}

function leaguesDownFrom(highest: number): number[] {
  return range(highest).map((index) => highest - index);
}
