import { say } from '@shared/games/dont-go-to-jail/words';
import { observer } from 'mobx-react-lite';
import { VERSUS_TABLE } from '@shared/games/dont-go-to-jail/rules/options';
import { RecordTable } from '../../../stage/Records';

export const Records = observer(function Records({ table }: { table: string }) {
  const title = table === VERSUS_TABLE ? say('fastestRaces') : say('bestOf', { count: parseInt(table) });
  return (
    <div data-records={table}>
      <RecordTable table={table} title={title} />
    </div>
  );
});
