/**
 * Clears a canvas, or makes one, at a size in device pixels.
 * @param {number} width
 * @param {number} height
 */
export function blankPen(width, height, canvas = document.createElement("canvas")) {
  canvas.width = Math.round(width);
  canvas.height = Math.round(height);
  // Kept in main memory, so that the picture outlives a reset of the graphics chip.
  const pen = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  pen.imageSmoothingQuality = "medium";
  return pen;
}
