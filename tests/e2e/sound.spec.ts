import { readdirSync } from 'node:fs';
import path from 'node:path';
import { VIDEO } from '../support/media';
import { answerDialog, test as base, expect, openPage, press } from './support/fixtures';
import { oldWav, startSpeakers } from './support/speakers';

const test = base.extend<{ speakers: Awaited<ReturnType<typeof startSpeakers>> }>({
  async speakers({ folderWith }, provide) {
    const speakers = await startSpeakers(folderWith());
    await provide(speakers);
    speakers.stop();
  },
});

test.skip(process.platform !== 'linux', 'Needs PulseAudio');

const AUDIBLE = 0.02;
const CLIP_PITCH = 440;

test('the spin has music, which the sound key and its own volume silence', async ({ speakers, launch }) => {
  const hall = speakers.plug('Hall');
  const { operator, remote } = await launch({ outputs: [], env: speakers.env });
  await press(operator, 'Enter');
  await expect.poll(hall.level).toBeGreaterThan(AUDIBLE);
  await press(operator, '\\');
  await expect.poll(hall.level).toBe(0);
  await press(operator, '\\');
  await expect.poll(hall.level).toBeGreaterThan(AUDIBLE);
  await remote.run('settings.change', { soundHere: false });
  await expect.poll(hall.level).toBe(0);
  await remote.run('settings.change', { soundHere: true });
  await expect.poll(hall.level).toBeGreaterThan(AUDIBLE);
  await remote.run('settings.change', { musicVolume: 0 });
  await expect.poll(hall.level).toBe(0);
  await press(operator, 'Ctrl+W');
  await expect.poll(hall.level).toBeGreaterThan(AUDIBLE);
});

test("a user's old WAV replaces a cue, and a broken one falls back to ours with a note", async ({
  speakers,
  launch,
  folderWith,
}) => {
  const hall = speakers.plug('Hall');
  const dataDir = folderWith({ 'sounds/SPIN.WAV': oldWav(440, 2), 'sounds/Freeze.mp3': 'not a sound' });
  const { operator } = await launch({ outputs: [], env: speakers.env, dataDir });
  await expect(operator.getByLabel('Warnings')).toContainText(
    "Freeze.mp3 is missing or can't be played, so ours is used.",
  );
  await press(operator, 'Alt+1');
  await expect.poll(hall.level).toBeGreaterThan(AUDIBLE);
  await press(operator, 'Enter');
  await expect.poll(hall.pitch).toBe(440);

  await openPage(operator, 'Media and sound');
  await operator.getByRole('button', { name: 'Choose a file for Spin music', exact: true }).click();
  await answerDialog(
    'Load a file',
    path.join(folderWith({ 'any name.wav': oldWav(1000, 2) }), 'any name.wav'),
  );
  const putOnAir = () => operator.getByRole('button', { name: 'Put on air' }).click();
  await putOnAir();
  await expect.poll(hall.pitch).toBe(1000);
  await operator.getByRole('button', { name: 'Use ours for Freeze' }).click();
  await putOnAir();
  await expect(operator.getByLabel('Warnings')).toBeEmpty();
  expect(readdirSync(path.join(dataDir, 'sounds')).toSorted()).toEqual(['Freeze.mp3', 'SPIN.WAV']);
});

test("a cue's several sounds take turns, and a streamed theme and a clip are heard @slow", async ({
  speakers,
  launch,
  folderWith,
}) => {
  const hall = speakers.plug('Hall');
  const dataDir = folderWith({
    'sounds/cash.wav': oldWav(600, 3),
    'sounds/Cash 2.wav': oldWav(1000, 3),
    'sounds/theme.wav': oldWav(700, 3),
    'clips/imp.webm': VIDEO,
  });
  const { remote } = await launch({ outputs: [], env: speakers.env, dataDir });
  const hears = (pitch: number, id: string, args?) =>
    expect(async () => {
      await remote.run(id, args);
      await expect.poll(hall.pitch, { timeout: 1500 }).toBe(pitch);
    }).toPass({ timeout: 20_000 });
  for (const pitch of [600, 1000]) await hears(pitch, 'sound.play', { name: 'cash' });
  await hears(700, 'sound.theme');
  await hears(CLIP_PITCH, 'routine.play');
  await remote.run('routine.skip');
  await expect.poll(hall.level, { timeout: 4000 }).toBe(0);
});

test('sound follows the chosen device, falls back visibly when it goes, and returns with it @slow', async ({
  speakers,
  launch,
}) => {
  const laptop = speakers.plug('Laptop');
  const hall = speakers.plug('Hall');
  const { operator } = await launch({ outputs: [], env: speakers.env });
  await press(operator, 'Enter');
  await openPage(operator, 'Media and sound');
  await operator.getByLabel('Device').selectOption('Hall');
  await expect.poll(hall.level).toBeGreaterThan(AUDIBLE);
  await expect.poll(laptop.level).toBe(0);

  hall.unplug();
  await expect(operator.getByLabel('Warnings')).toContainText('Hall is not connected');
  await expect.poll(laptop.level).toBeGreaterThan(AUDIBLE);

  const again = speakers.plug('Hall');
  await expect.poll(again.level).toBeGreaterThan(AUDIBLE);
  await expect(operator.getByLabel('Warnings')).toBeEmpty();
});

test("a question's clip is heard once, from its start to its end, and again on Replay", async ({
  speakers,
  launch,
  folderWith,
}) => {
  const hall = speakers.plug('Hall');
  const quiz = folderWith({
    'quiz.csv': 'Question,Answer,Wrong,Audio,End\nWhich note?,A,B,note.wav,2',
    'note.wav': oldWav(880, 30),
  });
  const { operator } = await launch({
    outputs: [],
    env: speakers.env,
    args: ['--game', 'question-time', '--load', path.join(quiz, 'quiz.csv')],
  });
  await press(operator, 'Enter');
  await expect.poll(hall.pitch, { intervals: [50] }).toBe(880);
  await expect.poll(hall.level).toBe(0);
  await press(operator, 'Alt+C');
  await expect.poll(hall.pitch, { intervals: [50] }).toBe(880);
});
