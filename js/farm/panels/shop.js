/** The Shop: a sheet whose tabs are the rows of a table. Python says which are open. */
import { element, setText } from "../dom.js";
import { showCatalogue } from "./catalogue.js";
import { amount } from "./goods.js";
import { showJournal, showOrders } from "./orders.js";
import { box, span } from "./parts.js";
import { createSheet } from "./sheet.js";
import { showSupplies } from "./supplies.js";

/**
 * What a tab is given.
 * @typedef {object} Counter
 * @property {import("../main.js").App} app
 * @property {(command: object) => boolean} command Runs one, shows its message, says if it worked.
 * @property {() => void} close
 */

/**
 * @typedef {object} ShopView
 * @property {string} title
 * @property {string} greeting
 * @property {import("./goods.js").Amount[]} purse
 * @property {{id: string, label: string, badge: string}[]} tabs
 * @property {string | null} urgentTab
 */

/** @type {Record<string, {icon: string, show: (container: HTMLElement, counter: Counter) => unknown}>} */
const TABS = {
  supplies: { icon: "basket", show: showSupplies },
  catalogue: { icon: "house", show: showCatalogue },
  orders: { icon: "clipboard", show: showOrders },
  journal: { icon: "book", show: showJournal },
  wardrobe: {
    icon: "shirt",
    show: async (container, counter) =>
      (await import("./dressing-room.js")).showWardrobe(container, counter),
  },
  models: {
    icon: "cube",
    show: async (container, { app, close }) =>
      (await import("../imports/shelf.js")).showShelf(app, container, close),
  },
};

let lastTab = "";

/**
 * @param {import("../main.js").App} app
 * @param {string} [firstTab]
 */
export async function openShop(app, firstTab) {
  /** @type {ShopView} */
  const view = app.game.ask("shop.view");
  const sheet = await createSheet(view.title, "shop", "orders", "wardrobe");
  const message = element("p", { class: "shop-message", role: "status" }, view.greeting);
  sheet.dialog.append(message);

  /** @param {ShopView} view */
  function showPurse({ purse, tabs }) {
    sheet.extras.replaceChildren(box("purse", ...purse.map((each) => amount(app, each))));
    for (const { id, badge } of tabs) {
      const tab = sheet.tabButtons.get(id);
      tab?.querySelector(".badge")?.remove();
      if (badge) tab?.append(span("badge", badge));
    }
  }

  /** @type {Counter} */
  const counter = {
    app,
    close: () => sheet.close(),
    command(command) {
      const outcome = app.game.command(command);
      setText(message, outcome.message);
      message.classList.toggle("refused", !outcome.ok);
      message.animate([{ opacity: 0.3 }, {}], 300);
      showPurse(app.game.ask("shop.view"));
      return outcome.ok;
    },
  };

  const tabs = view.tabs.map(({ id, label }) => ({
    id,
    label,
    icon: TABS[id].icon,
    show(/** @type {HTMLElement} */ container) {
      lastTab = id;
      return TABS[id].show(container, counter);
    },
  }));
  sheet.setTabs(tabs, firstTab ?? view.urgentTab ?? lastTab);
  showPurse(view);
  sheet.show();
}
