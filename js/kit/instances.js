/** The two ways in which a batch's copies reach the vertex shader. Each has a fixed capacity. */
import {
  BufferAttribute,
  DataTexture,
  DynamicDrawUsage,
  FloatType,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  RGBAFormat,
  Sphere,
} from "three";
import { repeat } from "./models.js";
import { stage } from "./stage.js";

/** @typedef {import("three").BufferGeometry} Shape */

export const COPY_ATTRIBUTES = ["place", "size", "pose", "tilt", "finish"];
export const COPY_FLOATS = COPY_ATTRIBUTES.length * 4;
const BUNDLE = { triangles: 256, fewestCopies: 4, mostCopies: 16 };

/** One copy to an instance, as its attributes. */
export class Singles {
  #buffer;

  /**
   * @param {Shape} shape
   * @param {number} capacity
   */
  constructor(shape, capacity) {
    this.values = new Float32Array(capacity * COPY_FLOATS);
    this.#buffer = new InstancedInterleavedBuffer(this.values, COPY_FLOATS);
    this.#buffer.setUsage(DynamicDrawUsage);
    this.geometry = emptyGeometry().setIndex(shape.index?.clone() ?? null);
    // Cloned, because disposing of a geometry frees its attributes' GPU buffers.
    for (const [name, attribute] of Object.entries(shape.attributes)) {
      this.geometry.setAttribute(name, attribute.clone());
    }
    COPY_ATTRIBUTES.forEach((name, index) => {
      this.geometry.setAttribute(name, new InterleavedBufferAttribute(this.#buffer, 4, index * 4));
    });
  }

  /** @param {number} copies */
  send(copies) {
    this.#buffer.updateRanges.length = 0;
    this.#buffer.addUpdateRange(0, copies * COPY_FLOATS);
    this.#buffer.needsUpdate = true;
  }

  /** @param {number} copies */
  prepareToDraw(copies) {
    this.geometry.instanceCount = copies;
  }

  dispose() {
    this.geometry.dispose();
  }
}

/**
 * Several copies to an instance, as one row of a texture. Without a GPU, starting an instance
 * costs more than drawing a small shape does.
 */
export class Bundles {
  #size;
  #table;

  /** @param {Shape} shape */
  static suit(shape) {
    return bundleSize(shape) >= BUNDLE.fewestCopies;
  }

  /**
   * @param {Shape} shape
   * @param {number} capacity
   */
  constructor(shape, capacity) {
    const size = (this.#size = bundleSize(shape));
    const [width, rows] = [size * COPY_ATTRIBUTES.length, Math.ceil(capacity / size)];
    this.values = new Float32Array(rows * size * COPY_FLOATS);
    this.#table = new DataTexture(this.values, width, rows, RGBAFormat, FloatType);
    this.geometry = bundleOf(shape, size);
  }

  /** @param {number} copies The rest of the last row gets a scale of 0, which hides it. */
  send(copies) {
    this.values.fill(0, copies * COPY_FLOATS, (copies + this.#size) * COPY_FLOATS);
    this.#table.needsUpdate = true;
  }

  /**
   * @param {number} copies
   * @param {import("three").Mesh["material"]} material Other batches share it.
   */
  prepareToDraw(copies, material) {
    this.geometry.instanceCount = Math.ceil(copies / this.#size);
    stage.bundles.value = this.#table;
    Object.assign(material, { uniformsNeedUpdate: true });
  }

  dispose() {
    // Three.js would make a texture again that any material still named.
    stage.bundles.value = null;
    this.#table.dispose();
    this.geometry.dispose();
  }
}

/** @param {Shape} shape */
function bundleSize({ index }) {
  return Math.min(BUNDLE.mostCopies, Math.floor((3 * BUNDLE.triangles) / (index?.count ?? 0)));
}

/**
 * @param {Shape} shape
 * @param {number} size
 */
function bundleOf({ attributes, index }, size) {
  const geometry = emptyGeometry();
  for (const [name, { array, itemSize }] of Object.entries(attributes)) {
    const values = new Float32Array(array.length * size);
    repeat(array, values);
    geometry.setAttribute(name, new BufferAttribute(values, itemSize));
  }
  const { gate } = geometry.attributes;
  const vertices = attributes.position.count;
  for (let at = 0; at < gate.count; at++) gate.setZ(at, 1 + Math.floor(at / vertices));
  const seats = Array.from({ length: size }, (_, seat) =>
    Array.from(index?.array ?? [], (corner) => corner + seat * vertices),
  );
  return geometry.setIndex(seats.flat());
}

function emptyGeometry() {
  return Object.assign(new InstancedBufferGeometry(), { boundingSphere: new Sphere() });
}
