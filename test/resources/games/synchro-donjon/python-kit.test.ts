import { Playback } from '@shared/replay/playback';
import { describe, expect, it, type TestContext } from 'vitest';
import { sharedRunner } from '../../../support/runner';
import { scratchFolder } from '../../../support/scratch';
import { playBots, skipWithout } from '../../../support/services';

const runner = sharedRunner();
describe.each(['python3', 'python2'] as const)('synchrod in %s', (language) => {
  const preamble = `#!/usr/bin/env ${language}
from polycal4 import get_infos
from synchrod import *
def walk(plateau, joueurs, evenements):
    hero = next(hero for hero in [0, 2, 1, 3] if joueurs[hero] != -1)
    return calculer_chemin(plateau, joueurs[hero], plateau.index(SORTIE + hero))[0]
`;

  /** Plays two boards, on which `walk` scores 61 and 0. */
  async function play(context: TestContext, script: string, files = {}) {
    await skipWithout(context, language);
    const folder = scratchFolder({ 'main.py': preamble + script, ...files });
    const terms = { seed: '12648430', settings: { boards: 2 } };
    const replay = await playBots(runner.services, 'synchro-donjon', [folder], terms);
    expect(replay.bots[0]!.language).toBe(language);
    const log = replay.steps.map(([reply]) => reply!.stderr ?? '').join('');
    return { replay, log, player: replay.result.players[0]! };
  }

  const cleanRun = { status: 'ok', score: 61, stats: { solved: 2 } };

  it("keeps the script's output out of its replies", async (context) => {
    const { player, log } = await play(
      context,
      `
import os
def turn(*view):
    print("15")
    os.write(1, b"raw\\n")
    return walk(*view)
play_game(turn)`,
    );
    expect(player).toMatchObject(cleanRun);
    expect(log).toMatch(/^15$/m);
    expect(log).toMatch(/^raw$/m);
  });

  it('asks again after None, and updates the same lists in place', async (context) => {
    const { player } = await play(
      context,
      `
seen = []
def turn(plateau, joueurs, evenements):
    if evenements == [(-1, -1, NOUVELLE_PARTIE, -1)]:
        assert not seen or seen[0] is not plateau
        seen[:] = [plateau, joueurs]
        return None
    assert plateau is seen[0] and joueurs is seen[1]
    action = walk(plateau, joueurs, evenements)
    del plateau[:], joueurs[:]
    return action
play_game(turn)`,
    );
    expect(player).toMatchObject(cleanRun);
  });

  it('waits on odd values, and quits when it would ask a human', async (context) => {
    const { replay } = await play(
      context,
      `
values = ["10", [11], True, 99, u"\\xe9\\n12", 11.0]
play_game(lambda *view: values.pop(0) if values else demander_action())`,
    );
    const { events } = new Playback(replay);
    expect(events.map(({ frame, kind }) => `${frame} ${kind}`)).toEqual([
      ...[1, 2, 3, 4, 5].map((frame) => `${frame} invalid`),
      '7 quit',
    ]);
    expect(events[0]!.text).toContain("'10'");
  });

  it('does not hold quitting against a bot', async (context) => {
    const { player } = await play(context, 'play_game(lambda *view: QUITTER)');
    expect(player).toMatchObject({ status: 'ok', score: 0 });
  });

  it("plays one run, on the organiser's terms and with Ringside's modules", async (context) => {
    const script = `
play_game(walk, blind=True, seed=7, maxgames=1)
play_game(walk)
print("done")`;
    const own = { 'synchrod.py': 'raise SystemExit(1)', 'polycal4.py': 'import kandinsky' };
    expect((await play(context, script, own)).player).toMatchObject(cleanRun);
  });

  it('has the helpers that scripts expect', async (context) => {
    const { player } = await play(
      context,
      `
assert est_un(111, MONSTRE) and not est_un(112, MONSTRE) and not is_a(MUR, VIDE)
assert affecte(PICS + TOUS, 0) and affects(PIEGE + ROUGE, BLEU)
assert not any(affecte(tile, 1) for tile in [VIDE, MUR, MONSTRE + 1, SORTIE])
room = [MUR] * 128
room[17] = room[18] = room[33] = room[34] = room[40] = VIDE
assert pathfind(room, 17, 34) == [ALLER_BAS, ALLER_DROITE] and pathfind(room, 17, 17) == []
assert pathfind(room, 17, 40) is None and pathfind(room, -1, 17) is None
assert (SCALE, screen_w, screen_h) == (2, 256, 128)
for helper in [get_infos, sleep, draw_line, fill_rect, poly_set_pixel, show_screen]:
    helper(1000, color=2)
play_game(walk)`,
    );
    expect(player).toMatchObject(cleanRun);
  });
});
