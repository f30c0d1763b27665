// Forms, events, the text and the art.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");

module.exports = {
    async "builds a lever from forms, refuses what is out of range, and adds a level"(maker) {
        await maker.start();
        await maker.click("Door D*", "Remote");
        await maker.choose("Tag", "New tag");
        await maker.write("vault");
        await maker.press("Enter");
        await maker.drag([10, 8]);
        await maker.click("Wall R*", "Add On use");
        await maker.choose("Add an action", "open");
        await maker.run("probe.find('Add an action').focus()");
        await maker.press("Down Down Enter");
        await maker.type("Say > Text", "It opens, <b>slowly</b>.");
        await maker.click("Add Choices", "Add an answer", "Move Say up");
        await maker.choose("On use > Add an action", "add");
        await maker.write("pulls");
        await maker.press("Enter");
        await maker.keep("events");
        assert.deepEqual((await maker.text()).match(/^ {2}"R":[^]*"D": .*/m)[0].split("\n"), [
            '  "R":',
            "    wall: builtin:art/wall2.png",
            "    on_use:",
            '      - {say: "It opens, <b>slowly</b>.", choices: [{text: Yes}]}',
            "      - {open: vault}",
            "      - {add: {pulls: 1}}",
            '  "D": {door: builtin:art/door.png, remote: true, tag: vault}',
        ]);
        assert.match(await maker.text("game.yaml"), /^vars:\n {2}pulls: 0$/m);

        await maker.click("Game", "Player");
        await maker.type("Player > Health", "0");
        assert.match(await maker.notice(), /'health'.* 1 to 65535/);
        assert.equal(
            await maker.run("probe.find('Player > Health').getAttribute('aria-invalid')"),
            "true",
        );
        await maker.type("Player > Health", "50");
        await maker.click("Add HUD");
        await maker.choose("Add an element", "Health bar");
        await maker.click("Add Weapons", "Add to weapons", "sword");
        await maker.click("Add a thing", "wraith", "Enemy");
        await maker.type("Enemy > Health", "[1, 2, 3, 4]");
        assert.match(
            await maker.text("game.yaml"),
            /^player: {ammo: 20, health: 50}$[^]*- bar: health[^]*sword:/m,
        );
        assert.match(await maker.text(), /ghostfire:[^]*wraith:[^]*health: \[1, 2, 3, 4]/);

        await maker.click("Add a level");
        await maker.write("The Cellar");
        await maker.press("Enter");
        assert.equal(await maker.run("studio.level.path"), "the-cellar.yaml");
        assert.match(await maker.text("level.yaml"), /^next: the-cellar.yaml$/m);
    },

    async "adds episodes and screens that load"(maker) {
        await maker.start();
        await maker.click("Game");
        await maker.run("[...document.querySelectorAll('button.more')].pop().click()");
        await maker.click("Add Episodes", "Add an episode", "Add Screens");
        await maker.choose("Add a screen", "menu");
        await maker.keep("screens");
        assert.match(
            await maker.text("game.yaml"),
            /name: Episode 1[^]*screen: menu[^]*rows: true/,
        );
        assert.ok(!(await maker.run("studio.document.error")));
    },

    async "shows mistakes in the text, keeps comments, and goes to a warning's cell"(maker) {
        await maker.start();
        const before = await maker.text();
        await maker.click("Text");
        await maker.stroke([
            await maker.run("probe.middleOf(document.querySelector('.cm-editor'))"),
        ]);
        await maker.press("Ctrl+Home");
        await maker.write("par: x # Mine");
        await maker.press("Enter");
        await maker.tab.until("document.querySelector('.cm-lintRange-error')?.textContent === 'x'");
        assert.match(
            await maker.run("document.querySelector('.mistake').textContent"),
            /line 1: 'par'/,
        );
        await maker.keep("mistake");
        await maker.drag([0, 0], [3, 3]);
        assert.match(await maker.notice(), /has a mistake/);
        await maker.click("level.yaml, line 1*");
        await maker.press("Delete Ctrl+s 9");
        await maker.click("Level");
        await maker.type("Par", "30");
        assert.match(
            await maker.run("document.querySelector('.cm-line').textContent"),
            /^par: 30 # Mine$/,
        );

        await maker.click("Room");
        await maker.drag([12, 1], [16, 4]);
        await maker.click("Problems*", "The room in cell (13,2)*");
        assert.deepEqual(await maker.run("studio.selection"), {type: "cell", cell: {x: 13, y: 2}});
        while (await maker.run("studio.document.history.done.length")) await maker.click("Undo");
        assert.equal(await maker.text(), before);
    },

    async "takes dropped art, cuts a sheet, and paints on it"(maker) {
        await maker.start();
        await maker.drop({"Step.WAV": fs.readFileSync("levels/sounds/click.wav")});
        await maker.click("Floor .*", "Settings > Floor");
        await maker.drop({"My Water.png": fs.readFileSync("levels/art/water.png")});
        await maker.type("Frames", "5", "");
        assert.match(
            await maker.run("document.querySelector('.cutter .alarm').textContent"),
            /does not divide/,
        );
        await maker.type("Frames", "6", "");
        const preview = "document.querySelector('canvas.moving')?.toDataURL()";
        const first = await maker.run(preview);
        await maker.tab.until(`${preview} !== ${JSON.stringify(first)}`);
        await maker.keep("sheet");

        await maker.click("Paint on it…", "#c03030");
        const corner = await maker.run(
            "document.querySelector('.board canvas').getBoundingClientRect()",
        );
        const zoom = corner.width / 64;
        await maker.stroke(
            [1.5, 3.5].map((x) => ({
                x: Math.round(corner.x + x * zoom),
                y: Math.round(corner.y + 2.5 * zoom),
            })),
        );
        await maker.click("Keep it", "Use it");
        const row =
            await maker.run(`[...studio.core.decodePicture(studio.project.files, "art/my-water.png")
            .pixels.subarray(4 * 128, 4 * 133)].filter((_, i) => i % 4 === 0).map((red) => red === 0xC0)`);
        assert.deepEqual(row, [false, true, true, true, false]);
        await maker.click("* more");
        await maker.choose("Footsteps", "sounds/step.wav");
        assert.match(
            await maker.text(),
            /".": {floor: {image: art\/my-water.png, frames: 6}, footsteps: sounds\/step.wav}/,
        );
    },
};
