// The system's keyboard, which belongs to the unseen input through which Qt takes all typing.

export class Keyboard {
  #sink;
  #needsATouch = false;

  attach(sink) {
    this.#sink = sink;
    // Qt gives it the focus even with no field active. It also keeps old text, which must not be corrected.
    Object.assign(sink, {inputMode: "none", autocomplete: "off", autocapitalize: "none", spellcheck: false});
    sink.setAttribute("autocorrect", "off");
    // Safari raises its keyboard only while a touch is being handled.
    addEventListener("touchend", () => {
      if (this.#needsATouch) this.#refocus();
      this.#needsATouch = false;
    }, {capture: true});
  }

  /** `top` is that of the field in px, which the browser then keeps in sight. */
  set(isWanted, top) {
    const mode = isWanted ? "text" : "none";
    this.#sink.style.setProperty("--top", `${isWanted ? Math.min(top, innerHeight - 40) : 0}px`);
    if (this.#sink.inputMode === mode) return;
    this.#sink.inputMode = mode;
    this.#needsATouch = isWanted;
    this.#refocus();
  }

  /** A browser reads the mode only as the focus arrives. */
  #refocus() {
    if (document.activeElement !== this.#sink) return;
    this.#sink.blur();
    this.#sink.focus();
  }
}
