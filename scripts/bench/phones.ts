import { range } from 'es-toolkit';
import { constants, setPriority } from 'node:os';
import { pick, seededRandom } from '../../shared/random';
import { crowdsAddress, fillRoom, PhoneClient } from '../phones';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { guestsWaitMs } from '../../shared/protocol/lookout';
import { until } from '../driver';

// Simulates a hall's phones in a separate process. Its priority is low, since real phones don't use the host's processor.
setPriority(constants.priority.PRIORITY_LOW);

const [address = '', count = '', withinMs = '', typing = '', moving = ''] = process.argv.slice(2);
const random = seededRandom(1);
/** How long each accepted answer took. */
const accepted: number[] = [];

const SPELLINGS = ['Canberra', 'canberra', 'Canbera', 'Camberra', 'Sydney', 'Melbourne'];

/** With `differ`, no two phones type the same answer. */
const typed = (): string =>
  typing === 'differ' ? `Canberra ${random(2 ** 30).toString(36)}` : pick(random, SPELLINGS);

function keepAnswering(guest: PhoneClient): void {
  let seen = 0;
  guest.onView = () => {
    const poll = guest.keypad?.poll;
    if (!poll || poll.id === seen) return;
    seen = poll.id;
    setTimeout(
      () => {
        const sentAt = performance.now();
        void guest
          .answer(poll.form ? { text: typed() } : 1 + random(poll.choices.length))
          .then(({ ok }) => ok && accepted.push(performance.now() - sentAt));
      },
      random(Number(withinMs)),
    );
  };
  if (guest.view) guest.onView(guest.view);
}

/** Moves to the standby as a phone's page does, and records the time of day at which the guest is recognised again. */
async function followTakeOver(guest: PhoneClient): Promise<void> {
  const { address: standby, path } = await until('a lookout', () => guest.lookout);
  await once(new WebSocket(standby.replace('http', 'ws') + path), 'message');
  await pause(guestsWaitMs(random(1000) / 1000));
  await (await fetch(`${standby}/join`)).text();
  const moved = await PhoneClient.open(await crowdsAddress(standby), guest.token);
  await until('its name', () => moved.keypad?.name === guest.keypad?.name);
  accepted.push(Date.now());
}

/** Floods the server with answers, and reconnects at once whenever it is disconnected. */
async function flood(): Promise<never> {
  const direct = await crowdsAddress(address);
  for (;;) {
    const guest = await PhoneClient.open(direct);
    await Promise.all(range(200).map(() => guest.answer(1)));
  }
}

if (count === 'flood') void flood();
else {
  const names = range(Number(count)).map((index) => ({
    name: `Guest ${index + 1}`,
    team: typing ? undefined : `Table ${index % 40}`,
  }));
  const guests = await fillRoom(address, names);
  guests.forEach(keepAnswering);
  if (moving) for (const guest of guests) void followTakeOver(guest);
}
process.on('message', () => process.send?.(accepted.splice(0)));
process.on('disconnect', () => process.exit());
process.send?.([]);
