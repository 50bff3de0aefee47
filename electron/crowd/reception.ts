import { Computer } from '@shared/desk/settings';
import type { ChatLine } from '@shared/evening/crowd/chat';
import { Crowd, Misfit } from '@shared/evening/crowd/crowd';
import { ban, join, welcome } from '@shared/evening/crowd/door';
import type { Tonight } from '@shared/evening/tonight';
import type { Answer } from '@shared/kit/answer-forms';
import { inCrowd } from '@shared/kit/common-words';
import { unnamedSeatOf } from '@shared/kit/seats';
import { LIMITS } from '@shared/limits';
import type { FromPhone } from '@shared/protocol/phone';
import { RateLimit } from '@shared/protocol/rate-limit';
import { Refusal, refuse } from '@shared/refusal';
import type { Sequence } from '../storage/sequence';

/** How a request of the crowd's went. `status` is HTTP's: 202 counts, but the disk has not taken it yet. */
export type CrowdReply = { status: 200 | 202 } | { status: 400 | 401 | 409 | 429; error: string };

export type CrowdRequest =
  Extract<FromPhone, { type: 'join' }> | (Answer & { type: 'answer'; poll?: number }) | { type: 'away' };

class Refused extends Refusal {
  readonly status: 401 | 429;

  constructor(status: 401 | 429, reason: string) {
    super(reason);
    this.status = status;
  }
}

/**
 * Takes joins and answers from sockets, HTTP and chat. Each batch is one write to the disk, and nobody is
 * told of success before that write.
 */
export class Reception {
  readonly crowd: Crowd;
  readonly #tonight: Tonight;
  readonly #sequence: Pick<Sequence, 'isBehind'>;
  readonly #settings: Pick<Computer, 'leads'>;
  readonly #joins = new RateLimit(LIMITS.crowdJoinsPerSecond);

  constructor(tonight: Tonight, sequence: Pick<Sequence, 'isBehind'>, settings: Pick<Computer, 'leads'>) {
    this.#settings = settings;
    this.#tonight = tonight;
    this.#sequence = sequence;
    this.crowd = new Crowd(tonight);
  }

  get isStored(): boolean {
    return !this.#sequence.isBehind;
  }

  /** The seat that a token plays. 0 is an unnamed seat that the running game doesn't have, or that someone else now holds. */
  seatOf(token: string): number | undefined {
    const holder = this.#tonight.evening.season.holderOf(token);
    if (holder === undefined) return undefined;
    return this.#tonight.phoneHolders.indexOf(holder) + 1 || (unnamedSeatOf(holder) ? 0 : undefined);
  }

  /** Runs each of these, and says how it went. */
  batch(requests: readonly (() => void)[]): CrowdReply[] {
    if (!this.#settings.leads) return requests.map(() => ({ status: 409, error: inCrowd('nothingOpen') }));
    const refusals = this.crowd.batch(() =>
      requests.map((request): CrowdReply | undefined => {
        try {
          request();
          return undefined;
        } catch (fault) {
          if (!(fault instanceof Refusal)) console.error(fault);
          return {
            status: fault instanceof Refused ? fault.status : fault instanceof Misfit ? 400 : 409,
            error: (fault as Error).message,
          };
        }
      }),
    );
    return refusals.map((refusal) => refusal ?? { status: this.isStored ? 200 : 202 });
  }

  /** A phone whose token is known is back, and its holder is here. */
  greet(token: string): void {
    const { evening } = this.#tonight;
    const holder = evening.season.holderOf(token);
    if (holder && this.seatOf(token) === undefined) welcome(evening, holder, 'phone');
  }

  take(token: string, request: CrowdRequest, at: number): void {
    const { evening } = this.#tonight;
    if (request.type === 'join')
      return void join(evening, token, request, () => {
        if (!this.#joins.allows(performance.now()))
          throw new Refused(429, inCrowd('busy', { count: LIMITS.crowdJoinsPerSecond }));
      });

    const holder = evening.season.holderOf(token);
    if (this.seatOf(token) !== undefined) refuse(inCrowd('nothingOpen'));
    if (!holder || !welcome(evening, holder, 'phone'))
      throw new Refused(401, 'Send the token that joining gave, as "Authorization: Bearer TOKEN".');
    if (request.type === 'away') this.crowd.noteAway(holder);
    else this.crowd.answer(holder, request, at, request.poll);
  }

  hearChat(line: Extract<ChatLine, { type: 'answer' | 'ban' }>, at: number): void {
    if (line.type === 'ban') ban(this.#tonight.evening, line.id);
    else this.crowd.answerFromChat(line, line, at);
  }
}
