// Matches by invitation go on whatever happens to the page or the server. A match is slow, so each test covers much.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { assertAgree, hasEnded, invite, matchOf, recordingsOf, shown } from "./rig/matches.js";
import { test, waitFor } from "./rig/index.js";

/** @import { Tab } from "./rig/tab.js" */

const HOSTILE = "<img src=x onerror=alert(1)>";
const FREEZE_MS = 120_000;

test("a guest in a browser plays a native host through reloads and a restart of the server", async (rig) => {
  const server = await rig.server();
  const ana = rig.nativePlayer();
  const { game } = await ana.invite(server, `--site ${server.url} --rules classic --auto hard --record host.replay`);
  const [link] = await game.printed(/http\S+#join=\S+(?=\s)/);
  const shotsOfGuest = async () => (await ana.info("host.replay")).match.received.length;
  /** @param {number} count */
  const fire = async (count) => {
    const wanted = (await shotsOfGuest()) + count;
    await tab.playUntil(async () => (await shotsOfGuest()) >= wanted);
  };

  const tab = await rig.open(link);
  await tab.heard("Place your");
  await waitFor("the link to leave the address bar", () => tab.page.url() === `${server.url}/`);
  await tab.reload();
  await tab.heard("Place your");
  await fire(1);
  await tab.reload();
  await fire(1);
  await tab.page.goto("about:blank");
  await tab.visit(link);
  await fire(1);
  await server.restart();
  await tab.playUntil(() => hasEnded(tab));

  await game.ended();
  assertAgree(await matchOf(tab, ana), (await ana.info("host.replay")).match);
});

test("a host in a browser keeps its invitation, answers with no frames, and plays a native guest", async (rig) => {
  const server = await rig.server();
  const beto = rig.nativePlayer();
  const tab = await rig.open(server.url);
  const link = await invite(tab);
  assert.match(link, new RegExp(`^${server.url}/#join=[a-z-]+$`));

  await tab.reload();
  assert.equal(await shown(tab, "#join="), link);
  await tab.page.goto(link);
  await shown(tab, "This is your own invitation");
  await tab.activate("Close");
  await tab.playUntil(async () => (await tab.spoken()).some((line) => line.includes("starts when your friend joins")));

  const drawAgain = await stopFrames(tab);
  const game = beto.start(["join", link, "--auto", "hard", "--record", "guest.replay"]);
  await game.printed(/encrypted and relayed/);
  await drawAgain();
  const shotsOfHost = async () => (await beto.info("guest.replay")).match.received.length;
  await tab.heard(/Your turn/);
  await tab.playUntil(async () => (await shotsOfHost()) >= 2);
  await tab.reload();
  await tab.playUntil(() => hasEnded(tab));

  await game.ended();
  assertAgree(await matchOf(tab, beto), (await beto.info("guest.replay")).match);
});

test("two browsers meet though the guest comes first, outlast a freeze, chat, and play again", async (rig) => {
  const server = await rig.server();
  const reader = rig.nativePlayer();
  const host = await rig.open(server.plainUrl);
  const link = await invite(host, HOSTILE);
  await host.page.goto("about:blank");

  const guest = await rig.open(link);
  await guest.heard("Waiting for your friend");
  await waitFor("the link to leave the address bar", () => !guest.page.url().includes("#"));
  await guest.reload();
  await guest.heard("Waiting for your friend");
  await host.visit(server.plainUrl);
  await guest.heard("Place your");

  /** @param {() => Promise<boolean>} isDone */
  const playBoth = (isDone) => Promise.all([host.playUntil(isDone), guest.playUntil(isDone)]);
  await host.heard("Place your");
  await Promise.all(
    [host, guest].map((tab) => tab.playUntil(async () => (await tab.spoken()).some((line) => line.startsWith("You:")))),
  );

  await host.activate("Chat");
  await host.control(/Say something|Chat/).and(host.page.locator("input")).fill(HOSTILE);
  await host.activate("Send");
  await guest.heard(`: ${HOSTILE}`);
  assert.equal(await guest.page.locator("img").count(), 0);
  await host.activate("Back");

  const devtools = await host.page.context().newCDPSession(host.page);
  await devtools.send("Debugger.enable");
  await devtools.send("Debugger.pause");
  await Promise.all([guest.heard("The connection with the opponent was lost"), sleep(FREEZE_MS)]);
  await devtools.send("Debugger.disable");
  await playBoth(async () => (await hasEnded(host)) || hasEnded(guest));

  await Promise.all([host.heard(/^(Victory|Defeat)\./), guest.heard(/^(Victory|Defeat)\./)]);
  const ofGuest = await matchOf(guest, reader);
  assertAgree(await matchOf(host, reader), ofGuest);
  assert.equal(ofGuest.opponent, HOSTILE.slice(0, ofGuest.opponent.length));
  assert.match(ofGuest.opponent, /^<img/);

  await host.activate("Offer a rematch");
  await guest.activate("Accept the rematch");
  await waitFor("the rematch", async () => (await recordingsOf(guest)).length === 2);
  await guest.reload();
  await guest.heard("Place your");
});

/**
 * Holds every frame back, as a browser does in a hidden tab, until the function that it gives is called.
 * @param {Tab} tab
 */
async function stopFrames(tab) {
  const restart = await tab.page.evaluateHandle(() => {
    const requestFrame = window.requestAnimationFrame;
    /** @type {FrameRequestCallback[]} */
    const waiting = [];
    window.requestAnimationFrame = (draw) => waiting.push(draw);
    return () => {
      window.requestAnimationFrame = requestFrame;
      waiting.forEach((draw) => requestAnimationFrame(draw));
    };
  });
  return () => restart.evaluate((restart) => restart());
}
