/** Meshopt-compressed buffers. */
import { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";

export const meshoptDecoder = MeshoptDecoder;
