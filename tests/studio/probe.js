// Runs in the studio's page, before it: notes faults and downloads, and finds controls by name.
"use strict";

window.probe = {
    faults: [],
    downloads: [],
    /** What the next confirm() answers. */
    agrees: true,

    /** @param {Element} element */
    nameOf(element) {
        const label = element.labels?.[0];
        return (
            element.getAttribute("aria-label") ??
            ([...(label?.childNodes ?? [])].find((node) => node instanceof Text) ?? element)
                .textContent
        ).trim();
    },

    /** A "*" at one end of the pattern stands for any text. */
    fits(name, pattern) {
        const [start, end] = pattern.split("*");
        return end === undefined ? name === start : name.startsWith(start) && name.endsWith(end);
    },

    /**
     * @param {string} path Names with " > " between, each within the last.
     * @returns {HTMLElement | undefined}
     */
    find(path) {
        const KINDS = "button, input, select, textarea, summary, section, li, aside, nav";
        const dialog = [...document.querySelectorAll("dialog[open]")].pop();
        const names = path.split(" > ");
        return names.reduce(
            (scope, name, i) =>
                [...(scope?.querySelectorAll(KINDS) ?? [])]
                    .filter(
                        (each) =>
                            each.offsetParent &&
                            !each.closest("[inert]") &&
                            each.matches("section, li, aside, nav") === i < names.length - 1,
                    )
                    .find((each) =>
                        [
                            this.nameOf(each),
                            each.querySelector(":scope > b, :scope > span:last-child")?.textContent,
                        ].some((own) => this.fits(own ?? "", name)),
                    ),
            dialog ?? document,
        );
    },

    /** @param {HTMLElement | undefined} element */
    middleOf(element) {
        element?.scrollIntoView({block: "nearest"});
        const box = element?.getBoundingClientRect();
        return box && {x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2)};
    },

    /** @param {[number, number]} cell Its middle, as a pixel of the page. */
    pixelOf([x, y]) {
        const {viewport} = window.studio;
        const middle = this.middleOf(document.querySelector(".plan canvas"));
        return {
            x: Math.round(middle.x + (x + 0.5 - viewport.x) * viewport.scale),
            y: Math.round(middle.y + (y + 0.5 - viewport.y) * viewport.scale),
        };
    },

    /** @param {[string, string][]} files Names, and bytes in base 64. */
    drop(files) {
        const event = new Event("drop", {bubbles: true, cancelable: true});
        event.dataTransfer = {
            files: files.map(
                ([name, text]) =>
                    new File([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))], name),
            ),
        };
        document.body.dispatchEvent(event);
    },

    async settle() {
        for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
    },

    /** @param {Blob} blob */
    base64Of(blob) {
        return new Promise((resolve) =>
            Object.assign(new FileReader(), {
                onload: ({target}) => resolve(target.result.replace(/.*,/, "")),
            }).readAsDataURL(blob),
        );
    },

    leave() {
        const requests = performance.getEntriesByType("resource").map(({name}) => name);
        if (window.studio) window.studio.autosave.place.waiting = null;
        return [...this.faults, ...requests.filter((name) => !/^(blob|data):/.test(name))];
    },
};

{
    const {probe} = window;
    const blobs = new Map();
    const {createObjectURL} = URL;
    URL.createObjectURL = (blob) => {
        const address = createObjectURL(blob);
        blobs.set(address, blob);
        return address;
    };
    HTMLAnchorElement.prototype.click = function () {
        probe.downloads.push({name: this.download, blob: blobs.get(this.href)});
    };
    window.confirm = () => probe.agrees;
    console.error = (error) => probe.faults.push(`${error} ${error?.stack}`);
    addEventListener("error", ({message, error}) =>
        probe.faults.push(`${message} ${error?.stack}`),
    );
    addEventListener("unhandledrejection", ({reason}) =>
        probe.faults.push(`${reason} ${reason?.stack}`),
    );
    addEventListener("securitypolicyviolation", ({blockedURI}) => probe.faults.push(blockedURI));
}
