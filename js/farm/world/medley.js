/**
 * Models of which the farm has few copies, many to a draw call. A village has dozens, and instancing
 * does little for them. Each vertex carries its copy's numbers, so the shaders are a batch's.
 */
import {
  BufferAttribute,
  BufferGeometry,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  Sphere,
} from "three";
import { writeCopy } from "../../kit/batch.js";
import { COPY_ATTRIBUTES, COPY_FLOATS } from "../../kit/instances.js";
import { materialFor, shadowMaterialFor } from "../../kit/material.js";
import { repeat } from "../../kit/models.js";

/** @typedef {import("../../kit/models.js").Model} Model */
/** @typedef {{model: Model, copy: import("../../kit/batch.js").Copy, isInView: boolean}} Member */
/** @typedef {{model: Model, first: number, member?: Member}} Seat The vertices of one copy. */

const packed = new Float32Array(COPY_FLOATS);

export class Medley extends Mesh {
  /** @type {Map<string, Member[]>} By the model's name. Call `refresh` after changing it. */
  members = new Map();
  /** @type {Seat[]} One that is left stays, since joining is slow and an undo may bring it back. */
  #seats = [];
  #copies = new InterleavedBuffer(new Float32Array(), COPY_FLOATS);

  /** @param {boolean} jointed Whether its models have moving parts. */
  constructor(jointed) {
    super(undefined, materialFor({ jointed, extras: {} }, { standsStill: true }));
    this.customDepthMaterial = shadowMaterialFor({ jointed });
    this.castShadow = true;
    this.frustumCulled = false;
    this.matrixAutoUpdate = false;
  }

  get namesInView() {
    return this.#seats.filter((seat) => seat.member?.isInView).map((seat) => seat.model.name);
  }

  refresh() {
    const members = [...this.members.values()].flat();
    this.visible = members.some((each) => each.isInView);
    let seated = this.#seated(members);
    const isNew = !seated;
    if (!seated) this.#join((seated = members).map((each) => each.model));

    let needsIndex = isNew;
    this.#seats.forEach((seat, at) => {
      const member = seated[at];
      if (member && member.copy !== seat.member?.copy) this.#place(member, seat.first);
      needsIndex ||= Boolean(member?.isInView) !== Boolean(seat.member?.isInView);
      seat.member = member;
    });
    if (needsIndex) this.#index();
  }

  /**
   * Who takes each seat. Null if the seats will not do: one is lacking, or most would be empty.
   * @param {Member[]} members
   */
  #seated(members) {
    const standing = [...members];
    /** @type {(Member | undefined)[]} */
    const seated = this.#seats.map(({ model }) => {
      const at = standing.findIndex((each) => each.model === model);
      return at < 0 ? undefined : standing.splice(at, 1)[0];
    });
    return standing.length === 0 && seated.length <= 2 * members.length ? seated : null;
  }

  /**
   * @param {Member} member
   * @param {number} first
   */
  #place({ model, copy }, first) {
    const [start, count] = [first * COPY_FLOATS, verticesOf(model) * COPY_FLOATS];
    writeCopy(copy, packed, 0);
    repeat(packed, this.#copies.array.subarray(start, start + count));
    this.#copies.addUpdateRange(start, count);
    this.#copies.needsUpdate = true;
  }

  /** @param {Model[]} models */
  #join(models) {
    let vertices = 0;
    this.#seats = models.map((model) => {
      const first = vertices;
      vertices += verticesOf(model);
      return { model, first };
    });
    const geometry = new BufferGeometry();
    const shapes = models.map((model) => model.near);
    for (const [name, { itemSize }] of Object.entries(shapes[0]?.attributes ?? {})) {
      const values = new Float32Array(vertices * itemSize);
      let offset = 0;
      for (const { attributes } of shapes) {
        values.set(attributes[name].array, offset);
        offset += attributes[name].array.length;
      }
      geometry.setAttribute(name, new BufferAttribute(values, itemSize));
    }
    this.#copies = new InterleavedBuffer(new Float32Array(vertices * COPY_FLOATS), COPY_FLOATS);
    COPY_ATTRIBUTES.forEach((name, at) => {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.#copies, 4, at * 4));
    });
    const corners = shapes.reduce((sum, shape) => sum + indexOf(shape).count, 0);
    geometry.setIndex(new BufferAttribute(new Uint32Array(corners), 1));
    geometry.boundingSphere = new Sphere();
    this.geometry.dispose();
    this.geometry = geometry;
  }

  /** Lists the triangles of those in view, and of no others. */
  #index() {
    const index = indexOf(this.geometry);
    const listed = index.array;
    let written = 0;
    for (const { model, first, member } of this.#seats) {
      const own = member?.isInView ? indexOf(model.near).array : [];
      for (let at = 0; at < own.length; at++) listed[written++] = first + own[at];
    }
    index.needsUpdate = true;
    this.geometry.setDrawRange(0, written);
  }
}

/** @param {BufferGeometry} geometry */
function indexOf(geometry) {
  return /** @type {BufferAttribute} */ (geometry.index);
}

/** @param {Model} model */
function verticesOf(model) {
  return model.near.attributes.position.count;
}
