// Fingers, keys, small windows and the system's preferences.

import assert from "node:assert/strict";
import { column } from "./harness.js";
import { lostGame, someGames, someProgress } from "./samples.js";
import { desktop, phone, testBoth } from "./visitor.js";

/**
 * Taps twice in one place. The taps are dated 290 ms apart however slow the machine is, and the
 * second comes once `between` has seen what the first did.
 */
async function doubleTap({ page }, target, between) {
  await target.click({ trial: true });
  const box = await target.boundingBox();
  const tools = await page.context().newCDPSession(page);
  const place = { x: box.x + box.width / 2, y: box.y + box.height / 2, button: "left" };
  async function tap(timestamp) {
    for (const type of ["mousePressed", "mouseReleased"]) {
      await tools.send("Input.dispatchMouseEvent", { type, timestamp, clickCount: 1, ...place });
    }
  }
  // No earlier tap may count as the first of these.
  await page.waitForTimeout(700);
  const start = Date.now() / 1000 - 0.29;
  await tap(start);
  await between();
  await tap(start + 0.29);
}

testBoth("a double tap on a column plays one move", async (ann) => {
  await ann.open("#play");
  await doubleTap(ann, column(ann.page, 4), () => ann.seesMoves("4"));
  await ann.drop("1");
  await ann.seesMoves("41");
});

testBoth("a double tap on what starts a game starts one, and plays no move", async (ann) => {
  await ann.open();
  await doubleTap(ann, ann.button(/^Play the computer/), () => ann.seesStatus("Your move"));
  await ann.drop("1");
  await ann.button("Move 1, column 1").waitFor();
  await ann.press("Back");
  await ann.press(/^Two players/);
  await doubleTap(ann, ann.button("Play"), () => ann.seesStatus("Blue to move"));
  await ann.drop("1212121");
  await ann.seesMoves("1212121");
  await doubleTap(ann, ann.button("Play again"), () => ann.seesStatus("Yellow to move"));
  await ann.drop("7");
  await ann.seesMoves("7");
  await ann.open("#games");
  await ann.seesGames("Yellow against Blue", "You against the computer", "Blue beat Yellow");
});

testBoth("a pasted board on which either side may move asks who does", async (ann) => {
  await ann.open("#pos=");
  await ann.press("Paste");
  await ann.page.getByRole("textbox").fill(`${".......\n".repeat(5)}..RY...`);
  await ann.press("Open");
  await ann.sees("Who moves?");
  assert.doesNotMatch(await ann.page.getByRole("dialog").innerText(), /--/);
  await ann.press(/^Y(ellow)? is to move/);
  await ann.seesStatus("Yellow to move");
  await ann.seesDiscs("Column 3, from the bottom: Blue");
  await ann.seesDiscs("Column 4, from the bottom: Yellow");
});

testBoth(
  "a game can be started, played and reviewed by keyboard alone",
  async (ann) => {
    const { keyboard } = ann.page;
    async function reach(target) {
      await target.waitFor();
      for (let presses = 0; presses < 40; presses++) {
        if (await target.evaluate((element) => element.matches(":focus-visible"))) return;
        await keyboard.press("Tab");
      }
      assert.fail(`Tab does not reach ${target}`);
    }
    const use = (target) => reach(target).then(() => keyboard.press("Enter"));
    await ann.open();
    await use(ann.button(/^Two players/));
    await reach(ann.page.getByLabel("Blue's name"));
    await keyboard.type("Ann 1\n");
    await use(column(ann.page, 7));
    await ann.seesMoves("7");
    await use(ann.button("More"));
    await ann.page.getByRole("dialog").waitFor();
    await keyboard.press("Escape");
    await ann.page.locator(":focus", { hasText: "More" }).waitFor();
    await keyboard.press("u");
    await ann.seesMoves("");
    await ann.drop("1212121");
    await ann.seesStatus("Ann 1 wins!");
    await use(ann.button("Review"));
    await use(ann.button("Next"));
    await ann.page.waitForURL(/step=2/);
    await keyboard.press("Escape");
    await ann.seesStatus("Ann 1 wins!");
  },
  desktop,
);

testBoth("discs fall, but nothing moves once reduced motion is asked for", async (ann) => {
  await ann.open("#play");
  await ann.page.evaluate(() => {
    const { animate } = Element.prototype;
    window.moved = [];
    Element.prototype.animate = function (...details) {
      moved.push(this.getAttribute("class"));
      return animate.apply(this, details);
    };
    addEventListener("animationstart", ({ animationName }) => moved.push(animationName));
  });
  const takeMoved = () => ann.page.evaluate(() => moved.splice(0));
  await ann.drop("1");
  await ann.seesMoves("1");
  await ann.page.emulateMedia({ reducedMotion: "reduce" });
  assert.match((await takeMoved()).join(), /disc/);
  await ann.drop("212121");
  await ann.sees("The game is saved.");
  await ann.press("More");
  await ann.press("Close");
  assert.deepEqual(await takeMoved(), []);
});

testBoth(
  "a window of 568 by 272 shows the whole board",
  async (ann) => {
    await ann.open("#play");
    await ann.drop("444444");
    await ann.looksAt("small-game", "Blue to move");
    await ann.drop("1212121");
    await ann.looksAt("small-result", "Blue wins!");
    await ann.open("#pos=4453");
    await ann.looksAt("small-analysis", "Best:");
  },
  { ...phone, viewport: { width: 568, height: 272 } },
);

testBoth(
  "with forced colours the sides differ, and only the hinted column stands out",
  async (ann) => {
    const looksOf = (selector) =>
      ann.page.locator(selector).evaluateAll((elements) =>
        elements.map((element) => {
          const { backgroundColor, boxShadow, border, outline } = getComputedStyle(element);
          return [backgroundColor, boxShadow, border, outline].join();
        }),
      );
    await ann.open("#play");
    await ann.drop("12121");
    await ann.seesMoves("12121");
    const plain = await looksOf("[aria-label^=Column]");
    assert.equal(new Set(plain).size, 1);
    for (const step of ["Hint", "Which column?"]) await ann.press(step);
    await ann.button(/^Column 1, .*the hint$/).waitFor();
    const hinted = await looksOf("[aria-label^=Column]");
    assert.notEqual(hinted[0], plain[0]);
    assert.deepEqual(hinted.slice(1), plain.slice(1));
    const faces = ann.page.locator(".player .face");
    assert.notDeepEqual(await faces.first().screenshot(), await faces.last().screenshot());
  },
  { ...phone, forcedColors: "active" },
);

testBoth("the cursor of a review's graph never touches the graph's label", async (ann) => {
  await ann.open(`#review=${lostGame}&move=2`);
  await ann.looksAt("graph", "Who is ahead");
  const label = await ann.page.getByText("Who is ahead").evaluate((element) => {
    const range = new Range();
    range.selectNodeContents(element);
    return range.getBoundingClientRect().toJSON();
  });
  const cursor = await ann.page.locator(".cursor").boundingBox();
  assert.ok(label.bottom <= cursor.y);
});

testBoth("the lesson on odd and even rows marks each row in a player's colour", async (ann) => {
  await ann.open("#learn=odd-even");
  await ann.looksAt("odd-even", "Next");
  const picture = await ann.page.locator(".table").screenshot();
  // This samples the frame between the first two columns, where no disc can lend its colour.
  const coloursOfRows = async (bytes) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const cell = image.width / 7.28;
    return [1, 2, 3, 4, 5, 6].map((row) => {
      const { data } = canvas.getImageData(1.14 * cell, (6.16 - row) * cell, 1, 0.96 * cell);
      const reds = data.filter((_, index) => index % 4 === 0);
      const warmth = [...reds].map((red, pixel) => red - data[4 * pixel + 2]);
      if (Math.max(...warmth) > 100) return "yellow";
      return Math.min(...warmth) < -100 ? "blue" : "grey";
    });
  };
  assert.deepEqual(
    await ann.page.evaluate(coloursOfRows, [...picture]),
    "blue yellow blue yellow blue yellow".split(" "),
  );
});

testBoth("Statistics shows Losses on a phone", async (ann) => {
  await ann.has(someGames.replaceAll("José", "Wolfeschlegelsteinhausen"));
  await ann.open("#statistics");
  await ann.looksAt("long-statistics", "Head to head");
  const headings = await ann.page.getByRole("columnheader", { name: "Losses" }).all();
  assert.equal(headings.length, 3);
  for (const heading of headings) {
    const { x, width } = await heading.boundingBox();
    assert.ok(x + width <= phone.viewport.width);
  }
});

testBoth("no screen shows a flag, a file name, a tag or preformatted text", async (ann) => {
  const jargon = /--[a-z]|\S+\.(txt|bin|json)\b|no-safe-move|two-threats|undefined|\bnull\b|NaN/;
  async function reads(words) {
    await ann.sees(words);
    const snapshot = await ann.page.locator("body").ariaSnapshot();
    assert.doesNotMatch(snapshot.replace(/\/url: .*/g, ""), jargon);
    assert.equal(await ann.page.locator("pre").count(), 0);
  }
  await ann.has(someGames + someProgress);
  await reads("Save every game");
  for (const [address, words] of [
    ["", /to play and win/],
    ["#learn", "to try again"],
    ["#progress", "What goes wrong"],
    ["#learn=no-safe-move", "Next"],
    ["#puzzles=no-safe-move", "Hint"],
    ["#workout", "Here you played"],
    ["#games", "Yesterday"],
    ["#statistics", "Head to head"],
    ["#pos=4453", "Best:"],
    ["#why=44533", "Next"],
    [`#review=${lostGame}&move=9`, "Next mistake"],
    ["#pos=9", "can't be opened"],
    ["#review=44&size=20x20", "can't be reviewed"],
    ["#learn=nothing", "can't be opened"],
    ["#puzzles=nothing", "can't be opened"],
    ["#game=nothing", "can't be opened"],
  ]) {
    await ann.page.goto("about:blank");
    await ann.open(address);
    await reads(words);
  }
});

testBoth("the current move stays in view when the phone is turned", async (ann) => {
  await ann.open("#play");
  await ann.drop("13721574");
  await ann.seesMoves("13721574");
  const lastMove = ann.page.getByRole("region", { name: "Moves" }).getByRole("listitem").last();
  await lastMove.waitFor();
  await ann.page.setViewportSize({ width: 664, height: 390 });
  await ann.page.waitForFunction(
    (move) => {
      const list = move.parentElement.getBoundingClientRect();
      return move.getBoundingClientRect().right <= list.right + 1;
    },
    await lastMove.elementHandle(),
  );
});
