// The plan, the 3D view, undo and play. The empty room's floor is from 4,6 to 9,10.
"use strict";

const assert = require("node:assert/strict");
const {studioAddress} = require("./maker.js");

const VIEW = "document.querySelector('.view canvas')";
const GAME = "document.querySelector('iframe')";
/** Lets a test ask the game whether it is being played. */
const SPY = `const {frame} = Player.prototype;
Player.prototype.frame = function (time) {
    window.wasm = this.engine.wasm;
    frame.call(this, time);
};`;

module.exports = {
    async "paints with each tool, and undoes and redoes each stroke as one step"(maker) {
        await maker.start();
        const texts = [await maker.text()];
        const view = await maker.run(`${VIEW}.toDataURL()`);
        /** The cells are those of one row, from column `x` on. */
        const expect = async (x, y, cells) => {
            assert.equal((await maker.rows())[y].slice(x, x + cells.length), cells);
            texts.push(await maker.text());
        };
        await maker.click("Wall R*");
        await maker.drag([10, 6], [12, 8], [14, 10]);
        await expect(9, 8, ".R...R#");
        assert.notEqual(await maker.run(`${VIEW}.toDataURL()`), view);
        await maker.press("b");
        await maker.drag([1, 1], [2, 1], [5, 1]);
        await expect(0, 1, "#RRRRR#");
        await maker.press("l");
        await maker.drag([1, 14], [2, 12], [4, 14]);
        await expect(0, 14, "#RRRR#");
        await maker.press("f");
        await maker.drag([12, 8]);
        await expect(9, 8, ".RRRRR#");
        await maker.press("x");
        await maker.drag([10, 8], [11, 8]);
        await expect(9, 8, "...RRR#");
        await maker.press("i");
        await maker.drag([0, 0]);
        await maker.drag([13, 8]);
        await expect(9, 8, "...R#R#");
        await maker.click("Height");
        await maker.drag([7, 7], [8, 7]);
        await expect(6, 7, ".aa.");
        assert.match(await maker.text(), /"a": {like: ".", floor_height: 0.25,/);
        await maker.click("Light");
        await maker.drag([9, 7]);
        await expect(6, 7, ".aab");

        await maker.press("v");
        await maker.drag([1, 1], [2, 2]);
        await maker.drag([1, 1], [1, 3]);
        await expect(0, 3, "#RR#");
        await maker.press("Ctrl+c");
        await maker.drag([16, 1]);
        await maker.press("Ctrl+v");
        await expect(15, 1, "#RR#");
        await maker.click("Door D*");
        await maker.drag([16, 3]);
        await expect(15, 3, "#D#");
        await maker.press("Down Space");
        await expect(15, 4, "#D#");
        await maker.press("Shift+Right,Right");
        await expect(15, 4, "#DDD#");
        await maker.click("Resize the map");
        await maker.choose("Columns come or go at", "The west");
        await maker.type("Width", "22");
        await expect(17, 4, "#DDD#");
        assert.deepEqual(await maker.run("studio.level.start"), {x: 7.5, y: 8.5, angle: 0});

        const last = texts.pop();
        for (const text of texts.reverse()) {
            await maker.press("Ctrl+z");
            assert.equal(await maker.text(), text);
        }
        await maker.run(
            "studio.update({eye: {...studio.level.start, shear: 0}}) ?? probe.settle()",
        );
        // The view may have another size by now, as the hints under it take more lines or fewer.
        await maker.tab.until(`(({width, height}) =>
            String(${VIEW}.getContext("2d").getImageData(0, 0, width, height).data) ===
            String(studio.core.draw(studio.level, {width, height}, studio.eye).pixels))(${VIEW})`);
        await maker.press(texts.map(() => "Ctrl+y").join(" "));
        assert.equal(await maker.text(), last);
    },

    async "places, drags and turns things, selects in the 3D view, and plays from there"(maker) {
        await maker.start();
        await maker.click("barrel");
        await maker.drag([7, 7], [7, 9]);
        assert.match(await maker.text(), /- {thing: barrel, at: \[7.5, 7.5], facing: south}/);
        await maker.press("v");
        await maker.drag([7, 7], [7, 8], [8, 8]);
        await maker.drag([8, 8.85], [6, 8]);
        await maker.press("] Esc");
        assert.match(await maker.text(), /- {thing: barrel, at: \[8.5, 8.5], facing: 225}/);

        const middle = await maker.run(`probe.middleOf(${VIEW})`);
        await maker.stroke([{...middle, y: middle.y + 20}]);
        assert.deepEqual(await maker.run("studio.selection"), {type: "thing", index: 0});
        await maker.press("Delete");
        await maker.stroke([{...middle, y: middle.y + 20}]);
        assert.deepEqual(await maker.run("studio.selection"), {type: "cell", cell: {x: 10, y: 8}});
        await maker.click("Change only this cell");
        await maker.choose("Settings > Exit", "true");
        assert.match(await maker.text(), /"a": {wall: builtin:art\/wall1.png, exit: true}/);

        await maker.click("Start");
        await maker.drag([4, 6], [4, 9]);
        assert.match(await maker.text(), /^start: {at: \[4.5, 6.5], facing: south}$/m);
        // From the start, there is no exit to use.
        await maker.click("Look");
        await maker.drag([9, 8]);
        await maker.press("p");
        await maker.tab.until(`${GAME}?.contentDocument.activeElement?.matches("canvas")`);
        await maker.run(`${GAME}.contentDocument.head.append(
            Object.assign(document.createElement("script"), {text: ${JSON.stringify(SPY)}}))`);
        await maker.tab.until(`${GAME}.contentWindow.wasm?.wantsMouse()`);
        await maker.press("Space");
        await maker.tab.until(`!${GAME}.contentWindow.wasm.wantsMouse()`);
        await maker.keep("playing");
        await maker.press("p");
        await maker.tab.until(`!${GAME}`);
    },

    async "works by touch on a tablet, and says what it needs on a phone"(maker) {
        const shown = "getComputedStyle(document.querySelector('.too-small')).display !== 'none'";
        await maker.start("Empty room", {size: {width: 820, height: 1000}});
        assert.equal(await maker.run(shown), false);
        if (maker.tab.browser.sendsTouches) {
            await maker.stroke([await maker.find("Wall R*")], "touch");
            await maker.stroke(
                await maker.pixelsOf([
                    [10, 6],
                    [12, 8],
                    [14, 10],
                ]),
                "touch",
            );
            assert.equal((await maker.rows())[8].slice(9, 16), ".R...R#");
            const [text, scale] = [await maker.text(), await maker.run("studio.viewport.scale")];
            const pixels = await maker.pixelsOf([
                [8, 3],
                [5, 3],
                [11, 3],
                [14, 3],
            ]);
            await maker.perform(
                ...[0, 2].map((i) => ({
                    type: "pointer",
                    id: `finger ${i}`,
                    parameters: {pointerType: "touch"},
                    actions: [
                        {type: "pointerMove", ...pixels[i]},
                        {type: "pointerDown", button: 0},
                        {type: "pointerMove", ...pixels[i + 1]},
                        {type: "pointerUp", button: 0},
                    ],
                })),
            );
            assert.ok((await maker.run("studio.viewport.scale")) > 2 * scale);
            assert.equal(await maker.text(), text);
        }
        await maker.keep("tablet");
        await maker.tab.resize({width: 480, height: 800});
        assert.equal(await maker.run(shown), true);
    },

    async "opens the game that the command put in it"(maker) {
        await maker.visit(studioAddress("builtin:lighthouse"));
        assert.equal(await maker.run("document.title"), "The Lighthouse – Slat Studio");
        await maker.choose("Current level", "mill.yaml");
        assert.equal(await maker.run("studio.level.path"), "mill.yaml");
        await maker.keep("lighthouse");
    },
};
