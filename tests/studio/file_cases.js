// Storing, saving, exporting and opening.
"use strict";

const assert = require("node:assert/strict");
const {publish} = require("../web/browser/site.js");
const {Tab, onDesktop} = require("../web/browser/tab.js");
const {Maker, studioAddress} = require("./maker.js");

const HOSTILE = "</script><img src=x onerror=window.ran=1>";

/** Each of these stands in for a browser whose storage fails so. */
const FAILURES = {
    "is full": `IDBObjectStore.prototype.put = () => {
        throw new DOMException("", "QuotaExceededError");
    };`,
    refuses: `IDBFactory.prototype.open = () => {
        throw new DOMException("", "SecurityError");
    };`,
};

module.exports = {
    async "stores each change, has earlier versions, and keeps the work of two tabs"(maker) {
        await maker.start("Story");
        const opened = await maker.text();
        await maker.drag([1, 1], [3, 3]);
        await maker.stored();
        const edited = await maker.text();
        assert.notEqual(edited, opened);

        const other = new Maker(await Tab.open(maker.tab.browser));
        await other.visit(studioAddress());
        assert.equal(await other.text(), edited);
        await other.drag([5, 1], [7, 3]);
        await other.stored();
        const theirs = await other.text();
        await other.tab.close();

        await maker.tab.session.activate(maker.tab.id);
        await maker.drag([5, 8], [7, 10]);
        await maker.stored();
        assert.match(await maker.notice(), /Another tab/);
        const ours = await maker.text();
        await maker.tab.session.reload(maker.tab.id);
        await maker.tab.until("window.studio && !document.getElementById('loading')");
        assert.equal(await maker.text(), ours);

        await maker.click("Earlier versions", "*As it was first opened");
        await maker.tab.until("studio.document.history.done.length");
        assert.equal(await maker.text(), opened);
        await maker.click("Undo");
        assert.equal(await maker.text(), ours);
        await maker.click("Games");
        await maker.tab.until("document.querySelector('dialog .files')");
        await maker.stroke([
            await maker.run("probe.middleOf(document.querySelectorAll('dialog .files li')[1])"),
        ]);
        await maker.tab.until("!document.querySelector('dialog')");
        assert.equal(await maker.text(), theirs);
    },

    async "warns when storage is full or refused"(maker) {
        for (const [words, script] of Object.entries(FAILURES)) {
            await maker.start("Empty room", {script});
            await maker.drag([1, 1], [3, 3]);
            await maker.tab.until(
                `document.querySelector(".banner")?.textContent.includes("${words}")`,
            );
            const text = await maker.text();
            await maker.run("probe.agrees = false");
            await maker.click("Games", "Shooter");
            assert.equal(await maker.text(), text);
            await maker.press("Esc");
            await maker.click("Save a zip");
            assert.equal(await maker.run("studio.autosave.isAtRisk"), false);
        }
    },

    async "says what it had to judge in a map that becomes a level file"(maker) {
        await maker.start();
        await maker.drop({"a.cub": "NO n.xpm\nF 1,2,3\n\n111\n1N1\n111\n"});
        assert.doesNotMatch(await maker.notice(), /n\.xpm/);
        await maker.drop({"a.txt": "My first map\n####\n#E.#\n####\n"});
        assert.deepEqual(await maker.rows(), ["####", "#E.#", "####"]);
        await maker.drag([2, 1]);
        assert.match(await maker.notice(), /a\.txt:1.*heading/);
    },

    async "saves a zip and a page that play alike, opens both, and keeps a name as text"(maker) {
        await maker.start("Shooter");
        await maker.drag([3, 9], [5, 11]);
        await maker.click("Game");
        await maker.type("Title > Text", HOSTILE);
        const text = await maker.text();
        await maker.press("Ctrl+s");
        const zip = await maker.download();
        assert.match(zip.file, /\/script-img-src-x-onerror-window-ran-1.zip$/);
        await maker.click("Export", "Export the page");
        const page = await maker.download();
        await maker.click("Export", "Put the sources in*", "Export the page");
        const bare = await maker.download();
        assert.ok(bare.bytes.length < page.bytes.length);

        const trap = `${page.bytes}<script>top.ran = 1</script>`;
        for (const file of [{"a.zip": zip.bytes}, {"a.html": trap}]) {
            await maker.drop({"grid.csv": "1,1,1\n1,E,1\n1,1,1\n"});
            assert.deepEqual(await maker.rows(), ["111", "1E1", "111"]);
            await maker.drop(file);
            assert.equal(await maker.text(), text);
        }
        for (const [name, bytes, cause] of [
            ["a.html", bare.bytes, /without its sources/],
            ["a.zip", zip.bytes.subarray(0, 900), /a.zip: .*damaged/],
            ["a.png", "No", /not a PNG/],
            ["a.yaml", "grid: [", /a.yaml:\d/],
        ]) {
            await maker.drop({[name]: bytes});
            assert.match(await maker.notice(), cause);
            assert.equal(await maker.text(), text);
        }
        assert.deepEqual(await maker.run("[document.title, window.ran]"), [
            `${HOSTILE} – Slat Studio`,
            null,
        ]);
        assert.deepEqual(await maker.run("probe.leave()"), []);

        const script = "shot +W 20 -W +Left 10 -Left F 5 shot";
        await maker.tab.load(publish(page.bytes.toString()));
        assert.deepEqual(await maker.tab.play(script), onDesktop(script, zip.file));
    },
};
