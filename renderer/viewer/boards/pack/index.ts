import type { Game, Pack } from '@shared/games/game';
import type { PackState } from '@shared/games/packs/state';
import type { Board, Moment } from '../board';
import type { World } from '../kit/projection';
import type { Stage } from '../kit/stage';
import { clipBox } from '../pen';
import { stepMs } from './choreography';
import { gaugesOf } from './gauges';
import { boxOnCanvas, layoutOf } from './layout';
import { paintLines } from './lines';
import { type Palette, palettes } from './palette';
import { Pictures } from './pictures';
import { paintPoster } from './poster';
import { paintScoreboard } from './scoreboard';
import { study } from './study';
import { paintTaken, paintTerrain } from './terrain';
import { paintText } from './text';
import { paintNames, paintThings } from './things';
import { Tiles } from './tiles';

/** Draws whatever a pack's frames describe. All of that is untrusted, and may be of any size. */
export function packBoard(game: Game, pack: Pack): Board<PackState, Palette> {
  const pictures = new Pictures(pack.pictures);
  const tiles = new Tiles(pack.tiles, pictures);

  function paint(stage: Stage<Palette>, moment: Moment<PackState>): void {
    const { pen } = stage;
    const { previous, state, progress } = moment;
    const { world, field, textArea } = layoutOf(state);
    // Tiles and text change halfway, when a thing reaches the edge of its next cell.
    const earlier = layoutOf(previous);
    const isEarly = progress < 0.5 && sameSize(earlier.world, world);
    if (field) {
      const { things } = state.view;
      const hasPlayers = things?.length === 0 || !!things?.some(({ seat }) => seat !== undefined);
      paintTerrain(stage, (isEarly && earlier.field) || field, tiles, hasPlayers);
    }
    pen.resetTransform();
    if (textArea) {
      const { text = '' } = (isEarly ? previous : state).view;
      paintText(stage, text, boxOnCanvas(stage, textArea), !field);
    }
    if (field) {
      pen.save();
      if (textArea) clipBox(pen, boxOnCanvas(stage, field.area));
      paintTaken(stage, moment, tiles);
      paintLines(stage, moment, field);
      paintThings(stage, moment, field, pictures);
      pen.restore();
      paintNames(stage, moment, field);
    }
    if (field || textArea) return;
    const box = boxOnCanvas(stage, world.area);
    if (state.frame >= 0) paintScoreboard(stage, moment, box);
    else
      paintPoster(stage, box, {
        name: game.name,
        seats: state.scores.length,
        pictures,
        cover: pack.cover,
      });
  }

  return {
    palettes,
    world: (state) => layoutOf(state).world,
    paint,
    stepMs,
    gauges: (state, seat) => gaugesOf(state, seat, game.vocabulary.score),
    study,
    tiles: tiles.art,
    loadPictures: () => pictures.load(),
  };
}

function sameSize({ area: first }: World, { area: second }: World): boolean {
  return first.width === second.width && first.height === second.height;
}
