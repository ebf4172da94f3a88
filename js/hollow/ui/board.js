/** The game screen. It draws whatever model it is given, and sends clicks to the game's source. */
import { clanPage, flashChanges, showClans } from "./clans.js";
import { byId, el, ignoreDoubleClicks, onClick, setAttribute } from "./dom.js";
import { icon } from "./icons.js";
import { marketPage, showChoice, showOffer, yardPage } from "./pickers.js";
import { actionButton } from "./pieces.js";
import { finalPage, logPage, summaryPage } from "./reports.js";
import { openRules } from "./rules.js";
import { closeSheet, openKind, openSheet, refreshSheet, say, watchSheet } from "./sheet.js";
import { narrate, showBanner, showStatus } from "./status.js";
import { showView } from "./views.js";

/** @import { Action, Guide, Move, Offer, Screen, Source, Space } from "../types.js" */
/** @import { Page } from "./sheet.js" */
/** @import { Village } from "./village.js" */

/** Pages that a round's summary may replace. The others are being read. */
const INTERRUPTIBLE = [undefined, "summary", "market", "yard", "clan"];

export class Board {
  #village;
  #goHome;
  /** @type {Source | null} */
  #source = null;
  /** @type {Screen | null} */
  #screen = null;

  /** @param {Village} village @param {Guide} guide @param {() => void} goHome */
  constructor(village, guide, goHome) {
    this.#village = village;
    this.#goHome = goHome;
    village.onChoose = (space) => this.#choose(space);
    onClick("undo", () => this.#play({ type: "undo" }));
    onClick("open-buildings", () => this.#openYard());
    onClick("open-log", () => this.#open((screen) => logPage(screen.log)));
    onClick("open-rules", () => openRules(guide));
    onClick("open-menu", () => this.#open((screen) => this.#menuPage(screen)));
    onClick("open-scores", () => this.#openFinal());
    ignoreDoubleClicks(byId("board"));
    watchSheet(() => this.#sheetToggled());
  }

  /** Forget the game on show, so that the next is not taken for its continuation. */
  clear() {
    this.#screen = this.#source = null;
    closeSheet();
    say("");
    showBanner(null);
  }

  /** @param {Screen} screen @param {Source} source */
  show(screen, source) {
    const before = this.#screen;
    const wasChoosing = byId("choice").contains(document.activeElement);
    this.#screen = screen;
    this.#source = source;

    showView("game", screen.title);
    showStatus(screen);
    showBanner(screen.notice ?? null, this.#accept);
    showClans(screen.clans, (seat) =>
      this.#open(({ clans }) => clanPage(clans[seat], this.#accept)),
    );
    showOffer(screen, (id) => this.#openYard(id));
    showChoice(screen, this.#play);
    this.#village.show(screen.spaces, { season: screen.season, mover: screen.turn.clan });
    byId("undo").hidden = screen.undoRefusal === undefined;
    setAttribute(byId("undo"), "aria-disabled", Boolean(screen.undoRefusal));
    byId("open-scores").hidden = !screen.final;
    refreshSheet();
    narrate(before, screen);
    if (before) flashChanges(before.clans, screen.clans);

    if (screen.choice?.question !== before?.choice?.question && screen.choice)
      byId("choice").focus();
    else if (!before || (wasChoosing && !screen.choice))
      byId("board").focus({ preventScroll: true });
    this.#announceEndings(before, screen);
  }

  /** @param {Screen | null} before @param {Screen} screen */
  #announceEndings(before, { summary, final }) {
    if (!before) {
      if (final) this.#openFinal();
    } else if (
      summary &&
      summary.round > (before.summary?.round ?? 0) &&
      INTERRUPTIBLE.includes(openKind())
    ) {
      this.#open(() => summaryPage(summary, final ? () => this.#openFinal() : closeSheet));
    }
  }

  #sheetToggled() {
    const open = openKind() !== undefined;
    this.#source?.pause?.(open);
    // The control that opened the sheet may have been redrawn since, and so cannot take the focus back.
    const lost =
      document.activeElement === document.body || document.activeElement?.closest("dialog");
    if (!open && lost && this.#screen) byId("board").focus({ preventScroll: true });
  }

  /** @param {Space} space */
  #choose(space) {
    if (space.refusal) say(space.refusal);
    else if (space.picker === "trade") this.#open((screen) => marketPage(screen, this.#play));
    else if (space.picker === "building") this.#openYard();
    else this.#play(space.move);
  }

  /** @param {Move} move */
  #play = (move) => {
    closeSheet();
    say("");
    const outcome = this.#source?.command(move);
    if (outcome && (!outcome.ok || move.type === "undo")) say(outcome.message);
  };

  /** @param {Offer} offer */
  #accept = (offer) => this.#source?.accept?.(offer);

  /** @param {(screen: Screen) => Page | null} page */
  #open(page) {
    openSheet(() => this.#screen && page(this.#screen));
  }

  /** @param {string} [building] The card to start on. */
  #openYard(building) {
    this.#open((screen) => yardPage(screen, this.#play));
    const card = byId("sheet-body").querySelector(`[data-building="${building}"]`);
    if (card instanceof HTMLElement) card.focus();
  }

  #openFinal() {
    const rematch = this.#source?.rematch;
    /** @type {Action[]} */
    const actions = [{ label: "Main menu", run: this.#goHome }];
    if (rematch) actions.push({ label: "Rematch", primary: true, run: rematch });
    this.#open(({ final }) => final && finalPage(final, actions));
  }

  /** @param {Screen} screen @returns {Page} */
  #menuPage({ audience }) {
    const actions = [
      ...(this.#source?.menu() ?? []),
      { label: "Main menu", icon: "home", run: this.#goHome },
    ];
    const farm = () => el("a.action", { href: "index.html" }, icon("sprout"), "Meadow Maker farm");
    return {
      kind: "menu",
      title: "Menu",
      model: [actions, audience],
      body: () => [
        el("div.stack", {}, actions.map(actionButton), farm()),
        audience && el("p.note", {}, audience),
      ],
    };
  }
}
