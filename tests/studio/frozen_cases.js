// What release 1.1 stored, from tests/compatibility/1.1.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const {publish} = require("../web/browser/site.js");
const {studioAddress} = require("./maker.js");

const frozen = (name) => fs.readFileSync(`tests/compatibility/1.1/${name}`);

/** Runs in a page, and leaves the database as that release had it. */
async function restore(factory, {version, projects, files}) {
    const done = (request) =>
        new Promise((onsuccess, onerror) => Object.assign(request, {onsuccess, onerror}));
    await done(factory.deleteDatabase("slat-studio"));
    const request = factory.open("slat-studio", version);
    request.onupgradeneeded = () => {
        const projectStore = request.result.createObjectStore("projects", {keyPath: "id"});
        const fileStore = request.result.createObjectStore("files");
        for (const project of projects) projectStore.put(project);
        for (const [key, bytes] of files) fileStore.put(new Uint8Array(bytes), key);
    };
    await done(request);
    request.result.close();
}

module.exports = {
    async "opens release 1.1's stored game with its versions, and its zip and page"(maker) {
        const stored = JSON.parse(frozen("browser/indexed-db.json"));
        stored.files = stored.files.map(([key, text]) => [key, [...Buffer.from(text, "base64")]]);
        await maker.tab.visit(publish("<!DOCTYPE html>"));
        await maker.run(`(${restore})(indexedDB, ${JSON.stringify(stored)})`);
        await maker.visit(studioAddress());
        assert.deepEqual(await maker.rows(), ["#####", "#E..#", "#....", "#####"]);
        assert.deepEqual(await maker.run("[...studio.project.files.get('check.png')]"), [
            ...frozen("game/check.png"),
        ]);
        await maker.click("Earlier versions", "*As it was first opened");
        await maker.tab.until("studio.document.history.done.length");
        assert.deepEqual(await maker.rows(), ["#####", "#E..#", "#...#", "#####"]);

        await maker.drop({"game.html": frozen("browser/sources.html")});
        assert.equal(await maker.text(), `${frozen("browser/level.yaml")}`);
        await maker.drop({"game.zip": frozen("game.zip")});
        assert.equal(await maker.text("loft.tmx"), `${frozen("game/loft.tmx")}`);
    },
};
