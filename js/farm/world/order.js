/**
 * The order of drawing; things are 0. Paving, ground and sky come late, to shade only the pixels
 * left bare, and the silhouette comes before the farmer, who would otherwise hide behind themself.
 */
export const ORDER = {
  paving: 0.25,
  ground: 1,
  silhouette: 2,
  farmer: 3,
  sky: 4,
  decals: 5,
  preview: 6,
  air: 7,
};
