import { observable, runInAction } from 'mobx';
import { formatMegabytes, LIMITS } from '@shared/limits';
import { served } from '../link/served';
import { IN_WINDOW, store } from '../link/store';

/** Why the latest file didn't get to main, which therefore can't say so itself. */
export const transferProblem = observable.box<string | undefined>(undefined);

/** Calls one of main's routes for whole files. Throws an error whose message is for the host. */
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

/** Has main preview a file from this computer: where it lies if main can see that, so that its partner is found too. */
async function offerFile(file: File): Promise<void> {
  const path = store.pathOf(file);
  let problem: string | undefined;
  try {
    if (path) await store.send({ type: 'drop', path });
    else if (file.size > LIMITS.packBytes)
      problem = `${file.name} is larger than the limit of ${formatMegabytes(LIMITS.packBytes)}.`;
    else await transfer(`upload?name=${encodeURIComponent(file.name)}`, await file.arrayBuffer());
  } catch (failure) {
    problem = `${file.name}: ${(failure as Error).message}`;
  }
  runInAction(() => transferProblem.set(problem));
}

export function acceptDrops(): void {
  addEventListener(
    'dragover',
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
  );
  addEventListener('drop', (event) => {
    const [file, ...others] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    void offerFile(file).then(
      () =>
        others.length > 0 &&
        runInAction(() => transferProblem.set(`Only ${file.name} was taken. Drop one file at a time.`)),
    );
  });
}

/** The system's dialog in a window, and the browser's own elsewhere. */
export function browse(options: { as?: string } = {}): void {
  if (IN_WINDOW) return void store.run('file.preview', options);
  const input = Object.assign(document.createElement('input'), { type: 'file' });
  input.addEventListener('change', () => {
    const [file] = input.files ?? [];
    if (file)
      void offerFile(file).then(() => (options.as ? store.run('preview.reread', options) : undefined));
  });
  input.click();
}
