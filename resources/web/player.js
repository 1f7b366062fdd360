// Reads the frames of a user's video through a video element. The other side is
// app/platform/web/VideoDecoder.cpp.

import {ratesOf} from "./rates.js";

const [busy, ready, ended, unplayable, browserTooOld, withheld] = [0, 1, 2, 3, 4, 5];
// It pauses with this many frames waiting.
const mostFrames = 8;
// iOS loads no frame of a video until it is asked to play.
const patienceMs = 1500;
// A frame that is looked at later than this may have given way to the next.
const latestMs = 12;

export class Player {
  // The time in seconds up to which it plays fast. Or else it would never make up for a late start.
  aim = 0;
  // These two are in frames a second, and undefined until they have been read.
  filmedRate;
  playedRate;
  #video = Object.assign(document.createElement("video"), {muted: true, playsInline: true, preload: "auto"});
  #frames = [];
  #context;
  #isOver = false;
  #failure = null;
  #isHeld = true;
  #latest = -1;
  #closing = new AbortController();

  // It gives the frames from `from` seconds on, scaled to `width` × `height`.
  constructor(file, width, height, from) {
    const video = this.#video;
    const {signal} = this.#closing;
    this.#context = Object.assign(document.createElement("canvas"), {width, height})
      .getContext("2d", {willReadFrequently: true, alpha: false});
    this.#failure = !video.requestVideoFrameCallback ? browserTooOld : file ? null : unplayable;
    if (this.#failure) return;
    ratesOf(file).then((rates) => Object.assign(this, rates));
    video.addEventListener("error", () => this.#failure = unplayable, {signal});
    // The last frame may be told after the end is.
    video.onended = () => setTimeout(() => this.#isOver = video.ended && !document.hidden, 100);
    video.onloadedmetadata = () => {
      if (video.videoWidth === 0) this.#failure = unplayable;
      if (from > 0) video.currentTime = from;
    };
    // No callback tells the frame of a video that has not yet played.
    video.addEventListener(from > 0 ? "seeked" : "loadeddata", () => {
      video.pause();
      this.#keep(video.currentTime);
      this.#watch();
    }, {once: true, signal});
    document.addEventListener("visibilitychange", () => this.#followPage(), {signal});
    setTimeout(() => this.#latest < 0 && !signal.aborted && this.#play(), patienceMs);
    video.src = URL.createObjectURL(file);
    video.load();
  }

  get width() { return this.#video.videoWidth; }
  get height() { return this.#video.videoHeight; }
  get seconds() { return Number.isFinite(this.#video.duration) ? this.#video.duration : 0; }

  get stage() {
    if (this.#failure) return this.#failure;
    if (this.filmedRate === undefined) return busy;
    return this.#frames.length > 0 ? ready : this.#isOver ? ended : busy;
  }

  // The oldest frame that is waiting: its own time in seconds, and its pixels as RGBA.
  take() {
    const frame = this.#frames.shift();
    if (this.#isHeld && this.#frames.length < mostFrames / 2 && !this.#video.ended) {
      this.#isHeld = false;
      this.#play();
    }
    return frame;
  }

  close() {
    this.#closing.abort();
    URL.revokeObjectURL(this.#video.src);
    this.#video.removeAttribute("src");
    this.#video.load();
  }

  #play() {
    if (document.hidden) return;
    this.#video.play().catch(({name}) => {
      if (name !== "AbortError") this.#failure ??= name === "NotAllowedError" ? withheld : unplayable;
    });
  }

  // A page that is not shown is told of no frames, so the video waits, and goes on from the last one.
  #followPage() {
    if (document.hidden) return this.#video.pause();
    if (this.#isOver) return;
    if (this.#latest >= 0) this.#video.currentTime = this.#latest;
    if (!this.#isHeld || this.#latest < 0) this.#play();
  }

  #watch() {
    this.#video.requestVideoFrameCallback((now, {mediaTime, expectedDisplayTime}) => {
      this.#keep(mediaTime, expectedDisplayTime);
      this.#video.playbackRate = this.aim - mediaTime > 0.05 ? 3 : 1;
      if (this.#frames.length >= mostFrames) {
        this.#isHeld = true;
        this.#video.pause();
      }
      this.#watch();
    });
  }

  // `shownAt` is when the frame that was told is due on the screen, by performance.now().
  #keep(toldTime, shownAt = 0) {
    // The frame that is drawn may not be the one that was told. A VideoFrame has its own time, except
    // in Firefox, which gives whole seconds for microseconds. There the told one has to be waited for.
    let frame;
    try {
      frame = globalThis.VideoFrame ? new VideoFrame(this.#video) : null;
    } catch {
      // A busy browser may tell of the first frame before it has it. Any later one is only left out.
      const isStillWanted = () => this.#latest < 0 && this.#video.paused && !this.#closing.signal.aborted;
      setTimeout(() => isStillWanted() && this.#keep(toldTime), latestMs);
      return;
    }
    const hasOwnTime = frame?.timestamp > 1000 && Math.abs(frame.timestamp / 1e6 - toldTime) < 0.5;
    const time = hasOwnTime ? frame.timestamp / 1e6 : toldTime;
    const waitMs = shownAt - performance.now();
    if (!hasOwnTime && waitMs > 0) {
      const isInTime = () => !this.#video.paused && performance.now() - shownAt < latestMs;
      setTimeout(() => isInTime() && this.#keep(toldTime), waitMs + 2);
    } else if (time > this.#latest) {
      const {width, height} = this.#context.canvas;
      // In Firefox and Safari only the element turns a phone's upright clip.
      this.#context.drawImage(frame && "rotation" in frame ? frame : this.#video, 0, 0, width, height);
      this.#frames.push({time, pixels: this.#context.getImageData(0, 0, width, height).data});
      this.#latest = time;
    }
    frame?.close();
  }
}
