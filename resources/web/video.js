// H.264 from the browser's own encoder. See app/platform/web/VideoEncoder.cpp.

import {mp4File} from "./mp4.js";

const Stage = {ready: 0, busy: 1, done: 2, failed: 3};
const framesInFlight = 3;
const secondsPerKeyFrame = 2;

/** The lowest level that holds the clip. The baseline profile keeps frames in their order. */
async function configFor(width, height, framerate) {
  const blocks = Math.ceil(width / 16) * Math.ceil(height / 16);
  const levels = [["20", 5120, 216_000], ["2a", 8704, 522_240], ["33", 36_864, 983_040], ["34", 36_864, 2_073_600]];
  const [level] = levels.find(([, most, mostASecond]) => blocks <= most && blocks * framerate <= mostASecond) ?? ["3c"];
  const config = {codec: "avc1.42e0" + level, width, height, framerate, bitrate: Math.ceil(0.1 * width * height * framerate),
                  avc: {format: "avc"}};
  const answer = await window.VideoEncoder?.isConfigSupported(config).catch(() => null);
  return answer?.supported ? config : null;
}

export const canRecord = async () => (await configFor(1280, 720, 60)) !== null;

export class Recorder {
  /** @type {Uint8Array} The MP4, once the stage is done. */
  file;
  #stage = Stage.busy;
  #frameSize;
  #track;
  #encoder;
  #count = 0;

  constructor(width, height, framesPerSecond) {
    // H.264 needs even sides, to which the encoder stretches each frame.
    this.#frameSize = {codedWidth: width, codedHeight: height};
    this.#track = {width: width + width % 2, height: height + height % 2, framesPerSecond, samples: []};
    this.#attempt(async () => {
      this.#encoder = new VideoEncoder({
        output: (chunk, metadata) => this.#take(chunk, metadata),
        error: () => (this.#stage = Stage.failed),
      });
      this.#encoder.configure(await configFor(this.#track.width, this.#track.height, framesPerSecond));
      this.#stage = Stage.ready;
    });
  }

  get stage() {
    const isBehind = this.#stage === Stage.ready && this.#encoder.encodeQueueSize >= framesInFlight;
    return isBehind ? Stage.busy : this.#stage;
  }

  /** @param {Uint8Array} pixels Blue, green, red and a spare byte each. */
  add(pixels) {
    const {framesPerSecond} = this.#track;
    const index = this.#count++;
    this.#attempt(async () => {
      const frame = new VideoFrame(pixels, {format: "BGRX", ...this.#frameSize,
                                            timestamp: Math.round(1e6 * index / framesPerSecond),
                                            duration: Math.round(1e6 / framesPerSecond)});
      this.#encoder.encode(frame, {keyFrame: index % (secondsPerKeyFrame * framesPerSecond) === 0});
      frame.close();
    });
  }

  finish() {
    this.#stage = Stage.busy;
    this.#attempt(async () => {
      await this.#encoder.flush();
      // A clip with frames left out would run too fast, and give wrong times.
      if (this.#track.samples.length !== this.#count) throw new Error("The encoder dropped frames");
      this.file = mp4File(this.#track);
      this.#stage = Stage.done;
    });
  }

  close() {
    if (this.#encoder && this.#encoder.state !== "closed") this.#encoder.close();
  }

  #attempt(step) {
    step().catch(() => (this.#stage = Stage.failed));
  }

  #take(chunk, metadata) {
    const bytes = new Uint8Array(chunk.byteLength);
    chunk.copyTo(bytes);
    this.#track.samples.push({bytes, isKey: chunk.type === "key"});
    this.#track.decoder ??= metadata?.decoderConfig;
  }
}
