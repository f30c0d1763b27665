// Uses the studio: page_test.js [BROWSER...]. Screenshots are left in build/tests/studio.
"use strict";

const {describeInBrowsers} = require("../web/browser/suite.js");
const {Maker} = require("./maker.js");

const CASES = {
    ...require("./tool_cases.js"),
    ...require("./form_cases.js"),
    ...require("./file_cases.js"),
};

describeInBrowsers("the studio", CASES, (tab) => new Maker(tab));
