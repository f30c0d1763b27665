// Runs the same cases in each browser, or in those that the command line names.
"use strict";

const {after, before, describe, it} = require("node:test");
const {BROWSERS, launch} = require("./browsers.js");
const {closeSite, openSite, scratch} = require("./site.js");
const {Tab} = require("./tab.js");

/**
 * @template T
 * @param {string} subject
 * @param {(browser: string) => Record<string, (user: T) => Promise<void>>} casesIn
 * @param {(tab: Tab) => T} userOf
 * @param {() => void} describeRest Tests that need no browser.
 */
function describeInBrowsers(subject, casesIn, userOf, describeRest = () => {}) {
    /** @param {keyof BROWSERS} name */
    function testIn(name) {
        let browser;
        before(async () => {
            browser = await launch(name, scratch);
        });
        after(async () => {
            await browser.session.close();
            await browser.stop();
        });
        for (const [title, test] of Object.entries(casesIn(name))) {
            it(title, {timeout: 300000}, async () => {
                const tab = await Tab.open(browser);
                await test(userOf(tab)).finally(() => tab.close());
            });
        }
    }

    describe(subject, () => {
        before(openSite);
        after(closeSite);
        const named = process.argv.slice(2);
        for (const name of named.length ? named : Object.keys(BROWSERS)) {
            describe(`in ${name}`, () => testIn(name));
        }
        describeRest();
    });
}

module.exports = {describeInBrowsers};
