/**
 * The follow camera, and every conversion between the meadow and the screen.
 *
 * Beyond a line a few tiles ahead, the ground is drawn curving away. That brings sky into a view
 * steep enough to build in, and hides the far meadow, which then need not be drawn.
 */
import { Frustum, MathUtils, Matrix4, PerspectiveCamera, Ray, Sphere, Vector3 } from "three";
import { stage } from "../../kit/stage.js";
import { heightAt, rangeAround, wholeRange } from "./heights.js";
import { ease, easeAngle } from "./moment.js";

const { clamp, degToRad, lerp, smoothstep } = MathUtils;

/** `sky` is the share of the screen's height above the horizon. */
const WIDE = { fov: 38, pitch: 38, distance: 22.5, sky: 0.25, lead: 3.3 };
const TALL = { fov: 56, pitch: 43, distance: 22, sky: 0.31, lead: 1.8 };
const SHORT_SCREEN_HEIGHT = 480;
/** On a phone held sideways: nearer, and lower, to come out from under the HUD. */
const SHORT_SCREEN = { nearness: 0.88, lead: 0.4, sky: 0.03 };
const ROOMY_PHONE_HEIGHT = 800;
const YAW = degToRad(22);
/** Water lies lower than grass, and so hides less of what is behind it. */
const HORIZON_DIP = 0.1;
const FLAT_TILES_AHEAD = 3;
const CLOSEST_ZOOM = 0.5;
const OVERVIEW = { pitch: 26, halfWidth: 58, halfHeight: 46, centre: new Vector3(-0.5, -9, -0.5) };
const PAN_LIMIT = 36;
const ORBIT_PITCH = { lowest: 12, highest: 80 };

export class CameraRig {
  camera = new PerspectiveCamera();
  /** The point on the ground that the camera follows. */
  focus = new Vector3();
  yaw = YAW;
  distance = WIDE.distance;
  /** 1 is the default view; more is further out. */
  zoom = 1;
  /** 0 while following the farmer, rising to 1 with the whole island in view. */
  overview = 0;
  /** Free orbit, added to the usual view: radians of yaw, and degrees of pitch. */
  orbit = { yaw: 0, pitch: 0 };
  /** @type {typeof import("../terrain/sightlines.js") | null} The terrain brings them. */
  sightlines = null;

  #size = { width: 1, height: 1 };
  #framing = { ...WIDE };
  #wantedZoom = 1;
  #furthestZoom = 8;
  #turn = 0;
  /** Degrees of pitch that lift the view over a hill in front of the farmer. */
  #lift = 0;
  #followed = new Vector3();
  /** How far the view has been dragged from the farmer, who stood at `#pannedFrom`. */
  #pan = new Vector3();
  #pannedFrom = new Vector3();
  #horizon = Infinity;
  #frustum = new Frustum();
  #sphere = new Sphere();

  /**
   * @param {number} width In CSS pixels.
   * @param {number} height
   */
  resize(width, height) {
    const wasFurthest = this.#wantedZoom === this.#furthestZoom;
    const aspect = width / height;
    const tallness = 1 - smoothstep(aspect, 0.5, 1.3);
    for (const key of /** @type {(keyof typeof WIDE)[]} */ (Object.keys(WIDE))) {
      this.#framing[key] = lerp(WIDE[key], TALL[key], tallness);
    }
    if (height < SHORT_SCREEN_HEIGHT) {
      this.#framing.distance *= SHORT_SCREEN.nearness;
      this.#framing.lead += SHORT_SCREEN.lead;
      this.#framing.sky += SHORT_SCREEN.sky;
    }
    // On a small upright phone the HUD covers more of the top, so the farm sits lower.
    const crowding = tallness * clamp(1 - height / ROOMY_PHONE_HEIGHT, 0, 0.4);
    this.#framing.lead += crowding * 3;
    this.#framing.sky += crowding * 0.2;
    this.#size = { width, height };
    Object.assign(this.camera, { aspect, fov: this.#framing.fov });

    const reach = Math.max(OVERVIEW.halfHeight, OVERVIEW.halfWidth / aspect);
    this.#furthestZoom = reach / Math.tan(degToRad(this.camera.fov / 2)) / this.#framing.distance;
    this.zoomBy(wasFurthest ? Infinity : 1);
  }

  /** @param {number} factor More than 1 moves away. */
  zoomBy(factor) {
    this.#wantedZoom = clamp(this.#wantedZoom * factor, CLOSEST_ZOOM, this.#furthestZoom);
  }

  /**
   * @param {number} yaw Radians.
   * @param {number} pitch Degrees.
   */
  orbitBy(yaw, pitch) {
    const usual = this.#framing.pitch;
    const { lowest, highest } = ORBIT_PITCH;
    this.orbit.yaw += yaw;
    this.orbit.pitch = clamp(this.orbit.pitch + pitch, lowest - usual, highest - usual);
  }

  /**
   * Slides the meadow along with a pointer, until the farmer next moves.
   * @param {number} right In CSS pixels.
   * @param {number} down
   */
  panBy(right, down) {
    const { fov, pitch } = this.#framing;
    const perPixel = (2 * this.distance * Math.tan(degToRad(fov / 2))) / this.#size.height;
    const step = new Vector3(-right, 0, -down / Math.sin(degToRad(pitch)));
    step.multiplyScalar(perPixel).applyAxisAngle(this.camera.up, this.yaw);
    const from = this.#pannedFrom.clone().add(this.#pan);
    const to = from.clone().add(step).clampScalar(-PAN_LIMIT, PAN_LIMIT);
    this.#pan.add(to.sub(from));
    this.#followed.add(to);
  }

  /**
   * Glides there, until the farmer next moves.
   * @param {number} x
   * @param {number} z
   */
  panTo(x, z) {
    this.#pan.set(x, 0, z).sub(this.#pannedFrom);
  }

  stopPanning() {
    this.#pan.set(0, 0, 0);
  }

  /** @param {import("./moment.js").Moment} moment */
  update({ x, z, cameraTurn, elapsed }) {
    const { camera, focus } = this;
    if (x !== this.#pannedFrom.x || z !== this.#pannedFrom.z) this.stopPanning();
    this.#pannedFrom.set(x, 0, z);
    this.#followed.x = ease(this.#followed.x, x + this.#pan.x, 7, elapsed);
    this.#followed.z = ease(this.#followed.z, z + this.#pan.z, 7, elapsed);
    this.#followed.y = ease(this.#followed.y, heightAt(x, z), 4, elapsed);
    this.#turn = easeAngle(this.#turn, (cameraTurn * Math.PI) / 2, 9, elapsed);
    this.zoom = Math.exp(ease(Math.log(this.zoom), Math.log(this.#wantedZoom), 10, elapsed));
    this.overview = smoothstep(this.zoom, this.#furthestZoom * 0.35, this.#furthestZoom);
    this.yaw = YAW + this.#turn + this.orbit.yaw;
    this.distance = this.#framing.distance * this.zoom;

    const forward = new Vector3(-Math.sin(this.yaw), 0, -Math.cos(this.yaw));
    focus.copy(this.#followed).addScaledVector(forward, this.#framing.lead * this.zoom);
    focus.lerp(OVERVIEW.centre, this.overview);

    const usual = lerp(this.#framing.pitch, OVERVIEW.pitch, this.overview) + this.orbit.pitch;
    const isFollowing = !this.overview && !this.orbit.pitch && this.#pan.lengthSq() === 0;
    const needed = isFollowing ? (this.sightlines?.clearingPitch(x, z, forward) ?? 0) : 0;
    this.#lift = ease(this.#lift, Math.max(0, needed - usual), 2.5, elapsed);
    const pitch = degToRad(usual + this.#lift);
    camera.position.copy(focus).addScaledVector(forward, -this.distance * Math.cos(pitch));
    camera.position.y += this.distance * Math.sin(pitch);
    camera.lookAt(focus);
    camera.near = this.distance * 0.15;
    camera.far = this.distance + 220;
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    const toScreen = new Matrix4().multiplyMatrices(
      camera.projectionMatrix,
      camera.matrixWorldInverse,
    );
    this.#frustum.setFromProjectionMatrix(toScreen);
    this.#curveGround(forward, pitch);
  }

  /**
   * Picks the curve whose horizon falls at the wanted height on the screen.
   * @param {Vector3} forward
   * @param {number} pitch
   */
  #curveGround(forward, pitch) {
    const { fov, sky } = this.#framing;
    const flat = FLAT_TILES_AHEAD * this.zoom;
    const slope = Math.tan(pitch - Math.atan((1 - 2 * sky) * Math.tan(degToRad(fov / 2))));
    const behind = this.distance * Math.cos(pitch) + flat;
    const toHorizon = Math.max(8, 2 * ((this.distance * Math.sin(pitch)) / slope - behind));
    const strength =
      (1 - smoothstep(this.zoom, 1.2, 2.6)) *
      (1 - smoothstep(this.orbit.pitch + this.#lift, 4, 18));
    const curvature = slope > 0 ? (strength * slope) / (2 * toHorizon) : 0;
    stage.bend.value.set(forward.x, forward.z, this.focus.dot(forward) + flat, curvature);

    const eyeHeight = this.camera.position.y - wholeRange()[0];
    this.#horizon =
      curvature > 0 ? Math.sqrt(behind ** 2 + eyeHeight / curvature) - behind : Infinity;
  }

  /**
   * Whether the ground, or anything on it up to `tallness` tall, within `radius` of a place, may be in view.
   * @param {number} x
   * @param {number} z
   * @param {number} radius
   * @param {number} tallness
   * @param {number[]} ground How low and how high the ground there is.
   */
  sees(x, z, radius, tallness, [lowest, highest] = rangeAround(x, z, radius)) {
    const beyond = beyondFlat(x, z);
    const behindHorizon = beyond - radius - this.#horizon;
    const top = highest + tallness - wholeRange()[0] + HORIZON_DIP;
    if (behindHorizon > 0 && stage.bend.value.w * behindHorizon ** 2 > top) return false;
    const { x: awayX, y: awayZ, w: curvature } = stage.bend.value;
    const slope = 2 * curvature * beyond;
    const sag = curvature * radius ** 2;
    const y = lowest - drop(x, z) - sag;
    const height = highest - lowest + tallness + sag;
    // A cylinder that is sheared with the ground, against each plane: much tighter than a sphere.
    for (const { normal, constant } of this.#frustum.planes) {
      const across = normal.x - normal.y * slope * awayX;
      const along = normal.z - normal.y * slope * awayZ;
      const sideways = radius * Math.sqrt(across ** 2 + along ** 2);
      const upward = Math.max(0, normal.y * height);
      const inside = normal.x * x + normal.y * y + normal.z * z + constant;
      if (inside + sideways + upward < 0) return false;
    }
    return true;
  }

  /**
   * For what floats in the sky, and so does not follow the ground's curve.
   * @param {{x: number, y: number, z: number}} centre
   * @param {number} radius
   */
  seesAfloat(centre, radius) {
    this.#sphere.center.copy(centre);
    this.#sphere.radius = radius;
    return this.#frustum.intersectsSphere(this.#sphere);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} z
   * @returns {{x: number, y: number} | null} CSS pixels, or null when out of view.
   */
  toScreen(x, y, z) {
    const point = this.drawnAt(x, y, z).project(this.camera);
    const isOutside = Math.max(Math.abs(point.x), Math.abs(point.y), Math.abs(point.z)) > 1;
    const behindHorizon = Math.max(0, beyondFlat(x, z) - this.#horizon);
    const isSunk = stage.bend.value.w * behindHorizon ** 2 > heightAt(x, z) - wholeRange()[0];
    if (isOutside || isSunk) return null;
    const { width, height } = this.#size;
    return { x: ((1 + point.x) / 2) * width, y: ((1 - point.y) / 2) * height };
  }

  /**
   * Where a point of the meadow is drawn, once the ground has been curved.
   * @param {number} x
   * @param {number} y
   * @param {number} z
   */
  drawnAt(x, y, z, result = new Vector3()) {
    return result.set(x, y - drop(x, z), z);
  }

  /**
   * @param {number} pixelX
   * @param {number} pixelY
   */
  sightAt(pixelX, pixelY) {
    const { width, height } = this.#size;
    const eye = this.camera.position;
    const point = new Vector3((pixelX / width) * 2 - 1, 1 - (pixelY / height) * 2, 0);
    return new Ray(eye, point.unproject(this.camera).sub(eye).normalize());
  }

  /**
   * The point of the ground at a pixel, which may be off the meadow. Null for the sky.
   * @param {number} pixelX
   * @param {number} pixelY
   */
  toGround(pixelX, pixelY) {
    const sight = this.sightAt(pixelX, pixelY);
    const { origin: eye, direction: ray } = sight;
    if (ray.y >= 0) return null;
    const [lowest, highest] = wholeRange();
    if (this.sightlines && lowest < highest) return this.sightlines.groundAlong(sight, drop);

    const point = eye.clone().addScaledVector(ray, -eye.y / ray.y);
    const { x: forwardX, y: forwardZ, w: curvature } = stage.bend.value;
    const beyond = beyondFlat(point.x, point.z);
    if (beyond > 0 && curvature > 0) {
      // Further along the ray by t: ray.y t + curvature (beyond + advance t)^2 = 0.
      const advance = ray.x * forwardX + ray.z * forwardZ;
      const linear = ray.y + 2 * curvature * beyond * advance;
      const discriminant = linear ** 2 - (2 * curvature * beyond * advance) ** 2;
      if (discriminant < 0 || linear >= 0) return null;
      point.addScaledVector(
        ray,
        (2 * curvature * beyond ** 2) / (Math.sqrt(discriminant) - linear),
      );
    }
    return { x: point.x, y: 0, z: point.z };
  }
}

/**
 * How far a place is past the line at which the ground starts to curve.
 * @param {number} x
 * @param {number} z
 */
function beyondFlat(x, z) {
  const bend = stage.bend.value;
  return Math.max(0, x * bend.x + z * bend.y - bend.z);
}

/**
 * @param {number} x
 * @param {number} z
 */
function drop(x, z) {
  return stage.bend.value.w * beyondFlat(x, z) ** 2;
}
