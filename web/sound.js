// Plays the game's samples through Web Audio. A browser allows no sound until the user has clicked or pressed a key.

/** The events that a browser takes as leave to make sound. */
const GESTURES = ["pointerup", "touchend", "keydown"];
/** After this long a silence the sound device is let go, so that a still screen costs nothing. */
const SUSPEND_AFTER_MILLISECONDS = 4000;
/** The game begins to make a bar of music this long before it is due. */
const BAR_LEAD_SECONDS = 0.7;
/** Sounds may add up to this many times full volume before the limiter can no longer round them off. */
const HEADROOM = 4;
const LIMITER_POINTS = 1025;

/** @type {Speaker | undefined} */
let speaker;

/** @param {number} sampleRate That of all the samples that will be given. */
export function startAtFirstGesture(sampleRate) {
  if (!("AudioContext" in window)) {
    return;
  }
  for (const type of GESTURES) {
    window.addEventListener(type, () => onGesture(sampleRate), { capture: true });
  }
}

/** @param {number} sampleRate */
function onGesture(sampleRate) {
  speaker ??= new Speaker(sampleRate);
  // A phone stops the sound for a call or another app, and only a gesture can start it again.
  speaker.wake();
}

/** @returns {boolean} */
export function hasStarted() {
  return speaker !== undefined;
}

/**
 * @param {string} name
 * @returns {boolean}
 */
export function hasCue(name) {
  return speaker?.cues.has(name) ?? false;
}

/**
 * @param {string} name
 * @param {Float32Array} samples
 */
export function keepCue(name, samples) {
  speaker?.cues.set(name, speaker.buffer(samples));
}

/**
 * @param {string} name
 * @param {number} gain
 */
export function playCue(name, gain) {
  const cue = speaker?.cues.get(name);
  if (cue) {
    speaker?.play(cue, gain);
  }
}

/**
 * Plays a bar of music when the one before it ends.
 * @param {Float32Array} samples
 * @param {number} seconds The time until the next bar. The samples ring on for longer.
 * @param {number} gain
 */
export function queueBar(samples, seconds, gain) {
  speaker?.queueBar(samples, seconds, gain);
}

/** @returns {Promise<void>} Resolves when the next bar should be made. */
export function timeForNextBar() {
  const seconds = (speaker?.secondsToNextBar() ?? 0) - BAR_LEAD_SECONDS;
  return new Promise((resolve) => setTimeout(resolve, seconds * 1000));
}

class Speaker {
  /** @type {Map<string, AudioBuffer>} */
  cues = new Map();
  #context = new AudioContext();
  #limiter = new WaveShaperNode(this.#context, { curve: limiterCurve() });
  #sampleRate;
  #soundsPlaying = 0;
  #suspendTimer = 0;
  /** When the next bar is due, in the context's time. */
  #nextBarAt = 0;

  /** @param {number} sampleRate */
  constructor(sampleRate) {
    this.#sampleRate = sampleRate;
    this.#limiter.connect(this.#context.destination);
  }

  /**
   * @param {Float32Array} samples
   * @returns {AudioBuffer}
   */
  buffer(samples) {
    const buffer = this.#context.createBuffer(1, samples.length, this.#sampleRate);
    buffer.getChannelData(0).set(samples);
    return buffer;
  }

  /**
   * @param {AudioBuffer} buffer
   * @param {number} gain
   * @param {number} at When to begin, in the context's time. A time in the past means now.
   */
  play(buffer, gain, at = 0) {
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    const volume = new GainNode(this.#context, { gain: gain / HEADROOM });
    source.connect(volume).connect(this.#limiter);
    source.addEventListener("ended", () => {
      volume.disconnect();
      this.#soundsPlaying -= 1;
      this.#suspendWhenSilent();
    });
    this.#soundsPlaying += 1;
    source.start(at);
    this.wake();
  }

  /**
   * @param {Float32Array} samples
   * @param {number} seconds
   * @param {number} gain
   */
  queueBar(samples, seconds, gain) {
    const at = Math.max(this.#nextBarAt, this.#context.currentTime);
    this.#nextBarAt = at + seconds;
    this.play(this.buffer(samples), gain, at);
  }

  /** @returns {number} */
  secondsToNextBar() {
    return this.#nextBarAt - this.#context.currentTime;
  }

  wake() {
    if (this.#context.state !== "running") {
      // With no sound device this fails, and the game is played in silence.
      this.#context.resume().catch(() => {});
    }
    this.#suspendWhenSilent();
  }

  #suspendWhenSilent() {
    clearTimeout(this.#suspendTimer);
    if (this.#soundsPlaying === 0) {
      this.#suspendTimer = window.setTimeout(() => this.#context.suspend(), SUSPEND_AFTER_MILLISECONDS);
    }
  }
}

/** @returns {Float32Array} A curve that keeps the sum of many loud sounds from clipping. */
function limiterCurve() {
  return Float32Array.from({ length: LIMITER_POINTS }, (_, index) => {
    const level = (2 * index) / (LIMITER_POINTS - 1) - 1;
    return Math.tanh(level * HEADROOM);
  });
}
