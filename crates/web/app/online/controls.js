import { connectActions } from "../ui/actions.js";
import { agreed, find } from "../ui/dom.js";
import { linkOnward } from "../ui/moves.js";
import { showVerdict } from "../ui/verdict.js";
import { opponentName } from "./game.js";
import { showInvitation } from "./invitation.js";
import { sayClocks } from "./plates.js";
import { matchWords, offerWords } from "./words.js";

/** @import { OfferKind } from "../rooms.js" */
/** @import { App } from "./main.js" */

/**
 * The buttons and keys of an online game, and which of them each visitor has.
 * @param {App} app
 */
export function connectControls(app) {
  const { room, table, settings } = app;

  /** @param {OfferKind} kind */
  const offer = (kind) => room.state.mayOffer === kind && room.act({ type: "offer", kind });

  const actions = {
    share: showInvitation(app),
    takeBack: () => offer("takeback"),
    rematch: () => offer("rematch"),
    // While a move is acted out, the buttons can outlast their offer.
    accept: () => room.state.offer?.kind === "takeback" && room.act({ type: "accept" }),
    decline: () => room.state.offer && room.act({ type: "decline" }),
    cancel: () => room.state.stage === "waiting" && room.act({ type: "resign" }),
    async resign() {
      const { round } = room.state;
      const sure = await agreed("Resign this game?", `${opponentName(room.state)} will win it.`, "Resign");
      if (sure && room.state.round === round && room.state.stage === "playing") await room.act({ type: "resign" });
    },
  };
  connectActions(app, actions, { u: actions.takeBack, t: () => sayClocks(app) });

  const name = find("#rename input", HTMLInputElement);
  name.addEventListener("change", () => {
    settings.set({ ownName: name.value });
    void room.act({ type: "rename", name: name.value.trim() });
  });

  table.addEventListener("change", () => {
    const { you, seats, stage, offer, mayOffer } = room.state;
    for (const own of ["#take-back", "#resign", "#rename"]) find(own).hidden = !you;
    find("#take-back").ariaDisabled = String(mayOffer !== "takeback");
    find("#resign").ariaDisabled = String(stage !== "playing");
    find("#share").ariaDisabled = String(stage === "waiting");
    if (you && document.activeElement !== name) name.value = seats[you]?.name ?? "";

    const asker = you && offer?.kind === "takeback" ? offer.by : null;
    find("#allow").hidden = find("#refuse").hidden = !asker || asker === you;
    find("#withdraw").hidden = !asker || asker !== you;

    // Review and analysis would be hints, so nobody is led there before the end.
    find(".onward").hidden = !table.game.ending;
    if (table.game.ending) linkOnward(table.game);
  });

  showVerdict(app, () => {
    const { state } = room;
    const [asked, asking] = [Boolean(state.you && state.offer), state.offer?.by === state.you];
    find("#tally").textContent = matchWords(state);
    find("#offer").textContent = offerWords(state) || (state.you ? table.news : "");
    find("#review").hidden = state.game.moves.length === 0;
    Object.assign(find("#rematch"), { hidden: !state.you, ariaDisabled: String(asking) });
    find("#rematch").textContent = asking ? "Waiting…" : asked ? "Play again" : "Rematch";
    Object.assign(find("#no-rematch"), { hidden: !asked, textContent: asking ? "Never mind" : "No, thanks" });
    find("#leave").hidden = asked;
  });
}
