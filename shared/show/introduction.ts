import type { Bracket } from '../tournament/bracket';
import type { Plan } from '../tournament/plan';
import { mapsOf } from '../tournament/round-maps';
import { drawPages } from './draw-scenes';
import { pageDetails, pagesOf } from './pages';
import { contestantOf, type MapsScene, type Scene } from './scene';

/** So many maps get a page each. A larger pool shares pages, to keep the briefing short. */
const mostAlone = 4;
const mostOnPage = 3;

/** The scenes before the first match: the opening, the game, its maps and the draw. */
export function introductionOf(bracket: Bracket): Scene[] {
  return [...scenesBeforeDraw(bracket.plan), ...drawPages(bracket).map((make) => make())];
}

/** The kind of each of those scenes, which takes far less work for a large field. */
export function kindsInIntroduction(bracket: Bracket): Scene['kind'][] {
  const before = scenesBeforeDraw(bracket.plan).map(({ kind }) => kind);
  return [...before, ...drawPages(bracket).map(() => 'bracket' as const)];
}

function scenesBeforeDraw(plan: Plan): Scene[] {
  const { name, briefing, summary, vocabulary } = plan.game;
  return [
    { kind: 'opening', field: plan.entrants.map(contestantOf) },
    {
      kind: 'briefing',
      title: `How ${name} is played`,
      lines: briefing ?? [summary, `Who wins: ${vocabulary.ranking}`],
    },
    ...mapsScenes(plan),
  ];
}

function mapsScenes(plan: Plan): MapsScene[] {
  const common = { kind: 'maps', seed: plan.seed, settings: plan.settings } as const;
  if (plan.maps.length === 0) return [{ ...common, title: 'The world', details: [], maps: [null] }];
  const used = new Set(plan.rounds.flatMap((round) => mapsOf(plan, round)));
  const pool = plan.maps.filter((map) => used.has(map));
  const title = pool.length === 1 ? 'The map' : 'The maps';
  return pagesOf(pool, pool.length > mostAlone ? mostOnPage : 1).map((maps, page, pages) => ({
    ...common,
    title,
    details: pageDetails(page, pages.length),
    maps,
  }));
}
