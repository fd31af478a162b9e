import { Box } from '@mantine/core';
import { range } from '@shared/collections';
import type { Game } from '@shared/games/game';
import type { Clip } from '@shared/show/reel';
import { ReelPlayer } from '@shared/show/reel-player';
import type { BriefingScene, MapsScene } from '@shared/show/scene';
import type { ShowView } from '@shared/ipc/show';
import { useReducedMotion } from '@mantine/hooks';
import { useCallback, useEffect, useState } from 'react';
import { call } from '@renderer/api/bridge';
import { Logo } from '@renderer/ui/Logo';
import { BoardCanvas, type PictureFeed } from '@renderer/viewer/boards/BoardCanvas';
import { MapPreview } from '@renderer/viewer/boards/MapPreview';
import { findBoard } from '@renderer/viewer/boards/registry';
import classes from './Briefing.module.css';
import { FittedText } from '@renderer/parts/stage/FittedText';

/** A window that was busy picks up where it was, rather than leaping ahead. */
const longestTickMs = 250;

/** The lines are shown at once, and the example joins them when it has been played. */
export function BriefingView({ view, scene }: { view: ShowView; scene: BriefingScene }) {
  const [example, setExample] = useState<Clip | null>(null);
  useEffect(() => void call('getExample').then(setExample), []);
  return (
    <div className={classes.briefing}>
      <ol>
        {scene.lines.map((line, index) => (
          <Box component="li" key={line} style={{ '--order': index }}>
            <FittedText text={line} />
          </Box>
        ))}
      </ol>
      <figure className={classes.picture}>
        <div>
          {example ? (
            <Example game={view.game} clip={example} isHeld={view.isPaused || view.isBlank} />
          ) : (
            <Logo size={48} />
          )}
        </div>
        {example && <figcaption>An example, not a match of this tournament</figcaption>}
      </figure>
    </div>
  );
}

function Example({ game, clip, isHeld }: { game: Game; clip: Clip; isHeld: boolean }) {
  const board = findBoard(game);
  const rewound = useCallback(() => new ReelPlayer(board, async () => clip), [board, clip]);
  const [player, setPlayer] = useState(rewound);
  const isMotionReduced = useReducedMotion();
  const feed = useCallback<PictureFeed>(
    (show) => {
      const names = range(clip.opening?.setup.seats ?? 0).map((seat) => `Bot ${seat + 1}`);
      let lastTime: number | null = null;
      const onFrame = (time: number) => {
        player.tick(isHeld ? 0 : Math.min(time - (lastTime ?? time), longestTickMs));
        lastTime = time;
        const { moment } = player;
        if (moment) show({ ...moment, ...(isMotionReduced && { progress: 1 }), names });
        if (player.hasEnded) setPlayer(rewound());
        else if (!isHeld || !moment) request = requestAnimationFrame(onFrame);
      };
      let request = requestAnimationFrame(onFrame);
      return () => cancelAnimationFrame(request);
    },
    [player, rewound, clip, isHeld, isMotionReduced],
  );
  return <BoardCanvas board={board} feed={feed} label={`An example of ${game.name}`} />;
}

export function MapsView({ game, scene }: { game: Game; scene: MapsScene }) {
  const { maps, seed, settings } = scene;
  const [texts, setTexts] = useState<Record<number, string>>({});
  useEffect(() => void call('getShowMaps').then(setTexts), []);
  return (
    <div className={classes.maps}>
      {maps.map((map, index) => {
        const text = map && texts[map.versionId];
        const label = map ? `The map ${map.name}` : `The world of ${game.name}`;
        return (
          <Box
            component="figure"
            key={map?.versionId ?? 0}
            className={classes.picture}
            style={{ '--order': index }}
          >
            <div>
              {text !== undefined && <MapPreview {...{ game, seed, settings, label }} map={text} />}
            </div>
            {map && (
              <figcaption>
                <FittedText text={map.name} />
              </figcaption>
            )}
          </Box>
        );
      })}
    </div>
  );
}
