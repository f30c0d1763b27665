// studio.js [BROWSER]: how long a brush stroke takes to show in the studio's 3D view.
"use strict";

const {launch} = require("../tests/web/browser/browsers.js");
const {closeSite, openSite, scratch, write} = require("../tests/web/browser/site.js");
const {Tab} = require("../tests/web/browser/tab.js");
const {Maker, studioAddress} = require("../tests/studio/maker.js");

const STROKES = 40;

/** From the pointer's event to the end of the frame in which the 3D view got new pixels. */
const TIMER = `window.times = [];
addEventListener("pointerdown", (event) => window.pressed = event.timeStamp, true);
const {putImageData} = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.putImageData = function (...values) {
    putImageData.apply(this, values);
    const {pressed} = window;
    if (!pressed || !this.canvas.matches(".view canvas")) return;
    window.pressed = 0;
    setTimeout(() => times.push(performance.now() - pressed));
};`;

/**
 * Rooms of 8 cells a side, each with a lantern, and with all the art of the built-in shooter.
 * @param {number} side
 */
function levelOf(side) {
    const rows = Array.from({length: side}, (_, y) =>
        Array.from({length: side}, (_, x) =>
            x === side - 1 || y === side - 1 || !x || !y
                ? "#"
                : x % 8 && y % 8
                  ? x % 8 === 4 && y % 8 === 4
                      ? "l"
                      : "."
                  : x % 8 === 4 || y % 8 === 4
                    ? "D"
                    : "#",
        ).join(""),
    );
    return write(
        `map${side}.yaml`,
        `include: builtin:lit-rules.yaml
start: {at: [1.5, 2.5], facing: 20}
floor: builtin:art/flags.png
ceiling: builtin:art/beams.png
tiles: {l: {thing: lantern}}
grid: |
  ${rows.join("\n  ")}\n`,
    );
}

async function main() {
    await openSite();
    const browser = await launch(process.argv[2] ?? "chromium", scratch);
    for (const [side, pane] of [
        [64, "Problems*"],
        [64, "Text"],
        [512, "Problems*"],
        [512, "Text"],
    ]) {
        const maker = new Maker(await Tab.open(browser));
        await maker.visit(studioAddress(levelOf(side), `${TIMER} // ${pane}`));
        await maker.click(pane);
        await maker.run("studio.update({viewport: {x: 8, y: 8, scale: 16}}) ?? probe.settle()");
        await maker.run("(window.pressed = times.length = 0)");
        for (let i = 0; i < STROKES; i++) {
            await maker.press(i % 2 ? "x" : "b");
            await maker.drag([5, 2]);
        }
        const times = (await maker.run("times")).sort((one, other) => one - other);
        if (times.length !== STROKES)
            throw new Error(`${times.length} strokes of ${STROKES} showed`);
        const [median, most] = [times[STROKES / 2], times[STROKES - 1]].map(Math.round);
        console.log(
            `${side}x${side}, with ${pane.replace("*", "")} open: ${median} ms, and at most ${most}`,
        );
        await maker.tab.close();
    }
    await browser.session.close();
    await browser.stop();
    await closeSite();
}

main();
