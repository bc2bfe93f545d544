// The first script of every page. It starts the downloads, and notes what the reader does until the app is live.
"use strict";
{
  const page = document.documentElement;
  const { opens } = page.dataset;
  // The one-file copy has its code inside it, and no such element.
  const code = document.querySelector("meta[name=code]");
  const CONTROLS = "button, input, select, textarea, [role=button], [role=slider], .plot";
  const NOTED = ["click", "input", "change", "keydown", "focusin", "pointerdown", "pointermove", "pointerup", "pointercancel"];
  /** @type {(() => void)[]} */
  const replays = [];
  const loading = new AbortController();
  /** What the pointer is down on. @type {Element | null} */
  let held = null;

  /** @param {string} id */
  const showMessage = (id) => {
    const message = document.getElementById(id);
    message?.removeAttribute("hidden");
    message?.querySelector("button")?.addEventListener("click", () => location.reload());
    document.getElementById("root")?.removeAttribute("aria-busy");
  };

  const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));
  const showFailure = () => parsed.then(() => showMessage("failed"));

  /** @param {unknown} error */
  const onError = (error) => {
    const isTrap = error instanceof Error && (error.name === "RuntimeError" || /wasm-function/.test(error.stack ?? ""));
    if (isTrap) showMessage(loading.signal.aborted ? "stopped" : "failed");
  };

  /** The page's figure is the story's, so under any other link it is neither shown nor left for a script to read. */
  const clearUnlessOwnLink = () => {
    if (["", opens].includes(location.hash)) return;
    page.classList.add("elsewhere");
    parsed.then(() => loading.signal.aborted || document.querySelector("main")?.replaceChildren());
  };

  /** @param {Event} event */
  const controlOf = ({ target }) => (target instanceof Element ? target.closest(CONTROLS) : null);

  /** @param {Element} control */
  const nameOf = (control) => `${control.matches(".plot") ? "plot" : control.getAttribute("aria-label") ?? control.textContent}`;

  /** @param {string} name */
  const controlsNamed = (name) => [...document.querySelectorAll(CONTROLS)].filter((control) => nameOf(control) === name);

  const stepShown = () => ["data-page", "data-step"].map((name) => document.querySelector("main")?.getAttribute(name)).join();

  /**
   * A way to do the same again to the live control that takes this one's place.
   * @param {Event} event
   * @param {Element} control
   * @returns {((live: Element) => void) | undefined}
   */
  const repeater = (event, control) => {
    const { type } = event;
    if (event instanceof KeyboardEvent) return (live) => live.dispatchEvent(new KeyboardEvent(type, event));
    if (type === "click") return (live) => live.dispatchEvent(new MouseEvent(type, { bubbles: true }));
    if (type === "focusin") return (live) => live instanceof HTMLElement && live.focus({ preventScroll: true });
    if (event instanceof PointerEvent) {
      if (!control.matches(".plot") || (type === "pointermove" && !event.buttons)) return undefined;
      if (type === "pointerdown") control.setPointerCapture(event.pointerId);
      const was = control.getBoundingClientRect();
      return (live) => {
        const now = live.getBoundingClientRect();
        const place = { clientX: event.clientX - was.left + now.left, clientY: event.clientY - was.top + now.top };
        const kind = type === "pointercancel" ? "pointerup" : type;
        live.firstElementChild?.dispatchEvent(new PointerEvent(kind, { ...place, bubbles: true, button: event.button }));
      };
    }
    const value = Reflect.get(control, "value");
    return (live) => Object.assign(live, { value }).dispatchEvent(new Event(type, { bubbles: true }));
  };

  /** @param {Event} event */
  const note = (event) => {
    const control = controlOf(event);
    if (event instanceof PointerEvent && event.type !== "pointermove") held = event.type === "pointerdown" ? control : null;
    const repeat = control || event.type === "keydown" ? repeater(event, control ?? page) : undefined;
    if (!repeat) return;
    if (event.type !== "focusin" && document.getElementById("failed")?.hidden) document.getElementById("root")?.setAttribute("aria-busy", "true");
    if (!control) return void replays.push(() => repeat(page));
    const [name, step, isOfStep] = [nameOf(control), stepShown(), control.closest("main")];
    const place = controlsNamed(name).indexOf(control);
    replays.push(() => {
      const live = controlsNamed(name)[place];
      // After Next, a button of the same name is another step's.
      if (live && !(isOfStep && step !== stepShown())) repeat(live);
      else if (event.type === "keydown") repeat(page);
    });
  };

  /**
   * The app has taken the place of a control while the pointer was down on it.
   * @param {Element} control
   */
  const finishPress = (control) => {
    if (control.matches(".plot")) {
      const release = new PointerEvent("pointerup", { bubbles: true });
      return void replays.push(() => document.querySelectorAll("canvas").forEach((canvas) => canvas.dispatchEvent(release)));
    }
    // A tap goes to whatever is under it by then, but a mouse's click would be lost.
    addEventListener("pointerup", (event) => {
      const live = controlOf(event);
      if (event.pointerType === "mouse" && live instanceof HTMLButtonElement && nameOf(live) === nameOf(control)) live.click();
    }, { once: true });
  };

  /**
   * On a slow phone a frame or two can pass before a canvas is painted. Until then it stands behind the page's own chart.
   * @param {Element} still The chart as the page came with it.
   * @param {HTMLCanvasElement | undefined} canvas
   */
  const keepUntilPainted = (still, canvas) => {
    const frame = canvas?.parentElement?.parentElement;
    if (!canvas || !frame) return;
    const drawings = still.querySelectorAll(".plot > svg");
    frame.classList.add("still");
    frame.setAttribute("style", `${still.getAttribute("style")}`);
    canvas.parentElement?.append(...drawings);
    new MutationObserver((_, observer) => {
      observer.disconnect();
      frame.classList.remove("still");
      drawings.forEach((drawing) => drawing.remove());
    }).observe(canvas, { attributeFilter: ["width"] });
  };

  /** Acts as soon as the app's markup is in the page, which can be a while before the app has finished starting. */
  const awaitTakeover = () => {
    const stills = [...document.querySelectorAll(".still")];
    new MutationObserver((_, observer) => {
      if (!document.querySelector("[data-panel]")) return;
      observer.disconnect();
      loading.abort();
      if (held) finishPress(held);
      const canvases = document.querySelectorAll("canvas");
      if (!page.matches(".elsewhere")) stills.forEach((still, place) => keepUntilPainted(still, canvases[place]));
      page.classList.remove("elsewhere");
      document.getElementById("root")?.removeAttribute("aria-busy");
      // These have played once already.
      document.getAnimations().forEach((animation) => animation.finish());
    }).observe(document.body, { childList: true, subtree: true });
  };

  const replayAll = async () => {
    // A chart can take a drag only once it has been measured, which is in the first frame.
    await new Promise(requestAnimationFrame);
    for (const replay of replays) {
      await new Promise((done) => setTimeout(done));
      replay();
    }
  };

  /** Asks for everything at once, since each file that had to wait for another would cost a round trip. */
  const download = async () => {
    const [app, chunks] = ["content", "data-chunks"].map((name) => code?.getAttribute(name));
    const panel = (location.hash || `${opens}`).split(/[/?]/)[1];
    const chunk = `${chunks}`.split(";").map((row) => row.split(" ")).find((row) => row.includes(panel, 1))?.[0];
    const wasm = fetch(`${app}/main.wasm`);
    const styles = code?.hasAttribute("data-unstyled") ? ["chapters.css"] : [];
    const early = new Map((chunk ? [`${chunk}.wasm`, ...styles] : []).map((file) => [file, fetch(`${app}/${file}`)]));
    const [main, loader] = await Promise.all([import(`./${app}/main.js`), import(`./${app}/chunks.js`), parsed]);
    await loader.start(main.default, wasm, early);
  };

  clearUnlessOwnLink();
  addEventListener("hashchange", clearUnlessOwnLink, { signal: loading.signal });
  NOTED.forEach((type) => addEventListener(type, note, { signal: loading.signal }));
  parsed.then(awaitTakeover);
  addEventListener("live", replayAll, { once: true });
  addEventListener("unloaded", showFailure);
  addEventListener("error", (event) => onError(event.error));
  addEventListener("unhandledrejection", (event) => onError(event.reason));
  if (code) download().catch(showFailure);
}
