// Reads the frames of a camera, as a Player does those of a video. The other side is
// app/platform/web/VideoDecoder.cpp.

// The faults follow a Player's stages, in the order of CameraFault.
const [busy, ready, browserTooOld, missing, refused, unreadable, pageHidden] = [0, 1, 4, 6, 7, 8, 9];
const faults = {NotFoundError: missing, OverconstrainedError: missing, NotAllowedError: refused, SecurityError: refused};
const longestSide = 640;
// Past this, the oldest frame that is waiting gives way.
const mostFrames = 6;

export class Camera {
  cameraCount = 1;
  width = 0;
  height = 0;

  #video = Object.assign(document.createElement("video"), {muted: true, playsInline: true});
  #context;
  #frames = [];
  #failure = null;
  #closing = new AbortController();

  // Number 0 is the one that faces away, if there is such a one. Each further number is the next.
  constructor(number) {
    document.addEventListener("visibilitychange", () => document.hidden && this.#fail(pageHidden), {signal: this.#closing.signal});
    if (this.#video.requestVideoFrameCallback) this.#open(number).catch(({name}) => this.#fail(faults[name] ?? unreadable));
    else this.#fail(browserTooOld);
  }

  get stage() {
    return this.#failure ?? (this.#frames.length > 0 ? ready : busy);
  }

  // The oldest frame that is waiting: its own time in seconds, and its pixels as RGBA.
  take() {
    return this.#frames.shift();
  }

  close() {
    this.#closing.abort();
    for (const track of this.#video.srcObject?.getTracks() ?? []) track.stop();
    this.#video.srcObject = null;
  }

  #fail(failure) {
    this.#failure ??= failure;
    this.close();
  }

  async #open(number) {
    const {mediaDevices} = navigator;
    const list = async () => (await mediaDevices.enumerateDevices()).filter(({kind}) => kind === "videoinput");
    const others = number > 0 ? await list() : [];
    const other = others[(others.findIndex(({deviceId}) => deviceId === Camera.firstId) + number) % others.length];
    const which = other?.deviceId ? {deviceId: {exact: other.deviceId}} : {facingMode: "environment"};
    this.#video.srcObject = await mediaDevices.getUserMedia({video: {...which, width: longestSide, frameRate: 30}});
    // The pane may have closed while the browser was asking.
    if (this.#closing.signal.aborted) return this.close();

    const [track] = this.#video.srcObject.getVideoTracks();
    track.onended = () => this.#fail(unreadable);
    if (number === 0) Camera.firstId = track.getSettings().deviceId;
    this.cameraCount = (await list()).length;
    await this.#video.play();
    this.#watch();
  }

  #watch() {
    this.#video.requestVideoFrameCallback((now, {captureTime, presentationTime}) => {
      if (this.#closing.signal.aborted) return;
      this.#watch();
      this.#keep((captureTime ?? presentationTime) / 1000);
    });
  }

  #keep(toldTime) {
    const {videoWidth, videoHeight} = this.#video;
    if (videoWidth === 0) return;
    if (!this.#context) {
      const scale = Math.min(1, longestSide / Math.max(videoWidth, videoHeight));
      [this.width, this.height] = [videoWidth, videoHeight].map((side) => Math.round(side * scale));
      this.#context = Object.assign(document.createElement("canvas"), {width: this.width, height: this.height})
        .getContext("2d", {willReadFrequently: true, alpha: false});
    }
    // On a busy page the picture may be newer than the one that was told. Chromium's frames have their own times.
    const frame = globalThis.MediaStreamTrackProcessor ? new VideoFrame(this.#video) : null;
    // A phone that is turned keeps the first frame's size, and a circle must stay one.
    const scale = Math.min(this.width / videoWidth, this.height / videoHeight);
    this.#context.drawImage(frame ?? this.#video, 0, 0, videoWidth * scale, videoHeight * scale);
    this.#frames.push({time: frame ? frame.timestamp / 1e6 : toldTime, pixels: this.#context.getImageData(0, 0, this.width, this.height).data});
    frame?.close();
    if (this.#frames.length > mostFrames) this.#frames.shift();
  }
}
