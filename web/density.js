// Keeps the canvas within the largest texture that the device can draw to.

/** The game sizes its canvas by the pixel ratio, so a device that can't afford its own is told a lower one. @type {(gl: WebGL2RenderingContext) => void} */
export function limitDensity(gl) {
  const most = gl.getParameter(gl.MAX_TEXTURE_SIZE);
  const real = Object.getOwnPropertyDescriptor(window, "devicePixelRatio")?.get?.bind(window);
  // By the screen too, so that turning a phone or resizing a window seldom changes it.
  const longest = () => Math.max(screen.width, screen.height, innerWidth, innerHeight) + 1;
  if (real) Object.defineProperty(window, "devicePixelRatio", { get: () => Math.min(real(), most / longest()) });
}
