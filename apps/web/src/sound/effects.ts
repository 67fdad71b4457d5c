// What a fight sounds like. The stock effects are a few soft notes, so that no file is needed.
import type { GameEvent } from '@turnwright/game-core';
import { mayPlay, start } from './switch.js';

/** Each note slides from one pitch to another, in hertz, and follows the one before. */
type Tune = readonly [
  wave: OscillatorType,
  seconds: number,
  ...notes: [from: number, to: number][],
];

// prettier-ignore
const TUNES: { readonly [Type in GameEvent['type']]?: Tune } = {
  damaged: ['triangle', 0.13, [210, 60]],
  missed: ['sine', 0.14, [520, 300]],
  deflected: ['triangle', 0.07, [1250, 1180], [930, 900]],
  healed: ['sine', 0.1, [523, 523], [659, 659], [784, 784]],
  revived: ['sine', 0.13, [392, 392], [523, 523], [784, 784]],
  conditionApplied: ['sine', 0.16, [330, 440]],
  defeated: ['triangle', 0.42, [170, 45]],
  gameEnded: ['triangle', 0.2, [294, 294], [392, 392], [587, 587]],
};

const STOCK_VOLUME = 0.07;
const OWN_VOLUME = 0.6;

let context: AudioContext | undefined;

function play([type, seconds, ...notes]: Tune): void {
  const audio = (context ??= new AudioContext());
  notes.forEach(([from, to], i) => {
    const begins = audio.currentTime + i * seconds;
    const ends = begins + 1.5 * seconds;
    const tone = new OscillatorNode(audio, { type });
    const loudness = new GainNode(audio, { gain: 0 });
    tone.frequency.setValueAtTime(from, begins).exponentialRampToValueAtTime(to, ends);
    loudness.gain
      .setValueAtTime(0, begins)
      .linearRampToValueAtTime(STOCK_VOLUME, begins + 0.01)
      .exponentialRampToValueAtTime(0.001, ends);
    tone.connect(loudness).connect(audio.destination);
    tone.start(begins);
    tone.stop(ends);
  });
}

export function playEffect(event: GameEvent): void {
  if (!mayPlay.value) return;
  const tune = TUNES[event.type];
  if (tune) play(tune);
  if (event.type === 'acted' && event.sound)
    start(Object.assign(new Audio(event.sound), { volume: OWN_VOLUME }));
}
