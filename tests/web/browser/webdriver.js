// The few commands that the tests need, in each of the two WebDriver standards. A tab is a string.
"use strict";

const {EventEmitter, once} = require("node:events");
const WebSocket = require("ws");

/** WebDriver over HTTP, which is all that WebKitGTK's driver speaks. */
class Classic {
    /**
     * @param {string} address The driver's.
     * @param {object} capabilities
     */
    static async open(address, capabilities) {
        const session = new Classic();
        session.address = `${address}/session`;
        const made = await session.send("POST", "", {capabilities: {alwaysMatch: capabilities}});
        session.address += `/${made.sessionId}`;
        session.capabilities = made.capabilities;
        return session;
    }

    async send(method, path, body) {
        const reply = await fetch(this.address + path, {method, body: JSON.stringify(body)});
        const {value} = await reply.json();
        if (!reply.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
        return value;
    }

    async sendTo(tab, method, path, body) {
        await this.activate(tab);
        return this.send(method, path, body);
    }

    async activate(tab) {
        if (tab !== this.active) await this.send("POST", "/window", {handle: tab});
        this.active = tab;
    }

    /** WebKitGTK gives the focus to its first window alone, so that one is used again and again. */
    async newTab() {
        this.first = this.first || await this.send("GET", "/window");
        await this.activate(this.first);
        if (this.firstInUse) {
            return (await this.send("POST", "/window/new", {type: "window"})).handle;
        }
        this.firstInUse = true;
        return this.first;
    }

    async closeTab(tab) {
        if (tab !== this.first) return this.sendTo(tab, "DELETE", "/window");
        this.firstInUse = false;
        await this.sendTo(tab, "DELETE", "/actions");
        return this.navigate(tab, "about:blank");
    }

    navigate(tab, url) {
        return this.sendTo(tab, "POST", "/url", {url});
    }

    reload(tab) {
        return this.sendTo(tab, "POST", "/refresh", {});
    }

    evaluate(tab, expression) {
        const script = `return ${expression}`;
        return this.sendTo(tab, "POST", "/execute/sync", {script, args: []});
    }

    /** It can size only the whole window. */
    async resize(tab, width, height) {
        const outer = await this.sendTo(tab, "GET", "/window/rect");
        const [across, down] = await this.evaluate(tab, "[innerWidth, innerHeight]");
        await this.send("POST", "/window/rect",
            {width: width + outer.width - across, height: height + outer.height - down});
    }

    perform(tab, actions) {
        return this.sendTo(tab, "POST", "/actions", {actions});
    }

    screenshot(tab) {
        return this.sendTo(tab, "GET", "/screenshot");
    }

    close() {
        return this.send("DELETE", "");
    }
}

/** WebDriver BiDi, which Firefox speaks with no driver. */
class Bidi extends EventEmitter {
    /** @param {string} address */
    static async open(address) {
        const session = new Bidi();
        session.sent = 0;
        session.socket = new WebSocket(address);
        session.socket.on("message", (text) => {
            const message = JSON.parse(text);
            session.emit(`${message.id}`, message);
        });
        await once(session.socket, "open");
        return session;
    }

    async send(method, params = {}) {
        const id = ++this.sent;
        this.socket.send(JSON.stringify({id, method, params}));
        const [reply] = await once(this, `${id}`);
        if (reply.error) throw new Error(`${method}: ${reply.error}: ${reply.message}`);
        return reply.result;
    }

    activate(context) {
        return this.send("browsingContext.activate", {context});
    }

    async newTab() {
        return (await this.send("browsingContext.create", {type: "tab"})).context;
    }

    closeTab(context) {
        return this.send("browsingContext.close", {context});
    }

    navigate(context, url) {
        return this.send("browsingContext.navigate", {context, url, wait: "complete"});
    }

    reload(context) {
        return this.send("browsingContext.reload", {context, wait: "complete"});
    }

    /** The expression gives a string. */
    async evaluate(context, expression) {
        const {result, exceptionDetails} = await this.send("script.evaluate",
            {expression, target: {context}, awaitPromise: true});
        if (exceptionDetails) throw new Error(exceptionDetails.text);
        return result.value;
    }

    resize(context, width, height, devicePixelRatio) {
        return this.send("browsingContext.setViewport",
            {context, viewport: {width, height}, devicePixelRatio});
    }

    perform(context, actions) {
        return this.send("input.performActions", {context, actions});
    }

    async screenshot(context) {
        return (await this.send("browsingContext.captureScreenshot", {context})).data;
    }

    close() {
        this.socket.close();
    }
}

module.exports = {Bidi, Classic};
