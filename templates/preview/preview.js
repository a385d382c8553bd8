// The page: its controls, and following the deck as it is saved.

import { enlargedCard, openCloseUp, showCloseUp, turnPagesWith } from "./close-up.js";
import { seeAs } from "./colour-vision.js";
import { byId, say } from "./dom.js";
import { drawFrom, fetchPictures } from "./faces.js";
import { buttonById, inputById, partOf, radios } from "./parts.js";
import { showGeneral, showState } from "./status.js";
import { counted, figure } from "./text.js";
import { hasSets, itemOf, showGroups } from "./tiles.js";
import { sleep } from "./timing.js";

/** @type {Record<string, string>} */
const USUAL = {
  deck: "0",
  view: "cards",
  search: "",
  colour: "",
  problems: "",
  page: "0",
  backs: "",
  lines: "",
  sight: "",
};
const SWITCHES = ["lines", "problems"];
// Kept in the address, so that a reload loses nothing.
const choices = { ...USUAL, ...Object.fromEntries(new URLSearchParams(location.hash.slice(1))) };
/** @type {About} */
const about = await (await fetch("about")).json();

/** @type {Listing | null} */
let listing = null;
/** @type {News} */
let news = { busy: true };
let stopped = false;
let listingRequest = new AbortController();
let newsRequest = new AbortController();

const showStatus = () => showState(listing, news, stopped);

/**
 * @param {string} path
 * @param {Record<string, string>} values
 * @param {AbortSignal} signal
 */
async function ask(path, values, signal) {
  const response = await fetch(`${path}?${new URLSearchParams(values)}`, { signal });
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

async function refresh() {
  listingRequest.abort();
  listingRequest = new AbortController();
  const { deck, view, search, colour, problems, page } = choices;
  try {
    const values = { deck, view, search, colour, problems, page, showing: enlargedCard() };
    /** @type {Listing} */
    const latest = { ...(await ask("listing", values, listingRequest.signal)), view };
    listing = latest;
    if (values.showing && latest.deck) choices.page = String(latest.page);
    show(latest);
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) stopped = true;
    showStatus();
  }
}

async function follow() {
  newsRequest.abort();
  newsRequest = new AbortController();
  const { signal } = newsRequest;
  // A browser allows a site few connections, so a hidden tab gives its own up.
  while (!signal.aborted && !document.hidden) {
    try {
      news = await ask(
        "news",
        { deck: choices.deck, seen: stopped ? "" : (news.state ?? "") },
        signal,
      );
      if (news.run !== about.run) return location.reload();
      const behind = stopped || news.edition !== listing?.edition;
      stopped = false;
      if (behind && news.edition) await refresh();
      else showStatus();
    } catch {
      if (signal.aborted) return;
      stopped = true;
      showStatus();
    }
    if (stopped) await sleep(1000);
  }
}

/** @param {Listing} listing */
function show(listing) {
  const { deck, items = [], found = 0, view, unreadable } = listing;
  const cards = view !== "sheets";
  showStatus();
  say(byId("title"), deck?.title || about.decks[Number(choices.deck)]);
  document.title = `${byId("title").textContent} · deckkit preview`;
  document.body.dataset.view = view;
  showGeneral(deck && !unreadable ? deck.problems : { shown: [], more: 0 });
  // Until a side is chosen, backs that have some of their cards' words are shown too.
  const backs = choices.backs || (deck?.sets.some((set) => set.contentOnBacks) ? "both" : "0");
  for (const radio of radios("backs")) radio.checked = radio.value === backs;
  showGroups(byId("tiles"), listing, backs);
  showCloseUp(listing, backs);

  let all = "";
  if (deck)
    all = cards
      ? counted(deck.cards, hasSets(deck) ? "different piece" : "card")
      : counted(deck.pages, "page");
  say(byId("count"), deck && cards && found < deck.cards ? `${figure(found)} of ${all}` : all);
  byId("troubled").hidden = !deck || !cards || !(deck.troubled || choices.problems);
  say(
    partOf(byId("troubled"), "span"),
    `Only those with problems (${figure(deck?.troubled ?? 0)})`,
  );
  byId("nothing").hidden = !deck || items.length > 0;
  say(
    byId("nothing"),
    cards ? "No card matches." : "There are no sheets until the errors are mended.",
  );
  if (deck) showColours(deck.colours);

  const { page = 0, pages = 1 } = listing;
  byId("pager").hidden = pages < 2;
  Object.assign(byId("page"), { value: page + 1, max: pages });
  say(byId("pages"), `of ${figure(pages)}`);
  buttonById("earlier").disabled = page === 0;
  buttonById("later").disabled = page + 1 === pages;
  showEdited(listing);
}

/** @param {ListedDeck["colours"]} colours */
function showColours(colours) {
  const select = /** @type {HTMLSelectElement} */ (byId("colour"));
  const options = [{ key: "", name: "All colours" }, ...colours].map(
    ({ key, name }) => new Option(name, key),
  );
  const asText = (/** @type {Iterable<HTMLOptionElement>} */ list) =>
    [...list].map((option) => [option.value, option.text]).join();
  if (asText(options) !== asText(select.options)) select.replaceChildren(...options);
  select.hidden = !colours.length;
  select.value = colours.some(({ key }) => key === choices.colour) ? choices.colour : "";
}

const allTiles = () => [...byId("tiles").querySelectorAll(".tile")];
/** @param {number} index */
const tileOf = (index) => allTiles().find((tile) => itemOf(tile).index === index);

/** @param {WayToCard} way */
async function goToCard({ index, page }) {
  if (listing?.view === "sheets" || !tileOf(index)) {
    await changeListing({
      view: "cards",
      search: "",
      colour: "",
      problems: "",
      page: String(page),
    });
  }
  const tile = tileOf(index);
  if (!tile) return;
  tile.scrollIntoView({ block: "center" });
  partOf(tile, ".face").focus({ preventScroll: true });
}

/**
 * The card that was just edited is ringed; if it is out of sight, a button leads to it.
 * @param {Listing} listing
 */
function showEdited({ edited, view }) {
  const tile = edited && view !== "sheets" ? tileOf(edited.index) : undefined;
  for (const each of allTiles()) each.classList.toggle("edited", each === tile);
  const box = tile?.getBoundingClientRect();
  const top = partOf(document.body, "header").getBoundingClientRect().bottom;
  byId("edited").hidden =
    !edited || Boolean(box && box.bottom > top + 60 && box.top < innerHeight - 60);
  if (edited) say(byId("edited"), `Show the ${edited.count > 1 ? "first " : ""}edited card`);
}

function showChoices() {
  for (const id of ["deck", "search", "sight"]) {
    if (inputById(id).value !== choices[id]) inputById(id).value = choices[id];
  }
  for (const id of SWITCHES) inputById(id).checked = Boolean(choices[id]);
  for (const radio of radios("view")) radio.checked = radio.value === choices.view;
  for (const id of ["search", "colour"]) inputById(id).disabled = choices.view === "sheets";
  for (const radio of radios("backs")) radio.disabled = choices.view === "sheets";
  document.body.classList.toggle("lines", Boolean(choices.lines));
  seeAs(choices.sight);
  const unusual = Object.entries(choices).filter(([name, value]) => value !== USUAL[name]);
  history.replaceState(
    history.state,
    "",
    unusual.length ? `#${new URLSearchParams(unusual)}` : "/",
  );
}

/** @param {Record<string, string>} changes */
function changeDisplay(changes) {
  Object.assign(choices, changes);
  showChoices();
  if (listing) show(listing);
}

/** @param {Record<string, string>} changes */
async function changeListing(changes) {
  Object.assign(choices, { page: "0" }, changes);
  showChoices();
  await refresh();
  scrollTo(0, 0);
}

/** @param {number} page */
const turnTo = (page) =>
  changeListing({
    page: String(Math.max(0, Math.min(Math.trunc(page), (listing?.pages ?? 1) - 1))),
  });

/** @param {string} id */
function choiceIn(id) {
  const input = inputById(id);
  if (input.type !== "checkbox") return input.value;
  return input.checked ? "1" : "";
}

for (const radio of radios("backs")) radio.oninput = () => changeDisplay({ backs: radio.value });
for (const id of ["lines", "sight"]) byId(id).oninput = () => changeDisplay({ [id]: choiceIn(id) });
for (const id of ["search", "colour", "problems"])
  byId(id).oninput = () => changeListing({ [id]: choiceIn(id) });
for (const radio of radios("view")) radio.oninput = () => changeListing({ view: radio.value });
byId("deck").oninput = () => {
  [listing, news] = [null, { busy: true }];
  changeListing({ deck: choiceIn("deck"), colour: "", problems: "" });
  follow();
};
byId("earlier").onclick = () => turnTo((listing?.page ?? 0) - 1);
byId("later").onclick = () => turnTo((listing?.page ?? 0) + 1);
byId("page").onchange = () => turnTo(Number(choiceIn("page")) - 1);
byId("edited").onclick = async () => {
  if (listing?.edited) await goToCard(listing.edited);
  byId("edited").hidden = true;
};
byId("status").onclick = () => {
  if (listing?.deck?.firstTrouble) return goToCard(listing.deck.firstTrouble);
  if (!listing?.deck?.errors) byId("warnings").toggleAttribute("open", true);
  scrollTo(0, 0);
};
byId("tiles").onclick = ({ target }) => {
  const tile = target instanceof Element && target.closest(".face")?.closest(".tile");
  const item = tile && itemOf(tile);
  if (item && listing?.items?.some(({ key }) => key === item.key)) openCloseUp(item);
};
// Closing a close-up goes back to an address from before any page was turned in it.
addEventListener("popstate", showChoices);
addEventListener("resize", fetchPictures);
document.addEventListener("visibilitychange", follow);

drawFrom(about);
turnPagesWith(turnTo);
byId("deck").append(...about.decks.map((name, index) => new Option(name, String(index))));
byId("deck").hidden = about.decks.length < 2;
if (!/^\d+$/.test(choices.deck) || Number(choices.deck) >= about.decks.length) choices.deck = "0";
if (!/^\d{1,5}$/.test(choices.page)) choices.page = "0";
showChoices();
follow();
