// The player: the viewer, on the rows that are in the page.

/** @import { ListingLine } from "player/listing.js" */
/** @import { PackedReplay } from "player/replay.js" */
import { listingView } from "player/listing.js";
import { byId, setWords } from "player/page.js";
import { placeFields, placeIn, setAddress } from "player/place.js";
import { unpack } from "player/replay.js";
import { viewer } from "player/viewer.js";

/** @type {{replay: PackedReplay, listing: ListingLine[], labels: Record<string, string>}} */
const deck = JSON.parse(byId("deck").textContent ?? "");
const replay = unpack(deck.replay);
const run = { first: replay.first, last: replay.last, pageAt: () => replay };

byId("title").textContent = document.title;
setWords((key) => deck.labels[key]);
const transport = viewer({
  ownViews: () => [listingView(deck.listing, replay)],
  onMove(motion) {
    const fields = [...placeFields(transport)].map((field) => field.filter(Boolean).join("="));
    setAddress(fields.join("&"), motion === "leap");
  },
});

function followLink() {
  const fields = new Map(new URLSearchParams(location.hash.slice(1)));
  transport.isPredicting = fields.has("predict");
  transport.open(run, placeIn(fields));
}

window.addEventListener("hashchange", followLink);
followLink();
