/** Reads the small subset of binary glTF that the art kit writes, so that no start needs a loader. */

const HEADER_BYTES = 20;
const CHUNK_HEADER_BYTES = 8;

/** By component type: its array, and the whole number that stands for 1. */
const COMPONENTS = {
  5120: { Values: Int8Array, one: 127 },
  5121: { Values: Uint8Array, one: 255 },
  5123: { Values: Uint16Array, one: 65535 },
  5126: { Values: Float32Array, one: 1 },
};

/**
 * @param {ArrayBuffer} bytes
 * @returns {{parts: import("./models.js").Part[], extras: import("./models.js").Extras}[]} Its scenes.
 */
export function readKitScenes(bytes) {
  const textLength = new DataView(bytes).getUint32(12, true);
  const text = new TextDecoder().decode(new Uint8Array(bytes, HEADER_BYTES, textLength));
  const { scenes, nodes, meshes, materials, accessors, bufferViews } = JSON.parse(text);
  const binaryStart = HEADER_BYTES + textLength + CHUNK_HEADER_BYTES;

  /** @param {number} index */
  function locate(index) {
    const { bufferView, byteOffset = 0, componentType, count } = accessors[index];
    const view = bufferViews[bufferView];
    const { Values, one } = COMPONENTS[/** @type {keyof typeof COMPONENTS} */ (componentType)];
    const stride = view.byteStride ? view.byteStride / Values.BYTES_PER_ELEMENT : 1;
    const start = binaryStart + (view.byteOffset ?? 0) + byteOffset;
    return { stored: new Values(bytes, start, count * stride), count, stride, one };
  }

  /** @param {number} index */
  function triples(index) {
    const { stored, count, stride, one } = locate(index);
    const values = new Float32Array(count * 3);
    for (let vertex = 0; vertex < count; vertex++) {
      for (let axis = 0; axis < 3; axis++) {
        values[vertex * 3 + axis] = stored[vertex * stride + axis] / one;
      }
    }
    return values;
  }

  /** @param {number} index */
  function partsOf(index) {
    const { name, translation = [0, 0, 0], mesh } = nodes[index];
    return (meshes[mesh]?.primitives ?? []).map((/** @type {any} */ primitive) => ({
      node: name,
      role: materials[primitive.material].name,
      pivot: translation,
      positions: triples(primitive.attributes.POSITION),
      normals: triples(primitive.attributes.NORMAL),
      colours: triples(primitive.attributes.COLOR_0),
      indices: locate(primitive.indices).stored,
    }));
  }

  return scenes.map((/** @type {any} */ scene) => ({
    parts: (scene.nodes ?? []).flatMap(partsOf),
    extras: scene.extras ?? {},
  }));
}
