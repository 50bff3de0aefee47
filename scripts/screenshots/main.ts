import { BROWSERS_SCENE } from './browsers';
import { CROWD_SCENE } from './crowd';
import { CROWDED_SCENE } from './crowded';
import { JAIL_SCENE } from './dont-go-to-jail';
import { EDITORS_SCENE } from './editors';
import { ENDING_SCENE } from './ending';
import { EVENING_SCENE } from './evening';
import { FAMILY_SCENES } from './family';
import { JOTTOMANIA_SCENE } from './jottomania';
import { MEDIA_SCENE } from './media';
import { PUB_QUIZ_SCENE } from './pub-quiz';
import { QUESTION_TIME_SCENE } from './question-time';
import { REFEREE_SCENE } from './referee';
import { type Scene, Shoot } from './shoot';
import { TABLES_SCENE } from './tables';
import { THEMES_SCENE } from './themes';
import { TIK_TAK_KNO_SCENE } from './tik-tak-kno';
import { WHAMMY_SCENES } from './whammy';
import { CLUE_GRID_SCENE } from './clue-grid';
import { TOP_ANSWERS_SCENE } from './top-answers';
import { CREW_SCENE } from './crew';
import { STANDBY_SCENE } from './standby';

const SCENES: Record<string, Scene> = {
  ...WHAMMY_SCENES,
  referee: REFEREE_SCENE,
  ...FAMILY_SCENES,
  evening: EVENING_SCENE,
  tables: TABLES_SCENE,
  ending: ENDING_SCENE,
  crowded: CROWDED_SCENE,
  crowd: CROWD_SCENE,
  'pub-quiz': PUB_QUIZ_SCENE,
  jottomania: JOTTOMANIA_SCENE,
  browsers: BROWSERS_SCENE,
  crew: CREW_SCENE,
  standby: STANDBY_SCENE,
  editors: EDITORS_SCENE,
  media: MEDIA_SCENE,
  themes: THEMES_SCENE,
  'question-time': QUESTION_TIME_SCENE,
  'dont-go-to-jail': JAIL_SCENE,
  'tik-tak-kno': TIK_TAK_KNO_SCENE,
  'clue-grid': CLUE_GRID_SCENE,
  'top-answers': TOP_ANSWERS_SCENE,
};

// `npm run screenshots -- SCENE…` takes only those scenes. `--manual` also renews the manual's pictures.
const wanted = process.argv.slice(2).filter((word) => word !== '--manual');
const unknown = wanted.find((name) => !(name in SCENES));
if (unknown)
  throw new Error(`There is no scene called ${unknown}. Choose from: ${Object.keys(SCENES).join(', ')}.`);
for (const [name, scene] of Object.entries(SCENES))
  if (wanted.length === 0 || wanted.includes(name)) await Shoot.of(scene);
