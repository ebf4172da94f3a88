/** Every icon, drawn on a 24 x 24 grid. */

/** Coloured pictures: resources, clans and places. */
export const PICTURES = {
  food: `
    <path d="M12 7.5C8.5 5 3 6.5 3 12.5 3 18 6.5 22 9.5 22c1 0 1.5-.5 2.5-.5s1.5.5 2.5.5c3 0 6.5-4 6.5-9.5 0-6-5.5-7.5-9-5z" fill="#e2483d" stroke="#8f2420" stroke-width="1.2"/>
    <path d="M12 7.5c0-2-.4-3.5-1.5-5" fill="none" stroke="#6b4226" stroke-width="1.7"/>
    <path d="M12.5 5.5C13 2.5 15.5 1.5 18 2c-.3 2.8-2.5 4-5.5 3.5z" fill="#5aa845"/>
    <path d="M6.2 12.5c0-1.5.8-2.6 2-3" fill="none" stroke="#ffb3a3" stroke-width="1.6"/>`,
  wood: `
    <path d="M4.5 11.5 15 4c4.5-2 9 4.5 6 8l-10 8.5z" fill="#a5683a" stroke="#5e3819" stroke-width="1.2"/>
    <path d="m12 11 5.5-4M14.5 14.5l4-3.2" stroke="#744420" stroke-width="1.2"/>
    <circle cx="7.5" cy="16" r="5.5" fill="#f2cd92" stroke="#5e3819" stroke-width="1.2"/>
    <circle cx="7.5" cy="16" r="2.3" fill="none" stroke="#c28d4e" stroke-width="1.3"/>`,
  stone: `
    <path d="m2 15 4-8.5L14 4l6.5 5 1.5 8-5 3.5H6z" fill="#8f9bb0"/>
    <path d="M6 6.5 14 4l6.5 5-6 3.5L7.5 12z" fill="#c9d1de"/>
    <path d="m14.5 12.5 6-3.5 1.5 8-5 3.5z" fill="#727f96"/>
    <path d="m2 15 4-8.5L14 4l6.5 5 1.5 8-5 3.5H6z" fill="none" stroke="#454f63" stroke-width="1.2"/>`,
  herbs: `
    <g fill="#5cb85a" stroke="#27622c" stroke-width="1.2">
      <path d="M12 13C8 9.5 8.5 5 12 1.5 15.5 5 16 9.5 12 13z" fill="#86d36b"/>
      <path d="M12 19C6 19.5 2.5 16 2 10.5c5.5 0 9.5 3 10 8.5z"/>
      <path d="M12 19c6 .5 9.5-3 10-8.5-5.5 0-9.5 3-10 8.5z"/>
      <path d="M12 9v13.5" stroke-width="1.6"/>
    </g>`,
  coins: `
    <circle cx="12" cy="12" r="9.7" fill="#f7c531" stroke="#94620a" stroke-width="1.2"/>
    <circle cx="12" cy="12" r="6.6" fill="#ffe07a" stroke="#d99a16" stroke-width="1.1"/>
    <path d="m12 7.8 2.8 4.2-2.8 4.2L9.2 12z" fill="#c78710"/>`,
  vp: `
    <path d="m12 2 3.1 6.3 6.9 1-5 4.9 1.2 6.9-6.2-3.3-6.2 3.3L7 14.2 2 9.3l6.9-1z" fill="#b07af0" stroke="#56308f" stroke-width="1.3"/>
    <path d="m12 6 1.8 3.9 3 .4L12 12.5z" fill="#e3cdff"/>`,
  bowl: `
    <path d="M8.5 7.5c-1.5-2 1.5-2.8 0-5M14.5 7.5c-1.5-2 1.5-2.8 0-5" fill="none" stroke="#a08a72" stroke-width="1.5"/>
    <path d="M2 11h20c0 4.5-2.2 7.2-5.5 8.6V21.5h-9v-1.9C4.2 18.2 2 15.5 2 11z" fill="#e08a45" stroke="#7a3f17" stroke-width="1.2"/>
    <path d="M4.5 14h15" stroke="#ffe2b8" stroke-width="1.5"/>`,
  card: `
    <rect x="5" y="2.5" width="14" height="19" rx="2.5" fill="#3f8fb5" stroke="#1d4b63" stroke-width="1.2" transform="rotate(8 12 12)"/>
    <path d="m12.7 6.5.8 4.2 3.4 2-4.2.8-1.4 4-.8-4.2-3.4-2 4.2-.8z" fill="#fff3c9"/>`,
  house: `
    <path d="M5 11h14v10H5z" fill="#ffedc9" stroke="#6b4226" stroke-width="1.2"/>
    <path d="M1.8 12 12 2.8 22.2 12z" fill="#d9603f" stroke="#7e2f1c" stroke-width="1.2"/>
    <path d="M9.7 21v-4a2.3 2.3 0 0 1 4.6 0v4z" fill="#8a5530"/>`,
  hammer: `
    <path d="m3 18.5 10-10 2.5 2.5-10 10z" fill="#c48a4f" stroke="#5e3819" stroke-width="1.2"/>
    <path d="m9.5 6 4-4 8.5 8.5-4 4z" fill="#9ba7ba" stroke="#454f63" stroke-width="1.2"/>`,
  stall: `
    <path d="M4.5 10v11M19.5 10v11" stroke="#6b4226" stroke-width="1.6"/>
    <path d="M3.5 16h17v5h-17z" fill="#c48a4f" stroke="#5e3819" stroke-width="1.2"/>
    <path d="M4.5 3h15L22 9c0 3-5 3-5 0 0 3-5 3-5 0 0 3-5 3-5 0 0 3-5 3-5 0z" fill="#fff6e0" stroke="#8f2420" stroke-width="1.2"/>
    <path d="M4.5 3h3.8L7 9c0 3-5 3-5 0zM12 3h3.7L17 9c0 3-5 3-5 0z" fill="#e2483d"/>`,
  tree: `
    <path d="m10 14-.8 8h5.6l-.8-8z" fill="#8a5530" stroke="#5e3819" stroke-width="1.2"/>
    <path d="M6.5 16a4.7 4.7 0 0 1-.8-9.3 6.6 6.6 0 0 1 12.6 0 4.7 4.7 0 0 1-.8 9.3z" fill="#f0a636" stroke="#93560f" stroke-width="1.2"/>
    <path d="M8.5 7.5A4 4 0 0 1 12 4.8" fill="none" stroke="#ffe09a" stroke-width="1.5"/>`,
  fox: `
    <path d="m3 2 6 4.5h6L21 2l1 12-10 8-10-8z" fill="#f07f2e" stroke="#7c3410" stroke-width="1.1"/>
    <path d="m4.6 5.2 2.6 2-2.9 2zM19.4 5.2l-2.6 2 2.9 2z" fill="#7c3410"/>
    <path d="M2.8 13.8c4-.8 7.2 1 9.2 5 2-4 5.2-5.8 9.2-5L12 21.2z" fill="#fff6e6"/>
    <path d="M8.2 12v.6M15.8 12v.6M11.7 19h.6" stroke="#33211a" stroke-width="2.3"/>`,
  hare: `
    <g fill="#dbe6f5" stroke="#39507a" stroke-width="1.1">
      <ellipse cx="8.3" cy="6.8" rx="2.6" ry="6" transform="rotate(-10 8.3 6.8)"/>
      <ellipse cx="15.7" cy="6.8" rx="2.6" ry="6" transform="rotate(10 15.7 6.8)"/>
      <ellipse cx="12" cy="16.3" rx="8" ry="6.5"/>
    </g>
    <path d="m7.9 4 .7 4.3M16.1 4l-.7 4.3M11.6 18h.8" stroke="#f193a5" stroke-width="1.9"/>
    <path d="M8.7 15v.6M15.3 15v.6" stroke="#27304a" stroke-width="2.2"/>`,
  owl: `
    <path d="m3 2.5 5 2.5c2.5-.8 5.5-.8 8 0l5-2.5V14c0 10.5-18 10.5-18 0z" fill="#a47a58" stroke="#4d3220" stroke-width="1.1"/>
    <path d="M8 12h.01M16 12h.01" stroke="#fff6e6" stroke-width="7.8"/>
    <path d="M8.3 12h.01M15.7 12h.01" stroke="#33211a" stroke-width="3.4"/>
    <path d="m10 15 2-1.3 2 1.3-2 3.8z" fill="#f7b531"/>`,
  frog: `
    <path d="M3.7 10.8a4.2 4.2 0 1 1 7-3.3h2.6a4.2 4.2 0 1 1 7 3.3C26 17 19 21 12 21S-2 17 3.7 10.8z" fill="#7ccb58" stroke="#2c6427" stroke-width="1.1"/>
    <path d="M6.6 7.7h.01M17.4 7.7h.01" stroke="#fff" stroke-width="5"/>
    <path d="M6.8 7.8h.01M17.2 7.8h.01" stroke="#1f2d1a" stroke-width="2.6"/>
    <path d="M6.5 14.5c3 3.2 8 3.2 11 0" fill="none" stroke="#2c6427" stroke-width="1.4"/>`,
};

/** Outlines in the colour of the text around them, as path data. */
export const OUTLINES = {
  arrow: "M4 12h15m-6-6 6 6-6 6",
  back: "M20 12H5m6-6-6 6 6 6",
  book: "M12 6.5C10 4.5 6 4.5 3 5v13.5c3-.5 7-.5 9 1.5 2-2 6-2 9-1.5V5c-3-.5-7-.5-9 1.5V20",
  bot: "M6 8h12a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2v-8a2 2 0 0 1 2-2zm6 0V4M9 13v2m6-2v2",
  check: "m5 12.5 4.5 4.5L19 7",
  close: "M6 6l12 12M18 6 6 18",
  crown: "M5 19h14l2-12-5.5 4L12 5l-3.5 6L3 7z",
  download: "M12 4v11m-5-4.5 5 5 5-5M5 20h14",
  eye: "M2 12c5-8.5 15-8.5 20 0-5 8.5-15 8.5-20 0zm10-2.5a2.5 2.5 0 1 0 .01 0",
  globe: "M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5.5 5-5.5 13 0 18 5.5-5 5.5-13 0-18",
  home: "m3 11.5 9-8 9 8M6 10v10h12V10",
  link: "m9.5 14.5 5-5M11 6.5l1.5-1.5a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5 11.5 19A4.6 4.6 0 0 1 5 12.5L6.5 11",
  lock: "M6 11h12v9H6zm2.5 0V8a3.5 3.5 0 0 1 7 0v3",
  log: "M9 6h11M9 12h11M9 18h11M4.5 6h.01M4.5 12h.01M4.5 18h.01",
  menu: "M4 6h16M4 12h16M4 18h16",
  people:
    "M9 4.5a3.3 3.3 0 1 0 .01 0M2.5 20c0-7.5 13-7.5 13 0M16 4.8a3.3 3.3 0 0 1 0 6.2M18 14.8c2.2.8 3.5 2.6 3.5 5.2",
  plus: "M12 5v14M5 12h14",
  snow: "M12 3v18M4.2 7.5l15.6 9M4.2 16.5l15.6-9M9.5 4.5 12 7l2.5-2.5M9.5 19.5 12 17l2.5 2.5",
  sprout: "M12 21v-9M12 14c-5 0-8-2.5-8-7 5 0 8 2.5 8 7zm0-2c0-5 3-7.5 8-7.5 0 5-3 7.5-8 7.5z",
  undo: "M8.5 4 4 8.5 8.5 13M4 8.5h10a5.7 5.7 0 0 1 0 11.5H9",
  upload: "M12 16V5M7 9.5l5-5 5 5M5 20h14",
  warning: "M12 3.5 2.5 20h19zM12 10v4.5m0 2.7v.01",
};
