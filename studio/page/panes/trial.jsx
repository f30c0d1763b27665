// The game, being played: the very page that an export gives, in a frame.
import {useLayoutEffect} from "preact/hooks";
import {play} from "../saving.js";
import {button} from "../widgets.jsx";

/** @param {{studio: import("../studio.js").Studio, page: string, from: "here" | "title"}} props */
export function Trial({studio, page, from}) {
    const leave = () => studio.update({trial: null});
    useLayoutEffect(
        () => () => {
            /** @type {HTMLElement | null} */
            const plan = document.querySelector(".plan canvas");
            requestAnimationFrame(() => plan?.focus());
        },
        [],
    );

    /** @param {Event} event */
    function onLoad({currentTarget}) {
        const inner = /** @type {HTMLIFrameElement} */ (currentTarget).contentWindow;
        inner?.addEventListener(
            "keydown",
            (event) => {
                if (event.key.toLowerCase() !== "p" || event.repeat || event.ctrlKey) return;
                event.stopImmediatePropagation();
                leave();
            },
            {capture: true},
        );
        inner?.focus();
    }

    return (
        <div class="trial">
            <header class="top">
                {button("Back to the studio (P)", leave, {icon: "left", class: "primary"})}
                {button("Play from the title", () => play(studio, "title"), {
                    disabled: from === "title",
                })}
                <span class="status">W, A, S and D walk · Space uses · click to look and fire</span>
            </header>
            <iframe
                key={from}
                title="Your game"
                data-slat-trial={from}
                srcdoc={page}
                allow="fullscreen; autoplay; gamepad"
                onLoad={onLoad}
            />
        </div>
    );
}
