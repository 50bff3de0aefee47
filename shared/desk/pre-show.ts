import { plural } from '../kit/money';
import type { Podium } from '../kit/seats';
import { isStandIn } from '../kit/seats';
import { CONNECTION_OFF, type ConnectionState } from '../protocol/connection-state';
import type { OrderView } from '../protocol/order';
import { HOST_PAGES, isBackstage, labelOf, screenOf } from '../protocol/outputs';
import type { AudienceView, HostView } from '../protocol/views';
import { connectionsOf } from '../production/states';

export interface Finding {
  text: string;
  /** The command that opens the page where the problem can be fixed. */
  mendAt?: string;
}

export interface Check {
  subject: string;
  /** What is said when there is no finding. */
  fine: string;
  findings: Finding[];
}

const at = (mendAt: string, texts: (string | false | null)[]): Finding[] =>
  texts.flatMap((text) => (text ? { text, mendAt } : []));

function displayFindings({
  displays: { connected, outputs },
  headless,
  server,
  production,
}: HostView): (string | false)[] {
  const watched =
    production.obs.connection.state === 'up' ||
    server.screens.some(({ page, isRemote }) => !isRemote && !HOST_PAGES.some((each) => each === page));
  const open = Object.values(outputs).filter((output) => output.open);
  if (headless || open.every(({ name }) => isBackstage(screenOf(name))))
    return [!watched && 'No window or browser is showing the game.'];
  const used = open.map(({ displayId }) => displayId);
  const idle = connected.flatMap(({ id, hasConsole }, index) =>
    hasConsole || used.includes(id) ? [] : index + 1,
  );
  return [
    ...idle.map((number) => `Display ${number} has no output assigned.`),
    ...open.map(
      ({ name, assigned, displayId }) =>
        assigned && displayId === null && `The display for ${labelOf(name)} is not connected.`,
    ),
    connected.length === 1 &&
      !watched &&
      'No output has a display of its own, so the audience would see the console.',
  ];
}

function buzzerFindings(
  { contestants: { seats }, server, phones, order }: HostView,
  podiums: Podium[],
): (string | false)[] {
  const equipped = seats.map(
    ({ inputs }, index) => inputs.length > 0 || phones.seated.some(({ seat }) => seat === index + 1),
  );
  return seats.map(({ name, presses }, index) => {
    if (!podiums[index]?.human) return false;
    if (equipped[index]) return presses === 0 && `${name}'s buzzer has been silent. Have them press it.`;
    // The running order will seat its own players.
    if (isStandIn(name) && order.rows.some(({ kind }) => kind === 'game')) return false;
    return (equipped.includes(true) || server.lan || server.publicUrl !== null) && `${name} has no buzzer.`;
  });
}

function networkFindings({ server, crowd, unready }: HostView): (string | false | null)[] {
  const { problem, lan, publicUrl } = server;
  const wantsPhones = unready.needsPhones || crowd.isDoorOpen;
  return [
    problem,
    wantsPhones &&
      !lan &&
      !publicUrl &&
      !crowd.rules.channel &&
      'No phone can join the crowd until you open to this network.',
    publicUrl !== null &&
      crowd.phones === 0 &&
      `Nobody has come through ${publicUrl}. Is your tunnel running?`,
  ];
}

function orderFindings({ rows, hasBegun }: OrderView): (string | false)[] {
  const now = rows.find(({ state }) => state === 'now');
  return [
    hasBegun &&
      (now ? `It is part way, at ${now.title}. Go live goes on from there.` : 'It has been run to its end.'),
    ...rows.flatMap(({ title, problems }) => problems.map((problem) => `${title}: ${problem}`)),
  ];
}

/** What would go wrong if the show began now. Only a page can tell that a sound won't play, so it passes those in. */
export function preShowChecks(
  host: HostView,
  { presentation, podiums }: AudienceView,
  mediaProblems: string[],
  trials: { left: number; problems: string[] },
  midi: ConnectionState = CONNECTION_OFF,
): Check[] {
  const {
    toTry: { length: toTry },
    unreadItems,
  } = host.unready;
  const { music, effects } = presentation.volumes;
  const connections = [
    ...connectionsOf(host),
    { title: 'MIDI in', page: 'links', ...(host.production.midi.length > 0 ? midi : CONNECTION_OFF) },
  ].filter(({ state }) => state !== 'off');
  return [
    ...(host.order.rows.length > 0
      ? [
          {
            subject: 'The running order',
            fine: `Its ${plural(host.order.rows.length, 'item')} are ready.`,
            findings: [
              ...at('order', orderFindings(host.order)),
              ...(unreadItems > 0
                ? [{ text: `Still reading the files of ${plural(unreadItems, 'item')}…` }]
                : []),
            ],
          },
        ]
      : []),
    {
      subject: 'Files and questions',
      fine: 'The loaded files have no warnings, and there are enough questions.',
      findings: at('files.choose', host.unready.files),
    },
    ...(toTry > 0
      ? [
          {
            subject: "The questions' and the slides' pictures and clips",
            fine: `Tried ${plural(toTry, 'file')}, and each one works.`,
            findings: [
              ...at('files.choose', trials.problems),
              ...(trials.left > 0 ? [{ text: `Still trying ${plural(trials.left, 'file')}…` }] : []),
            ],
          },
        ]
      : []),
    {
      subject: 'Sounds and pictures',
      fine: 'All are there, and the sound is on.',
      findings: at('settings', [
        ...host.unready.media,
        ...mediaProblems,
        music + effects === 0 && 'The sound is off.',
      ]),
    },
    {
      subject: 'Displays',
      fine: 'The audience has a screen, and no display is idle.',
      findings: at('displays', displayFindings(host)),
    },
    {
      subject: 'Buzzers',
      fine: 'No buzzer is missing or untried.',
      findings: at('buzzers', [...networkFindings(host), ...buzzerFindings(host, podiums)]),
    },
    ...(connections.length > 0
      ? [
          {
            subject: 'Links',
            fine: `Working: ${connections.map(({ title }) => title).join(', ')}.`,
            findings: connections.flatMap(({ title, state, says, page }) =>
              at(page, [state === 'down' && `${title}: ${says}`]),
            ),
          },
        ]
      : []),
    ...(host.standby.partner
      ? [
          {
            subject: 'The standby',
            fine: host.standby.connection.says,
            findings: at('standby', [
              host.standby.connection.state === 'down' && host.standby.connection.says,
            ]),
          },
        ]
      : []),
    {
      subject: 'The show itself',
      fine: 'It is being saved, and no two commands share a key.',
      findings: [
        ...[
          host.alarm,
          host.seed !== null && 'This show is seeded: its luck repeats. Start without --seed.',
        ].flatMap((text) => (text ? { text } : [])),
        ...at('keys.edit', [host.conflicts.length > 0 && 'Some keys have two meanings.']),
      ],
    },
  ];
}
