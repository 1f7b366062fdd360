// Reads the frames of a user's video through a video element. The other side is
// app/platform/web/VideoDecoder.cpp.

const [busy, ready, ended, failed] = [0, 1, 2, 3];
// It pauses with this many frames waiting.
const mostFrames = 8;

export class Player {
  // The time in seconds up to which it plays fast. Or else it would never make up for a late start.
  aim = 0;
  #video = Object.assign(document.createElement("video"), {muted: true, playsInline: true, preload: "auto"});
  #frames = [];
  #context;
  #isOver = false;
  #hasFailed = false;
  #isHeld = true;
  #latest = -1;

  // It gives the frames from `from` seconds on, scaled to `width` × `height`.
  constructor(file, width, height, from) {
    const video = this.#video;
    this.#context = Object.assign(document.createElement("canvas"), {width, height})
      .getContext("2d", {willReadFrequently: true, alpha: false});
    this.#hasFailed = !file || !video.requestVideoFrameCallback;
    if (this.#hasFailed) return;
    video.onerror = () => this.#hasFailed = true;
    // The last frame may be told after the end is.
    video.onended = () => setTimeout(() => this.#isOver = true, 100);
    video.onloadedmetadata = () => {
      this.#hasFailed = video.videoWidth === 0;
      if (from > 0) video.currentTime = from;
    };
    // No callback tells the frame of a video that has not yet played.
    video[from > 0 ? "onseeked" : "onloadeddata"] = () => {
      this.#keep(video.currentTime);
      this.#watch();
    };
    video.src = URL.createObjectURL(file);
  }

  get width() { return this.#video.videoWidth; }
  get height() { return this.#video.videoHeight; }
  get seconds() { return Number.isFinite(this.#video.duration) ? this.#video.duration : 0; }

  get stage() {
    if (this.#hasFailed) return failed;
    return this.#frames.length > 0 ? ready : this.#isOver ? ended : busy;
  }

  // The oldest frame that is waiting: its own time in seconds, and its pixels as RGBA.
  take() {
    const frame = this.#frames.shift();
    if (this.#isHeld && this.#frames.length < mostFrames / 2 && !this.#video.ended) {
      this.#isHeld = false;
      this.#video.play().catch(({name}) => this.#hasFailed ||= name !== "AbortError");
    }
    return frame;
  }

  close() {
    URL.revokeObjectURL(this.#video.src);
    this.#video.onerror = null;
    this.#video.removeAttribute("src");
    this.#video.load();
  }

  #watch() {
    this.#video.requestVideoFrameCallback((now, {mediaTime}) => {
      this.#keep(mediaTime);
      this.#video.playbackRate = this.aim - mediaTime > 0.05 ? 3 : 1;
      if (this.#frames.length >= mostFrames) {
        this.#isHeld = true;
        this.#video.pause();
      }
      this.#watch();
    });
  }

  #keep(toldTime) {
    // The frame that is drawn may be newer than the one that was told. A VideoFrame has its own time.
    const frame = globalThis.VideoFrame ? new VideoFrame(this.#video) : null;
    const time = frame && Math.abs(frame.timestamp / 1e6 - toldTime) < 0.5 ? frame.timestamp / 1e6 : toldTime;
    if (time > this.#latest) {
      const {width, height} = this.#context.canvas;
      this.#context.drawImage(frame ?? this.#video, 0, 0, width, height);
      this.#frames.push({time, pixels: this.#context.getImageData(0, 0, width, height).data});
      this.#latest = time;
    }
    frame?.close();
  }
}
