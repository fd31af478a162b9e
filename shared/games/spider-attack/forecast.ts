import { isOnMap, isZero, minus, plus, settled, zoneAt } from './geometry';
import { controlledStep } from './monsters';
import type { Forecast, Monster } from './state';

const harmless: Forecast = { isNearBase: false, threatens: null };
const horizon = 8000;

/** Which base zone a monster will walk into, if nobody interferes. */
export function forecastOf(monster: Monster): Forecast {
  let { position, velocity } = monster;
  if (monster.goals.length > 0) velocity = minus(controlledStep(monster), position);
  if (isZero(velocity)) return harmless;

  for (let steps = 0; steps < horizon && isOnMap(position); steps++) {
    const threatens = zoneAt(position);
    if (threatens !== null) return { isNearBase: steps === 0, threatens };
    position = settled(plus(position, velocity));
  }
  return harmless;
}
