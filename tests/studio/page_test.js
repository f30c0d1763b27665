// Uses the studio: page_test.js [BROWSER...]. Screenshots are left in build/tests/studio.
"use strict";

const {describeInBrowsers} = require("../web/browser/suite.js");
const {Maker} = require("./maker.js");

const FILE_CASES = {...require("./file_cases.js"), ...require("./frozen_cases.js")};
const CASES = {...require("./tool_cases.js"), ...require("./form_cases.js"), ...FILE_CASES};

// Storage and files are where browsers differ most.
const casesIn = (browser) =>
    process.env.SLAT_BRIEF && browser !== "chromium" ? FILE_CASES : CASES;

describeInBrowsers("the studio", casesIn, (tab) => new Maker(tab));
