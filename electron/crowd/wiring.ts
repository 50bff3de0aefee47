import { stageOf } from '@shared/evening/crowd/stage';
import type { EveningPort, SettingsPort } from '@shared/desk/services';
import { phonesLook } from '../server/phone';
import { ShowLoop } from '../evening/show-loop';
import { ShowManager } from '../evening/show-manager';
import { Tasks } from '../evening/tasks';
import { CrowdLog } from '../storage/crowd-log';
import type { Saving } from '../storage/stored';
import { CrowdLink } from './crowd-link';
import type { CrowdThread } from './messages';

export interface CrowdParts {
  saver: Saving;
  settings: SettingsPort;
  tasks: Pick<Tasks, 'begin'>;
  evening: Pick<EveningPort, 'value' | 'seated'>;
  shows: () => Pick<ShowManager, 'dispatcher' | 'name'>;
  loop: () => ShowLoop;
  isRehearsal: () => boolean;
  lan: () => boolean;
  startThread: () => CrowdThread;
}

/** Tells the crowd what it needs of the show and the evening. */
export function crowdOf({
  saver,
  settings,
  tasks,
  evening,
  shows,
  loop,
  isRehearsal,
  lan,
  startThread,
}: CrowdParts): CrowdLink {
  const codeOf = (id: string | null): [string, string][] =>
    evening.value.people.flatMap((person) =>
      person.id === id && person.code ? [[person.id, person.code]] : [],
    );
  return new CrowdLink({
    log: new CrowdLog(saver),
    tasks,
    startThread,
    publish: () => void loop().act(),
    now: () => loop().now(),
    setting: () => ({
      rules: settings.value.crowd,
      look: phonesLook(loop().broadcast.audienceView.presentation),
      title: loop().broadcast.audienceView.presentation.title,
      lan: lan(),
      isListed: shows().dispatcher.panel === 'crowd',
    }),
    stage: (events) => ({
      ...stageOf(shows().dispatcher.show, events, settings.value.crowd),
      show: shows().name,
      isRehearsal: isRehearsal(),
      seats: Object.fromEntries(evening.seated.flatMap(codeOf)),
    }),
  });
}
