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

/** The files that `readConfig` reads, by their paths in `config`. */
export const configFiles =
  /^(level[1-9]\d?\/)?(config\.ini|statement_\w+\.html(\.tpl)?|Boss\.\w+)$/;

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
  const bosses = files.filter(({ path }) => /(^|\/)Boss\./.test(path));
  return {
    title: properties.get('title') || undefined,
    seats: seatsIn(properties),
    league,
    rules: rulesIn(texts, league ?? 1),
    bosses: asHouseBots(
      bosses.filter(({ path }) => runtimeOfSource(path)),
      league,
    ),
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
  const leagues = range(highest).map((index) => highest - index);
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
function asHouseBots(bosses: readonly BotFile[], highest: number | undefined): BotFile[] {
  const top =
    bosses.find(({ path }) => leagueOf(path) === highest) ??
    bosses.find(({ path }) => !leagueOf(path));
  return bosses.flatMap((boss) => {
    const league = leagueOf(boss.path);
    const name = boss === top ? 'Boss' : league ? `League ${league} Boss` : 'Other leagues’ Boss';
    const isCopy = top && boss !== top && Buffer.compare(boss.content, top.content) === 0;
    return isCopy ? [] : { path: `house/${name}${extname(boss.path)}`, content: boss.content };
  });
}
