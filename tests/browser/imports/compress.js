/** In the folder named, compresses plain.glb and pixels.rgba (a square) in every way we read. */
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { NodeIO } from "@gltf-transform/core";
import { EXTMeshoptCompression, KHRDracoMeshCompression } from "@gltf-transform/extensions";
import draco3d from "draco3d";
import { encodeToKTX2 } from "ktx2-encoder";
import { MeshoptEncoder } from "meshoptimizer";

const folder = process.argv[2];
const EXTENSIONS = { draco: KHRDracoMeshCompression, meshopt: EXTMeshoptCompression };

await MeshoptEncoder.ready;
const io = new NodeIO().registerExtensions(Object.values(EXTENSIONS)).registerDependencies({
  "draco3d.encoder": await draco3d.createEncoderModule(),
  "meshopt.encoder": MeshoptEncoder,
});
for (const [name, extension] of Object.entries(EXTENSIONS)) {
  const model = await io.read(join(folder, "plain.glb"));
  model.createExtension(extension).setRequired(true);
  await io.write(join(folder, `${name}.glb`), model);
}

const data = new Uint8Array(await readFile(join(folder, "pixels.rgba")));
const side = Math.sqrt(data.length / 4);
const imageDecoder = async () => ({ data, width: side, height: side });
for (const [name, isUASTC] of Object.entries({ etc1s: false, uastc: true })) {
  const texture = await encodeToKTX2(data, { isUASTC, generateMipmap: true, imageDecoder });
  await writeFile(join(folder, `${name}.ktx2`), texture);
}
