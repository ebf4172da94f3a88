import * as calls from "./boot/calls.js";
import { assetUrl } from "./boot/download.js";
import { launch } from "./boot/launch.js";
import { autosave } from "./storage/autosave.js";
import * as dialogs from "./storage/dialogs.js";
import * as files from "./storage/files.js";
import { Saves } from "./storage/saves.js";

launch({}, async ({ python }) => {
  const entry = await python;
  Object.assign(window, { assetUrl, autosave, calls, dialogs, entry, files, Saves });
});
