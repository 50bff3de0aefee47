import { mapValues } from 'es-toolkit';
import type { OBSWebSocket } from 'obs-websocket-js/json';
import type { Rectangle } from '@shared/protocol/displays';
import { type Output, PAGE_LABELS } from '@shared/protocol/outputs';

type ObsCall = OBSWebSocket['call'];
type Settings = Record<string, string | number | boolean>;

/** The scenes that the app makes, by the page that each shows. No scene with another name is ever touched. */
export const SCENES = {
  board: 'Big Board: Board',
  scoreboard: 'Big Board: Scoreboard',
  monitor: 'Big Board: Big Bank',
  strip: 'Big Board: Camera',
};
export type ScenePage = keyof typeof SCENES;

export interface Staging {
  /** The local file that loads a page. */
  fileOf: (page: ScenePage | 'sound') => string;
  /** In the screen's own pixels, while its window is open. */
  boundsOf(output: Output): Rectangle | undefined;
}

interface Source {
  name: string;
  kind: string;
  settings: Settings;
  /** It is only heard, and stands outside the picture. */
  isSound?: boolean;
}

function browserSources({ fileOf }: Staging, page: ScenePage): Source[] {
  const of = (name: string, file: string, more: Settings): Omit<Source, 'isSound'> => ({
    name,
    kind: 'browser_source',
    settings: { is_local_file: true, local_file: file, shutdown: false, restart_when_active: false, ...more },
  });
  return [
    of(`Big Board's ${PAGE_LABELS[page].toLowerCase()}`, fileOf(page), {
      width: 1920,
      height: 1080,
      fps_custom: false,
    }),
    // One source in every scene, so that a cut neither doubles a sound nor breaks it off.
    {
      ...of("Big Board's sound", fileOf('sound'), { width: 160, height: 90, reroute_audio: true }),
      isSound: true,
    },
  ];
}

/** OBS lists its screens as "Screen 1 (1920x1080 @ 1920,0)". The capture is of the one with the window, cut down to it. */
async function cropFor(
  call: ObsCall,
  inputName: string,
  { x, y, width, height }: Rectangle,
): Promise<Settings> {
  const { propertyItems } = await call('GetInputPropertiesListPropertyItems', {
    inputName,
    propertyName: 'screen',
  });
  for (const { itemName, itemValue } of propertyItems) {
    const [wide = 0, high = 0, left = 0, top = 0] =
      /(\d+)x(\d+) @ (-?\d+),(-?\d+)/
        .exec(typeof itemName === 'string' ? itemName : '')
        ?.slice(1)
        .map(Number) ?? [];
    const [middleX, middleY] = [x + width / 2 - left, y + height / 2 - top];
    if (middleX < 0 || middleX >= wide || middleY < 0 || middleY >= high) continue;
    const cuts = {
      cut_left: x - left,
      cut_top: y - top,
      cut_right: left + wide - x - width,
      cut_bot: top + high - y - height,
    };
    return { screen: Number(itemValue), ...mapValues(cuts, (cut) => Math.max(0, cut)) };
  }
  return {};
}

/** Adds whatever is missing, so that a second time changes nothing. Gives what the host should know. */
export async function buildScenes(call: ObsCall, staging: Staging): Promise<string> {
  const { inputKinds } = await call('GetInputKindList');
  const { baseWidth, baseHeight } = await call('GetVideoSettings');
  const scenes = (await call('GetSceneList')).scenes.map(({ sceneName }) => sceneName);
  const hasBrowser = inputKinds.includes('browser_source');
  let captures = 0;

  const place = async (
    sceneName: string,
    { name: inputName, kind: inputKind, settings, isSound }: Source,
  ): Promise<void> => {
    const { inputs } = await call('GetInputList');
    const item = (await call('GetSceneItemList', { sceneName })).sceneItems.find(
      ({ sourceName }) => sourceName === inputName,
    );
    if (item) return;
    const { sceneItemId } = inputs.some((each) => each.inputName === inputName)
      ? await call('CreateSceneItem', { sceneName, sourceName: inputName })
      : await call('CreateInput', { sceneName, inputName, inputKind, inputSettings: settings });
    const fitted = { boundsType: 'OBS_BOUNDS_SCALE_INNER', boundsWidth: baseWidth, boundsHeight: baseHeight };
    await call('SetSceneItemTransform', {
      sceneName,
      sceneItemId,
      sceneItemTransform: isSound ? { positionX: -baseWidth } : fitted,
    });
  };
  const keepUp = async (inputName: string, wanted: Settings): Promise<void> => {
    const { inputSettings } = await call('GetInputSettings', { inputName });
    if (Object.entries(wanted).some(([name, value]) => inputSettings[name] !== value))
      await call('SetInputSettings', { inputName, inputSettings: wanted });
  };

  for (const [page, sceneName] of Object.entries(SCENES) as [ScenePage, string][]) {
    if (!scenes.includes(sceneName)) await call('CreateScene', { sceneName });
    const bounds = page === 'strip' ? undefined : staging.boundsOf(page);
    if (hasBrowser)
      for (const source of browserSources(staging, page)) {
        await place(sceneName, source);
        await keepUp(source.name, { local_file: source.settings.local_file ?? '' });
      }
    else if (bounds && inputKinds.includes('xshm_input')) {
      const name = `Big Board's ${PAGE_LABELS[page].toLowerCase()} window`;
      await place(sceneName, { name, kind: 'xshm_input', settings: { show_cursor: false } });
      await keepUp(name, await cropFor(call, name, bounds));
      captures++;
    }
  }

  if (hasBrowser)
    return `The scenes are built. Add your camera to ${SCENES.strip}, under the strip. If OBS also records this computer's sound, untick Also play sound here.`;
  const meanwhile =
    captures > 0
      ? 'So the scenes capture the screen where our windows are: keep those uncovered, and build again if you move them. There is no strip, and the sound comes from Desktop Audio.'
      : 'So the scenes are empty. Open our windows, under Screens, and build again, or add a Window Capture to each.';
  return `This OBS has no browser source. ${meanwhile} The OBS from obsproject.com has one.`;
}
