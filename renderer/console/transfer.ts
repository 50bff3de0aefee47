import type { MediaKind } from '@shared/formats/media';
import { mediaKindOf } from '@shared/formats/questions/question-media';
import { formatMegabytes, LIMITS } from '@shared/limits';
import { at } from '@shared/lists';
import { observable, runInAction } from 'mobx';
import { IN_WINDOW, served } from '../link/served';
import { store } from '../link/store';

/** Why the latest file failed to reach the main process. It is kept here because the main process can't report it. */
export const transferProblem = observable.box<string | undefined>(undefined);

/** Calls one of the main process's routes for whole files. Throws an error whose message is for the host. */
export async function transfer<Answer>(route: string, body?: BodyInit): Promise<Answer> {
  const headers = { Authorization: `Bearer ${store.host.server.token}` };
  const response = await fetch(
    served(`/files/${route}`),
    body === undefined ? { headers } : { headers, method: 'POST', body },
  ).catch(() => {
    throw new Error('The file could not be sent or fetched.');
  });
  const answer = (await response.json().catch(() => ({ error: 'That failed.' }))) as Answer & {
    error?: string;
  };
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

export function upload<Answer>(
  route: string,
  file: File,
  query: Record<string, string> = {},
): Promise<Answer> {
  return transfer(`${route}?${new URLSearchParams({ name: file.name, ...query })}`, file);
}

export async function reporting(what: string, work: () => Promise<unknown>): Promise<void> {
  const problem = await work().then(
    () => undefined,
    ({ message }: Error) => `${what}: ${message}`,
  );
  runInAction(() => transferProblem.set(problem));
}

/** Asks the main process to preview a file. Sends its path if that is known, or else uploads it with the other files. */
function offer(files: readonly File[], item?: string | null): Promise<void> {
  const file = files.find(({ name }) => !mediaKindOf(name)) ?? at(files, 0);
  const others = files.filter((each) => each !== file);
  const path = store.pathOf(file);
  return reporting(file.name, async () => {
    if (mediaKindOf(file.name))
      throw new Error('Drop it on a question in the editor, or choose it under Media and sound.');
    if (path) return store.send({ type: 'drop', path });
    if (files.some(({ size }) => size > LIMITS.packBytes))
      throw new Error(`It is larger than the limit of ${formatMegabytes(LIMITS.packBytes)}.`);
    for (const [index, each] of [...others, file].entries())
      await upload('upload', each, {
        ...(index > 0 && { along: '' }),
        ...(each !== file && { more: '' }),
        ...(item !== undefined && { item: item ?? '' }),
      });
    return undefined;
  });
}

export function acceptDrops(): void {
  addEventListener(
    'dragover',
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
  );
  addEventListener('drop', (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0 || event.defaultPrevented) return;
    event.preventDefault();
    const [first, second] = files.filter(({ name }) => !mediaKindOf(name));
    void offer(files).then(
      () =>
        second &&
        runInAction(() => transferProblem.set(`Only ${first?.name} was opened. Drop one file at a time.`)),
    );
  });
}

const PASTED = 'Pasted quiz.txt';

/** Text of several lines that is pasted outside any field is previewed as a file. */
export function acceptPastes(): void {
  addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const isInField =
      event.target instanceof HTMLElement && event.target.matches('input, textarea, [contenteditable]');
    if (isInField || !text.trim().includes('\n')) return;
    void reporting(PASTED, () => upload('upload', new File([text], PASTED)));
  });
}

export function pickInBrowser(multiple: boolean, use: (files: File[]) => Promise<unknown>): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple, hidden: true });
  // An input that isn't in the document can be garbage-collected while its dialog is open.
  document.body.append(input);
  for (const end of ['change', 'cancel']) input.addEventListener(end, () => input.remove());
  input.addEventListener('change', () => input.files?.length && void use([...input.files]));
  input.click();
}

/** Opens the system's file dialog in the app's window, or the browser's file picker in a browser. */
export function browse(options: { as?: string; item?: string | null } = {}): void {
  if (IN_WINDOW) void store.run('file.preview', options);
  else
    pickInBrowser(true, (files) =>
      offer(files, options.item).then(
        () => void (options.as && store.run('preview.reread', { as: options.as })),
      ),
    );
}

export function chooseMedia(kind: MediaKind, slot: string): void {
  if (IN_WINDOW) void store.run('media.choose', { kind, slot });
  else
    pickInBrowser(false, (files) =>
      reporting(at(files, 0).name, () => upload('media', at(files, 0), { kind, slot })),
    );
}
