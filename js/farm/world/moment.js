/**
 * What the picture knows about the frame being drawn.
 * @typedef {object} Moment
 * @property {number} x The farmer's position.
 * @property {number} y
 * @property {number} z
 * @property {number} heading The farmer's yaw.
 * @property {boolean} isWalking
 * @property {number} time Game seconds since the farm was opened.
 * @property {number} growthTime The same, with time away.
 * @property {number} hour
 * @property {number} season From 0 up to 4, starting with spring.
 * @property {number} cameraTurn In quarters.
 * @property {number} elapsed Seconds since the last frame. Infinity settles all easing at once.
 */

/** @type {Moment} A bright morning, for the empty meadow that shows while Python starts. */
export const FIRST_MOMENT = {
  x: 0,
  y: 0,
  z: 0,
  heading: Math.PI,
  isWalking: false,
  time: 0,
  growthTime: 0,
  hour: 9,
  season: 0,
  cameraTurn: 0,
  elapsed: Infinity,
};

/**
 * @param {Float64Array} motion The buffer that meadowmaker/browser/farm/session.py fills.
 * @param {number} elapsed
 * @returns {Moment}
 */
export function readMoment(motion, elapsed) {
  const [x, z, y, facingX, facingZ, walking, time, growthTime, hour, season, cameraTurn] = motion;
  const heading = Math.atan2(facingX, facingZ);
  return {
    x,
    y,
    z,
    heading,
    isWalking: walking > 0,
    time,
    growthTime,
    hour,
    season,
    cameraTurn,
    elapsed,
  };
}

/**
 * Moves toward a goal at the same pace at any frame rate.
 * @param {number} value
 * @param {number} goal
 * @param {number} pace
 * @param {number} elapsed
 */
export function ease(value, goal, pace, elapsed) {
  return goal + (value - goal) * Math.exp(-pace * elapsed);
}

/**
 * Like `ease`, the short way round.
 * @param {number} angle
 * @param {number} goal
 * @param {number} pace
 * @param {number} elapsed
 */
export function easeAngle(angle, goal, pace, elapsed) {
  const apart = Math.atan2(Math.sin(angle - goal), Math.cos(angle - goal));
  return ease(goal + apart, goal, pace, elapsed);
}
