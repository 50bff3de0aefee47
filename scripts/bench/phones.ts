import { range } from 'es-toolkit';
import { constants, setPriority } from 'node:os';
import { pick, seededRandom } from '../../shared/random';
import { crowdsAddress, fillRoom, PhoneClient } from '../phones';

// A hall's phones, in a process of their own. Real ones don't take the host's processor, so these give way to the app.
setPriority(constants.priority.PRIORITY_LOW);

const [address = '', count = '', withinMs = '', typing = ''] = process.argv.slice(2);
const random = seededRandom(1);
/** How long each yes took. */
const accepted: number[] = [];

const SPELLINGS = ['Canberra', 'canberra', 'Canbera', 'Camberra', 'Sydney', 'Melbourne'];

/** With `differ`, no two phones type the same. */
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

/** It comes straight back each time that it is thrown out. */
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
  (await fillRoom(address, names)).forEach(keepAnswering);
}
process.on('message', () => process.send?.(accepted.splice(0)));
process.on('disconnect', () => process.exit());
process.send?.([]);
