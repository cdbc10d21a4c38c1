// A script of its own, fetched only when a widget is presented.

import { renderSVG } from "uqr";

window.priorwiseQrCode = (text) => renderSVG(text, { border: 2, ecc: "L" });
