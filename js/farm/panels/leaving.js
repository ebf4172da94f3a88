/** The question that guards every way out of a farm. */
import { confirmDialog } from "../../storage/dialogs.js";

/**
 * Stores the open farm. Where that cannot be done, the player is asked before it is lost.
 * @param {import("../farms.js").Farms} farms
 */
export async function mayLeave(farms) {
  return farms.store() || confirmDialog({ ...farms.words.leaveUnsaved, danger: true });
}
