import type { ScreenPage } from '@shared/protocol/outputs';
import { Lectern, Lecterns } from './lectern/Lectern';
import { OutputScreen } from './OutputScreen';

const isLectern = (page: string): page is `lectern/${number}` => page.startsWith('lectern/');

/** Any page that the room may see. `seats` is for the row of lecterns. */
export function AudienceScreen({
  page,
  seats = 0,
  withStrip = false,
}: {
  page: ScreenPage;
  seats?: number;
  withStrip?: boolean;
}) {
  if (page === 'lecterns') return <Lecterns seats={seats} />;
  return isLectern(page) ? (
    <Lectern player={Number(page.at(-1))} />
  ) : (
    <OutputScreen output={page} withStrip={withStrip} />
  );
}
