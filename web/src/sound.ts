// The sounds are synthesised, so the page needs no audio files.

import { overview } from "./api/overview";

/** A note's pitch in hertz, its start and its length in seconds, and its volume. */
type Note = [number, number, number, number];

const sounds = {
  drop: [
    [190, 0, 0.09, 0.35],
    [820, 0, 0.025, 0.08],
    [230, 0.11, 0.05, 0.12],
  ],
  right: [
    [660, 0, 0.14, 0.14],
    [880, 0.1, 0.28, 0.14],
  ],
  wrong: [
    [220, 0, 0.16, 0.16],
    [175, 0.13, 0.26, 0.16],
  ],
  win: [
    [523, 0, 0.2, 0.13],
    [659, 0.11, 0.2, 0.13],
    [784, 0.22, 0.2, 0.13],
    [1047, 0.33, 0.5, 0.13],
  ],
  turn: [
    [784, 0, 0.18, 0.16],
    [1047, 0.16, 0.4, 0.16],
  ],
  end: [
    [392, 0, 0.25, 0.12],
    [330, 0.2, 0.45, 0.12],
  ],
} satisfies Record<string, Note[]>;

let audio: AudioContext | undefined;

/**
 * Creating the AudioContext takes several frames, so it is done after the first screen is shown.
 * The browser keeps it silent until the first tap or key press.
 */
export function prepareSound(): void {
  const start = () => {
    if (overview.value?.settings.playsSounds && globalThis.AudioContext)
      audio ??= new AudioContext();
  };
  overview.subscribe(() => setTimeout(start, 200));
  const wake = () => {
    // If the browser refuses to resume the audio, the page stays silent.
    if (audio?.state !== "running") audio?.resume().catch(() => {});
  };
  addEventListener("pointerup", wake);
  addEventListener("keydown", wake);
}

export function playSound(name: keyof typeof sounds, delayMilliseconds = 0): void {
  if (overview.value?.settings.playsSounds) setTimeout(play, delayMilliseconds, sounds[name]);
}

function play(notes: Note[]): void {
  if (audio?.state !== "running") return;
  for (const [pitch, start, length, loudness] of notes) {
    const from = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, from).linearRampToValueAtTime(loudness, from + 0.004);
    volume.gain.exponentialRampToValueAtTime(0.001, from + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(from);
    tone.stop(from + length);
  }
}
