import { gameCalled } from '@shared/games';
import { fingerprint } from '@shared/kit/quiz';
import type { Forecast } from '@shared/kit/results';
import { roughRandom } from '@shared/random';
import { refuse } from '@shared/refusal';
import type { ForecastJob } from './forecaster';

/** The seed follows from the position, so that an undo or a restart shows the same figures again. */
export function forecastFor({ game, position }: ForecastJob): Forecast {
  const forecasting = gameCalled(game).forecast ?? refuse(`${game} has no chances to work out.`);
  const seed = parseInt(fingerprint(position).slice(0, 5), 36);
  return forecasting.of(JSON.parse(position) as object, roughRandom(seed));
}
