/** A few notes for each big moment, made in the browser. They are off until the player asks for them. */

import { useEffect } from "preact/hooks";
import { keptSwitch } from "../shared/kept.ts";

export const playsSound = keptSwitch("sound");

/** Each note is its distance in semitones from the A below middle C, and when it starts. */
const TUNES = {
  lie: [
    [-5, 0],
    [1, 0],
    [7, 0.09],
    [13, 0.09],
  ],
  event: [
    [-12, 0],
    [-5, 0.22],
    [-4, 0.44],
  ],
  objection: [
    [-7, 0],
    [-7, 0.12],
    [-2, 0.24],
  ],
  won: [
    [0, 0],
    [4, 0.12],
    [7, 0.24],
    [12, 0.4],
    [16, 0.4],
  ],
  lost: [
    [-2, 0],
    [-5, 0.3],
    [-9, 0.6],
    [-14, 0.9],
  ],
} satisfies Record<string, [number, number][]>;

export type Tune = keyof typeof TUNES;

const RINGS_FOR = 1.1;
let audio: AudioContext | undefined;

export function sound(tune: Tune): void {
  if (!playsSound.value) return;
  audio ??= new AudioContext();
  for (const [semitones, delay] of TUNES[tune]) {
    const at = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: 220 * 2 ** (semitones / 12) });
    const loudness = new GainNode(audio, { gain: 0 });
    loudness.gain.setValueAtTime(0.16, at).exponentialRampToValueAtTime(0.001, at + RINGS_FOR);
    tone.connect(loudness).connect(audio.destination);
    tone.start(at);
    tone.stop(at + RINGS_FOR);
  }
}

/** Plays when a component appears, and again whenever `occasion` changes. */
export function useSound(tune: Tune | undefined, occasion?: unknown): void {
  useEffect(() => tune && sound(tune), [tune, occasion]);
}
