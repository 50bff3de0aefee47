import { observer } from 'mobx-react-lite';
import { range } from '@shared/lists';
import { store } from '../link/store';
import { Ranking, type Ranked } from './Ranking';

const PLACES = 10;

export function recordsIn(table: string): Ranked[] {
  const kept = store.audience.presentation.records[table] ?? [];
  return kept.map(({ name, text, fresh }, index) => ({ place: index + 1, name, text, marked: fresh }));
}

/** A top ten, with its empty places. */
export const RecordTable = observer(function RecordTable({ table, title }: { table: string; title: string }) {
  const kept = recordsIn(table);
  const entries = range(PLACES).map((index) => kept[index] ?? { place: index + 1, name: '—', text: '' });
  return <Ranking title={title} entries={entries} rows={PLACES / 2} />;
});
