import type { Archive } from '@shared/evening/archive';
import { Tonight } from '@shared/evening/tonight';
import type { DisplaysView } from '@shared/protocol/displays';
import type { AppView } from '@shared/protocol/views';
import { Phones } from '../crowd/phones';
import { Forecaster } from '../evening/forecaster';
import { ShowLoop } from '../evening/show-loop';
import { Simulations } from '../evening/simulations';
import { Wording } from '../evening/wording';
import type { LibraryParts } from '../library/wiring';
import { Production } from '../production/production';
import { ShowServer } from '../server/server';
import type { Storage } from '../storage/open';

/** The parts that screens are told about. */
export interface Parts extends Storage {
  tonight: Tonight;
  archive: Archive;
  loop: ShowLoop;
  library: LibraryParts;
  wording: Wording;
  forecaster: Forecaster;
  simulations: Simulations;
  phones: Phones;
  server: ShowServer;
  production: Production;
  outputs: { view: DisplaysView; warnings: string[] };
  run: Pick<AppView, 'seed' | 'headless' | 'dataFolder'>;
}
