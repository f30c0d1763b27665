// The teaching view's words as real text, and on a lesson's page its place as a link.
"use strict";
/* global LESSON, STATE_LENGTH, element, linkOf, stateOf */
/* exported Lesson */

/** In milliseconds. Safari lets a page change its address a hundred times in half a minute. */
const LINK_EVERY = 350;
const COMPLAINT_SHOWN = 6000;

class Lesson {
    /** @param {Engine} engine */
    constructor(engine) {
        this.engine = engine;
        this.hasLinks = Boolean(LESSON) && location.href !== "about:srcdoc";
        this.link = "";
        this.followedAt = -Infinity;
        this.complaint = "";
        /** @type {number | null} */
        this.complainedAt = null;
        const button = element("lesson-switch");
        button.addEventListener("click", ({detail: clicks}) => {
            const wasShut = button.getAttribute("aria-expanded") === "false";
            button.setAttribute("aria-expanded", String(wasShut));
            if (clicks) element("screen").focus();
        });
        if (!LESSON) return;
        this.open(LESSON);
        if (location.hash.length > 1) this.open(location.hash.slice(1));
        addEventListener("hashchange", () => this.open(location.hash.slice(1) || LESSON));
    }

    /** @param {string} link */
    open(link) {
        const {wasm} = this.engine;
        this.link = "";
        this.complaint = "";
        this.complainedAt = null;
        try {
            const state = stateOf(link, LESSON, [wasm.mapWidth(), wasm.mapHeight()]);
            new Int32Array(wasm.memory.buffer, wasm.lessonRoom(), STATE_LENGTH).set(state);
            wasm.openLesson();
        } catch (error) {
            if (!(error instanceof RangeError)) throw error;
            this.complaint = `The link is ignored, as this page cannot show "${error.message}".`;
        }
    }

    /** @param {number} now In milliseconds. */
    follow(now) {
        const {wasm} = this.engine;
        const state = wasm.lessonState();
        element("lesson").hidden = !state;
        this.complainedAt = this.complainedAt ?? now;
        if (now - this.complainedAt > COMPLAINT_SHOWN) this.complaint = "";
        if (!state || now - this.followedAt < LINK_EVERY) return;
        const link = linkOf(new Int32Array(wasm.memory.buffer, state, STATE_LENGTH), LESSON);
        const [text, shown] = [this.engine.text(wasm.lessonText()), element("lesson-text")];
        if (link === this.link && text === shown.textContent) return;
        // A sweep changes faster than it could be read out.
        shown.setAttribute("aria-live", now - this.followedAt < 2 * LINK_EVERY ? "off" : "polite");
        shown.textContent = text;
        this.followedAt = now;
        this.link = link;
        if (this.hasLinks) history.replaceState(null, "", `#${link}`);
    }
}
