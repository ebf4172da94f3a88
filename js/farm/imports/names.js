/** What the names in a model say about it. */

/** @param {string} name "RotorBlade_02.L" gives rotor, blade, l. */
export function wordsIn(name) {
  const spaced = name.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase();
  return spaced.match(/[a-z]+/g) ?? [];
}

/** @param {import("three").Object3D} node The glTF loader alters names, and keeps the original. */
export function nameOf(node) {
  return String(node.userData.name ?? node.name);
}
