import * as z from 'zod/mini';
import { createSavedStore } from '@renderer/lib/state/local-storage';

export type Sound = 'done' | 'finished' | 'repeated' | 'unpaid' | 'failed';

/** They differ in rhythm as well as pitch, to be told apart without looking. Lengths are seconds. */
const SOUNDS: Record<Sound, { wave: OscillatorType; pitches: number[]; length: number }> = {
  done: { wave: 'sine', pitches: [1320], length: 0.1 },
  finished: { wave: 'sine', pitches: [880, 1100, 1320], length: 0.08 },
  repeated: { wave: 'sine', pitches: [660, 660], length: 0.1 },
  unpaid: { wave: 'triangle', pitches: [990, 740, 495], length: 0.16 },
  failed: { wave: 'sawtooth', pitches: [160], length: 0.5 },
};
const PAUSE = 0.05;
const VOLUME = 0.25;

export const isSoundOn = createSavedStore('scanSound', z.boolean(), true);

let audio: AudioContext | undefined;

export function play(sound: Sound): void {
  if (!isSoundOn.get()) return;
  audio ??= new AudioContext();
  const { wave, pitches, length } = SOUNDS[sound];
  for (const [index, frequency] of pitches.entries()) {
    const start = audio.currentTime + index * (length + PAUSE);
    const volume = new GainNode(audio, { gain: VOLUME });
    // A tone that is cut off clicks.
    volume.gain.setTargetAtTime(0, start + length - 0.02, 0.01);
    const tone = new OscillatorNode(audio, { type: wave, frequency });
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length + PAUSE);
  }
}
