/** @import { Step } from "../messages.js" */

/** The sounds of glass on wood, synthesised, so there is nothing to download. */
export class Sounds {
  /** @type {AudioContext | undefined} */
  #audio;
  enabled = true;

  constructor() {
    // Browsers allow sound only after a gesture. Opening the device is slow, so it waits until the
    // gesture's own effect has been painted.
    const wake = () => {
      if (this.#audio) void this.#audio.resume();
      else if (this.enabled) setTimeout(() => (this.#audio ??= new AudioContext()), 100);
    };
    addEventListener("click", wake);
    addEventListener("keydown", wake);
  }

  /** @param {Step} step */
  step(step) {
    switch (step.type) {
      case "lift":
        for (const delay of [0, 0.04, 0.07]) this.#clink(delay, 0.012);
        break;
      case "drop":
        this.#tone(170 + Math.random() * 50, 0, 0.07, 0.09);
        this.#clink(0.005, 0.03);
        break;
      case "extra-turn":
        this.#tune([659, 880]);
        break;
      case "capture":
        this.#tune([523, 659, 784]);
        break;
      case "sweep":
        this.#tune([587, 440]);
        break;
    }
  }

  fanfare() {
    this.#tune([523, 659, 784, 1047]);
  }

  /** Calls a player who may be looking elsewhere. */
  chime() {
    this.#tune([784, 1047]);
  }

  /** Time is short. */
  alarm() {
    this.#tune([988, 988, 988]);
  }

  /** @param {number[]} pitches */
  #tune(pitches) {
    pitches.forEach((pitch, i) => this.#tone(pitch, 0.05 + i * 0.1, 0.45, 0.045));
  }

  /** @type {(delay: number, volume: number) => void} */
  #clink(delay, volume) {
    const pitch = 2100 + Math.random() * 900;
    this.#tone(pitch, delay, 0.05, volume);
    this.#tone(pitch * 2.3, delay, 0.03, volume / 2);
  }

  /** @type {(pitch: number, delay: number, seconds: number, volume: number) => void} */
  #tone(pitch, delay, seconds, volume) {
    const audio = this.#audio;
    if (!this.enabled || audio?.state !== "running") return;
    const start = audio.currentTime + delay;
    const oscillator = new OscillatorNode(audio, { frequency: pitch });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.003);
    envelope.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
    oscillator.connect(envelope).connect(audio.destination);
    oscillator.start(start);
    oscillator.stop(start + seconds);
  }
}
