import type { Sound } from '@shared/engine/sounds';
import { release } from '../question/clip';
import type { Playable } from './bank';

type Channel = Sound['channel'];

/** Quick enough to seem instant, slow enough not to click. */
const FADE_SECONDS = 0.012;

/** Two channels with a fader each, into a limiter so that cues on top of one another can't clip. */
export class Mixer {
  readonly #context: AudioContext;
  readonly #faders: Record<Channel, GainNode>;
  /** Silences the music for as long as a clip plays. */
  readonly #ducker: GainNode;
  /** Music replaces music, and an effect restarts itself. */
  readonly #playing = new Map<string, () => void>();

  constructor(context: AudioContext) {
    this.#context = context;
    const limiter = new DynamicsCompressorNode(context, {
      threshold: -4,
      knee: 0,
      ratio: 20,
      attack: 0.001,
      release: 0.1,
    });
    // The limiter adds some gain of its own, which this takes back.
    limiter.connect(new GainNode(context, { gain: 0.8 })).connect(context.destination);
    this.#faders = { music: new GainNode(context, { gain: 0 }), effects: new GainNode(context, { gain: 0 }) };
    this.#ducker = new GainNode(context);
    this.#faders.music.connect(this.#ducker).connect(limiter);
    this.#faders.effects.connect(limiter);
  }

  /** From 0 to 1. Squared, because that sounds even along a slider. */
  setVolume(channel: Channel, volume: number): void {
    this.#faders[channel].gain.setTargetAtTime(volume ** 2, this.#context.currentTime, FADE_SECONDS);
  }

  /** For a clip, which is streamed. It is as loud as the effects. */
  add(player: HTMLMediaElement): void {
    this.#context.createMediaElementSource(player).connect(this.#faders.effects);
    for (const event of ['playing', 'pause', 'emptied', 'error'])
      player.addEventListener(event, () =>
        this.#ducker.gain.setTargetAtTime(
          event === 'playing' ? 0 : 1,
          this.#context.currentTime,
          FADE_SECONDS,
        ),
      );
  }

  /** Starts a cue, and returns a function that stops it. */
  play(name: string, channel: Channel, sound: Playable, loop: boolean): () => void {
    const envelope = new GainNode(this.#context);
    envelope.connect(this.#faders[channel]);
    const end =
      typeof sound === 'string' ? this.#stream(sound, loop, envelope) : this.#start(sound, loop, envelope);
    const stop = (): void => {
      envelope.gain.setTargetAtTime(0, this.#context.currentTime, FADE_SECONDS);
      setTimeout(end, 8000 * FADE_SECONDS);
    };
    const voice = channel === 'music' ? channel : name;
    this.#playing.get(voice)?.();
    this.#playing.set(voice, stop);
    return stop;
  }

  #start(buffer: AudioBuffer, loop: boolean, envelope: GainNode): () => void {
    const source = new AudioBufferSourceNode(this.#context, { buffer, loop });
    source.connect(envelope);
    source.addEventListener('ended', () => envelope.disconnect());
    source.start();
    return () => source.stop();
  }

  #stream(url: string, loop: boolean, envelope: GainNode): () => void {
    const player = Object.assign(new Audio(), { crossOrigin: 'anonymous', src: url, loop });
    const end = (): void => {
      release(player);
      envelope.disconnect();
    };
    this.#context.createMediaElementSource(player).connect(envelope);
    player.addEventListener('ended', end);
    player.play().catch(end);
    return end;
  }
}
