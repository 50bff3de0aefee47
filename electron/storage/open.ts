import type { z } from 'zod';
import { Computer, LIBRARY_NOTES, type LibraryNotes, type Settings, SETTINGS } from '@shared/desk/settings';
import { Book, type Layout, type Patch } from '@shared/evening/book';
import { TOKEN_HOLDERS, type TokenHolder } from '@shared/protocol/roles';
import type { Folders } from './folders';
import { newToken } from './outside';
import { Saver } from './saver';
import { type JsonFormat, StoredJson } from './stored-json';

export const SETTINGS_FILE = { name: 'settings.json', title: 'the settings', version: 2, indent: 2 };
export const LIBRARY_FILE = { name: 'library.json', title: "the library's notes", version: 1, indent: 2 };

/** The first window is placed by the settings, so these are opened before the rest. */
export interface Storage {
  folders: Folders;
  saver: Saver;
  settings: Computer;
  libraryNotes: Book<LibraryNotes>;
}

/** A book that has no tables, kept whole in a file that people can read. Its history lasts for this run. */
function bookIn<State extends object>(
  saver: Saver,
  format: Omit<JsonFormat<object>, 'schema'>,
  layout: Layout<z.ZodObject, Record<string, never>>,
): Book<State> {
  const file = new StoredJson<object>(saver, { ...format, schema: layout.fields });
  const book = new Book<State>(layout, [{ patch: file.value as Patch<State> }]);
  book.listeners.push(() => file.set(book.value));
  return book;
}

/** Opens a folder that is of this version. */
export function openStorage(folders: Folders): Storage {
  const saver = new Saver(folders.data);
  const settings = new Computer(bookIn<Settings>(saver, SETTINGS_FILE, SETTINGS));
  const { token, roleTokens: known } = settings.value;
  if (token === '' || TOKEN_HOLDERS.some((role) => !known[role]))
    settings.update({
      token: token || newToken(),
      roleTokens: Object.fromEntries(TOKEN_HOLDERS.map((role) => [role, known[role] ?? newToken()])),
    });
  return { folders, saver, settings, libraryNotes: bookIn<LibraryNotes>(saver, LIBRARY_FILE, LIBRARY_NOTES) };
}

export function hostToken(settings: Computer): string {
  return process.env.BIG_BOARD_TOKEN || settings.value.token;
}

/** Each was made when the folder was opened. */
export function roleTokens({ value }: Computer): Record<TokenHolder, string> {
  return value.roleTokens as Record<TokenHolder, string>;
}
