// The script of the program's pages. One bundle serves both, so that React is compiled in once.

import { openGuestsPage } from "./guest";
import { openOwnersPage } from "./owner";

if (document.documentElement.getAttribute("data-visitor") === "guest") openGuestsPage();
else openOwnersPage();
