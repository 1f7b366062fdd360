// Gathers the readings of the device's gyroscope. The other side is app/platform/web/Gyroscope.cpp.

// A device with no sensor may never say so.
const patienceMs = 3000;

export class Gyroscope {
  // Why no more readings will come: "missing", "refused" or "hidden". It is null while they do.
  fault = null;

  #numbers = [];
  #listening;

  async start() {
    this.stop();
    this.fault = null;
    this.#numbers = [];
    const {signal} = this.#listening = new AbortController();
    const fail = (fault) => {
      if (signal.aborted) return;
      this.fault = fault;
      this.stop();
    };

    // iOS asks the user here. Chromium has a setting in its place.
    const answer = await globalThis.DeviceMotionEvent?.requestPermission?.().catch(() => "denied");
    const setting = await navigator.permissions?.query({name: "gyroscope"}).catch(() => null);
    if (answer === "denied" || setting?.state === "denied") return fail("refused");

    const waiting = setTimeout(() => fail("missing"), patienceMs);
    addEventListener("devicemotion", ({timeStamp, rotationRate}) => {
      const rates = [rotationRate?.alpha, rotationRate?.beta, rotationRate?.gamma];
      if (!rates.every(Number.isFinite)) return;
      clearTimeout(waiting);
      this.#numbers.push(timeStamp / 1000, ...rates.map((degrees) => degrees * Math.PI / 180));
    }, {signal});
    document.addEventListener("visibilitychange", () => document.hidden && fail("hidden"), {signal});

    // Nobody touches a phone while it swings, and its screen would go off.
    const awake = await navigator.wakeLock?.request().catch(() => null);
    if (signal.aborted) awake?.release();
    else signal.onabort = () => awake?.release();
  }

  stop() {
    this.#listening?.abort();
  }

  // Four numbers for each new reading: its time in seconds, and three rates in rad/s.
  take() {
    return this.#numbers.splice(0);
  }
}
