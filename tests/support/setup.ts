import { setLocale, USUAL_LOCALE } from '@shared/kit/locale';
import { beforeEach } from 'vitest';

// The locale is the process's, and test files share one. Some begin to play as they are loaded.
setLocale(USUAL_LOCALE);
beforeEach(() => setLocale(USUAL_LOCALE));
