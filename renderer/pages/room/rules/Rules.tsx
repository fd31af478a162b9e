import { pictureOf } from '@shared/games/game-tools';
import { megabyte } from '@shared/limits';
import type { RoomGuide } from '@shared/room/api';
import { roomLimits } from '@shared/room/limits';
import { listed } from '@shared/words';
import { InBatches } from '@renderer/ui/InBatches';
import { Panel } from '@renderer/ui/Panel';
import { RulesText } from '@renderer/ui/RulesText';
import { describeLimit } from '@renderer/viewer/player/reply-times';
import { Opening } from './Opening';
import classes from './Rules.module.css';

export function Rules({ guide }: { readonly guide: RoomGuide }) {
  const { game, rules, maps } = guide;
  const hasPicture = maps.length > 0 || pictureOf(game) !== null;
  return (
    <div className={classes.layout}>
      <article className={`panel ${classes.text}`} aria-label="Rules">
        <h2 className={classes.title}>{game.name}</h2>
        <RulesText page={rules ?? { text: game.summary, pictures: {} }} />
      </article>
      <div className={classes.side}>
        {hasPicture && (
          <Panel title={maps.length > 0 ? 'Maps' : 'The game'}>
            <div className={classes.maps}>
              <InBatches items={maps.length > 0 ? maps : [undefined]} size={6}>
                {(shown) =>
                  shown.map((map, index) => (
                    <figure key={index}>
                      <div>
                        <Opening guide={guide} map={map} />
                      </div>
                      <figcaption>{map?.name}</figcaption>
                    </figure>
                  ))
                }
              </InBatches>
            </div>
          </Panel>
        )}
        <Panel title="In this room">
          <dl className={classes.facts}>
            {factsOf(guide).map(([term, value]) => (
              <div key={term}>
                <dt>{term}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        </Panel>
      </div>
    </div>
  );
}

function factsOf({ game, languages, settings, timeLimitMs }: RoomGuide): [string, string][] {
  const { handInBytes, handInsPerMinute } = roomLimits;
  return [
    ['Languages', listed(languages.map(({ name }) => name))],
    ['Time', describeLimit(game, timeLimitMs)],
    ...game.settings.flatMap(({ key, label }): [string, string][] =>
      key in settings ? [[label, `${settings[key]}`]] : [],
    ),
    ['Hand-ins', `Up to ${handInBytes / megabyte} MB each, and ${handInsPerMinute} a minute.`],
  ];
}
