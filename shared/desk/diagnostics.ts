import type { AudienceView, HostView } from '../protocol/views';

/** What helps to find a fault. It is built field by field, so that no token, password, address of an automation or player's name is in it. */
export function diagnosticsOf(host: HostView, audience: AudienceView, system: object): object {
  const { server, production, crowd } = host;
  const { language, currency, theme, reducedFlashing, soundHere, audioDevice } = host.preferences;
  return {
    system,
    game: audience.game,
    seats: audience.podiums.length,
    step: host.step.kind,
    page: host.panel,
    rehearsal: audience.presentation.rehearsal,
    headless: host.headless,
    preferences: {
      language,
      currency,
      theme,
      reducedFlashing,
      soundHere,
      soundOn: host.soundOn,
      audioDevice: audioDevice?.label,
    },
    displays: host.displays,
    server: {
      address: server.address,
      problem: server.problem,
      lan: server.lan,
      adapters: server.network.map(({ adapter }) => adapter),
      reached: server.reached,
      hasPublicUrl: server.publicUrl !== null,
      screens: server.screens.map(({ page, count }) => ({ page, count })),
      phones: host.phones.seated,
    },
    crowd: { count: audience.presentation.crowd?.count ?? 0, phones: crowd.phones, chat: crowd.chat.state },
    production: {
      obs: production.obs.connection,
      osc: production.osc.connection.state,
      automations: production.automations.map(({ on, state, deed, last }) => ({
        on,
        state,
        kind: deed.kind,
        last: last.state,
      })),
    },
    alarm: host.alarm,
    warnings: host.warnings,
  };
}
