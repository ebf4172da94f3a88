import { vendorThree } from "./vendoring/three.js";
await vendorThree({ everything: true });
