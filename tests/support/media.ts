import { readFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from './files';

const bytesOf = (name: string) => readFileSync(path.join(ROOT, 'tests/fixtures/media', name));

export const PICTURE = bytesOf('red.png');
/** Two seconds each of red, green and blue, with a tone. */
export const VIDEO = bytesOf('colours.webm');
/** A video in a format that Chromium doesn't play. */
export const OLD_VIDEO = bytesOf('old.avi');

/** A question sheet and its media files. The answer to every question is Red. */
export const MEDIA_QUIZ = {
  'quiz.csv': [
    'Question,Answer,Wrong 1,Wrong 2,Media,Start,End,Explanation',
    'Which colour is this?,Red,Green,Blue,Secret-Red.png,,,It is the first in the rainbow.',
    'Which colour is not in the clip?,Red,Green,Blue,clips/secret-film.webm,2,5,',
    'Which colour is in a ruby?,Red,Green,Blue,,,,',
  ].join('\n'),
  'secret-red.png': PICTURE,
  'clips/secret-film.webm': VIDEO,
};
