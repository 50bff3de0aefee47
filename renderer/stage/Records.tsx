import { observer } from 'mobx-react-lite';
import { store } from '../link/store';
import { Ranking, type Ranked } from './Ranking';

export function recordsIn(table: string): Ranked[] {
  const kept = store.audience.presentation.records[table] ?? [];
  return kept.map(({ name, text, fresh }, index) => ({
    place: index + 1,
    name,
    text,
    marked: fresh || undefined,
  }));
}

export const RecordTable = observer(function RecordTable({ table, title }: { table: string; title: string }) {
  const kept = recordsIn(table);
  return (
    <Ranking
      title={title}
      entries={kept.length > 0 ? kept : [{ place: 1, name: '—', text: '' }]}
      rows={Math.ceil(Math.max(kept.length, 2) / 2)}
    />
  );
});
