// The module that wasm-bindgen writes when the game is built.

export default function init(options: { module_or_path: Promise<Response> }): Promise<unknown>;
export function receiveCode(code: string): void;
export function receiveFile(name: string, bytes: Uint8Array): void;
