import type { Archive } from '@shared/evening/archive';
import type { Tonight } from '@shared/evening/tonight';
import type { DisplaysView } from '@shared/protocol/displays';
import type { AppView } from '@shared/protocol/views';
import type { Phones } from '../crowd/phones';
import type { Forecaster } from '../evening/forecaster';
import type { OffAir } from '../evening/off-air';
import type { ShowLoop } from '../evening/show-loop';
import type { Simulations } from '../evening/simulations';
import type { Wording } from '../evening/wording';
import type { LibraryParts } from '../library/wiring';
import type { Production } from '../production/production';
import type { ShowServer } from '../server/server';
import { Standby } from '../standby/standby';
import type { Storage } from '../storage/open';

/** The parts that screens are told about. */
export interface Parts extends Storage {
  tonight: Tonight;
  archive: Archive;
  loop: ShowLoop;
  library: LibraryParts;
  wording: Wording;
  offAir: OffAir;
  forecaster: Forecaster;
  simulations: Simulations;
  phones: Phones;
  standby: Standby;
  server: ShowServer;
  production: Production;
  outputs: { view: DisplaysView; warnings: string[] };
  run: Pick<AppView, 'seed' | 'headless' | 'dataFolder'>;
}
