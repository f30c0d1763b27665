// Puts the teaching view over each figure's picture, for as long as it is on the screen.
"use strict";

/** @type {string[]} */
const LESSON_PAGES = JSON.parse(document.getElementById("pages")?.textContent ?? "[]");

/** @param {HTMLElement} figure */
function enliven(figure) {
    const frame = document.createElement("iframe");
    frame.title = figure.querySelector("img")?.alt ?? "";
    frame.setAttribute("data-slat-lesson", figure.dataset.link ?? "");
    frame.srcdoc = LESSON_PAGES[Number(figure.dataset.page)];
    const cover = document.createElement("button");
    cover.innerHTML = "<span>Tap to use it</span>";
    cover.addEventListener("click", () => cover.remove());
    figure.append(frame, cover);
}

const figureWatcher = new IntersectionObserver((changes) => {
    for (const {target, isIntersecting} of changes) {
        target.querySelectorAll("iframe, button").forEach((each) => each.remove());
        if (isIntersecting) enliven(/** @type {HTMLElement} */ (target));
    }
});
document.querySelectorAll("figure").forEach((figure) => figureWatcher.observe(figure));
