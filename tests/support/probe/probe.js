import * as calls from "./boot/calls.js";
import { launch } from "./boot/launch.js";

launch({}, async ({ python }) => {
  const entry = await python;
  Object.assign(window, { calls, entry });
});
