/** Line icons, each one path on a grid of 24. */

const SVG = "http://www.w3.org/2000/svg";

/** @type {Record<string, string>} */
const PATHS = {
  basket: "M3 10h18l-2 10H5zM8 10l3-6M16 10l-3-6M10 14v2M14 14v2",
  book: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  check: "M5 13l5 5 9-11",
  clipboard: "M9 3h6v4H9zM9 5H5v16h14V5h-4M9 12h6M9 16h4",
  close: "M6 6l12 12M18 6L6 18",
  code: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  cube: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
  dice: "M4 4h16v16H4zM8.5 8.5h.01M15.5 8.5h.01M12 12h.01M8.5 15.5h.01M15.5 15.5h.01",
  download: "M12 4v11M7 10l5 5 5-5M4 20h16",
  gamepad:
    "M7 7h10a4 4 0 0 1 4 4v5a2 2 0 0 1-4 1l-1-2H8l-1 2a2 2 0 0 1-4-1v-5a4 4 0 0 1 4-4M6.5 11h3M8 9.5v3M16 11h.01",
  help: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 4 2c-1 .7-1.5 1-1.5 2M12 17h.01",
  house: "M3 11l9-7 9 7M6 10v10h12V10M10 20v-5h4v5",
  link: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
  minus: "M6 12h12",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  phone: "M7 3h10v18H7zM12 8v6M9.5 12l2.5 2.5 2.5-2.5",
  plus: "M6 12h12M12 6v12",
  shirt: "M9 4L3 8l2 4 2-1v9h10v-9l2 1 2-4-6-4a3 3 0 0 1-6 0",
  sprout: "M12 21v-9M12 12c0-4 3-7 8-7 0 4-3 7-8 7M12 15c0-3-3-6-8-6 0 4 3 6 8 6",
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  turnLeft: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-2",
  turnRight: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h2",
  upload: "M12 15V4M7 9l5-5 5 5M4 20h16",
};

/** @param {string} name */
export function icon(name) {
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("viewBox", "0 0 24 24");
  picture.setAttribute("class", "icon");
  picture.setAttribute("aria-hidden", "true");
  picture.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", PATHS[name]);
  return picture;
}
