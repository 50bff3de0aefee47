import { observer } from 'mobx-react-lite';
import { store } from '../link/store';
import { ListedButton } from './ActionButton';
import styles from './CommandGroups.module.css';

/** Draws a column of buttons for each group, leaving out the commands that are for one player. */
export const CommandGroups = observer(function CommandGroups({
  groups,
  shows,
}: {
  groups: readonly string[];
  shows: (action: string) => boolean;
}) {
  const general = store.host.actions.filter(({ id, args }) => args.player === undefined && shows(id));
  const columns = groups
    .map((group) => ({
      group,
      actions: general.filter((action) => action.group === group),
    }))
    .filter(({ actions }) => actions.length > 0);
  const rows = Math.max(...columns.map(({ actions }) => actions.length));
  return (
    <div className={styles.groups}>
      {columns.map(({ group, actions }) => (
        <section key={group} style={{ gridTemplateRows: `auto repeat(${rows}, minmax(0, 1fr))` }}>
          <h2>{group}</h2>
          {actions.map(({ id }) => (
            <ListedButton key={id} id={id} />
          ))}
        </section>
      ))}
    </div>
  );
});
