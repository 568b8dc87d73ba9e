// Fetches the program, and the large files that are kept out of it. The page runs this first, by itself, so that the
// program is on its way while the other scripts are.

const bar = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));

/** @type {Map<string, Uint8Array>} */
const assets = new Map();

/** @type {(name: string) => Promise<Response>} */
async function fetchBeside(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  return response;
}

/** @type {() => Promise<WebAssembly.Module>} */
async function fetchProgram() {
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const counter = new TransformStream({
    transform(chunk, output) {
      bar.value += chunk.length;
      output.enqueue(chunk);
    },
  });
  const { body } = await fetchBeside("game_bg.wasm");
  // Whatever type the host gave it, this is the one that lets a program compile as it arrives.
  return WebAssembly.compileStreaming(new Response(body?.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } }));
}

export const program = fetchProgram();
// main.js reports a failure, once it has loaded.
program.catch(() => {});

/** @type {(name: string) => Promise<void>} */
export async function fetchAsset(name) {
  assets.set(name, new Uint8Array(await (await fetchBeside(name)).arrayBuffer()));
}

/** Hands a file over to the game, once. @type {(name: string) => Uint8Array | undefined} */
export function fetched(name) {
  const bytes = assets.get(name);
  assets.delete(name);
  return bytes;
}
