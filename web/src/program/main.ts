// The entry point of the pages that the program serves. The owner's page and the guest page share
// one bundle, so that the program contains only one copy of React.

import { serverKind } from "../room/requests";
import { openGuestPage } from "./guest";
import { openOwnerPage } from "./owner";

if (serverKind === "owner") openOwnerPage();
else openGuestPage();
