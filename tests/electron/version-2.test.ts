import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/files';
import { orderOn } from '../support/order';
import { heldIn } from '../support/stored';

const SAMPLES = path.join(ROOT, 'tests/fixtures/version-2');
/** What the version that wrote the folder found in it. */
const HELD = JSON.parse(readFileSync(path.join(SAMPLES, 'held.json'), 'utf8'));

test('an evening with a crowd, a season, a running order, links and all eight games opens whole', async () => {
  expect(await heldIn(path.join(SAMPLES, 'evening'))).toEqual(HELD);
});

test("that evening's pack brings its look, its running order and its automation", async () => {
  const app = orderOn();
  await app.drop(path.join(SAMPLES, 'sample.bigboard'));
  expect(app.settings.value).toMatchObject(HELD.settings);
  expect(app.titles()).toEqual(HELD.order.map(([, title]) => title));
  expect(app.links.value.automations).toMatchObject(HELD.automations);
});
