// The buttons, the slider and the keys.

/** @import { Transport } from "player/transport.js" */
import { byId, clamp, isForPage, preference } from "player/page.js";
import { SPEEDS } from "player/transport.js";

/** On a longer run, a notch of the slider is several rows. */
const MOST_NOTCHES = 1000000n;

/** @type {Record<string, string>} */
const KEYS = {
  arrowright: "next",
  arrowdown: "next",
  pagedown: "next",
  " ": "next",
  arrowleft: "back",
  arrowup: "back",
  pageup: "back",
  home: "first",
  end: "last",
  p: "play",
  "+": "faster",
  "=": "faster",
  "-": "slower",
  g: "predict",
  t: "theme",
  f: "full-screen",
  "?": "help",
};

/**
 * Returns the function that makes the controls show the transport's state.
 * @param {Transport} transport
 */
export function controls(transport) {
  const actions = actionsOn(transport);
  for (const [id, action] of Object.entries(actions)) {
    const button = document.getElementById(id);
    button?.addEventListener("click", action);
    // A clicked button does not take the focus, or the space bar would press it again.
    button?.addEventListener("mousedown", (event) => {
      event.preventDefault();
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    });
  }
  document.addEventListener("keydown", (event) => {
    const action = event.key === " " && event.shiftKey ? "back" : KEYS[event.key?.toLowerCase()];
    if (!action || !isForPage(event)) return;
    event.preventDefault();
    actions[action]();
  });
  byId("full-screen").hidden = !document.fullscreenEnabled;
  transport.speed = SPEEDS.find((speed) => String(speed) === preference("speed")) ?? 1;
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const followTheme = () => {
    const isDark = preference("theme") ? preference("theme") === "dark" : prefersDark.matches;
    document.documentElement.classList.toggle("dark", isDark);
  };
  prefersDark.addEventListener("change", followTheme);
  followTheme();
  const showPosition = position(transport);

  return function show() {
    const { speed, isPlaying, isPredicting, isAtStart, isAtEnd, run } = transport;
    showPosition();
    byId("speed").textContent = `${speed}×`;
    byId("play").setAttribute("aria-pressed", String(isPlaying));
    byId("predict").setAttribute("aria-checked", String(isPredicting));
    byId("notes").setAttribute("aria-live", isPlaying ? "off" : "polite");
    const isOff = { first: isAtStart, back: isAtStart, play: !run, next: isAtEnd, last: isAtEnd };
    for (const [id, is] of Object.entries(isOff))
      byId(id).setAttribute("aria-disabled", String(is));
  };
}

/**
 * By the id of the button, where there is one.
 * @param {Transport} transport
 * @returns {Record<string, () => void>}
 */
function actionsOn(transport) {
  const gear = () => SPEEDS.indexOf(transport.speed);
  const shiftTo = (/** @type {number} */ index) => {
    transport.setSpeed(SPEEDS[clamp(0, index, SPEEDS.length - 1)]);
    preference("speed", String(transport.speed));
  };
  return {
    first: () => transport.jumpTo(0n),
    back: () => transport.back(),
    next: () => transport.forward(),
    last: () => transport.jumpTo(transport.run?.last ?? 0n),
    play: () => transport.togglePlay(),
    speed: () => shiftTo((gear() + 1) % SPEEDS.length),
    faster: () => shiftTo(gear() + 1),
    slower: () => shiftTo(gear() - 1),
    predict: () => transport.togglePredicting(),
    theme() {
      preference("theme", document.documentElement.classList.toggle("dark") ? "dark" : "light");
    },
    "full-screen"() {
      if (document.fullscreenElement) document.exitFullscreen();
      else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
    },
    help: () => /** @type {HTMLDialogElement} */ (byId("keys")).showModal(),
  };
}

/**
 * The slider, and the row's number, which can be typed over.
 * @param {Transport} transport
 */
function position(transport) {
  const slider = /** @type {HTMLInputElement} */ (byId("slider"));
  const field = /** @type {HTMLInputElement} */ (byId("row"));
  function scale() {
    const { first, last } = transport.run ?? { first: 0n, last: 0n };
    const span = last - first || 1n;
    return { first, last, span, notches: span < MOST_NOTCHES ? span : MOST_NOTCHES };
  }
  function show() {
    const { first, last, span, notches } = scale();
    const row = transport.run ? transport.place.row : 0n;
    slider.max = String(notches);
    slider.value = String(((row - first) * notches + span / 2n) / span);
    slider.setAttribute("aria-valuetext", String(row));
    field.value = String(row);
    field.style.setProperty("--digits", String(String(last).length));
    byId("rows").textContent = `/ ${last}`;
    byId("position").classList.toggle("long", last >= MOST_NOTCHES);
  }

  slider.addEventListener("input", () => {
    const { first, span, notches } = scale();
    transport.jumpTo(first + (BigInt(slider.value) * span) / notches);
  });
  field.addEventListener("focus", () => field.select());
  field.addEventListener("change", () => {
    const typed = field.value.normalize("NFKC").replace(/[\s,_]/g, "");
    field.blur();
    if (/^\d+$/.test(typed)) transport.jumpTo(BigInt(typed), "leap");
    else show();
  });
  return show;
}
