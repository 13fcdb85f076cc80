const NOTES = [659.25, 880];

/** Two soft notes, synthesised in the page. */
export class Chime {
  /** @type {?AudioContext} */
  #audio = null;

  /** Browsers allow sound only after a tap or a key, so call this on one. */
  unlock() {
    this.#audio ??= new AudioContext();
    this.#audio.resume().catch(() => {});
  }

  play() {
    const audio = this.#audio;
    if (!audio) return;
    NOTES.forEach((frequency, at) => {
      const start = audio.currentTime + at * 0.11;
      const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0 })];
      volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.14, start + 0.015);
      volume.gain.exponentialRampToValueAtTime(0.001, start + 0.55);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + 0.6);
    });
  }
}
