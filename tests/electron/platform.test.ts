import { expect, test } from 'vitest';
import { missingSwitch } from '../../electron/systems';

test.each([
  ['an X11 desktop', false, [], {}, undefined],
  ['a Wayland desktop', false, [], { WAYLAND_DISPLAY: 'wayland-0' }, '--ozone-platform=x11'],
  ['a choice made already', false, ['--ozone-platform=x11'], { WAYLAND_DISPLAY: 'wayland-0' }, undefined],
  ['no display', true, [], {}, '--headless'],
  ['no display, once restarted', true, ['--headless'], {}, undefined],
])('the switch to restart with on %s', (_name, headless, argv, env, wanted) => {
  expect(
    (['linux', 'win32', 'darwin'] as const).map((system) => missingSwitch(system, headless, argv, env)),
  ).toEqual([wanted, undefined, undefined]);
});
