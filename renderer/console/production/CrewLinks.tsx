import { observer } from 'mobx-react-lite';
import { useState } from 'react';
import { type HostPage, PAGE_LABELS } from '@shared/protocol/outputs';
import { type Role, ROLE_PAGES, ROLES } from '@shared/protocol/roles';
import { store } from '../../link/store';
import { QrCode } from '../../stage/QrCode';
import { ActionButton } from '../ActionButton';
import { Copy } from '../panels/Copy';
import styles from '../panels/panels.module.css';

const JOBS: Partial<Record<HostPage, string>> = {
  prompter: 'Answers, and no controls',
  host: 'Answers, and plays the game',
  crew: 'No answers, and no controls',
  marker: 'Marks typed answers',
};

const linkTo = (page: HostPage, role: Role): string =>
  `${store.host.server.shared}/${page}?token=${encodeURIComponent(store.host.server.roleTokens[role])}`;

/** Lists a link for each job in the crew. Each link gives access to that job only. */
export const CrewLinks = observer(function CrewLinks() {
  // Only one QR code shows at a time, and only when asked for, since the console may be visible on a stream.
  const [shown, setShown] = useState<HostPage>();
  return (
    <section className={styles.list}>
      <h3>The crew</h3>
      <table className={styles.table}>
        <tbody>
          {ROLES.flatMap((role) =>
            ROLE_PAGES[role].map((page, index) => (
              <tr key={page}>
                <th scope="row">{PAGE_LABELS[page]}</th>
                <td className={styles.soft}>
                  {shown === page ? (
                    <QrCode text={linkTo(page, role)} size={150} label={PAGE_LABELS[page]} />
                  ) : (
                    JOBS[page]
                  )}
                </td>
                <td className={styles.buttons}>
                  <Copy what={`the link of ${PAGE_LABELS[page]}`} text={linkTo(page, role)} />
                  <button
                    type="button"
                    aria-label={`Code for ${PAGE_LABELS[page]}`}
                    aria-pressed={shown === page}
                    onClick={() => setShown(shown === page ? undefined : page)}
                  >
                    Code
                  </button>
                  {index === 0 && (
                    <button
                      type="button"
                      aria-label={`Renew the ${role}'s link`}
                      title="The old link stops working"
                      onClick={() => void store.run('token.renew', { role })}
                    >
                      Renew
                    </button>
                  )}
                </td>
              </tr>
            )),
          )}
        </tbody>
      </table>
      <div>
        <ActionButton id="presenter.tell" look="inline" />
      </div>
    </section>
  );
});
