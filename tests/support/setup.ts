import { setLocale, USUAL_LOCALE } from '@shared/kit/locale';
import { beforeEach } from 'vitest';

// Test files share a process, and so its locale. Reset it here too, since some files start playing as they load.
setLocale(USUAL_LOCALE);
beforeEach(() => setLocale(USUAL_LOCALE));
