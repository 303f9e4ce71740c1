// Plays the mixer's samples end to end. `browser.rs` is the other half.

// At the mixer's own rate, two buffers meet with no click.
const context = new AudioContext({ sampleRate: 44100 });
// The frame at which the queue runs out.
let end = 0;

// A browser keeps sound silent until the player's first input.
for (const input of ["keydown", "pointerup"]) addEventListener(input, () => context.resume(), { capture: true });

export function queued() {
  return context.state === "running" ? Math.max(0, end / context.sampleRate - context.currentTime) : undefined;
}

export function queue(left, right, sampleRate) {
  const buffer = new AudioBuffer({ length: left.length, numberOfChannels: 2, sampleRate });
  [left, right].forEach((samples, channel) => buffer.copyToChannel(samples, channel));
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  // After a gap it starts afresh, so that nothing overlaps.
  if (end < context.currentTime * sampleRate) end = Math.ceil((context.currentTime + 0.02) * sampleRate);
  source.start(end / sampleRate);
  end += left.length;
}
