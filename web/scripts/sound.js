// Quiet sounds, made from plain tones, and the vibrations that go with them.

import { afterPaint } from "./paint.js";

/** @typedef {[start: number, length: number, pitch: number, endPitch?: number]} Note Seconds and hertz. */

/** @type {(start: number, pitch: number) => Note} */
const knock = (start, pitch) => [start, 0.06, pitch, pitch / 2];

/** @type {Record<string, { notes: Note[], pulses: number[] }>} */
const CUES = {
  move: { notes: [knock(0, 380)], pulses: [8] },
  capture: { notes: [knock(0, 520), knock(0.08, 300)], pulses: [12, 50, 18] },
  dice: { notes: [0, 0.07, 0.12, 0.21, 0.33].map((start, index) => knock(start, 900 + ((index * 370) % 600))), pulses: [6, 60, 6, 90, 10] },
  chime: { notes: [[0, 0.25, 784], [0.11, 0.4, 1175]], pulses: [10, 70, 10] },
  snap: { notes: [[0, 0.1, 300, 900], knock(0.1, 1800)], pulses: [25] },
  bounce: { notes: [[0, 0.12, 200, 440], [0.12, 0.25, 440, 150]], pulses: [10, 40, 10, 40, 10] },
  refusal: { notes: [[0, 0.14, 170, 140]], pulses: [30] },
  win: { notes: [523, 659, 784, 1047].map((pitch, index) => [0.13 * index, index < 3 ? 0.25 : 0.7, pitch]), pulses: [20, 90, 20, 90, 60] },
};
const LOUDNESS = 0.12;

/** @type {AudioContext | undefined} */
let audio;

/** @param {Note[]} notes */
function play(notes) {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
  for (const [offset, length, pitch, endPitch = pitch] of notes) {
    const start = audio.currentTime + offset;
    const [tone, volume] = [new OscillatorNode(audio, { type: "triangle" }), new GainNode(audio, { gain: 0 })];
    tone.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(endPitch, start + length);
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(LOUDNESS, start + 0.004).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

/**
 * @param {string} name
 * @param {boolean} sound
 * @param {boolean} vibration
 */
export function cue(name, sound, vibration) {
  // Browsers allow neither before the first touch.
  if (navigator.userActivation?.hasBeenActive === false) return;
  // After the paint, since starting the audio can take longer than a frame.
  afterPaint(() => {
    if (vibration) navigator.vibrate?.(CUES[name].pulses);
    if (sound && "AudioContext" in window) play(CUES[name].notes);
  });
}
