// Inside another page's frame, that page keeps its scrolling and its keyboard, and time rests while
// the frame is out of sight. The program's side is app/gui/web/FrameManners.cpp.

export const isFramed = window.top !== window;

/** No feature tells of Document-Isolation-Policy, and trying it costs the whole download. */
export function mayHaveThreads() {
  const chromium = navigator.userAgentData?.brands.find(({brand}) => brand === "Chromium");
  return Number(chromium?.version) >= 137 || /Chrome\/(13[7-9]|1[4-9]\d|[2-9]\d\d)/.test(navigator.userAgent);
}

function takeNoFocusUnasked() {
  const {focus} = HTMLElement.prototype;
  let isAsked = false;
  addEventListener("pointerdown", () => (isAsked = true), {capture: true});
  addEventListener("blur", () => (isAsked = false));
  HTMLElement.prototype.focus = function (options) {
    if (isAsked || document.hasFocus()) focus.call(this, {...options, preventScroll: true});
  };
}

/** The browser's own Tab then goes on from this end of the frame to whatever lies beyond it. */
function goToExit(isForward) {
  const exit = Object.assign(document.createElement("span"), {tabIndex: 0, onblur: () => setTimeout(() => exit.remove())});
  if (isForward) document.body.append(exit);
  else document.body.prepend(exit);
  exit.focus();
}

/** Qt's own styles, which forbid it, lie in a shadow tree. */
function letFingersScroll() {
  const style = Object.assign(document.createElement("style"), {textContent: "* { touch-action: pan-y !important; }"});
  document.querySelector("#window > *").shadowRoot.append(style);
}

/** `started.program` is there once the program runs. These listeners come before Qt's own. */
export function behaveInFrame(started, tell) {
  takeNoFocusUnasked();
  const holds = ({clientX, clientY}, direction) => started.program?.holdsGestureAt(clientX, clientY, direction);
  addEventListener("wheel", (event) => {
    if (!event.ctrlKey && !document.fullscreenElement && !holds(event, Math.sign(event.deltaY) || 1)) event.stopPropagation();
  }, {capture: true, passive: true});
  addEventListener("touchstart", (event) => {
    if (event.touches.length > 1 || document.fullscreenElement || holds(event.touches[0], 0)) event.preventDefault();
  }, {capture: true, passive: false});

  addEventListener("keydown", (event) => {
    if (event.key !== "Tab") return;
    const isOnSwitch = event.target.id === "reader-switch";
    if (isOnSwitch && !event.shiftKey) {
      event.preventDefault();
      document.querySelector("body > input")?.focus();
    } else if (isOnSwitch || started.program?.leavesByTab(!event.shiftKey)) {
      event.stopPropagation();
      goToExit(!event.shiftKey);
    }
  }, {capture: true});

  let isInView = true;
  const tellIfSeen = () => tell("seen", isInView && !document.hidden);
  document.addEventListener("visibilitychange", tellIfSeen);
  new IntersectionObserver((entries) => {
    isInView = entries.at(-1).isIntersecting;
    tellIfSeen();
  }).observe(document.body);
  started.greet = () => {
    letFingersScroll();
    tellIfSeen();
  };
}
