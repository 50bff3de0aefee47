import { range } from 'es-toolkit';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { at } from '@shared/lists';
import { screenOf } from '@shared/protocol/outputs';
import { roleWithPage } from '@shared/protocol/roles';
import { store } from '../link/store';
import { vars } from '../stage/classes';
import { scoreFormat, seatColor } from '../stage/podiums';
import { ListedButton } from './ActionButton';
import { Chance, ChoiceChances } from './Chances';
import styles from './GameControls.module.css';
import { HideAnswers } from './Secret';
import type { GameConsole } from './game-console';
import { StepPanel } from './step/StepPanel';

const COMMON_TOOLS = ['players.name', 'score.set', 'files.choose'] as const;

const PlayerCard = observer(function PlayerCard({
  player,
  children,
}: {
  player: number;
  children?: ReactNode;
}) {
  const { name, score, note, active, wins } = at(store.audience.podiums, player - 1);
  return (
    <section style={vars({ seat: seatColor(player) })} aria-current={active} data-player={player}>
      <h2 title={name}>{name}</h2>
      <strong data-score>{scoreFormat()(score)}</strong>
      <p>
        <Chance player={player} />
        {store.host.forecast && note && ' · '}
        {note}
      </p>
      <div>
        <b>{wins ? 'Winner' : active && '▶ Their turn'}</b>
        {children}
      </div>
    </section>
  );
});

function hasPresenter(): boolean {
  const { server, displays } = store.host;
  const windows = Object.values(displays.outputs).flatMap(({ name, open }) => (open ? screenOf(name) : []));
  return [...server.screens.map(({ page }) => page), ...windows].some(
    (page) => roleWithPage(page) === 'presenter',
  );
}

interface GameControlsProps {
  game: Pick<GameConsole, 'hasSecrets' | 'Details' | 'SeatControls'> & { tools?: readonly string[] };

  /** Extra controls for the footer. */
  children?: ReactNode;
}

/** A game's side of the console: the players, the step, and the game's tools. */
export const GameControls = observer(function GameControls({ game, children }: GameControlsProps) {
  const { tools = [], hasSecrets, Details, SeatControls } = game;
  const offered = [...tools, ...COMMON_TOOLS, ...(hasPresenter() ? ['presenter.tell'] : [])];
  return (
    <div className={styles.controls}>
      <div className={styles.players}>
        {range(store.audience.podiums.length).map((index) => (
          <PlayerCard key={index} player={index + 1}>
            {SeatControls && <SeatControls player={index + 1} />}
          </PlayerCard>
        ))}
      </div>
      <StepPanel>
        {Details && <Details />}
        <ChoiceChances />
      </StepPanel>
      <footer>
        {offered.map((id) => (
          <ListedButton key={id} id={id} look="inline" />
        ))}
        {hasSecrets && <HideAnswers />}
        {children}
      </footer>
    </div>
  );
});
