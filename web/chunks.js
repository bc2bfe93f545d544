// Fetches a chunk of the app and links it in. The build adds an export to this file for each chunk.
//
// A chunk's file holds several wasm modules as custom sections: its own, and those that it shares with other chunks.

/** A download that has stalled counts as failed after this long. */
const PATIENCE_MS = 60_000;

/** @type {Promise<WebAssembly.Exports>} */
let main;
/** @type {Map<string, Promise<Response>>} */
let downloads;
/** Files and modules that are loading or loaded, by name. @type {Map<string, Promise<unknown>>} */
const loads = new Map();

/**
 * @param {(options: { module_or_path: Promise<Response> }) => Promise<WebAssembly.Exports>} init
 * @param {Promise<Response>} wasm
 * @param {Map<string, Promise<Response>>} early Downloads that the page has started.
 */
export function start(init, wasm, early) {
  [main, downloads] = [init({ module_or_path: wasm }), early];
  return main;
}

/**
 * Callers share one load, since linking a module twice would reset its data. A load that fails can be tried again.
 * @param {string} name
 * @param {() => Promise<unknown>} load
 */
function once(name, load) {
  const loading = loads.get(name) ?? load().catch((error) => {
    loads.delete(name);
    throw error;
  });
  loads.set(name, loading);
  return loading;
}

/** @param {string} file */
async function download(file) {
  const started = downloads.get(file);
  downloads.delete(file);
  const response = await (started ?? fetch(new URL(file, import.meta.url), { signal: AbortSignal.timeout(PATIENCE_MS) }));
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  return response.arrayBuffer();
}

/** The first screen comes without these. */
async function addChapterStyles() {
  const sheet = document.getElementById("chapter-styles");
  if (sheet?.textContent === "") sheet.textContent = new TextDecoder().decode(await download("chapters.css"));
}

/** @param {string} chunk */
async function link(chunk) {
  const [file] = await Promise.all([download(`${chunk}.wasm`), once("chapters.css", addChapterStyles)]);
  const bundle = await WebAssembly.compile(file);
  const names = new TextDecoder().decode(WebAssembly.Module.customSections(bundle, "names")[0]).split(" ");
  const imports = { __wasm_split: await main };
  const modules = WebAssembly.Module.customSections(bundle, "module");
  await Promise.all(modules.map((bytes, place) => once(names[place], () => WebAssembly.instantiate(bytes, imports))));
}

/**
 * The function that the app calls for a chunk. It answers through the app's function table.
 * @param {string} chunk
 * @returns {(callback: number, data: number) => Promise<void>}
 */
export function loader(chunk) {
  return async (callback, data) => {
    const isLinked = await once(`${chunk}.wasm`, () => link(chunk)).then(() => true, () => false);
    const table = /** @type {WebAssembly.Table} */ ((await main).__indirect_function_table);
    table.get(callback)(data, isLinked);
  };
}
