// Plays the game's sounds, and rests between them: a running stream costs a phone's battery even when it is silent.

/** Longer than any sound, in milliseconds. */
const IDLE = 4000;

/** @type {AudioContext | undefined} */
let context;
/** @type {number | undefined} */
let resting;

/** @type {() => AudioContext} */
function wake() {
  const woken = (context ??= new AudioContext());
  // With no loudspeaker, the game is silent.
  woken.resume().catch(() => {});
  clearTimeout(resting);
  resting = window.setTimeout(() => woken.suspend().catch(() => {}), IDLE);
  return woken;
}

/** @type {(samples: Float32Array, rate: number) => void} */
export function play(samples, rate) {
  if (!window.AudioContext) return;
  const woken = wake();
  const buffer = woken.createBuffer(1, samples.length, rate);
  buffer.getChannelData(0).set(samples);
  const source = new AudioBufferSourceNode(woken, { buffer });
  source.connect(woken.destination);
  source.start();
}

/** Safari allows sound only from inside a gesture, and the game answers a frame later. @type {() => void} */
export function watchForSound() {
  let isAllowed = false;
  const allow = () => {
    if (isAllowed || !window.AudioContext) return;
    const woken = wake();
    // A phone call takes the permission away again.
    woken.onstatechange = () => (isAllowed = woken.state !== "interrupted");
  };
  for (const gesture of ["keydown", "pointerup", "touchend"]) addEventListener(gesture, allow, { capture: true });
}
