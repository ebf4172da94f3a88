/** GLB and glTF. The loader is handed every buffer and image, so it has nothing to ask for. */
import {
  ClampToEdgeWrapping,
  LinearFilter,
  LoadingManager,
  MirroredRepeatWrapping,
  NearestFilter,
  RepeatWrapping,
  Texture,
} from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { baseName, fromBase64, unescaped } from "../files.js";
import { decodeImage } from "../images.js";
import {
  DRACO,
  IMAGE_EXTENSIONS,
  MESHOPT,
  meshoptOf,
  openDocument,
  SPECULAR_GLOSSINESS,
} from "./gltf-document.js";

/** @typedef {import("../job.js").Job} Job */
/** @typedef {import("./gltf-document.js").Gltf} Gltf */
/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

const NEAREST = 9728;
/** @type {Record<number, import("three").Wrapping>} */
const WRAPPINGS = { 33071: ClampToEdgeWrapping, 33648: MirroredRepeatWrapping };

/**
 * @param {Job} job
 * @returns {Promise<import("../read.js").Source>}
 */
export async function readGltf(job) {
  const { gltf, binary } = openDocument(job, await job.read(job.main));
  const buffers = await readBuffers(job, gltf, binary);
  const textures = await readMaterials(job, gltf, buffers);

  const urls = new Map(
    [...buffers].map(([index, bytes]) => [index, URL.createObjectURL(new Blob([bytes]))]),
  );
  gltf.buffers = gltf.buffers?.map((/** @type {Gltf} */ _, /** @type {number} */ index) => ({
    uri: urls.get(index) ?? "data:,",
  }));
  const ours = new Set(urls.values());
  const manager = new LoadingManager().setURLModifier((url) => (ours.has(url) ? url : "data:,"));
  const loader = new GLTFLoader(manager).register(() => ({
    name: "textures read already",
    loadTexture: async (index) => textures[index],
  }));
  const used = new Set([...(gltf.extensionsUsed ?? []), ...(gltf.extensionsRequired ?? [])]);
  Object.assign(gltf, { extensionsUsed: [...used], extensionsRequired: [] });
  try {
    if (used.has(DRACO)) loader.setDRACOLoader(await (await import("./draco.js")).dracoLoader());
    if (MESHOPT.some((name) => used.has(name))) {
      loader.setMeshoptDecoder((await import("./meshopt.js")).meshoptDecoder);
    }
    const { scene, animations } = await loader.parseAsync(gltf, "").catch((error) => {
      // Draco's worker answers with a plain object.
      const cause = String(error?.error ?? error?.message).replace(/^THREE\.\w+: |\.$/g, "");
      throw job.refusal("damaged", { cause });
    });
    return { scene, clips: animations };
  } finally {
    loader.dracoLoader?.dispose();
    for (const url of ours) URL.revokeObjectURL(url);
  }
}

/**
 * Only those that are read from: Meshopt's fallback buffers need not exist.
 * @param {Job} job
 * @param {Gltf} gltf
 * @param {Bytes | undefined} binary
 */
async function readBuffers(job, gltf, binary) {
  /** @type {Map<number, Bytes>} */
  const buffers = new Map();
  for (const view of gltf.bufferViews ?? []) {
    const { buffer, byteOffset = 0, byteLength } = meshoptOf(view) ?? view;
    if (!gltf.buffers?.[buffer]) throw job.refusal("out-of-bounds");
    const { uri, byteLength: statedLength } = gltf.buffers[buffer];
    const bytes = buffers.get(buffer) ?? (uri === undefined ? binary : await readUri(job, uri));
    if (uri === undefined && !bytes) throw job.refusal("truncated");
    if (!bytes) throw job.refusal("needs-file", { needed: unescaped(uri) });
    if (byteOffset + byteLength > bytes.length) {
      if (bytes.length >= statedLength) throw job.refusal("out-of-bounds");
      const isSideFile = uri !== undefined && !isInline(uri);
      throw job.refusal("truncated", isSideFile ? { file: baseName(unescaped(uri)) } : {});
    }
    buffers.set(buffer, bytes);
  }
  return buffers;
}

/** @param {string} uri */
function isInline(uri) {
  return /^data:/i.test(uri);
}

/**
 * @param {Job} job
 * @param {string} uri
 * @param {"find" | "findImage"} [how]
 * @returns {Promise<Bytes | undefined>}
 */
async function readUri(job, uri, how = "find") {
  if (isInline(uri)) return fromBase64(uri.slice(uri.indexOf(",") + 1));
  const entry = job.files[how](uri, job.main);
  return entry && job.read(entry);
}

/**
 * Leaves in each material only what our lighting uses, so that no other image is even decoded.
 * @param {Job} job
 * @param {Gltf} gltf
 * @param {Map<number, Bytes>} buffers
 * @returns {Promise<Texture[]>} What the materials' texture indices now point to.
 */
async function readMaterials(job, gltf, buffers) {
  /** @type {Texture[]} */
  const textures = [];
  /** @type {Map<number, ImageBitmap | null>} */
  const images = new Map();

  /** @param {Gltf} use */
  async function adopt(use) {
    const definition = gltf.textures?.[use?.index];
    if (!definition) return undefined;
    const sources = IMAGE_EXTENSIONS.map((name) => definition.extensions?.[name]?.source);
    const source = [definition.source, ...sources].find((index) => gltf.images?.[index]);
    if (source === undefined) return undefined;
    if (!images.has(source)) images.set(source, await readImage(job, gltf, source, buffers));
    const image = images.get(source);
    if (!image) return undefined;
    return {
      ...use,
      index: textures.push(sampled(image, gltf.samplers?.[definition.sampler])) - 1,
    };
  }

  const materials = [];
  for (const material of gltf.materials ?? []) {
    const { name, alphaMode, alphaCutoff, doubleSided, emissiveFactor, extensions = {} } = material;
    const older = extensions[SPECULAR_GLOSSINESS];
    const { baseColorFactor, baseColorTexture, metallicFactor } = older
      ? { baseColorFactor: older.diffuseFactor, baseColorTexture: older.diffuseTexture }
      : (material.pbrMetallicRoughness ?? {});
    const map = await adopt(baseColorTexture);
    const emissiveTexture = await adopt(material.emissiveTexture);
    const { transmissionFactor = 0 } = extensions.KHR_materials_transmission ?? {};
    materials.push({
      name,
      alphaMode,
      alphaCutoff,
      doubleSided,
      emissiveTexture,
      // Without its mask, a glow would cover the whole surface.
      emissiveFactor: material.emissiveTexture && !emissiveTexture ? undefined : emissiveFactor,
      pbrMetallicRoughness: { baseColorFactor, baseColorTexture: map, metallicFactor },
      occlusionTexture: await adopt(material.occlusionTexture),
      extensions: { KHR_materials_emissive_strength: extensions.KHR_materials_emissive_strength },
      extras: { lacksColour: Boolean(baseColorTexture && !map), transmission: transmissionFactor },
    });
  }
  Object.assign(gltf, { materials, textures: textures.map(() => ({})), images: [] });
  return textures;
}

/**
 * @param {Job} job
 * @param {Gltf} gltf
 * @param {number} index
 * @param {Map<number, Bytes>} buffers
 */
async function readImage(job, gltf, index, buffers) {
  const { uri, bufferView, name } = gltf.images[index];
  const isSideFile = uri !== undefined && !isInline(uri);
  const label = isSideFile ? unescaped(uri) : String(name || `${job.name} #${index + 1}`);
  if (uri !== undefined) {
    const bytes = await readUri(job, uri, "findImage");
    if (!bytes) job.warn("missing-texture", { needed: label });
    return bytes ? decodeImage(job, label, bytes) : null;
  }
  const { buffer, byteOffset = 0, byteLength = 0 } = gltf.bufferViews?.[bufferView] ?? {};
  const bytes = buffers.get(buffer)?.subarray(byteOffset, byteOffset + byteLength);
  return decodeImage(job, label, bytes ?? new Uint8Array());
}

/**
 * @param {ImageBitmap} image
 * @param {Gltf} [sampler]
 */
function sampled(image, sampler = {}) {
  const texture = new Texture(image);
  texture.wrapS = WRAPPINGS[sampler.wrapS] ?? RepeatWrapping;
  texture.wrapT = WRAPPINGS[sampler.wrapT] ?? RepeatWrapping;
  texture.magFilter = sampler.magFilter === NEAREST ? NearestFilter : LinearFilter;
  texture.flipY = false;
  return texture;
}
