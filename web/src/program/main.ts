// The script of the program's pages. One bundle serves all, so that React is compiled in once.

import { visitor } from "../room/line";
import { openGuestsPage } from "./guest";
import { openOwnersPage } from "./owner";

if (visitor === "owner") openOwnersPage();
else openGuestsPage();
