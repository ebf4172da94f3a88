/** Three.js's decoders fetch their own code. This gives it to them checked, or says what failed. */
import { LoadingManager } from "three";
import { download } from "../../../boot/download.js";

/** @type {Map<string, string>} */
const urls = new Map();

/** @param {...string} names Files in vendor/three. */
export async function managerServing(...names) {
  const wanted = names.filter((name) => !urls.has(name));
  const files = await Promise.all(wanted.map((name) => download(`vendor/three/${name}`)));
  wanted.forEach((name, index) => urls.set(name, URL.createObjectURL(new Blob([files[index]]))));
  return new LoadingManager().setURLModifier(
    (url) => urls.get(url.slice(url.lastIndexOf("/") + 1)) ?? "data:,",
  );
}
